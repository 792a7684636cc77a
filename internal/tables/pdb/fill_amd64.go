//go:build !purego

package pdb

import (
	"sync"

	"golang.org/x/sys/cpu"
)

var haveVectors = cpu.X86.HasAVX2

// laneShuffle is how the vector kernel shifts a lane. It moves the bytes, and then
// exchanges bits within them: first those that are 1 apart, then 2, and then 4.
type laneShuffle struct {
	from  [16]uint8    // the byte that each byte takes
	swaps [3][16]uint8 // the lower bit of each pair that is exchanged
}

var shufflesByShift = sync.OnceValue(func() *[laneShifts]laneShuffle {
	all := new([laneShifts]laneShuffle)
	for s := range laneShift(laneShifts) {
		shuffle := &all[s]
		shuffle.from[usedBytes] = usedBytes
		s.eachBit(func(before, after int) {
			shuffle.from[after/8] = uint8(before / 8)
			at := before % 8
			for stage := range shuffle.swaps {
				if apart := 1 << stage; (at^after)&apart != 0 {
					shuffle.swaps[stage][after/8] |= 1 << (at &^ apart)
					at ^= apart
				}
			}
		})
	}
	return all
})

// fillByVectors is fill with AVX2.
func (l *level) fillByVectors(zones []uint32) (completed int, grew bool) {
	if l.lanes == 1 {
		return fillOneLane(l, zones, shufflesByShift())
	}
	return fillSixLanes(l, zones, shufflesByShift())
}

//go:noescape
func fillOneLane(l *level, zones []uint32, shuffles *[laneShifts]laneShuffle) (completed int, grew bool)

// fillSixLanes takes a block six lanes at a time. A pattern of six tiles or more has a multiple of that.
//
//go:noescape
func fillSixLanes(l *level, zones []uint32, shuffles *[laneShifts]laneShuffle) (completed int, grew bool)
