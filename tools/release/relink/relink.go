// Package relink rewrites a WebAssembly module that Go has linked, so that it runs faster and
// is less to download. What the program does stays the same.
//
// WebAssembly has no goto, and Go must be able to leave a function and come back to the middle
// of it, when it switches goroutines. So Go wraps each function in a dispatcher: a loop around
// a table of branches, with one for each basic block. Every jump stores the number of its target,
// and goes round that loop. To a browser's compiler, any block may then follow any other. It finds
// no loops, and keeps few values in registers.
//
// This package recovers each function's basic blocks (function.go), and finds those at which a
// goroutine can resume (calls.go). Only these are still reached through the dispatcher. It finds the
// loops (graph.go), and writes the function again with direct branches and real loops (structure.go).
//
// Three more changes only make the module compress better: calls share their return addresses' common
// part (addresses.go), the pieces of the data are joined (data.go), and tracebacks say less (tracebacks.go).
//
// The forms that it reads are those of cmd/internal/obj/wasm in Go's source. An instruction or a
// branch of another form is an error, and a resumption that was not foreseen traps.
package relink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections that are rewritten. The others are copied.
const (
	codeSection = 10
	dataSection = 11
)

// Module returns the rewritten module.
func Module(module []byte) ([]byte, error) {
	sections, isModule := bytes.CutPrefix(module, []byte(header))
	if !isModule {
		return nil, errors.New("this is not a WebAssembly module")
	}
	out := []byte(header)
	for r := (&reader{rest: sections}); len(r.rest) > 0; {
		id, content := r.byte(), r.vector()
		err := r.err
		switch {
		case err != nil:
		case id == codeSection:
			content, err = rewriteCode(content)
		case id == dataSection:
			content, err = rewriteData(content)
		}
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", id, err)
		}
		out = appendVector(append(out, id), content)
	}
	return out, nil
}

func rewriteCode(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	count := r.unsigned()
	out := appendUnsigned(nil, count)
	for index := 0; index < count && r.err == nil; index++ {
		body := r.vector()
		f, err := parseFunction(body)
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", index, err)
		}
		if f != nil {
			f.link()
			f.moveOutGuards()
			f.shareAddresses()
			body = f.structured()
		}
		out = appendVector(out, body)
	}
	return out, r.err
}

// A reader takes values from the front of some bytes. After an error it is empty, and returns zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.rest, r.err = nil, err
	}
}

func (r *reader) take(count int) []byte {
	if count > len(r.rest) {
		r.fail(errors.New("it is cut short"))
		return nil
	}
	taken := r.rest[:count:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads an integer in LEB128: seven bits to a byte, the lowest first. It also returns how many bits it had.
func (r *reader) number() (value int64, bits int) {
	for more := true; more; bits += 7 {
		next := r.byte()
		value, more = value|int64(next&0x7f)<<bits, next&0x80 != 0
	}
	return value, min(bits, 64)
}

func (r *reader) unsigned() int {
	value, _ := r.number()
	return int(uint32(value))
}

func (r *reader) signed() int64 {
	value, bits := r.number()
	return value << (64 - bits) >> (64 - bits)
}

// vector reads bytes that follow their count.
func (r *reader) vector() []byte { return r.take(r.unsigned()) }

func appendUnsigned(out []byte, value int) []byte { return binary.AppendUvarint(out, uint64(value)) }

func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value >= 64; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func appendVector(out, content []byte) []byte {
	return append(appendUnsigned(out, len(content)), content...)
}
