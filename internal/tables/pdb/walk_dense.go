package pdb

import (
	"encoding/binary"
	"math/bits"
)

// denseWalk is the walk for a dense table. The search that follows is so short that the walks
// would take a good part of a board's time. So it uses the smallness of the board: its state is
// a few words, and whatever else it needs to know it looks up in the denseMoves.
//
// In a table that has the second value, it goes down by that one. The words that it reads
// on the way say how each move changes the first value, so one walk finds both.
type denseWalk struct {
	*denseMoves
	table    *Table
	allMoves bool // it goes down by the second value
	homes    [MaxTiles]uint8

	labels   uint64 // 4 bits for each cell
	set      uint16
	key      int
	homeward moveSet // those that would bring a tile nearer home
	region   uint16  // the cells from which the blank's next move may start
	value    int     // modulo 4
	steps    int     // -1 until the first entry is read

	// own is the first value, less a multiple of 4, and ownAtStart is what it was at first. Only allMoves needs them.
	own, ownAtStart int

	untried moveSet
	// The move that is being tried:
	move   *denseMove
	newKey int
	blank  uint8 // after it
	bit    uint8 // in its word
}

// moveSet has a bit for each move of a tile: 16*direction + its cell.
type moveSet uint64

// inAllDirections returns the moves of the tiles on some cells.
func inAllDirections(cells uint16) moveSet { return moveSet(cells) * 0x0001_0001_0001_0001 }

// denseMoves tabulates the moves of a Space.
type denseMoves struct {
	all    uint16
	moves  [directions * MaxDenseCells]denseMove
	nearer [MaxDenseCells][MaxDenseCells]moveSet // by a tile's home and its cell
	// These are by the low byte of a region, and by its high byte.
	around [2][256]uint16
	into   [2][256]moveSet

	weights    [MaxTiles]int32
	overtaking [MaxTiles][16]int32 // by label, and by the 4 bits of a cell
}

// denseMove is one move of a tile.
type denseMove struct {
	from, to uint8
	// passed has the cells that come between those two in the board's order, times 4. It is padded with to.
	passed [3]uint8
	sign   int32 // of step
	step   int32 // to - from
}

func newDenseMoves(s *Space) *denseMoves {
	d := &denseMoves{all: uint16(s.all)}
	for label, gains := range overtakingOf(&Table{Pattern: Pattern{Dense: true}, Space: s}) {
		d.weights[label] = int32(s.weights[label])
		copy(d.overtaking[label][:], gains[:])
	}
	for cell := range s.Shape.Cells() {
		for direction, step := range [directions]int{left: -1, right: 1, up: -s.W, down: s.W} {
			to := cell + step
			m := denseMove{from: uint8(cell), to: uint8(to), sign: int32(direction%2*2 - 1), step: int32(step)}
			for i := range m.passed {
				m.passed[i] = 4 * m.to
				if between := min(cell, to) + 1 + i; between < max(cell, to) {
					m.passed[i] = 4 * uint8(between)
				}
			}
			d.moves[MaxDenseCells*direction+cell] = m
		}
		for home := range s.Shape.Cells() {
			d.nearer[home][cell] = moveSetOf(s.homeward(home, cell)) & inAllDirections(1<<cell)
		}
	}
	for half := range 2 {
		for cells := range Cells(256) {
			region := cells << (8 * half) & s.all
			d.around[half][cells], d.into[half][cells] = uint16(s.around(region)), moveSetOf(s.movableInto(region))
		}
	}
	return d
}

func moveSetOf(byDirection [directions]Cells) (moves moveSet) {
	for direction, cells := range byDirection {
		moves |= moveSet(uint16(cells)) << (MaxDenseCells * direction)
	}
	return moves
}

func (d *denseMoves) neighbours(cells uint16) uint16 {
	return d.around[0][uint8(cells)] | d.around[1][cells>>8]
}

func (w *denseWalk) begin(e Entry) *[2]byte {
	const noLabels = noLabel * 0x1111_1111_1111_1111
	t, placement := e.Table, e.Placement()
	*w = denseWalk{
		denseMoves: t.Space.denseMoves(), table: t, allMoves: t.HasAllMoves(),
		labels: noLabels, set: uint16(placement.Set()), key: t.Key(placement), steps: -1,
	}
	colours := func(a, b int) int { return int(t.Space.row[a]+t.Space.column[a]+t.Space.row[b]+t.Space.column[b]) & 1 }
	label := 0
	for home := range t.Homes.All {
		cell := placement[label]
		w.homes[label], w.value = uint8(home), w.value^colours(home, int(cell))
		w.labels ^= uint64(noLabel^label) << (4 * cell)
		w.homeward |= w.nearer[home][cell]
		label++
	}
	if w.allMoves {
		w.own, w.value = w.value, colours(int(e.Blank), t.Blank)
	}
	return w.aim(w.set, w.key, e.Blank)
}

// aim chooses the next entry to read, and returns its word.
func (w *denseWalk) aim(set uint16, key int, blank uint8) *[2]byte {
	w.newKey, w.blank = key, blank
	w.bit = uint8(bits.OnesCount32(uint32(^set)&(1<<(blank%16)-1)) + AllMovesBit*oneIf(w.allMoves))
	return (*[2]byte)(w.table.Bits[2*key:])
}

func (w *denseWalk) arrived() bool { return w.homeward == 0 && Cells(w.region).Has(w.table.Blank) }

func (w *denseWalk) result(allMoves bool) (int, error) {
	switch {
	case !w.arrived() || w.own%4 != 0 || w.own > w.ownAtStart:
		return 0, ErrInconsistent
	case w.allMoves && !allMoves:
		return w.ownAtStart - w.own, nil
	}
	return w.steps, nil
}

func (w *denseWalk) advance(word *[2]byte) *[2]byte {
	switch bit := uint(binary.LittleEndian.Uint16(word[:])) >> (w.bit % 16) & 1; {
	case w.steps < 0:
		w.value += 2 * int(bit)
	case bit == downBit(w.value):
		from, to := w.move.from%16, w.move.to%16
		label := w.labels >> (4 * from) % MaxTiles
		w.labels ^= (label^noLabel)<<(4*from) | (label^noLabel)<<(4*to)
		w.homeward = w.homeward&^inAllDirections(1<<from) | w.nearer[w.homes[label]%16][to]
		w.set, w.key, w.value = w.set^1<<from^1<<to, w.newKey, w.value-1
	default:
		return w.tryMove()
	}
	w.steps++
	if w.allMoves {
		w.followOwnValue(uint(word[0]) >> (w.bit % AllMovesBit) & 1)
		w.slideBlank(word[1])
	} else {
		w.findRegion()
	}
	if w.arrived() || w.steps >= maxValue {
		return nil
	}
	w.untried = (w.into[0][uint8(w.region)] | w.into[1][w.region>>8]) & inAllDirections(w.set)
	return w.tryMove()
}

// followOwnValue is given the first value's bit, at the start or after a move of one of the pattern's tiles.
func (w *denseWalk) followOwnValue(bit uint) {
	if w.steps == 0 {
		w.own += 2 * int(bit)
		w.ownAtStart = w.own
	} else {
		w.own += 2*int(bit^downBit(w.own)) - 1
	}
}

// findRegion finds the cells that the blank can reach for nothing.
func (w *denseWalk) findRegion() {
	moves, free, region := w.denseMoves, ^w.set, uint16(1)<<(w.blank%16)
	// Each pass of the loop goes several cells, as its end cannot be predicted.
	for grown := uint16(0); grown != region; {
		region |= moves.neighbours(region) & free
		region |= moves.neighbours(region) & free
		region |= moves.neighbours(region) & free
		region |= moves.neighbours(region) & free
		grown = region | moves.neighbours(region)&free
	}
	w.region = region
}

// slideBlank goes down as far as moves of other tiles lead, given the bits of all the free
// cells. The cells where it may end all have one value, and make the region.
func (w *denseWalk) slideBlank(bitsByRank uint8) {
	free := w.all &^ w.set
	var ones uint16 // the free cells whose bit is set
	for rest := free; rest != 0; rest, bitsByRank = rest&(rest-1), bitsByRank>>1 {
		ones |= rest & -rest & -uint16(bitsByRank&1)
	}
	w.region = 1 << (w.blank % 16)
	for w.steps < maxValue {
		lower := w.neighbours(w.region) & free & (ones ^ uint16(downBit(w.value)-1))
		if lower == 0 {
			return
		}
		w.region, w.value, w.steps = lower, w.value-1, w.steps+1
	}
}

// tryMove aims at the next move that has not been tried. It returns nil if there is none.
func (w *denseWalk) tryMove() *[2]byte {
	if w.untried == 0 {
		return nil
	}
	best := w.untried & w.homeward
	best |= w.untried & -moveSet(oneIf(best == 0))
	w.untried ^= best & -best
	m := &w.moves[bits.TrailingZeros64(uint64(best))%len(w.moves)]
	labels := w.labels
	label := labels >> (4 * m.from % 64) % MaxTiles
	gains := &w.overtaking[label]
	gain := gains[labels>>(m.passed[0]%64)%16] + gains[labels>>(m.passed[1]%64)%16] + gains[labels>>(m.passed[2]%64)%16]
	w.move = m
	return w.aim(w.set^1<<(m.from%16)^1<<(m.to%16), w.key+int(m.sign*gain+m.step*w.weights[label]), m.from)
}
