package short

import (
	"runtime"
	"sync"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/peel"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// The beam's models were trained without walls, and how far they are misled differs much from
// one attempt to the next. So on a board with walls, each thread makes attempts of its own, ever
// wider, and each follows another recipe. The final ones follow the recipe that has done best, from either end.

// A recipe is one way to make an attempt on a board with walls.
type recipe struct {
	backward   bool
	kind       beam.Kind
	detourCost int32
	// peelTo, if not zero, is the open cells that are left for the beam, after errands have finished the others.
	peelTo int
}

// recipesFor returns those that suit a task, the most promising first.
func (im *improver) recipesFor(t region.Task) (recipes []recipe) {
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
		// The learned beam is poor at saving runs, so in that metric it gets only the end of a large board.
		if cells := t.Start.OpenCells(); cells > mostForOneBeam || cells >= leastToPeel && (i%3 == 1 || im.countsRuns()) {
			r.peelTo = 40 + 15*i
		}
		recipes = append(recipes, r)
		r.backward = true
		recipes = append(recipes, r)
	}
	return recipes
}

// A recipeBook hands out recipes to the threads. It is safe for concurrent use.
type recipeBook struct {
	mutex   sync.Mutex
	recipes []recipe
	served  int
	best    recipe // that gave the best solution
}

func (b *recipeBook) next() recipe {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.served++
	return b.recipes[(b.served-1)%len(b.recipes)]
}

// favourite returns the best recipe, from each end in turn.
func (b *recipeBook) favourite() recipe {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	r := b.best
	b.best.backward = !r.backward
	return r
}

func (b *recipeBook) commend(r recipe) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.best = r
}

// improveWalled makes attempts on every thread.
func (im *improver) improveWalled(t region.Task) {
	threads := min(im.Threads, runtime.GOMAXPROCS(0))
	recipes := im.recipesFor(t)
	book := &recipeBook{recipes: recipes, best: recipes[0]}
	workers := make([]*improver, threads)
	var group sync.WaitGroup
	for i := range workers {
		worker := &improver{Problem: im.Problem, ctx: im.ctx, bounds: im.bounds, detours: im.detours}
		worker.Threads, worker.Memory, workers[i] = 1, im.Memory/int64(threads), worker
		group.Go(func() { worker.widenWalled(t, book) })
	}
	group.Wait()
	for _, worker := range workers {
		im.effort.Add(worker.effort)
	}
}

// widenWalled makes attempts until the time is up, or no wider beam would fit in memory or see more.
func (im *improver) widenWalled(t region.Task, book *recipeBook) {
	const (
		growth = 2.5
		// The final attempt is made once it could be only so many times wider than the last.
		finalGrowth = 12
		// It leaves this share of the time, in case it stalls. If it does not, another follows.
		repairShare = 0.15
	)
	widest := im.widestInMemory()
	a := &attempt{improver: im, width: min(firstWidth, widest), threads: 1}
	for r := book.next(); a.width > 0 && !im.shouldStop(); {
		began := time.Now()
		if a.follow(r, t) {
			book.commend(r)
		}
		im.effort.Add(a.effort)
		if a.width >= widest || !a.truncated && r.peelTo == 0 {
			return
		}

		took, timeLeft := time.Since(began)+1, float64(im.timeLeft())
		affordable := (1 - repairShare) * timeLeft / float64(took)
		width, isFinal := growth*float64(a.width), affordable < finalGrowth
		if isFinal {
			width = affordable * float64(a.width)
		}
		a = &attempt{improver: im, width: int(min(max(width, firstWidth), float64(widest))), threads: 1}
		if isFinal && affordable > 1 {
			r = book.favourite()
		} else {
			r = book.next()
		}
		if isFinal && r.peelTo == 0 {
			a = im.newPacedAttempt(a.width, im.movesToBeat(), time.Duration(repairShare*timeLeft))
		}
	}
}

// follow makes one attempt, and offers its solution. It reports whether that was the best so far.
func (a *attempt) follow(r recipe, t region.Task) (best bool) {
	if r.backward {
		t = t.Reversed()
	}
	moves, beamed := a.solveWalled(r, t)
	if r.backward {
		moves = grid.Reversed(moves)
	}
	if len(moves) == 0 {
		return false
	}
	best = a.bounds.Offer(moves, Beamed)

	// Shortcuts often save two thirds of the moves that follow a beam's own.
	const longestStretch, narrower = 128, 8
	mayWin := func() bool { return beamed*9/10+(len(moves)-beamed)/3 < a.movesToBeat() }
	if beamed == len(moves) && r.peelTo == 0 || !a.hasMemoryForShortcuts(moves) {
		return best
	}
	for length := 32; length <= longestStretch && mayWin() && !a.shouldStop(); length *= 2 {
		for before := search.NoSolution; len(moves) < before-before/32; { // while a scan gains well
			before, moves = len(moves), Take(moves, bestSet(a.scan(moves, scan{length, a.width / narrower})))
			best = a.bounds.Offer(moves, Beamed) || best
		}
	}
	return best
}

// solveWalled returns a solution, or none if it would be too long, and how many of its moves beams have chosen.
func (a *attempt) solveWalled(r recipe, t region.Task) (moves []grid.Move, beamed int) {
	if r.peelTo == 0 {
		result := a.runWalledBeam(r, t, true)
		moves, beamed = result.Moves, len(result.Moves)
		if result.Solved {
			return moves, beamed
		}
		if a.shouldStop() || !a.countsRuns() && beamed+t.After(moves).Manhattan() >= a.movesToBeat() {
			return nil, 0
		}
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
	width := min(int64(a.width), a.Memory/2/peel.ErrandBytes(a.Start.Shape))
	expanded := hall.SortInPassing(a.ctx, int(max(width, 1)), a.countsRuns())
	hall.PeelTo(cells)
	a.effort.Add(search.Effort{Nodes: expanded(), PeakStates: width})
}
