package grid

import (
	"slices"
	"testing"
)

// reachable is a plain search for every board that goal can reach.
func reachable(goal Board) map[string]bool {
	seen := map[string]bool{goal.String(): true}
	for queue := []Board{goal}; len(queue) > 0; queue = queue[1:] {
		for m := range Move(4) {
			if next := queue[0].Clone(); next.Play([]Move{m}) == 1 && !seen[next.String()] {
				seen[next.String()], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func eachArrangement(b Board, fixed int, visit func(Board)) {
	if fixed == len(b.Tiles) {
		visit(b)
	}
	for i := fixed; i < len(b.Tiles); i++ {
		b.Tiles[fixed], b.Tiles[i] = b.Tiles[i], b.Tiles[fixed]
		eachArrangement(b, fixed+1, visit)
		b.Tiles[fixed], b.Tiles[i] = b.Tiles[i], b.Tiles[fixed]
	}
}

func TestSolvableMatchesSearchOnEveryArrangement(t *testing.T) {
	goals := []Board{
		{Shape{W: 2, H: 2}, []uint16{1, 1, 2, 0}}, {Shape{W: 3, H: 2}, []uint16{5, 0, 5, 9, 2, 1}},
		{Shape{W: 4, H: 1}, []uint16{1, 2, 0, 1}}, {Shape{W: 2, H: 3}, []uint16{10, 30, 0, 20, 70, 40}},
	}
	for _, shape := range []Shape{{W: 2, H: 1}, {W: 1, H: 5}, {W: 5, H: 1}, {W: 2, H: 2}, {W: 3, H: 2}, {W: 2, H: 3}, {W: 4, H: 2}, {W: 2, H: 4}} {
		goals = append(goals, Last(shape), First(shape), Snail(shape))
	}
	for _, goal := range goals {
		want := reachable(goal)
		eachArrangement(goal.Clone(), 0, func(b Board) {
			if Solvable(b, goal) != want[b.String()] {
				t.Fatalf("%v to %v: solvable should be %v", b, goal, want[b.String()])
			}
		})
	}
}

func TestGoalsAsText(t *testing.T) {
	for want, goal := range map[string]Board{
		"1 2 3/8 0 4/7 6 5": Snail(Shape{W: 3, H: 3}), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7": Snail(Shape{W: 4, H: 4}),
		"1 2 3/0 5 4": Snail(Shape{W: 3, H: 2}), "1/2/0": Snail(Shape{W: 1, H: 3}), "1 2 0/": Last(Shape{W: 3, H: 1}), "0 1/2 3": First(Shape{W: 2, H: 2}),
	} {
		if goal.String() != want {
			t.Errorf("got %v, want %s", goal, want)
		}
	}
}

func TestSymmetriesCommuteWithMoves(t *testing.T) {
	moves, _ := ParseLetters("ULLDRUULDD")
	start := Last(Shape{W: 4, H: 3})
	end := start.Clone()
	if end.Play(moves) != len(moves) {
		t.Fatal("the moves are illegal")
	}
	for y := range Symmetry(8) {
		if !Solves(y.Board(start), y.Board(end), y.Moves(moves)) {
			t.Errorf("symmetry %d: the turned moves miss", y)
		}
		if !y.Inverse().Board(y.Board(end)).Equal(end) || !slices.Equal(y.Inverse().Moves(y.Moves(moves)), moves) {
			t.Errorf("symmetry %d: its inverse does not undo it", y)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, numbers := range map[string][]int{
		"tile 1 appears twice and 2 is missing":                 {1, 1, 3, 0},
		"the blank appears 3 times and 2 is missing":            {1, 0, 0, 0},
		"tile 4 is out of range (1 to 3) and there is no blank": {1, 2, 3, 4},
		"a 2x2 board has 4 cells, not 3":                        {1, 2, 0},
	} {
		if _, err := FromNumbers(Shape{W: 2, H: 2}, numbers, false); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %s", numbers, err, want)
		}
	}
}
