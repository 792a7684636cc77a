package beam

import (
	"math"
	"sync"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// search is the state of one beam. The assembly kernel reads its fields by name.
type search struct {
	Config
	grid.Shape
	mirror    grid.Symmetry // from the caller's board to this one, and back
	blankHome point

	// The evaluation.
	cells     *[pointCount]cellInfo
	lookups   *[marginsCount]cellLookups
	features  *[pointCount]features
	phase     int
	model     *Model         // of the present phase; nil for like tiles
	likeTiles *homeDistances // nil for distinct tiles
	walls     *wallMap       // nil if there are none

	// A guide draws the blank to target: the score includes attraction times the
	// penalty of the way from the blank to there.
	target     point
	attraction int32
	// lastFetched is stripGuide.fetched, kept from one tree to the next.
	lastFetched point

	// The tree. A search for a strip may grow several, one after another.
	shards []*shard
	chunks []*chunk // see node.chunk
	depth  int      // of the newest level
	trunk  int      // the depth of the last ancestor that all its nodes share
	// undoBit, shifted right by a node's last move, is the bit of the move that would
	// undo it. It is zero at the root, which has no last move.
	undoBit uint8

	limit   int   // the latest value of Config.Limit
	levels  int   // expanded, in all trees
	nodes   int64 // expanded, in all trees
	stopped bool  // by the context or by Config.Pace

	sample  []int32 // scratch space for sampleScores
	helpers sync.WaitGroup
}

// cellInfo is what a search knows of a cell. The kernel relies on its taking four bytes.
type cellInfo struct {
	margins margins
	sector  uint8
	// extraWeight is set by a guide, to bring the tile that belongs here home sooner.
	// The score includes extraWeight times the penalty of that tile's displacement.
	extraWeight int16
}

var cellInfoPool = sync.Pool{New: func() any { return new([pointCount]cellInfo) }}

// newSearch returns a search whose only position is the start. The caller must release it.
func newSearch(t region.Task, config Config) *search {
	s := &search{
		Config:   config,
		Shape:    t.Start.Shape,
		cells:    cellInfoPool.Get().(*[pointCount]cellInfo),
		lookups:  lookupTable(),
		features: featureTable(),
		limit:    math.MaxInt32,
	}
	if !s.hasStrip() { // FinishStrip has oriented the board already
		s.mirror = mirrorFor(t)
		t = t.Transformed(s.mirror)
	}
	s.blankHome = pointOf(s.Shape, t.Goal.Blank())
	s.target = s.blankHome
	s.describeCells()

	// With like tiles, Places gives all those of one number the same home.
	homes := t.Goal.Places()
	count := clamp(config.Width/ShardWidth, 1, clamp(config.Threads, 1, maxShards))
	for range count {
		sh := newShard(config.Width / count)
		s.setUp(sh.board, t.Start, homes)
		s.shards = append(s.shards, sh)
	}

	var manhattan int
	if s.Models == nil {
		s.likeTiles = newHomeDistances(t.Goal, homes)
		manhattan = s.likeTiles.sum(t.Start, homes)
	} else {
		manhattan = t.Manhattan()
	}
	if t.Start.HasWalls() {
		s.walls = newWallMap(t.Start.Shape, s.mirror, config.Detours)
		manhattan += s.walls.detourSum(s.shards[0].board, t.Start.Shape)
	}
	s.startTree(int32(manhattan))
	s.advancePhase(manhattan)
	return s
}

// mirrorFor returns the flips that put the blank's home in the bottom right quarter
// of the board, which is where the models were trained to expect it.
func mirrorFor(t region.Task) (mirror grid.Symmetry) {
	home := t.Point(t.Goal.Blank())
	if 2*home.X < t.Goal.W-1 {
		mirror |= grid.FlipColumns
	}
	if 2*home.Y < t.Goal.H-1 {
		mirror |= grid.FlipRows
	}
	return mirror
}

// describeCells fills in s.cells.
func (s *search) describeCells() {
	home := coordinates(s.blankHome)
	hasSectors := s.Models != nil && !s.Models.Local
	for y := range s.H {
		for x := range s.W {
			info := cellInfo{margins: marginsOf(s.Shape, x, y)}
			if hasSectors {
				info.sector = sectorOf(x, y, home.X, home.Y)
			}
			s.cells[pointAt(x, y)] = info
		}
	}
}

// setUp puts a position on b. homes holds each tile's goal cell.
func (s *search) setUp(b *board, start grid.Board, homes []uint16) {
	for y := range s.H {
		for x, tile := range start.Tiles[y*s.W:][:s.W] {
			b.put(pointAt(x, y), pointOf(s.Shape, int(homes[tile])))
		}
	}
	b.blank = pointOf(s.Shape, start.Blank())
	b.byHome[int(s.blankHome)+padding] = 0 // the dual tables take the blank to be at home
}

// startTree makes the position on the shards' boards the root of a new tree.
func (s *search) startTree(manhattan int32) {
	s.depth, s.trunk = 0, 0
	s.undoBit = 0
	s.chunks = []*chunk{nil}
	for _, sh := range s.shards {
		sh.levels[0] = sh.levels[0][:0]
		sh.trunk = 0
	}
	// Each tree's root has another hash, so that no position counts as a duplicate of one in an earlier tree.
	root := node{hash: Mix(uint64(s.levels)), manhattan: manhattan}
	s.shards[0].levels[0] = append(s.shards[0].levels[0], root)
}

// advancePhase moves on to the phase for a Manhattan distance, and reports whether
// that is a new one. It never goes back to an earlier phase.
func (s *search) advancePhase(manhattan int) bool {
	if s.Models == nil {
		return false
	}
	before, ends := s.phase, s.Models.PhaseEnds
	for s.phase < len(ends) && float64(manhattan) < ends[s.phase]*float64(s.Cells()) {
		s.phase++
	}
	s.model = s.Models.Phases[s.phase]
	return s.phase > before
}

// release hands the large arrays on to the next search.
func (s *search) release() {
	s.helpers.Wait()
	for _, sh := range s.shards {
		boardPool.Put(sh.board)
	}
	cellInfoPool.Put(s.cells)
}
