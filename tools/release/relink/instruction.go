package relink

import "fmt"

// Opcodes, by their names in the WebAssembly specification.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28 // the first of the loads and stores
	opI64Store     = 0x37
	opI64Store32   = 0x3e // the last
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45 // the first of the arithmetic
	opI32Sub       = 0x6b
	opI64Add       = 0x7c
	opI64Extend32S = 0xc4 // the last
	opPrefixed     = 0xfc

	// These follow opPrefixed. All before them are conversions.
	lastConversion = 7
	memoryCopy     = 10
	memoryFill     = 11

	// noResult is the type of a block, a loop or an if that leaves no value.
	noResult = 0x40
	typeI64  = 0x7e
)

// An instruction is one of WebAssembly's.
type instruction struct {
	op      byte
	operand int64  // a label, a variable, a function or an integer
	labels  []int  // of a br_table; the last is for all higher indexes too
	target  *block // of an opJump
	code    []byte // all of it, as it was read
}

// plain returns an instruction that has no operands.
func plain(op byte) instruction { return instruction{op: op, code: []byte{op}} }

// indexed returns an instruction that names a variable.
func indexed(op byte, index int64) instruction {
	return instruction{op: op, operand: index, code: appendUnsigned([]byte{op}, int(index))}
}

// constant returns an instruction that pushes an integer.
func constant(op byte, value int64) instruction {
	return instruction{op: op, operand: value, code: appendSigned([]byte{op}, value)}
}

func (in instruction) is(op byte, operand int64) bool { return in.op == op && in.operand == operand }

// opens reports whether the instruction starts a construct that an end closes.
func (in instruction) opens() bool { return in.op == opBlock || in.op == opLoop || in.op == opIf }

func (r *reader) instruction() instruction {
	start := r.rest
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op >= opI32Eqz && op <= opI64Extend32S:
	case in.opens(), op == opMemorySize, op == opMemoryGrow:
		r.take(1)
	case op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet:
		in.operand = int64(r.unsigned())
	case op == opBrTable:
		for count := r.unsigned(); count >= 0 && r.err == nil; count-- {
			in.labels = append(in.labels, r.unsigned())
		}
	case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
		r.unsigned()
		r.unsigned()
	case op == opI32Const, op == opI64Const:
		in.operand = r.signed()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefixed:
		r.skipPrefixed()
	default:
		r.fail(fmt.Errorf("unknown opcode %#x", op))
	}
	in.code = start[:len(start)-len(r.rest)]
	return in
}

func (r *reader) skipPrefixed() {
	switch op := r.unsigned(); {
	case op <= lastConversion:
	case op == memoryCopy:
		r.take(2)
	case op == memoryFill:
		r.take(1)
	default:
		r.fail(fmt.Errorf("unknown opcode %#x %d", opPrefixed, op))
	}
}
