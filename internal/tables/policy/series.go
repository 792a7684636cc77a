package policy

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// quoteLife saves the file system a visit for every board.
const quoteLife = time.Second

// Stock is where tables are kept, and the account that they are charged to.
type Stock struct {
	Store         *store.Store
	Memory        *search.Account
	NoLargeBuilds bool
	Language      message.Language // of the titles in reports of progress
	held          atomic.Int64
}

// Close releases the tables. Nothing may be using them.
func (s *Stock) Close() error {
	s.Memory.Charge(-s.held.Swap(0))
	return s.Store.Close()
}

// Series is the tiers for one kind of board, and the search that has been done
// on such boards. It is safe for concurrent use.
type Series struct {
	stock *Stock
	title message.Wording
	tiers func() []*tierState

	lock   chan struct{} // holds a value while a tier is being loaded
	best   atomic.Pointer[Loaded]
	spent  atomic.Int64 // thread-nanoseconds of search since best changed
	boards atomic.Int64
}

type tierState struct {
	Tier
	loaded  atomic.Pointer[Loaded]
	quoted  atomic.Pointer[datedQuote]
	refused atomic.Int64 // the most memory that has proved too little
}

type datedQuote struct {
	Quote
	date time.Time
}

// NewSeries returns a Series, which calls list only when tables are first
// considered. The title says what is being built, in reports of progress.
func (s *Stock) NewSeries(title message.Wording, list func() []Tier) *Series {
	listOnce := sync.OnceValue(func() (tiers []*tierState) {
		for _, tier := range list() {
			tiers = append(tiers, &tierState{Tier: tier})
		}
		return tiers
	})
	return &Series{stock: s, title: title, lock: make(chan struct{}, 1), tiers: listOnce}
}

// Best returns the strongest tier that is loaded, or nil.
func (s *Series) Best() *Loaded { return s.best.Load() }

// Discard forgets a tier whose files are damaged or have changed. It reports whether that was still the Best.
func (s *Series) Discard(loaded *Loaded) bool {
	s.forgetQuotes()
	return s.best.CompareAndSwap(loaded, nil)
}

// forgetQuotes has every tier priced again, as tiers share tables.
func (s *Series) forgetQuotes() {
	for _, t := range s.tiers() {
		t.quoted.Store(nil)
	}
}

// Spend counts one thread's time of search toward the next tier.
func (s *Series) Spend(searching time.Duration) { s.spent.Add(int64(searching)) }

// Spent returns the time that counts toward the next tier.
func (s *Series) Spent() time.Duration { return time.Duration(s.spent.Load()) }

// CountBoard counts a board that needed more than its head start.
func (s *Series) CountBoard() { s.boards.Add(1) }

// Next is Choose for a search that may use the given memory.
func (s *Series) Next(current int, coming, left time.Duration, memory int64) (tier int, wait time.Duration) {
	outlook := Outlook{s.Spent(), coming, left, s.boards.Load() > 1, s.stock.NoLargeBuilds}
	return Choose(current, len(s.tiers()), func(tier int) Quote {
		t := s.tiers()[tier]
		// Listing cannot be interrupted, so only search that the deadline leaves time for counts.
		if outlook.Spent+min(coming, left) < t.NotBefore {
			return Quote{Gain: t.Gain, Build: t.NotBefore}
		}
		quote := s.Quote(tier)
		quote.Unfit = t.refused.Load() >= s.room(memory)
		return quote
	}, outlook)
}

// room returns the memory that a call with the given limit has for tables. It grows
// when a loan ends, and a tier that was refused is then considered again.
func (s *Series) room(memory int64) int64 { return max(min(memory, s.stock.Memory.Left()), 1) }

// Quote prices a tier, as of at most quoteLife ago.
func (s *Series) Quote(tier int) Quote {
	t := s.tiers()[tier]
	if recent := t.quoted.Load(); recent != nil && time.Since(recent.date) < quoteLife {
		return recent.Quote
	}
	q := Quote{Gain: t.Gain, Cached: true}
	for _, table := range t.Tables() {
		switch spec := table.spec(); {
		case s.stock.Store.Loaded(spec):
		case s.stock.Store.Has(spec):
			q.Load += table.LoadTime
		default:
			q.Build, q.LongestBuild = q.Build+table.BuildTime, max(q.LongestBuild, table.BuildTime)
			q.Cached = q.Cached && spec.InMemory
		}
	}
	q.Cached = q.Cached && q.Load > 0
	t.quoted.Store(&datedQuote{q, time.Now()})
	return q
}

// Gain estimates how many times faster one tier searches than a lower one.
func (s *Series) Gain(from, to int) float64 {
	gain := 1.0
	for _, t := range s.tiers()[from+1 : to+1] {
		gain *= t.Gain
	}
	return gain
}

// Find returns the tier with a fingerprint, or None.
func (s *Series) Find(fingerprint string) int {
	return slices.IndexFunc(s.tiers(), func(t *tierState) bool {
		return t.Fingerprint != nil && t.Fingerprint() == fingerprint
	})
}

// Cached returns the strongest tier that is loaded or cached, or None, of those that so much search lists.
func (s *Series) Cached(coming time.Duration) int {
	for tier, t := range slices.Backward(s.tiers()) {
		if t.loaded.Load() != nil || t.NotBefore <= coming && s.Quote(tier).AtHand() {
			return tier
		}
	}
	return None
}

// Invested returns one thread's time for building the Cached tier from nothing.
func (s *Series) Invested(coming time.Duration) (build time.Duration) {
	if tier := s.Cached(coming); tier != None {
		for _, table := range s.tiers()[tier].Tables() {
			build += table.BuildTime
		}
	}
	return build
}

// Ready returns the fingerprint of the Cached tier, or "".
func (s *Series) Ready() string {
	if tier := s.Cached(search.Forever); tier != None {
		return s.tiers()[tier].Fingerprint()
	}
	return ""
}
