package abstraction

import "math/bits"

// A table has a row for each placement of the tiles, and in it an entry for each cell of
// the blank. A placement's number has a digit for each kind: the rank of the kind's
// cells among all sets of that size, which for cells c0 < c1 < … is C(c0, 1) + C(c1, 2) + ….
// The digit of a tile that has no like is just its cell.
//
// A move then changes one digit, which is quick. The price is the unused entries, in
// which two tiles would share a cell. Where those would be most of a table it is packed
// instead: each kind, and last the blank, counts only the cells that earlier kinds
// leave open. No entry is wasted, but a move has to work out every digit anew.

const (
	// MaxEntries is the size of the largest table that may be built.
	MaxEntries = 300_000_000
	// mostWaste is the most entries for each position in a table that is not packed.
	mostWaste = 12
	// wordCells is the largest board whose cells fit the bits of a word, as packing needs.
	wordCells = 64
)

// Entries returns the size of the table.
func (a Abstraction) Entries() float64 {
	if a.packed() {
		return a.Positions()
	}
	return a.unpackedEntries()
}

func (a Abstraction) unpackedEntries() float64 {
	entries := float64(a.Shape.Cells())
	for _, kind := range a.Kinds {
		entries *= binomial(a.Shape.Cells(), len(kind))
	}
	return entries
}

func (a Abstraction) packed() bool {
	return a.Shape.Cells() <= wordCells && a.unpackedEntries() > min(mostWaste*a.Positions(), MaxEntries)
}

// numbering turns positions into the indexes of entries, and back.
type numbering struct {
	packed    bool
	walls     uint64 // if packed, these count as taken from the start
	rowLength int
	kinds     []kindDigit
	tiles     []tileDigit
}

// kindDigit is one kind's share of an index.
type kindDigit struct {
	first, end int    // its part of numbering.tiles
	cellWeight uint32 // the digit's weight if it is just a cell, and otherwise zero
}

// tileDigit is one tile's share of an index. Like tiles are told apart by the order of their cells.
type tileDigit struct {
	weight uint32   // of its kind's digit
	terms  []uint32 // what it adds to the index, by its cell or, if packed, by the open cells before it
}

// placement is where the tiles are.
type placement struct {
	cells [MaxTiles]uint16 // in the order of numbering.tiles
	row   uint32           // the index of the row's first entry
	taken uint64           // the tiles' cells and the walls if the table is packed, and otherwise none
}

func newNumbering(a Abstraction) *numbering {
	n := &numbering{packed: a.packed(), rowLength: a.Shape.Cells()}
	if n.packed {
		n.walls, n.rowLength = wallsOf(a.Shape), a.Shape.OpenCells()
	}
	weight := a.Entries()
	for _, kind := range a.Kinds {
		weight /= binomial(n.rowLength, len(kind))
		digit := kindDigit{first: len(n.tiles), end: len(n.tiles) + len(kind)}
		if len(kind) == 1 && !n.packed {
			digit.cellWeight = uint32(weight)
		}
		n.kinds = append(n.kinds, digit)
		for i := range kind {
			tile := tileDigit{weight: uint32(weight), terms: make([]uint32, n.rowLength)}
			for cell := range tile.terms {
				tile.terms[cell] = uint32(min(weight*binomial(cell, i+1), MaxEntries))
			}
			n.tiles = append(n.tiles, tile)
		}
		if n.packed {
			n.rowLength -= len(kind)
		}
	}
	return n
}

// openBefore returns how many cells before one are not taken.
func openBefore(cell int, taken uint64) int {
	return cell - bits.OnesCount64(taken&(1<<(cell%wordCells)-1))
}

// openCell is the inverse of openBefore.
func openCell(before int, taken uint64) (cell int) {
	for cell = before; taken != 0 && bits.TrailingZeros64(taken) <= cell; taken &= taken - 1 {
		cell++
	}
	return cell
}

// index returns that of the entry with the blank on a cell.
func (p *placement) index(blank int) int { return int(p.row) + openBefore(blank, p.taken) }

// number works out a placement's row from its cells.
func (n *numbering) number(p *placement) {
	var row uint32
	taken := n.walls
	for _, kind := range n.kinds {
		earlier := taken
		for i := kind.first; i < kind.end; i++ {
			cell := int(p.cells[i%MaxTiles])
			row += n.tiles[i].terms[openBefore(cell, earlier)]
			if n.packed {
				taken |= 1 << (cell % wordCells)
			}
		}
	}
	p.row, p.taken = row, taken
}

// locate sets p to the placement of the row that holds an index.
func (n *numbering) locate(p *placement, index int) {
	rest, taken := uint32(index), n.walls
	for _, kind := range n.kinds {
		earlier, before := taken, len(n.tiles[kind.first].terms)
		for i := kind.end - 1; i >= kind.first; i-- {
			tile := &n.tiles[i]
			if i == kind.first {
				before = int(rest / tile.weight)
			} else {
				for before--; tile.terms[before] > rest; {
					before--
				}
			}
			rest -= tile.terms[before]
			cell := openCell(before, earlier)
			p.cells[i%MaxTiles] = uint16(cell)
			if n.packed {
				taken |= 1 << (cell % wordCells)
			}
		}
	}
	p.row, p.taken = uint32(index)-rest, taken
}

// plainStep returns what a move adds to the row, if the kind's digit is just a cell.
func (n *numbering) plainStep(kind, from, to int) (step uint32, plain bool) {
	weight := n.kinds[kind].cellWeight
	return uint32(to-from) * weight, weight != 0
}

// move takes a tile of a kind from one cell to another.
func (n *numbering) move(p *placement, kind, from, to int) {
	own := n.kinds[kind]
	if step, plain := n.plainStep(kind, from, to); plain {
		p.cells[own.first%MaxTiles], p.row = uint16(to), p.row+step
		return
	}
	if !n.packed {
		p.row += n.likeStep(p, kind, from, to)
	}
	replaceSorted(p.cells[own.first:own.end], uint16(from), uint16(to))
	if n.packed {
		n.number(p)
	}
}

// likeStep is plainStep for any kind of a table that is not packed. The tile changes places
// in its kind's order with each like tile that it passes, so their terms change too.
func (n *numbering) likeStep(p *placement, kind, from, to int) (step uint32) {
	own := n.kinds[kind]
	cells, tiles := p.cells[own.first:own.end], n.tiles[own.first:own.end]
	i := 0
	for int(cells[i]) != from {
		i++
	}
	step -= tiles[i].terms[from]
	for ; i+1 < len(cells) && int(cells[i+1]) < to; i++ {
		step += tiles[i].terms[cells[i+1]] - tiles[i+1].terms[cells[i+1]]
	}
	for ; i > 0 && int(cells[i-1]) > to; i-- {
		step += tiles[i].terms[cells[i-1]] - tiles[i-1].terms[cells[i-1]]
	}
	return step + tiles[i].terms[to]
}

// replaceSorted replaces one of some ascending cells, and keeps them ascending.
func replaceSorted(cells []uint16, from, to uint16) {
	i := 0
	for cells[i] != from {
		i++
	}
	for ; i+1 < len(cells) && cells[i+1] < to; i++ {
		cells[i] = cells[i+1]
	}
	for ; i > 0 && cells[i-1] > to; i-- {
		cells[i] = cells[i-1]
	}
	cells[i] = to
}
