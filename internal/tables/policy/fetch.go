package policy

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// buildPlan says how a tier's missing tables are built.
//
// Where there are many, each thread builds tables of its own. Threads that share a small
// table keep waiting for each other, and would stand idle while it is written.
type buildPlan struct {
	total   time.Duration // one thread's time for all of them
	atOnce  int           // how many are built side by side
	working int64         // the memory which that takes besides the tables
}

// planBuilds returns an error if there is not the memory to build even one table at a time.
// Tables that are only loaded are shared by all calls, so they do not count against one call's allowance.
func (s *Series) planBuilds(tables []Table, allowed Allowance) (plan buildPlan, err error) {
	var added, mostWorking int64
	var longest time.Duration
	plan.atOnce = allowed.Threads
	for _, table := range tables {
		if s.stock.Store.Loaded(table.spec()) {
			continue
		}
		size, working := table.Memory(allowed.Threads)
		added += size
		if s.stock.Store.Has(table.spec()) {
			continue
		}
		mostWorking = max(mostWorking, working)
		plan.total, longest = plan.total+table.BuildTime, max(longest, table.BuildTime)
		if table.Alone {
			plan.atOnce = 1
		}
	}
	room := s.stock.Memory.Left()
	if mostWorking > 0 {
		room = min(room, allowed.Memory)
	}
	if needed := added + mostWorking; needed > room {
		return plan, message.TablesNeedMemory.With(search.ErrMemory, s.title, needed>>20+1)
	}
	keptBusy, fitting := int64(plan.total/max(longest, 1)), (room-added)/max(mostWorking, 1)
	plan.atOnce = int(max(1, min(int64(plan.atOnce), keptBusy, fitting)))
	plan.working = int64(plan.atOnce) * mostWorking
	return plan, nil
}

// fetch gets the tables, charges them to the account, and reports their building as one piece of work.
func (s *Series) fetch(
	ctx context.Context, tables []Table, plan buildPlan, allowed Allowance, mayBuild bool,
) (*Loaded, error) {
	loaded := &Loaded{files: make([]*store.Table, len(tables))}
	for _, table := range tables {
		loaded.Names = append(loaded.Names, table.Name)
		if allowed.Keep {
			s.stock.Store.Keep(table.Name)
		}
	}
	title := s.title.In(s.stock.Language)
	var built atomic.Int64
	allowed.Meter.Start()
	report := func(more time.Duration) {
		allowed.Meter.Building(title, float64(built.Add(int64(more)))/float64(max(plan.total, 1)))
	}

	allowed.Threads = max(1, allowed.Threads/plan.atOnce)
	ctx, stop := search.WithCancel(ctx)
	defer stop()
	var failure atomic.Pointer[error] // the first, which stops the other builds
	var group sync.WaitGroup
	var next atomic.Int64
	for range plan.atOnce {
		group.Go(func() {
			var err error
			for i := int(next.Add(1) - 1); i < len(tables) && err == nil; i = int(next.Add(1) - 1) {
				loaded.files[i], err = s.fetchOne(ctx, tables[i], allowed, mayBuild, report)
			}
			if err != nil && failure.CompareAndSwap(nil, &err) {
				stop()
			}
		})
	}
	group.Wait()
	if err := failure.Load(); err != nil {
		return nil, *err
	}
	return loaded, nil
}

// fetchOne gets a table, and charges it to the account. As it builds, it reports each further part of its BuildTime.
func (s *Series) fetchOne(
	ctx context.Context, table Table, allowed Allowance, mayBuild bool, report func(more time.Duration),
) (*store.Table, error) {
	spec := table.spec()
	spec.Size, _ = table.Memory(allowed.Threads)
	spec.CheckAsRead = table.CheckAsRead && allowed.CheckAsRead
	if mayBuild || spec.InMemory {
		spec.Build = func(ctx context.Context, progress func(float64)) ([]byte, error) {
			return table.Build(ctx, allowed.Threads, progress)
		}
	}
	var reported atomic.Int64
	progress := func(share float64) {
		done := search.Scaled(table.BuildTime, share)
		report(done - time.Duration(reported.Swap(int64(done))))
	}
	held, missing := s.stock.Store.Loaded(spec), !s.stock.Store.Has(spec)
	file, err := s.stock.Store.Get(ctx, spec, progress)
	if err != nil {
		return nil, err
	}
	if missing {
		progress(1)
	}
	if !held {
		s.stock.held.Add(int64(len(file.Data)))
		s.stock.Memory.Charge(int64(len(file.Data)))
	}
	return file, nil
}
