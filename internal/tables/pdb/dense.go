package pdb

import (
	"context"
	"encoding/binary"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/taquin/taquin/internal/sysmem"
)

// A dense table spends memory to save time. It has a little-endian word of 16
// bits for each placement, at an index that takes no look-ups to find:
//
//	digit[0] + cells*(digit[1] + (cells-1)*(digit[2] + ...))
//
// where a label's digit is its cell, less the lower labels that come before it.
// Bit r is bit 1 of the value with the blank on the r-th free cell.
//
// With at most 8 free cells, bit 8+r is bit 1 of a second value: the fewest
// moves of all tiles that bring the pattern and the blank home. That cannot be
// added to anything (Culberson and Schaeffer, 1998), but it is a lower bound by
// itself, and it comes with the same read.
const (
	// MaxDenseCells is the largest board that has dense tables.
	MaxDenseCells = 16
	// AllMovesBit is where the bits of the second value begin.
	AllMovesBit = 8
)

// HasAllMoves reports whether the pattern's table has the second value.
func (p Pattern) HasAllMoves() bool { return p.Dense && p.Shape.Cells()-p.Homes.Len() <= AllMovesBit }

// AllMovesBits returns the byte of the entry's word that holds the second value's bits.
func (e *Entry) AllMovesBits() uint8 { return e.Table.Bits[2*e.Table.Key(e.Placement())+1] }

// Placements returns the number of ways to place some tiles on the cells.
func Placements(cells, tiles int) int64 {
	count := int64(1)
	for i := range tiles {
		count *= int64(cells - i)
	}
	return count
}

// DenseSize returns the bytes of a dense table.
func (p Pattern) DenseSize() int64 { return 2 * Placements(p.Shape.Cells(), p.Homes.Len()) }

// DenseBuildMemory returns about how many bytes BuildDense holds at its peak, the table included.
func (p Pattern) DenseBuildMemory() int64 { return p.DenseSize()*3/2 + 16<<20 }

// denseIndex returns the index of a placement's word.
func (s *Space) denseIndex(p Placement) (index int) {
	var lower Cells
	for label, cell := range p {
		index += s.weights[label] * freeBefore(lower, cell)
		lower |= 1 << (cell & CellMask)
	}
	return index
}

// BuildDense returns Table.Bits for a dense pattern, and reports the share done.
func BuildDense(ctx context.Context, p Pattern, threads int, progress func(done float64)) ([]byte, error) {
	b := &denseBuild{Pattern: p, space: NewSpace(p.Shape, p.Homes.Len()), threads: threads}
	stages := []func(context.Context) error{
		b.searchAllMoves, b.storeHighBytes, b.scatterHighBytes, b.searchOwnMoves, b.scatterOwnMoves,
	}
	if !p.HasAllMoves() {
		stages = stages[3:]
	}
	for i, stage := range stages {
		if p.DenseSize() > 32<<20 {
			debug.FreeOSMemory() // what the last stage dropped, before this one takes its own
		}
		b.report = func(done float64) { progress((float64(i) + done) / float64(len(stages))) }
		if err := stage(ctx); err != nil {
			return nil, err
		}
	}
	return b.table, nil
}

// denseBuild holds what one stage of BuildDense leaves for the next.
type denseBuild struct {
	Pattern
	space   *Space
	threads int
	report  func(done float64) // of the stage

	searched *search
	high     []byte // by the set's rank and the order's place in a block
	table    []byte
}

func (b *denseBuild) search(ctx context.Context, space *Space) error {
	b.searched = NewBuilder(space).newSearch()
	defer func() { b.searched.sides[0].seen, b.searched.sides[1].seen = nil, nil }()
	return b.searched.run(ctx, b.Pattern, b.threads, b.report)
}

func (b *denseBuild) searchAllMoves(ctx context.Context) error {
	return b.search(ctx, newSpace(b.Shape, b.space.Tiles, true))
}

func (b *denseBuild) searchOwnMoves(ctx context.Context) error { return b.search(ctx, b.space) }

// storeHighBytes packs the search's result, which would not fit beside the table.
func (b *denseBuild) storeHighBytes(ctx context.Context) error {
	source := b.searched.gather(0)
	b.searched, b.high = nil, make([]byte, len(b.space.Sets)*b.bytesPerSet())
	sysmem.AdviseHugePages(b.high)
	return b.eachSet(ctx, source, func(set Cells, bytes []byte) { copy(b.highBytes(set, nil), bytes) })
}

func (b *denseBuild) highBytes(set Cells, _ []byte) []byte {
	return b.high[int(b.space.Rank(set))*b.bytesPerSet():][:b.bytesPerSet()]
}

func (b *denseBuild) bytesPerSet() int { return lanesFor(b.space.Tiles) * 8 * usedBytes }

func (b *denseBuild) scatterHighBytes(ctx context.Context) error {
	defer func() { b.high = nil }()
	return b.scatter(ctx, b.highBytes, 1)
}

func (b *denseBuild) scatterOwnMoves(ctx context.Context) error {
	if !b.HasAllMoves() {
		if err := b.scatter(ctx, b.searched.gather(8), 1); err != nil {
			return err
		}
	}
	return b.scatter(ctx, b.searched.gather(0), 0)
}

// setBytes returns a byte for each order of a set's tiles, in the order of the
// bits in its lanes' used bytes. It may use scratch for that.
type setBytes func(set Cells, scratch []byte) []byte

// gather returns the bits of up to 8 free cells, after skipping some, as bytes.
func (s *search) gather(skipped int) setBytes {
	var spread [256]uint64 // each bit of a byte, in a byte of its own
	for value := 1; value < 256; value++ {
		spread[value] = spread[value>>1]<<8 | uint64(value&1)
	}
	return func(set Cells, scratch []byte) []byte {
		var blocks [][]lane
		for blank := range (s.space.all &^ set).All {
			blocks = append(blocks, s.bit1Of(s.space.Zone(set, blank)))
		}
		blocks = blocks[skipped:min(skipped+8, len(blocks))]
		for i := range s.layout.lanes {
			for at := range usedBytes {
				var bytes uint64
				for bit, block := range blocks {
					bytes |= spread[block[i].byteAt(at)] << (bit & 7)
				}
				binary.LittleEndian.PutUint64(scratch[8*(i*usedBytes+at):], bytes)
			}
		}
		return scratch
	}
}

// eachSet calls use with the bytes of every set.
func (b *denseBuild) eachSet(ctx context.Context, source setBytes, use func(Cells, []byte)) error {
	var sets []Cells
	b.space.eachSet(func(set Cells) { sets = append(sets, set) })
	idle := sync.Pool{New: func() any { return new(make([]byte, b.bytesPerSet())) }}
	const part = 512
	for first := 0; first < len(sets); first += part {
		err := inParallel(ctx, b.threads, min(part, len(sets)-first), 16, func(from, to int) {
			scratch := idle.Get().(*[]byte)
			defer idle.Put(scratch)
			for _, set := range sets[first+from : first+to] {
				use(set, source(set, *scratch))
			}
		})
		if err != nil {
			return err
		}
		b.report(float64(first) / float64(len(sets)))
	}
	return nil
}

// scatter writes each byte to the low (0) or the high (1) half of its placement's word.
func (b *denseBuild) scatter(ctx context.Context, source setBytes, half int) error {
	if b.table == nil {
		b.table = make([]byte, b.DenseSize())
		sysmem.AdviseHugePages(b.table)
	}
	space, table := b.space, b.table[half:]
	// An index is a sum: a term for the order, and one for the cells of each pair of labels.
	type order struct {
		term   int32
		at     int32               // in a set's bytes
		places [MaxTiles / 2]uint8 // in the board's order, of a pair: three bits each
	}
	var orders []order
	eachSequence(space.Tiles, func(sequence []uint8) {
		lane, bit := locate(sequence)
		o, places := order{at: int32(lane*8*usedBytes + bit)}, make(Placement, len(sequence))
		for place, label := range sequence {
			places[label] = uint8(place)
			o.places[label/2] |= uint8(place) << (label % 2 * 3)
			o.term -= int32(place * space.weights[label])
		}
		o.term += int32(space.denseIndex(places))
		orders = append(orders, o)
	})
	slices.SortFunc(orders, func(a, b order) int { return int(a.at - b.at) })
	return b.eachSet(ctx, source, func(set Cells, bytes []byte) {
		var terms [MaxTiles / 2][64]int
		for place, rest := 0, set; rest != 0; place, rest = place+1, rest&(rest-1) {
			for pair := range terms {
				for other := range 8 {
					terms[pair][other<<3|place] += rest.first() * space.weights[2*pair]
					terms[pair][place<<3|other] += rest.first() * space.weights[2*pair+1]
				}
			}
		}
		for _, o := range orders {
			index := int(o.term) + terms[0][o.places[0]&63] + terms[1][o.places[1]&63] +
				terms[2][o.places[2]&63] + terms[3][o.places[3]&63]
			table[2*index] = bytes[o.at]
		}
	})
}
