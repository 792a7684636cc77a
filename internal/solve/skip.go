package solve

import "time"

// A threshold with no solution rules out all below it too. So once the improver's
// solution is likely to be shortest, the proof skips its last threshold but one,
// which would be an eighth of the work. It goes back if a shorter solution turns up.

// worthSkipping is the least threshold, in one thread's time, that is skipped.
const worthSkipping = 150 * time.Millisecond

// maySkip wants the last threshold to fit well in the time left, as nothing is proven until it ends.
func (s *scheduler) maySkip(left time.Duration) bool {
	if !s.canSurvey() || s.skipped > 0 || s.it.Frontier != nil {
		return false
	}
	return s.thresholdsAfter(s.Bounds.Upper()) == 1 && s.it.Time() > worthSkipping && s.it.Time() < left/(3*largeBoardGrowth)
}

func (s *scheduler) skip() {
	s.it.Threshold, s.skipped = s.it.Threshold+s.step, s.step
	s.it.Rescale(largeBoardGrowth)
}

// mustStepBack also holds once the tables are lost: only a Surveyor is sure to find a solution below its threshold.
func (s *scheduler) mustStepBack() bool {
	return s.skipped > 0 && (s.it.Threshold >= s.Bounds.Upper() || !s.canSurvey())
}

// stepBack returns to the skipped threshold.
func (s *scheduler) stepBack() {
	s.it.Threshold, s.skipped = s.lower(), 0
	s.it.Frontier, s.it.Solution = nil, nil
	s.it.Rescale(1.0 / largeBoardGrowth)
}

// lower returns the length below which the search has ruled out every solution.
func (s *scheduler) lower() int { return s.it.Threshold - s.skipped }
