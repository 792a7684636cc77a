package pdb

import (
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
	w := newWalk(e.Table)
	for wanted := w.begin(e); wanted != nil; {
		wanted = w.advance(wanted)
	}
	return w.result(e.AllMoves)
}

// A walk finds an entry's value. A table holds only one bit of it, so the walk goes downhill to the
// goal, and counts its steps. In each position it tries one move after another, until the entry that
// the move leads to has the bit of a value that is one less. It first tries the moves that bring a
// tile nearer home, as they mostly do lower the value.
type walk interface {
	// begin starts from an entry, and returns the first word to read.
	begin(Entry) *[2]byte
	// advance is given that word. It makes the move that was tried if that leads
	// down. It returns the word for the next move to try, or nil at its end.
	advance(*[2]byte) *[2]byte
	// result returns the value, or the second value, once it has ended.
	result(allMoves bool) (int, error)
}

func newWalk(t *Table) walk {
	if t.Dense {
		return new(denseWalk)
	}
	return new(zoneWalk)
}

// Walks finds the values of several entries. Every step of a walk waits for a read. So the
// walks go in step, and between steps the caller can ask for the reads and do other work.
type Walks struct {
	walks   []walk  // by entry; the two values of one word share a walk
	entries []Entry // as added
	made    []walk  // all that there have been, to be used again
	going   []walk
	wanted  []*[2]byte // for each of those
}

// Reset removes all the walks.
func (w *Walks) Reset() {
	w.walks, w.entries, w.going, w.wanted = w.walks[:0], w.entries[:0], w.going[:0], w.wanted[:0]
}

// Add begins a walk from an entry, before the first Step. All the entries that
// a Walks is ever given must be dense, or none.
func (w *Walks) Add(e Entry) {
	if e.AllMoves {
		if first := slices.Index(w.entries, Entry{e.Table, e.Cells, e.Blank, false}); first >= 0 {
			w.walks, w.entries = append(w.walks, w.walks[first]), append(w.entries, e)
			return
		}
	}
	if len(w.going) == len(w.made) {
		w.made = append(w.made, newWalk(e.Table))
	}
	next := w.made[len(w.going)]
	w.walks, w.entries = append(w.walks, next), append(w.entries, e)
	w.going, w.wanted = append(w.going, next), append(w.wanted, next.begin(e))
}

// Wanted returns the words that the next Step reads. There are none once all walks have ended.
func (w *Walks) Wanted() []*[2]byte { return w.wanted }

// Step takes each walk past one read.
func (w *Walks) Step() {
	for i := len(w.going) - 1; i >= 0; i-- {
		if w.wanted[i] = w.going[i].advance(w.wanted[i]); w.wanted[i] == nil {
			w.going, w.wanted = slices.Delete(w.going, i, i+1), slices.Delete(w.wanted, i, i+1)
		}
	}
}

// Values gives the value of each entry, in the order added, once all walks have ended.
func (w *Walks) Values(values []int) (err error) {
	for i, ended := range w.walks {
		if values[i], err = ended.result(w.entries[i].AllMoves); err != nil {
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

// downBit returns the bit that an entry has if its value is one less than the given one.
func downBit(value int) uint { return uint(value-1) >> 1 & 1 }

// homeward returns, by direction, all cells if a tile on a cell has its home that way, and otherwise none.
func (s *Space) homeward(home, cell int) [directions]Cells {
	dx := int(s.column[home&CellMask] - s.column[cell&CellMask])
	dy := int(s.row[home&CellMask] - s.row[cell&CellMask])
	return [directions]Cells{left: Cells(dx >> 8), right: Cells(-dx >> 8), up: Cells(dy >> 8), down: Cells(-dy >> 8)}
}

// movableInto returns, by direction, the cells from which a tile can move into a region.
func (g *geometry) movableInto(region Cells) [directions]Cells {
	width := uint(g.W) & CellMask
	return [directions]Cells{
		left: region << 1 & g.notLeft, right: region >> 1 & g.notRight, up: region << width & g.all, down: region >> width,
	}
}
