package kernel

import (
	"context"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/sysmem"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// maxLimit is the greatest cost that a threshold may allow, so that costs fit signed bytes.
const maxLimit = math.MaxInt8 - 1

// MaxSlack is the most that a threshold may exceed a position's Manhattan distance by, whatever the tables.
const MaxSlack = 2 * maxLimit

// Searcher is the working memory of one thread. It allocates nothing per node.
type Searcher struct {
	*Heuristic
	// Reads is nil, or is told of all that the Searcher reads in its tables, but for choosing from a catalogue.
	Reads ReadLog

	root
	threshold int

	stack  nodes
	blocks [maxWidth]*block // made on first use
	busy   int              // the first blocks hold children
	// frontier, while saving is set, collects the children beyond the threshold.
	frontier      nodes
	frontierLimit int // in nodes
	saving        bool
	carriedOver   carriedOver

	log, compactedLog trailLog
	visited           int64 // nodes found within the threshold
	solved            bool
	solution          string
}

// root is the last position that a Searcher was given, evaluated.
type root struct {
	position       Position
	walks          pdb.Walks // by pattern
	values         []int     // by pattern
	base, estimate int       // the least and the greatest of the sums
	node
}

// NewSearcher returns a Searcher, which is not safe for concurrent use.
func (h *Heuristic) NewSearcher() *Searcher {
	s := &Searcher{Heuristic: h}
	s.values = make([]int, len(h.patterns))
	s.stack.form, s.frontier.form, s.carriedOver.form = h.kernel.form(), h.kernel.form(), h.kernel.form()
	return s
}

// Bytes returns the memory of the lists, which grow with the largest search so far.
func (s *Searcher) Bytes() int64 {
	nodes := int64(s.stack.pitch + s.frontier.pitch + s.carriedOver.pitch)
	return nodes*s.stack.nodeBytes() + int64(cap(s.log)+cap(s.compactedLog))*trailBytes
}

// Estimate returns a lower bound on a position's length, with the length's parity.
func (s *Searcher) Estimate(position Position) (int, error) {
	if position == s.position && position.Tiles != "" {
		return s.estimate, nil
	}
	if err := s.startWalks(position); err != nil {
		return 0, err
	}
	for s.stepWalks() {
	}
	if err := s.endWalks(position); err != nil {
		return 0, err
	}
	return s.estimate, nil
}

// startWalks begins to find each pattern's value in a position, and asks for the first entries.
func (s *Searcher) startWalks(position Position) error {
	s.position = Position{}
	if position.Class != s.Class || !position.solvable() {
		return errPosition
	}
	s.cells = position.cells()
	s.walks.Reset()
	for _, p := range s.patterns {
		s.walks.Add(s.place(p, &s.cells))
	}
	sysmem.Prefetch(s.walks.Wanted())
	return nil
}

// stepWalks reads the entries that were asked for, and asks for the next. It reports whether there are any.
func (s *Searcher) stepWalks() bool {
	if s.Reads != nil {
		logEntries(s.Reads, s.walks.Wanted())
	}
	s.walks.Step()
	sysmem.Prefetch(s.walks.Wanted())
	return len(s.walks.Wanted()) > 0
}

// endWalks makes the position of the finished walks the root.
func (s *Searcher) endWalks(position Position) error {
	if err := s.walks.Values(s.values); err != nil {
		return err
	}
	sums := make([]int, len(s.sums), maxSums)
	for i, patterns := range s.sums {
		for _, p := range patterns {
			sums[i] += s.values[p.index]
		}
	}
	s.position, s.base, s.estimate = position, slices.Min(sums), slices.Max(sums)
	for i, sum := range sums {
		s.costs[i] = uint8((sum - s.base) / 2)
	}
	return nil
}

// begin leaves on the stack the node at the end of a task's prefix, or nothing
// if the threshold or the automaton cuts the prefix off.
func (s *Searcher) begin(task Task) error {
	s.stack.len, s.frontier.len, s.carriedOver.len, s.carriedOver.left, s.busy = 0, 0, 0, 0, 0
	s.saving, s.visited, s.solved, s.solution = false, 0, false, ""
	if task.Fingerprint != s.fingerprint {
		return ErrFingerprint
	}
	estimate, err := s.Estimate(task.Position)
	if err != nil || estimate > task.Bound {
		return err
	}
	if err := s.setThreshold(task.Bound); err != nil {
		return err
	}
	s.stack.reserve()
	s.kernel.put(&s.stack, &s.node, s.values)
	s.stack.len, s.stack.bytes[rowDepth], s.stack.trails[0], s.log = 1, 0, 0, append(s.log[:0], 0)
	s.stack.states[0], s.solved = prune.Start(s.Shape, int(s.cells[s.Blank])), estimate == 0
	for i := 0; i < len(task.Prefix) && s.stack.len > 0; i++ {
		m, ok := grid.MoveOf(task.Prefix[i])
		if !ok {
			return errTask
		}
		s.stack.states[0] = s.stack.states[0].Only(m)
		s.frontier.len = 0
		s.expand(&s.frontier)
		s.stack, s.frontier = s.frontier, s.stack
	}
	s.visited = int64(s.stack.len)
	return nil
}

// setThreshold rounds a threshold down to the parity of the root's solutions.
func (s *Searcher) setThreshold(threshold int) error {
	if (threshold-s.base)/2 > maxLimit {
		return errTask
	}
	s.threshold = threshold - (threshold-s.base)%2
	return nil
}

// Run searches a task to its end or to its first solution. If the context ends
// first, the error is the context's and only Outcome.Nodes means anything.
// A task that only mirrors an earlier one ends with its prefix.
func (s *Searcher) Run(ctx context.Context, task Task) (Outcome, error) {
	err := s.begin(task)
	if err == nil && !task.hasEarlierImage() {
		err = s.drain(ctx)
	}
	return Outcome{Solved: s.solved, Moves: s.solution, Nodes: s.visited}, err
}

// slacks returns the least and the total of what the threshold leaves above a node's costs.
func (s *Searcher) slacks(n node) (least, total int) {
	limit := (s.threshold - s.base) / 2
	for _, cost := range n.costs[:len(s.sums)] {
		total += limit - int(cost)
	}
	return limit - int(slices.Max(n.costs[:])), total
}

// movesLeft returns the threshold less the depth of a list's node, modulo 256.
func (s *Searcher) movesLeft(list *nodes, i int) uint8 {
	return uint8(s.threshold) - list.row(rowDepth)[i]
}
