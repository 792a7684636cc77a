package peel

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/taquin/taquin/internal/approx/plainbeam"
	"github.com/taquin/taquin/internal/grid"
)

// Most of a peeling's moves are errands: the blank fetches one tile and carries it to a cell. Each
// of those moves shifts some other tile too. With Hall.SortInPassing, a plain beam runs each errand,
// and takes any roundabout way that brings the other tiles nearer home. The later errands are then short.

// The terms of an errand's score. They were chosen on generated boards of 10x10 to 30x30.
const (
	perStep      = 2  // of another tile from its home
	perMisplaced = 1  // for each other tile that is not at home
	perBlankMove = 2  // on the blank's way to the errand's tile
	perCarry     = 12 // for each step that the errand's tile has to go; twice that if runs count
)

// sorter is what all the errands of a hall share.
type sorter struct {
	ctx       context.Context
	multi     bool
	beam      plainbeam.Beam[uint16]
	distances [][]int16 // by tile and cell, from home
	keys      []uint64  // by cell; a position's hash is the sum of each tile times its cell's key
}

// mostLevels bounds the moves of one errand's beam, and so its memory.
const mostLevels = 1000

// ErrandBytes returns the memory that errands take on a shape, for each unit of width.
func ErrandBytes(shape grid.Shape) int64 {
	const levelsHeld, bytesPerCell = 4, 2 // with the copies that growth leaves behind
	return mostLevels*plainbeam.KeptBytes + int64(levelsHeld*bytesPerCell*shape.Cells())
}

// SortInPassing has beams of the given width run the hall's errands, until ctx ends. With multi,
// they count runs. It returns a function that tells how many positions they have expanded.
func (h *Hall) SortInPassing(ctx context.Context, width int, multi bool) (expanded func() int64) {
	s := &sorter{ctx: ctx, multi: multi, distances: grid.HomeDistances(h.goal, nil)}
	s.beam.Width, s.beam.MaxKept = width, mostLevels*width
	random := rand.New(rand.NewPCG(1, 2))
	for range h.goal.Cells() {
		s.keys = append(s.keys, random.Uint64())
	}
	h.sorter = s
	return func() int64 { return s.beam.Expanded }
}

// An errand is a plainbeam.Puzzle. A position is the tile on each cell, and then the cell of the errand's tile.
type errand struct {
	*mover
	tile   uint16
	to     int
	steps  []int32   // by cell: the tile's distance from its destination
	toCome [][]int32 // the blank's moves to get ahead of the tile, by its cell and the blank's; filled in on demand
}

// runErrand takes a tile to a cell, or as far as a beam gets with it.
func (m *mover) runErrand(tile uint16, to int) {
	const patience = 30
	s := m.sorter
	if int(m.places[tile]) == to || s.ctx.Err() != nil {
		return
	}
	e := &errand{mover: m, tile: tile, to: to, toCome: make([][]int32, m.board.Cells())}
	e.steps = m.forTile.distancesFrom([]int{to}, m.openBut(-1))
	moves, _ := s.beam.Search(s.ctx, plainbeam.Query[uint16]{
		Puzzle: e, Shape: m.board.Shape, Start: append(slices.Clone(m.board.Tiles), m.places[tile]),
		Blank: m.blank(), BlankHome: -1, Patience: patience, ManyTies: true,
	})
	m.Play(moves)
}

// left is the errand's own part of the score, with its tile and the blank on two cells.
func (e *errand) left(at, blank int) int {
	if at == e.to {
		return 0
	}
	if e.toCome[at] == nil {
		var ahead []int
		for _, next := range e.forTile.neighbours[at] {
			if next >= 0 && e.steps[next] == e.steps[at]-1 {
				ahead = append(ahead, int(next))
			}
		}
		e.toCome[at] = e.forTile.distancesFrom(ahead, e.openBut(at))
	}
	carrying := perCarry * int(e.steps[at])
	if e.sorter.multi {
		carrying *= 2
	}
	return perBlankMove*int(e.toCome[at][blank]) + carrying
}

// cost is the part of the score for another tile on a cell.
func (e *errand) cost(tile uint16, cell int) int {
	distance := int(e.sorter.distances[tile][cell])
	return perStep*distance + perMisplaced*min(distance, 1)
}

// Score counts only the errand. The other tiles' part of a score is kept up move by move, from zero.
func (e *errand) Score(position []uint16) int {
	return e.left(int(position[len(position)-1]), slices.Index(position, 0))
}

func (e *errand) IsGoal(position []uint16) bool { return position[e.to] == e.tile }

func (e *errand) Slide(position []uint16, direction grid.Move, from, to int) {
	for from != to {
		next := int(e.forTile.neighbours[from][direction])
		position[from], position[next] = position[next], 0
		if position[from] == e.tile {
			position[len(position)-1] = uint16(from)
		}
		from = next
	}
}

func (e *errand) AppendChildren(children []plainbeam.Node, parent *plainbeam.Parent, position []uint16) []plainbeam.Node {
	s, tileAt := e.sorter, int(position[len(position)-1])
	others := parent.Score - e.left(tileAt, int(parent.Blank))
	for direction := range grid.Move(4) {
		// No move goes back the way it came, and no run goes on where the last one ended.
		if !parent.IsStart && (direction == parent.Direction.Opposite() || s.multi && direction == parent.Direction) {
			continue
		}
		score, hash, at, blank := others, parent.Hash, tileAt, int(parent.Blank)
		for first := true; first || s.multi; first = false {
			next := int(e.forTile.neighbours[blank][direction])
			if next < 0 || e.closed[next] {
				break
			}
			tile := position[next]
			if tile == e.tile {
				at = blank
			} else {
				score += e.cost(tile, blank) - e.cost(tile, next)
			}
			hash += uint64(tile) * (s.keys[blank] - s.keys[next])
			blank = next
			children = append(children, parent.Child(direction, blank, score+e.left(at, blank), hash))
		}
	}
	return children
}
