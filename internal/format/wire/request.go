// Package wire is the JSON form of a board to solve and of its answer, shared
// by the commands, the HTTP API and the cluster. It uses no reflection, since
// a batch may hold millions of lines.
package wire

import (
	"errors"
	"strconv"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/message"
)

// Defaults holds what applies to a board unless its own line says otherwise.
// The zero value is ready to use.
type Defaults struct {
	Options taquin.Options // its Goal is ignored
	Extras  Extras
	Goal    Goal
	Reading notation.Options
	Advice  notation.Advice // the front end's words in a Request's error
	// Language is that of the errors and reasons in answers.
	Language message.Language
	// Reserve, if set, is asked before a short text is spelled out as much more, as run lengths are.
	Reserve Reserve
	// AcceptUnsure lets a board through whose reading from an image is in doubt.
	AcceptUnsure bool
	// AnyLength lets moves without a board or a size show the size, however few they are.
	AnyLength bool
}

// Reserve sets aside memory until the answer has been given, or says why there is none.
type Reserve func(bytes int64) error

func (r Reserve) take(bytes int64) error {
	if r == nil {
		return nil
	}
	return r(bytes)
}

// Request is one board with all that is needed to solve it.
type Request struct {
	ID        string // JSON text, echoed in the answer; empty for none
	Members   string // JSON members, without braces, echoed after the id
	Board     taquin.Board
	Options   taquin.Options // Goal is a taquin.Layout, Board or Partial
	Extras    Extras
	Numbering notation.Numbering
	Language  message.Language // of the error or reason in its answer
	Moves     string           // someone's answer that came with the board, for ParseMoves
	HasMoves  bool
	movesErr  error     // why it is not known what Moves should be
	defaults  *Defaults // that it was made with; may be nil
	Source    string    // the file, if any
	Line      int       // in the file or stream, if any
	// Err says why there is no board. It is an *Error unless reading itself failed.
	Err error
}

// Error is bad input, with the code that names its kind in an answer.
type Error struct {
	Code  string
	Cause error // says what is wrong; usually a *message.Message
}

// NewError returns the cause as bad input of the kind that code names.
func NewError(code string, cause error) error { return &Error{Code: code, Cause: cause} }

// In returns the cause in words.
func (e *Error) In(language message.Language) string { return message.OfError(e.Cause).In(language) }

func (e *Error) Error() string { return e.Cause.Error() }
func (e *Error) Unwrap() error { return e.Cause }

// The codes of an error line.
const (
	BadBoard  = "bad_board"
	BadOption = "bad_option"
	BadMoves  = "bad_moves"
	BadJSON   = "bad_json"
	BadFile   = "bad_file"
	Internal  = "internal"
)

// Code returns the code for an error that is neither ErrUnsolvable nor a stop.
func Code(err error) string {
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	switch {
	case errors.Is(err, taquin.ErrBadBoard):
		return BadBoard
	case errors.Is(err, taquin.ErrBadOption):
		return BadOption
	case errors.Is(err, taquin.ErrBadMoves):
		return BadMoves
	}
	return Internal
}

// ReadingOptions returns Reading, with what the goal adds to it.
func (d *Defaults) ReadingOptions() notation.Options { return d.Goal.reading(d.Reading) }

// FromEntry returns the request for an entry of a notation.Reader.
func (d *Defaults) FromEntry(entry *notation.Entry) Request {
	if entry.JSON != "" {
		request := d.Decode(entry.JSON)
		request.Line = entry.Line
		if err := notation.CheckID(request.ID, entry.Line); err != nil {
			request.fail(err, d.Advice)
		}
		return request
	}
	request := Request{
		ID: idOf(entry.ID), Options: d.Options, Extras: d.Extras, Language: d.Language, Line: entry.Line,
		Moves: entry.Moves, HasMoves: entry.HasMoves, movesErr: entry.MovesErr, defaults: d,
	}
	goal, err := d.Goal, entry.Err
	switch {
	case err != nil:
	case entry.Tiles == nil: // a record of moves alone
		return request
	case entry.Goal != nil:
		goal, err = BoardGoal(*entry.Goal)
	case entry.GoalName != "":
		goal, err = ParseGoal(entry.GoalName, d.Reading)
	}
	if err == nil {
		err = request.setBoard(entry.Board, goal)
	}
	if err == nil && entry.Unsure {
		err = d.admit(&request, unsureOfAll(request.Board))
	}
	request.fail(err, d.Advice)
	return request
}

// idOf returns the id in a table or a list as JSON: a number if that loses nothing, or else a string.
func idOf(text string) string {
	if text == "" {
		return ""
	}
	if number, err := strconv.ParseInt(text, 10, 32); err == nil && strconv.FormatInt(number, 10) == text {
		return strings.Clone(text)
	}
	return string(AppendString(nil, text))
}

// fail records err, if it is not nil, and the line that it names.
func (r *Request) fail(err error, advice notation.Advice) {
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		code := BadBoard
		if fault.Says(&message.UnknownGoal) {
			code = BadOption
		}
		r.Line, err = fault.Line, NewError(code, fault.Worded(advice))
	}
	r.Err = err
}

// setBoard accepts repeated tiles only if the goal has them too.
func (r *Request) setBoard(board notation.Board, goal Goal) (err error) {
	if err := board.Fault(goal.read); err != nil {
		return err
	}
	if goal.read.IsPartial() && board.Numbering != (notation.Numbering{}) {
		if goal, err = BoardGoal(goal.read.NumberedAs(board.Numbering)); err != nil {
			return err
		}
	}
	if r.Options.Goal, err = goal.For(board.Shape); err != nil {
		return err
	}
	r.Numbering = board.Numbering
	r.Board, err = boardOf(board)
	return err
}

func boardOf(board notation.Board) (taquin.Board, error) {
	if board.Irregular != nil {
		return taquin.NewBoardWithRepeats(board.Shape.W, board.Shape.H, board.Tiles)
	}
	return taquin.NewBoard(board.Shape.W, board.Shape.H, board.Tiles)
}

// GoalBoard returns the request's goal as a board. A partial goal is an error.
func (r *Request) GoalBoard() (taquin.Board, error) {
	switch goal := r.Options.Goal.(type) {
	case taquin.Board:
		return goal, nil
	case taquin.Partial:
		return taquin.Board{}, errPartial
	}
	layout, _ := r.Options.Goal.(taquin.Layout)
	return layout.For(r.Board)
}

// GoalText returns the request's goal as board text, with "?" if it is partial.
func (r *Request) GoalText() string {
	if partial, ok := r.Options.Goal.(taquin.Partial); ok {
		return partial.String()
	}
	goal, _ := r.GoalBoard()
	return goal.String()
}

// AppendGoal appends the member "goal". whole is the goal as a board if that is at hand, or else zero.
func (r *Request) AppendGoal(o Object, whole taquin.Board) Object {
	if _, isPartial := r.Options.Goal.(taquin.Partial); isPartial || whole == (taquin.Board{}) {
		return o.String("goal", r.GoalText())
	}
	return o.Board("goal", whole)
}
