// Package short finds short solutions of any board, and shorter ones the longer
// it runs. It proves nothing. It has few methods of its own, and mostly decides which
// of the other packages under approx to use, and for how long.
//
// [Improve] takes these steps:
//
//  1. Package construct gives a first answer. On the largest boards, that may wait for the sweeps of step 3.
//  2. If the board is only lightly mixed, a beam tries to retrace the moves that mixed it
//     (retrace.go). If that gives the best solution and a side is over 12, it gets the rest
//     of the time, and no other step follows.
//  3. Otherwise the solution is outlined (outline.go). On a large board it opens with
//     sweeps, which bring every tile near its home.
//  4. Beams make an attempt at the rest (attempt.go). If that is too large for one
//     beam, they finish it strip by strip.
//  5. Step 4 is repeated with ever wider beams (widen.go). The last attempt is paced to end
//     with the time (pacer.go). A board that is near a regular pattern also gets models of its own (patterned.go).
//  6. If any time is left, short stretches of the best solution are solved again (shortcut.go).
//
// On a board with walls, package peel gives the first answer, and walls.go takes the place of steps 3 to 6.
package short

import (
	"context"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/construct"
	"github.com/taquin/taquin/internal/approx/peel"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/approx/sweep"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// The names that solutions are offered under.
const (
	Constructive = "constructive"
	Beamed       = "beam"
)

// Up to smallCells, a board is not retraced however it was mixed. If it fits one beam, that
// solves it directly, wherever the blank belongs.
const smallCells = 64

// An improver holds one problem's limits, its bounds, and what has been spent on it.
type improver struct {
	search.Problem
	ctx    context.Context
	bounds *search.Bounds
	effort search.Effort

	detours grid.Detours // for distinct tiles on a board with walls
}

// Improve offers bounds a solution at once, even if ctx has ended, and then ever
// shorter ones. It returns early, with no error, only when the bounds meet or the
// widest search that fits in p.Memory is done. Otherwise the error is ctx's, or
// context.DeadlineExceeded once the time left is what handing over the answer
// takes. The tiles must be distinct.
func Improve(ctx context.Context, p search.Problem, bounds *search.Bounds) (search.Effort, error) {
	im := &improver{Problem: p, ctx: ctx, bounds: bounds}
	t := focus(p)
	if im.shouldConstructFirst(t) {
		Construct(p, bounds)
	}
	if !t.Start.IsLine() {
		im.improve(t)
	}
	Construct(p, bounds) // in case there is no answer yet
	return im.effort, im.err()
}

// Construct offers bounds the constructive solution of the board's disturbed part,
// unless they hold an answer from this package already.
func Construct(p search.Problem, bounds *search.Bounds) {
	if best := bounds.Best(); best != nil && (best.Method == Constructive || best.Method == Beamed) {
		return
	}
	if p.Start.HasWalls() {
		if moves, ok := peel.Solve(focus(p), nil); ok {
			bounds.Offer(moves, Constructive)
		}
		return
	}
	bounds.Offer(constructed(region.Task{Start: p.Start, Goal: p.Goal}), Constructive)
}

// margin is how many finished rows and columns around the misplaced tiles a solution may use.
const margin = 1

// focus returns the disturbed part of a problem's board, or all of one with walls.
func focus(p search.Problem) region.Task {
	t := region.Task{Start: p.Start, Goal: p.Goal}
	if p.Start.HasWalls() {
		return t
	}
	return t.Focused(margin)
}

// constructed returns the constructive solution of a task's disturbed part.
func constructed(t region.Task) []grid.Move {
	t = t.Focused(margin)
	return construct.Solve(t.Start, t.Goal)
}

// constructTime is about how long a busy server's core takes to construct a
// solution. It only shares out the time; the context is what ends it.
func constructTime(manhattan int, shape grid.Shape) time.Duration {
	return 80 * time.Nanosecond * time.Duration(manhattan+4*shape.Cells())
}

// shouldConstructFirst is false only for the largest boards. There, if the time allows,
// sweeps give a far better first answer in not much longer.
func (im *improver) shouldConstructFirst(t region.Task) bool {
	const unnoticed = 100 * time.Millisecond
	needed, left := constructTime(t.Manhattan(), t.Start.Shape), im.timeLeft()
	return needed < unnoticed || left < 2*needed || left == forever
}

// improve takes steps 2 to 6 of the package's comment.
func (im *improver) improve(t region.Task) {
	if t.Start.HasWalls() && !im.shouldStop() {
		im.detours = t.Start.Detours()
	}
	// A board that is too small for strips goes on to the usual beams, even if retracing succeeds.
	if im.tryRetracing(t) && beam.HasStrips(t.Start.Shape) {
		im.retrace(t, maxWidth)
		return
	}
	if t.Start.HasWalls() {
		im.improveWalled(t)
		return
	}
	if exhaustive := im.widen(im.outlineFor(t, &sweep.Fitted)); !exhaustive {
		im.shortenBest()
	}
}

// forever stands for the time left when there is no deadline.
const forever = 1000 * time.Hour

// timeLeft returns the time that remains, less what handing over an answer takes.
func (im *improver) timeLeft() time.Duration {
	const perMove = 10 * time.Nanosecond
	deadline, ok := im.ctx.Deadline()
	if !ok {
		return forever
	}
	left := time.Until(deadline)
	if best := im.bounds.Best(); best != nil {
		left -= perMove * time.Duration(len(best.Moves))
	}
	return left
}

// shouldStop reports whether the time is up, or nothing is left to gain.
func (im *improver) shouldStop() bool {
	return im.ctx.Err() != nil || im.bounds.Settled() || im.timeLeft() <= 0
}

// err returns the error that Improve ends with.
func (im *improver) err() error {
	if im.ctx.Err() == nil && im.timeLeft() <= 0 {
		return context.DeadlineExceeded
	}
	return im.ctx.Err()
}

// movesToBeat returns the number of single moves that a solution must stay under.
func (im *improver) movesToBeat() int {
	if best := im.bounds.Best(); best != nil {
		return len(best.Moves)
	}
	return search.NoSolution
}
