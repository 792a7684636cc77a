package solve

import (
	"context"
	"sync"

	"github.com/taquin/taquin/internal/approx/peel"
	"github.com/taquin/taquin/internal/approx/short"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/abstraction"
	"github.com/taquin/taquin/internal/tables/policy"
)

// planWalled returns the methods for a board with walls, in any variant.
func (j *Job) planWalled() plan {
	p := j.planWithoutTables()
	switch shape := j.Goal.Shape; {
	case j.variants == 0 && kernel.Serves(shape):
		p.tiers = j.walledPatternSeriesTo(j.Goal)
		if Steerable(shape) && !j.Options.listing() {
			p.oppositeTiers = sync.OnceValue(func() *policy.Series { return j.walledPatternSeriesTo(j.Start) })
		}
	case j.Free != nil || shape.Cells() <= abstraction.MaxAdditiveCells:
		p.tiers = j.partialSeries()
	}
	return p
}

// walledPatternSeriesTo is patternSeriesTo for a goal with walls, whose tables few boards share.
func (j *Job) walledPatternSeriesTo(goal grid.Board) *policy.Series {
	class, _ := kernel.ClassOf(goal)
	key := seriesKey{kind: &message.TablesPattern, shape: class.Shape, blank: class.Blank}
	account := &j.engine.Memory // the series may outlive the job
	return j.passingSeries(key, func() []policy.Tier { return pdbida.Tiers(class, account) })
}

// onCore returns an algorithm that gives run only the core of a board with walls; see grid.CoreOf.
// That is smaller, and may be an open board, for which there are far better methods.
func onCore(run func(context.Context, *Job) error) func(context.Context, *Job) error {
	return func(ctx context.Context, j *Job) error {
		if !j.Start.HasWalls() {
			return run(ctx, j)
		}
		if j.Free != nil {
			return j.runWalled(ctx, run)
		}
		core := grid.CoreOf(j.Start, j.Goal, j.Options.Multi)
		if core.Start.Equal(core.Goal) {
			j.takeForced(core.Whole(nil))
			return nil
		}
		part := j.coreJob(core)
		defer part.DropTables()
		err := part.runWalled(ctx, run)
		j.Effort, j.Truncated = part.Effort, part.Truncated
		j.preparing.Add(part.preparing.Load())
		for _, moves := range part.Solutions {
			j.Solutions = append(j.Solutions, core.Whole(moves))
		}
		return err
	}
}

// runWalled calls run, unless the board is one of the few for which no solution can be held.
func (j *Job) runWalled(ctx context.Context, run func(context.Context, *Job) error) error {
	const alwaysShortEnough = 600 // open cells
	if j.Start.HasWalls() && j.Start.OpenCells() > alwaysShortEnough {
		if j.newImprover().Construct(); j.Bounds.Best() == nil {
			return message.WallsTooManyMoves.With(peel.MaxMoves).OfKind(ErrLimit)
		}
	}
	return run(ctx, j)
}

// takeForced records the only shortest solution of a board whose every move is forced.
func (j *Job) takeForced(moves []grid.Move) {
	j.Bounds.Raise(j.Bounds.LengthOf(moves))
	j.Bounds.Offer(moves, short.Constructive)
	if j.Options.listing() {
		j.Solutions = append(j.Solutions, moves)
	}
}

// coreJob returns the job for a core. It passes its bounds and its progress on to j, with the forced moves added.
func (j *Job) coreJob(core grid.Core) *Job {
	forced := len(core.Lead) + len(core.Tail)
	part := &Job{
		Problem: j.Problem, Options: j.Options, Budget: j.Budget, OnlyDistance: j.OnlyDistance,
		choices: j.choices, engine: j.engine, variants: j.variants &^ repeatedTiles, began: j.began,
	}
	part.Start, part.Goal = grid.Renumbered(core.Start), grid.Renumbered(core.Goal)
	if part.Start.HasRepeats() {
		part.variants |= repeatedTiles
	}
	part.unwatched = j.Bounds.Changed == nil
	part.Bounds.Length = j.Bounds.Length
	part.Bounds.Changed = func() {
		j.Bounds.Raise(part.Bounds.Lower() + forced)
		if best := part.Bounds.Best(); best != nil && best.Length+forced < j.Bounds.Upper() {
			j.Bounds.Offer(core.Whole(best.Moves), best.Method)
		}
	}
	if enough := j.Bounds.Enough; enough != nil {
		part.Bounds.Enough = func(length int) int { return enough(length+forced) - forced }
	}
	if report := j.Options.OnProgress; report != nil {
		part.Options.OnProgress = func(progress search.Progress) {
			if progress.Table == "" {
				progress.Bound += forced
			}
			report(progress)
		}
	}
	return part
}
