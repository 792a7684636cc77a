package relink

import (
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

func rewriteData(section []byte) ([]byte, error) {
	segments, err := joinedSegments(section)
	if err == nil {
		err = dropLines(segments)
	}
	out := appendUnsigned(nil, len(segments))
	for _, s := range segments {
		out = appendSigned(append(out, 0, opI32Const), s.address)
		out = appendVector(append(out, opEnd), s.data)
	}
	return out, err
}

// joinedSegments reads the segments, and joins neighbours. Go's linker starts a new one after any eight
// zeros, which makes the file shorter. But zeros compress to almost nothing, and 100,000 addresses do not.
func joinedSegments(section []byte) (joined []segment, err error) {
	r := &reader{rest: section}
	for count := r.unsigned(); count > 0 && r.err == nil; count-- {
		memory, address, end, data := r.unsigned(), r.instruction(), r.instruction(), r.vector()
		if memory != 0 || address.op != opI32Const || end.op != opEnd {
			r.fail(errors.New("a segment has no plain address"))
		}
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := address.operand - last.address - int64(len(last.data)); gap >= 0 && gap <= longestGap {
				last.data = append(append(last.data, make([]byte, gap)...), data...)
				continue
			}
		}
		joined = append(joined, segment{address.operand, slices.Clone(data)})
	}
	return joined, r.err
}
