package taquin

import (
	"context"
	"errors"

	"github.com/taquin/taquin/internal/coach"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/solve"
)

// This file joins the Solver to package coach, which plans, stages and reviews are built on.

var errAdviceReplay = errors.New("taquin: internal error: advice failed its replay; please report this board")

// problemFor checks a board and the options, stages included.
func (o *Options) problemFor(board Board) (problem, error) {
	p, err := problemOf(board, o.Goal)
	if err == nil {
		err = o.Check()
	}
	if err == nil && o.Stages != "" {
		err = p.checkStaged()
	}
	return p, err
}

// wanted returns the goal that the problem was made with, in the numbers of its board.
func (p *problem) wanted(goal Goal) grid.Partial {
	if pointer, ok := goal.(*Partial); ok && pointer != nil {
		goal = *pointer
	}
	if partial, ok := goal.(Partial); ok {
		return partial.grid().Walled(p.start.Shape)
	}
	return grid.Partial{Board: p.goal, Free: make([]bool, p.goal.Cells())}
}

// searcher returns a search with the options' goal, metric and limits. If report is not nil, it is
// told how each search ended.
func (s *Solver) searcher(options Options, report func(Result, error)) coach.Search {
	options.Stages, options.OnImprove = "", nil
	return func(ctx context.Context, question coach.Question) (coach.Way, bool) {
		asked := options
		asked.Time = question.Time
		if question.Goal != nil {
			asked.Goal = partialOf(*question.Goal)
		}
		result, err := s.run(boardOf(question.Start), asked, func(job *solve.Job) error {
			job.MayOverrun = true // its share of a call's time may be too small to keep
			if known := question.Known; known != nil {
				job.Bounds.Offer(known.Steps, "given")
				job.Bounds.Raise(known.Lower)
			}
			return job.Run(ctx)
		})
		if report != nil {
			report(result, err)
		}
		return wayOf(result), result.Length >= 0
	}
}

func wayOf(result Result) coach.Way {
	steps, _ := result.Moves.steps() // they have been replayed
	return coach.Way{Steps: steps, Lower: result.LowerBound}
}

func (m Metric) counter() coach.Metric { return coach.Metric{Multi: m == Multi} }

// length counts moves that have been replayed, in a metric.
func (m Moves) length(metric Metric) int {
	steps, _ := m.steps()
	return metric.counter().Length(steps)
}
