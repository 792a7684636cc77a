package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
)

// lookahead is the classified lines of the input, of which a form may see any
// number before it uses them. For the forms, the input ends at a table's header.
type lookahead struct {
	options Options
	source  *source
	ahead   []line // read but not yet used; comments and rules are left out, and empty lines in a row are one
	buffer  [10]line

	lastUsed *line // valid until reuseBuffer

	table   *tableLayout // whose header has been reached
	noTable bool         // the input is one cell of a table, so it has no header

	afterBoard bool   // an entry has been returned
	afterEmpty bool   // the last line read was empty
	ruleLength int    // of a rule that has been read since the last line that was kept, or 0
	ruleSigns  int    // how many "=" that rule has
	comment    string // likewise, the last comment without words
}

// peek returns the line i places ahead, or nil at the end. Unless wait is set,
// it is also nil if live input has not brought it yet.
func (r *lookahead) peek(i int, wait bool) *line {
	if i < len(r.ahead) {
		return &r.ahead[i]
	}
	return r.readAhead(i, wait)
}

// peekRaw is peek for the lines that have not been classified yet.
func (r *lookahead) peekRaw(i int, wait bool) (rawLine, bool) {
	return r.source.peek(i, wait || !r.options.Live)
}

func (r *lookahead) readAhead(i int, wait bool) *line {
	for len(r.ahead) <= i {
		if r.table != nil {
			return nil
		}
		raw, ok := r.source.next(wait || !r.options.Live)
		if !ok {
			return nil
		}
		r.ahead = append(r.ahead, line{number: raw.number, raw: raw.text})
		l := &r.ahead[len(r.ahead)-1]
		r.classify(l, raw.err)
		if !r.keeps(l) {
			r.ahead = r.ahead[:len(r.ahead)-1]
		}
	}
	return &r.ahead[i]
}

// keeps reports whether the forms are to see a line. What they need to know of
// the others is written on the next line that is kept.
func (r *lookahead) keeps(l *line) bool {
	// Two rules of one length end one frame and begin another, so they part boards as an empty line does.
	if l.kind == ruleLine && r.ruleLength == len(strings.TrimSpace(l.text)) && !strings.Contains(l.text, wallSign) {
		l.kind, l.text = emptyLine, ""
	}
	switch {
	case r.table != nil:
	case l.kind == commentLine:
		r.comment = cmp.Or(l.comment, r.comment)
	case l.kind == ruleLine:
		r.ruleLength, r.ruleSigns = len(strings.TrimSpace(l.text)), strings.Count(l.text, wallSign)
	case l.kind != emptyLine || !r.afterEmpty:
		l.above, l.ruled, l.ruleSigns = r.comment, r.ruleLength > 0, r.ruleSigns
		r.afterEmpty, r.comment, r.ruleLength, r.ruleSigns = l.kind == emptyLine, "", 0, 0
		return true
	}
	return false
}

// classify fills in a line from its raw text, or from the failure to read it.
// If the line is a header, it starts the table instead.
func (r *lookahead) classify(l *line, failure error) {
	if failure == nil && l.readQuickly() {
		return
	}
	if failure == nil {
		if failure = checkText(l.raw, l.number); failure != nil {
			r.source.stop()
		}
	}
	if failure != nil {
		*l = line{kind: boardLine, number: l.number, err: failure}
		return
	}
	r.options.readCarefully(l)
	if r.table = r.tableUnder(l); r.table != nil {
		return
	}
	if l.kind == openLine {
		*l = r.closeBrackets(l)
	}
	if l.closed && l.kind == rowLine && r.options.isClosedBoard(l) {
		l.kind = boardLine
	}
}

// isClosedBoard tells a flat list in brackets from a row as Python prints it.
// A list that may be either is a row, and is still a board if it stands alone.
func (o Options) isClosedBoard(l *line) bool {
	count := filled(l.cells)
	if l.err != nil || count == o.Size.Cells() {
		return true
	}
	if count < leastSureCells {
		return false
	}
	isSquareWithSlip := o.hasBlank(l.cells) && slices.Max(l.cells) <= count && SquareOf(count) != grid.Shape{}
	return isSquareWithSlip || o.isPermutation(l.cells)
}

// reuseBuffer moves a few lines ahead back to the buffer, so that a batch needs
// no more memory. It spoils what peek has returned.
func (r *lookahead) reuseBuffer() {
	if len(r.ahead) <= len(r.buffer)/2 {
		r.ahead = r.buffer[:copy(r.buffer[:], r.ahead)]
	}
}

// peekPastEmpty is peek for the first line from i on that is not empty, and its place.
func (r *lookahead) peekPastEmpty(i int, wait bool) (int, *line) {
	if r.peek(i, wait).is(emptyLine) {
		i++
	}
	return i, r.peek(i, wait)
}

// peekNearby is peekPastEmpty that always waits for line i, but past an empty one only if wait is set.
func (r *lookahead) peekNearby(i int, wait bool) (int, *line) {
	r.peek(i, true)
	return r.peekPastEmpty(i, wait)
}

// drop uses up so many lines.
func (r *lookahead) drop(count int) {
	if count > 0 {
		r.lastUsed = &r.ahead[count-1]
	}
	r.ahead = r.ahead[count:]
}
