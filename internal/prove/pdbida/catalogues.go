package pdbida

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/pdb"
)

// worthCatalogue is the least search for which a catalogue, which takes milliseconds just to list, is considered.
const worthCatalogue = 200 * time.Millisecond

// lazyDesign is a design that is listed only when it is wanted.
type lazyDesign struct {
	design    func() kernel.Design
	gain      float64 // as in policy.Tier
	notBefore time.Duration
}

// poolLevel is the size of a pool: so many patterns for each place of the blank.
type poolLevel struct {
	patterns, pruneDepth int
	gain                 float64
	notBefore            time.Duration
	// ownOnly keeps a catalogue to those patterns, as all the others' images would make too many partitions to list.
	ownOnly bool
}

// poolLevels returns those of a shape. The first one's gain comes partly from serving both directions.
func poolLevels(shape grid.Shape) []poolLevel {
	wide := poolLevel{patterns: 20, pruneDepth: 14, gain: 8, notBefore: worthCatalogue}
	switch {
	case shape.W == 5 && shape.H == 5: // 1.9, 4.4 and 7.6 GB
		return []poolLevel{
			{patterns: 60, pruneDepth: 14, gain: 1.5, notBefore: worthCatalogue},
			{patterns: 150, pruneDepth: 16, gain: 1.5, notBefore: 2 * time.Second},
			{patterns: 250, pruneDepth: 16, gain: 1.25, notBefore: time.Minute},
		}
	case shape.W == 6:
		large := poolLevel{patterns: 500, pruneDepth: 14, gain: 1.75, notBefore: 30 * time.Second, ownOnly: true}
		return []poolLevel{wide, large}
	case isWide(shape):
		return []poolLevel{wide}
	}
	return nil
}

// catalogueDesigns returns those that follow the strongest basic design, if its
// partitions have enough parts to be mixed.
func catalogueDesigns(basic kernel.Design) (designs []lazyDesign) {
	if len(basic.Partitions) < manyPartitions || len(basic.Partitions[0]) < 4 {
		return nil
	}
	if !isWide(basic.Shape) {
		own := sync.OnceValue(func() [2]kernel.Design { return withCatalogues(basic) })
		for i, gain := range [2]float64{1.9, 1.25} {
			designs = append(designs, lazyDesign{func() kernel.Design { return own()[i] }, gain, worthCatalogue})
		}
	}
	for _, level := range poolLevels(basic.Shape) {
		design := sync.OnceValue(func() kernel.Design { return withPool(basic, level) })
		designs = append(designs, lazyDesign{design, level.gain, level.notBefore})
	}
	return designs
}

// withCatalogues returns a design with a small and a large catalogue of its own. The large one takes under 2 GB.
func withCatalogues(design kernel.Design) [2]kernel.Design {
	shape := design.Shape
	count := 20 * shape.W // narrow boards have larger tables
	if shape.Transposable() && design.Blank%(shape.W+1) == 0 {
		count = 150 // a table serves a pattern and its mirror image
	}
	small, large := design, design
	large.Catalogue = pdb.Catalogue(shape, design.Blank, len(design.Partitions[0]), count)
	small.Catalogue = large.Catalogue[:len(large.Catalogue)*2/5]
	return [2]kernel.Design{small, large}
}

// withPool returns a design whose catalogue a pool of tables serves.
func withPool(design kernel.Design, level poolLevel) kernel.Design {
	design.Pool, design.PruneDepth = poolOf(design.Shape, level.patterns), level.pruneDepth
	if level.ownOnly {
		design.Catalogue = pdb.Catalogue(design.Shape, design.Blank, len(design.Partitions[0]), level.patterns)
	} else {
		design.Catalogue = design.Pool.Groups(design.Blank)
	}
	return design
}

type poolKey struct {
	shape    grid.Shape
	patterns int
}

// pools holds each pool that has been listed, by poolKey.
var pools sync.Map

// poolOf returns tables that serve a catalogue of so many patterns for each place
// of the blank, and so for every goal and both directions. A larger pool holds a smaller.
func poolOf(shape grid.Shape, patterns int) pdb.Pool {
	list, _ := pools.LoadOrStore(poolKey{shape, patterns}, sync.OnceValue(func() pdb.Pool {
		return newPool(shape, patterns)
	}))
	return list.(func() pdb.Pool)()
}

func newPool(shape grid.Shape, patterns int) (pool pdb.Pool) {
	usual := strongestBasic(kernel.Class{Shape: shape})
	for _, p := range usual.Patterns() {
		pool.Add(p)
	}
	var built pdb.Pool // what the lower tiers of the usual goal leave in the cache
	if !isWide(shape) {
		for _, p := range withCatalogues(usual)[1].Patterns() {
			built.Add(p)
		}
	}
	for _, class := range kernel.Classes(shape) {
		design := strongestBasic(class)
		design.Catalogue = pdb.Catalogue(shape, class.Blank, len(design.Partitions[0]), patterns)
		for _, p := range design.Patterns() {
			if _, _, served := pool.Serving(p); served {
				continue
			}
			member, _, served := built.Serving(leastImage(p))
			if !served {
				member = leastImage(p)
			}
			pool.Add(member)
		}
	}
	return pool
}

func strongestBasic(class kernel.Class) kernel.Design {
	designs := basicDesigns(class)
	return designs[len(designs)-1]
}

func leastImage(p pdb.Pattern) pdb.Pattern {
	var images []pdb.Pattern
	for turn := range p.Shape.Symmetries() {
		images = append(images, p.Turned(turn))
	}
	return slices.MinFunc(images, func(a, b pdb.Pattern) int {
		return cmp.Or(cmp.Compare(a.Homes, b.Homes), a.Blank-b.Blank)
	})
}
