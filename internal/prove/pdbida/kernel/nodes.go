package kernel

import (
	"encoding/binary"

	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// node is one node, spelled out. Lists hold it in their kernel's own form.
type node struct {
	cells [pdb.MaxCells]uint8 // by tile
	// costs holds, for each sum, the moves made plus the sum, less the
	// Searcher's base, halved. A move adds 0 or 1 to it.
	costs [maxSums]uint8
}

// form says how a kernel stores a node: as a byte in each of some rows, a pair of
// bytes in each of some others, and a record of some bytes.
type form struct{ rows, pairRows, recordSize int }

// The sizes of a prune.State and of a trail.
const stateBytes, trailBytes = 4, 4

// nodeBytes returns the room that a node takes in a list.
func (f form) nodeBytes() int64 {
	return int64(f.rows + 2*f.pairRows + f.recordSize + stateBytes + trailBytes)
}

// rowDepth is the row that every form has: the moves made, modulo 256.
const rowDepth = 0

// nodes is a list of nodes.
type nodes struct {
	form
	len     int
	pitch   int        // the room in each row
	bytes   []uint8    // node i's byte of row r is at r*pitch + i
	pairs   [][2]uint8 // likewise
	records []uint8
	states  []prune.State
	trails  []trail // of the nodes' parents
}

// reserve makes room for one more block of nodes.
func (n *nodes) reserve() {
	if n.len+2*blockSize > n.pitch {
		n.resize(2*(n.len+2*blockSize)&^127 | 64) // an odd number of cache lines, so rows do not collide
	}
}

func (n *nodes) resize(pitch int) {
	old := *n
	n.pitch = pitch
	n.bytes = withMargin[uint8](n.rows * pitch)
	n.states = withMargin[prune.State](pitch)
	n.trails = withMargin[trail](pitch)
	if n.pairRows > 0 {
		n.pairs = withMargin[[2]uint8](n.pairRows * pitch)
	}
	if n.recordSize > 0 {
		n.records = make([]uint8, n.recordSize*pitch+len(record{}))
	}
	for r := range n.rows {
		copy(n.row(r), old.row(r))
	}
	for r := range n.pairRows {
		copy(n.pairs[r*pitch:], old.pairs[r*old.pitch:][:n.len])
	}
	copy(n.records, old.records[:n.len*n.recordSize])
	copy(n.states, old.states[:n.len])
	copy(n.trails, old.trails[:n.len])
}

// withMargin leaves a block of elements before a slice, where vectors may overshoot.
func withMargin[T any](count int) []T { return make([]T, blockSize+count)[blockSize:] }

func (n *nodes) row(r int) []uint8 { return n.bytes[r*n.pitch:][:n.len] }

// firstOf returns the mask of a block's first count nodes, or of all of them.
func firstOf(count int) uint32 { return uint32(uint64(1)<<min(count, blockSize) - 1) }

// The low and the high bit of each byte of a word.
const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// deepWithin returns the mask of the nodes of a block whose depth, modulo 128,
// is at least least and below limit.
func (n *nodes) deepWithin(from, least, limit int) (mask uint32) {
	depths := (*[blockSize]uint8)(n.bytes[rowDepth*n.pitch+from:])
	for i := 0; i < blockSize; i += 8 {
		word := binary.LittleEndian.Uint64(depths[i:]) | highBits
		within := (word - uint64(least)*lowBits) &^ (word - uint64(limit)*lowBits) & highBits
		mask |= uint32(within*0x0002040810204081>>56) << i
	}
	return mask & firstOf(n.len-from)
}
