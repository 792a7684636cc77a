package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/taquin/taquin/internal/approx/beam/sample"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A course is a number of boards of one sort, and the settings to learn from them with.
type course struct {
	shapes        []grid.Shape // drawn evenly, so a repeat adds weight
	randomGoals   float64      // the share of boards whose goal is random, not the usual one
	scrambleMoves int          // if not zero, about how many moves mix a large board
	patterned     bool         // the boards are near regular patterns
	boards        int
	batch         int // boards for each step

	// These are as in beam.Config. Only large boards get relocate.
	width    int
	minGain  int32
	relocate bool

	firstRate, lastRate float64 // the learning rate goes evenly from one to the other
	momentum            float32
	trace               float32 // see tree.creditLevel
	smallGradient       float32 // see gradientWalk.addMove
	learnFromFailures   bool    // beams that stall count too
}

// A large board has more than manyCells.
const manyCells = 100

// board returns one of the course's boards.
func (c course) board(random *rand.Rand) region.Task {
	goal := grid.Last(c.shapes[random.IntN(len(c.shapes))])
	if random.Float64() < c.randomGoals {
		goal = sample.Goal(random, goal.Shape)
	}
	var start grid.Board
	switch cells := goal.Cells(); {
	case c.patterned:
		start = sample.Patterned(random, goal)
	case c.scrambleMoves > 0 && cells > manyCells:
		start = sample.Scramble(random, goal, min(12*cells, c.scrambleMoves/4+random.IntN(c.scrambleMoves)))
	case random.IntN(3) == 0:
		start = sample.Walk(random, goal, 4*cells+random.IntN(100*cells))
	default:
		start = sample.Uniform(random, goal)
	}
	return region.Task{Start: start, Goal: goal}
}

// teach takes a learner through the course, whose number of boards is scaled by effort.
func (c course) teach(l *learner, random *rand.Rand, effort float64, log io.Writer) {
	const (
		warmUp  = 10 // steps at a lower rate, because the first ones all pull the same way
		reports = 4
	)
	steps := max(1, int(float64(c.boards/c.batch)*effort))
	var moves, gain, failures int // since the last report; gain is in Manhattan distance
	for step := 1; step <= steps; step++ {
		for range c.batch {
			t := c.board(random)
			result := l.study(random, t, &c)
			moves += len(result.Moves)
			gain += t.Manhattan() - t.After(result.Moves).Manhattan()
			if !result.Solved {
				failures++
			}
		}
		done := float64(step) / float64(steps)
		rate := c.firstRate + (c.lastRate-c.firstRate)*done
		l.step(min(1, float64(step)/warmUp)*rate, c.momentum)

		if step*reports/steps > (step-1)*reports/steps {
			fmt.Fprintf(log, "%d boards at width %d: %.4f moves for each of Manhattan distance, %d failed\n",
				step*c.batch, c.width, float64(moves)/float64(max(1, gain)), failures)
			moves, gain, failures = 0, 0, 0
		}
	}
}
