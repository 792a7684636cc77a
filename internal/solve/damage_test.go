package solve

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/oracle"
)

// Tables of seven tiles on 5x3 take 10 MB each, so they are checked as they are read.
func TestDamageToAnyPartOfASummedTableGivesNoWrongAnswer(t *testing.T) {
	oracle.SkipIfShort(t)
	goal, sound := grid.Last(grid.Shape{W: 5, H: 3}), t.TempDir()
	open := func(dir string) *harness {
		h := newHarness(t, dir)
		h.Memory.Limit = 64 << 20
		return h
	}
	h := open(sound)
	if _, err := h.BuildTables(t.Context(), goal, false, nil); err != nil {
		t.Fatal(err)
	}
	random, options := rand.New(rand.NewPCG(1, 1)), []Options{{All: true}, {}, {}, {}}
	var boards []grid.Board
	var want []*Job
	for _, each := range options {
		boards = append(boards, oracle.Shuffled(goal, random))
		want = append(want, h.prove(t, boards[len(boards)-1], goal, each))
	}

	const parts = 3
	for _, suffix := range []string{".table", ".sums1"} {
		for part := range parts {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(sound)); err != nil {
				t.Fatal(err)
			}
			paths, _ := filepath.Glob(filepath.Join(dir, "*7tiles*"+suffix))
			file, err := os.ReadFile(paths[part%len(paths)])
			if err != nil {
				t.Fatal(err)
			}
			for at := max(256, part*len(file)/parts); at < (part+1)*len(file)/parts; at += 61 {
				file[at] ^= 0xff
			}
			if err := os.WriteFile(paths[part%len(paths)], file, 0o644); err != nil {
				t.Fatal(err)
			}
			h := open(dir)
			for i, board := range boards {
				got := h.prove(t, board, goal, options[i])
				if got.Bounds.Upper() != want[i].Bounds.Upper() || !slices.EqualFunc(got.Solutions, want[i].Solutions, slices.Equal) {
					t.Errorf("%s, part %d: %v takes %d moves in %d ways", suffix, part, board, got.Bounds.Upper(), len(got.Solutions))
				}
			}
			if !slices.ContainsFunc(h.notes, func(note string) bool { return strings.Contains(note, "is damaged, or changed") }) {
				t.Errorf("%s, part %d: the notes are %q", suffix, part, h.notes)
			}
		}
	}
}
