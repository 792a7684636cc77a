package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
)

// rewrite replaces the next line, if it is no board as it stands, with the
// whole boards that it spells in some other way.
func (r *Reader) rewrite() {
	l := &r.ahead[0]
	if l.rewritten || r.numbered == unnumbered && r.options.needsNoRewriting(l) {
		return
	}
	for _, rule := range [...]func(*Reader, *line) []line{
		(*Reader).packedRows,
		(*Reader).boardsOnLine,
		(*Reader).afterID,
		(*Reader).firstRowAfterName,
	} {
		if lines := rule(r, l); lines != nil {
			r.ahead = slices.Replace(r.ahead, 0, 1, lines...)
			return
		}
	}
}

// needsNoRewriting passes, at little cost, the lines that batches are made of.
func (o Options) needsNoRewriting(l *line) bool {
	switch {
	case l.kind == jsonLine || l.kind == sizeLine:
		return true
	case l.err != nil || l.assigns:
		return l.text == ""
	case l.word != "" || l.shape != (grid.Shape{}):
		return true
	case l.kind == rowLine && len(l.cells) <= leastSureCells && !slices.ContainsFunc(l.cells, mayBePackedRow):
		return true
	case l.rows != nil:
		first := l.rows[0]
		even := !slices.ContainsFunc(l.rows, func(r row) bool { return len(r.cells) != len(first.cells) })
		return even && len(first.cells) < leastSureCells && first.word == "" || o.isBoard(l)
	}
	count := len(o.flatCells(l.cells))
	return (count == o.Size.Cells() || SquareOf(count) != grid.Shape{}) && o.isPermutation(l.cells)
}

func mayBePackedRow(cell int) bool { return cell > 99 }

// isBoard reports whether a line alone is a whole board or, if tiles may repeat, any board.
func (o Options) isBoard(l *line) bool {
	alone := *l
	alone.cells = slices.Clone(l.cells)
	board, err := o.lineBoard(&alone)
	return len(board.Tiles) > 3 && (isWhole(board, err) || err == nil && o.Repeats)
}

// tilesOn returns the tiles of a line that is a board.
func (o Options) tilesOn(l line) []int {
	l.cells = slices.Clone(l.cells)
	board, _ := o.lineBoard(&l)
	return board.Tiles
}

// part reads a part of l as a line that holds all there is of a board.
func (o Options) part(l *line, text string) line {
	part := o.readLine(strings.TrimSpace(text), l.number)
	if part.kind != boardLine && part.kind != rowLine && part.err == nil {
		part.err = notABoard(text)
	}
	if part.err != nil || len(part.cells) < 5 && part.word == "" {
		if rows, ok := o.splitPacked(l, part.text); ok && len(rows.rows) != 2 { // two may be what a label left of three
			part = rows
		}
	}
	part.kind, part.rewritten = boardLine, true
	part.comment, part.isGoal, part.isUnsure = l.comment, l.isGoal, l.isUnsure
	return part
}

// splitPacked reads packed rows that spaces, commas or hyphens part, as in
// "7b2 345 681", or a packed board whose blank is a space.
func (o Options) splitPacked(l *line, text string) (line, bool) {
	if firstMark(text) == '[' && l.closed {
		text, _, _ = afterLabel(text)
	}
	text = strings.Trim(text, spacing+"[](){};")
	if len(text) > 40 || strings.Contains(text, "/") {
		return line{}, false
	}
	rows := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(spacing+",;|", r) })
	if len(rows) == 1 {
		rows = strings.Split(text, "-")
	}
	packed := o.readLine(strings.Join(rows, "/"), l.number)
	if len(text) == 9 && len(rows) == 2 && text == strings.Join(rows, " ") {
		packed = o.readLine(strings.Join(rows, "_"), l.number)
	} else if len(rows) < 2 || len(rows[0]) < 3 {
		return line{}, false
	}
	o.Repeats = false
	return packed, o.isBoard(&packed)
}

// packedRows is splitPacked for a line that is not a row of large tiles.
func (r *Reader) packedRows(l *line) []line {
	packed, ok := r.options.splitPacked(l, l.text)
	if !ok {
		return nil
	}
	if l.err == nil && !r.eachLine && r.isAboveLargeTiles() {
		return nil
	}
	r.eachLine, packed.rewritten, packed.kind = true, true, boardLine
	return []line{packed}
}

// isAboveLargeTiles reports whether the line after the next is a row of numbers that are not packed rows.
func (r *Reader) isAboveLargeTiles() bool {
	_, below := r.peekNearby(1, false)
	if !below.is(rowLine) || below.err != nil {
		return false
	}
	_, isPacked := r.options.splitPacked(below, below.text)
	return !isPacked
}

// boardsOnLine reads several boards on one line or in one list, as in ["123456708", "123456078"].
func (r *Reader) boardsOnLine(l *line) []line {
	text := strings.ReplaceAll(strings.ReplaceAll(l.text, "->", ","), "→", ",")
	if firstMark(text) == '[' {
		text, _, _ = afterLabel(text)
	} else if isAssignment(text) {
		_, text, _ = cutName(text)
	}
	text = strings.TrimSpace(strings.TrimRight(text, "; "))
	for range MaxDepth {
		if len(text) < 2 || !isOpening(text[0]) || !isClosing(text[len(text)-1]) || len(splitItems(text, ", ")) > 1 {
			break
		}
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	for _, separators := range [...]string{",", ";", "\t", "|", " "} {
		items := splitItems(text, separators)
		if len(items) < 2 || len(items[0]) < 4 || len(items[len(items)-1]) < 4 {
			continue
		}
		boards, whole := make([]line, 0, 2), 0
		for _, item := range items {
			board := r.options.part(l, item)
			mayBeRow := board.rows == nil && board.word == "" && len(board.cells) < leastSureCells
			if !mayBeRow && r.options.isBoard(&board) {
				whole++
			}
			boards = append(boards, board)
			if len(boards) > 2*whole+2 {
				break
			}
		}
		isListOfStrings := l.closed && strings.ContainsAny(items[0][:1], `"'`)
		if (whole > 1 || isListOfStrings) && 2*whole >= len(items) {
			return boards
		}
	}
	return nil
}

// splitItems splits text at the separators that are outside quotes and brackets, and leaves out empty items.
func splitItems(text, separators string) (items []string) {
	depth, quoted, start := 0, false, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || depth == 0 && !quoted && strings.IndexByte(separators, text[i]) >= 0:
			if item := strings.TrimSpace(text[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		case text[i] == '"' || text[i] == '\'':
			quoted = !quoted
		case isOpening(text[i]):
			depth++
		case isClosing(text[i]):
			depth--
		}
	}
	return items
}
