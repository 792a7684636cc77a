package pdb

import (
	"sync"
)

// A lane has a bit for each of the 120 orders of five tiles, in the first 15 of
// its 16 bytes, which are little-endian. It fills half of an AVX2 register.
//
// The eight orders in a byte differ only by renaming: by exchanging the labels
// 0 and 1, the labels 2 and 3, or these two pairs. A move does not look at
// labels, so it takes all the bits of a byte to one other byte.
type lane [2]uint64

const (
	laneTiles = 5
	laneBits  = 128
	usedBytes = 15
)

func (l *lane) set(bit int)       { l[bit/64] |= 1 << (bit % 64) }
func (l lane) or(other lane) lane { return lane{l[0] | other[0], l[1] | other[1]} }
func (l lane) byteAt(at int) byte { return byte(l[at/8] >> (at % 8 * 8)) }

// bitInLane returns the bit for the five labels, given in the board's order.
func bitInLane(labels [laneTiles]uint8) int {
	// places counts only the labels 0 to 3, and so says nothing of where label 4 is.
	var places [4]int
	fifth, first, count := 0, uint8(0), 0
	for _, label := range labels {
		if label == 4 {
			fifth = 4 - count
			continue
		}
		if count == 0 {
			first = label
		}
		places[label] = count
		count++
	}
	bit := int(first/2) << 2
	for pair := range 2 {
		if places[2*pair] > places[2*pair+1] {
			bit |= 1 << pair
		}
	}
	partner := places[first^1]
	return 8*(3*fifth+partner-1) + bit
}

// A laneShift is what becomes of a lane when one of its tiles goes from one place
// in the order to another. It is numbered from*laneTiles + to; zero moves nothing.
type laneShift uint16

const laneShifts = laneTiles * laneTiles

// eachBit calls visit with every bit of a lane, and the bit that it becomes.
func (s laneShift) eachBit(visit func(before, after int)) {
	eachSequence(laneTiles, func(sequence []uint8) {
		labels := [laneTiles]uint8(sequence)
		before := bitInLane(labels)
		shift(labels[:], int(s/laneTiles), int(s%laneTiles))
		visit(before, bitInLane(labels))
	})
}

// shift moves one label of a sequence to another place, past those in between.
func shift(sequence []uint8, from, to int) {
	label := sequence[from]
	copy(sequence[from:], sequence[from+1:])
	copy(sequence[to+1:], sequence[to:])
	sequence[to] = label
}

// newLaneShift returns the least number for a shift's effect: neighbours can exchange places in two ways.
func newLaneShift(from, to int) laneShift {
	switch from {
	case to:
		return 0
	case to + 1:
		from, to = to, from
	}
	return laneShift(from*laneTiles + to)
}

// laneImages holds, for each byte of a lane and each value of it, the lane that those bits become.
type laneImages [usedBytes][256]lane

// imagesByShift is how the portable kernel shifts a lane. Zero and the numbers that newLaneShift avoids have nil.
var imagesByShift = sync.OnceValue(func() (all *[laneShifts]*laneImages) {
	all = new([laneShifts]*laneImages)
	for s := laneShift(1); s < laneShifts; s++ {
		if s != newLaneShift(int(s/laneTiles), int(s%laneTiles)) {
			continue
		}
		images := new(laneImages)
		s.eachBit(func(before, after int) { images[before/8][1<<(before%8)].set(after) })
		for at := range images {
			for value := 1; value < 256; value++ {
				images[at][value] = images[at][value&-value].or(images[at][value&(value-1)])
			}
		}
		all[s] = images
	}
	return all
})

// eachSequence calls visit with every arrangement of the labels below n.
func eachSequence(n int, visit func([]uint8)) {
	sequence := make([]uint8, n)
	var place func(label int)
	place = func(label int) {
		if label == n {
			visit(sequence)
			return
		}
		for at := range label + 1 {
			sequence[label], sequence[at] = sequence[at], uint8(label)
			place(label + 1)
			sequence[at] = sequence[label]
		}
	}
	place(0)
}
