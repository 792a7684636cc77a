package relink

import "slices"

// A writer puts a function's blocks into nested constructs, by the method of Ramsey's "Beyond Relooper" (2022).
// It walks the tree of dominators:
//
//   - A block that only one jump leads forwards to is written in the place of that jump.
//   - A merge follows the end of a WebAssembly block, which is opened before the merge's dominator.
//     All the jumps to it lie within, and branch to that end.
//   - The top of a loop is written within a WebAssembly loop, with all that it dominates.
type writer struct {
	*function
	root *block
	out  []byte
	open []label // the innermost last
}

// A label is a construct that is open, and the block that a branch to it leads to, if any.
type label struct {
	op     byte
	target *block
}

// structured returns the function's new body.
func (f *function) structured() []byte {
	w := &writer{function: f, root: f.analyse(), out: appendUnsigned(nil, len(f.locals))}
	for _, group := range f.locals {
		w.out = append(appendUnsigned(w.out, group.count), group.valueType)
	}
	for _, in := range f.prologue {
		w.out = append(w.out, in.code...)
	}
	w.root.isLoop = slices.ContainsFunc(f.blocks, func(b *block) bool {
		return slices.ContainsFunc(b.predecessors, func(from *block) bool { return isDispatched(from, b) })
	})
	w.tree(w.root)
	return append(w.out, opUnreachable, opEnd)
}

// isDispatched reports whether a jump goes back into a loop that has other ways in.
func isDispatched(from, to *block) bool { return to.order <= from.order && !to.dominates(from) }

// tree writes a block and all that it dominates. The code never falls through.
func (w *writer) tree(b *block) {
	if b.isLoop {
		w.begin(label{opLoop, b})
	}
	for _, merge := range slices.Backward(b.merges) {
		w.begin(label{opBlock, merge})
	}
	if b == w.root {
		w.dispatcher()
	} else {
		w.code(b)
	}
	for _, merge := range b.merges {
		w.end()
		w.tree(merge)
	}
	if b.isLoop {
		w.end()
	}
}

// dispatcher writes the branch to the entry that the PC names. Any other address traps.
func (w *writer) dispatcher() {
	trap := label{opBlock, nil}
	w.begin(trap)
	var depths []int
	for _, b := range w.blockAt {
		if b.isEntry {
			depths = append(depths, w.depth(label{opBlock, b}))
		} else {
			depths = append(depths, w.depth(trap))
		}
	}
	w.out = appendUnsigned(append(w.out, opLocalGet, localPC, opBrTable), len(depths)-1)
	for _, depth := range depths {
		w.out = appendUnsigned(w.out, depth)
	}
	w.end()
	w.out = append(w.out, opUnreachable)
}

func (w *writer) code(b *block) {
	for i := 0; i < len(b.code); i++ {
		in := b.code[i]
		if startsWith(b.code[i:], opIf, opJump, opEnd) {
			if to, direct := w.labelFor(b, b.code[i+1].target); direct {
				w.branch(opBrIf, to)
				i += 2
				continue
			}
		}
		switch {
		case in.op == opJump:
			w.jump(b, in.target)
		case in.op == opUnwindIf: // unlike a branch, this is the same everywhere, and so compresses well
			w.out = append(w.out, opIf, noResult, opI32Const, 1, opReturn, opEnd)
		case in.opens():
			w.out, w.open = append(w.out, in.code...), append(w.open, label{op: in.op})
		case in.op == opEnd:
			w.end()
		default:
			w.out = append(w.out, in.code...)
		}
	}
}

// labelFor returns the construct that a jump can branch to, if there is one.
func (w *writer) labelFor(from, to *block) (l label, direct bool) {
	if to.order > from.order {
		return label{opBlock, to}, to.isMerge
	}
	return label{opLoop, to}, to.dominates(from)
}

func (w *writer) jump(from, to *block) {
	switch l, direct := w.labelFor(from, to); {
	case direct:
		w.branch(opBr, l)
	case isDispatched(from, to):
		w.out = append(appendSigned(append(w.out, opI32Const), int64(to.address)), opLocalSet, localPC)
		w.branch(opBr, label{opLoop, w.root})
	default:
		w.tree(to)
	}
}

func (w *writer) branch(op byte, to label) {
	if op == opBr && to.op == opBlock && w.depth(to) == 0 {
		return // a jump is the last thing before that end
	}
	w.out = appendUnsigned(append(w.out, op), w.depth(to))
}

// depth returns the number by which a branch names a construct that is open.
func (w *writer) depth(l label) int { return len(w.open) - 1 - slices.Index(w.open, l) }

func (w *writer) begin(l label) { w.out, w.open = append(w.out, l.op, noResult), append(w.open, l) }

func (w *writer) end() { w.out, w.open = append(w.out, opEnd), w.open[:len(w.open)-1] }
