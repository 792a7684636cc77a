package pdbida

import (
	"context"
	"errors"
	"math"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/search"
)

// List implements search.Prover.
//
// The fast search cannot list by itself, as its pruning hides solutions. It
// serves as an oracle instead: a move is followed only if the position after
// it is one move closer to the goal.
func (t *Tables) List(ctx context.Context, it *search.Iteration, listing search.Listing) error {
	if it.Threshold > deepest(it.Problem) {
		return variantida.Tableless(it.Problem, false).List(ctx, it, listing)
	}
	position, back := kernel.Standardize(it.Start, it.Goal)
	l := lister{Iteration: it, Listing: listing, tables: t, turn: back.Inverse(), ways: map[waypoint][]grid.Move{}}
	if err := l.follow(ctx, position, l.turn.Moves(it.Solution.Moves)); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

var errEnough = errors.New("no more solutions are wanted")

type lister struct {
	*search.Iteration
	search.Listing
	tables *Tables
	turn   grid.Symmetry // from the caller's board to the standard one
	path   []grid.Move   // on the caller's board
	// ways holds the oracle's answers: a solution, or nil if there is none so short.
	ways map[waypoint][]grid.Move
}

type waypoint struct {
	tiles string
	left  int
}

// follow visits the solutions through a position, given one shortest way from it.
func (l *lister) follow(ctx context.Context, position kernel.Position, way []grid.Move) error {
	if len(way) == 0 {
		if !l.Visit(l.path) {
			return errEnough
		}
		return ctx.Err()
	}
	for _, own := range l.Order {
		m := l.turn.Move(own)
		if !position.CanMove(m) || len(l.path) > 0 && own == l.path[len(l.path)-1].Opposite() {
			continue
		}
		next, rest := position.After(m), way[1:]
		if m != way[0] {
			var err error
			if rest, err = l.wayFrom(ctx, next, len(rest)); err != nil {
				return err
			} else if rest == nil {
				continue
			}
		}
		l.path = append(l.path, own)
		if err := l.follow(ctx, next, rest); err != nil {
			return err
		}
		l.path = l.path[:len(l.path)-1]
	}
	return nil
}

// wayFrom returns a solution of length left, or nil. There is no shorter one.
func (l *lister) wayFrom(ctx context.Context, position kernel.Position, left int) ([]grid.Move, error) {
	key := waypoint{position.Tiles, left}
	if way, known := l.ways[key]; known {
		return way, nil
	}
	// Each move nearer the goal divides the work by about the root of a threshold's growth.
	query := l.Query(l.Start, l.Goal, left, l.Expected()/math.Pow(l.Growth(), float64(len(l.path)+1)/2))
	var outcome kernel.Outcome
	var err error
	if query.WorthSharing() {
		outcome, err = l.tables.splitSearch(ctx, query, position)
	} else {
		outcome, err = l.tables.Run(ctx, l.tables.Task(position, left), l.Threads)
	}
	l.Nodes += outcome.Nodes
	if err != nil {
		return nil, err
	}
	l.ways[key] = nil
	if outcome.Solved {
		l.ways[key], err = grid.ParseLetters(outcome.Moves)
	}
	return l.ways[key], err
}
