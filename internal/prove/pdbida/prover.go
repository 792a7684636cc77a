// Package pdbida proves shortest solutions in the single metric, by IDA* on
// additive pattern databases (Korf and Felner, 2002). It says which databases
// each tier has, and shares a threshold among threads; package kernel searches.
package pdbida

import (
	"context"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/search"
)

// A threshold is split among threads if it takes more than this time or these nodes. Below
// both, one thread that keeps its frontier from threshold to threshold is as fast.
const (
	timeWorthSplitting  = 50 * time.Millisecond
	nodesWorthSplitting = 500_000
)

// mostUnsplit returns the nodes of the largest threshold that is not split.
func mostUnsplit(it *search.Iteration) float64 {
	return min(nodesWorthSplitting, float64(timeWorthSplitting)/it.NodeTime)
}

// Search implements search.Prover.
func (t *Tables) Search(ctx context.Context, it *search.Iteration) (err error) {
	if it.Threshold > deepest(it.Problem) {
		return variantida.Tableless(it.Problem, false).Search(ctx, it)
	}
	position, back := kernel.Standardize(it.Start, it.Goal)
	var outcome kernel.Outcome
	if it.Expected() <= mostUnsplit(it) && it.Finished == nil {
		outcome, err = t.deepen(ctx, it, position)
	} else {
		outcome, err = t.splitSearch(ctx, it, position)
	}
	it.Nodes += outcome.Nodes
	if err != nil || !outcome.Solved {
		return err
	}
	moves, err := grid.ParseLetters(outcome.Moves)
	it.Found(back.Moves(moves), "idastar")
	return err
}

// Heuristic implements search.Prover. It estimates zero once a table's file has changed.
func (t *Tables) Heuristic(p search.Problem) search.Heuristic {
	return search.HeuristicFunc(func(tiles []uint16) (estimate int) {
		position, _ := kernel.Standardize(grid.Board{Shape: p.Goal.Shape, Tiles: tiles}, p.Goal)
		err := t.usual.with(func(s *kernel.Searcher) (err error) {
			estimate, err = s.Estimate(position)
			return err
		})
		if err != nil {
			return 0
		}
		return estimate
	})
}

// EstimateNodes implements search.Sampler.
func (t *Tables) EstimateNodes(ctx context.Context, it *search.Iteration, threshold int) (nodes float64, err error) {
	// A sample of the least width takes about 8 ms, and is mostly right to a third.
	const nodesPerWidth, leastWidth, mostWidth = 50_000, 512, 4096
	position, _ := kernel.Standardize(it.Start, it.Goal)
	threshold = min(threshold, deepest(it.Problem))
	from, err := t.searchersFor(ctx, t.Task(position, min(it.Threshold, deepest(it.Problem))), it.Threads)
	if err != nil {
		return 0, err
	}
	err = from.with(func(s *kernel.Searcher) (err error) {
		width := int(min(leastWidth+it.Expected()/nodesPerWidth, mostWidth))
		nodes, err = s.EstimateNodes(ctx, t.Task(position, threshold), width)
		return err
	})
	return nodes / float64(len(position.Symmetries())), err
}

// deepen searches small thresholds, one after another, on the calling thread.
func (t *Tables) deepen(ctx context.Context, it *search.Iteration, position kernel.Position) (kernel.Outcome, error) {
	limit := max(it.Expected(), min(mostUnsplit(it), float64(it.ReviewIn)/it.NodeTime))
	d := kernel.Deepening{
		Position: position, Deepening: it.Deepening, Memory: min(it.Memory, t.account.ForSearch()), Fiber: it.Fiber,
	}
	upper := min(it.Upper-1, deepest(it.Problem)) + 1
	err := t.usual.with(func(s *kernel.Searcher) error { return s.Deepen(ctx, &d, upper, limit) })
	it.Deepening, it.Waited = d.Deepening, it.Waited+d.Waited
	return d.Outcome, err
}
