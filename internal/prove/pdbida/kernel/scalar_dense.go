package kernel

import (
	"encoding/binary"
	"math/bits"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/sysmem"
	"github.com/taquin/taquin/internal/tables/pdb"
)

// scalarDense is the portable kernel for dense tables. A node is four words,
// and a move is a few additions to each:
//
//   - The board: 4 bits for each cell.
//   - For each of the two partitions, its place: both patterns' keys, and how many
//     of the first pattern's tiles come before the blank.
//   - The tally: the four costs, then for each partition a byte with its three
//     values modulo 4, then for each the high byte of its first pattern's word.
type scalarDense struct {
	*scalar
	sides     [2]denseSide
	crossings crossings
}

const (
	denseSize = 32

	keyBits     = 29
	beforeShift = 2 * keyBits

	valuesShift = 32
	highShift   = 48
)

// denseSide is one partition.
type denseSide struct {
	tables  [2][]byte
	shift   uint8                    // of its byte of values in a tally
	pattern [pdb.MaxDenseCells]uint8 // by tile
	cells   [pdb.MaxDenseCells]uint8 // as its tables see them
	// gains, by move and tile, is what a place gains for each tile passed, and last for the move itself.
	gains [4][pdb.MaxDenseCells][pdb.MaxDenseCells + 1]uint64
	// tallies gives what a tally gains. Its index is the byte of values, with the moved
	// pattern <<6, and the entry's bits for that pattern <<7 and for all moves <<8.
	tallies [512]uint64
}

func newScalarDense(s *scalar) kernel {
	k := &scalarDense{scalar: s, crossings: s.newCrossings()}
	k.recordSize = denseSize
	for i, partition := range k.partitions {
		side := &k.sides[i]
		side.shift = uint8(valuesShift + 8*i)
		for cell := range uint8(k.Shape.Cells()) {
			side.cells[cell] = k.inFrame(partition[0], cell)
		}
		for j, p := range partition {
			side.tables[j] = p.table.Bits
			for label, tile := range p.tiles {
				side.pattern[tile] = uint8(j)
				for m := range grid.Move(4) {
					side.gains[m][tile] = k.gainsOf(partition, j, label, m)
				}
			}
		}
		for index := range side.tallies {
			side.tallies[index] = follow(i, index, index>>6&1, index>>7&1, i) + follow(i, index, 2, index>>8, 2+i)
		}
	}
	return k
}

func (k *scalarDense) gainsOf(
	partition []*pattern, moved, label int, m grid.Move,
) (gains [pdb.MaxDenseCells + 1]uint64) {
	p, width := partition[moved], k.Shape.W
	m = p.frame.Move(m)
	step := [4]int{grid.Down: -width, grid.Left: 1, grid.Right: -1, grid.Up: width}[m] // the tile's
	sign := uint64(step / width)
	for other, tile := range p.tiles {
		gains[tile] = sign * uint64(p.table.Overtaking(label, other)) << (moved * keyBits)
	}
	for _, tile := range partition[0].tiles {
		gains[tile] -= sign << beforeShift
	}
	gains[pdb.MaxDenseCells] = uint64(step*p.table.Weight(label)) << (moved * keyBits)
	if moved == 0 {
		gains[pdb.MaxDenseCells] -= uint64(step/max(step, -step)) << beforeShift
	}
	return gains
}

// follow returns what a tally gains when one of a side's values moves by 1 to one with the given bit 1.
func follow(side, values, which, bit, sum int) (gain uint64) {
	old := values >> (2 * which) & 3
	next := (old + 1) & 3
	if next>>1 == bit {
		gain = 1 << (8 * sum)
	} else {
		next ^= 2
	}
	return gain + uint64(next-old)<<(valuesShift+8*side+2*which)
}

// denseNode is a record of this kernel.
type denseNode [denseSize]uint8

func (n *nodes) denseNode(i int) *denseNode { return (*denseNode)(n.records[i*denseSize:][:denseSize]) }

func (n *denseNode) word(i int) uint64 { return binary.LittleEndian.Uint64(n[8*i:]) }

func (n *denseNode) setWord(i int, word uint64) { binary.LittleEndian.PutUint64(n[8*i:], word) }

// A denseNode's words.
const (
	boardWord = iota
	tallyWord
	placeWords
)

func (k *scalarDense) prepare(b *block) {
	b.scalar = &scalarBlock{entries: make([]*[2]byte, 2*blockSize)}
}

func (k *scalarDense) put(list *nodes, n *node, values []int) {
	own, tally := list.denseNode(0), uint64(binary.LittleEndian.Uint32(n.costs[:]))
	for i, partition := range k.partitions {
		first, second := k.place(partition[0], &n.cells), k.place(partition[1], &n.cells)
		before := (first.Placement().Set() & (1<<first.Blank - 1)).Len()
		own.setWord(placeWords+i, uint64(first.Table.Key(first.Placement()))|
			uint64(second.Table.Key(second.Placement()))<<keyBits|uint64(before)<<beforeShift)
		for which, p := range [3]*pattern{partition[0], partition[1], k.allMoves(i)} {
			tally |= uint64(values[p.index]&3) << (valuesShift + 8*i + 2*which)
		}
		tally |= uint64(first.AllMovesBits()) << (highShift + 8*i)
	}
	own.setWord(boardWord, k.packBoard(n))
	own.setWord(tallyWord, tally)
}

func (k *scalarDense) get(list *nodes, i int) node {
	own := list.denseNode(i)
	return k.unpack(own.word(boardWord), own.word(tallyWord))
}

// spawn finds the entries as well, as a dense design's two partitions always go in one round.
func (k *scalarDense) spawn(b *block, parents *nodes, log trailLog) {
	own := b.scalar
	k.pop(b, parents, log)
	children, entries := (*[blockSize * denseSize]uint8)(b.records), (*[2 * blockSize]*[2]byte)(own.entries)
	for j, origin := range own.origins[:own.count] {
		parent, child := parents.denseNode(int(origin.parent)), (*denseNode)(children[uint(origin.place&31)*denseSize:])
		c, board := &k.crossings[origin.slide&63], parent.word(boardWord)
		tile, m := board>>(c.from&63)&15, origin.slide&3
		child.setWord(boardWord, board^(tile^uint64(k.Blank))*c.both)
		child.setWord(tallyWord, parent.word(tallyWord))
		u, v, w := board>>(c.passed[0]&63)&15, board>>(c.passed[1]&63)&15, board>>(c.passed[2]&63)&15
		first, second := &k.sides[0].gains[m][tile], &k.sides[1].gains[m][tile]
		child.setWord(placeWords, parent.word(placeWords)+first[u]+first[v]+first[w]+first[pdb.MaxDenseCells])
		child.setWord(placeWords+1, parent.word(placeWords+1)+second[u]+second[v]+second[w]+second[pdb.MaxDenseCells])
		entries[2*j&63], entries[2*j&63|1] = k.sides[0].entry(child.word(placeWords), tile),
			k.sides[1].entry(child.word(placeWords+1), tile)
		own.moved[j&31] = uint8(tile)
	}
}

func (s *denseSide) entry(place, tile uint64) *[2]byte {
	pattern := s.pattern[tile] & 1
	at := uint(place>>(pattern*keyBits&63)) & (1<<keyBits - 1) * 2
	return (*[2]byte)(s.tables[pattern][at : at+2])
}

func (k *scalarDense) request(blocks []*block) {
	for i := range blocks {
		own := blocks[len(blocks)-1-i].scalar
		own.mixed = sysmem.Prefetch(own.entries[:2*own.count])
	}
}

// gain returns what a tally gains from a side's entry, where the blank is on cell.
func (s *denseSide) gain(tally, place uint64, entry uint16, tile, cell uint8) uint64 {
	pattern := uint64(s.pattern[tile&15])
	inFirst, own := pattern-1, tally>>(s.shift&63)
	// Each pattern's tiles are on the other's free cells.
	secondRank := place >> beforeShift
	firstRank := uint64(s.cells[cell&15]) - secondRank
	kept := own >> (highShift - valuesShift) & 0xff
	high := kept ^ (kept^uint64(entry>>pdb.AllMovesBit))&inFirst
	index := own&63 | pattern<<6 | uint64(entry)>>((secondRank^(secondRank^firstRank)&inFirst)&63)&1<<7 |
		high>>(firstRank&63)&1<<8
	return s.tallies[index&511] + (high-kept)<<(highShift-valuesShift)<<(s.shift&63)
}

func (k *scalarDense) judge(b *block) {
	own := b.scalar
	children, entries := (*[blockSize * denseSize]uint8)(b.records), (*[2 * blockSize]*[2]byte)(own.entries)
	depths, room := (*[blockSize]uint8)(b.bytes), uint32(127-b.limit)*0x01010101
	var within uint32
	for j, origin := range own.origins[:own.count] {
		place := origin.place & 31
		child, tile, cell := (*denseNode)(children[uint(place)*denseSize:]), own.moved[j&31],
			k.crossings[origin.slide&63].from>>2
		tally := child.word(tallyWord)
		tally += k.sides[0].gain(tally, child.word(placeWords),
			binary.LittleEndian.Uint16(entries[2*j&63][:]), tile, cell)
		tally += k.sides[1].gain(tally, child.word(placeWords+1),
			binary.LittleEndian.Uint16(entries[2*j&63|1][:]), tile, cell)
		child.setWord(tallyWord, tally)
		costs := uint32(tally)
		within |= ((costs+room)&0x80808080>>7 - 1) >> 31 << place
		if depths[place] == b.base+2*uint8(costs) {
			b.goals |= 1 << place
		}
	}
	b.within = within
}

func (k *scalarDense) keep(target, source *nodes, from int, mask uint32) {
	in, out := source.window(from), target.window(target.len)
	inNodes := (*[blockSize * denseSize]uint8)(source.records[from*denseSize:])
	outNodes := (*[blockSize * denseSize]uint8)(target.records[target.len*denseSize:])
	target.len += bits.OnesCount32(mask)
	for j := 0; mask != 0; j, mask = (j+1)&31, mask&(mask-1) {
		i := bits.TrailingZeros32(mask) & 31
		out.states[j], out.trails[j], out.depths[j] = in.states[i], in.trails[i], in.depths[i]
		node := *(*denseNode)(inNodes[i*denseSize:])
		*(*denseNode)(outNodes[j*denseSize:]) = node
	}
}
