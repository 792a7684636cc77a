//go:build !purego

package kernel

import (
	"bytes"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
)

// gathering is the kernel for AVX-512, on tables that are not dense. Its nodes are those of the
// vector kernel, and it judges them alike. It differs in how it finds their entries, which is
// where that kernel spends half of its time. It takes two partitions at once, one in each half of a
// vector, and has no loop over the children:
//
//   - It turns a pattern's cells to their frame as it needs them, so a block has no turned rows.
//   - It sorts the cells, and adds up the set's rank from a term for each.
//   - It gathers each set's zones, and then the blank's region.
//
//lint:file-ignore U1000 The assembly uses what Go does not.
type gathering struct {
	*vector
	popping   *popping
	constants *gatheringConstants
	halves    []gatheringPartition
	// sets and labels are those of the patterns' Spaces, one after another.
	sets   []pdb.SetZones
	labels []uint8
	wide   bool // a pattern has over six tiles
}

// byCell has a byte for each cell or tile. The last is that for padding.
type byCell [pdb.CellMask + 1]uint8

// A term of a rank is split into planes of planeBits, so that those of eight tiles add up within a byte.
const planes, planeBits = 4, 5

// gatheringConstants holds whole vectors. It has no pointers, and so Go aligns it to a cache line.
type gatheringConstants struct {
	// terms is by a cell's place in the sorted set. Unless a pattern is wide, the first two places are not used.
	terms [pdb.MaxTiles][planes]byCell
	turns [3]byCell // by the bits of a grid.Symmetry, in their order
	dark  byCell    // 0xff for a dark cell
	// quarters reorders 64 bytes so that unpacking them twice leaves them in order.
	quarters [16]uint32
	steps    [16]int8 // by move: what the blank's cell gains
}

// gatheringPartition is a partition as the assembly reads it.
type gatheringPartition struct {
	patternOf byCell // by tile

	// These are by pattern.
	setsAt, labelsAt, stride [16]uint32
	table                    [MaxGroups]uint64
	frame, parities          [16]uint8 // parities is as in vectorPartition
	// rows gives, in bytes into a block, the rows of the labels' cells, led by padding up to eight.
	rows     [MaxGroups][pdb.MaxTiles]uint32
	patterns int
}

// canGather reports whether every rank fits the planes, and every entry's number 32 bits.
func canGather(h *Heuristic) bool {
	return !slices.ContainsFunc(h.patterns, func(p *pattern) bool {
		return len(p.table.Space.Sets) > 1<<(planes*planeBits) || int64(len(p.table.Bits)) >= 1<<32/8
	})
}

func newGathering(v *vector) kernel {
	k := &gathering{vector: v, popping: sharedPopping(), halves: make([]gatheringPartition, len(v.partitions))}
	type place struct{ sets, labels int }
	places := map[*pdb.Space]place{}
	for i, partition := range v.partitions {
		half := &k.halves[i]
		half.patterns, half.parities, k.wide = len(partition), v.layouts[i].parities, k.wide || v.layouts[i].wide
		for j, p := range partition {
			space := p.table.Space
			if _, known := places[space]; !known {
				places[space] = place{len(k.sets), len(k.labels)}
				k.addSpace(space)
			}
			half.setsAt[j], half.labelsAt[j] = uint32(places[space].sets), uint32(places[space].labels)
			half.stride[j], half.table[j], half.frame[j] = uint32(space.Stride()), addressOf(p.table.Bits), uint8(p.frame)
			half.rows[j] = k.unturnedRowsOf(p)
			for _, tile := range p.tiles {
				half.patternOf[tile] = uint8(j)
			}
		}
	}
	k.labels = append(k.labels, 0, 0, 0) // a gather reads four bytes
	k.constants = k.newConstants()
	return k
}

func (k *gathering) addSpace(space *pdb.Space) {
	if k.sets == nil {
		k.sets = slices.Clip(space.Sets) // most designs have no other, and need no copy
	} else {
		k.sets = append(k.sets, space.Sets...)
	}
	k.labels = append(k.labels, space.Labels...)
}

func (k *gathering) unturnedRowsOf(p *pattern) (rows [pdb.MaxTiles]uint32) {
	pads := pdb.MaxTiles - len(p.tiles)
	for label := range pads {
		rows[label] = uint32(k.rows * blockSize)
	}
	for label, tile := range p.tiles {
		rows[pads+label] = k.rowOf(0, tile)
	}
	return rows
}

func (k *gathering) newConstants() *gatheringConstants {
	c, unused := new(gatheringConstants), 2
	if k.wide {
		unused = 0
	}
	for cell := range k.cells {
		for place := range pdb.MaxTiles - unused {
			term := pdb.Binomial(cell, place+1)
			for plane := range planes {
				c.terms[unused+place][plane][cell] = uint8(term >> (plane * planeBits) % (1 << planeBits))
			}
		}
		c.dark[cell] = -k.colour(cell)
	}
	for bit := range c.turns {
		c.turns[bit] = k.turned[1<<bit]
		c.turns[bit][pdb.CellMask] = padding
	}
	for i := range c.quarters {
		c.quarters[i] = uint32(i%4*4 + i/4)
	}
	width := int8(k.Shape.W)
	c.steps[grid.Left], c.steps[grid.Right], c.steps[grid.Up], c.steps[grid.Down] = -1, 1, -width, width
	return c
}

// prepare gives a block a row of padding after a node's own.
func (k *gathering) prepare(b *block) {
	b.bytes = append(make([]uint8, k.rows*blockSize), bytes.Repeat([]byte{padding}, blockSize)...)
	b.vector.lookups = make([]vectorLookup, len(k.halves)+1) // the last may be written, and is never read
}

func (k *gathering) spawn(b *block, parents *nodes, log trailLog) { spawnGathering(k, b, parents, log) }

// request makes each pass over all the blocks, so that what one pass asks for has come by the next.
func (k *gathering) request(blocks []*block) {
	for _, b := range blocks {
		for i := b.first; i < b.end; i += 2 {
			rankTwo(k, &k.halves[i], &k.halves[min(i+1, b.end-1)], b, &b.vector.lookups[i-b.first])
		}
	}
	for _, b := range blocks {
		for i := b.first; i < b.end; i += 2 {
			addressTwo(k, &k.halves[i], &k.halves[min(i+1, b.end-1)], b, &b.vector.lookups[i-b.first])
		}
	}
	k.prefetch(blocks)
}

//go:noescape
func spawnGathering(k *gathering, b *block, parents *nodes, log trailLog)

// rankTwo finds the set and order of each moved tile's pattern, and asks for the set's zones.
// It fills in read for one partition, and the lookup after it for the other.
//
//go:noescape
func rankTwo(k *gathering, one, other *gatheringPartition, b *block, read *vectorLookup)

// addressTwo turns those of the children within the threshold into the addresses of their entries.
//
//go:noescape
func addressTwo(k *gathering, one, other *gatheringPartition, b *block, read *vectorLookup)
