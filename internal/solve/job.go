package solve

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

const (
	// DefaultBudget is for boards that cannot be counted on to be proven.
	DefaultBudget       = 5 * time.Second
	defaultMaxSolutions = 10_000
	// overrunGrace is how late an answer may be, or a tenth of the budget if that is more, without a note.
	overrunGrace = 50 * time.Millisecond
)

var errReplay error = message.SolveReplayFailed.With()

// Job is one problem, and what has been found for it.
type Job struct {
	search.Problem // with the tiles numbered from 0 without gaps
	Options        Options
	Budget         time.Duration // zero for none
	MayOverrun     bool          // without a note
	OnlyDistance   bool          // nothing but a proof is of use, so one that looks hopeless is an error and not a note

	Bounds    search.Bounds
	Effort    search.Effort
	Solutions [][]grid.Move // if a listing was asked for, in its order
	Truncated bool          // there may be more

	choices
	engine    *Engine
	variants  variants
	began     time.Time
	preparing atomic.Int64 // nanoseconds spent loading and building tables
	ownStock  *policy.Stock
	unwatched bool // Bounds.Changed only passes the bounds on, and nobody waits to see them
}

// idleJobs saves a small board, which takes a microsecond, most of its garbage.
var idleJobs = sync.Pool{New: func() any { return new(Job) }}

// Release lets a Job that nothing refers to any longer be used again. It is optional.
func (j *Job) Release() {
	*j = Job{}
	idleJobs.Put(j)
}

// NewJob starts the clock on a board and a goal with the same shape and tiles.
// distinct says that those are 0 to cells-1. The error wraps ErrOption.
func (e *Engine) NewJob(start, goal grid.Board, distinct bool, options Options) (*Job, error) {
	choices, err := options.choices()
	if err != nil {
		return nil, err
	}
	j := idleJobs.Get().(*Job)
	if options.Within == 1 {
		options.Within, options.Optimal = 0, true
	} else if options.Within > 1 {
		j.Bounds.Enough = lowerBoundWithin(options.Within)
	}
	j.Options, j.choices, j.engine, j.began = options, choices, e, e.clock()
	if !distinct {
		start, goal = grid.Renumbered(start), grid.Renumbered(goal)
		if start.HasRepeats() {
			j.variants |= repeatedTiles
		}
	}
	if options.Multi {
		j.variants |= multiTile
		j.Bounds.Length = grid.Runs
	}
	j.Problem = search.Problem{
		Start: start, Goal: goal,
		Threads: lowered(e.Cores.Limit, options.Threads), Memory: lowered(e.Memory.Limit, options.Memory),
	}
	if options.Free != nil && !nearlyWhole(grid.Partial{Board: goal, Free: options.Free}) {
		j.Free, j.variants = options.Free, j.variants|partialGoal
	}
	hard := j.variants&(multiTile|partialGoal) != 0
	j.Budget = Budget(start.Shape, hard, options.Optimal || options.Within > 0, options.Time)
	return j, nil
}

// Budget returns the time asked for or, if that is zero, the default, which is zero for
// no limit where a proof is sure to come. A hard problem is multi-tile or has a partial goal.
func Budget(shape grid.Shape, hard, optimal bool, asked time.Duration) time.Duration {
	if sure := !hard && (shape.OpenCells() <= 12 || shape == grid.Shape{W: 4, H: 4}); sure || optimal {
		return asked
	}
	return cmp.Or(asked, DefaultBudget)
}

func lowered[N int | int64](limit, wish N) N { return min(limit, cmp.Or(wish, limit)) }

// Run solves a job whose start can reach its goal, and replays what it found.
// The error is nil when there are moves, proven or not, and they are what the
// options asked for. Otherwise it wraps ErrLimit or ErrOption, or is the context's own or a fault.
func (j *Job) Run(ctx context.Context) error {
	if unserved := j.variants &^ j.algorithm.serves; unserved != 0 {
		serving := NamesOf(func(a Algorithm) bool { return j.variants&^a.serves == 0 })
		return message.SolveUnservedVariant.With(j.algorithm.Name, unserved.name(), OneOf(serving)).OfKind(ErrOption)
	}
	budgeted := ctx
	if j.Budget > 0 {
		var cancel context.CancelFunc
		budgeted, cancel = search.WithDeadline(ctx, j.began.Add(j.Budget))
		defer cancel()
	}
	stop := j.algorithm.run(budgeted, j)
	j.DropTables()
	j.noteOverrun()
	wrong := func(moves []grid.Move) bool { return !j.SolvedBy(moves) }
	if _, err := j.Replayed(); err != nil || slices.ContainsFunc(j.Solutions, wrong) {
		j.Bounds, j.Solutions = search.Bounds{}, nil
		return errReplay
	}
	return j.verdict(ctx, stop)
}

// Replayed returns the best solution so far, or nil, after checking it.
func (j *Job) Replayed() (*search.Solution, error) {
	best := j.Bounds.Best()
	if best != nil && (best.Length < j.Bounds.Lower() || !j.SolvedBy(best.Moves)) {
		return nil, errReplay
	}
	return best, nil
}

// AlgorithmName returns the name of the algorithm that was chosen.
func (j *Job) AlgorithmName() string { return j.algorithm.Name }

// SearchTime returns the time so far, without loading or building tables.
func (j *Job) SearchTime() time.Duration {
	return max(0, j.engine.clock().Sub(j.began)-time.Duration(j.preparing.Load()))
}

func (j *Job) notSearching(since time.Time) { j.preparing.Add(int64(j.engine.clock().Sub(since))) }

// searchMemory returns the bytes that the tables leave for this job's search.
func (j *Job) searchMemory() int64 { return min(j.Memory, j.engine.Memory.ForSearch()) }

// noteOverrun says so if not even the quickest answer fitted the budget.
func (j *Job) noteOverrun() {
	if best := j.Bounds.Best(); j.Budget == 0 || j.MayOverrun || best == nil || best.Method != "constructive" {
		return
	}
	if took := j.engine.clock().Sub(j.began); took > j.Budget+max(overrunGrace, j.Budget/10) {
		j.engine.note(message.SolveOverran.With(j.Budget, took.Round(time.Millisecond)))
	}
}

// listing collects as many shortest solutions as are wanted and fit in memory.
func (j *Job) listing() search.Listing {
	const overhead = 64 // bytes, for the slices that hold a solution
	wanted := 1
	if j.Options.All {
		fitting := j.Memory / 2 / int64(overhead+4*len(j.Bounds.Best().Moves))
		wanted = int(min(int64(cmp.Or(j.Options.MaxSolutions, defaultMaxSolutions)), fitting+1, 1<<30))
	}
	return search.Listing{Limit: wanted + 1, Visit: func(moves []grid.Move) bool {
		if len(j.Solutions) == wanted {
			j.Truncated = true
			return false
		}
		j.Solutions = append(j.Solutions, slices.Clone(moves))
		return j.Options.All
	}}
}
