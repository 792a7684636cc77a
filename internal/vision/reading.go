package vision

import (
	"math"
	"slices"

	"github.com/taquin/taquin"
)

// A Reading is the board in an image. As JSON, it is the line of read --json.
type Reading struct {
	Board  taquin.Board `json:"board"`
	Unsure []int        `json:"unsure"` // the doubtful cells, from 1 in reading order
	// UnsureGrid says why the grid itself is in doubt. It is empty if the grid is sure.
	UnsureGrid GridDoubt `json:"unsure_grid,omitempty"`
	// Goal is the zero Board for the usual numbered tiles, as they may be meant for any goal.
	Goal    taquin.Board `json:"goal,omitzero"`
	Picture bool         `json:"picture"` // the tiles show a picture, and are numbered by their places in it
	Corners Corners      `json:"corners"`
	// Before and After are the moves that a toy with a pocket takes besides those that solve Board.
	// They are empty, as Board holds the pocket, and nil for any other puzzle.
	Before *string `json:"moves_before,omitempty"`
	After  *string `json:"moves_after,omitempty"`
	// Second is another board of the same size in the image, which may be the goal.
	Second *SecondBoard `json:"second,omitempty"`
}

// IsSure reports whether the reading may be answered without asking.
func (r *Reading) IsSure() bool { return len(r.Unsure) == 0 && r.UnsureGrid == "" }

// A SecondBoard is the reading of the other of two numbered boards.
type SecondBoard struct {
	Board   taquin.Board `json:"board"`
	Unsure  []int        `json:"unsure"`
	Corners Corners      `json:"corners"`
}

// A GridDoubt is a reason to think that the cells which were read are not the board, or not all of it.
type GridDoubt string

// The doubts about a grid.
const (
	Cropped   GridDoubt = "cropped"    // the board may run off the image
	Larger    GridDoubt = "larger"     // more tiles seem to lie beside the grid
	OtherSize GridDoubt = "size"       // other rows and columns fit about as well
	NoBlank   GridDoubt = "blank"      // the blank does not look empty, as on a keypad
	TwoBoards GridDoubt = "two_boards" // a second board may be the goal, or the start
)

// A draft is what one method makes of a grid.
type draft struct {
	grid
	tiles     []int
	goal      []int // nil for numbers that may be meant for any goal
	margins   []float64
	gridDoubt GridDoubt
	isPicture bool
	full      bool   // of tiles, as a toy with an empty pocket is
	second    *draft // another board in the image
}

// sureMargin is the least margin of a cell that is not doubtful: odds of 55 to 1.
const sureMargin = 4

// doubts counts the doubtful cells.
func (d *draft) doubts() int { return len(doubtful(d.margins, true)) }

// isNearlyAll reports whether so many doubtful cells leave too little to be shown as a board.
func (d *draft) isNearlyAll(cells int) bool { return 8*cells >= 7*d.cells() }

func (d *draft) reading(m *Image, pocket Pocket) (r Reading, err error) {
	r.Picture, r.UnsureGrid = d.isPicture, d.gridDoubt
	if pocket != NoPocket {
		r.Before, r.After = new(""), new("")
	}
	corner := pocket.cell(d.columns, d.rows)
	cornerTile := slices.Index(d.goal, 0) + 1
	if r.Board, err = pocket.toy(d.columns, d.tiles, cornerTile, d.full); err != nil {
		return r, err
	}
	if d.goal != nil {
		if r.Goal, err = pocket.toy(d.columns, d.goal, cornerTile, d.goal[corner] == 0); err != nil {
			return r, err
		}
	}
	if r.Unsure = doubtful(d.margins, r.isSolvable()); d.isNearlyAll(len(r.Unsure)) {
		r.Unsure = doubtful(d.margins, true) // the closest call is no exchange of two tiles, but another picture
	}
	for i, cell := range r.Unsure {
		r.Unsure[i] = pocket.toyCell(d.columns, cell-1) + 1
	}
	for i, corner := range d.corners() {
		r.Corners[i] = [2]float64{fraction(corner.x, m.size.x), fraction(corner.y, m.size.y)}
	}
	if d.second == nil {
		return r, nil
	}
	second, err := d.second.reading(m, pocket)
	r.Second = &SecondBoard{second.Board, second.Unsure, second.Corners}
	// A small copy of the usual goal only confirms what is assumed anyway.
	isUsual := slices.Equal(d.second.tiles, numbered(d.cells(), d.cells()-1))
	if r.UnsureGrid == "" && (!isUsual || d.second.cellPixels() > 1.5*d.cellPixels()) {
		r.UnsureGrid = TwoBoards
	}
	return r, err
}

// doubtful lists the cells with small margins. One exchange would mend an
// unsolvable board, so there the likeliest is listed unless it is very unlikely.
func doubtful(margins []float64, solvable bool) []int {
	enough := float64(sureMargin)
	if least := slices.Min(margins); !solvable && least < 2*sureMargin {
		enough = max(enough, least+1)
	}
	cells := []int{}
	for cell, margin := range margins {
		if margin < enough {
			cells = append(cells, cell+1)
		}
	}
	return cells
}

func fraction(part, whole float64) float64 { return float64(int(math.Round(part/whole*1e4))) / 1e4 }

func (r *Reading) isSolvable() bool {
	var goal taquin.Goal = taquin.Last
	if r.Goal != (taquin.Board{}) {
		goal = r.Goal
	}
	verdict, err := taquin.Check(r.Board, goal)
	return err == nil && verdict.Solvable
}

// numbered returns each cell's number, from 1 in reading order, but 0 for the blank's.
func numbered(cells, blank int) []int {
	tiles := make([]int, cells)
	for cell := range tiles {
		tiles[cell] = cell + 1
	}
	tiles[blank] = 0
	return tiles
}
