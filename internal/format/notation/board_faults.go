package notation

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// This file finds the likeliest cause when cells are not a board.

// explain returns the fault of a board's tiles, with what the user may have meant. Its line is not set.
func (b Board) explain(tileFault *grid.TileError) *Error {
	fault := &Error{Cause: tileFault.Describe(b.Numbering.Number)}
	blanks := 0
	for _, tile := range b.Tiles {
		if tile == 0 {
			blanks++
		}
	}
	switch blocks := hasBlocks(b.Shape, b.Tiles); {
	case blocks && blanks == 1:
		fault.Cause = message.ReadBlocksOrLikeTiles.With(fault.Cause)
	case blocks:
		fault.Cause = &message.ReadBlocks
	case hasWalls(b.Tiles) && blanks > 1:
		fault.Cause = message.ReadSeveralBlanks.With(blanks)
	case hasWalls(b.Tiles):
		if tileFault.Cell < 0 {
			fault.Blank = max(slices.Max(b.Tiles), 0)
		}
	case blanks > 2, blanks == 2 && tileFault.Missing == len(b.Tiles)-1: // a slip would lose any tile, not just the last
		fault.Cause = message.ReadSeveralBlanks.With(blanks)
	case tileFault.Missing == 0 && tileFault.Tile == len(b.Tiles):
		fault.Blank = tileFault.Tile
	case b.Numbering == Numbering{}:
		fault.Goal = b.goalWithGap(tileFault.Missing)
	}
	return fault
}

// hasBlocks reports whether the cells of each repeated tile fill a rectangle,
// as the pieces of Klotski do, and more do so than one slip could explain.
func hasBlocks(shape grid.Shape, tiles []int) bool {
	if shape.W < 2 || shape.H < 2 {
		return false
	}
	bounds, cells := map[int]image.Rectangle{}, map[int]int{}
	for cell, tile := range tiles {
		if x, y := cell%shape.W, cell/shape.W; tile != 0 && tile != grid.Wall {
			bounds[tile] = bounds[tile].Union(image.Rect(x, y, x+1, y+1))
			cells[tile]++
		}
	}
	joined := 0
	for tile, box := range bounds {
		if box.Dx()*box.Dy() != cells[tile] {
			joined -= cells[tile] / 2 // the single pieces often share one number
		} else if cells[tile] > 1 {
			joined += cells[tile]
		}
	}
	return joined >= 4
}

// goalWithGap returns, for a board numbered 1 to cells with one number left
// out, the goal that has the blank in that number's place. Otherwise it returns "".
func (b Board) goalWithGap(missing int) string {
	const mostCells = 49 // a larger goal would fill the screen
	if missing < 1 || len(b.Tiles) > mostCells || b.Shape.Cells() != len(b.Tiles) {
		return ""
	}
	goal := make([]int, len(b.Tiles))
	for cell := range goal {
		goal[cell] = cell + 1
	}
	goal[missing-1] = 0
	board, err := grid.FromNumbers(b.Shape, goal, true)
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(goal)), slices.Sorted(slices.Values(b.Tiles))) {
		return ""
	}
	return board.String()
}

// strayLetter is the fault of a letter on a board that cannot be hexadecimal.
func (o Options) strayLetter(shape grid.Shape, cells []int, cell, line int) error {
	if tiles := slices.Clone(cells); o.renumber(tiles) == (Numbering{}) && hasBlocks(shape, tiles) {
		return ErrorAt(line, &message.ReadBlocks)
	}
	return ErrorAt(line, message.ReadStrayHexLetter.With('a'+cells[cell]-letterA))
}

// oneShort names the tile without which cells would fill a shape, or else a square. It returns nil if there is none.
func (o Options) oneShort(cells []int, shape grid.Shape) message.Wording {
	fitted := cmp.Or(shape, SquareOf(len(cells)+1))
	if len(cells)+1 != fitted.Cells() || len(cells) < 3 {
		return nil
	}
	if isGuess := shape != fitted; isGuess && (o.KeepFlat || o.isPermutation(cells)) {
		return nil
	}
	if hasWalls(cells) { // any number may be the one that is missing
		return nil
	}
	tiles := slices.Clone(cells)
	numbering := o.renumber(tiles)
	slices.Sort(tiles)
	missing := 0
	for missing < len(tiles) && tiles[missing] == missing {
		missing++
	}
	switch {
	case grid.CheckTiles(append(tiles, missing), false) != nil:
		return nil
	case missing == 0:
		return message.ReadShortOfBlank.With(len(cells), fitted)
	}
	return message.ReadShortOfTile.With(len(cells), fitted, numbering.Number(missing))
}

// shapeless is the error for a list that is not square: it names the sizes that fit.
func (o Options) shapeless(cells []int, line int) error {
	fault := &Error{Line: line, Cause: message.ReadNotSquare.With(len(cells)), Sizes: sizesOf(len(cells))}
	if fault.Sizes == nil {
		fault.Cause = message.ReadFitsNoBoard.With(len(cells))
	}
	board, err := o.board(grid.Shape{}, cells, func(int) int { return line })
	if tiles, ok := errors.AsType[*Error](cmp.Or(err, board.Irregular)); ok {
		fault.Cause, fault.Blank = message.ReadAlso.With(tiles.Cause, fault.Cause), tiles.Blank
	}
	return fault
}
