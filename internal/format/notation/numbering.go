package notation

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// Numbering is how a user numbered the tiles. The zero value is the usual way.
type Numbering struct {
	fromZero bool // the first tile is 0
	gap      int  // if positive, this number is the blank's, and the tiles skip it
}

// Tile returns the tile that the user calls number; it is below 1 if there is none.
func (n Numbering) Tile(number int) int {
	if n.gap > 0 && number == n.gap {
		return 0
	}
	if n.gap > 0 && number > n.gap {
		number--
	}
	if n.fromZero {
		number++
	}
	return number
}

// Number returns what the user calls a tile other than the blank.
func (n Numbering) Number(tile int) int {
	if n.fromZero {
		tile--
	}
	if n.gap > 0 && tile >= n.gap {
		tile++
	}
	return tile
}

// renumber turns cells into tiles, in place.
func (o Options) renumber(cells []int) Numbering {
	var numbering Numbering
	blank := 0
	if o.Blank != 0 && slices.Contains(cells, o.Blank) {
		blank = o.Blank
	} else if slices.Contains(cells, -1) {
		blank = -1
	}
	if blank != 0 {
		numbering = Numbering{fromZero: slices.Contains(cells, 0), gap: blank}
	}
	numbering.apply(cells)
	return numbering
}

// apply is renumber for a numbering that is known.
func (n Numbering) apply(cells []int) {
	hex := hexLetter(cells) >= 0
	for i, cell := range cells {
		if cell == grid.Wall {
			continue
		}
		if hex && isLetterCell(cell) {
			cell = cell - letterA + 10
		}
		cells[i] = n.Tile(cell)
		if cell == n.gap || cell == blankSign || cell == emptyCell || isLetterCell(cell) {
			cells[i] = 0
		}
	}
}
