package peel

import (
	"math"
	"slices"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A mover makes moves in a hall, and keeps them. It never enters a cell that has been closed.
type mover struct {
	board         grid.Board
	places, homes []uint16 // by tile
	closed        []bool
	moves         []grid.Move

	forBlank, forTile *finder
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

// walk takes the blank to a cell without crossing another. Of equally short ways, it
// prefers at each step one that moves a tile homeward.
func (m *mover) walk(to, avoiding int) {
	f := m.forBlank
	f.nearest(to,
		func(cell int) bool { return cell == m.blank() },
		func(cell int) bool { return cell != avoiding && !m.closed[cell] })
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
}

// carry takes a tile to a cell by a shortest way. Of the steps that lead there, it takes
// the one that the blank can get to soonest, so in the open the tile zigzags.
func (m *mover) carry(tile uint16, to int) {
	m.forTile.nearest(to,
		func(cell int) bool { return cell == int(m.places[tile]) },
		func(cell int) bool { return !m.closed[cell] })
	for at := int(m.places[tile]); at != to; at = int(m.places[tile]) {
		ahead := m.forBlank.nearest(m.blank(),
			func(cell int) bool { return m.board.Distance(cell, at) == 1 && m.forTile.leadsBack(at, int32(cell)) },
			func(cell int) bool { return cell != at && !m.closed[cell] })
		m.walk(ahead, at)
		m.Play(movesAlong(m.board.Shape, []int{ahead, at}))
	}
}

// fill closes an ear, with the goal's tiles on it.
func (m *mover) fill(e ear, goal grid.Board) {
	settled := !slices.ContainsFunc(e.cells, func(cell int) bool { return m.board.Tiles[cell] != goal.Tiles[cell] })
	if slices.Contains(e.cells, m.blank()) {
		m.walk(e.exit, -1)
	}
	for _, cell := range e.cells {
		m.closed[cell] = true
	}
	if settled {
		return
	}
	cellOf := func(home int) int { return int(m.places[goal.Tiles[home]]) }
	if first, last := e.cells[0], e.cells[len(e.cells)-1]; m.board.Distance(cellOf(first), e.exit) <
		m.board.Distance(cellOf(last), e.entrance) {
		e = e.reversed() // the tile that goes in first is then nearer
	}
	for _, cell := range slices.Backward(e.cells) {
		if m.tooLong() {
			return
		}
		m.takeOut(goal.Tiles[cell], e)
		m.carry(goal.Tiles[cell], e.entrance)
		m.push(e)
	}
}

// push takes the tile on an ear's entrance into the ear, and its last tile out to the exit.
func (m *mover) push(e ear) {
	m.walk(e.exit, e.entrance)
	m.Play(movesAlong(m.board.Shape, e.reversed().path()))
}

// takeOut gets a tile out of an ear, if it is there, and leaves those that came in after it as they are.
func (m *mover) takeOut(tile uint16, e ear) {
	index := slices.Index(e.cells, int(m.places[tile]))
	if index < 0 {
		return
	}
	pushes := len(e.cells) - index
	for range pushes {
		m.carry(m.tileFor(e.entrance, tile), e.entrance)
		m.push(e)
	}
	for range pushes {
		m.carry(m.tileFor(e.exit, tile), e.exit)
		m.push(e.reversed())
	}
}

// tileFor returns the tile nearest to a cell, but for one.
func (m *mover) tileFor(cell int, but uint16) uint16 {
	return m.board.Tiles[m.forTile.nearest(cell,
		func(cell int) bool { return m.board.Tiles[cell] != 0 && m.board.Tiles[cell] != but },
		func(cell int) bool { return !m.closed[cell] })]
}
