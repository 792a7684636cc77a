package short

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// A scramble of few moves on a large board leaves a trail: a winding line of tiles that are
// each a step or two from home. To retrace it is far shorter than to solve the board row by row.
//
// A beam can follow the trail. But where that crosses itself, the beam may take the wrong
// branch and skip a loop, whose tiles are then left misplaced. Its moves are therefore only a
// draft. To go back for those tiles would disturb all that lies between, so the draft is
// improved by local search instead (draft.go), until it leaves none.

// IsLightlyMixed reports whether a board's disturbed part may show a trail.
func IsLightlyMixed(p search.Problem) bool { return isLightlyMixed(focus(p)) }

func isLightlyMixed(t region.Task) bool {
	const mostMeanDistance, fewestCells = 3, 26
	return t.Manhattan() <= mostMeanDistance*t.Start.Cells() && t.Start.Cells() >= fewestCells
}

// Retrace is Improve for a board that IsLightlyMixed, in either metric.
func Retrace(ctx context.Context, p search.Problem, bounds *search.Bounds) (search.Effort, error) {
	im := &improver{Problem: p, ctx: ctx, bounds: bounds}
	im.retrace(focus(p), maxWidth)
	return im.effort, im.err()
}

// tryRetracing retraces t with narrow beams for a part of the time, if it may show a
// trail. It reports whether a beam's solution is then the best.
func (im *improver) tryRetracing(t region.Task) bool {
	const (
		widest = 128
		// A board whose Manhattan distance reaches longestTrail is not retraced, because each
		// revision of a draft takes time in proportion to the cells and the moves.
		longestTrail = 30_000
	)
	if !isLightlyMixed(t) || t.Start.Cells() <= smallCells || t.Manhattan() >= longestTrail {
		return false
	}
	ctx, cancel := search.WithTimeout(im.ctx, im.timeLeft()*3/5)
	defer cancel()
	trial := &improver{Problem: im.Problem, ctx: ctx, bounds: im.bounds, detours: im.detours}
	trial.retrace(t, widest)
	im.effort.Add(trial.effort)
	best := im.bounds.Best()
	return best != nil && best.Method == Beamed
}

// retrace offers ever shorter solutions of a lightly mixed board. Each thread works on a draft
// of its own. When all are done they begin again, with beams twice as wide if the time allows.
func (im *improver) retrace(t region.Task, widest int) {
	const narrowest = 64
	threads := min(im.Threads, runtime.GOMAXPROCS(0))
	widest = min(widest, im.widestInMemory()/threads)

	for width := min(narrowest, widest); width > 0 && !im.shouldStop(); width = min(2*width, widest) {
		timeAtStart := im.timeLeft()
		attempts := make([]*attempt, threads)
		var group sync.WaitGroup
		for i := range attempts {
			random := rand.New(rand.NewPCG(uint64(im.effort.Nodes), uint64(i)))
			attempts[i] = &attempt{improver: im, width: width, threads: 1, random: random}
			backward := i%2 == 1
			group.Go(func() { attempts[i].retraceOnce(t, backward, timeAtStart/2) })
		}
		group.Wait()
		for _, a := range attempts {
			im.effort.Add(a.effort)
		}
		if width == widest {
			return
		}
		if im.timeLeft() < timeAtStart*2/3 {
			width /= 2 // the loop doubles it again, so the next beams are no wider
		}
	}
}

// retraceOnce makes a draft, revises it for a while, and then repairs it. It offers every
// solution on the way. It keeps reserve of the time left for the repair.
func (a *attempt) retraceOnce(t region.Task, backward bool, reserve time.Duration) {
	const levelsPerMove = 16 // that the beams of the revisions may take, for each move of the draft

	// A fresh draft may take the trail's loops in a better order than any revision would find.
	// If it does not look better than the best solution so far, that is revised in its place.
	d := a.newDraft(t, a.followTrailFrom(backward, t, generousLimit(t)))
	best := a.bounds.Best()
	if best != nil && float64(best.Length) < d.cost(1) && grid.Solves(t.Start, t.Goal, best.Moves) {
		d = a.newDraft(t, best.Moves)
	}

	lastLevel := a.levels + levelsPerMove*(len(d.moves)+100)
	for a.levels < lastLevel && a.timeLeft() > reserve && !a.shouldStop() {
		if d = a.revise(t, d, 1, len(d.moves)); d.isSolution() {
			a.bounds.Offer(d.moves, Beamed)
		}
	}
	if d = a.repair(t, d); d.isSolution() {
		a.bounds.Offer(d.moves, Beamed)
	}
}

// generousLimit returns a length that no good way along a task's trail will reach.
func generousLimit(t region.Task) int { return 3*t.Manhattan() + 100 }

// followTrailFrom is followTrail, beginning at the goal's end if backward is set.
func (a *attempt) followTrailFrom(backward bool, t region.Task, limit int) []grid.Move {
	if backward {
		return grid.Reversed(a.followTrail(t.Reversed(), limit))
	}
	return a.followTrail(t, limit)
}

// followTrail returns moves that take the blank home, and may leave tiles misplaced.
//
// Beams follow the trail from the start and from the goal in turn, each until it stalls.
// They stop when the two blanks meet or neither end makes progress, and a walk closes any gap.
func (a *attempt) followTrail(t region.Task, limit int) []grid.Move {
	var fromStart, fromGoal []grid.Move
	config := beam.Config{
		Patience: 50,
		MinGain:  beam.Unit / 12,
		Limit:    func() int { return limit - len(fromStart) - len(fromGoal) },
	}
	if a.countsRuns() {
		config.BendCost = beam.Unit + a.random.Int32N(4*beam.Unit)
		config.MinGain -= config.BendCost / 8 // even the right trail bends now and then
	}
	// advance runs one beam from the start of a task. If that gains anything, it adds the moves to an end.
	advance := func(from region.Task, end *[]grid.Move) (rest region.Task, gained bool) {
		// A width of its own makes each beam choose differently.
		config.Width = a.width - a.random.IntN(a.width/2+1)
		moves := a.runBeam(from, beam.NearHome.Models(), config).Moves
		rest = from.After(moves)
		if rest.Manhattan() >= from.Manhattan() {
			return from, false
		}
		*end = region.Append(*end, moves...)
		return rest, true
	}

	for forward, failures := true, 0; failures < 2; forward = !forward {
		var gained bool
		if forward {
			t, gained = advance(t, &fromStart)
		} else {
			t, gained = advance(t.Reversed(), &fromGoal)
			t = t.Reversed()
		}
		failures++
		if gained {
			failures = 0
		}
		if t.Start.Blank() == t.Goal.Blank() {
			break
		}
	}
	gap := t.BlankWay()
	return region.Append(region.Append(fromStart, gap...), grid.Reversed(fromGoal)...)
}

// countsRuns reports whether solutions are measured in the multi-tile metric.
func (im *improver) countsRuns() bool { return im.bounds.Length != nil }
