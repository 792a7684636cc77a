package cluster

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
)

// mostBeamTime bounds a beam's budget; memory stops it from widening before then.
const mostBeamTime = 10 * time.Minute

// iteration is the search of one bound of one board, or the comparison of directions before it.
// Its exported fields are stored.
type iteration struct {
	// Left holds only for this bound, these tables and this standard position.
	Bound    int    `json:"bound"`
	Tables   string `json:"tables"`
	Position string `json:"position"`

	Expected time.Duration `json:"expected"` // one thread's time for all of it
	Spent    time.Duration `json:"spent"`
	// Left is the open tasks, as of the last call of freeze.
	Left []share `json:"left"`

	open      map[string]*openTask
	comparing bool        // its one task is the comparison
	waiting   []*openTask // a stack, so that the tree of tasks is walked depth first
	// Of the tasks that were searched to their end, what was expected and what they took.
	foreseen, measured time.Duration
}

// beginIteration chooses the tables for the bound b.Lower, and opens the work that comes next.
func (p *plan) beginIteration(b *board) {
	b.Lower = max(b.Lower, b.core().manhattan())
	tables := p.tablesFor(b)
	from := max(tables.find(b.Tables), 0)
	expected := search.Scaled(max(b.Last, pieceTime), b.growth())
	if to := tables.choose(expected, p.fleet); tables.tiers[to].fingerprint() != b.Tables {
		factor := tables.tiers[from].speed / tables.tiers[to].speed
		b.Tables, expected = tables.tiers[to].fingerprint(), search.Scaled(expected, factor)
		b.Last, b.Before = 0, 0 // they say nothing of growth on other tables
	}
	p.follow(b, b.course(b.Lower, expected))
}

// follow does what a course chooses. A search starts as one task, which its worker splits.
func (p *plan) follow(b *board, course search.Course) {
	choice := course.Next()
	if choice == search.SkipThreshold {
		course.Threshold += course.Step
		course.Coming = search.Scaled(course.Coming, search.UsualGrowth)
		p.follow(b, course)
		return
	}
	s := &iteration{
		Bound: course.Threshold, Tables: b.Tables, Position: b.position(),
		Expected: course.Coming, open: map[string]*openTask{},
	}
	b.Iteration = s
	if choice == search.CompareDirections {
		s.comparing = true
		p.addTask(b, task{Kind: compareTask, Expected: s.Expected})
	} else {
		p.addShares(b, []share{{Prefixes: []string{""}, Expected: s.Expected}})
	}
	p.addBeam(b, course)
}

// addBeam has one thread look for a shorter solution beside the search. A beam starts
// afresh each time, so the next must have more than twice the time of the last.
//
// What a beam is worth rests on the best solution so far. A board may come here with a
// long bound and a poor solution, so the beams grow step by step, as the bounds would have.
func (p *plan) addBeam(b *board, course search.Course) {
	unimproved := course
	unimproved.Improved = false
	step := max(p.LeastBeamTime, unimproved.ImproverTime(), search.Scaled(b.BeamTime, search.UsualGrowth))
	budget := min(course.ImproverTime(), step, mostBeamTime)
	if b.beam == nil && budget >= p.LeastBeamTime && budget > 2*b.BeamTime {
		b.BeamTime = budget
		b.beam = p.expect(task{Kind: beamTask, Fingerprint: p.Program, Bound: b.Lower, Expected: budget}, b)
	}
}

// resumeIteration takes up a stored iteration, unless this program would search otherwise.
// The bounds below b.Lower stay exhausted in any case.
func (p *plan) resumeIteration(b *board) bool {
	s := b.Iteration
	sameSearch := s != nil && s.Tables == b.Tables && s.Position == b.position() && p.tablesFor(b).find(s.Tables) >= 0
	if !sameSearch || len(s.Left) == 0 || s.Bound != b.Lower && s.Bound != b.Lower+boundStep || b.mustStepBack() {
		b.Iteration = nil
		return false
	}
	s.open, b.clock = map[string]*openTask{}, time.Now()
	p.addShares(b, s.Left)
	p.proofs = append(p.proofs, b)
	return true
}

// mustStepBack reports whether the board's search has skipped a bound that it needs after all.
func (b *board) mustStepBack() bool {
	return b.Iteration != nil && b.course(b.Iteration.Bound, b.Iteration.Expected).Next() == search.StepBack
}

// restartIteration drops the search under way, and begins again at the bound b.Lower.
func (p *plan) restartIteration(b *board) {
	expected := b.Iteration.Expected
	if b.Iteration.Bound > b.Lower {
		expected /= search.UsualGrowth
	}
	b.Last, b.Before = expected/search.UsualGrowth, 0
	p.abandonIteration(b)
	p.beginIteration(b)
}

func (p *plan) addShares(b *board, shares []share) {
	for _, part := range slices.Backward(shares) {
		p.addTask(b, task{Kind: searchTask, Prefixes: part.Prefixes, Expected: part.Expected})
	}
}

// addTask opens a task of the board's iteration.
func (p *plan) addTask(b *board, t task) {
	s := b.Iteration
	t.Fingerprint, t.Bound, t.Backward, t.Position = s.Tables, s.Bound, b.Backward, s.Position
	opened := p.expect(t, b)
	s.open[opened.id], s.waiting = opened, append(s.waiting, opened)
}

// waits reports whether an open task has yet to be sent. After a restart, one may get its result first.
func (s *iteration) waits() bool {
	for len(s.waiting) > 0 && s.open[s.waiting[len(s.waiting)-1].id] == nil {
		s.waiting = s.waiting[:len(s.waiting)-1]
	}
	return len(s.waiting) > 0
}

func (p *plan) nextOfIteration(b *board) *openTask {
	s := b.Iteration
	t := s.waiting[len(s.waiting)-1]
	s.waiting = s.waiting[:len(s.waiting)-1]
	total := max(s.Expected, s.Spent)
	t.Slice, t.Floor = p.slice(total), p.floor(total)
	return t
}

// recordPart takes in the result of a search, a comparison or a beam, whose task has been closed.
func (p *plan) recordPart(t *openTask, r *result) {
	b, f := t.boards[0], r.Findings[0]
	now := time.Now()
	f.Lower, f.Time, b.clock = 0, now.Sub(b.clock), now // only the end of an iteration raises the bound
	s := b.Iteration
	if t.Kind == beamTask {
		b.beam = nil
	} else if t.Kind == searchTask {
		s.Spent += r.Took
		p.tablesFor(b).spent += r.Took
	}
	if f.Found && t.Kind == searchTask && len(f.Moves) > t.Bound {
		f.Fault = console.Say(&message.ClusterBeyondBound) // and so it left its task unfinished
	}
	switch {
	case p.settle(b, &f, r.Worker):
		p.perProof = b.Last + s.Spent
	case b.mustStepBack():
		p.restartIteration(b)
	case t.Kind == beamTask:
		p.recordBeam(b)
	case t.Kind == compareTask:
		p.recordComparison(b, r.Comparison)
	default:
		p.recordSearch(b, t, r)
	}
}

// recordBeam reviews a proof after a beam. Beams run beside the search, so the solution that
// makes a bound needless may come when that bound is under way. It is then skipped all the same.
func (p *plan) recordBeam(b *board) {
	s := b.Iteration
	course := b.course(s.Bound, s.Expected)
	course.Compared = s.Bound // it is too late for that
	if !s.comparing && course.Next() == search.SkipThreshold {
		p.abandonIteration(b)
		p.follow(b, course)
	} else {
		p.addBeam(b, course)
	}
}

// recordComparison reverses the board's search if that pays, and goes on with its bound.
func (p *plan) recordComparison(b *board, comparison search.Comparison) {
	s, own := b.Iteration, p.tablesFor(b)
	b.Compared = s.Bound
	comparison.Build = search.Scaled(comparison.Build, float64(p.fleet.machines)) // each builds its own
	tier, opposite := own.find(b.Tables), p.tablesOfClass(b.core().class(!b.Backward))
	if comparison.ShouldReverse(search.Forever) && tier <= opposite.ceiling {
		b.Backward, b.Tables = !b.Backward, opposite.tiers[tier].fingerprint()
		opposite.paid, opposite.spent = max(opposite.paid, tier), max(opposite.spent, own.spent)
		for _, duration := range []*time.Duration{&s.Expected, &b.Last, &b.Before} {
			*duration = search.Scaled(*duration, 1/comparison.Advantage)
		}
	}
	p.follow(b, b.course(s.Bound, s.Expected))
}

// recordSearch takes in a search that found no solution.
func (p *plan) recordSearch(b *board, t *openTask, r *result) {
	s := b.Iteration
	if len(r.Rest) == 0 {
		s.foreseen, s.measured = s.foreseen+t.Expected, s.measured+r.Took
	}
	delete(s.open, t.id)
	p.addShares(b, r.Rest)
	if len(s.open) > 0 {
		return
	}
	// Every ID of the bound has a result, and none was a solution. That rules out a skipped bound too.
	b.Lower, b.Last, b.Before = s.Bound+boundStep, s.Spent, b.Last
	switch {
	case b.proven():
		p.perProof = b.Last + b.Before
		p.finish(b)
	case b.divisible():
		p.beginIteration(b)
	default: // one worker does the rest
		p.abandon(b.beam)
		b.Iteration, b.beam = nil, nil
		p.proofs = slices.DeleteFunc(p.proofs, func(other *board) bool { return other == b })
		p.enlist(b)
	}
}

func (p *plan) abandonIteration(b *board) {
	if b.Iteration != nil {
		for _, t := range b.Iteration.open {
			p.abandon(t)
		}
		b.Iteration = nil
	}
}

// stepDown starts a board's bound again on weaker tables, and reports whether there are any.
func (p *plan) stepDown(b *board) bool {
	tables := p.tablesFor(b)
	refused := tables.find(b.Tables)
	if refused <= 0 {
		return false
	}
	tables.ceiling = min(tables.ceiling, refused-1)
	p.restartIteration(b)
	return true
}

// tableSets returns the tables that workers should have ready.
func (p *plan) tableSets() []tableSet {
	sets := map[string]tableSet{}
	for _, b := range p.proofs {
		if _, known := sets[b.Tables]; !known {
			sets[b.Tables] = tableSet{b.class(), b.Tables}
		}
	}
	return slices.SortedFunc(maps.Values(sets), func(a, b tableSet) int {
		return strings.Compare(a.Fingerprint, b.Fingerprint)
	})
}

// freeze fills in Left, for storing.
func (s *iteration) freeze() {
	s.Left = nil
	for _, t := range s.open {
		if t.Kind == searchTask { // a comparison is simply made again
			s.Left = append(s.Left, share{t.Prefixes, t.Expected})
		}
	}
}

// secondsLeft estimates one thread's time for the open tasks.
func (s *iteration) secondsLeft() (left float64) {
	for _, t := range s.open {
		left += t.Expected.Seconds()
	}
	return left * (s.measured + time.Second).Seconds() / (s.foreseen + time.Second).Seconds()
}
