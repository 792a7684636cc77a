package notation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/message"
)

// A packed board or row has one character a cell, and nothing between them.
const (
	maxPacked        = 10 // cells of a board in decimal digits
	maxHex           = 16 // cells of one in hexadecimal digits
	longestPackedRow = 5
)

// unpack reads a word that has one character a cell.
func unpack(word string) ([]int, error) {
	text := word
	if len(word) > maxHex && strings.EqualFold(word[:2], "0x") {
		text = strings.TrimRight(word[2:], "ULul")
		text = strings.Repeat("0", max(maxHex-len(text), 0)) + text // a number loses its leading zero
	}
	if len(word) > maxPacked && len(word) <= maxHex {
		if number, ok := spreadsheetNumber(word); ok {
			text = strconv.FormatFloat(number, 'f', 0, 64)
		}
	}
	cells := make([]int, min(len(text), maxHex+1))
	for i := range cells {
		cells[i] = int(text[i] - '0')
		if isDigit(text[i]) {
			continue
		}
		var err error
		if cells[i], err = cellOf(text[i : i+1]); err != nil {
			return nil, &Error{Cause: message.ReadNotPacked.With(Quote(word)), Hash: text[i] == '#'}
		}
	}
	isDecimal := hexLetter(cells) < 0 && !slices.Contains(cells, anyCell)
	if len(cells) > maxHex || len(cells)-strings.Count(text, wallSign) > maxPacked && isDecimal {
		return nil, message.ReadPackedTooLong.With(Quote(word), maxPacked)
	}
	return cells, nil
}
