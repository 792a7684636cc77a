package wire

import (
	"slices"
	"strconv"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Notation is how moves are written for people. The zero value is Blank.
type Notation string

// The notations.
const (
	Blank   Notation = "blank"   // letters name the way the blank travels
	Tile    Notation = "tile"    // letters name the way the tile travels
	Numbers Notation = "numbers" // the tiles to push

	// These are read, but never written.
	Cells  Notation = "cells"  // the row and the column of each tile to push
	Boards Notation = "boards" // the board after each move
)

// GridOf returns a board in the form that can be played on.
func GridOf(board taquin.Board) grid.Board {
	tiles := board.Tiles()
	shape := grid.Shape{W: board.Width(), H: board.Height()}.WithWallsOf(tiles)
	playable := grid.Board{Shape: shape, Tiles: make([]uint16, len(tiles))}
	for cell, tile := range tiles {
		playable.Tiles[cell] = uint16(tile)
		if tile == grid.Wall {
			playable.Tiles[cell] = grid.WallFiller
		}
	}
	return playable
}

// ShapeOf returns a board's size and its walls.
func ShapeOf(board taquin.Board) grid.Shape {
	shape := grid.Shape{W: board.Width(), H: board.Height()}
	if board.HasWalls() {
		return shape.WithWallsOf(board.Tiles())
	}
	return shape
}

// BoardOf is the inverse of GridOf. The board must have one blank.
func BoardOf(board grid.Board) taquin.Board {
	made, _ := taquin.NewBoardWithRepeats(board.W, board.H, board.Numbers())
	return made
}

// Opposite returns the other meaning of letters.
func (n Notation) Opposite() Notation {
	if n == Tile {
		return Blank
	}
	return Tile
}

// Name returns the words that introduce moves in this notation.
func (n Notation) Name() *message.Code {
	switch n {
	case Tile:
		return &message.NotationTile
	case Numbers:
		return &message.NotationNumbers
	case Cells:
		return &message.NotationCells
	case Boards:
		return &message.NotationBoards
	}
	return &message.NotationBlank
}

// Label returns the Name in English. With a colon, it marks the moves after it as being in this notation.
func (n Notation) Label() string { return n.Name().String() }

// Compact returns moves as letters with run lengths, such as "R2U2". They follow the blank unless n is Tile.
func (n Notation) Compact(moves taquin.Moves) string {
	if n == Tile {
		moves = moves.Opposite()
	}
	return moves.Compact()
}

// Play is one move in a metric: steps of the blank one way, and the farthest tile that they shift.
type Play struct {
	Way   grid.Move
	Steps int
	Tile  int
}

// Replay plays legal moves on board in place, and calls visit after each move of the metric.
func Replay(board grid.Board, moves taquin.Moves, metric taquin.Metric, visit func(Play)) {
	blank := board.Blank()
	var play Play
	for i, letter := range moves {
		play.Way, _ = grid.MoveOf(byte(letter))
		next := board.Step(blank, play.Way)
		play.Steps, play.Tile = play.Steps+1, int(board.Tiles[next])
		board.Tiles[blank], board.Tiles[next], blank = board.Tiles[next], 0, next
		if metric != taquin.Multi || i+1 == len(moves) || moves[i+1] != letter {
			visit(play)
			play.Steps = 0
		}
	}
}

// AppendMoves appends legal moves of a request's board, a space before each.
func (n Notation) AppendMoves(text []byte, request *Request, moves taquin.Moves) []byte {
	if width := len(" U"); request.Options.Metric != taquin.Multi {
		if n == Numbers {
			width = 1 + len(strconv.Itoa(request.Board.Width()*request.Board.Height()))
		}
		text = slices.Grow(text, width*len(moves)+64) // growing by steps would copy a long line many times
	}
	Replay(GridOf(request.Board), moves, request.Options.Metric, func(play Play) {
		text = n.AppendPlay(append(text, ' '), play, request.Numbering)
	})
	return text
}

// AppendPlay appends one move.
func (n Notation) AppendPlay(text []byte, play Play, numbering notation.Numbering) []byte {
	switch n {
	case Numbers:
		return strconv.AppendInt(text, int64(numbering.Number(play.Tile)), 10)
	case Tile:
		play.Way = play.Way.Opposite()
	}
	text = append(text, play.Way.Letter())
	if play.Steps > 1 {
		text = strconv.AppendInt(text, int64(play.Steps), 10)
	}
	return text
}
