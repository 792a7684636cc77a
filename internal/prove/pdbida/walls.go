package pdbida

import (
	"sync"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// Nearly every board with walls has a layout of its own, so its tables are paid for by its own
// search. Their series therefore begins with a few milliseconds, and goes up in smaller steps.

// walledDesigns returns those of a class with walls: for each size of pattern, two partitions and
// then many, and after the largest, catalogues.
func walledDesigns(class kernel.Class) (designs []catalogueDesign) {
	const (
		smallestPattern          = 3
		largerGain, manyGain     = 3, 2.5
		listingShare, pruneShare = 1.0 / 4, 1.0 / 8 // of the time to build the pattern databases
	)
	shape := class.Shape
	tiles, lastGroups := shape.OpenCells()-1, 0
	add := func(groups, partitions int, gain float64) {
		var build time.Duration
		for group := range groups {
			size := (tiles + group) / groups
			build += time.Duration(partitions) * pdb.Pattern{Shape: shape, Homes: 1<<size - 1}.BuildTime()
		}
		design := sync.OnceValue(func() kernel.Design {
			return newDesign(class, groups, partitions, walledPruneDepth(shape, search.Scaled(build, pruneShare)))
		})
		designs = append(designs, catalogueDesign{design, gain, search.Scaled(build, listingShare)})
	}
	for size := smallestPattern; size <= pdb.MaxTiles; size++ {
		groups := max(2, (tiles+size-1)/size)
		if size == smallestPattern+1 {
			groups = min(groups, kernel.MaxGroups)
		}
		if groups == lastGroups || groups > kernel.MaxGroups {
			continue
		}
		if placements(tiles+1, (tiles+groups-1)/groups) > maxPlacements {
			break
		}
		lastGroups = groups
		add(groups, 2, largerGain)
		if size > smallestPattern && tiles > 12 {
			add(groups, manyPartitions, manyGain)
		}
	}
	return designs
}

// walledPruneDepth returns that of the deepest automaton that takes no more than some time to build.
func walledPruneDepth(shape grid.Shape, allowed time.Duration) int {
	depth := 6 // the shortest sequences with one effect go half round a square in opposite ways
	for depth < prune.MaxDepth && walledPruneTime(shape, depth+1) <= allowed {
		depth++
	}
	return depth
}

// walledPruneTime is pruneTime for any layout. It counts the sequences that never step straight back.
func walledPruneTime(shape grid.Shape, depth int) time.Duration {
	const perSequence = 250 // nanoseconds
	neighbours := shape.Neighbours()
	ending := make([][4]float64, shape.Cells()) // by the last cell and move
	total := 0.0
	for length := range depth {
		longer := make([][4]float64, shape.Cells())
		total = 0
		for cell, ways := range ending {
			all := ways[0] + ways[1] + ways[2] + ways[3]
			if length == 0 && !shape.IsWall(cell) {
				all = 1
			}
			for m, next := range neighbours[cell] {
				if next >= 0 {
					longer[next][m] = all - ways[grid.Move(m).Opposite()]
					total += longer[next][m]
				}
			}
		}
		ending = longer
	}
	return time.Duration(perSequence * total)
}

// deepest returns the highest threshold that the kernel can search. Only corridors can put a solution beyond it.
func deepest(p search.Problem) int {
	if !p.Start.HasWalls() {
		return search.NoSolution
	}
	return grid.Manhattan(p.Start, p.Goal) + kernel.MaxSlack
}
