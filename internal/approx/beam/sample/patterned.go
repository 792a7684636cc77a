package sample

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Patterned returns a board near one that people type to test a solver: the goal turned, mirrored,
// written in another order, or rolled along its rows and columns. Some neighbouring tiles are then
// exchanged, so it is never the pattern itself. No side of the board may be under 3.
func Patterned(random *rand.Rand, goal grid.Board) grid.Board {
	const mostExchanges = 4
	for {
		exact := patterns[random.IntN(len(patterns))](random, goal)
		board := exact.Clone()
		for range 1 + random.IntN(mostExchanges) {
			cell := random.IntN(board.Cells())
			other := board.Step(cell, grid.Move(random.IntN(4)))
			if other >= 0 && board.Tiles[cell] != 0 && board.Tiles[other] != 0 {
				board.Tiles[cell], board.Tiles[other] = board.Tiles[other], board.Tiles[cell]
			}
		}
		if grid.Solvable(board, goal) && !slices.Equal(board.Tiles, exact.Tiles) {
			return board
		}
	}
}

// patterns are regular rearrangements of a goal, which may not be solvable. A repeat adds weight.
var patterns = []func(random *rand.Rand, goal grid.Board) grid.Board{
	turned, turned, turned, turned, ringsTurned, ringsTurned, ringsTurned, reversed, winding, rolled,
}

// turned returns the goal turned or mirrored.
func turned(random *rand.Rand, goal grid.Board) grid.Board {
	return grid.Symmetry(1 + random.IntN(int(goal.Symmetries())-1)).Board(goal)
}

// ringsTurned moves each ring of cells a quarter to a half of the way round. Such boards lead
// a learner from the quarter turn, which it solves by going round, to the half turn.
func ringsTurned(random *rand.Rand, goal grid.Board) grid.Board {
	share := min(0.3+0.25*random.Float64(), 0.5)
	if random.IntN(2) == 0 {
		share = 1 - share
	}
	board := goal.Clone()
	for depth := range min(goal.W, goal.H) / 2 {
		cells := ring(goal.Shape, depth)
		steps := int(math.Round(share * float64(len(cells))))
		for i, cell := range cells {
			board.Tiles[cells[(i+steps)%len(cells)]] = goal.Tiles[cell]
		}
	}
	return board
}

// ring returns, clockwise, the cells that are so far from the board's edge.
func ring(shape grid.Shape, depth int) (cells []int) {
	across, down := shape.W-1-2*depth, shape.H-1-2*depth
	cell := depth*shape.W + depth
	for _, side := range [4]struct{ length, step int }{{across, 1}, {down, shape.W}, {across, -1}, {down, -shape.W}} {
		for range side.length {
			cells, cell = append(cells, cell), cell+side.step
		}
	}
	return cells
}

// reversed returns the tiles in reverse order, with the blank where it belongs.
func reversed(_ *rand.Rand, goal grid.Board) grid.Board {
	tiles := slices.Delete(slices.Clone(goal.Tiles), goal.Blank(), goal.Blank()+1)
	slices.Reverse(tiles)
	return grid.Board{Shape: goal.Shape, Tiles: slices.Insert(tiles, goal.Blank(), 0)}
}

// winding writes the goal's tiles back and forth, or in a spiral, from any corner.
func winding(random *rand.Rand, goal grid.Board) grid.Board {
	board := goal.Clone()
	if random.IntN(2) == 0 {
		for y := 1; y < goal.H; y += 2 {
			slices.Reverse(board.Tiles[y*goal.W:][:goal.W])
		}
	} else {
		for cell, tile := range grid.Snail(goal.Shape).Tiles {
			board.Tiles[cell] = goal.Tiles[(int(tile)+goal.Cells()-1)%goal.Cells()]
		}
	}
	return grid.Symmetry(random.IntN(int(goal.Symmetries()))).Board(board)
}

// rolled moves all rows and columns along, and brings those that leave the board back on the other side.
func rolled(random *rand.Rand, goal grid.Board) grid.Board {
	board, right, down := goal.Clone(), random.IntN(goal.W), random.IntN(goal.H)
	for cell, tile := range goal.Tiles {
		board.Tiles[(cell/goal.W+down)%goal.H*goal.W+(cell+right)%goal.W] = tile
	}
	return board
}
