package taquin

import (
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// A Goal is the position to reach: a [Layout] or a [Board]. A nil Goal is [Last].
type Goal interface {
	goalFor(start grid.Board) (grid.Board, error)
}

// A Layout is a standard goal, which fits boards of every size. On a board with walls,
// it puts the board's own tiles, in ascending order, on the open cells.
type Layout string

// The standard goals.
const (
	Last  Layout = "last"  // 1, 2, …, blank
	First Layout = "first" // blank, 1, 2, …
	Snail Layout = "snail" // a clockwise spiral from the top left, ending in the blank; "spiral" names it too
	Snake Layout = "snake" // rows that run to the right and to the left in turn, ending in the blank
)

// Board returns the layout on a board of the given columns and rows. The error
// wraps [ErrBadBoard] for a bad size, and [ErrBadOption] for an unknown layout.
func (l Layout) Board(width, height int) (Board, error) {
	shape := grid.Shape{W: width, H: height}
	if err := shape.Check(); err != nil {
		return Board{}, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	goal, err := l.goalFor(grid.Board{Shape: shape})
	return boardOf(goal), err
}

// For returns the layout as the goal of a board: on its size, and with its walls and tiles if it has walls.
// The error wraps [ErrBadBoard], or [ErrBadOption] for an unknown layout.
func (l Layout) For(board Board) (Board, error) {
	if !board.HasWalls() {
		return l.Board(board.Width(), board.Height())
	}
	goal, err := l.goalFor(board.grid())
	return boardOf(goal), err
}

func (l Layout) goalFor(start grid.Board) (grid.Board, error) {
	standard := grid.Last
	if l != Last && l != "" { // spares most boards of a batch the look-up
		standard = grid.NamedGoals[string(l)]
	}
	if standard == nil {
		return grid.Board{}, message.UnknownGoal.With(notation.Quote(string(l))).OfKind(ErrBadOption)
	}
	if !start.HasWalls() {
		return standard(start.Shape), nil
	}
	if _, err := grid.FromNumbers(start.Shape, start.Numbers(), false); err != nil {
		return grid.Board{}, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	return standard(start.Shape).WithTilesOf(start), nil
}

func (b Board) goalFor(start grid.Board) (grid.Board, error) {
	if err := sameShape(start.Shape, b.shape); err != nil {
		return grid.Board{}, err
	}
	return b.grid(), nil
}

// sameShape returns an error unless a goal has the size and the walls of its board.
func sameShape(board, goal grid.Shape) error {
	switch {
	case board == goal:
		return nil
	case board.Rectangle() == goal.Rectangle():
		return message.GoalOtherWalls.With().OfKind(ErrBadBoard)
	}
	return message.GoalOtherSize.With(board, goal).OfKind(ErrBadBoard)
}

// resolve returns a board and its goal with one shape and the same tiles.
// distinct says that those are 0 to cells-1, which they are not if tiles repeat or there are walls.
func resolve(board Board, goal Goal) (start, end grid.Board, distinct bool, err error) {
	if board == (Board{}) {
		return start, end, false, message.BoardEmpty.With().OfKind(ErrBadBoard)
	}
	if goal == nil || goal == (*Board)(nil) || goal == (*Layout)(nil) {
		goal = Last
	}
	start = board.grid()
	if end, err = goal.goalFor(start); err != nil {
		return start, end, false, err
	}
	startFault, endFault := start.CheckDistinct(), end.CheckDistinct()
	switch {
	case startFault == nil && endFault == nil:
		return start, end, true, nil
	case grid.SameTiles(start, end):
		return start, end, false, nil
	case startFault == nil:
		err = message.InTheGoal.With(endFault).OfKind(ErrBadBoard)
	case endFault == nil:
		err = message.Plain.With(startFault).OfKind(ErrBadBoard)
	default:
		err = message.GoalOtherTiles.With().OfKind(ErrBadBoard)
	}
	return start, end, false, err
}
