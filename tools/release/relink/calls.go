package relink

import "slices"

// callForm is how Go calls a function by name: it pushes the return address on its own stack, calls with
// a PC of zero, reloads SP, and unwinds if the callee has asked it to.
var callForm = []byte{
	opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet,
	opLocalGet, opI64Const, opI64Store,
	opI32Const, opCall,
	opGlobalGet, opLocalSet, opUnwindIf,
}

// The parts of callForm before and after the callee returns.
var (
	beforeReturn = callForm[:slices.Index(callForm, opCall)+1]
	afterReturn  = callForm[len(beforeReturn):]
)

// link marks the blocks at which a goroutine may start or resume. It gives each block that fell
// through a jump, so that the blocks may be put in any order.
func (f *function) link() {
	f.blocks[0].isEntry = true
	for i, b := range f.blocks {
		// A recovered panic resumes at a call of runtime.deferreturn, which Go puts at the start of a block.
		b.isEntry = b.isEntry || startsWith(b.code, callForm...)
		switch rest := f.blocks[i+1:]; {
		case endsWith(b.code, opJump), endsWith(b.code, opReturn), endsWith(b.code, opUnreachable):
		case isDeadEnd(rest):
			b.code = neverReturning(b.code)
		default:
			rest[0].isEntry = endsWith(b.code, opUnwindIf)
			b.code = append(b.code, jumpTo(rest[0]))
		}
	}
}

// isDeadEnd reports whether falling into the first of some blocks could only trap. Such a block follows a panic.
func isDeadEnd(blocks []*block) bool {
	return len(blocks) == 0 || startsWith(blocks[0].code, opUnreachable) ||
		len(blocks[0].code) == 0 && isDeadEnd(blocks[1:])
}

// neverReturning ends some code after which nothing can run. If it ends with a call, the callee comes
// back only to have the stack unwound, and the function passes that on.
func neverReturning(code []instruction) []instruction {
	if endsWith(code, afterReturn...) {
		return append(slices.Clone(code[:len(code)-len(afterReturn)]), plain(opReturn))
	}
	return append(code, plain(opUnreachable))
}

// moveOutGuards gives a block of its own to each call that is all of an if. Go checks so for a nil pointer, and for
// a full stack. Neither call returns, but a compiler that cannot see this keeps every value in memory over it.
//
// A function's checks for nil all share the first one's call. The runtime never resumes a function
// there, nor looks there for its live pointers, so the return address matters only to a traceback.
func (f *function) moveOutGuards() {
	guardForm := slices.Concat([]byte{opIf}, callForm, []byte{opEnd})
	byCallee := map[int64]*block{}
	for _, b := range f.blocks {
		for i := 0; i < len(b.code); i++ {
			if !startsWith(b.code[i:], guardForm...) {
				continue
			}
			call := b.code[i+1:][:len(callForm)]
			callee := call[len(beforeReturn)-1].operand
			if byCallee[callee] == nil {
				byCallee[callee] = &block{code: neverReturning(call)}
				f.blocks = append(f.blocks, byCallee[callee])
			}
			b.code = slices.Replace(b.code, i+1, i+1+len(call), jumpTo(byCallee[callee]))
		}
	}
}

func startsWith(code []instruction, ops ...byte) bool {
	hasOp := func(in instruction, op byte) bool { return in.op == op }
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, hasOp)
}

func endsWith(code []instruction, ops ...byte) bool {
	return startsWith(code[max(0, len(code)-len(ops)):], ops...)
}
