package kernel

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/conflictida"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
	"github.com/taquin/taquin/internal/tables/store"
)

// A setup with an odd depth reads its tables in all frames.
type setup struct{ w, h, blank, groups, partitions, depth int }

// dense, as a setup's groups, stands for two with dense tables.
const dense = -2

var setups = []setup{
	{2, 2, 0, 2, 2, 8}, {2, 3, 2, 2, 2, 14}, {3, 3, 0, 2, 2, 12}, {3, 3, 1, 2, 2, 12}, {3, 3, 4, 2, 4, 10},
	{2, 5, 0, 2, 3, 14}, {3, 4, 4, 2, 2, 10}, {4, 4, 0, 3, 2, 10}, {4, 4, 1, 4, 6, 8}, {4, 4, 5, 4, 2, 8},
	{2, 12, 0, 8, 2, 12}, {4, 6, 5, 8, 3, 6}, {5, 5, 0, 6, 8, 8}, {5, 5, 7, 8, 2, 6},
	{3, 3, 0, dense, 2, 10}, {3, 3, 1, dense, 2, 10}, {3, 4, 4, dense, 2, 10}, {2, 6, 0, dense, 2, 12},
	{2, 13, 0, 8, 2, 10}, {3, 9, 1, 8, 2, 8}, {5, 6, 7, 8, 2, 7}, {6, 6, 0, 8, 2, 7},
	{3, 4, 1, 3, 3, 9}, {4, 4, 5, 4, 4, 7}, {5, 5, 1, 6, 4, 7},
}

var built = map[setup]*Heuristic{}

func (c setup) heuristic(t testing.TB) *Heuristic {
	if built[c] == nil {
		d := Design{Class: Class{grid.Shape{W: c.w, H: c.h}, c.blank}, PruneDepth: c.depth, Dense: c.groups == dense}
		for _, p := range pdb.Partitions(d.Shape, c.blank, max(c.groups, 2), c.partitions) {
			d.Partitions = append(d.Partitions, p)
			if c.w == c.h {
				d.Partitions = append(d.Partitions, p.Mirrored(d.Shape, c.blank))
			}
		}
		d.Partitions = d.Partitions[:c.partitions]
		for i, group := range d.groups() {
			if c.depth%2 == 1 {
				d.Pool.Add(pdb.New(d.Shape, group, d.Blank).Turned(grid.Symmetry(i) % d.Shape.Symmetries()))
			}
		}
		built[c] = buildHeuristic(t, d)
	}
	return built[c]
}

// sharedStore holds the small tables that many tests use.
var sharedStore = sync.OnceValue(func() *store.Store { return store.Open("", 1, nil) })

func buildHeuristic(t testing.TB, d Design) *Heuristic { return buildHeuristicIn(t, sharedStore(), d) }

func buildHeuristicIn(t testing.TB, cache *store.Store, d Design) *Heuristic {
	var tables []*pdb.Table
	spaces := map[int]*pdb.Space{}
	for _, p := range d.Patterns() {
		if p.Dense {
			spaces[p.Homes.Len()] = pdb.NewDenseSpace(p.Shape, p.Homes.Len())
		} else if spaces[p.Homes.Len()] == nil {
			spaces[p.Homes.Len()] = pdb.NewSpace(p.Shape, p.Homes.Len())
		}
		space := spaces[p.Homes.Len()]
		cache.Keep(p.Name())
		stored, err := cache.Get(t.Context(), store.Spec{Name: p.Name(), Build: func(ctx context.Context, progress func(float64)) ([]byte, error) {
			if p.Dense {
				return pdb.BuildDense(ctx, p, runtime.GOMAXPROCS(0), progress)
			}
			return pdb.NewBuilder(space).Build(ctx, p, runtime.GOMAXPROCS(0), progress)
		}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		tables = append(tables, &pdb.Table{Pattern: p, Space: space, Bits: stored.Data})
	}
	automaton, err := prune.Build(t.Context(), d.Shape, d.PruneDepth, 2, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return NewHeuristic(d, tables, automaton)
}

func (h *Heuristic) withScalarKernel() *Heuristic {
	twin := *h
	twin.kernel = newScalar(h)
	return &twin
}

func solved(class Class) Position {
	return Position{class, tileLetters[:class.Shape.Cells()]}
}

func walked(class Class, steps int, seed uint64) Position {
	random, p, last := rand.New(rand.NewPCG(seed, 1)), solved(class), grid.Move(4)
	for steps > 0 {
		if m := grid.Move(random.Uint64() % 4); p.CanMove(m) && m.Opposite() != last {
			p, last, steps = p.After(m), m, steps-1
		}
	}
	return p
}

func deepen(t testing.TB, s *Searcher, p Position) Deepening {
	d := Deepening{Position: p, Deepening: search.Deepening{Step: 2}, Memory: 1 << 30}
	if err := s.Deepen(context.Background(), &d, math.MaxInt, math.Inf(1)); err != nil {
		t.Fatal(err)
	}
	start, goal, _ := p.Boards()
	if moves, _ := grid.ParseLetters(d.Moves); len(moves) != d.Threshold || !grid.Solves(start, goal, moves) {
		t.Fatalf("%v: %q is no solution of length %d", p, d.Moves, d.Threshold)
	}
	return d
}

// distances is a plain breadth-first search from the goal.
func distances(class Class) map[Position]int {
	known := map[Position]int{solved(class): 0}
	for queue := []Position{solved(class)}; len(queue) > 0; queue = queue[1:] {
		for m := range grid.Move(4) {
			if queue[0].CanMove(m) {
				next := queue[0].After(m)
				if _, seen := known[next]; !seen {
					known[next], queue = known[queue[0]]+1, append(queue, next)
				}
			}
		}
	}
	return known
}

func TestEverySmallBoardMatchesBreadthFirstSearch(t *testing.T) {
	for _, c := range append(setups[:5:5], setups[14:16]...) {
		if c.w*c.h == 9 && testing.Short() {
			continue
		}
		s := c.heuristic(t).NewSearcher()
		for p, want := range distances(s.Class) {
			if c.blank != 0 && c.w*c.h == 9 && (p.Tiles[0]+p.Tiles[5])%8 != 0 {
				continue // an eighth of the boards, for the other goals
			}
			if estimate, err := s.Estimate(p); err != nil || estimate > want {
				t.Fatalf("%v: estimate %d, %v, but the distance is %d", p, estimate, err, want)
			}
			if got := deepen(t, s, p).Threshold; got != want {
				t.Fatalf("%v: got %d, want %d", p, got, want)
			}
		}
	}
}

func TestLengthsMatchLinearConflictSearch(t *testing.T) {
	for _, c := range setups {
		s := c.heuristic(t).NewSearcher()
		for seed := range uint64(12) {
			p := walked(s.Class, 36, seed)
			start, goal, _ := p.Boards()
			plain := conflictida.New(start, goal)
			want := plain.Estimate()
			for plain.Walk(t.Context(), want, [4]grid.Move{0, 1, 2, 3}, math.MaxInt64, func([]grid.Move) bool { return false }) {
				want += 2
			}
			if got := deepen(t, s, p).Threshold; got != want {
				t.Fatalf("%v: got %d, want %d", p, got, want)
			}
		}
	}
}

// plainCount counts the nodes of a bound by recursion, valuing each afresh.
func plainCount(s *Searcher, p Position, state prune.State, left int) (nodes int64) {
	if estimate, _ := s.Estimate(p); estimate > left {
		return 0
	}
	for m := range grid.Move(4) {
		if state.Allows(m) {
			nodes += plainCount(s, p.After(m), s.automaton.Next(state, m), left-1)
		}
	}
	return nodes + 1
}

func TestSearchVisitsExactlyTheNodesWithinTheThreshold(t *testing.T) {
	for _, c := range setups[2:] {
		s := c.heuristic(t).NewSearcher()
		for seed := range uint64(3) {
			p := walked(s.Class, 40, seed)
			d := deepen(t, s, p)
			outcome, _ := s.Run(t.Context(), s.Task(p, d.Threshold-2))
			if want := float64(outcome.Nodes) * d.Growth(); d.Expected() != want {
				t.Errorf("%v: %+v, and %.0f nodes from the frontier", c, outcome, d.Expected()/d.Growth())
			}
			if outcome.Nodes < 3000 {
				if want := plainCount(s, p, prune.Start(s.Shape, p.blankCell()), d.Threshold-2); outcome.Nodes != want {
					t.Errorf("%v: %d nodes, want %d", c, outcome.Nodes, want)
				}
			}
		}
	}
}

// widePatterns returns a heuristic with patterns of seven and eight tiles.
func widePatterns(t *testing.T) *Heuristic {
	partitions := []pdb.Partition{{0b1111111100, 0b10}, {0b11111110, 0b1100000000}}
	return buildHeuristic(t, Design{Class: Class{grid.Shape{W: 2, H: 5}, 0}, Partitions: partitions, PruneDepth: 12})
}

func TestPatternsOfSevenAndEightTiles(t *testing.T) {
	s, other := widePatterns(t).NewSearcher(), setups[5].heuristic(t).NewSearcher()
	for seed := range uint64(100) {
		if p := walked(s.Class, 300, seed); deepen(t, s, p).Threshold != deepen(t, other, p).Threshold {
			t.Fatalf("%v: the searches disagree", p)
		}
	}
}

// compareTwins holds the assembly against the portable kernel: they must visit the same nodes in the same order.
func compareTwins(t *testing.T) {
	heuristics := []*Heuristic{widePatterns(t)}
	for _, c := range setups[2:] {
		heuristics = append(heuristics, c.heuristic(t))
	}
	for _, h := range heuristics {
		s, twin := NewHeuristic(h.Design, h.tables, h.automaton).NewSearcher(), h.withScalarKernel().NewSearcher()
		for seed := range uint64(max(6, 2400>>(h.Shape.Cells()/3))) {
			p := walked(h.Class, 40, seed)
			got, want := deepen(t, s, p), deepen(t, twin, p)
			if got != want {
				t.Fatalf("%v: the assembly gives %+v, its portable twin %+v", h.Class, got, want)
			}
			tasks, _, _ := s.Split(s.Task(p, got.Threshold-2), 100)
			if others, _, _ := twin.Split(s.Task(p, got.Threshold-2), 100); !slices.Equal(tasks, others) {
				t.Fatalf("%v: the twins split differently", p)
			}
		}
	}
}

func TestAssemblyMatchesItsPortableTwin(t *testing.T) {
	if !haveVectors {
		t.Skip("this build or processor runs only the portable kernel")
	}
	compareTwins(t)
}

func TestSearchesThatShareAThreadGoAsTheyWouldAlone(t *testing.T) {
	for _, c := range []setup{setups[7], setups[8], setups[16]} {
		h, seed := c.heuristic(t), uint64(0)
		next := func(bool) (Position, bool) {
			seed++
			return walked(h.Class, 60, seed), seed <= 20
		}
		search.Interleave(t.Context(), next, func(ctx context.Context, p Position) {
			got := Deepening{Position: p, Deepening: search.Deepening{Step: 2}, Memory: 1 << 30, Fiber: search.FiberOf(ctx)}
			err := h.NewSearcher().Deepen(ctx, &got, math.MaxInt, math.Inf(1))
			if want := deepen(t, h.NewSearcher(), p); err != nil || got.Outcome != want.Outcome {
				t.Errorf("%v: got %+v, %v; want %+v", p, got.Outcome, err, want.Outcome)
			}
		})
	}
}

// The counts of completed bounds change only with searchVersion, the tables'
// content or the choice of partitions, and then the fingerprint must as well.
func TestNodeSignature(t *testing.T) {
	for _, c := range []struct {
		setup
		fingerprint string
		nodes       int64
	}{
		{setups[6], "a5adfc2f1776c6eeb7e9", 590},
		{setups[7], "a8e8e7347ececc88c69f", 51978},
		{setups[12], "0a60677d01d1d486f804", 1390346},
	} {
		s, total := c.heuristic(t).NewSearcher(), int64(0)
		for seed := range uint64(8) {
			p := walked(s.Class, 1000, seed)
			estimate, _ := s.Estimate(p)
			if outcome, _ := s.Run(t.Context(), s.Task(p, estimate+6)); !outcome.Solved {
				total += outcome.Nodes
			}
		}
		if total != c.nodes || s.Fingerprint() != c.fingerprint {
			t.Errorf("%v: got %q, %d", c.setup, s.Fingerprint(), total)
		}
	}
}

func TestSplitCoversABoundExactly(t *testing.T) {
	for _, c := range []setup{setups[5], setups[7], setups[12]} {
		s := c.heuristic(t).NewSearcher()
		p := walked(s.Class, 70, 5)
		length := deepen(t, s, p).Threshold
		whole, _ := s.Run(t.Context(), s.Task(p, length-2))
		for _, count := range []int{1, 2, 50, 700} {
			tasks, nodes, _ := s.Split(s.Task(p, length-2), count)
			if len(tasks) > 0 { // splitting again must cover as well
				again, more, _ := s.Split(tasks[0], 9)
				tasks, nodes = append(again, tasks[1:]...), nodes+more
			}
			var prefixes []string
			for _, task := range tasks {
				var sent Task
				text, _ := json.Marshal(task)
				if err := json.Unmarshal(text, &sent); err != nil || sent != task {
					t.Fatalf("%s: %v", text, err)
				}
				outcome, _ := s.Run(t.Context(), sent)
				nodes, prefixes = nodes+outcome.Nodes, append(prefixes, task.Prefix)
			}
			slices.Sort(prefixes)
			for i := 1; i < len(prefixes); i++ {
				if strings.HasPrefix(prefixes[i], prefixes[i-1]) {
					t.Errorf("the task %s lies inside %s", prefixes[i], prefixes[i-1])
				}
			}
			if nodes != whole.Nodes {
				t.Errorf("%v in %d: %d nodes, want %d", c, count, nodes, whole.Nodes)
			}
			tasks, _, _ = s.Split(s.Task(p, length), count)
			if !slices.ContainsFunc(tasks, func(task Task) bool { o, _ := s.Run(t.Context(), task); return len(o.Moves) == length }) {
				t.Errorf("%v in %d: no task holds a solution", c, count)
			}
		}
	}
}

func TestSolutionSurvivesCompactionOfTheLog(t *testing.T) {
	s := setups[9].heuristic(t).NewSearcher()
	p := walked(s.Class, 500, 4)
	outcome, _ := s.Run(t.Context(), s.Task(p, deepen(t, s, p).Threshold))
	start, goal, _ := p.Boards()
	if moves, _ := grid.ParseLetters(outcome.Moves); len(s.compactedLog) == 0 || !grid.Solves(start, goal, moves) {
		t.Errorf("got %+v", outcome)
	}
}

func TestBadTasksAreRefused(t *testing.T) {
	s := setups[2].heuristic(t).NewSearcher()
	good := s.Task(walked(s.Class, 20, 1), 40)
	for name, spoil := range map[string]func(*Task){
		"fingerprint": func(task *Task) { task.Fingerprint = "other" },
		"prefix":      func(task *Task) { task.Prefix = "?" },
		"bound":       func(task *Task) { task.Bound = 1 << 20 },
		"class":       func(task *Task) { task.Position.Blank = 1 },
		"short":       func(task *Task) { task.Position.Tiles = "abc" },
		"letters":     func(task *Task) { task.Position.Tiles = "abcdefgh!" },
		"repeat":      func(task *Task) { task.Position.Tiles = "abcdefghh" },
		"unsolvable":  func(task *Task) { task.Position.Tiles = "abcdefgih" },
	} {
		task := good
		spoil(&task)
		if _, err := s.Run(t.Context(), task); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Run(ctx, good); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	s := setups[7].heuristic(t).NewSearcher()
	p := walked(s.Class, 1000, 2)
	task := s.Task(p, deepen(t, s, p).Threshold-2)
	if allocations := testing.AllocsPerRun(2, func() { s.Run(context.Background(), task) }); allocations > 2 {
		t.Errorf("%v allocations in %d nodes", allocations, s.visited)
	}
}

func BenchmarkKernel(b *testing.B) {
	for name, h := range map[string]*Heuristic{"native": setups[7].heuristic(b), "scalar": setups[7].heuristic(b).withScalarKernel()} {
		b.Run(name, func(b *testing.B) {
			s := h.NewSearcher()
			p := walked(s.Class, 1000, 2)
			task := s.Task(p, deepen(b, s, p).Threshold-2)
			for b.Loop() {
				s.Run(context.Background(), task)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(s.visited), "ns/node")
		})
	}
}
