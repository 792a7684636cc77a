package notation

import (
	"strings"

	"github.com/taquin/taquin/internal/message"
)

// opensBoard tells a line that leaves a board's bracket open from a remark such
// as ":(" or "[todo". The line's body starts at its first bracket.
func opensBoard(line, body string) bool {
	if isJSONObject(strings.TrimLeft(body, "[ ")) || strings.ContainsAny(body, "0123456789") {
		return true
	}
	last := body[strings.LastIndexAny(body, "[{(")+1:]
	return !strings.Contains(line, ":(") && !hasWords(strings.NewReplacer("None", "", "null", "").Replace(last))
}

// closeBrackets joins to an openLine the lines up to its closing bracket. If
// there is none, and the line held no cell, the lines after it are left to be read by themselves.
func (r *lookahead) closeBrackets(first *line) line {
	whole := line{kind: boardLine, number: first.number, tall: true, isGoal: first.isGoal}
	text, err := r.joinToClose(first.text)
	if err != nil {
		whole.err = err
		return whole
	}
	whole.text, whole.raw = text, text
	if isJSONObject(text) {
		whole.kind = jsonLine
		return whole
	}
	r.options.readBrackets(&whole, text)
	whole.kind = boardLine
	return whole
}

// joinToClose returns a line and those after it, up to the one that closes its brackets.
func (r *lookahead) joinToClose(first string) (string, error) {
	const mostInDoubt = 1024 // lines that are looked at for a sign that they belong to the bracket
	var joined strings.Builder
	var brackets nesting
	isList := len(strings.TrimSpace(first)) == 1 // each line may then hold a board
	belong := strings.ContainsAny(first, "0123456789"+wallSign)
	for text, inDoubt := first, 0; ; inDoubt++ {
		joined.WriteString(text)
		joined.WriteByte(' ')
		err := brackets.feed(text)
		end := strings.TrimSpace(text)
		goesOnAsCode := inDoubt > 0 && (strings.HasSuffix(end, ",") || strings.HasSuffix(end, "["))
		if belong = belong || goesOnAsCode || brackets.depth == 0; belong {
			r.source.drop(inDoubt)
			inDoubt = 0
		}
		if err != nil || brackets.depth == 0 {
			return joined.String(), err
		}
		if joined.Len() > MaxLine {
			return "", message.ReadBracketTooLong.With(MaxLine >> 20)
		}
		raw, ok := r.source.peek(inDoubt, true)
		text = raw.text
		if !strings.Contains(text, `":`) { // a JSON member may hold anything
			text, _ = r.options.cutComment(text)
		}
		isIndented := text != strings.TrimLeft(text, spacing)
		isNextItem := brackets.depth == 1 && strings.HasSuffix(end, ",") && (isList || isIndented)
		if !ok || raw.err != nil || inDoubt == mostInDoubt || !isNextItem && brackets.isBrokenBy(text) {
			return "", message.ReadBracketNeverClosed.With()
		}
	}
}

// isBrokenBy reports whether a line starts a new board, which shows that the
// brackets before it were left open by mistake.
func (n *nesting) isBrokenBy(text string) bool {
	text = strings.TrimSpace(text)
	if text == "" || !n.any || n.objects && text[0] == '"' {
		return false
	}
	if isOpening(text[0]) {
		rest := strings.TrimSpace(text[1:])
		return n.inCells || isJSONObject(text) && !n.objects || rest != "" && isOpening(rest[0])
	}
	_, isNumber := natural(text)
	return strings.ContainsAny(text, "/:") || isAssignment(text) || isNumber && len(text) >= leastSureCells
}
