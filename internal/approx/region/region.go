// Package region cuts boards down to the part that needs solving, and joins the
// solutions of parts. Moves name no cells, so those that solve a part of a board
// solve the whole, if the rest is already in place.
package region

import (
	"image"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Task is a start and a goal; it has nothing to do with the tasks of a proof.
// Its tiles are distinct, unless the function that takes it says otherwise.
type Task struct{ Start, Goal grid.Board }

// Focused returns the smallest part of t that holds the blank and every
// misplaced tile, with a margin to manoeuvre in where the board has room.
func (t Task) Focused(margin int) Task {
	var area image.Rectangle
	for cell, tile := range t.Start.Tiles {
		if tile == 0 || tile != t.Goal.Tiles[cell] {
			area = area.Union(Cell(t.Point(cell)))
		}
	}
	return t.Cropped(area.Inset(-margin).Intersect(Bounds(t.Start.Shape)))
}

// Cropped returns the part of t inside area, with its tiles numbered afresh.
// The area must hold the blank and every misplaced tile.
func (t Task) Cropped(area image.Rectangle) Task {
	if area == Bounds(t.Start.Shape) {
		return t
	}
	crop := func(board grid.Board) grid.Board {
		part := grid.Board{Shape: grid.Shape{W: area.Dx(), H: area.Dy()}}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			part.Tiles = append(part.Tiles, board.Tiles[y*board.W:][area.Min.X:area.Max.X]...)
		}
		return part
	}
	part := Task{crop(t.Start), crop(t.Goal)}
	names := make([]uint16, t.Start.Cells()) // by a tile's old number, its new one
	count := uint16(0)
	for cell, tile := range part.Goal.Tiles {
		if tile != 0 && names[tile] == 0 {
			count++
			names[tile] = count
		}
		part.Goal.Tiles[cell] = names[tile]
	}
	for cell, tile := range part.Start.Tiles {
		part.Start.Tiles[cell] = names[tile]
	}
	return part
}

// Clone returns t with a start of its own, which may be played on. The goal is shared.
func (t Task) Clone() Task { return Task{t.Start.Clone(), t.Goal} }

// After returns what is left of t once the moves are made.
func (t Task) After(moves []grid.Move) Task {
	t = t.Clone()
	t.Start.Play(moves)
	return t
}

// Before returns what is left of t if the moves are made last.
func (t Task) Before(moves []grid.Move) Task {
	return t.Reversed().After(grid.Reversed(moves)).Reversed()
}

// Reversed returns the task from the goal to the start.
func (t Task) Reversed() Task { return Task{t.Goal, t.Start} }

// Transformed returns the image of t under a symmetry.
func (t Task) Transformed(symmetry grid.Symmetry) Task {
	return Task{symmetry.Board(t.Start), symmetry.Board(t.Goal)}
}

// BlankWay returns a shortest way from the start's blank to the goal's.
func (t Task) BlankWay() []grid.Move {
	if t.Start.HasWalls() {
		way, _ := t.Start.Route(t.Start.Blank(), t.Goal.Blank())
		return way
	}
	return Straight(t.Point(t.Start.Blank()), t.Point(t.Goal.Blank()))
}

// Manhattan returns the sum of the tiles' distances from their homes.
func (t Task) Manhattan() int { return grid.Manhattan(t.Start, t.Goal) }

// Point returns a cell's column and row.
func (t Task) Point(cell int) image.Point { return image.Pt(cell%t.Start.W, cell/t.Start.W) }

// Bounds returns all the cells of a shape.
func Bounds(shape grid.Shape) image.Rectangle { return image.Rect(0, 0, shape.W, shape.H) }

// Cell returns the rectangle of one cell.
func Cell(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

// Directions holds the blank's step for each move.
var Directions = [4]image.Point{grid.Down: {0, 1}, grid.Left: {-1, 0}, grid.Right: {1, 0}, grid.Up: {0, -1}}

// Straight returns the blank's way from one point to another: across, then up or down.
func Straight(from, to image.Point) (moves []grid.Move) {
	for _, move := range [4]grid.Move{grid.Left, grid.Right, grid.Up, grid.Down} {
		way, d := to.Sub(from), Directions[move]
		moves = append(moves, slices.Repeat([]grid.Move{move}, max(0, way.X*d.X+way.Y*d.Y))...)
	}
	return moves
}

// Append appends more to moves, dropping each pair of steps that undo each other.
// The two may share an array, if more does not begin before the end of moves.
func Append(moves []grid.Move, more ...grid.Move) []grid.Move {
	for _, m := range more {
		if last := len(moves) - 1; last >= 0 && moves[last] == m.Opposite() {
			moves = moves[:last]
		} else {
			moves = append(moves, m)
		}
	}
	return moves
}

// Joined returns first and then second in a new slice, without the moves that cancel.
func Joined(first, second []grid.Move) []grid.Move {
	return Append(slices.Grow(slices.Clip(first), len(second)+1), second...)
}
