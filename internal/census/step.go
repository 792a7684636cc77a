package census

import (
	"math/bits"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/perm"
)

// A step takes whole blocks of positions through one step of the blank.
// It adds to the words of target from lo up to hi, and touches no others.
// Both are multiples of the layout's grain. But see its scatters.
type step func(target, source block, lo, hi int)

// grain returns a count of words that no bit-by-bit step mixes with others.
func (s Space) grain() int {
	return int(perm.Factorial(min(s.Cells()-1, tailTiles+s.W-1)) / s.wordRanks)
}

// openNumbering is the numbering of a Space.
type openNumbering struct {
	Space
	parities block // see wordParities
}

func (s openNumbering) layout() layout {
	return layout{Shape: s.Shape, home: s.Home, words: s.words, grain: s.grain()}
}

func (openNumbering) holds(int) bool { return true }

func (s openNumbering) newStep(from int, m grid.Move) step {
	to := s.Step(from, m)
	if from/s.W == to/s.W {
		return unite
	}
	if back := s.Slide(to, from); back.Unit >= s.wordRanks {
		return wordStep(back.Window, int(back.Unit/s.wordRanks))
	}
	return s.bitStep(s.Slide(from, to), s.Parity(from), s.parities)
}

// unite is a step along a row, which keeps the order of the tiles.
func unite(target, source block, lo, hi int) {
	target = target[lo:hi]
	for i, word := range source[lo:hi] {
		target[i] |= word
	}
}

// wordStep leaves the last tiles alone, so it moves runs of whole words.
// Run i of each group comes from run origin[i].
func wordStep(origin []uint32, run int) step {
	return func(target, source block, lo, hi int) {
		digits, offset := lo/run%len(origin), lo%run
		for lo < hi {
			count := min(run-offset, hi-lo)
			unite(target[lo:], source[lo+(int(origin[digits])-digits)*run:], 0, count)
			lo, offset = lo+count, 0
			digits++
			if digits == len(origin) {
				digits = 0
			}
		}
	}
}

// bitStep disturbs the last tiles, so it moves bits one by one within small
// groups of words. Where a bit goes depends on which of its two ranks it means.
func (s Space) bitStep(slide perm.Slide, parity int, parities block) step {
	ranks := slide.Unit * uint64(len(slide.Window))
	group := int(max(ranks/s.wordRanks, 1))
	places := make([][2][64]uint32, group) // word*64 + bit, by the parity of the source word
	for rank := range uint64(group) * s.wordRanks {
		moved, tail := uint64(slide.Apply(uint32(rank))), rank%s.wordRanks
		places[rank/s.wordRanks][parity^perm.Parity(tail)][tail/2] = uint32(moved/s.wordRanks*64 + moved%s.wordRanks/2)
	}
	return func(target, source block, lo, hi int) {
		for first := lo; first < hi; first += group {
			for i, word := range source[first : first+group] {
				index := uint(first + i)
				to := &places[i][parities[index/64]>>(index%64)&1]
				for ; word != 0; word &= word - 1 {
					place := to[bits.TrailingZeros64(word)&63]
					target[first+int(place/64)] |= 1 << (place % 64)
				}
			}
		}
	}
}
