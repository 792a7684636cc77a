package notation

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// readListed reads a line of bare numbers as a board, where each line is one.
func (r *Reader) readListed() bool {
	if r.ahead[0].kind != rowLine {
		return false
	}
	r.eachLine = r.eachLine || r.startsList(0)
	return r.eachLine && r.readOneLine()
}

// startsList reports whether the bare line i places ahead begins a list of
// one-line boards: it is a whole board, and the next line repeats its tiles.
func (r *Reader) startsList(i int) bool {
	o, first := r.options, &r.ahead[i]
	count := len(o.flatCells(first.cells))
	if count == o.Size.Cells() && count > 0 {
		return true
	}
	if count < 4 && first.err == nil {
		return false
	}
	whole := o.isPermutation(first.cells)
	second := r.peek(i+1, !(whole && first.closed))
	switch {
	case second == nil:
		return whole && first.closed
	case !whole: // a slip in the first of the boards must not cost the answers to the others
		isLong := len(second.cells) >= leastSureCells || first.closed && len(second.cells) == 4
		return second.kind == rowLine && isLong && o.isPermutation(second.cells) && mostlyAmong(first.tiles(), second.cells)
	case o.Pairs && len(second.cells) == count && slices.Contains(second.cells, anyCell): // its partial goal
		return true
	case count == 5 || r.mayNumberColumns(first): // five cells make no board but a line, and are likelier a row
		return false
	case second.kind == wordsLine:
		return count >= leastSureCells && (len(second.tiles()) < 2 || mostlyAmong(second.tiles(), first.cells))
	case second.kind == rowLine && count > 8 && hasWalls(first.cells) && o.isPermutation(second.cells): // its tiles may be others
		return true
	case second.kind != rowLine || !mostlyAmong(second.tiles(), first.cells):
		return false
	case o.isPermutation(second.cells): // both are boards, unless the first numbers the columns above a longer one
		isAsLong := len(o.flatCells(second.cells)) == count
		return isAsLong || !countsUp(first.cells, 0) || count >= leastSureCells && SquareOf(len(second.cells)).W > 0
	}
	// The second line has a slip in it. If it is a row, a third with new tiles follows.
	third := r.peek(i+2, false)
	hasThirdRow := third.is(rowLine) && !mostlyAmong(third.tiles(), first.cells)
	numbersColumns := countsUp(first.cells, 0) && len(second.cells) > count
	return !hasThirdRow && !numbersColumns && (count > 4 || second.err != nil || o.hasBlank(second.cells))
}

// mostlyAmong reports whether over half of cells are among others, or may be. Walls count for neither
// side, and one tile beside them proves nothing, since a slip could repeat it.
func mostlyAmong(cells, others []int) bool {
	isAmong := func(cell int) bool { return slices.Contains(others, cell) }
	if len(others) > 64 {
		sorted := slices.Sorted(slices.Values(others))
		isAmong = func(cell int) bool {
			_, found := slices.BinarySearch(sorted, cell)
			return found
		}
	}
	found, walls := 0, 0
	for _, cell := range cells {
		if cell == grid.Wall {
			walls++
		} else if cell == anyCell || cell != emptyCell && isAmong(cell) {
			found++
		}
	}
	return 2*found > filled(cells)-walls && (found > 1 || walls == 0)
}
