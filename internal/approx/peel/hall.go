package peel

import (
	"slices"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A Hall is one that is being solved. Its board is the whole one, with walls on all other cells.
type Hall struct {
	*mover
	core   theta
	ears   []ear       // that are left; the last is peeled next
	goal   grid.Board  // with the blank in the core
	ending []grid.Move // from there to the real goal
}

func newHall(t region.Task) *Hall {
	h := new(Hall)
	h.core, h.ears = divide(t.Goal.Shape, t.Goal.Blank())
	h.ending, _ = t.Goal.Route(h.core.top, t.Goal.Blank())
	t = t.Before(h.ending)
	h.mover, h.goal = newMover(t), t.Goal
	return h
}

// Peel finishes ears until it has had to fill so many cells, and then all that are right already.
// It reports false if there was none left to fill.
func (h *Hall) Peel(cells int) bool {
	filled := 0
	for _, e := range slices.Backward(h.ears) {
		if slices.ContainsFunc(e.cells, func(cell int) bool { return h.board.Tiles[cell] != h.goal.Tiles[cell] }) {
			if filled >= cells || h.tooLong() {
				break
			}
			filled += len(e.cells)
		}
		h.fill(e, h.goal)
		h.ears = h.ears[:len(h.ears)-1]
	}
	return filled > 0
}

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
	h.Peel(h.goal.Cells())
	if !h.tooLong() {
		h.core.sort(h.mover, h.goal)
	}
	if h.tooLong() {
		return h.moves
	}
	return region.Append(h.moves, h.ending...)
}
