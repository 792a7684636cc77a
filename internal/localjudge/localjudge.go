// Package localjudge tests a program as an online judge would, and then does what
// a judge does not: it looks for the smallest input that fails, and for the cause.
//
// An input is smaller if it is fewer moves from its goal. Unsolvable ones come
// after all others.
package localjudge

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/judge"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Config says how to test programs.
type Config struct {
	Problem *judge.Problem
	Cases   []Case
	Solver  *taquin.Solver // answers the cases that explain a failure
	Workers int            // runs at once

	// Score runs every case, where testing would stop at the first that fails.
	Score bool
	// NoSkipping runs even the cases that are larger than several which ran out of time.
	NoSkipping bool
	// Patience is about how long each step of explaining a failure may take.
	Patience time.Duration

	// OnProgress is told what is under way, and the share of it that is done.
	OnProgress func(stage message.Wording, done float64)
}

// Report is the outcome of Test.
type Report struct {
	// Cases is how many there are if they were scored, and otherwise how many were
	// tried before the search for a smaller failure.
	Cases   int
	Slowest time.Duration // of the runs that passed
	Longer  int           // accepted solutions that are not a shortest
	Score   *Score        // nil unless it was asked for
	Failure *Failure      // nil if the program passed
}

// Failure is the smallest failing input that was found. A BuildError has only its Run.
type Failure struct {
	Run
	Input, Expected string
	Cases           []Case // in the input
	Cause           Cause
	// Smaller counts the smaller inputs that passed. Exhaustive says that there
	// are no others with this goal.
	Smaller    int
	Exhaustive bool
}

// trial is a run on some cases, judged.
type trial struct {
	Run
	cases   []Case
	replies []judge.Reply // as many as can be read
}

func (t *trial) failed() bool   { return t.Verdict != Accepted }
func (t *trial) timedOut() bool { return t.Verdict == TimeLimit }

// tester is one call of Test.
type tester struct {
	*generator
	Config
	Time    time.Duration
	program Program

	mutex  sync.Mutex
	trials map[puzzle]*trial // of one case each
	onRun  func(trials int)  // is told how many there are
}

// Test runs a program on the cases, from the smallest up, one to a run. If it is
// given several cases at once when it is judged for real, it then gets that too.
func Test(ctx context.Context, config Config, program Program) (Report, error) {
	t := &tester{
		generator: newGenerator(config.Problem, config.Solver), Config: config, Time: config.Problem.Time,
		program: program, trials: map[puzzle]*trial{},
	}
	t.Cases = slices.SortedStableFunc(slices.Values(config.Cases), compareSizes)
	t.onRun = func(trials int) { t.OnProgress(&message.JudgeTesting, float64(trials)/float64(len(t.Cases))) }
	run := t.testInOrder
	if t.Score {
		run = t.testEvery
	}
	trials, err := run(ctx)
	if err != nil {
		return Report{}, err
	}
	t.onRun = func(int) {}

	report := Report{Cases: len(trials)}
	passed := slices.DeleteFunc(slices.Clone(trials), (*trial).failed)
	for _, each := range passed {
		report.Slowest = max(report.Slowest, each.Time)
		if each.replies[0].Length > each.cases[0].Length {
			report.Longer++
		}
	}
	first := slices.IndexFunc(trials, (*trial).failed)
	var together togetherResult
	if (t.problem.Several || program.Several) && (first < 0 || t.Score) {
		if together, err = t.testTogether(ctx, passed); err != nil {
			return Report{}, err
		}
	}
	if t.Score {
		report.Cases, report.Score = len(t.Cases), t.score(together.spoiled)
	}
	switch {
	case first >= 0:
		report.Failure, err = t.explain(ctx, trials[first])
	case together.failed != nil:
		report.Failure, err = t.explainTogether(ctx, together)
	}
	return report, err
}

// testInOrder returns the trials up to the first that fails. A program that has passed some
// cases gets a second, lone run at one that ran out of time, as other runs may have slowed it.
func (t *tester) testInOrder(ctx context.Context) ([]*trial, error) {
	for {
		passed, failed, err := t.runUntil(ctx, t.Cases, (*trial).failed)
		if failed == nil {
			return passed, err
		}
		if failed.timedOut() && len(passed) > 0 && t.Workers > 1 {
			c := failed.cases[0]
			delete(t.trials, puzzle{c.Board, c.Goal})
			if failed, err = t.tryOne(ctx, c); err != nil {
				return nil, err
			}
		}
		if failed.failed() {
			return append(passed, failed), nil
		}
	}
}

func compareSizes(a, b Case) int {
	if a.Length < 0 && b.Length < 0 {
		return cmp.Compare(misplacement(a), misplacement(b))
	}
	return cmp.Compare(uint(a.Length), uint(b.Length))
}

func misplacement(c Case) int {
	board := wire.GridOf(c.Board)
	if board.HasRepeats() {
		return 0
	}
	return grid.Manhattan(grid.Renumbered(board), grid.Renumbered(wire.GridOf(c.Goal)))
}

// explain shrinks a failure and diagnoses it.
func (t *tester) explain(ctx context.Context, failed *trial) (*Failure, error) {
	failed, exhaustive, err := t.shrink(ctx, failed)
	if err != nil {
		return nil, err
	}
	failure := t.failureOf(failed)
	failure.Exhaustive = exhaustive
	for _, each := range t.trials {
		if !each.failed() && compareSizes(each.cases[0], failed.cases[0]) < 0 {
			failure.Smaller++
		}
	}
	failure.Cause, err = t.diagnose(ctx, failed)
	return failure, err
}

func (t *tester) failureOf(failed *trial) *Failure {
	return &Failure{
		Run: failed.Run, Cases: failed.cases,
		Input: t.problem.Input(failed.cases...), Expected: t.problem.Output(failed.cases...),
	}
}

// runUntil tries cases in order, several at once. It returns the trials before the
// first that is a reason to stop, and that one if there is one.
func (t *tester) runUntil(
	ctx context.Context, cases []Case, stops func(*trial) bool,
) (before []*trial, last *trial, err error) {
	trials := make([]*trial, len(cases))
	starting, stopStarting := context.WithCancel(ctx)
	defer stopStarting()
	var group errgroup.Group
	slots := make(chan struct{}, t.Workers)
	for i, c := range cases {
		slots <- struct{}{}
		if starting.Err() != nil {
			break
		}
		group.Go(func() (err error) {
			defer func() { <-slots }()
			trials[i], err = t.tryOne(ctx, c)
			if err != nil || stops(trials[i]) {
				stopStarting()
			}
			return err
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, nil, err
	}
	if first := slices.IndexFunc(trials, stops); first >= 0 {
		return trials[:first], trials[first], nil
	}
	return trials, nil, nil
}

// tryOne runs the program on one case, unless it already has.
func (t *tester) tryOne(ctx context.Context, c Case) (*trial, error) {
	key := puzzle{c.Board, c.Goal}
	t.mutex.Lock()
	known := t.trials[key]
	t.mutex.Unlock()
	if known != nil {
		return known, nil
	}
	tried, err := t.try(ctx, t.Time, c)
	if err != nil {
		return nil, err
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.trials[key] = tried
	t.onRun(len(t.trials))
	return tried, nil
}

// try runs the program once and judges what it printed.
func (t *tester) try(ctx context.Context, limit time.Duration, cases ...Case) (*trial, error) {
	run, err := t.program.Run(ctx, t.problem.Input(cases...), limit)
	if err != nil {
		return nil, err
	}
	tried := &trial{Run: run, cases: cases}
	if t.refusesLoosely(run, cases) {
		tried.Verdict, tried.Output, tried.Errors = Accepted, run.Output+run.Errors, ""
	}
	if tried.failed() {
		return tried, nil
	}
	var fault error
	tried.replies, fault = t.problem.Read(tried.Output, cases...)
	for i, reply := range slices.Backward(tried.replies) { // so that the first fault is the one kept
		fault = cmp.Or(t.problem.Fault(&cases[i], reply), fault)
	}
	if fault != nil {
		tried.Verdict, tried.Reason = WrongAnswer, message.OfError(fault)
	}
	return tried, nil
}

// refusesLoosely reports whether a program has said that its board is unsolvable, in a
// way that only a loose output allows: on standard error, or with an exit code.
func (t *tester) refusesLoosely(run Run, cases []Case) bool {
	endedItself := run.Verdict == Accepted || run.Verdict == Crashed && run.ExitCode > 0
	if !t.problem.Loose() || !endedItself || cases[0].Length >= 0 {
		return false
	}
	replies, err := t.problem.Read(run.Output+"\n"+run.Errors, cases...)
	return err == nil && replies[0].Length < 0
}

// spread returns up to count of the items, evenly spaced, with the first and the last.
func spread[T any](items []T, count int) []T {
	if len(items) <= count {
		return items
	}
	picked := make([]T, count)
	for i := range picked {
		picked[i] = items[i*(len(items)-1)/(count-1)]
	}
	return picked
}
