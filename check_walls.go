package taquin

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// walledVerdict is Check for a board with walls.
func walledVerdict(p problem) Verdict {
	board := p.board.grid()
	verdict := Verdict{Solvable: p.solvable, Reachable: reachable(board)}
	verdict.setReason(p.wallsReason())
	if cells, found := mendingCells(p.start, p.goal); found {
		verdict.Swap = [2]int{int(board.Tiles[cells[0]]), int(board.Tiles[cells[1]])}
	}
	return verdict
}

// wallsReason says why a board with walls can or cannot reach its goal.
func (p *problem) wallsReason() message.Wording {
	if p.solvable {
		return &message.WallsSolvable
	}
	obstacle := grid.Obstacles(p.start, p.goal)[0]
	tile, row, column := p.board.tile(obstacle.Cell), obstacle.Cell/p.start.W+1, obstacle.Cell%p.start.W+1
	var reason *message.Message
	switch {
	case obstacle.Kind == grid.CutOff && obstacle.Cell == p.goal.Blank():
		reason = message.WallsBlankCutOff.With(row, column)
	case obstacle.Kind == grid.CutOff:
		reason = message.WallsTileCutOff.With(tile, row, column)
	case obstacle.Room.Kind == grid.Passage:
		reason = message.WallsInPassage.With(tile, row, column)
	case obstacle.Kind == grid.WrongRoom:
		reason = message.WallsWrongRoom.With(tile, row, column)
	case obstacle.Kind == grid.RingOrder:
		reason = message.WallsRingOrder.With(tile, row, column, len(obstacle.Room.Cells)+1)
	default:
		reason = message.WallsOddRoom.With(tile, row, column)
	}
	if p.free != nil && p.free[p.goal.Blank()] {
		return message.WallsNoPlaceForBlank.With(reason)
	}
	return reason
}

// mendingCells returns two cells whose tiles, once exchanged, let an unsolvable start reach the goal.
// It tries the usual slip, which is two tiles that stand in each other's places, and then what the obstacles suggest.
func mendingCells(start, goal grid.Board) (cells [2]int, found bool) {
	obstacles := grid.Obstacles(start, goal)
	if len(obstacles) == 0 || len(obstacles) > 2 { // one swap touches at most two rooms
		return cells, false
	}
	first, last := obstacles[0], obstacles[len(obstacles)-1]
	candidates := [][2]int{{first.Cell, last.Cell}}
	if first.Kind == grid.OddHall {
		candidates = append(candidates, [2]int(first.Room.Cells))
	}
	misplaced := map[[2]uint16]int{}
	for cell, tile := range start.Tiles {
		if other, crossed := misplaced[[2]uint16{goal.Tiles[cell], tile}]; crossed {
			candidates = append([][2]int{{other, cell}}, candidates...)
			break
		} else if tile != goal.Tiles[cell] && tile != 0 && goal.Tiles[cell] != 0 {
			misplaced[[2]uint16{tile, goal.Tiles[cell]}] = cell
		}
	}
	for _, cells := range candidates {
		swapped := start.Clone()
		swapped.Tiles[cells[0]], swapped.Tiles[cells[1]] = start.Tiles[cells[1]], start.Tiles[cells[0]]
		if grid.Solvable(swapped, goal) {
			return cells, true
		}
	}
	return cells, false
}
