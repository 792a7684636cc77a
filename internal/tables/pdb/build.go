package pdb

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/sysmem"
)

// Builder builds the tables of one Space, one at a time, by breadth-first
// search on blocks of bits. It keeps its working memory between tables.
//
// Each level fills the zones of one side of the graph, from those of the other: a zone
// gains every order that is one move from an order seen. Threads therefore never write
// what another reads, and no separate frontier is needed. A zone is filled from the
// level that first reaches it until it has all its orders, which is a few levels later.
type Builder struct {
	space  *Space
	layout *blockLayout
	graph  *zoneGraph
	sides  [2]searchSide
	used   bool
	// vectors chooses the kernel in assembly. Tests turn it off.
	vectors bool
}

// searchSide is what the search knows of the zones on one side of the graph.
type searchSide struct {
	seen, bit1 []lane   // a block for each zone
	firstLevel []uint32 // by zone: the level that first reaches it, or unreached, or complete
}

const (
	unreached = math.MaxUint32
	complete  = math.MaxUint32 - 1
)

// BuildMemory returns about how many bytes a Builder holds, its tables apart.
func (s *Space) BuildMemory() int64 {
	const blocks, laneBytes, edgeBytes, otherBytes = 2, laneBits / 8, 4, 16
	return int64(s.Zones) * int64(blocks*laneBytes*lanesFor(s.Tiles)+edgeBytes*usualEdges(s.Tiles)+otherBytes)
}

// BuildTime estimates one thread's time to build the pattern's table, with this processor's kernel.
func (p Pattern) BuildTime() time.Duration {
	perZone, perEntry := 500.0, 3.5 // in nanoseconds
	if haveVectors {
		perZone, perEntry = 300, 0.8
	}
	// Counting the zones would take too long. The more crowded the board, the more regions a set has.
	cells, tiles := p.Shape.Cells(), p.Homes.Len()
	crowding := float64(tiles) / float64(cells)
	zones := float64(Binomial(cells, tiles)) * (1 + 7*crowding*crowding)
	nanoseconds := zones * (perZone + perEntry*float64(factorial[tiles]))
	if p.Dense { // it takes a second search, which is larger, and the results are scattered
		nanoseconds = 4*nanoseconds + 22*float64(Placements(cells, tiles))
	}
	return time.Duration(nanoseconds)
}

// NewBuilder prepares to build tables of a space.
func NewBuilder(space *Space) *Builder {
	b := &Builder{space: space, layout: newBlockLayout(space.Tiles), graph: newZoneGraph(space), vectors: haveVectors}
	for side := range b.sides {
		zones := b.graph.sides[side].zones()
		b.sides[side] = searchSide{b.newBlocks(zones), b.newBlocks(zones), make([]uint32, zones)}
	}
	return b
}

func (b *Builder) newBlocks(count int) []lane {
	blocks := make([]lane, count*b.layout.lanes)
	sysmem.AdviseHugePages(blocks)
	return blocks
}

// bit1Of returns a zone's block of the search's result.
func (b *Builder) bit1Of(zone int) []lane {
	v := b.graph.vertices[zone]
	return b.sides[v.side()].bit1[v.index()*b.layout.lanes:][:b.layout.lanes]
}

// Build returns Table.Bits for a pattern, and reports the share done.
func (b *Builder) Build(ctx context.Context, p Pattern, threads int, progress func(done float64)) ([]byte, error) {
	if err := b.search(ctx, p, threads, func(done float64) { progress(0.9 * done) }); err != nil {
		return nil, err
	}
	table := make([]byte, b.space.TableSize())
	sysmem.AdviseHugePages(table)
	err := inParallel(ctx, threads, b.space.Zones, transposedZones, func(from, to int) { b.transpose(table, from, to) })
	if err != nil {
		return nil, err
	}
	return table, nil
}

// search fills bit1.
func (b *Builder) search(ctx context.Context, p Pattern, threads int, progress func(done float64)) error {
	b.reset()
	goal := b.graph.vertices[b.space.Zone(p.Homes, p.Blank)]
	b.sides[goal.side()].seen[goal.index()*b.layout.lanes].set(0)
	b.sides[goal.side()].firstLevel[goal.index()] = 0
	b.reachNeighbours(goal.side(), goal.index(), 1)

	var milestones atomic.Int64 // a zone has two: it is reached, and it is complete
	for number := uint32(1); ; number++ {
		l := b.newLevel((goal.side()+int(number))%2, number)
		var grew atomic.Bool
		perTask := min(mostZonesPerTask, lanesPerTask/b.layout.lanes)
		err := inParallel(ctx, threads, len(l.firstLevel), perTask, func(from, to int) {
			passed, more := b.fillRange(l, from, to)
			milestones.Add(int64(passed))
			if more {
				grew.Store(true)
			}
		})
		if err != nil || !grew.Load() {
			return err
		}
		progress(float64(milestones.Load()) / float64(2*b.space.Zones))
	}
}

// A thread takes so much of a level at a time.
const (
	lanesPerTask     = 16384
	mostZonesPerTask = 2048
)

func (b *Builder) reset() {
	for _, side := range b.sides {
		if b.used {
			clear(side.seen)
			clear(side.bit1)
		}
		for index := range side.firstLevel {
			side.firstLevel[index] = unreached
		}
	}
	b.used = true
}

func (b *Builder) newLevel(side int, number uint32) *level {
	return &level{
		blockLayout: *b.layout, graphSide: b.graph.sides[side], searchSide: b.sides[side],
		others: b.sides[1-side].seen, side: side, number: number,
	}
}

// fillRange fills the zones of a range that have been reached and are not complete.
// It counts the milestones that they pass, and reports whether any gained an order.
func (b *Builder) fillRange(l *level, from, to int) (milestones int, grew bool) {
	var due, reached [mostZonesPerTask]uint32
	dueCount, reachedCount := 0, 0
	for i, first := range l.firstLevel[from:to] { // written so that it compiles without branches
		due[dueCount], reached[reachedCount] = uint32(from+i), uint32(from+i)
		dueCount += oneIf(first <= l.number)
		reachedCount += oneIf(first == l.number)
	}
	var completed int
	if b.vectors {
		completed, grew = l.fillByVectors(due[:dueCount])
	} else {
		completed, grew = l.fill(due[:dueCount])
	}
	for _, index := range reached[:reachedCount] {
		b.reachNeighbours(l.side, int(index), l.number+1)
	}
	return reachedCount + completed, grew
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// reachNeighbours gives a first level to those of a zone's neighbours that have none.
func (b *Builder) reachNeighbours(side, index int, number uint32) {
	firstLevel := b.sides[1-side].firstLevel
	for _, e := range b.graph.sides[side].edgesInto(index) {
		if first := &firstLevel[e.source()]; atomic.LoadUint32(first) == unreached {
			atomic.StoreUint32(first, number)
		}
	}
}

// inParallel calls work on ranges of the given size that cover 0 to count.
func inParallel(ctx context.Context, threads, count, size int, work func(from, to int)) error {
	var next atomic.Int64
	worker := func() {
		for ctx.Err() == nil {
			from := int(next.Add(int64(size))) - size
			if from >= count {
				return
			}
			work(from, min(count, from+size))
		}
	}
	var group sync.WaitGroup
	for range min(threads, count/size) - 1 {
		group.Go(worker)
	}
	worker()
	group.Wait()
	return ctx.Err()
}
