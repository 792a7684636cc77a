package kernel

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
)

// scalarSmall is the portable kernel for two partitions of up to 16 cells, which is all that a browser
// has for the 15-puzzle. Its loops make no call and store no pointer, as both are dear in WebAssembly.
//
// A node is six words. It has the board and the tally, as in scalarDense, and two words
// for each partition: the sets of its patterns, and their orders, in 16 bits each.
// The tally holds four costs, then each pattern's value modulo 4.
type scalarSmall struct {
	*scalar
	crossings crossings
	// byTile has the tile's pattern in each partition.
	byTile [smallCells][2]smallPattern
	// turns, by the blank's cell and its move, gives that move on the board as it is, and transposed.
	turns [smallCells * 4][2]struct {
		both  uint16 // the two cells
		blank uint8  // its cell after the move
	}
	// orderGains, by move and tile, is what each partition's orders gain for a tile that is passed.
	orderGains [4][smallCells][smallCells][2]uint64
}

const (
	smallCells    = 16
	smallPatterns = 4 // in a partition
	smallSums     = 4
	smallSize     = 48
)

// A smallNode's words, after boardWord and tallyWord.
const (
	setWords   = 2
	orderWords = 4
)

// smallPattern is a pattern, as the moves of one of its tiles need it.
type smallPattern struct {
	bits   []byte
	zones  *zoneIndex
	stride uint32
	turned uint8 // 1 if it is read on the transposed board
	shift  uint8 // of its set and its order in their words
	value  uint8 // the shift of its value in a tally
	// tallies gives what a tally gains, by the value <<1 | the entry's bit.
	tallies [8]uint64
}

// smallChild is what judging a child needs, in each partition.
type smallChild struct {
	entries [2]uint32 // the index of the table's bit
	bits    [2]uint8
	tile    uint8 // that moved
	place   uint8
}

// isSmall reports whether scalarSmall can search with a heuristic.
func (h *Heuristic) isSmall() bool {
	tooMany := func(partition []*pattern) bool { return len(partition) > smallPatterns }
	return h.Shape.Cells() <= smallCells && h.Shape.W <= 4 && !h.Shape.HasWalls() &&
		len(h.partitions) == 2 && len(h.sums) <= smallSums &&
		!slices.ContainsFunc(h.partitions, tooMany) && !slices.ContainsFunc(h.patterns, (*pattern).flipped)
}

func newScalarSmall(s *scalar) kernel {
	k := &scalarSmall{scalar: s, crossings: s.newCrossings()}
	k.recordSize = smallSize
	for cell := range k.Shape.Cells() {
		for m, slide := range k.slides[cell] {
			for i, frame := range []grid.Symmetry{0, grid.Transpose} {
				turn := &k.turns[cell*4+m][i]
				turn.both, turn.blank = uint16(slide.flip[frame]), slide.blank[frame]
			}
		}
	}
	var indexes [pdb.MaxTiles + 1]*zoneIndex // by the number of tiles
	for side, partition := range k.partitions {
		for i, p := range partition {
			if indexes[len(p.tiles)] == nil {
				indexes[len(p.tiles)] = newZoneIndex(p.table.Space)
			}
			small := newSmallPattern(p, i, indexes[len(p.tiles)])
			for label, tile := range p.tiles {
				k.byTile[tile][side] = small
				for m := range grid.Move(4) {
					sign := [4]int{grid.Down: -1, grid.Up: 1}[p.frame.Move(m)] // the tile goes the other way
					for other, passed := range p.tiles {
						gain := sign * p.table.Overtaking(label, other)
						k.orderGains[m][tile][passed][side] = uint64(gain) << small.shift
					}
				}
			}
		}
	}
	return k
}

// newSmallPattern describes the pattern at a place in its partition.
func newSmallPattern(p *pattern, place int, zones *zoneIndex) smallPattern {
	small := smallPattern{
		bits: p.table.Bits, zones: zones, stride: uint32(p.table.Space.Stride()),
		shift: uint8(16 * place), value: uint8(valuesShift + 2*p.index),
	}
	if p.frame == grid.Transpose {
		small.turned = 1
	}
	for index := range small.tallies {
		old, bit := index>>1, index&1
		next := (old + 1) & 3
		if next>>1 == bit {
			for _, sum := range p.sums {
				small.tallies[index] += 1 << (8 * sum)
			}
		} else {
			next ^= 2
		}
		small.tallies[index] += uint64(next-old) << small.value
	}
	return small
}

// A zoneIndex does the work of Space.Zone for sets of 16 bits, in fewer steps.
type zoneIndex struct {
	low, high [256]uint16 // a set's rank is the sum of a term for each of its bytes
	// zones, by rank, has the set's first zone, and above those 16 bits the region of each cell in 3 bits.
	zones [1 << 14]uint64
}

func newZoneIndex(space *pdb.Space) *zoneIndex {
	z := new(zoneIndex)
	rank, lastHigh := uint16(0), pdb.Cells(0)
	for set := range pdb.Cells(1) << space.Cells() {
		if set.Len() != space.Tiles {
			continue
		}
		if set>>8 != lastHigh {
			lastHigh, z.high[set>>8] = set>>8, rank
		}
		z.low[uint8(set)] = rank - z.high[set>>8]
		first := int(space.Sets[space.Rank(set)].First)
		z.zones[rank] = uint64(first)
		for cell := range space.Cells() {
			if !set.Has(cell) {
				z.zones[rank] |= uint64(space.Zone(set, cell)-first) << (16 + 3*cell)
			}
		}
		rank++
	}
	return z
}

func (z *zoneIndex) zone(set uint16, blank uint8) uint32 {
	zones := z.zones[(uint(z.low[uint8(set)])+uint(z.high[set>>8]))%uint(len(z.zones))]
	return uint32(zones&0xffff + zones>>((16+3*uint(blank))&63)&7)
}

// smallNode is a record of this kernel.
type smallNode [smallSize]uint8

func (n *nodes) smallNode(i int) *smallNode { return (*smallNode)(n.records[i*smallSize:][:smallSize]) }

// smallNodes is a block of them.
type smallNodes [blockSize * smallSize]uint8

func (n *smallNodes) at(i uint) *smallNode { return (*smallNode)(n[i%blockSize*smallSize:]) }

func (n *smallNode) word(i int) uint64 { return binary.LittleEndian.Uint64(n[8*i:]) }

func (n *smallNode) setWord(i int, word uint64) { binary.LittleEndian.PutUint64(n[8*i:], word) }

func (k *scalarSmall) prepare(b *block) { b.scalar = &scalarBlock{small: new([blockSize]smallChild)} }

func (k *scalarSmall) put(list *nodes, n *node, values []int) {
	own, tally := list.smallNode(0), uint64(binary.LittleEndian.Uint32(n.costs[:]))
	for side, partition := range k.partitions {
		var sets, orders uint64
		for i, p := range partition {
			place := k.place(p, &n.cells)
			sets |= uint64(place.Placement().Set()) << (16 * i)
			orders |= uint64(place.Placement().Order()) << (16 * i)
			tally |= uint64(values[p.index]&3) << (valuesShift + 2*p.index)
		}
		own.setWord(setWords+side, sets)
		own.setWord(orderWords+side, orders)
	}
	own.setWord(boardWord, k.packBoard(n))
	own.setWord(tallyWord, tally)
}

func (k *scalarSmall) get(list *nodes, i int) node {
	own := list.smallNode(i)
	return k.unpack(own.word(boardWord), own.word(tallyWord))
}

// spawn finds the entries as well, as two partitions always go in one round.
func (k *scalarSmall) spawn(b *block, parents *nodes, log trailLog) {
	own := b.scalar
	k.pop(b, parents, log)
	children, small := (*smallNodes)(b.records), own.small
	for j := range uint(own.count) {
		origin, c := &own.origins[j%blockSize], &small[j%blockSize]
		parent, child := parents.smallNode(int(origin.parent)), children.at(uint(origin.place))
		crossing, board := &k.crossings[origin.slide&63], parent.word(boardWord)
		tile := board >> (crossing.from & 63) & 15
		c.tile, c.place = uint8(tile), origin.place
		child.setWord(boardWord, board^(tile^uint64(k.Blank))*crossing.both)
		child.setWord(tallyWord, parent.word(tallyWord))

		gains := &k.orderGains[origin.slide&3][tile]
		u, v, w := &gains[board>>(crossing.passed[0]&63)&15], &gains[board>>(crossing.passed[1]&63)&15],
			&gains[board>>(crossing.passed[2]&63)&15]
		child.setWord(orderWords, parent.word(orderWords)+u[0]+v[0]+w[0])
		child.setWord(orderWords+1, parent.word(orderWords+1)+u[1]+v[1]+w[1])

		// The two partitions are written out, as the compiler unrolls no loops.
		p, turns := &k.byTile[tile][0], &k.turns[origin.slide&63]
		turn := &turns[p.turned&1]
		sets := parent.word(setWords) ^ uint64(turn.both)<<(p.shift&63)
		child.setWord(setWords, sets)
		c.entries[0] = p.entry(sets, child.word(orderWords), turn.blank)

		p = &k.byTile[tile][1]
		turn = &turns[p.turned&1]
		sets = parent.word(setWords+1) ^ uint64(turn.both)<<(p.shift&63)
		child.setWord(setWords+1, sets)
		c.entries[1] = p.entry(sets, child.word(orderWords+1), turn.blank)
	}
}

// entry returns the index of the pattern's bit, given its partition's words.
func (p *smallPattern) entry(sets, orders uint64, blank uint8) uint32 {
	return uint32(uint16(orders>>(p.shift&63)))*p.stride + p.zones.zone(uint16(sets>>(p.shift&63)), blank)
}

// request reads the entries. A loop this short keeps many reads in flight.
func (k *scalarSmall) request(blocks []*block) {
	for _, b := range blocks {
		children := b.scalar.small[:b.scalar.count]
		for j := range children {
			c := &children[j]
			patterns := &k.byTile[c.tile&15]
			c.bits[0], c.bits[1] = patterns[0].bits[c.entries[0]/8], patterns[1].bits[c.entries[1]/8]
		}
	}
}

// gain returns what a tally gains from an entry, given the byte that holds it.
func (p *smallPattern) gain(tally uint64, entry uint32, bits uint8) uint64 {
	return p.tallies[tally>>(p.value&63)&3<<1|uint64(bits)>>(entry&7)&1]
}

func (k *scalarSmall) judge(b *block) {
	children, small := (*smallNodes)(b.records), b.scalar.small[:b.scalar.count]
	depths, room := (*[blockSize]uint8)(b.bytes), uint32(127-b.limit)*0x01010101
	var within uint32
	for j := range small {
		c := &small[j]
		place, patterns := c.place&31, &k.byTile[c.tile&15]
		child := children.at(uint(place))
		tally := child.word(tallyWord)
		tally += patterns[0].gain(tally, c.entries[0], c.bits[0]) + patterns[1].gain(tally, c.entries[1], c.bits[1])
		child.setWord(tallyWord, tally)
		costs := uint32(tally)
		within |= ((costs+room)&0x80808080>>7 - 1) >> 31 << place
		if depths[place] == b.base+2*uint8(costs) {
			b.goals |= 1 << place
		}
	}
	b.within = within
}

func (k *scalarSmall) keep(target, source *nodes, from int, mask uint32) {
	in, out := source.window(from), target.window(target.len)
	inNodes := (*smallNodes)(source.records[from*smallSize:])
	outNodes := (*smallNodes)(target.records[target.len*smallSize:])
	target.len += bits.OnesCount32(mask)
	for j := uint(0); mask != 0; j, mask = (j+1)&31, mask&(mask-1) {
		i := uint(bits.TrailingZeros32(mask)) & 31
		out.states[j], out.trails[j], out.depths[j] = in.states[i], in.trails[i], in.depths[i]
		node, kept := inNodes.at(i), outNodes.at(j)
		kept.setWord(0, node.word(0)) // assigning the whole would be a call
		kept.setWord(1, node.word(1))
		kept.setWord(2, node.word(2))
		kept.setWord(3, node.word(3))
		kept.setWord(4, node.word(4))
		kept.setWord(5, node.word(5))
	}
}
