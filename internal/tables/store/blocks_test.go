package store

import (
	"bytes"
	"context"
	"encoding/hex"
	"os"
	"path/filepath"
	"testing"
	"unsafe"
)

func (f *fixture) getSummed(s *Store, asRead bool) *Table {
	build := func(context.Context, func(float64)) ([]byte, error) {
		f.builds.Add(1)
		return bytes.Clone(f.content), nil
	}
	table, err := s.Get(f.Context(), Spec{Name: "test", Summed: true, CheckAsRead: asRead, Build: build}, nil)
	if err != nil {
		f.Fatal(err)
	}
	return table
}

// passes reads some bytes of a table as a search would, and reports whether it may believe them.
func passes(table *Table, offsets ...int) bool {
	reads := NewReads([]*Table{table})
	for _, offset := range offsets {
		reads.Add([]uintptr{uintptr(unsafe.Pointer(&table.Data[offset])), 1})
	}
	reads.Flush()
	return table.Intact()
}

func TestADamagedBlockFailsWhenItIsRead(t *testing.T) {
	f := newFixture(t)
	f.content = append(f.content, "a short last block"...)
	f.getSummed(f.open(), false)
	last := len(f.content) - 1
	for i, at := range []int{0, blockSize - 1, blockSize, chunkSize - 1, chunkSize, last / 2, last} {
		overwrite(f.path(), int64(headerSize+at))
		s := f.open()
		table := f.getSummed(s, true)
		if !passes(table, (at+2*blockSize)%last) || passes(table, at/blockSize*blockSize) {
			t.Errorf("damage at %d is not found in its own block alone", at)
		}
		if mended := f.getSummed(s, true); !bytes.Equal(mended.Data, f.content) || f.builds.Load() != int64(i+2) {
			t.Errorf("damage at %d is not mended, after %d builds", at, f.builds.Load())
		}
		s.Close()
	}
}

func TestAForgottenReadIsCheckedWhenItComesAgain(t *testing.T) {
	f := newFixture(t)
	f.getSummed(f.open(), false)
	overwrite(f.path(), headerSize)
	table := f.getSummed(f.open(), true)
	reads, first := NewReads([]*Table{table}), []uintptr{uintptr(unsafe.Pointer(&table.Data[0]))}
	reads.Add(first)
	reads.Forget()
	reads.Flush()
	forgotten := table.Intact()
	reads.Add(first)
	if reads.Flush(); !forgotten || table.Intact() {
		t.Errorf("intact after it was forgotten: %v; after it came again: %v", forgotten, table.Intact())
	}
}

func TestManyReadsEndInACheckOfTheWhole(t *testing.T) {
	for _, damaged := range []bool{false, true} {
		f := newFixture(t)
		f.getSummed(f.open(), false)
		if damaged {
			overwrite(f.path(), int64(headerSize+len(f.content)-1))
		}
		table := f.getSummed(f.open(), true)
		var offsets []int
		for at := 0; at < len(f.content)/4; at += blockSize {
			offsets = append(offsets, at)
		}
		if table.isWhole() || passes(table, offsets...) == damaged || table.isWhole() == damaged {
			t.Errorf("damaged %v: intact %v, whole %v", damaged, table.Intact(), table.isWhole())
		}
	}
}

func TestOnlyACallerThatChecksItsReadsGetsAnUncheckedTable(t *testing.T) {
	f := newFixture(t)
	f.getSummed(f.open(), false)
	overwrite(f.path(), 9000)
	s := f.open()
	f.getSummed(s, true)
	if !bytes.Equal(f.getSummed(s, false).Data, f.content) {
		t.Error("the damaged table was handed out")
	}
}

func TestSumsThatAreMissingOrDamagedAreWrittenAgain(t *testing.T) {
	for name, damage := range map[string]func(path string){
		"as an earlier release left it": func(path string) { os.Remove(path) },
		"overwritten":                   func(path string) { overwrite(path, 0) },
		"cut short":                     func(path string) { os.Truncate(path, 100) },
	} {
		f := newFixture(t)
		f.getSummed(f.open(), false)
		want, _ := os.ReadFile(f.path() + sumsSuffix)
		damage(f.path() + sumsSuffix)
		s := f.open()
		passes(f.getSummed(s, true), 0)
		sound := passes(f.getSummed(s, true), 0)
		if got, _ := os.ReadFile(f.path() + sumsSuffix); !sound || !bytes.Equal(got, want) || f.builds.Load() != 1 {
			t.Errorf("%s: sound %v after %d builds, with %d bytes of sums", name, sound, f.builds.Load(), len(got))
		}
	}
}

func TestSumsGoWithTheirTable(t *testing.T) {
	for _, remove := range []func(*fixture, *Store){
		func(_ *fixture, s *Store) { s.Remove(File{Name: "test.table"}) },
		func(f *fixture, s *Store) { os.Remove(f.path()); s.RemoveLeftovers() },
	} {
		f := newFixture(t)
		f.getSummed(f.open(), false)
		remove(f, f.open())
		if _, err := os.Stat(f.path() + sumsSuffix); err == nil {
			t.Error("the sums are left")
		}
	}
}

func TestSumsOfVersion1(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.table")
	writeSums(t.Context(), path, summer{bytes.Repeat([]byte("0123456789"), 30), 0x0123456789abcdef})
	if got, _ := os.ReadFile(path + ".sums1"); hex.EncodeToString(got) != "e5c6d565bddf6f88e0029125" {
		t.Errorf("got %x", got)
	}
}
