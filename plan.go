package taquin

import (
	"context"
	"slices"
	"sync"

	"github.com/taquin/taquin/internal/coach"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
)

// A Plan is the best way known from the present position of a game, which later searches may
// only improve. Following its hint lowers the moves left, and any other move raises them by at
// most one, so hints always lead to the goal, however small the budget.
//
// It is safe for concurrent use, and a move that is made during a search does not wait for it.
// Make one with [Solver.Plan].
type Plan struct {
	solver  *Solver
	options Options

	mutex  sync.Mutex
	now    coach.Plan
	played []grid.Move
}

// A Hint is the next move of a [Plan].
type Hint struct {
	// Tile is the one to push. In the multi-tile metric it is the farthest that moves. It is 0 at the goal.
	Tile int
	// Move is the same move as steps of the blank.
	Move Moves
	// Left counts the plan's moves in the metric, this one included. It is 0 at the goal.
	Left int
	// Exact reports whether Left is proven to be the fewest.
	Exact bool
}

// A Way is all that a [Plan] knows of its position. Save it with a game, for [Solver.ResumePlan].
type Way struct {
	// Moves leads to the goal.
	Moves Moves
	// LowerBound is proven: no solution is shorter.
	LowerBound int
	// Settled reports that [Plan.Hint] need not search: Moves is proven, or no move has left it since the last search.
	Settled bool
}

// Plan searches for a first way from board to the goal. Options.Time is the budget of each search;
// without one, small boards are solved to proof and others get a second. With Options.Stages the
// way goes by stages, which [StagesOf] tells. Errors are as for [Solver.Solve], and the plan is
// nil only if no way was found.
func (s *Solver) Plan(ctx context.Context, board Board, options Options) (*Plan, error) {
	plan, p, err := s.newPlan(board, options)
	if err != nil {
		return nil, err
	}
	if !p.solvable {
		return nil, p.unsolvable()
	}
	way, found, err := plan.search(ctx, board, nil)
	if !found {
		return nil, err
	}
	plan.now = coach.NewPlan(options.Metric.counter(), board.grid(), p.wanted(options.Goal), way)
	plan.now.Settled = ctx.Err() == nil
	return plan, err
}

// ResumePlan is [Solver.Plan] with a way that is known already, and does not search. The way's
// moves are checked as by [Verify]. Its lower bound is taken on trust.
func (s *Solver) ResumePlan(board Board, way Way, options Options) (*Plan, error) {
	plan, p, err := s.newPlan(board, options)
	if err == nil && !p.solvable {
		err = p.unsolvable()
	}
	if err == nil {
		err = Verify(board, way.Moves, options.Goal)
	}
	if err != nil {
		return nil, err
	}
	plan.now = coach.NewPlan(options.Metric.counter(), board.grid(), p.wanted(options.Goal), way.internal())
	plan.now.Settled = way.Settled
	return plan, nil
}

// newPlan returns a plan that has its options but no way yet.
func (s *Solver) newPlan(board Board, options Options) (*Plan, problem, error) {
	p, err := options.problemFor(board)
	if err == nil && (options.All || options.Order != "") {
		err = message.PlanHasOneWay.With().OfKind(ErrBadOption)
	}
	if err == nil {
		options.makeBrief(&p)
	}
	return &Plan{solver: s, options: options}, p, err
}

func (w Way) internal() coach.Way { return wayOf(Result{Moves: w.Moves, LowerBound: w.LowerBound}) }

// search looks for a way from a board, which should beat the known one if that is not nil.
func (p *Plan) search(ctx context.Context, board Board, known []grid.Move) (way coach.Way, found bool, err error) {
	var result Result
	if p.options.Stages != "" {
		position, _ := problemOf(board, p.options.Goal) // it has the tiles of the plan's first board
		result, err = p.solver.solveEachStage(ctx, &position, p.options, coach.Allow(p.options.Time))
		if result.Length >= 0 && Verify(board, result.Moves, p.options.Goal) != nil {
			return way, false, errAdviceReplay
		}
		return wayOf(result), result.Length >= 0, err
	}
	result, err = p.solver.run(board, p.options, func(job *solve.Job) error {
		job.MayOverrun = true
		if known != nil {
			job.Bounds.Offer(known, "given")
		}
		return job.Run(ctx)
	})
	return wayOf(result), result.Length >= 0, err
}

// snapshot returns the plan as it stands, and how many steps have been played.
func (p *Plan) snapshot() (coach.Plan, int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.now, len(p.played)
}

// Board returns the present position.
func (p *Plan) Board() Board {
	now, _ := p.snapshot()
	return boardOf(now.Board)
}

// Way returns the best way known from the present position.
func (p *Plan) Way() Way {
	now, _ := p.snapshot()
	return Way{Moves: movesOf(now.Steps), LowerBound: now.Lower, Settled: now.Settled || now.Exact()}
}

// Played returns the moves that have been made since the plan was started or resumed.
func (p *Plan) Played() Moves {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return movesOf(p.played)
}

// Hint returns the next move. If a move has left the plan since the last search, it first calls
// [Plan.Improve]. The hint is good even with an error, and is for the position at which it returns.
func (p *Plan) Hint(ctx context.Context) (hint Hint, err error) {
	if now, _ := p.snapshot(); !now.Settled {
		err = p.Improve(ctx)
	}
	return p.Peek(), err
}

// Peek is [Plan.Hint] without a search.
func (p *Plan) Peek() Hint {
	now, _ := p.snapshot()
	move := now.First(now.Steps)
	return Hint{Tile: now.TileAfter(move), Move: movesOf(move), Left: now.Left(), Exact: now.Exact()}
}

// Improve searches for a shorter way, unless the plan is proven already. What it finds counts even
// if moves are made meanwhile, or the search is stopped.
func (p *Plan) Improve(ctx context.Context) error {
	searched, played := p.snapshot()
	if searched.Exact() {
		return nil
	}
	way, found, err := p.search(ctx, boardOf(searched.Board), searched.Steps)
	if !found {
		return err
	}
	searched.Offer(way)
	searched.Settled = ctx.Err() == nil

	p.mutex.Lock()
	defer p.mutex.Unlock()
	searched.Play(p.played[played:])
	p.now.Merge(searched.Way, searched.Settled)
	return err
}

// Offer takes a way from the present position, if it is shorter than the plan's. It is checked as for [Solver.ResumePlan].
func (p *Plan) Offer(way Way) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if err := Verify(boardOf(p.now.Board), way.Moves, p.options.Goal); err != nil {
		return err
	}
	p.now.Merge(way.internal(), way.Settled)
	return nil
}

// Push slides a tile that is next to the blank or, in the multi-tile metric, anywhere in its row or
// column. Of tiles that are alike, the hinted one is meant. If the tile cannot be pushed, the error
// wraps [ErrBadMoves] and nothing changes.
func (p *Plan) Push(tile int) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch pushes := p.now.Pushes(tile); {
	case len(pushes) == 1:
		p.play(pushes[0])
		return nil
	case len(pushes) > 1:
		return message.PlanPushAmbiguous.With(tile).OfKind(ErrBadMoves)
	case tile < 1 || !slices.Contains(boardOf(p.now.Board).Tiles(), tile):
		return message.PlanPushAbsent.With(tile).OfKind(ErrBadMoves)
	case p.now.Multi && p.now.Board.HasWalls():
		return message.PlanPushPastWall.With(tile).OfKind(ErrBadMoves)
	case p.now.Multi:
		return message.PlanPushOutOfLine.With(tile).OfKind(ErrBadMoves)
	}
	return message.PlanPushTooFar.With(tile).OfKind(ErrBadMoves)
}

// Move makes steps of the blank. If one is illegal, the error wraps [ErrBadMoves] and nothing changes.
func (p *Plan) Move(moves ...Move) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if _, err := boardOf(p.now.Board).Apply(moves...); err != nil {
		return err
	}
	steps, _ := Moves(moves).steps() // they have just been played
	p.play(steps)
	return nil
}

func (p *Plan) play(steps []grid.Move) {
	p.now.Play(steps)
	p.played = append(p.played, steps...)
}
