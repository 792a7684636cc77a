package peel

import (
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A Hall is one that is being solved. Its board is the whole one, with walls on all other cells.
type Hall struct {
	*mover
	open   int // the cells that are not closed
	theta  theta
	ears   []ear       // that are left; the last is peeled next
	goal   grid.Board  // with the blank in the theta
	ending []grid.Move // from there to the real goal
}

func newHall(t region.Task) *Hall {
	h := new(Hall)
	h.theta, h.ears = divide(t.Goal.Shape, t.Goal.Blank())
	h.ending, _ = t.Goal.Route(h.theta.top, t.Goal.Blank())
	t = t.Before(h.ending)
	h.mover, h.goal, h.open = newMover(t), t.Goal, t.Goal.OpenCells()
	return h
}

// PeelTo fills and closes one ear after another, until at most so many cells are open or only the theta is left.
func (h *Hall) PeelTo(cells int) {
	for len(h.ears) > 0 && h.open > cells && !h.tooLong() {
		last := len(h.ears) - 1
		h.fill(h.ears[last], h.goal)
		h.open, h.ears = h.open-len(h.ears[last].cells), h.ears[:last]
	}
}

// Length returns the number of moves so far.
func (h *Hall) Length() int { return len(h.moves) }

// Rest returns what is left to do, with walls on the cells that are finished. Moves that are
// legal there may be given to Play.
func (h *Hall) Rest() region.Task {
	shape := h.goal.WithWalls(func(cell int) bool { return h.closed[cell] || h.goal.IsWall(cell) })
	return region.Task{
		Start: grid.Renumbered(grid.Board{Shape: shape, Tiles: h.board.Tiles}),
		Goal:  grid.Renumbered(grid.Board{Shape: shape, Tiles: h.goal.Tiles}),
	}
}

// finish solves the rest, and returns all the hall's moves.
func (h *Hall) finish() []grid.Move {
	if h.board.Equal(h.goal) {
		return region.Append(h.moves, h.ending...)
	}
	h.PeelTo(0)
	if !h.tooLong() {
		h.theta.sort(h.mover, h.goal)
	}
	if h.tooLong() {
		return h.moves
	}
	return region.Append(h.moves, h.ending...)
}
