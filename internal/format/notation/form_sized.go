package notation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// statedSize is a size that a line may state.
type statedSize struct {
	line  int
	shape grid.Shape // either way round, if it is no square
	rows  []row      // the one that shares its line
	sure  bool       // it can be nothing but a size
}

// words returns the size as it was written.
func (s statedSize) words() message.Wording {
	if s.shape.W == s.shape.H {
		return message.Verbatim(strconv.Itoa(s.shape.W))
	}
	return message.SidesStated.With(s.shape.H, s.shape.W)
}

// mayHideCells reports whether the comment after a size may be the rest of a row or a board that has "#" for a cell.
func (s statedSize) mayHideCells(comment string) bool {
	cells := cellsAmongWords(comment)
	return len(cells) > max(2, s.shape.W-2) && slices.Max(cells) <= max(s.shape.Cells(), 2*len(cells))
}

// readSized reads a board under its size. Numbers that may be tiles instead
// are a size only if the lines after them make a whole board of that size.
func (r *Reader) readSized() bool {
	size := r.sizeAhead()
	if size.shape == (grid.Shape{}) {
		return false
	}
	board, used, err := r.boardUnder(&size)
	if size.shape.W != size.shape.H && r.ahead[0].kind != sizeLine && !isWhole(board, err) {
		turned := statedSize{line: size.line, shape: grid.Transpose.Shape(size.shape)}
		turnedBoard, turnedUsed, turnedErr := r.boardUnder(&turned)
		if turnedErr == nil || turned.sure && !size.sure {
			turned.sure = turned.sure || size.sure
			size, board, used, err = turned, turnedBoard, turnedUsed, turnedErr
		}
	}
	mayBeRow := r.ahead[0].kind == rowLine && len(r.ahead[0].cells) == size.shape.W
	switch whole := isWhole(board, err); {
	case !whole && !size.sure, mayBeRow && !size.sure && r.options.Repeats:
		return false
	case (size.rows != nil || mayBeRow && !size.sure) && !isNumberedAsUsual(board.Tiles) && board.Irregular == nil: // the size may be tiles
		return false
	case size.shape.W != size.shape.H && r.ahead[0].kind == rowLine && hasWalls(board.Tiles) &&
		board.couldBeWalledRow(r.ahead[0].text, numbersIn(r.ahead[0].text)): // the sides may be tiles
		return false
	case (!whole || mayBeRow) && r.ahead[0].kind == rowLine && r.isWholeGrid(0, grid.MaxSide):
		if !whole {
			return false
		}
		rest := r.leftOverByGrid(used)
		if rest == nil {
			return false
		}
		board, err = Board{}, ErrorAt(size.line, message.ReadMayBeRow.With(Quote(strings.TrimSpace(rest.text))))
	}
	r.entry.Board, r.entry.Err, r.afterSized = board, err, true
	if size.rows != nil {
		r.checkLeftover(r.ahead[0].comment)
	} else if comment := r.ahead[0].comment; err == nil && size.mayHideCells(comment) {
		r.refuseForComment(comment)
	}
	r.drop(used)
	if next := r.peek(0, false); err != nil && next != nil {
		isNextSize := next.word != "" && !r.peek(1, false).isTile() // a lone number above a row
		r.dropRows = !isNextSize
	}
	return true
}

// leftOverByGrid is for so many lines that are a board under its size, but whose first few are a grid as well.
// It returns the row after the empty line or rule that ends that grid, unless another whole grid starts there.
func (r *Reader) leftOverByGrid(lines int) *line {
	areAllRuled := r.ahead[1].ruled
	for i := 2; i < lines; i++ {
		if r.ahead[i].kind != emptyLine && (r.ahead[i-1].kind == emptyLine || r.ahead[i].ruled && !areAllRuled) {
			if r.isWholeGrid(i, grid.MaxSide) {
				return nil
			}
			return &r.ahead[i]
		}
	}
	return nil
}

// sizeAhead returns the size that the next line may start with. Its shape is zero if there is none.
func (r *Reader) sizeAhead() statedSize {
	first := &r.ahead[0]
	size := statedSize{line: first.number}
	isWord := first.kind == boardLine && first.word != "" && len(first.word) < 9 && !first.rewritten
	if first.kind == sizeLine {
		return statedSize{size.line, first.shape, nil, true}
	}
	if first.kind != rowLine && (!isWord || r.options.isPermutation(first.cells)) {
		return size
	}
	if strings.ContainsAny(first.text, timesSigns) {
		if shape, ok := sizeOf(strings.Trim(first.text, spacing+",;")); ok && !shape.IsLine() {
			size.shape = shape
			return size
		}
	}
	if isWord { // too long for a size, but it may stand above a grid
		side, ok := natural(first.word)
		if ok && r.peek(1, false).is(rowLine) && !r.ahead[1].isTile() && !r.startsList(1) {
			size.shape, size.sure = square(side), true
		}
		return size
	}
	start, end := filledSpan(first.cells)
	if start == end || first.cells[start] < 1 {
		return size
	}
	if start > 0 { // an empty cell above a tile is the blank of a row
		_, under := r.peekNearby(1, false)
		mayBeRow := under.is(rowLine) && (end-start > 1 || len(under.cells) == end)
		if mayBeRow && filled(under.cells[:min(start, len(under.cells))]) > 0 {
			return size
		}
	}
	return r.sizeAmong(first.cells[start], first.cells[start+1:end])
}

// sizeAmong is sizeAhead for a line of numbers: a side alone, two sides, or a
// side followed by the first row or by all the tiles.
func (r *Reader) sizeAmong(side int, rest []int) statedSize {
	first := &r.ahead[0]
	size := statedSize{line: first.number}
	switch count := len(rest); {
	case count == 0 && side > 1:
		// "3," may be a row that ends in the blank, and "3" one of a column.
		_, second := r.peekPastEmpty(1, true)
		size.shape = square(side)
		if second.is(rowLine) && len(second.word) != len(first.word) {
			isPackedRow := len(second.word) == side && side > 2
			size.sure = len(second.cells) != len(first.cells) || filled(second.cells) > 2 || isPackedRow
		}
	case count == 1 && rest[0] > 0:
		_, second := r.peekNearby(1, rest[0] == side)
		wider := second.is(rowLine) && filled(second.cells) > 2 && first.cells[0] == side
		if wider || min(side, rest[0]) > 1 {
			size.shape = grid.Shape{W: rest[0], H: side}
			// With repeats a whole board cannot vouch for it, but rows of another width do.
			size.sure = wider && len(second.cells) != len(first.cells) && (rest[0] == side || r.options.Repeats)
		}
	case side > 1 && side <= grid.MaxSide && (count == side || count == side*side):
		size.shape, size.rows = square(side), []row{{line: first.number, cells: rest}}
		second := r.peek(1, count == side)
		size.sure = count == side && second.is(rowLine) && len(second.cells) == side && filled(second.cells) == side
	}
	return size
}

func square(side int) grid.Shape { return grid.Shape{W: side, H: side} }

// boardUnder reads the cells under a size: rows, a flat list or a tile a line.
// It also counts the lines that they and the size take, and may make the size sure.
func (r *Reader) boardUnder(size *statedSize) (board Board, used int, err error) {
	if size.shape.Check() != nil {
		return board, 1, ErrorAt(size.line, message.ReadStatedOutOfRange.With(size.words(), grid.MaxSide))
	}
	if size.rows == nil {
		i, l := r.peekNearby(1, size.sure)
		if l.startsColumn(size.shape) {
			cells, used, err := r.column(i, size.shape.Cells())
			if err == nil {
				board, err = r.listUnder(size, cells, l.number)
			}
			return board, used, err
		}
		isPacked := l.is(boardLine) && l.err == nil && len(l.word) == size.shape.Cells()
		if isPacked && size.shape.W == size.shape.H {
			board, err = r.listUnder(size, l.cells, l.number)
			return board, i + 1, err
		}
	}
	rows, used, err := r.rowsUnder(size)
	switch {
	case err != nil:
		return board, used, err
	case len(rows) == 0:
		return board, used, ErrorAt(size.line, message.ReadStatedNoRows.With(size.shape))
	case r.options.isFlatList(rows, size.shape):
		board, err = r.listUnder(size, rows[0].cells, rows[0].line)
		return board, used, err
	}
	rows = r.options.evened(rows)
	odd := slices.IndexFunc(rows, func(next row) bool { return len(next.cells) != size.shape.W })
	switch {
	case odd >= 0:
		cells := message.Cells.Count(len(rows[odd].cells))
		err = ErrorAt(rows[odd].line, message.ReadStatedOtherWidth.With(size.line, size.words(), odd+1, cells))
	case len(rows) < size.shape.H:
		err = ErrorAt(size.line, message.ReadStatedFewRows.With(size.words(), message.Rows.Count(len(rows))))
	case r.isRowTooMany(rows, used):
		err = ErrorAt(r.ahead[used].number, message.ReadStatedMoreRows.With(size.line, size.words()))
	default:
		board, err = r.options.gridBoard(rows)
		tilesFit := size.shape.W > 2 && size.rows == nil && slices.Max(cellsOf(rows)) < size.shape.Cells()
		size.sure = size.sure || tilesFit // a fault is then only a slip
	}
	return board, used, err
}

// isRowTooMany reports whether line i is one more row under those that a size asked for,
// rather than the start of the next board or the mark that ends them all.
func (r *Reader) isRowTooMany(rows []row, i int) bool {
	l, stated := r.peek(i, false), &r.ahead[0]
	if !l.is(rowLine) || filled(l.cells) != len(rows[0].cells) || l.isEndMark() || r.startsAgain(rows, i) {
		return false
	}
	if len(l.cells) != len(stated.cells) {
		return true
	}
	// It is as long as the line of the size was. A row would have new tiles, and another as wide under it.
	under := r.peek(i+1, false)
	return !mostlyAmong(l.cells, cellsOf(rows)) && !slices.Equal(l.cells, stated.cells) && (!under.is(rowLine) || len(under.cells) == len(l.cells))
}

// isFlatList reports whether rows are one line with all the cells of a shape.
func (o Options) isFlatList(rows []row, shape grid.Shape) bool {
	return len(rows) == 1 && filled(rows[0].cells) > shape.W && len(o.flatCells(rows[0].cells)) == shape.Cells()
}

// rowsUnder returns as many rows as a size asks for, or as there are, and the place after them.
func (r *Reader) rowsUnder(size *statedSize) (rows []row, end int, err error) {
	var count rowCount
	rows, end = append(make([]row, 0, 4), size.rows...), 1
	for len(rows) < size.shape.H && !r.options.isFlatList(rows, size.shape) && err == nil {
		i, l := r.peekNearby(end, size.sure)
		isNextSize := len(rows) > 0 && l != nil && len(l.word) == 1 && size.shape.W > 2
		if !l.continues(size.shape.W, false) && !l.continues(size.shape.W, true) || isNextSize {
			break
		}
		rows, err = count.appendRow(rows, l)
		end = i + 1
	}
	return rows, end, err
}

// listUnder makes a board of cells that show no rows, and so cannot settle which way round a size is.
func (r *Reader) listUnder(size *statedSize, cells []int, line int) (Board, error) {
	o, turned := r.options, grid.Transpose.Shape(size.shape)
	unsettled := size.shape != turned && o.Size == (grid.Shape{}) && r.ahead[0].kind != sizeLine
	if unsettled && len(cells) == size.shape.Cells() && o.isPermutation(cells) {
		size.sure = true
		return Board{}, &Error{Line: size.line, Cause: &message.ReadStatedEitherWay, Sizes: []grid.Shape{size.shape, turned}}
	}
	if unsettled {
		return Board{}, ErrorAt(line, message.ReadStatedOtherTiles.With(size.line, size.words()))
	}
	return o.flatBoard(slices.Clone(cells), size.shape, line)
}
