package scramble

import (
	"context"
	"errors"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
)

// ErrTooLong is the kind of AtLength's error for a length that no board has.
var ErrTooLong = errors.New("no board is so far from the goal")

// A Prover returns a proven shortest solution from a board to the Scrambler's goal. With
// inOrder, it is the first of them when the blank's letters are sorted as d, l, r, u.
type Prover func(ctx context.Context, board grid.Board, inOrder bool) ([]grid.Move, error)

// Request asks for a board whose shortest solution has Length moves.
type Request struct {
	Length int
	Multi  bool // a run of tiles is one move
	Prove  Prover
}

// lengthOf measures moves in the request's metric.
func (r Request) lengthOf(moves []grid.Move) int {
	if r.Multi {
		return grid.Runs(moves)
	}
	return len(moves)
}

// AtLength returns a random board for a request, and whether it was as likely as any other
// of its length. The error wraps ErrTooLong, or is the context's or the Prover's.
func (s *Scrambler) AtLength(ctx context.Context, r Request) (board grid.Board, uniform bool, err error) {
	switch longest, known := diameterBound(s.goal, r.Multi); {
	case s.listing != nil || s.goal.HasWalls() && canBeListed(s.goal):
		board, err = s.drawFromListing(ctx, r.Length, r.Multi)
		return board, true, err
	case s.goal.HasWalls():
	case known && r.Length > longest:
		return board, false, s.tooLong(r.Length, longest)
	case s.goal.IsLine():
		return s.slide(r.Length, r.Multi), true, nil
	case s.goal.Cells() <= maxLayerCells:
		board, err = s.drawFromLayer(ctx, r.Length, r.Multi)
		return board, true, err
	}
	return s.find(ctx, r)
}

// find returns a board where there are too many positions to visit them all.
func (s *Scrambler) find(ctx context.Context, r Request) (board grid.Board, uniform bool, err error) {
	if !r.Multi && s.hasPlainTiles() {
		// Half of any time limit is kept for climb, which is far quicker.
		sampling := ctx
		if deadline, limited := ctx.Deadline(); limited {
			var cancel context.CancelFunc
			sampling, cancel = search.WithTimeout(ctx, time.Until(deadline)/2)
			defer cancel()
		}
		board, found, err := s.sample(sampling, r)
		if found || err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return board, true, err
		}
	}
	board, err = s.climb(ctx, r)
	return board, false, err
}

func (s *Scrambler) tooLong(length, longest int) error {
	return message.ScrambleTooLong.With(s.goal.Shape, length, longest).OfKind(ErrTooLong)
}

// diameterBound returns a length that no board passes, where one is known.
// The figures are those of published complete searches, which have the blank's
// goal in a corner; any other goal is a few moves from such a one.
func diameterBound(goal grid.Board, multi bool) (int, bool) {
	blank := goal.Blank()
	column, row := blank%goal.W, blank/goal.W
	if goal.IsLine() {
		if multi {
			return 1, true
		}
		return max(blank, goal.Cells()-1-blank), true
	}
	columns, rows := min(column, goal.W-1-column), min(row, goal.H-1-row)
	for _, known := range [...]struct{ long, short, single, multi int }{
		{4, 3, 53, 33}, {6, 2, 80, 41}, {7, 2, 108, 52}, {5, 3, 84, 44}, {4, 4, 80, 43}, {8, 2, 140, 57},
	} {
		switch {
		case known.long != max(goal.W, goal.H) || known.short != min(goal.W, goal.H):
		case multi:
			return known.multi + min(columns, 1) + min(rows, 1), true
		case known.short == 4: // searched for every cell
			return known.single, true
		default:
			return known.single + columns + rows, true
		}
	}
	return 0, false
}

// slide returns a board one cell wide at a length that diameterBound allows.
func (s *Scrambler) slide(length int, multi bool) grid.Board {
	home := s.goal.Blank()
	var cells []int
	for cell := range s.goal.Tiles {
		distance := s.goal.Distance(cell, home)
		if multi {
			distance = min(distance, 1)
		}
		if distance == length {
			cells = append(cells, cell)
		}
	}
	return s.withBlankAt(cells[s.below(len(cells))])
}
