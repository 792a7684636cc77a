// Package peel solves any solvable board with walls, with no search for a whole solution.
// It is to such boards what package construct is to open ones.
//
// The rooms of a board are solved one at a time; see [grid.Room]. A ring is turned until it is
// right. A hall is peeled: an outer piece is filled with its tiles and walled up, and then the
// next, until only a few cells are left. The pieces are the ears of the hall's graph (ears.go), so
// what is left always has a way round every tile. This follows Surynek's BIBOX (2009). The last
// cells are put in order three tiles at a time (theta.go).
//
// Two things make a solution shorter, for a caller who has the time: beams that sort the other
// tiles while one is fetched (errand.go), and a way to mend a nearly solved hall (cycles.go).
package peel

import (
	"slices"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// MaxMoves is the longest solution that is built. Only corridors of over 600 cells can need so many.
const MaxMoves = 1 << 27

// Solve returns a solution of a task, or false if that would pass MaxMoves. If help is not nil,
// it is given each hall first, and may solve as much of it as it likes.
func Solve(t region.Task, help func(*Hall)) (moves []grid.Move, ok bool) {
	root := t.Goal.Blank()
	moves, _ = t.Start.Route(t.Start.Blank(), root)
	moves = append([]grid.Move{}, moves...)
	start := t.After(moves).Start
	for _, room := range start.Rooms(root) {
		if room.Settled(start, t.Goal) {
			continue
		}
		var within []grid.Move
		if room.Kind == grid.Ring {
			within = turn(room, start, t.Goal)
		} else {
			hall := newHall(roomTask(room, start, t.Goal))
			if help != nil {
				help(hall)
			}
			within = hall.finish()
		}
		// The way back undoes what the way there did to other rooms.
		there, _ := start.Route(root, room.Door)
		moves = region.Append(region.Append(region.Append(moves, there...), within...), grid.Reversed(there)...)
		if len(within) >= MaxMoves || len(moves) >= MaxMoves {
			return nil, false
		}
	}
	return moves, true
}

// turn returns the laps that put a ring right, from its door and back.
func turn(ring grid.Room, start, goal grid.Board) []grid.Move {
	lap := movesAlong(start.Shape, slices.Concat([]int{ring.Door}, ring.Cells, []int{ring.Door}))
	turns := ring.Turns(start, goal)
	if back := len(ring.Cells) - turns; back < turns {
		lap, turns = grid.Reversed(lap), back
	}
	return slices.Repeat(lap, turns)
}

// movesAlong returns the moves of a blank that goes from each cell to the next.
func movesAlong(shape grid.Shape, cells []int) (moves []grid.Move) {
	for i, next := range cells[1:] {
		m := grid.Move(0)
		for shape.Step(cells[i], m) != next {
			m++
		}
		moves = append(moves, m)
	}
	return moves
}

// roomTask returns the task of one room alone, with the blank on its door and walls everywhere else.
func roomTask(room grid.Room, start, goal grid.Board) region.Task {
	inside := make([]bool, start.Cells())
	for _, cell := range append(room.Cells, room.Door) {
		inside[cell] = true
	}
	shape := start.WithWalls(func(cell int) bool { return !inside[cell] })
	alone := func(board grid.Board) grid.Board {
		board = board.Clone()
		board.Shape, board.Tiles[room.Door] = shape, 0
		return grid.Renumbered(board)
	}
	return region.Task{Start: alone(start), Goal: alone(goal)}
}
