package kernel

import (
	"bytes"
	"testing"
	"unsafe"

	"github.com/taquin/taquin/internal/tables/pdb"
)

type addressSet map[uintptr]bool

func (s addressSet) Add(addresses []uintptr) {
	for _, address := range addresses {
		s[address&^1] = true
	}
}

func (addressSet) Flush()  {}
func (addressSet) Forget() {}

// checkReadsAreLogged spoils every word of the tables that a search did not log, which must then go just as before.
func checkReadsAreLogged(t *testing.T, withKernel func(*Heuristic) *Heuristic) {
	for _, c := range []setup{setups[6], setups[8], setups[14], setups[16], setups[24]} {
		var tables []*pdb.Table
		sound := c.heuristic(t)
		for _, table := range sound.tables {
			tables = append(tables, &pdb.Table{Pattern: table.Pattern, Space: table.Space, Bits: bytes.Clone(table.Bits)})
		}
		h, logged := withKernel(NewHeuristic(sound.Design, tables, sound.automaton)), addressSet{}
		s, p := h.NewSearcher(), walked(h.Class, 50, 1)
		s.Reads = logged
		want := deepen(t, s, p)
		for _, table := range tables {
			for i := range table.Bits {
				if !logged[uintptr(unsafe.Pointer(&table.Bits[i]))&^1] {
					table.Bits[i] ^= 0xff
				}
			}
		}
		if got := deepen(t, h.NewSearcher(), p); got != want {
			t.Errorf("%v: got %+v, want %+v", c, got, want)
		}
	}
}

func TestEveryReadIsLogged(t *testing.T) {
	checkReadsAreLogged(t, func(h *Heuristic) *Heuristic { return h })
	checkReadsAreLogged(t, (*Heuristic).withScalarKernel)
}
