package cluster

import (
	"context"
	"sync"
	"testing"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
)

// testMemory keeps the tests to tables that are built at once.
const testMemory = 64 << 20

// local has the tables and the solver of a single machine.
var local = sync.OnceValue(func() *runner {
	return newRunner(quickSettings(), taquin.Config{CacheDir: console.CacheDir(), Threads: 1, Memory: testMemory})
})

// sample is a board with its single-machine length.
type sample struct {
	puzzle
	length int
}

func scrambler(width, height int, seed uint64) (*taquin.Scrambler, taquin.Board) {
	goal, err := taquin.Last.Board(width, height)
	must(err)
	s, err := taquin.NewScrambler(goal, seed)
	must(err)
	return s, goal
}

func sampleOf(board, goal taquin.Board) sample {
	p := puzzle{Board: board, Goal: goal, Metric: taquin.Single}
	return sample{p, len(local().solve(context.Background(), p).Moves)}
}

// splittable is the first of some random boards that is quick, yet whose last
// three bounds are large enough to split, whatever the tables of the day.
var splittable = sync.OnceValue(func() sample {
	boards, goal := scrambler(4, 4, 7)
	for {
		s := sampleOf(boards.Next(), goal)
		_, err := local().engine.BuildTables(context.Background(), wire.GridOf(goal), false, nil)
		must(err)
		if nodes := s.nodesOf(s.length-4, local().engine.Ready(s.core().class(false)), false); nodes > 2000 && nodes < 12_000 {
			return s
		}
	}
})

// nodesOf searches a bound in one piece.
func (s sample) nodesOf(bound int, fingerprint string, backward bool) int64 {
	position, _ := kernel.Standardize(s.core().ends(backward))
	tables, err := local().engine.Matching(context.Background(), position.Class, fingerprint, nil)
	must(err)
	outcome, err := tables.Run(context.Background(), tables.Task(position, bound-s.core().forced()), 1)
	must(err)
	return outcome.Nodes
}

// step is a result that a coordinator accepted, with its task.
type step struct {
	Task   task
	Result result
}

// checkProof requires that the steps cover the last bound below the solution's,
// and any earlier one that they begin, to the very node.
func (s sample) checkProof(t *testing.T, steps []step) {
	t.Helper()
	results, roots := map[string]result{}, map[int]task{}
	for _, step := range steps {
		if task := step.Task; task.Kind == searchTask && task.Puzzles[0] == s.puzzle {
			results[task.id()] = step.Result
			if task.Prefixes[0] == "" {
				roots[task.Bound] = task
			}
		}
	}
	var nodesBelow func(task) int64
	nodesBelow = func(part task) int64 {
		r, known := results[part.id()]
		if !known {
			t.Fatalf("bound %d was passed with no result for %q", part.Bound, part.Prefixes)
		}
		nodes := r.Findings[0].Nodes
		for _, rest := range r.Rest {
			part.Prefixes = rest.Prefixes
			nodes += nodesBelow(part)
		}
		return nodes
	}
	if _, searched := roots[s.length-2]; !searched {
		t.Fatalf("bound %d was never searched", s.length-2)
	}
	for bound, root := range roots {
		if bound >= s.length {
			continue
		}
		if got, want := nodesBelow(root), s.nodesOf(bound, root.Fingerprint, root.Backward); got != want {
			t.Errorf("the tasks of bound %d searched %d nodes, and one thread %d", bound, got, want)
		}
	}
}
