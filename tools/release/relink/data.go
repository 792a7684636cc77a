package relink

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
)

// longestGap is the most zeros between two segments that are filled in to join them.
const longestGap = 4096

// A segment is bytes that are copied to an address when the program starts.
type segment struct {
	address int64
	data    []byte
}

func (s segment) end() int64 { return s.address + int64(len(s.data)) }

func rewriteData(section []byte) ([]byte, error) {
	segments, err := readSegments(section)
	if err != nil {
		return nil, err
	}
	segments = join(segments)
	if err := trimTracebacks(segments); err != nil {
		return nil, err
	}
	out := appendUnsigned(nil, len(segments))
	for _, s := range segments {
		out = appendSigned(append(out, 0, opI32Const), s.address)
		out = appendVector(append(out, opEnd), s.data)
	}
	return out, nil
}

func readSegments(section []byte) (segments []segment, err error) {
	r := &reader{rest: section}
	for count := r.unsigned(); count > 0 && r.err == nil; count-- {
		memory, address, end, data := r.unsigned(), r.instruction(), r.instruction(), r.vector()
		if memory != 0 || address.op != opI32Const || end.op != opEnd {
			r.fail(errors.New("a segment has no plain address"))
		}
		segments = append(segments, segment{address.operand, data})
	}
	return segments, r.err
}

// join returns copies of some segments, which must not overlap, with neighbours joined. Go's linker starts
// a new one after any eight zeros, which makes the file shorter. But zeros compress to almost nothing,
// and 100,000 addresses do not.
func join(segments []segment) (joined []segment) {
	byAddress := func(a, b segment) int { return cmp.Compare(a.address, b.address) }
	for _, s := range slices.SortedFunc(slices.Values(segments), byAddress) { // or a gap might hold another segment
		if len(joined) == 0 || s.address > joined[len(joined)-1].end()+longestGap {
			joined = append(joined, segment{address: s.address})
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-last.end())...), s.data...)
	}
	return joined
}

// find returns the data from the first place that holds some bytes, and that place's address.
// The data are nil if there is no such place.
func find(segments []segment, wanted []byte) (data []byte, address int) {
	for _, s := range segments {
		if at := bytes.Index(s.data, wanted); at >= 0 {
			return s.data[at:], int(s.address) + at
		}
	}
	return nil, 0
}
