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
	// Unreachable is the distance of a cell to which there is no way.
	Unreachable = -1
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

// DistancesTo returns the fewest steps, round any walls, from each cell to the nearest of some
// cells, or Unreachable.
func (s Shape) DistancesTo(targets ...int) []int16 { return distancesTo(s.Neighbours(), targets) }

func distancesTo(neighbours [][4]int32, targets []int) []int16 {
	distances := slices.Repeat([]int16{Unreachable}, len(neighbours))
	queue := make([]int32, 0, len(neighbours))
	for _, cell := range targets {
		distances[cell], queue = 0, append(queue, int32(cell))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range &neighbours[queue[0]] {
			if next >= 0 && distances[next] == Unreachable {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

// HomeDistances returns, by tile and cell, the fewest steps to a cell where a goal has that tile.
// free is as in Partial, or nil. The distances are zero for the blank, for a tile that may end
// anywhere, and where there is no way. The tiles are numbered as by Renumbered.
func HomeDistances(goal Board, free []bool) [][]int16 {
	homes := make([][]int, goal.Cells()+1)
	for cell, tile := range goal.Tiles {
		if tile != 0 && !goal.IsWall(cell) && (free == nil || !free[cell]) {
			homes[tile] = append(homes[tile], cell)
		}
	}
	neighbours, none := goal.Neighbours(), make([]int16, goal.Cells())
	byTile := slices.Repeat([][]int16{none}, len(homes))
	for tile, cells := range homes {
		if cells != nil {
			byTile[tile] = distancesTo(neighbours, cells)
			for cell, distance := range byTile[tile] {
				byTile[tile][cell] = max(distance, 0)
			}
		}
	}
	return byTile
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

// Numbers returns the tiles in reading order, with Wall on the walls. It is the inverse of FromNumbers.
func (b Board) Numbers() []int {
	numbers := make([]int, len(b.Tiles))
	for cell, tile := range b.Tiles {
		numbers[cell] = int(tile)
		if b.IsWall(cell) {
			numbers[cell] = Wall
		}
	}
	return numbers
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
