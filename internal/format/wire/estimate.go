package wire

import (
	"cmp"
	"context"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/solve"
)

// Estimated is a request with its heuristic's value, or an error in Request.Err.
type Estimated struct {
	Request
	Estimate int // -1 if the board is unsolvable
	// Exact says that Distance and BestMoves were asked for.
	Exact     bool
	Distance  int
	BestMoves taquin.FirstMoves
}

// EstimatedAlike reports whether two requests can be in one call of Estimate.
func EstimatedAlike(a, b *Request) bool {
	x, y := &a.Options, &b.Options
	return a.Err == nil && b.Err == nil && ShapeOf(a.Board) == ShapeOf(b.Board) &&
		x.Goal == y.Goal && x.Metric == y.Metric && x.Heuristic == y.Heuristic && x.Time == y.Time
}

// Estimate answers one or more requests that are EstimatedAlike. A fault of one does not spoil the others.
func Estimate(ctx context.Context, solver *taquin.Solver, requests []Request, exact bool) []Estimated {
	answers := make([]Estimated, len(requests))
	for i, request := range requests {
		answers[i] = Estimated{Request: request, Exact: exact}
	}
	if requests[0].Err == nil {
		estimateAll(ctx, solver, answers)
	}
	return answers
}

// estimateAll fills in answers as one array. If that fails, it tries each half to find those at fault.
func estimateAll(ctx context.Context, solver *taquin.Solver, answers []Estimated) {
	var boards taquin.Array
	for i := range answers {
		_ = boards.Append(answers[i].Board) // they have one shape
	}
	options, exact := answers[0].Options, answers[0].Exact
	estimates, err := solver.Estimates(ctx, boards, options)
	var best []taquin.FirstMoves
	var distances []int
	if err == nil && exact {
		best, distances, err = solver.BestMoves(ctx, boards, options)
	}
	if half := len(answers) / 2; err != nil && half > 0 && ctx.Err() == nil {
		estimateAll(ctx, solver, answers[:half])
		estimateAll(ctx, solver, answers[half:])
		return
	}
	for i := range answers {
		if answers[i].Err = err; err != nil {
			continue
		}
		answers[i].Estimate = estimates[i]
		if exact {
			answers[i].Distance, answers[i].BestMoves = distances[i], best[i]
		}
	}
}

// AppendJSON appends the line of estimate --json, without a line end.
func (e *Estimated) AppendJSON(text []byte) []byte {
	answer := Answer{Request: e.Request}
	status := answer.Status()
	switch {
	case status == Failed:
		return answer.AppendJSON(text)
	case status == Stopped:
	case e.Estimate < 0:
		status = Unsolvable
	default:
		status = "solvable"
	}
	goal, _ := e.GoalBoard()
	o := e.AppendGoal(e.Object(text).String("status", status).Board("board", e.Board), goal)
	o = o.String("metric", string(cmp.Or(e.Options.Metric, taquin.Single)))
	if status == Stopped {
		return o.String("reason", answer.Reason()).End()
	}
	o = o.String("heuristic", cmp.Or(e.Options.Heuristic, solve.DefaultHeuristic)).Int("estimate", int64(e.Estimate))
	if e.Exact {
		o = o.Int("distance", int64(e.Distance)).String("best_moves", e.BestMoves.String())
	}
	return o.End()
}
