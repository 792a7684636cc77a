package abstraction

import (
	"bytes"
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/sysmem"
)

// unreached is the entry of a position that the search has not met. The search stops
// at this distance, so in a finished table it is still a lower bound.
const unreached = 255

// otherTile marks a cell that holds no tile of the abstraction's kinds.
const otherTile = -1

// A Builder fills a table by breadth-first search from the goal, a distance at a
// time. It needs no queue: the positions to expand are the entries with that distance.
type Builder struct {
	*numbering
	counting   Counting
	neighbours [][4]int32
	cellSets   cellSets
	distances  []uint8
	distance   uint8 // of the positions that are to be expanded next
	expanded   int

	// The row being expanded.
	placement
	kindAt []int8 // by cell
	blanks []int  // the blank's cells whose entries have the distance
}

// NewBuilder returns a Builder that has reached only the goal. The table must have at most MaxEntries.
func NewBuilder(a Abstraction) *Builder {
	b := &Builder{
		numbering: newNumbering(a), counting: a.Counting,
		neighbours: a.Shape.Neighbours(), cellSets: newCellSets(a.Shape),
		distances: make([]uint8, int(a.Entries())),
		kindAt:    slices.Repeat([]int8{otherTile}, a.Shape.Cells()),
	}
	sysmem.AdviseHugePages(b.distances)
	b.distances[0] = unreached
	for filled := 1; filled < len(b.distances); filled *= 2 {
		copy(b.distances[filled:], b.distances[:filled])
	}
	for i, cell := range slices.Concat(a.Kinds...) {
		b.cells[i] = uint16(cell)
	}
	b.number(&b.placement)
	for _, blank := range a.Blanks {
		b.distances[b.index(blank)] = 0
	}
	return b
}

// Build returns an abstraction's whole table. It reports the share done, from 0 to 1.
func Build(ctx context.Context, a Abstraction, progress func(done float64)) ([]byte, error) {
	b := NewBuilder(a)
	for {
		if more, err := b.Advance(ctx); err != nil {
			return nil, err
		} else if !more {
			return b.distances, nil
		}
		progress(float64(b.expanded) / a.Positions())
	}
}

// Advance expands the farthest positions, and reports whether there were any. If the
// context ends, the Builder stays sound, and the next call takes up the same distance.
func (b *Builder) Advance(ctx context.Context) (more bool, err error) {
	const rowsPerPoll = 4096
	if b.distance == unreached {
		return false, nil
	}
	rows := 0
	for index := b.find(b.distance, 0); index >= 0; rows++ {
		if rows%rowsPerPoll == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		b.locate(&b.placement, index)
		for first := int(b.row); index >= 0 && index < first+b.rowLength; index = b.find(b.distance, index+1) {
			b.blanks = append(b.blanks, openCell(index-first, b.taken))
		}
		if b.counting == OwnMoves {
			b.makeOwnMoves()
		} else {
			b.makeAllMoves()
		}
		b.blanks = b.blanks[:0]
	}
	if rows == 0 {
		return false, nil
	}
	b.distance++
	return true, nil
}

// find returns the first index from one on whose entry has a distance, or -1.
func (b *Builder) find(distance uint8, from int) int {
	if offset := bytes.IndexByte(b.distances[from:], distance); offset >= 0 {
		return from + offset
	}
	return -1
}

// makeAllMoves expands a row in which every move counts.
func (b *Builder) makeAllMoves() {
	for kind, own := range b.kinds {
		for _, cell := range b.cells[own.first:own.end] {
			b.kindAt[cell] = int8(kind)
		}
	}
	for _, blank := range b.blanks {
		if b.counting == Runs {
			b.makeRuns(blank)
		} else {
			b.makeSingleMoves(blank)
		}
	}
	b.expanded += len(b.blanks)
	for _, cell := range b.cells[:len(b.tiles)] {
		b.kindAt[cell] = otherTile
	}
}

func (b *Builder) makeSingleMoves(blank int) {
	for _, neighbour := range &b.neighbours[blank] {
		to := int(neighbour)
		switch {
		case to < 0:
		case b.kindAt[to] != otherTile:
			b.reach(b.indexAfter(int(b.kindAt[to]), to, blank))
		default:
			b.reach(b.index(to))
		}
	}
}

func (b *Builder) makeRuns(blank int) {
	for m := range grid.Move(4) {
		moved := b.placement
		for from, to := blank, int(b.neighbours[blank][m]); to >= 0; from, to = to, int(b.neighbours[to][m]) {
			if kind := b.kindAt[to]; kind != otherTile {
				b.move(&moved, int(kind), to, from)
			}
			b.reach(moved.index(to))
		}
	}
}

// makeOwnMoves expands a row of an additive table. The blank goes for free to any cell
// of the region that the tiles enclose, and a tile next to that region can step into it.
func (b *Builder) makeOwnMoves() {
	var region, occupied uint64
	for _, blank := range b.blanks {
		region |= 1 << (blank % wordCells)
	}
	for _, cell := range b.cells[:len(b.tiles)] {
		occupied |= 1 << (cell % wordCells)
	}
	for last := uint64(0); region != last; {
		last, region = region, region|b.cellSets.adjacent(region)&^occupied
	}
	for rest := region; rest != 0; rest &= rest - 1 {
		b.distances[b.index(bits.TrailingZeros64(rest))] = b.distance
	}
	b.expanded += bits.OnesCount64(region)
	for kind, own := range b.kinds {
		for _, cell := range b.cells[own.first:own.end] {
			for targets := b.cellSets.adjacent(1<<(cell%wordCells)) & region; targets != 0; targets &= targets - 1 {
				b.reach(b.indexAfter(kind, int(cell), bits.TrailingZeros64(targets)))
			}
		}
	}
}

// indexAfter returns the entry that follows a tile's step to the blank's cell.
func (b *Builder) indexAfter(kind, from, to int) int {
	if step, plain := b.plainStep(kind, from, to); plain {
		return int(b.row+step) + from
	}
	if !b.packed {
		return int(b.row+b.likeStep(&b.placement, kind, from, to)) + from
	}
	moved := b.placement
	b.move(&moved, kind, from, to)
	return moved.index(from)
}

// cellSets is a board's shape, for sets of cells that are held as the bits of a word.
type cellSets struct {
	width                  uint
	all, notLeft, notRight uint64
}

func newCellSets(shape grid.Shape) cellSets {
	s := cellSets{width: uint(shape.W), all: (1<<shape.Cells() - 1) &^ wallsOf(shape)}
	for row := range shape.H {
		s.notRight |= (1<<(shape.W-1) - 1) << (row * shape.W)
	}
	s.notLeft = s.notRight << 1
	return s
}

// wallsOf returns the walls among the cells that fit a word.
func wallsOf(shape grid.Shape) (walls uint64) {
	for cell := range min(shape.Cells(), wordCells) {
		if shape.IsWall(cell) {
			walls |= 1 << cell
		}
	}
	return walls
}

// adjacent returns the neighbours of some cells.
func (s *cellSets) adjacent(cells uint64) uint64 {
	return (cells&s.notLeft>>1 | cells&s.notRight<<1 | cells>>s.width | cells<<s.width) & s.all
}

// reach records a position one move beyond the distance, unless it is known to be nearer.
func (b *Builder) reach(index int) { b.distances[index] = min(b.distances[index], b.distance+1) }

// Reached returns the distance up to which every position is known. Each lesser distance has some.
func (b *Builder) Reached() int { return int(b.distance) }

// Layer yields each position at a distance that is Reached, as boards of the goal's
// tiles. It is for an abstraction that has all of the goal's kinds, and counts all
// moves or runs. The board is reused.
func (b *Builder) Layer(goal grid.Board, distance int) iter.Seq[grid.Board] {
	return func(yield func(grid.Board) bool) {
		kinds, board := KindsOf(goal, nil), goal.Clone()
		var p placement
		for index := b.find(uint8(distance), 0); index >= 0; index = b.find(uint8(distance), index+1) {
			b.locate(&p, index)
			clear(board.Tiles)
			for kind, own := range b.kinds {
				for _, cell := range p.cells[own.first:own.end] {
					board.Tiles[cell] = goal.Tiles[kinds[kind][0]]
				}
			}
			if !yield(board) {
				return
			}
		}
	}
}
