package taquin

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
	"github.com/taquin/taquin/internal/solve"
)

// walledGoals have a hall, a ring, dead ends, corridors, rooms that are cut off, and tiles that are numbered with gaps.
var walledGoals = []string{
	"1 2 =/4 5 6/= 8 0",
	"1 2 3/4 = 6/7 8 0",
	"0 = =/1 2 3/4 5 6",
	"10 20 = 40/50 60 70 80/= = 0 120",
	"1 2 3 = 5/6 7 0 = 10",
	"= 1 =/2 0 3/= 4 =",
	"1 0 2 = 3/",
	"0 =/= 1",
	"1 2 = = =/3 4 5 6 7/= = = 8 0",
}

// eachWalledGoal calls check with each goal in each metric, and some boards with their distances by plain BFS.
func eachWalledGoal(t *testing.T, check func(t *testing.T, solver *Solver, options Options, all *oracle.Map, boards []Board)) {
	solver := open(Config{})
	defer solver.Close()
	for _, text := range walledGoals {
		for _, metric := range []Metric{Single, Multi} {
			t.Run(text+" "+string(metric), func(t *testing.T) {
				goal := oracle.Parse(text)
				all := oracle.Explore(goal, metric == Multi)
				var boards []Board
				for i := range 6 {
					board, _ := all.At(i * (all.Len() - 1) / 5)
					boards = append(boards, boardOf(board))
				}
				check(t, solver, Options{Goal: boardOf(goal), Metric: metric}, all, boards)
			})
		}
	}
}

func TestEveryAlgorithmTakesWalls(t *testing.T) {
	eachWalledGoal(t, func(t *testing.T, solver *Solver, options Options, all *oracle.Map, boards []Board) {
		for _, algorithm := range solve.Algorithms {
			heuristics := []string{""}
			if algorithm.Informed {
				heuristics = solve.HeuristicNames()
			}
			if options.Metric == Multi && (algorithm.Informed || algorithm.Name == "ids") || !algorithm.Textbook {
				continue
			}
			for _, heuristic := range heuristics {
				for _, board := range boards {
					options.Algorithm, options.Heuristic = algorithm.Name, heuristic
					result, err := solver.Solve(t.Context(), board, options)
					want := all.Distance(board.grid())
					if err != nil || result.LowerBound > want || algorithm.Exact && (result.Length != want || !result.Optimal) {
						t.Fatalf("%s %s on %v: %d to %d moves, not %d (%v)", algorithm.Name, heuristic, board, result.LowerBound, result.Length, want, err)
					}
				}
			}
		}
	})
}

func TestArraysTakeWalls(t *testing.T) {
	eachWalledGoal(t, func(t *testing.T, solver *Solver, options Options, all *oracle.Map, few []Board) {
		var every, some Array
		for i := range all.Len() {
			board, _ := all.At(i)
			if err := every.Append(boardOf(board)); err != nil {
				t.Fatal(err)
			}
		}
		for _, board := range few {
			_ = some.Append(board)
		}
		for _, boards := range []Array{every, some} { // by a table, and by search
			best, distances, err := solver.BestMoves(t.Context(), boards, options)
			if err != nil {
				t.Fatal(err)
			}
			for i, distance := range distances {
				board, _ := boards.Board(i)
				var want FirstMoves
				for move, next := range neighbours(board.grid(), options.Metric) {
					want[move.place] = want[move.place] || all.Distance(next) < distance
				}
				if distance != all.Distance(board.grid()) || best[i] != want {
					t.Fatalf("%v: %d moves, starting %v", board, distance, best[i])
				}
			}
		}
		for _, options.Heuristic = range solve.HeuristicNames() {
			estimates, err := solver.Estimates(t.Context(), every, options)
			if err != nil {
				t.Fatal(options.Heuristic, err)
			}
			for i, estimate := range estimates {
				if board, distance := all.At(i); estimate < 0 || estimate > distance {
					t.Fatalf("%s says %d for %v, which needs %d", options.Heuristic, estimate, board, distance)
				}
			}
		}
	})
}

func TestManhattanDistanceGoesRoundWalls(t *testing.T) {
	var boards Array
	_ = boards.Append(boardOf(oracle.Parse("8 7 6/4 = 0/3 2 1")))
	solver := open(Config{})
	defer solver.Close()
	goal := boardOf(oracle.Parse("1 2 3/0 = 4/6 7 8")) // each tile is half way round the ring
	if got, err := solver.Estimates(t.Context(), boards, Options{Goal: goal, Heuristic: "manhattan"}); err != nil || got[0] != 28 {
		t.Errorf("got %v (%v), not 28", got, err)
	}
	if err := boards.Append(boardOf(oracle.Parse("1 2 =/3 0 4/6 7 8"))); !errors.Is(err, ErrBadBoard) {
		t.Errorf("other walls gave %v", err)
	}
}

func TestCoachAndPlanTakeWalls(t *testing.T) {
	eachWalledGoal(t, func(t *testing.T, solver *Solver, options Options, all *oracle.Map, boards []Board) {
		board := boards[3]
		long, err := solver.Solve(t.Context(), board, Options{Goal: options.Goal, Algorithm: "greedy", Heuristic: "misplaced"})
		if err != nil {
			t.Fatal(err)
		}
		options.Time = time.Minute
		review, err := solver.Coach(t.Context(), board, long.Moves, options)
		if err != nil || review.Length != all.Distance(board.grid()) || review.GivenStages != nil {
			t.Fatalf("%v: %d moves in %d stages (%v)", board, review.Length, len(review.GivenStages), err)
		}
		position, steps := board.grid(), wayOf(long).Steps
		for i, step := range review.Steps {
			if step.Left != all.Distance(position) || !step.Exact {
				t.Fatalf("%v, move %d: %+v", board, i+1, step)
			}
			steps = steps[position.Play(options.Metric.counter().First(steps)):]
		}

		plan, err := solver.Plan(t.Context(), board, options)
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range long.Moves[:min(len(long.Moves), 5)] {
			if err := plan.Move(move); err != nil {
				t.Fatal(err)
			}
		}
		for hint, _ := plan.Hint(t.Context()); hint.Left > 0; hint, _ = plan.Hint(t.Context()) {
			if hint.Left != all.Distance(plan.Board().grid()) || plan.Push(hint.Tile) != nil {
				t.Fatalf("%v: %+v", plan.Board(), hint)
			}
		}

		options.Stages = Rows
		if _, err := solver.Solve(t.Context(), board, options); !errors.Is(err, ErrBadOption) {
			t.Errorf("stages gave %v", err)
		}
	})
}

func TestAPlanForAPartialGoalNeedNotRepeatTheWalls(t *testing.T) {
	board := boardOf(oracle.Parse("4 0 =/2 1 5/= 8 6"))
	solver := open(Config{})
	defer solver.Close()
	for _, text := range []string{"1 2 ?/? ? ?/? ? ?", "1 2 =/? ? ?/= ? ?"} {
		goal, _ := ParsePartial(text)
		plan, err := solver.Plan(t.Context(), board, Options{Goal: goal})
		if err != nil || Verify(board, plan.Way().Moves, goal) != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if want, _ := solver.Solve(t.Context(), board, Options{Goal: goal, Algorithm: "bfs"}); plan.Peek().Left != want.Length {
			t.Errorf("%s: %d moves, not %d", text, plan.Peek().Left, want.Length)
		}
	}
}

func TestScramblesWithWallsAreUniform(t *testing.T) {
	for _, text := range append(slices.Clone(walledGoals), "1 1 2/2 = 1/1 2 0", "1 1 =/2 2 3/= 3 0") {
		goal := oracle.Parse(text)
		all := oracle.Explore(goal, false)
		if got := math.Round(math.Exp(grid.LogPositions(goal))); got != float64(all.Len()) {
			t.Errorf("%s has %d positions, not %v", text, all.Len(), got)
		}
		const each = 30
		scrambler, _ := NewScrambler(boardOf(goal), 1)
		counts := map[Board]float64{}
		for range each * all.Len() {
			counts[scrambler.Next()]++
		}
		chiSquare := 0.0
		for board, count := range counts {
			if all.Distance(board.grid()) < 0 {
				t.Fatalf("%v cannot reach %s", board, text)
			}
			chiSquare += (count - each) * (count - each) / each
		}
		if n := float64(all.Len()); len(counts) != all.Len() || chiSquare > n+5*math.Sqrt(2*n) {
			t.Errorf("%s: %d of %d positions, chi-square %.0f", text, len(counts), all.Len(), chiSquare)
		}
	}
}

func TestScramblesWithWallsHaveTheirLength(t *testing.T) {
	eachWalledGoal(t, func(t *testing.T, solver *Solver, options Options, all *oracle.Map, _ []Board) {
		scrambler, _ := NewScrambler(options.Goal.(Board), 1)
		_, longest := all.At(all.Len() - 1)
		for length := range longest + 1 {
			board, err := scrambler.AtLength(t.Context(), solver, length, options.Metric)
			if err != nil || all.Distance(board.grid()) != length || !scrambler.Uniform() {
				t.Fatalf("%v is not at %d (%v)", board, length, err)
			}
		}
		if _, err := scrambler.AtLength(t.Context(), solver, longest+1, options.Metric); !errors.Is(err, ErrBadOption) {
			t.Errorf("a length past the longest gave %v", err)
		}
	})
	// These have too many positions to list, and dead ends to walk into.
	for _, text := range []string{"1 2 3 4/5 6 7 8/9 10 11 12/= = = 0", "1 = 3 4 5/6 7 8 = 10/= 12 13 14 15/16 17 18 19 =/21 = 23 24 0"} {
		for _, metric := range []Metric{Single, Multi} {
			goal := boardOf(oracle.Parse(text))
			scrambler, _ := NewScrambler(goal, 1)
			board, err := scrambler.AtLength(t.Context(), nil, 11, metric)
			result, _ := Solve(t.Context(), board, Options{Goal: goal, Metric: metric, Algorithm: "bidirectional"})
			if err != nil || result.Length != 11 {
				t.Errorf("%v is %d %s moves from its goal (%v)", board, result.Length, metric, err)
			}
		}
	}
}
