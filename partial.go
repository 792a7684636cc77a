package taquin

import (
	"math"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Any stands for a cell of a [Partial] goal that may hold any tile, or the blank.
const Any = -1

// A Partial is a goal that names only some cells, such as the first row.
// It is immutable, and comparable with ==.
type Partial struct {
	board Board  // with 0 on the free cells
	free  string // a byte for each cell: 1 if it is free
}

// NewPartial returns the goal of the given columns and rows that has tiles,
// listed row by row. Each is [Any], a tile's number, 0 for the blank, or [Wall]
// where the board has one. Of tiles that are alike, it must name all or none.
// The error wraps [ErrBadBoard].
func NewPartial(width, height int, tiles []int) (Partial, error) {
	shape := grid.Shape{W: width, H: height}.WithWallsOf(tiles)
	if err := shape.Check(); err != nil {
		return Partial{}, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	if len(tiles) != shape.Cells() {
		return Partial{}, message.PartialCellCount.With(shape, shape.Cells(), len(tiles)).OfKind(ErrBadBoard)
	}
	p := grid.Partial{Board: grid.Board{Shape: shape, Tiles: make([]uint16, len(tiles))}, Free: make([]bool, len(tiles))}
	blanks := 0
	for cell, tile := range tiles {
		if tile == Wall {
			p.Tiles[cell] = grid.WallFiller
			continue
		}
		if tile < Any || tile > math.MaxUint16 {
			return Partial{}, message.PartialTileRange.With(tile, math.MaxUint16).OfKind(ErrBadBoard)
		}
		if tile == 0 {
			blanks++
		}
		p.Tiles[cell], p.Free[cell] = uint16(max(tile, 0)), tile == Any
	}
	if blanks > 1 {
		return Partial{}, message.PartialBlanks.With(blanks).OfKind(ErrBadBoard)
	}
	if blanks == 0 && p.CountFree() == 0 {
		return Partial{}, message.PartialNoBlank.With().OfKind(ErrBadBoard)
	}
	return partialOf(p), nil
}

func partialOf(p grid.Partial) Partial {
	free := make([]byte, len(p.Free))
	for cell := range free {
		if p.Free[cell] {
			free[cell] = 1
		}
	}
	return Partial{boardOf(p.Board), string(free)}
}

func (p Partial) grid() grid.Partial {
	free := make([]bool, len(p.free))
	for cell := range free {
		free[cell] = p.free[cell] == 1
	}
	return grid.Partial{Board: p.board.grid(), Free: free}
}

// goalFor is for callers that need a whole board; see problemOf for the others.
func (Partial) goalFor(grid.Board) (grid.Board, error) {
	return grid.Board{}, message.PartialNotWhole.With().OfKind(ErrBadOption)
}

// Width returns the number of columns.
func (p Partial) Width() int { return p.board.Width() }

// Height returns the number of rows.
func (p Partial) Height() int { return p.board.Height() }

// Tiles returns the tiles row by row, with [Any] on the free cells, in a new slice.
func (p Partial) Tiles() []int {
	tiles := p.board.Tiles()
	for cell := range tiles {
		if p.free[cell] == 1 {
			tiles[cell] = Any
		}
	}
	return tiles
}

// String returns board text with "?" for [Any], such as "1 2 3/? ? ?/? ? ?".
func (p Partial) String() string { return p.grid().String() }

// AppendText appends String to text. The error is always nil.
func (p Partial) AppendText(text []byte) ([]byte, error) { return append(text, p.String()...), nil }

// MarshalText returns String. The error is always nil.
func (p Partial) MarshalText() ([]byte, error) { return p.AppendText(nil) }
