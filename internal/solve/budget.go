package solve

import (
	"context"
	"math"
	"time"

	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// This file shares the scheduler's time between the prover and the improver.
// A time is one thread's, summed over the threads, unless it is called wall time.

const (
	// usualNodeTime is in nanoseconds, until it has been measured over enoughNodes.
	usualNodeTime = 100
	enoughNodes   = 10_000

	// A threshold must take longer than longThreshold to be worth a checkpoint or, when
	// there is no deadline, any time for the improver.
	longThreshold = 50 * time.Millisecond
	// While the thresholds are short, the scheduler chooses again about reviewsPerBudget times in the time left.
	reviewsPerBudget = 64

	// On a board of up to smallBoard cells, stronger tables keep coming and beat any forecast,
	// so a proof is to be expected if more than ampleTime is left. With less, the board is treated as any other.
	smallBoard = 16
	ampleTime  = 500 * time.Millisecond
)

// measurement is search that has yet to be turned into a time per node.
type measurement struct {
	nodes int64
	spent time.Duration
}

// measure updates the time per node. A coarse clock may not tick during a
// search, whose nodes then wait for the next tick.
func (s *scheduler) measure(nodes int64, spent time.Duration) {
	m := &s.unmeasured
	m.nodes, m.spent = m.nodes+nodes, m.spent+spent
	if m.nodes > enoughNodes && m.spent > 0 {
		s.it.NodeTime, *m = float64(m.spent)/float64(m.nodes), measurement{}
	}
}

// left returns the wall time until the deadline multiplied by the threads, or search.Forever.
func (s *scheduler) left(ctx context.Context) time.Duration {
	deadline, timed := ctx.Deadline()
	if !timed {
		return search.Forever
	}
	threads := time.Duration(s.Threads)
	return min(deadline.Sub(s.now), search.Forever/threads) * threads
}

// reviewInterval returns how long the prover may run before the scheduler chooses again.
// It grows with the search, as a prover that is stopped loses the frontier that it has kept.
func (s *scheduler) reviewInterval(left time.Duration) time.Duration {
	if s.Options.Within > 0 { // the improver's next slice may end the job
		return max(s.now.Sub(s.started), shortestSlice)
	}
	return max(s.now.Sub(s.started), min(left/reviewsPerBudget, longThreshold))
}

// expectsProof reports whether the board is small, and the time ample.
func (s *scheduler) expectsProof(left time.Duration) bool {
	return s.Start.OpenCells() <= smallBoard && left > ampleTime
}

// The improver's slices.
const (
	// A slice that serves the proof takes at most one part in helpingParts of the time left,
	// and one that may have to give the answer at most one in answeringParts.
	helpingParts   = 4
	answeringParts = 16
	// sliceGrowth is how many times longer each slice must be than the last. The improver
	// starts afresh each time, and so all the earlier slices cost less than the latest.
	sliceGrowth = 2
	// trialParts is how many times shorter a trial is than the slice that it comes before.
	trialParts = 8
	// shortestSlice is the least wall time that can better a solution.
	shortestSlice = time.Millisecond
	// longestSlice bounds the wall time whose work a checkpoint cannot save.
	longestSlice = 20 * time.Second
	// Beyond deepThreshold, a board without tables is proven at once or never.
	// It gets no slices, since its improver is about to have all the time.
	deepThreshold = 160
)

// improverSlice returns the wall time that the improver should have now, or zero.
func (s *scheduler) improverSlice(course search.Course, dueTier int) time.Duration {
	if s.Options.Within > 0 {
		return s.sliceWithin(course)
	}
	timed := course.Left != search.Forever
	if !timed && course.Coming <= longThreshold {
		return 0
	}
	if s.tiers == nil && !s.mustProve && s.it.Threshold > deepThreshold {
		return 0
	}
	if dueTier != policy.None {
		// What comes next is the tables, and the thresholds after them cannot be told yet.
		course.Coming, course.Improved = min(course.Coming, s.tiers.Quote(dueTier).Price()), false
	}

	// A shorter solution helps the proof. If the deadline may come first it is the
	// answer too, and then the improver gets as much as the coming threshold.
	slice := min(course.ImproverTime(), course.Left/helpingParts)
	slice = s.trialOf(slice)
	likelyProven := s.expectsProof(course.Left) && s.it.Time() < course.Left/answeringParts
	if timed && !s.mustProve && !likelyProven {
		slice = min(course.Coming, course.Left/answeringParts)
	}

	wall := min(slice/time.Duration(s.Threads), longestSlice)
	if wall <= sliceGrowth*s.lastSlice || wall < shortestSlice && s.Bounds.Best() != nil {
		return 0
	}
	return wall
}

// trialOf returns a slice that serves the proof or, if that is far longer than the last, a trial to come before it.
// A slice's worth is judged from the best solution so far, and a shorter one that comes cheaply may show it to be far less.
func (s *scheduler) trialOf(slice time.Duration) time.Duration {
	for s.lastSlice > 0 && slice/time.Duration(s.Threads*trialParts*sliceGrowth) > max(s.lastSlice, shortestSlice) {
		slice /= trialParts
	}
	return slice
}

// Giving up a proof.
const (
	// A proof is out of reach if it is forecast to take outOfReachFactor times what is left,
	// even with a solution hopedSaving moves shorter than the best so far.
	outOfReachFactor = 4
	hopedSaving      = 4
	// It still goes on until it has taken provingShare of the time left, to show how its
	// thresholds grow and to raise the lower bound.
	provingShare = 1.0 / 40
	// It gets cachedProvingShare with cached tables that this budget could not have built. On those,
	// the time raises the lower bound by far more than it would shorten the solution.
	cachedProvingShare = 1.0 / 6
	// It gets walledProvingShare on a board with walls. In corridors the best solution may be far too
	// long, and the tree so narrow that the proof reaches the shortest.
	walledProvingShare = 1.0 / 3
	// mostThresholds keeps a forecast finite.
	mostThresholds = 100
)

// shouldGiveUp reports whether all the time left is better given to the improver.
func (s *scheduler) shouldGiveUp(dueTier int, left time.Duration) bool {
	if s.mustProve || left == search.Forever {
		return false
	}
	coming := s.it.Time()
	if dueTier != policy.None {
		coming = search.Scaled(coming, 1/s.tiers.Gain(dueTier-1, dueTier))
	}
	switch {
	case coming > left:
		return true
	case s.expectsProof(left):
		return false
	}
	return s.hasHadItsShare(coming, left) && s.outOfReach(s.onAffordableTables(coming, left), left)
}

// onAffordableTables returns the time for the coming threshold on the best tables that the time left
// could pay for. Only a board with walls counts on those, as its tables are built in small steps.
func (s *scheduler) onAffordableTables(coming, left time.Duration) time.Duration {
	if s.tiers == nil || !s.Goal.HasWalls() {
		return coming
	}
	if tier, _ := s.tiers.Next(s.tier(), left, left, s.Memory); tier != policy.None {
		return search.Scaled(s.it.Time(), 1/s.tiers.Gain(s.tier(), tier))
	}
	return coming
}

// outOfReach reports whether the whole proof needs far more time than is left.
func (s *scheduler) outOfReach(coming, left time.Duration) bool {
	thresholds := float64(s.Bounds.Target()-hopedSaving-s.it.Threshold) / float64(s.step)
	needed := float64(coming) * math.Pow(s.it.Growth(), min(max(thresholds, 0), mostThresholds))
	return needed > outOfReachFactor*float64(left)
}

// hasHadItsShare reports whether the coming threshold would take such a proof past its share of the time.
func (s *scheduler) hasHadItsShare(coming, left time.Duration) bool {
	proving := (s.now.Sub(s.started)-s.improving)*time.Duration(s.Threads) + coming
	share := float64(proving) / float64(left)
	if share <= provingShare || share <= walledProvingShare && s.tiers != nil && s.Goal.HasWalls() {
		return false
	}
	// Between the two shares, it goes on only if its cached tables would take longer to build than the time left.
	return share > cachedProvingShare || s.tiers == nil || s.tiers.Invested(proving) < left
}
