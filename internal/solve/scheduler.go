package solve

import (
	"context"
	"errors"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// A scheduler closes in on the fewest moves from both sides. The prover raises the lower
// bound, by searching one threshold of IDA* after another. The improver lowers the upper
// bound, by finding shorter solutions. The answer is proven when the two meet.
//
// Only one of them runs at a time, on all the job's threads. The scheduler is a loop that
// picks the next piece of work, does it, and picks again; [scheduler.next] lists the
// choices in order. Every choice is weighed against one estimate, it.Time(): what the
// coming threshold will take, from the nodes of the last ones and the time for a node.
//
// The rules and their constants are in these places:
//
//	plan.go            which prover, tables and improver a problem gets
//	budget.go          how much time the improver gets, and when a proof is given up
//	tables/policy      when the search has cost enough to pay for the next tier; upgrade.go gets it
//	search/course.go   when to skip a threshold, or to search from the goal
//	course.go          carries out those two choices, and direction.go samples the directions
//	checkpoint.go      what a long proof stores, and how it carries on
//	forecast.go        the time that the user is told a proof will take
//	within.go          what differs when an answer within a factor will do
//
// A time is one thread's, summed over the threads, unless it is called wall time.
type scheduler struct {
	*Job
	plan
	it     search.Iteration // the coming threshold, as the prover is given it
	tables *policy.Loaded   // nil until some are paid for
	meter  search.Meter

	started, now time.Time // now is as of the last call of lap
	unmeasured   measurement
	mustProve    bool // the proof is never given up: the user asked for it, or the improver has finished

	pastHeadStart bool
	slowLoads     int // loads of tables that took too long, and were given up

	lastSlice time.Duration // the wall time that the improver was last given; search.Forever rules out more slices
	improving time.Duration // the wall time of all its slices

	backward bool // the search is from the goal to the start
	compared int  // the last threshold for which the two directions were compared
	skipped  int  // how far it.Threshold is beyond the lower bound

	forecastBasis forecastBasis
	warned        bool // that the proof is hopeless
	saved         checkpointState
}

func newScheduler(j *Job, p plan) *scheduler {
	s := &scheduler{Job: j, plan: p, mustProve: j.wantsProof(), started: j.engine.clock()}
	s.now = s.started
	s.it = search.Iteration{
		Problem: j.Problem, Deepening: j.firstThreshold(&p), Order: j.order,
		NodeTime: usualNodeTime, Cores: &j.engine.Cores, Observer: s,
	}
	s.meter.Clock, s.meter.Report = j.engine.clock, j.Options.OnProgress
	if p.tiers != nil {
		s.tables = p.tiers.Best() // those that earlier boards paid for
	}
	return s
}

// prove works until the bounds are settled, and then returns nil.
func (s *scheduler) prove(ctx context.Context) error {
	for !s.Bounds.Settled() {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := s.next(ctx)
		if errors.Is(err, store.ErrChanged) {
			s.loseTables(err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// next does one piece of work: the first of these that is due.
func (s *scheduler) next(ctx context.Context) error {
	// 1. Return to a skipped threshold, if the reason for the skip has gone.
	if s.course().Next() == search.StepBack {
		s.stepBack()
		return nil
	}

	// 2. Search at once. Most boards end sooner than tables could even be priced.
	if headStart := s.headStartLeft(); s.it.Time() < headStart {
		return s.search(ctx, headStart)
	}
	s.endHeadStart()

	// 3. Carry on from a checkpoint. Only a proof that has become long looks for one.
	if s.it.Time() > longThreshold {
		if s.goAlone(); s.resume(ctx) {
			return nil
		}
	}

	// The remaining steps depend on the time left, and on whether a stronger tier is due.
	left := s.left(ctx)
	dueTier, untilTierIsDue := s.nextTier(left)
	course := s.course()
	course.Left = left
	choice := course.Next()

	// 4. Give the improver a slice of time. A comparison of the directions may shorten the
	// coming threshold, and with it the slice, so the improver waits if that is next.
	comparesNext := choice == search.CompareDirections && dueTier == policy.None
	if slice := s.improverSlice(course, dueTier); slice > 0 && !comparesNext {
		return s.improveFor(ctx, slice, dueTier)
	}

	// 5. Give up a proof that cannot end before the deadline.
	if s.shouldGiveUp(dueTier, left) {
		return s.improveToTheEnd(ctx)
	}

	// 6. Get the stronger tables that the search has paid for.
	if dueTier != policy.None {
		return s.upgrade(ctx, dueTier)
	}

	// 7. Settle which threshold to search, and from which end.
	switch choice {
	case search.CompareDirections:
		return s.compareDirections(ctx)
	case search.SkipThreshold:
		s.skip()
		return nil
	}

	// 8. Search it.
	return s.search(ctx, min(untilTierIsDue, s.reviewInterval(left)))
}

// search has the prover search the coming threshold, and records what came of it. A prover
// may go on through several short thresholds, or give one up that is far longer than was
// expected. reviewIn tells it how soon the scheduler would like to choose again.
func (s *scheduler) search(ctx context.Context, reviewIn time.Duration) error {
	if err := s.forecast(ctx); err != nil {
		return err
	}
	it := &s.it
	it.Upper, it.ReviewIn, it.Workers, it.Waited = s.Bounds.Target(), reviewIn, 1, 0
	before, nodesBefore := it.Deepening, it.Nodes
	s.meter.Start()
	err := s.prover().Search(ctx, it)
	if errors.Is(err, store.ErrChanged) { // nothing that it found can be trusted
		it.Deepening, it.Solution = before, nil
	}

	s.leaveOut(it.Waited)
	spent := search.Scaled(s.lap(), it.Workers)
	s.measure(it.Nodes-nodesBefore, spent)
	if s.tiers != nil {
		s.tiers.Spend(spent)
	}

	if it.Threshold > before.Threshold { // it held no solution, so a skipped one holds none either
		s.skipped = 0
	}
	s.Bounds.Raise(s.lower())
	if it.Solution != nil {
		if s.backward {
			it.Solution.Moves = grid.Reversed(it.Solution.Moves)
		}
		s.Bounds.Offer(it.Solution.Moves, it.Solution.Method)
	}
	return err
}

// Searched implements search.Observer. Every prover's progress and checkpoints pass through it.
func (s *scheduler) Searched(nodes int64, resumed, share float64) {
	if share == 0 {
		share = min(float64(nodes)/(s.it.Expected()+1), 0.99)
	}
	s.meter.Searching(s.it.Threshold, nodes, resumed, share)
	s.saveCheckpointIfDue()
}

// improveFor runs the improver for a slice of wall time. The user is first told how long the
// proof will take, unless new tables are about to change that.
func (s *scheduler) improveFor(ctx context.Context, slice time.Duration, dueTier int) error {
	if dueTier == policy.None {
		if err := s.forecast(ctx); err != nil {
			return err
		}
	}
	ctx, cancel := search.WithTimeout(ctx, slice)
	defer cancel()
	_ = s.improve(ctx, s.improver) // the error is the slice's end, or the caller's, which prove sees
	s.lastSlice, s.improving = slice, s.improving+s.lap()
	return nil
}

// improveToTheEnd gives the improver all the time that is left. It returns sooner if it has run
// the widest search that fits in memory. The prover then gets the rest of the time after all.
func (s *scheduler) improveToTheEnd(ctx context.Context) error {
	s.mustProve, s.lastSlice = true, search.Forever
	return s.improve(ctx, s.improver)
}

// prover returns the one that the loaded tables guide, or else the plan's own.
func (s *scheduler) prover() search.Prover {
	switch {
	case s.tables == nil:
		return s.tableless
	case s.adapt != nil:
		return s.adapt(s.tables.Prover)
	}
	return s.tables.Prover
}

// lap returns the wall time since the last call.
func (s *scheduler) lap() time.Duration {
	before := s.now
	s.now = s.engine.clock()
	return s.now.Sub(before)
}

// goAlone precedes long work. Boards that share the thread are answered first.
func (s *scheduler) goAlone() { s.leaveOut(s.it.Fiber.Alone()) }

// leaveOut keeps time that went to other boards out of the next lap, and of the job's search time.
func (s *scheduler) leaveOut(waited time.Duration) {
	s.started, s.now = s.started.Add(waited), s.now.Add(waited)
	s.preparing.Add(int64(waited))
}
