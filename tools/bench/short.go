package main

import (
	"fmt"
)

func measureShort(b *bench) {
	b.eachAlone("game-5x5", b.published("game-5x5"), "200ms")
	b.eachAlone("deepcubea-5x5", b.published("deepcubea-5x5"), "1s")
	b.eachAlone("deepcubea-6x6", b.published("deepcubea-6x6"), "4.5s")
	b.eachAlone("deepcubea-7x7", b.published("deepcubea-7x7"), "5s")
}

var largeRows = []struct {
	size  string
	count int
}{{"10x10", 8}, {"20x20", 3}, {"50x50", 2}, {"100x100", 2}, {"256x256", 1}, {"2x100", 2}, {"3x60", 2}, {"4x40", 2}}

// measureLarge takes turns with each earlier build, board by board.
func measureLarge(b *bench) {
	for _, r := range largeRows {
		var ours totals
		theirs := make([]totals, len(b.peers))
		for _, next := range b.uniform(r.size, r.count) {
			ours.add(b.alone(next, "5s"))
			for i, p := range b.peers {
				if p.earlier != nil {
					theirs[i].add(p.earlier.alone(next, "5s"))
				}
			}
		}
		row(fmt.Sprintf("%d uniform %s, 5s", r.count, r.size), "mean length %.1f; mean run %.2f s, %.0f MB",
			ours.mean(ours.length), ours.mean(ours.seconds), ours.peakMB)
		for i, t := range theirs {
			if t.boards > 0 {
				row("The same, "+b.peers[i].name, "mean length %.1f; ours is %.3f of that",
					t.mean(t.length), ours.length/t.length)
			}
		}
	}
}

func measureLargeLong(b *bench) {
	for _, r := range largeRows {
		first := b.uniform(r.size, 1)[0]
		usual, long := b.alone(first, "5s"), b.alone(first, "50s")
		row("A uniform "+r.size, "%.0f moves in %.2f s; %.0f in %.1f s and %.0f MB: %.3f of that",
			usual.length, usual.seconds, long.length, long.seconds, long.peakMB, long.length/usual.length)
	}
}

func measureLargeMulti(b *bench) {
	for _, side := range []int{5, 10, 20, 50, 100, 256} {
		size := fmt.Sprintf("%dx%d", side, side)
		first := b.uniform(size, 1)[0]
		built := b.alone(first, "5s", "--metric", "multi", "--algorithm", "constructive")
		improved := b.alone(first, "5s", "--metric", "multi")
		row("A uniform "+size, "constructive %.0f; in 5 s %.0f; lower bound %d",
			built.length, improved.length, improved.answers[0].LowerBound)
	}
}

// alone gives a board its own process, with two threads and an empty cache.
func (b *bench) alone(one board, budget string, flags ...string) totals {
	fresh, remove := b.withEmptyCache()
	defer remove()
	return b.solve(fresh.cache, []board{one}, append(flags, "--time", budget, "--threads", "2")...)
}

func (b *bench) eachAlone(name string, boards []board, budget string) {
	if len(boards) == 0 {
		return
	}
	var all totals
	var longest, shortest, peerLength, peerSeconds float64
	for _, next := range boards {
		t := b.alone(next, budget)
		all.add(t)
		longest = max(longest, t.seconds)
		peerLength, peerSeconds = peerLength+next.PeerLength, peerSeconds+next.PeerSeconds
		if next.Shortest != nil {
			shortest += float64(*next.Shortest)
		}
	}
	known := ""
	if shortest > 0 {
		known += fmt.Sprintf("; shortest %.2f", all.mean(shortest))
	}
	if peerLength > 0 {
		known += fmt.Sprintf("; DeepCubeA %.2f in %.0f s", all.mean(peerLength), all.mean(peerSeconds))
	}
	row(name+", "+budget, "mean length %.2f, %d proven; longest run %.2f s, %.0f MB%s",
		all.mean(all.length), all.proven, longest, all.peakMB, known)
}
