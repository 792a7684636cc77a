package taquin

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/taquin/taquin/internal/coach"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
	"github.com/taquin/taquin/internal/stages"
)

// A Staging is a way to solve a part of the board at a time, as people do.
type Staging string

// The stagings. All work toward the blank's goal cell, and need a whole goal with no tiles alike and no walls.
const (
	Rows    Staging = "rows"    // a row at a time, then the last two together
	Fringe  Staging = "fringe"  // a row and a column at a time
	Columns Staging = "columns" // a column at a time, then the last two together
	Grids   Staging = "grids"   // halves, then quarters, as speed-solvers split large boards
)

const (
	// maxStagedSide is the longest side of a board that has stages.
	maxStagedSide = 32
	// stagedShare is the part of the time that the stages get. The rest finds the shortest solution.
	stagedShare = 0.75
)

// A Stage is one part of a solution.
type Stage struct {
	// Name is for people, such as "row 1 and column 1".
	Name string
	// Rows and Columns are the lines that it finishes, counted from 1. The last stage has none.
	Rows, Columns []int
	// Part names what a stage without lines works on: "whole", "rest", "last-rows" or
	// "last-columns" for the last stage, a half such as "top", or a quarter such as "top-left".
	Part string
	// Area holds the cells of a half or a quarter. X is the column and Y the row, from 0.
	Area image.Rectangle
	// Gathers reports that the stage only brings Area's tiles into it, in any order.
	Gathers bool
	// Goal is all that is in place once it is done.
	Goal Partial
	// Moves is its part of the solution.
	Moves Moves
	// Length counts Moves in the metric. A run that began in the stage before is counted there.
	Length int
	// Fewest is the least found for the stage, from where the solution began it,
	// with the earlier stages left in place. It is never more than Length.
	Fewest int
	// Optimal reports whether Fewest is proven.
	Optimal bool
}

// StagesOf divides a solution into the stages of options.Stages, each ending where its goal is
// first met. With no Stages, they are those that the solution seems to follow. It does not search,
// so each Fewest is just the stage's Length. Errors are those of [Verify], or wrap [ErrBadOption].
func StagesOf(board Board, moves Moves, options Options) ([]Stage, error) {
	p, err := options.problemFor(board)
	if err == nil {
		err = cmp.Or(p.checkStaged(), Verify(board, moves, options.Goal))
	}
	if err != nil {
		return nil, err
	}
	steps, _ := moves.steps() // they have been replayed
	var all []stages.Stage
	if options.Stages != "" {
		all = stages.Of(p.goal, string(options.Stages))
	} else {
		all = stages.Followed(p.start, p.goal, steps, "")
	}
	list := stageList{metric: options.Metric.counter()}
	for i, part := range stages.Split(all, p.start, steps) {
		list.add(all[i], coach.StageVerdict{Steps: part, Fewest: len(part), Proven: len(part) == 0})
	}
	return list.stages, nil
}

// checkStaged refuses options that are at odds with Options.Stages.
func (o *Options) checkStaged() error {
	switch {
	case o.Stages == "":
	case !slices.Contains(stages.Names, string(o.Stages)):
		return message.StagesUnknown.With(string(o.Stages)).OfKind(ErrBadOption)
	case o.Within != 0:
		return message.WithinAtOdds.With().OfKind(ErrBadOption)
	case o.All || o.Order != "" || cmp.Or(o.Algorithm, "auto") != "auto":
		return message.StagesNeedAuto.With().OfKind(ErrBadOption)
	}
	return nil
}

// checkStaged refuses a problem that has no stages.
func (p *problem) checkStaged() error {
	switch {
	case p.start.HasWalls():
		return message.StagesNotForWalls.With().OfKind(ErrBadOption)
	case p.free != nil:
		return message.StagesNeedWholeGoal.With().OfKind(ErrBadOption)
	case !p.distinct && p.start.HasRepeats():
		return message.StagesNeedDistinctTiles.With().OfKind(ErrBadOption)
	case max(p.start.W, p.start.H) > maxStagedSide:
		return message.StagesTooLarge.With(maxStagedSide, p.start.Shape).OfKind(ErrBadOption)
	}
	return nil
}

// solveInStages is Solve with Options.Stages.
func (s *Solver) solveInStages(ctx context.Context, board Board, options Options) (Result, error) {
	p, err := options.problemFor(board)
	if err != nil {
		return Result{Length: -1}, err
	}
	whole := options
	whole.Stages, whole.OnImprove, whole.Optimal = "", nil, false
	if !p.solvable {
		return s.Solve(ctx, board, whole)
	}
	total := coach.Allow(options.budgetFor(&p))
	result, stop := s.solveEachStage(ctx, &p, options, coach.Allow(total.Share(stagedShare)))
	if result.Length < 0 {
		return result, stop
	}
	whole.Time = total.Share(1)
	shortest, err := s.run(board, whole, func(job *solve.Job) error {
		steps := wayOf(result).Steps
		if !job.SolvedBy(steps) {
			return errAdviceReplay
		}
		job.Bounds.Offer(steps, "stages")
		return job.Run(ctx)
	})
	if shortest.Length < 0 {
		return shortest, err
	}
	result.Stats.add(shortest.Stats)
	result.Goal, result.Shortest, result.LowerBound = shortest.Goal, shortest.Length, shortest.LowerBound
	result.Optimal = result.Length == result.LowerBound
	if options.OnImprove != nil {
		options.OnImprove(result)
	}
	return result, cmp.Or(stop, err)
}

// solveEachStage returns a result that has only the moves, their stages and what they cost.
func (s *Solver) solveEachStage(ctx context.Context, p *problem, options Options, time coach.Allowance) (Result, error) {
	result := Result{Length: -1, Algorithm: "stages"}
	var stop error
	search := s.searcher(options, func(solved Result, err error) {
		result.Stats.add(solved.Stats)
		stop = cmp.Or(stop, err)
	})
	all, board := stages.Of(p.goal, string(options.Stages)), p.start.Clone()
	list := stageList{metric: options.Metric.counter()}
	for i, stage := range all {
		way, found := coach.SolveStage(ctx, search, stage, board, time.ForStage(len(all)-i))
		if !found {
			return result, stop
		}
		length := list.metric.Length(way.Steps)
		list.add(stage, coach.StageVerdict{Steps: way.Steps, Fewest: length, Proven: length == way.Lower})
		board.Play(way.Steps)
	}
	result.Stages, result.Moves, result.Length = list.stages, movesOf(list.steps), list.metric.Length(list.steps)
	return result, stop
}

// A stageList collects the stages of one solution, in order.
type stageList struct {
	metric coach.Metric
	stages []Stage
	steps  []grid.Move
}

func (l *stageList) add(stage stages.Stage, verdict coach.StageVerdict) {
	before := l.metric.Length(l.steps)
	l.steps = append(l.steps, verdict.Steps...)
	length := l.metric.Length(l.steps) - before
	l.stages = append(l.stages, Stage{
		Name: stage.In(message.English), Rows: stage.Rows, Columns: stage.Columns,
		Part: stage.Part, Area: stage.Area, Gathers: stage.Gathers, Goal: partialOf(stage.Goal()),
		Moves: movesOf(verdict.Steps), Length: length, Fewest: min(length, verdict.Fewest), Optimal: verdict.Proven,
	})
}

func (s *Stats) add(more Stats) {
	s.Nodes, s.PeakStates, s.Time = s.Nodes+more.Nodes, max(s.PeakStates, more.PeakStates), s.Time+more.Time
	s.Tables = slices.Concat(s.Tables, more.Tables)
}
