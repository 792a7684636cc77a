package pdb

import (
	"math/bits"
	"slices"

	"github.com/taquin/taquin/internal/message"
)

// ErrInconsistent means that a table does not lead to its goal.
var ErrInconsistent error = message.TablesInconsistent.With()

// maxValue is above any value of any table.
const maxValue = 2000

// Entry is one entry of a table.
type Entry struct {
	Table    *Table
	Cells    [MaxTiles]uint8 // by label
	Blank    uint8
	AllMoves bool // the second value of a dense table is meant
}

// Placement returns the cells that are in use.
func (e *Entry) Placement() Placement { return e.Cells[:e.Table.Space.Tiles] }

// Value returns the table's value for a placement and the blank's cell.
func (t *Table) Value(start Placement, blank int) (int, error) {
	entry := Entry{Table: t, Blank: uint8(blank)}
	copy(entry.Cells[:], start)
	return entry.Value()
}

// Value returns the entry's value.
func (e Entry) Value() (int, error) {
	var w walk
	w.begin(&e)
	for w.advance(w.wanted()) {
	}
	return w.result()
}

// Walks finds the values of several entries. A table holds only one bit of a value, so each is
// found by counting the steps of a walk downhill to the goal. Every step waits for a read. So the
// walks go in step, and between steps the caller can ask for the reads and do other work.
type Walks struct {
	walks  []walk
	going  []uint8    // indexes into walks
	wanted []*[2]byte // for each of those
}

// Reset removes all the walks.
func (w *Walks) Reset() { w.walks, w.going, w.wanted = w.walks[:0], w.going[:0], w.wanted[:0] }

// Add begins a walk from an entry.
func (w *Walks) Add(e Entry) {
	index := len(w.walks)
	w.walks = append(w.walks, walk{})
	w.walks[index].begin(&e)
	w.going, w.wanted = append(w.going, uint8(index)), append(w.wanted, w.walks[index].wanted())
}

// Wanted returns the words that the next Step reads. There are none once all walks have ended.
func (w *Walks) Wanted() []*[2]byte { return w.wanted }

// Step takes each walk past one read.
func (w *Walks) Step() {
	count := 0
	for i, index := range w.going {
		if walk := &w.walks[index]; walk.advance(w.wanted[i]) {
			w.going[count], w.wanted[count] = index, walk.wanted()
			count++
		}
	}
	w.going, w.wanted = w.going[:count], w.wanted[:count]
}

// Values gives the value of each entry, in the order added, once all walks have ended.
func (w *Walks) Values(values []int) (err error) {
	for i := range w.walks {
		if values[i], err = w.walks[i].result(); err != nil {
			return err
		}
	}
	return nil
}

// A tile's directions. Sideways moves come first: they keep the order, so their entries lie close.
const (
	left = iota
	right
	up
	down
	directions
)

// noLabel is on a cell that holds none of a pattern's tiles.
const noLabel = MaxTiles

// walk is a position on the way downhill, and the move that it is trying. A batch of easy
// boards spends a good part of its time here, so it avoids branches that cannot be predicted.
type walk struct {
	table    *Table
	keys     *keySteps
	allMoves bool
	labels   [CellMask + 1]uint8 // by cell
	homes    [MaxTiles]uint8
	set      Cells
	key      int
	// homeward holds, by direction, the cells of the tiles whose homes lie that way.
	homeward [directions]Cells
	region   Cells // where the blank can go for nothing
	value    int   // modulo 4
	steps    int   // -1 until the first entry is read

	// untried holds the tiles that can make each kind of move. The kinds are tried in order: by
	// direction, those that bring a tile nearer home, as they mostly do lower the value; then the others.
	untried          [2 * directions]Cells
	kinds            int // has a bit for each of those that is not empty
	from, to, newKey int
	index            uint64 // of the bit that the move leads to
}

// keySteps tabulates Table.Weight and Table.Overtaking. Overtaking noLabel gains nothing.
type keySteps [MaxTiles]struct {
	weight     int32
	overtaking [noLabel + 1]int32
}

func newKeySteps(space *Space, dense bool) (steps keySteps) {
	t := Table{Pattern: Pattern{Dense: dense}, Space: space}
	for label := range space.Tiles {
		steps[label].weight = int32(t.Weight(label))
		for other := range space.Tiles {
			steps[label].overtaking[other] = int32(t.Overtaking(label, other))
		}
	}
	return steps
}

var noLabels = [CellMask + 1]uint8(slices.Repeat([]uint8{noLabel}, CellMask+1))

func (w *walk) begin(e *Entry) {
	t, placement := e.Table, e.Placement()
	w.table, w.allMoves, w.set, w.key, w.steps = t, e.AllMoves, placement.Set(), t.Key(placement), -1
	w.keys, w.labels = &t.Space.orderSteps, noLabels
	if t.Dense {
		w.keys = &t.Space.denseSteps
	}
	label := 0
	for home := range t.Homes.All {
		w.homes[label] = uint8(home)
		w.value += w.place(uint8(label), int(placement[label]))
		label++
	}
	if w.allMoves {
		w.value = t.Shape.Distance(int(e.Blank), t.Blank)
	}
	w.value &= 1
	w.aim(w.set, w.key, int(e.Blank))
}

// aim chooses the next bit to read.
func (w *walk) aim(set Cells, key, blank int) {
	w.from, w.newKey, w.index = blank, key, w.table.index(set, blank, key)
	w.index += AllMovesBit * uint64(oneIf(w.allMoves))
}

// place puts a tile on a cell, and returns a number with the parity of its distance from home.
func (w *walk) place(label uint8, cell int) int {
	space, home := w.table.Space, w.homes[label%MaxTiles]
	dx := int(space.column[home&CellMask] - space.column[cell&CellMask])
	dy := int(space.row[home&CellMask] - space.row[cell&CellMask])
	bit := Cells(1) << (cell & CellMask)
	w.labels[cell&CellMask] = label
	w.homeward[left] = w.homeward[left]&^bit | bit&Cells(dx>>8)
	w.homeward[right] = w.homeward[right]&^bit | bit&Cells(-dx>>8)
	w.homeward[up] = w.homeward[up]&^bit | bit&Cells(dy>>8)
	w.homeward[down] = w.homeward[down]&^bit | bit&Cells(-dy>>8)
	return dx + dy
}

func (w *walk) arrived() bool {
	return (w.homeward[left]|w.homeward[right]|w.homeward[up]|w.homeward[down])&w.set == 0 &&
		w.region.Has(w.table.Blank)
}

// result returns the value that a walk has found by its end.
func (w *walk) result() (int, error) {
	if !w.arrived() {
		return 0, ErrInconsistent
	}
	return w.steps, nil
}

// wanted returns the word that holds the next bit to read.
func (w *walk) wanted() *[2]byte { return (*[2]byte)(w.table.Bits[w.index>>4<<1:]) }

// downBit returns the bit that an entry has if its value is one less.
func (w *walk) downBit() uint8 { return uint8(w.value-1) >> 1 & 1 }

// advance is given the wanted word. It makes the move that was tried if that leads
// down, and chooses the next to try. It reports whether there is one.
func (w *walk) advance(word *[2]byte) bool {
	fetched := word[w.index>>3&1]
	switch bit := fetched >> (w.index & 7) & 1; {
	case w.steps < 0:
		w.value += 2 * int(bit)
	case bit == w.downBit():
		w.set, w.key, w.value = w.set^1<<(w.from&CellMask)^1<<(w.to&CellMask), w.newKey, w.value-1
		w.place(w.labels[w.from&CellMask], w.to)
		w.labels[w.from&CellMask] = noLabel
	default:
		return w.chooseMove()
	}
	w.steps++
	if w.allMoves {
		w.slideBlank(fetched)
	} else {
		w.region = w.table.Space.region(w.set, 1<<(w.from&CellMask))
	}
	w.listMoves()
	return !w.arrived() && w.steps < maxValue && w.chooseMove()
}

// slideBlank goes down as far as moves of other tiles lead, given the byte that has all their bits.
// The cells where it may end all have one value, and make the region.
func (w *walk) slideBlank(fetched uint8) {
	space := w.table.Space
	free := space.all &^ w.set
	var ones Cells // the free cells whose bit is set
	for rest := free; rest != 0; rest, fetched = rest&(rest-1), fetched>>1 {
		ones |= rest & -rest & -Cells(fetched&1)
	}
	w.region = 1 << (w.from & CellMask)
	for w.steps < maxValue {
		lower := space.around(w.region) & free & (ones ^ (Cells(w.downBit()) - 1))
		if lower == 0 {
			return
		}
		w.region, w.value, w.steps = lower, w.value-1, w.steps+1
	}
}

// listMoves lists the moves of the tiles that lie next to the region.
func (w *walk) listMoves() {
	space := w.table.Space
	width := uint(space.W) & CellMask
	w.kinds = w.list(left, w.region<<1&space.notLeft) | w.list(right, w.region>>1&space.notRight) |
		w.list(up, w.region<<width) | w.list(down, w.region>>width)
}

// list lists the moves in one direction of the tiles on some cells, and returns their kinds.
func (w *walk) list(direction int, cells Cells) int {
	nearer, further := cells&w.set&w.homeward[direction], cells&w.set&^w.homeward[direction]
	w.untried[direction], w.untried[directions+direction] = nearer, further
	return (oneIf(nearer != 0) | oneIf(further != 0)<<directions) << direction
}

// chooseMove aims at the next move that has not been tried, and reports whether there is one.
func (w *walk) chooseMove() bool {
	if w.kinds == 0 {
		return false
	}
	kind := bits.TrailingZeros(uint(w.kinds)) % len(w.untried)
	tiles := w.untried[kind]
	w.untried[kind] = tiles & (tiles - 1)
	w.kinds &= w.kinds - oneIf(tiles&(tiles-1) == 0)

	from, width := tiles.first()&CellMask, w.table.Shape.W
	sign, upright := kind&1*2-1, kind>>1&1
	distance := 1 + upright*(width-1)
	w.to = from + sign*distance
	steps, gain := &w.keys[w.labels[from]%MaxTiles], int32(0)
	for _, passed := range w.labels[min(from, w.to)+1:][:width-1] {
		gain += steps.overtaking[passed]
	}
	key := w.key + sign*(upright*int(gain)+distance*int(steps.weight))
	w.aim(w.set^1<<from^1<<(w.to&CellMask), key, from)
	return true
}
