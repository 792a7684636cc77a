package kernel

import (
	"math/bits"
	"slices"

	"github.com/taquin/taquin/internal/tables/pdb"
)

// fitting knows which nodes of a sample each partition lets through.
type fitting struct {
	groups  []pdb.Cells
	covers  [][]int    // the partitions, as indexes into groups
	through [][]uint64 // by partition: a bit for each node
}

func newFitting(groups []pdb.Cells, values [][]int, sample [][]tileMove, threshold int) *fitting {
	f := &fitting{groups: groups, covers: pdb.Covers(groups)}
	for _, cover := range f.covers {
		through := make([]uint64, (len(sample)+63)/64)
		for i, path := range sample {
			excess := len(path) - threshold
			for _, group := range cover {
				excess += values[group][i]
			}
			through[i/64] |= uint64(excess-1) >> 63 << (i % 64)
		}
		f.through = append(f.through, through)
	}
	return f
}

// choose replaces the partitions beyond the kept ones, one at a time, while that
// lets fewer nodes through. The best partition comes first, to save the others' reads.
func (f *fitting) choose(partitions []pdb.Partition) (chosen []pdb.Partition) {
	var picks []int
	for _, partition := range partitions {
		picks = append(picks, slices.IndexFunc(f.covers, func(cover []int) bool {
			return !slices.ContainsFunc(cover, func(group int) bool { return !slices.Contains(partition, f.groups[group]) })
		}))
	}
	for least, before := f.counter(picks[1:])(picks[0]), -1; least != before; {
		before = least
		for at := keptPartitions; at < len(picks); at++ {
			countWith := f.counter(slices.Concat(picks[:at], picks[at+1:]))
			for trial := range f.covers {
				if count := countWith(trial); count < least {
					least, picks[at] = count, trial
				}
			}
		}
	}
	for at := range picks {
		countWith := f.counter(picks[:at])
		for other := at + 1; other < len(picks); other++ {
			if countWith(picks[other]) < countWith(picks[at]) {
				picks[at], picks[other] = picks[other], picks[at]
			}
		}
		var partition pdb.Partition
		for _, group := range f.covers[picks[at]] {
			partition = append(partition, f.groups[group])
		}
		chosen = append(chosen, partition)
	}
	return chosen
}

// counter returns a function that counts the nodes that pass every partition
// which the patterns of the picks and of one more make.
func (f *fitting) counter(picks []int) func(added int) int {
	picked := make([]bool, len(f.groups))
	for _, pick := range picks {
		for _, group := range f.covers[pick] {
			picked[group] = true
		}
	}
	passed, through := slices.Repeat([]uint64{1<<64 - 1}, len(f.through[0])), make([]uint64, len(f.through[0]))
	awaiting := make([][]int, len(f.groups)) // the partitions, by the first of their patterns that is not picked
	for index, cover := range f.covers {
		if at := slices.IndexFunc(cover, func(group int) bool { return !picked[group] }); at >= 0 {
			awaiting[cover[at]] = append(awaiting[cover[at]], index)
		} else {
			intersect(passed, f.through[index])
		}
	}
	return func(added int) (count int) {
		copy(through, passed)
		lacking := func(group int) bool { return !picked[group] && !slices.Contains(f.covers[added], group) }
		for _, group := range f.covers[added] {
			for _, index := range awaiting[group] {
				if !slices.ContainsFunc(f.covers[index], lacking) {
					intersect(through, f.through[index])
				}
			}
		}
		for _, word := range through {
			count += bits.OnesCount64(word)
		}
		return count
	}
}

func intersect(target, other []uint64) {
	for i, word := range other {
		target[i] &= word
	}
}
