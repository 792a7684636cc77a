package relink

import "slices"

// A return address is the number of a function, and below it an address within the function, of so many bits.
const addressBits = 16

// localBase is the local variable that shareAddresses adds, after localSP.
const localBase = 2

// shareAddresses keeps the function's part of its return addresses in a new local variable. A call then looks
// the same in every function, but for one small number, and compresses better. A compiler folds the sum again.
func (f *function) shareAddresses() {
	base, calls := f.baseAddress()
	if !calls {
		return
	}
	for _, b := range f.blocks {
		var code []instruction
		for _, in := range b.code {
			switch {
			case in.op >= opLocalGet && in.op <= opLocalTee && in.operand >= localBase:
				code = append(code, indexed(in.op, in.operand+1))
			case in.op == opI64Const && in.operand>>addressBits == base>>addressBits:
				offset := constant(opI64Const, in.operand-base)
				code = append(code, indexed(opLocalGet, localBase), offset, plain(opI64Add))
			default:
				code = append(code, in)
			}
		}
		b.code = code
	}
	f.locals = slices.Insert(f.locals, localBase-localSP, locals{count: 1, valueType: typeI64})
	f.prologue = append(f.prologue, constant(opI64Const, base), indexed(opLocalSet, localBase))
}

// baseAddress returns the part that the function's return addresses share, if it makes a call.
func (f *function) baseAddress() (base int64, calls bool) {
	push := slices.Index(callForm, opI64Const)
	for _, b := range f.blocks {
		for i := range b.code {
			if startsWith(b.code[i:], beforeReturn...) {
				return b.code[i+push].operand >> addressBits << addressBits, true
			}
		}
	}
	return 0, false
}
