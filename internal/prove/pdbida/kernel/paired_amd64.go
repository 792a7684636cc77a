//go:build !purego

package kernel

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// paired is the kernel for dense tables with AVX-512. A dense design has two partitions, or sides.
// Each row of a node is a pair of bytes, one for each side, so a vector of 64 bytes holds a row of
// a whole block, and one instruction serves both sides.
//
// To that end each side has a board of its own, turned as its tables see it. That takes a row
// for each label: the low 4 bits are the cell of that label in the first pattern, and the high 4
// its cell in the second. The second pattern has at most 7 tiles, and the blank takes the last place.
// A label that a pattern lacks is on lackingCell. The other rows are as in vectorDense.
//
//lint:file-ignore U1000 The assembly uses what Go does not.
type paired struct {
	*Heuristic
	automaton *[4]prune.State
	popping   *popping

	// destinations gives, by side, the blank's cell after a move as that side sees it, at 4*cell + move.
	destinations [2][4 * pdb.MaxDenseCells]uint8
	places       [blockSize]uint16 // 0, 1, 2, …

	// An index has a digit for each label; see pdb/dense.go. Two digits make a byte, in which the higher
	// counts as multiples says. Two such bytes make a word by byteRadices, and the higher word counts
	// for wordStride bytes of a table.
	multiples   [4][16]uint8
	byteRadices [2]uint16
	wordStride  uint64
	// The digit of a label that a pattern lacks is always the same. So it is worked out like any
	// other, and tables, by pattern and side, has each table's address less what those digits add.
	tables [2][2]uint64
	// emptyDigits is what an empty place of a block has for each side: the first table's first entry.
	emptyDigits [4][2]uint8
}

// The rows of pairs, after those of the labels.
const (
	pairedValues = pdb.MaxTiles + iota
	pairedHigh
	pairedCost
	pairedAllMovesCost
	pairedRows
)

// lackingCell comes after every cell of a board whose patterns lack labels.
const lackingCell = pdb.MaxDenseCells - 1

// pairedLookup is the table reads of a block. Everything is by child, and then by side.
type pairedLookup struct {
	address   [2 * blockSize]uintptr
	rank      [2 * blockSize]uint8 // of the blank among the free cells of the moved tile's pattern
	firstRank [2 * blockSize]uint8 // among those of the first pattern
	inSecond  uint64               // a bit is set if the moved tile is in the second pattern
}

func newPaired(h *Heuristic) kernel {
	k := &paired{Heuristic: h, automaton: &h.automaton[0], popping: sharedPopping()}
	for place := range blockSize {
		k.places[place] = uint16(place)
	}
	cells := h.Shape.Cells()
	for i := range k.multiples {
		for digit := range k.multiples[i] {
			k.multiples[i][digit] = uint8(digit * (cells - 2*i))
		}
	}
	k.byteRadices = [2]uint16{uint16(cells * (cells - 1)), uint16((cells - 4) * (cells - 5))}
	k.wordStride = 2 * uint64(pdb.Placements(cells, 4))
	for side, partition := range h.partitions {
		for cell := range cells {
			for m := range grid.Move(4) {
				k.destinations[side][4*cell+int(m)] = h.inFrame(partition[0], uint8(h.Shape.Step(cell, m)))
			}
		}
		for which, p := range partition {
			k.tables[which][side] = addressOf(p.table.Bits)
			digit := lackingCell - len(p.tiles)
			for label := len(p.tiles); label < pdb.MaxTiles-which; label++ { // the blank's digit counts as 0
				k.tables[which][side] -= 2 * uint64(digit) * uint64(pdb.Placements(cells, label))
				if which == 0 {
					k.emptyDigits[label/2][side] += [2]uint8{uint8(digit), k.multiples[label/2][digit]}[label%2]
				}
			}
		}
	}
	return k
}

func (k *paired) form() form { return form{rows: 1, pairRows: pairedRows} }

func (k *paired) prepare(b *block) { b.vector.paired = new(pairedLookup) }

func (k *paired) put(list *nodes, n *node, values []int) {
	for side, partition := range k.partitions {
		var rows [pairedRows]uint8
		for which, p := range partition {
			for label := range pdb.MaxTiles {
				cell := uint8(lackingCell)
				if label < len(p.tiles) {
					cell = k.inFrame(p, n.cells[p.tiles[label]])
				} else if which == 1 && label == pdb.MaxTiles-1 {
					cell = k.inFrame(p, n.cells[k.Blank])
				}
				rows[label] |= cell << (4 * which)
			}
		}
		rows[pairedValues], rows[pairedHigh] = k.denseBits(side, n, values)
		rows[pairedCost], rows[pairedAllMovesCost] = n.costs[side], n.costs[2+side]
		for row, value := range rows {
			list.pairs[row*list.pitch][side] = value
		}
	}
}

func (k *paired) get(list *nodes, i int) (n node) {
	row := func(r int) [2]uint8 { return list.pairs[r*list.pitch+i] }
	unturned := &k.turned[k.partitions[0][0].frame.Inverse()]
	for which, p := range k.partitions[0] {
		for label, tile := range p.tiles {
			n.cells[tile] = unturned[row(label)[0]>>(4*which)&15]
		}
	}
	n.cells[k.Blank] = unturned[row(pdb.MaxTiles - 1)[0]>>4]
	for side := range 2 {
		n.costs[side], n.costs[2+side] = row(pairedCost)[side], row(pairedAllMovesCost)[side]
	}
	return n
}

// spawn finds the entries and asks for them as well, as both sides always go in one round.
func (k *paired) spawn(b *block, parents *nodes, log trailLog) { spawnPaired(k, b, parents, log) }

func (k *paired) request([]*block) {}

func (k *paired) logReads(log ReadLog, b *block) { log.Add(b.vector.paired.address[:]) }

func (k *paired) judge(b *block) { judgePaired(b) }

func (k *paired) keep(target, source *nodes, from int, mask uint32) {
	keepPaired(k, target, source, from, mask)
}

//go:noescape
func spawnPaired(k *paired, b *block, parents *nodes, log trailLog)

//go:noescape
func judgePaired(b *block)

//go:noescape
func keepPaired(k *paired, target, source *nodes, from int, mask uint32)
