package cluster

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/approx/short"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
)

// runner does tasks, each on the calling thread. It knows nothing of NATS.
type runner struct {
	settings
	engine      *solve.Engine
	threadsIdle atomic.Bool
}

func newRunner(s settings, config taquin.Config) *runner {
	config.Language = string(console.Language())
	return &runner{settings: s, engine: solve.New(solve.Config(config))}
}

// threads returns how many tasks may run at once.
func (r *runner) threads() int { return r.engine.Cores.Limit }

// wellFormed reports whether a task, which came from the network, can be run.
func (t *task) wellFormed() bool {
	if len(t.Puzzles) == 0 || slices.ContainsFunc(t.Puzzles, func(p puzzle) bool { return !p.solvable() }) {
		return false
	}
	switch t.Kind {
	case bundleTask, wholeTask:
		return true
	case beamTask, compareTask:
		return t.Puzzles[0].divisible()
	case searchTask:
		return t.Puzzles[0].divisible() && len(t.Prefixes) > 0 && t.Slice > 0 && t.Floor > 0
	}
	return false
}

// do runs a task. With an error there is no result: ctx has ended, or this
// machine cannot do the search.
func (r *runner) do(ctx context.Context, t *task) (*result, error) {
	if r.around != nil {
		return r.around(ctx, t, func() (*result, error) { return r.run(ctx, t) })
	}
	return r.run(ctx, t)
}

func (r *runner) run(ctx context.Context, t *task) (_ *result, err error) {
	began := time.Now()
	out := &result{ID: t.id(), Kind: t.Kind, Fingerprint: t.Fingerprint}
	switch p := t.Puzzles[0]; t.Kind {
	case bundleTask:
		out.Findings = r.bundle(ctx, t)
	case wholeTask:
		out.Findings = []finding{r.solve(ctx, p)}
	case beamTask:
		out.Findings = []finding{r.beam(ctx, t)}
	case compareTask:
		out.Findings = []finding{{Key: p.key()}}
		out.Comparison, err = r.compare(ctx, t)
	case searchTask:
		err = r.search(ctx, t, out)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	out.Took = time.Since(began)
	return out, nil
}

func (r *runner) compare(ctx context.Context, t *task) (search.Comparison, error) {
	c := t.Puzzles[0].core()
	defer r.engine.Hold(c.class(false))()
	defer r.engine.Hold(c.class(true))()
	from, to := c.ends(t.Backward)
	return r.engine.CompareDirections(ctx, from, to, t.Fingerprint, t.Bound-c.forced(), t.Expected)
}

func (r *runner) search(ctx context.Context, t *task, out *result) error {
	p := t.Puzzles[0]
	c := p.core()
	position, back := kernel.Standardize(c.ends(t.Backward))
	defer r.engine.Hold(position.Class)()
	if position.Tiles != t.Position {
		return message.ClusterOtherForm.With()
	}
	tables, err := r.engine.Matching(ctx, position.Class, t.Fingerprint, nil)
	if err != nil {
		return err
	}
	bound := tableTree{tables, tables.Task(position, t.Bound-c.forced()), r.threads()}
	d := taskSearch{tree: bound, task: t, threadsIdle: r.threadsIdle.Load}
	if err := d.run(ctx); err != nil {
		return err
	}
	f := finding{Key: p.key(), knowledge: knowledge{Nodes: d.Nodes}}
	if d.Solved {
		moves, err := grid.ParseLetters(d.Moves)
		if err != nil {
			return err
		}
		if moves = back.Moves(moves); t.Backward {
			moves = grid.Reversed(moves)
		}
		f.Found, f.Moves, f.Algorithm = true, grid.Letters(c.Whole(moves)), "idastar"
	}
	out.Findings, out.Rest = []finding{f}, d.rest
	return nil
}

// bundle tries the puzzles in turn, and leaves the last ones untried if it runs long.
func (r *runner) bundle(ctx context.Context, t *task) (findings []finding) {
	began := time.Now()
	for _, p := range t.Puzzles {
		findings = append(findings, r.try(ctx, p))
		if took := time.Since(began); ctx.Err() != nil || took > 2*t.Slice || took > 2*t.Floor && r.threadsIdle.Load() {
			break
		}
	}
	return findings
}

// try solves a puzzle unless it proves hard.
func (r *runner) try(ctx context.Context, p puzzle) finding {
	ctx, cancel := context.WithTimeout(ctx, r.LongTrial)
	defer cancel()
	if !p.divisible() {
		return r.solve(ctx, p)
	}
	watch := time.AfterFunc(r.ShortTrial, func() {
		for !r.threadsIdle.Load() && sleep(ctx, r.ShortTrial/4) {
		}
		cancel()
	})
	defer watch.Stop()
	f := r.solve(ctx, p)
	if f.Found && f.Lower == len(f.Moves) {
		return f
	}
	if class := p.core().class(false); !class.Shape.HasWalls() { // the tables for walls have gone with the job
		f.Ready = r.engine.Ready(class)
	}
	return f
}

// solve answers a puzzle as taquin solve --optimal does, on one thread.
func (r *runner) solve(ctx context.Context, p puzzle) finding {
	start, goal := p.grids()
	options := solve.Options{Multi: p.Metric == taquin.Multi, Time: p.Limit, Optimal: true, Threads: 1}
	job, err := r.engine.NewJob(start, goal, start.CheckDistinct() == nil, options)
	if err != nil {
		return finding{Key: p.key(), Fault: console.SayError(err)}
	}
	err = job.Run(ctx)
	f := finding{Key: p.key(), knowledge: knowledge{
		Lower: job.Bounds.Lower(), Algorithm: job.AlgorithmName(), Nodes: job.Effort.Nodes, Time: job.SearchTime(),
	}}
	if best := job.Bounds.Best(); best != nil {
		f.Found, f.Moves, f.Algorithm = true, grid.Letters(best.Moves), best.Method
	}
	switch {
	case err == nil || errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil:
	case errors.Is(err, solve.ErrLimit):
		f.Stopped = console.SayError(err)
	default:
		f.Fault = console.SayError(err)
	}
	return f
}

// beam runs beams in this thread's share of the memory that the tables leave.
func (r *runner) beam(ctx context.Context, t *task) finding {
	ctx, cancel := context.WithTimeout(ctx, t.Expected)
	defer cancel()
	problem := search.Problem{Threads: 1, Memory: r.engine.Memory.ForSearch() / int64(r.threads())}
	c := t.Puzzles[0].core()
	problem.Start, problem.Goal = c.ends(false)
	var bounds search.Bounds
	bounds.Raise(t.Bound - c.forced())
	effort, _ := short.Improve(ctx, problem, &bounds) // the error is the budget's end
	best := bounds.Best()
	return finding{Key: t.Puzzles[0].key(), knowledge: knowledge{
		Found: true, Moves: grid.Letters(c.Whole(best.Moves)), Algorithm: best.Method, Nodes: effort.Nodes,
	}}
}
