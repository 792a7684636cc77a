package grid

import "slices"

// Core is the part of a problem with walls that leaves any choice. The shortest solutions of
// the problem are those of the core, with Lead before them and Tail after them.
type Core struct {
	Start, Goal Board // with the problem's own tiles; they may have no walls left
	Lead, Tail  []Move
}

// CoreOf returns the core of a solvable problem. It walls up every room that no shortest solution
// enters, takes the blank out of a dead end at either end of the solution, and crops the board
// to what is left. A board whose only wall is beside a pocket thus becomes an open one.
//
// With keepEnds there is no Lead or Tail. That is for the multi-tile metric, where a run
// may go on from the one into the core's moves.
func CoreOf(start, goal Board, keepEnds bool) Core {
	c := Core{Start: start.Clone(), Goal: goal.Clone()}
	open := neededCells(start, goal)
	if !keepEnds {
		c.leaveDeadEnds(open)
	}
	c.Start, c.Goal = cropped(c.Start, open), cropped(c.Goal, open)
	return c
}

// neededCells marks the rooms that the blank must change or cross. A visit to any other would
// have to leave it as it was, and so can be left out.
func neededCells(start, goal Board) []bool {
	s, needed := surveyOf(start), make([]bool, start.Cells())
	needed[start.Blank()], needed[goal.Blank()] = true, true
	goal = s.withBlankBack(goal)
	for _, room := range s.rooms { // those beyond a room come before it
		if !room.Settled(start, goal) || slices.ContainsFunc(room.Cells, func(cell int) bool { return needed[cell] }) {
			needed[room.Door] = true
			for _, cell := range room.Cells {
				needed[cell] = true
			}
		}
	}
	return needed
}

// leaveDeadEnds makes the moves that are forced, from the start and back from the goal, and closes the cells that they leave.
func (c *Core) leaveDeadEnds(open []bool) {
	var back []Move
	first, last := c.Start.Blank(), c.Goal.Blank()
	for {
		blank := first
		m, forced := c.Start.onlyWay(blank, open)
		if !forced {
			blank = last
			m, forced = c.Start.onlyWay(blank, open)
		}
		if !forced {
			c.Tail = Reversed(back)
			return
		}
		next := c.Start.Step(blank, m)
		if first == blank {
			c.Start.Tiles[blank], c.Start.Tiles[next] = c.Start.Tiles[next], 0
			c.Lead, first = append(c.Lead, m), next
		}
		if last == blank {
			c.Goal.Tiles[blank], c.Goal.Tiles[next] = c.Goal.Tiles[next], 0
			back, last = append(back, m), next
		}
		open[blank] = false
	}
}

// onlyWay returns the move from a cell to an open one, if there is exactly one.
func (s Shape) onlyWay(cell int, open []bool) (only Move, found bool) {
	ways := 0
	for m := range Move(4) {
		if next := s.Step(cell, m); next >= 0 && open[next] {
			only, ways = m, ways+1
		}
	}
	return only, ways == 1
}

// cropped returns the smallest rectangle of a board that holds the open cells, with walls on all others.
func cropped(board Board, open []bool) Board {
	left, right, top, bottom := board.W, 0, board.H, 0
	var tiles []uint16
	for cell, tile := range board.Tiles {
		if x, y := cell%board.W, cell/board.W; open[cell] {
			left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
			tiles = append(tiles, tile)
		}
	}
	part := Shape{W: right - left + 1, H: bottom - top + 1}
	isWall := func(cell int) bool { return !open[(top+cell/part.W)*board.W+left+cell%part.W] }
	return part.WithWalls(isWall).WithOpenTiles(tiles)
}

// Whole returns the problem's solution, given the core's.
func (c Core) Whole(moves []Move) []Move {
	return append(append(append([]Move{}, c.Lead...), moves...), c.Tail...)
}
