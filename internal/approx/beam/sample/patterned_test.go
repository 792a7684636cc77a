package sample

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

// The turned goals are what a solver is tested on, so training must never see them.
func TestPatternedBoardsAreSolvableAndNoTurnedGoal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range []grid.Shape{{W: 5, H: 4}, {W: 5, H: 5}, {W: 6, H: 6}} {
		goal := grid.Last(shape)
		for range 2000 {
			board := Patterned(random, goal)
			if !grid.Solvable(board, goal) {
				t.Fatalf("%v is unsolvable", board)
			}
			for turn := range shape.Symmetries() {
				if slices.Equal(board.Tiles, turn.Board(goal).Tiles) {
					t.Fatalf("%v is the goal turned", board)
				}
			}
		}
	}
}
