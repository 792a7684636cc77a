package beam

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/taquin/taquin/internal/approx/beam/sample"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

func solve(start, goal grid.Board, config Config) Result {
	config.Models = KindFor(goal).Models()
	return Run(context.Background(), region.Task{Start: start, Goal: goal}, config)
}

// A beam that is wider than the puzzle is a breadth-first search, on any number of shards.
func TestWideBeamIsShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range []grid.Shape{{W: 2, H: 2}, {W: 2, H: 3}, {W: 4, H: 2}} {
		for threads := 1; threads <= 3; threads++ {
			goal := sample.Goal(random, shape)
			distances := oracle.Explore(goal, false)
			for range 6 {
				start, distance := distances.At(random.IntN(distances.Len()))
				got := solve(start, goal, Config{Width: 20_000, Threads: threads})
				if !got.Solved || got.Truncated || len(got.Moves) != distance || !grid.Solves(start, goal, got.Moves) {
					t.Errorf("%v to %v: %+v, want %d moves", start, goal, got, distance)
				}
				limited := Config{Width: 20_000, Threads: threads, Limit: func() int { return distance }}
				if got := solve(start, goal, limited); got.Solved && distance > 0 {
					t.Errorf("%v to %v: %d moves, but the limit was to stay under %d", start, goal, len(got.Moves), distance)
				}
			}
		}
	}
}

func TestShardsTogetherFindLongPaths(t *testing.T) {
	goal := grid.Snail(grid.Shape{W: 6, H: 5})
	start := sample.Uniform(rand.New(rand.NewPCG(2, 2)), goal)
	got := solve(start, goal, Config{Width: 4 * ShardWidth, Threads: 4})
	if !got.Solved || len(got.Moves) < 3*chunkMoves || !grid.Solves(start, goal, got.Moves) {
		t.Errorf("%v: %+v", start, got)
	}
}

func TestGivingUpLeavesLegalProgress(t *testing.T) {
	goal := grid.First(grid.Shape{W: 8, H: 8})
	start := sample.Uniform(rand.New(rand.NewPCG(3, 3)), goal)
	got := solve(start, goal, Config{Width: 50, Pace: func(depth int, _ int64) int { return 100 - depth }})
	end := start.Clone()
	if got.Solved || end.Play(got.Moves) != len(got.Moves) || grid.Manhattan(end, goal) > grid.Manhattan(start, goal)-40 {
		t.Errorf("%v: %+v", start, got)
	}
}

// Where tiles repeat, a wide beam must find the fewest moves that plain breadth-first search does.
func TestWideBeamIsShortestWithRepeatedTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, shape := range []grid.Shape{{W: 3, H: 3}, {W: 4, H: 2}, {W: 2, H: 4}} {
		goal := sample.Bands(shape, 3)
		distances := oracle.Explore(goal, false)
		for range 8 {
			start, distance := distances.At(random.IntN(distances.Len()))
			got := Run(t.Context(), region.Task{Start: start, Goal: goal}, Config{Width: 8000})
			if !got.Solved || len(got.Moves) != distance || !grid.Solves(start, goal, got.Moves) {
				t.Errorf("%v to %v: %+v, want %d moves", start, goal, got, distance)
			}
		}
	}
}

// Even with models that know nothing, a strip is finished by force.
func TestStripIsFinishedByForce(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, shape := range []grid.Shape{{W: 14, H: 13}, {W: 2, H: 20}, {W: 18, H: 4}} {
		goal := sample.Goal(random, shape)
		task := region.Task{Start: sample.Uniform(random, goal), Goal: goal}
		moves, rest, ok := FinishStrip(task, func(task region.Task, config Config) Result {
			config.Models, config.Width = NearHome.Untrained(), 1
			return Run(t.Context(), task, config)
		})
		if !ok || rest.Start.Cells() >= goal.Cells() || rest.Manhattan() != task.After(moves).Manhattan() {
			t.Errorf("%v: finished %v, with %v left", shape, ok, rest.Start.Shape)
		}
	}
}

// fuse is a context that ends once it has been asked some times.
type fuse struct {
	context.Context
	left atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// A change of phase expands a level a second time. If that is cut short, no level may be built on it.
func TestEndingDuringAChangeOfPhase(t *testing.T) {
	goal := grid.Last(grid.Shape{W: 4, H: 4})
	task := region.Task{Start: sample.Uniform(rand.New(rand.NewPCG(8, 8)), goal), Goal: goal}
	for depth := 10; depth < 35; depth++ {
		ctx, levels := &fuse{Context: t.Context()}, 0
		ctx.left.Store(1 << 40)
		config := Config{Models: Small.Models(), Width: 2 * ShardWidth, Threads: 2}
		config.Pace = func(at int, _ int64) int {
			if at == depth {
				ctx.left.Store(1) // the level's own check passes
			}
			return 2 * ShardWidth
		}
		config.Watch = func(phase int, _ []Leaf) {
			levels++
			if levels == depth+1 && ctx.left.Load() < 0 {
				t.Errorf("level %d of phase %d was built after the context had ended", levels, phase)
			}
		}
		got := Run(ctx, task, config)
		if task.Clone().Start.Play(got.Moves) != len(got.Moves) {
			t.Errorf("ended at depth %d: the moves are not legal", depth)
		}
	}
}

func TestMemoryStaysWithinTheEstimate(t *testing.T) {
	const width = 4000
	goal := grid.Last(grid.Shape{W: 6, H: 6})
	start, models := sample.Uniform(rand.New(rand.NewPCG(4, 4)), goal), KindFor(goal).Models()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := Run(t.Context(), region.Task{Start: start, Goal: goal}, Config{Models: models, Width: width, Threads: 2})
	// Each chunk of moves leaves garbage, which is collected as the beam goes on.
	garbage := int64(width * chunkBytes * (got.Levels / chunkMoves))
	runtime.ReadMemStats(&after)
	used, estimate := int64(after.TotalAlloc-before.TotalAlloc), 3*FixedBytes+width*BytesPerWidth+garbage
	if used > estimate*11/10 {
		t.Errorf("allocated %d bytes, estimated %d", used, estimate)
	}
}

func TestEmbeddedWeights(t *testing.T) {
	total := 0
	for kind := range Kinds {
		data, err := weights.ReadFile("weights/" + kind.File())
		total += len(data)
		if err != nil || !bytes.Equal(kind.Models().Encode(), data) {
			t.Errorf("%s does not survive decoding and encoding: %v", kind.File(), err)
		}
		if _, err := kind.Decode(data[1:]); err == nil {
			t.Errorf("%s was decoded without its first byte", kind.File())
		}
	}
	if total > 2_500_000 {
		t.Errorf("the weights take %d bytes, more than 2.5 MB", total)
	}
}

// Each kind must be well ahead of an untrained evaluation, which needs 1.6 or more.
func TestEmbeddedModelsAreTrained(t *testing.T) {
	for _, goal := range []grid.Board{
		grid.Last(grid.Shape{W: 5, H: 5}), grid.Snail(grid.Shape{W: 5, H: 5}),
		grid.First(grid.Shape{W: 7, H: 7}), grid.Last(grid.Shape{W: 10, H: 10}),
	} {
		random, moves, manhattan := rand.New(rand.NewPCG(5, 5)), 0, 0
		for range 200 / goal.Cells() {
			start := sample.Uniform(random, goal)
			got := solve(start, goal, Config{Width: 300})
			if !got.Solved || !grid.Solves(start, goal, got.Moves) {
				t.Fatalf("%v to %v: not solved", start, goal)
			}
			moves, manhattan = moves+len(got.Moves), manhattan+grid.Manhattan(start, goal)
		}
		if moves > manhattan*3/2 {
			t.Errorf("%s: %d moves for a Manhattan distance of %d", KindFor(goal).File(), moves, manhattan)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, c := range []struct{ side, width int }{{5, 10}, {5, 10_000}, {7, 10_000}, {7, 100_000}, {10, 1000}} {
		goal := grid.Last(grid.Shape{W: c.side, H: c.side})
		start := sample.Uniform(rand.New(rand.NewPCG(1, 1)), goal)
		b.Run(fmt.Sprintf("%v/width=%d", goal.Shape, c.width), func(b *testing.B) {
			nodes := int64(0)
			for b.Loop() {
				nodes += solve(start, goal, Config{Width: c.width, Threads: runtime.GOMAXPROCS(0)}).Nodes
			}
			b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
		})
	}
}
