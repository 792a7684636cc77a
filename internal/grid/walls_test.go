package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

func TestStandardGoalsTakeTheOpenCells(t *testing.T) {
	board := oracle.Parse("4 0 =/2 1 5/= 8 6")
	for name, want := range map[string]string{
		"last": "1 2 =/4 5 6/= 8 0", "first": "0 1 =/2 4 5/= 6 8", "snail": "1 2 =/8 0 4/= 6 5", "snake": "1 2 =/6 5 4/= 8 0",
	} {
		if got := grid.NamedGoals[name](board.Shape).WithTilesOf(board).String(); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestSymmetriesMoveTheWalls(t *testing.T) {
	board := oracle.Parse("= 1 2/3 0 4")
	if got := (grid.Transpose | grid.FlipColumns).Board(board).String(); got != "2 4/1 0/= 3" {
		t.Errorf("turned, it is %s", got)
	}
}

// randomGoal has the tiles of a shape in any order. If kinds is above zero, it has no more kinds than that.
func randomGoal(shape grid.Shape, kinds int, random *rand.Rand) grid.Board {
	var tiles []uint16
	for _, tile := range random.Perm(shape.OpenCells()) {
		if kinds > 0 && tile > 0 {
			tile = 1 + random.IntN(kinds)
		}
		tiles = append(tiles, uint16(tile))
	}
	return shape.WithOpenTiles(tiles)
}

// checkSolvability compares the rule with a search, on positions that can be reached and on slight changes to them.
func checkSolvability(t *testing.T, goal grid.Board, random *rand.Rand) (solvable, unsolvable int) {
	t.Helper()
	all := oracle.Explore(goal, false)
	for range 40 {
		board, _ := all.At(random.IntN(all.Len()))
		tiles := board.OpenTiles()
		for range random.IntN(4) {
			a, b := random.IntN(len(tiles)), random.IntN(len(tiles))
			tiles[a], tiles[b] = tiles[b], tiles[a]
		}
		board = goal.WithOpenTiles(tiles)
		want := all.Distance(board) >= 0
		if grid.Solvable(board, goal) != want {
			t.Fatalf("%v to %v: solvable is %v, but the obstacles are %v", board, goal, want, grid.Obstacles(board, goal))
		}
		if want {
			solvable++
		} else {
			unsolvable++
		}
	}
	return solvable, unsolvable
}

func TestSolvabilityOnLargerLayoutsWithFewOpenCells(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 1))
	var solvable, unsolvable int
	for range 600 {
		shape := grid.Shape{W: 3 + random.IntN(4), H: 3 + random.IntN(4)}
		// The open cells are those of a walk, so that they hang together, and a stray one that may be cut off.
		open, size, kinds := map[int]bool{random.IntN(shape.Cells()): true}, 5+random.IntN(4), 0
		if random.IntN(2) == 0 {
			size, kinds = min(size+4, shape.Cells()-1), 2
		}
		for cell := random.IntN(shape.Cells()); len(open) < size; {
			open[cell] = true
			if next := shape.Step(cell, grid.Move(random.IntN(4))); next >= 0 {
				cell = next
			}
		}
		yes, no := checkSolvability(t, randomGoal(shape.WithWalls(func(cell int) bool { return !open[cell] }), kinds, random), random)
		solvable, unsolvable = solvable+yes, unsolvable+no
	}
	if solvable < 1000 || unsolvable < 1000 {
		t.Errorf("only %d solvable and %d unsolvable boards were tried", solvable, unsolvable)
	}
}

func TestSolvabilityOfRingsAndJoinedRooms(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 2))
	for _, text := range []string{
		"1 2 3 4 5/6 = = = 7/8 = = = 9/10 11 12 13 0",            // one ring
		"1 2 3 = =/4 = 5 = =/6 7 8 9 10/= = 11 = 12/= = 13 14 0", // two rings that share a cell
		"1 2 = = 3 4 5/6 7 8 9 10 11 0",                          // a ring, a corridor and a hall
		"1 2 3 = =/4 5 6 7 8/= = 9 10 0",                         // two halls that share a cell
		"1 1 1 1 1/1 = 1 = 1/1 2 3 4 0",                          // a hall of corridors
		"1 2 1 2/2 = = 1/1 2 1 0",                                // like tiles on a ring
	} {
		if _, unsolvable := checkSolvability(t, oracle.Parse(text), random); unsolvable == 0 && !oracle.Parse(text).HasRepeats() {
			t.Errorf("%s: no unsolvable board was tried", text)
		}
	}
}

func TestPartialGoalsWithWallsAgreeWithASearch(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 3))
	for range 1500 {
		shape := oracle.RandomWalls(grid.Shape{W: 4, H: 3}, 4+random.IntN(3), random)
		start := randomGoal(shape, 0, random)
		wanted := grid.Partial{Board: oracle.Walked(start, 30, random), Free: make([]bool, shape.Cells())}
		if random.IntN(2) == 0 {
			wanted.Board = randomGoal(shape, 0, random)
		}
		for cell := range wanted.Free {
			if !shape.IsWall(cell) && random.IntN(3) > 0 {
				wanted.Tiles[cell], wanted.Free[cell] = 0, true
			}
		}
		merged, goal, solvable := wanted.Merged(start)
		if want := oracle.Nearest(oracle.Explore(merged, false), goal) >= 0; solvable != want {
			t.Fatalf("%v to %v: solvable is %v, want %v", start, wanted, solvable, want)
		}
	}
}
