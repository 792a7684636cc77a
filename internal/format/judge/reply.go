package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/message"
)

// Reply is what a program answered for one case.
type Reply struct {
	Length int          // as stated or counted, or -1 for unsolvable
	Moves  taquin.Moves // unless the problem wants only the length
	Nodes  int64        // if the problem has a Key
}

// Loose reports whether an answer may stand among other text.
func (p *Problem) Loose() bool { return p.output.loose }

// Read returns a program's reply to each case of an Input. If the output is
// malformed, it returns the replies before the fault, and says what is wrong.
// Spaces round a line and empty lines at the end are passed over.
func (p *Problem) Read(output string, cases ...Case) (replies []Reply, err error) {
	r := replyReader{Problem: p, lone: len(cases) == 1}
	if p.output.loose {
		output = colourCodes().ReplaceAllString(output, "")
	}
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" || !r.lone {
			r.lines = append(r.lines, line)
		}
	}
	for index, c := range cases {
		c.Index = index
		reply, err := r.read(&c)
		if err != nil {
			return replies, err
		}
		replies = append(replies, reply)
	}
	if extra := slices.IndexFunc(r.lines, func(line string) bool { return line != "" }); extra >= 0 && !p.output.loose {
		return replies[:len(replies)-1], message.ReplyGoesOn.With(notation.Quote(r.lines[extra]))
	}
	return replies, nil
}

var colourCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]") })

// Fault says why a reply is rejected, or returns nil.
func (p *Problem) Fault(c *Case, reply Reply) error {
	switch {
	case c.Length < 0 && reply.Length < 0:
		return nil
	case c.Length < 0:
		return message.ReplyUnsolvable.With(p.Unsolvable())
	case reply.Length < 0:
		return message.ReplySolvable.With()
	case p.Wants == Length && reply.Length != c.Length:
		return message.ReplyWrongLength.With(c.Length, reply.Length)
	case p.Wants != Length:
		if err := p.faultOfMoves(c, reply); err != nil {
			return err
		}
	}
	if p.Key != (Key{}) && reply.Nodes != c.Nodes {
		return message.ReplyWrongNodes.With(c.Nodes, reply.Nodes)
	}
	return nil
}

func (p *Problem) faultOfMoves(c *Case, reply Reply) error {
	switch reached, err := c.Board.Apply(reply.Moves...); {
	case reply.Length != len(reply.Moves):
		return message.ReplyMiscounted.With(reply.Length, len(reply.Moves))
	case err != nil:
		return err
	case reached != c.Goal:
		return message.ReplyMissesGoal.With()
	case p.mostMoves > 0 && reply.Length > p.mostMoves:
		return message.ReplyTooManyMoves.With(reply.Length, p.mostMoves)
	case p.Wants != AnySolution && reply.Length > c.Length:
		return message.ReplyNotShortest.With(reply.Length, c.Length)
	case p.Wants == FirstShortest && !slices.Equal(reply.Moves, c.Moves):
		return message.ReplyNotFirst.With()
	}
	return nil
}

// replyReader holds the output that is still to be read, without the space round each line.
type replyReader struct {
	*Problem
	lines []string
	lone  bool // there is one case, so empty lines have been dropped
}

// next returns a line. Past the end, lines are empty.
func (r *replyReader) next() (line string) {
	if len(r.lines) > 0 {
		line, r.lines = r.lines[0], r.lines[1:]
	}
	return line
}

func malformed(want message.Wording, line string) error {
	if line == "" {
		return message.ReplyFoundNothing.With(want)
	}
	return message.ReplyFoundOther.With(want, notation.Quote(line))
}

func (r *replyReader) read(c *Case) (Reply, error) {
	if r.output.gap && c.Index > 0 {
		if line := r.next(); line != "" {
			return Reply{}, malformed(&message.ReplyAGap, line)
		}
	}
	for _, refusal := range r.output.unsolvable {
		attempt := *r
		if _, err := attempt.readTemplate(refusal, c); err == nil {
			*r = attempt
			return Reply{Length: -1}, nil
		}
	}
	return r.readTemplate(r.output.solved, c)
}

func (r *replyReader) readTemplate(lines template, c *Case) (reply Reply, err error) {
	reply.Length = -1 // until it is stated
	for i := range lines {
		line := &lines[i]
		switch {
		case line.text == "{boards}" && r.output.loose:
			reply.Moves, err = r.findBoards(c)
		case line.text == "{boards}":
			reply.Moves, err = r.readBoards(c)
		case r.output.loose:
			if !slices.ContainsFunc(r.lines, func(text string) bool { return r.match(line, text, c, &reply) }) {
				err = message.ReplyNowhere.With(r.wording(line, c))
			}
		case r.lone && i < len(lines)-1 && (line.text == "" || c.Length == 0) && r.match(line, "", c, &reply):
			// The line was empty, and has been dropped.
		default:
			if text := r.next(); !r.match(line, text, c, &reply) && !r.match(line, text+" ", c, &reply) {
				err = malformed(r.wording(line, c), text)
			}
		}
		if err != nil {
			return reply, err
		}
	}
	if reply.Length < 0 {
		reply.Length = len(reply.Moves)
	}
	return reply, nil
}

// match reports whether text fits a line of a template, and if so adds what it says to reply.
func (r *replyReader) match(line *templateLine, text string, c *Case, reply *Reply) bool {
	groups := line.pattern().FindStringSubmatch(text)
	if groups == nil {
		return false
	}
	read, ok := *reply, true
	for _, part := range line.parts {
		if !isPlaceholder(part) {
			continue
		}
		groups = groups[1:]
		number, _ := strconv.ParseInt(groups[0], 10, 64) // where it is needed, the pattern has only digits
		switch part {
		case "{length}":
			ok = number < 1<<31 && (read.Length < 0 || read.Length == int(number))
			read.Length = int(number)
		case "{nodes}":
			read.Nodes = number
		case "{case}":
			ok = number == int64(c.Index+1)
		case "{moves}":
			read.Moves, ok = r.parseMoves(groups[0])
		case "{tiles}":
			read.Moves, ok = r.parseTiles(groups[0], c.Board)
		}
		if !ok {
			return false
		}
	}
	*reply = read
	return true
}

// items splits a list of moves or tiles that has a separator. The spaces round one do not matter.
func (r *replyReader) items(text string) []string {
	if sign := strings.TrimSpace(r.output.separator); sign != "" {
		text = strings.ReplaceAll(text, sign, " ")
	}
	return strings.Fields(text)
}

func (r *replyReader) parseMoves(text string) (moves taquin.Moves, ok bool) {
	if r.output.separator != "" {
		text = strings.Join(r.items(text), "")
	}
	for text = strings.TrimSpace(text); text != ""; {
		longest, move := "", taquin.Move(0)
		for i, name := range r.output.moves {
			if name = strings.ReplaceAll(name, " ", ""); strings.HasPrefix(text, name) && len(name) > len(longest) {
				longest, move = name, namedMoves[i]
			}
		}
		if longest == "" {
			return nil, false
		}
		moves, text = append(moves, move), text[len(longest):]
	}
	return moves, true
}

// parseTiles fails at a tile that is not beside the blank.
func (r *replyReader) parseTiles(text string, board taquin.Board) (moves taquin.Moves, ok bool) {
	for _, tile := range r.items(text) {
		way := slices.IndexFunc(namedMoves, func(move taquin.Move) bool {
			name, _ := r.pushed(board, move)
			return name == tile
		})
		if way < 0 {
			return nil, false
		}
		board, _ = board.Apply(namedMoves[way]) // it was tried above
		moves = append(moves, namedMoves[way])
	}
	return moves, true
}

// step is a move, with the board after it and the words that show that board.
type step struct {
	move  taquin.Move
	board taquin.Board
	words []string
}

func stepsFrom(board taquin.Board, spell func(taquin.Board) []string) (steps []step) {
	for _, move := range namedMoves {
		if next, err := board.Apply(move); err == nil {
			steps = append(steps, step{move, next, spell(next)})
		}
	}
	return steps
}

func startsWith(words, start []string) bool {
	return len(words) >= len(start) && slices.Equal(words[:len(start)], start)
}

// readBoards turns the rest of the output, which is the boards on the way, into moves.
func (r *replyReader) readBoards(c *Case) (moves taquin.Moves, err error) {
	words := strings.Fields(strings.Join(r.lines, " "))
	r.lines = nil
	spell := func(board taquin.Board) []string { return strings.Fields(string(r.appendShownBoard(nil, board))) }
	board, start := c.Board, spell(c.Board)
	if !startsWith(words, start) {
		return nil, message.ReplyFirstBoard.With(notation.Quote(strings.Join(start, " ")))
	}
	for shown := range slices.Chunk(words[len(start):], len(start)) {
		steps := stepsFrom(board, spell)
		way := slices.IndexFunc(steps, func(s step) bool { return slices.Equal(s.words, shown) })
		if way < 0 {
			return nil, message.ReplyNotAMove.With(len(moves) + 2)
		}
		board, moves = steps[way].board, append(moves, steps[way].move)
	}
	return moves, nil
}

// findBoards follows the boards on the way through any other text. It looks at the
// numbers alone, for the next run of them that is one move from the last board.
func (r *replyReader) findBoards(c *Case) (moves taquin.Moves, err error) {
	isNoDigit := func(r rune) bool { return r < '0' || r > '9' }
	numbers := strings.FieldsFunc(strings.ReplaceAll(strings.Join(r.lines, " "), "_", " 0 "), isNoDigit)
	for i, number := range numbers {
		if trimmed := strings.TrimLeft(number, "0"); trimmed != "" {
			numbers[i] = trimmed
		} else {
			numbers[i] = "0"
		}
	}
	spell := func(board taquin.Board) (words []string) {
		for _, tile := range board.Tiles() {
			if tile == taquin.Wall {
				words = append(words, strings.FieldsFunc(r.input.wall, isNoDigit)...)
			} else {
				words = append(words, strconv.Itoa(tile))
			}
		}
		return words
	}
	board, shown := c.Board, spell(c.Board)
	for steps := stepsFrom(board, spell); len(numbers) > 0 && board != c.Goal; {
		way := slices.IndexFunc(steps, func(s step) bool { return startsWith(numbers, s.words) })
		switch {
		case startsWith(numbers, shown):
			numbers = numbers[len(shown):]
		case way >= 0:
			board, shown, moves = steps[way].board, steps[way].words, append(moves, steps[way].move)
			numbers, steps = numbers[len(shown):], stepsFrom(board, spell)
		default:
			numbers = numbers[1:]
		}
	}
	if len(r.lines) == 0 || moves == nil && board != c.Goal {
		return nil, message.ReplyNowhere.With(&message.ReplyTheBoards)
	}
	return moves, nil
}
