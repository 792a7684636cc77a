package scramble

import (
	"context"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/tables/prune"
)

const (
	maxWalk      = 50    // longer walks are seldom shortest, and slow to prove so
	maxProofs    = 1_000 // that are spent on one uniform board
	quickCells   = 12    // any board of this size is proven in about a millisecond
	filterCells  = 32    // the most that a pruning automaton serves
	filterLength = 12    // of the detours that the automaton knows
)

// sample draws uniformly from the boards at a length in single moves, by
// rejection. It finds none where such boards are too small a share of the candidates.
//
// Each board has exactly one shortest solution that is first in the order dlru.
// So a uniform walk from the goal, kept only if it is that solution backwards,
// ends on a uniform board.
func (s *Scrambler) sample(ctx context.Context, r Request) (board grid.Board, found bool, err error) {
	// Candidates are the ends of walks, or uniform boards where there are far more walks than boards.
	length, arrangements := r.Length, math.Gamma(float64(s.goal.Cells()+1))
	if s.goal.HasWalls() {
		arrangements = 2 * math.Exp(grid.LogPositions(s.goal))
	}
	byWalk := length <= maxWalk && s.walks.count(s.goal.Shape, s.goal.Blank(), length) <= 2*arrangements
	if !byWalk && s.goal.OpenCells() > quickCells {
		return board, false, nil
	}
	for range maxProofs {
		var back []grid.Move
		if byWalk {
			board, back, err = s.promisingWalk(ctx, length)
		} else {
			board = s.Next()
		}
		if err != nil {
			return board, false, err
		}
		solution, err := r.Prove(ctx, board, true)
		if err != nil || len(solution) == length && (!byWalk || slices.Equal(solution, back)) {
			return board, err == nil, err
		}
	}
	return board, false, nil
}

// promisingWalk returns the end of a uniform walk, and the way back. It passes
// over those whose way back holds a short detour, which saves most of the proofs.
func (s *Scrambler) promisingWalk(ctx context.Context, length int) (board grid.Board, back []grid.Move, err error) {
	if s.walks.filter == nil && s.goal.Cells() <= filterCells && length > filterLength {
		s.walks.filter, err = prune.Build(ctx, s.goal.Shape, filterLength, 1, func(float64) {})
	}
	for ; err == nil; err = ctx.Err() {
		walk := s.uniformWalk(length)
		board, back = s.goal.Clone(), grid.Reversed(walk)
		board.Play(walk)
		if s.walks.filter == nil || allows(s.walks.filter, board, back) {
			break
		}
	}
	return board, back, err
}

func allows(filter prune.Automaton, board grid.Board, moves []grid.Move) bool {
	state := prune.Start(board.Shape, board.Blank())
	for _, move := range moves {
		if !state.Allows(move) {
			return false
		}
		state = filter.Next(state, move)
	}
	return true
}

// uniformWalk picks each step in proportion to the walks that begin with it.
func (s *Scrambler) uniformWalk(length int) []grid.Move {
	walk, cell := make([]grid.Move, length), s.goal.Blank()
	for i := range walk {
		var upTo [4]float64
		total := 0.0
		for move := range grid.Move(4) {
			if i == 0 || move != walk[i-1].Opposite() {
				total += s.walks.beginning(s.goal.Shape, step{cell, move, length - i})
			}
			upTo[move] = total
		}
		drawn := total * float64(s.random.Uint64()>>12) / (1 << 52)
		for upTo[walk[i]] <= drawn {
			walk[i]++
		}
		cell = s.goal.Step(cell, walk[i])
	}
	return walk
}

// walks counts the walks of the blank in which no step undoes the last.
type walks struct {
	counts map[step]float64
	filter prune.Automaton
}

// step is the first of so many moves, from a cell.
type step struct {
	cell  int
	move  grid.Move
	moves int
}

func (w *walks) count(shape grid.Shape, cell, length int) (total float64) {
	for move := range grid.Move(4) {
		total += w.beginning(shape, step{cell, move, length})
	}
	return total
}

// beginning returns how many walks begin with a step.
func (w *walks) beginning(shape grid.Shape, first step) float64 {
	next := shape.Step(first.cell, first.move)
	if next < 0 {
		return 0
	}
	if first.moves <= 1 {
		return 1
	}
	total, known := w.counts[first]
	if known {
		return total
	}
	for move := range grid.Move(4) {
		if move != first.move.Opposite() {
			total += w.beginning(shape, step{next, move, first.moves - 1})
		}
	}
	if w.counts == nil {
		w.counts = map[step]float64{}
	}
	w.counts[first] = total
	return total
}
