package variantida

import (
	"slices"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/search/searchtest"
)

func TestCrossingsAgreeWithPlainSearch(t *testing.T) {
	oracle.SkipIfShort(t)
	for _, goal := range []grid.Board{
		oracle.Board(1, 2, 0, 1, 2), oracle.Board(3, 1, 2, 3, 4, 5, 0), oracle.Board(2, 1, 2, 0, 2, 3, 1), oracle.Board(3, 1, 1, 1, 2, 0, 2, 3, 3, 4),
	} {
		for _, multi := range []bool{false, true} {
			truth := oracle.Explore(goal, multi)
			for i := truth.Len() - 1; i >= 0; i -= truth.Len()/360 + 1 {
				board, want := truth.At(i)
				prover := Tableless(search.Problem{Start: board, Goal: goal}, multi)
				it := searchtest.Prove(t, prover, board, goal, 3)
				got := searchtest.List(t, prover, it, 1000)
				if all := slices.Sorted(slices.Values(truth.Solutions(board))); it.Threshold != want || !slices.Equal(got, all) {
					t.Fatalf("%v to %v, multi %v: %d moves %v; want %d %v", board, goal, multi, it.Threshold, got, want, all)
				}
			}
		}
	}
}

type blind struct{}

func (blind) Estimate([]uint16) int                 { return 0 }
func (blind) Track([]uint16) search.Tracker         { return blind{} }
func (blind) Undo(uint16, int, int, grid.Move)      {}
func (blind) Slide(uint16, int, int, grid.Move) int { return 0 }

// Without a guide the tree is large enough for threads, which must miss no subtree.
func TestThreadsMissNothing(t *testing.T) {
	goal := grid.Last(grid.Shape{W: 4, H: 2})
	truth := oracle.Explore(goal, false)
	for i := 9000; i < 9003; i++ {
		board, want := truth.At(i)
		prover := Prover{Guide: func(search.Problem) search.Incremental { return blind{} }}
		if it := searchtest.Prove(t, prover, board, goal, 3); it.Threshold != want || it.Nodes < 50_000 || it.Workers != 3 {
			t.Fatalf("%v: %d moves in %d nodes on %v threads; want %d", board, it.Threshold, it.Nodes, it.Workers, want)
		}
	}
}

func TestEveryWayAcrossAPlainBoardIsListed(t *testing.T) {
	// Between two far corners there are 18!/(9!·9!) shortest ways.
	tiles := slices.Repeat([]uint16{1}, 99)
	start, goal := oracle.Board(10, append([]uint16{0}, tiles...)...), oracle.Board(10, append(tiles, 0)...)
	prover := Tableless(search.Problem{Start: start, Goal: goal}, false)
	if got := searchtest.List(t, prover, searchtest.Prove(t, prover, start, goal, 1), 1e6); len(got) != 48620 || !slices.IsSorted(got) {
		t.Errorf("%d solutions", len(got))
	}
}
