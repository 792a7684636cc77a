package peel

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// A finder runs many breadth-first searches on one board. Each costs only as much as the cells that it meets.
type finder struct {
	neighbours [][4]int32
	distances  []int32 // by cell, from the origin of the last search; negative where that did not come
	met        []int   // in the order of meeting
	queue      []int   // scratch space for distancesFrom
}

func newFinder(shape grid.Shape) *finder {
	return &finder{neighbours: shape.Neighbours(), distances: slices.Repeat([]int32{-1}, shape.Cells())}
}

// nearest returns the wanted cell that is nearest to an origin through allowed cells. It is -1 if there is none.
func (f *finder) nearest(origin int, wanted, allowed func(cell int) bool) int {
	for _, cell := range f.met {
		f.distances[cell] = -1
	}
	f.met, f.distances[origin] = append(f.met[:0], origin), 0
	for i := 0; i < len(f.met); i++ {
		cell := f.met[i]
		if wanted(cell) {
			return cell
		}
		for _, next := range &f.neighbours[cell] {
			if next >= 0 && f.distances[next] < 0 && allowed(int(next)) {
				f.met, f.distances[next] = append(f.met, int(next)), f.distances[cell]+1
			}
		}
	}
	return -1
}

// distancesFrom returns each cell's distance from the nearest of some origins, through allowed cells, or -1.
func (f *finder) distancesFrom(origins []int, allowed func(cell int) bool) []int32 {
	distances := slices.Repeat([]int32{-1}, len(f.neighbours))
	f.queue = append(f.queue[:0], origins...)
	for _, cell := range origins {
		distances[cell] = 0
	}
	for i := 0; i < len(f.queue); i++ {
		for _, next := range &f.neighbours[f.queue[i]] {
			if next >= 0 && distances[next] < 0 && allowed(int(next)) {
				f.queue, distances[next] = append(f.queue, int(next)), distances[f.queue[i]]+1
			}
		}
	}
	return distances
}

// leadsBack reports whether a step from a cell of the last search goes towards its origin.
func (f *finder) leadsBack(cell int, next int32) bool {
	return next >= 0 && f.distances[next] >= 0 && f.distances[next] < f.distances[cell]
}

// path returns the cells of a shortest way to the nearest wanted cell, both ends included.
func (f *finder) path(origin int, wanted, allowed func(cell int) bool) []int {
	path := []int{f.nearest(origin, wanted, allowed)}
	for cell := path[0]; cell != origin; path = append(path, cell) {
		steps := f.neighbours[cell]
		cell = int(steps[slices.IndexFunc(steps[:], func(next int32) bool { return f.leadsBack(cell, next) })])
	}
	slices.Reverse(path)
	return path
}
