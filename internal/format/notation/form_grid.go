package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// readGrid reads lines of bare numbers as the rows of one board.
func (r *Reader) readGrid() bool {
	if r.startsMistypedGrid() {
		return r.refuseGrid(1, r.ahead[0].fault())
	}
	if r.ahead[0].kind != rowLine && !r.startsWordedGrid(0) {
		return false
	}
	rows, used, err := r.paragraph(make([]row, 0, 4), 0, true)
	for err == nil && r.peek(used, true).is(emptyLine) && r.goesOnPastGap(rows, used+1) {
		rows, used, err = r.paragraph(rows, used+1, true)
	}
	if err != nil {
		return r.refuseGrid(used, err)
	}
	r.entry.Board, r.entry.Err = r.rowsBoard(rows)
	if r.entry.Err != nil || r.entry.Irregular != nil && !r.options.Repeats {
		r.tryMargins(rows)
	}
	r.checkScattered(len(rows), used)
	r.checkGridLeftovers(used)
	r.checkStray(len(rows))
	r.drop(used)
	return true
}

// paragraph appends to rows the lines from i on that are meant as rows, and returns the place after them.
func (r *Reader) paragraph(rows []row, i int, wait bool) (_ []row, end int, err error) {
	count := rowCount{rows: len(rows)}
	for ; err == nil; i++ {
		l := r.peek(i, wait)
		if len(rows) > 0 && (!l.follows(rows) || r.startsAgain(rows, i)) {
			break
		}
		rows, err = count.appendRow(rows, l)
	}
	return rows, i, err
}

// isWholeGrid reports whether the lines from i to the next gap are a whole board, as they stand.
// It looks no further than a number of rows.
func (r *Reader) isWholeGrid(i, mostRows int) bool {
	rows := []row{r.ahead[i].row()}
	for l := r.peek(i+1, true); l.follows(rows) && !r.startsAgain(rows, i+len(rows)); l = r.peek(i+len(rows), true) {
		if l.err != nil && !l.mayBeHex || len(rows) == mostRows || len(l.cells) > 2*grid.MaxSide {
			return false
		}
		rows = append(rows, l.row())
	}
	return len(rows) > 1 && rows[0].cells != nil && isWhole(r.options.gridBoard(rows))
}

// startsAgain reports whether line i starts a second grid right under a whole one,
// where a rule, a size, a count or pairs give reason to expect that.
func (r *Reader) startsAgain(rows []row, i int) bool {
	o, l := r.options, &r.ahead[i]
	isFull := len(rows) == o.Size.H
	if isExpected := l.ruled || o.Pairs || isFull || r.count.line > 0; !isExpected || len(rows) < 2 {
		return false
	}
	above := tilesOf(rows)
	if slices.Contains(above, anyCell) { // any part of a partial goal looks whole
		return isFull
	}
	if hasWalls(above) || hasWalls(l.tiles()) {
		repeats := mostlyAmong(l.tiles(), above) && len(withoutWalls(l.tiles())) > 2
		return isWhole(o.gridBoard(rows)) && (repeats || r.areWholeRows(i, len(rows)))
	}
	return mostlyAmong(l.tiles(), above) && isWhole(o.gridBoard(rows))
}

// areWholeRows reports whether so many lines from i on are a whole board. It tells where a grid
// with walls ends, since the next one may have other tiles.
func (r *Reader) areWholeRows(i, count int) bool {
	var rows []row
	for l := r.peek(i, true); l != nil && l.cells != nil; l = r.peek(i+len(rows), true) {
		if rows = append(rows, l.row()); len(rows) == count {
			return isWhole(r.options.gridBoard(rows))
		}
	}
	return false
}

// goesOnPastGap reports whether the paragraph at i is the rest of a grid: it is
// as wide, is no board itself, and most of its tiles are new.
func (r *Reader) goesOnPastGap(rows []row, i int) bool {
	above, last := tilesOf(rows), rows[len(rows)-1].tiles()
	if next := r.peek(i, false); next != nil {
		isPartial := slices.Contains(above, anyCell) || slices.Contains(next.cells, anyCell)
		if isPartial && r.options.KeepFlat { // a goal stands alone
			return next.follows(rows)
		}
		if len(rows) > 1 && mostlyAmong(next.tiles(), above) {
			return false // the usual case: the next grid has the same tiles
		}
	}
	finished := len(above) > 3 && r.options.isPermutation(above)
	next := r.peek(i, !finished && len(rows) < len(last))
	if len(rows) == 1 && r.mayNumberColumns(&r.ahead[0]) && next.is(rowLine) {
		return !r.options.isPermutation(next.cells)
	}
	if !next.follows(rows) || mostlyAmong(next.tiles(), above) || len(above) > maxCells {
		return false
	}
	// A row may be a cell short, for a slip, a blank that is not written, or a comment that hides one.
	difference := filled(next.tiles()) - filled(last)
	mayBeShort := !finished || next.err != nil || len(next.cells) == len(last)
	isFull := difference == 0 || filled(next.tiles()) == filled(rows[0].tiles())
	isAsWide := isFull || mayBeShort && (difference == 1 || difference == -1) || next.comment != ""
	if !isAsWide {
		return false
	}
	longer, _, _ := r.paragraph(slices.Clip(rows), i, false)
	below := longer[len(rows):]
	if hasWalls(above) || hasWalls(next.tiles()) { // its first row may have only new tiles
		below, _, _ = r.paragraph(nil, i, false)
	}
	if !hasWalls(tilesOf(longer)) && isWhole(r.options.gridBoard(longer)) {
		return true
	}
	isBoardItself := len(below) > 1 && len(tilesOf(below)) > 3 && isWhole(r.options.gridBoard(below))
	return !isBoardItself && !mostlyAmong(tilesOf(below), above)
}

// follows reports whether l, which may be nil, is meant as a row under some others.
func (l *line) follows(rows []row) bool {
	first, last := rows[0], rows[len(rows)-1]
	return l.continues(first.width(), first.word != "") || l.continues(last.width(), last.word != "")
}

// continues reports whether l, which may be nil, is meant as a row of a grid so
// wide. If packed is set, the grid's rows may be single words of that length.
func (l *line) continues(width int, packed bool) bool {
	switch {
	case l == nil:
		return false
	case l.mayBeHex && !packed:
		return len(l.cells) == width || len(l.cells) == width-1
	case packed && (l.kind == wordsLine || l.kind == boardLine && !l.rewritten) && l.word != "":
		return width <= 2 && l.kind == wordsLine || len(l.word) == width && width <= longestPackedRow
	}
	return l.kind == rowLine || l.kind == wordsLine && isMistypedRow(l.text, width)
}

// startsMistypedGrid reports whether the next line is words that are a first row with a slip in it.
func (r *Reader) startsMistypedGrid() bool {
	first := &r.ahead[0]
	if first.kind != wordsLine || first.mayBeHex || r.eachLine {
		return false
	}
	second := r.peek(1, true)
	return second.is(rowLine) && !r.options.isPermutation(second.cells) && isMistypedRow(first.text, len(second.cells))
}

// isMistypedRow reports whether text is a row with one word in place of a cell, or beside them.
func isMistypedRow(text string, width int) bool {
	text = strings.ReplaceAll(text, wallSign+" ", " "+wallSign+" ")                      // in padded columns, a long word touches the next cell
	if isAssignment(text) && len(cellsAmongWords(text)) == 2 && numbersIn(text) != nil { // as in "size = 3"
		return false
	}
	if strings.Count(text, "-") > 1 {
		text = strings.ReplaceAll(text, "-", " ")
	}
	words, cells := 0, 0
	for word, rest := nextWord(text); word != "" && words <= grid.MaxSide; word, rest = nextWord(rest) {
		words++
		if _, err := cellOf(word); err == nil {
			cells++
		}
	}
	if cells == 0 || words != cells+1 {
		return false
	}
	if delimiter := delimiterOf(text); delimiter != "" && strings.Count(unboxed(text), delimiter)+1 == width {
		return true
	}
	return cells > 1 && (words == width || cells == width)
}

// startsWordedGrid reports whether the line i places ahead, which reads as
// words or as a packed board, is the first row of a grid.
func (r *Reader) startsWordedGrid(i int) bool {
	first := &r.ahead[i]
	isShortWord := first.word != "" && len(first.word) <= longestPackedRow
	isPacked := isShortWord && first.kind == boardLine && first.err == nil && !first.rewritten
	if !first.mayBeHex && !isPacked {
		return false
	}
	second := r.peek(i+1, !isPacked || !r.options.hasBlank(first.cells))
	if isPacked && second.is(emptyLine) { // as with any grid, goesOnPastGap has the last word
		second = r.peek(i+2, false)
	}
	if !second.continues(len(first.cells), first.word != "") {
		return false
	}
	if isPacked && mostlyAmong(second.cells, first.cells) && r.options.hasBlank(first.cells) { // they are two small boards
		return false
	}
	if isPacked && len(second.word) == len(first.word) && !r.options.isPermutation(second.cells) {
		return true
	}
	if countsUp(first.cells, letterA) && second.is(rowLine) && r.isWholeGrid(i+1, maxHex/2) { // they name the columns
		return false
	}
	return r.isWholeGrid(i, maxHex/2) // letters are tiles only on a small board
}

// rowsBoard makes a board of the lines of a grid.
func (r *Reader) rowsBoard(rows []row) (Board, error) {
	if len(rows) == 1 {
		return r.loneRow(rows[0])
	}
	board, err := r.options.gridBoard(rows)
	if err != nil || board.Shape.W > 1 || r.options.Size != (grid.Shape{}) {
		return board, err
	}
	// Tiles on a line each may be any board of that many cells.
	square := SquareOf(len(rows))
	switch sizes := sizesOf(len(rows)); {
	case r.options.KeepFlat:
		board.Shape = grid.Shape{}
	case square.W > 2:
		cause := message.ReadColumnShape.With(len(rows))
		return Board{}, &Error{Line: rows[0].line, Cause: cause, Sizes: []grid.Shape{square, board.Shape}}
	case len(sizes) > 2:
		r.note(rows[0].line, message.NoteOneColumn.With(len(rows)))
	}
	return board, nil
}

// loneRow makes a board of a line of bare numbers that has no neighbours.
func (r *Reader) loneRow(lone row) (Board, error) {
	lone.cells = slices.Clone(lone.cells)
	if lone.word == "" || r.options.Size.Cells() == len(r.options.flatCells(lone.cells)) {
		return r.options.flatBoard(lone.cells, grid.Shape{}, lone.line)
	}
	if cells, err := unpack(lone.word); err == nil && r.options.isPermutation(cells) {
		return r.options.flatBoard(cells, grid.Shape{}, lone.line)
	}
	if r.afterBoard {
		return Board{}, ErrorAt(lone.line, message.ReadStrayWord.With(lone.word))
	}
	return Board{}, ErrorAt(lone.line, message.ReadLoneWord.With(lone.word))
}
