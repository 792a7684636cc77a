package textbook

import (
	"context"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/perm"
	"github.com/taquin/taquin/internal/search"
)

// ranked is a position in the queue of CantorBFS.
type ranked struct {
	rank         uint64
	parent       int32
	depth, blank uint16
}

// CantorBFS is breadth-first search without hashing. Cantor expansion gives
// each of the n! positions a number of its own, so one bit says whether it has
// been seen. That is 45 KB for 3x3 and 60 MB for 4x3, but 2.6 TB for 4x4.
func (s *Search) CantorBFS(ctx context.Context) error {
	start := s.problem.Start
	open := start.OpenCells()
	if open > perm.MaxSmall || s.reserve(int64(perm.Factorial(open)/8)) != nil {
		return message.TextbookBitsDoNotFit.With(search.ErrMemory, humanize.IBytes(uint64(s.problem.Memory)), open)
	}
	seen := make([]byte, perm.Factorial(open)/8+1)
	rankOf, unrank := cantorExpansion(start.Shape)
	queue, tiles := newList[ranked](s, 1), slices.Clone(start.Tiles)
	visit := func(position ranked) error {
		if seen[position.rank/8]&(1<<(position.rank%8)) != 0 {
			return nil
		}
		seen[position.rank/8] |= 1 << (position.rank % 8)
		if err := queue.push(position); err != nil {
			return err
		}
		s.effort.PeakStates++
		tally(&s.effort.Depths, int(position.depth))
		if position.parent != none {
			s.added(tiles, int(position.depth))
		}
		return nil
	}
	if err := visit(ranked{rankOf(start.Tiles), none, 0, uint16(start.Blank())}); err != nil {
		return err
	}

	goal := rankOf(s.problem.Goal.Tiles)
	for n := 0; queue.at(queue.length-1).rank != goal; n++ {
		if n == queue.length {
			return errExhausted
		}
		position := queue.at(n)
		s.raise(int(position.depth) + 1)
		unrank(position.rank, tiles)
		if err := s.expanding(ctx, tiles, int(position.depth)); err != nil {
			return err
		}
		for blank := range s.moves(tiles, int(position.blank)) {
			rank := rankOf(tiles)
			if err := visit(ranked{rank, int32(n), position.depth + 1, uint16(blank)}); err != nil {
				return err
			}
			if rank == goal {
				break
			}
		}
	}

	var cells []int
	for n := queue.length - 1; n != none; n = int(queue.at(n).parent) {
		cells = append(cells, int(queue.at(n).blank))
	}
	slices.Reverse(cells)
	s.finish(cells, "cantor-bfs")
	return nil
}

// cantorExpansion returns the functions that number the positions of a shape, and make one from its number.
// They pass over any walls.
func cantorExpansion(shape grid.Shape) (rank func(tiles []uint16) uint64, unrank func(rank uint64, tiles []uint16)) {
	if !shape.HasWalls() {
		return func(tiles []uint16) uint64 { return perm.Rank(tiles) }, func(rank uint64, tiles []uint16) { perm.Unrank(rank, tiles) }
	}
	var cells []int
	for cell := range shape.Cells() {
		if !shape.IsWall(cell) {
			cells = append(cells, cell)
		}
	}
	open := make([]uint16, len(cells))
	rank = func(tiles []uint16) uint64 {
		for i, cell := range cells {
			open[i] = tiles[cell]
		}
		return perm.Rank(open)
	}
	return rank, func(rank uint64, tiles []uint16) {
		perm.Unrank(rank, open)
		for i, cell := range cells {
			tiles[cell] = open[i]
		}
	}
}
