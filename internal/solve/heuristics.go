package solve

import (
	"context"
	"slices"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/multitile"
	"github.com/taquin/taquin/internal/prove/partial"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/abstraction"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
	"github.com/taquin/taquin/internal/textbook"
)

// Heuristic is an estimate that a user can name for an informed Algorithm.
type Heuristic struct {
	Name string
	// prepare returns the estimate for a job's goal and metric.
	prepare func(context.Context, *Job) (search.Heuristic, error)
}

// DefaultHeuristic guides an informed Algorithm when none is named.
const DefaultHeuristic = "linear-conflict"

// Heuristics is every heuristic, from the weakest to the strongest. Flags, help,
// checks, the OpenAPI file and the page all take their lists from it.
var Heuristics = []Heuristic{
	{"misplaced", withoutTables((*Job).misplaced)},
	{"manhattan", withoutTables((*Job).manhattan)},
	{DefaultHeuristic, withoutTables((*Job).linearConflict)},
	{"pattern", preparePatterns},
}

// HeuristicNames returns the names of Heuristics.
func HeuristicNames() (names []string) {
	for _, h := range Heuristics {
		names = append(names, h.Name)
	}
	return names
}

func withoutTables(forJob func(*Job) search.Heuristic) func(context.Context, *Job) (search.Heuristic, error) {
	return func(_ context.Context, j *Job) (search.Heuristic, error) { return forJob(j), nil }
}

func (j *Job) misplaced() search.Heuristic {
	goal := j.Goal
	if j.Free != nil && j.Free[goal.Blank()] { // a tile that is not named may stay on any free cell
		goal = goal.Clone()
		goal.Tiles[goal.Blank()] = slices.Max(goal.OpenTiles())
	}
	return j.inMetric(textbook.Misplaced(goal))
}

// manhattan is, for the variants, the count of crossings that it is a case of.
func (j *Job) manhattan() search.Heuristic {
	if j.variants == 0 {
		return textbook.Manhattan(j.Goal)
	}
	return variantida.Tableless(j.Problem, j.Options.Multi).Heuristic(j.Problem)
}

// linearConflict is manhattan where tiles are alike, since those have no one goal cell to be in conflict over.
func (j *Job) linearConflict() search.Heuristic {
	switch j.variants {
	case 0:
		return textbook.LinearConflict(j.Goal)
	case multiTile:
		crossings, conflicts := j.manhattan(), j.inMetric(textbook.LinearConflict(j.Goal))
		return search.HeuristicFunc(func(tiles []uint16) int {
			return max(crossings.Estimate(tiles), conflicts.Estimate(tiles))
		})
	}
	return j.manhattan()
}

// inMetric turns a bound on single moves into one in the job's metric: no run is longer than a side allows.
func (j *Job) inMetric(single textbook.Heuristic) search.Heuristic {
	if !j.Options.Multi {
		return single
	}
	longestRun := max(j.Goal.W-1, j.Goal.H-1, 1)
	return search.HeuristicFunc(func(tiles []uint16) int { return (single(tiles) + longestRun - 1) / longestRun })
}

// preparePatterns gets the tables of patternTiers, or for a variant those of variantPatternTiers.
func preparePatterns(ctx context.Context, j *Job) (search.Heuristic, error) {
	switch {
	case j.Goal.Cells() > pdb.MaxCells:
		return nil, message.SolvePatternTooLarge.With(pdb.MaxCells, j.Goal.Shape).OfKind(ErrOption)
	case j.Goal.IsLine() || j.Goal.OpenCells() < 4: // tiles cannot pass each other, so this is exact
		return j.manhattan(), nil
	case j.Options.Multi:
		return j.strongest(ctx, &message.TablesMultiTilePattern, j.variantPatternTiers)
	case j.variants != 0:
		return j.strongest(ctx, &message.TablesPattern, j.variantPatternTiers)
	}
	j.Bounds.Raise(grid.Manhattan(j.Start, j.Goal)) // in case the build is stopped
	return j.strongest(ctx, &message.TablesPattern, patternTiers)
}

// strongest returns the heuristic of the best tier for the job's goal that leaves the search half of its memory.
func (j *Job) strongest(
	ctx context.Context, title *message.Code, tiers func(grid.Board) []policy.Tier,
) (search.Heuristic, error) {
	defer j.notSearching(j.engine.clock())
	allowed := j.engine.allowance(j.Options.OnProgress)
	allowed.Memory = j.searchMemory() / 2
	loaded, err := j.seriesForGoal(title, tiers).Strongest(ctx, allowed)
	if err != nil {
		return nil, err
	}
	return loaded.Heuristic(j.Problem), nil
}

// variantPatternTiers returns the first tiers of the variants' provers: as many as are built in a moment.
func (j *Job) variantPatternTiers(goal grid.Board) []policy.Tier {
	const moment = time.Second
	var tiers []policy.Tier
	if j.Options.Multi && j.Free == nil && multitile.HasTables(goal.Shape) {
		tiers = multitile.Tiers(goal)
	} else {
		tiers = partial.Tiers(j.anyGoal(), j.Options.Multi)
	}
	if len(tiers) == 0 { // every kind has too many tiles for a table
		prover := variantida.Tableless(j.Problem, j.Options.Multi)
		return []policy.Tier{{
			Tables:   func() []policy.Table { return nil },
			Assemble: func([]*store.Table) (search.Prover, error) { return prover, nil },
		}}
	}
	for i := 1; i < len(tiers); i++ {
		var build time.Duration
		for _, table := range tiers[i].Tables() {
			build += table.BuildTime
		}
		if build > moment {
			return tiers[:i]
		}
	}
	return tiers
}

// patternTiers returns one partition of the tiles for each size of pattern from
// three tiles to five, as far as its tables are built in a moment.
func patternTiers(goal grid.Board) (tiers []policy.Tier) {
	const fewestTiles, mostTiles, mostEntries = 3, 5, 1 << 24
	for size := fewestTiles; size <= mostTiles; size++ {
		var parts []abstraction.Abstraction
		groups := max(2, (goal.OpenCells()-2)/size+1)
		for _, homes := range pdb.Partitions(goal.Shape, goal.Blank(), groups, 1)[0] {
			part := abstraction.Abstraction{
				Shape: goal.Shape, Blanks: []int{goal.Blank()}, Counting: abstraction.OwnMoves,
			}
			for home := range homes.All {
				part.Kinds = append(part.Kinds, abstraction.Kind{home})
			}
			parts = append(parts, part)
		}
		if slices.ContainsFunc(parts, func(a abstraction.Abstraction) bool { return a.Entries() > mostEntries }) {
			break
		}
		tiers = append(tiers, variantida.Tier(goal, nil, parts, 1))
	}
	return tiers
}
