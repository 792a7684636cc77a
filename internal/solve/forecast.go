package solve

import (
	"context"
	"time"

	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

const (
	// fairTurn is the least that the improver must have had for its solution to say how far a
	// proof has to go, and thoroughTurn for it to say that this is too far.
	fairTurn     = 20 * time.Millisecond
	thoroughTurn = 200 * time.Millisecond
	// beyondPatience is the forecast at which a proof is called hopeless.
	beyondPatience = 30 * 24 * time.Hour
	// farthestSurvey is how many thresholds ahead a sample of the tree is still to be trusted.
	farthestSurvey = 8
)

// outlook is all that a forecast depends on.
type outlook struct {
	threshold, upper int
	tables           *policy.Loaded
	backward         bool
}

// forecast works out the rest of a long proof, if its outlook has changed.
func (s *scheduler) forecast(ctx context.Context) error {
	if !s.wantsProof() || s.lastTurn < fairTurn {
		return nil
	}
	s.warnIfHopeless()
	now := outlook{s.it.Threshold, s.Bounds.Upper(), s.tables, s.backward}
	if s.meter.Report == nil || now == s.outlook {
		return nil
	}
	s.outlook = now
	later, err := s.surveyLater(ctx)
	s.lap() // keeps the survey out of the time per node
	if err != nil {
		return err
	}
	threads := time.Duration(s.Threads)
	s.meter.Foresee(s.it.Threshold, s.it.Frontier == nil, s.it.Time()/threads, s.onBetterTables(later)/threads)
	return nil
}

// surveyLater estimates one thread's time for the thresholds after this one. Where it
// can, it samples the last one's tree; if that is this one, it corrects the nodes expected.
func (s *scheduler) surveyLater(ctx context.Context) (time.Duration, error) {
	after := s.thresholdsAfter(s.Bounds.Upper())
	if !s.canSurvey() || after > farthestSurvey {
		return s.extrapolate(after), nil
	}
	suited := s.it
	if after > 1 { // the next threshold's heuristic is more like the last one's, and is about to be needed
		suited.Threshold += s.step
	}
	nodes, err := s.tables.Prover.(search.Surveyor).Survey(ctx, &suited, s.it.Threshold+after*s.step)
	if err == nil && after == 0 {
		s.it.Expect(nodes)
		return 0, nil
	}
	return asDuration(nodes * s.it.NodeTime), err
}

// extrapolate estimates one thread's time for so many thresholds after this one, from their growth so far.
func (s *scheduler) extrapolate(thresholds int) time.Duration {
	const mostThresholds = 100
	later := 0.0
	for range min(thresholds, mostThresholds) {
		later = s.it.Growth() * (later + 1)
	}
	return asDuration(later * float64(s.it.Time()))
}

// onBetterTables returns what some work will take on the tables that it will pay for.
func (s *scheduler) onBetterTables(work time.Duration) time.Duration {
	if s.tiers == nil || work == 0 {
		return work
	}
	tier, _ := s.tiers.Next(s.tier(), work, search.Forever, s.Memory)
	s.preparing.Add(int64(s.lap())) // that may have listed a large tier, which is no search
	if tier == policy.None {
		return work
	}
	return asDuration(float64(work) / s.tiers.Gain(s.tier(), tier))
}

// warnIfHopeless says so once.
func (s *scheduler) warnIfHopeless() {
	atBest, tooLong := s.extrapolate(s.thresholdsAfter(s.Bounds.Upper()-hopedSaving)), func(work time.Duration) bool {
		return (s.it.Time()+work)/time.Duration(s.Threads) > beyondPatience
	}
	if !s.warned && s.lastTurn >= thoroughTurn && tooLong(atBest) && tooLong(s.onBetterTables(atBest)) {
		s.warned = true
		s.engine.note("a proof looks hopeless on this machine: it would take more than a month, unless a much shorter solution turns up")
	}
}

func (j *Job) wantsProof() bool { return j.Options.Optimal || j.Options.listing() }
