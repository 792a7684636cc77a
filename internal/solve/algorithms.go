package solve

import (
	"context"
	"slices"

	"github.com/taquin/taquin/internal/textbook"
)

// Algorithm is a way to solve that a user can name.
type Algorithm struct {
	Name     string
	Exact    bool // with no weight, and given the time, it finds the fewest moves
	Textbook bool // it is one of package textbook, and can be traced
	Informed bool // it takes a heuristic
	Weighted bool // it takes a weight
	Lists    bool // it can give every shortest solution, or the first in an order
	// Compared holds the settings that a comparison runs it with; nil is once, with none.
	Compared []Setting

	serves variants
	// run puts what it finds in the job's Bounds and Effort. It returns nil when it has
	// run to its end, and otherwise the context's error or one that wraps search.ErrMemory.
	run func(context.Context, *Job) error
}

// Setting is a heuristic and a weight for an Algorithm.
type Setting struct {
	Heuristic string
	Weight    float64
}

// Algorithms is every algorithm. Flags, help, checks, comparisons, the OpenAPI
// file and the page all take their lists from it. The first is the default.
var Algorithms = []Algorithm{
	// The scheduler, which proves the fewest moves where it can, and finds few elsewhere.
	{Name: "auto", Exact: true, Lists: true, serves: allVariants, run: onCore(runAuto)},

	// The algorithms as they are taught. Package textbook explains each.
	{Name: "bfs", Textbook: true, Exact: true, serves: allVariants, run: uninformed((*textbook.Search).BFS)},
	{Name: "cantor-bfs", Textbook: true, Exact: true, serves: multiTile, run: uninformed((*textbook.Search).CantorBFS)},
	{
		Name: "bidirectional", Textbook: true, Exact: true, serves: wholeGoals,
		run: uninformed((*textbook.Search).Bidirectional),
	},
	{Name: "dfs", Textbook: true, serves: allVariants, run: uninformed((*textbook.Search).DFS)},
	{Name: "ids", Textbook: true, Exact: true, serves: repeatedTiles | partialGoal, run: uninformed((*textbook.Search).IDS)},
	{Name: "ucs", Textbook: true, Exact: true, serves: allVariants, run: uninformed((*textbook.Search).UCS)},
	{
		Name: "astar", Textbook: true, Exact: true, Informed: true, Weighted: true, run: runAStar,
		Compared: []Setting{{"misplaced", 0}, {"manhattan", 0}, {"linear-conflict", 0}, {"linear-conflict", 2}},
	},
	{
		Name: "idastar", Textbook: true, Exact: true, Informed: true, run: informed((*textbook.Search).IDAStar),
		Compared: []Setting{{"manhattan", 0}, {"linear-conflict", 0}, {"pattern", 0}},
	},
	{
		Name: "greedy", Textbook: true, Informed: true, run: informed((*textbook.Search).Greedy),
		Compared: []Setting{{"linear-conflict", 0}},
	},

	// The improver alone: its first answer, or all that it finds in the time.
	{Name: "constructive", serves: allVariants, run: onCore(runConstructive)},
	{Name: "beam", serves: allVariants, run: onCore(runBeam)},
}

// AlgorithmNames returns the names of Algorithms.
func AlgorithmNames() []string { return NamesOf(func(Algorithm) bool { return true }) }

// Named returns the Algorithm that has a name.
func Named(name string) (Algorithm, bool) {
	if i := slices.IndexFunc(Algorithms, func(a Algorithm) bool { return a.Name == name }); i >= 0 {
		return Algorithms[i], true
	}
	return Algorithm{}, false
}

// NamesOf returns the names of the Algorithms that pass a test.
func NamesOf(test func(Algorithm) bool) (names []string) {
	for _, a := range Algorithms {
		if test(a) {
			names = append(names, a.Name)
		}
	}
	return names
}
