package oracle

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/grid"
)

// Parse returns the board of some well-formed board text, which may have walls.
func Parse(text string) grid.Board {
	rows := strings.Split(strings.TrimSuffix(text, "/"), "/")
	cells := strings.Fields(strings.Join(rows, " "))
	var tiles []uint16
	for _, cell := range cells {
		if tile, err := strconv.Atoi(cell); err == nil {
			tiles = append(tiles, uint16(tile))
		}
	}
	shape := grid.Shape{W: len(cells) / len(rows), H: len(rows)}
	return shape.WithWalls(func(cell int) bool { return cells[cell] == "=" }).WithOpenTiles(tiles)
}

// RandomWalls returns a shape with so many of its cells walled.
func RandomWalls(shape grid.Shape, walls int, random *rand.Rand) grid.Shape {
	order := random.Perm(shape.Cells())
	return shape.WithWalls(func(cell int) bool { return order[cell] < walls })
}

// Walked returns a board after its blank has walked at random, turning back only at a dead end.
func Walked(board grid.Board, steps int, random *rand.Rand) grid.Board {
	board = board.Clone()
	blank, last := board.Blank(), -1
	for range steps {
		next := last
		for _, m := range random.Perm(4) {
			if cell := board.Step(blank, grid.Move(m)); cell >= 0 && cell != last {
				next = cell
			}
		}
		if next < 0 {
			break
		}
		board.Tiles[blank], board.Tiles[next] = board.Tiles[next], 0
		blank, last = next, blank
	}
	return board
}
