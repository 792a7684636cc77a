package solve

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/partial"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/tables/policy"
)

// nearlyWhole reports whether a partial goal is best solved as the whole goal
// that it amounts to: the blank's cell is settled, and at most a few tiles are alike.
func nearlyWhole(goal grid.Partial) bool {
	const fewTiles = 4
	free := goal.CountFree()
	return free <= 1 || free <= fewTiles && !goal.Free[goal.Blank()]
}

func (j *Job) planPartial() plan {
	p := j.planWithoutTables()
	p.tiers = j.partialSeries()
	return p
}

// planWithoutTables returns the methods that suit any goal, metric and walls.
func (j *Job) planWithoutTables() plan {
	p := plan{
		tableless: variantida.Tableless(j.Problem, j.Options.Multi), improver: j.newImprover(),
		step: 2, headStart: usualHeadStart,
	}
	if j.Options.Multi || j.Free != nil && j.Free[j.Goal.Blank()] {
		p.step = 1
	}
	return p
}

// partialSeries returns the tables of package partial, or nil. They suit any goal, whole ones too.
func (j *Job) partialSeries() *policy.Series {
	goal, multi := j.anyGoal(), j.Options.Multi
	if goal.IsLine() || goal.Cells() > partial.MaxCells {
		return nil
	}
	kind := &message.TablesPartialGoal
	if multi {
		kind = &message.TablesMultiTilePartialGoal
	}
	return j.seriesForGoal(kind, func(grid.Board) []policy.Tier { return partial.Tiers(goal, multi) })
}
