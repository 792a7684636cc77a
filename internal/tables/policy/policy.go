// Package policy decides when to build which tables, and gets them.
//
// The heuristics for a kind of board form a series of tiers, each dearer and
// stronger than the last. A search starts with no tables, and moves up to a tier
// when the time that it has spent, and is about to, would pay for it. As in the
// ski rental problem, the total is never much more than the best choice in hindsight.
package policy

import (
	"time"

	"github.com/taquin/taquin/internal/search"
)

const (
	// largeBuild is one thread's time for the most that NoLargeBuilds allows.
	largeBuild = 1500 * time.Millisecond
	// eagerness is how much sooner cached tables are loaded than others are
	// built: whoever built them has hard work, and loading is short.
	eagerness = 16
	// A tier whose gain is below largeGain saves less than half of the work, so its price alone does not say
	// when to build it. One below worthLoading is not loaded eagerly.
	largeGain    = 2
	worthLoading = 1.5
	// budgetShares keeps tables to a third of the time that is left.
	budgetShares = 3
)

// None is the tier of a search without tables.
const None = -1

// Quote is what a tier would give, and one thread's time for what it still lacks.
type Quote struct {
	Gain         float64 // as in Tier
	Load, Build  time.Duration
	LongestBuild time.Duration // of a single table
	Cached       bool          // it has files, and nothing worth a file is missing
	Unfit        bool          // there is no memory for it
}

// Outlook is the work that tables would speed up, in one thread's time.
type Outlook struct {
	Spent         time.Duration // on all boards, since the last tier was got
	Coming        time.Duration // the next threshold
	Left          time.Duration // until the deadline
	Batch         bool          // several boards have needed more than their head start
	NoLargeBuilds bool
}

// Choose returns the highest of count tiers that is above current and paid for.
// If that is None, wait is how long the search may go on before one would be.
func Choose(current, count int, quote func(tier int) Quote, o Outlook) (tier int, wait time.Duration) {
	wait, allowed := search.Forever, o.Left/budgetShares
	for tier := count - 1; tier > current; tier-- {
		q := quote(tier)
		due := q.due(o.Batch)
		if q.Gain < largeGain && !q.AtHand() {
			// It must repay its price from what the cheaper tiers between would leave of the work.
			saving := 1 - 1/q.Gain
			for between := current + 1; between < tier; between++ {
				saving /= quote(between).Gain
			}
			due = search.Scaled(q.Price(), 1/saving)
		}
		switch {
		case q.Unfit, o.NoLargeBuilds && q.Build > largeBuild:
		// Finished tables are kept, so a batch may pay for a tier one table at a time.
		case q.Price() > allowed && (q.Load+q.LongestBuild > allowed || o.Spent < 2*due):
		case due <= o.Spent+min(o.Coming, allowed):
			return tier, 0
		default:
			wait = min(wait, due-o.Spent)
		}
	}
	return None, wait
}

// Price returns one thread's time to get the tier.
func (q Quote) Price() time.Duration { return q.Load + q.Build }

// AtHand reports whether the tier is cached or its tables are loaded already.
func (q Quote) AtHand() bool { return q.Cached || q.Build == 0 }

// due returns the search time that justifies getting the tier.
func (q Quote) due(batch bool) time.Duration {
	price := q.Price()
	switch {
	case q.Gain < worthLoading:
		return 2 * price
	case q.Cached && batch:
		return 0
	case q.Cached:
		return price / eagerness
	}
	return price
}
