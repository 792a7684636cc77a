//go:build !purego

package kernel

import "sync"

// popping holds the constants with which AVX-512 takes a block's parents from a list, without a
// loop whose end the processor could not foresee. pop_amd64.h has the instructions.
//
// A parent's rank is how far it lies below the top of the list. Each of the top 32 has four
// slots, one for each move, from the last move to the first: slot 4*rank + 3 - move. The slots
// that are in use are packed, and the first 32 of those are the block's places, from its end.
//
//lint:file-ignore U1000 The assembly uses what Go does not.
type popping struct {
	slots      [2][64]uint8 // 0, 1, 2, …
	stateBytes [64]uint8    // by slot: the byte of 16 states that has the parent's moves
	// usedSlots gives, by a mask of moves, the bits to test with slotBits. A parent without moves uses its last slot.
	usedSlots [16]uint8
	slotBits  [4]uint8
	moveBits  [16]uint8 // by a slot's last two bits: its move's bit in a mask
	backwards [blockSize]uint8
	ranks     [16]uint32 // of 16 states, in the order of their list
}

var sharedPopping = sync.OnceValue(func() *popping {
	const noMoves = 16
	p := &popping{slotBits: [4]uint8{8, 4, 2, 1 | noMoves}, moveBits: [16]uint8{8, 4, 2, 1}}
	for slot := range uint8(64) {
		p.slots[0][slot], p.slots[1][slot], p.stateBytes[slot] = slot, 64+slot, stateBytes*(15-slot/4)
	}
	for i := range uint8(16) {
		p.usedSlots[i], p.ranks[i] = i, uint32(15-i)
	}
	p.usedSlots[0] = noMoves
	for place := range uint8(blockSize) {
		p.backwards[place] = blockSize - 1 - place
	}
	return p
})
