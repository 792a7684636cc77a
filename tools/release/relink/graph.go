package relink

import "slices"

// A node is what the analysis knows of a block. The graph's root is the dispatcher, whose successors are the entries.
type node struct {
	successors, predecessors []*block // with one for each jump
	order                    int      // in reverse postorder; zero for the root, and for a block that nothing reaches
	dominator                *block   // the last block that every way to this one passes through

	isLoop  bool     // a block that it dominates jumps back to it
	isMerge bool     // it is an entry, or several jumps lead forwards to it
	merges  []*block // those that it is the dominator of, in order
}

// analyse fills in the blocks' nodes, and returns the root.
//
// WebAssembly's loops can be entered only at the top, but a goroutine may resume in the middle of a
// loop that has a call. The jump back to the top of such a loop has to stay with the dispatcher. That
// makes its target an entry, which may in turn be in the middle of an outer loop.
func (f *function) analyse() (root *block) {
	for {
		blocks := f.ordered()
		findDominators(blocks)
		settled := true
		for _, b := range blocks[1:] {
			forwards := 0
			for _, from := range b.predecessors {
				switch {
				case from.order < b.order:
					forwards++
				case b.dominates(from):
					b.isLoop = true
				case !b.isEntry:
					b.isEntry, settled = true, false
				}
			}
			if b.isMerge = b.isEntry || forwards > 1; b.isMerge {
				b.dominator.merges = append(b.dominator.merges, b)
			}
		}
		if settled {
			return blocks[0]
		}
	}
}

// ordered makes the graph afresh, and returns the root and the blocks that it reaches, in reverse postorder.
// In that order only the jumps that close a loop go backwards.
func (f *function) ordered() []*block {
	root := new(block)
	for _, b := range f.blocks {
		b.node = node{}
		if b.isEntry {
			root.successors = append(root.successors, b)
		}
		for _, in := range b.code {
			if in.op == opJump {
				b.successors = append(b.successors, in.target)
			}
		}
	}
	var blocks []*block
	var visit func(*block)
	visit = func(b *block) {
		for _, next := range b.successors {
			if next.predecessors = append(next.predecessors, b); len(next.predecessors) == 1 {
				visit(next)
			}
		}
		blocks = append(blocks, b)
	}
	visit(root)
	slices.Reverse(blocks)
	for order, b := range blocks {
		b.order = order
	}
	return blocks
}

// findDominators is the algorithm of Cooper, Harvey and Kennedy (2001), on blocks in reverse postorder.
func findDominators(blocks []*block) {
	blocks[0].dominator = blocks[0]
	for changed := true; changed; {
		changed = false
		for _, b := range blocks[1:] {
			var common *block
			for _, from := range b.predecessors {
				if from.dominator != nil {
					common = commonDominator(from, common)
				}
			}
			changed = changed || b.dominator != common
			b.dominator = common
		}
	}
}

// commonDominator returns the last block that dominates both a and b, or a if b is nil.
func commonDominator(a, b *block) *block {
	for b != nil && a != b {
		if a.order > b.order {
			a = a.dominator
		} else {
			b = b.dominator
		}
	}
	return a
}

func (b *block) dominates(other *block) bool { return commonDominator(b, other) == b }
