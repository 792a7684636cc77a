package pdb

// level is all that a kernel needs to fill the zones of one side from those of the other.
type level struct {
	blockLayout
	graphSide
	searchSide
	others []lane // what the other side has seen
	side   int
	number uint32
}

// fill is the portable kernel. It adds to each of the zones the orders that are one move from
// those seen, and marks the zones that have all of them as complete. It counts these,
// and reports whether any zone gained an order.
func (l *level) fill(zones []uint32) (completed int, grew bool) {
	var room [mostLanes]lane
	images, lanes := imagesByShift(), l.lanes
	arriving := room[:lanes]
	for _, zone := range zones {
		bounds, first := l.bounds[2*zone:][:3], int(zone)*lanes
		seen := l.seen[first:][:len(arriving)]
		for i := range arriving {
			arriving[i][0], arriving[i][1] = seen[i][0]|l.unused[0], seen[i][1]|l.unused[1]
		}
		for _, e := range l.edges[bounds[0]:bounds[1]] {
			source := l.others[e.source()*lanes:][:len(arriving)]
			for i := range arriving {
				arriving[i][0] |= source[i][0]
				arriving[i][1] |= source[i][1]
			}
		}
		for _, e := range l.edges[bounds[1]:bounds[2]] {
			addShifted(arriving, l.others[e.source()*lanes:][:lanes], l.sources[e.shift()*lanes:], images)
		}
		gained, full := l.admit(arriving, seen, l.bit1[first:])
		grew = grew || gained
		if full {
			l.firstLevel[zone] = complete
			completed++
		}
	}
	return completed, grew
}

const (
	mostLanes = 8 * 7 * 6 // in a block, for MaxTiles
	allOnes   = 1<<64 - 1
)

// addShifted ORs a shifted block into the lanes of another that are not full. Its loop makes no call,
// which would be dear in WebAssembly, and the bytes are written out, as the compiler unrolls no loops.
func addShifted(arriving, block []lane, sources []laneSource, images *[laneShifts]*laneImages) {
	for i, from := range sources[:len(arriving)] {
		target, source := &arriving[i], &block[from.lane]
		low, high := source[0], source[1]
		if from.shift == 0 {
			target[0], target[1] = target[0]|low, target[1]|high
			continue
		}
		if low|high == 0 || target[0]&target[1] == allOnes {
			continue
		}
		m, imageLow, imageHigh := images[from.shift], target[0], target[1]
		add := func(part *lane) { imageLow, imageHigh = imageLow|part[0], imageHigh|part[1] }
		add(&m[0][uint8(low)])
		add(&m[1][uint8(low>>8)])
		add(&m[2][uint8(low>>16)])
		add(&m[3][uint8(low>>24)])
		add(&m[4][uint8(low>>32)])
		add(&m[5][uint8(low>>40)])
		add(&m[6][uint8(low>>48)])
		add(&m[7][uint8(low>>56)])
		add(&m[8][uint8(high)])
		add(&m[9][uint8(high>>8)])
		add(&m[10][uint8(high>>16)])
		add(&m[11][uint8(high>>24)])
		add(&m[12][uint8(high>>32)])
		add(&m[13][uint8(high>>40)])
		add(&m[14][uint8(high>>48)])
		target[0], target[1] = imageLow, imageHigh
	}
}

// admit records the orders that have arrived at a zone, in lanes whose unused bits are set.
func (l *level) admit(arriving, seen, bit1 []lane) (gained, full bool) {
	seen, bit1 = seen[:len(arriving)], bit1[:len(arriving)]
	usedLow, usedHigh := ^l.unused[0], ^l.unused[1]
	var anyFresh uint64
	everywhere := uint64(allOnes)
	for i := range arriving {
		low, high := arriving[i][0], arriving[i][1]
		everywhere &= low & high
		freshLow, freshHigh := low&usedLow^seen[i][0], high&usedHigh^seen[i][1]
		anyFresh |= freshLow | freshHigh
		seen[i][0], seen[i][1] = low&usedLow, high&usedHigh
		if l.number&2 != 0 {
			bit1[i][0] |= freshLow
			bit1[i][1] |= freshHigh
		}
	}
	return anyFresh != 0, everywhere == allOnes
}
