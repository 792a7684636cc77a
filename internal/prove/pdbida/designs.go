package pdbida

import (
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/pdb"
)

const (
	// maxPlacements bounds a pattern's placements: its table is then at most a few hundred MB.
	maxPlacements = 600e6
	// manyPlacements is the most for which several partitions are worth their tables.
	manyPlacements = 130e6
	manyPartitions = 6
	// widePattern is the largest pattern on a wide board. There a catalogue of these beats
	// larger patterns in far less memory, as its many parts combine in so many ways.
	widePattern = 5
)

func isWide(shape grid.Shape) bool { return shape.Cells() > 25 }

// Designs returns the heuristics for a class, from the cheapest to the strongest.
func Designs(class kernel.Class) []kernel.Design {
	designs, later := allDesigns(class)
	for _, c := range later {
		designs = append(designs, c.design())
	}
	return designs
}

// allDesigns returns those that are listed at once, and the stronger ones that are listed when they are wanted.
func allDesigns(class kernel.Class) ([]kernel.Design, []lazyDesign) {
	if class.Shape.HasWalls() {
		return nil, walledDesigns(class)
	}
	basic := basicDesigns(class)
	return basic, catalogueDesigns(basic[len(basic)-1])
}

func basicDesigns(class kernel.Class) []kernel.Design {
	shape := class.Shape
	tiles := shape.Cells() - 1
	var designs []kernel.Design
	groups, largest := 0, 0
	for size := 3; size <= pdb.MaxTiles; size++ {
		fewer := max(2, (tiles+size-1)/size)
		if fewer == groups || fewer > kernel.MaxGroups || size == 3 && tiles < 20 {
			continue
		}
		if size > widePattern && isWide(shape) || placements(shape.Cells(), (tiles+fewer-1)/fewer) > maxPlacements {
			break
		}
		groups, largest = fewer, (tiles+fewer-1)/fewer
		designs = append(designs, newDesign(class, groups, 2, pruneDepth(class, largest)))
	}
	if tiles > 12 && placements(shape.Cells(), largest) <= manyPlacements {
		designs = append(designs, newDesign(class, groups, manyPartitions, pruneDepth(class, largest)))
	}
	if isFifteenPuzzle(shape) {
		return fifteenPuzzleDesigns(designs)
	}
	return designs
}

func newDesign(class kernel.Class, groups, partitions, depth int) kernel.Design {
	design := kernel.Design{Class: class, PruneDepth: depth}
	if !class.Shape.Transposable() {
		design.Partitions = pdb.Partitions(class.Shape, class.Blank, groups, partitions)
		return design
	}
	for _, partition := range pdb.Partitions(class.Shape, class.Blank, groups, partitions/2) {
		design.Partitions = append(design.Partitions, partition, partition.Mirrored(class.Shape, class.Blank))
	}
	return design
}

func placements(cells, tiles int) float64 { return float64(pdb.Placements(cells, tiles)) }

// pruneDepth keeps the automaton's cost well below that of the tables. Narrow
// boards have few short cycles, and few sequences to look through.
func pruneDepth(class kernel.Class, largest int) int {
	depth := 12
	switch {
	case largest == widePattern && isWide(class.Shape):
	case largest <= 4:
		depth = 8
	case largest == 5:
		depth = 10
	case class.Shape.Cells() > 16:
		depth = 14
	}
	return depth + [...]int{2: 4, 3: 2, 4: 0, 5: 0, 6: 0}[class.Shape.W]
}

// loadTime estimates one thread's time to map a pattern's table, and to check it whole if that is needed.
func loadTime(p pdb.Pattern, checkAsRead bool) time.Duration {
	const opening = 100 * time.Microsecond
	perPlacement := 0.05 // nanoseconds
	if checkAsRead {
		perPlacement = 0.004
	}
	return opening + time.Duration(perPlacement*placements(p.Shape.Cells(), p.Homes.Len()))
}

// pruneTime estimates one thread's time to build a design's automaton.
func pruneTime(design kernel.Design) time.Duration {
	if design.Shape.HasWalls() {
		return walledPruneTime(design.Shape, design.PruneDepth)
	}
	sequences := float64(design.Shape.Cells())
	branching := [...]float64{2: 1.5, 3: 1.85, 4: 2.1, 5: 2.25, 6: 2.35}[design.Shape.W] // by width
	for range design.PruneDepth {
		sequences *= branching
	}
	return time.Duration(250 * sequences)
}
