package kernel

import "encoding/binary"

// A board of up to 16 cells packs into one word, with 4 bits for each cell. This file holds
// what the two portable kernels for such boards share.

// crossings gives shifts of a packed board, by the blank's cell <<2 | its move.
type crossings [smallCells * 4]struct {
	both   uint64 // a 1 on each of the two cells
	from   uint8
	passed [3]uint8
}

func (k *scalar) newCrossings() (all crossings) {
	for cell := range k.Shape.Cells() {
		for m, slide := range k.slides[cell] {
			c := &all[cell*4+m]
			c.both, c.from = 1<<(4*cell)|1<<(4*slide.blank[0]), 4*slide.blank[0]
			for i := range c.passed {
				c.passed[i] = 4 * slide.passed[0][i]
			}
		}
	}
	return all
}

func (k *scalar) packBoard(n *node) (board uint64) {
	for tile, cell := range n.cells[:k.Shape.Cells()] {
		board |= uint64(tile) << (4 * cell)
	}
	return board
}

// unpack returns the node of a packed board, and of a tally that starts with four costs.
func (k *scalar) unpack(board, tally uint64) (n node) {
	for cell := range k.Shape.Cells() {
		n.cells[board>>(4*cell)&15] = uint8(cell)
	}
	binary.LittleEndian.PutUint32(n.costs[:], uint32(tally))
	return n
}
