package kernel

// blockSize is how many children a kernel takes at once: one for each bit of a mask.
const blockSize = 32

// block holds the children of some nodes while they are being judged.
type block struct {
	nodes
	made   uint32 // the places that hold a child
	within uint32 // the children not yet found to exceed the threshold
	goals  uint32 // those whose first sum is zero, modulo 256

	base, limit uint8 // the Searcher's
	first, end  int   // the partitions that this round looks up

	scalar *scalarBlock
	vector vectorBlock
}

func newBlock(k kernel) *block {
	b := &block{nodes: nodes{form: k.form()}}
	b.resize(blockSize)
	b.len = blockSize
	k.prepare(b)
	return b
}

// kernel does the work on nodes, in the form that suits a kind of processor.
// All kernels leave the same nodes in the same order. They are immutable.
type kernel interface {
	form() form
	// prepare gives a new block its working memory.
	prepare(b *block)
	// put stores the first node of a list, given the value of each pattern.
	put(list *nodes, n *node, values []int)
	get(list *nodes, i int) node

	// spawn pops parents while all their children fit in b,
	// which it fills from the end. A parent without moves leaves one place empty.
	// It writes the parents' entries after the log's end, in the order popped.
	spawn(b *block, parents *nodes, log trailLog)
	// request finds the entries of the children within the threshold, in each
	// block's partitions from first to end, and asks for them, the last block's first.
	request(blocks []*block)
	// logReads logs the entries that request found for a block, which has yet to be judged.
	logReads(log ReadLog, b *block)
	// judge applies the entries to the costs, and brings b.within and b.goals up to date.
	judge(b *block)
	// keep appends to target, which has room, the masked nodes of a block of
	// source. They may be one list, if the nodes do not move forwards.
	keep(target, source *nodes, from int, mask uint32)
}
