package grid

import (
	"math/bits"
	"slices"
)

// Solvable reports whether start can reach goal. Both must have one shape and
// the same tiles. It takes linear time when the tiles are 0 to cells-1.
//
// A move swaps the blank with a tile and takes the blank one step, so the
// parity of the permutation always equals that of the blank's distance. On a
// board of two or more rows and columns nothing else is conserved, unless it has
// walls; see [Obstacles].
func Solvable(start, goal Board) bool {
	switch {
	case start.HasWalls():
		return len(Obstacles(start, goal)) == 0
	case start.IsLine():
		return slices.Equal(withoutBlank(start.Tiles), withoutBlank(goal.Tiles))
	case start.Cells() <= 64 && start.CheckDistinct() == nil:
		return (fewInversions(start.Tiles)+fewInversions(goal.Tiles)+start.Distance(start.Blank(), goal.Blank()))%2 == 0
	case start.CheckDistinct() == nil:
		return Swaps(start, goal)%2 == start.Distance(start.Blank(), goal.Blank())%2
	case start.HasRepeats():
		return true // exchanging two equal tiles mends the parity
	}
	return Solvable(Renumbered(start), Renumbered(goal))
}

// Swaps returns the fewest exchanges of two cells that turn start into goal,
// the blank counting as a tile. The tiles must be 0 to cells-1.
func Swaps(start, goal Board) int {
	home, swaps := goal.Places(), 0
	// The entries of home are sorted into start's order, a cycle at a time.
	for tile := range home {
		for other := start.Tiles[home[tile]]; int(other) != tile; other = start.Tiles[home[tile]] {
			home[tile], home[other] = home[other], home[tile]
			swaps++
		}
	}
	return swaps
}

// Renumbered returns b with each tile replaced by its rank among the distinct tiles.
// Walls get the numbers that follow, one each.
func Renumbered(b Board) Board {
	names := b.OpenTiles()
	slices.Sort(names)
	names = slices.Compact(names)
	out, nextWall := b.Clone(), len(names)
	for cell, tile := range b.Tiles {
		rank, _ := slices.BinarySearch(names, tile)
		if b.IsWall(cell) {
			rank, nextWall = nextWall, nextWall+1
		}
		out.Tiles[cell] = uint16(rank)
	}
	return out
}

func withoutBlank(tiles []uint16) []uint16 {
	return slices.DeleteFunc(slices.Clone(tiles), func(tile uint16) bool { return tile == 0 })
}

// fewInversions counts the pairs that are out of order among distinct tiles below 64. It has
// no branch to mispredict, which matters in a batch of boards that take a microsecond each.
func fewInversions(tiles []uint16) (count int) {
	var seen uint64
	for _, tile := range tiles {
		count += bits.OnesCount64(seen >> (tile % 64))
		seen |= 1 << (tile % 64)
	}
	return count
}
