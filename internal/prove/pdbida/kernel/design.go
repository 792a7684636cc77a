package kernel

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

const (
	// searchVersion changes with anything that alters which nodes a task covers
	// or how it splits, so that fingerprints keep such tasks apart.
	searchVersion = 2

	maxPartitions = 8  // table reads for one move
	MaxGroups     = 8  // patterns in one partition
	maxSums       = 24 // partitions that the maximum is taken over
)

// Design says which tables guide a search. The estimate is the largest sum
// over Partitions, and over any other partition that their patterns happen to make.
type Design struct {
	Class
	Partitions []pdb.Partition
	PruneDepth int
	// Catalogue are more patterns, from which SelectedFor makes partitions for one large task.
	Catalogue []pdb.Cells
	// Pool holds tables that serve patterns in any frame.
	Pool pdb.Pool
	// Dense designs have dense tables. They have 9 to 16 cells and two
	// partitions, each of two patterns, of which the first has the value for all moves.
	Dense bool
}

// tableFor returns the table that serves a group of tiles, when the board is turned to a frame.
// Without a Pool, only a group and its transpose on a square board share one.
func (d Design) tableFor(group pdb.Cells) (p pdb.Pattern, frame grid.Symmetry) {
	if p, frame, served := d.Pool.Serving(pdb.New(d.Shape, group, d.Blank)); served {
		return p, frame
	}
	leader := group
	for _, partition := range d.Partitions {
		if d.Dense && partition[1] == group {
			leader = partition[0] // both are read on the same board
		}
	}
	if d.Shape.Transposable() && leader.Turned(d.Shape, grid.Transpose) < leader {
		frame = grid.Transpose
	}
	group, blank := group.Turned(d.Shape, frame), frame.Cell(d.Shape, d.Blank)
	if d.Dense {
		return pdb.Pattern{Shape: d.Shape, Homes: group, Blank: blank, Dense: true}, frame
	}
	return pdb.New(d.Shape, group, blank), frame
}

// groups returns the patterns of the partitions and the catalogue, each once.
func (d Design) groups() []pdb.Cells {
	return distinct(append(slices.Concat(d.Partitions...), d.Catalogue...))
}

// distinct deletes the repeats from a list.
func distinct[T comparable](list []T) []T {
	seen := make(map[T]bool, len(list))
	return slices.DeleteFunc(list, func(item T) (repeat bool) {
		repeat, seen[item] = seen[item], true
		return repeat
	})
}

// covers returns the partitions that the groups make, as indexes into them. Partitions are among them.
func (d Design) covers(groups []pdb.Cells) [][]int {
	// Where patterns differ in size, the smaller ones may make a partition of more parts than a kernel takes.
	covers := slices.DeleteFunc(pdb.Covers(groups), func(cover []int) bool { return len(cover) > MaxGroups })
	for _, partition := range d.Partitions {
		if indexOf(partition, groups, covers) < 0 {
			var cover []int
			for _, group := range partition {
				cover = append(cover, slices.Index(groups, group))
			}
			covers = append(covers, cover)
		}
	}
	return covers
}

func indexOf(partition pdb.Partition, groups []pdb.Cells, covers [][]int) int {
	return slices.IndexFunc(covers, func(cover []int) bool { return makes(cover, groups, partition) })
}

// makes reports whether a cover, as indexes into groups, is a partition.
func makes(cover []int, groups []pdb.Cells, partition pdb.Partition) bool {
	return !slices.ContainsFunc(cover, func(group int) bool { return !slices.Contains(partition, groups[group]) })
}

// Patterns returns the tables that the design needs, each once, smallest
// first. Dense ones come largest first, as building that one needs all the room.
func (d Design) Patterns() []pdb.Pattern {
	patterns := slices.Clone(d.Pool.Members())
	for _, group := range d.groups() {
		p, _ := d.tableFor(group)
		patterns = append(patterns, p)
	}
	patterns = distinct(patterns)
	slices.SortStableFunc(patterns, func(a, b pdb.Pattern) int { return a.Homes.Len() - b.Homes.Len() })
	if d.Dense {
		slices.Reverse(patterns)
	}
	return patterns
}

// Fingerprint identifies the tables and the search. Two searches with one
// fingerprint visit the same nodes in a completed task, and split it alike.
func (d Design) Fingerprint() string {
	text := fmt.Appendf(nil, "%d %d %d %s", searchVersion, d.Blank, d.Partitions, prune.Name(d.Shape, d.PruneDepth))
	for _, p := range d.Patterns() {
		text = append(text, p.Name()...)
	}
	for _, group := range d.Catalogue {
		text = fmt.Append(text, " ", group)
	}
	if len(d.Catalogue) > 0 {
		text = append(text, " refined"...) // as in the fingerprints that checkpoints hold
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:10])
}
