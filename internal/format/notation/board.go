package notation

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Board is a board as read, renumbered so that 0 is the blank and 1 the lowest tile.
type Board struct {
	Shape     grid.Shape // without the walls
	Tiles     []int      // with grid.Wall on those
	Numbering Numbering
	// Irregular is nil when the tiles are 0 to cells-1, once each, or beside walls are all
	// different. Otherwise it is the *Error to report, unless a goal with the same tiles was given.
	Irregular error

	partial []int // the cells as they were written, if some are "?"
	// blankInDoubt is the *Error for a board that holds both 0 and -1. It was read
	// with -1 as the blank, but -1 may as well be a wall, with 0 as the blank.
	blankInDoubt error
}

// Fault returns the *Error for tiles that are not as they should be, unless a
// goal shows that they are meant so. Pass the zero Board for a named goal.
func (b Board) Fault(goal Board) error {
	if b.blankInDoubt != nil && !goal.movesMinusOneOf(b) {
		return b.blankInDoubt
	}
	if b.Irregular == nil || goal.Irregular != nil {
		return nil
	}
	if goal.IsPartial() { // tiles may repeat if it names a repeated one, or more repeat than a slip could explain
		distinct := func(tiles []int) int { return len(slices.Compact(slices.Sorted(slices.Values(tiles)))) }
		named := slices.DeleteFunc(withoutWalls(goal.Tiles), func(tile int) bool { return tile == Any })
		if tiles := withoutWalls(b.Tiles); distinct(named) < len(named) || distinct(tiles) < len(tiles)-1 {
			return nil
		}
	}
	return b.Irregular
}

// movesMinusOneOf reports whether a goal has -1 in another cell than its start does, so that -1 is no wall.
func (b Board) movesMinusOneOf(start Board) bool {
	return b.Numbering.gap == -1 && slices.Index(b.Tiles, 0) != slices.Index(start.Tiles, 0)
}

// placeFaults puts the faults of a board that was read from a part of the input on a line of the whole.
func (b *Board) placeFaults(line int) {
	if b.Irregular != nil {
		b.Irregular = located(line, b.Irregular)
	}
	if b.blankInDoubt != nil {
		b.blankInDoubt = located(line, b.blankInDoubt)
	}
}

// isWhole reports whether a board was read, and holds each tile once.
func isWhole(board Board, err error) bool {
	return err == nil && board.Irregular == nil && vouchesForItself(board.Tiles)
}

// leastSureCells is the fewest numbers that are taken for a board because they
// are whole. Fewer may be a row of a larger one, as "1 2 3 0" is.
const leastSureCells = 6

// board checks cells, which it takes over. lineOf gives the line of a cell.
func (o Options) board(shape grid.Shape, cells []int, lineOf func(cell int) int) (Board, error) {
	if shape != (grid.Shape{}) {
		if err := shape.Check(); err != nil {
			return Board{}, located(lineOf(0), err)
		}
		if o.Size != (grid.Shape{}) && shape != o.Size {
			return Board{}, ErrorAt(lineOf(0), message.ReadOtherSize.With(shape, o.Size))
		}
	}
	if o.Blank == 0 && grid.IsSmallPermutation(cells) { // as nearly all the boards of a batch are
		return Board{Shape: shape, Tiles: cells}, nil
	}
	if len(cells) > grid.MaxWalledCells && shape != (grid.Shape{}) && hasWalls(cells) {
		return Board{}, ErrorAt(lineOf(0), message.WalledTooLarge.With(shape, grid.MaxWalledCells))
	}
	if cell := hexLetter(cells); cell >= 0 && (len(cells) <= maxPacked || len(cells) > maxHex || hasLetterPastCells(cells)) {
		return Board{}, o.strayLetter(shape, cells, cell, lineOf(cell))
	}
	if cell := slices.Index(cells, anyCell); cell >= 0 {
		return o.partialGoal(shape, cells, lineOf(cell))
	}
	board := Board{Shape: shape, Tiles: cells, Numbering: o.renumber(cells)}
	if board.Numbering == (Numbering{fromZero: true, gap: -1}) && o.Blank != -1 {
		board.blankInDoubt = &Error{Line: lineOf(0), Cause: &message.ReadZeroAndMinusOne, Blank: -1}
	}
	tileFault, irregular := errors.AsType[*grid.TileError](grid.CheckTiles(cells, false))
	if !irregular {
		return board, nil
	}
	fault := board.explain(tileFault)
	fault.Line = lineOf(tileFault.Cell)
	if grid.CheckTiles(cells, true) != nil {
		return Board{}, fault
	}
	board.Irregular = fault
	return board, nil
}

// flatCells drops the empty cells at the ends of a flat list, but for one that is the blank.
func (o Options) flatCells(cells []int) []int {
	start, end := filledSpan(cells)
	switch {
	case end-start == len(cells) || o.hasBlank(cells) || slices.Contains(cells[start:end], emptyCell):
	case start > 0:
		start--
	default:
		end++
	}
	return cells[start:end]
}

// flatBoard makes a board of a list, in the shape stated with it if there is one.
func (o Options) flatBoard(cells []int, stated grid.Shape, line int) (Board, error) {
	cells = o.flatCells(cells)
	shape := cmp.Or(stated, o.Size)
	if short := o.oneShort(cells, shape); short != nil {
		return Board{}, ErrorAt(line, short)
	}
	switch {
	case shape != grid.Shape{}:
		if len(cells) != shape.Cells() {
			return Board{}, ErrorAt(line, message.ReadWrongCount.With(shape, shape.Cells(), len(cells)))
		}
	case len(cells) < 2:
		return Board{}, ErrorAt(line, &message.ReadOneCell)
	case len(cells) > maxCells:
		return Board{}, ErrorAt(line, &message.ReadTooManyCells)
	case !o.KeepFlat:
		shape = SquareOf(len(cells))
		if shape == (grid.Shape{}) {
			return Board{}, o.shapeless(cells, line)
		}
		if len(cells) < leastSureCells && hasWalls(cells) && slices.Max(cells) > len(cells) { // likelier a row
			return Board{}, ErrorAt(line, &message.ReadWallsScattered)
		}
	}
	return o.board(shape, cells, func(int) int { return line })
}

// gridBoard makes a board of rows, which it leaves as they are.
func (o Options) gridBoard(rows []row) (Board, error) {
	rows = o.evened(rows)
	width := len(rows[0].cells)
	if len(rows) > 2 && len(rows[1].cells) == len(rows[2].cells) {
		width = len(rows[1].cells) // the first row may be the odd one
	}
	for i, row := range rows {
		if len(row.cells) == width {
			continue
		}
		fault := message.ReadUnevenRow.With(i+1, message.Cells.Count(len(row.cells)), width)
		if len(row.cells) == width-1 && o.isPermutation(append(cellsOf(rows), blankSign)) {
			fault = message.ReadUnevenRowNoBlank.With(fault)
		}
		return Board{}, ErrorAt(row.line, fault)
	}
	lineOf := func(cell int) int { return rows[max(cell, 0)/max(width, 1)].line }
	return o.board(grid.Shape{W: width, H: len(rows)}, cellsOf(rows), lineOf)
}

// isPermutation reports whether cells are all the tiles of some board.
func (o Options) isPermutation(cells []int) bool {
	if o.Blank == 0 && len(cells) > 1 && grid.IsSmallPermutation(cells) {
		return true
	}
	tiles := slices.Clone(o.flatCells(cells))
	o.renumber(tiles)
	return len(tiles) > 1 && grid.CheckTiles(tiles, false) == nil && vouchesForItself(tiles)
}

// SquareOf returns the square of so many cells, or the zero Shape.
func SquareOf(cells int) grid.Shape {
	if side := int(math.Sqrt(float64(cells))); side > 1 && side*side == cells {
		return grid.Shape{W: side, H: side}
	}
	return grid.Shape{}
}

// sizesOf returns the shapes that have so many cells.
func sizesOf(cells int) (sizes []grid.Shape) {
	for width := min(cells, grid.MaxSide); width > 0; width-- {
		if shape := (grid.Shape{W: width, H: cells / width}); shape.Cells() == cells && shape.Check() == nil {
			sizes = append(sizes, shape)
		}
	}
	return sizes
}
