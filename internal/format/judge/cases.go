package judge

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Requests yields a request for each case of input; live says that a read may
// block. A fault ends it, since the answers after one would be out of step.
func (p *Problem) Requests(input io.Reader, live bool) iter.Seq[wire.Request] {
	return func(yield func(wire.Request) bool) {
		err := p.readCases(input, live, func(c Case) bool {
			return yield(wire.Request{Board: c.Board, Options: p.Options(c.Board, c.Goal)})
		})
		if err != nil {
			yield(new(wire.Defaults).FromEntry(&notation.Entry{Err: err}))
		}
	}
}

// Puzzles returns the cases of an input, with their boards and goals but no answers.
func (p *Problem) Puzzles(input string) (cases []Case, err error) {
	err = p.readCases(strings.NewReader(input), false, func(c Case) bool {
		cases = append(cases, c)
		return true
	})
	return cases, err
}

func (p *Problem) readCases(input io.Reader, live bool, yield func(Case) bool) error {
	f := &p.input
	onlyBoards := f.header == "" && !f.counted && !p.Paired
	if p.anySquare || f.punctuated() && onlyBoards && !f.ownNames() {
		return p.readAnyForm(input, live, yield)
	}
	if f.punctuated() || f.ownNames() {
		input = &rewritten{lines: bufio.NewScanner(notation.Decoded(input, nil)), rewrite: p.plainLine}
	}
	return p.readTokens(notation.NewTokens(input), yield)
}

// readAnyForm reads boards in any of the forms that the other commands read.
func (p *Problem) readAnyForm(input io.Reader, live bool, yield func(Case) bool) error {
	options := notation.Options{Size: p.Shape, Live: live}
	if p.anySquare {
		options.Size = grid.Shape{}
	}
	reader := notation.NewReader(input, options)
	for count := 0; ; count++ {
		entry, ok := reader.Next()
		switch {
		case !ok && count == 0:
			return notation.ErrorAt(0, &message.CasesNoBoard)
		case !ok:
			return nil
		case entry.Err != nil:
			return entry.Err
		case entry.Irregular != nil:
			return entry.Irregular
		case entry.JSON != "":
			return notation.ErrorAt(entry.Line, message.CasesJSON.With(p.Name))
		case p.anySquare && entry.Shape.W != entry.Shape.H:
			return notation.ErrorAt(entry.Line, message.CasesNotSquare.With(entry.Shape, p.Name))
		}
		board, boardErr := p.boardOf(entry.Shape, entry.Tiles, entry.Line)
		goal, goalErr := p.Goal(entry.Shape)
		if err := cmp.Or(boardErr, goalErr); err != nil || !yield(Case{Board: board, Goal: goal}) {
			return err
		}
	}
}

// readTokens reads a word at a time, whatever the lines, as a contest program does.
func (p *Problem) readTokens(tokens *notation.Tokens, yield func(Case) bool) (err error) {
	promised := -1
	if p.input.counted {
		if promised, err = tokens.Count(); err == io.EOF {
			return notation.ErrorAt(0, &message.CasesNoCount)
		} else if err != nil {
			return err
		}
	}
	goal, _ := p.Goal(p.Shape) // setPuzzle has checked it
	header := p.input.headerWords(p.Shape)
	for count := 0; count != promised; count++ {
		c, err := p.readCase(tokens, header, goal)
		switch {
		case err == io.EOF && p.input.counted:
			return notation.ErrorAt(tokens.Line(), message.CasesTooFew.With(promised, count))
		case err == io.EOF && count == 0 && p.Wants == Length: // the others read to the end of input, however soon
			return notation.ErrorAt(0, &message.CasesNoBoard)
		case err == io.EOF:
			return nil
		case err != nil && p.input.counted && count == 0:
			if located, ok := errors.AsType[*notation.Error](err); ok {
				return notation.ErrorAt(located.Line, message.CasesCountTaken.With(message.OfError(located), promised))
			}
			return err
		case err != nil || !yield(c):
			return err
		}
	}
	word, err := tokens.Word()
	if err == nil {
		return notation.ErrorAt(tokens.Line(), message.CasesTooMany.With(promised, notation.Quote(word)))
	} else if err != io.EOF {
		return err
	}
	return nil
}

// readCase returns io.EOF only if the input ends before the case starts.
func (p *Problem) readCase(tokens *notation.Tokens, header []string, goal taquin.Board) (c Case, err error) {
	for i, want := range header {
		word, err := tokens.Word()
		if err != nil && (err != io.EOF || i == 0) {
			return c, err
		} else if word != want {
			return c, notation.ErrorAt(tokens.Line(), message.CasesHeader.With(notation.Quote(strings.Join(header, " "))))
		}
	}
	c.Goal = goal
	if c.Board, err = p.readBoard(tokens); err == io.EOF && len(header) > 0 {
		return c, notation.ErrorAt(tokens.Line(), &message.CasesNoBoard)
	} else if err != nil || !p.Paired {
		return c, err
	}
	if c.Goal, err = p.readBoard(tokens); err == io.EOF {
		return c, notation.ErrorAt(tokens.Line(), &message.CasesNoGoal)
	}
	return c, err
}

func (p *Problem) readBoard(tokens *notation.Tokens) (taquin.Board, error) {
	if p.input.ownNames() {
		return p.readNamedBoard(tokens)
	}
	read, err := tokens.Board(p.Shape)
	if err != nil {
		return taquin.Board{}, err
	}
	return p.boardOf(p.Shape, read.Tiles, tokens.Line())
}

// boardOf returns the board that was read up to a line, unless its walls are not the problem's.
func (p *Problem) boardOf(size grid.Shape, tiles []int, line int) (taquin.Board, error) {
	if size.WithWallsOf(tiles).Walls != p.usual.Walls {
		return taquin.Board{}, notation.ErrorAt(line, message.CasesOtherWalls.With(p.Name))
	}
	return taquin.NewBoardWithRepeats(size.W, size.H, tiles)
}

// ownNames reports whether the cells are to be read by the problem's names, rather than by package notation.
func (f *inputForm) ownNames() bool {
	return len(f.tiles) > 0 || f.wall != "" || !slices.Contains([]string{"0", "x", "X", ".", "_"}, f.blank)
}

// headerWords returns the words that come before a case, without the comments.
func (f *inputForm) headerWords(shape grid.Shape) (words []string) {
	tokens := notation.NewTokens(strings.NewReader(f.headerFor(shape)))
	for word, err := tokens.Word(); err == nil; word, err = tokens.Word() {
		words = append(words, word)
	}
	return words
}

// blankSign takes the place of a blank that would be read as a space or a comment.
// wallSign does the same for a wall.
const blankSign, wallSign = "\u25a1", "\u25a0"

// plainLine rewrites a line so that its words are cells, or runs of packed cells.
func (p *Problem) plainLine(line string) string {
	f := &p.input
	if f.punctuated() {
		line = strings.NewReplacer("[", " ", "]", " ", ",", " ").Replace(line)
	}
	if f.wall == "#" {
		line = strings.ReplaceAll(line, "#", wallSign)
	}
	if f.blank == " " && f.packed() && strings.ContainsAny(notation.Plain(line), strings.Join(f.tiles, "")) {
		// Editors drop the space at the end of a line, and people add more.
		width := p.Shape.W
		if f.row == "" {
			width = p.Shape.Cells()
		}
		line = strings.TrimRight(notation.Plain(line), " \t")
		line += strings.Repeat(" ", max(width-utf8.RuneCountInString(line), 0))
		return strings.ReplaceAll(line, " ", blankSign)
	}
	if f.blank == "#" {
		return strings.ReplaceAll(line, "#", blankSign)
	}
	return line
}

// readNamedBoard reads a board whose cells are spelled as the problem names them.
func (p *Problem) readNamedBoard(tokens *notation.Tokens) (taquin.Board, error) {
	f, cells := &p.input, p.Shape.Cells()
	wanted := slices.Sorted(slices.Values(p.usual.Numbers()))
	tileOf := map[string]int{blankSign: 0, wallSign: taquin.Wall, strings.Trim(f.wall, `"'`): taquin.Wall}
	for i := range wanted {
		if p.Swap {
			wanted[i] = min(wanted[i], 3)
		}
		tileOf[f.nameOf(wanted[i])] = wanted[i]
	}
	var tiles []int
	for len(tiles) < cells {
		word, err := tokens.Word()
		if err != nil && (err != io.EOF || tiles == nil) {
			return taquin.Board{}, err
		} else if err != nil {
			break
		}
		names := []string{word}
		if f.packed() {
			names = strings.Split(word, "")
		}
		for _, name := range names {
			tile, known := tileOf[name]
			if !known {
				return taquin.Board{}, notation.ErrorAt(tokens.Line(),
					message.CasesUnknownTile.With(notation.Quote(name), p.Name))
			}
			tiles = append(tiles, tile)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(tiles)), wanted) {
		var names []string
		for _, tile := range wanted {
			names = append(names, strconv.Quote(f.nameOf(tile)))
		}
		return taquin.Board{}, notation.ErrorAt(tokens.Line(),
			message.CasesWrongTiles.With(p.Shape, strings.Join(names, " ")))
	}
	return p.boardOf(p.Shape, tiles, tokens.Line())
}

// rewritten is a reader of lines, each changed by rewrite.
type rewritten struct {
	lines   *bufio.Scanner
	rewrite func(string) string
	rest    strings.Reader
}

func (r *rewritten) Read(buffer []byte) (int, error) {
	if r.rest.Len() == 0 {
		if !r.lines.Scan() {
			if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
				return 0, notation.ErrorAt(0, &message.CasesLongLine)
			}
			return 0, cmp.Or(r.lines.Err(), io.EOF)
		}
		r.rest.Reset(r.rewrite(r.lines.Text()) + "\n")
	}
	return r.rest.Read(buffer)
}
