package variantida

import (
	"context"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/abstraction"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// Tier returns the tier in which abstractions of a goal guide the search. free is as in
// search.Problem, and gain as in policy.Tier. There is no end to goals, so the tables
// stay out of the cache.
func Tier(goal grid.Board, free []bool, abstractions []abstraction.Abstraction, gain float64) policy.Tier {
	var tables []policy.Table
	for _, a := range abstractions {
		tables = append(tables, policy.Table{
			Name: a.Name(), Transient: true, BuildTime: a.BuildTime(),
			Memory: func(int) (int64, int64) { return int64(a.Entries()), int64(goal.Cells()) },
			Build: func(ctx context.Context, _ int, progress func(float64)) ([]byte, error) {
				return abstraction.Build(ctx, a, progress)
			},
		})
	}
	assemble := func(files []*store.Table) (search.Prover, error) {
		var built [][]byte
		for _, file := range files {
			built = append(built, file.Data)
		}
		heuristic := abstraction.NewHeuristic(goal, abstractions, built)
		multi := abstractions[0].Counting == abstraction.Runs
		complete := coverAll(abstractions, abstraction.KindsOf(goal, free))
		return Prover{multi, func(p search.Problem) search.Incremental {
			if complete {
				return heuristic
			}
			// The tiles that no table sees still have their ways to go.
			return search.Greater(heuristic, withoutTables(p, multi))
		}}, nil
	}
	return policy.Tier{Gain: gain, Tables: func() []policy.Table { return tables }, Assemble: assemble}
}

// coverAll reports whether each of the kinds is in some abstraction.
func coverAll(abstractions []abstraction.Abstraction, kinds []abstraction.Kind) bool {
	covered := map[int]bool{} // by a kind's first cell
	for _, a := range abstractions {
		for _, kind := range a.Kinds {
			covered[kind[0]] = true
		}
	}
	return !slices.ContainsFunc(kinds, func(kind abstraction.Kind) bool { return !covered[kind[0]] })
}
