package cluster

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// wideSample is a 5x4 board, whose proof may be reversed and may skip a bound.
func wideSample(t *testing.T, seed uint64) (sample, string) {
	boards, goal := scrambler(5, 4, seed)
	board, err := boards.AtLength(t.Context(), nil, 30, "")
	must(err)
	s := sampleOf(board, goal)
	return s, local().solve(t.Context(), s.puzzle).Moves
}

// nearItsEnd returns a board at the last bound but one for a solution with some wasted
// moves. It believes that bound to be long.
func nearItsEnd(s sample, shortest string, waste int) *board {
	moves, _ := grid.ParseLetters(shortest)
	moves = append(slices.Repeat([]grid.Move{moves[0], moves[0].Opposite()}, waste/2), moves...)
	b := hardBoard(s, len(moves)-4)
	must(b.learn(&knowledge{Found: true, Moves: grid.Letters(moves)}))
	b.Tables, b.Last = newFleetTables(s.core().class(false)).tiers[0].fingerprint(), time.Second
	return b
}

// newSmallDesk keeps to the smallest tables, and to tasks that are not split for their expected time.
func newSmallDesk(t *testing.T, b *board) *desk {
	d := newDesk(t, b)
	d.tablesFor(b).ceiling, d.tablesOfClass(b.core().class(true)).ceiling = 0, 0
	d.Shortest, d.Longest = time.Hour, time.Hour
	return d
}

// compared answers the plan's first task, which must be a comparison.
func (d *desk) compared(advantage float64) {
	d.t.Helper()
	t := d.due()[0]
	r := d.do(t)
	if t.Kind != compareTask || r.Comparison.Coming <= 0 {
		d.t.Fatalf("the first task is a %s, and found %+v", t.Kind, r.Comparison)
	}
	r.Comparison = search.Comparison{Advantage: advantage, Coming: t.Expected}
	d.record(r)
}

func TestAProofMayReverseAndSkipAndLosesNoSolution(t *testing.T) {
	for round := range 12 {
		s, shortest := wideSample(t, uint64(round/6))
		waste, reversed := 2*(round%3), round%2 == 0
		d := newSmallDesk(t, nearItsEnd(s, shortest, waste))
		d.compared(map[bool]float64{false: 1, true: 2}[reversed])
		if b := d.board; b.Backward != reversed || b.Iteration.Bound != s.length+waste-2 || b.Lower != s.length+waste-4 {
			t.Fatalf("with %d wasted moves: %s", waste, encode(b))
		}
		d.finishAll()
		d.proves(s)
		searched := func(step step) bool { return step.Task.Kind == searchTask && step.Task.Bound == s.length-4 }
		if slices.ContainsFunc(d.steps, searched) {
			t.Errorf("with %d wasted moves, bound %d was searched", waste, s.length-4)
		}
	}
}

func TestAShorterSolutionTakesBackASkip(t *testing.T) {
	s, shortest := wideSample(t, 0)
	d := newSmallDesk(t, nearItsEnd(s, shortest, 2))
	d.compared(1)
	skipping := d.due()[0]
	found := finding{Key: s.key(), knowledge: knowledge{Found: true, Moves: shortest}}
	d.record(&result{ID: "forgotten", Kind: beamTask, Fingerprint: d.Program, Findings: []finding{found}})
	if d.open[skipping.id] != nil || d.board.proven() || d.board.Iteration.Bound != s.length-2 {
		t.Fatalf("got %s", encode(d.board))
	}
	d.finishAll()
	d.proves(s)
}

func TestAStoredProofKeepsItsDirectionAndItsSkip(t *testing.T) {
	s, shortest := wideSample(t, 1)
	d := newSmallDesk(t, nearItsEnd(s, shortest, 0))
	d.compared(2)
	before := d.due()[0]
	f, _, _ := load(t, t.TempDir())
	must(f.saveProgress([]*board{d.board}))
	known, err := f.loadBoards(func(note string) { t.Error(note) })
	must(err)
	again := newSmallDesk(t, known[s.key()])
	if after := again.due()[0]; after.id != before.id || !after.Backward || again.board.Lower != s.length-4 {
		t.Errorf("the task %s became %s", encode(before.task), encode(after.task))
	}

	// These keys are stored, and must never change.
	var keys struct {
		Backward bool
		Compared int
		Sweep    struct{ Bound int }
	}
	must(json.Unmarshal(encode(d.board), &keys))
	if !keys.Backward || keys.Compared != s.length-4 || keys.Sweep.Bound != s.length-2 {
		t.Errorf("stored as %s", encode(d.board))
	}
}

func TestABeamsSolutionSkipsTheBoundUnderWay(t *testing.T) {
	s, shortest := wideSample(t, 0)
	b := nearItsEnd(s, shortest, 6)
	b.Lower, b.Compared = s.length-4, s.length-4
	d := newSmallDesk(t, b)
	d.LeastBeamTime = 0
	tasks := d.due()
	beam, needless := tasks[0], tasks[1]
	found := finding{Key: s.key(), knowledge: knowledge{Found: true, Moves: shortest}}
	d.record(&result{ID: beam.id, Kind: beamTask, Fingerprint: d.Program, Findings: []finding{found}})
	if needless.Bound != s.length-4 || d.open[needless.id] != nil || b.Iteration.Bound != s.length-2 {
		t.Errorf("got %s", encode(b))
	}
}

func TestAWorkerComparesTheDirectionsFromEitherEnd(t *testing.T) {
	boards, goal := scrambler(5, 4, 1)
	p := puzzle{Board: boards.Next(), Goal: goal}
	var advantages []float64
	for _, backward := range []bool{false, true} {
		r, err := local().do(t.Context(), &task{
			Kind: compareTask, Puzzles: []puzzle{p}, Bound: grid.Manhattan(p.grids()) + 16, Backward: backward,
			Fingerprint: newFleetTables(p.core().class(backward)).tiers[0].fingerprint(), Expected: time.Second,
		})
		must(err)
		advantages = append(advantages, r.Comparison.Advantage)
	}
	if product := advantages[0] * advantages[1]; product < 0.99 || product > 1.01 || advantages[0] == advantages[1] {
		t.Errorf("the advantages are %v", advantages)
	}
}

func TestBeamsGrowOnlyWhileTheSolutionIsPoor(t *testing.T) {
	s, shortest := wideSample(t, 0)
	b := nearItsEnd(s, shortest, 10)
	b.Lower, b.Compared, b.Algorithm = s.length-2, s.length-2, "beam"
	d := newSmallDesk(t, b)
	d.LeastBeamTime = 0
	d.due()
	var budgets []time.Duration
	for _, moves := range []string{b.Moves, shortest} {
		budgets = append(budgets, b.beam.Expected.Round(time.Millisecond))
		found := finding{Key: s.key(), knowledge: knowledge{Found: true, Moves: moves}}
		d.record(&result{ID: b.beam.id, Kind: beamTask, Fingerprint: d.Program, Findings: []finding{found}})
	}
	// The bound is expected to take 7 s.
	if want := []time.Duration{700 * time.Millisecond, 4900 * time.Millisecond}; !slices.Equal(budgets, want) || b.beam != nil {
		t.Errorf("the beams had %v, and then came %+v", budgets, b.beam)
	}
}
