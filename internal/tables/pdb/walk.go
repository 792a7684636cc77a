package pdb

import (
	"math/bits"

	"github.com/taquin/taquin/internal/message"
)

// ErrInconsistent means that a table does not lead to its goal.
var ErrInconsistent error = message.TablesInconsistent.With()

const (
	// maxValue is above any value of any table.
	maxValue = 2000
	// maxWalks is how many walks go in step, so that their reads overlap.
	maxWalks = 8
)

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
	entries, values := [1]Entry{{Table: t, Blank: uint8(blank)}}, [1]int{}
	copy(entries[0].Cells[:], start)
	err := Values(entries[:], values[:])
	return values[0], err
}

// Values finds the value of each entry. A table holds only one bit of it, so
// they count the steps of a walk downhill to the goal.
func Values(entries []Entry, values []int) error {
	for ; len(entries) > maxWalks; entries, values = entries[maxWalks:], values[maxWalks:] {
		if err := Values(entries[:maxWalks], values); err != nil {
			return err
		}
	}
	var walks [maxWalks]walk
	for i := range entries {
		walks[i].begin(&entries[i])
	}
	for going := uint(1)<<len(entries) - 1; going != 0; {
		for i := range entries {
			walks[i].fetched = walks[i].table.Bits[walks[i].index>>3]
		}
		for rest := going; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest) % maxWalks
			if walks[i].advance() {
				continue
			}
			if !walks[i].arrived() {
				return ErrInconsistent
			}
			values[i], going = walks[i].steps, going&^(1<<i)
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
)

// The kinds of move that a walk tries, in order: first those that bring a tile
// nearer home, as they mostly do lower the value, then the others by direction.
const (
	nearerSideways = iota
	nearerUpright
	further
	kinds = further + 4
)

// walk is a position on the way downhill, and the move that it is trying.
type walk struct {
	table    *Table
	allMoves bool
	labels   [CellMask + 1]uint8 // by cell
	homes    [MaxTiles]uint8
	set      Cells
	key      int
	// homeward holds, by direction, the cells of the tiles whose homes lie that way.
	homeward [4]Cells
	region   Cells // where the blank can go for nothing
	value    int   // modulo 4
	steps    int   // -1 until the first entry is read

	untried          [kinds]Cells // the tiles that can make each kind of move
	from, to, newKey int
	index            uint64 // of the bit that the move leads to
	fetched          uint8  // the byte that holds it
}

func (w *walk) begin(e *Entry) {
	t, placement := e.Table, e.Placement()
	w.table, w.allMoves, w.set, w.key, w.steps = t, e.AllMoves, placement.Set(), t.Key(placement), -1
	label := 0
	for home := range t.Homes.All {
		w.homes[label] = uint8(home)
		w.value += w.place(label, int(placement[label]))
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
	if w.allMoves {
		w.index += AllMovesBit
	}
}

// place puts a tile on a cell, and returns its distance from home.
func (w *walk) place(label, cell int) int {
	space, home := w.table.Space, w.homes[label&(MaxTiles-1)]
	dx := int(space.column[home&CellMask] - space.column[cell&CellMask])
	dy := int(space.row[home&CellMask] - space.row[cell&CellMask])
	bit := Cells(1) << (cell & CellMask)
	w.labels[cell&CellMask] = uint8(label)
	w.homeward[left] = w.homeward[left]&^bit | bit&Cells(dx>>8)
	w.homeward[right] = w.homeward[right]&^bit | bit&Cells(-dx>>8)
	w.homeward[up] = w.homeward[up]&^bit | bit&Cells(dy>>8)
	w.homeward[down] = w.homeward[down]&^bit | bit&Cells(-dy>>8)
	return max(dx, -dx) + max(dy, -dy)
}

func (w *walk) arrived() bool {
	return (w.homeward[left]|w.homeward[right]|w.homeward[up]|w.homeward[down])&w.set == 0 &&
		w.region.Has(w.table.Blank)
}

func (w *walk) leadsDown(bit uint8) bool { return int(bit&1) == (w.value-1)>>1&1 }

// advance makes the move that was tried if it leads down, and chooses the next
// to try. It reports whether there is one.
func (w *walk) advance() bool {
	switch bit := w.fetched >> (w.index & 7) & 1; {
	case w.steps < 0:
		w.value += 2 * int(bit)
	case w.leadsDown(bit):
		w.set, w.key, w.value = w.set^1<<(w.from&CellMask)^1<<(w.to&CellMask), w.newKey, w.value-1
		w.place(int(w.labels[w.from&CellMask]), w.to)
	default:
		return w.chooseMove()
	}
	w.steps++
	space := w.table.Space
	if w.allMoves {
		w.slideBlank()
	} else {
		w.region = space.region(w.set, 1<<(w.from&CellMask))
	}
	width, home := uint(space.W)&CellMask, &w.homeward
	canLeft, canRight := w.set&(w.region<<1)&space.notLeft, w.set&(w.region>>1)&space.notRight
	canUp, canDown := w.set&(w.region<<width), w.set&(w.region>>width)
	w.untried[nearerSideways] = canLeft&home[left] | canRight&home[right]
	w.untried[nearerUpright] = canUp&home[up] | canDown&home[down]
	w.untried[further+left], w.untried[further+right] = canLeft&^home[left], canRight&^home[right]
	w.untried[further+up], w.untried[further+down] = canUp&^home[up], canDown&^home[down]
	return !w.arrived() && w.steps < maxValue && w.chooseMove()
}

// slideBlank goes down as far as moves of other tiles lead. All their bits are in the byte fetched.
func (w *walk) slideBlank() {
	space := w.table.Space
	w.region = 1 << (w.from & CellMask)
	for open := space.around(w.region) &^ w.set; open != 0 && w.steps < maxValue; {
		cell := open.first()
		open &= open - 1
		if w.leadsDown(w.fetched >> freeBefore(w.set, uint8(cell))) {
			open = space.around(1<<cell) &^ w.set &^ w.region
			w.region, w.value, w.steps = 1<<cell, w.value-1, w.steps+1
		}
	}
}

func (w *walk) chooseMove() bool {
	for kind, tiles := range &w.untried {
		if tiles == 0 {
			continue
		}
		w.untried[kind] &= tiles - 1
		from, direction := tiles.first()&CellMask, kind-further
		if kind < further {
			direction = 2*kind + int(w.homeward[(2*kind+1)&3]>>from&1)
		}
		label, sign, step, gain := int(w.labels[from]), direction&1*2-1, 1, 0
		if direction >= up {
			step = w.table.Shape.W
		}
		w.to = from + sign*step
		for passed := range (w.set & (1<<(max(from, w.to)&CellMask) - 2<<(min(from, w.to)&CellMask))).All {
			gain += w.table.Overtaking(label, int(w.labels[passed&CellMask]))
		}
		w.aim(w.set^1<<from^1<<(w.to&CellMask), w.key+sign*(gain+step*w.table.Weight(label)), from)
		return true
	}
	return false
}
