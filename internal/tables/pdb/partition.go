package pdb

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Partition divides all the tiles, named by their homes, into patterns.
type Partition []Cells

// Partitions returns count different partitions into groups of nearly equal
// size. The result is the same on every platform, as table names depend on it.
//
// Tiles get in each other's way most when their homes are close or in line, so
// each partition is a local optimum of the affinity within its groups. Pairs
// that earlier partitions hold together count for less. With four groups or
// more, later partitions only redivide pairs of the first one's groups: parts
// of different partitions then combine into further partitions for nothing.
func Partitions(shape grid.Shape, blankHome, groups, count int) []Partition {
	c := newChooser(shape, blankHome)
	var chosen []Partition
	for len(chosen) < count {
		var next Partition
		if len(chosen) == 0 || groups < 4 {
			next = c.divide(c.all&^(1<<blankHome), groups)
		} else {
			next = c.redivide(chosen[0], len(chosen))
		}
		chosen = append(chosen, next)
		c.discount(next)
		if shape.Transposable() {
			c.discount(next.Mirrored(shape, blankHome))
		}
	}
	return chosen
}

// Turned returns the cells' image in one of the shape's Symmetries.
func (c Cells) Turned(shape grid.Shape, turn grid.Symmetry) (image Cells) {
	for cell := range c.All {
		image |= 1 << turn.Cell(shape, cell)
	}
	return image
}

// Mirrored returns the partition's image in the main diagonal of a square
// board. If the blank's home is off the diagonal, the tile whose home is its
// image takes the place that would fall to the blank.
func (p Partition) Mirrored(shape grid.Shape, blankHome int) Partition {
	blank := Cells(1) << blankHome
	image := make(Partition, len(p))
	for i, group := range p {
		image[i] = group.Turned(shape, grid.Transpose)
		if image[i]&blank != 0 {
			image[i] ^= blank ^ blank.Turned(shape, grid.Transpose)
		}
	}
	return image
}

type chooser struct {
	geometry
	affinity [MaxCells][MaxCells]int
	random   uint64
}

func newChooser(shape grid.Shape, blankHome int) *chooser {
	c := &chooser{geometry: geometryOf(shape)}
	lastToMove := c.around(1 << blankHome)
	for a := range c.all.All {
		distances := shape.DistancesTo(a)
		for b := range (c.all &^ (1 << a)).All {
			distance := max(int(distances[b]), shape.Distance(a, b)) // the latter if there is no way
			c.affinity[a][b] = 1200 / distance
			if distance == shape.Distance(a, b) && (a/shape.W == b/shape.W || a%shape.W == b%shape.W) {
				c.affinity[a][b] += 200
			}
			if lastToMove.Has(a) && lastToMove.Has(b) {
				c.affinity[a][b] += 3600 / lastToMove.Len()
			}
		}
	}
	return c
}

func (c *chooser) discount(p Partition) {
	for _, group := range p {
		for a := range group.All {
			for b := range group.All {
				c.affinity[a][b] = c.affinity[a][b] * 3 / 4
			}
		}
	}
}

// redivide pairs each of base's groups with another, in a way that depends on
// round, and divides each pair's tiles afresh.
func (c *chooser) redivide(base Partition, round int) Partition {
	rest := slices.Clone(base)
	var next Partition
	for len(rest) > 1 {
		first := rest[0]
		rest = rest[1:]
		slices.SortStableFunc(rest, func(a, b Cells) int {
			return (c.around(first) & b).Len() - (c.around(first) & a).Len()
		})
		partner := 0
		if next == nil {
			partner = (round - 1) % min(2, len(rest))
		}
		next = append(next, c.divide(first|rest[partner], 2)...)
		rest = slices.Delete(rest, partner, partner+1)
	}
	return append(next, rest...)
}

// divide returns the best of several climbs from random divisions of the tiles.
func (c *chooser) divide(tiles Cells, groups int) Partition {
	var best Partition
	bestScore := -1
	cells := slices.Collect(tiles.All)
	for range 8 * groups {
		c.shuffle(cells)
		if p, score := c.climb(cells, groups); score > bestScore {
			best, bestScore = p, score
		}
	}
	slices.Sort(best)
	return best
}

func (c *chooser) shuffle(cells []int) {
	for i := range cells {
		c.random = c.random*6364136223846793005 + 1442695040888963407
		j := int((c.random >> 33) % uint64(i+1))
		cells[i], cells[j] = cells[j], cells[i]
	}
}

// climb deals the cells into groups, then swaps pairs while that gains affinity.
func (c *chooser) climb(cells []int, groups int) (Partition, int) {
	var pull [MaxCells][MaxCells]int // by group and tile: its affinity to the group
	join := func(at, sign int) {
		for tile, affinity := range c.affinity[cells[at]][:c.Shape.Cells()] {
			pull[at%groups][tile] += sign * affinity
		}
	}
	for at := range cells {
		join(at, 1)
	}
	for gained := true; gained; {
		gained = false
		for i := range cells {
			for j := range i {
				a, b, ofA, ofB := cells[i], cells[j], &pull[i%groups], &pull[j%groups]
				if ofA != ofB && ofB[a]+ofA[b]-2*c.affinity[a][b] > ofA[a]+ofB[b] {
					join(i, -1)
					join(j, -1)
					cells[i], cells[j], gained = b, a, true
					join(i, 1)
					join(j, 1)
				}
			}
		}
	}
	p, score := make(Partition, groups), 0
	for at, cell := range cells {
		p[at%groups] |= 1 << cell
		score += pull[at%groups][cell]
	}
	return p, score
}
