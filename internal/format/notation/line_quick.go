package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
)

// readQuickly reads in one pass the lines that batches are made of: an empty one,
// packed digits, numbers split by spaces and slashes into even rows, or a square
// of 9 cells or more as nested arrays. It reports false for anything else, and otherwise agrees with readCarefully.
func (l *line) readQuickly() bool {
	const longest, mostDigits = 256, 5
	text := l.raw
	if text == "" {
		l.kind = emptyLine
		return true
	}
	if len(text) < 4 || len(text) > longest || text[0] == '{' {
		return false
	}
	nested := strings.HasPrefix(text, "[[") && strings.HasSuffix(text, "]]")
	if nested {
		text = text[2 : len(text)-2]
	}
	var buffer [longest / 2]int32
	count, width, rows, number, digits := 0, 0, 0, int32(0), 0
	for i := 0; i <= len(text); i++ {
		c := byte('/')
		if i < len(text) {
			c = text[i]
		}
		if isDigit(c) {
			number, digits = 10*number+int32(c-'0'), digits+1
			continue
		}
		if nested && i < len(text) {
			var length int
			c, length = separatorOfArrays(text[i:])
			i += length - 1
		} else if !nested && digits == len(text) && digits <= maxPacked {
			l.kind, l.text, l.word = boardLine, text, text
			l.cells, _ = unpack(text)
			return true
		}
		if c != ' ' && c != '/' || digits == 0 || digits > mostDigits {
			return false
		}
		buffer[count], count, number, digits = number, count+1, 0, 0
		if c == '/' {
			rows++
			if rows == 1 {
				width = count
			}
			if width < 2 || count != rows*width {
				return false
			}
		}
	}
	if nested && (rows != width || rows < 3) {
		return false
	}
	l.kind, l.text, l.cells = rowLine, l.raw, make([]int, count)
	for i := range l.cells {
		l.cells[i] = int(buffer[i])
	}
	if rows > 1 {
		l.kind, l.shape = boardLine, grid.Shape{W: width, H: rows}
	}
	return true
}

// separatorOfArrays returns the length of the separator that text starts with, and a space if
// that goes between numbers, a slash if it goes between rows, or else zero.
func separatorOfArrays(text string) (plain byte, length int) {
	switch {
	case strings.HasPrefix(text, ", "):
		return ' ', 2
	case text[0] == ',':
		return ' ', 1
	case strings.HasPrefix(text, "],["):
		return '/', 3
	case strings.HasPrefix(text, "], ["):
		return '/', 4
	}
	return 0, 1
}

// isPlainBoard reports whether l is a line of a batch that no form but readOneLine would take.
func (l *line) isPlainBoard() bool {
	isBoard := l.kind == boardLine && l.err == nil && !l.isGoal && !l.assigns && (l.shape.W > 0 || len(l.word) > 8)
	return isBoard || l.kind == jsonLine
}

// isPlainRow reports whether l is three numbers or more with nothing but spaces between them, and not all are blanks.
func (l *line) isPlainRow() bool {
	isOther := func(r rune) bool { return r != ' ' && (r < '0' || r > '9') }
	return l.kind == rowLine && len(l.cells) > 2 && slices.Max(l.cells) > 0 && !strings.ContainsFunc(l.text, isOther)
}
