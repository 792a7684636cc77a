package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/message"
)

// skipTitle passes a line of words that stands above a grid, a size or a
// table's header. One such as "Start:" or "board" may stand above any board.
func (r *Reader) skipTitle() bool {
	title := &r.ahead[0]
	if title.kind != wordsLine || isMistypedBoard(title.text) && !r.isAboveHeader() {
		return false
	}
	text := strings.TrimSpace(title.text)
	endsInColon := strings.HasSuffix(text, ":") && len(numbersIn(text)) < 2
	isLabel := endsInColon || slices.Contains(boardNames, strings.ToLower(strings.Trim(text, spacing+",;")))
	isBlank := title.isTile() && r.peek(1, true).isTile() && r.peek(2, true).isTile() // of a column
	if r.eachLine && !isLabel || isBlank || r.startsMistypedGrid() || r.startsWordedGrid(0) {
		return false
	}
	if i, next := r.peekPastEmpty(1, true); next == nil && r.table == nil || !isLabel && !r.leadsToGrid(i) {
		return false
	}
	r.entry.CalledGoal, r.title = title.isGoal, text
	r.stray, r.strayIsAlone = text, true
	r.note(title.number, message.NoteTitle.With(Quote(text)))
	r.drop(1)
	return true
}

// isAboveHeader reports whether the next line is the last before a table that starts the input. A date there is no board.
func (r *Reader) isAboveHeader() bool {
	_, next := r.peekPastEmpty(1, false)
	return next == nil && r.table != nil && !r.afterBoard
}

// leadsToGrid reports whether a board of several lines, or a table, starts at line i or after a few more titles.
func (r *Reader) leadsToGrid(i int) bool {
	const mostTitles = 8
	l := r.peek(i, true)
	for count := 1; count <= mostTitles; count++ {
		switch {
		case l == nil:
			return r.table != nil
		case l.kind == sizeLine || l.tall || r.startsWordedGrid(i):
			return true
		case l.kind == rowLine:
			if r.startsList(i) {
				return false
			}
			_, second := r.peekPastEmpty(i+1, true)
			return second.continues(l.row().width(), l.word != "") && (second.kind != wordsLine || second.mayBeHex)
		case l.kind != wordsLine:
			return false
		}
		i, l = r.peekPastEmpty(i+1, true)
	}
	return false
}
