package census

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/taquin/taquin/internal/grid"
)

// shareWords is about how many words a thread takes at a time.
const shareWords = 1 << 15

// A numbering gives each position a bit in the block of its blank's cell. The goal has the first.
type numbering interface {
	layout() layout
	// holds reports whether the blank can be on a cell.
	holds(cell int) bool
	newStep(from int, m grid.Move) step
	// each calls visit with the number of each position in b.
	each(b block, visit func(number uint64))
}

// layout is what a Walk needs to know of a numbering's blocks.
type layout struct {
	grid.Shape
	home  int // the blank's goal cell
	words int // in a block
	grain int // a count of words that no step mixes with others
	// scatters says that there is no such count: a step reads only its words, but adds to any, atomically.
	scatters bool
}

// Walk is a breadth-first search of all the positions of a goal, a distance at a time.
type Walk struct {
	numbering numbering
	space     layout
	cells     []int // that the blank can be on
	multi     bool
	threads   int

	steps                [][4]step // by the blank's cell and move
	seen, frontier, next []block   // by the blank's cell
	counts               []int64   // of the frontier, by the blank's cell
	carried, spare       block     // runs under way, in the multi-tile metric
}

// NewWalk returns a Walk whose frontier is the goal.
func NewWalk(space Space, multi bool, threads int) *Walk {
	return newWalk(openNumbering{space, space.wordParities()}, multi, threads)
}

func newWalk(n numbering, multi bool, threads int) *Walk {
	space := n.layout()
	cells := space.Cells()
	w := &Walk{
		numbering: n, space: space, multi: multi, threads: threads,
		steps: make([][4]step, cells), counts: make([]int64, cells),
	}
	for cell := range cells {
		if n.holds(cell) {
			w.cells = append(w.cells, cell)
		}
	}
	newBlocks := func() []block {
		blocks := make([]block, cells)
		for _, cell := range w.cells {
			blocks[cell] = make(block, space.words)
		}
		return blocks
	}
	w.seen, w.frontier = newBlocks(), newBlocks()
	// Single moves alternate between the colours of a chessboard, so one set
	// of blocks holds both the frontier and the next.
	w.next = w.frontier
	if multi {
		w.next, w.carried, w.spare = newBlocks(), make(block, space.words), make(block, space.words)
	}
	for _, cell := range w.cells {
		for m := range grid.Move(4) {
			if space.Step(cell, m) >= 0 {
				w.steps[cell][m] = n.newStep(cell, m)
			}
		}
	}
	w.seen[space.home][0], w.frontier[space.home][0], w.counts[space.home] = 1, 1, 1
	return w
}

// walkBlocks returns how many blocks a Walk holds.
func walkBlocks(cells int, multi bool) int {
	if multi {
		return 3*cells + 2
	}
	return 2 * cells
}

// Each calls visit with the number of each frontier position whose blank is on cell. In a Space, that is half its rank.
func (w *Walk) Each(cell int, visit func(number uint64)) {
	if w.counts[cell] > 0 {
		w.numbering.each(w.frontier[cell], visit)
	}
}

// Advance moves the frontier one move on, and returns its size. If there is
// nothing new, it returns 0 and keeps the frontier. After an error, which is
// the context's, the Walk is of no more use.
func (w *Walk) Advance(ctx context.Context) (int64, error) {
	for _, cell := range w.cells {
		for m := range grid.Move(4) {
			switch to := w.space.Step(cell, m); {
			case to < 0:
			case w.multi && w.space.Step(cell, m.Opposite()) < 0:
				w.sweep(ctx, cell, m)
			case !w.multi && w.counts[cell] > 0:
				w.apply(ctx, w.steps[cell][m], w.next[to], w.frontier[cell])
			}
		}
	}
	counts, total := make([]int64, len(w.counts)), int64(0)
	for _, cell := range w.cells {
		if w.multi || w.counts[cell] == 0 {
			counts[cell] = w.keepNew(ctx, cell)
			total += counts[cell]
		}
	}
	if err := ctx.Err(); err != nil || total == 0 {
		return 0, err
	}
	for cell, count := range w.counts {
		if count > 0 {
			w.apply(ctx, erase, w.frontier[cell], nil)
		}
	}
	w.frontier, w.next, w.counts = w.next, w.frontier, counts
	return total, ctx.Err()
}

// sweep makes every run in direction m along the line that starts at cell.
// Runs that are under way are carried along together, a step at a time.
func (w *Walk) sweep(ctx context.Context, cell int, m grid.Move) {
	w.apply(ctx, erase, w.carried, nil)
	for to := w.space.Step(cell, m); to >= 0; cell, to = to, w.space.Step(to, m) {
		w.apply(ctx, unite, w.carried, w.frontier[cell])
		if w.space.scatters {
			w.apply(ctx, erase, w.spare, nil)
			w.apply(ctx, w.steps[cell][m], w.spare, w.carried)
			w.apply(ctx, unite, w.next[to], w.spare)
		} else { // one pass, while the words are in the cache
			w.apply(ctx, func(target, source block, lo, hi int) {
				clear(target[lo:hi])
				w.steps[cell][m](target, source, lo, hi)
				unite(w.next[to], target, lo, hi)
			}, w.spare, w.carried)
		}
		w.carried, w.spare = w.spare, w.carried
	}
}

// keepNew drops the positions seen before from a block of next, and counts the rest.
func (w *Walk) keepNew(ctx context.Context, cell int) int64 {
	var total atomic.Int64
	w.apply(ctx, func(next, seen block, lo, hi int) {
		next, seen = next[lo:hi], seen[lo:hi]
		count := 0
		for i, word := range next {
			next[i] = word &^ seen[i]
			seen[i] |= word
			count += bits.OnesCount64(next[i])
		}
		total.Add(int64(count))
	}, w.next[cell], w.seen[cell])
	return total.Load()
}

func erase(target, _ block, lo, hi int) { clear(target[lo:hi]) }

// apply runs a step over a whole block, on all threads, until the context ends.
func (w *Walk) apply(ctx context.Context, do step, target, source block) {
	words := w.space.words
	if words <= shareWords {
		do(target, source, 0, words)
		return
	}
	share := shareWords - shareWords%w.space.grain
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(w.threads, words/share+1) {
		workers.Go(func() {
			for ctx.Err() == nil {
				lo := int(taken.Add(1)-1) * share
				if lo >= words {
					return
				}
				do(target, source, lo, min(lo+share, words))
			}
		})
	}
	workers.Wait()
}
