// Package pdb builds and reads blank-aware additive pattern databases.
//
// A pattern is a few of the tiles. Its table gives, for every placement of
// them and every region of free cells that the blank may be in, the fewest
// moves of those tiles that bring them home. Other tiles move for free, so the
// values of disjoint patterns add up to a lower bound (Korf and Felner, 2002;
// the regions are from Clausecker and Reinefeld, 2019).
//
// A move of a pattern's tile changes its value by exactly 1, so a table stores
// only bit 1 of each value: with the value before the move, that tells which way.
package pdb

import (
	"math/bits"
	"sync"

	"github.com/taquin/taquin/internal/grid"
)

const (
	// MaxCells is the largest board that has tables.
	MaxCells = 36
	// MaxTiles is the largest pattern; the orders of its tiles fit 16 bits.
	MaxTiles = 8
	// PartCells is how many cells of a set each table of ranks covers.
	PartCells = 13
	// CellMask keeps a cell's number, and tells the compiler its range.
	CellMask = 63
)

// Cells is a set of cells, one bit each.
type Cells uint64

// Len returns the number of cells in the set.
func (c Cells) Len() int { return bits.OnesCount64(uint64(c)) }

// Has reports whether the set holds a cell.
func (c Cells) Has(cell int) bool { return c>>cell&1 != 0 }

func (c Cells) first() int { return bits.TrailingZeros64(uint64(c)) }

// All yields the cells in ascending order.
func (c Cells) All(yield func(int) bool) {
	for ; c != 0 && yield(c.first()); c &= c - 1 {
	}
}

// geometry moves whole sets of cells about a board.
type geometry struct {
	grid.Shape
	all, notLeft, notRight Cells // none of them holds a wall
}

func geometryOf(shape grid.Shape) geometry {
	var left Cells
	for row := range shape.H {
		left |= 1 << (row * shape.W)
	}
	all := Cells(1)<<shape.Cells() - 1
	if shape.HasWalls() {
		for cell := range all.All {
			if shape.IsWall(cell) {
				all &^= 1 << cell
			}
		}
	}
	return geometry{shape, all, all &^ left, all &^ (left << (shape.W - 1))}
}

// around returns the cells next to any of the given ones.
func (g *geometry) around(c Cells) Cells {
	w := uint(g.W) & CellMask
	return (c<<1&g.notLeft | c>>1&g.notRight | c<<w | c>>w) & g.all
}

// region returns the free cells that the blank can reach from seed.
func (g *geometry) region(occupied, seed Cells) Cells {
	for {
		grown := seed | g.around(seed)&^occupied
		if grown == seed {
			return seed
		}
		seed = grown
	}
}

// Space numbers the zones of all patterns of one size on one shape. A zone is
// a set of occupied cells with one connected region of the free cells.
//
// Sets with the same count in each row are numbered together. A horizontal
// move then leads to a nearby zone, often in the same cache line of a table.
//
// The slices are exported for the search kernel, which inlines Zone.
type Space struct {
	geometry
	Tiles int
	Zones int

	// A set's rank is the sum of a term for each of its three parts. That of the
	// middle part also depends on how many cells the top part has.
	RankLow    []uint16
	RankMiddle []uint32
	RankTop    []TopRank
	// Sets, by rank, gives the first zone of each set and its entry in Labels.
	Sets []SetZones
	// Labels holds, for each way that free cells fall into regions, the region
	// of each free cell in turn. The largest region is 0. Leaving out the occupied
	// cells makes few enough ways for them to stay in the processor's cache.
	Labels []uint8

	row, column [CellMask + 1]int8           // by cell
	weights     [MaxTiles]int                // by label: that of its digit in a dense table
	overtaking  [MaxTiles][noLabel + 1]int32 // for a table that is not dense
	denseMoves  func() *denseMoves
	// allMoves makes each free cell a region, so that other tiles' moves count too.
	allMoves bool
}

// TopRank is the term for a set's top part, and where the terms for its middle part begin.
type TopRank struct{ Rank, Middle uint32 }

// SetZones locates the zones of one set of cells.
type SetZones struct{ First, Labels uint32 }

// NewSpace numbers the zones for patterns of the given number of tiles.
func NewSpace(shape grid.Shape, tiles int) *Space { return newSpace(shape, tiles, false) }

// NewDenseSpace returns as much of a Space as it takes to read a dense table. It numbers no zones.
func NewDenseSpace(shape grid.Shape, tiles int) *Space {
	s := &Space{geometry: geometryOf(shape), Tiles: tiles}
	for label := range tiles {
		s.weights[label] = int(Placements(shape.Cells(), label))
	}
	s.overtaking = overtakingOf(&Table{Space: s})
	s.denseMoves = sync.OnceValue(func() *denseMoves { return newDenseMoves(s) })
	for cell := range shape.Cells() {
		s.row[cell], s.column[cell] = int8(cell/shape.W), int8(cell%shape.W)
	}
	return s
}

func newSpace(shape grid.Shape, tiles int, allMoves bool) *Space {
	s := NewDenseSpace(shape, tiles)
	s.allMoves = allMoves
	s.fillRanks()
	s.Sets = make([]SetZones, Binomial(shape.Cells(), tiles))
	s.Labels = make([]uint8, shape.Cells())
	labelled := map[[MaxCells]uint8]uint32{}
	var buffer [MaxCells]Cells
	s.eachSet(func(set Cells) {
		regions := s.regions(set, buffer[:0])
		zones := SetZones{First: uint32(s.Zones)}
		if len(regions) > 1 {
			labels := labelsOf(set, regions)
			zones.Labels = labelled[labels]
			if zones.Labels == 0 {
				zones.Labels, labelled[labels] = uint32(len(s.Labels)), uint32(len(s.Labels))
				s.Labels = append(s.Labels, labels[:shape.Cells()-tiles]...)
			}
		}
		s.Sets[s.Rank(set)] = zones
		s.Zones += len(regions)
	})
	return s
}

// Binomial returns the number of ways to choose k of n things.
func Binomial(n, k int) int {
	count := 1
	for i := range k {
		count = count * (n - i) / (i + 1)
	}
	return count
}

// fillRanks tabulates the combinatorial number system: the i-th lowest cell c
// of a set adds Binomial(c, i) to its rank.
func (s *Space) fillRanks() {
	middleCells, topCells := min(max(s.Shape.Cells()-PartCells, 0), PartCells), max(s.Shape.Cells()-2*PartCells, 0)
	s.RankLow = lowRanks()
	for above := range min(topCells, s.Tiles) + 1 {
		s.RankMiddle = append(s.RankMiddle, partRanks(PartCells, middleCells, s.Tiles-above)...)
	}
	for top, rank := range partRanks(2*PartCells, topCells, s.Tiles) {
		s.RankTop = append(s.RankTop, TopRank{rank, uint32(Cells(top).Len() << middleCells)})
	}
}

// partRanks returns the terms for the cells from first on, when these and all below them hold the given tiles.
func partRanks(first, cells, tiles int) []uint32 {
	ranks := make([]uint32, 1<<cells)
	for part := Cells(1); int(part) < len(ranks); part++ {
		if count := part.Len(); count <= tiles {
			ranks[part] = ranks[part&(part-1)] + uint32(Binomial(first+part.first(), tiles-count+1))
		}
	}
	return ranks
}

// lowRanks is the same for every Space, which keeps it in the processor's cache.
var lowRanks = sync.OnceValue(func() []uint16 {
	ranks := make([]uint16, 1<<PartCells)
	for top := range PartCells {
		var choose [PartCells + 1]uint16
		for count := range top + 2 {
			choose[count] = uint16(Binomial(top, count))
		}
		for rest := range Cells(1) << top {
			ranks[1<<top|rest] = ranks[rest] + choose[rest.Len()+1]
		}
	}
	return ranks
})

// Rank numbers the sets.
func (s *Space) Rank(set Cells) uint32 {
	const part = 1<<PartCells - 1
	top := s.RankTop[set>>(2*PartCells)]
	return uint32(s.RankLow[set&part]) + s.RankMiddle[top.Middle+uint32(set>>PartCells&part)] + top.Rank
}

// Zone returns the number of the zone of a set in which the blank's cell lies.
func (s *Space) Zone(set Cells, blank int) int { return int(s.ZoneAt(s.Rank(set), set, uint8(blank))) }

// ZoneAt is Zone, given the set's Rank.
func (s *Space) ZoneAt(rank uint32, set Cells, blank uint8) uint32 {
	zones := s.Sets[rank]
	return zones.First + uint32(s.Labels[int(zones.Labels)+freeBefore(set, blank)])
}

func freeBefore(set Cells, cell uint8) int {
	return ((1<<(cell&CellMask) - 1) &^ set).Len()
}

// eachSet calls visit with every set, in the order of their zones.
func (s *Space) eachSet(visit func(Cells)) {
	rowsWith := make([][]Cells, s.W+1)
	for row := range Cells(1) << s.W {
		rowsWith[row.Len()] = append(rowsWith[row.Len()], row)
	}
	counts := make([]int, s.H)
	var fill func(row int, set Cells)
	fill = func(row int, set Cells) {
		if row == s.H {
			visit(set)
			return
		}
		for _, cells := range rowsWith[counts[row]] {
			if cells <<= row * s.W; cells&^s.all == 0 {
				fill(row+1, set|cells)
			}
		}
	}
	var share func(row, left int)
	share = func(row, left int) {
		if row == s.H {
			fill(0, 0)
			return
		}
		for counts[row] = max(0, left-(s.H-row-1)*s.W); counts[row] <= min(left, s.W); counts[row]++ {
			share(row+1, left-counts[row])
		}
	}
	share(0, s.Tiles)
}

// regions appends the regions of a set's free cells: the largest, then the
// others by their first cells.
func (s *Space) regions(set Cells, regions []Cells) []Cells {
	largest := 0
	for free := s.all &^ set; free != 0; {
		region := free & -free
		if !s.allMoves {
			region = s.region(set, region)
		}
		regions = append(regions, region)
		if region.Len() > regions[largest].Len() {
			largest = len(regions) - 1
		}
		free &^= region
	}
	for ; largest > 0; largest-- {
		regions[largest], regions[largest-1] = regions[largest-1], regions[largest]
	}
	return regions
}

func labelsOf(set Cells, regions []Cells) (labels [MaxCells]uint8) {
	for label := 1; label < len(regions); label++ {
		for cell := range regions[label].All {
			labels[freeBefore(set, uint8(cell))] = uint8(label)
		}
	}
	return labels
}

// Stride returns the bits that a table gives to each order of its tiles.
func (s *Space) Stride() int { return (s.Zones + 63) &^ 63 }

// TableSize returns the bytes of one table.
func (s *Space) TableSize() int64 { return int64(s.Stride()/8) * int64(factorial[s.Tiles]) }
