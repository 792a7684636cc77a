package taquin

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

// shuffledOver returns a board with the tiles of a goal in any order, solvable or not.
func shuffledOver(goal grid.Board, random *rand.Rand) grid.Board {
	tiles := goal.OpenTiles()
	random.Shuffle(len(tiles), func(a, b int) { tiles[a], tiles[b] = tiles[b], tiles[a] })
	return goal.WithOpenTiles(tiles)
}

// checkLength compares a solve and a check with the fewest moves, which are -1 if there is no way.
func checkLength(t *testing.T, solver *Solver, board grid.Board, goal Goal, metric Metric, want int) {
	t.Helper()
	result, err := solver.Solve(t.Context(), boardOf(board), Options{Goal: goal, Metric: metric, Optimal: true})
	verdict, _ := Check(boardOf(board), goal)
	if result.Length != want || errors.Is(err, ErrUnsolvable) != (want < 0) || verdict.Solvable != (want >= 0) ||
		want >= 0 && (err != nil || !result.Optimal || Verify(boardOf(board), result.Moves, goal) != nil) {
		t.Fatalf("%v to %v, %s: %d moves, %v, %q; want %d", board, goal, metric, result.Length, err, verdict.Reason, want)
	}
}

// The quick run leaves out the layouts with over seven open cells, whose searches take minutes.
func TestEveryLayoutOfWallsAgreesWithPlainSearch(t *testing.T) {
	oracle.SkipIfShort(t)
	mostOpen := 7
	if os.Getenv("TAQUIN_SLOW") != "" {
		mostOpen = 11
	}
	solver, random := variantSolver(t), rand.New(rand.NewPCG(29, 7))
	for _, size := range []grid.Shape{{W: 4, H: 1}, {W: 1, H: 3}, {W: 2, H: 2}, {W: 3, H: 2}, {W: 2, H: 3}, {W: 4, H: 2}, {W: 3, H: 3}, {W: 4, H: 3}} {
		for walls := 1; walls < 1<<size.Cells()-1; walls++ {
			shape := size.WithWalls(func(cell int) bool { return walls>>cell&1 == 1 })
			if shape.OpenCells() > mostOpen {
				continue
			}
			goal := shuffledOver(grid.Last(shape), random)
			for _, metric := range []Metric{Single, Multi} {
				distance := oracle.ExploreRanked(goal, metric == Multi)
				for _, board := range []grid.Board{
					shuffledOver(goal, random), shuffledOver(goal, random), oracle.Walked(goal, 20, random), oracle.Walked(goal, 501, random),
				} {
					checkLength(t, solver, board, boardOf(goal), metric, distance(board))
				}
			}
		}
	}
}

func TestLikeTilesWithWallsAgreeWithPlainSearch(t *testing.T) {
	oracle.SkipIfShort(t)
	solver, random := variantSolver(t), rand.New(rand.NewPCG(29, 8))
	for range 60 {
		shape := oracle.RandomWalls(grid.Shape{W: 4, H: 4}, 3+random.IntN(4), random)
		tiles := append([]uint16{0, 1, 1, 2, 7}, slices.Repeat([]uint16{9}, shape.OpenCells()-5)...)
		goal := shuffledOver(shape.WithOpenTiles(tiles), random)
		for _, metric := range []Metric{Single, Multi} {
			truth := oracle.Explore(goal, metric == Multi)
			for _, board := range []grid.Board{shuffledOver(goal, random), oracle.Walked(goal, 300, random)} {
				checkLength(t, solver, board, boardOf(goal), metric, truth.Distance(board))
			}
		}
	}
}

func TestPartialGoalsWithWallsAgreeWithPlainSearch(t *testing.T) {
	oracle.SkipIfShort(t)
	solver, random := variantSolver(t), rand.New(rand.NewPCG(29, 9))
	for range 100 {
		shape := oracle.RandomWalls(grid.Shape{W: 5, H: 3}, 2+random.IntN(4), random)
		board := shuffledOver(grid.Last(shape), random)
		wanted := grid.Partial{Board: oracle.Walked(board, 200, random), Free: make([]bool, shape.Cells())}
		if random.IntN(4) == 0 {
			wanted.Board = shuffledOver(board, random)
		}
		blankIsFree := random.IntN(3) > 0
		for cell, tile := range wanted.Tiles {
			if !shape.IsWall(cell) && (tile > 3 || tile == 0 && blankIsFree) {
				wanted.Tiles[cell], wanted.Free[cell] = 0, true
			}
		}
		merged, goal, _ := wanted.Merged(board)
		for _, metric := range []Metric{Single, Multi} {
			checkLength(t, solver, board, partialOf(wanted), metric, oracle.Nearest(oracle.Explore(merged, metric == Multi), goal))
		}
	}
}

func TestAllShortestSolutionsWithWalls(t *testing.T) {
	solver, random := variantSolver(t), rand.New(rand.NewPCG(29, 10))
	for _, text := range []string{"0 = =/1 2 3/4 5 6", "1 2 3 4/5 = 6 7/0 = = =", "1 2 3/4 = 5/6 7 0", "0 1 = 2 3/4 5 6 7 8"} {
		goal := oracle.Parse(text)
		for _, metric := range []Metric{Single, Multi} {
			truth := oracle.Explore(goal, metric == Multi)
			for range 20 {
				board, _ := truth.At(random.IntN(truth.Len()))
				result, err := solver.Solve(t.Context(), boardOf(board), Options{Goal: boardOf(goal), Metric: metric, All: true})
				var got []string
				for _, moves := range result.Solutions {
					got = append(got, moves.String())
				}
				if want := truth.Solutions(board); err != nil || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
					t.Fatalf("%v to %s, %s: %v, %v; want %v", board, text, metric, got, err, want)
				}
			}
		}
	}
}

func TestLargeBoardsWithWallsGetAnAnswerInEveryVariant(t *testing.T) {
	solver, random := variantSolver(t), rand.New(rand.NewPCG(29, 12))
	for _, side := range []int{7, 12, 30} {
		if side == 30 && testing.Short() {
			break
		}
		goal := grid.Last(oracle.RandomWalls(grid.Shape{W: side, H: side}, side*side/8, random))
		alike, row := goal.Clone(), grid.Partial{Board: goal.Clone(), Free: make([]bool, goal.Cells())}
		for cell, tile := range goal.Tiles {
			if !goal.IsWall(cell) && tile > 0 {
				alike.Tiles[cell] = 1 + tile%3
			}
			if !goal.IsWall(cell) && cell >= side {
				row.Tiles[cell], row.Free[cell] = 0, true
			}
		}
		steps := 100 * goal.Cells()
		for _, metric := range []Metric{Single, Multi} {
			for board, goal := range map[Board]Goal{
				boardOf(oracle.Walked(goal, steps, random)):   boardOf(goal),
				boardOf(oracle.Walked(alike, steps, random)):  boardOf(alike),
				boardOf(oracle.Walked(goal, steps+1, random)): partialOf(row),
			} {
				result, err := solver.Solve(t.Context(), board, Options{Goal: goal, Metric: metric, Time: 50 * time.Millisecond})
				if err != nil || Verify(board, result.Moves, goal) != nil || result.LowerBound < 1 {
					t.Fatalf("%v to %v, %s: %v", board, goal, metric, err)
				}
			}
		}
	}
}

func TestReasonsForBoardsWithWalls(t *testing.T) {
	for _, c := range []struct {
		board, goal, reason string
		swap                [2]int
	}{
		{"1 = 0/", "0 = 1/", "walls cut the blank off from row 1, column 1", [2]int{}},
		{"2 1 = 3 0/", "1 2 = 3 0/", "walls cut tile 2, in row 1, column 1, off from the blank", [2]int{2, 1}},
		{"2 1 3/= = 0", "1 2 3/= = 0", "tile 2, in row 1, column 1, is in a corridor or a dead end", [2]int{2, 1}},
		{"2 1 3/4 = 5/6 7 0", "1 2 3/4 = 5/6 7 0", "is on a ring of 8 cells", [2]int{2, 1}},
		{"8 2 3 = =/4 5 6 7 1/= = 9 10 0", "1 2 3 = =/4 5 6 7 8/= = 9 10 0", "tile 8, in row 1, column 1, is in a room", [2]int{8, 1}},
		{"2 1 =/4 5 6/= 8 0", "1 2 =/4 5 6/= 8 0", "is on a ring of 4 cells", [2]int{2, 1}},
		{"1 2 3/4 6 5/= 8 0", "1 2 3/4 5 6/= 8 0", "an odd number of swaps", [2]int{6, 5}},
		{"1 2 3/4 5 6/= 0 8", "1 2 3/4 5 6/= 8 0", "every tile can get to its place", [2]int{}},
	} {
		verdict, err := Check(boardOf(oracle.Parse(c.board)), boardOf(oracle.Parse(c.goal)))
		if err != nil || !strings.Contains(verdict.Reason, c.reason) || verdict.Swap != c.swap {
			t.Errorf("%s: %q, swap %v, %v", c.board, verdict.Reason, verdict.Swap, err)
		}
	}
}
