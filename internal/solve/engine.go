// Package solve finds the fewest moves for any kind of problem. It holds the
// table of algorithms, the plan for each kind of problem, and the one scheduler,
// which shares the time between a prover, an improver and the building of tables.
// Those are in algorithms.go, plan.go and scheduler.go.
package solve

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/sysmem"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// Config is what an Engine may use; see taquin.Config.
type Config struct {
	CacheDir      string
	CacheLimit    int64
	Threads       int
	Memory        int64
	NoLargeBuilds bool
	OnNote        func(note string)
	Language      string
}

// Engine holds the tables, the memory and the cores that jobs share. It is safe for concurrent use.
type Engine struct {
	Stock  *policy.Stock
	Memory search.Account
	Cores  search.Cores

	config   Config
	language message.Language
	// Tests may replace these.
	clock           func() time.Time
	checkpointEvery time.Duration

	series     sync.Map                    // seriesKey to *keyedSeries
	latest     atomic.Pointer[keyedSeries] // a batch asks for the same one again and again
	goalSeries int                         // those of them that serve a single goal
	held       heldTables
	adding     sync.Mutex
}

var epoch = time.Now()

// monotonicNow reads one of the system's clocks, where time.Now reads two.
func monotonicNow() time.Time { return epoch.Add(time.Since(epoch)) }

// New returns an Engine. It loads nothing until it is needed.
func New(config Config) *Engine {
	e := &Engine{config: config, clock: monotonicNow, checkpointEvery: 10 * time.Second}
	if config.Language != "" {
		e.language, _ = message.ParseLanguage(config.Language) // taquin.Open has refused an unknown one
	}
	e.Cores.Limit = cmp.Or(config.Threads, runtime.GOMAXPROCS(0))
	e.Memory.Limit = sysmem.Limit(config.Memory)
	e.Stock = e.newStock()
	return e
}

func (e *Engine) newStock() *policy.Stock {
	cache := store.Open(e.config.CacheDir, e.Cores.Limit, e.note)
	cache.SetLimit(e.config.CacheLimit)
	return &policy.Stock{Store: cache, Memory: &e.Memory, NoLargeBuilds: e.config.NoLargeBuilds, Language: e.language}
}

// note tells the user of an event that changes no answer.
func (e *Engine) note(event message.Wording) {
	if e.config.OnNote != nil {
		e.config.OnNote(event.In(e.language))
	}
}

// Close releases the tables. No job may be running.
func (e *Engine) Close() error { return e.Stock.Close() }
