package wire

import (
	"cmp"
	"context"
	"errors"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/message"
)

// The statuses of an answer.
const (
	Solved     = "solved"
	Unsolvable = "unsolvable"
	Stopped    = "stopped"
	Failed     = "error"
)

// Answer is a request with what solving it returned, in Result and Request.Err.
type Answer struct {
	Request
	Result taquin.Result
}

// Solve answers a request; one that holds an error is answered with it.
func Solve(ctx context.Context, solver *taquin.Solver, request Request) Answer {
	answer := Answer{Request: request}
	answer.Solve(ctx, solver)
	return answer
}

// Solve fills in the result of an answer that holds only its request. A batch calls it to save the copying of both.
func (a *Answer) Solve(ctx context.Context, solver *taquin.Solver) {
	if a.Err == nil {
		a.Result, a.Err = solver.Solve(ctx, a.Board, a.Options)
	}
}

// Failure returns the answer that only reports err.
func Failure(err error) Answer { return Answer{Request: Request{Err: err}} }

// Status returns Solved, Unsolvable, Stopped or Failed.
func (a *Answer) Status() string {
	switch err := a.Err; {
	case err == nil:
		return Solved
	case errors.Is(err, taquin.ErrUnsolvable):
		return Unsolvable
	case errors.Is(err, taquin.ErrLimit), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Stopped
	}
	return Failed
}

// Reason says why the status is not Solved, in the request's language.
func (a *Answer) Reason() string {
	switch a.Err {
	case context.Canceled:
		return message.AnswerInterrupted.In(a.Language)
	case context.DeadlineExceeded:
		return message.AnswerOutOfTime.In(a.Language)
	}
	// The library's error starts with words that would only repeat the status.
	if said, ok := a.Err.(*message.Message); ok && said.Code() == &message.PartialUnsolvable {
		return said.Argument(0).(message.Wording).In(a.Language)
	}
	return message.OfError(a.Err).In(a.Language)
}

// HasMoves reports whether the result holds a solution, proven or not.
func (a *Answer) HasMoves() bool {
	status := a.Status()
	return status == Solved || status == Stopped && a.Result.Length >= 0 && a.Result.Goal != taquin.Board{}
}

// AppendJSON appends the output line, without a line end.
func (a *Answer) AppendJSON(text []byte) []byte {
	return a.Object(text).End()
}

// Object appends the output line but leaves it open for more members.
func (a *Answer) Object(text []byte) Object { return a.ObjectWith(text, Extras{}) }

// ObjectWith is Object with more extras than the request asked for.
func (a *Answer) ObjectWith(text []byte, more Extras) Object {
	status := a.Status()
	o := a.Request.Object(text).String("status", status)
	if status == Failed {
		o = o.String("code", Code(a.Err))
		if a.Source != "" {
			o = o.String("source", a.Source)
		}
		if a.Line > 0 {
			o = o.Int("line", int64(a.Line))
		}
		return o.String("error", message.OfError(a.Err).In(a.Language))
	}
	result := &a.Result
	o = a.AppendGoal(o.Board("board", a.Board), result.Goal).Bool("solvable", status != Unsolvable)
	if status == Unsolvable {
		return o.Int("length", -1).String("reason", a.Reason())
	}
	o = o.String("metric", string(cmp.Or(a.Options.Metric, taquin.Single)))
	if a.HasMoves() {
		o = o.Int("length", int64(result.Length)).Bool("optimal", result.Optimal)
		o = o.Int("lower_bound", int64(result.LowerBound)).Moves("blank_moves", result.Moves)
		if result.Stages != nil {
			o = AppendStages(o, result.Stages, a.Language).Int("shortest_length", int64(result.Shortest))
		}
	} else {
		o = o.Int("lower_bound", int64(result.LowerBound))
	}
	if a.Options.All {
		o = List(o, "solutions", result.Solutions, appendMoves).Bool("truncated", result.Truncated || status == Stopped)
	}
	if result.Algorithm != "" {
		o = o.String("algorithm", result.Algorithm)
	}
	o = o.Int("nodes", result.Stats.Nodes).Seconds("seconds", result.Stats.Time)
	if status == Stopped {
		o = o.String("reason", a.Reason())
	}
	if a.Extras.Stats || more.Stats {
		o = List(o.Int("peak_states", result.Stats.PeakStates), "tables", result.Stats.Tables, AppendString)
	}
	if (a.Extras.Steps || more.Steps) && a.HasMoves() && StepCells(a.Board, result.Moves) <= MaxStepCells {
		board := GridOf(a.Board)
		steps := []string{board.String()}
		Replay(board, result.Moves, a.Options.Metric, func(Play) { steps = append(steps, board.String()) })
		o = List(o, "steps", steps, AppendString)
	}
	return o
}

// MaxStepCells is the most cells, all boards together, for which each board on the way is given.
const MaxStepCells = 10_000_000

// StepCells returns the cells of all the boards on the way of some moves.
func StepCells(board taquin.Board, moves taquin.Moves) int64 {
	return int64(board.Width()*board.Height()) * int64(len(moves))
}

// Object starts the JSON object of an answer with the request's id and Members, if it has them.
func (r *Request) Object(text []byte) Object {
	o := Object(append(text, '{'))
	if r.ID != "" {
		o = append(o.key("id"), r.ID...)
	}
	if r.Members != "" {
		o = append(o.next(), r.Members...)
	}
	return o
}
