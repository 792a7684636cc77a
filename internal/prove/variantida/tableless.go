package variantida

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// Tableless returns a Prover without tables, for one problem of any size.
func Tableless(p search.Problem, multi bool) Prover {
	heuristic := withoutTables(p, multi)
	return Prover{multi, func(search.Problem) search.Incremental { return heuristic }}
}

// withoutTables returns the best estimate that takes no search to prepare.
func withoutTables(p search.Problem, multi bool) search.Incremental {
	switch {
	case !p.Goal.HasWalls() || multi:
		return newCrossingsHeuristic(p, multi)
	case p.Free == nil && !p.Goal.HasRepeats():
		return homeDistances(grid.HomeDistances(p.Goal, nil))
	}
	// Like tiles may share their nearest home, which the crossings see.
	return search.Greater(homeDistances(grid.HomeDistances(p.Goal, p.Free)), newCrossingsHeuristic(p, multi))
}

// homeDistances is Manhattan distance for a board with walls: the sum of the tiles' shortest ways round them.
type homeDistances [][]int16

// Estimate implements search.Heuristic.
func (h homeDistances) Estimate(tiles []uint16) (sum int) {
	for cell, tile := range tiles {
		sum += int(h[tile][cell])
	}
	return sum
}

// Track implements search.Incremental.
func (h homeDistances) Track(tiles []uint16) search.Tracker {
	return &distanceSum{h, h.Estimate(tiles)}
}

type distanceSum struct {
	distances homeDistances
	sum       int
}

// Slide implements search.Tracker. The tile goes the opposite way to the blank.
func (d *distanceSum) Slide(tile uint16, from, to int, _ grid.Move) int {
	d.sum += int(d.distances[tile][from] - d.distances[tile][to])
	return d.sum
}

// Undo implements search.Tracker.
func (d *distanceSum) Undo(tile uint16, from, to int, m grid.Move) { d.Slide(tile, to, from, m) }
