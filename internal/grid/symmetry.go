package grid

// Symmetry is one of the eight ways to turn or mirror a board: first the
// flips, then the exchange of rows and columns. The zero value changes nothing.
type Symmetry uint8

// The parts of a Symmetry.
const (
	FlipColumns Symmetry = 1 << iota
	FlipRows
	Transpose
)

// Symmetries returns the first Symmetry that changes the size, or 8: all below it keep the size,
// though they may move the walls.
func (s Shape) Symmetries() Symmetry {
	if s.W == s.H {
		return 2 * Transpose
	}
	return Transpose
}

// Shape returns the shape that s becomes.
func (y Symmetry) Shape(s Shape) Shape {
	turned := s.Rectangle()
	if y&Transpose != 0 {
		turned = Shape{W: s.H, H: s.W}
	}
	if !s.HasWalls() {
		return turned
	}
	return turned.WithWalls(func(cell int) bool { return s.IsWall(y.Inverse().Cell(turned, cell)) })
}

// Cell returns where a cell of a board of shape s goes.
func (y Symmetry) Cell(s Shape, cell int) int {
	column, row := cell%s.W, cell/s.W
	if y&FlipColumns != 0 {
		column = s.W - 1 - column
	}
	if y&FlipRows != 0 {
		row = s.H - 1 - row
	}
	if y&Transpose != 0 {
		return column*s.H + row
	}
	return row*s.W + column
}

// Move returns the move on the turned board that matches m.
func (y Symmetry) Move(m Move) Move {
	horizontal := m == Left || m == Right
	if horizontal && y&FlipColumns != 0 || !horizontal && y&FlipRows != 0 {
		m = m.Opposite()
	}
	if y&Transpose != 0 {
		m = [4]Move{Down: Right, Left: Up, Right: Down, Up: Left}[m]
	}
	return m
}

// Moves returns Move of each move, in a new slice.
func (y Symmetry) Moves(moves []Move) []Move {
	image := [4]Move{y.Move(0), y.Move(1), y.Move(2), y.Move(3)}
	out := make([]Move, len(moves))
	for i, m := range moves {
		out[i] = image[m]
	}
	return out
}

// Board returns b turned; the tiles keep their numbers.
func (y Symmetry) Board(b Board) Board {
	out := Board{y.Shape(b.Shape), make([]uint16, len(b.Tiles))}
	for cell, tile := range b.Tiles {
		out.Tiles[y.Cell(b.Shape, cell)] = tile
	}
	return out
}

// Inverse returns the symmetry that undoes y.
func (y Symmetry) Inverse() Symmetry {
	if y == Transpose|FlipColumns || y == Transpose|FlipRows {
		return y ^ (FlipColumns | FlipRows)
	}
	return y
}

// Transposable reports whether the shape is a square with no walls, so that tables serve its transpose too.
func (s Shape) Transposable() bool { return s.W == s.H && !s.HasWalls() }
