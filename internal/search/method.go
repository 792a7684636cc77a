package search

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/taquin/taquin/internal/grid"
)

// A Prover raises the lower bound by iterative deepening. The scheduler holds
// the loop; a Prover searches the threshold that it is given.
type Prover interface {
	// Search searches it.Threshold, and records the end with it.Found,
	// it.Exhausted or it.Abandoned. It may first raise the threshold with it.Reach,
	// and may go on to later ones within it.ReviewIn.
	Search(ctx context.Context, it *Iteration) error
	// List visits the solutions as short as it.Solution, which is proven shortest.
	List(ctx context.Context, it *Iteration, listing Listing) error
	// Heuristic returns the estimate that guides it to a problem's goal.
	Heuristic(Problem) Heuristic
}

// A Sampler is a Prover that can estimate the nodes of any threshold from a sample of its
// tree, in a small part of it.Time. The estimate is for the heuristic that it would use for
// it.Threshold. Its Search also finds a solution that is shorter than it.Threshold, so a
// threshold may be skipped.
type Sampler interface {
	EstimateNodes(ctx context.Context, it *Iteration, threshold int) (nodes float64, err error)
}

// An Improver lowers the upper bound of one problem. It proves nothing.
type Improver interface {
	// Construct offers a solution as quickly as it can.
	Construct()
	// Improve offers a solution, and then ever shorter ones until ctx ends. It
	// returns nil sooner if the bounds meet, or if no wider search fits in memory.
	Improve(ctx context.Context, memory int64) (Effort, error)
}

// Listing asks for the shortest solutions, sorted by their letters in
// Iteration.Order, until Visit returns false, which it does by the Limit-th.
// Visit must copy the moves to keep them.
type Listing struct {
	Limit int
	Visit func([]grid.Move) bool
}

// Forever stands for the time left when there is no deadline. It can be added to without overflow.
const Forever = time.Duration(math.MaxInt64 / 4)

// worthSharing is the least work that idle cores join in.
const worthSharing = 4 * time.Millisecond

// Iteration is what the scheduler and a Prover tell each other about one threshold.
type Iteration struct {
	Problem
	Deepening
	Order    [4]grid.Move
	Upper    int           // the Target of the bounds, usually a known solution's length: it needs no search
	NodeTime float64       // one thread's nanoseconds for a node
	ReviewIn time.Duration // how soon the scheduler would like to decide again
	Cores    *Cores
	Fiber    *Fiber // may be nil
	Observer Observer

	Solution   *Solution      // of at most Threshold moves, once found
	Finished   *FinishedTasks // what is done of Threshold, if the Prover can tell
	Nodes      int64          // expanded, over all thresholds
	PeakStates int64
	Waited     time.Duration // the wall time of the last Search that went to other fibers of its thread
	Workers    float64       // the threads that the last Search kept busy with nodes, on average
}

// An Observer is told, from any thread, how a long Search is getting on: the
// nodes so far, the share that an earlier run did, and the share of the rest
// that is done, or zero if only the nodes tell.
type Observer interface {
	Searched(nodes int64, resumed, share float64)
}

// Found records a solution of Threshold moves.
func (it *Iteration) Found(moves []grid.Move, method string) {
	it.Solution = &Solution{moves, it.Threshold, method}
}

// Time estimates one thread's time for Threshold.
func (it *Iteration) Time() time.Duration {
	return time.Duration(min(it.Expected()*it.NodeTime, float64(Forever)))
}

// nodeLimit returns the nodes after which a thread gives Threshold up, as it is far past its estimate.
func (it *Iteration) nodeLimit() int64 {
	return int64(min(max(4*it.Expected(), float64(it.ReviewIn)/it.NodeTime), math.MaxInt64/2))
}

// WorthSharing reports whether Threshold is large enough for several threads.
func (it *Iteration) WorthSharing() bool { return it.Time() > worthSharing }

// InParallel runs work on the calling thread, and on idle cores too if that pays.
func (it *Iteration) InParallel(work func()) {
	var group sync.WaitGroup
	workers := 1
	for ; workers < it.Threads && it.WorthSharing() && it.Cores.Borrow(); workers++ {
		group.Go(func() {
			defer it.Cores.Release()
			work()
		})
	}
	work()
	group.Wait()
	it.Workers = float64(workers)
}

// Query returns an Iteration that asks only whether another board can be solved
// in threshold moves, at a cost of about the given nodes.
func (it *Iteration) Query(start, goal grid.Board, threshold int, nodes float64) *Iteration {
	query := *it
	query.Start, query.Goal, query.Threshold, query.Upper = start, goal, threshold, threshold+1
	query.Solution, query.Finished, query.Nodes = nil, nil, 0
	query.Expect(nodes)
	return &query
}

// FinishedTasks says which of the subtrees that a threshold was split into are done.
// It holds only for its fingerprint, and is stored in checkpoints.
type FinishedTasks struct {
	Fingerprint string `json:"fingerprint"`
	Threshold   int    `json:"bound"`
	Parts       int    `json:"parts"` // what was asked of the split, at most MaxParts
	Done        []byte `json:"done"`  // a bit for each subtree
}

// MaxParts is the most subtrees that a threshold is split into.
const MaxParts = 1 << 16
