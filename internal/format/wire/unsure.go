package wire

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/message"
)

// Unsure is the code of the error line for a board that was read from an image and is in doubt.
const Unsure = "unsure"

// Sighting is what a line of read --json says besides its board and its goal.
type Sighting struct {
	Unsure     []int   `json:"unsure"` // cells, from 1 in reading order
	UnsureGrid string  `json:"unsure_grid,omitempty"`
	Before     *string `json:"moves_before,omitempty"`
	After      *string `json:"moves_after,omitempty"`
	Second     struct {
		Board string `json:"board"`
	} `json:"second,omitzero"`
}

const twoBoards = "two_boards"

var gridDoubts = map[string]*message.Code{
	"cropped": &message.UnsureOfCropped,
	"larger":  &message.UnsureOfLarger,
	"blank":   &message.UnsureOfBlank,
	twoBoards: &message.UnsureOfStart,
}

// parseSighting reads a line of read --json.
func parseSighting(line string) (sighting Sighting, err error) {
	if err := json.Unmarshal([]byte(strings.TrimPrefix(line, "\ufeff")), &sighting); err != nil {
		return sighting, NewError(BadJSON, err)
	}
	return sighting, nil
}

// Doubts words what is in doubt about a board, and how to use a second board if there is one.
func (s *Sighting) Doubts(board taquin.Board) (doubts []message.Wording) {
	if code := gridDoubts[s.UnsureGrid]; code != nil {
		doubts = append(doubts, code)
	} else if s.UnsureGrid != "" {
		doubts = append(doubts, &message.UnsureOfSize)
	}
	if s.Second.Board != "" {
		doubts = append(doubts, message.SecondBoard.With(s.Second.Board))
	}
	var cells []message.Wording
	tiles := board.Tiles()
	for cell, tile := range tiles {
		if slices.Contains(s.Unsure, cell+1) {
			cells = append(cells, message.UnsureCell.With(tile, cell/board.Width()+1, cell%board.Width()+1))
		}
	}
	if len(cells) == len(tiles) {
		doubts = append(doubts, &message.UnsureOfAll)
	} else if cells != nil {
		doubts = append(doubts, message.UnsureOfCells.With(message.Join(&message.Semicolon, cells...)))
	}
	return doubts
}

// unsureOfAll is the sighting of a board that read printed as doubtful text, which does not say where.
func unsureOfAll(board taquin.Board) (sighting Sighting) {
	for cell := range board.Width() * board.Height() {
		sighting.Unsure = append(sighting.Unsure, cell+1)
	}
	return sighting
}

// admit makes the request's answer repeat what was seen, and refuses a doubtful reading unless that is accepted.
func (d *Defaults) admit(request *Request, sighting Sighting) error {
	if sighting.UnsureGrid == twoBoards && sighting.Second.Board == request.GoalText() {
		sighting.UnsureGrid = "" // the user has said what the second board is
	}
	members, _ := json.Marshal(sighting)
	request.Members = string(members[1 : len(members)-1])
	if d.AcceptUnsure || len(sighting.Unsure) == 0 && sighting.UnsureGrid == "" {
		return nil
	}
	request.Members = string(Object(request.Members).Board("reading", request.Board))
	doubts := message.Join(&message.Semicolon, sighting.Doubts(request.Board)...)
	return NewError(Unsure, message.ReadingInDoubt.With(request.Board, doubts))
}
