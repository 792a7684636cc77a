package scramble

import (
	"context"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// climb walks away from the goal at random and has each end solved. It keeps
// the farthest, and steps back along the solution of one that is too far.
func (s *Scrambler) climb(ctx context.Context, r Request) (grid.Board, error) {
	const patience = 12 // walks that gain nothing before a fresh start
	for round := 0; ; round++ {
		base, reached := s.climbStart(r.Length, r.Multi, round)
		if reached == r.Length {
			return base, nil
		}
		for stalled := 0; stalled < patience; stalled++ {
			if err := ctx.Err(); err != nil {
				return grid.Board{}, err
			}
			board := base.Clone()
			if reached >= 0 {
				s.wander(board, r.Length-reached+stalled%3*2, r.Multi)
			}
			solution, err := r.Prove(ctx, board, false)
			if err != nil {
				return grid.Board{}, err
			}
			length := r.lengthOf(solution)
			if length >= r.Length {
				return stepBack(ctx, r, board, length-r.Length)
			}
			if length > reached {
				stalled = -1
			}
			if length >= reached {
				base, reached = board, length
			}
		}
	}
}

// climbStart returns a board to climb from, and its length if that is known, or else -1.
func (s *Scrambler) climbStart(length int, multi bool, round int) (grid.Board, int) {
	const provable = 40 // random walks of up to this length are quick to solve at any size
	switch {
	case s.goal.HasWalls() && s.goal.OpenCells() <= 16 && round > 0:
		return s.Next(), -1
	case !s.hasPlainTiles():
	case s.goal.Cells() <= 16 && round > 0:
		return s.spreadOut(16 * round), -1
	case s.goal.OpenCells() > 16 && !multi && length > provable:
		return s.walkUphill(length)
	}
	return s.goal.Clone(), 0
}

// stepBack plays the first moves of a shortest solution, which leaves the rest a shortest one.
func stepBack(ctx context.Context, r Request, board grid.Board, moves int) (grid.Board, error) {
	if moves == 0 {
		return board, nil
	}
	solution, err := r.Prove(ctx, board, true) // in order, so that a seed gives the same board each time
	if err != nil {
		return grid.Board{}, err
	}
	steps := 0
	for range moves {
		steps++
		for r.Multi && steps < len(solution) && solution[steps] == solution[steps-1] {
			steps++
		}
	}
	board.Play(solution[:steps])
	return board, nil
}

// wander makes random moves on board, none undoing or continuing the last unless walls leave no other.
func (s *Scrambler) wander(board grid.Board, moves int, multi bool) {
	blank, last := board.Blank(), grid.Move(s.below(4))
	for moves > 0 {
		way := grid.Move(s.below(4))
		var cells []int
		for cell := board.Step(blank, way); cell >= 0; cell = board.Step(cell, way) {
			cells = append(cells, cell)
			if !multi {
				break
			}
		}
		isOnward := func(way grid.Move) bool {
			return board.Step(blank, way) >= 0 && way != last.Opposite() && (way != last || !multi)
		}
		if len(cells) == 0 || !isOnward(way) && slices.ContainsFunc([]grid.Move{grid.Down, grid.Left, grid.Right, grid.Up}, isOnward) {
			continue
		}
		for _, cell := range cells[:1+s.below(len(cells))] {
			board.Tiles[blank], board.Tiles[cell], blank = board.Tiles[cell], 0, cell
		}
		last = way
		moves--
	}
}

// walkUphill takes up to length steps that each carry a tile away from its
// place, so that the Manhattan distance proves the walk shortest. From a dead
// end it backs up a random way. It returns the farthest board that it met.
func (s *Scrambler) walkUphill(length int) (grid.Board, int) {
	board := grid.Renumbered(s.goal)
	blank, home := board.Blank(), board.Places()
	distance := func(tile uint16, cell int) int { return board.Distance(cell, int(home[tile])) }
	if board.HasWalls() {
		roundWalls := grid.HomeDistances(board, nil)
		distance = func(tile uint16, cell int) int { return int(roundWalls[tile][cell]) }
	}
	step := func(way grid.Move) {
		next := board.Step(blank, way)
		board.Tiles[blank], board.Tiles[next], blank = board.Tiles[next], 0, next
	}
	var path, best, ways []grid.Move
	for tries := 0; len(path) < length && tries < 1_000_000; tries++ {
		ways = ways[:0]
		for way := range grid.Move(4) {
			if from := board.Step(blank, way); from >= 0 {
				if tile := board.Tiles[from]; distance(tile, blank) > distance(tile, from) {
					ways = append(ways, way)
				}
			}
		}
		if len(ways) > 0 {
			path = append(path, ways[s.below(len(ways))])
			step(path[len(path)-1])
			continue
		}
		if len(path) > len(best) {
			best = slices.Clone(path)
		}
		// A retreat of n steps or more has a chance of 1/n, so most are short.
		for back := min(len(path), 1024/(1+s.below(1024))); back > 0; back-- {
			step(path[len(path)-1].Opposite())
			path = path[:len(path)-1]
		}
	}
	if len(path) > len(best) {
		best = path
	}
	board = s.goal.Clone()
	return board, board.Play(best)
}

// spreadOut returns a uniform board after some tries at carrying its tiles
// farther from their places. Cycling three tiles keeps it solvable.
func (s *Scrambler) spreadOut(tries int) grid.Board {
	board := s.Next()
	for range tries {
		cycled := board.Clone()
		anyTile := func() *uint16 { return &cycled.Tiles[s.below(board.Cells())] }
		a, b, c := anyTile(), anyTile(), anyTile()
		if a == b || b == c || a == c || *a == 0 || *b == 0 || *c == 0 {
			continue
		}
		*a, *b, *c = *b, *c, *a
		if grid.Manhattan(cycled, s.goal) > grid.Manhattan(board, s.goal) {
			board = cycled
		}
	}
	return board
}
