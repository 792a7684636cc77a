package census

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/perm"
)

// roomSpace numbers the positions that can reach a goal with walls.
//
// Each cell has one route home. A position is the blank's cell, and the order that the tiles are in once the
// blank has taken that route: a digit for each room, which says how far a ring has turned, or is half
// the rank of a hall's order. So a step along a route keeps the number. Any other step closes a
// loop within one room, and changes that room's digit.
type roomSpace struct {
	goal   grid.Board
	routes [][]grid.Move // from home, by cell; nil where the blank cannot get
	digits []roomDigit
	orders uint64 // of all the rooms together
}

// roomDigit is one room's share of a position's number.
type roomDigit struct {
	grid.Room
	weight, radix uint64
}

// newRoomSpace returns the space of a goal whose positions have been found to fit in memory.
func newRoomSpace(goal grid.Board) *roomSpace {
	home := goal.Blank()
	s := &roomSpace{goal: goal, routes: make([][]grid.Move, goal.Cells()), orders: 1}
	s.routes[home] = []grid.Move{}
	for queue := []int{home}; len(queue) > 0; queue = queue[1:] {
		for m := range grid.Move(4) {
			if next := goal.Step(queue[0], m); next >= 0 && s.routes[next] == nil {
				s.routes[next], queue = append(slices.Clip(s.routes[queue[0]]), m), append(queue, next)
			}
		}
	}
	for _, room := range goal.Rooms(home) {
		digit := roomDigit{Room: room, weight: s.orders, radix: uint64(len(room.Cells))}
		if room.Kind == grid.Hall {
			digit.radix = perm.Factorial(len(room.Cells)) / 2
		}
		s.digits, s.orders = append(s.digits, digit), s.orders*digit.radix
	}
	return s
}

func (s *roomSpace) layout() layout {
	words := int((s.orders + 63) / 64)
	return layout{Shape: s.goal.Shape, home: s.goal.Blank(), words: words, grain: 1, scatters: true}
}

func (s *roomSpace) holds(cell int) bool { return s.routes[cell] != nil }

// order sets, for each of a room's cells, the place in Cells of the goal cell of the tile that is on it.
func (d *roomDigit) order(digit uint64, places []uint16) {
	if d.Kind == grid.Hall {
		perm.Unrank(2*digit+uint64(perm.Parity(2*digit)), places)
		return
	}
	for i := range places {
		places[i] = uint16((i + int(digit)) % len(places))
	}
}

// digitOf is the inverse of order.
func (d *roomDigit) digitOf(places []uint16) uint64 {
	if d.Kind == grid.Hall {
		return perm.Rank(places) / 2
	}
	return uint64(places[0])
}

func (s *roomSpace) newStep(from int, m grid.Move) step {
	// The blank goes out along one route, takes the step, and comes home along another.
	looped := s.goal.Clone()
	looped.Play(slices.Concat(s.routes[from], []grid.Move{m}, grid.Reversed(s.routes[s.goal.Step(from, m)])))
	changed := slices.IndexFunc(s.digits, func(d roomDigit) bool { return !d.Settled(looped, s.goal) })
	if changed < 0 {
		return unite
	}
	d := s.digits[changed]
	sources := make([]int, len(d.Cells)) // of the tile that the loop brings to each place
	for i, cell := range d.Cells {
		sources[i] = slices.IndexFunc(d.Cells, func(source int) bool { return s.goal.Tiles[source] == looped.Tiles[cell] })
	}
	return func(target, source block, lo, hi int) {
		before, after := make([]uint16, len(sources)), make([]uint16, len(sources))
		eachBit(source, lo, hi, func(number uint64) {
			digit := number / d.weight % d.radix
			d.order(digit, before)
			for i, place := range sources {
				after[i] = before[place]
			}
			number += (d.digitOf(after) - digit) * d.weight
			atomic.OrUint64(&target[number/64], 1<<(number%64))
		})
	}
}

func (s *roomSpace) each(b block, visit func(number uint64)) { eachBit(b, 0, len(b), visit) }

func eachBit(b block, lo, hi int, visit func(number uint64)) {
	for index := lo; index < hi; index++ {
		for word := b[index]; word != 0; word &= word - 1 {
			visit(uint64(index)*64 + uint64(bits.TrailingZeros64(word)))
		}
	}
}

// board returns the position with the given blank and number.
func (s *roomSpace) board(blank int, number uint64) grid.Board {
	board := s.goal.Clone()
	for _, d := range s.digits {
		places := make([]uint16, len(d.Cells))
		d.order(number/d.weight%d.radix, places)
		for i, cell := range d.Cells {
			board.Tiles[cell] = s.goal.Tiles[d.Cells[places[i]]]
		}
	}
	board.Play(s.routes[blank])
	return board
}
