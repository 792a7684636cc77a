package kernel

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/sysmem"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// scalar is the portable kernel. Without vectors it is cheapest to keep a node
// in one piece, and to update each pattern's set and order rather than find them afresh.
//
// A node's record has the tile on each cell, then the costs, then a word for
// each pattern: its set, its order <<orderShift and its value, modulo 256, <<valueShift.
type scalar struct {
	*Heuristic
	costsAt, wordsAt, recordSize int
	sides                        uint8                             // how many of a slide's lists are in use
	byTile                       [][pdb.CellMask + 1]scalarPattern // by partition
	slides                       [pdb.CellMask + 1][4]slide        // by the blank's cell and its move
}

const (
	orderShift = 40
	valueShift = 56
)

// record is as long as any, with room for a word at any masked offset. That saves bounds checks.
type record [recordMask + 1 + 8]uint8

const recordMask = 1023

// scalarPattern is what a move of one tile does to its pattern in one partition.
type scalarPattern struct {
	space  *pdb.Space
	bits   []byte
	stride uint64
	at     uint16 // of its word in a record
	frame  uint8
	side   uint8 // which of a slide's passed cells count in that frame
	// charge has a byte for each sum: 1 if the pattern is part of it.
	charge [maxSums / 8]uint64
	// passing, by tile, is what the order gains when the moved tile overtakes that one.
	passing [pdb.CellMask + 1]int16
}

func (p *scalarPattern) gain(passed uint8) int16 { return p.passing[passed&pdb.CellMask] }

// slide is one move from one cell.
type slide struct {
	flip  [frames]pdb.Cells // the two cells
	blank [frames]uint8     // its cell after the move
	// In half of the frames the tile overtakes (sign 1), or falls behind (-1), those on the passed
	// cells, which are others on a mirrored board. The blank's cell pads the lists.
	sign   [frames]int8
	passed [2][5]uint8
}

// sideOf returns 1 for a frame with one flip, and 0 for none or two.
func sideOf(frame grid.Symmetry) uint8 { return uint8(frame^frame>>1) & 1 }

// scalarBlock is the scalar kernel's working memory for a block.
type scalarBlock struct {
	origins [blockSize]origin // of the first count children
	count   int
	// entries holds those of the live children, for each partition of the round.
	entries []*[2]byte
	mixed   byte // prefetch's result

	children []child                // by place; not for dense tables
	live     []*child               // those within the threshold
	moved    [blockSize]uint8       // the tile, by origin; only for dense tables
	small    *[blockSize]smallChild // by origin; only for scalarSmall
}

// origin says how a child comes about.
type origin struct {
	parent uint32
	slide  uint8 // the parent's blank <<2 | the move
	place  uint8
}

// child is what the passes need to know of one place in a block.
type child struct {
	*slide
	passed [2][5]uint8 // the tiles on the slide's cells
	record *record
	tile   uint8
	place  uint8
	bits   [maxPartitions]uint8 // where each entry's bit lies, modulo 16
}

func newScalar(h *Heuristic) kernel {
	k := &scalar{
		Heuristic: h, costsAt: (h.Shape.Cells() + 7) &^ 7,
		byTile: make([][pdb.CellMask + 1]scalarPattern, len(h.partitions)),
	}
	k.wordsAt = k.costsAt + 8
	if len(h.sums) > 8 {
		k.wordsAt = k.costsAt + maxSums
	}
	k.recordSize = k.wordsAt + 8*len(h.patterns)
	for i, partition := range h.partitions {
		for _, p := range partition {
			k.sides = max(k.sides, 1+sideOf(p.frame))
			for label, tile := range p.tiles {
				k.byTile[i][tile] = k.newPattern(p, label)
			}
		}
	}
	for cell := range h.Shape.Cells() {
		for m := range grid.Move(4) {
			if from := h.Shape.Step(cell, m); from >= 0 {
				k.slides[cell][m] = k.newSlide(uint8(from), uint8(cell))
			}
		}
	}
	switch {
	case h.Dense:
		return newScalarDense(k)
	case h.isSmall():
		return newScalarSmall(k)
	}
	return k
}

func (k *scalar) newPattern(p *pattern, label int) scalarPattern {
	s := scalarPattern{
		space: p.table.Space, bits: p.table.Bits,
		stride: uint64(p.table.Space.Stride()), at: uint16(k.wordsAt + 8*p.index),
	}
	s.frame, s.side = uint8(p.frame), sideOf(p.frame)
	for _, sum := range p.sums {
		s.charge[sum/8] |= 1 << (sum % 8 * 8)
	}
	for other, tile := range p.tiles {
		s.passing[tile] = int16(p.table.Overtaking(label, other))
	}
	return s
}

// newSlide describes a tile's move between two cells.
func (k *scalar) newSlide(from, to uint8) slide {
	s := slide{passed: [2][5]uint8{{to, to, to, to, to}, {to, to, to, to, to}}}
	for frame := range k.Shape.Symmetries() {
		a, b := k.turned[frame][from], k.turned[frame][to]
		s.flip[frame], s.blank[frame] = 1<<a|1<<b, a
		for i := range max(a, b) - min(a, b) - 1 {
			s.passed[sideOf(frame)][i] = k.turned[frame.Inverse()][min(a, b)+1+i]
			s.sign[frame] = (int8(b) - int8(a)) / int8(k.Shape.W)
		}
	}
	return s
}

func (k *scalar) form() form { return form{rows: 1, recordSize: k.recordSize} }

func (k *scalar) prepare(b *block) {
	b.scalar = &scalarBlock{
		children: make([]child, blockSize), live: make([]*child, blockSize),
		entries: make([]*[2]byte, blockSize*len(k.partitions)),
	}
	for i := range b.scalar.children {
		b.scalar.children[i].record, b.scalar.children[i].place = b.record(i), uint8(i)
	}
}

func (n *nodes) record(i int) *record { return (*record)(n.records[i*n.recordSize:]) }

func (r *record) word(at int) uint64 { return binary.LittleEndian.Uint64(r[at&recordMask:]) }

func (r *record) setWord(at int, word uint64) { binary.LittleEndian.PutUint64(r[at&recordMask:], word) }

func (k *scalar) put(list *nodes, n *node, values []int) {
	r := list.record(0)
	for tile, cell := range n.cells[:k.Shape.Cells()] {
		r[cell] = uint8(tile)
	}
	copy(r[k.costsAt:k.wordsAt], n.costs[:])
	for i, p := range k.patterns {
		place := k.place(p, &n.cells)
		placement := place.Placement()
		r.setWord(k.wordsAt+8*i,
			uint64(placement.Set())|uint64(placement.Order())<<orderShift|uint64(values[i])<<valueShift)
	}
}

func (k *scalar) get(list *nodes, i int) (n node) {
	r := list.record(i)
	for cell, tile := range r[:k.Shape.Cells()] {
		n.cells[tile] = uint8(cell)
	}
	copy(n.costs[:], r[k.costsAt:k.wordsAt])
	return n
}

// pop does all of spawn but the records, and lists the children's origins.
func (k *scalar) pop(b *block, parents *nodes, log trailLog) {
	// From byte 4 on, moves has for each place how far below the top its parent is <<2 | the move.
	// Four are written for each parent, as no branch on their number could be predicted.
	var moves [2*blockSize + 4]uint8
	states, trails, depths := parents.states[:parents.len], parents.trails[:parents.len], parents.bytes[:parents.len]
	entries := (*[blockSize]uint32)(log[len(log):cap(log)])
	popped, free, made := 0, blockSize, uint32(0)
	for parent := len(states) - 1; parent >= 0; parent, popped = parent-1, popped+1 {
		packed := &packedMoves[states[parent]&15]
		if int(packed.places) > free {
			break
		}
		entries[popped&31] = uint32(trails[parent])<<trailShift | uint32(states[parent].Blank())
		binary.LittleEndian.PutUint32(moves[free&63:], packed.list+uint32(popped)*0x04040404)
		free -= int(packed.places)
		made |= packed.made << (free & 31)
	}
	parents.len -= popped
	own, children, count := b.scalar, b.window(0), 0
	for place := uint(free); place < blockSize; place++ {
		below, m := int(moves[4+place]>>2), moves[4+place]&3
		parent := len(states) - 1 - below
		state := states[parent]
		children.states[place], children.trails[place], children.depths[place] = state&^15|prune.State(m),
			trail(len(log)+below), depths[parent]+1
		own.origins[count&31] = origin{uint32(parent), uint8(state.Blank())<<2 | m, uint8(place)}
		count += int(made >> place & 1)
	}
	// The automaton's rows may miss the cache, so they have a short loop of their own.
	for i, state := range children.states[free:] {
		children.states[(free+i)&31] = k.automaton[state.Index()][state&3]
	}
	b.made, own.count = made, count
}

func (k *scalar) spawn(b *block, parents *nodes, log trailLog) {
	own := b.scalar
	k.pop(b, parents, log)
	own.live = own.live[:own.count]
	for j, origin := range own.origins[:own.count] {
		c, source, to := &own.children[origin.place&31], parents.record(int(origin.parent)), origin.slide>>2
		copy(c.record[:k.recordSize&recordMask], source[:])
		s := &k.slides[to][origin.slide&3]
		c.slide, c.tile = s, source[s.blank[0]]
		for side := range k.sides {
			tiles, cells := &c.passed[side&1], &s.passed[side&1]
			tiles[0], tiles[1], tiles[2], tiles[3], tiles[4] =
				source[cells[0]], source[cells[1]], source[cells[2]], source[cells[3]], source[cells[4]]
		}
		c.record[to], c.record[s.blank[0]] = c.tile, uint8(k.Blank)
		own.live[j] = c
	}
}

// packedMoves gives, by a mask of moves, their list in the last bytes of a word, the
// places that they take in a block, and the mask of those that hold a child.
var packedMoves = func() (all [16]struct{ list, places, made uint32 }) {
	for mask := range all {
		moves := &all[mask]
		for m := range uint32(4) {
			if mask>>m&1 != 0 {
				moves.list, moves.made = moves.list>>8|m<<24, moves.made<<1|1
			}
		}
		moves.places = uint32(max(1, bits.OnesCount(uint(mask))))
	}
	return all
}()

func (k *scalar) request(blocks []*block) {
	for _, b := range blocks {
		live, entries := b.scalar.live, b.scalar.entries
		for partition := b.first; partition < b.end; partition++ {
			byTile, own := &k.byTile[partition], entries[:len(live)]
			for i, c := range live {
				p := &byTile[c.tile&pdb.CellMask]
				passed, frame := &c.passed[p.side&1], p.frame%frames
				gain := p.gain(passed[0]) + p.gain(passed[1]) + p.gain(passed[2]) +
					p.gain(passed[3]) + p.gain(passed[4])
				word := c.record.word(int(p.at)) ^ uint64(c.flip[frame]) +
					uint64(int64(gain)*int64(c.sign[frame]))<<orderShift
				c.record.setWord(int(p.at), word)
				set := pdb.Cells(word) & (1<<orderShift - 1)
				index := uint64(uint16(word>>orderShift))*p.stride +
					uint64(p.space.ZoneAt(p.space.Rank(set), set, c.blank[frame]))
				own[i], c.bits[partition&(maxPartitions-1)] = (*[2]byte)(p.bits[index>>4<<1:]), uint8(index)
			}
			entries = entries[len(live):]
		}
	}
	for _, b := range slices.Backward(blocks) {
		b.scalar.mixed = sysmem.Prefetch(b.scalar.entries[:(b.end-b.first)*len(b.scalar.live)])
	}
}

func (k *scalar) judge(b *block) {
	live, entries := b.scalar.live, b.scalar.entries
	for partition := b.first; partition < b.end; partition++ {
		byTile, own := &k.byTile[partition], entries[:len(live)]
		for i, c := range live {
			p, r := &byTile[c.tile&pdb.CellMask], c.record
			word := r.word(int(p.at)) + 1<<valueShift
			fell := (word>>(valueShift+1) ^
				uint64(binary.LittleEndian.Uint16(own[i][:])>>(c.bits[partition&(maxPartitions-1)]&15))) & 1
			r.setWord(int(p.at), word-fell<<(valueShift+1))
			r.setWord(k.costsAt, r.word(k.costsAt)+p.charge[0]&(fell-1))
			if len(k.sums) > 8 {
				r.setWord(k.costsAt+8, r.word(k.costsAt+8)+p.charge[1]&(fell-1))
				r.setWord(k.costsAt+16, r.word(k.costsAt+16)+p.charge[2]&(fell-1))
			}
		}
		entries = entries[len(live):]
	}
	k.conclude(b)
}

// conclude drops the children with a cost beyond the limit, and looks for the goal.
func (k *scalar) conclude(b *block) {
	live, depths, room := b.scalar.live, (*[blockSize]uint8)(b.bytes), uint64(127-b.limit)*lowBits
	count, within := 0, uint32(0)
	for _, c := range live {
		costs := c.record.word(k.costsAt)
		over := costs + room
		if len(k.sums) > 8 {
			over |= (c.record.word(k.costsAt+8) + room) | (c.record.word(k.costsAt+16) + room)
		}
		if depths[c.place&(blockSize-1)] == b.base+2*uint8(costs) {
			b.goals |= 1 << (c.place & 31)
		}
		stays := (over&highBits>>7 - 1) >> 63
		live[count] = c
		count, within = count+int(stays), within|uint32(stays)<<(c.place&31)
	}
	b.scalar.live, b.within = live[:count], within
}

func (k *scalar) keep(target, source *nodes, from int, mask uint32) {
	in, out, size := source.window(from), target.window(target.len), k.recordSize
	inRecords, outRecords := source.records[from*size:], target.records[target.len*size:]
	target.len += bits.OnesCount32(mask)
	for j := 0; mask != 0; j, mask = (j+1)&31, mask&(mask-1) {
		i := bits.TrailingZeros32(mask) & 31
		out.states[j], out.trails[j], out.depths[j] = in.states[i], in.trails[i], in.depths[i]
		copy(outRecords[j*size:][:size], inRecords[i*size:])
	}
}

// window is a block of a list's columns.
type window struct {
	states *[blockSize]prune.State
	trails *[blockSize]trail
	depths *[blockSize]uint8
}

func (n *nodes) window(from int) window {
	return window{
		(*[blockSize]prune.State)(n.states[from:]),
		(*[blockSize]trail)(n.trails[from:]),
		(*[blockSize]uint8)(n.bytes[from:]),
	}
}
