package pdb

import (
	"math/bits"
	"slices"
)

// zoneWalk is the walk for a table that is not dense.
type zoneWalk struct {
	table  *Table
	labels [CellMask + 1]uint8 // by cell
	homes  [MaxTiles]uint8
	set    Cells
	order  int
	// homeward holds, by direction, the cells of the tiles whose homes lie that way.
	homeward [directions]Cells
	region   Cells // where the blank can go for nothing
	value    int   // modulo 4
	steps    int   // -1 until the first entry is read

	// untried holds the tiles that can make each kind of move: by direction, first
	// those that come nearer home, and then the others.
	untried [2 * directions]Cells
	kinds   uint // has a bit for each of those that is not empty

	// The move that is being tried:
	from, to, newOrder int
	bit                uint8 // in its word
}

var noLabels = [CellMask + 1]uint8(slices.Repeat([]uint8{noLabel}, CellMask+1))

func (w *zoneWalk) begin(e Entry) *[2]byte {
	t, placement := e.Table, e.Placement()
	*w = zoneWalk{table: t, labels: noLabels, set: placement.Set(), order: placement.Order(), steps: -1}
	label := uint8(0)
	for home := range t.Homes.All {
		w.homes[label] = uint8(home)
		w.place(label, int(placement[label]))
		w.value ^= t.Shape.Distance(home, int(placement[label])) & 1
		label++
	}
	return w.aim(w.set, w.order, int(e.Blank))
}

// aim chooses the next entry to read, and returns its word.
func (w *zoneWalk) aim(set Cells, order, blank int) *[2]byte {
	index := w.table.index(set, blank, order)
	w.from, w.newOrder, w.bit = blank, order, uint8(index%16)
	return (*[2]byte)(w.table.Bits[index/16*2:])
}

// place puts a tile on a cell.
func (w *zoneWalk) place(label uint8, cell int) {
	w.labels[cell&CellMask] = label
	bit := Cells(1) << (cell & CellMask)
	for direction, leads := range w.table.Space.homeward(int(w.homes[label%MaxTiles]), cell) {
		w.homeward[direction] = w.homeward[direction]&^bit | bit&leads
	}
}

func (w *zoneWalk) arrived() bool {
	return (w.homeward[left]|w.homeward[right]|w.homeward[up]|w.homeward[down])&w.set == 0 &&
		w.region.Has(w.table.Blank)
}

func (w *zoneWalk) result(bool) (int, error) {
	if !w.arrived() {
		return 0, ErrInconsistent
	}
	return w.steps, nil
}

func (w *zoneWalk) advance(word *[2]byte) *[2]byte {
	switch bit := uint(word[w.bit/8%2]) >> (w.bit % 8) & 1; {
	case w.steps < 0:
		w.value += 2 * int(bit)
	case bit == downBit(w.value):
		w.set, w.order, w.value = w.set^1<<(w.from&CellMask)^1<<(w.to&CellMask), w.newOrder, w.value-1
		w.place(w.labels[w.from&CellMask], w.to)
		w.labels[w.from&CellMask] = noLabel
	default:
		return w.tryMove()
	}
	w.steps++
	w.region, w.kinds = w.table.Space.region(w.set, 1<<(w.from&CellMask)), 0
	if w.arrived() || w.steps == maxValue {
		return nil
	}
	for direction, cells := range w.table.Space.movableInto(w.region) {
		nearer, further := cells&w.set&w.homeward[direction], cells&w.set&^w.homeward[direction]
		w.untried[direction], w.untried[directions+direction] = nearer, further
		w.kinds |= uint(oneIf(nearer != 0)|oneIf(further != 0)<<directions) << direction
	}
	return w.tryMove()
}

// tryMove aims at the next move that has not been tried. It returns nil if there is none.
func (w *zoneWalk) tryMove() *[2]byte {
	if w.kinds == 0 {
		return nil
	}
	kind := bits.TrailingZeros(w.kinds) % len(w.untried)
	tiles := w.untried[kind]
	w.untried[kind] = tiles & (tiles - 1)
	w.kinds &= w.kinds - uint(oneIf(tiles&(tiles-1) == 0))

	// The direction cannot be predicted, so a sideways move goes through the same arithmetic.
	from, width := tiles.first()&CellMask, w.table.Shape.W
	sign, upright := kind&1*2-1, kind>>1&1
	w.to = from + sign*(1+upright*(width-1))
	gains, gain := &w.table.Space.overtaking[w.labels[from]%MaxTiles], 0
	for _, passed := range w.labels[min(from, w.to)+1:][:width-1] {
		gain += int(gains[passed])
	}
	return w.aim(w.set^1<<from^1<<(w.to&CellMask), w.order+sign*upright*gain, from)
}

// overtakingOf tabulates Table.Overtaking by label, and by the other's. Overtaking noLabel gains nothing.
func overtakingOf(t *Table) (gains [MaxTiles][noLabel + 1]int32) {
	for label := range t.Space.Tiles {
		for other := range t.Space.Tiles {
			gains[label][other] = int32(t.Overtaking(label, other))
		}
	}
	return gains
}
