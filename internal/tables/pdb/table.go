package pdb

import (
	"cmp"
	"fmt"

	"github.com/taquin/taquin/internal/grid"
)

var factorial = [MaxTiles + 1]int{1, 1, 2, 6, 24, 120, 720, 5040, 40320}

// Pattern identifies a table. Its tiles are named by their home cells, and
// labelled 0, 1, … in that order.
type Pattern struct {
	Shape grid.Shape
	Homes Cells
	Blank int  // the first cell of the region in which the blank must end; if Dense, the very cell
	Dense bool // see dense.go
}

// New returns the pattern of the tiles with the given homes.
func New(shape grid.Shape, homes Cells, blankHome int) Pattern {
	g := geometryOf(shape)
	return Pattern{Shape: shape, Homes: homes, Blank: g.region(homes, 1<<blankHome).first()}
}

// Turned returns the pattern's image in one of its shape's Symmetries. Its table has the same values.
func (p Pattern) Turned(turn grid.Symmetry) Pattern {
	return New(p.Shape, p.Homes.Turned(p.Shape, turn), turn.Cell(p.Shape, p.Blank))
}

// Name returns the table's name in the cache. "p1" and "d1" stand for the layout
// of Table.Bits and the numbering of Space, and must change if they do.
func (p Pattern) Name() string {
	layout := "p1"
	if p.Dense {
		layout = "d1"
	}
	return fmt.Sprintf("%v-%s-%dtiles-%07x-%d", p.Shape.Name(), layout, p.Homes.Len(), uint64(p.Homes), p.Blank)
}

// Table is the database of one pattern.
type Table struct {
	Pattern
	Space *Space
	// Bits holds bit 1 of each value, at bit Order*Space.Stride() + zone,
	// counting from the low bit of each byte; but see dense.go.
	Bits []byte
}

// Placement is the cell of each of a pattern's tiles, by label.
type Placement []uint8

// Set returns the occupied cells.
func (p Placement) Set() Cells {
	var set Cells
	for _, cell := range p {
		set |= 1 << (cell & CellMask)
	}
	return set
}

// Order numbers the order in which the tiles come on the board, from 0 to k!-1:
// each label's digit counts the higher labels that come before it.
func (p Placement) Order() int {
	order, later := 0, Cells(0)
	for label := len(p) - 1; label >= 0; label-- {
		cell := Cells(1) << (p[label] & CellMask)
		order += (later & (cell - 1)).Len() * factorial[len(p)-1-label]
		later |= cell
	}
	return order
}

// Key returns a placement's Order, or its index if the table is dense. When a
// tile moves, the key gains its Weight for each cell that it goes forwards, and
// Overtaking for each tile that it passes. Going backwards, it loses as much.
func (t *Table) Key(p Placement) int {
	if t.Dense {
		return t.Space.denseIndex(p)
	}
	return p.Order()
}

// Weight is as in Key.
func (t *Table) Weight(label int) int {
	if t.Dense {
		return t.Space.weights[label]
	}
	return 0
}

// Overtaking is as in Key.
func (t *Table) Overtaking(label, other int) int {
	if t.Dense {
		return cmp.Compare(other, label) * t.Space.weights[max(label, other)]
	}
	return cmp.Compare(other, label) * factorial[t.Space.Tiles-1-min(label, other)]
}

// index returns the place of an entry's bit in a table that is not dense.
func (t *Table) index(set Cells, blank, key int) uint64 {
	return uint64(key)*uint64(t.Space.Stride()) + uint64(t.Space.Zone(set, blank))
}
