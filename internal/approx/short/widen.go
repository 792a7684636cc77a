package short

import (
	"runtime"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/grid"
)

// An attempt takes time in proportion to its width, and learns nothing from those before it
// but a length to beat. So the early attempts are kept cheap: they give answers to a caller who
// stops early, and they measure the speed. Most of the time goes to one final attempt.

const (
	firstWidth = 16
	growth     = 8 // of the width, from one attempt to the next
	maxWidth   = 1 << 25
	// Up to bothEndsCells, a beam from each end does better than one twice as wide.
	bothEndsCells = 40
)

// An outcome is what an attempt showed, by which the next is planned.
type outcome struct {
	width      int
	levels     int
	nodeTime   float64 // in nanoseconds
	repairTime time.Duration
	truncated  bool // a wider beam would have seen more
}

// widen makes attempts at the middle of an outline with ever wider beams. It reports
// whether one was exhaustive: it kept every position, so that no search can do better.
func (im *improver) widen(o outline) (exhaustive bool) {
	widest := im.widestInMemory()
	if im.shouldStop() || widest < 1 {
		return false
	}
	isSmall := o.middle.Start.Cells() <= bothEndsCells
	patterned := isPatterned(o.middle)
	// secondAttempt goes about it differently, and so seldom goes wrong where a forward one did.
	secondAttempt := im.attemptBackward
	if patterned {
		secondAttempt = im.attemptPatterned
	}
	guessedLevels := o.middle.Manhattan()*9/4 + 2
	last := im.attemptForward(o, min(firstWidth, widest), guessedLevels, 0)

	for last.truncated && !im.shouldStop() {
		if patterned && last.width < widest {
			secondAttempt(o, last.width, last.levels)
		}
		width, isFinal := im.nextWidth(last)
		switch {
		case last.width == widest:
			secondAttempt(o, widest, last.levels)
			return false
		case width < 1:
			return false
		case isFinal && (isSmall || patterned):
			// The two attempts share the time, unless a forward beam would be hardly wider than the last.
			if width >= 4*last.width {
				width /= 2
				last = im.attemptForward(o, min(width, widest), last.levels, im.timeLeft()/2)
			}
			secondAttempt(o, min(width, widest), last.levels)
			return false
		}
		last = im.attemptForward(o, min(width, widest), last.levels, im.repairReserve(o, last))
	}
	return !last.truncated && isSmall
}

// nextWidth returns the width to try after last, or 0 if time is too short for
// one that might do better. It also reports whether that attempt will take all the time left.
func (im *improver) nextWidth(last outcome) (width int, isFinal bool) {
	nodeTime := last.nodeTime
	if last.width < 2*beam.ShardWidth { // it ran on one thread, and a wide beam will have them all
		nodeTime /= float64(min(im.Threads, runtime.GOMAXPROCS(0)))
	}
	const ample = maxWidth * growth * growth // more changes nothing, and might overflow
	affordable := int(min(ample, float64(im.timeLeft())/nodeTime/float64(last.levels)))
	switch {
	case affordable < last.width/2:
		return 0, true
	case affordable > 2*growth*growth*last.width:
		return growth * last.width, false
	case affordable > 3*growth*last.width:
		// There is time for one more before the final attempt. It takes a small share.
		return affordable / (2 * growth), false
	}
	return affordable, true
}

// repairReserve returns the time to keep for finishByRetracing, in case the next beam stalls.
func (im *improver) repairReserve(o outline, last outcome) time.Duration {
	if o.middle.Start.Cells() <= manyCells {
		return 0
	}
	left := im.timeLeft()
	return min(left/4, left/32+3*last.repairTime/2)
}

// attemptForward makes one attempt, which is paced to leave reserve before the deadline.
func (im *improver) attemptForward(o outline, width, expectedLevels int, reserve time.Duration) outcome {
	began := time.Now()
	a := im.newPacedAttempt(width, expectedLevels, reserve)
	im.offer(o, a.solve(o.middle, im.limitFor(o)), Beamed)
	im.effort.Add(a.effort)
	return outcome{
		width:      width,
		levels:     max(1, a.levels),
		nodeTime:   float64(time.Since(began)-a.repairTime) / float64(max(1, a.effort.Nodes)),
		repairTime: a.repairTime,
		truncated:  a.truncated,
	}
}

// attemptBackward makes one attempt from the goal to the start, which may take all the time left.
func (im *improver) attemptBackward(o outline, width, expectedLevels int) {
	if a := im.newSecondAttempt(width, expectedLevels); a != nil {
		im.offer(o, grid.Reversed(a.solve(o.middle.Reversed(), im.limitFor(o))), Beamed)
		im.effort.Add(a.effort)
	}
}

// newSecondAttempt returns an attempt that follows one as wide, or nil if it is time to stop.
func (im *improver) newSecondAttempt(width, expectedLevels int) *attempt {
	const worthCollecting = 16 << 20 // bytes
	if im.shouldStop() {
		return nil
	}
	if im.Memory > worthCollecting && 2*width > im.widestInMemory() {
		runtime.GC() // or the memory of the forward beam and of this one would add up
	}
	return im.newPacedAttempt(width, expectedLevels, 0)
}

// newPacedAttempt leaves room for a wider beam than was planned, as the pacer may find time for one.
func (im *improver) newPacedAttempt(width, expectedLevels int, reserve time.Duration) *attempt {
	return &attempt{
		improver: im,
		width:    min(im.widestInMemory(), width*3/2),
		threads:  im.Threads,
		pacer: &pacer{
			timeLeft:       func() time.Duration { return im.timeLeft() - reserve },
			plannedWidth:   width,
			expectedLevels: expectedLevels,
		},
	}
}

// widestInMemory returns the greatest width that memory allows. Half is left for the
// narrower beams before it, which may not have been collected.
func (im *improver) widestInMemory() int {
	return int(min(maxWidth, (im.Memory/2-beam.FixedBytes)/beam.BytesPerWidth))
}
