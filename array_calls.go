package taquin

import (
	"context"
	"errors"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
)

// FirstMoves says which of the blank's moves start a shortest solution, in the order U, D, L, R.
type FirstMoves [4]bool

// firstMoveOrder is the order of a FirstMoves.
var firstMoveOrder = [4]grid.Move{grid.Up, grid.Down, grid.Left, grid.Right}

// String returns the letters of the moves, such as "UL".
func (f FirstMoves) String() string {
	var letters []byte
	for i, m := range firstMoveOrder {
		if f[i] {
			letters = append(letters, m.Letter())
		}
	}
	return string(letters)
}

// Distances returns each board's fewest moves, or -1 if it is unsolvable. Every one is proven.
//
// Of the options, it heeds Goal, Metric, Threads, Memory and OnProgress, whose Done is the share of
// the boards, and Time, which limits each proof. If a proof runs out of time, or would take more
// than a month, the error wraps [ErrLimit]. An error names the index of its board.
func (s *Solver) Distances(ctx context.Context, boards Array, options Options) ([]int, error) {
	call, err := s.newArrayCall(ctx, boards, options)
	if err != nil {
		return nil, err
	}
	distances := call.newDistances()
	err = call.exactly(ctx,
		func(index int, table search.Heuristic) bool {
			distances[index] = table.Estimate(call.position(index).Tiles)
			return distances[index] < solve.MaxTabled
		},
		func(ctx context.Context, index int) error {
			result, err := call.prove(ctx, call.grid(index), nil)
			distances[index] = result.Length
			return err
		})
	if err != nil {
		return nil, err
	}
	return distances, nil
}

// BestMoves returns every move that starts a shortest solution of each board, with its distance.
// A solved or unsolvable board has none. In the multi-tile metric, a move is true if a run of some
// length in its direction starts one. Options and errors are as for [Solver.Distances].
func (s *Solver) BestMoves(ctx context.Context, boards Array, options Options) ([]FirstMoves, []int, error) {
	call, err := s.newArrayCall(ctx, boards, options)
	if err != nil {
		return nil, nil, err
	}
	best, distances := make([]FirstMoves, boards.Len()), call.newDistances()
	err = call.exactly(ctx,
		func(index int, table search.Heuristic) bool {
			board := call.position(index)
			distances[index] = table.Estimate(board.Tiles)
			for move, next := range neighbours(board, options.Metric) {
				best[index][move.place] = best[index][move.place] || table.Estimate(next.Tiles) < distances[index]
			}
			return distances[index] < solve.MaxTabled
		},
		func(ctx context.Context, index int) (err error) {
			best[index], distances[index], err = call.searchBestMoves(ctx, call.grid(index))
			return err
		})
	if err != nil {
		return nil, nil, err
	}
	return best, distances, nil
}

// Estimates returns the value of Options.Heuristic for each board, or -1 if it is unsolvable. No value
// is more than the board's distance. It also heeds Goal, Metric, Threads, Memory and OnProgress.
func (s *Solver) Estimates(ctx context.Context, boards Array, options Options) ([]int, error) {
	if err := (Options{Algorithm: "astar", Heuristic: options.Heuristic}).Check(); err != nil {
		return nil, err
	}
	call, err := s.newArrayCall(ctx, boards, options)
	if err != nil {
		return nil, err
	}
	call.options.Algorithm, call.options.Heuristic = "astar", options.Heuristic
	estimates := call.newDistances()
	defer call.reportProgress()()
	err = call.lookUp(ctx, (*solve.Job).NamedHeuristic, func(index int, heuristic search.Heuristic) {
		estimates[index] = heuristic.Estimate(call.position(index).Tiles)
	})
	if err != nil {
		return nil, err
	}
	return estimates, nil
}

// An arrayCall is the work on one Array.
type arrayCall struct {
	*arrayProblem
	solver  *Solver
	options Options // of each job

	onProgress func(Progress)
	reporting  sync.Mutex
	building   time.Time // when a table's progress was last reported
	finished   atomic.Int64
}

func (s *Solver) newArrayCall(ctx context.Context, boards Array, options Options) (*arrayCall, error) {
	if s.engine == nil {
		return nil, ErrClosed
	}
	c := &arrayCall{solver: s, onProgress: options.OnProgress, options: Options{
		Goal: options.Goal, Metric: options.Metric, Optimal: true,
		Time: options.Time, Threads: options.Threads, Memory: options.Memory,
	}}
	err := c.options.Check()
	if err != nil {
		return nil, err
	}
	if c.onProgress != nil {
		c.options.OnProgress = c.reportBuilding
	}
	workers := s.engine.Cores.Limit
	if options.Threads > 0 {
		workers = min(workers, options.Threads)
	}
	c.arrayProblem, err = arrayProblemOf(ctx, boards, options.Goal, workers)
	return c, err
}

// newDistances returns a number for each board, which is -1 until it is set.
func (c *arrayCall) newDistances() []int {
	distances := make([]int, c.Len())
	for i := range distances {
		distances[i] = -1
	}
	return distances
}

// lookUp calls visit with each solvable board's index, and the heuristic that get finds for the
// goal. If that is nil, it does nothing.
func (c *arrayCall) lookUp(
	ctx context.Context, get func(*solve.Job, context.Context) (search.Heuristic, error),
	visit func(index int, heuristic search.Heuristic),
) error {
	first, exists := c.firstSolvable()
	if !exists {
		return nil
	}
	_, err := c.solver.run(first, c.options, func(job *solve.Job) error {
		defer job.DropTables()
		heuristic, err := get(job, ctx)
		if heuristic == nil || err != nil {
			return err
		}
		return c.eachQuickly(ctx, func(index int) error {
			if index%1024 == 0 { // a count for every board would cost more than the look-up
				c.finished.Store(int64(index))
			}
			if c.solvable[index] {
				visit(index, heuristic)
			}
			return nil
		})
	})
	return err
}

// exactly answers each solvable board from a table of every position, if there are enough boards to
// pay for one. It searches the others, and any for which fromTable reports that it did not know.
func (c *arrayCall) exactly(
	ctx context.Context, fromTable func(index int, table search.Heuristic) (known bool),
	bySearch func(ctx context.Context, index int) error,
) error {
	defer c.reportProgress()()
	known := make([]bool, c.Len())
	getTable := func(job *solve.Job, ctx context.Context) (search.Heuristic, error) {
		return job.DistanceTable(ctx, c.Len())
	}
	err := c.lookUp(ctx, getTable, func(index int, table search.Heuristic) { known[index] = fromTable(index, table) })
	if err != nil {
		return err
	}
	needsSearch := func(index int) bool { return c.solvable[index] && !known[index] }
	searches := 0
	for index := range known {
		if needsSearch(index) {
			searches++
		}
	}
	if searches == 0 {
		return nil
	}
	c.finished.Store(int64(c.Len() - searches))

	// Small boards go side by side. Others get every core and all the memory in turn, as do those with a time.
	const smallCells = 16
	workers := c.workers
	if c.shape().Cells() > smallCells || c.options.Time > 0 {
		workers = 1
	}
	return c.eachInBlocks(ctx, workers, 1, func(ctx context.Context, index int) error {
		if !needsSearch(index) {
			return nil
		}
		defer c.finished.Add(1)
		err := bySearch(ctx, index)
		if errors.Is(err, context.Canceled) { // by the caller or another board, whose error is the call's
			return nil
		}
		return err
	})
}

// prove searches a board until its bounds are settled. setUp, if not nil, is given them first.
func (c *arrayCall) prove(ctx context.Context, board grid.Board, setUp func(*search.Bounds)) (Result, error) {
	return c.solver.run(boardOf(board), c.options, func(job *solve.Job) error {
		job.OnlyDistance = true
		if setUp != nil {
			setUp(&job.Bounds)
		}
		return job.Run(ctx)
	})
}

// searchBestMoves proves a board's distance, and then asks of each neighbour only whether it is nearer.
// That spares a neighbour that is farther its own last threshold, which is most of its proof.
func (c *arrayCall) searchBestMoves(ctx context.Context, board grid.Board) (FirstMoves, int, error) {
	var best FirstMoves
	result, err := c.prove(ctx, board, nil)
	distance, solution := result.Length, wayOf(result).Steps
	if err != nil || distance == 0 {
		return best, distance, err
	}
	for i, m := range firstMoveOrder {
		best[i] = m == solution[0]
	}
	for move, next := range neighbours(board, c.options.Metric) {
		if best[move.place] {
			continue
		}
		result, err := c.prove(ctx, next, func(bounds *search.Bounds) {
			bounds.Enough = func(length int) int { return min(length, distance) }
			bounds.Offer(append(move.undone(), solution...), "neighbour")
			bounds.Raise(distance - 1)
		})
		if err != nil {
			return best, distance, err
		}
		best[move.place] = result.Length < distance
	}
	return best, distance, nil
}

// A firstMove is some steps of the blank in the direction that has a place in firstMoveOrder.
type firstMove struct{ place, steps int }

func (f firstMove) undone() (steps []grid.Move) {
	for range f.steps {
		steps = append(steps, firstMoveOrder[f.place].Opposite())
	}
	return steps
}

// neighbours yields each move of a metric, and the board after it, which is valid until the next.
func neighbours(board grid.Board, metric Metric) iter.Seq2[firstMove, grid.Board] {
	return func(yield func(firstMove, grid.Board) bool) {
		next, blank := board.Clone(), board.Blank()
		for place, m := range firstMoveOrder {
			copy(next.Tiles, board.Tiles)
			for from, steps := blank, 1; steps == 1 || metric == Multi; steps++ {
				to := board.Step(from, m)
				if to < 0 {
					break
				}
				next.Tiles[from], next.Tiles[to], from = next.Tiles[to], 0, to
				if !yield(firstMove{place, steps}, next) {
					return
				}
			}
		}
	}
}

// progressEvery is the time between reports of the boards that are done.
const progressEvery = 200 * time.Millisecond

// reportProgress reports the share of the boards that are done, until stop is called.
func (c *arrayCall) reportProgress() (stop func()) {
	if c.onProgress == nil {
		return func() {}
	}
	ticker, stopped := time.NewTicker(progressEvery), make(chan struct{})
	go func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			c.reporting.Lock()
			if time.Since(c.building) > 5*progressEvery { // or the two kinds of report would take turns
				c.onProgress(Progress{Done: float64(c.finished.Load()) / float64(max(c.Len(), 1))})
			}
			c.reporting.Unlock()
		}
	}()
	return func() {
		ticker.Stop()
		stopped <- struct{}{}
	}
}

// reportBuilding passes on the progress of a table, and not that of one board's search.
func (c *arrayCall) reportBuilding(progress Progress) {
	if progress.Table != "" {
		c.reporting.Lock()
		defer c.reporting.Unlock()
		c.building = time.Now()
		c.onProgress(progress)
	}
}
