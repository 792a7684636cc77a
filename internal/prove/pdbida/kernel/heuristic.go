package kernel

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/prune"
)

// Heuristic is a Design with its tables. It is immutable, and shared by all
// the Searchers that use it.
type Heuristic struct {
	Design
	fingerprint string
	tables      []*pdb.Table
	automaton   prune.Automaton
	kernel      kernel

	partitions [][]*pattern // a move reads one table of each: the moved tile's
	patterns   []*pattern   // those of all the partitions, then any for all moves
	sums       [][]*pattern // the maximum is taken over these; the partitions come first

	goal       [pdb.MaxCells]uint8     // the cell of each tile
	transposed [pdb.CellMask + 1]uint8 // by cell; the identity on an oblong board
}

// pattern is a pattern database as one partition uses it.
type pattern struct {
	table      *pdb.Table
	group      pdb.Cells
	tiles      []uint8 // by label
	transposed bool
	allMoves   bool  // the table's second value is meant
	index      int   // in Heuristic.patterns
	sums       []int // those that it is part of
}

// NewHeuristic lays out a design. tables holds each of its Patterns.
func NewHeuristic(design Design, tables []*pdb.Table, automaton prune.Automaton) *Heuristic {
	h := &Heuristic{Design: design, fingerprint: design.Fingerprint(), tables: tables, automaton: automaton}
	for cell := range h.Shape.Cells() {
		h.goal[cell], h.transposed[cell] = uint8(cell), uint8(cell)
		if h.Shape.W == h.Shape.H {
			h.transposed[cell] = uint8(grid.Transpose.Cell(h.Shape, cell))
		}
	}
	for _, groups := range design.Partitions {
		var partition []*pattern
		for _, group := range groups {
			p := h.newPattern(group)
			p.index = len(h.patterns)
			partition, h.patterns = append(partition, p), append(h.patterns, p)
		}
		h.partitions = append(h.partitions, partition)
	}
	h.findSums()
	if haveVectors {
		h.kernel = newVector(h)
	} else {
		h.kernel = newScalar(h)
	}
	return h
}

// Fingerprint returns the Design's.
func (h *Heuristic) Fingerprint() string { return h.fingerprint }

// allMoves returns the pattern for all moves that goes with a partition of a dense design.
func (h *Heuristic) allMoves(partition int) *pattern { return h.sums[len(h.partitions)+partition][0] }

func (h *Heuristic) transpose(cell uint8) uint8 { return h.transposed[cell&pdb.CellMask] }

// inFrame returns a cell as a pattern's table sees it; it is its own inverse.
func (h *Heuristic) inFrame(p *pattern, cell uint8) uint8 {
	if p.transposed {
		return h.transpose(cell)
	}
	return cell
}

func (h *Heuristic) newPattern(group pdb.Cells) *pattern {
	wanted, transposed := h.tableFor(group)
	table := h.tables[slices.IndexFunc(h.tables, func(t *pdb.Table) bool { return t.Pattern == wanted })]
	p := &pattern{table: table, group: group, transposed: transposed}
	for home := range wanted.Homes.All {
		p.tiles = append(p.tiles, h.inFrame(p, uint8(home)))
	}
	return p
}

// place returns a pattern's entry, given the cell of each tile.
func (h *Heuristic) place(p *pattern, cells *[pdb.MaxCells]uint8) pdb.Entry {
	entry := pdb.Entry{Table: p.table, Blank: h.inFrame(p, cells[h.Blank]), AllMoves: p.allMoves}
	for label, tile := range p.tiles {
		entry.Cells[label] = h.inFrame(p, cells[tile])
	}
	return entry
}

// findSums lists the design's partitions, then other partitions that their patterns make.
// In a dense design, each partition's value for all moves follows as a sum of one term.
func (h *Heuristic) findSums() {
	var distinct []*pattern
	var groups []pdb.Cells
	for _, p := range h.patterns {
		if !slices.Contains(groups, p.group) {
			distinct, groups = append(distinct, p), append(groups, p.group)
		}
	}
	h.sums = slices.Clone(h.partitions)
	if h.Dense {
		for _, partition := range h.partitions {
			p := *partition[0]
			p.allMoves, p.index = true, len(h.patterns)
			h.patterns, h.sums = append(h.patterns, &p), append(h.sums, []*pattern{&p})
		}
	}
	for _, cover := range pdb.Covers(groups) {
		var sum []*pattern
		for _, index := range cover {
			sum = append(sum, distinct[index])
		}
		isSum := func(partition pdb.Partition) bool {
			return !slices.ContainsFunc(sum, func(p *pattern) bool { return !slices.Contains(partition, p.group) })
		}
		if !h.Dense && len(h.sums) < maxSums && !slices.ContainsFunc(h.Partitions, isSum) {
			h.sums = append(h.sums, sum)
		}
	}
	for index, sum := range h.sums {
		for _, p := range sum {
			p.sums = append(p.sums, index)
		}
	}
}
