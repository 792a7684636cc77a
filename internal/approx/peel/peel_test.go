package peel

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

func checkSolves(t *testing.T, shape grid.Shape, steps int, random *rand.Rand, help func(*Hall)) []grid.Move {
	t.Helper()
	goal := oracle.Walked(grid.Renumbered(grid.Last(shape)), random.IntN(20), random)
	start := oracle.Walked(goal, steps, random)
	moves, ok := Solve(region.Task{Start: start, Goal: goal}, help)
	if !ok || !grid.Solves(start, goal, moves) {
		t.Fatalf("%v to %v is not solved", start, goal)
	}
	return moves
}

func TestSolvesRandomLayouts(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 4))
	for range 3000 {
		size := grid.Shape{W: 2 + random.IntN(8), H: 2 + random.IntN(8)}
		checkSolves(t, oracle.RandomWalls(size, 1+random.IntN(size.Cells()/3), random), 3000, random, nil)
	}
}

func TestSolvesEveryThetaOfALargeFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 5))
	for w := 3; w < 12; w++ {
		for h := 2; h < 7; h++ {
			for bar := 1; bar < w-1; bar++ {
				checkSolves(t, framed(w, h, bar), 5000, random, nil)
			}
		}
	}
	if moves := checkSolves(t, framed(30, 30, 15), 1_000_000, random, nil); len(moves) > 1_500_000 {
		t.Errorf("a frame of 30x30 with one bar took %d moves", len(moves))
	}
}

// framed returns the shape whose open cells are its border and one column.
func framed(w, h, bar int) grid.Shape {
	return grid.Shape{W: w, H: h}.WithWalls(func(cell int) bool {
		x, y := cell%w, cell/w
		return x != 0 && x != w-1 && x != bar && y != 0 && y != h-1
	})
}

func TestAHelperMayMoveBetweenEars(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 6))
	for range 100 {
		checkSolves(t, oracle.RandomWalls(grid.Shape{W: 7, H: 6}, 5, random), 3000, random, func(h *Hall) {
			for h.Peel(2) {
				rest := h.Rest()
				if !grid.Solvable(rest.Start, rest.Goal) || !strings.Contains(rest.Goal.String(), "=") {
					t.Fatalf("the rest is %v to %v", rest.Start, rest.Goal)
				}
				way, _ := rest.Start.Route(rest.Start.Blank(), rest.Goal.Blank())
				h.Play(way)
			}
		})
	}
}
