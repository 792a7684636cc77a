package notation

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// numbersIn returns the first few thousand runs of digits in text, as numbers.
func numbersIn(text string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > unicode.MaxASCII || !isDigit(byte(r)) }) {
		if len(numbers) > 4096 {
			break
		}
		number, _ := natural(digits[:min(len(digits), 9)])
		numbers = append(numbers, number)
	}
	return numbers
}

// couldGrow reports whether the numbers in a text are tiles that a larger board would have next.
func (b Board) couldGrow(text string, numbers []int) bool {
	if (hasWalls(b.Tiles) || strings.Contains(text, wallSign) && !isAssignment(text)) && b.couldBeWalledRow(text, numbers) {
		return true
	}
	if len(numbers) < max(1, b.Shape.W-1) {
		return false
	}
	lowest, highest := b.Numbering.Tile(slices.Min(numbers)), b.Numbering.Tile(slices.Max(numbers))
	return lowest >= len(b.Tiles) && lowest <= len(b.Tiles)+1 && highest <= len(b.Tiles)+len(numbers)+b.Shape.W
}

// checkLeftover refuses the entry's board if the numbers in a text that was left
// out of it could be its next tiles: they show that it may be only a part of what was written.
func (r *Reader) checkLeftover(text string) {
	if text == "" {
		return
	}
	entry, isHashComment := &r.entry, strings.HasPrefix(strings.TrimSpace(text), "#")
	if entry.Err != nil {
		if fault, ok := errors.AsType[*Error](entry.Err); ok && isHashComment && !fault.Hash {
			fault.Cause, fault.Hash = message.ReadHashIsComment.With(fault.Cause, Quote(text)), true
		}
		return
	}
	numbers := numbersIn(text)
	if len(numbers) == 1 && entry.Shape.W > 2 && len(entry.Tiles) < maxPacked && !strings.Contains(text, wallSign) {
		numbers, _ = unpack(strconv.Itoa(numbers[0])) // it may be a packed row
	}
	quoted := Quote(strings.TrimSpace(text))
	switch {
	case !entry.couldGrow(text, numbers):
	case isHashComment && len(numbers) == 1 && !strings.Contains(text, wallSign): // as likely the board's number
		r.note(entry.Line, message.NoteComment.With(quoted))
	case isHashComment:
		r.refuseForComment(text)
	default:
		entry.Board, entry.Err = Board{}, ErrorAt(entry.Line, message.ReadMayBeRow.With(quoted))
	}
}

func (r *Reader) refuseForComment(comment string) {
	cause := message.ReadCommentMayBeRow.With(Quote(strings.TrimSpace(comment)))
	r.entry.Board, r.entry.Err = Board{}, &Error{Line: r.entry.Line, Cause: cause, Hash: true}
}

// checkGridLeftovers is checkLeftover for the comments in and around so many
// lines of a grid, and for the lines above and under it.
func (r *Reader) checkGridLeftovers(lines int) {
	if cells := len(cellsAmongWords(r.title)); cells >= 2 && (cells >= r.entry.Shape.W || hasWalls(r.entry.Tiles)) {
		r.checkLeftover(r.title)
	}
	beside := ""
	for i, l := range r.ahead[:lines] {
		r.checkRule(l.ruleSigns, i > 0)
		r.checkLeftover(l.above)
		r.checkLeftover(l.comment)
		beside += l.comment[:min(len(l.comment), 16)]
	}
	if strings.Count(beside, "#") > 1 { // together they may be a column
		r.checkLeftover(beside)
	}
	under := r.peek(lines, false)
	if under == nil {
		r.checkRule(r.ruleSigns, false)
		r.checkLeftover(r.comment)
		return
	}
	r.checkRule(under.ruleSigns, false)
	r.checkLeftover(under.above)
	width := r.entry.Shape.W
	isShort := under.kind != jsonLine && under.kind != emptyLine && len(strings.Fields(under.text)) <= width+1
	mayBeNextTitle := width <= 2 && r.peek(lines+1, false).is(rowLine) // as "Puzzle 4" is
	if isShort && !mayBeNextTitle {
		r.checkLeftover(under.text)
	}
}

// checkStray refuses the entry's board, which is the next so many lines, if the line above it gave no board and
// may be one more row: it is as wide, has at most one slip, and its tiles are new.
func (r *Reader) checkStray(lines int) {
	entry := &r.entry
	if r.stray == "" || entry.Err != nil || r.options.Size != (grid.Shape{}) {
		return
	}
	width := entry.Shape.W
	if lines == 1 {
		width = len(entry.Tiles)
	}
	if width == 1 && r.afterFault && !r.afterGap { // in a column, a slip is all that is left of a row
		r.refuseForStray()
		return
	}
	stray := r.stray
	if strings.Count(stray, "-") == width-1 {
		stray = strings.ReplaceAll(stray, "-", " ")
	}
	isPacked := slices.ContainsFunc(r.ahead[:lines], func(l line) bool { return len(l.word) == width })
	cells, slips := cellsAndSlips(stray, isPacked)
	if !r.mayBePart(lines, cells) {
		if r.afterFault && lines > 1 && !hasWalls(entry.Tiles) {
			r.checkLeftover(stray)
		}
		return
	}
	isAsWide := len(cells)+slips == width && slips <= 1 && (len(cells) > 1 || isPacked)
	namesColumns := slips == 0 && countsUp(cells, letterA)
	if isAsWide && !namesColumns && !mostlyAmong(cells, entry.Tiles) && !statesHeight(stray, entry.Shape) {
		r.refuseForStray()
	}
}

// mayBePart reports whether the entry's board, of so many lines, needs more proof than being whole, given the
// stray line's cells. One line does if it is as short as a row, and so do three rows of a hexadecimal four.
// A grid with walls does, unless it is numbered as usual and an empty line parts it from a grid above.
func (r *Reader) mayBePart(lines int, stray []int) bool {
	tiles, isApart := r.entry.Tiles, r.afterGap && !r.strayIsAlone
	switch {
	case lines == 1:
		return len(tiles) < leastSureCells && (!isApart || hasWalls(tiles))
	case hasWalls(tiles):
		return !isApart || !isNumberedAsUsual(tiles)
	}
	return !isApart && len(tiles)+r.entry.Shape.W == maxHex && hexLetter(stray) >= 0
}

func (r *Reader) refuseForStray() {
	r.entry.Board, r.entry.Err = Board{}, ErrorAt(r.entry.Line, message.ReadMayBeRow.With(Quote(strings.TrimSpace(r.stray))))
}

// cellsAndSlips returns the words of a text that are cells, and counts the others.
// If packed is set, each character is a word. It stops once there are more than a row can have.
func cellsAndSlips(text string, packed bool) (cells []int, slips int) {
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		length := len(word)
		if packed {
			length = 1
		}
		for ; word != ""; word = word[length:] {
			if cell, err := cellOf(word[:length]); err == nil {
				cells = append(cells, cell)
			} else {
				slips++
			}
			if len(cells)+slips > grid.MaxSide {
				return cells, slips
			}
		}
	}
	return cells, slips
}
