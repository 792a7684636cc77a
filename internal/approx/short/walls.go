package short

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/peel"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// The beam's models were trained without walls, and how far they are misled differs much from
// one attempt to the next. So a board with walls does not get one wide attempt. Each thread makes
// many, ever wider, and each follows another recipe.

// A recipe is one way to make an attempt on a board with walls.
type recipe struct {
	backward   bool
	kind       beam.Kind
	detourCost int32
	// peelTo, if not zero, is the open cells that are left for the beam, after errands have finished the others.
	peelTo int
}

// recipesFor returns those that suit a task, the most promising first.
func recipesFor(t region.Task) (recipes []recipe) {
	const (
		mostForOneBeam = 260 // open cells
		leastToPeel    = 65
	)
	usual := beam.KindFor(t.Goal)
	beams := []recipe{
		{kind: usual, detourCost: beam.Unit / 2},
		{kind: beam.Small},
		{kind: beam.Large, detourCost: 2 * beam.Unit},
		{kind: beam.NearHome, detourCost: beam.Unit},
		{kind: beam.General, detourCost: beam.Unit},
	}
	for i, r := range beams {
		if cells := t.Start.OpenCells(); cells > mostForOneBeam || cells >= leastToPeel && i%3 == 1 {
			r.peelTo = 40 + 15*i
		}
		recipes = append(recipes, r)
		r.backward = true
		recipes = append(recipes, r)
	}
	return recipes
}

// improveWalled makes attempts until the time is up, or every recipe has had the widest beam that fits in memory.
func (im *improver) improveWalled(t region.Task) {
	threads := min(im.Threads, runtime.GOMAXPROCS(0))
	widest := im.widestInMemory() / threads
	recipes := recipesFor(t)
	var next, atWidest atomic.Int64
	var exhaustive atomic.Bool

	workers := make([]*improver, threads)
	var group sync.WaitGroup
	for i := range workers {
		worker := &improver{Problem: im.Problem, ctx: im.ctx, bounds: im.bounds, detours: im.detours}
		worker.Threads, workers[i] = 1, worker
		group.Go(func() {
			for width := min(firstWidth, widest); width > 0 && !im.shouldStop() && !exhaustive.Load(); {
				if width == widest && int(atWidest.Add(1)) > len(recipes) {
					return
				}
				began, a := time.Now(), &attempt{improver: worker, width: width, threads: 1}
				r := recipes[int(next.Add(1)-1)%len(recipes)]
				a.follow(r, t)
				worker.effort.Add(a.effort)
				if !a.truncated && r.peelTo == 0 && !im.countsRuns() && !im.shouldStop() {
					exhaustive.Store(true)
				}
				width = min(im.widthAfter(width, time.Since(began)), widest)
			}
		})
	}
	group.Wait()
	for _, worker := range workers {
		im.effort.Add(worker.effort)
	}
}

// widthAfter returns the width for the attempt after one that took some time. Widths grow
// while that is short, and then leave room for a few more attempts.
func (im *improver) widthAfter(width int, took time.Duration) int {
	const mostGrowth, shareOfTimeLeft = 3, 0.4
	affordable := shareOfTimeLeft * float64(im.timeLeft()) / float64(took+1)
	return max(firstWidth, int(float64(width)*min(mostGrowth, affordable)))
}

// follow makes one attempt, and offers its solution.
func (a *attempt) follow(r recipe, t region.Task) {
	if r.backward {
		t = t.Reversed()
	}
	moves, beamed := a.solveWalled(r, t)
	if r.backward {
		moves = grid.Reversed(moves)
	}
	if len(moves) == 0 {
		return
	}
	a.bounds.Offer(moves, Beamed)

	// Shortcuts often save two thirds of the moves that follow a beam's own.
	const longestStretch, narrower = 128, 8
	mayWin := func() bool { return beamed*9/10+(len(moves)-beamed)/3 < a.movesToBeat() }
	if beamed == len(moves) && r.peelTo == 0 || !a.hasMemoryForShortcuts(moves) {
		return
	}
	for length := 32; length <= longestStretch && mayWin() && !a.shouldStop(); length *= 2 {
		for before := search.NoSolution; len(moves) < before-before/32; { // while a scan gains well
			before, moves = len(moves), Take(moves, bestSet(a.scan(moves, scan{length, a.width / narrower})))
			a.bounds.Offer(moves, Beamed)
		}
	}
}

// solveWalled returns a solution, or none if it would be too long, and how many of its moves beams have chosen.
func (a *attempt) solveWalled(r recipe, t region.Task) (moves []grid.Move, beamed int) {
	if r.peelTo == 0 {
		result := a.runWalledBeam(r, t, true)
		if result.Solved {
			return result.Moves, len(result.Moves)
		} else if !result.Stalled {
			return nil, 0
		}
		moves, beamed = result.Moves, len(result.Moves)
	}
	rest, ok := peel.Solve(t.After(moves), func(hall *peel.Hall) {
		if r.peelTo > 0 {
			a.peelWithErrands(hall, r.peelTo)
			hall.Play(a.runWalledBeam(r, hall.Rest(), false).Moves)
			beamed += hall.Length()
		}
		hall.Mend(a.shouldStop)
	})
	if !ok {
		return nil, 0
	}
	moves = region.Append(moves, rest...)
	return moves, min(beamed, len(moves))
}

// runWalledBeam runs a recipe's beam. If t is the whole task, it has to beat the best solution.
func (a *attempt) runWalledBeam(r recipe, t region.Task, whole bool) beam.Result {
	config := beam.Config{DetourCost: r.detourCost}
	if a.countsRuns() {
		r.kind, config.BendCost = beam.NearHome, beam.Unit*(2+int32(r.kind))/2
	} else if whole {
		config.Limit = a.movesToBeat
	}
	if t.Start.OpenCells() > smallCells {
		config.MinGain, config.Relocate = beam.Unit/8-config.BendCost/2, t.Start.OpenCells() > manyCells
	}
	return a.runBeam(t, r.kind.Models(), config)
}

// peelWithErrands peels a hall down to so many cells.
func (a *attempt) peelWithErrands(hall *peel.Hall, cells int) {
	width := min(int64(a.width), a.Memory/int64(4*runtime.GOMAXPROCS(0))/peel.ErrandBytes(a.Start.Shape))
	expanded := hall.SortInPassing(a.ctx, int(max(width, 1)), a.countsRuns())
	hall.PeelTo(cells)
	a.effort.Add(search.Effort{Nodes: expanded(), PeakStates: width})
}
