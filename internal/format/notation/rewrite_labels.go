package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// listKind is what a list has on each line besides a board.
type listKind uint8

const (
	unnumbered listKind = iota
	withIDs             // a number before the board
	withMore            // and numbers after it, as in Korf's table
)

// labelled is a line cut into a label, a board and whatever numbers follow that.
type labelled struct {
	label  string // empty if the line has none
	number int    // that the label is, or -1
	marked bool   // something besides its place shows that the label is no tile
	board  line
	whole  bool // the board is
	more   int  // numbers after the board
}

// cutName splits text after a name that ends in "=" or ":".
func cutName(text string) (name, rest string, ok bool) {
	name, rest, ok = strings.Cut(text, "=")
	if !isAssignment(text) {
		name, rest, ok = strings.Cut(text, ":")
	}
	name = strings.Trim(name, spacing+":")
	return name, rest, ok && mayBeName(name)
}

func mayBeName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && isWordRune(first) && len(numbersIn(text)) < 2
}

// isAssignment reports whether the first "=" of a text follows a name. After a label's colon or a separator of cells, it is a wall.
func isAssignment(text string) bool {
	name, value, found := strings.Cut(text, "=")
	if !found {
		return false
	}
	if value = strings.TrimSpace(value); strings.HasPrefix(value, "/") || value == "" && numbersIn(name) != nil { // it ends a row
		return false
	}
	if _, variable, labelled := strings.Cut(name, ":"); labelled && variable != "" && !isName(strings.TrimSpace(variable)) {
		return false
	}
	name = strings.Trim(name, spacing+":")
	return mayBeName(name) && !strings.ContainsAny(name, ",;|/\t\"'")
}

// cutLabel returns what a line holds if it starts with a name, a word, a number or a bullet.
func (o Options) cutLabel(l *line) labelled {
	text := strings.TrimLeft(l.text, " \t|")
	name, rest, named := cutName(text)
	cut := labelled{label: name, number: -1, marked: true}
	if !named {
		var first string
		first, rest = nextWord(text)
		cut.label, rest = strings.Trim(first, "().:"), strings.TrimPrefix(rest, `"`)
		if number, ok := natural(cut.label); ok {
			cut.number, cut.marked = number, strings.ContainsAny(first, ".)") || isWiderGap(rest)
		} else if !isName(first) && first != "-" {
			return labelled{}
		}
		if next := strings.TrimLeft(rest, " "); next != "" && strings.ContainsAny(next[:1], ",;|\t") {
			rest, cut.marked = next[1:], cut.marked || !strings.Contains(strings.TrimRight(next[1:], " ,;|"), next[:1])
		}
	}
	cut.board = o.part(l, rest)
	cells := cut.board.cells
	showsShape := cut.board.rows != nil || cut.board.word != "" || cut.board.shape != grid.Shape{}
	isBareList := !showsShape && !strings.ContainsAny(rest, `"'[(`)
	cut.marked = cut.marked || cut.board.word != "" || cut.board.closed
	cut.whole = (!isBareList || len(cells) >= leastSureCells) && o.isBoard(&cut.board)
	if cut.whole || !isBareList || cut.number < 0 {
		return cut
	}
	if count := o.cellsWithin(len(cells)); count > 0 && o.isPermutation(cells[:count]) && !o.isPermutation(cells) {
		cut.board.cells, cut.whole, cut.more = cells[:count], true, len(cells)-count
	}
	return cut
}

// cellsWithin returns the cells of the board that so many numbers may hold besides a few others, or 0.
func (o Options) cellsWithin(numbers int) int {
	const mostOthers = 6
	for count := numbers - 1; count >= max(numbers-mostOthers, leastSureCells); count-- {
		if count == o.Size.Cells() || o.Size == (grid.Shape{}) && SquareOf(count) != (grid.Shape{}) {
			return count
		}
	}
	return 0
}

// isWiderGap reports whether text starts with a wider gap than any between its words.
func isWiderGap(text string) bool {
	return strings.HasPrefix(text, "  ") && !strings.Contains(strings.TrimSpace(text), "  ")
}

// afterID reads a board after its name, or its number in a list.
func (r *Reader) afterID(l *line) []line {
	cut := r.options.cutLabel(l)
	switch {
	case cut.label == "":
		return nil
	case cut.number < 0:
		if !r.isNamedBoard(l, cut) {
			return nil
		}
	case r.numbered == unnumbered:
		if !r.startsNumberedList(l, cut) {
			return nil
		}
		r.numbered = withIDs
		note := &message.NoteIDs
		if cut.more > 0 {
			r.numbered, note = withMore, &message.NoteIDsAndMore
		}
		r.note(l.number, note)
	case !cut.whole && (r.options.isBoard(l) || len(cut.board.tiles()) < leastSureCells && cut.board.word == ""):
		r.numbered = unnumbered // this is a board as it stands, or a row; any other line is the list's, right or wrong
		return nil
	case cut.more > 0 && r.numbered != withMore:
		cut.board.err = message.ReadNumbersAfterBoard.With(message.OtherNumbers.Count(cut.more))
	}
	if isID(cut.label, l.text) {
		r.entry.ID = cut.label
	}
	return []line{cut.board}
}

// isID reports whether a line's label tells its board from others, unlike a bullet, a variable or "start".
func isID(label, text string) bool {
	onlySaysWhat := mentions(label, goalNames) || slices.Contains(boardNames, strings.ToLower(label))
	return label != "" && label != "-" && !onlySaysWhat && !isAssignment(text)
}

// labelBelow is cutLabel for the line after the next.
func (r *Reader) labelBelow(wait bool) labelled {
	r.peek(1, wait)
	if _, below := r.peekPastEmpty(1, false); below != nil && below.kind != jsonLine {
		return r.options.cutLabel(below)
	}
	return labelled{}
}

// isRowAbove reports whether a board is rather a row of a grid, as the next line has as many tiles and new ones.
func (cut labelled) isRowAbove(below labelled) bool {
	cells := cut.board.cells
	isAsLong := cut.board.word == "" && len(cells) > 0 && len(below.board.cells) == len(cells)
	return isAsLong && !below.whole && !mostlyAmong(below.board.cells, cells)
}

// isNamedBoard reports whether a line is a board after a word. What is assigned to a name is meant as one, even with a slip in it,
// and so are rows with walls, whose tiles may have any numbers.
func (r *Reader) isNamedBoard(l *line, cut labelled) bool {
	if !cut.whole {
		isMeant := l.assigns || hasWalls(cellsOf(cut.board.rows))
		return isMeant && l.err != nil && cut.board.err == nil && (cut.board.rows != nil || len(cut.board.cells) > 8)
	}
	mayBeRow := !l.assigns && !strings.Contains(l.text, ":")
	if mayBeRow && !isNumberedAsUsual(r.options.tilesOn(cut.board)) {
		return false
	}
	hasPackedRows := cut.board.rows != nil && len(cut.board.rows[0].word) == hexSide
	if (l.assigns || hasPackedRows) && isHexWithSlip(l.text) { // the name is its first row, or its cells up to a wall
		return false
	}
	return !r.options.isBoard(l) && !cut.isRowAbove(r.labelBelow(false))
}

// startsNumberedList reports whether the number that starts a line can be neither a tile nor a size.
func (r *Reader) startsNumberedList(l *line, cut labelled) bool {
	if r.options.isBoard(l) || len(l.rows) == 1 && !cut.marked { // one row is even with or without its first number
		return false
	}
	isBare, cells := l.kind == rowLine && l.err == nil, cut.board.cells
	below := r.labelBelow(isBare && !cut.marked)
	counted := below.whole && below.number == cut.number+1
	anotherID := below.whole && below.number != cut.number && below.more == 0
	switch {
	case !cut.whole: // a slip in the first of a list must not cost the answers to the others
		return counted && below.more == 0 && len(cells) == len(below.board.cells) && !r.options.isPermutation(l.cells)
	case counted || cut.more > 0:
		return counted && (cut.more > 0) == (below.more > 0)
	case cut.isRowAbove(below):
		return false
	case isBare && cut.board.word == "" && cut.number*cut.number == len(cells):
		return anotherID // or else it is the size
	case cut.marked || anotherID || isBare && cut.number > len(cells):
		return true
	}
	// Alone, it must be the first of its list; "1 2 3 4 5 6 7 0 8 1" may also be a board and its length.
	return cut.number == 1 && (len(cells) == 0 || cells[len(cells)-1] != 1) && !r.eachLine && !r.peek(1, false).is(rowLine)
}

// firstRowAfterName reads a grid that starts on the line of its name, as a string of several lines does in code.
func (r *Reader) firstRowAfterName(l *line) []line {
	_, rest, named := cutName(l.text)
	if !named {
		return nil
	}
	written, row := *l, r.options.readLine(rest, l.number)
	if row.kind != rowLine || row.err != nil || len(row.cells) < 2 {
		return nil
	}
	r.ahead[0] = row
	isGrid := r.isWholeGrid(0, grid.MaxSide)
	r.ahead[0], row.isGoal = written, written.isGoal
	if !isGrid {
		return nil
	}
	return []line{row}
}
