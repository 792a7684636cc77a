package kernel

import (
	"slices"
	"sync"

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

	goal   [pdb.MaxCells]uint8             // the cell of each tile
	turned [frames][pdb.CellMask + 1]uint8 // by frame and cell; an oblong board is never transposed

	catalogued func() ([]pdb.Cells, [][]int) // the design's groups, and their Covers
}

// frames is how many ways there are to turn the board for reading a table.
const frames = 8

// pattern is a pattern database as one partition uses it.
type pattern struct {
	table    *pdb.Table
	group    pdb.Cells
	tiles    []uint8 // by label
	frame    grid.Symmetry
	allMoves bool  // the table's second value is meant
	index    int   // in Heuristic.patterns
	sums     []int // those that it is part of
}

// NewHeuristic lays out a design. tables holds each of its Patterns.
func NewHeuristic(design Design, tables []*pdb.Table, automaton prune.Automaton) *Heuristic {
	return layOut(design, design.Fingerprint(), tables, automaton)
}

func layOut(design Design, fingerprint string, tables []*pdb.Table, automaton prune.Automaton) *Heuristic {
	h := &Heuristic{Design: design, fingerprint: fingerprint, tables: tables, automaton: automaton}
	for cell := range h.Shape.Cells() {
		h.goal[cell] = uint8(cell)
		for frame := range grid.Symmetry(frames) {
			h.turned[frame][cell] = uint8((frame % h.Shape.Symmetries()).Cell(h.Shape, cell))
		}
	}
	h.catalogued = sync.OnceValues(func() ([]pdb.Cells, [][]int) {
		groups := design.groups()
		return groups, design.covers(groups)
	})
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

// Reads reports whether a search reads the table at an index of the design's Patterns.
func (h *Heuristic) Reads(index int) bool {
	return slices.ContainsFunc(h.patterns, func(p *pattern) bool { return p.table == h.tables[index] })
}

// allMoves returns the pattern for all moves that goes with a partition of a dense design.
func (h *Heuristic) allMoves(partition int) *pattern { return h.sums[len(h.partitions)+partition][0] }

// inFrame returns a cell as a pattern's table sees it.
func (h *Heuristic) inFrame(p *pattern, cell uint8) uint8 {
	return h.turned[p.frame%frames][cell&pdb.CellMask]
}

func (h *Heuristic) newPattern(group pdb.Cells) *pattern {
	wanted, frame := h.tableFor(group)
	table := h.tables[slices.IndexFunc(h.tables, func(t *pdb.Table) bool { return t.Pattern == wanted })]
	p := &pattern{table: table, group: group, frame: frame}
	for home := range wanted.Homes.All {
		p.tiles = append(p.tiles, h.turned[frame.Inverse()][home])
	}
	return p
}

// flipped reports whether a pattern is read on a board whose rows or columns are flipped.
func (p *pattern) flipped() bool { return p.frame&^grid.Transpose != 0 }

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
	var different []*pattern
	var groups []pdb.Cells
	for _, p := range h.patterns {
		if !slices.Contains(groups, p.group) {
			different, groups = append(different, p), append(groups, p.group)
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
			sum = append(sum, different[index])
		}
		isSum := func(partition pdb.Partition) bool { return makes(cover, groups, partition) }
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
