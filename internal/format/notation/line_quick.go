package notation

import "github.com/taquin/taquin/internal/grid"

// readQuickly reads in one pass the lines that batches are made of: an empty one,
// packed digits, or numbers split by spaces and slashes into even rows. It
// reports false for anything else, and otherwise agrees with readCarefully.
func (l *line) readQuickly() bool {
	const longest, mostDigits = 256, 5
	text := l.raw
	if text == "" {
		l.kind = emptyLine
		return true
	}
	if len(text) < 4 || len(text) > longest {
		return false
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
		if digits == len(text) && digits <= maxPacked {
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
	l.kind, l.text, l.cells = rowLine, text, make([]int, count)
	for i := range l.cells {
		l.cells[i] = int(buffer[i])
	}
	if rows > 1 {
		l.kind, l.shape = boardLine, grid.Shape{W: width, H: rows}
	}
	return true
}

// isPlainBoard reports whether l is a line of a batch that no form but readOneLine would take.
func (l *line) isPlainBoard() bool {
	return l.kind == boardLine && l.err == nil && !l.isGoal && !l.assigns && (l.shape.W > 0 || len(l.word) > 8)
}
