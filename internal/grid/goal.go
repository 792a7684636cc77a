package grid

import "slices"

// NamedGoals holds the standard goals by their names. On a shape with walls, each takes the open
// cells in its own order, and numbers their tiles from 1.
var NamedGoals = map[string]func(Shape) Board{"last": Last, "first": First, "snail": Snail, "spiral": Snail, "snake": Snake}

// Last returns the goal 1, 2, …, blank.
func Last(s Shape) Board {
	if s.HasWalls() {
		return overOpenCells(Last(s.Rectangle()), s)
	}
	board := Board{s, make([]uint16, s.Cells())}
	for cell := range s.Cells() - 1 {
		board.Tiles[cell] = uint16(cell + 1)
	}
	return board
}

// First returns the goal blank, 1, 2, ….
func First(s Shape) Board {
	if s.HasWalls() {
		return overOpenCells(First(s.Rectangle()), s)
	}
	board := Board{s, make([]uint16, s.Cells())}
	for cell := range board.Tiles {
		board.Tiles[cell] = uint16(cell)
	}
	return board
}

// Snail returns the clockwise spiral from the top left, with the blank at its end.
func Snail(s Shape) Board {
	if s.HasWalls() {
		return overOpenCells(Snail(s.Rectangle()), s)
	}
	board := Board{s, make([]uint16, s.Cells())}
	clockwise := [4]Move{Right, Down, Left, Up}
	cell, turns := 0, 0
	for tile := 1; tile < s.Cells(); tile++ {
		board.Tiles[cell] = uint16(tile)
		next := s.Step(cell, clockwise[turns%4])
		for next < 0 || board.Tiles[next] != 0 {
			turns++
			next = s.Step(cell, clockwise[turns%4])
		}
		cell = next
	}
	return board
}

// Snake returns the goal whose rows run to the right and to the left in turn, with the blank at the end.
func Snake(s Shape) Board {
	if s.HasWalls() {
		return overOpenCells(Snake(s.Rectangle()), s)
	}
	board := Last(s)
	for row := 1; row < s.H; row += 2 {
		slices.Reverse(board.Tiles[row*s.W : (row+1)*s.W])
	}
	return board
}

// overOpenCells returns the goal for a shape with walls that follows the order of a standard goal without them.
func overOpenCells(standard Board, s Shape) Board {
	order := standard.Places()
	blankFirst := order[0] == 0
	if !blankFirst {
		order = append(order[1:], order[0])
	}
	order = slices.DeleteFunc(order, func(cell uint16) bool { return s.IsWall(int(cell)) })
	board := Board{s, slices.Repeat([]uint16{WallFiller}, s.Cells())}
	for i, cell := range order {
		if blankFirst {
			board.Tiles[cell] = uint16(i)
		} else {
			board.Tiles[cell] = uint16((i + 1) % len(order))
		}
	}
	return board
}

// WithTilesOf returns a standard goal with another board's tiles, in ascending order, in place of 1, 2, ….
func (b Board) WithTilesOf(other Board) Board {
	names, tiles := other.OpenTiles(), b.OpenTiles()
	slices.Sort(names)
	for i, rank := range tiles {
		tiles[i] = names[rank]
	}
	return b.WithOpenTiles(tiles)
}
