package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/message"
)

// statedCount is the number of boards that the first line of a judge's input gives.
type statedCount struct {
	line   int // 0 if there is no count
	text   string
	stated int
	found  int // the entries so far
}

// skipCount passes a first line that is the number of boards. A lone number is
// more often a size, so it is a count only if that reading fails, and if
// without it a whole board follows, with another after that unless it is 1.
func (r *Reader) skipCount() {
	const mostEmpty, mostDigits = 8, 7
	var first rawLine
	lines := 0
	for text := ""; text == ""; lines++ {
		var ok bool
		if first, ok = r.peekRaw(lines, true); !ok || lines > mostEmpty || first.err != nil {
			return
		}
		var comment string
		text, comment = r.options.cutComment(first.text)
		if text = strings.Trim(text, spacing+",;"); text != "" && comment != "" && !hasWords(comment) {
			return // the "#" may be a slip in a board
		}
		first.text = text
	}
	if r.skipQuizHeader(first, lines) {
		return
	}
	number, ok := natural(first.text)
	if !ok || number == 0 || len(first.text) > mostDigits || r.mayBePackedRow(first.text, lines) {
		return
	}
	count := statedCount{line: first.number, text: first.text, stated: number}
	if !r.startsWithBoards(0, statedCount{}) && r.startsWithBoards(lines, count) {
		r.source.drop(lines)
		r.count = count
		r.note(count.line, message.NoteCount.With(number))
	}
}

// skipQuizHeader passes the first two lines of the file of Google's 2011 DevQuiz, and reports whether it did. They
// hold how many moves it allowed in each of the four directions, and the count. Boards in base 36 follow.
func (r *Reader) skipQuizHeader(first rawLine, lines int) bool {
	limits := strings.Fields(first.text)
	isNotNumber := func(word string) bool { return digitsAt(word) < len(word) }
	if len(limits) != 4 || slices.ContainsFunc(limits, isNotNumber) {
		return false
	}
	second, _ := r.peekRaw(lines, true)
	number, isCount := natural(strings.TrimSpace(second.text))
	if !isCount {
		return false
	}
	third, _ := r.peekRaw(lines+1, true)
	if _, _, ok := cutSizeAndBase36(third.text); !ok {
		return false
	}
	r.source.drop(lines + 1)
	r.count = statedCount{line: second.number, stated: number}
	r.note(first.number, &message.NoteQuizLimits)
	r.note(second.number, message.NoteCount.With(number))
	return true
}

// mayBePackedRow reports whether digits are as long, give or take a slip, as a packed row so many lines ahead.
func (r *Reader) mayBePackedRow(digits string, ahead int) bool {
	under, _ := r.peekRaw(ahead, true)
	text, _ := r.options.cutComment(under.text)
	if len(text) == len(digits) { // its blank may be a space, but "3 3" above wider rows is a size
		if third, _ := r.peekRaw(ahead+1, true); len(third.text) == len(digits) && !strings.Contains(third.text, " ") {
			text = strings.Replace(text, " ", "_", 1)
		}
	}
	word, only := onlyWord(text)
	return only && len(digits) > 1 && len(word) > 1 && len(word) <= longestPackedRow && len(digits) >= len(word)-1
}

// startsWithBoards reports whether the input, without its first few lines, starts as a count says. It uses no line.
func (r *Reader) startsWithBoards(skipped int, count statedCount) (starts bool) {
	r.source.rehearse(func() {
		r.source.drop(skipped)
		trial := Reader{lookahead: lookahead{options: r.options, source: r.source, noTable: true}, count: count}
		trial.stray, trial.strayIsAlone = count.text, true
		if !trial.readBoard() || trial.entry.Err != nil || trial.entry.Irregular != nil && !r.options.Repeats {
			return
		}
		if count.line > 0 && !isNumberedAsUsual(trial.entry.Tiles) {
			return
		}
		isColumn := trial.entry.Shape.W == 1 // the count would be one of its tiles
		starts = count.line == 0 || !isColumn && (count.stated == 1 || trial.skipGap())
	})
	return starts
}

// checkCount makes the last entry a fault if the boards were not as many as their count, and reports whether it did.
func (r *Reader) checkCount() bool {
	count := r.count
	r.count.line = 0
	if count.line == 0 || count.found == count.stated || r.options.Pairs && count.found == 2*count.stated {
		return false
	}
	r.entry.Line = count.line
	r.entry.Err = ErrorAt(count.line, message.ReadCountDisagrees.With(message.Boards.Count(count.stated), count.found))
	return true
}

// skipEndMark passes the size "0" or "0 0", with which judges end a series of boards under their sizes.
func (r *Reader) skipEndMark() bool {
	if !r.afterSized || !r.ahead[0].isEndMark() {
		return false
	}
	r.drop(1)
	r.afterSized = false
	return true
}

func (l *line) isEndMark() bool {
	return l.kind == rowLine && len(l.cells) <= 2 && strings.Trim(l.text, "0,;"+spacing) == ""
}
