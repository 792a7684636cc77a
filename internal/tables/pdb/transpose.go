package pdb

import "encoding/binary"

// transposedZones is how many zones are transposed together: enough that each order's bits are written in a long run.
const transposedZones = 4096

// transpose copies a range of zones from blocks, where one zone's orders lie
// together, to the table, where one order's zones do. from is a multiple of 64.
func (s *search) transpose(table []byte, from, to int) {
	var blocks [transposedZones][]lane
	for zone := from; zone < to; zone++ {
		blocks[zone-from] = s.bit1Of(zone)
	}
	rowBytes, count := s.space.Stride()/8, (to-from+63)/64
	var squares [transposedZones / 64][64]uint64
	for word := range 2 * s.layout.lanes {
		for i, block := range blocks[:to-from] {
			squares[i/64][i%64] = block[word/2][word%2]
		}
		clear(squares[count-1][(to-from-1)%64+1:])
		for i := range count {
			transposeSquare(&squares[i])
		}
		for bit, order := range s.layout.orders[64*word:][:64] {
			if order < 0 {
				continue
			}
			row := table[int(order)*rowBytes+from/8:][:8*count]
			for i := range count {
				binary.LittleEndian.PutUint64(row[8*i:], squares[i][bit])
			}
		}
	}
}

// transposeSquare transposes a 64x64 matrix of bits, by exchanging ever smaller squares across its
// diagonal (Warren, Hacker's Delight, section 7-3). Four rows at a time take two steps in registers.
func transposeSquare(m *[64]uint64) {
	for row := range 16 {
		a, c := exchange(m[row], m[row+32], 32, 0x00000000ffffffff)
		b, d := exchange(m[row+16], m[row+48], 32, 0x00000000ffffffff)
		m[row], m[row+16] = exchange(a, b, 16, 0x0000ffff0000ffff)
		m[row+32], m[row+48] = exchange(c, d, 16, 0x0000ffff0000ffff)
	}
	for first := 0; first < 64; first += 16 {
		m := (*[16]uint64)(m[first:])
		for row := range 4 {
			a, c := exchange(m[row], m[row+8], 8, 0x00ff00ff00ff00ff)
			b, d := exchange(m[row+4], m[row+12], 8, 0x00ff00ff00ff00ff)
			m[row], m[row+4] = exchange(a, b, 4, 0x0f0f0f0f0f0f0f0f)
			m[row+8], m[row+12] = exchange(c, d, 4, 0x0f0f0f0f0f0f0f0f)
		}
	}
	for first := 0; first < 64; first += 4 {
		m := (*[4]uint64)(m[first:])
		a, c := exchange(m[0], m[2], 2, 0x3333333333333333)
		b, d := exchange(m[1], m[3], 2, 0x3333333333333333)
		m[0], m[1] = exchange(a, b, 1, 0x5555555555555555)
		m[2], m[3] = exchange(c, d, 1, 0x5555555555555555)
	}
}

// exchange swaps the bits of the lower row that are in the mask with those of the upper that lie so far above them.
func exchange(upper, lower uint64, apart uint, mask uint64) (uint64, uint64) {
	differ := (upper>>apart ^ lower) & mask
	return upper ^ differ<<apart, lower ^ differ
}
