package notation

import (
	"github.com/taquin/taquin/internal/grid"
)

// readColumn reads a tile a line, in the size that was given.
func (r *Reader) readColumn() bool {
	size, first := r.options.Size, &r.ahead[0]
	if size.W < 2 || !first.startsColumn(size) || !r.peek(1, true).isTile() {
		return false
	}
	cells, used, err := r.column(0, size.Cells())
	if err != nil {
		return r.refuseGrid(used, err)
	}
	r.entry.Board, r.entry.Err = r.options.flatBoard(cells, size, first.number)
	r.dropRows = r.entry.Err != nil
	r.drop(used)
	return true
}

// isTile reports whether l, which may be nil, holds one cell and nothing else.
func (l *line) isTile() bool {
	if l == nil || l.rewritten || l.word == "" || len(l.word) > len("65535.0") {
		return false
	}
	_, err := cellOf(l.word)
	return err == nil
}

// startsColumn reports whether l is one tile of a board of some shape, rather than a packed row or a row with an empty cell.
func (l *line) startsColumn(shape grid.Shape) bool {
	if !l.isTile() {
		return false
	}
	narrow := min(shape.W, shape.H)
	canBePacked := shape.Cells() <= maxPacked || shape.Cells() <= maxHex && len(l.word) > 2
	mayBePackedRow := canBePacked && len(l.word) >= max(narrow, 2)
	mayEndInEmptyCell := narrow <= 2 && len(l.cells) == 2 && l.word != l.text // as "3," does
	return !mayBePackedRow && !mayEndInEmptyCell
}

// column returns the tiles that stand on a line each from line i on, and the
// place after them. It goes on past an empty line to a tile that the board still
// lacks, and past a board's worth to show that there are too many, unless boards come in pairs.
func (r *Reader) column(i, size int) (cells []int, end int, err error) {
	seen := make(map[int]bool)
	for end = i; len(cells) <= maxCells && !(len(cells) == size && r.options.Pairs); end = i + 1 {
		var l *line
		i, l = r.peekNearby(end, false)
		if l.is(wordsLine) && !l.isTile() && len(cells) < size && i == end {
			return nil, i + 1, l.fault()
		}
		if !l.isTile() {
			break
		}
		cell, _ := cellOf(l.word)
		if i > end && (len(cells) >= size || seen[cell]) {
			break
		}
		cells, seen[cell] = append(cells, cell), cell != grid.Wall
	}
	return cells, end, nil
}
