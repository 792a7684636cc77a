// Package grid holds the rules of the puzzle: geometry, walls, moves, goals,
// solvability and symmetry. Cells are numbered row by row from the top left, and tile 0
// is the blank.
package grid

import (
	"strconv"

	"github.com/taquin/taquin/internal/message"
)

// MaxSide is the longest side of a board. With it, every tile fits a uint16.
const MaxSide = 256

// Shape is the size of a board in columns and rows, and its walls. Shapes are comparable.
type Shape struct {
	W     int   `json:"width"`
	H     int   `json:"height"`
	Walls Walls `json:"walls,omitzero"`
}

// Check returns an error unless boards of this shape are supported.
func (s Shape) Check() error {
	if s.W < 1 || s.H < 1 || s.W > MaxSide || s.H > MaxSide {
		return message.SizeOutOfRange.With(s, MaxSide)
	}
	if s.Cells() < 2 {
		return message.SizeTooSmall.With(s)
	}
	switch {
	case !s.HasWalls():
	case s.Cells() > MaxWalledCells:
		return message.WalledTooLarge.With(s, MaxWalledCells)
	case len(s.Walls.String()) != s.Cells():
		return message.WrongCellCount.With(s, s.Cells(), len(s.Walls.String()))
	}
	return nil
}

// Cells returns the number of cells, the blank's and the walls included.
func (s Shape) Cells() int { return s.W * s.H }

// IsLine reports whether the board is one cell wide, so tiles cannot pass each other.
func (s Shape) IsLine() bool { return s.W == 1 || s.H == 1 }

// String returns "WxH".
func (s Shape) String() string { return strconv.Itoa(s.W) + "x" + strconv.Itoa(s.H) }

// Step returns the cell that move m leads to, or -1 if it leaves the board or meets a wall.
func (s Shape) Step(cell int, m Move) int {
	var next int
	switch {
	case m == Down && cell+s.W < s.Cells():
		next = cell + s.W
	case m == Left && cell%s.W > 0:
		next = cell - 1
	case m == Right && cell%s.W < s.W-1:
		next = cell + 1
	case m == Up && cell >= s.W:
		next = cell - s.W
	default:
		return -1
	}
	if s.IsWall(next) {
		return -1
	}
	return next
}

// Neighbours returns Step for every cell and move. A wall has no neighbours.
func (s Shape) Neighbours() [][4]int32 {
	table := make([][4]int32, s.Cells())
	for cell := range table {
		for m := range Move(4) {
			table[cell][m] = int32(s.Step(cell, m))
		}
		if s.IsWall(cell) {
			table[cell] = [4]int32{-1, -1, -1, -1}
		}
	}
	return table
}

// Distance returns the number of steps between two cells if there were no walls. Any way round
// them is longer by an even number; see DistancesTo.
func (s Shape) Distance(a, b int) int {
	dx, dy := a%s.W-b%s.W, a/s.W-b/s.W
	return max(dx, -dx) + max(dy, -dy)
}
