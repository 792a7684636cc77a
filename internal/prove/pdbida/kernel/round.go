package kernel

import (
	"context"
	"math/bits"
	"slices"
)

// maxWidth and partitionsPerRound order the nodes of a split, and so are part of searchVersion.
//
// A wider round waits less for memory, but a wide search is slower to get to a
// solution that is there. So rounds widen as the tree grows.
const (
	minWidth, maxWidth = 3, 8 // in blocks
	nodesPerWidth      = 2048 // that earn one more block
	// Of the nodes that come from a frontier, one with under nearGoal moves left
	// most likely leads to a solution. It is followed with few others.
	nearGoal, nearGoalWidth = 40, 2
	// parentsPerBlock fills a block, or nearly.
	parentsPerBlock = 14
	// partitionsPerRound is how many are looked up before the children that they cut off are dropped.
	partitionsPerRound = 2

	// pollEvery is how many rounds go between looks at the context.
	pollEvery = 16
	// logLimit is the length at which the trail log is compacted.
	logLimit = 1 << 17
)

// drain searches until the goal is found or no node is left within the threshold.
func (s *Searcher) drain(ctx context.Context) error {
	for round := 0; s.nextRound(); round++ {
		if round%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s.endRound(&s.stack)
	}
	return nil
}

// nextRound begins a round of the threshold, unless the goal is found or no node is left.
func (s *Searcher) nextRound() bool {
	if s.solved || s.busy+s.stack.len+s.carriedOver.left == 0 {
		return false
	}
	width := int(min(minWidth+s.visited/nodesPerWidth, maxWidth))
	switch {
	case len(s.log) > logLimit+8*s.stack.len && !s.saving && s.carriedOver.left == 0:
		width = 0 // so that all nodes come to be on the stack
		if s.busy == 0 {
			s.log, s.compactedLog = s.log.compactInto(s.compactedLog, s.stack.trails[:s.stack.len]), s.log
		}
	case s.carriedOver.left > 0 && s.stack.len > 0 && s.movesLeft(&s.stack, s.stack.len-1) < nearGoal:
		width = nearGoalWidth
	case s.carriedOver.left > 0 && s.stack.len < width:
		s.carryOver((width-s.busy)*parentsPerBlock - s.stack.len)
	}
	// A block takes as long when it is nearly empty, so a few parents wait for more, unless they are all there is.
	for s.busy < width && (s.stack.len > parentsPerBlock || s.stack.len > 0 && s.busy == 0) {
		s.spawn()
	}
	s.request()
	return true
}

// expand replaces all the nodes of the stack by their children within the threshold, in target.
func (s *Searcher) expand(target *nodes) {
	for s.stack.len+s.busy > 0 {
		for s.busy < maxWidth && s.stack.len > 0 {
			s.spawn()
		}
		s.request()
		s.endRound(target)
	}
}

// request asks for the entries of each busy block in its next partitions.
//
// All the entries are asked for in one burst. Where an entry's page is not in
// the processor's translation buffer, even a prefetch holds up what follows,
// and only those close behind it share the wait.
func (s *Searcher) request() { s.kernel.request(s.blocks[:s.busy]) }

// endRound judges the busy blocks by those entries. After a block's last
// partition, its children within the threshold go to target.
func (s *Searcher) endRound(target *nodes) {
	k, blocks := s.kernel, s.blocks[:s.busy]
	// The last block came from deepest in the stack, so it goes back first.
	for i, b := range slices.Backward(blocks) {
		if s.Reads != nil {
			k.logReads(s.Reads, b)
		}
		k.judge(b)
		b.first, b.end = b.end, min(b.end+partitionsPerRound, len(s.partitions))
		if b.within == 0 || b.first == len(s.partitions) {
			s.finish(b, target)
			s.busy--
			blocks[i], blocks[s.busy] = blocks[s.busy], b
		}
	}
}

// spawn fills one more block with the children of the top of the stack.
func (s *Searcher) spawn() {
	if s.blocks[s.busy] == nil {
		s.blocks[s.busy] = newBlock(s.kernel)
	}
	b, parents := s.blocks[s.busy], s.stack.len
	s.busy++
	s.log = slices.Grow(s.log, blockSize)
	s.kernel.spawn(b, &s.stack, s.log)
	s.log = s.log[:len(s.log)+parents-s.stack.len]
	b.within, b.goals, b.base, b.limit = b.made, 0, uint8(s.base), uint8((s.threshold-s.base)/2)
	b.first, b.end = 0, min(partitionsPerRound, len(s.partitions))
	if s.saving { // a node of the frontier needs all its costs
		b.end = len(s.partitions)
	}
}

func (s *Searcher) finish(b *block, target *nodes) {
	s.keep(target, &b.nodes, 0, b.within)
	s.visited += int64(bits.OnesCount32(b.within))
	if s.saving {
		s.keep(&s.frontier, &b.nodes, 0, b.made&^b.within)
		s.saving = s.frontier.len < s.frontierLimit
	}
	for rest := b.goals & b.within; rest != 0 && !s.solved; rest &= rest - 1 {
		i := bits.TrailingZeros32(rest)
		if s.kernel.get(&b.nodes, i).cells == s.goal {
			s.solved, s.solution = true, s.log.letters(s.Shape, &b.nodes, i)
		}
	}
}

func (s *Searcher) keep(target, source *nodes, from int, mask uint32) {
	if mask != 0 {
		target.reserve()
		s.kernel.keep(target, source, from, mask)
	}
}
