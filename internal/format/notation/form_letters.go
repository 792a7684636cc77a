package notation

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// A board may have one character a cell, with letters for its tiles. Where it
// has no digits, a to z are 1 to 26. Under a size, 1 to 9 are followed by A to
// Z, as in base 36. Either is written again with numbers, and read as any other board.

const (
	letterPunctuation = spacing + `,;|/()[]{}`
	letterBlanks      = "0._*-"
	// mostLetterLines bounds the lines that are looked at. It is a multiple of every height up to 6.
	mostLetterLines = 60
	longestLetters  = 1024
	maxBase36       = 36 // cells
	hexSide         = 4  // of the usual hexadecimal board
)

// letterLine is a line whose cells are one character each.
type letterLine struct {
	text  string // without its label
	cells string // without punctuation
}

// lettersOf returns the cells of a text whose words are all as long, as single letters or packed rows are.
func lettersOf(text string) (letterLine, bool) {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(letterPunctuation, r) }
	isForeign := func(r rune) bool {
		return r > 'z' || !isLetter(byte(r)) && !isDigit(byte(r)) && !strings.ContainsRune(letterBlanks+"?"+wallSign, r)
	}
	if len(text) > longestLetters {
		return letterLine{}, false
	}
	words := strings.FieldsFunc(text, isPunctuation)
	for _, word := range words {
		if len(word) != len(words[0]) || strings.ContainsFunc(word, isForeign) {
			return letterLine{}, false
		}
	}
	return letterLine{text, strings.Join(words, "")}, len(words) > 0
}

// numbered returns the text with a number for each tile. The letter a is first.
func (l letterLine) numbered(first int, xIsBlank bool) string {
	var text []byte
	for _, c := range []byte(l.text) {
		switch {
		case strings.IndexByte(letterBlanks, c) >= 0, xIsBlank && c|0x20 == 'x':
			text = append(text, " 0 "...)
		case isLetter(c):
			text = append(strconv.AppendInt(append(text, ' '), int64(first)+int64(c|0x20-'a'), 10), ' ')
		case isDigit(c) || c == '?' || c == grid.WallSign:
			text = append(text, ' ', c, ' ')
		default:
			text = append(text, c)
		}
	}
	return string(text)
}

// letterBoard reads lines of letters that stand under a size, which may be empty.
func (o Options) letterBoard(size string, lines []letterLine, first int) (Board, error) {
	cells := cellsOfLetters(lines)
	rows := make([]string, len(lines))
	for i, l := range lines {
		rows[i] = l.numbered(first, !strings.ContainsAny(cells, letterBlanks+"?"))
	}
	o.Blank, o.Sign = 0, 0
	return o.parse(size+strings.Join(rows, "\n"), true)
}

func cellsOfLetters(lines []letterLine) string {
	var cells strings.Builder
	for _, l := range lines {
		cells.WriteString(l.cells)
	}
	return cells.String()
}

// readLettered reads a board whose tiles are letters.
func (r *Reader) readLettered() bool {
	first := &r.ahead[0]
	if first.kind == jsonLine || first.rewritten {
		return false
	}
	if first.isPlainRow() && r.options.Size.Cells() <= maxHex { // as in a batch of grids; it is neither a size nor letters
		return false
	}
	return r.readSizeAndBase36() || r.readBase36UnderSize() || r.readAlphabetic()
}

// takeLettered ends the form with a board, or with its fault placed on the first of so many lines.
func (r *Reader) takeLettered(lines int, board Board, err error) bool {
	line := r.ahead[0].number
	if err != nil {
		err = located(line, err)
	}
	board.placeFaults(line)
	r.entry.Board, r.entry.Err = board, err
	r.entry.CalledGoal = r.entry.CalledGoal || r.ahead[0].isGoal
	r.drop(lines)
	return true
}

// readSizeAndBase36 reads "5,4,123946708ABCD5EGHIJF", whose width comes first, or the same after "5x4:".
func (r *Reader) readSizeAndBase36() bool {
	shape, tiles, ok := cutSizeAndBase36(r.ahead[0].text)
	if !ok {
		return false
	}
	first := 10
	if !hasDigitTile(tiles.cells) {
		first = 1
	}
	board, err := r.options.letterBoard(shape.String()+":", []letterLine{tiles}, first)
	return r.takeLettered(1, board, err)
}

func cutSizeAndBase36(text string) (shape grid.Shape, tiles letterLine, ok bool) {
	const leastSure = 6 // a shorter word may be a number, in a row of three
	text = strings.Trim(text, spacing+",;")
	size, word, found := strings.Cut(text, ":")
	if !found && strings.Count(text, ",") == 2 {
		last := strings.LastIndexByte(text, ',')
		size, word = strings.Replace(text[:last], ",", "x", 1), text[last+1:]
	}
	shape, isSize := sizeOf(strings.ReplaceAll(size, `"`, ""))
	word = strings.Trim(word, spacing)
	if !isSize || shape.Check() != nil || shape.IsLine() || shape.Cells() > maxBase36 || len(word) < leastSure && len(word) != shape.Cells() {
		return shape, tiles, false
	}
	tiles, ok = lettersOf(word)
	return shape, tiles, ok && tiles.cells == word && strings.Count(word, "-") <= 1
}

// readBase36UnderSize reads tiles in base 36 whose size is given, or is on the
// line above. Boards of up to 16 cells are left to the rules for hexadecimal.
func (r *Reader) readBase36UnderSize() bool {
	shape, size, used := r.options.Size, "", 0
	if stated, ok := r.ahead[0].sizeAlone(); ok {
		shape, size, used = stated, r.ahead[0].asSizeLine(), 1
	}
	if shape.Cells() <= maxHex || shape.Cells() > maxBase36 {
		return false
	}
	var lines []letterLine
	for count := 0; count < shape.Cells(); used++ {
		next := r.peek(used, true)
		if next == nil {
			return false
		}
		row, ok := lettersOf(next.text)
		if !ok || !slices.Contains([]int{shape.W, shape.H, shape.Cells()}, len(row.cells)) {
			return false
		}
		lines, count = append(lines, row), count+len(row.cells)
	}
	if cells := cellsOfLetters(lines); !hasDigitTile(cells) || letterCount(cells) < 2 {
		return false
	}
	board, err := r.options.letterBoard(size, lines, 10)
	r.afterSized = size != ""
	return r.takeLettered(used, board, err)
}

// sizeAlone returns the size that a line states if it holds nothing else: "5", "5 4" or "5x4".
func (l *line) sizeAlone() (grid.Shape, bool) {
	if len(l.text) > 16 || len(l.cells) > 2 && l.word == "" {
		return grid.Shape{}, false
	}
	shape, ok := sizeOf(strings.Join(strings.Fields(strings.Trim(l.text, spacing+":")), "x"))
	return shape, ok && shape.Check() == nil
}

// asSizeLine returns the line of a size, to stand above tiles. A colon makes it clear that "5x4" is no packed row.
func (l *line) asSizeLine() string {
	if text := strings.Trim(l.text, spacing+":"); strings.ContainsAny(text, timesSigns) {
		return text + ":\n"
	}
	return l.text + "\n"
}

// readAlphabetic reads a board that has letters for all its tiles, on one line or several, with or without its size.
func (r *Reader) readAlphabetic() bool {
	size, start := "", 0
	if shape, ok := r.ahead[0].sizeAlone(); ok && !shape.IsLine() && r.ahead[0].kind != boardLine {
		size, start = r.ahead[0].asSizeLine(), 1
	}
	// In "a = b/c d e/f g ." the first letter is a tile, and in "a = b c/d ." a name.
	lines, label := r.alphabeticLines(start, false)
	if first := r.peek(start, true); first != nil && first.assigns && !isHexWithSlip(first.text) {
		named, name := r.alphabeticLines(start, true)
		if board, err := r.options.letterBoard(size, lines, 1); named != nil && (err != nil || board.Shape.W < 2) {
			lines, label = named, name
		}
	}
	cells := cellsOfLetters(lines)
	if len(cells) < 4 || !isOneCase(cells) || len(lines) == 1 && isFileName(lines[0].text) {
		return false
	}
	board, err := r.options.letterBoard(size, lines, 1)
	if !isWhole(board, err) {
		// Words are letters too, so a board that is not whole must look like one in other ways.
		showsShape := len(lines) > 1 || strings.ContainsAny(lines[0].text, "/;]") || len(cells) == r.options.Size.Cells()
		isSquare := len(cells) >= 9 && SquareOf(len(cells)) != grid.Shape{}
		isTitle := r.peek(start+len(lines), false).is(rowLine) && !r.peek(start+len(lines), false).isLettered()
		if isTitle || !strings.ContainsAny(cells, letterBlanks+"?") || !showsShape && !isSquare && !isAlphabet(cells) {
			return false
		}
		board.Irregular, err = inLetters(board.Irregular), inLetters(err)
	}
	if isID(label, r.ahead[start].text) {
		r.entry.ID = label
	}
	isAsWideAsHex := len(lines[0].cells) == hexSide && len(strings.TrimSpace(r.stray)) == hexSide
	mayEndHexGrid := isAsWideAsHex && r.afterFault && !r.afterGap
	r.takeLettered(start+len(lines), board, err)
	if mayEndHexGrid && hasWalls(board.Tiles) {
		r.refuseForStray()
	}
	return true
}

func (l *line) isLettered() bool { return !hasDigitTile(l.text) }

// alphabeticLines returns the lines of letters, from line i on, that make one board, and the label before them.
// Unless assigns is set, an "=" after letters is a wall.
func (r *Reader) alphabeticLines(i int, assigns bool) (lines []letterLine, label string) {
	for ; len(lines) < mostLetterLines; i++ {
		l := r.peek(i, true)
		if l == nil || l.kind == jsonLine {
			break
		}
		text := l.text
		if name, rest, named := cutName(text); named && lines == nil && (assigns || !l.assigns) {
			label, text = name, rest
		}
		if lines == nil && hasDigitTile(text) {
			break
		}
		row, ok := lettersOf(text)
		if ok && hasDigitTile(text) && len(row.cells) == len(lines[0].cells) && len(row.cells) <= longestPackedRow {
			return nil, "" // they are the first rows of a hexadecimal board, or a title
		}
		isAsWide := lines == nil || max(len(row.cells)-len(lines[0].cells), len(lines[0].cells)-len(row.cells)) <= 1
		if !ok || !isAsWide || hasDigitTile(text) {
			break
		}
		if lines == nil && letterCount(row.cells) == 0 && !strings.ContainsAny(row.cells, "?"+wallSign) {
			break
		}
		lines = append(lines, row)
		if isAlone := len(row.cells) >= 9 || strings.Contains(text, "/"); isAlone {
			lines = lines[:1]
			break
		}
	}
	if letterCount(cellsOfLetters(lines)) == 0 {
		return nil, ""
	}
	return firstOfTouching(lines), label
}

// firstOfTouching returns the lines of the first board, where several with the same letters have no gap between them.
func firstOfTouching(lines []letterLine) []letterLine {
	sorted := func(lines []letterLine) []byte { return slices.Sorted(slices.Values([]byte(cellsOfLetters(lines)))) }
	for rows := 1; 2*rows <= len(lines); rows++ {
		first := sorted(lines[:rows])
		if len(first) >= 4 && strings.ContainsAny(string(first), letterBlanks+"xX") && slices.Equal(first, sorted(lines[rows:2*rows])) {
			return lines[:rows]
		}
	}
	return lines
}

// inLetters explains the numbers in a fault of the tiles, since the user wrote none.
func inLetters(err error) error {
	if fault, ok := errors.AsType[*Error](err); ok && fault.Says(&message.AndTileMissing) {
		return &Error{Cause: message.ReadLettersAsNumbers.With(fault.Cause)}
	}
	return err
}

// isAlphabet reports whether cells hold each of the first letters once, so that only their size can be at fault.
func isAlphabet(cells string) bool {
	for letter := range letterCount(cells) {
		if !strings.ContainsRune(strings.ToLower(cells), rune('a'+letter)) {
			return false
		}
	}
	return true
}

// isOneCase reports whether the letters are all capitals or all small, which most titles are not. The blank may be either x.
func isOneCase(cells string) bool {
	cells = strings.NewReplacer("x", "", "X", "").Replace(cells)
	return cells == strings.ToLower(cells) || cells == strings.ToUpper(cells)
}

// isFileName reports whether text is rather the name of a missing file than letters around a dot.
func isFileName(text string) bool {
	return slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".jsonl", ".png", ".jpg"}, strings.ToLower(path.Ext(text)))
}

func hasDigitTile(text string) bool { return strings.ContainsAny(text, "123456789") }

func letterCount(text string) (count int) {
	for i := range len(text) {
		if isLetter(text[i]) {
			count++
		}
	}
	return count
}
