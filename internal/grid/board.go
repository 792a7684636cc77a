package grid

import (
	"slices"
	"strconv"

	"github.com/taquin/taquin/internal/message"
)

// Board is a position: the tile on each cell.
type Board struct {
	Shape
	Tiles []uint16
}

// Clone returns a board that shares no memory with b.
func (b Board) Clone() Board { return Board{b.Shape, slices.Clone(b.Tiles)} }

// Equal reports whether two boards are the same position.
func (b Board) Equal(other Board) bool {
	return b.Shape == other.Shape && slices.Equal(b.Tiles, other.Tiles)
}

// Blank returns the blank's cell.
func (b Board) Blank() int { return slices.Index(b.Tiles, 0) }

// Places returns the cell of each tile. The tiles must be distinct.
func (b Board) Places() []uint16 {
	places := make([]uint16, len(b.Tiles))
	for cell, tile := range b.Tiles {
		places[tile] = uint16(cell)
	}
	return places
}

// Play makes the moves on b in place and returns how many were legal; it stops
// before the first that would take the blank off the board or into a wall.
func (b Board) Play(moves []Move) int {
	blank := b.Blank()
	x, y := blank%b.W, blank/b.W
	for i, m := range moves {
		x, y = x+columnStep[m], y+rowStep[m]
		if uint(x) >= uint(b.W) || uint(y) >= uint(b.H) {
			return i
		}
		next := y*b.W + x
		if b.IsWall(next) {
			return i
		}
		b.Tiles[blank], b.Tiles[next] = b.Tiles[next], 0
		blank = next
	}
	return len(moves)
}

// Solves reports whether the moves are legal and lead from start to goal.
func Solves(start, goal Board, moves []Move) bool {
	board := start.Clone()
	return board.Play(moves) == len(moves) && board.Equal(goal)
}

// Numbers returns the tiles in reading order, with Wall on the walls. It is the inverse of FromNumbers.
func (b Board) Numbers() []int {
	numbers := make([]int, len(b.Tiles))
	for cell, tile := range b.Tiles {
		numbers[cell] = int(tile)
		if b.IsWall(cell) {
			numbers[cell] = Wall
		}
	}
	return numbers
}

// AppendText appends board text: rows split by "/", which also ends a single row.
func (b Board) AppendText(text []byte) []byte {
	column := 0
	for cell, tile := range b.Tiles {
		if column == b.W {
			text, column = append(text, '/'), 0
		} else if column > 0 {
			text = append(text, ' ')
		}
		column++
		switch {
		case b.IsWall(cell):
			text = append(text, WallSign)
		case tile < 10:
			text = append(text, '0'+byte(tile))
		default:
			text = strconv.AppendUint(text, uint64(tile), 10)
		}
	}
	if b.H == 1 {
		text = append(text, '/')
	}
	return text
}

// String returns board text.
func (b Board) String() string { return string(b.AppendText(nil)) }

// Manhattan returns the sum of the tiles' distances from their goal cells,
// a lower bound on the single-tile moves. The tiles must be distinct.
func Manhattan(start, goal Board) int {
	home, sum := goal.Places(), 0
	for cell, tile := range start.Tiles {
		if tile != 0 {
			sum += start.Distance(cell, int(home[tile]))
		}
	}
	return sum
}

// FromNumbers returns the board with the given tiles, or the error of CheckTiles. The board has
// a wall wherever the numbers have Wall. If they have none, it has the shape's, and the numbers on those are ignored.
func FromNumbers(shape Shape, numbers []int, repeats bool) (Board, error) {
	shape = shape.WithWallsOf(numbers)
	if err := shape.Check(); err != nil {
		return Board{}, err
	}
	if len(numbers) != shape.Cells() {
		return Board{}, message.WrongCellCount.With(shape, shape.Cells(), len(numbers))
	}
	if shape.HasWalls() {
		return walledFromNumbers(shape, numbers, repeats)
	}
	if err := CheckTiles(numbers, repeats); err != nil {
		return Board{}, err
	}
	board := Board{shape, make([]uint16, len(numbers))}
	for cell, number := range numbers {
		board.Tiles[cell] = uint16(number)
	}
	return board, nil
}
