package taquin

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
)

// problem is a board and a goal that match.
type problem struct {
	board       Board
	start, goal grid.Board // as from grid.Partial.Merged if the goal is partial
	free        []bool     // nil for a whole goal
	distinct    bool       // the tiles are 0 to cells-1
	solvable    bool
}

// problemOf checks a board against a goal of any kind.
func problemOf(board Board, goal Goal) (p problem, err error) {
	p.board = board
	if pointer, ok := goal.(*Partial); ok && pointer != nil {
		goal = *pointer
	} else if ok {
		goal = nil
	}
	partial, isPartial := goal.(Partial)
	if !isPartial || board == (Board{}) {
		p.start, p.goal, p.distinct, err = resolve(board, goal)
		p.solvable = err == nil && grid.Solvable(p.start, p.goal)
		return p, err
	}
	wanted := partial.grid().Walled(board.shape)
	if err := sameShape(board.shape, wanted.Shape); err != nil {
		return p, err
	}
	if err := wanted.Fits(board.grid()); err != nil {
		return p, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	p.start, wanted, p.solvable = wanted.Merged(board.grid())
	p.goal, p.free = wanted.Board, wanted.Free
	return p, nil
}

// end returns the position that a solution, which may be nil, leads to. With a
// partial goal it is the zero Board until there is a solution.
func (p *problem) end(solution *search.Solution) Board {
	if p.free == nil {
		return boardOf(p.goal)
	} else if solution == nil {
		return Board{}
	}
	end := p.board.grid()
	end.Play(solution.Moves)
	return boardOf(end)
}

// unsolvable returns the error for a problem that has no solution.
func (p *problem) unsolvable() error {
	if p.free != nil {
		return message.PartialUnsolvable.With(p.partialReason()).OfKind(ErrUnsolvable)
	}
	return message.PartialUnsolvable.With(p.unsolvableReason()).OfKind(ErrUnsolvable)
}

// partialReason says why a partial goal can or cannot be met.
func (p *problem) partialReason() message.Wording {
	switch {
	case p.start.HasWalls():
		return p.wallsReason()
	case p.start.IsLine() && p.solvable:
		return &message.PartialLineInOrder
	case p.start.IsLine():
		return &message.PartialLineOutOfOrder
	case p.start.HasRepeats():
		return &message.PartialLikeTiles
	case p.solvable:
		return &message.PartialParityFits
	}
	return &message.PartialParityDiffers
}
