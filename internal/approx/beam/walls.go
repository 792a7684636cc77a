package beam

import (
	"math"
	"math/bits"

	"github.com/taquin/taquin/internal/grid"
)

// The learned tables know nothing of walls, and take each for a tile that is at home. So the
// children of a board with walls are scored as on an open one, and then corrected: a move into a
// wall is pruned, and a tile's distance from home gains the detour that the walls force on it.

// wallMap is a search's view of its walls.
type wallMap struct {
	detours grid.Detours // nil for like tiles
	// cells has, by point, the cell of the caller's board, or -1 for a wall.
	cells []int16
}

func newWallMap(mirrored grid.Shape, mirror grid.Symmetry, detours grid.Detours) *wallMap {
	w := &wallMap{detours, make([]int16, stride*mirrored.H)}
	for cell := range mirrored.Cells() {
		w.cells[pointOf(mirrored, cell)] = int16(mirror.Cell(mirrored, cell))
		if mirrored.IsWall(cell) {
			w.cells[pointOf(mirrored, cell)] = -1
		}
	}
	return w
}

// detour returns that of the tile which belongs on home, if it is on a cell.
func (w *wallMap) detour(home, cell point) int32 {
	if w.detours == nil {
		return 0
	}
	return int32(w.detours[w.cells[home]][w.cells[cell]])
}

// detourSum returns that of all a board's tiles.
func (w *wallMap) detourSum(b *board, shape grid.Shape) (sum int) {
	for cell := range shape.Cells() {
		if at := pointOf(shape, cell); at != b.blank && !shape.IsWall(cell) {
			sum += int(w.detour(b.homeOf(at), at))
		}
	}
	return sum
}

// correct adjusts a child of a position whose blank is on a cell.
func (s *search) correct(c *child, blank point) {
	w, from := s.walls, blank+offsets[c.move&3]
	if w.cells[from] < 0 {
		c.manhattan = math.MaxInt32 // beyond any limit
		return
	}
	change := w.detour(c.home, blank) - w.detour(c.home, from)
	c.manhattan += change
	c.tileScore += s.DetourCost * change
	c.score += s.DetourCost*change + s.attraction*w.detour(s.target, from)
}

// correctBatch adjusts the children of one call of scoreBatch, which left the board on the node last.
//
// Nodes do not hold the blank's cell. But those of one batch descend from one node chunkMoves
// moves back, so their blanks differ as their recent moves do.
func (s *search) correctBatch(children []child, level []node, last int, b *board) {
	origin := b.blank - sumOfOffsets(level[last].recent)
	for i := range children {
		c := &children[i]
		s.correct(c, origin+sumOfOffsets(level[c.parent].recent))
	}
}

// sumOfOffsets returns how far chunkMoves moves, of two bits each, take the blank.
func sumOfOffsets(moves uint64) point {
	const lowBits = 0x5555555555555555
	low, high := moves&lowBits, moves>>1&lowBits
	left, right, up := bits.OnesCount64(low&^high), bits.OnesCount64(high&^low), bits.OnesCount64(low&high)
	down := chunkMoves - left - right - up
	return pointAt(right-left, down-up)
}
