package notation

import (
	"strings"
	"unicode"

	"github.com/taquin/taquin/internal/message"
)

func isOpening(c byte) bool { return c == '[' || c == '{' || c == '(' }
func isClosing(c byte) bool { return c == ']' || c == '}' || c == ')' }

// afterLabel returns text from its first bracket on, without a label or the
// name of a call, such as "Input: board =", "int[][] b =" or "np.array".
func afterLabel(text string) (body string, isCall, ok bool) {
	if label, rest, ok := strings.Cut(text, "="); ok && !strings.Contains(label, ",") {
		// After a wall, a bracket closes before another opens.
		if next := strings.IndexAny(rest, "[{(]})"); next >= 0 && isOpening(rest[next]) {
			text = rest
		}
	}
	start := strings.IndexAny(text, "[{(")
	label := strings.Trim(text[:start], spacing)
	if label == "" || strings.HasSuffix(label, ":") {
		return text[start:], false, true
	}
	name := label[strings.LastIndexAny(label, " :")+1:]
	isRemark := text[start] == '(' && text[start-1] == ' ' && !strings.HasSuffix(name, "array") // as in "Puzzle (hard)"
	hasNumbers := len(numbersIn(label[:len(label)-len(name)])) > 0
	return text[start:], true, isName(name) && !isRemark && !hasNumbers
}

// isName reports whether a word is one of a program's, rather than a cell.
func isName(word string) bool {
	if word == "" || !unicode.IsLetter(rune(word[0])) {
		return false
	}
	_, err := cellOf(word)
	return err != nil
}

// nesting follows brackets through a text, a piece at a time.
type nesting struct {
	depth   int
	any     bool // a cell has been seen
	objects bool // a JSON object has been seen
	inCells bool // the innermost open bracket holds a cell
}

func (n *nesting) feed(text string) error {
	for i := range len(text) {
		switch c := text[i]; {
		case isOpening(c):
			n.inCells = false
			n.depth++
			if n.depth > MaxDepth {
				return message.ReadBracketsTooDeep.With(MaxDepth)
			}
		case isClosing(c):
			n.inCells = false
			n.depth--
			if n.depth < 0 {
				return message.ReadBracketNeverOpened.With()
			}
		case c == ':':
			n.objects = true
		case isDigit(c):
			n.any, n.inCells = true, true
		}
	}
	return nil
}

// boxedCells returns a row such as "[1][2][ ]" with bars for its brackets.
func boxedCells(text string) (row string, ok bool) {
	hasNeighbours := strings.Contains(text, "][") || strings.Contains(text, "] [")
	if !hasNeighbours || strings.ContainsAny(text, ",({") || strings.Contains(text, "[[") || isAssignment(text) {
		return "", false
	}
	row = strings.NewReplacer("] [", "|", "][", "|", "[", "|", "]", "|").Replace(text)
	word, _ := nextWord(row)
	return row, word != "" && !groupsWords(row, "|")
}

// readBrackets reads a flat list or nested arrays.
func (o Options) readBrackets(l *line, text string) {
	if row, ok := boxedCells(text); ok {
		o.readBare(l, row)
		return
	}
	body, isCall, ok := afterLabel(withoutCode(text))
	if !ok {
		l.err = notABoard(text)
		return
	}
	var brackets nesting
	if l.err = brackets.feed(body); l.err != nil {
		return
	}
	if brackets.depth > 0 {
		if opensBoard(text, body) {
			l.kind, l.text = openLine, body
		} else {
			l.err = notABoard(text)
		}
		return
	}
	groups, depth, err := innermostGroups(body)
	// In solve([1, 2, 0, 3]) the outer brackets are a call's, and do not make the list a row.
	isCalledList := len(groups) == 1 && body[0] == '(' && strings.Count(body, "(") >= depth-1 && !strings.HasPrefix(body, "(((")
	switch {
	case strings.Contains(body, `":`):
		l.err = message.ReadJSONArray.With()
	case err != nil:
		l.err = err
	case depth == 1 || isCalledList:
		o.readBracketedList(l, groups[0])
		if isCall && l.err == nil && l.rows == nil && len(l.cells) < 4 {
			l.err = notABoard(text) // a title such as "Puzzle(3)"
		}
	default:
		l.rows, l.err = readRows(groups, l.number)
	}
}

// withoutCode returns text without the type of a Java array, or the full stop of a Prolog fact.
func withoutCode(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "int[][]{", "{"), "int[]{", "{")
	if trimmed := strings.TrimRight(text, " \t"); strings.HasSuffix(trimmed, ").") || strings.HasSuffix(trimmed, "].") {
		return trimmed[:len(trimmed)-1]
	}
	return text
}

// readBracketedList reads what one pair of brackets holds.
func (o Options) readBracketedList(l *line, text string) {
	if word, _ := nextWord(text); word == "" {
		l.err = message.ReadEmptyBrackets.With()
		return
	}
	if keyword, value, found := strings.Cut(text, "="); found && isName(keyword) && mentions(keyword, boardNames) {
		text = value
	}
	o.readBare(l, text)
	l.closed = true
}

// innermostGroups returns the text inside each pair of brackets that holds no
// other. The pairs must share one parent, with only separators and names around them.
func innermostGroups(text string) (groups []string, depth int, err error) {
	level, start, innermost := 0, 0, false
	var count rowCount
	for i := 0; i <= len(text); i++ {
		if i < len(text) && !isOpening(text[i]) && !isClosing(text[i]) {
			continue
		}
		between := text[start:i]
		start = i + 1
		if innermost && i < len(text) && isClosing(text[i]) {
			if depth != 0 && level != depth {
				return nil, 0, message.ReadUnevenNesting.With()
			}
			if err := count.add(nil); err != nil {
				return nil, 0, err
			}
			groups, depth = append(groups, between), level
		} else if word := firstValue(between); word != "" {
			return nil, 0, message.ReadOutsideBrackets.With(Quote(word))
		}
		innermost = i < len(text) && isOpening(text[i])
		if !innermost {
			level--
			continue
		}
		level++
		if level < depth || level == 1 && depth == 1 {
			return nil, 0, message.ReadSeveralInBrackets.With()
		}
	}
	return groups, depth, nil
}

// firstValue returns the first word of text that is not the name of a call or
// a type, such as "listOf" or "dtype=int". A method, such as ".T", may change the board.
func firstValue(text string) string {
	word, rest := nextWord(text)
	for isName(word) && (!strings.Contains(word, "=") || strings.HasPrefix(word, "dtype=")) {
		word, rest = nextWord(rest)
	}
	return word
}
