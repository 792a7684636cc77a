package solve

import (
	"context"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/lookup"
	"github.com/taquin/taquin/internal/prove/multitile"
	"github.com/taquin/taquin/internal/prove/pdbida"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/policy"
)

// maxGoalSeries bounds the goals whose own tables are kept from one job to the next.
const maxGoalSeries = 32

// seriesKey is all that a series of tiers depends on.
type seriesKey struct {
	kind  *message.Code // the tables' title, given their shape
	shape grid.Shape
	blank int    // its goal cell
	goal  string // empty if the tables serve every goal with that blank
}

type keyedSeries struct {
	key seriesKey
	*policy.Series
}

func (k seriesKey) title() message.Wording { return k.kind.With(k.shape) }

func (e *Engine) seriesFor(key seriesKey, tiers func(seriesKey) []policy.Tier) *policy.Series {
	if latest := e.latest.Load(); latest != nil && latest.key == key {
		return latest.Series
	}
	series, known := e.series.Load(key)
	if !known {
		fresh := e.Stock.NewSeries(key.title(), func() []policy.Tier { return tiers(key) })
		series, _ = e.series.LoadOrStore(key, &keyedSeries{key, fresh})
	}
	e.latest.Store(series.(*keyedSeries))
	return series.(*keyedSeries).Series
}

// patternSeries returns the pattern databases for distinct tiles in the single metric.
func (e *Engine) patternSeries(class kernel.Class) *policy.Series {
	if series := e.held.seriesOf(class); series != nil {
		return series
	}
	key := seriesKey{kind: &message.TablesPattern, shape: class.Shape, blank: class.Blank}
	return e.seriesFor(key, func(k seriesKey) []policy.Tier {
		return pdbida.Tiers(kernel.Class{Shape: k.shape, Blank: k.blank}, &e.Memory)
	})
}

func (e *Engine) patternSeriesTo(goal grid.Board) *policy.Series {
	class, _ := kernel.ClassOf(goal)
	return e.patternSeries(class)
}

// completeSeries returns the table of every position of a small board.
func (e *Engine) completeSeries(goal grid.Board) *policy.Series {
	key := seriesKey{kind: &message.TablesComplete, shape: goal.Shape, blank: goal.Blank()}
	return e.seriesFor(key, func(k seriesKey) []policy.Tier {
		return lookup.Tiers(k.shape, k.blank)
	})
}

// seriesForGoal returns tiers that serve only the job's goal.
func (j *Job) seriesForGoal(kind *message.Code, tiers func(goal grid.Board) []policy.Tier) *policy.Series {
	goal := j.Goal
	key := seriesKey{kind: kind, shape: goal.Shape, goal: j.GoalText()}
	return j.passingSeries(key, func() []policy.Tier { return tiers(goal) })
}

// passingSeries returns tiers for one goal, or one layout of walls. There is no end to
// those, so once many are kept, or memory is short, the tables last for the job alone.
func (j *Job) passingSeries(key seriesKey, tiers func() []policy.Tier) *policy.Series {
	e := j.engine
	e.adding.Lock()
	defer e.adding.Unlock()
	if _, known := e.series.Load(key); !known {
		if e.goalSeries == maxGoalSeries || e.Memory.Left() < e.Memory.Limit/2 {
			if j.ownStock == nil {
				j.ownStock = e.newStock()
			}
			return j.ownStock.NewSeries(key.title(), tiers)
		}
		e.goalSeries++
	}
	return e.seriesFor(key, func(seriesKey) []policy.Tier { return tiers() })
}

func (e *Engine) allowance(progress func(search.Progress)) policy.Allowance {
	meter := &search.Meter{Clock: e.clock, Report: progress}
	return policy.Allowance{Threads: e.Cores.Limit, Memory: e.Memory.Limit, Meter: meter}
}

// BuildTables gets the strongest tables that fit in memory for a goal with
// distinct tiles, and keeps them in the cache whatever its limit. If none fit,
// the error wraps search.ErrMemory. progress may be nil.
func (e *Engine) BuildTables(
	ctx context.Context, goal grid.Board, multi bool, progress func(search.Progress),
) (*policy.Loaded, error) {
	series := e.patternSeriesTo(goal)
	if multi {
		series = e.Stock.NewSeries(message.TablesMultiTile.With(goal.Shape), func() []policy.Tier {
			return multitile.Tiers(goal)
		})
	}
	allowed := e.allowance(progress)
	allowed.Keep = true
	return series.Strongest(ctx, allowed)
}

// Matching gets the pattern databases with a fingerprint. The error wraps
// kernel.ErrFingerprint if this program has none such, and search.ErrMemory
// if they do not fit. progress may be nil.
func (e *Engine) Matching(
	ctx context.Context, class kernel.Class, fingerprint string, progress func(search.Progress),
) (*pdbida.Tables, error) {
	if !class.Valid() || e.patternSeries(class).Find(fingerprint) == policy.None {
		return nil, message.TablesUnknown.With(fingerprint, class.Shape).OfKind(kernel.ErrFingerprint)
	}
	series := e.patternSeries(class)
	loaded, err := series.Load(ctx, series.Find(fingerprint), e.allowance(progress))
	if err != nil {
		return nil, err
	}
	return loaded.Prover.(*pdbida.Tables), nil
}

// Ready returns the fingerprint of the strongest pattern databases for a class
// that are loaded or in the cache, or "" if there are none.
func (e *Engine) Ready(class kernel.Class) string { return e.patternSeries(class).Ready() }
