package solve

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// Tables may take many times their price: cached ones if they come from a disk and not from
// the system's memory, and others on a busy machine. So before a deadline, getting them may
// take only loadingShare of the time left. After each load that is given up, the policy is
// offered slowLoadFactor times less.
const (
	loadingShare   = 1.0 / 2
	slowLoadFactor = 16
)

// headStartLeft returns how much longer the search may go on without a thought of tables.
// A board gets no head start if it has tables, or if earlier boards have begun to pay for some.
func (s *scheduler) headStartLeft() time.Duration {
	othersHavePaid := s.tiers != nil && s.it.Nodes == 0 && s.tiers.Spent() > usualHeadStart
	if s.tables != nil || s.pastHeadStart || othersHavePaid {
		return 0
	}
	return s.headStart - s.now.Sub(s.started)
}

// endHeadStart tells the policy, once, that this board has needed real search.
func (s *scheduler) endHeadStart() {
	if !s.pastHeadStart && s.tiers != nil && s.it.Nodes > 0 {
		s.pastHeadStart = true
		s.tiers.CountBoard()
	}
}

// tier returns that of the loaded tables, or policy.None.
func (s *scheduler) tier() int {
	if s.tables == nil {
		return policy.None
	}
	return s.tables.Tier
}

// nextTier returns the stronger tier that is paid for. If that is policy.None, it
// also returns how long the search may go on before one would be.
func (s *scheduler) nextTier(left time.Duration) (tier int, wait time.Duration) {
	if s.tiers == nil {
		return policy.None, search.Forever
	}
	if s.slowLoads > 0 {
		left = search.Scaled(left, math.Pow(slowLoadFactor, -float64(s.slowLoads)))
	}
	return s.tiers.Next(s.tier(), s.it.Time(), left, s.Memory)
}

// upgrade moves to a stronger tier. If that cannot be got, nothing changes, and the policy will choose otherwise.
func (s *scheduler) upgrade(ctx context.Context, tier int) error {
	loaded, err := s.load(ctx, s.tiers, tier)
	if loaded != nil {
		s.it.Rescale(1 / s.tiers.Gain(s.tier(), tier))
		s.tables = loaded
	}
	return err
}

// loseTables gives up tables that have turned out to be damaged, or whose files have changed.
func (s *scheduler) loseTables(cause error) {
	if s.tiers.Discard(s.tables) { // or another board has said so
		s.engine.note(message.SolveWithoutTable.With(cause))
	}
	s.it.Rescale(s.tiers.Gain(policy.None, s.tier()))
	s.tables = nil
}

// load gets a tier of either direction, or returns nil if it does not fit the memory or the time.
func (s *scheduler) load(ctx context.Context, tiers *policy.Series, tier int) (*policy.Loaded, error) {
	s.goAlone()
	loading := ctx
	// A build that is stopped is lost, so it goes on where only a proof will do.
	if deadline, timed := ctx.Deadline(); timed && (tiers.Quote(tier).Cached || !s.wantsProof()) {
		var cancel context.CancelFunc
		loading, cancel = search.WithTimeout(ctx, search.Scaled(time.Until(deadline), loadingShare))
		defer cancel()
	}
	allowed := policy.Allowance{Threads: s.Threads, Memory: s.Memory, Meter: &s.meter, CheckAsRead: true}
	loaded, err := tiers.Upgrade(loading, tier, allowed)
	s.preparing.Add(int64(s.lap()))
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		s.slowLoads++
		return nil, nil
	}
	return loaded, err
}
