package kernel

import "unsafe"

// A ReadLog is given the address of every entry that a Searcher has read, so that a table
// need be checked only there. It may be given other addresses too, and must not keep the slice.
type ReadLog interface {
	Add(addresses []uintptr)
	// Flush says that the reads so far matter, whatever comes after.
	Flush()
	// Forget says that no result rests on the reads since the last Flush.
	Forget()
}

// logEntries adds some entries to a log.
func logEntries(log ReadLog, entries []*[2]byte) {
	log.Add(unsafe.Slice((*uintptr)(unsafe.Pointer(unsafe.SliceData(entries))), len(entries)))
}

func (k *scalar) logReads(log ReadLog, b *block) {
	logEntries(log, b.scalar.entries[:(b.end-b.first)*len(b.scalar.live)])
}

func (k *scalarDense) logReads(log ReadLog, b *block) {
	logEntries(log, b.scalar.entries[:2*b.scalar.count])
}

func (k *scalarSmall) logReads(log ReadLog, b *block) {
	own := b.scalar
	own.entries = own.entries[:0]
	for _, c := range own.small[:own.count] {
		for side, entry := range c.entries {
			own.entries = append(own.entries, (*[2]byte)(k.byTile[c.tile][side].bits[entry/16*2:]))
		}
	}
	logEntries(log, own.entries)
}
