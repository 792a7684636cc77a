package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/taquin/taquin/internal/prove/lookup"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// runAuto is the algorithm "auto": the scheduler, on the plan for the job's kind of problem.
func runAuto(ctx context.Context, j *Job) error {
	if j.lookUp() {
		return nil
	}
	return j.schedule(ctx, j.plan())
}

// lookUp answers from the table of every position, if that is loaded, and reports
// whether it did. That takes under a microsecond, and scheduling it would double the time.
func (j *Job) lookUp() bool {
	if j.variants != 0 || j.Goal.Cells() > lookup.MaxCells || j.Goal.HasWalls() || j.Options.listing() {
		return false
	}
	loaded := j.engine.completeSeries(j.Goal).Best()
	if loaded == nil {
		return false
	}
	moves := loaded.Prover.(*lookup.Table).Solve(j.Start.Tiles, j.Goal.Tiles, j.order)
	j.Bounds.Raise(len(moves))
	j.Bounds.Offer(moves, lookup.Method)
	j.Effort.Nodes, j.Effort.Tables = int64(len(moves)), slices.Clone(loaded.Names)
	return true
}

// schedule proves the fewest moves if the time allows, and lists the solutions if that was
// asked for. Whatever stops it, the job is left with a solution and a lower bound.
func (j *Job) schedule(ctx context.Context, p plan) error {
	// Someone who is watching should see both bounds at once, and they may be within a factor already.
	if j.Bounds.Changed != nil && !j.unwatched || j.Options.Within > 0 {
		j.raiseToEstimate(&p)
		p.improver.Construct()
	}
	var fiber *search.Fiber
	if j.Budget == 0 { // a job with a budget does not share its thread
		fiber = search.FiberOf(ctx)
	}
	fiber.Occupy(&j.engine.Cores)
	defer fiber.Release(&j.engine.Cores)

	s := newScheduler(j, p)
	s.it.Fiber = fiber
	err := s.prove(ctx)
	s.closeCheckpoint()
	if !j.Bounds.Proven() {
		j.raiseToEstimate(&p)
	}
	if j.Bounds.Best() == nil {
		p.improver.Construct()
	}
	if j.Options.listing() {
		if err == nil {
			err = s.list(ctx)
		}
		j.Truncated = j.Truncated || err != nil
	}
	j.Effort.Add(search.Effort{Nodes: s.it.Nodes, PeakStates: s.it.PeakStates})
	if s.tables != nil {
		j.Effort.Tables = slices.Clone(s.tables.Names)
	}
	return err
}

// list lists the solutions of a proven job. If its tables are lost, it starts again on the best that are paid for.
func (s *scheduler) list(ctx context.Context) error {
	s.goAlone()
	for {
		s.it.Threshold, s.it.Solution, s.Solutions, s.Truncated = s.Bounds.Upper(), s.Bounds.Best(), nil, false
		err := s.prover().List(ctx, &s.it, s.listing())
		if !errors.Is(err, store.ErrChanged) {
			return err
		}
		s.loseTables(err)
		for s.tables == nil {
			tier, _ := s.nextTier(s.left(ctx))
			if tier == policy.None {
				break
			}
			if err := s.upgrade(ctx, tier); err != nil {
				return err
			}
		}
	}
}
