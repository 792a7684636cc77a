package short

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/construct"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// With more than manyCells, a beam cannot be left to itself. Its blank must be drawn to
// where the work is, it may leave tiles behind, and once it is stuck it can go on finding
// tiny gains for thousands of moves.
const manyCells = 100

// fitsOneBeam reports whether a board is small and square enough for a beam to solve whole.
func fitsOneBeam(shape grid.Shape) bool {
	const longestSide = 60
	long, narrow := max(shape.W, shape.H), min(shape.W, shape.H)
	return long <= longestSide && long <= 8+2*narrow
}

// An attempt is one solution in the making, by as many beams as it takes.
type attempt struct {
	*improver
	width, threads int
	pacer          *pacer     // nil keeps the width as it is
	random         *rand.Rand // only for retracing
	patterned      bool       // see patterned.go

	// Of all its beams together:
	effort    search.Effort
	levels    int
	truncated bool // as in beam.Result

	repairTime time.Duration // which the pacer does not foresee
}

// runBeam fills in config, and runs the beam. The width is the attempt's unless config has one.
func (a *attempt) runBeam(t region.Task, models *beam.Models, config beam.Config) beam.Result {
	const pollInterval = 8 // levels
	paced := config.Width == 0 && a.pacer != nil
	config.Models = models
	config.Width = cmp.Or(config.Width, a.width)
	config.Threads, config.Detours = a.threads, a.detours
	config.Pace = func(levels int, nodes int64) int {
		switch {
		case levels%pollInterval == 0 && a.shouldStop():
			return 0
		case paced:
			return a.pacer.width(a.levels+levels, a.effort.Nodes+nodes)
		}
		return config.Width
	}
	result := beam.Run(a.ctx, t, config)
	a.effort.Add(search.Effort{Nodes: result.Nodes, PeakStates: result.Peak})
	a.levels += result.Levels
	a.truncated = a.truncated || result.Truncated
	return result
}

// A tactic is one way to get on with a board. The method of progress that has its name
// carries it out, and returns the tactic to use next.
type tactic int

const (
	useOneBeam    tactic = iota // for all that is left
	useStrip                    // to make the board smaller
	constructLine               // the same, where beams have failed
	constructRest               // always the last; there is often nothing left for it to do
)

// progress is how far an attempt has got with a task.
type progress struct {
	*attempt
	moves []grid.Move
	rest  region.Task
	limit func() int // on the length of the whole solution

	// For the pacer: the cells that the task had, and the attempt's levels before its strips began.
	cells, levelsBeforeStrips int
}

// solve returns a solution of t. That is worth having only if it has fewer moves than limit says.
func (a *attempt) solve(t region.Task, limit func() int) []grid.Move {
	p := &progress{attempt: a, rest: t, limit: limit, cells: t.Start.Cells(), levelsBeforeStrips: a.levels}
	next := useOneBeam
	if !fitsOneBeam(t.Start.Shape) {
		next = useStrip
	}
	for next != constructRest && !p.rest.Start.IsLine() && !a.shouldStop() {
		switch next {
		case useOneBeam:
			next = p.useOneBeam()
		case useStrip:
			next = p.useStrip()
		case constructLine:
			next = p.constructLine()
		}
	}
	return region.Append(p.moves, constructed(p.rest)...)
}

func (p *progress) play(moves []grid.Move) {
	p.moves = region.Append(p.moves, moves...)
	p.rest = p.rest.After(moves)
}

// afterShrinking returns the tactic for a board that has just lost a strip or a line.
func (p *progress) afterShrinking() tactic {
	if beam.HasStrips(p.rest.Start.Shape) {
		return useStrip
	}
	return useOneBeam
}

func (p *progress) useOneBeam() tactic {
	config := beam.Config{Limit: func() int { return p.limit() - len(p.moves) }}
	isLarge := p.rest.Start.Cells() > manyCells
	if isLarge {
		config.MinGain, config.Relocate = beam.Unit/8, true
	}
	result := p.runBeam(p.rest, p.modelsFor(p.rest.Goal), config)
	if result.Stalled && isLarge {
		if moves, ok := p.finishByRetracing(p.rest, result.Moves); ok {
			p.play(moves)
			return constructRest
		}
	}
	before := p.rest.Manhattan()
	p.play(result.Moves)

	switch {
	case !result.Stalled: // it is done, the time is up, or it cannot stay under the limit
		return constructRest
	case !beam.HasStrips(p.rest.Start.Shape):
		return constructLine
	}
	p.levelsBeforeStrips = p.levels
	if p.rest.Manhattan() >= before*19/20 || isLightlyMixed(p.rest) {
		return useStrip
	}
	// The beam did well until its blank got into a corner that has nothing more to give.
	// From the opposite cell of the board, it may go on.
	blank := p.rest.Start.Blank()
	p.play(region.Straight(p.rest.Point(blank), p.rest.Point(p.rest.Start.Cells()-1-blank)))
	return useOneBeam
}

func (p *progress) useStrip() tactic {
	moves, rest, finished := beam.FinishStrip(p.rest, func(t region.Task, config beam.Config) beam.Result {
		return p.runBeam(t, beam.NearHome.Models(), config)
	})
	p.moves, p.rest = region.Append(p.moves, moves...), rest

	// Strips take levels in proportion to their cells, so the first few foretell the total.
	if done := p.cells - rest.Start.Cells(); p.pacer != nil && done > p.cells/16 {
		levelsSoFar := int64(p.levels - p.levelsBeforeStrips)
		p.pacer.expectedLevels = p.levelsBeforeStrips + int(levelsSoFar*int64(p.cells)/int64(done))
	}
	if !finished {
		return constructLine
	}
	return p.afterShrinking()
}

func (p *progress) constructLine() tactic {
	builder := construct.New(p.rest.Start, p.rest.Goal)
	if !builder.FinishLine() {
		return constructRest
	}
	p.moves = region.Append(p.moves, builder.Moves()...)
	p.rest.Start, p.rest.Goal = builder.Rest()
	return p.afterShrinking()
}

// finishByRetracing tries to make a solution of t from the moves of a beam that stalled.
// That can work only if they leave the board lightly mixed.
func (a *attempt) finishByRetracing(t region.Task, moves []grid.Move) (solution []grid.Move, ok bool) {
	const widest = 100
	rest := t.After(moves)
	if !isLightlyMixed(rest) {
		return nil, false
	}
	began := time.Now()
	random := rand.New(rand.NewPCG(0, 0))
	narrow := &attempt{improver: a.improver, width: min(widest, 4*a.width), threads: 1, random: random}
	moves = region.Joined(moves, narrow.followTrail(rest, generousLimit(rest)))
	d := narrow.repair(t, a.newDraft(t, moves))
	a.effort.Add(narrow.effort)
	a.repairTime += time.Since(began)
	return d.moves, d.isSolution()
}
