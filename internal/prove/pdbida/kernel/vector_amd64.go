//go:build !purego

package kernel

import (
	"bytes"
	"math/bits"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

var haveVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

// haveAVX512 is set where the processor has the parts of AVX-512 that came with Ice Lake and Zen 4.
var haveAVX512 = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512DQ &&
	cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512IFMA

// cachedStates is the most that an automaton may have, and stay in the processor's cache without being asked for.
const cachedStates = 1 << 15

// Constants that only the assembly uses.
//
//lint:file-ignore U1000 The assembly uses what Go does not.
const (
	partCells  = pdb.PartCells
	indexShift = prune.IndexShift
)

// vector is the kernel for AVX2, in assembly because Go can neither prefetch
// nor use vectors. It stores nodes by row, so that one instruction works on a
// whole block, and finds a pattern's set and order afresh from its tiles' cells.
//
// After rowDepth, a node has a row for each partition, with the table's bit of
// each of its patterns, a row for each cost, and a row for the cell of each tile.
// A block also has rows for the transposed cells, one of padding, and those of its turns.
type vector struct {
	*Heuristic
	layouts                  []vectorPartition
	costRows, tileRows, rows int
	cells, blank             int

	transposed lookUpTable
	turns      []turn
	turnedRows int
	// dark holds the dark cells in each byte of a set's three parts, once for each child.
	dark      [3][2][blockSize]uint8
	hasTop    bool // the board has cells in the third part
	automaton *[4]prune.State
	rankLow   *uint16
	compress  bool
	*shuffles
}

const (
	bitRows = rowDepth + 1
	// padding stands in for the labels that a pattern lacks. It is negative, so
	// it comes before every cell, and is in no set. Modulo 64 it is a cell that no board has.
	padding = 0xbf
)

// lookUpTable has a byte for each cell or tile. Those from 32 on are XORed
// with the byte 16 before, which a shuffle for the second 16 gives for them too.
type lookUpTable [48]uint8

func newLookUpTable(entries []uint8) (t lookUpTable) {
	copy(t[:], entries)
	for i := 32; i < len(t); i++ {
		t[i] ^= t[i-16]
	}
	return t
}

// turn makes the rows that some patterns need in a flipped frame.
type turn struct {
	cells   lookUpTable
	frame   grid.Symmetry
	sources []uint32 // the tiles' own rows, in bytes into a block
}

// vectorPartition is a partition as the assembly reads it. The Heuristic keeps its tables alive.
type vectorPartition struct {
	patternOf lookUpTable // by tile
	// parities is by pattern. XORed with the parity of its dark cells after a move,
	// it is 0xff if the value was odd before that move.
	parities [16]uint8
	// rows gives, in bytes into a block, the rows of each pattern's cells in its
	// frame: of its labels, led by padding up to eight, and then of the blank.
	rows     [MaxGroups][pdb.MaxTiles + 1]uint32
	patterns int
	wide     bool // a pattern has over six tiles
	bitsAt   int
	charges  []charge

	// These are by pattern.
	firstBit, stride [MaxGroups]uint64 // firstBit is the table's address times 8
	rankMiddle       [MaxGroups]*uint32
	rankTop          [MaxGroups]*pdb.TopRank
	sets             [MaxGroups]*pdb.SetZones
	labels           [MaxGroups]*uint8
	pads             [16]uint8 // how many of its labels are padding
}

// charge says which patterns of a partition are part of one sum.
type charge struct {
	byPattern [16]uint8 // 1 if it is
	at        int       // the cost's row, in bytes into a block
}

// shuffles holds the byte shuffles that pack what a mask selects.
type shuffles struct {
	nodes  [256]uint64   // by a mask of 8 nodes: to the start
	states [16][16]uint8 // by a mask of moves: their states, to the end
	shifts [24]uint8     // from byte 8-n on: moves bytes up by n
	places [16]uint8     // by a mask of moves: how many places of a block they take
}

var sharedShuffles = sync.OnceValue(func() *shuffles {
	s := new(shuffles)
	for mask := 1; mask < 256; mask++ {
		s.nodes[mask] = s.nodes[mask&(mask-1)]<<8 | uint64(bits.TrailingZeros(uint(mask)))
	}
	for i := range s.shifts {
		s.shifts[i] = uint8(i - 8)
	}
	for mask := range s.states {
		count := bits.OnesCount(uint(mask))
		s.places[mask] = uint8(max(count, 1))
		copy(s.states[mask][:], bytes.Repeat([]byte{0x80}, 16))
		for i := range 4 * count {
			s.states[mask][16-4*count+i] = 4*uint8(s.nodes[mask]>>(i/4*8)) + uint8(i%4)
		}
	}
	return s
})

// vectorBlock is the vector kernel's working memory for a block.
type vectorBlock struct {
	moved   [blockSize]uint8 // the tile
	lookups []vectorLookup   // by partition
	paired  *pairedLookup    // only for the paired kernel
}

// vectorLookup is the table read of each child in one partition.
type vectorLookup struct {
	address [blockSize]uintptr // of the set's zones, and then of the entry's byte
	order   [blockSize]uint16
	pattern [blockSize]uint8
	blank   [blockSize]uint8 // how many free cells come before it
	bit     [blockSize]uint8 // the entry's place in its byte, modulo 8
	wasOdd  [blockSize]uint8 // 0xff if the pattern's value was odd before the move
}

func newVector(h *Heuristic) kernel {
	if h.Dense && haveAVX512 {
		return newPaired(h)
	}
	k := &vector{
		Heuristic: h, cells: h.Shape.Cells(), blank: h.Blank,
		automaton: &h.automaton[0], shuffles: sharedShuffles(), compress: haveAVX512,
	}
	k.costRows = bitRows + len(h.partitions)
	if h.Dense {
		k.costRows += len(h.partitions)
	}
	k.tileRows = k.costRows + len(h.sums)
	k.rows = k.tileRows + k.cells
	for cell := range uint8(k.cells) {
		part, bit := cell/partCells, cell%partCells
		for child := range blockSize {
			k.dark[part][bit/8][child] |= k.colour(int(cell)) << (bit % 8)
		}
	}
	k.transposed = newLookUpTable(h.turned[grid.Transpose][:])
	k.listTurns()
	if h.Dense {
		return newVectorDense(k)
	}
	k.rankLow = &h.tables[0].Space.RankLow[0]
	k.hasTop = k.cells > 2*partCells
	for i, partition := range h.partitions {
		k.layouts = append(k.layouts, k.layOut(partition))
		k.layouts[i].bitsAt = (bitRows + i) * blockSize
	}
	if haveAVX512 && canGather(h) {
		return newGathering(k)
	}
	return k
}

func (k *vector) colour(cell int) uint8 { return uint8(k.Shape.Distance(0, cell) % 2) }

func (k *vector) layOut(partition []*pattern) vectorPartition {
	v := vectorPartition{patterns: len(partition)}
	v.wide = slices.ContainsFunc(partition, func(p *pattern) bool { return len(p.tiles) > 6 })
	charges := make([]charge, len(k.sums))
	for i, p := range partition {
		space := p.table.Space
		v.firstBit[i], v.stride[i] = addressOf(p.table.Bits)*8, uint64(space.Stride())
		v.rankMiddle[i] = &space.RankMiddle[0]
		v.rankTop[i] = &space.RankTop[0]
		v.sets[i] = &space.Sets[0]
		v.labels[i] = &space.Labels[0]
		v.rows[i], v.parities[i], v.pads[i] = k.rowsOf(p), 0xff, uint8(pdb.MaxTiles-len(p.tiles))
		for home := range p.table.Homes.All {
			v.parities[i] ^= -k.colour(home)
		}
		for _, tile := range p.tiles {
			v.patternOf[tile] = uint8(i)
		}
		for _, sum := range p.sums {
			charges[sum].byPattern[i], charges[sum].at = 1, (k.costRows+sum)*blockSize
		}
	}
	v.patternOf = newLookUpTable(v.patternOf[:])
	v.charges = slices.DeleteFunc(charges, func(c charge) bool { return c.at == 0 })
	return v
}

func (k *vector) rowsOf(p *pattern) (rows [pdb.MaxTiles + 1]uint32) {
	pads := pdb.MaxTiles - len(p.tiles)
	for label := range pads {
		rows[label] = uint32((k.rows + k.cells) * blockSize)
	}
	for label, tile := range append(slices.Clone(p.tiles), uint8(k.blank)) {
		rows[pads+label] = k.rowOf(p.frame, tile)
	}
	return rows
}

// rowOf returns, in bytes into a block, the row of a tile's cells in a frame.
func (k *vector) rowOf(frame grid.Symmetry, tile uint8) uint32 {
	row := k.tileRows + int(tile)
	switch frame {
	case 0:
	case grid.Transpose:
		row += k.cells
	default:
		row = k.rows + k.cells + 1
		for _, t := range k.turns {
			if t.frame == frame {
				return uint32((row + slices.Index(t.sources, k.rowOf(0, tile))) * blockSize)
			}
			row += len(t.sources)
		}
	}
	return uint32(row * blockSize)
}

func (k *vector) listTurns() {
	for frame := range k.Shape.Symmetries() {
		var tiles pdb.Cells
		for _, p := range k.patterns {
			if p.flipped() && p.frame == frame {
				tiles |= p.group | 1<<k.blank
			}
		}
		t := turn{cells: newLookUpTable(k.turned[frame][:]), frame: frame}
		for tile := range tiles.All {
			t.sources = append(t.sources, k.rowOf(0, uint8(tile)))
		}
		if tiles != 0 {
			k.turns, k.turnedRows = append(k.turns, t), k.turnedRows+len(t.sources)
		}
	}
}

func addressOf(bytes []byte) uint64 { return uint64(uintptr(unsafe.Pointer(&bytes[0]))) }

func (k *vector) form() form { return form{rows: k.rows} }

func (k *vector) prepare(b *block) {
	paddingRows := bytes.Repeat([]byte{padding}, (1+k.turnedRows)*blockSize)
	b.bytes = append(make([]uint8, (k.rows+k.cells)*blockSize), paddingRows...)
	b.vector.lookups = make([]vectorLookup, len(k.partitions))
	for partition := range b.vector.lookups {
		for i := range blockSize {
			// judge reads every address, wanted or not, so each must always be readable.
			b.vector.lookups[partition].address[i] = uintptr(addressOf(b.bytes))
		}
	}
}

func (k *vector) put(list *nodes, n *node, values []int) {
	for i, partition := range k.partitions {
		var known uint8
		for j, p := range partition {
			known |= uint8(values[p.index]>>1&1) << j
		}
		list.bytes[(bitRows+i)*list.pitch] = known
	}
	k.putBoard(list, n)
}

// putBoard stores the costs and cells of a list's first node.
func (k *vector) putBoard(list *nodes, n *node) {
	for sum := range k.sums {
		list.bytes[(k.costRows+sum)*list.pitch] = n.costs[sum]
	}
	for tile := range k.cells {
		list.bytes[(k.tileRows+tile)*list.pitch] = n.cells[tile]
	}
}

func (k *vector) get(list *nodes, i int) (n node) {
	for sum := range k.sums {
		n.costs[sum] = list.bytes[(k.costRows+sum)*list.pitch+i]
	}
	for tile := range k.cells {
		n.cells[tile] = list.bytes[(k.tileRows+tile)*list.pitch+i]
	}
	return n
}

func (k *vector) spawn(b *block, parents *nodes, log trailLog) {
	spawn(k, b, parents, log)
	if len(k.turns) > 0 {
		turnRows(k, &b.bytes[0], &b.bytes[(k.rows+k.cells+1)*blockSize])
	}
}

func (k *vector) request(blocks []*block) {
	for _, b := range blocks {
		for i := b.first; i < b.end; i++ {
			locate(k, &k.layouts[i], b, &b.vector.lookups[i-b.first])
		}
	}
	for _, b := range blocks {
		for i := b.first; i < b.end; i++ {
			address(&k.layouts[i], &b.vector.lookups[i-b.first], b.within)
		}
	}
	k.prefetch(blocks)
}

func (k *vector) prefetch(blocks []*block) {
	for _, b := range slices.Backward(blocks) {
		prefetchEntries(&b.vector.lookups[0], b.end-b.first)
	}
	for _, b := range blocks {
		if b.end == len(k.partitions) && len(k.Heuristic.automaton) > cachedStates {
			prefetchStates(k.automaton, &b.states[0], b.within)
		}
	}
}

func (k *vector) logReads(log ReadLog, b *block) {
	for i := range b.end - b.first {
		log.Add(b.vector.lookups[i].address[:])
	}
}

func (k *vector) judge(b *block) {
	for i := b.first; i < b.end; i++ {
		judge(k, &k.layouts[i], b, &b.vector.lookups[i-b.first])
	}
}

func (k *vector) keep(target, source *nodes, from int, mask uint32) {
	if k.compress {
		keepCompressed(target, source, from, mask)
	} else {
		keep(k.shuffles, target, source, from, mask)
	}
}

//go:noescape
func spawn(k *vector, b *block, parents *nodes, log trailLog)

// turnRows writes the rows of all the turns, one after another.
//
//go:noescape
func turnRows(k *vector, block, first *uint8)

// locate finds the set and order of each moved tile's pattern, and asks for the set's zones.
//
//go:noescape
func locate(k *vector, p *vectorPartition, b *block, read *vectorLookup)

// address turns those of the wanted children into the addresses of their entries.
//
//go:noescape
func address(p *vectorPartition, read *vectorLookup, wanted uint32)

// prefetchEntries asks for every address of some lookups, as those not wanted are in the cache.
//
//go:noescape
func prefetchEntries(first *vectorLookup, count int)

// prefetchStates asks for the automaton's rows that the wanted children will need as parents.
//
//go:noescape
func prefetchStates(automaton *[4]prune.State, states *prune.State, wanted uint32)

//go:noescape
func judge(k *vector, p *vectorPartition, b *block, read *vectorLookup)

//go:noescape
func keep(s *shuffles, target, source *nodes, from int, mask uint32)

//go:noescape
func keepCompressed(target, source *nodes, from int, mask uint32)
