package peel

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// fill closes an ear, with the goal's tiles on it.
func (m *mover) fill(e ear, goal grid.Board) {
	settled := e.settled(m.board, goal)
	if slices.Contains(e.cells, m.blank()) {
		m.walk(e.exit, -1)
	}
	for _, cell := range e.cells {
		m.closed[cell] = true
	}
	if settled {
		return
	}
	wanted := func(tile uint16) bool { return slices.Contains(e.cells, int(m.homes[tile])) }
	// The way round is better that needs fewer extra laps, or else whose first tile is nearer.
	trouble := func(e ear) int {
		first := goal.Tiles[e.cells[len(e.cells)-1]]
		return m.lapsToClear(e)*goal.Cells() + m.board.Distance(int(m.places[first]), e.entrance)
	}
	if trouble(e.reversed()) < trouble(e) {
		e = e.reversed()
	}
	for range m.lapsToClear(e) {
		other, found := m.nearestTile(e.entrance, func(tile uint16) bool { return !wanted(tile) })
		if !found || m.tooLong() {
			break
		}
		m.carry(other, e.entrance)
		m.push(e)
	}
	for _, cell := range slices.Backward(e.cells) {
		if m.tooLong() {
			return
		}
		m.takeOut(goal.Tiles[cell], e)
		if m.sorter != nil {
			m.runErrand(goal.Tiles[cell], e.entrance)
		}
		m.carry(goal.Tiles[cell], e.entrance)
		m.push(e)
	}
}

// lapsToClear returns how many other tiles must go into an ear first, so that each of its own comes out before its turn.
func (m *mover) lapsToClear(e ear) (laps int) {
	for at, cell := range e.cells {
		if home := slices.Index(e.cells, int(m.homes[m.board.Tiles[cell]])); home >= 0 {
			laps = max(laps, home-at+1)
		}
	}
	return laps
}

// push takes the tile on an ear's entrance into the ear, and its last tile out to the exit.
func (m *mover) push(e ear) {
	m.walk(e.exit, e.entrance)
	m.Play(movesAlong(m.board.Shape, e.reversed().path()))
}

// takeOut gets a tile out of an ear, if it is there, and leaves those that came in after it as they are.
// That is needed only if the rest of the hall had too few other tiles to clear the ear with.
func (m *mover) takeOut(tile uint16, e ear) {
	index := slices.Index(e.cells, int(m.places[tile]))
	if index < 0 {
		return
	}
	for _, way := range []ear{e, e.reversed()} {
		for range len(e.cells) - index {
			other, _ := m.nearestTile(way.entrance, func(other uint16) bool { return other != tile })
			m.carry(other, way.entrance)
			m.push(way)
		}
	}
}

// nearestTile returns the suitable tile that is nearest to a cell.
func (m *mover) nearestTile(cell int, suitable func(tile uint16) bool) (tile uint16, found bool) {
	cell = m.forTile.nearest(cell,
		func(cell int) bool { return m.board.Tiles[cell] != 0 && suitable(m.board.Tiles[cell]) },
		m.openBut(-1))
	if cell < 0 {
		return 0, false
	}
	return m.board.Tiles[cell], true
}
