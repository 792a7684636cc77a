package deal

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/search"
)

const (
	// listedCells is the size up to which boards of a length are picked from a list, and need no proofs.
	listedCells = 10
	// partBoards is the most boards in a part of an order. It repays what each Scrambler sets up.
	partBoards = 512
)

// Array deals an order's boards as one array, on several workers where they need proofs. The boards do
// not depend on how many those are. Boards of given lengths are shuffled, so that any part of the array
// is a fair sample. onDealt is told of each board, from any goroutine.
func (o Order) Array(
	ctx context.Context, solver *taquin.Solver, goal taquin.Board, workers int, onDealt func(Dealt),
) (taquin.Array, error) {
	cells := goal.Width() * goal.Height()
	var all taquin.Array
	if err := all.Append(goal); err != nil { // for its size and its walls
		return all, err
	}
	all.Tiles = make([]uint16, o.Count*cells)
	working, stop := search.WithCancel(ctx)
	defer stop()
	var group errgroup.Group
	group.SetLimit(workers)
	first := 0
	for _, part := range o.parts(cells) {
		own := taquin.Array{Tiles: all.Tiles[first*cells:][:0]}
		first += part.Count
		group.Go(func() error {
			for dealt, err := range part.Boards(working, solver, goal) {
				if errors.Is(err, context.Canceled) { // by the caller or another part, whose error is returned
					return nil
				} else if err != nil {
					stop()
					return err
				}
				_ = own.Append(dealt.Board) // they have one size
				onDealt(dealt)
			}
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return taquin.Array{}, err
	}
	if o.Lengths != nil {
		rand.New(rand.NewPCG(o.Seed, 0)).Shuffle(o.Count, func(a, b int) {
			for cell := range cells {
				x, y := &all.Tiles[a*cells+cell], &all.Tiles[b*cells+cell]
				*x, *y = *y, *x
			}
		})
	}
	return all, nil
}

// parts divides an order into some that can be dealt side by side, each of one length and with a seed of its own.
// Unique boards are not divided, since each must be held against all the others.
func (o Order) parts(cells int) (parts []Order) {
	if o.Lengths == nil || o.Unique || cells <= listedCells {
		return []Order{o}
	}
	seeds := rand.NewPCG(o.Seed, 1)
	for index := range o.Count {
		length := o.Lengths.spread(index, o.Count)
		if last := len(parts) - 1; last < 0 || parts[last].Lengths.Least != length || parts[last].Count == partBoards {
			part := o
			part.Count, part.Seed, part.Lengths = 0, seeds.Uint64(), &Range{length, length}
			parts = append(parts, part)
		}
		parts[len(parts)-1].Count++
	}
	return parts
}
