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
	// Catalogue are more patterns, from which Tailored makes partitions for one large task.
	Catalogue []pdb.Cells
	// Refined designs choose twice, so that none of Partitions has to stay.
	Refined bool
	// Dense designs have dense tables. They have 9 to 16 cells and two
	// partitions, each of two patterns, of which the first has the value for all moves.
	Dense bool
}

// tableFor returns the table that serves a group of tiles. On a square board a
// group shares one with its transpose, and is then read on the transposed board.
func (d Design) tableFor(group pdb.Cells) (p pdb.Pattern, transposed bool) {
	blank, leader := d.Blank, group
	for _, partition := range d.Partitions {
		if d.Dense && partition[1] == group {
			leader = partition[0] // both are read on the same board
		}
	}
	transposed = d.Shape.W == d.Shape.H && leader.Transposed(d.Shape) < leader
	if transposed {
		group, blank = group.Transposed(d.Shape), grid.Transpose.Cell(d.Shape, blank)
	}
	if d.Dense {
		return pdb.Pattern{Shape: d.Shape, Homes: group, Blank: blank, Dense: true}, transposed
	}
	return pdb.New(d.Shape, group, blank), transposed
}

// groups returns the patterns of the partitions and the catalogue, each once.
func (d Design) groups() (groups []pdb.Cells) {
	for _, group := range append(slices.Concat(d.Partitions...), d.Catalogue...) {
		if !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	return groups
}

// Patterns returns the tables that the design needs, each once, smallest
// first. Dense ones come largest first, as building that one needs all the room.
func (d Design) Patterns() []pdb.Pattern {
	var patterns []pdb.Pattern
	for _, group := range d.groups() {
		if p, _ := d.tableFor(group); !slices.Contains(patterns, p) {
			patterns = append(patterns, p)
		}
	}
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
	if d.Refined {
		text = append(text, " refined"...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:10])
}
