package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/message"
)

// mayNumberColumns reports whether l may be the header that a data frame writes: 0, 1, 2 and so on, at the top of a file.
func (r *lookahead) mayNumberColumns(l *line) bool {
	start, end := filledSpan(l.cells)
	isTable := delimiterOf(l.text) != "" || strings.HasPrefix(l.text, "   ")
	return !r.afterBoard && l.kind == rowLine && !l.closed && countsUp(l.cells[start:end], 0) && isTable
}

// tryMargins reads rows that are no board without the numbers that a table
// gives its columns and rows. Failing that, it may find a better fault.
func (r *Reader) tryMargins(rows []row) {
	for _, margin := range [...]struct {
		top, left int
		note      *message.Code
	}{{1, 0, &message.NoteColumnNumbers}, {0, 1, &message.NoteRowNumbers}, {1, 1, &message.NoteColumnAndRowNumbers}} {
		inner, from := withoutMargin(rows, margin.top, margin.left)
		if inner == nil {
			continue
		}
		// A slip can make a row or a column count from 1, but hardly leave a square.
		board, err := r.options.gridBoard(inner)
		isSure := board.Shape.W == board.Shape.H || from == 0 && len(board.Tiles) >= leastSureCells
		if isWhole(board, err) && board.Shape.W > 1 && isSure && isNumberedAsUsual(board.Tiles) {
			r.entry.Board, r.entry.Err = board, nil
			r.note(rows[0].line, margin.note)
			return
		}
	}
	for _, row := range rows[:min(len(rows), 4)] {
		if count := r.options.boardAmong(row.cells); count > 0 && len(rows) != len(row.cells) {
			r.entry.Err = ErrorAt(row.line, message.ReadBoardAmongNumbers.With(count, message.OtherNumbers.Count(len(row.cells)-count)))
			return
		}
	}
}

// withoutMargin drops so many rows at the top and columns at the left, 0 or 1,
// and returns the number that they count from. It returns nil unless they do count.
func withoutMargin(rows []row, top, left int) (inner []row, from int) {
	if len(rows) < top+2 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) <= left }) {
		return nil, 0
	}
	var index []int
	for _, row := range rows[top:] {
		index, row.cells = append(index, row.cells[0]), row.cells[left:]
		inner = append(inner, row)
	}
	counts := func(margin []int) bool {
		start, end := filledSpan(margin)
		from = max(from, slices.Min(append(margin[start:end:end], 1)))
		return countsUp(margin[start:end], 0) || countsUp(margin[start:end], 1)
	}
	// Above numbered rows, the header has a corner that is empty or left out.
	hasCorner := len(rows[0].cells) < len(rows[1].cells) || rows[0].cells[0] == emptyCell && rows[1].cells[0] != emptyCell
	if top > 0 && (!counts(rows[0].cells) || hasCorner && left == 0) || left > 0 && !counts(index) {
		return nil, 0
	}
	return inner, from
}

// boardAmong returns the cells of a board that stands among a few other numbers, or 0.
func (o Options) boardAmong(numbers []int) int {
	count := o.cellsWithin(len(numbers))
	for start := 0; count > 0 && start+count <= len(numbers); start++ {
		if o.isPermutation(numbers[start:start+count]) && !o.isPermutation(numbers) {
			return count
		}
	}
	return 0
}
