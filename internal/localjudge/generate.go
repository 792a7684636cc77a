package localjudge

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/census"
	"github.com/taquin/taquin/internal/deal"
	"github.com/taquin/taquin/internal/format/judge"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Case is a board and its goal, with the answer.
type Case = judge.Case

// puzzle identifies a Case.
type puzzle struct{ board, goal taquin.Board }

// A generator makes the cases of one problem. Its seed always gives the same ones.
type generator struct {
	problem    *judge.Problem
	solver     *taquin.Solver
	random     *rand.Rand
	goal       taquin.Board // the usual one
	scramblers map[taquin.Board]*taquin.Scrambler
}

func newGenerator(problem *judge.Problem, solver *taquin.Solver) *generator {
	goal, _ := problem.Goal(problem.Shape) // it was checked with the description
	return &generator{problem, solver, rand.New(rand.NewPCG(problem.Seed, 1)), goal, map[taquin.Board]*taquin.Scrambler{}}
}

// Cases returns as many cases as the problem asks for, but no fewer than its samples
// and edge cases, which come first. Then comes a board of each length, and then
// random ones. None is repeated until new ones grow scarce.
func Cases(ctx context.Context, problem *judge.Problem, solver *taquin.Solver) ([]Case, error) {
	list := &caseList{generator: newGenerator(problem, solver), seen: map[puzzle]bool{}}
	err := cmp.Or(list.addOwn(ctx, judge.Sample, problem.Samples), list.addOwn(ctx, judge.Edge, problem.Edges))
	if err != nil {
		return nil, err
	}
	fill := list.fill
	if problem.Swap {
		fill = list.fillWithSwaps
	}
	longest, err := fill(ctx)
	for i, c := range list.cases {
		switch {
		case c.Kind != "":
		case c.Length < 0:
			list.cases[i].Kind = judge.Unsolvable
		default:
			list.cases[i].Kind = []judge.Kind{judge.Short, judge.Medium, judge.Long}[min(3*c.Length/(longest+1), 2)]
		}
	}
	return list.cases, err
}

// caseList is the cases so far.
type caseList struct {
	*generator
	cases []Case
	seen  map[puzzle]bool
}

// add answers a puzzle and keeps it, unless that would break a promise of the problem's.
func (l *caseList) add(ctx context.Context, p puzzle, kind judge.Kind) error {
	l.seen[p] = true
	c, err := l.answer(ctx, p)
	if l.allows(c) {
		if c.Length >= 0 {
			c.Kind = kind
		}
		l.cases = append(l.cases, c)
	}
	return err
}

func (g *generator) allows(c Case) bool {
	return (c.Length >= 0 || !g.problem.Solvable) && (g.problem.Longest == 0 || c.Length <= g.problem.Longest)
}

// addOwn adds the cases that the description spells out.
func (l *caseList) addOwn(ctx context.Context, kind judge.Kind, inputs []string) error {
	for _, input := range inputs {
		read, _ := l.problem.Puzzles(input) // they were checked with the description
		for _, own := range read {
			c, err := l.answer(ctx, puzzle{own.Board, own.Goal})
			if err != nil {
				return err
			}
			if c.Length < 0 && l.problem.Solvable {
				return wire.NewError(wire.BadBoard, message.CasesOwnUnsolvable.With(c.Board))
			}
			c.Kind, l.seen[puzzle{own.Board, own.Goal}] = kind, true
			l.cases = append(l.cases, c)
		}
	}
	return nil
}

// fill adds the edge cases and the random ones. It returns the greatest length that may be asked about.
func (l *caseList) fill(ctx context.Context) (longest int, err error) {
	edges, longest, err := l.edges(ctx)
	for _, p := range edges {
		if err == nil && !l.seen[p] {
			err = l.add(ctx, p, judge.Edge)
		}
	}
	const patience = 20 // draws that may be repeats before one is accepted
	lengths := l.random.Perm(longest + 1)
	anyUnsolvable, _ := deal.Unsolvable(l.goal, l.problem.Seed)
	for repeats := 0; err == nil && len(l.cases) < l.problem.Count; {
		var board taquin.Board
		switch unsolvable := !l.problem.Solvable && l.random.IntN(5) == 0; {
		case unsolvable && l.problem.IsCounted():
			board = anyUnsolvable()
		case unsolvable: // near the simplest, so that a failure on it can be shrunk
			board, err = l.atLength(ctx, swapped(l.goal), l.random.IntN(longest+1))
		case len(lengths) > 0:
			board, err = l.atLength(ctx, l.goal, lengths[0])
			lengths = lengths[1:]
		case l.problem.Longest > 0:
			board, err = l.atLength(ctx, l.goal, longest/2+l.random.IntN(longest-longest/2+1))
		default:
			board = l.scrambler(l.goal).Next()
		}
		if err != nil {
			break
		}
		p := l.varied(puzzle{board, l.goal})
		if l.seen[p] {
			repeats++
		} else if repeats < patience {
			repeats = 0
		}
		if !l.seen[p] || repeats >= patience {
			err = l.add(ctx, p, "")
		}
	}
	return longest, err
}

// fillWithSwaps is fill for a problem that is a Swap. Its edge cases are the easiest and the hardest.
func (l *caseList) fillWithSwaps(ctx context.Context) (longest int, err error) {
	all, err := l.everySwap(ctx)
	if err != nil || len(all) == 0 {
		return 0, cmp.Or(err, wire.NewError(wire.BadOption, message.CasesNoneAllowed.With()))
	}
	isNew := func(c Case) bool {
		return !slices.ContainsFunc(l.cases, func(other Case) bool { return other.Board == c.Board })
	}
	hardest := slices.MaxFunc(all, func(a, b Case) int { return a.Length - b.Length })
	for _, c := range []Case{all[0], hardest} {
		if c.Kind = judge.Edge; isNew(c) {
			l.cases = append(l.cases, c)
		}
	}
	for round := 0; len(l.cases) < l.problem.Count; round++ {
		for _, i := range l.random.Perm(len(all)) {
			if len(l.cases) < l.problem.Count && (round > 0 || isNew(all[i])) {
				l.cases = append(l.cases, all[i])
			}
		}
	}
	return max(hardest.Length, 0), nil
}

// everySwap returns all the cases of a problem that is a Swap, from the smallest up.
func (g *generator) everySwap(ctx context.Context) (all []Case, err error) {
	for _, board := range g.problem.SwapBoards() {
		c, err := g.answer(ctx, puzzle{board, g.goal})
		if err != nil {
			return nil, err
		}
		if g.allows(c) {
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, compareSizes)
	return all, nil
}

// edges returns the cases that programs most often get wrong, with the greatest
// length that the problem may ask about.
func (g *generator) edges(ctx context.Context) (edges []puzzle, longest int, err error) {
	hardest, longest, err := g.hardest(ctx)
	boards := slices.Concat([]taquin.Board{g.goal, swapped(g.goal), withBlankAt(g.goal, 0)}, hardest)
	if g.problem.Shape.Cells() <= 16 && !g.problem.HasWalls() { // on larger boards they are hard to solve
		boards = append(boards, wrapTraps(g.goal)...)
	}
	for _, board := range boards {
		edges = append(edges, puzzle{board, g.goal})
	}
	if g.problem.Paired {
		snail, _ := taquin.Snail.Board(g.goal.Width(), g.goal.Height())
		edges = append(edges, puzzle{snail, snail})
	}
	for _, side := range g.problem.Sides { // on an even width, the blank's row counts towards parity
		goal, _ := g.problem.Goal(grid.Shape{W: side, H: side}) // it is a standard one
		blank := slices.Index(goal.Tiles(), 0)
		diagonal := side + 1
		if blank >= side {
			diagonal = -side - min(blank%side, 1)
		}
		edges = append(edges, puzzle{withBlankAt(goal, blank+diagonal), goal})
	}
	return edges, longest, err
}

// hardest returns one or two boards that are as far from the goal as the problem allows.
func (g *generator) hardest(ctx context.Context) (boards []taquin.Board, length int, err error) {
	if g.problem.IsCounted() {
		counted, err := census.Run(ctx, census.Request{Goal: wire.GridOf(g.goal), Memory: 1 << 20})
		if length = len(counted.Counts) - 1; err != nil || g.problem.Longest == 0 || g.problem.Longest >= length {
			for _, board := range counted.Hardest[:min(len(counted.Hardest), 2)] {
				boards = append(boards, wire.BoardOf(board))
			}
			return boards, length, err
		}
	}
	board, err := g.atLength(ctx, g.goal, g.problem.Longest)
	return []taquin.Board{board}, g.problem.Longest, err
}

// withBlankAt returns a board after its blank has gone straight to a cell, or round any walls if it can get there.
func withBlankAt(from taquin.Board, cell int) taquin.Board {
	board := wire.GridOf(from)
	if board.IsWall(cell) {
		return from
	} else if board.HasWalls() {
		route, _ := board.Route(board.Blank(), cell)
		board.Play(route)
		return wire.BoardOf(board)
	}
	for board.Blank() != cell {
		for move := range grid.Move(4) {
			blank := board.Blank()
			if next := board.Step(blank, move); next >= 0 && board.Distance(next, cell) < board.Distance(blank, cell) {
				board.Play([]grid.Move{move})
			}
		}
	}
	return wire.BoardOf(board)
}

// swapped returns the simplest unsolvable board: the goal with its last two tiles exchanged.
func swapped(goal taquin.Board) taquin.Board {
	board := wire.GridOf(goal)
	tiles := board.OpenTiles()
	a, b := len(tiles)-1, len(tiles)-2
	if tiles[a] == 0 {
		a -= 2
	} else if tiles[b] == 0 {
		b--
	}
	tiles[a], tiles[b] = tiles[b], tiles[a]
	return wire.BoardOf(board.WithOpenTiles(tiles))
}

// wrapTraps returns two boards that look nearly solved to a program whose blank
// can step from the end of a row to the start of the next, or the other way.
func wrapTraps(goal taquin.Board) (traps []taquin.Board) {
	rowStart := (goal.Height() - 1) * goal.Width()
	for _, wrap := range [...][2]int{{rowStart, rowStart - 1}, {rowStart - 1, rowStart}} {
		board := wire.GridOf(withBlankAt(goal, wrap[0]))
		board.Tiles[wrap[0]], board.Tiles[wrap[1]] = board.Tiles[wrap[1]], 0
		traps = append(traps, wire.BoardOf(board))
	}
	return traps
}

// varied gives a puzzle another goal at the same distance, if the problem's input has goals.
func (g *generator) varied(p puzzle) puzzle {
	if !g.problem.Paired {
		return p
	}
	if g.random.IntN(2) == 0 {
		p.board, p.goal = p.goal, p.board // so that the goal's blank may be anywhere
	}
	return renamed(p, g.random.Perm(p.goal.Width()*p.goal.Height()-1))
}

// renamed gives the goal's tiles, in reading order, the names plus one, and the board's to match.
func renamed(p puzzle, names []int) puzzle {
	board, goal := wire.GridOf(p.board), wire.GridOf(p.goal)
	places := board.Places()
	for cell, tile := range goal.Tiles {
		if tile != 0 {
			name := uint16(names[0] + 1)
			goal.Tiles[cell], board.Tiles[places[tile]], names = name, name, names[1:]
		}
	}
	return puzzle{wire.BoardOf(board), wire.BoardOf(goal)}
}

func (g *generator) scrambler(goal taquin.Board) *taquin.Scrambler {
	if g.scramblers[goal] == nil {
		g.scramblers[goal], _ = taquin.NewScrambler(goal, g.problem.Seed) // the goal is not empty
	}
	return g.scramblers[goal]
}

func (g *generator) atLength(ctx context.Context, goal taquin.Board, length int) (taquin.Board, error) {
	return g.scrambler(goal).AtLength(ctx, g.solver, length, taquin.Single)
}

// answer solves a puzzle as the problem's own output would.
func (g *generator) answer(ctx context.Context, p puzzle) (Case, error) {
	options := g.problem.Options(p.board, p.goal)
	options.Optimal = true
	result, err := g.solver.Solve(ctx, p.board, options)
	if errors.Is(err, taquin.ErrUnsolvable) {
		err = nil
	}
	c := Case{Board: p.board, Goal: p.goal, Length: result.Length, Moves: result.Moves, Nodes: result.Stats.Nodes}
	return c, cmp.Or(err, ctx.Err())
}
