package taquin

import (
	"encoding/binary"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Wall stands, in a list of tiles, for a cell that holds none and that the blank cannot enter.
const Wall = -2

// A Board is a position: a rectangle of numbered tiles and one blank, tile 0, and perhaps walls.
// It is immutable, and comparable with ==, so it can be a map key.
// The zero Board has no cells, and every function that takes one refuses it.
type Board struct {
	shape grid.Shape
	tiles string // two bytes a cell, so that a Board is comparable
}

// NewBoard returns the board of the given columns and rows that holds tiles,
// listed row by row: each of 0 to width*height-1 once. Each side is 1 to 256.
// A board of up to 4,096 cells may have a [Wall] on any of them, and then its
// tiles are any different numbers up to 65534. The error wraps [ErrBadBoard].
func NewBoard(width, height int, tiles []int) (Board, error) {
	return newBoard(width, height, tiles, false)
}

// NewBoardWithRepeats is like [NewBoard] for puzzles with identical pieces:
// tiles are any numbers from 1 to 65535, and one 0. Such a board is solved
// for a goal Board that holds the same tiles.
func NewBoardWithRepeats(width, height int, tiles []int) (Board, error) {
	return newBoard(width, height, tiles, true)
}

func newBoard(width, height int, tiles []int, repeats bool) (Board, error) {
	board, err := grid.FromNumbers(grid.Shape{W: width, H: height}, tiles, repeats)
	if err != nil {
		return Board{}, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	return boardOf(board), nil
}

func boardOf(board grid.Board) Board {
	tiles := make([]byte, 0, 64) // on the stack, for most boards
	for _, tile := range board.Tiles {
		tiles = binary.LittleEndian.AppendUint16(tiles, tile)
	}
	return Board{board.Shape, string(tiles)}
}

// grid returns a mutable copy.
func (b Board) grid() grid.Board {
	board := grid.Board{Shape: b.shape, Tiles: make([]uint16, b.shape.Cells())}
	for cell := range board.Tiles {
		board.Tiles[cell] = b.tile(cell)
	}
	return board
}

func (b Board) tile(cell int) uint16 {
	return uint16(b.tiles[2*cell]) | uint16(b.tiles[2*cell+1])<<8
}

// Width returns the number of columns.
func (b Board) Width() int { return b.shape.W }

// Height returns the number of rows.
func (b Board) Height() int { return b.shape.H }

// HasWalls reports whether any cell is a wall.
func (b Board) HasWalls() bool { return b.shape.HasWalls() }

// Tiles returns the tiles row by row, with [Wall] on the walls, in a new slice.
func (b Board) Tiles() []int {
	tiles := make([]int, b.shape.Cells())
	for cell := range tiles {
		tiles[cell] = int(b.tile(cell))
		if b.shape.IsWall(cell) {
			tiles[cell] = Wall
		}
	}
	return tiles
}

// Apply returns the board after the moves. If one would take the blank off the
// board or into a wall, Apply returns the board before it and an error that
// names it and wraps [ErrBadMoves].
func (b Board) Apply(moves ...Move) (Board, error) {
	if b == (Board{}) {
		return b, message.BoardEmpty.With().OfKind(ErrBadBoard)
	}
	steps, err := Moves(moves).steps()
	if err != nil {
		return b, err
	}
	board := b.grid()
	if legal := board.Play(steps); legal < len(steps) {
		fault := &message.MoveOffBoard
		if board.Rectangle().Step(board.Blank(), steps[legal]) >= 0 {
			fault = &message.MoveIntoWall
		}
		err = fault.With(legal+1, moves[legal]).OfKind(ErrBadMoves)
	}
	return boardOf(board), err
}

// String returns board text, such as "1 2 3/4 5 6/7 0 8".
func (b Board) String() string { return b.grid().String() }

// AppendText appends board text to text. The error is always nil.
func (b Board) AppendText(text []byte) ([]byte, error) { return b.grid().AppendText(text), nil }

// MarshalText returns board text. The error is always nil.
func (b Board) MarshalText() ([]byte, error) { return b.AppendText(nil) }
