package taquin

import (
	"cmp"
	"context"
	"errors"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/scramble"
)

const maxScrambleLength = 1_000_000

// A Scrambler deals random boards that can reach one goal. It is not safe for concurrent use.
type Scrambler struct {
	goal    Board
	source  *scramble.Scrambler
	uniform bool
}

// NewScrambler returns a Scrambler for a goal; [Layout.Board] makes the standard
// ones. The boards have the goal's walls, if it has any. A goal and a seed give the same uniform boards on every platform and
// in every release.
func NewScrambler(goal Board, seed uint64) (*Scrambler, error) {
	if goal == (Board{}) {
		return nil, message.ScrambleEmptyGoal.With().OfKind(ErrBadBoard)
	}
	return &Scrambler{goal: goal, source: scramble.New(goal.grid(), seed)}, nil
}

// Next returns a board drawn uniformly from all that can reach the goal, the goal included.
func (s *Scrambler) Next() Board {
	if s.source == nil {
		return Board{}
	}
	return boardOf(s.source.Next())
}

// AtLength returns a random board whose shortest solution is proven to have
// exactly length moves in the metric. It is drawn uniformly from such boards
// where that is practical, as [Scrambler.Uniform] reports. On more than 10 cells
// solver gives the proofs. If solver is nil, the call uses one of its own, which stays in memory.
//
// If no such board exists the error wraps [ErrBadOption]. Near the longest
// lengths that may be unknown, or boards too rare to find: give ctx a deadline.
func (s *Scrambler) AtLength(ctx context.Context, solver *Solver, length int, metric Metric) (Board, error) {
	metric = cmp.Or(metric, Single)
	switch {
	case s.source == nil:
		return Board{}, message.ScrambleZeroValue.With().OfKind(ErrBadOption)
	case metric != Single && metric != Multi:
		return Board{}, message.SolveUnknownMetric.With(string(metric)).OfKind(ErrBadOption)
	case length < 0 || length > maxScrambleLength:
		return Board{}, message.ScrambleLengthRange.With(maxScrambleLength).OfKind(ErrBadOption)
	}
	prove := func(ctx context.Context, board grid.Board, inOrder bool) ([]grid.Move, error) {
		options := Options{Goal: s.goal, Metric: metric, Optimal: true}
		if inOrder {
			options.Order = "dlru"
		}
		result, err := solver.Solve(ctx, boardOf(board), options)
		if err != nil {
			return nil, err
		}
		return grid.ParseLetters(string(result.Moves))
	}
	if solver == nil {
		solver = open(Config{})
		defer solver.Close()
	}
	request := scramble.Request{Length: length, Multi: metric == Multi, Prove: prove}
	board, uniform, err := s.source.AtLength(ctx, request)
	s.uniform = uniform
	switch {
	case errors.Is(err, scramble.ErrTooLong):
		return Board{}, message.Plain.With(err).OfKind(ErrBadOption)
	case errors.Is(err, context.DeadlineExceeded):
		return Board{}, message.ScrambleOutOfTime.With(s.goal.shape, length).OfKind(err)
	case err != nil:
		return Board{}, err
	}
	return boardOf(board), nil
}

// Uniform reports whether the last board from [Scrambler.AtLength] was as likely
// as any other of its length. If not, it is not typical of that length: on more
// than 16 cells it is far easier for A* than most.
func (s *Scrambler) Uniform() bool { return s.uniform }
