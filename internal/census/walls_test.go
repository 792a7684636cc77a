package census

import (
	"math/rand/v2"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

func TestWallsAgreeWithPlainBFS(t *testing.T) {
	goals := []grid.Board{
		oracle.Parse("1 2 3 4/5 = = 8/9 10 11 0"),
		oracle.Parse("1 2 = = =/3 4 5 6 7/= = 9 8 0"),
		oracle.Parse("1 0 2 = 3/"),
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		shape := oracle.RandomWalls(grid.Shape{W: 4, H: 3}, 4+random.IntN(3), random)
		goals = append(goals, oracle.Walked(grid.Last(shape), 9, random))
	}
	for _, goal := range goals {
		for _, multi := range []bool{false, true} {
			want, seen := oracle.Explore(goal, multi), map[string]bool{}
			_, err := Run(t.Context(), Request{Goal: goal, Multi: multi, Memory: 1 << 20, OnBoard: func(board grid.Board, distance int) error {
				if want.Distance(board) != distance || seen[board.String()] {
					t.Fatalf("goal %v, multi %v: %v is given at %d", goal, multi, board, distance)
				}
				seen[board.String()] = true
				return nil
			}})
			if err != nil || len(seen) != want.Len() {
				t.Fatalf("goal %v, multi %v: %d of %d positions (%v)", goal, multi, len(seen), want.Len(), err)
			}
		}
	}
}

func TestTooManyPositionsBetweenWallsAreRefused(t *testing.T) {
	goal := grid.Last(grid.Shape{W: 5, H: 5}.WithWalls(func(cell int) bool { return cell == 0 }))
	if _, err := Run(t.Context(), Request{Goal: goal, Memory: 1 << 30}); err == nil {
		t.Error("24 open cells were not refused")
	}
}
