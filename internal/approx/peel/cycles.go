package peel

import (
	"cmp"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A beam often stalls with just a few tiles misplaced. Peeling would disturb all the others on the
// way to them. They are put right three at a time instead: the three are gathered on a square of
// four cells, the blank goes once round it, and the gathering is undone. That leaves all else as it was.

// Mend makes such three-cycles until the hall is solved, or none can be found, or stop returns true.
func (h *Hall) Mend(stop func() bool) {
	h.walk(h.theta.top, -1)
	for near := h.theta.top; !stop() && !h.tooLong(); {
		var best []grid.Move
		least := math.MaxInt
		for _, t := range h.triplesNear(near) {
			moves := h.cycle(t.cells)
			// The blank's way there often undoes its way back from the last cycle.
			shared := 0
			for shared < min(len(moves), len(h.moves)) && moves[shared] == h.moves[len(h.moves)-1-shared].Opposite() {
				shared++
			}
			if cost := (len(moves) - 2*shared) / t.mended; moves != nil && cost < least {
				best, least, near = moves, cost, t.cells[0]
			}
		}
		if best == nil {
			return
		}
		h.Play(best)
	}
}

// A triple is three cells, the tile of each of which is to go to the next, and how many tiles that takes home.
type triple struct {
	cells  [3]int
	mended int
}

// triplesNear returns those that begin with the few misplaced tiles nearest to a cell.
func (h *Hall) triplesNear(cell int) (triples []triple) {
	const tried = 3
	var misplaced []int
	for cell, tile := range h.board.Tiles {
		if tile != h.goal.Tiles[cell] {
			misplaced = append(misplaced, cell)
		}
	}
	homeOf := func(cell int) int { return int(h.homes[h.board.Tiles[cell]]) }
	from := func(origin int) func(a, b int) int {
		return func(a, b int) int { return cmp.Compare(h.board.Distance(a, origin), h.board.Distance(b, origin)) }
	}
	slices.SortStableFunc(misplaced, from(cell))
	for _, first := range misplaced[:min(tried, len(misplaced))] {
		second := homeOf(first)
		third, mended := homeOf(second), 2
		if third == first { // a swap, which can only go together with another misplaced tile
			others := slices.DeleteFunc(slices.Clone(misplaced), func(cell int) bool { return cell == first || cell == second })
			third, mended = slices.MinFunc(others, from(second)), 1
		} else if homeOf(third) == first {
			mended = 3
		}
		triples = append(triples, triple{[3]int{first, second, third}, mended})
	}
	return triples
}

// cycle returns short moves that take the tile on each of three cells to the next and change nothing else, or nil.
func (h *Hall) cycle(cells [3]int) (best []grid.Move) {
	const squaresTried = 3
	var tiles [3]uint16
	for i, cell := range cells {
		tiles[i] = h.board.Tiles[cell]
	}
	trial := h.trial()
	for _, square := range h.squaresNear(cells, squaresTried) {
		for corner := range 4 {
			for _, order := range [][3]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}, {0, 2, 1}, {1, 0, 2}} {
				lap := slices.Concat(square[corner:], square[:corner+1])
				gathered := trial.gather([3]uint16{tiles[order[0]], tiles[order[1]], tiles[order[2]]}, lap, (len(best)-4)/2)
				there := slices.Clone(trial.moves)
				trial.Play(grid.Reversed(there))
				if !gathered {
					continue
				}
				// A lap takes each tile one place back, so the way round depends on the order.
				round := movesAlong(h.board.Shape, lap)
				if order[1] == (order[0]+1)%3 {
					round = grid.Reversed(round)
				}
				moves := region.Append(region.Append(slices.Clone(there), round...), grid.Reversed(there)...)
				if best == nil || len(moves) < len(best) {
					best = moves
				}
			}
		}
	}
	return best
}

// trial returns a mover for trying moves on a copy of the board.
func (m *mover) trial() *mover {
	trial := *m
	trial.board, trial.places, trial.moves = m.board.Clone(), slices.Clone(m.places), nil
	return &trial
}

// gather puts three tiles on the cells of a lap of a square, and the blank on its first. It gives up if there is
// no way round those that it has placed, or after most moves if that is above zero.
func (m *mover) gather(tiles [3]uint16, lap []int, most int) bool {
	defer func() { m.closed[lap[1]], m.closed[lap[2]], m.closed[lap[3]] = false, false, false }()
	for i, tile := range tiles {
		if !m.carry(tile, lap[i+1]) || most > 0 && len(m.moves) > most {
			return false
		}
		m.closed[lap[i+1]] = true
	}
	return m.walk(lap[0], -1)
}

// squaresNear returns up to count squares of open cells, each in order round it, that are nearest to some cells.
func (h *Hall) squaresNear(cells [3]int, count int) (squares [][]int) {
	sums := make([]int32, h.board.Cells())
	for _, cell := range cells {
		for other, distance := range h.forTile.distancesFrom([]int{cell}, h.openBut(-1)) {
			sums[other] += distance
		}
	}
	next := h.forTile.neighbours
	for cell := range next {
		right, below := int(next[cell][grid.Right]), int(next[cell][grid.Down])
		if h.board.IsWall(cell) || right < 0 || below < 0 || next[below][grid.Right] < 0 {
			continue
		}
		if square := []int{cell, right, below + 1, below}; !slices.ContainsFunc(square, func(c int) bool { return h.closed[c] }) {
			squares = append(squares, square)
		}
	}
	slices.SortStableFunc(squares, func(a, b []int) int { return int(sums[a[0]] + sums[a[2]] - sums[b[0]] - sums[b[2]]) })
	return squares[:min(count, len(squares))]
}
