package pdb

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin/internal/sysmem"
)

// Builder builds the tables of one Space, by breadth-first search on blocks of bits.
// It keeps its working memory between tables, and is safe for concurrent use.
type Builder struct {
	space   *Space
	layout  *blockLayout
	graph   *zoneGraph
	vectors bool // the kernel in assembly is used; tests turn it off

	mutex sync.Mutex
	idle  []*search
}

// BuildMemory returns about how many bytes a Builder holds for each table under way, the table apart.
func (s *Space) BuildMemory() int64 {
	const blocks, laneBytes, edgeBytes, otherBytes = 2, laneBits / 8, 4, 16
	return int64(s.Zones) * int64(blocks*laneBytes*lanesFor(s.Tiles)+edgeBytes*usualEdges(s.Tiles)+otherBytes)
}

// BuildTime estimates one thread's time to build and store the pattern's table, with this processor's kernel.
func (p Pattern) BuildTime() time.Duration {
	perZone, perEntry := 500.0, 4.0 // in nanoseconds
	if haveVectors {
		perZone, perEntry = 200, 1.2
	}
	// Counting the zones would take too long. The more crowded the board, the more regions a set has.
	cells, tiles := p.Shape.OpenCells(), p.Homes.Len()
	crowding := 1 - float64(cells-tiles)/float64(p.Shape.Cells()) // walls crowd it as tiles do
	zones := float64(Binomial(cells, tiles)) * (1 + 7*crowding*crowding)
	nanoseconds := zones * (perZone + perEntry*float64(factorial[tiles]))
	if p.Dense { // it takes a second search, which is larger, and the results are scattered
		nanoseconds = 4*nanoseconds + 22*float64(Placements(cells, tiles))
	}
	return time.Duration(nanoseconds)
}

// NewBuilder prepares to build tables of a space.
func NewBuilder(space *Space) *Builder {
	return &Builder{space: space, layout: newBlockLayout(space.Tiles), graph: newZoneGraph(space), vectors: haveVectors}
}

// takeSearch returns a search whose blocks are clear.
func (b *Builder) takeSearch() *search {
	var s *search
	b.mutex.Lock()
	if last := len(b.idle) - 1; last >= 0 {
		s, b.idle = b.idle[last], b.idle[:last]
	}
	b.mutex.Unlock()
	if s == nil {
		return b.newSearch()
	}
	for _, side := range s.sides {
		clear(side.seen)
		clear(side.bit1)
	}
	return s
}

func (b *Builder) keepSearch(s *search) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idle = append(b.idle, s)
}

// Build returns Table.Bits for a pattern, and reports the share done.
func (b *Builder) Build(ctx context.Context, p Pattern, threads int, progress func(done float64)) ([]byte, error) {
	s := b.takeSearch()
	defer b.keepSearch(s)
	if err := s.run(ctx, p, threads, func(done float64) { progress(0.9 * done) }); err != nil {
		return nil, err
	}
	table := make([]byte, b.space.TableSize())
	sysmem.AdviseHugePages(table)
	err := inParallel(ctx, threads, b.space.Zones, transposedZones, func(from, to int) { s.transpose(table, from, to) })
	if err != nil {
		return nil, err
	}
	return table, nil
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
