package notation

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
		entry.Board, entry.Err = Board{}, &Error{Line: entry.Line, Cause: message.ReadCommentMayBeRow.With(quoted), Hash: true}
	default:
		entry.Board, entry.Err = Board{}, ErrorAt(entry.Line, message.ReadMayBeRow.With(quoted))
	}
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
