package cluster

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
)

// desk runs a plan with no queue: the test decides what becomes of each task.
type desk struct {
	*plan
	t     *testing.T
	board *board
	steps []step
}

func newDesk(t *testing.T, b *board) *desk {
	d := &desk{t: t}
	d.adopt(b)
	return d
}

func (d *desk) adopt(b *board) {
	s := quickSettings()
	s.accepted = func(t *openTask, r *result) { d.steps = append(d.steps, step{t.task, *r}) }
	d.board, d.plan = b, newPlan(s, []*board{b})
	d.fleet = capacity{machines: 2, threads: 4, memory: testMemory}
}

func hardBoard(s sample, lower int) *board {
	return &board{puzzle: s.puzzle, key: s.key(), stage: hard, knowledge: knowledge{Lower: lower}}
}

func (d *desk) do(t *openTask) *result {
	r, err := local().do(d.t.Context(), &t.task)
	must(err)
	return r
}

func (d *desk) finishAll() {
	for d.unanswered > 0 {
		tasks := d.due()
		if len(tasks) == 0 {
			d.t.Fatal("the plan is stuck")
		}
		for _, t := range tasks {
			d.record(d.do(t))
		}
	}
}

func (d *desk) proves(s sample) {
	d.t.Helper()
	if got, err := d.board.result(); err != nil || !got.Optimal || got.Length != s.length {
		d.t.Fatalf("got %+v, %v; want a proof of %d", got, err, s.length)
	}
}

func TestProofsHoldWhateverTheQueueDoes(t *testing.T) {
	s, seeds := splittable(), uint64(12)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		f, _, _ := load(t, t.TempDir())
		d := newDesk(t, hardBoard(s, 0))
		var sent []*openTask
		var stored []*result
		for d.unanswered > 0 {
			sent = append(sent, d.due()...)
			switch event := random.IntN(100); {
			case event < 40: // any task at all is run, perhaps again, and split another way
				again := *sent[len(sent)-1-random.IntN(min(len(sent), 8))]
				again.Expected = time.Duration(random.IntN(5)) * again.Slice
				stored = append(stored, d.do(&again))
			case event < 55: // the audit finds one missing
				for _, t := range d.open {
					if t.subject != "" {
						stored = append(stored, d.do(t))
						break
					}
				}
			case event < 90 && len(stored) > 0: // results come late, twice or never
				d.record(stored[len(stored)-1-random.IntN(min(len(stored), 4))])
			case event < 96 && len(stored) > 0:
				d.record(stored[random.IntN(len(stored))])
			case event < 98:
				must(f.saveProgress([]*board{d.board}))
			default: // the coordinator dies
				known, err := f.loadBoards(func(note string) { t.Error(note) })
				must(err)
				if b := known[s.key()]; b != nil {
					d.adopt(b)
				}
			}
			if d.board.Lower > s.length {
				t.Fatalf("seed %d: the bound %d is past the length %d", seed, d.board.Lower, s.length)
			}
		}
		f.close()
		d.proves(s)
	}
}

func TestEveryPartOfATaskIsInItsID(t *testing.T) {
	s := splittable()
	base := task{Kind: searchTask, Fingerprint: "f", Puzzles: []puzzle{s.puzzle}, Bound: 40, Position: "p", Prefixes: []string{"U", "L"}}
	for name, change := range map[string]func(*task){
		"board":     func(t *task) { t.Puzzles = []puzzle{{Board: s.Goal, Goal: s.Goal, Metric: s.Metric}} },
		"goal":      func(t *task) { t.Puzzles = []puzzle{{Board: s.Board, Goal: s.Board, Metric: s.Metric}} },
		"bound":     func(t *task) { t.Bound += 2 },
		"prefixes":  func(t *task) { t.Prefixes = []string{"UL"} },
		"direction": func(t *task) { t.Backward = true },
		"position":  func(t *task) { t.Position = "q" },
		"tables":    func(t *task) { t.Fingerprint = "g" },
		"advice":    func(t *task) { t.Expected, t.Slice, t.Floor = 1, 2, 3 },
	} {
		other := base
		change(&other)
		if (other.id() == base.id()) != (name == "advice") {
			t.Errorf("with another %s, the ID is %s, and was %s", name, other.id(), base.id())
		}
	}
}

func TestASearchThatCannotEndHasNoResult(t *testing.T) {
	s := splittable()
	root := newDesk(t, hardBoard(s, s.length-2)).due()[0].task
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := local().do(cancelled, &root); r != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %+v, %v", r, err)
	}
	other := root
	other.Fingerprint = "0123456789abcdef0123"
	if r, err := local().do(t.Context(), &other); r != nil || !errors.Is(err, kernel.ErrFingerprint) {
		t.Errorf("other tables: got %+v, %v", r, err)
	}
	other = root
	other.Position = "abcdefghijklmnop"
	if r, err := local().do(t.Context(), &other); r != nil || err == nil {
		t.Errorf("another position: got %+v, %v", r, err)
	}
}

// Every piece runs out of time, so each is handed back in parts.
func TestPiecesThatOverrunAreNotLost(t *testing.T) {
	s := splittable()
	d := newDesk(t, hardBoard(s, s.length-2))
	for overruns := 0; d.unanswered > 0; {
		for _, t := range d.due() {
			overruns++
			if overruns < 20 {
				t.Expected, t.Slice = 0, time.Nanosecond
			}
			d.record(d.do(t))
		}
	}
	d.proves(s)
	s.checkProof(t, d.steps)
}

func TestAFoundSolutionSavesTheLastBound(t *testing.T) {
	s := splittable()
	b := hardBoard(s, s.length-2)
	d := newDesk(t, b)
	d.LeastBeamTime = 0
	tasks := d.due()
	beam, root := tasks[0], tasks[1]
	found := d.do(beam)
	if f := found.Findings[0]; !f.Found || len(f.Moves) < s.length {
		t.Fatalf("the beam found %+v", f)
	}
	found.Findings[0].knowledge = local().solve(t.Context(), s.puzzle).knowledge
	d.record(found)
	if b.proven() {
		t.Fatal("a beam's word was taken for a proof")
	}
	d.record(d.do(root))
	d.finishAll()
	d.proves(s)
	if slices.ContainsFunc(d.steps, func(step step) bool { return step.Task.Bound == s.length }) {
		t.Error("the last bound was searched")
	}
}

func TestASolutionDropsTheOtherTasks(t *testing.T) {
	s := splittable()
	d := newDesk(t, hardBoard(s, s.length))
	root := d.due()[0]
	d.record(&result{ID: root.id, Kind: searchTask, Fingerprint: root.Fingerprint, Findings: []finding{{Key: s.key()}},
		Rest: []share{{Prefixes: []string{"U"}}, {Prefixes: []string{"D"}}, {Prefixes: []string{"L", "R"}}}})
	first := d.due()[0]
	d.record(&result{ID: first.id, Kind: searchTask, Fingerprint: first.Fingerprint, Findings: []finding{local().solve(t.Context(), s.puzzle)}})
	d.proves(s)
	if len(d.abandoned) != 2 || len(d.open) != 0 {
		t.Errorf("%d tasks were dropped and %d are open", len(d.abandoned), len(d.open))
	}
}

func TestImpossibleResultsAreErrors(t *testing.T) {
	s := splittable()
	solved := local().solve(t.Context(), s.puzzle)
	for bound, want := range map[int]string{s.length + 2: "contradicts", s.length - 2: "beyond the bound"} {
		d := newDesk(t, hardBoard(s, bound))
		root := d.due()[0]
		d.record(&result{ID: root.id, Kind: searchTask, Fingerprint: root.Fingerprint, Findings: []finding{solved}})
		if got, err := d.board.result(); err == nil || !strings.Contains(err.Error(), want) || got.Optimal {
			t.Errorf("got %+v, %v; want %q", got, err, want)
		}
		if kept := len(d.parked) == 1; kept != (bound < s.length) {
			t.Errorf("%s: progress kept: %v", want, kept)
		}
	}
}

func TestRefusedTablesGiveWayToSmallerOnes(t *testing.T) {
	s := splittable()
	b := hardBoard(s, s.length-2)
	tiers := newFleetTables(s.core().class(false)).tiers
	b.Tables = tiers[len(tiers)-1].fingerprint()
	d := newDesk(t, b)
	d.fleet.memory = 1 << 40
	refused := d.due()[0]
	d.fleet.memory = testMemory
	if refused.Fingerprint != tiers[len(tiers)-1].fingerprint() || !d.stepDown(b) || d.open[refused.id] != nil {
		t.Fatalf("the task for %s is still wanted", refused.Fingerprint)
	}
	d.finishAll()
	d.proves(s)
	s.checkProof(t, d.steps)
}

func TestTablesSuitHalfTheThreads(t *testing.T) {
	f := fleet{program: "ours", note: func(string) {}, members: map[string]*member{}}
	for _, next := range []struct {
		presence
		want capacity
	}{
		{presence{Name: "large", Program: "ours", Threads: 8, Memory: 100}, capacity{1, 8, 100}},
		{presence{Name: "small", Program: "ours", Threads: 2, Memory: 10}, capacity{2, 10, 100}},
		{presence{Name: "other", Program: "theirs", Threads: 64, Memory: 1}, capacity{2, 10, 100}},
		{presence{Name: "wide", Program: "ours", Threads: 16, Memory: 50}, capacity{3, 26, 50}},
		{presence{Name: "large", Leaving: true}, capacity{2, 18, 50}},
	} {
		f.hear(next.presence, time.Now())
		if f.capacity() != next.want {
			t.Errorf("after %+v: got %+v, want %+v", next.presence, f.capacity(), next.want)
		}
	}
}

// A restart forgets the task of a beam whose result was taken but not yet saved.
func TestASolutionOutlivesItsTask(t *testing.T) {
	s := splittable()
	d := newDesk(t, hardBoard(s, s.length-4))
	d.due()
	d.record(&result{ID: "forgotten", Kind: beamTask, Fingerprint: d.Program, Findings: []finding{local().solve(t.Context(), s.puzzle)}})
	if b := d.board; b.upper != s.length || b.Lower != s.length-4 {
		t.Errorf("got the bounds %d to %d, want %d to %d", b.Lower, b.upper, s.length-4, s.length)
	}
}

func TestTheShareDoneAgreesWithTheTimeLeft(t *testing.T) {
	const day = 24 * time.Hour
	proofs := []proofReport{{LowerBound: 92, Length: 104, Done: 0.99}}
	for _, c := range []struct {
		report report
		want   float64
	}{
		{report{Boards: 1, Threads: 2, Proofs: proofs, elapsed: day, SecondsLeft: new((23 * day).Seconds())}, 1.0 / 24},
		{report{Boards: 1000, Answered: 999, Threads: 2, Proofs: proofs, elapsed: day, SecondsLeft: new(day.Seconds())}, 0.5},
		{report{Boards: 1000, Answered: 999, Threads: 2}, 0.99},
	} {
		if label, done := c.report.progress(); done != c.want {
			t.Errorf("%s: got %v, want %v", label, done, c.want)
		}
	}
}
