package peel

import (
	"math/rand/v2"
	"slices"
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
			for cells := 30; cells > 0; cells -= 3 {
				h.PeelTo(cells)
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

func TestErrandsShortenAPeeling(t *testing.T) {
	shape := oracle.RandomWalls(grid.Shape{W: 12, H: 12}, 8, rand.New(rand.NewPCG(29, 7)))
	lengthWith := func(help func(*Hall)) int {
		return len(checkSolves(t, shape, 100_000, rand.New(rand.NewPCG(29, 8)), help))
	}
	plain, sorted := lengthWith(nil), lengthWith(func(h *Hall) { h.SortInPassing(t.Context(), 32, false) })
	if sorted > plain*9/10 {
		t.Errorf("%d moves with errands, and %d without", sorted, plain)
	}
	lengthWith(func(h *Hall) { h.SortInPassing(t.Context(), 8, true) })
}

func TestMendingTakesFewMovesForFewTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 9))
	var mended, peeled int
	for range 30 {
		goal := grid.Renumbered(grid.Last(oracle.RandomWalls(grid.Shape{W: 9, H: 9}, 5, random)))
		start := goal.Clone()
		for range 2 {
			a := random.IntN(goal.Cells() - 2)
			start.Tiles[a], start.Tiles[a+1] = start.Tiles[a+1], start.Tiles[a]
		}
		if !slices.Equal(grid.Renumbered(start).Tiles, start.Tiles) || !grid.Solvable(start, goal) {
			continue // a wall was moved, or a tile that cannot be
		}
		task := region.Task{Start: start, Goal: goal}
		moves, _ := Solve(task, func(h *Hall) { h.Mend(func() bool { return false }) })
		if !grid.Solves(start, goal, moves) {
			t.Fatalf("%v is not solved", start)
		}
		plain, _ := Solve(task, nil)
		mended, peeled = mended+len(moves), peeled+len(plain)
	}
	if mended == 0 || mended > peeled/2 {
		t.Errorf("mending took %d moves, and peeling %d", mended, peeled)
	}
}
