package scramble

import (
	"context"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// maxListedTiles bounds the positions of a board with walls that are listed, multiplied by its open cells.
// It is enough for any board of ten.
const maxListedTiles = 20_000_000

// nextWalled is Next for a board with walls. With the blank at home, each room can be put in any of
// its orders whatever the others are in. Walking the blank to a cell then gives each position that has it there once.
func (s *Scrambler) nextWalled() grid.Board {
	board, home := s.goal.Clone(), s.goal.Blank()
	if s.rooms == nil {
		s.rooms = s.goal.Rooms(home)
	}
	reachable := []int{home}
	for _, room := range s.rooms {
		reachable = append(reachable, room.Cells...)
		switch room.Kind {
		case grid.Ring:
			turns := s.below(len(room.Cells))
			for i, cell := range room.Cells {
				board.Tiles[cell] = s.goal.Tiles[room.Cells[(i+turns)%len(room.Cells)]]
			}
		case grid.Hall:
			s.shuffleEvenly(board, room.Cells)
		}
	}
	route, _ := board.Route(home, reachable[s.below(len(reachable))])
	board.Play(route)
	return board
}

// shuffleEvenly puts the tiles on some cells in a uniform one of the orders that an even number of swaps gives.
func (s *Scrambler) shuffleEvenly(board grid.Board, cells []int) {
	swaps := 0
	swap := func(i, j int) {
		board.Tiles[cells[i]], board.Tiles[cells[j]] = board.Tiles[cells[j]], board.Tiles[cells[i]]
		swaps++
	}
	for i := len(cells) - 1; i > 0; i-- {
		if j := s.below(i + 1); j != i {
			swap(i, j)
		}
	}
	if swaps%2 == 1 {
		swap(0, 1)
	}
}

func canBeListed(goal grid.Board) bool {
	return grid.LogPositions(goal)+math.Log(float64(goal.OpenCells())) <= math.Log(maxListedTiles)
}

// listing is layers for a board with walls, which may have few positions however large it is, and
// very long solutions. A position is a string with a rune for each open cell: the rank of its tile.
type listing struct {
	multi    bool
	byLength [][]string // each sorted; the last is empty once there are no more
}

// drawFromListing is drawFromLayer for a board with walls.
func (s *Scrambler) drawFromListing(ctx context.Context, length int, multi bool) (grid.Board, error) {
	if s.listing == nil || s.listing.multi != multi {
		s.listing = &listing{multi, [][]string{{positionOf(grid.Renumbered(s.goal))}}}
	}
	l := s.listing
	for len(l.byLength) <= length && len(l.byLength[len(l.byLength)-1]) > 0 {
		if err := l.advance(ctx, s.goal.Shape); err != nil {
			return grid.Board{}, err
		}
	}
	if length >= len(l.byLength) || len(l.byLength[length]) == 0 {
		return grid.Board{}, s.tooLong(length, len(l.byLength)-2)
	}
	layer := l.byLength[length]
	names := slices.Compact(slices.Sorted(slices.Values(s.goal.OpenTiles())))
	tiles := ranksOf(layer[s.below(len(layer))])
	for i, rank := range tiles {
		tiles[i] = names[rank]
	}
	return s.goal.WithOpenTiles(tiles), ctx.Err()
}

// advance lists the positions at one more length. Moves can be undone, so a neighbour of the farthest
// positions is new unless it is among those or the ones before them.
func (l *listing) advance(ctx context.Context, shape grid.Shape) error {
	recent := l.byLength[max(len(l.byLength)-2, 0):]
	var next []string
	for _, position := range recent[len(recent)-1] {
		if err := ctx.Err(); err != nil {
			return err
		}
		start := shape.WithOpenTiles(ranksOf(position))
		for way := range grid.Move(4) {
			board := start.Clone()
			for steps := 0; (steps == 0 || l.multi) && board.Play([]grid.Move{way}) == 1; steps++ {
				neighbour := positionOf(board)
				isIn := func(layer []string) bool {
					_, found := slices.BinarySearch(layer, neighbour)
					return found
				}
				if !slices.ContainsFunc(recent, isIn) {
					next = append(next, neighbour)
				}
			}
		}
	}
	slices.Sort(next)
	l.byLength = append(l.byLength, slices.Clone(slices.Compact(next)))
	return nil
}

func positionOf(renumbered grid.Board) string {
	ranks := make([]rune, 0, 32) // on the stack, for most boards
	for cell, rank := range renumbered.Tiles {
		if !renumbered.IsWall(cell) {
			ranks = append(ranks, rune(rank))
		}
	}
	return string(ranks)
}

func ranksOf(position string) []uint16 {
	ranks := make([]uint16, 0, len(position))
	for _, rank := range position {
		ranks = append(ranks, uint16(rank))
	}
	return ranks
}
