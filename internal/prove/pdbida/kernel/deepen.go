package kernel

import (
	"context"
	"math/bits"
	"time"

	"github.com/taquin/taquin/internal/search"
)

// Deepening is the state of IDA* on one position. Its Step must be 2.
type Deepening struct {
	Position Position
	search.Deepening
	// Memory is the most bytes for the frontier. With too few, each threshold starts from the root.
	Memory int64
	// Fiber, if not nil, shares the thread with other searches while the tree is narrow.
	Fiber *search.Fiber

	// Outcome is that of the last threshold, but its Nodes counts them all.
	Outcome
	Waited time.Duration // for other fibers
}

// narrowTree is the most nodes with which a search shares its thread. A wider one has enough
// reads of its own in flight, and several such frontiers at once would take too much memory.
const narrowTree = 1 << 15

// Deepen searches threshold after threshold, until it solves the position, Threshold
// reaches upper, or the next threshold is expected to take more than limit nodes.
//
// While the tree is small it keeps its frontier, the children that a threshold cut off, and
// starts the next threshold from them, the deepest first. So nothing is searched
// twice, and the last threshold, which is the largest, mostly ends very early.
func (s *Searcher) Deepen(ctx context.Context, d *Deepening, upper int, limit float64) error {
	if err := s.startWalks(d.Position); err != nil {
		return err
	}
	s.visited, s.frontierLimit = 0, s.frontierRoom(d.Memory)
	run := deepener{searcher: s, Deepening: d, ctx: ctx, upper: upper, limit: limit, walking: true}
	d.Waited = d.Fiber.Share(func() bool { return run.step() && s.visited < narrowTree })
	for !run.ended {
		run.step()
	}
	return run.err
}

// deepener is one call of Deepen, cut into steps. Each step ends by asking for entries, and the next reads them.
type deepener struct {
	*Deepening
	searcher *Searcher
	ctx      context.Context
	upper    int
	limit    float64

	walking bool  // it has yet to find the root's values
	rounds  int   // of all thresholds
	before  int64 // of the Searcher's visited nodes, those of earlier thresholds
	ended   bool
	err     error
}

// step reports whether there is another.
func (d *deepener) step() bool {
	d.ended = !d.advance()
	return !d.ended
}

func (d *deepener) advance() bool {
	s := d.searcher
	switch {
	case !d.walking:
		s.endRound(&s.stack)
	case s.stepWalks():
		return true
	default:
		if d.walking, d.err = false, s.endWalks(d.Position); d.err != nil {
			return false
		}
		d.Threshold = max(d.Threshold, s.estimate)
		if !d.beginThreshold(false) {
			return false
		}
	}
	if d.rounds%pollEvery == 0 {
		d.err = d.ctx.Err()
	}
	d.rounds++
	for d.err != nil || !s.nextRound() {
		if !d.endThreshold() || !d.beginThreshold(s.saving) {
			return false
		}
	}
	return true
}

// beginThreshold reports whether Threshold is to be searched, and if so prepares for that.
func (d *deepener) beginThreshold(fromFrontier bool) bool {
	s := d.searcher
	if d.Threshold >= d.upper || d.Expected() > d.limit {
		return false
	}
	if s.Reads != nil {
		s.Reads.Flush()
	}
	if fromFrontier {
		d.before, d.err = s.visited, s.resume(d.Threshold)
	} else {
		d.before, d.err = 0, s.begin(s.Task(d.Position, d.Threshold))
	}
	s.saving = d.Expected()*d.Growth() <= d.limit
	return d.err == nil
}

// endThreshold records what came of Threshold, and reports whether that was exhausted.
func (d *deepener) endThreshold() bool {
	s := d.searcher
	d.Solved, d.Moves, d.Nodes = s.solved, s.solution, d.Nodes+s.visited-d.before
	if d.Solved {
		d.err = nil
	}
	// Such a solution is replayed, and the earlier thresholds prove it shortest.
	if d.Solved && len(d.Moves) == d.Threshold && s.Reads != nil {
		s.Reads.Forget()
	}
	if d.err != nil || d.Solved {
		return false
	}
	d.Exhausted(s.visited)
	return true
}

// mostFrontierNodes is the most that are worth keeping from one threshold to the next.
const mostFrontierNodes = 1 << 18

// frontierRoom returns how many nodes of a frontier fit in some memory. Two frontiers
// are held at once, each in a list that may have grown to twice its length, and while
// a list grows its old copy is held too.
func (s *Searcher) frontierRoom(memory int64) int {
	const copies = 5
	return int(min(memory/(copies*s.frontier.nodeBytes()), mostFrontierNodes))
}

// carriedOver is the frontier of the last threshold, on its way to the stack. It
// goes in bands of depth, the deepest first, each about as large as all those
// before. More bands would order the nodes better, but each is a pass over all.
type carriedOver struct {
	nodes
	left         int      // nodes not yet on the stack
	counts       [128]int // roughly, by depth modulo 128
	least, limit int      // the depths of the band
	next         int      // how far its pass has got
}

// resume prepares to search the next threshold from the frontier of the last.
func (s *Searcher) resume(threshold int) error {
	r := &s.carriedOver
	s.frontier, r.nodes = r.nodes, s.frontier
	s.frontier.len = 0
	r.left, r.least, r.next = r.len, len(r.counts), r.len
	r.countDepths()
	return s.setThreshold(threshold)
}

// carryOver puts at least the wanted number of nodes of the old frontier on the stack, if it has them.
func (s *Searcher) carryOver(wanted int) {
	r, before := &s.carriedOver, s.stack.len
	for r.left > 0 && s.stack.len-before < wanted {
		if r.next >= r.len {
			r.beginBand()
		}
		mask := r.deepWithin(r.next, r.least, r.limit)
		s.keep(&s.stack, &r.nodes, r.next, mask)
		r.left, r.next = r.left-bits.OnesCount32(mask), r.next+blockSize
	}
	s.visited += int64(s.stack.len - before)
}

// countDepths counts only every few nodes, as neighbours have about the same depth.
func (r *carriedOver) countDepths() {
	const every = 8
	clear(r.counts[:])
	depths := r.row(rowDepth)
	for i := 0; i < len(depths); i += every {
		r.counts[depths[i]&127] += every
	}
}

func (r *carriedOver) beginBand() {
	wanted := max(r.len-r.left, r.len/64, blockSize)
	r.limit, r.next = r.least, 0
	for size := 0; size < wanted && r.least > 0; size += r.counts[r.least] {
		r.least--
	}
}
