package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"strconv"

	"github.com/zeebo/xxh3"
	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin/internal/message"
)

// A file is a header and a payload. Numbers are little-endian.
//
//	  0  magic, 8 bytes
//	  8  format version, 4 bytes; 4 zero bytes
//	 16  payload length, 8 bytes
//	 24  payload checksum: XXH3 of the XXH3 sums of its 4 MiB chunks, 8 bytes
//	 32  the file's own name, padded with zero bytes
//	248  XXH3 of the bytes above, 8 bytes
const (
	magic         = "TAQUIN\r\n"
	formatVersion = 1
	headerSize    = 256
	nameOffset    = 32
	headerSumAt   = headerSize - 8
	chunkSize     = 4 << 20
)

// damage is a fault in a file's content, as opposed to a failure to reach it.
type damage struct{ *message.Code }

func (d damage) Error() string { return d.String() }

// The ways that a file can be unfit for use.
var (
	ErrMagic    error = damage{&message.CacheBadMagic}
	ErrVersion  error = damage{&message.CacheBadVersion}
	ErrLength   error = damage{&message.CacheBadLength}
	ErrName     error = damage{&message.CacheBadName}
	ErrChecksum error = damage{&message.CacheBadChecksum}
)

func makeHeader(name string, payload []byte, threads int) []byte {
	header := make([]byte, headerSize)
	copy(header, magic)
	binary.LittleEndian.PutUint32(header[8:], formatVersion)
	binary.LittleEndian.PutUint64(header[16:], uint64(len(payload)))
	sum, _ := checksum(context.Background(), payload, threads) // ordinary memory cannot fault
	binary.LittleEndian.PutUint64(header[24:], sum)
	copy(header[nameOffset:headerSumAt], name)
	binary.LittleEndian.PutUint64(header[headerSumAt:], xxh3.Hash(header[:headerSumAt]))
	return header
}

// checksumIn returns the payload's checksum from a header.
func checksumIn(header []byte) uint64 { return binary.LittleEndian.Uint64(header[24:]) }

// checkHeader checks all of a file but its payload.
func checkHeader(name string, file []byte) error {
	if len(file) < headerSize {
		return ErrLength
	}
	header := file[:headerSize]
	switch version := binary.LittleEndian.Uint32(header[8:]); {
	case string(header[:len(magic)]) != magic:
		return ErrMagic
	case version != formatVersion:
		return message.Because.With(ErrVersion, strconv.Itoa(int(version)))
	case binary.LittleEndian.Uint64(header[headerSumAt:]) != xxh3.Hash(header[:headerSumAt]):
		return ErrChecksum
	case binary.LittleEndian.Uint64(header[16:]) != uint64(len(file)-headerSize):
		return ErrLength
	case string(bytes.TrimRight(header[nameOffset:headerSumAt], "\x00")) != name:
		return ErrName
	}
	return nil
}

// payloadOf checks every byte of a file and returns its payload. It stops if ctx ends.
func payloadOf(ctx context.Context, name string, file []byte, threads int) ([]byte, error) {
	if err := checkHeader(name, file); err != nil {
		return nil, err
	}
	payload := file[headerSize:]
	sum, err := checksum(ctx, payload, threads)
	if err != nil && err == ctx.Err() {
		return nil, err
	}
	if err != nil || sum != checksumIn(file) {
		return nil, ErrChecksum
	}
	return payload, nil
}

func checksum(ctx context.Context, payload []byte, threads int) (uint64, error) {
	sums := newChunkSums(payload)
	var group errgroup.Group
	group.SetLimit(threads)
	for chunk := range sums.count() {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return Guard(func() { sums.fill(payload, chunk) })
		})
	}
	err := group.Wait()
	return sums.checksum(), err
}

// chunkSums holds 8 bytes for each chunk of a payload. Threads may fill different chunks at once.
type chunkSums []byte

func newChunkSums(payload []byte) chunkSums {
	return make(chunkSums, (len(payload)+chunkSize-1)/chunkSize*8)
}

func (s chunkSums) count() int { return len(s) / 8 }

func (s chunkSums) fill(payload []byte, chunk int) {
	bytes := payload[chunk*chunkSize:]
	binary.LittleEndian.PutUint64(s[8*chunk:], xxh3.Hash(bytes[:min(len(bytes), chunkSize)]))
}

func (s chunkSums) checksum() uint64 { return xxh3.Hash(s) }
