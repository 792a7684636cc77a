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
	const ones = 1<<64 - 1
	images, lanes := imagesByShift(), l.lanes
	for _, zone := range zones {
		bounds := l.bounds[2*zone:][:3]
		keeping, shifting := l.edges[bounds[0]:bounds[1]], l.edges[bounds[1]:bounds[2]]
		first, incomplete := int(zone)*lanes, false
		for i := range lanes {
			seen := &l.seen[first+i]
			low, high := seen[0], seen[1]
			if (low|l.unused[0])&(high|l.unused[1]) == ones {
				continue
			}
			for _, e := range keeping {
				source := &l.others[e.source()*lanes+i]
				low, high = low|source[0], high|source[1]
			}
			for _, e := range shifting {
				from := l.sources[e.shift()*lanes+i]
				source := &l.others[e.source()*lanes+int(from.lane)]
				moreLow, moreHigh := source[0], source[1]
				if from.shift != 0 && moreLow|moreHigh != 0 {
					moreLow, moreHigh = images[from.shift].of(moreLow, moreHigh)
				}
				low, high = low|moreLow, high|moreHigh
			}
			freshLow, freshHigh := low^seen[0], high^seen[1]
			seen[0], seen[1] = low, high
			if l.number&2 != 0 {
				bit1 := &l.bit1[first+i]
				bit1[0], bit1[1] = bit1[0]|freshLow, bit1[1]|freshHigh
			}
			grew = grew || freshLow|freshHigh != 0
			incomplete = incomplete || (low|l.unused[0])&(high|l.unused[1]) != ones
		}
		if !incomplete {
			l.firstLevel[zone] = complete
			completed++
		}
	}
	return completed, grew
}

// of returns the image of a lane. It is written out, as the compiler unrolls no loops.
func (m *laneImages) of(low, high uint64) (imageLow, imageHigh uint64) {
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
	return imageLow, imageHigh
}
