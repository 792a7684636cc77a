package cluster

import (
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/approx/short"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
)

// boundStep is the gap between bounds: parity rules out every other length.
const boundStep = 2

type stage int

const (
	untried stage = iota // waiting for a bundle, or in one
	hard                 // waiting in line, or under way
	answered
)

// board is the coordinator's record of a puzzle. Its exported fields are stored.
type board struct {
	puzzle
	knowledge
	// Last and Before are one thread's time for the last two bounds, with the tables Tables.
	Last   time.Duration `json:"last,omitempty"`
	Before time.Duration `json:"before,omitempty"`
	Tables string        `json:"tables,omitempty"`
	// Backward is set if the search is from the goal, and Compared is as in search.Course.
	Backward bool `json:"backward,omitempty"`
	Compared int  `json:"compared,omitempty"`
	// BeamTime is the longest budget that a beam has been given.
	BeamTime time.Duration `json:"finding,omitempty"`
	// Iteration is the search of the bound Lower, or of the next if Lower is skipped.
	Iteration *iteration `json:"sweep,omitempty"`

	key   string
	stage stage
	upper int // the length of Moves
	fault error
	beam  *openTask
	clock time.Time // up to which Time counts an iteration
}

func (b *board) proven() bool { return b.Found && b.upper == b.Lower }

// learn adds what a worker or a file says. A solution is replayed before it is believed.
func (b *board) learn(k *knowledge) error {
	start, goal := b.grids()
	if k.Found {
		moves, err := grid.ParseLetters(k.Moves)
		if err != nil || !grid.Solves(start, goal, moves) {
			return message.ClusterReplayFailed.With()
		}
		length := len(moves)
		if b.Metric == taquin.Multi {
			length = grid.Runs(moves)
		}
		if !b.Found || length < b.upper {
			b.Found, b.Moves, b.Algorithm, b.upper = true, k.Moves, k.Algorithm, length
		}
	}
	b.Lower, b.Nodes, b.Time, b.Stopped = max(b.Lower, k.Lower), b.Nodes+k.Nodes, b.Time+k.Time, k.Stopped
	if b.Metric != taquin.Multi { // each move takes the blank one step, which fixes the parity
		b.Lower += (b.Lower + start.Distance(start.Blank(), goal.Blank())) % 2
	}
	if b.Found && b.upper < b.Lower {
		return message.ClusterContradiction.With(b.upper, b.Lower)
	}
	return nil
}

// result returns what is known as the library would, with its error.
func (b *board) result() (taquin.Result, error) {
	if b.fault != nil {
		return taquin.Result{Length: -1}, b.fault
	}
	result := taquin.Result{Goal: b.Goal, Length: -1, LowerBound: b.Lower, Algorithm: b.Algorithm}
	result.Stats.Nodes, result.Stats.Time = b.Nodes, b.Time
	if b.Found {
		result.Moves, result.Length, result.Optimal = taquin.Moves(b.Moves), b.upper, b.proven()
	}
	if b.Stopped != "" && !b.proven() {
		return result, limitError(b.Stopped)
	}
	return result, nil
}

// limitError is taquin.ErrLimit in a worker's words.
type limitError string

func (e limitError) Error() string { return string(e) }
func (e limitError) Unwrap() error { return taquin.ErrLimit }

// growth estimates how many times longer each bound takes than the last.
func (b *board) growth() float64 {
	if b.Before < pieceTime { // too short to have been measured
		return search.UsualGrowth
	}
	return search.Growth(float64(b.Last), float64(b.Before))
}

// divisible is the puzzle's, unless corridors have put its next bounds beyond those that tasks can search.
func (b *board) divisible() bool {
	if !b.puzzle.divisible() {
		return false
	}
	return !b.Board.HasWalls() || b.Lower+boundStep <= b.core().manhattan()+kernel.MaxSlack
}

// class returns the kind of tables that the search needs, in its direction.
func (b *board) class() kernel.Class { return b.core().class(b.Backward) }

// position returns the standard form of the search, in its direction, as a task holds it.
func (b *board) position() string {
	position, _ := kernel.Standardize(b.core().ends(b.Backward))
	return position.Tiles
}

// course returns where the proof stands, with a bound that is expected to take so long.
func (b *board) course(bound int, expected time.Duration) search.Course {
	c := search.Course{
		Lower: b.Lower, Upper: search.NoSolution, Threshold: bound, Step: boundStep,
		Coming: expected, Left: search.Forever,
		Steerable: solve.Steerable(b.class().Shape), Compared: b.Compared,
	}
	if b.Found {
		c.Upper, c.Improved = b.upper, b.Algorithm != short.Constructive
	}
	return c
}
