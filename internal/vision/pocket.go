package vision

import (
	"image"
	"slices"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/message"
)

// A Pocket is where a toy's spare cell sticks out, beside one corner of a full picture.
//
// The toy is a board with one more row or column, which is wall but for the pocket. Only the picture is
// looked at. The pocket is a dead end, so the corner's own tile is in it exactly when the picture has a gap.
type Pocket string

// NoPocket is the ordinary puzzle.
const NoPocket Pocket = ""

// Pockets lists the places: the side of the board, and then which end of it.
var Pockets = []string{
	"above-left", "above-right", "below-left", "below-right", "left-top", "left-bottom", "right-top", "right-bottom",
}

// ParsePocket returns the pocket with the given name, or NoPocket for none.
func ParsePocket(name string) (Pocket, error) {
	if name != "" && !slices.Contains(Pockets, name) {
		return NoPocket, &Error{BadHint, message.ImageBadPocket.With(strings.Join(Pockets, ", "))}
	}
	return Pocket(name), nil
}

// cell returns the corner that the pocket is beside, or the last cell if there is no pocket.
func (p Pocket) cell(columns, rows int) (cell int) {
	if p == NoPocket {
		return columns*rows - 1
	}
	if strings.Contains(string(p), "right") {
		cell += columns - 1
	}
	if strings.Contains(string(p), "below") || strings.Contains(string(p), "bottom") {
		cell += (rows - 1) * columns
	}
	return cell
}

// margin returns the columns and rows that the pocket adds to the picture, and those of them that come before it.
func (p Pocket) margin() (added, before image.Point) {
	switch side, _, _ := strings.Cut(string(p), "-"); side {
	case "above":
		return image.Pt(0, 1), image.Pt(0, 1)
	case "below":
		return image.Pt(0, 1), image.Point{}
	case "left":
		return image.Pt(1, 0), image.Pt(1, 0)
	case "right":
		return image.Pt(1, 0), image.Point{}
	}
	return added, before
}

// toyCell returns where a cell of a picture of so many columns is on the whole toy.
func (p Pocket) toyCell(columns, cell int) int {
	added, before := p.margin()
	return (cell/columns+before.Y)*(columns+added.X) + cell%columns + before.X
}

// toy returns the whole toy, given its picture without the corner's tile. That tile is put in the corner if
// it is out of the pocket, and otherwise in the pocket. With NoPocket, the toy is the picture.
func (p Pocket) toy(columns int, picture []int, cornerTile int, isOut bool) (taquin.Board, error) {
	rows := len(picture) / columns
	added, before := p.margin()
	width, height := columns+added.X, rows+added.Y
	tiles := slices.Repeat([]int{taquin.Wall}, width*height)
	for cell, tile := range picture {
		tiles[p.toyCell(columns, cell)] = tile
	}
	if p != NoPocket {
		outward := added.Sub(before.Mul(2))
		corner := p.toyCell(columns, p.cell(columns, rows))
		pocket := corner + outward.Y*width + outward.X
		if tiles[pocket] = cornerTile; isOut {
			tiles[corner], tiles[pocket] = cornerTile, 0
		}
	}
	return taquin.NewBoardWithRepeats(width, height, tiles)
}

// Goal returns the whole toy's goal, given its picture's, which has the blank in place of the corner's tile.
func (p Pocket) Goal(picture taquin.Board) (taquin.Board, error) {
	tiles, corner := picture.Tiles(), p.cell(picture.Width(), picture.Height())
	return p.toy(picture.Width(), tiles, corner+1, tiles[corner] == 0)
}

var errWrongCorner = &Error{Unsupported, message.ImageWrongCorner.With()}
