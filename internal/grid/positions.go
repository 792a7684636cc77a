package grid

import (
	"math"
	"slices"
)

// LogPositions returns the natural logarithm of how many positions can reach a goal. For each cell
// that the blank can get to, there is one for each way in which the tiles of all the rooms can stand.
func LogPositions(goal Board) float64 {
	sum, cells := 0.0, 1
	for _, room := range goal.Rooms(goal.Blank()) {
		tiles := make([]uint16, len(room.Cells))
		for i, cell := range room.Cells {
			tiles[i] = goal.Tiles[cell]
		}
		cells += len(tiles)
		switch room.Kind {
		case Ring:
			sum += math.Log(float64(period(tiles)))
		case Hall:
			sum += LogOrders(tiles)
			if slices.Sort(tiles); len(slices.Compact(tiles)) == len(room.Cells) {
				sum -= math.Ln2
			}
		}
	}
	return sum + math.Log(float64(cells))
}

// LogOrders returns the natural logarithm of how many different orders some tiles have.
func LogOrders(tiles []uint16) (sum float64) {
	counts := make(map[uint16]int, len(tiles))
	for i, tile := range tiles {
		counts[tile]++
		sum += math.Log(float64(i+1) / float64(counts[tile]))
	}
	return sum
}

// period returns the fewest places, at least one, by which tiles can be turned round a ring and look the same.
func period(tiles []uint16) int {
	for turns := 1; ; turns++ {
		if len(tiles)%turns == 0 && slices.Equal(tiles[turns:], tiles[:len(tiles)-turns]) {
			return turns
		}
	}
}
