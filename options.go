package taquin

import (
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
)

// A Metric says what counts as one move.
type Metric string

// The metrics. The zero Metric is Single.
const (
	Single Metric = "single" // one tile a move
	Multi  Metric = "multi"  // a run of tiles in one line is one move
)

// Options says what to solve for and what to spend. The zero value asks for
// the fewest single-tile moves to the goal [Last].
type Options struct {
	// Goal is the position to reach; nil means [Last].
	Goal Goal
	// Metric says what counts as one move.
	Metric Metric

	// Time is the wall-clock budget, tables included. If it is zero, boards of
	// up to 12 cells and 4x4 are solved to proof in the single metric, and all
	// others get 5 seconds. Solving ends early once the answer is proven.
	Time time.Duration
	// Optimal accepts only a proven answer. There is then no default budget,
	// and large tables are built as needed.
	Optimal bool
	// Within, a factor of 1 or more, ends the algorithm auto as soon as Length is at most
	// Within times LowerBound, and accepts no other answer. There is then no default budget.
	Within float64
	// Threads, if not zero, lowers the Solver's limit on cores for this call.
	Threads int
	// Memory, if not zero, lowers the Solver's limit in bytes for this call.
	Memory int64

	// Algorithm is "auto" (the default), "bfs", "cantor-bfs", "bidirectional",
	// "dfs", "ids", "ucs", "astar", "idastar", "greedy", "beam" or "constructive".
	Algorithm string
	// Heuristic guides astar, idastar and greedy: "misplaced", "manhattan",
	// "linear-conflict" (the default) or "pattern".
	Heuristic string
	// Estimate, if set, is a heuristic of your own, in place of Heuristic. It is
	// called from one goroutine at a time. It is not taken to be admissible, so the
	// result is Optimal only if its length is the Manhattan distance.
	Estimate func(Board) int
	// EstimateMany is Estimate for a heuristic that is best called on batches, such as a neural
	// network. It sets a value for each board, and must not keep either slice. It is also asked
	// about positions that the search may never reach. An error ends the search, and is returned.
	EstimateMany func(boards Array, values []float64) error
	// Weight above 1 makes astar faster, and its answer up to Weight times too long.
	Weight float64
	// Successors, such as "udlr", is the order in which a textbook algorithm tries
	// the blank's moves. The default is "dlru".
	Successors string

	// Order, such as "dlru", asks for the shortest solution that comes first
	// when the blank's letters are sorted that way.
	Order string
	// All asks for every shortest solution, in Result.Solutions.
	All bool
	// MaxSolutions is the most that All returns; zero means 10,000.
	MaxSolutions int

	// Stages asks for a solution that finishes a part of the board at a time; see
	// Result.Stages. With Optimal, it is each stage that must be proven.
	Stages Staging

	// OnImprove is called with the result so far whenever a shorter solution
	// or a higher lower bound is found. Calls to it and to OnProgress come one
	// at a time, from any goroutine, and none after Solve returns. They should
	// be quick, and must not call the Solver.
	OnImprove func(Result)
	// OnProgress is called a few times a second during long work.
	OnProgress func(Progress)
}

// Check returns the error, which wraps [ErrBadOption], that solving any board
// with these options would give, or nil. It does not look at the goal.
func (o Options) Check() error {
	internal, err := o.internal()
	if err != nil {
		return err
	}
	return withKind(internal.Check())
}

func (o *Options) internal() (solve.Options, error) {
	if o.Metric != "" && o.Metric != Single && o.Metric != Multi {
		return solve.Options{}, message.SolveUnknownMetric.With(string(o.Metric)).OfKind(ErrBadOption)
	}
	if err := o.checkStaged(); err != nil {
		return solve.Options{}, err
	}
	return solve.Options{
		Estimate: o.estimate(), EstimateMany: o.estimateMany(),
		Multi: o.Metric == Multi, Optimal: o.Optimal, All: o.All, Time: o.Time, Threads: o.Threads, Memory: o.Memory,
		Algorithm: o.Algorithm, Heuristic: o.Heuristic, Weight: o.Weight, Successors: o.Successors,
		Order: o.Order, MaxSolutions: o.MaxSolutions, Within: o.Within,
	}, nil
}

func (o *Options) estimate() func(grid.Board) int {
	estimate := o.Estimate
	if estimate == nil {
		return nil
	}
	return func(board grid.Board) int { return estimate(boardOf(board)) }
}

func (o *Options) estimateMany() func(grid.Shape, []uint16, []float64) error {
	estimate := o.EstimateMany
	if estimate == nil {
		return nil
	}
	return func(shape grid.Shape, tiles []uint16, values []float64) error {
		return estimate(Array{Width: shape.W, Height: shape.H, Tiles: tiles, Walls: wallsOf(shape)}, values)
	}
}

// Progress describes long work under way: a table build or one bound of a proof.
type Progress struct {
	// Table names the table being built; it is empty while searching.
	Table string
	// Bound is the length that the search is ruling out or reaching.
	Bound int
	// Done is the share of this table or bound that is finished, from 0 to 1.
	Done float64
	// NodesPerSecond is the speed of the search.
	NodesPerSecond float64
	// Left estimates the time that this table or bound still needs; zero if unknown.
	Left time.Duration
	// ProofLeft estimates the time that the whole proof still needs, if the best solution
	// so far is the shortest. It is zero if unknown, or if no proof was asked for.
	ProofLeft time.Duration
}
