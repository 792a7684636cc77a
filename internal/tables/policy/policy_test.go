package policy

import (
	"testing"
	"time"

	"github.com/taquin/taquin/internal/search"
)

const (
	ms      = time.Millisecond
	forever = search.Forever
)

func TestChoose(t *testing.T) {
	cold := []Quote{{Gain: 5, Build: 10 * ms, LongestBuild: 5 * ms}, {Gain: 5, Build: 8000 * ms, LongestBuild: 1000 * ms}, {Gain: 1.5, Build: 20_000 * ms}}
	warm := []Quote{cold[0], {Gain: 5, Load: 32 * ms, Cached: true}, cold[2]}
	slight := []Quote{cold[0], cold[1], {Gain: 1.25, Build: 20_000 * ms}}
	unfit := []Quote{cold[0], {Gain: 5, Build: 8000 * ms, Unfit: true}}
	for name, c := range map[string]struct {
		quotes  []Quote
		current int
		outlook Outlook
		tier    int
		wait    time.Duration
	}{
		"an easy board builds nothing":          {cold, None, Outlook{Spent: 2 * ms, Coming: ms, Left: forever}, None, 8 * ms},
		"spent and coming time both pay":        {cold, None, Outlook{Spent: 4 * ms, Coming: 6 * ms, Left: forever}, 0, 0},
		"a hard board skips tiers":              {cold, None, Outlook{Coming: 9000 * ms, Left: forever}, 1, 0},
		"a small gain must save its price":      {slight, 1, Outlook{Spent: 30_000 * ms, Left: forever}, None, 70_000 * ms},
		"even after the tier before it":         {slight, 0, Outlook{Coming: 400_000 * ms, Left: forever}, 1, 0},
		"as it does in a long search":           {slight, 0, Outlook{Coming: 600_000 * ms, Left: forever}, 2, 0},
		"the top tier is the end":               {cold, 2, Outlook{Spent: time.Hour, Left: forever}, None, forever},
		"a deadline rules a long build out":     {cold, 0, Outlook{Spent: 9000 * ms, Left: 10_000 * ms}, None, forever},
		"a batch builds it a table at a time":   {cold, 0, Outlook{Spent: 16_000 * ms, Left: 10_000 * ms}, 1, 0},
		"a server builds nothing large":         {cold, 0, Outlook{Spent: time.Hour, Left: forever, NoLargeBuilds: true}, None, forever},
		"a server still loads":                  {warm, 0, Outlook{Spent: time.Hour, Left: forever, NoLargeBuilds: true}, 1, 0},
		"cached tables are loaded eagerly":      {warm, None, Outlook{Coming: 2 * ms, Left: forever}, 1, 0},
		"but not for one trivial board":         {warm, None, Outlook{Coming: ms, Left: forever}, None, 2 * ms},
		"a batch loads them at once":            {warm, None, Outlook{Left: forever, Batch: true}, 1, 0},
		"a tier that does not fit is passed by": {unfit, None, Outlook{Spent: time.Hour, Left: forever}, 0, 0},
	} {
		tier, wait := Choose(c.current, len(c.quotes), func(tier int) Quote { return c.quotes[tier] }, c.outlook)
		if tier != c.tier || (wait-c.wait).Abs() > time.Microsecond {
			t.Errorf("%s: got tier %d and wait %v, want %d and %v", name, tier, wait, c.tier, c.wait)
		}
	}
}

// However much work there turns out to be, the policy is within a small factor of the best tier in hindsight.
func TestTotalIsNearTheBestInHindsight(t *testing.T) {
	quotes := []Quote{{Gain: 5, Build: 10 * ms}, {Gain: 5, Build: 500 * ms}, {Gain: 5, Build: 20_000 * ms}}
	for work := ms; work < 100*time.Hour; work *= 3 {
		best, speed := work, time.Duration(1)
		for _, q := range quotes {
			speed *= 5
			best = min(best, q.Build+work/speed)
		}
		var total, spent time.Duration
		current, speed := None, 1
		for range 1000 {
			board := work / 1000 / speed
			if tier, _ := Choose(current, len(quotes), func(tier int) Quote { return quotes[tier] }, Outlook{Spent: spent, Coming: board, Left: forever}); tier != None {
				for ; current < tier; current++ {
					speed, board = 5*speed, board/5
				}
				total, spent = total+quotes[tier].Build, 0
			}
			total, spent = total+board, spent+board
		}
		if total > 5*best/2 {
			t.Errorf("%v of work took %v, and could have taken %v", work, total, best)
		}
	}
}
