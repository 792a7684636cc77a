package grid

import (
	"math"
	"slices"

	"github.com/taquin/taquin/internal/message"
)

// TileError says why some numbers are not the tiles of a board.
type TileError struct {
	Cell    int // the first whose tile is out of range or repeated, or -1 if only the blank is missing
	Tile    int // on that cell
	Count   int // of that tile, or 0 if it is out of range
	Highest int // of the range
	Missing int // the lowest tile that should be there and is not, or -1
}

func (e *TileError) Error() string { return e.In(message.English) }

// In returns the fault in words.
func (e *TileError) In(language message.Language) string {
	return e.Describe(func(tile int) int { return tile }).In(language)
}

// Describe returns the fault for someone who numbers the tiles in another way.
func (e *TileError) Describe(number func(tile int) int) *message.Message {
	if e.Cell < 0 {
		return message.NoBlank.With()
	}
	subject := message.TileNumbered.With(number(e.Tile))
	if e.Tile == 0 {
		subject = message.TheBlank.With()
	}
	var fault *message.Message
	switch e.Count {
	case 0:
		fault = message.TileOutOfRange.With(subject, number(1), number(e.Highest))
	case 2:
		fault = message.TileAppearsTwice.With(subject)
	default:
		fault = message.TileAppearsOften.With(subject, e.Count)
	}
	switch {
	case e.Missing == 0:
		return message.AndNoBlank.With(fault)
	case e.Missing > 0:
		return message.AndTileMissing.With(fault, number(e.Missing))
	}
	return fault
}

// CheckTiles returns a *TileError unless numbers are 0 to len(numbers)-1, once
// each, or with repeats, any numbers up to 65535 and exactly one 0. Beside a Wall, tiles
// may be numbered with gaps.
func CheckTiles[N int | uint16](numbers []N, repeats bool) error {
	if IsSmallPermutation(numbers) { // as most boards are
		return nil
	}
	if slices.ContainsFunc(numbers, func(number N) bool { return int(number) == Wall }) {
		return findWalledFault(numbers, func(cell int) bool { return int(numbers[cell]) == Wall }, repeats)
	}
	return findFault(numbers, repeats)
}

// IsSmallPermutation reports whether numbers are fewer than 64, and are 0 to len(numbers)-1, once each.
func IsSmallPermutation[N int | uint16](numbers []N) bool {
	if len(numbers) >= 64 {
		return false
	}
	var seen uint64
	for _, number := range numbers {
		seen |= 1 << uint(number)
	}
	return seen == 1<<len(numbers)-1 && seen != 0
}

func findFault[N int | uint16](numbers []N, repeats bool) error {
	highest, counted := len(numbers)-1, len(numbers)
	if repeats {
		highest, counted = math.MaxUint16, 1
	}
	var small [64]int32
	counts := small[:min(counted, len(small))]
	if counted > len(small) {
		counts = make([]int32, counted)
	}
	first := -1
	for cell, number := range numbers {
		tile := uint(number)
		if tile < uint(len(counts)) {
			counts[tile]++
		}
		if first < 0 && (tile > uint(highest) || tile < uint(len(counts)) && counts[tile] > 1) {
			first = cell
		}
	}
	if first < 0 && (!repeats || counts[0] == 1) {
		return nil
	}
	fault := &TileError{Cell: first, Highest: highest, Missing: slices.Index(counts, 0)}
	if first >= 0 {
		fault.Tile = int(numbers[first])
	}
	if uint(fault.Tile) < uint(len(counts)) {
		fault.Count = int(counts[fault.Tile])
	}
	return fault
}

// walledFromNumbers is FromNumbers for a shape with walls.
func walledFromNumbers(shape Shape, numbers []int, repeats bool) (Board, error) {
	if err := findWalledFault(numbers, shape.IsWall, repeats); err != nil {
		return Board{}, err
	}
	var tiles []uint16
	for cell, number := range numbers {
		if !shape.IsWall(cell) {
			tiles = append(tiles, uint16(number))
		}
	}
	return shape.WithOpenTiles(tiles), nil
}

func findWalledFault[N int | uint16](numbers []N, isWall func(cell int) bool, repeats bool) error {
	const highest = WallFiller - 1
	counts := make(map[N]int, len(numbers))
	for cell, number := range numbers {
		if !isWall(cell) {
			counts[number]++
		}
	}
	fault := TileError{Cell: -1, Highest: highest, Missing: -1}
	if counts[0] == 0 {
		fault.Missing = 0
	}
	for cell, number := range numbers {
		switch {
		case isWall(cell):
		case number < 0 || number > highest:
			fault.Cell, fault.Tile = cell, int(number)
			return &fault
		case counts[number] > 1 && (!repeats || number == 0):
			fault.Cell, fault.Tile, fault.Count = cell, int(number), counts[number]
			return &fault
		}
	}
	if counts[0] == 0 {
		return &fault
	}
	return nil
}

// CheckDistinct is CheckTiles for a board without repeats. One with walls passes once it is Renumbered.
func (b Board) CheckDistinct() error { return CheckTiles(b.Tiles, false) }

// SameTiles reports whether two boards hold the same tiles, each as often.
func SameTiles(a, b Board) bool {
	return slices.Equal(slices.Sorted(slices.Values(a.Tiles)), slices.Sorted(slices.Values(b.Tiles)))
}

// HasRepeats reports whether some tile appears more than once.
func (b Board) HasRepeats() bool {
	tiles := b.OpenTiles()
	slices.Sort(tiles)
	return len(slices.Compact(tiles)) < len(tiles)
}
