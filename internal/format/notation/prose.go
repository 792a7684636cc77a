package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isWordRune reports whether r is a letter. What did not decode counts as one, so that a title may be in any encoding.
func isWordRune(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError }

// hasWords reports whether text has two letters in a row, or one of another script.
func hasWords(text string) bool {
	afterLetter := false
	for _, r := range text {
		letter := isWordRune(r)
		if letter && (afterLetter || r > unicode.MaxASCII) {
			return true
		}
		afterLetter = letter
	}
	return false
}

// isRule reports whether text is a line drawn across a box or a table. Signs
// that may be blanks count only in a run.
func isRule(text string) bool {
	text = strings.Trim(text, " \t,;")
	if strings.Contains(text, wallSign) && isRowOfWalls(text) {
		return false
	}
	if strings.Contains(text, "--") {
		return strings.Trim(text, "-=+~:|_* \t,;\"") == ""
	}
	if len(text) < 3 || strings.Trim(text, "-=+~:|_* \t") != "" {
		return false
	}
	return strings.ContainsAny(text, "=+~") || strings.Count(text, "-") > 1 || strings.Contains(text, "___") || strings.Contains(text, "***")
}

// readsAsWords tells a title from a row with a slip in it: it has no digit, or
// has words, or is labels such as "Q1".
func readsAsWords(text string) bool {
	word, only := onlyWord(text)
	if only {
		return len(word) <= 3 && unicode.IsUpper(rune(word[0])) || hasWords(word) || !strings.ContainsAny(word, "0123456789")
	}
	labels := true
	for word, rest := nextWord(text); word != "" && labels; word, rest = nextWord(rest) {
		labels = unicode.IsLetter(rune(word[0]))
	}
	return labels || hasWords(text) || !strings.ContainsAny(text, "0123456789")
}

// isMistypedBoard tells a board with a slip in it from a title: it has several
// numbers, all small enough for its tiles, or digits enough for a packed board and hardly any twice.
// Where walls stand in for some of those digits, all its characters but one must be cells.
func isMistypedBoard(text string) bool {
	if numbers := numbersIn(text); len(numbers) > 3 && slices.Max(numbers) <= 2*len(numbers) {
		return true
	}
	if strings.Contains(text, wallSign) && hasDigitTile(text) {
		if cells, slips := cellsAndSlips(text, true); len(cells) >= 8 && slips <= 1 {
			return true
		}
	}
	isPacked := func(text string) bool {
		digits := slices.DeleteFunc([]byte(text), func(c byte) bool { return !isDigit(c) })
		slices.Sort(digits)
		count := len(digits)
		return count > 6 && len(slices.Compact(digits)) >= count-1
	}
	lastWord := text[strings.LastIndexAny(strings.TrimRight(text, spacing+",;"), " \t,;:=")+1:]
	return isPacked(text) || isPacked(lastWord)
}

// isHexWithSlip reports whether the characters of a text are the cells of a hexadecimal 4x4 board, but for one at most.
func isHexWithSlip(text string) bool {
	cells, slips := cellsAndSlips(text, true)
	return slips <= 1 && len(cells)+slips == maxHex && hasDigitTile(text)
}
