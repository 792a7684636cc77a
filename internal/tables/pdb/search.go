package pdb

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/taquin/taquin/internal/sysmem"
)

// search is the breadth-first search for one table at a time.
//
// Each level fills the zones of one side of the graph, from those of the other: a zone
// gains every order that is one move from an order seen. Threads therefore never write
// what another reads, and no separate frontier is needed. A zone is filled from the
// level that first reaches it until it has all its orders, which is a few levels later.
type search struct {
	*Builder
	sides [2]searchSide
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

func (b *Builder) newSearch() *search {
	s := &search{Builder: b}
	for side := range s.sides {
		zones := b.graph.sides[side].zones()
		s.sides[side] = searchSide{b.newBlocks(zones), b.newBlocks(zones), make([]uint32, zones)}
	}
	return s
}

func (b *Builder) newBlocks(count int) []lane {
	blocks := make([]lane, count*b.layout.lanes)
	sysmem.AdviseHugePages(blocks)
	return blocks
}

// bit1Of returns a zone's block of the search's result.
func (s *search) bit1Of(zone int) []lane {
	v := s.graph.vertices[zone]
	return s.sides[v.side()].bit1[v.index()*s.layout.lanes:][:s.layout.lanes]
}

// run fills bit1.
func (s *search) run(ctx context.Context, p Pattern, threads int, progress func(done float64)) error {
	for _, side := range s.sides {
		for index := range side.firstLevel {
			side.firstLevel[index] = unreached
		}
	}
	goal := s.graph.vertices[s.space.Zone(p.Homes, p.Blank)]
	s.sides[goal.side()].seen[goal.index()*s.layout.lanes].set(0)
	s.sides[goal.side()].firstLevel[goal.index()] = 0
	s.reachNeighbours(goal.side(), goal.index(), 1)

	var milestones atomic.Int64 // a zone has two: it is reached, and it is complete
	for number := uint32(1); ; number++ {
		l := s.newLevel((goal.side()+int(number))%2, number)
		var grew atomic.Bool
		perTask := min(mostZonesPerTask, lanesPerTask/s.layout.lanes)
		err := inParallel(ctx, threads, len(l.firstLevel), perTask, func(from, to int) {
			passed, more := s.fillRange(l, from, to)
			milestones.Add(int64(passed))
			if more {
				grew.Store(true)
			}
		})
		if err != nil || !grew.Load() {
			return err
		}
		progress(float64(milestones.Load()) / float64(2*s.space.Zones))
	}
}

// A thread takes so much of a level at a time.
const (
	lanesPerTask     = 16384
	mostZonesPerTask = 2048
)

func (s *search) newLevel(side int, number uint32) *level {
	return &level{
		blockLayout: *s.layout, graphSide: s.graph.sides[side], searchSide: s.sides[side],
		others: s.sides[1-side].seen, side: side, number: number,
	}
}

// fillRange fills the zones of a range that have been reached and are not complete.
// It counts the milestones that they pass, and reports whether any gained an order.
func (s *search) fillRange(l *level, from, to int) (milestones int, grew bool) {
	var due, reached [mostZonesPerTask]uint32
	dueCount, reachedCount := 0, 0
	for i, first := range l.firstLevel[from:to] { // written so that it compiles without branches
		due[dueCount], reached[reachedCount] = uint32(from+i), uint32(from+i)
		dueCount += oneIf(first <= l.number)
		reachedCount += oneIf(first == l.number)
	}
	var completed int
	if s.vectors {
		completed, grew = l.fillByVectors(due[:dueCount])
	} else {
		completed, grew = l.fill(due[:dueCount])
	}
	for _, index := range reached[:reachedCount] {
		s.reachNeighbours(l.side, int(index), l.number+1)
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
func (s *search) reachNeighbours(side, index int, number uint32) {
	firstLevel := s.sides[1-side].firstLevel
	for _, e := range s.graph.sides[side].edgesInto(index) {
		if first := &firstLevel[e.source()]; atomic.LoadUint32(first) == unreached {
			atomic.StoreUint32(first, number)
		}
	}
}
