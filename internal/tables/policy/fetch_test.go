package policy

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// seriesOf returns a series of one tier, whose tables take 10 bytes each and 100 to build.
func seriesOf(t *testing.T, memory int64, times []time.Duration, change func(int, *Table)) (*Series, []Table) {
	var tables []Table
	for i, buildTime := range times {
		table := Table{Name: strconv.Itoa(i), BuildTime: buildTime, Memory: func(int) (int64, int64) { return 10, 100 }}
		change(i, &table)
		tables = append(tables, table)
	}
	stock := &Stock{Store: store.Open("", 1, nil), Memory: &search.Account{Limit: memory}}
	t.Cleanup(func() { stock.Close() })
	tier := Tier{
		Tables:   func() []Table { return tables },
		Assemble: func([]*store.Table) (search.Prover, error) { return nil, nil },
	}
	return stock.NewSeries(message.Verbatim(""), func() []Tier { return []Tier{tier} }), tables
}

func TestTablesAreBuiltSideBySideAsFarAsThreadsAndMemoryAllow(t *testing.T) {
	equal := []time.Duration{5, 5, 5, 5}
	for _, c := range []struct {
		name          string
		times         []time.Duration
		threads, want int
		memory        int64
		alone         bool
	}{
		{name: "by threads", times: equal, threads: 3, memory: 1000, want: 3},
		{name: "by tables", times: equal, threads: 8, memory: 1000, want: 4},
		{name: "by memory", times: equal, threads: 8, memory: 339, want: 2},
		{name: "one is most of the work", times: []time.Duration{1, 9}, threads: 2, memory: 1000, want: 1},
		{name: "alone", times: equal, threads: 8, memory: 1000, alone: true, want: 1},
	} {
		series, tables := seriesOf(t, c.memory, c.times, func(_ int, table *Table) { table.Alone = c.alone })
		plan, err := series.planBuilds(tables, Allowance{Threads: c.threads, Memory: c.memory})
		if plan.atOnce != c.want || err != nil {
			t.Errorf("%s: got %d at once, %v", c.name, plan.atOnce, err)
		}
	}
}

func TestTablesBuiltSideBySideKeepTheirOrder(t *testing.T) {
	var begun sync.WaitGroup
	begun.Add(2)
	series, _ := seriesOf(t, 1000, []time.Duration{5, 5}, func(i int, table *Table) {
		table.Build = func(_ context.Context, threads int, _ func(float64)) ([]byte, error) {
			begun.Done()
			begun.Wait() // for ever, if they are built in turn
			return []byte{byte(i), byte(threads)}, nil
		}
	})
	loaded, err := series.Load(t.Context(), 0, Allowance{Threads: 6, Memory: 1000, Meter: new(search.Meter)})
	if err != nil {
		t.Fatal(err)
	}
	if got := slices.Concat(loaded.files[0].Data, loaded.files[1].Data); !slices.Equal(got, []byte{0, 3, 1, 3}) {
		t.Errorf("got the tables and their threads as %v", got)
	}
}

func TestAFailedBuildStopsTheOthers(t *testing.T) {
	failure := errors.New("failed")
	series, _ := seriesOf(t, 1000, []time.Duration{5, 5}, func(i int, table *Table) {
		table.Build = func(ctx context.Context, _ int, _ func(float64)) ([]byte, error) {
			if i == 1 {
				return nil, failure
			}
			<-ctx.Done()
			return nil, ctx.Err()
		}
	})
	_, err := series.Load(t.Context(), 0, Allowance{Threads: 2, Memory: 1000, Meter: new(search.Meter)})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestATierCountsAsCachedWhenAnotherSeriesHasLoadedItsTables(t *testing.T) {
	first, tables := seriesOf(t, 1000, []time.Duration{time.Second}, func(_ int, table *Table) {
		table.Build = func(context.Context, int, func(float64)) ([]byte, error) { return make([]byte, 10), nil }
	})
	if _, err := first.Load(t.Context(), 0, Allowance{Threads: 1, Memory: 1000, Meter: new(search.Meter)}); err != nil {
		t.Fatal(err)
	}
	second := first.stock.NewSeries(message.Verbatim(""), func() []Tier {
		return []Tier{{Tables: func() []Table { return tables }}}
	})
	if tier := second.Cached(0); tier != 0 {
		t.Errorf("the cached tier is %d", tier)
	}
}
