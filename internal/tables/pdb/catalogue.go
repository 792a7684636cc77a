package pdb

import (
	"container/heap"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Catalogue returns at least count patterns, to choose partitions from: those
// of the partitions with the most affinity, the best first. On a square board
// each partition comes with its mirror image. Like Partitions, it is the same
// on every platform.
func Catalogue(shape grid.Shape, blankHome, groups, count int) (patterns []Cells) {
	c := newChooser(shape, blankHome)
	open := candidates{chooser: c, taken: map[[maxCatalogueGroups]Cells]bool{}}
	cells := slices.Collect((c.all &^ (1 << blankHome)).All)
	for range 12 * groups {
		c.shuffle(cells)
		partition, score := c.climb(cells, groups)
		open.origins = append(open.origins, partition)
		open.add(0, score)
	}
	for len(patterns) < count && len(open.list) > 0 {
		best, score := open.takeBest()
		if best == nil {
			continue
		}
		found := best
		if shape.Transposable() {
			found = slices.Concat(found, found.Mirrored(shape, blankHome))
		}
		for _, group := range found {
			if !slices.Contains(patterns, group) {
				patterns = append(patterns, group)
			}
		}
		open.addSwaps(best, score)
	}
	return patterns
}

const maxCatalogueGroups = 8

// candidates are the partitions that a best-first search has yet to take, as a heap: the best and earliest first.
type candidates struct {
	*chooser
	list    []candidate
	origins []Partition
	added   uint32
	taken   map[[maxCatalogueGroups]Cells]bool
}

// candidate is one of the origins with two tiles exchanged. There are millions, and
// most are never taken, so it is not spelled out and holds no pointer.
type candidate struct {
	rank      uint64 // the score, then how early it was added
	exchanged Cells
	origin    int
}

// add adds a variation of the last origin.
func (c *candidates) add(exchanged Cells, score int) {
	if len(c.list) == cap(c.list) {
		// Append grows a large list by a quarter, and copying was half of the time.
		c.list = slices.Grow(c.list, len(c.list))
	}
	c.list = append(c.list, candidate{uint64(score)<<32 | uint64(^c.added), exchanged, len(c.origins) - 1})
	c.added++
	heap.Fix(c, len(c.list)-1)
}

// takeBest returns nil if the best has been taken before.
func (c *candidates) takeBest() (groups Partition, score int) {
	best := heap.Pop(c).(candidate)
	for _, group := range c.origins[best.origin] {
		if group&best.exchanged != 0 {
			group ^= best.exchanged
		}
		groups = append(groups, group)
	}
	var key [maxCatalogueGroups]Cells
	slices.Sort(groups)
	copy(key[:], groups)
	if c.taken[key] {
		return nil, 0
	}
	c.taken[key] = true
	return groups, int(best.rank >> 32)
}

func (c *candidates) Len() int      { return len(c.list) }
func (c *candidates) Swap(i, j int) { c.list[i], c.list[j] = c.list[j], c.list[i] }
func (c *candidates) Push(next any) { c.list = append(c.list, next.(candidate)) }

func (c *candidates) Less(i, j int) bool { return c.list[i].rank > c.list[j].rank }

func (c *candidates) Pop() (last any) {
	c.list, last = c.list[:len(c.list)-1], c.list[len(c.list)-1]
	return last
}

// addSwaps adds the partitions that exchange two tiles and lose little by it.
func (c *candidates) addSwaps(from Partition, score int) {
	c.origins = append(c.origins, from)
	var pull [maxCatalogueGroups][MaxCells]int
	for i, group := range from {
		for member := range group.All {
			for tile, affinity := range c.affinity[member] {
				pull[i][tile] += affinity
			}
		}
	}
	for i, first := range from {
		for j, second := range from[:i] {
			for a := range first.All {
				for b := range second.All {
					// A score counts each pair twice.
					gain := 2 * (pull[j][a] + pull[i][b] - 2*c.affinity[a][b] - pull[i][a] - pull[j][b])
					if gain > -score/12 {
						c.add(1<<a|1<<b, score+gain)
					}
				}
			}
		}
	}
}

// maxCovers bounds the time and memory of Covers.
const maxCovers = 1 << 17

// Covers returns, as indexes, the ways to divide all the patterns' tiles among some of them: the first maxCovers.
func Covers(patterns []Cells) (covers [][]int) {
	var all Cells
	var byFirst [MaxCells][]int
	for index, p := range patterns {
		all, byFirst[p.first()] = all|p, append(byFirst[p.first()], index)
	}
	deadEnds := map[Cells]bool{}
	var cover func(left Cells, chosen []int)
	cover = func(left Cells, chosen []int) {
		if left == 0 {
			covers = append(covers, slices.Clone(chosen))
			return
		}
		before, fitting := len(covers), false
		for _, index := range byFirst[left.first()] {
			if p := patterns[index]; p&^left == 0 && len(covers) < maxCovers && !deadEnds[left^p] {
				fitting = true
				cover(left^p, append(chosen, index))
			}
		}
		if fitting && len(covers) == before {
			deadEnds[left] = true
		}
	}
	cover(all, nil)
	return covers
}
