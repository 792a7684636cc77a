package variantida

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// crossingsHeuristic counts, for each line between two rows or two columns, the tiles
// that must cross it: of each kind, the surplus on one side. A single move makes one
// crossing, so their sum is a bound; with distinct tiles it is the Manhattan
// distance. A run crosses each line at most once, and runs along rows and
// along columns alternate, so the busiest line bounds the runs.
//
// A partial goal may leave most tiles unnamed. There the blank's own way to a cell
// where it may end is a bound too.
type crossingsHeuristic struct {
	problem    search.Problem
	multi      bool
	blankMoves []int16    // by cell; nil where that bound adds nothing
	atStart    *crossings // kept, as counting takes long on a large board
}

func newCrossingsHeuristic(p search.Problem, multi bool) *crossingsHeuristic {
	h := &crossingsHeuristic{problem: p, multi: multi}
	if p.Free != nil && !multi {
		h.blankMoves = p.Goal.DistancesTo(BlankCells(p.Partial())...)
	}
	h.atStart = h.count(p.Start.Tiles)
	return h
}

// Estimate implements search.Heuristic.
func (h *crossingsHeuristic) Estimate(tiles []uint16) int {
	c := h.at(tiles)
	if h.multi {
		return min(c.runs(0), c.runs(1))
	}
	return c.singleMoves(slices.Index(tiles, 0))
}

// Track implements search.Incremental.
func (h *crossingsHeuristic) Track(tiles []uint16) search.Tracker { return h.at(tiles).clone() }

func (h *crossingsHeuristic) at(tiles []uint16) *crossings {
	if slices.Equal(tiles, h.problem.Start.Tiles) {
		return h.atStart
	}
	return h.count(tiles)
}

func (h *crossingsHeuristic) count(tiles []uint16) *crossings {
	goal, c := h.problem.Goal, &crossings{multi: h.multi, blankMoves: h.blankMoves}
	starts, goals := CellsByTile(grid.Board{Shape: goal.Shape, Tiles: tiles}), CellsByTile(goal)
	for cell, free := range h.problem.Free {
		if tile := goal.Tiles[cell]; free && tile != 0 {
			c.unnamed, starts[tile], goals[tile] = tile, nil, nil
		}
	}
	width := goal.W
	c.axes[0] = newAxis(goal.W, starts, goals, func(cell int) int { return cell % width })
	c.axes[1] = newAxis(goal.H, starts, goals, func(cell int) int { return cell / width })
	return c
}

// BlankCells returns where the blank may end, for a goal as from grid.Partial.Merged.
func BlankCells(goal grid.Partial) (cells []int) {
	if blank := goal.Blank(); !goal.Free[blank] {
		return []int{blank}
	}
	for cell, free := range goal.Free {
		if free {
			cells = append(cells, cell)
		}
	}
	return cells
}

// CellsByTile returns the cells that hold each tile, in order.
func CellsByTile(board grid.Board) [][]int {
	cells := make([][]int, int(slices.Max(board.Tiles))+1)
	for cell, tile := range board.Tiles {
		cells[tile] = append(cells[tile], cell)
	}
	return cells
}

// crossings is the counts of one position, and the Tracker of crossingsHeuristic.
type crossings struct {
	multi      bool
	blankMoves []int16
	unnamed    uint16  // the tiles that a partial goal leaves free, or 0
	axes       [2]axis // for moves along rows, and along columns
}

// axis counts crossings in one dimension. Line i lies between coordinates i and i+1.
type axis struct {
	starts, goals [][]int // each tile's cells
	coordinate    func(cell int) int

	surplus        [][]int32 // by tile and line, on the low side; filled in when a tile first moves
	crossings      []int     // by line
	linesWith      []int32   // by number of crossings
	total, busiest int
}

func newAxis(size int, starts, goals [][]int, coordinate func(int) int) axis {
	a := axis{starts: starts, goals: goals, coordinate: coordinate, crossings: make([]int, size)}
	surplus, tiles := make([]int32, size), 0
	for tile := 1; tile < len(starts); tile++ {
		a.countSurplus(tile, surplus)
		for line, count := range surplus {
			a.crossings[line] += int(max(count, -count))
		}
		tiles += len(starts[tile])
	}
	a.surplus, a.linesWith = make([][]int32, len(starts)), make([]int32, tiles+1)
	for _, count := range a.crossings {
		a.total += count
		a.busiest = max(a.busiest, count)
		a.linesWith[count]++
	}
	return a
}

func (a *axis) countSurplus(tile int, surplus []int32) {
	clear(surplus)
	for i, cell := range a.starts[tile] {
		surplus[a.coordinate(cell)]++
		surplus[a.coordinate(a.goals[tile][i])]--
	}
	sum := int32(0)
	for line, change := range surplus {
		sum += change
		surplus[line] = sum
	}
}

// clone returns a copy for one thread. c itself must not be told of any move.
func (c *crossings) clone() *crossings {
	twin := *c
	for i := range twin.axes {
		a := &twin.axes[i]
		a.surplus = slices.Clone(a.surplus)
		a.crossings = slices.Clone(a.crossings)
		a.linesWith = slices.Clone(a.linesWith)
	}
	return &twin
}

// Slide implements search.Tracker.
func (c *crossings) Slide(tile uint16, from, to int, m grid.Move) int {
	along := [4]int{grid.Down: 1, grid.Up: 1}[m]
	if tile != c.unnamed {
		c.axes[along].cross(tile, from, to)
	}
	if c.multi {
		return max(c.runs(along)-1, 0)
	}
	return c.singleMoves(to)
}

func (c *crossings) singleMoves(blank int) int {
	moves := c.axes[0].total + c.axes[1].total
	if c.blankMoves != nil {
		return max(moves, int(c.blankMoves[blank]))
	}
	return moves
}

func (a *axis) cross(tile uint16, from, to int) {
	if a.surplus[tile] == nil {
		a.surplus[tile] = make([]int32, len(a.crossings))
		a.countSurplus(int(tile), a.surplus[tile])
	}
	line, gain := a.coordinate(min(from, to)), int32(1)
	if to < from {
		gain = -1
	}
	change := 1
	if a.surplus[tile][line]*gain < 0 {
		change = -1
	}
	a.surplus[tile][line] += gain
	a.total += change
	a.linesWith[a.crossings[line]]--
	a.crossings[line] += change
	a.linesWith[a.crossings[line]]++
	if a.crossings[line] > a.busiest || a.linesWith[a.busiest] == 0 {
		a.busiest = a.crossings[line]
	}
}

// runs bounds the runs of a solution whose first is along the given axis.
func (c *crossings) runs(first int) int {
	return max(2*c.axes[first].busiest-1, 2*c.axes[1-first].busiest)
}

// Undo implements search.Tracker.
func (c *crossings) Undo(tile uint16, from, to int, m grid.Move) {
	c.Slide(tile, to, from, m.Opposite())
}
