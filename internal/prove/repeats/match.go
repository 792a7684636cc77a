package repeats

import (
	"cmp"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/variantida"
)

// nearby is how many of its neighbours in a list each tile tries to trade goals with.
const nearby = 24

// Match gives each tile a goal cell of its own, near where it is. It returns
// the start and goal with distinct tiles, such that the one can reach the
// other; any solution of theirs solves the original. Its tiles are numbered without gaps.
func Match(start, goal grid.Board) (grid.Board, grid.Board) {
	from, to := variantida.CellsByTile(start), variantida.CellsByTile(goal)
	if start.HasWalls() {
		return matchByRooms(start, goal)
	}
	if start.IsLine() { // tiles cannot pass each other
		return number(start.Shape, from), number(start.Shape, to)
	}
	for tile := range from {
		// Tiles that are already on a cell of their kind go last, and stay there.
		moving := placedLast(from[tile], goal, tile)
		placedLast(to[tile], start, tile)
		pairUp(start.Shape, from[tile][:moving], to[tile][:moving])
	}
	matchedStart, matchedGoal := number(start.Shape, from), number(start.Shape, to)
	if grid.Solvable(matchedStart, matchedGoal) {
		return matchedStart, matchedGoal
	}
	tradeCheapest(start.Shape, from, to)
	return matchedStart, number(start.Shape, to)
}

// tradeCheapest changes the parity of a matching, which has some like tiles. The two for which that costs least trade goals.
func tradeCheapest(shape grid.Shape, from, to [][]int) {
	var a, b *int
	least := 0
	for tile, cells := range to {
		for i := range cells {
			for k := i + 1; k < min(len(cells), i+nearby); k++ {
				if cost := tradeCost(shape, from[tile], cells, i, k); a == nil || cost < least {
					a, b, least = &cells[i], &cells[k], cost
				}
			}
		}
	}
	*a, *b = *b, *a
}

// placedLast sorts last the cells that hold tile on the other board too, and counts the rest.
func placedLast(cells []int, other grid.Board, tile int) int {
	var moving, placed []int
	for _, cell := range cells {
		if int(other.Tiles[cell]) == tile {
			placed = append(placed, cell)
		} else {
			moving = append(moving, cell)
		}
	}
	copy(cells[copy(cells, moving):], placed)
	return len(moving)
}

// pairUp orders two lists of cells so that those at one index are close. It
// halves both across the way that they spread most, then trades between neighbours.
func pairUp(shape grid.Shape, from, to []int) {
	halve(shape, from, to)
	for range 2 {
		for i := range to {
			for k := i + 1; k < min(len(to), i+nearby); k++ {
				if tradeCost(shape, from, to, i, k) < 0 {
					to[i], to[k] = to[k], to[i]
				}
			}
		}
	}
}

func halve(shape grid.Shape, from, to []int) {
	if len(from) < 2 {
		return
	}
	left, right, top, bottom := shape.W, 0, shape.H, 0
	for _, cells := range [2][]int{from, to} {
		for _, cell := range cells {
			x, y := cell%shape.W, cell/shape.W
			left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
		}
	}
	order := cmp.Compare[int]
	if right-left > bottom-top {
		order = func(a, b int) int { return cmp.Or(a%shape.W-b%shape.W, a-b) }
	}
	slices.SortFunc(from, order)
	slices.SortFunc(to, order)
	half := len(from) / 2
	halve(shape, from[:half], to[:half])
	halve(shape, from[half:], to[half:])
}

// tradeCost returns how the squared distances grow if tiles i and k trade goals.
func tradeCost(shape grid.Shape, from, to []int, i, k int) int {
	w := shape.W
	return (from[i]%w-from[k]%w)*(to[i]%w-to[k]%w) + (from[i]/w-from[k]/w)*(to[i]/w-to[k]/w)
}

// number returns the board that has 0, 1, … on the cells in turn.
func number(shape grid.Shape, cellsByTile [][]int) grid.Board {
	board := grid.Board{Shape: shape, Tiles: make([]uint16, shape.Cells())}
	for name, cell := range slices.Concat(cellsByTile...) {
		board.Tiles[cell] = uint16(name)
	}
	return board
}
