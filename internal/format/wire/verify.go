package wire

import (
	"cmp"
	"context"
	"errors"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Grade is the verdict on someone's moves.
type Grade string

// The grades.
const (
	Correct     Grade = "correct"
	NotShortest Grade = "not_shortest"
	MissesGoal  Grade = "misses_goal"
	IllegalMove Grade = "illegal_move"
	Unproven    Grade = "unproven" // they solve the board, and whether any are fewer is not known
	Unreadable  Grade = "unreadable"
)

// Grades lists them from the best to the worst.
var Grades = []Grade{Correct, Unproven, NotShortest, MissesGoal, IllegalMove, Unreadable}

// Verified is what came of playing someone's moves, or an error in Request.Err.
type Verified struct {
	Checked
	Grade    Grade
	Reason   string       // in the request's language, unless the Grade is Correct or Unreadable
	Notation Notation     // that the moves were read in
	Length   int          // of the legal moves, in the metric; -1 for the answer "unsolvable"
	End      taquin.Board // after them
	Illegal  int          // the first illegal move, from 1, or 0
	WorksAs  Notation     // the other notation, if they solve the board in that
	// Best is what the solver found, once RequireShortest has asked it.
	Best *taquin.Result
}

// Verify plays the moves that text holds on a request's board. The text may
// instead say that there are none, as "No solution possible" or "-1" do.
func Verify(request Request, text string, letters Notation) Verified {
	return verify(request, func(r *Request) ([]notation.Run, Notation, error) { return r.parseRuns(text, letters) })
}

// VerifyParsed is Verify for moves that parse reads, as [Request.ParseMoves] would.
func VerifyParsed(request Request, parse func(*Request) (taquin.Moves, Notation, error)) Verified {
	return verify(request, func(r *Request) (runs []notation.Run, _ Notation, _ error) {
		moves, letters, err := parse(r)
		for _, move := range moves {
			way, _ := grid.MoveOf(byte(move))
			runs = notation.AppendRun(runs, way, 1)
		}
		return runs, letters, err
	})
}

func verify(request Request, parse func(*Request) ([]notation.Run, Notation, error)) Verified {
	v := Verified{Checked: Check(request), Grade: Unreadable}
	if v.Err != nil {
		return v
	}
	runs, letters, err := parse(&v.Request)
	v.Notation = cmp.Or(letters, Blank)
	push, isIllegal := errors.AsType[*IllegalPush](err)
	switch {
	case errors.Is(err, errSaysUnsolvable):
		v.Grade, v.Length, v.End = Correct, -1, v.Board
		if v.Verdict.Solvable {
			v.lower(MissesGoal, &message.VerdictCalledUnsolvable)
		}
	case isIllegal:
		result := v.play(runs)
		v.End, v.Length, v.Illegal = result.end, result.length, push.Place
		v.lower(IllegalMove, push)
	case err != nil:
		v.Err = err
	default:
		v.grade(runs)
	}
	return v
}

// lower gives a grade other than Correct, with its reason.
func (v *Verified) lower(grade Grade, reason message.Wording) {
	v.Grade, v.Reason = grade, reason.In(v.Language)
}

var edges = [...]*message.Code{
	grid.Down: &message.EdgeBottom, grid.Left: &message.EdgeLeft, grid.Right: &message.EdgeRight, grid.Up: &message.EdgeTop,
}

// grade plays runs, which it may change.
func (v *Verified) grade(runs []notation.Run) {
	result := v.play(runs)
	v.End, v.Length, v.Illegal = result.end, result.length, result.illegal
	switch {
	case v.Illegal > 0:
		written := result.illegalAs
		if v.Notation == Tile {
			written = written.Opposite()
		}
		reason := message.VerdictOffEdge.With(v.Illegal, written.Letter(), edges[result.illegalAs])
		if result.hitsWall {
			reason = message.VerdictIntoWall.With(v.Illegal, written.Letter())
		}
		v.lower(IllegalMove, reason)
	case !v.meetsGoal(v.End):
		v.lower(MissesGoal, &message.MovesMissGoal)
	default:
		v.Grade = Correct
		return
	}
	if areLetters := v.Notation == Blank || v.Notation == Tile; areLetters && v.isSolvedBy(turnRound(runs)) {
		v.WorksAs = v.Notation.Opposite()
	}
}

// SolveFunc is the method Solve of a Solver, or a cache in front of one.
type SolveFunc func(context.Context, taquin.Board, taquin.Options) (taquin.Result, error)

// RequireShortest lowers a Correct grade unless the moves are proven the fewest,
// within the request's time. A shorter solution is enough to show that they are not.
func (v *Verified) RequireShortest(ctx context.Context, solve SolveFunc) {
	if v.Grade != Correct || v.Length < 0 {
		return
	}
	options := v.Options
	options.Optimal = false // which would lift the default budget
	best, err := solve(ctx, v.Board, options)
	if (&Answer{Request: Request{Err: err}}).Status() == Failed {
		v.Grade, v.Err = Unreadable, err
		return
	}
	v.Best = &best
	switch {
	case best.LowerBound >= v.Length:
	case best.Optimal:
		v.lower(NotShortest, message.VerdictFewest.With(v.Length, best.Length))
	case 0 <= best.Length && best.Length < v.Length:
		v.lower(NotShortest, message.VerdictEnough.With(v.Length, best.Length))
	default:
		v.lower(Unproven, message.VerdictUnproven.With(v.Length, best.LowerBound))
	}
}

// Shortest returns the fewest moves that solve the board, if RequireShortest has proven it.
func (v *Verified) Shortest() (length int, proven bool) {
	if v.Best == nil || !v.Best.Optimal && v.Grade != Correct {
		return 0, false
	}
	return v.Best.LowerBound, true
}

// AppendJSON appends the line of verify --json, without a line end.
func (v *Verified) AppendJSON(text []byte) []byte {
	if v.Err != nil {
		return (&Answer{Request: v.Request}).Object(text).String("verdict", string(Unreadable)).End()
	}
	status := "invalid"
	switch v.Grade {
	case Correct:
		status = "valid"
	case Unproven:
		status = Stopped
	}
	metric := cmp.Or(v.Options.Metric, taquin.Single)
	o := v.Object(text).String("status", status).String("verdict", string(v.Grade))
	o = v.AppendGoal(o.Board("board", v.Board), v.Goal).Bool("valid", v.Grade == Correct)
	o = o.String("metric", string(metric)).String("notation", string(v.Notation)).Int("length", int64(v.Length))
	if v.Best != nil {
		o = o.Bool("optimal", v.Grade == Correct).Int("lower_bound", int64(v.Best.LowerBound))
	}
	if shortest, proven := v.Shortest(); proven {
		o = o.Int("shortest", int64(shortest))
	}
	if v.Grade != Correct {
		o = o.Board("reached", v.End).String("reason", v.Reason)
	}
	if v.Illegal > 0 {
		o = o.Int("illegal_move", int64(v.Illegal))
	}
	if v.WorksAs != "" {
		o = o.String("valid_in", string(v.WorksAs))
	}
	return o.End()
}
