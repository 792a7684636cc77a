package pdb

import "slices"

// While a table is built, each zone has a block with one bit for each order of
// the tiles. A horizontal move keeps the order, so it ORs one block into
// another. A vertical move takes one tile past others: a shift, which is a
// fixed permutation of a block's bits.
//
// To make shifts cheap, a block is cut into lanes. The orders in one lane differ
// only in how the labels 0 to 4 are arranged among their places. So a shift maps
// lanes to lanes, and within a lane it is a shift of five tiles.
type blockLayout struct {
	tiles, lanes int
	unused       lane    // the bits of every lane that stand for no order
	orders       []int32 // Placement.Order at each bit of a block, or -1
	// sources holds, for each shift from*MaxTiles + to, where each lane of the result comes from.
	sources []laneSource
}

type laneSource struct {
	lane  uint16
	shift laneShift
}

func newBlockLayout(tiles int) *blockLayout {
	l := &blockLayout{tiles: tiles, lanes: lanesFor(tiles)}
	l.orders = slices.Repeat([]int32{-1}, l.lanes*laneBits)
	l.sources = make([]laneSource, MaxTiles*MaxTiles*l.lanes)
	places := make(Placement, tiles)
	eachSequence(tiles, func(sequence []uint8) {
		for place, label := range sequence {
			places[label] = uint8(place)
		}
		lane, bit := locate(sequence)
		l.orders[lane*laneBits+bit] = int32(places.Order())
		if bit == 0 {
			l.addSource(lane, sequence)
		}
	})
	for bit, order := range l.orders[:laneBits] {
		if order < 0 {
			l.unused.set(bit)
		}
	}
	return l
}

func lanesFor(tiles int) int { return factorial[max(tiles, laneTiles)] / factorial[laneTiles] }

// locate returns the lane and bit of the labels in the board's order. In the lane's number,
// each label from 5 up has a digit, which counts the lower labels that come after it.
// Ascending labels get bit 0 of lane 0.
func locate(sequence []uint8) (lane, bit int) {
	inLane, count := [laneTiles]uint8{0, 1, 2, 3, 4}, 0 // labels that a small pattern lacks come last
	for at, label := range sequence {
		if label < laneTiles {
			inLane[count] = label
			count++
			continue
		}
		lane += countBelow(sequence[at+1:], label) * lanesFor(int(label))
	}
	return lane, bitInLane(inLane)
}

func countBelow(labels []uint8, limit uint8) (count int) {
	for _, label := range labels {
		if label < limit {
			count++
		}
	}
	return count
}

// addSource follows a lane through every shift, given any one of its sequences.
func (l *blockLayout) addSource(lane int, sequence []uint8) {
	shifted := make([]uint8, len(sequence))
	for from, label := range sequence {
		for to := range sequence {
			copy(shifted, sequence)
			shift(shifted, from, to)
			source := laneSource{lane: uint16(lane)}
			if label < laneTiles {
				source.shift = newLaneShift(countBelow(sequence[:from], laneTiles), countBelow(shifted[:to], laneTiles))
			}
			target, _ := locate(shifted)
			l.sources[(from*MaxTiles+to)*l.lanes+target] = source
		}
	}
}
