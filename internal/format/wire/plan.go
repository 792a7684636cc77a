package wire

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/message"
)

// When a plan is searched for again.
const (
	SearchAuto   = "auto"   // if a move has left it since its last search
	SearchNever  = "never"  // so that the answer comes at once
	SearchAlways = "always" // unless it is proven
)

// Searches lists the values of an input line's "search".
var Searches = []string{SearchAuto, SearchNever, SearchAlways}

// Planned is a request for a hint, and its answer. Nothing is kept between requests: each answer
// holds the plan, and the caller sends it back with the moves that have been made since.
type Planned struct {
	Answer
	plan   *taquin.Plan // nil until there is a way
	offer  *taquin.Way
	search string
	played taquin.Moves // the request's moves
}

// StartPlan does all that needs no search. It resumes the plan in the request's input line, if it
// has one, and plays the request's moves. line is empty if the request did not come from JSON.
func StartPlan(solver *taquin.Solver, request Request, line string) *Planned {
	p := &Planned{Answer: Answer{Request: request}, search: SearchAuto}
	if p.Err == nil {
		p.Err = p.start(solver, line)
	}
	return p
}

func (p *Planned) start(solver *taquin.Solver, line string) error {
	var way, solved *taquin.Way
	hasOwnMoves := false
	err := eachMember(cmp.Or(strings.TrimPrefix(line, "\ufeff"), "{}"), func(key, value string) (err error) {
		switch {
		case !isGiven(value):
		case key == "plan":
			way, err = p.decodeWay(value)
		case key == "blank_moves":
			solved, err = p.decodeWay(strings.TrimPrefix(line, "\ufeff"))
		case key == "moves":
			hasOwnMoves = true
		case key == "offer":
			p.offer, err = p.decodeWay(value)
		case key == "search":
			err = setChoice(&p.search, textOf(value), Searches)
		}
		if err == nil {
			return nil
		}
		code := BadOption
		if coded, ok := errors.AsType[*Error](err); ok && coded.Code != BadJSON {
			code = coded.Code
		}
		return NewError(code, message.LineKeyBad.With(key, err))
	})
	if err != nil {
		return err
	}
	if solved != nil { // the line is an answer of solve, whose moves are a plan and have not been played
		way, p.Request.HasMoves = cmp.Or(way, &taquin.Way{Moves: solved.Moves}), hasOwnMoves
	}
	if way == nil {
		return p.playWithoutPlan()
	}
	if p.plan, err = solver.ResumePlan(p.Board, *way, p.Options); err != nil {
		return aboutKey("plan", err)
	}
	if err := p.play(); err != nil {
		return err
	}
	p.played = p.plan.Played()
	return p.takeOffer()
}

// aboutKey says which of a line's ways an error about moves is about.
func aboutKey(key string, err error) error {
	if err != nil && Code(err) == BadMoves {
		return NewError(BadMoves, message.LineKeyBad.With(key, err))
	}
	return err
}

func (p *Planned) decodeWay(object string) (*taquin.Way, error) {
	way, hasMoves := new(taquin.Way), false
	err := eachMember(object, func(key, value string) (err error) {
		switch {
		case !isGiven(value):
		case key == "blank_moves":
			way.Moves, _, err = p.ParseMoves(textOf(value), Blank)
			hasMoves = true
		case key == "lower_bound":
			way.LowerBound, err = parseWhole(textOf(value), 0, notation.MaxMoves)
		case key == "settled":
			err = setSwitch(&way.Settled, textOf(value))
		}
		return err
	})
	if object[0] != '{' {
		return nil, message.LineNotAnObject.With(`{"blank_moves":"RD"}`)
	} else if err == nil && !hasMoves {
		return nil, message.LineLacks.With("blank_moves")
	}
	return way, err
}

// play makes the request's moves. A lone tile is pushed by the plan, which knows which of two like tiles is meant.
func (p *Planned) play() error {
	if !p.Request.HasMoves {
		return nil
	}
	if written, err := notation.ParseMoves(p.Moves); err == nil && len(written.Numbers) == 1 {
		return p.plan.Push(p.Numbering.Tile(int(written.Numbers[0])))
	}
	moves, _, err := p.ParseMoves(p.Moves, Blank)
	if err != nil {
		return err
	}
	return p.plan.Move(moves...)
}

func (p *Planned) playWithoutPlan() error {
	if !p.Request.HasMoves {
		return nil
	}
	moves, _, err := p.ParseMoves(p.Moves, Blank)
	if err == nil {
		p.played = moves
		p.Board, err = p.Board.Apply(moves...)
	}
	return err
}

func (p *Planned) takeOffer() error {
	if p.offer == nil {
		return nil
	}
	return aboutKey("offer", p.plan.Offer(*p.offer))
}

// NeedsSearch reports whether Search should be called.
func (p *Planned) NeedsSearch() bool {
	switch {
	case p.Err != nil:
		return false
	case p.plan == nil:
		return true
	case p.search == SearchAlways:
		return !p.plan.Peek().Exact
	}
	return p.search == SearchAuto && !p.plan.Way().Settled
}

// Search finds a first way, or tries to improve the plan, within the options' limits.
func (p *Planned) Search(ctx context.Context, solver *taquin.Solver, options taquin.Options) {
	if p.plan == nil {
		p.Result.Length = -1
		if p.plan, p.Err = solver.Plan(ctx, p.Board, options); p.plan != nil {
			p.Err = cmp.Or(p.takeOffer(), p.Err)
		}
	} else {
		p.plan, _ = solver.ResumePlan(p.plan.Board(), p.plan.Way(), options) // it has been checked
		p.Err = p.plan.Improve(ctx)
	}
	if p.plan != nil && p.Status() == Stopped {
		p.Err = nil // a hint is good however its search ended
	}
}

// Hint returns the next move and the board that it is for, or false if the Answer says why there is none.
func (p *Planned) Hint() (taquin.Hint, taquin.Board, bool) {
	if p.Err != nil {
		return taquin.Hint{}, taquin.Board{}, false
	}
	return p.plan.Peek(), p.plan.Board(), true
}

// AppendJSON appends the output line, without a line end. It is also an input line.
func (p *Planned) AppendJSON(text []byte) []byte {
	hint, board, ok := p.Hint()
	if !ok {
		return p.Answer.AppendJSON(text)
	}
	way, metric := p.plan.Way(), cmp.Or(p.Options.Metric, taquin.Single)
	o := p.Request.Object(text).String("status", Solved).Board("board", board)
	o = p.AppendGoal(o, taquin.Board{}).Bool("solvable", true).String("metric", string(metric))
	o = List(o, "tiles", slices.Collect(slices.Chunk(board.Tiles(), board.Width())), appendTiles)
	o = o.Moves("played", p.played)
	o = o.Int("tile", int64(hint.Tile)).Moves("move", hint.Move).Int("left", int64(hint.Left)).Bool("exact", hint.Exact)
	o = o.Open("plan").Moves("blank_moves", way.Moves).Int("lower_bound", int64(way.LowerBound))
	o = o.Bool("settled", way.Settled).End()
	o = appendKeptOptions(o, metric, p.Options.Stages)
	if p.Options.Stages != "" {
		list, _ := taquin.StagesOf(board, way.Moves, p.Options) // the plan has checked them
		o = AppendStages(o, list, p.Language)
	}
	return o.End()
}
