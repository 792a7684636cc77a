package prune

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin/internal/grid"
)

const (
	// MaxDepth is the longest sequence that an automaton can forbid.
	MaxDepth = 20
	maxCells = 64
	wordBits = 2*MaxDepth + 1
)

// word is a sequence of moves: a 1 bit, then two bits a move.
type word uint64

func (w word) len() int             { return bits.Len64(uint64(w)) / 2 }
func (w word) move(i int) grid.Move { return grid.Move(w >> (2 * (w.len() - 1 - i)) & 3) }

// Build returns the automaton that forbids every needless sequence of up to
// depth moves, on a board of at most 64 cells. Each move of depth more than
// doubles the time and memory.
func Build(ctx context.Context, shape grid.Shape, depth, threads int, progress func(done float64)) (Automaton, error) {
	forbidden := make([][]word, shape.Cells())
	finders := make([]*finder, min(threads, shape.Cells()))
	for i := range finders {
		finders[i] = newFinder(shape)
	}
	automaton := compile(shape, forbidden)
	for length := 2; length <= depth; length++ {
		var next atomic.Int64
		var group errgroup.Group
		work := func(f *finder) error {
			for cell := int(next.Add(1) - 1); cell < shape.Cells() && ctx.Err() == nil; cell = int(next.Add(1) - 1) {
				forbidden[cell] = f.appendNeedless(forbidden[cell], automaton, cell, length)
				if f == finders[0] {
					progress(math.Exp2(float64(length-depth-1)) * (1 + float64(cell)/float64(shape.Cells())))
				}
			}
			return ctx.Err()
		}
		for _, f := range finders[1:] {
			group.Go(func() error { return work(f) })
		}
		err := work(finders[0])
		if group.Wait() != nil || err != nil {
			return nil, ctx.Err()
		}
		automaton = compile(shape, forbidden)
	}
	return automaton, nil
}

// finder lists the sequences from one cell and finds those with equal effects.
type finder struct {
	shape      grid.Shape
	neighbours [][4]int32
	keys       [][maxCells]uint64 // by tile and cell; a position's hash is their XOR
	automaton  Automaton
	tiles      [maxCells]uint8
	listed     []hashedWord
	slots      []uint64 // the top of a hash above a word, or 0
}

type hashedWord struct {
	hash uint64
	word word
}

func newFinder(shape grid.Shape) *finder {
	f := &finder{shape: shape, neighbours: shape.Neighbours(), keys: make([][maxCells]uint64, shape.Cells())}
	random := rand.NewPCG(1, 1)
	for tile := range shape.Cells() {
		f.tiles[tile] = uint8(tile)
		for cell := range shape.Cells() {
			f.keys[tile][cell] = random.Uint64()
		}
	}
	return f
}

// appendNeedless appends the needless words of one length that automaton, which
// forbids all shorter ones, still allows. As such a word's beginning is a
// shortest route, its equal is as long or two moves shorter.
func (f *finder) appendNeedless(needless []word, automaton Automaton, cell, length int) []word {
	f.automaton, f.listed = automaton, f.listed[:0]
	f.list(Start(f.shape, cell), length-2, 1, 0)
	f.list(Start(f.shape, cell), length, 1, 0)
	size := 1 << bits.Len(uint(len(f.listed)*3/2))
	f.slots = append(f.slots[:0], make([]uint64, size)...)
	for _, l := range f.listed {
		for at := int(l.hash) & (size - 1); ; at = (at + 1) & (size - 1) {
			slot := f.slots[at]
			if slot == 0 {
				f.slots[at] = l.hash>>wordBits<<wordBits | uint64(l.word)
				break
			}
			if (slot^l.hash)>>wordBits == 0 && f.effect(cell, word(slot&(1<<wordBits-1))) == f.effect(cell, l.word) {
				needless = append(needless, l.word)
				break
			}
		}
	}
	return needless
}

// list adds the allowed continuations of w by left moves, in alphabetical order.
func (f *finder) list(state State, left int, w word, hash uint64) {
	if left == 0 {
		f.listed = append(f.listed, hashedWord{hash, w})
		return
	}
	blank := state.Blank()
	for allowed := uint32(state & 15); allowed != 0; allowed &= allowed - 1 {
		m := grid.Move(bits.TrailingZeros32(allowed))
		next := f.automaton.Next(state, m)
		from := next.Blank()
		keys := &f.keys[f.tiles[from]]
		f.tiles[blank], f.tiles[from] = f.tiles[from], f.tiles[blank]
		f.list(next, left-1, w<<2|word(m), hash^keys[from]^keys[blank])
		f.tiles[blank], f.tiles[from] = f.tiles[from], f.tiles[blank]
	}
}

// effect plays a word, so that no hash collision can forbid a needed sequence.
func (f *finder) effect(blank int, w word) [maxCells]uint8 {
	tiles := f.tiles
	for i := range w.len() {
		from := int(f.neighbours[blank][w.move(i)])
		tiles[blank], tiles[from], blank = tiles[from], tiles[blank], from
	}
	return tiles
}
