package notation

import (
	"slices"
	"strings"
	"unicode"
)

// cutComment returns a line in plain characters, with "_" for the sign that was
// given for the blank, and split before its comment if it has one.
func (o Options) cutComment(raw string) (text, comment string) {
	line := Plain(raw)
	start := strings.TrimLeft(line, " \t")
	for _, opening := range [...]string{"// ", "% ", "/* ", "```"} {
		if strings.HasPrefix(start, opening) && rune(opening[0]) != o.Sign && (opening != "/* " || strings.HasSuffix(start, "*/")) {
			return "", start
		}
	}
	if o.Sign != 0 {
		line = withBlankFor(o.Sign, line)
	}
	end := len(line)
	if hash := strings.IndexByte(line, '#'); hash >= 0 && !standsAsCell(line[:hash], line[hash:]) {
		end = hash
	}
	if slashes := strings.Index(line[:end], " // "); slashes >= 0 && hasWords(line[slashes:]) { // or else they split rows
		end = slashes
	}
	end = endOfCode(line[:end])
	return line[:end], line[end:]
}

// endOfCode returns where a comment starts that follows a closing bracket or a
// semicolon, in the manner of C, Prolog or Haskell. Otherwise it returns len(line).
func endOfCode(line string) int {
	if !strings.ContainsAny(line, ")]};") {
		return len(line)
	}
	end := len(line)
	for _, opening := range [...]string{"//", "/*", "%", "-- "} {
		if i := strings.Index(line[:end], opening); i > 0 {
			if code := strings.TrimRight(line[:i], " \t,."); code != "" && strings.ContainsAny(code[len(code)-1:], ")]};") {
				end = i
			}
		}
	}
	return end
}

// withBlankFor writes "_" in the place of a sign. A letter within a word stays, and so does a "#" before words.
func withBlankFor(sign rune, line string) string {
	runes := []rune(line)
	at := func(i int) rune {
		if i < 0 || i >= len(runes) {
			return ' '
		}
		return runes[i]
	}
	startsWords := func(i int) bool { // before any other "#"
		length := slices.Index(runes[i+1:], '#')
		if length < 0 {
			length = len(runes) - i - 1
		}
		return hasWords(string(runes[i+1 : i+1+length]))
	}
	for i, r := range runes {
		switch {
		case r != sign:
		case r == '#' && at(i-1) == ' ' && at(i+1) == ' ' && startsWords(i):
			return string(runes)
		case !unicode.IsLetter(r) || !unicode.IsLetter(at(i-1)) && !unicode.IsLetter(at(i+1)):
			runes[i] = '_'
		}
	}
	return string(runes)
}

// fillsField reports whether one delimiter ends the text before a sign and starts that after it, spaces aside.
func fillsField(before, after string) bool {
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	return after != "" && strings.Contains(",;|\t", after[:1]) && strings.HasSuffix(before, after[:1])
}

// standsAsCell reports whether the "#" between two parts of a line is in a cell's place: it starts
// a spreadsheet's error, or the row goes on without words, and it fills a field or is joined to the row.
func standsAsCell(before, after string) bool {
	for _, name := range [...]string{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"} {
		if strings.HasPrefix(after, name) {
			return true
		}
	}
	if strings.TrimSpace(before) == "" || hasWords(after) {
		return false
	}
	if fillsField(before, after[1:]) {
		return true
	}
	if !strings.ContainsAny(after[1:], "#0123456789") {
		return false
	}
	start := before[strings.LastIndexAny(before, spacing+",;|")+1:]
	end, _, _ := strings.Cut(after[1:], " ")
	cells, packedErr := unpack(start + "_" + end)
	isInPacked := packedErr == nil && start != "" && (len(cells) == 9 || len(cells) == 3 && end != "")
	touchesSeparator := strings.ContainsAny(before[len(before)-1:], `,;/|-"'[`) || strings.ContainsAny(after[1:2], ",;/|")
	return isInPacked || touchesSeparator
}
