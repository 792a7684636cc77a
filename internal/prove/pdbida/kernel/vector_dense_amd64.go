//go:build !purego

package kernel

import "github.com/taquin/taquin/internal/tables/pdb"

// vectorDense is the vector kernel for dense tables, where not even an entry's
// address takes a loop over the children.
//
// A partition's row of bits holds each of its three values, plus 1, modulo 4:
// the low bits in bits 0 to 2, and the high bits in bits 4 to 6. A second row
// has the high byte of the first pattern's word, for when the other pattern moves.
type vectorDense struct {
	*vector
	dense []vectorDensePartition
}

// vectorDensePartition is a partition as the assembly reads it.
//
//lint:file-ignore U1000 The assembly uses what Go does not.
type vectorDensePartition struct {
	inSecond [16]uint8 // by tile: 0xff if it is in the second pattern
	// rows gives, in bytes into a block, the rows of each pattern's labels, then of padding.
	rows                                        [2][pdb.MaxTiles]uint32
	blankAt, bitsAt, highAt, costAt, allMovesAt int

	// Pairs of digits become bytes by radices, pairs of bytes become words by
	// pairRadices, and the high word of an index counts 65536+wordRadix times.
	radices     [4]uint16
	pairRadices [2]uint16
	wordRadix   int32
	// The second pattern's indexes are raised to lie after lastIndex, by adding
	// secondMark to their last pair of digits.
	lastIndex, table, toSecond uint64
	pads                       uint8 // of the first pattern
}

const secondMark = 90

func newVectorDense(v *vector) kernel {
	k := &vectorDense{v, make([]vectorDensePartition, len(v.partitions))}
	n := v.cells
	for i, partition := range k.partitions {
		d := &k.dense[i]
		for j, p := range partition {
			rows := k.rowsOf(p) // padding leads here
			pads := pdb.MaxTiles - len(p.tiles)
			copy(d.rows[j][copy(d.rows[j][:], rows[pads:pdb.MaxTiles]):], rows[:pads])
			d.blankAt = int(rows[pdb.MaxTiles])
		}
		for _, tile := range partition[1].tiles {
			d.inSecond[tile] = 0xff
		}
		d.bitsAt, d.highAt = (bitRows+i)*blockSize, (bitRows+len(k.dense)+i)*blockSize
		d.costAt, d.allMovesAt = (k.costRows+i)*blockSize, (k.costRows+len(k.dense)+i)*blockSize
		d.radices = [4]uint16{uint16(n), uint16(n - 2), uint16(n - 4), uint16(n - 6)}
		d.pairRadices = [2]uint16{uint16(n * (n - 1)), uint16((n - 4) * (n - 5))}
		d.wordRadix = int32(pdb.Placements(n, 4) - 65536)
		d.lastIndex, d.table = uint64(secondMark*pdb.Placements(n, 6)-1), addressOf(partition[0].table.Bits)
		d.toSecond = addressOf(partition[1].table.Bits) - 2*(d.lastIndex+1) - d.table
		d.pads = uint8(pdb.MaxTiles - len(partition[0].tiles))
	}
	return k
}

func (k *vectorDense) put(list *nodes, n *node, values []int) {
	for i := range k.partitions {
		known, high := k.denseBits(i, n, values)
		list.bytes[(bitRows+i)*list.pitch], list.bytes[(bitRows+len(k.dense)+i)*list.pitch] = known, high
	}
	k.putBoard(list, n)
}

// denseBits returns a node's two rows for a partition, given the value of each pattern.
func (h *Heuristic) denseBits(partition int, n *node, values []int) (known, high uint8) {
	patterns := h.partitions[partition]
	for i, p := range [3]*pattern{patterns[0], patterns[1], h.allMoves(partition)} {
		next := uint8(values[p.index] + 1)
		known |= (next&1 | next&2<<3) << i
	}
	first := h.place(patterns[0], &n.cells)
	return known, first.AllMovesBits()
}

func (k *vectorDense) request(blocks []*block) {
	for _, b := range blocks {
		for i := b.first; i < b.end; i++ {
			locateDense(&k.dense[i], b, &b.vector.lookups[i-b.first])
		}
	}
	k.prefetch(blocks)
}

func (k *vectorDense) judge(b *block) {
	for i := b.first; i < b.end; i++ {
		judgeDense(k.vector, &k.dense[i], b, &b.vector.lookups[i-b.first])
	}
}

//go:noescape
func locateDense(p *vectorDensePartition, b *block, read *vectorLookup)

//go:noescape
func judgeDense(k *vector, p *vectorDensePartition, b *block, read *vectorLookup)
