// Package beam finds short solutions by beam search with a learned evaluation.
//
// A beam search is a breadth-first search that keeps only the most promising
// positions at each depth. Those positions are a level, and their number is the
// beam's width. To make the next level, the search scores every child of every
// position, and keeps the children with the lowest scores. It proves nothing, but
// its cost is only the width times the solution's length, and a wider beam usually
// finds a shorter solution.
//
// Two things make a position cost the same on a board of any size.
//
// First, the score is a sum of table entries, each for one tile or a few
// neighbouring ones (model.go). A move changes only about forty of the entries, so
// a child is scored from its parent without being made (score.go). The tables
// are trained by tools/train, and embedded in the program (weights.go).
//
// Second, no position is ever copied. The positions of a level are the leaves of a
// tree of moves, kept in depth-first order (tree.go). A single board visits them one
// after another, by undoing moves back to the common ancestor of two neighbouring
// leaves and playing forward from there (board.go). Neighbours are nearly always
// close relatives, so that takes a few moves.
//
// The main loop is in run.go. It has two steps for each level: expand.go scores the
// children, and select.go keeps the best.
//
// The tables see only a tile's near surroundings, which is not enough on a large
// board. There a guide looks at the whole board every few levels, and adds terms to
// the score that draw the blank to where the work is (guide.go). A board that is
// too large even for that is finished a few rows at a time (strip.go).
package beam

import (
	"context"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// Config says how to run one beam. Only Width is required.
type Config struct {
	// Models is the evaluation. It must be nil if the board has like tiles, which
	// are scored by their distances alone (liketiles.go).
	Models *Models
	// Width is the most positions that a level keeps, give or take a few percent.
	Width int
	// Threads is the most goroutines to use; narrow beams use fewer.
	Threads int

	// Detours is required for distinct tiles on a board with walls. Each step of a tile's
	// detour adds DetourCost to the score.
	Detours    grid.Detours
	DetourCost int32

	// Relocate draws the blank to another part of a well-mixed board whenever progress slows.
	Relocate bool
	// BendCost is added to the score each time the blank changes direction, which
	// favours solutions with few runs. The models must have one phase.
	BendCost int32

	// A level makes progress if its best score is below that of the last level to
	// make progress, by more than MinGain for each level since. The beam stalls
	// after Patience levels without progress. If Patience is zero, it is enough
	// for the blank to cross the board a few times.
	Patience int
	MinGain  int32

	// Limit, if set, returns the length that a solution must stay under. The beam
	// drops each position whose Manhattan distance rules that out.
	Limit func() int
	// Pace, if set, returns the width of the next level, up to Width, or zero to stop
	// the beam. It is told the levels completed and the positions expanded so far.
	Pace func(levels int, nodes int64) int
	// Watch, if set, is shown each level after the first, with the phase of the
	// model that chose it. It is for training, and needs a beam on one thread.
	Watch func(phase int, level []Leaf)

	// strip is set by FinishStrip. If it is not zero, the beam has to finish only so
	// many columns and rows at the top left of the board.
	strip grid.Shape
}

// A Leaf is a position of a level, as Config.Watch sees it.
type Leaf struct {
	Parent int       // its index in the level before
	Move   grid.Move // from the parent; see Cursor.LeafMove
	Score  int32
}

// Result is what a beam found.
type Result struct {
	// Moves do what was asked if Solved is true. Otherwise they lead to the best
	// position of the last level that made progress.
	Moves  []grid.Move
	Solved bool
	// Stalled says that the beam ran out of patience.
	Stalled bool
	// Truncated says that some level had more children than the width allowed. If
	// none had, a wider beam would find the same.
	Truncated bool

	Levels int   // that were expanded
	Nodes  int64 // positions expanded
	Peak   int64 // positions in the widest level
}

// Run runs one beam until it solves the task, stalls, has no position left, or is
// stopped by ctx or Config.Pace. No side of the board may be 1.
func Run(ctx context.Context, t region.Task, config Config) Result {
	s := newSearch(t, config)
	defer s.release()
	if s.hasStrip() {
		return s.runStrip(ctx, int32(t.Manhattan()))
	}
	result := s.run(ctx)
	result.Moves = s.mirror.Moves(result.Moves)
	return result
}

// A beam needs at most FixedBytes for each thread, and BytesPerWidth for each unit of width.
const (
	FixedBytes    = 640 << 10
	BytesPerWidth = (2*nodeBytes + 3*childBytes + 4*seenPerNode + 2*chunkBytes) * 5 / 4 // see newShard

	nodeBytes  = 32
	childBytes = 24
	chunkBytes = 24 // with the pointer to it
)
