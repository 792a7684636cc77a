package policy

import (
	"context"
	"errors"
	"math"
	"runtime/debug"

	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// worthFreeing is the working memory that is handed back at once after a build.
const worthFreeing = 32 << 20

// Allowance is what one call may spend on getting tables.
type Allowance struct {
	Threads int
	Memory  int64
	Meter   *search.Meter
	Keep    bool // the user asked for the tables, so the cache's limit does not apply to them
	// CheckAsRead says that the caller can carry on if a table turns out to be damaged while it is
	// in use. Tables whose provers check what they read are then not checked whole beforehand.
	CheckAsRead bool
}

// Upgrade gets a tier that Next chose, at the price that was quoted. It returns
// nil if that cannot be done, and Next will then choose otherwise.
func (s *Series) Upgrade(ctx context.Context, tier int, allowed Allowance) (*Loaded, error) {
	room := s.room(allowed.Memory)
	loaded, err := s.load(ctx, tier, allowed, !s.Quote(tier).Cached)
	switch t := s.tiers()[tier]; {
	case errors.Is(err, search.ErrMemory):
		t.refused.Store(room)
	case errors.Is(err, store.ErrAbsent): // a file was damaged, so the tier has a new price
		if s.Quote(tier).Cached {
			t.refused.Store(math.MaxInt64) // the file can be neither read nor removed
		}
	default:
		return loaded, err
	}
	return nil, nil
}

// Load gets a tier at any price. The error wraps search.ErrMemory if it does not fit.
func (s *Series) Load(ctx context.Context, tier int, allowed Allowance) (*Loaded, error) {
	return s.load(ctx, tier, allowed, true)
}

// Strongest is Load for the highest tier that fits.
func (s *Series) Strongest(ctx context.Context, allowed Allowance) (*Loaded, error) {
	for tier := len(s.tiers()) - 1; ; tier-- {
		loaded, err := s.Load(ctx, tier, allowed)
		if tier == 0 || !errors.Is(err, search.ErrMemory) {
			return loaded, err
		}
	}
}

func (s *Series) load(ctx context.Context, tier int, allowed Allowance, mayBuild bool) (*Loaded, error) {
	t := s.tiers()[tier]
	if loaded := t.loaded.Load(); loaded != nil && Intact(loaded.files) {
		return loaded, nil
	}
	select {
	case s.lock <- struct{}{}:
		defer func() { <-s.lock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if loaded := t.loaded.Load(); loaded != nil && Intact(loaded.files) {
		return loaded, nil
	}
	tables := t.Tables()
	plan, err := s.planBuilds(tables, allowed)
	if err != nil {
		return nil, err
	}
	loaded, err := s.fetch(ctx, tables, plan, allowed, mayBuild)
	s.forgetQuotes()
	if plan.working > worthFreeing {
		debug.FreeOSMemory()
	}
	if err == nil {
		loaded.Tier = tier
		loaded.Prover, err = t.Assemble(loaded.files)
	}
	if err != nil {
		return nil, err
	}
	t.loaded.Store(loaded)
	if best := s.Best(); best == nil || best.Tier <= tier {
		s.best.Store(loaded)
		s.spent.Store(0)
	}
	return loaded, nil
}

// Fits reports whether there is the memory to get a tier.
func (s *Series) Fits(tier int, allowed Allowance) bool {
	_, err := s.planBuilds(s.tiers()[tier].Tables(), allowed)
	return err == nil
}
