// Package deal makes sets of boards for games, tests and experiments from a Scrambler's draws.
package deal

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
)

// patience sets when a search for a new board gives up. If n boards are out and another exists, a
// uniform draw misses it patience·(n+1) times running with a chance below e^-patience.
const patience = 25

// ErrTooFew is the kind of error that ends an order for more different boards than there are.
var ErrTooFew = fmt.Errorf("%w: too few boards", taquin.ErrBadOption)

// An Order says what to deal.
type Order struct {
	Count int
	Seed  uint64
	// Lengths, if not nil, bounds the length of each board's shortest solution in Metric.
	Lengths *Range
	Metric  taquin.Metric
	// Time is how long each board of a length is looked for.
	Time time.Duration

	Unique, Unsolvable bool
}

// A Range holds the whole numbers from Least to Most.
type Range struct{ Least, Most int }

// Dealt is one board.
type Dealt struct {
	Board taquin.Board
	// Length is that of its shortest solution, or -1 if none was asked for.
	Length int
	// Uniform says that it was as likely as any other board of its length.
	Uniform bool
}

// Boards yields the boards of an order for a goal. They are spread evenly over its lengths, from
// the least up. It ends after Count boards, or after an error.
func (o Order) Boards(ctx context.Context, solver *taquin.Solver, goal taquin.Board) iter.Seq2[Dealt, error] {
	return func(yield func(Dealt, error) bool) {
		d, err := o.newDealer(solver, goal)
		if err != nil {
			yield(Dealt{}, err)
			return
		}
		for index := range o.Count {
			if dealt, err := d.next(ctx, index); !yield(dealt, err) || err != nil {
				return
			}
		}
	}
}

type dealer struct {
	Order
	solver    *taquin.Solver
	scrambler *taquin.Scrambler
	anyLength func() taquin.Board

	out       map[taquin.Board]bool // if the order is for unique boards
	counts    map[int]int           // of those, by length
	exhausted map[int]bool          // the lengths that have no more
	atypical  bool                  // a draw was not uniform, so it may have missed some boards
}

func (o Order) newDealer(solver *taquin.Solver, goal taquin.Board) (*dealer, error) {
	scrambler, err := taquin.NewScrambler(goal, o.Seed)
	if err != nil {
		return nil, err
	}
	d := &dealer{
		Order: o, solver: solver, scrambler: scrambler, anyLength: scrambler.Next,
		out: map[taquin.Board]bool{}, counts: map[int]int{}, exhausted: map[int]bool{},
	}
	if o.Unsolvable {
		var exist bool
		if o.Lengths != nil {
			return nil, message.DealUnsolvableHasNoLength.With().OfKind(taquin.ErrBadOption)
		} else if d.anyLength, exist = Unsolvable(goal, o.Seed); !exist {
			return nil, message.DealNoneUnsolvable.With().OfKind(taquin.ErrBadOption)
		}
	}
	return d, nil
}

// next deals the board that has an index in the order.
func (d *dealer) next(ctx context.Context, index int) (Dealt, error) {
	for length := range d.lengthsFor(index) {
		for repeats := 0; !d.exhausted[length]; repeats++ {
			dealt, err := d.draw(ctx, length)
			if err != nil || !d.Unique {
				return dealt, err
			}
			if !d.out[dealt.Board] {
				d.out[dealt.Board] = true
				d.counts[length]++
				return dealt, nil
			}
			d.atypical = d.atypical || !dealt.Uniform
			d.exhausted[length] = repeats >= patience*(d.counts[length]+1)
		}
	}
	if d.atypical {
		return Dealt{}, message.DealFoundTooFew.With(message.Boards.Count(index), d.Count).OfKind(ErrTooFew)
	}
	return Dealt{}, message.DealTooFewExist.With(message.DifferentBoards.Count(index), d.Count).OfKind(ErrTooFew)
}

// lengthsFor yields the length that a board should have, and then those to fall back on if that
// one has no more boards: first the longer ones, so that the boards stay in order if they can.
func (d *dealer) lengthsFor(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if d.Lengths == nil {
			yield(-1)
			return
		}
		wanted := d.Lengths.spread(index, d.Count)
		for length := wanted; length <= d.Lengths.Most; length++ {
			if !yield(length) {
				return
			}
		}
		for length := wanted - 1; length >= d.Lengths.Least && yield(length); length-- {
		}
	}
}

// spread returns the number that has an index among count that are spread evenly over the range.
// Both of its ends are among them, unless count is 1; that one is the middle.
func (r Range) spread(index, count int) int {
	span := int64(r.Most - r.Least)
	switch {
	case count == 1:
		return r.Least + int(span/2)
	case int64(count) <= span:
		return r.Least + int(int64(index)*span/int64(count-1))
	}
	return r.Least + int(int64(index)*(span+1)/int64(count))
}

func (d *dealer) draw(ctx context.Context, length int) (Dealt, error) {
	if length < 0 {
		return Dealt{Board: d.anyLength(), Length: -1, Uniform: true}, ctx.Err()
	}
	ctx, cancel := search.WithTimeout(ctx, d.Time)
	defer cancel()
	board, err := d.scrambler.AtLength(ctx, d.solver, length, d.Metric)
	return Dealt{Board: board, Length: length, Uniform: d.scrambler.Uniform()}, err
}

// Unsolvable returns a function that draws uniformly from the boards that have a
// goal's tiles and cannot reach it, or false if there are none.
func Unsolvable(goal taquin.Board, seed uint64) (draw func() taquin.Board, exist bool) {
	const rounding = 1e-7
	end, _ := grid.FromNumbers(grid.Shape{W: goal.Width(), H: goal.Height()}, goal.Tiles(), true) // it is a Board
	tiles := end.OpenTiles()
	if grid.LogPositions(end) > grid.LogOrders(tiles)-rounding {
		return nil, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	return func() taquin.Board {
		for {
			random.Shuffle(len(tiles), func(a, b int) { tiles[a], tiles[b] = tiles[b], tiles[a] })
			if board := end.WithOpenTiles(tiles); !grid.Solvable(board, end) {
				made, _ := taquin.NewBoardWithRepeats(board.W, board.H, board.Numbers()) // the tiles are the goal's
				return made
			}
		}
	}, true
}
