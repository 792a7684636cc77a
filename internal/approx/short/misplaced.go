package short

import (
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// These functions are for what a draft leaves: the blank is at home, and a few tiles are not.
//
// The misplaced tiles form cycles, each tile lying on the next one's home. Moves that bring the
// blank back can make only an even permutation. A cycle of an even number of tiles, such as a
// swap, is an odd permutation, so it can be put right only together with another such cycle.

// movesToPutRight returns about how many moves the misplaced tiles will add to a solution that passes them.
func movesToPutRight(t region.Task) (moves float64) {
	const (
		perStep  = 1.6 // between a tile and its home
		perCycle = 4
		perGap   = 5 // for each step between two odd permutations that go together
	)
	var odd []int // a cell of each cycle that is an odd permutation
	homes, counted := t.Goal.Places(), make([]bool, t.Start.Cells())
	for first, tile := range t.Start.Tiles {
		if counted[first] || tile == t.Goal.Tiles[first] {
			continue
		}
		tiles := 0
		for cell := first; !counted[cell]; tiles++ {
			counted[cell] = true
			home := int(homes[t.Start.Tiles[cell]])
			moves += perStep * float64(t.Start.Distance(cell, home))
			cell = home
		}
		moves += perCycle
		if tiles%2 == 0 {
			odd = append(odd, first)
		}
	}

	// Pair each with the nearest that is left.
	for len(odd) > 1 {
		cell, others := odd[0], odd[1:]
		partner := nearest(t.Start.Shape, cell, others)
		moves += perGap * float64(t.Start.Distance(cell, others[partner]))
		others[partner] = others[0]
		odd = others[1:]
	}
	return moves
}

// nearest returns the index of the first of the others that is nearest to a cell.
func nearest(shape grid.Shape, cell int, others []int) (best int) {
	for i, other := range others {
		if shape.Distance(cell, other) < shape.Distance(cell, others[best]) {
			best = i
		}
	}
	return best
}

func misplacedCells(board, goal grid.Board) (cells []int) {
	for cell, tile := range board.Tiles {
		if tile != goal.Tiles[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// halfwayGoal returns a position that is nearer to t's goal than its start is, and that a
// short stretch can reach. Two distant swaps are too much for one stretch. This lets one of
// them travel towards the other, by hop cells at a time.
//
// It is t.Start with two swaps, which keeps it solvable. The first sends the tile on a cell home.
// The second does the same for the nearest other misplaced tile, if that is within hop
// cells. Otherwise it exchanges two adjacent tiles that far on the way to it.
func halfwayGoal(t region.Task, cell, hop int) grid.Board {
	board, homes := t.Start.Clone(), t.Goal.Places()
	swap := func(a, b int) { board.Tiles[a], board.Tiles[b] = board.Tiles[b], board.Tiles[a] }
	sendHome := func(cell int) { swap(cell, int(homes[board.Tiles[cell]])) }

	sendHome(cell)
	others := misplacedCells(board, t.Goal) // there are some, as one swap is an odd permutation
	other := others[nearest(board.Shape, cell, others)]
	distance := board.Distance(cell, other)
	if distance <= hop {
		sendHome(other)
		return board
	}

	way := t.Point(other).Sub(t.Point(cell))
	landing := t.Point(cell).Add(way.Mul(hop).Div(distance))
	first := landing.Y*board.W + landing.X
	for i := range 4 {
		second := board.Step(first, grid.Move((hop+i)%4)) // hop is random, so this takes a random neighbour
		if second >= 0 && !board.IsWall(first) && board.Tiles[first] != 0 && board.Tiles[second] != 0 {
			swap(first, second)
			return board
		}
	}
	return t.Goal
}
