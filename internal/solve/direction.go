package solve

import (
	"context"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// Steerable reports whether a proof on pattern databases may skip a threshold or search from
// the goal. A small board is proven sooner than the other direction's tables are built.
func Steerable(shape grid.Shape) bool { return shape.OpenCells() > smallBoard }

// directions is the tables for the two directions of a search. Those depend on the cell where
// the blank ends, so each direction has a series of its own, with the same tiers.
type directions struct {
	own, opposite *policy.Series
	tier          int           // that the search is using
	left          time.Duration // until the deadline
	// load returns nil if a tier cannot be got.
	load func(tiers *policy.Series, tier int) (*policy.Loaded, error)
}

// compare samples it.Threshold in both directions, on the strongest tier that is cheap in
// both. If that is the tier in use, the sample also corrects the nodes that it expects.
func (d directions) compare(ctx context.Context, it *search.Iteration) (search.Comparison, error) {
	coming := it.Time()
	sampled := d.tier
	for sampled >= 0 && d.opposite.Quote(sampled).Price() > search.Scaled(coming, search.ComparingShare) {
		sampled--
	}
	if sampled < 0 {
		return search.Comparison{}, nil
	}
	var nodes [2]float64
	probe := *it
	for side, tiers := range []*policy.Series{d.own, d.opposite} {
		loaded, err := d.load(tiers, sampled)
		if loaded == nil {
			return search.Comparison{}, err
		}
		if nodes[side], err = loaded.Prover.(search.Sampler).EstimateNodes(ctx, &probe, it.Threshold); err != nil {
			return search.Comparison{}, err
		}
		probe.Start, probe.Goal = probe.Goal, probe.Start
	}
	if sampled == d.tier && nodes[0] > 0 {
		it.Expect(nodes[0])
	}
	// Tables in the cache are as good as loaded, so the other direction has to match them.
	best := max(d.tier, d.own.Cached(min(coming, d.left)))
	return search.Comparison{
		Advantage: nodes[0] / (nodes[1] + 1),
		Coming:    search.Scaled(coming, 1/d.own.Gain(d.tier, best)),
		Build:     d.opposite.Quote(best).Build,
	}, nil
}

// CompareDirections is the scheduler's comparison, for a cluster's worker. The search is from start
// to goal, on the pattern databases with a fingerprint, and its threshold is expected to take coming.
// The errors are those of Matching.
func (e *Engine) CompareDirections(
	ctx context.Context, start, goal grid.Board, fingerprint string, threshold int, coming time.Duration,
) (search.Comparison, error) {
	class, _ := kernel.ClassOf(goal)
	if _, err := e.Matching(ctx, class, fingerprint, nil); err != nil {
		return search.Comparison{}, err
	}
	both := directions{own: e.patternSeries(class), opposite: e.patternSeriesTo(start), left: search.Forever}
	both.tier = both.own.Find(fingerprint)
	both.load = func(tiers *policy.Series, tier int) (*policy.Loaded, error) {
		return tiers.Upgrade(ctx, tier, e.allowance(nil))
	}
	if !both.opposite.Fits(both.tier, e.allowance(nil)) {
		return search.Comparison{}, nil
	}
	it := search.Iteration{NodeTime: usualNodeTime}
	it.Problem = search.Problem{Start: start, Goal: goal, Threads: e.Cores.Limit}
	it.Threshold = threshold
	it.Expect(float64(coming) / usualNodeTime)
	return both.compare(ctx, &it)
}
