package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

type lineKind uint8

const (
	commentLine lineKind = iota // and nothing else
	ruleLine                    // of a box or a table
	emptyLine
	jsonLine
	boardLine // shows its own shape, or is a board's worth of something else
	rowLine   // bare numbers: a row, a flat list or a size, as its neighbours decide
	sizeLine  // "4x4"
	wordsLine // a title, if a grid follows
	openLine  // leaves a bracket open
)

// line is what one line of input, or several within brackets, holds.
type line struct {
	kind   lineKind
	number int
	raw    string // as it was written
	text   string // in plain characters, without its comment
	err    error  // why it holds no cells

	rows   []row      // of a boardLine that shows its rows
	cells  []int      // of any other
	word   string     // its only word, if it has just one
	shape  grid.Shape // of the cells if the line shows it, or as a sizeLine states it
	closed bool       // a flat list in brackets
	tall   bool       // brackets that span lines

	rewritten bool // it stands for a line that was written in another way
	mayBeHex  bool // words that may be a row of hexadecimal cells instead
	isGoal    bool // its words call it a goal
	isUnsure  bool // it had the label "unsure"
	ruled     bool // a rule is drawn above it
	ruleSigns int  // how many "=" that rule has
	assigns   bool // it starts as an assignment does, though "x =" may also be the blank and a wall
	// The comments on the line and on the one above, if they have no words.
	comment, above string
}

// is reports whether l, which may be nil, is of a kind.
func (l *line) is(kind lineKind) bool { return l != nil && l.kind == kind }

// fault returns the line's error with its number. A failure of the input itself has none.
func (l *line) fault() error {
	switch {
	case l.number == 0:
		return l.err
	case isUndecodable(l.text):
		return undecodable(l.number, Quote(strings.TrimSpace(l.text)))
	}
	return located(l.number, l.err)
}

func notABoard(text string) error { return message.ReadNotABoard.With(Quote(strings.TrimSpace(text))) }

// readLine classifies one line of input.
func (o Options) readLine(raw string, number int) (l line) {
	l.number, l.raw = number, raw
	if !l.readQuickly() {
		o.readCarefully(&l)
	}
	return l
}

// unsureLabel is what the command read puts before a doubtful reading of an image, in every language.
const unsureLabel = "unsure:"

// readCarefully classifies any line, of which raw and number are set.
func (o Options) readCarefully(l *line) {
	if object := strings.TrimLeft(l.raw, " \t\ufeff"); isJSONObject(object) {
		l.kind, l.text = jsonLine, object
		return
	}
	text, comment := o.cutComment(l.raw)
	text, l.isUnsure = strings.CutPrefix(text, unsureLabel)
	l.text = text
	if !hasWords(comment) {
		l.comment = comment
	}
	switch word, _ := nextWord(text); {
	case word == "" && comment != "":
		l.kind = commentLine
		return
	case word == "":
		l.kind = emptyLine
		return
	case isRule(text):
		l.kind = ruleLine
		return
	}
	o.readText(l, text)
	hasLetters := strings.ContainsFunc(text, unicode.IsLetter)
	l.isGoal, l.assigns = hasLetters && mentions(text, goalNames), hasLetters && isAssignment(text)
	isShortHex := hasLetters && l.rows == nil && !l.closed && len(l.cells) < 9 && slices.ContainsFunc(l.cells, isLetterCell) &&
		(!hasWalls(l.cells) || hexLetter(l.cells) >= 0)
	switch {
	case l.kind == sizeLine && len(comment) > 1 && isDigit(comment[1]) && !strings.HasSuffix(text, " "): // "4x4#1234"
		l.kind, l.err = boardLine, message.ReadRandomSeed.With()
	case l.err != nil && readsAsWords(text):
		l.kind = wordsLine
	case isShortHex && readsAsWords(text): // "A B C D" may be a title, or the first row of a board
		l.kind, l.mayBeHex, l.err = wordsLine, true, notABoard(text)
	}
}

// isJSONObject tells {"board": …} from the braces of a C array. It also takes
// what is meant for JSON but is not, so that the error can say so.
func isJSONObject(text string) bool {
	rest, ok := strings.CutPrefix(text, "{")
	if !ok {
		return false
	}
	rest = strings.TrimLeft(rest, " \t\n")
	hasMember := strings.HasPrefix(rest, `"`) && strings.Contains(rest, ":")
	cutShort := strings.HasPrefix(rest, `"board"`) || strings.HasPrefix(rest, `"id"`)
	fromPython := strings.HasPrefix(rest, "'") && strings.Contains(rest, "':")
	return hasMember || cutShort || fromPython || strings.HasPrefix(rest, "}")
}

// readText fills in a line from plain text that has at least one word.
func (o Options) readText(l *line, text string) {
	l.kind = boardLine
	switch mark := firstMark(text); {
	case mark == '[':
		o.readBrackets(l, text)
	case mark == ':':
		l.readGameID(text)
	default:
		o.readBare(l, text)
	}
}

// firstMark returns '[' if text has an opening bracket, else ':' if it has a colon.
func firstMark(text string) (mark byte) {
	for i := range len(text) {
		if isOpening(text[i]) {
			return '['
		} else if text[i] == ':' {
			mark = ':'
		}
	}
	return mark
}

// readGameID reads "3x2:1,2,3,4,0,5", as Simon Tatham's Fifteen writes a board.
func (l *line) readGameID(text string) {
	size, tiles, _ := strings.Cut(text, ":")
	shape, ok := sizeOf(strings.Trim(size, spacing))
	if !ok {
		l.err = notABoard(text)
		return
	}
	if l.err = shape.Check(); l.err != nil {
		return
	}
	l.shape = shape
	l.cells, l.err = splitCells(tiles)
	if len(l.cells) == 0 && l.err == nil && strings.ContainsAny(size, timesSigns) {
		l.kind = sizeLine // its tiles are on the next lines
	}
}

// readBare reads text without brackets or a size in front.
func (o Options) readBare(l *line, text string) {
	text = strings.ReplaceAll(text, `\n`, "/") // as a string in code has it
	if separator := rowSeparatorOf(text); separator != "" {
		l.rows, l.err = readRows(strings.Split(text, separator), l.number)
		if separator != "/" && len(l.rows) == 1 { // it only ends the line
			l.kind, l.cells, l.rows = rowLine, l.rows[0].cells, nil
		}
	} else if word, only := onlyWord(text); only {
		o.readWord(l, text, word)
	} else {
		l.kind = rowLine
		l.cells, l.err = splitCells(text)
	}
}

// readWord reads a text of one word: a size, a packed board, cells joined by hyphens, or a short row.
func (o Options) readWord(l *line, text, word string) {
	// Only a square size can be told from a packed board or row such as "4x3".
	if shape, ok := sizeOf(word); ok && shape.W == shape.H && strings.ContainsAny(word, timesSigns) {
		l.kind, l.shape = sizeLine, shape
		return
	}
	l.word = word
	if len(word) <= 3 && len(word) != o.Size.Cells() {
		short, err := readRow(text, l.number)
		l.kind, l.cells, l.err = rowLine, short.cells, err
		return
	}
	l.cells, l.err = unpack(word)
	// One hyphen is the blank of a packed board, unless the word is no board and may be a row such as "10-12".
	hyphens := strings.Count(word, "-")
	if isPacked := hyphens == 0 || hyphens == 1 && (len(word) > 7 || o.isPermutation(l.cells)); !isPacked {
		l.kind, l.word = rowLine, ""
		l.cells, l.err = splitCells(text)
	}
}

// rowSeparatorOf returns the sign that splits a line into rows, or "".
func rowSeparatorOf(text string) string {
	// A slash after a word, as in n/a or #DIV/0!, splits no rows.
	endsWord := func(c byte) bool { return unicode.IsLetter(rune(c)) && c|0x20 != 'x' && !isHexLetter(c) }
	if i := strings.IndexByte(text, '/'); i == 0 || i > 0 && !endsWord(text[i-1]) {
		return "/"
	}
	for _, separator := range [...]string{";", "|"} {
		if strings.Contains(text, separator) && groupsWords(text, separator) {
			return separator
		}
	}
	return ""
}
