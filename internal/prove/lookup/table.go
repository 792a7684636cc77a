// Package lookup holds the distance from the goal of every position of a
// small board, in single-tile moves. A shortest solution is then a walk downhill.
package lookup

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/taquin/taquin/internal/census"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/perm"
)

// MaxCells is the size of the largest board that has a Table.
const MaxCells = 10

// Table serves every goal of one shape whose blank is on one cell.
// It is safe for concurrent use.
type Table struct {
	cells     int
	reading   [MaxCells]uint8   // the caller's cells, in the order of the upright board
	exits     [MaxCells][4]exit // by the upright board's cell and the caller's move
	halves    uint32            // entries for each cell of the blank
	distances []uint8           // by the blank's cell and half the rank; see census.Space
	// known remembers the steps that Solve has taken, for the first order that it was asked for.
	known atomic.Pointer[knownSteps]
}

// knownSteps has the step from each position that some solution has passed. Trying the moves
// of a position is dear, as the processor cannot foresee which leads down.
type knownSteps struct {
	order [4]grid.Move
	steps []atomic.Uint32 // as the distances; zero until it is known
}

// mostKnownSteps keeps them under a megabyte, which is enough for 9 cells.
const mostKnownSteps = 1 << 18

// step is a move and the position after it: 1<<31 | rank<<6 | blank<<2 | move.
type step uint32

func (s step) move() grid.Move { return grid.Move(s & 3) }
func (s step) blank() int      { return int(s >> 2 & 15) }
func (s step) rank() uint32    { return uint32(s) << 1 >> 7 }

// exit is one step of the blank.
type exit struct {
	to    int        // the blank's new cell, or -1
	slide perm.Slide // zero for a step that keeps the order of the tiles
}

// newEmpty returns a Table that lacks its distances, and how they are numbered.
func newEmpty(shape grid.Shape, home int) (*Table, census.Space) {
	turn := census.Upright(shape)
	space := census.NewSpace(turn.Shape(shape), turn.Cell(shape, home))
	t := &Table{cells: shape.Cells(), halves: uint32(perm.Factorial(shape.Cells()-1)+1) / 2}
	for original := range t.cells {
		cell := turn.Cell(shape, original)
		t.reading[cell] = uint8(original)
		for m := range grid.Move(4) {
			exit := &t.exits[cell][m]
			exit.to = space.Step(cell, turn.Move(m))
			if exit.to >= 0 && exit.to/space.W != cell/space.W {
				exit.slide = space.Slide(cell, exit.to)
			}
		}
	}
	return t, space
}

// New builds the Table of a shape of up to MaxCells cells, for goals with the
// blank on the cell home.
func New(shape grid.Shape, home int) *Table {
	t, space := newEmpty(shape, home)
	t.distances = make([]uint8, t.cells*int(t.halves))
	walk := census.NewWalk(space, false, 1)
	for distance := uint8(1); ; distance++ {
		// Advance fails only when its context ends.
		if count, _ := walk.Advance(context.Background()); count == 0 {
			return t
		}
		for cell := range t.cells {
			row := t.distances[cell*int(t.halves):]
			walk.Each(cell, func(half uint64) { row[half] = distance })
		}
	}
}

// locate returns the blank's cell and the rank of start's tiles, named by their order in goal.
func (t *Table) locate(start, goal []uint16) (blank int, rank uint32) {
	var names [16]uint8
	count := uint8(0)
	for _, cell := range t.reading[:t.cells] {
		names[goal[cell]&15] = count
		count += uint8(min(goal[cell], 1))
	}
	var used uint32
	for cell, original := range t.reading[:t.cells] {
		if start[original] == 0 {
			blank = cell
			continue
		}
		name := names[start[original]&15] & 15
		rank = rank*uint32(count) + uint32(name) - uint32(bits.OnesCount32(used&(1<<name-1)))
		used |= 1 << name
		count--
	}
	return blank, rank
}

func (t *Table) at(blank int, rank uint32) int {
	return int(t.distances[uint32(blank)*t.halves+rank/2])
}

// Distance returns the fewest moves from start to goal. The tiles are 0 to
// cells-1, the goal is one that t serves, and start must be able to reach it.
func (t *Table) Distance(start, goal []uint16) int { return t.at(t.locate(start, goal)) }

// Solve returns the shortest solution that comes first when moves are sorted
// as in order. It has the same conditions as Distance.
func (t *Table) Solve(start, goal []uint16, order [4]grid.Move) []grid.Move {
	blank, rank := t.locate(start, goal)
	moves := make([]grid.Move, t.at(blank, rank))
	known := t.stepsFor(order)
	for i := range moves {
		var next step
		index := uint32(blank)*t.halves + rank/2
		if known != nil {
			next = step(known[index].Load())
		}
		if next == 0 {
			if next = t.stepDown(blank, rank, order); known != nil {
				known[index].Store(uint32(next))
			}
		}
		moves[i], blank, rank = next.move(), next.blank(), next.rank()
	}
	return moves
}

// stepsFor returns the known steps for an order, or nil if they are not kept.
func (t *Table) stepsFor(order [4]grid.Move) []atomic.Uint32 {
	if len(t.distances) > mostKnownSteps {
		return nil
	}
	if t.known.Load() == nil {
		t.known.CompareAndSwap(nil, &knownSteps{order, make([]atomic.Uint32, len(t.distances))})
	}
	if known := t.known.Load(); known.order == order {
		return known.steps
	}
	return nil
}

// stepDown returns the first move in order that brings a position nearer the goal.
func (t *Table) stepDown(blank int, rank uint32, order [4]grid.Move) step {
	distance := t.at(blank, rank)
	for _, m := range order {
		exit := &t.exits[blank][m&3]
		if exit.to < 0 {
			continue
		}
		if next := exit.follow(rank); t.at(exit.to, next) < distance {
			return step(1<<31 | next<<6 | uint32(exit.to)<<2 | uint32(m))
		}
	}
	return 0 // only the goal has none
}

func (e *exit) follow(rank uint32) uint32 {
	if e.slide.Unit == 0 {
		return rank
	}
	return e.slide.Apply(rank)
}

// All calls visit with each shortest solution, sorted as in order, until it
// returns false. The slice is reused. It has the same conditions as Distance.
func (t *Table) All(start, goal []uint16, order [4]grid.Move, visit func([]grid.Move) bool) {
	blank, rank := t.locate(start, goal)
	moves := make([]grid.Move, t.at(blank, rank))
	var descend func(blank int, rank uint32, made int) bool
	descend = func(blank int, rank uint32, made int) bool {
		if made == len(moves) {
			return visit(moves)
		}
		for _, m := range order {
			exit := &t.exits[blank][m]
			if next := exit.follow(rank); exit.to >= 0 && t.at(exit.to, next) < len(moves)-made {
				moves[made] = m
				if !descend(exit.to, next, made+1) {
					return false
				}
			}
		}
		return true
	}
	descend(blank, rank, 0)
}
