package kernel

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Symmetries returns the ways to turn the board and the goal together that leave the position
// as it is, the identity first. Each takes every solution to another as long. A random position
// has no other, but boards that people type, such as the goal turned half round, often do.
func (p Position) Symmetries() []grid.Symmetry {
	turns := []grid.Symmetry{0}
	if p.Shape.HasWalls() {
		return turns
	}
	for turn := grid.Symmetry(1); turn < p.Shape.Symmetries(); turn++ {
		same := turn.Cell(p.Shape, p.Blank) == p.Blank
		for cell := 0; cell < len(p.Tiles) && same; cell++ {
			same = p.home(turn.Cell(p.Shape, cell)) == turn.Cell(p.Shape, p.home(cell))
		}
		if same {
			turns = append(turns, turn)
		}
	}
	return turns
}

// hasEarlierImage reports whether a symmetry of the position takes the task's prefix to one that is
// earlier in the alphabet. Such a task need not be searched: it cannot hold the alphabetically first
// of the shortest solutions, which is also the one that the automaton is sure to let through.
func (t Task) hasEarlierImage() bool {
	turns := t.Position.Symmetries()[1:]
	if len(turns) == 0 {
		return false
	}
	moves, err := grid.ParseLetters(t.Prefix)
	return err == nil && slices.ContainsFunc(turns, func(turn grid.Symmetry) bool {
		return slices.Compare(turn.Moves(moves), moves) < 0
	})
}
