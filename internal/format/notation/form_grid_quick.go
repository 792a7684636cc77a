package notation

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// readPlainGrid reads at little cost the grids that batches are made of: a whole square of bare numbers, under
// a sound board and above an empty line and a row of the same tiles. It agrees with the forms that it comes before.
func (r *Reader) readPlainGrid() bool {
	first, o := &r.ahead[0], &r.options
	side := len(first.cells)
	isUsual := r.afterBoard && !r.afterFault && r.stray == "" && !r.eachLine && r.numbered == unnumbered
	if !isUsual || side < 3 || side > 5 || o.Blank != 0 || o.Size != (grid.Shape{}) || o.Repeats {
		return false
	}
	tiles := make([]int, 0, side*side)
	for i := range side {
		l := r.peek(i, false)
		if !l.isBareRow(side) {
			return false
		}
		tiles = append(tiles, l.cells...)
	}
	gap := r.peek(side, false)
	if !gap.is(emptyLine) || gap.ruled || gap.above != "" || !grid.IsSmallPermutation(tiles) {
		return false
	}
	if next := r.peek(side+1, false); !next.isBareRow(side) || slices.Max(next.cells) >= len(tiles) {
		return false
	}
	r.entry.Board = Board{Shape: square(side), Tiles: tiles}
	r.drop(side)
	return true
}

// isBareRow reports whether l, which may be nil, is so many numbers and nothing else, with nothing drawn or written above it.
func (l *line) isBareRow(width int) bool {
	return l.is(rowLine) && len(l.cells) == width && len(l.text) == len(l.raw) && l.isPlainRow() && !l.ruled && l.above == ""
}
