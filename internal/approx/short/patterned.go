package short

import (
	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// On a board that is turned, mirrored or reversed, whole rings and rows of tiles must travel
// together, often the long way round. The usual models have never seen that pay, and those
// of the kind beam.Patterned have. They are not better on every such board, and narrow
// beams do not foretell which will be. So there is an attempt with each at every width.

// isPatterned reports whether the tiles are far from home, and yet many have kept their neighbours.
// On a random 5x5 board, an eighth of the pairs of neighbours are neighbours in the goal too.
func isPatterned(t region.Task) bool {
	const (
		fewestCells       = 20 // on a smaller board, chance keeps as many neighbours
		leastMeanDistance = 2  // below this, so does a short scramble
		leastKeptShare    = 1.0 / 3
	)
	cells := t.Start.Cells()
	if beam.KindFor(t.Goal) != beam.Small || cells < fewestCells || t.Manhattan() < leastMeanDistance*cells {
		return false
	}
	homes, pairs, kept := t.Goal.Places(), 0, 0
	for cell, tile := range t.Start.Tiles {
		for _, move := range [2]grid.Move{grid.Right, grid.Down} {
			next := t.Start.Step(cell, move)
			if next < 0 || tile == 0 || t.Start.Tiles[next] == 0 {
				continue
			}
			pairs++
			if t.Goal.Distance(int(homes[tile]), int(homes[t.Start.Tiles[next]])) == 1 {
				kept++
			}
		}
	}
	return float64(kept) >= leastKeptShare*float64(pairs)
}

// attemptPatterned makes one attempt with the models for patterned boards, which may take all the time left.
func (im *improver) attemptPatterned(o outline, width, expectedLevels int) {
	if a := im.newSecondAttempt(width, expectedLevels); a != nil {
		a.patterned = true
		im.offer(o, a.solve(o.middle, im.limitFor(o)), Beamed)
		im.effort.Add(a.effort)
	}
}

// modelsFor returns those for a beam that solves a whole board.
func (a *attempt) modelsFor(goal grid.Board) *beam.Models {
	kind := beam.KindFor(goal)
	if a.patterned && kind == beam.Small {
		kind = beam.Patterned
	}
	return kind.Models()
}
