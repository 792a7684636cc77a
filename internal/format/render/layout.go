// Package render draws boards as SVG and PNG, and solutions as animated GIF.
// Tiles that stand on their goal cells are tinted, as they are on the page.
package render

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

const (
	// MinCell and MaxCell bound the pixels given to one cell.
	MinCell, MaxCell = 16, 512
	// MaxPixels is the longest side of a PNG or GIF, without its frame.
	MaxPixels = 8192

	usualSide, usualCell, smallestUsualCell = 768, 96, 32
)

// ErrTooLarge is wrapped by the refusal of a picture or animation past a limit.
var ErrTooLarge = errors.New("too large to draw")

// Scene is a board to draw.
type Scene struct {
	Board grid.Board
	Goal  grid.Board // of the same shape; the free cells of a partial one hold 0
	Cell  int        // pixels a cell; zero picks a size that suits the board
	// Named holds the tiles that a partial goal names; the others are dimmed. It is nil for a whole goal.
	Named map[uint16]bool
	// Reserve, if set, is asked for the memory of a PNG or GIF before that is drawn.
	Reserve func(bytes int64) error
}

// look is the colouring of one tile.
type look struct{ face, edge, ink color.RGBA }

var (
	trayColour   = color.RGBA{0x1d, 0x3b, 0x40, 0xff}
	mortarColour = color.RGBA{0x3b, 0x2f, 0x2b, 0xff}
	brickColour  = color.RGBA{0x8a, 0x5a, 0x48, 0xff}

	awayLook   = look{color.RGBA{0xfd, 0xf8, 0xec, 0xff}, color.RGBA{0xd6, 0xc9, 0xab, 0xff}, color.RGBA{0x2b, 0x2a, 0x26, 0xff}}
	homeLook   = look{color.RGBA{0xbf, 0xe5, 0xd9, 0xff}, color.RGBA{0x7f, 0xb8, 0xa8, 0xff}, color.RGBA{0x12, 0x45, 0x3d, 0xff}}
	freeLook   = look{color.RGBA{0x6f, 0x84, 0x85, 0xff}, color.RGBA{0x55, 0x6b, 0x6d, 0xff}, color.RGBA{0x14, 0x26, 0x29, 0xff}}
	movingLook = look{color.RGBA{0xff, 0xc9, 0x5e, 0xff}, color.RGBA{0xd0, 0x92, 0x22, 0xff}, color.RGBA{0x3d, 0x29, 0x00, 0xff}}
)

func (s Scene) lookAt(cell int, tile uint16) look {
	switch {
	case s.Goal.Tiles[cell] == tile:
		return homeLook
	case s.Named != nil && !s.Named[tile]:
		return freeLook
	}
	return awayLook
}

// reserve asks for the memory of so many pixels, a byte each, and of the file that is made of them.
func (s Scene) reserve(pixels int) error {
	if s.Reserve == nil {
		return nil
	}
	return s.Reserve(2 * int64(pixels))
}

// layout holds a picture's measures in pixels.
type layout struct {
	grid.Shape
	cell   int // from one tile to the next
	frame  int // around all the cells
	gap    int // between a tile and its cell's border
	edge   int // the tile's side, seen below its face
	radius int
	font   int
}

func newLayout(scene Scene) (layout, error) {
	cell := scene.Cell
	if cell == 0 {
		cell = min(usualCell, max(smallestUsualCell, usualSide/max(scene.Board.W, scene.Board.H)))
	}
	if cell < MinCell || cell > MaxCell {
		return layout{}, message.DrawCellRange.With(cell, MinCell, MaxCell)
	}
	digits := len(strconv.Itoa(int(slices.Max(scene.Board.OpenTiles()))))
	return layout{
		Shape: scene.Board.Shape, cell: cell, frame: cell / 8, gap: max(1, cell/28), edge: max(1, cell/22),
		radius: cell / 8, font: min(cell*44/100, cell*140/(100*digits)),
	}, nil
}

func (l layout) bounds() image.Rectangle {
	return image.Rect(0, 0, l.W*l.cell+2*l.frame, l.H*l.cell+2*l.frame)
}

// square returns the pixels of a cell.
func (l layout) square(cell int) image.Rectangle {
	return image.Rect(0, 0, l.cell, l.cell).Add(image.Pt(l.frame+cell%l.W*l.cell, l.frame+cell/l.W*l.cell))
}

// body and face return the outlines of a tile whose cell begins at the origin.
func (l layout) body() image.Rectangle { return image.Rect(0, 0, l.cell, l.cell).Inset(l.gap) }

func (l layout) face() image.Rectangle {
	face := l.body()
	face.Max.Y -= l.edge
	return face
}

// bricks returns those of a wall whose cell begins at the origin. They join up with the next wall's.
func (l layout) bricks() (bricks []image.Rectangle) {
	const courses = 4
	whole := image.Rect(0, 0, l.cell, l.cell)
	for course := range courses {
		top, bottom := course*l.cell/courses, (course+1)*l.cell/courses
		for quarter := -(course % 2); quarter < 4; quarter += 2 {
			brick := image.Rect(quarter*l.cell/4, top, (quarter+2)*l.cell/4-l.gap, bottom-l.gap)
			bricks = append(bricks, brick.Intersect(whole))
		}
	}
	return bricks
}

// baseline returns the height at which digits are centred on a face.
func (l layout) baseline() int { return (l.cell-l.edge)/2 + l.font*36/100 }
