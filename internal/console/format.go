package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Format says how answers are written. Its methods are safe for concurrent use.
type Format struct {
	JSON     bool
	Notation wire.Notation
	Compact  bool // write letters as R2U2
	Steps    bool // draw each board on the way
	Stats    bool
	Palette  Palette
}

// AddNotation adds --notation.
func AddNotation(cmd *cobra.Command, target *wire.Notation) {
	AddChoice(cmd, target, "notation", Say(&message.FlagNotation), "blank", "tile", "numbers")
}

// AddFlags gives cmd the flags --json, --notation, --compact, --steps and --stats.
func (f *Format) AddFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.JSON, "json", false, Say(&message.FlagJSON))
	AddNotation(cmd, &f.Notation)
	cmd.Flags().BoolVar(&f.Compact, "compact", false, Say(&message.FlagCompact))
	cmd.Flags().BoolVar(&f.Steps, "steps", false, Say(&message.FlagSteps))
	cmd.Flags().BoolVar(&f.Stats, "stats", false, Say(&message.FlagStats))
}

// Append appends an answer and its last line end. Among several answers for
// people, each is led by its board and followed by an empty line.
func (f *Format) Append(text []byte, answer *wire.Answer, several bool) []byte {
	if f.JSON {
		return append(f.Object(text, answer).End(), '\n')
	}
	if several {
		text = f.AppendHeading(text, &answer.Request)
	}
	goal := GoalName(&answer.Request)
	switch answer.Status() {
	case wire.Unsolvable:
		request := answer.Request
		request.Err = nil
		text = f.AppendCheck(text, new(wire.Check(request)))
	case wire.Stopped:
		text = fmt.Appendf(text, "%s %s\n", f.Palette.Warn(Say(&message.WordStopped)), answer.Reason())
		if !answer.HasMoves() {
			text = AppendLine(text, message.WithGoal.With(message.AnswerNoneYet.With(CountMoves(answer.Result.LowerBound, answer.Options.Metric)), goal))
			break
		}
		fallthrough
	default:
		text = f.appendSolution(text, answer, goal)
	}
	if f.Stats && answer.Status() != wire.Unsolvable {
		text = appendStats(text, &answer.Result)
	}
	if several {
		text = append(text, '\n')
	}
	return text
}

// AppendHeading appends the line that says which of several boards an answer is for.
func (f *Format) AppendHeading(text []byte, request *wire.Request) []byte {
	name := BoardName(request.Board)
	if request.ID != "" {
		name = Say(message.Because.With(message.HeadingID.With(Printable(request.ID)), name))
	}
	return append(append(text, f.Palette.Bold(place(request.Source, request.Line)+name)...), '\n')
}

func (f *Format) appendSolution(text []byte, answer *wire.Answer, goal string) []byte {
	result := &answer.Result
	if result.Stages != nil {
		return f.appendSteps(f.appendStages(text, answer, goal), &answer.Request, result.Moves)
	}
	length := CountMoves(result.Length, answer.Options.Metric)
	verdict := f.Palette.Good(Say(message.AnswerShortest.With(length)))
	if !result.Optimal {
		verdict = Say(message.AnswerAtLeast.With(f.Palette.Warn(Say(message.AnswerUnproven.With(length))), result.LowerBound))
	}
	text = AppendLine(text, message.WithGoal.With(verdict, goal))
	if len(result.Solutions) > 0 {
		text = f.appendAll(text, answer)
	} else {
		text = f.AppendMoves(text, &answer.Request, result.Moves)
	}
	return f.appendSteps(text, &answer.Request, result.Moves)
}

// AppendMoves appends the lines that give legal moves: the letters, unless the
// notation is Numbers, and the tiles to push.
func (f *Format) AppendMoves(text []byte, request *wire.Request, moves taquin.Moves) []byte {
	for _, style := range slices.Compact([]wire.Notation{f.Notation, wire.Numbers}) {
		text = append(append(text, Say(style.Name())...), ':')
		text = append(f.AppendIn(style, text, request, moves), '\n')
	}
	return text
}

// AppendIn is a notation's AppendMoves, with letters made compact if that was asked for.
func (f *Format) AppendIn(style wire.Notation, text []byte, request *wire.Request, moves taquin.Moves) []byte {
	if !f.Compact || style == wire.Numbers || len(moves) == 0 {
		return style.AppendMoves(text, request, moves)
	}
	return append(append(text, ' '), style.Compact(moves)...)
}

func (f *Format) appendAll(text []byte, answer *wire.Answer) []byte {
	solutions := answer.Result.Solutions
	heading := &message.AnswerAll
	if answer.Result.Truncated || answer.Err != nil {
		heading = &message.AnswerFirstOfAll
	}
	text = AppendLine(text, heading.With(message.ShortestSolutions.Count(len(solutions)), f.Notation.Name()))
	for _, moves := range solutions {
		text = append(f.AppendIn(f.Notation, append(text, ' '), &answer.Request, moves), '\n')
	}
	if answer.Result.Truncated && answer.Err == nil {
		text = AppendLine(text, &message.AnswerMayBeMore)
	}
	return text
}

func (f *Format) appendSteps(text []byte, request *wire.Request, moves taquin.Moves) []byte {
	if !f.Steps {
		return text
	}
	if wire.StepCells(request.Board, moves) > wire.MaxStepCells {
		return AppendLine(text, message.StepsNotDrawn.With(humanize.Comma(wire.MaxStepCells)))
	}
	board, count := wire.GridOf(request.Board), 0
	text = f.appendGrid(AppendLine(append(text, '\n'), &message.StepStart), board, request.Numbering, 0)
	wire.Replay(board, moves, request.Options.Metric, func(play wire.Play) {
		count++
		caption := message.StepPush.With(count, request.Numbering.Number(play.Tile))
		if letter := f.Notation.AppendPlay(nil, play, request.Numbering); f.Notation == wire.Tile {
			caption = message.StepOfTile.With(caption, letter)
		} else if f.Notation != wire.Numbers {
			caption = message.StepOfBlank.With(caption, letter)
		}
		text = f.appendGrid(AppendLine(append(text, '\n'), caption), board, request.Numbering, play.Tile)
	})
	return text
}

// appendGrid draws a board in the user's numbers, with one tile in bold.
func (f *Format) appendGrid(text []byte, board grid.Board, numbering notation.Numbering, marked int) []byte {
	width := 1 + len(strconv.Itoa(numbering.Number(int(slices.Max(board.OpenTiles())))))
	for cell, tile := range board.Tiles {
		name := "."
		if board.IsWall(cell) {
			name = string(grid.WallSign)
		} else if tile != 0 {
			name = strconv.Itoa(numbering.Number(int(tile)))
		}
		text = append(text, "       "[:width-len(name)]...)
		if tile != 0 && int(tile) == marked {
			name = f.Palette.Good(name)
		}
		text = append(text, name...)
		if cell%board.W == board.W-1 {
			text = append(text, '\n')
		}
	}
	return text
}

func appendStats(text []byte, result *taquin.Result) []byte {
	stats, tables := &result.Stats, Say(&message.NoTables)
	if len(stats.Tables) > 0 {
		tables = strings.Join(stats.Tables, ", ")
	}
	return AppendLine(text, message.AnswerStats.With(
		result.Algorithm, humanize.Comma(stats.Nodes), humanize.Comma(stats.PeakStates), stats.Time.Round(time.Microsecond), tables))
}

// Object appends the output line, with the members that Stats and Steps add, but leaves it open.
func (f *Format) Object(text []byte, answer *wire.Answer) wire.Object {
	o := answer.ObjectWith(text, wire.Extras{Stats: f.Stats, Steps: f.Steps})
	if f.Compact && answer.HasMoves() {
		o = o.String("compact_moves", f.Notation.Compact(answer.Result.Moves))
	}
	return o
}

// AppendCheck appends, for people, whether a board is solvable and why.
func (f *Format) AppendCheck(text []byte, checked *wire.Checked) []byte {
	verdict, word := &checked.Verdict, f.Palette.Bad(Say(&message.WordUnsolvable))
	if verdict.Solvable {
		word = f.Palette.Good(Say(&message.WordSolvable))
	}
	text = AppendLine(text, message.WithGoal.With(word, GoalName(&checked.Request)))
	text = AppendLine(text, message.CheckWhy.With(checked.Reason()))
	if len(verdict.Reachable) > 0 {
		flags := make([]message.Verbatim, len(verdict.Reachable))
		for i, layout := range verdict.Reachable {
			flags[i] = "--goal " + message.Verbatim(layout)
		}
		text = AppendLine(text, message.CheckCanReach.With(message.Join(&message.Comma, flags...)))
	}
	if number := checked.Numbering.Number; verdict.Swap != [2]int{} {
		text = AppendLine(text, message.CheckSwap.With(number(verdict.Swap[0]), number(verdict.Swap[1])))
	}
	return text
}
