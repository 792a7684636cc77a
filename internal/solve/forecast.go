package solve

import (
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
)

// laterWork estimates the thresholds after this one and below upper, as a multiple
// of this one, on the tables that so much work will pay for.
func (s *scheduler) laterWork(upper int) float64 {
	const mostThresholds = 100
	later, growth := 0.0, s.it.Growth()
	for range min((upper-s.it.Threshold-1)/s.step, mostThresholds) {
		later = growth * (later + 1)
	}
	if s.tiers == nil || later == 0 {
		return later
	}
	coming := time.Duration(min(later*float64(s.it.Time()), float64(search.Forever/4)))
	if tier, _ := s.tiers.Next(s.tier(), coming, search.Forever, s.Memory); tier != policy.None {
		later /= s.tiers.Gain(s.tier(), tier)
	}
	return later
}

// forecast works out the rest of a long proof before a threshold, and says once if it is hopeless.
func (s *scheduler) forecast() {
	s.meter.Proof = 0
	if !s.wantsProof() || s.lastTurn < fairTurn {
		return
	}
	s.meter.Proof = 1 + s.laterWork(s.Bounds.Upper())
	atBest := float64(s.it.Time()) * (1 + s.laterWork(s.Bounds.Upper()-hopedSaving)) / float64(s.Threads)
	s.preparing.Add(int64(s.lap())) // that may have listed a large tier, which is no search
	if atBest > float64(beyondPatience) && s.lastTurn >= thoroughTurn && !s.warned {
		s.warned = true
		s.engine.note("a proof looks hopeless on this machine: it would take more than a month, unless a much shorter solution turns up")
	}
}

func (j *Job) wantsProof() bool { return j.Options.Optimal || j.Options.listing() }
