package taquin

import (
	"context"
	"errors"
	"sync"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
)

// Solve solves one board with a Solver of its own, which stays in memory.
// For many boards, [Open] a Solver, so that they share its tables.
func Solve(ctx context.Context, board Board, options Options) (Result, error) {
	solver := open(Config{})
	defer solver.Close()
	return solver.Solve(ctx, board, options)
}

// Solve finds the fewest moves from board to the goal, or as few as it can
// within the budget. The error is nil when there are moves, proven or not,
// and they are what the options asked for. Otherwise it wraps [ErrUnsolvable],
// [ErrLimit], [ErrBadBoard] or [ErrBadOption], or is the context's own.
// With ErrLimit or the context's error, the result holds the best so far.
func (s *Solver) Solve(ctx context.Context, board Board, options Options) (Result, error) {
	if options.Stages != "" {
		return s.solveInStages(ctx, board, options)
	}
	return s.run(board, options, func(job *solve.Job) error { return job.Run(ctx) })
}

// run checks a call, gives its job to work, and returns what the job has found.
func (s *Solver) run(board Board, options Options, work func(*solve.Job) error) (Result, error) {
	if !s.inUse.TryRLock() { // to wait for Close could be to wait for a call that shares this thread
		return Result{Length: -1}, ErrClosed
	}
	defer s.inUse.RUnlock()
	if s.closed || s.engine == nil {
		return Result{Length: -1}, ErrClosed
	}
	p, err := problemOf(board, options.Goal)
	if err != nil {
		return Result{Length: -1}, err
	}
	internal, err := options.internal()
	if err != nil {
		return Result{Length: -1}, err
	}
	internal.Free = p.free
	if !p.distinct {
		internal.Given = board.grid().Tiles
	}
	job, err := s.engine.NewJob(p.start, p.goal, p.distinct, internal)
	if err != nil {
		return Result{Length: -1}, withKind(err)
	}
	defer job.Release()
	if !p.solvable {
		return Result{Goal: p.end(nil), Length: -1}, p.unsolvable()
	}
	if options.OnImprove != nil || options.OnProgress != nil {
		watch(job, p, options.OnImprove, options.OnProgress)
	}
	err = work(job)
	return finalResult(job, &p), withKind(err)
}

// watch has a job make the calls that Options promises, one at a time.
func watch(job *solve.Job, p problem, onImprove func(Result), onProgress func(Progress)) {
	var calling sync.Mutex
	if onImprove != nil {
		job.Bounds.Changed = func() {
			calling.Lock()
			defer calling.Unlock()
			if best, err := job.Replayed(); err == nil {
				onImprove(resultOf(job, &p, best))
			}
		}
	}
	if onProgress != nil {
		job.Options.OnProgress = func(progress search.Progress) {
			calling.Lock()
			defer calling.Unlock()
			onProgress(Progress(progress))
		}
	}
}

// withKind gives an error of the engine its public kind.
func withKind(err error) error {
	switch {
	case errors.Is(err, solve.ErrOption):
		return message.Plain.With(err).OfKind(ErrBadOption)
	case errors.Is(err, solve.ErrLimit):
		return message.Plain.With(err).OfKind(ErrLimit)
	}
	return err
}
