package textbook

import "github.com/taquin/taquin/internal/grid"

// waysRoundWalls is Manhattan for a board with walls: it adds up each tile's fewest steps to its goal cell.
func waysRoundWalls(goal grid.Board) Heuristic {
	distances := grid.HomeDistances(goal, nil)
	return func(tiles []uint16) (sum int) {
		for cell, tile := range tiles {
			sum += int(distances[tile][cell])
		}
		return sum
	}
}

// conflictsBetweenWalls is LinearConflict for a board with walls. Walls cut rows and columns into
// stretches, and only tiles that stand in the stretch of their goal cell are in conflict. Any
// other may have to step out anyway, which its way round the walls has counted.
func conflictsBetweenWalls(goal grid.Board) Heuristic {
	ways, homes := waysRoundWalls(goal), goal.Places()
	type stretch struct{ first, last, stride int }
	var stretches []stretch
	for first := range goal.Tiles {
		for _, m := range [...]grid.Move{grid.Right, grid.Down} {
			second := goal.Step(first, m)
			if goal.IsWall(first) || second < 0 || goal.Step(first, m.Opposite()) >= 0 {
				continue
			}
			last := second
			for goal.Step(last, m) >= 0 {
				last = goal.Step(last, m)
			}
			stretches = append(stretches, stretch{first, last, second - first})
		}
	}
	return func(tiles []uint16) int {
		leaving, line := 0, make([]int, 0, 8) // on the stack, for most boards
		for _, s := range stretches {
			line = line[:0]
			for cell := s.first; cell <= s.last; cell += s.stride {
				home := int(homes[tiles[cell]])
				if tiles[cell] != 0 && home >= s.first && home <= s.last && (home-s.first)%s.stride == 0 {
					line = append(line, home)
				}
			}
			leaving += len(line) - longestRise(line)
		}
		return ways(tiles) + 2*leaving
	}
}
