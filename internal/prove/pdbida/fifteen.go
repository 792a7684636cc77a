package pdbida

import (
	"cmp"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/pdb"
)

func isFifteenPuzzle(shape grid.Shape) bool { return shape.W == 4 && shape.H == 4 }

// fifteenPuzzleDesigns adds to the designs that the 4x4 board has like any other. The last of those has
// patterns of 8 and 7 tiles, and takes a thousand times as long to build as the one before. So two
// come between, of 6-6-3 and 7-7-1 tiles, which are the strongest that a browser can hold.
func fifteenPuzzleDesigns(usual []kernel.Design) []kernel.Design {
	last := len(usual) - 1
	halves := usual[last]
	sixes := trimmed(halves, 6)
	sixes.PruneDepth = usual[last-1].PruneDepth // a deeper automaton would cost as much as its tables
	return append(usual[:last], sixes, trimmed(halves, 7), halves, withDenseTables(halves))
}

// trimmed returns a design of a partition and its mirror image, with its patterns cut down to a size.
// They lose the tiles whose homes are farthest from the blank's, and those make one more pattern.
func trimmed(design kernel.Design, size int) kernel.Design {
	shape := design.Shape
	var partition pdb.Partition
	var rest pdb.Cells
	distanceToRest := func(cell int) (sum int) {
		for other := range rest.All {
			sum += shape.Distance(cell, other)
		}
		return sum
	}
	for _, group := range design.Partitions[0] {
		for group.Len() > size {
			farthest := slices.MaxFunc(slices.Collect(group.All), func(a, b int) int {
				byBlank := shape.Distance(a, design.Blank) - shape.Distance(b, design.Blank)
				return cmp.Or(byBlank, distanceToRest(b)-distanceToRest(a))
			})
			group, rest = group&^(1<<farthest), rest|1<<farthest
		}
		partition = append(partition, group)
	}
	partition = append(partition, rest)
	design.Partitions = []pdb.Partition{partition, partition.Mirrored(shape, design.Blank)}
	return design
}

// withDenseTables returns the 15-puzzle's design of 8 and 7 tiles, in the form that takes 1.15 GB.
func withDenseTables(design kernel.Design) kernel.Design {
	design.Dense, design.Partitions = true, slices.Clone(design.Partitions)
	for i, partition := range design.Partitions {
		design.Partitions[i] = slices.SortedFunc(slices.Values(partition), func(a, b pdb.Cells) int {
			return b.Len() - a.Len()
		})
	}
	return design
}
