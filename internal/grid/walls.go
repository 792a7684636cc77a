package grid

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unique"
)

// A wall is a cell that holds no tile, and that the blank cannot enter. Walls are part of a
// Shape, so Step and Neighbours describe the board as a graph, and code that moves only
// through them needs to know nothing more.
//
// Board.Tiles has an entry for a wall's cell too, which no move touches. It is WallFiller on a
// board as a user gave it. Renumbered gives each wall a number of its own above all the tiles,
// so that a board of distinct tiles is a permutation of 0 to cells-1, with walls or without.

const (
	// Wall stands for a wall in a list of numbers, as Numbers gives it and FromNumbers takes it.
	Wall = -2
	// WallFiller is the entry of a wall's cell in Board.Tiles.
	WallFiller = math.MaxUint16
	// WallSign stands for a wall in board text.
	WallSign = '='
	// MaxWalledCells is the size of the largest board that may have walls.
	MaxWalledCells = 64 * 64
)

// Walls says which cells of a Shape are walls. The zero value has none.
type Walls struct{ plan unique.Handle[string] }

// openSign stands for an open cell in the text of Walls.
const openSign = '.'

// String returns a sign for each cell, "=" for a wall and "." for any other, or nothing if there is no wall.
func (w Walls) String() string {
	if w == (Walls{}) {
		return ""
	}
	return w.plan.Value()
}

// MarshalText returns String.
func (w Walls) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText is the inverse of MarshalText. Shape.Check tells whether the walls fit their shape.
func (w *Walls) UnmarshalText(text []byte) error {
	*w = Shape{W: len(text), H: 1}.WithWalls(func(cell int) bool { return text[cell] == WallSign }).Walls
	return nil
}

// WithWalls returns the shape of the same size whose walls are the cells for which isWall is true.
func (s Shape) WithWalls(isWall func(cell int) bool) Shape {
	plan := bytes.Repeat([]byte{openSign}, s.Cells())
	for cell := range plan {
		if isWall(cell) {
			plan[cell] = WallSign
		}
	}
	s = s.Rectangle()
	if slices.Contains(plan, WallSign) {
		s.Walls.plan = unique.Make(string(plan))
	}
	return s
}

// WithWallsOf returns the shape that has a wall wherever a list of its numbers has Wall.
// If the list has none, or does not fill it, that is s itself.
func (s Shape) WithWallsOf(numbers []int) Shape {
	if !slices.Contains(numbers, Wall) || s.Check() != nil || s.Cells() != len(numbers) {
		return s
	}
	return s.WithWalls(func(cell int) bool { return numbers[cell] == Wall })
}

// Rectangle returns the shape without its walls.
func (s Shape) Rectangle() Shape { return Shape{W: s.W, H: s.H} }

// HasWalls reports whether any cell is a wall.
func (s Shape) HasWalls() bool { return s.Walls != Walls{} }

// IsWall reports whether a cell is a wall.
func (s Shape) IsWall(cell int) bool { return s.HasWalls() && s.Walls.plan.Value()[cell] == WallSign }

// OpenCells returns the number of cells that are not walls.
func (s Shape) OpenCells() int { return s.Cells() - strings.Count(s.Walls.String(), string(WallSign)) }

// Name returns String and, if there are walls, their text, for naming what depends on both.
func (s Shape) Name() string { return s.String() + s.Walls.String() }

// OpenTiles returns the tiles and the blank in reading order, without the entries of the walls.
func (b Board) OpenTiles() []uint16 {
	tiles := make([]uint16, 0, len(b.Tiles))
	for cell, tile := range b.Tiles {
		if !b.IsWall(cell) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// WithOpenTiles returns the board that has the given tiles on its open cells. It is the inverse of OpenTiles.
func (s Shape) WithOpenTiles(tiles []uint16) Board {
	board := Board{s, slices.Repeat([]uint16{WallFiller}, s.Cells())}
	for cell := range board.Tiles {
		if !s.IsWall(cell) {
			board.Tiles[cell], tiles = tiles[0], tiles[1:]
		}
	}
	return board
}
