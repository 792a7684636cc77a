package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/format/table"
)

const (
	// A header that does not name its columns plainly must be within mostLinesAbove
	// of the top, and one of its first sampledRecords records must hold a board.
	mostLinesAbove = 32
	sampledRecords = 20
	// mostOtherColumns bounds the columns of a table, besides those for a cell each.
	mostOtherColumns = 64
	longestHeader    = 1 << 20
)

// tableUnder returns the layout of the table whose header is l, or nil. The
// lines after l are the next of the source. A header is words, or the numbers
// that a data frame gives its columns.
func (r *lookahead) tableUnder(l *line) *tableLayout {
	atTop := !r.afterBoard && l.number <= mostLinesAbove
	if r.noTable || len(l.raw) > longestHeader || !r.mayBeHeader(l, atTop) {
		return nil
	}
	for _, delimiter := range table.Delimiters {
		header := l.raw
		if delimiter == ' ' && l.kind != commentLine { // the words of a comment name no columns
			header = l.text
		}
		t := newLayout(header, l.number, delimiter)
		if t == nil || !t.isPlainlyNamed() && !atTop {
			continue
		}
		if samples := r.samples(t); !t.isTitleAbove(samples) && t.findBoard(r.options, samples) {
			t.mayBeBoard = r.options.isPermutation(l.cells) && l.cells[0] == 0
			return t
		}
	}
	return nil
}

// mayBeHeader passes over, at little cost, the lines that cannot be a header.
func (r *lookahead) mayBeHeader(l *line, atTop bool) bool {
	switch l.kind {
	case wordsLine, openLine:
		return true
	case commentLine: // as in "#,board" and "#id,board"; a comment proper has a space after its sign
		return len(l.raw) > 1 && l.raw[0] == '#' && l.raw[1] != ' '
	case rowLine:
		start, end := filledSpan(l.cells)
		fromOne := countsUp(l.cells[start:end], 1) && !r.options.isPermutation(l.cells)
		return atTop && end-start >= 4 && (r.mayNumberColumns(l) || fromOne)
	}
	return false
}

// samples returns the fields of the first few records under a header, and leaves them unread.
// On live input it waits for another only while they are as wide as the header.
func (r *lookahead) samples(t *tableLayout) (records [][]string) {
	wait := true
	for offset := 0; len(records) < sampledRecords && offset < mostLinesAbove+sampledRecords; {
		raw, ok := r.peekRaw(offset, wait)
		if !ok || raw.err != nil || isJSONObject(raw.text) {
			break
		}
		fields, lines := r.split(t, offset)
		offset += lines
		if t.isFiller(fields) {
			wait = wait && records == nil
			continue
		}
		records = append(records, slices.Clone(fields))
		wait = len(fields) >= len(t.names) && len(fields) > 1 && !t.isPlainlyNamed() && !t.holdsBoard(r.options, fields)
	}
	return records
}

// holdsBoard reports whether a record alone shows where the board is.
func (t *tableLayout) holdsBoard(o Options, fields []string) bool {
	trial := *t
	return trial.findBoard(o, [][]string{fields})
}

// isTitleAbove reports whether what would be the header is rather a title, above the true header or above plain boards.
func (t *tableLayout) isTitleAbove(samples [][]string) bool {
	if len(samples) == 0 {
		return false
	}
	if len(t.names) > 1 && !slices.ContainsFunc(samples, func(fields []string) bool { return len(fields) > 1 }) {
		return true
	}
	if t.isPlainlyNamed() {
		return false
	}
	first := samples[0]
	isDataFrame := first[0] == "" && len(first) > len(t.header) // its columns' names are numbers
	if !readsAsWords(strings.Join(first, " ")) && !isDataFrame || !areNames(first) {
		return false
	}
	// A title has fewer cells than the header under it. A record of words, such as an absent student's, has no more.
	below := newLayout(strings.Join(first, string(t.splitter.Delimiter())), 0, t.splitter.Delimiter())
	return filledFields(first) > filledFields(t.header) || below != nil && below.isPlainlyNamed() || t.splitter.Delimiter() == ' '
}

func filledFields(fields []string) (count int) {
	for _, field := range fields {
		if field != "" {
			count++
		}
	}
	return count
}

// areNames reports whether fields can be a header's: none holds a row of
// numbers, and those without a letter are signs or count up.
func areNames(fields []string) bool {
	var counted []int
	for _, field := range fields {
		field = Plain(field)
		numbers, isWord := numbersIn(field), strings.ContainsFunc(field, isWordRune)
		if !isWord && numbers != nil && digitsAt(field) < len(field) {
			return false
		}
		if len(numbers) > 3 || field == wallSign {
			return false
		}
		if !isWord {
			counted = append(counted, numbers...)
		}
	}
	return counted == nil || countsUp(counted, 0) || countsUp(counted, 1)
}
