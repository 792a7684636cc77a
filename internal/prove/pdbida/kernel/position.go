// Package kernel proves shortest solutions on boards of up to 36 cells, by
// IDA* (Korf, 1985) on the maximum of several sums of pattern databases. It does no I/O.
//
// A table read that misses the cache takes many times as long when the next one
// waits for it. So the search is depth first in blocks: it takes the children of
// the top of its stack, 32 at a time, asks for their entries, and works on other
// blocks until these arrive. The children that exceed the threshold are dropped
// or kept as the frontier, from which the next threshold starts.
package kernel

import (
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/tables/pdb"
)

// Class is all that tables depend on: the shape and the blank's goal cell.
type Class struct {
	Shape grid.Shape `json:"shape"`
	Blank int        `json:"blank"`
}

// Valid reports whether a Class, which may have been read from anywhere, can be searched.
func (c Class) Valid() bool {
	return Serves(c.Shape) && c.Shape.W <= c.Shape.H && uint(c.Blank) < uint(c.Shape.Cells()) && !c.Shape.IsWall(c.Blank)
}

// Position is a board and its goal in standard form: turned so that the board
// is no wider than tall and the blank's goal cell is as early as it can be,
// with each tile named by its goal cell.
type Position struct {
	Class
	// Tiles has a letter for each cell, which names the goal cell of the tile on it: a to z, then A to J.
	// A wall has its own cell's letter.
	Tiles string `json:"tiles"`
}

const tileLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"

// homeOfLetter is the inverse of tileLetters. Any other byte gives a cell that no board has.
var homeOfLetter = func() (homes [256]uint8) {
	for letter := range homes {
		homes[letter] = uint8(strings.IndexByte(tileLetters, byte(letter)))
	}
	return homes
}()

// Serves reports whether boards of a shape can be searched.
func Serves(shape grid.Shape) bool {
	const fewestOpen = 4
	return shape.Check() == nil && !shape.IsLine() && shape.Cells() <= pdb.MaxCells && shape.OpenCells() >= fewestOpen
}

// Standardize returns the Position of a board with distinct tiles, and the
// symmetry that takes the Position's moves back to the board's.
func Standardize(start, goal grid.Board) (Position, grid.Symmetry) {
	class, turn := ClassOf(goal)
	homes, tiles := turn.Board(goal).Places(), make([]byte, start.Cells())
	for cell, tile := range start.Tiles {
		tiles[turn.Cell(start.Shape, cell)] = tileLetters[homes[tile]]
	}
	return Position{class, string(tiles)}, turn.Inverse()
}

// ClassOf returns a goal's class, and the symmetry that turns the goal into it.
func ClassOf(goal grid.Board) (Class, grid.Symmetry) { return classOf(goal.Shape, goal.Blank()) }

func classOf(given grid.Shape, blankHome int) (class Class, turn grid.Symmetry) {
	class.Blank = given.Cells()
	for y := range grid.Symmetry(frames) {
		shape, blank := y.Shape(given), y.Cell(given, blankHome)
		if shape.W <= shape.H && blank < class.Blank {
			class, turn = Class{shape, blank}, y
		}
	}
	return class, turn
}

// Classes returns those of all the goals of a Class's shape.
func Classes(shape grid.Shape) (classes []Class) {
	for blank := range shape.Cells() {
		class, _ := classOf(shape, blank)
		classes = append(classes, class)
	}
	return distinct(classes)
}

var errPosition error = message.TaskBadPosition.With()

// Boards returns a start and a goal that have this Position, or an error if
// the Position, which may have been read from anywhere, is not a solvable one.
func (p Position) Boards() (start, goal grid.Board, err error) {
	if !p.solvable() {
		return start, goal, errPosition
	}
	start, goal = p.boards()
	return start, goal, nil
}

func (p Position) boards() (start, goal grid.Board) {
	goal = grid.Renumbered(grid.First(p.Shape))
	first := goal.Blank()
	goal.Tiles[first], goal.Tiles[p.Blank] = goal.Tiles[p.Blank], 0
	start = goal.Clone()
	for cell := range start.Tiles {
		start.Tiles[cell] = goal.Tiles[p.home(cell)]
	}
	return start, goal
}

// solvable reports whether a Position is well formed, and can reach its goal. Without
// walls, that is when its permutation has the parity of the blank's distance from home.
func (p Position) solvable() bool {
	if !p.Valid() || len(p.Tiles) != p.Shape.Cells() {
		return false
	}
	inversions, seen := 0, pdb.Cells(0)
	for cell := range len(p.Tiles) {
		home := p.home(cell)
		if home >= len(p.Tiles) || seen.Has(home) || p.Shape.IsWall(cell) && home != cell {
			return false
		}
		inversions, seen = inversions+(seen>>home).Len(), seen|1<<home
	}
	if p.Shape.HasWalls() {
		return grid.Solvable(p.boards())
	}
	return (inversions+p.Shape.Distance(p.blankCell(), p.Blank))%2 == 0
}

func (p Position) home(cell int) int { return int(homeOfLetter[p.Tiles[cell]]) }

// cells returns the cell of each tile.
func (p Position) cells() (cells [pdb.MaxCells]uint8) {
	for cell := range len(p.Tiles) {
		cells[p.home(cell)] = uint8(cell)
	}
	return cells
}

func (p Position) blankCell() int { return strings.IndexByte(p.Tiles, tileLetters[p.Blank]) }

// After returns the position that legal moves lead to.
func (p Position) After(moves ...grid.Move) Position {
	tiles, blank := []byte(p.Tiles), p.blankCell()
	for _, m := range moves {
		from := p.Shape.Step(blank, m)
		tiles[blank], tiles[from], blank = tiles[from], tiles[blank], from
	}
	return Position{p.Class, string(tiles)}
}

// CanMove reports whether a move stays on the board.
func (p Position) CanMove(m grid.Move) bool { return p.Shape.Step(p.blankCell(), m) >= 0 }
