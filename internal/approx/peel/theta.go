package peel

import (
	"slices"

	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A theta is the smallest kind of hall: two cells, and three paths between them, as in the letter θ.
//
// Its longest path is filled as an ear. The other two make a ring, whose tiles cannot pass each
// other there. So a sequence of moves is found that exchanges just three tiles in a cycle, two
// of the ear's and one of the ring's. Turning the ring brings any of its tiles to that place.
type theta struct {
	top, bottom int
	paths       [3][]int // the cells between them, from the top down; the shortest path is first
}

func newTheta(loop []int, e ear) theta {
	first := slices.Index(loop, e.entrance)
	loop = slices.Concat(loop[first:], loop[:first])
	last := slices.Index(loop, e.exit)
	slices.Reverse(loop[last+1:])
	t := theta{e.entrance, e.exit, [3][]int{loop[1:last], loop[last+1:], e.cells}}
	slices.SortStableFunc(t.paths[:], func(a, b []int) int { return len(a) - len(b) })
	return t
}

func (t theta) cells() []int {
	return slices.Concat([]int{t.top, t.bottom}, t.paths[0], t.paths[1], t.paths[2])
}

// lap returns the blank's way down one of the longer paths, and up the shortest.
func (t theta) lap(shape grid.Shape, path int) sequence {
	up := slices.Clone(t.paths[0])
	slices.Reverse(up)
	return t.sequenceOf(shape, movesAlong(shape, slices.Concat([]int{t.top}, t.paths[path], []int{t.bottom}, up, []int{t.top})))
}

// A sequence is some moves from the top back to the top, and what they do.
type sequence struct {
	moves []grid.Move
	to    []int // by cell: where its tile goes
}

func (t theta) sequenceOf(shape grid.Shape, parts ...[]grid.Move) sequence {
	s := sequence{moves: region.Append(nil, slices.Concat(parts...)...), to: make([]int, shape.Cells())}
	from := make([]int, shape.Cells())
	for cell := range from {
		from[cell] = cell
	}
	blank := t.top
	for _, m := range s.moves {
		next := shape.Step(blank, m)
		from[blank], from[next], blank = from[next], from[blank], next
	}
	for cell, origin := range from {
		s.to[origin] = cell
	}
	return s
}

// moved returns the cells whose tiles it changes.
func (s sequence) moved() (cells []int) {
	for cell, to := range s.to {
		if to != cell {
			cells = append(cells, cell)
		}
	}
	return cells
}

// threeCycle returns a sequence that moves two tiles of the longest path and one other, and the ring's lap.
func (t theta) threeCycle(shape grid.Shape) (cycle, ringLap sequence) {
	ringLap, earLap := t.lap(shape, 1), t.lap(shape, 2)
	laps := []sequence{
		ringLap, t.sequenceOf(shape, grid.Reversed(ringLap.moves)),
		earLap, t.sequenceOf(shape, grid.Reversed(earLap.moves)),
	}
	commutator := func(a, b sequence) sequence {
		return t.sequenceOf(shape, a.moves, b.moves, grid.Reversed(a.moves), grid.Reversed(b.moves))
	}
	// shifted returns a sequence like s on other cells, of which just count are among those given.
	shifted := func(s sequence, among []int, count int) sequence {
		there := lapsUntil(laps, s.moved(), func(cells []int) bool {
			return len(slices.DeleteFunc(slices.Clone(cells), func(c int) bool { return !slices.Contains(among, c) })) == count
		})
		return t.sequenceOf(shape, grid.Reversed(there), s.moves, there)
	}

	// If two sequences share only one cell, doing both and then undoing both cycles three tiles.
	// Laps that share a longer path exchange two pairs instead, one at each of its ends.
	cycle = commutator(ringLap, earLap)
	if len(cycle.moved()) > 3 {
		cycle = commutator(cycle, shifted(cycle, cycle.moved(), 1))
	}
	return shifted(cycle, t.paths[2], 2), ringLap
}

// lapsUntil returns the moves of the fewest laps that take the tiles on up to four cells to some that are wanted.
// It is a breadth-first search, which ends within a few laps.
func lapsUntil(laps []sequence, cells []int, wanted func(cells []int) bool) []grid.Move {
	type node struct {
		cells [4]int
		moves []grid.Move
	}
	var start node
	count := copy(start.cells[:], cells)
	seen := map[[4]int]bool{start.cells: true}
	for queue := []node{start}; ; queue = queue[1:] {
		if wanted(queue[0].cells[:count]) {
			return queue[0].moves
		}
		for _, lap := range laps {
			var next [4]int
			for i, cell := range queue[0].cells[:count] {
				next[i] = lap.to[cell]
			}
			if !seen[next] {
				seen[next], queue = true, append(queue, node{next, slices.Concat(queue[0].moves, lap.moves)})
			}
		}
	}
}

// sort solves a hall of which only the theta is left. The goal has the blank on its top.
func (t theta) sort(m *mover, goal grid.Board) {
	m.fill(ear{t.paths[2], t.top, t.bottom}, goal)
	m.walk(t.top, -1)
	if m.tooLong() || m.board.Equal(goal) {
		return
	}
	cycle, lap := t.threeCycle(goal.Shape)
	inEar := func(cell int) bool { return slices.Contains(t.paths[2], cell) }
	spare := cycle.moved()
	gate := spare[slices.IndexFunc(spare, func(cell int) bool { return !inEar(cell) })]
	spare = slices.DeleteFunc(spare, func(cell int) bool { return cell == gate })

	// After so many laps, the tile on ring[i] belongs on ring[i-laps].
	ring, laps := []int{gate}, 0
	for cell := lap.to[gate]; cell != gate; cell = lap.to[cell] {
		ring = append(ring, cell)
	}
	size := len(ring)
	turnTo := func(wanted int) {
		forward := ((wanted-laps)%size + size) % size
		moves, count := lap.moves, forward
		if size-forward < forward {
			moves, count = grid.Reversed(lap.moves), size-forward
		}
		m.Play(slices.Repeat(moves, count))
		laps += forward
	}
	// Each round brings one place of the ring to the gate. That is the home of a tile on a spare
	// cell, which then goes in. If neither belongs on the ring, it is any place that is wrong.
	for !m.tooLong() {
		place, from := -1, spare[0]
		for i, home := range ring {
			switch at := int(m.places[goal.Tiles[home]]); {
			case slices.Contains(spare, at):
				place, from = i, at
			case place < 0 && at != ring[(i+laps)%size]:
				place = i
			}
		}
		if place < 0 {
			turnTo(0) // by parity, the two spare cells are right too
			return
		}
		turnTo(-place)
		if cycle.to[from] == gate {
			m.Play(cycle.moves)
		} else {
			m.Play(grid.Reversed(cycle.moves))
		}
	}
}
