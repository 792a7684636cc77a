package oracle

import (
	"math/bits"

	"github.com/taquin/taquin/internal/grid"
)

// ExploreRanked is Explore for up to eleven open cells with distinct tiles, where a map would take too
// long. The function that it returns gives a board's fewest moves, or -1 if it cannot reach the goal.
func ExploreRanked(goal grid.Board, multi bool) func(grid.Board) int {
	var open []int // the cells
	places, orders := map[int]int{}, 1
	for cell := range goal.Tiles {
		if !goal.IsWall(cell) {
			places[cell], open = len(open), append(open, cell)
			orders *= len(open)
		}
	}
	next := make([][4]int, len(open)) // by place and direction, or -1
	for place, cell := range open {
		for i, way := range [4][2]int{{0, 1}, {-1, 0}, {1, 0}, {0, -1}} {
			x, y := cell%goal.W+way[0], cell/goal.W+way[1]
			to, isOpen := places[y*goal.W+x]
			if !isOpen || x < 0 || x >= goal.W {
				to = -1
			}
			next[place][i] = to
		}
	}

	// A position has four bits for each place, and its rank is its place in the list of all orders.
	pack := func(board grid.Board) (position uint64) {
		for place, tile := range grid.Renumbered(board).OpenTiles() {
			position |= uint64(tile) << (4 * place)
		}
		return position
	}
	rankOf := func(position uint64) (rank int) {
		used := uint(0)
		for left := len(open); left > 0; left, position = left-1, position>>4 {
			tile := position & 15
			rank, used = rank*left+int(tile)-bits.OnesCount(used&(1<<tile-1)), used|1<<tile
		}
		return rank
	}

	found := make([]uint16, orders) // the distance plus one
	found[rankOf(pack(goal))] = 1
	for level, distance := []uint64{pack(goal)}, uint16(1); len(level) > 0; distance++ {
		var further []uint64
		for _, position := range level {
			blank := 0
			for position>>(4*blank)&15 != 0 {
				blank++
			}
			for direction := range 4 {
				moved, from := position, blank
				for to := next[from][direction]; to >= 0 && (multi || from == blank); from, to = to, next[to][direction] {
					tile := moved >> (4 * to) & 15
					moved ^= tile<<(4*to) | tile<<(4*from)
					if rank := rankOf(moved); found[rank] == 0 {
						found[rank], further = distance+1, append(further, moved)
					}
				}
			}
		}
		level = further
	}
	return func(board grid.Board) int { return int(found[rankOf(pack(board))]) - 1 }
}
