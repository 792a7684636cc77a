// Package pdbida proves shortest solutions in the single metric, by IDA* on
// additive pattern databases (Korf and Felner, 2002). It says which databases
// each tier has, and shares a threshold among threads; package kernel searches.
package pdbida

import (
	"context"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
)

// worthSplitting is the least work that is split among threads. Below it, one
// thread that keeps its frontier from threshold to threshold is as fast.
const worthSplitting = 50 * time.Millisecond

// Search implements search.Prover.
func (t *Tables) Search(ctx context.Context, it *search.Iteration) (err error) {
	position, back := kernel.Standardize(it.Start, it.Goal)
	var outcome kernel.Outcome
	if it.Time() <= worthSplitting && it.Frontier == nil {
		outcome, err = t.deepen(ctx, it, position)
	} else {
		outcome, err = t.sweep(ctx, it, position)
	}
	it.Nodes += outcome.Nodes
	if err != nil || !outcome.Solved {
		return err
	}
	moves, err := grid.ParseLetters(outcome.Moves)
	it.Found(back.Moves(moves), "idastar")
	return err
}

// Survey implements search.Surveyor.
func (t *Tables) Survey(ctx context.Context, it *search.Iteration) (nodes float64, err error) {
	// A survey of the least width takes about 10 ms, and is right to a factor of two.
	const nodesPerWidth, leastWidth, mostWidth = 50_000, 256, 4096
	// The partitions that a catalogue would give tell a little better, but are dear to choose.
	const worthTailoring = 40 * time.Second
	position, _ := kernel.Standardize(it.Start, it.Goal)
	task, from := t.Task(position, it.Threshold), t.usual
	if it.Time() > worthTailoring {
		if from, err = t.searchersFor(ctx, task, it.Threads); err != nil {
			return 0, err
		}
	}
	err = from.with(func(s *kernel.Searcher) (err error) {
		nodes, err = s.Survey(ctx, task, int(min(leastWidth+it.Expected()/nodesPerWidth, mostWidth)))
		return err
	})
	return nodes, err
}

// deepen searches small thresholds, one after another, on the calling thread.
func (t *Tables) deepen(ctx context.Context, it *search.Iteration, position kernel.Position) (kernel.Outcome, error) {
	limit := max(it.Expected(), float64(min(worthSplitting, it.Patience))/it.NodeTime)
	d := kernel.Deepening{Position: position, Deepening: it.Deepening}
	err := t.usual.with(func(s *kernel.Searcher) error { return s.Deepen(ctx, &d, it.Upper, limit) })
	it.Deepening = d.Deepening
	return d.Outcome, err
}
