package solve

import (
	"runtime"
	"testing"
	"weak"

	"github.com/taquin/taquin/internal/grid"
)

func TestAClosedEngineIsCollectedWithItsTables(t *testing.T) {
	engine := New(Config{Threads: 1, Memory: 64 << 20})
	loaded, err := engine.BuildTables(t.Context(), grid.Last(grid.Shape{W: 3, H: 3}), false, nil)
	if err != nil {
		t.Fatal(err)
	}
	tables := weak.Make(loaded)
	if err := engine.Close(); err != nil {
		t.Fatal(err)
	}
	for range 3 { // a sync.Pool lets go at the second
		runtime.GC()
	}
	if tables.Value() != nil {
		t.Error("the tables are still held")
	}
}
