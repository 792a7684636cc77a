package grid

import (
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
	// WallFiller is the entry of a wall's cell in Board.Tiles.
	WallFiller = math.MaxUint16
	// WallSign stands for a wall in board text.
	WallSign = '='
	// MaxWalledCells is the size of the largest board that may have walls.
	MaxWalledCells = 64 * 64
	// Unreachable is the distance of a cell to which there is no way.
	Unreachable = -1
)

// WithWalls returns the shape of the same size whose walls are the cells for which isWall is true.
func (s Shape) WithWalls(isWall func(cell int) bool) Shape {
	plan, walled := make([]byte, s.Cells()), false
	for cell := range plan {
		if isWall(cell) {
			plan[cell], walled = 1, true
		}
	}
	s = s.Rectangle()
	if walled {
		s.walls = unique.Make(string(plan))
	}
	return s
}

// Rectangle returns the shape without its walls.
func (s Shape) Rectangle() Shape { return Shape{W: s.W, H: s.H} }

// HasWalls reports whether any cell is a wall.
func (s Shape) HasWalls() bool { return s.walls != unique.Handle[string]{} }

// IsWall reports whether a cell is a wall.
func (s Shape) IsWall(cell int) bool { return s.HasWalls() && s.walls.Value()[cell] != 0 }

// OpenCells returns the number of cells that are not walls.
func (s Shape) OpenCells() int {
	if !s.HasWalls() {
		return s.Cells()
	}
	return strings.Count(s.walls.Value(), "\x00")
}

// DistancesTo returns the fewest steps, round any walls, from each cell to the nearest of some
// cells, or Unreachable.
func (s Shape) DistancesTo(targets ...int) []int32 {
	distances := slices.Repeat([]int32{Unreachable}, s.Cells())
	queue := append(make([]int, 0, s.Cells()), targets...)
	for _, cell := range targets {
		distances[cell] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for m := range Move(4) {
			if next := s.Step(queue[0], m); next >= 0 && distances[next] == Unreachable {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

// Route returns the moves of a shortest way for the blank from one cell to another, and whether there is any.
func (s Shape) Route(from, to int) (moves []Move, found bool) {
	distances := s.DistancesTo(to)
	for distances[from] > 0 {
		for m := range Move(4) {
			if next := s.Step(from, m); next >= 0 && distances[next] < distances[from] {
				moves, from = append(moves, m), next
				break
			}
		}
	}
	return moves, from == to
}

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
