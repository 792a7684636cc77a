package grid

import (
	"math"
	"slices"
)

// Unreachable is the distance of a cell to which there is no way.
const Unreachable = -1

// DistancesTo returns the fewest steps, round any walls, from each cell to the nearest of some
// cells, or Unreachable.
func (s Shape) DistancesTo(targets ...int) []int16 { return distancesTo(s.Neighbours(), targets) }

func distancesTo(neighbours [][4]int32, targets []int) []int16 {
	distances := slices.Repeat([]int16{Unreachable}, len(neighbours))
	queue := make([]int32, 0, len(neighbours))
	for _, cell := range targets {
		distances[cell], queue = 0, append(queue, int32(cell))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range &neighbours[queue[0]] {
			if next >= 0 && distances[next] == Unreachable {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

// HomeDistances returns, by tile and cell, the fewest steps to a cell where a goal has that tile.
// free is as in Partial, or nil. The distances are zero for the blank, for a tile that may end
// anywhere, and where there is no way. The tiles are numbered as by Renumbered.
func HomeDistances(goal Board, free []bool) [][]int16 {
	homes := make([][]int, goal.Cells()+1)
	for cell, tile := range goal.Tiles {
		if tile != 0 && !goal.IsWall(cell) && (free == nil || !free[cell]) {
			homes[tile] = append(homes[tile], cell)
		}
	}
	neighbours, none := goal.Neighbours(), make([]int16, goal.Cells())
	byTile := slices.Repeat([][]int16{none}, len(homes))
	for tile, cells := range homes {
		if cells != nil {
			byTile[tile] = distancesTo(neighbours, cells)
			for cell, distance := range byTile[tile] {
				byTile[tile][cell] = max(distance, 0)
			}
		}
	}
	return byTile
}

// Route returns the moves of a shortest way for the blank from one cell to another, and whether there is any.
func (s Shape) Route(from, to int) (moves []Move, found bool) {
	distances := s.DistancesTo(to)
	return s.routeDown(distances, from), distances[from] != Unreachable
}

// routeDown returns the blank's moves from a cell to the one that some distances lead to, if they reach it.
func (s Shape) routeDown(distances []int16, from int) (moves []Move) {
	for distances[from] > 0 {
		for m := range Move(4) {
			if next := s.Step(from, m); next >= 0 && distances[next] < distances[from] {
				moves, from = append(moves, m), next
				break
			}
		}
	}
	return moves
}

// Detours holds, for each two cells of a shape, how many more steps lie between them than without
// its walls, up to 255. It still gives lower bounds if the shape gains more walls.
type Detours [][]uint8

// Detours takes time and memory in proportion to the square of the cells.
func (s Shape) Detours() Detours {
	neighbours, detours := s.Neighbours(), make(Detours, s.Cells())
	for from := range detours {
		detours[from] = make([]uint8, s.Cells())
		for to, distance := range distancesTo(neighbours, []int{from}) {
			if distance > 0 {
				detours[from][to] = uint8(min(int(distance)-s.Distance(from, to), math.MaxUint8))
			}
		}
	}
	return detours
}
