package solve

import (
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/conflictida"
	"github.com/taquin/taquin/internal/prove/lookup"
	"github.com/taquin/taquin/internal/prove/multitile"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/prove/repeats"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// variants are the ways in which a problem may differ from the plain puzzle.
type variants uint8

const (
	multiTile variants = 1 << iota
	repeatedTiles
	partialGoal
	wholeGoals  = multiTile | repeatedTiles
	allVariants = wholeGoals | partialGoal
)

// name returns words for one of the variants.
func (v variants) name() message.Wording {
	switch {
	case v&partialGoal != 0:
		return &message.SolvePartialGoal
	case v&repeatedTiles != 0:
		return &message.SolveRepeatedTiles
	}
	return &message.SolveMultiTileMetric
}

const (
	// usualHeadStart is how long a board is searched before tables are considered. Most end within it.
	usualHeadStart = 500 * time.Microsecond
	// fewMatchings is the most ways to match repeated tiles that are searched one by one.
	fewMatchings = 48
)

// plan is the methods for one kind of problem.
type plan struct {
	tableless search.Prover
	tiers     *policy.Series // nil if there are no tables
	// oppositeTiers, if not nil, gives those for a search in the other direction. Their Provers are Samplers.
	oppositeTiers func() *policy.Series
	// adapt, if not nil, fits a tier's Prover to the problem.
	adapt    func(search.Prover) search.Prover
	improver search.Improver

	step      int           // as in search.Deepening
	headStart time.Duration // see usualHeadStart
}

// plan returns the methods for the job's kind of problem.
func (j *Job) plan() plan {
	switch {
	case j.Goal.HasWalls():
		return j.planWalled()
	case j.variants&partialGoal != 0:
		return j.planPartial()
	case j.variants&multiTile != 0:
		return j.planMultiTile()
	case j.variants&repeatedTiles != 0:
		return j.planRepeatedTiles()
	}
	return j.planPlain()
}

func (j *Job) newImprover() search.Improver {
	switch {
	case j.variants&partialGoal != 0:
		return &partialImprover{Job: j}
	case j.variants&multiTile != 0:
		return &multiBeams{matchedBeams{Job: j}}
	case j.variants&repeatedTiles != 0:
		return &matchedBeams{Job: j}
	}
	return beams{j}
}

func (j *Job) planPlain() plan {
	p := plan{tableless: conflictida.Prover{}, improver: j.newImprover(), step: 2, headStart: usualHeadStart}
	switch shape := j.Goal.Shape; {
	case !kernel.Serves(shape):
	case shape.Cells() <= lookup.MaxCells:
		p.tiers = j.engine.completeSeries(j.Goal)
		if shape.Cells() < lookup.MaxCells {
			p.headStart = search.Forever // the hardest take a few milliseconds, so only a batch pays for the table
		}
	default:
		p.tiers = j.engine.patternSeriesTo(j.Goal)
		if Steerable(shape) && !j.Options.listing() {
			p.oppositeTiers = func() *policy.Series { return j.engine.patternSeriesTo(j.Start) }
		}
	}
	return p
}

func (j *Job) planMultiTile() plan {
	p := plan{
		tableless: variantida.Tableless(j.Problem, true), improver: j.newImprover(),
		step: 1, headStart: usualHeadStart,
	}
	if multitile.HasTables(j.Goal.Shape) {
		p.tiers = j.seriesForGoal(&message.TablesMultiTile, multitile.Tiers)
	}
	return p
}

func (j *Job) planRepeatedTiles() plan {
	p := plan{
		tableless: variantida.Tableless(j.Problem, false), improver: j.newImprover(),
		step: 2, headStart: usualHeadStart,
	}
	if !kernel.Serves(j.Goal.Shape) {
		return p
	}
	if starts, goal := repeats.Matchings(j.Start, j.Goal, fewMatchings); starts != nil && !j.Options.listing() {
		p.tiers = j.engine.patternSeriesTo(goal)
		p.adapt = func(distinct search.Prover) search.Prover {
			return repeats.EachMatching{Prover: distinct, Starts: starts, Goal: goal}
		}
	} else if j.Goal.Cells() <= repeats.MaxCells {
		p.tiers = j.seriesForGoal(&message.TablesRepeatedTile, repeats.Tiers)
	}
	return p
}

// raiseToEstimate raises the lower bound as far as is possible without a search.
func (j *Job) raiseToEstimate(p *plan) {
	d := j.firstThreshold(p)
	d.Reach(p.tableless.Heuristic(j.Problem).Estimate(j.Start.Tiles))
	j.Bounds.Raise(d.Threshold)
}

// firstThreshold is the least length that the parity of the blank's journey allows.
func (j *Job) firstThreshold(p *plan) search.Deepening {
	return search.Deepening{Threshold: j.Start.Distance(j.Start.Blank(), j.Goal.Blank()) % p.step, Step: p.step}
}
