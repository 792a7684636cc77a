package relink

import (
	"errors"
	"slices"
)

// Go writes a function in this form, and leaves out the outer block and the loop if nothing branches to them:
//
//	global.get SP; local.set SP
//	block                          ;; a branch to this one unwinds the stack
//	  loop                         ;; a jump is: i32.const ADDRESS; local.set PC; br to this loop
//	    block … block              ;; one for each basic block
//	      local.get PC; br_table   ;; the dispatcher, from an address to its basic block
//	    end  BASIC BLOCK 0
//	    …
//	    end  BASIC BLOCK N
//	  end
//	  unreachable
//	end
//	i32.const 1
//
// A callee returns 1 to have the stack unwound, so a call is followed by a br_if to the outer block. That
// ends a basic block. When the goroutine next runs, the function is called with the next block's address as its PC.

// The local variables that every such function has.
const (
	localPC = 0
	localSP = 1
)

// Two more opcodes, which WebAssembly lacks, stand for the branches that leave a basic block.
const (
	opJump     = 0xf0
	opUnwindIf = 0xf1
)

// A function is the basic blocks of one that has a dispatcher.
type function struct {
	locals   []locals      // the first is SP alone
	prologue []instruction // before the dispatcher
	blocks   []*block      // in Go's order
	blockAt  []*block      // by address
}

// locals declares some local variables of one type.
type locals struct {
	count     int
	valueType byte
}

// A block is a basic block.
type block struct {
	address int
	code    []instruction
	isEntry bool // the dispatcher can branch to it
	node
}

// parseFunction returns nil, and no error, for a function without a dispatcher.
func parseFunction(body []byte) (*function, error) {
	r, f := &reader{rest: body}, new(function)
	for groups := r.unsigned(); groups > 0 && r.err == nil; groups-- {
		f.locals = append(f.locals, locals{r.unsigned(), r.byte()})
	}
	f.prologue = []instruction{r.instruction(), r.instruction()}
	if !f.prologue[0].is(opGlobalGet, 0) || !f.prologue[1].is(opLocalSet, localSP) {
		return nil, r.err
	}

	var open []instruction
	in := r.instruction()
	for ; in.op == opBlock || in.op == opLoop; in = r.instruction() {
		open = append(open, in)
	}
	if len(open) == 0 || !in.is(opLocalGet, localPC) {
		return nil, r.err
	}
	table := r.instruction()
	if table.op != opBrTable || r.instruction().op != opEnd || slices.Max(table.labels) >= len(open) {
		return nil, errors.New("the dispatcher has an unknown form")
	}
	for address, index := range table.labels {
		if index == len(f.blocks) {
			f.blocks = append(f.blocks, &block{address: address})
		} else if index != len(f.blocks)-1 {
			return nil, errors.New("the basic blocks are out of order")
		}
		f.blockAt = append(f.blockAt, f.blocks[index])
	}

	outer := open[:len(open)-len(f.blocks)]
	for i, b := range f.blocks {
		b.code = f.readBlock(r, len(f.blocks)-1-i, outer)
	}
	return f, r.err
}

// readBlock reads up to the end that closes a basic block. That lies within one block for each later
// basic block, and within the outer constructs.
func (f *function) readBlock(r *reader, later int, outer []instruction) (code []instruction) {
	for depth := 0; r.err == nil; {
		in := r.instruction()
		switch {
		case in.op == opNop:
			continue
		case in.opens():
			depth++
		case in.op == opEnd && depth == 0:
			return code
		case in.op == opEnd:
			depth--
		case in.op == opBrTable:
			r.fail(errors.New("a basic block has a br_table"))
		case (in.op == opBr || in.op == opBrIf) && int(in.operand) >= depth:
			var construct instruction
			if outwards := int(in.operand) - depth - later; outwards >= 0 && outwards < len(outer) {
				construct = outer[len(outer)-1-outwards]
			}
			switch {
			case in.op == opBrIf && construct.op == opBlock:
				in = instruction{op: opUnwindIf}
			case in.op == opBr && construct.op == opLoop && endsWith(code, opI32Const, opLocalSet):
				address := min(int(code[len(code)-2].operand), len(f.blockAt)-1)
				in, code = jumpTo(f.blockAt[address]), code[:len(code)-2]
			default:
				r.fail(errors.New("a branch has an unknown form"))
			}
		}
		code = append(code, in)
	}
	return nil
}

func jumpTo(target *block) instruction { return instruction{op: opJump, target: target} }
