package textbook

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// A Heuristic estimates the single moves from a position to the goal. It is
// admissible: it never says more than the truth. The tiles are distinct.
type Heuristic = search.HeuristicFunc

// maxEstimate is above the length of any solution, and far from overflowing an int32.
const maxEstimate = 1 << 28

// Untrusted makes a user's estimate fit to guide this search. As it may say too
// much, the only lower bound that the search then reports is Manhattan's.
func (s *Search) Untrusted(estimate func(tiles []uint16) int) Heuristic {
	s.untrusted = true
	s.raise(Manhattan(s.problem.Goal)(s.problem.Start.Tiles))
	return func(tiles []uint16) int {
		if slices.Equal(tiles, s.problem.Goal.Tiles) {
			return 0
		}
		return min(max(estimate(tiles), 0), maxEstimate)
	}
}

// Misplaced counts the tiles that are not on their goal cells: each must move.
func Misplaced(goal grid.Board) Heuristic {
	return func(tiles []uint16) (count int) {
		for cell, tile := range tiles {
			if tile != 0 && tile != goal.Tiles[cell] {
				count++
			}
		}
		return count
	}
}

// Manhattan adds up the rows and columns between each tile and its goal cell:
// a move takes one tile over one of them. It goes round any walls.
func Manhattan(goal grid.Board) Heuristic {
	if goal.HasWalls() {
		return waysRoundWalls(goal)
	}
	homes := homesOf(goal)
	return func(tiles []uint16) (sum int) {
		for y := range goal.H {
			for x, tile := range tiles[y*goal.W:][:goal.W] {
				if tile != 0 {
					dx, dy := x-homes[tile].x, y-homes[tile].y
					sum += max(dx, -dx) + max(dy, -dy)
				}
			}
		}
		return sum
	}
}

// LinearConflict adds to Manhattan. Tiles that are in their goal row cannot
// pass each other there, so those that stay must already be in order. Each of
// the others steps out and back in: two moves that Manhattan does not count.
// The same goes for columns.
//
// Charging two moves for each pair that is out of order would say too much:
// in 3 2 1 there are three such pairs, but only two tiles need step out.
func LinearConflict(goal grid.Board) Heuristic {
	if goal.HasWalls() {
		return conflictsBetweenWalls(goal)
	}
	manhattan, homes := Manhattan(goal), homesOf(goal)
	return func(tiles []uint16) int {
		leaving, line := 0, make([]int, 0, 8) // on the stack, for most boards
		for y := range goal.H {
			line = line[:0]
			for x := range goal.W {
				if tile := tiles[y*goal.W+x]; tile != 0 && homes[tile].y == y {
					line = append(line, homes[tile].x)
				}
			}
			leaving += len(line) - longestRise(line)
		}
		for x := range goal.W {
			line = line[:0]
			for y := range goal.H {
				if tile := tiles[y*goal.W+x]; tile != 0 && homes[tile].x == x {
					line = append(line, homes[tile].y)
				}
			}
			leaving += len(line) - longestRise(line)
		}
		return manhattan(tiles) + 2*leaving
	}
}

// longestRise returns the length of the longest increasing subsequence.
// It overwrites the numbers.
func longestRise(numbers []int) int {
	if len(numbers) < 2 {
		return len(numbers)
	}
	length := 0 // numbers[i], for i < length, is the least end of a rise of i+1
	for _, number := range numbers {
		i, _ := slices.BinarySearch(numbers[:length], number)
		numbers[i], length = number, max(length, i+1)
	}
	return length
}

type point struct{ x, y int }

// homesOf returns each tile's goal column and row.
func homesOf(goal grid.Board) []point {
	homes := make([]point, goal.Cells())
	for cell, tile := range goal.Tiles {
		homes[tile] = point{cell % goal.W, cell / goal.W}
	}
	return homes
}
