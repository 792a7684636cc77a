package peel

import (
	"math"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A mover makes moves in a hall, and keeps them. It never enters a cell that has been closed.
// While only whole ears are closed, walk and carry always find a way. Otherwise they report whether they did.
type mover struct {
	board         grid.Board
	places, homes []uint16 // by tile
	closed        []bool
	moves         []grid.Move

	forBlank, forTile *finder
	sorter            *sorter // nil unless beams run the errands
}

func newMover(t region.Task) *mover {
	return &mover{
		board: t.Start.Clone(), places: t.Start.Places(), homes: t.Goal.Places(), closed: make([]bool, t.Start.Cells()),
		forBlank: newFinder(t.Start.Shape), forTile: newFinder(t.Start.Shape),
	}
}

func (m *mover) blank() int { return int(m.places[0]) }

// tooLong reports whether the solution has been given up.
func (m *mover) tooLong() bool { return len(m.moves) >= MaxMoves }

// Play makes legal moves.
func (m *mover) Play(moves []grid.Move) {
	for _, move := range moves {
		from, to := m.blank(), int(m.forBlank.neighbours[m.blank()][move])
		tile := m.board.Tiles[to]
		m.board.Tiles[from], m.board.Tiles[to] = tile, 0
		m.places[tile], m.places[0] = uint16(from), uint16(to)
	}
	m.moves = region.Append(m.moves, moves...)
}

func isCell(wanted int) func(cell int) bool { return func(cell int) bool { return cell == wanted } }

// openBut returns the test for cells that are not closed, and not a given one.
func (m *mover) openBut(avoiding int) func(cell int) bool {
	return func(cell int) bool { return cell != avoiding && !m.closed[cell] }
}

// walk takes the blank to a cell without crossing another. Of equally short ways, it
// prefers at each step one that moves a tile homeward.
func (m *mover) walk(to, avoiding int) bool {
	f := m.forBlank
	if f.nearest(to, isCell(m.blank()), m.openBut(avoiding)) < 0 {
		return false
	}
	for m.blank() != to {
		best, bestGain := grid.Move(0), math.MinInt
		for move, next := range f.neighbours[m.blank()] {
			if !f.leadsBack(m.blank(), next) {
				continue
			}
			home := int(m.homes[m.board.Tiles[next]])
			if gain := m.board.Distance(int(next), home) - m.board.Distance(m.blank(), home); gain > bestGain {
				best, bestGain = grid.Move(move), gain
			}
		}
		m.Play([]grid.Move{best})
	}
	return true
}

// carry takes a tile to a cell by a shortest way. Of the steps that lead there, it takes
// the one that the blank can get to soonest, so in the open the tile zigzags.
func (m *mover) carry(tile uint16, to int) bool {
	if m.forTile.nearest(to, isCell(int(m.places[tile])), m.openBut(-1)) < 0 {
		return false
	}
	for at := int(m.places[tile]); at != to; at = int(m.places[tile]) {
		isAhead := func(cell int) bool { return m.board.Distance(cell, at) == 1 && m.forTile.leadsBack(at, int32(cell)) }
		ahead := m.forBlank.nearest(m.blank(), isAhead, m.openBut(at))
		if ahead < 0 {
			return false
		}
		m.walk(ahead, at)
		m.Play(movesAlong(m.board.Shape, []int{ahead, at}))
	}
	return true
}
