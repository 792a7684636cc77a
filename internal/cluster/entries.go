package cluster

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

// entry is one item of the input, good or bad, in the form that is stored.
type entry struct {
	puzzle
	ID        string    `json:"id,omitempty"`
	Members   string    `json:"members,omitempty"`
	Numbering numbering `json:"numbering,omitzero"`
	Source    string    `json:"source,omitempty"`
	Line      int       `json:"line,omitempty"`
	Code      string    `json:"code,omitempty"`
	Error     string    `json:"error,omitempty"`

	board *board // nil if the entry needs no worker; equal puzzles share one
}

// numbering is the stored form of a notation.Numbering.
type numbering struct {
	FromZero bool `json:"from_zero,omitempty"`
	Blank    int  `json:"blank,omitempty"`
}

func numberingOf(request *wire.Request) numbering {
	if request.Numbering == (notation.Numbering{}) {
		return numbering{}
	}
	n := numbering{FromZero: request.Numbering.Number(1) == 0, Blank: -1}
	highest := max(request.Board.Width()*request.Board.Height(), slices.Max(request.Board.Tiles())+1) // beside walls, tiles may have any numbers
	for number := 1; number <= highest; number++ {
		if request.Numbering.Tile(number) == 0 {
			n.Blank = number
		}
	}
	return n
}

// restored reads the smallest board that is numbered in this way.
func (n numbering) restored() notation.Numbering {
	if n == (numbering{}) {
		return notation.Numbering{}
	}
	other := n.Blank + 2
	if n.FromZero {
		other = 0
	}
	// Its tiles need not be regular.
	board, _ := notation.Parse(fmt.Sprintf("%d %d/", other, n.Blank), notation.Options{Blank: n.Blank})
	return board.Numbering
}

func entryOf(request *wire.Request) *entry {
	e := &entry{
		ID: request.ID, Members: request.Members, Numbering: numberingOf(request),
		Source: request.Source, Line: request.Line,
	}
	err := request.Err
	o := request.Options
	choosesMethod := cmp.Or(o.Algorithm, "auto") != "auto" || o.Heuristic != "" || o.Weight != 0 || o.Stages != ""
	choosesSolutions := o.All || o.Order != "" || o.Successors != "" || o.Within != 0
	if err == nil && (choosesMethod || choosesSolutions) {
		err = console.Usage(message.ClusterOwnMethod.With())
	}
	if err == nil {
		e.Board, e.Metric, e.Limit = request.Board, cmp.Or(request.Options.Metric, taquin.Single), request.Options.Time
		e.Goal, err = request.GoalBoard()
	}
	if err != nil {
		e.Code, e.Error = wire.Code(err), console.SayError(err)
	}
	return e
}

// answer returns the entry's answer, or the best so far.
func (e *entry) answer() *wire.Answer {
	a := &wire.Answer{Request: wire.Request{
		ID: e.ID, Members: e.Members, Board: e.Board, Numbering: e.Numbering.restored(), Source: e.Source, Line: e.Line,
		Options: taquin.Options{Goal: e.Goal, Metric: e.Metric, Optimal: true}, Language: console.Language(),
	}}
	switch {
	case e.Error != "":
		a.Err = wire.NewError(e.Code, errors.New(e.Error))
	case e.board == nil: // the library refuses it without searching
		a.Result, a.Err = taquin.Solve(context.Background(), e.Board, a.Options)
	default:
		a.Result, a.Err = e.board.result()
		if e.board.stage != answered {
			a.Err = context.Canceled
		}
	}
	return a
}

// readEntries reads the input and stores it. With no input at all, it returns the stored one.
func readEntries(cmd *cobra.Command, input *console.Input, args []string, f *folder) (entries []*entry, err error) {
	if len(args) == 0 {
		stored, damaged, err := readRecords[entry](f.file(inputFile))
		if err != nil {
			return nil, err
		}
		if len(stored)+damaged > 0 && !hasInput(cmd) {
			if damaged > 0 {
				return nil, message.ClusterInputDamaged.With(f.file(inputFile))
			}
			return stored, cmd.Context().Err()
		}
	}
	var text []byte
	for request := range input.Requests(args) {
		e := entryOf(&request)
		entries, text = append(entries, e), appendRecord(text, e)
	}
	if err := cmd.Context().Err(); err != nil {
		return nil, err
	}
	for _, e := range entries {
		if e.Error == "" { // a mistyped file name does not displace the stored input
			return entries, f.replace(inputFile, text)
		}
	}
	return entries, nil
}

// hasInput reports whether anything is piped in, and leaves it to be read.
func hasInput(cmd *cobra.Command) bool {
	if console.IsTerminal(cmd.InOrStdin()) {
		return false
	}
	buffered := bufio.NewReader(console.Interruptible(cmd.Context(), cmd.InOrStdin(), nil))
	cmd.SetIn(buffered)
	_, err := buffered.Peek(1)
	return !errors.Is(err, io.EOF)
}

// attach gives each solvable entry its board, and returns those in order. It
// takes them out of known if they are there.
func attach(entries []*entry, known map[string]*board) (boards []*board) {
	attached := map[puzzle]*board{}
	for _, e := range entries {
		e.board = attached[e.puzzle]
		if e.board != nil || e.Error != "" || !e.solvable() {
			continue
		}
		key := e.key()
		e.board = cmp.Or(known[key], &board{puzzle: e.puzzle, key: key})
		delete(known, key)
		attached[e.puzzle], boards = e.board, append(boards, e.board)
	}
	return boards
}

// output prints answers in input order.
type output struct {
	printer *console.Printer
	entries []*entry
	printed int
}

// printReady prints the answers that are next in order.
func (o *output) printReady() error {
	end := o.printed
	for end < len(o.entries) && (o.entries[end].board == nil || o.entries[end].board.stage == answered) {
		end++
	}
	return o.printTo(end)
}

// printBest prints the best so far, up to the last board that was begun.
func (o *output) printBest() error {
	end := len(o.entries)
	for end > o.printed+1 && (o.entries[end-1].board == nil || o.entries[end-1].board.stage == untried) {
		end--
	}
	return o.printTo(end)
}

func (o *output) printTo(end int) error {
	var page console.Page
	for o.printed < end {
		o.printer.Add(&page, o.entries[o.printed].answer(), len(o.entries) > 1)
		o.printed++
		if o.printed == end || page.Full() {
			if err := o.printer.Flush(&page); err != nil {
				return err
			}
		}
	}
	return nil
}
