package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/textbook"
)

func uninformed(run func(*textbook.Search, context.Context) error) func(context.Context, *Job) error {
	return func(ctx context.Context, j *Job) error { return run(j.textbookSearch(ctx), ctx) }
}

// An informedSearch is a method of textbook.Search that takes a heuristic.
type informedSearch func(*textbook.Search, context.Context, textbook.Heuristic) error

func informed(run informedSearch) func(context.Context, *Job) error {
	return func(ctx context.Context, j *Job) error {
		if j.Options.EstimateMany != nil {
			return j.searchInBatches(ctx, run)
		}
		if j.Options.Estimate != nil {
			s, asGiven := j.textbookSearch(ctx), j.givenNumbers()
			estimate := func(tiles []uint16) int {
				return j.Options.Estimate(grid.Board{Shape: j.Start.Shape, Tiles: asGiven(tiles)})
			}
			return run(s, ctx, s.Untrusted(estimate))
		}
		heuristic, err := j.heuristic.prepare(ctx, j)
		if err != nil {
			return err
		}
		return run(j.textbookSearch(ctx), ctx, heuristic.Estimate)
	}
}

// searchInBatches runs a search on Options.EstimateMany, until that fails.
func (j *Job) searchInBatches(ctx context.Context, run informedSearch) error {
	ctx, stop := search.WithCancel(ctx)
	defer stop()
	var failure error
	s, asGiven := j.textbookSearch(ctx), j.givenNumbers()
	err := run(s, ctx, s.UntrustedInBatches(func(tiles []uint16, values []float64) {
		if failure != nil {
			return
		}
		failure = j.Options.EstimateMany(j.Start.Shape, asGiven(tiles), values)
		if failure == nil && slices.ContainsFunc(values, math.IsNaN) {
			failure = message.HeuristicGaveNaN.With().OfKind(ErrOption)
		}
		if failure != nil {
			clear(values)
			stop()
		}
	}))
	return cmp.Or(failure, err)
}

// givenNumbers returns a function that gives the job's tiles the caller's numbers. The goal must be whole.
func (j *Job) givenNumbers() func(tiles []uint16) []uint16 {
	if j.Options.Given == nil {
		return func(tiles []uint16) []uint16 { return tiles }
	}
	places := j.Start.Places()
	return func(tiles []uint16) []uint16 {
		given := make([]uint16, len(tiles))
		for i, tile := range tiles {
			given[i] = j.Options.Given[places[tile]]
		}
		return given
	}
}

// inGivenNumbers returns a trace that shows the caller's tiles, which may be numbered with gaps.
func (j *Job) inGivenNumbers(trace textbook.Trace) textbook.Trace {
	if j.Options.Given == nil || j.Free != nil {
		return trace
	}
	asGiven := j.givenNumbers()
	for _, hook := range [...]*func(textbook.Node){&trace.Expand, &trace.Add} {
		if tell := *hook; tell != nil {
			*hook = func(node textbook.Node) {
				node.Board.Tiles = asGiven(node.Board.Tiles)
				tell(node)
			}
		}
	}
	return trace
}

func runAStar(ctx context.Context, j *Job) error {
	return informed(func(s *textbook.Search, ctx context.Context, h textbook.Heuristic) error {
		return s.AStar(ctx, h, max(j.Options.Weight, 1))
	})(ctx, j)
}

func (j *Job) textbookSearch(ctx context.Context) *textbook.Search {
	problem := j.Problem
	problem.Memory = j.searchMemory()
	s := textbook.New(problem, j.Options.Multi, &j.Bounds, &j.Effort)
	s.Trace, s.Meter = j.inGivenNumbers(textbook.TraceOf(ctx)), &search.Meter{Clock: j.engine.clock, Report: j.Options.OnProgress}
	s.Successors = j.successors
	s.Meter.Start()
	return s
}
