package pdb

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

func buildTable(t testing.TB, p Pattern, threads int) *Table {
	space := NewSpace(p.Shape, p.Homes.Len())
	bits, err := NewBuilder(space).Build(t.Context(), p, threads, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return &Table{p, space, bits}
}

type plainState struct {
	cells [MaxTiles]uint8
	blank int
}

// plainValues is a 0-1 breadth-first search that knows nothing of zones or blocks.
func plainValues(shape grid.Shape, homes Cells, blankHome int, allMoves bool) map[plainState]int {
	goal := plainState{blank: blankHome}
	tiles := 0
	for home := range homes.All {
		goal.cells[tiles] = uint8(home)
		tiles++
	}
	values := map[plainState]int{}
	for value, level := 0, []plainState{goal}; len(level) > 0; value++ {
		var next []plainState
		for ; len(level) > 0; level = level[1:] {
			state := level[0]
			if _, seen := values[state]; seen {
				continue
			}
			values[state] = value
			for m := range grid.Move(4) {
				child, queue := state, &level
				child.blank = shape.Step(state.blank, m)
				if child.blank < 0 {
					continue
				}
				if allMoves {
					queue = &next
				}
				for label := range tiles {
					if int(state.cells[label]) == child.blank {
						child.cells[label], queue = uint8(state.blank), &next
					}
				}
				*queue = append(*queue, child)
			}
		}
		level = next
	}
	return values
}

func TestEveryValueMatchesPlainSearch(t *testing.T) {
	for _, c := range []struct {
		w, h  int
		homes Cells
		blank int
	}{
		{2, 2, 0b0110, 0}, {2, 3, 0b001110, 0}, {3, 3, 0b000011110, 0}, {3, 3, 0b111101000, 4},
		{3, 3, 0b111110010, 0}, {2, 5, 0b1111100000, 2}, {4, 4, 0b10010 | 1<<15, 0}, {5, 5, 0b100010 | 1<<24, 0},
		{5, 2, 0b0110100110, 0}, {3, 3, 0b111111010, 0},
	} {
		shape := grid.Shape{W: c.w, H: c.h}
		table := buildTable(t, New(shape, c.homes, c.blank), 2)
		for state, want := range plainValues(shape, c.homes, c.blank, false) {
			if got, err := table.Value(state.cells[:c.homes.Len()], state.blank); got != want || err != nil {
				t.Fatalf("%s at %v: got %d, %v, want %d", table.Name(), state, got, err, want)
			}
		}
	}
}

func TestEveryDenseValueMatchesPlainSearch(t *testing.T) {
	for _, c := range []struct {
		w, h  int
		homes Cells
		blank int
	}{{3, 3, 0b000011110, 0}, {3, 3, 0b101101000, 4}, {2, 5, 0b1111100000, 2}, {3, 4, 0b110000010000, 1}, {3, 3, 0b10110, 8}, {2, 4, 0b11111100, 0}} {
		shape := grid.Shape{W: c.w, H: c.h}
		p := Pattern{Shape: shape, Homes: c.homes, Blank: c.blank, Dense: true}
		bits, err := BuildDense(t.Context(), p, 2, func(float64) {})
		if err != nil || int64(len(bits)) != p.DenseSize() {
			t.Fatalf("%s: %d bytes: %v", p.Name(), len(bits), err)
		}
		table := &Table{p, NewDenseSpace(shape, c.homes.Len()), bits}
		second := plainValues(shape, c.homes, c.blank, p.HasAllMoves())
		// Most pairs share a walk. Some are parted, as the walks go seven at a time.
		var entries []Entry
		var want []int
		for state, value := range plainValues(shape, c.homes, c.blank, false) {
			entries = append(entries,
				Entry{table, state.cells, uint8(state.blank), false}, Entry{table, state.cells, uint8(state.blank), p.HasAllMoves()})
			want = append(want, value, second[state])
		}
		if got, err := valuesInStep(entries); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: the values differ; error %v", p.Name(), err)
		}
	}
}

// A stored table's name fixes its content, so this sum must never change.
func TestDenseLayoutIsFixed(t *testing.T) {
	p := Pattern{Shape: grid.Shape{W: 3, H: 4}, Homes: 0b111110000000, Dense: true}
	bits, err := BuildDense(t.Context(), p, 1, func(float64) {})
	if got := fmt.Sprintf("%s %08x", p.Name(), crc32.ChecksumIEEE(bits)); err != nil || got != "3x4-d1-5tiles-0000f80-0 f932b531" {
		t.Errorf("got %s: %v", got, err)
	}
}

// valuesInStep walks from seven entries at a time.
func valuesInStep(entries []Entry) ([]int, error) {
	var walks Walks
	values := make([]int, len(entries))
	for first := 0; first < len(entries); first += 7 {
		walks.Reset()
		for _, entry := range entries[first:min(first+7, len(entries))] {
			walks.Add(entry)
		}
		for len(walks.Wanted()) > 0 {
			walks.Step()
		}
		if err := walks.Values(values[first:]); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func TestAWalkInADamagedTableEnds(t *testing.T) {
	for _, dense := range []bool{false, true} {
		p := Pattern{Shape: grid.Shape{W: 3, H: 3}, Homes: 0b11110, Dense: dense}
		table := &Table{p, NewSpace(p.Shape, 4), make([]byte, p.DenseSize())}
		entry := Entry{table, [MaxTiles]uint8{8, 7, 6, 5}, 0, dense}
		if _, err := entry.Value(); !errors.Is(err, ErrInconsistent) {
			t.Errorf("dense %v: got %v", dense, err)
		}
	}
}

func TestEntryCountsArePublishedOnes(t *testing.T) {
	for _, c := range []struct{ side, tiles, entries int }{{4, 7, 139_849_920}, {4, 8, 1_425_191_040}, {5, 6, 181_008_000}} {
		if got := NewSpace(grid.Shape{W: c.side, H: c.side}, c.tiles).Zones * factorial[c.tiles]; got != c.entries {
			t.Errorf("%+v: got %d entries", c, got)
		}
	}
}

func TestPartitionsCoverEveryTileOnce(t *testing.T) {
	for w := 2; w <= 5; w++ {
		for h := w; w*h <= MaxCells; h++ {
			shape := grid.Shape{W: w, H: h}
			for blank := 0; blank < w*h; blank += 2 {
				groups := max(2, (w*h+4)/6)
				partitions := Partitions(shape, blank, groups, 3)
				if w == h {
					partitions = append(partitions, partitions[0].Mirrored(shape, blank))
				}
				for _, p := range partitions {
					covered, count := Cells(1)<<blank, 1
					for _, group := range p {
						covered, count = covered|group, count+group.Len()
						if group.Len() > (w*h-2)/groups+1 {
							t.Fatalf("%v blank %d: group %b is too large", shape, blank, group)
						}
					}
					if covered.Len() != w*h || count != w*h || len(p) != groups {
						t.Fatalf("%v blank %d: %b is no partition", shape, blank, p)
					}
				}
			}
		}
	}
}

func TestCatalogueMakesManyPartitions(t *testing.T) {
	for _, shape := range []grid.Shape{{W: 5, H: 5}, {W: 3, H: 8}} {
		patterns := Catalogue(shape, 1, 4, 60)
		covers := Covers(patterns)
		for _, cover := range covers {
			var all Cells
			for _, index := range cover {
				all ^= patterns[index]
			}
			if len(cover) != 4 || all.Len() != shape.Cells()-1 || all.Has(1) {
				t.Errorf("%v: %v is no partition", shape, cover)
			}
		}
		if len(patterns) < 60 || len(covers) <= len(patterns)/4 {
			t.Errorf("%v: %d patterns make %d partitions", shape, len(patterns), len(covers))
		}
	}
}
