package solve

import (
	"context"

	"github.com/taquin/taquin/internal/approx/placing"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// partialImprover is the Improver for a partial goal. It has two methods.
//
// The placer moves only the named tiles, and is best if those are few. The other method
// solves the whole board for one way to fill the free cells, and cuts each solution short
// where the goal is first met. Its beams are so much better that it often wins once
// a couple of rows are named.
type partialImprover struct {
	*Job
	placer    *placing.Placer // nil if it does not apply, or has failed
	whole     search.Improver // nil if it has no chance
	wholeWins bool            // as the latest trials that gained anything showed
}

func (p *partialImprover) Construct() {
	if p.placer != nil || p.whole != nil {
		return
	}
	distinct := p.matched()
	named := p.Goal.OpenCells() - p.Partial().CountFree()
	if named <= placing.MaxTiles && 3*named <= 2*p.Goal.OpenCells() && !p.Goal.IsLine() {
		placer := placing.New(distinct.Start, grid.Partial{Board: distinct.Goal, Free: p.Free}, p.Options.Multi, &p.Bounds)
		if placer.Construct(context.Background()) {
			p.placer = placer
		}
	}
	// A solution of the whole board is at least as long as its Manhattan distance. One that
	// is many times as long as the placer's is unlikely to meet the goal sooner.
	const hopelessRatio = 3
	if p.placer == nil || grid.Manhattan(distinct.Start, distinct.Goal) < hopelessRatio*p.Bounds.Upper() {
		p.whole = p.newWholeImprover()
		p.whole.Construct()
	}
}

// newWholeImprover returns an improver for the job's Goal with no cell free. It passes on each solution, cut short.
func (p *partialImprover) newWholeImprover() search.Improver {
	whole := &Job{
		Problem:  p.Problem,
		Options:  p.Options,
		choices:  p.choices,
		engine:   p.engine,
		variants: p.variants &^ partialGoal,
	}
	whole.Free = nil
	whole.Bounds.Length = p.Bounds.Length
	whole.Bounds.Changed = func() {
		if best := whole.Bounds.Best(); best != nil {
			p.Bounds.Offer(best.Moves[:p.Partial().FirstMet(p.Start, best.Moves)], best.Method)
		}
	}
	return whole.newImprover()
}

func (p *partialImprover) Improve(ctx context.Context, memory int64) (search.Effort, error) {
	p.Construct()
	placer := p.unlessSettled(func(ctx context.Context) (search.Effort, error) { return p.placer.Improve(ctx, memory) })
	whole := p.unlessSettled(func(ctx context.Context) (search.Effort, error) { return p.whole.Improve(ctx, memory) })
	switch {
	case p.whole == nil:
		return placer(ctx)
	case p.placer == nil:
		return whole(ctx)
	}

	// The placer's trial is the longer, because it goes on from there if it wins. The other starts afresh.
	winner, effort := p.runTrials(ctx, methodTrial{whole, 0.1}, methodTrial{placer, 0.3})
	if winner >= 0 {
		p.wholeWins = winner == 0
	}
	if p.wholeWins {
		return runInOrder(ctx, effort, whole, placer)
	}
	return runInOrder(ctx, effort, placer, whole)
}
