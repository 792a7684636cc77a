package solve

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// model is a prover and an improver whose work is sleep, so that it takes no real time under synctest.
// Each threshold has eight times the nodes of the last, at 100 ns each.
type model struct {
	job                *Job
	length, found      int           // the fewest moves, and what the improver finds
	exhaustedAfter     time.Duration // when the improver's memory runs out; zero for never
	proving, improving time.Duration
	shared, searches   int
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// shuttle returns moves that leave the solved board as it was.
func shuttle(length int) []grid.Move {
	moves, _ := grid.ParseLetters(strings.Repeat("lr", length/2))
	return moves
}

func (m *model) Heuristic(search.Problem) search.Heuristic {
	return search.HeuristicFunc(func([]uint16) int { return 0 })
}

func (m *model) Search(ctx context.Context, it *search.Iteration) error {
	defer func(began time.Time) { m.proving += time.Since(began) }(time.Now())
	m.searches++
	if it.WorthSharing() {
		m.shared++
	}
	nodes := int64(1) << min(3*it.Threshold/2, 50)
	for done := int64(0); done < nodes; done += 1 << 18 {
		it.Observer.Searched(done, 0, 0)
		if err := sleep(ctx, time.Duration(100*min(nodes, 1<<18))); err != nil {
			return err
		}
	}
	it.Nodes += nodes
	if it.Threshold == m.length {
		it.Found(shuttle(m.length), "model")
	} else {
		it.Exhausted(nodes)
	}
	return nil
}

func (m *model) List(context.Context, *search.Iteration, search.Listing) error { return nil }

func (m *model) Construct() { m.job.Bounds.Offer(shuttle(500), "constructive") }

func (m *model) Improve(ctx context.Context, _ int64) (search.Effort, error) {
	defer func(began time.Time) { m.improving += time.Since(began) }(time.Now())
	m.job.Bounds.Offer(shuttle(m.found), "beam")
	return search.Effort{}, sleep(ctx, cmp.Or(m.exhaustedAfter, search.Forever))
}

// run solves a problem with no tables on one thread, and returns the time that it took.
func (m *model) run(ctx context.Context, t *testing.T, h *harness, options Options) (time.Duration, error) {
	goal, began := grid.Last(grid.Shape{W: 6, H: 6}), time.Now()
	options.Threads = 1
	m.job = h.job(t, goal, goal, options)
	m.job.algorithm = &Algorithm{Name: "auto", serves: allVariants, run: func(ctx context.Context, j *Job) error {
		return j.schedule(ctx, plan{tableless: m, improver: m, step: 2})
	}}
	err := m.job.Run(ctx)
	return time.Since(began), err
}

func TestAHopelessProofLeavesTheTimeToTheImprover(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &model{length: 100, found: 120}
		took, err := m.run(t.Context(), t, newHarness(t, ""), Options{Time: 10 * time.Second})
		if err != nil || took != 10*time.Second || m.proving > took/20 || m.job.Bounds.Upper() != 120 {
			t.Errorf("took %v, of which %v proving: %v", took, m.proving, err)
		}
	})
}

func TestAnImproverOutOfMemoryHandsTheTimeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for length, proven := range map[int]bool{16: true, 100: false} {
			m := &model{length: length, found: 120, exhaustedAfter: 100 * time.Millisecond}
			took, err := m.run(t.Context(), t, newHarness(t, ""), Options{Time: 10 * time.Second})
			if err != nil || m.job.Bounds.Proven() != proven || !proven && took != 10*time.Second {
				t.Errorf("length %d: proven %v after %v: %v", length, m.job.Bounds.Proven(), took, err)
			}
		}
	})
}

func TestAFoundSolutionSavesTheLastThreshold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &model{length: 20, found: 20}
		_, err := m.run(t.Context(), t, newHarness(t, ""), Options{Optimal: true})
		if err != nil || m.job.Bounds.Best().Method != "beam" || m.searches != 10 || m.improving > m.proving/5 {
			t.Errorf("%d searches in %v, and %v improving: %v", m.searches, m.proving, m.improving, err)
		}
	})
}

func TestALongSliceWaitsForATrial(t *testing.T) {
	const ms = time.Millisecond
	s := &scheduler{Job: &Job{}}
	s.Threads = 2
	for _, c := range []struct{ last, wanted, given time.Duration }{
		{0, 1280 * ms, 1280 * ms}, {4 * ms, 1280 * ms, 20 * ms}, {10 * ms, 1280 * ms, 160 * ms},
		{80 * ms, 1280 * ms, 1280 * ms}, {time.Microsecond, 1280 * ms, 20 * ms}, {search.Forever, 1280 * ms, 1280 * ms},
	} {
		if s.lastSlice = c.last; s.trialOf(c.wanted) != c.given {
			t.Errorf("%+v: got %v", c, s.trialOf(c.wanted))
		}
	}
}

func TestTheForecastIsForTheWholeProof(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, m := newHarness(t, ""), &model{length: 24, found: 24}
		var ends []time.Time
		_, err := m.run(t.Context(), t, h, Options{Optimal: true, OnProgress: func(p search.Progress) {
			if p.ProofLeft > 0 && p.Bound < 22 {
				ends = append(ends, time.Now().Add(p.ProofLeft))
			}
		}})
		if err != nil || len(ends) == 0 || len(h.notes) > 0 {
			t.Fatalf("%d early forecasts, notes %q: %v", len(ends), h.notes, err)
		}
		for _, end := range ends {
			if miss := time.Since(end).Abs(); miss > m.proving/10 {
				t.Fatalf("a forecast is out by %v in %v", miss, m.proving)
			}
		}
		m = &model{length: 60, found: 60}
		m.run(t.Context(), t, h, Options{Optimal: true, Time: time.Minute})
		if len(h.notes) != 1 || !strings.Contains(h.notes[0], "hopeless") {
			t.Errorf("notes %q", h.notes)
		}
	})
}

func TestAnyLongProofSharesReportsAndResumesEvenOnACoarseClock(t *testing.T) {
	for _, tick := range []time.Duration{1, 15625 * time.Microsecond} {
		dir := t.TempDir()
		synctest.Test(t, func(t *testing.T) {
			h, m := newHarness(t, dir), &model{length: 22, found: 30}
			h.clock = func() time.Time { return time.Now().Truncate(tick) }
			var reports []search.Progress
			_, err := m.run(t.Context(), t, h, Options{Optimal: true, Time: time.Minute, OnProgress: func(p search.Progress) { reports = append(reports, p) }})
			if !errors.Is(err, ErrLimit) || m.shared < 4 || len(reports) < 100 || len(reports) > 300 {
				t.Fatalf("tick %v: %d shared thresholds, %d reports: %v", tick, m.shared, len(reports), err)
			}
			if last := reports[len(reports)-1]; last.Bound != 20 || last.NodesPerSecond < 9e6 || last.NodesPerSecond > 11e6 || last.Left < time.Minute || last.Left > 2*time.Minute {
				t.Errorf("tick %v: the last report is %+v", tick, last)
			}
			again := &model{length: 22, found: 22}
			if _, err := again.run(t.Context(), t, h, Options{Optimal: true}); err != nil || len(h.notes) != 1 || !strings.Contains(h.notes[0], "shorter than 20") {
				t.Errorf("tick %v: notes %q: %v", tick, h.notes, err)
			}
		})
	}
}

func TestOnlyDearTablesDelayGivingUpAProof(t *testing.T) {
	goal := grid.Last(fiveByFive)
	s := withTables(t, newHarness(t, ""), goal, goal, 0)
	s.Bounds.Offer(shuttle(100), "beam")
	s.mustProve, s.started = false, s.now
	invested := s.tiers.Invested(0)
	for left, want := range map[time.Duration]bool{invested / 2: false, 2 * invested: true} {
		s.it.Expect(1e6)
		s.it.NodeTime = float64(left) / 10 / 1e6
		if got := s.shouldGiveUp(policy.None, left); got != want {
			t.Errorf("tables of %v, and %v left: shouldGiveUp is %v", invested, left, got)
		}
	}
}
