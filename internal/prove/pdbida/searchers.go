package pdbida

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// searchers lends out the Searchers of one heuristic. Their lists are slow to grow,
// so idle ones are kept while memory is ample, and stay charged to the account.
type searchers struct {
	heuristic *kernel.Heuristic
	files     []*store.Table // those that it reads
	account   *search.Account
	charged   *atomic.Int64 // for all the Searchers, idle or not

	mutex sync.Mutex
	idle  []*searcher
}

// searcher is a Searcher, and the check of what it reads.
type searcher struct {
	*kernel.Searcher
	reads *store.Reads
}

func (t *Tables) newSearchers(h *kernel.Heuristic) *searchers {
	account := t.account
	s := &searchers{heuristic: h, account: account, charged: new(atomic.Int64)}
	for index, file := range t.files {
		if h.Reads(index) {
			s.files = append(s.files, file)
		}
	}
	// A heuristic that Tables has forgotten may still be in use, so the charge lasts as long as the memory.
	// The account is part of an engine that leads back to s, so holding it here would keep both for ever.
	charging := weak.Make(account)
	runtime.AddCleanup(s, func(charged *atomic.Int64) {
		if account := charging.Value(); account != nil {
			account.Charge(-charged.Load())
		}
	}, s.charged)
	return s
}

// with lends a Searcher to use.
func (s *searchers) with(use func(*kernel.Searcher) error) error {
	searcher := s.take()
	before := searcher.Bytes()
	err := guarded(s.files, func() error { return searcher.checking(use) })
	held := searcher.Bytes()
	s.charge(held - before)

	// A small Searcher is kept even if tables fill the account, as every board needs one.
	const smallSearcher = 1 << 20
	if errors.Is(err, store.ErrChanged) || held > max(s.account.Left()/8, smallSearcher) {
		s.charge(-held)
	} else {
		s.giveBack(searcher)
	}
	return err
}

// checking lends the Searcher to use, and checks whatever it reads that has not been checked yet.
func (s *searcher) checking(use func(*kernel.Searcher) error) error {
	s.Reads = nil
	if s.reads.Wanted() {
		s.Reads = s.reads
		defer s.reads.Flush()
	}
	return use(s.Searcher)
}

func (s *searchers) charge(bytes int64) {
	if bytes != 0 {
		s.charged.Add(bytes)
		s.account.Charge(bytes)
	}
}

func (s *searchers) take() *searcher {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.idle) == 0 {
		return &searcher{s.heuristic.NewSearcher(), store.NewReads(s.files)}
	}
	last := len(s.idle) - 1
	searcher := s.idle[last]
	s.idle[last], s.idle = nil, s.idle[:last]
	return searcher
}

func (s *searchers) giveBack(searcher *searcher) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.idle = append(s.idle, searcher)
}

// guarded runs read, then checks that its files stayed sound.
func guarded(files []*store.Table, read func() error) (err error) {
	if store.Guard(func() { err = read() }) != nil || !policy.Intact(files) {
		return store.ErrChanged
	}
	return err
}
