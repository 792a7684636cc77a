package wire

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/message"
)

// IllegalPush is a tile number, or a board in a list of them, that names no move. It wraps taquin.ErrBadMoves.
type IllegalPush struct {
	Place int // in the list, from 1
	*message.Message
}

func illegalPush(place int, why *message.Message) error {
	return &IllegalPush{place, why.OfKind(taquin.ErrBadMoves)}
}

var errSaysUnsolvable = NewError(BadMoves, message.MovesSayUnsolvable.With())

// bytesPerStep is the memory that a step takes once it is spelled out, with the copies that its users make.
const bytesPerStep = 16

// ParseMoves reads moves for the request's board and returns the blank's steps,
// with the notation that they proved to be in. Letters are not checked for
// being legal. With an *IllegalPush, it returns the steps before it.
func (r *Request) ParseMoves(text string, letters Notation) (taquin.Moves, Notation, error) {
	runs, letters, err := r.parseRuns(text, letters)
	steps := stepsIn(runs)
	if r.defaults != nil {
		if err := r.defaults.Reserve.take(bytesPerStep * int64(steps)); err != nil {
			return nil, letters, err
		}
	}
	moves := make(taquin.Moves, 0, steps)
	for _, run := range runs {
		for range run.Steps {
			moves = append(moves, taquin.Move(run.Way.Letter()))
		}
	}
	return moves, letters, err
}

func stepsIn(runs []notation.Run) (steps int) {
	for _, run := range runs {
		steps += int(run.Steps)
	}
	return steps
}

// parseRuns is ParseMoves with the runs left as they are, so that memory follows the length of the text.
func (r *Request) parseRuns(text string, letters Notation) ([]notation.Run, Notation, error) {
	if r.movesErr != nil {
		return nil, letters, r.badMoves(r.movesErr)
	}
	text, letters = fromAnswer(text, letters)
	if notation.SaysUnsolvable(text) {
		return nil, letters, errSaysUnsolvable
	}
	written, err := notation.ParseMoves(text)
	switch {
	case err != nil || len(written.Numbers) > 0:
		return r.parseNumbers(text, written, err)
	case letters == Numbers && written.Steps > 0:
		return nil, letters, NewError(BadOption, message.MovesAreLetters.With())
	case letters == Tile:
		return turnRound(written.Runs), Tile, nil
	}
	return written.Runs, Blank, nil
}

func (r *Request) badMoves(err error) error {
	if fault, ok := errors.AsType[*notation.Error](err); ok && r.defaults != nil {
		err = fault.Worded(r.defaults.Advice)
	}
	return NewError(BadMoves, err)
}

// turnRound gives each run the opposite way, in place, and returns them.
func turnRound(runs []notation.Run) []notation.Run {
	for i := range runs {
		runs[i].Way = runs[i].Way.Opposite()
	}
	return runs
}

// parseNumbers reads a text that is not directions. Its numbers are tiles if
// those solve the board; otherwise they may be boards, or rows and columns.
func (r *Request) parseNumbers(text string, written notation.Moves, unread error) ([]notation.Run, Notation, error) {
	runs, err := r.pushTiles(written.Numbers)
	solved := err == nil && r.isSolvedBy(runs)
	if written.MayBeCounted && !solved {
		runs, err = r.pushTiles(written.Numbers[1:])
		solved = err == nil && r.isSolvedBy(runs)
	}
	if solved && unread == nil {
		return runs, Numbers, nil
	}
	start := GridOf(r.Board)
	if boards := notation.BoardsOfPath(text, start.Rectangle(), r.Numbering, start.HasRepeats() || !start.HasWalls() && start.CheckDistinct() != nil); boards != nil {
		runs, err := r.followBoards(boards)
		return runs, Boards, err
	}
	if unread != nil {
		return nil, Blank, r.badMoves(unread)
	}
	if !written.MayBeCells {
		return runs, Numbers, err
	}
	areNoTiles := err != nil && len(written.Numbers) > 2 // two alone are likelier a wrong answer in tiles
	var legalCells []notation.Run
	for _, first := range [...]int{1, 0} {
		if cellRuns, legal := r.pushCells(written.Numbers, first); legal && r.isSolvedBy(cellRuns) && len(cellRuns) > 0 {
			return cellRuns, Cells, nil
		} else if legal {
			legalCells = cellRuns
		}
	}
	if areNoTiles && legalCells != nil {
		return legalCells, Cells, nil
	} else if areNoTiles {
		return nil, Numbers, NewError(BadMoves, message.MovesNeitherTilesNorCells.With())
	}
	return runs, Numbers, err
}

// fromAnswer picks the moves out of what solve printed, in either form and
// either language. Any other text is returned as it is.
func fromAnswer(text string, letters Notation) (string, Notation) {
	var line struct {
		Status string
		Moves  *string `json:"blank_moves"`
	}
	if strings.HasPrefix(text, `{"`) && json.Unmarshal([]byte(text), &line) == nil {
		if line.Status == Unsolvable {
			return Unsolvable, letters
		} else if line.Moves != nil {
			return *line.Moves, Blank
		}
	}
	if !strings.ContainsAny(text, ":：") {
		return text, letters
	}
	for _, language := range [...]message.Language{message.English, message.Chinese} {
		if strings.HasPrefix(text, message.WordUnsolvable.In(language)) && strings.Count(text, "\n") > 1 {
			return Unsolvable, letters
		}
		for _, style := range [...]Notation{Blank, Tile, Numbers} {
			label := style.Name().In(language)
			if _, rest, ok := strings.Cut(text, label+":"); ok && !strings.Contains(rest, label) {
				moves, _, _ := strings.Cut(rest, "\n")
				return moves, style
			}
		}
	}
	return text, letters
}
