package store

import (
	"slices"
	"unsafe"
)

const (
	// readsPerCheck is the most reads that wait for a check. They are then still in the processor's cache.
	readsPerCheck = 2048
	// blocksAtOnce keeps the pages of a check within the processor's translation buffer.
	blocksAtOnce = 256
	recentBits   = 10
)

// Reads checks the blocks that one search reads, in tables that were got with Spec.CheckAsRead.
// The search gives it the address of every entry, and calls Flush before it asks whether
// the tables are Intact. It is not safe for concurrent use.
type Reads struct {
	tables    []*Table
	addresses []uintptr
	blocks    []int
	// recent holds the addresses of some blocks that have been added, by a hash of them. About a
	// third of a search's reads are in a block that it has just read.
	recent *[1 << recentBits]uintptr
}

// NewReads returns the Reads for a search on some tables.
func NewReads(tables []*Table) *Reads { return &Reads{tables: tables} }

// Wanted reports whether any of the tables has yet to be checked whole. If not, no reads need be added.
func (r *Reads) Wanted() bool {
	return slices.ContainsFunc(r.tables, func(t *Table) bool { return !t.isWhole() })
}

// Add records reads. An address that is in none of the tables is ignored.
func (r *Reads) Add(addresses []uintptr) {
	if r.recent == nil {
		r.recent = new([1 << recentBits]uintptr)
	}
	recent, count := r.recent, len(r.addresses)
	all := slices.Grow(r.addresses, len(addresses))[:count+len(addresses)]
	for _, address := range addresses {
		// Each is written, and only some are counted, as a branch could not be predicted.
		// A mapped payload starts on a multiple of blockSize, so its blocks do too.
		address &^= blockSize - 1
		known := &recent[uint32(address/blockSize)*0x9e3779b1>>(32-recentBits)]
		all[count] = address
		if *known != address {
			count++
		}
		*known = address
	}
	r.addresses = all[:count]
	if count >= readsPerCheck {
		r.Flush()
	}
}

// Flush checks the reads so far. A table that fails is no longer Intact.
func (r *Reads) Flush() {
	for _, table := range r.tables {
		if table.isWhole() {
			continue
		}
		for blocks := range slices.Chunk(r.blocksIn(table.Data), blocksAtOnce) {
			table.checkBlocks(blocks)
		}
	}
	r.addresses = r.addresses[:0]
}

// Forget drops the reads that have not been checked yet, for a search whose result does not rest on them.
func (r *Reads) Forget() {
	if r.addresses = r.addresses[:0]; r.recent != nil {
		clear(r.recent[:])
	}
}

// blocksIn returns the blocks of a payload that hold any of the addresses.
func (r *Reads) blocksIn(payload []byte) []int {
	r.blocks = slices.Grow(r.blocks[:0], len(r.addresses))
	blocks, count := r.blocks[:len(r.addresses)], 0
	start := uintptr(unsafe.Pointer(unsafe.SliceData(payload)))
	for _, address := range r.addresses {
		offset := address - start
		blocks[count] = int(offset / blockSize)
		if offset < uintptr(len(payload)) {
			count++
		}
	}
	return blocks[:count]
}
