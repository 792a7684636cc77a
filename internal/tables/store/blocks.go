package store

import (
	"context"
	"encoding/binary"
	"io"
	"os"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/edsrzf/mmap-go"
	"github.com/zeebo/xxh3"

	"github.com/taquin/taquin/internal/safefile"
	"github.com/taquin/taquin/internal/sysmem"
)

// A short search reads a tiny part of a large table, and checking all of it would take
// far longer than the search. So such a table has a second file, with a sum for each of its
// blocks, and a search checks just the blocks that it reads; see Reads.
//
// That file is nothing but the sums, 4 bytes each and little-endian. Each is the low half of a
// block's XXH3, whose seed is the payload's checksum plus the block's number. So a block passes
// only in its own place in its own table, and the file needs no checksum itself: damage to it
// can only make a sound block fail. It is then removed, and the next load checks the whole
// table by its header and writes the sums again.
const (
	// sumsSuffix follows the table's file name. The 1 is the version of the format above.
	sumsSuffix = ".sums1"
	blockSize  = 128
	sumSize    = 4
	// leastSummed is the size below which checking a whole table is as quick as opening a second file.
	leastSummed = 1 << 20
)

func sumsSize(payload int64) int64 { return (payload + blockSize - 1) / blockSize * sumSize }

// summer works out the sums of a payload's blocks.
type summer struct {
	payload  []byte
	checksum uint64 // of the whole payload
}

func (s *summer) sum(block int) uint32 {
	bytes := s.payload[block*blockSize:]
	return uint32(xxh3.HashSeed(bytes[:min(len(bytes), blockSize)], s.checksum+uint64(block)))
}

// writeSums stores the sums beside a table. If it cannot, or ctx ends, the next load checks the table whole.
func writeSums(ctx context.Context, path string, s summer) {
	options := safefile.Options{Mode: sharedMode, NoSync: true}
	_ = safefile.Replace(path+sumsSuffix, options, func(file io.Writer) error {
		sums := make([]byte, sumsSize(int64(len(s.payload))))
		for block := range len(sums) / sumSize {
			if block%(chunkSize/blockSize) == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			binary.LittleEndian.PutUint32(sums[block*sumSize:], s.sum(block))
		}
		_, err := file.Write(sums)
		return err
	})
}

// hasSums reports whether a table's file has sums of the right length beside it.
func hasSums(path string, payload int) bool {
	info, err := os.Stat(path + sumsSuffix)
	return err == nil && info.Size() == sumsSize(int64(payload))
}

// blockChecker checks a mapped table as it is read. It is safe for concurrent use.
type blockChecker struct {
	summer
	path string // of the sums
	sums mmap.MMap

	checked atomic.Int64 // blocks, with repeats

	// The check of the whole, by the header's checksum, goes a chunk at a time.
	chunkSums               chunkSums
	chunksTaken, chunksDone atomic.Int64
}

// openSums returns nil if a table has no sums that can be used.
func openSums(path string, s summer) *blockChecker {
	file, err := openRemovable(path + sumsSuffix)
	if err != nil {
		return nil
	}
	defer file.Close()
	sums, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil
	}
	if int64(len(sums)) != sumsSize(int64(len(s.payload))) {
		_ = sums.Unmap()
		return nil
	}
	sysmem.AdviseHugePages(sums)
	return &blockChecker{summer: s, path: path + sumsSuffix, sums: sums, chunkSums: newChunkSums(s.payload)}
}

// A check asks for the memory of fetchedAtOnce blocks at a time, and keeps fetchedAhead ahead of its hashing.
const fetchedAtOnce, fetchedAhead = 8, 32

// pass reports whether some blocks have their sums.
func (c *blockChecker) pass(blocks []int) bool {
	fetched := 0
	for i, block := range blocks {
		for ; fetched < min(i+fetchedAhead, len(blocks)); fetched += fetchedAtOnce {
			c.prefetch(blocks[fetched:min(fetched+fetchedAtOnce, len(blocks))])
		}
		if c.sum(block) != binary.LittleEndian.Uint32(c.sums[block*sumSize:]) {
			return false
		}
	}
	return true
}

// prefetch asks for the sums of some blocks, and for both of each block's cache lines.
func (c *blockChecker) prefetch(blocks []int) {
	words := make([]*[2]byte, 0, 3*fetchedAtOnce)
	for _, block := range blocks {
		first := min(block*blockSize, len(c.payload)-2)
		last := min(first+blockSize, len(c.payload)) - 2
		words = append(words,
			(*[2]byte)(c.sums[block*sumSize:]), (*[2]byte)(c.payload[first:]), (*[2]byte)(c.payload[last:]))
	}
	runtime.KeepAlive(sysmem.Prefetch(words))
}

// wholeIsDue reports whether the single blocks have cost about half of what checking the whole
// table will. One that lies apart takes about eight times as long as one in a row.
func (c *blockChecker) wholeIsDue() bool {
	return c.checked.Load() > int64(len(c.sums)/sumSize/16)
}

// sumChunk does one chunk of the check of the whole. It reports whether that was the last to be done.
func (c *blockChecker) sumChunk() (last bool) {
	chunk, count := c.chunksTaken.Add(1)-1, int64(c.chunkSums.count())
	if chunk >= count {
		return false
	}
	c.chunkSums.fill(c.payload, int(chunk))
	return c.chunksDone.Add(1) == count
}

// checkBlocks checks blocks that have been read. Once it has had many, each call also checks a
// chunk of the whole table, so that the checking comes to an end, and never holds a search up for long.
func (t *Table) checkBlocks(blocks []int) {
	c, sound := t.blocks, false
	_ = Guard(func() {
		passed := c.pass(blocks)
		c.checked.Add(int64(len(blocks)))
		if passed && c.wholeIsDue() && c.sumChunk() {
			passed = c.chunkSums.checksum() == c.checksum
			t.whole.Store(passed)
		}
		sound = passed
	})
	if !sound && !t.damaged.Swap(true) {
		_ = removeMapped(c.path)
	}
}

// bringIn has the system read a mapped table from the disk, if it must. It stops if ctx ends.
func bringIn(ctx context.Context, data []byte) error {
	const step = 64 << 10 // systems read at least so much around a fault
	var fetched byte
	for chunk := range slices.Chunk(data, chunkSize) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for at := 0; at < len(chunk); at += step {
			fetched |= chunk[at]
		}
	}
	runtime.KeepAlive(fetched)
	return nil
}
