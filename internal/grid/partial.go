package grid

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/taquin/taquin/internal/message"
)

// Partial is a goal that leaves some cells free to hold any tile, or the blank.
type Partial struct {
	Board        // with 0 on the free cells too
	Free  []bool // by cell; a wall is never free
}

// Walled returns the goal with a board's walls on those of its cells that it leaves free,
// so that it need not repeat them. A goal of another size is returned as it is.
func (p Partial) Walled(board Shape) Partial {
	if !board.HasWalls() || p.Rectangle() != board.Rectangle() {
		return p
	}
	walled := Partial{p.Clone(), slices.Clone(p.Free)}
	walled.Shape = p.WithWalls(func(cell int) bool { return p.IsWall(cell) || p.Free[cell] && board.IsWall(cell) })
	for cell := range walled.Tiles {
		if walled.IsWall(cell) {
			walled.Tiles[cell], walled.Free[cell] = WallFiller, false
		}
	}
	return walled
}

// MetBy reports whether a board has what the goal names.
func (p Partial) MetBy(b Board) bool {
	for cell, tile := range p.Tiles {
		if !p.Free[cell] && b.Tiles[cell] != tile {
			return false
		}
	}
	return true
}

// FirstMet returns the fewest of some legal moves after which start meets the goal, or -1 if it never does.
func (p Partial) FirstMet(start Board, moves []Move) int {
	board, blank := start.Clone(), start.Blank()
	unmet := func(cell int) int {
		if p.Free[cell] || board.Tiles[cell] == p.Tiles[cell] {
			return 0
		}
		return 1
	}
	left := 0
	for cell := range p.Tiles {
		left += unmet(cell)
	}
	made := 0
	for ; left > 0; made++ {
		if made == len(moves) {
			return -1
		}
		next := board.Step(blank, moves[made])
		left -= unmet(blank) + unmet(next)
		board.Tiles[blank], board.Tiles[next] = board.Tiles[next], 0
		left += unmet(blank) + unmet(next)
		blank = next
	}
	return made
}

// Fits returns an error unless start has just as many of each named tile as the goal.
func (p Partial) Fits(start Board) error {
	named, held := map[uint16]int{}, map[uint16]int{}
	for cell, tile := range p.Tiles {
		held[start.Tiles[cell]]++
		if !p.Free[cell] {
			named[tile]++
		}
	}
	for cell, tile := range p.Tiles {
		switch {
		case p.Free[cell] || named[tile] == held[tile]:
		case held[tile] == 0:
			return message.GoalTileAbsent.With(tile)
		case named[tile] > held[tile]:
			return message.GoalTileTooOften.With(tile)
		default:
			return message.GoalNamesSomeLikeTiles.With(named[tile], held[tile], tile)
		}
	}
	return nil
}

// Merged returns the problem as the goal sees it, and whether it can be solved.
// Named tiles are numbered from 1 in the goal's order, and all others share the
// next number. The goal that it returns has its free cells filled in a way that
// start can reach, with the blank as near as that allows; if there is no such way, the
// blank is on the nearest cell. start must fit p.
func (p Partial) Merged(start Board) (Board, Partial, bool) {
	names := map[uint16]uint16{0: 0}
	var blankCells []int
	for cell, tile := range p.Tiles {
		if _, known := names[tile]; !known {
			names[tile] = uint16(len(names))
		}
		if tile == 0 && !p.Free[cell] {
			blankCells = []int{cell}
		}
	}
	other := uint16(len(names))
	merged, goal := start.Clone(), Partial{p.Clone(), p.Free}
	blankIsFree := blankCells == nil
	for cell, tile := range start.Tiles {
		if tile != 0 {
			merged.Tiles[cell] = cmp.Or(names[tile], other)
		}
		goal.Tiles[cell] = names[p.Tiles[cell]]
		if p.Free[cell] {
			goal.Tiles[cell] = other
		}
		if p.Free[cell] && blankIsFree {
			blankCells = append(blankCells, cell)
		}
	}
	blank := start.Blank()
	slices.SortStableFunc(blankCells, func(a, b int) int { return p.Distance(a, blank) - p.Distance(b, blank) })
	solvable := func() bool { return Solvable(merged, goal.Board) }
	if start.HasWalls() { // many cells may have to be tried, so the rooms are found once
		rooms := surveyOf(merged)
		solvable = func() bool { return len(rooms.obstacles(goal.Board)) == 0 }
	}
	for i, cell := range blankCells {
		if i > 0 {
			goal.Tiles[blankCells[i-1]] = other
		}
		goal.Tiles[cell] = 0
		if solvable() {
			return merged, goal, true
		}
	}
	if last := len(blankCells) - 1; last > 0 {
		goal.Tiles[blankCells[last]], goal.Tiles[blankCells[0]] = other, 0
	}
	return merged, goal, false
}

// CountFree returns the number of free cells.
func (p Partial) CountFree() (count int) {
	for _, free := range p.Free {
		if free {
			count++
		}
	}
	return count
}

// String returns board text with "?" on the free cells.
func (p Partial) String() string {
	var text []byte
	for cell, tile := range p.Tiles {
		if cell%p.W > 0 {
			text = append(text, ' ')
		} else if cell > 0 {
			text = append(text, '/')
		}
		switch {
		case p.IsWall(cell):
			text = append(text, WallSign)
		case p.Free[cell]:
			text = append(text, '?')
		default:
			text = strconv.AppendUint(text, uint64(tile), 10)
		}
	}
	if p.H == 1 {
		text = append(text, '/')
	}
	return string(text)
}
