package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// A cell is the number written in it, grid.Wall, or one of these.
const (
	blankSign = math.MinInt32 + iota // "x", "." and the like
	emptyCell                        // nothing between two separators
	anyCell                          // "?", in a partial goal
	letterA                          // to letterA+5: a hexadecimal tile or, for b and e, the blank
)

const (
	blankSigns = ".xX_*-"
	spacing    = " \t\"'" // quotes part cells as spaces do
)

func isSeparator(c byte) bool {
	return c == ' ' || c == ',' || c == '\t' || c == '"' || c == '\'' || c == ';' || c == '|'
}

// nextWord returns the first run of text without a separator, and what follows.
func nextWord(text string) (word, rest string) {
	start := 0
	for start < len(text) && isSeparator(text[start]) {
		start++
	}
	end := start
	for end < len(text) && !isSeparator(text[end]) {
		end++
	}
	return text[start:end], text[end:]
}

// onlyWord returns the word of a text that has exactly one.
func onlyWord(text string) (string, bool) {
	word, rest := nextWord(text)
	second, _ := nextWord(rest)
	return word, word != "" && second == ""
}

// cellOf reads one cell.
func cellOf(word string) (int, error) {
	if number, ok := natural(word); ok {
		return number, nil
	}
	switch {
	case len(word) == 1 && strings.Contains(blankSigns, word), word == "null", word == "None":
		return blankSign, nil
	case len(word) == 1 && isHexLetter(word[0]):
		return letterA + int(word[0]|0x20-'a'), nil
	case word == "?":
		return anyCell, nil
	case word == wallSign:
		return grid.Wall, nil
	case word == "-1":
		return -1, nil
	}
	if number, ok := spreadsheetNumber(word); ok && number <= maxCells {
		return int(number), nil
	}
	if word == "#" {
		return 0, &Error{Cause: &message.ReadHashAsCell, Hash: true}
	}
	if strings.Contains(word[min(1, len(word)):], "#") { // a spreadsheet's errors only start with one
		return 0, &Error{Cause: message.ReadNotACell.With(Quote(word)), Hash: true}
	}
	return 0, message.ReadNotACell.With(Quote(word))
}

// spreadsheetNumber reads a whole number that a spreadsheet or a data frame wrote as 7.0 or 7E+00.
func spreadsheetNumber(word string) (float64, bool) {
	if len(word) < 3 || len(word) > 31 || !isDigit(word[0]) || !isDigit(word[len(word)-1]) || !strings.ContainsAny(word, ".+") {
		return 0, false
	}
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil && number == math.Trunc(number)
}

// natural reads one to nine decimal digits.
func natural(text string) (int, bool) {
	if text == "" || len(text) > 9 {
		return 0, false
	}
	value := 0
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		value = 10*value + int(text[i]-'0')
	}
	return value, true
}

// digitsAt counts the digits that text starts with.
func digitsAt(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return c|0x20-'a' < 26 }

func isHexLetter(c byte) bool { return c|0x20-'a' < 6 }

func isLetterCell(cell int) bool { return cell >= letterA && cell < letterA+6 }

func isBlankLetter(cell int) bool { return cell == letterA+1 || cell == letterA+4 }

// hexLetter returns the place of the first letter that can only be a hexadecimal tile, or -1.
func hexLetter(cells []int) int {
	return slices.IndexFunc(cells, func(cell int) bool { return isLetterCell(cell) && !isBlankLetter(cell) })
}

// appendCells appends the cell that a word is, or the cells that hyphens join in it.
func appendCells(cells []int, word string) ([]int, error) {
	cell, err := cellOf(word)
	if err == nil {
		return append(cells, cell), nil
	}
	for part := range strings.SplitSeq(word, "-") {
		cell, partErr := cellOf(part)
		if partErr != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// splitCells reads one row or flat list. Where a comma, semicolon, bar or tab
// parts all the cells, the gaps that it leaves are empty cells.
func splitCells(text string) ([]int, error) {
	cells := make([]int, 0, min(len(text)/2+1, 256))
	text = withoutDashes(unboxed(text))
	delimiter := delimiterOf(text)
	for more := true; more; {
		field := text
		more = delimiter != ""
		if more {
			field, text, more = strings.Cut(text, delimiter)
		}
		word, rest := nextWord(field)
		if word == "" && delimiter != "" && len(cells) <= maxCells {
			cells = append(cells, emptyCell)
		}
		for ; word != ""; word, rest = nextWord(rest) {
			var err error
			if cells, err = appendCells(cells, word); err != nil {
				return nil, err
			}
			if len(cells) > maxCells+1 { // one more is let through: it may be the size
				return nil, message.ReadTooManyCells.With()
			}
		}
	}
	return cells, nil
}

// unboxed returns a row without the bars at both its ends, which part no cells, or Markdown's bold.
func unboxed(text string) string {
	if inner := strings.Trim(text, " \t,;"); len(inner) > 1 && inner[0] == '|' && inner[len(inner)-1] == '|' {
		return strings.ReplaceAll(inner[1:len(inner)-1], "**", "")
	}
	return text
}

// withoutDashes returns "1 - 2 - 3" as "1 2 3". One dash alone may be the blank.
func withoutDashes(text string) string {
	if dashes := strings.Count(text, " - "); dashes > 1 && len(strings.Fields(text)) == 2*dashes+1 {
		return strings.ReplaceAll(text, " - ", " ")
	}
	return text
}

// delimiterOf returns the sign that parts all the cells of a row, or "" if spaces part some.
func delimiterOf(text string) string {
	for _, delimiter := range [...]string{",", ";", "|", "\t"} {
		if strings.Contains(text, delimiter) && !groupsWords(text, delimiter) {
			return delimiter
		}
	}
	return ""
}

// groupsWords reports whether some part of text between separators has several words.
func groupsWords(text, separator string) bool {
	for part := range strings.SplitSeq(text, separator) {
		if word, only := onlyWord(part); word != "" && !only {
			return true
		}
	}
	return false
}

// filled counts the cells that are not empty.
func filled(cells []int) int {
	count := 0
	for _, cell := range cells {
		if cell != emptyCell {
			count++
		}
	}
	return count
}

// filledSpan returns the bounds of cells without the empty ones at each end.
func filledSpan(cells []int) (start, end int) {
	end = len(cells)
	for end > 0 && cells[end-1] == emptyCell {
		end--
	}
	for start < end && cells[start] == emptyCell {
		start++
	}
	return start, end
}

// hasBlank reports whether the blank is written out among cells.
func (o Options) hasBlank(cells []int) bool {
	return slices.ContainsFunc(cells, func(cell int) bool {
		return cell == 0 && o.Blank == 0 || cell == blankSign || cell == -1 || cell == o.Blank
	}) || slices.ContainsFunc(cells, isBlankLetter) && hexLetter(cells) < 0
}

// countsUp reports whether cells are first, first+1 and so on.
func countsUp(cells []int, first int) bool {
	for i, cell := range cells {
		if cell != first+i {
			return false
		}
	}
	return len(cells) > 1
}
