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

// walledDesigns returns those of a class with walls. While tables are cheap, each design has two
// partitions of larger patterns than the last. The others have catalogues: which tiles get in each
// other's way depends so much on the board that a choice is worth more than one more tile.
func walledDesigns(class kernel.Class) (designs []lazyDesign) {
	const (
		cheap = 120 * time.Millisecond
		// A catalogue has the patterns of so many partitions, and so many are chosen from it.
		smallCatalogue, largeCatalogue, chosen = 12, 40, 4
		// These are shares of the time to build the pattern databases.
		listingShare, pruneShare = 1.0 / 4, 1.0 / 8
		// Each design searches about so many times faster than the last, and the first than no tables.
		gain, firstGain = 5, 30
	)
	add := func(size partitionSize, partitions, catalogue int) {
		build := time.Duration(max(partitions, catalogue)) * size.buildTime
		design := sync.OnceValue(func() kernel.Design {
			depth := walledPruneDepth(class.Shape, search.Scaled(build, pruneShare))
			design := newDesign(class, size.groups, partitions, depth)
			if catalogue > 0 {
				design.Catalogue = pdb.Catalogue(class.Shape, class.Blank, size.groups, catalogue*size.groups)
			}
			return design
		})
		designs = append(designs, lazyDesign{design, gain, search.Scaled(build, listingShare)})
	}
	sizes := partitionSizes(class.Shape)
	for i, size := range sizes {
		if i == 0 && size.buildTime > cheap {
			add(size, 1, 0)
		}
		if i == 0 || 2*size.buildTime < cheap {
			add(size, 2, 0)
		}
		if smallCatalogue*size.buildTime > cheap {
			add(size, chosen, smallCatalogue)
		}
	}
	if largest := sizes[len(sizes)-1]; smallCatalogue*largest.buildTime > cheap {
		add(largest, manyPartitions, largeCatalogue)
	}
	designs[0].gain = firstGain
	return designs
}

// A partitionSize is a number of patterns among which the tiles are shared, and one thread's time for their tables.
type partitionSize struct {
	groups    int
	buildTime time.Duration
}

// partitionSizes returns those that suit a shape with walls, from the smallest patterns to the largest.
func partitionSizes(shape grid.Shape) (sizes []partitionSize) {
	const (
		smallestPattern = 3
		mostPlacements  = 6e9 // a table then takes about a gigabyte
	)
	tiles := shape.OpenCells() - 1
	for largest := smallestPattern; largest <= pdb.MaxTiles; largest++ {
		groups := min(max(2, (tiles+largest-1)/largest), kernel.MaxGroups)
		if placements(tiles+1, (tiles+groups-1)/groups) > mostPlacements {
			break
		}
		if len(sizes) > 0 && sizes[len(sizes)-1].groups == groups {
			continue
		}
		size := partitionSize{groups: groups}
		for group := range groups {
			size.buildTime += pdb.Pattern{Shape: shape, Homes: 1<<((tiles+group)/groups) - 1}.BuildTime()
		}
		sizes = append(sizes, size)
	}
	return sizes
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
