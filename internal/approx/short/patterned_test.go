package short

import (
	"math/rand/v2"
	"testing"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/beam/sample"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

func TestPatternedBoardsAreToldFromOrdinaryOnes(t *testing.T) {
	const boards = 500
	random := rand.New(rand.NewPCG(7, 7))
	for side := 5; side <= 8; side++ {
		goal := grid.Last(grid.Shape{W: side, H: side})
		count := func(draw func(*rand.Rand, grid.Board) grid.Board) (patterned int) {
			for range boards {
				if isPatterned(region.Task{Start: draw(random, goal), Goal: goal}) {
					patterned++
				}
			}
			return patterned
		}
		if uniform, near := count(sample.Uniform), count(sample.Patterned); uniform > boards/100 || near < boards*9/10 {
			t.Errorf("%v: %d uniform boards and %d near patterns are called patterned", goal.Shape, uniform, near)
		}
	}
}

func TestPatternedBoardsGetShorterSolutionsThanTheUsualModelsFind(t *testing.T) {
	random, goal := rand.New(rand.NewPCG(8, 8)), grid.Last(grid.Shape{W: 6, H: 6})
	usual, improved := 0, 0
	for boards := 0; boards < 4; {
		task := region.Task{Start: sample.Patterned(random, goal), Goal: goal}
		if task.Manhattan() < 5*goal.Cells() {
			continue
		}
		boards++
		p := search.Problem{Start: task.Start, Goal: goal, Threads: 1, Memory: 1500 << 10}
		im := &improver{Problem: p, ctx: t.Context(), bounds: new(search.Bounds)}
		im.widen(outline{middle: task})
		if !grid.Solves(task.Start, goal, im.bounds.Best().Moves) {
			t.Fatalf("%v is not solved", task.Start)
		}
		improved += im.bounds.Upper()
		config := beam.Config{Models: beam.Small.Models(), Width: 2 * im.widestInMemory()}
		usual += len(beam.Run(t.Context(), task, config).Moves)
	}
	if improved > usual*97/100 {
		t.Errorf("%d moves, and %d with the usual models alone", improved, usual)
	}
}
