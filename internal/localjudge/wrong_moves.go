package localjudge

import (
	"slices"

	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// rules gives the cell that each move takes the blank to from each cell, or -1. A program
// with a wrong table of moves, or a wrong test of the edges, solves a puzzle with other rules.
type rules [][4]int

// suspect is the rules that some fault leads to.
type suspect struct {
	rules
	Cause
}

// flatStep is where a move takes the blank in a flat list of the cells, or -1.
func flatStep(shape grid.Shape, cell int, move grid.Move) int {
	next := cell + [4]int{grid.Down: shape.W, grid.Left: -1, grid.Right: 1, grid.Up: -shape.W}[move]
	if next < 0 || next >= shape.Cells() {
		return -1
	}
	return next
}

func rulesOf(shape grid.Shape, step func(cell int, move grid.Move) int) rules {
	made := make(rules, shape.Cells())
	for cell := range made {
		for move := range grid.Move(4) {
			made[cell][move] = step(cell, move)
		}
	}
	return made
}

// suspects returns the rules that the usual faults lead to, the likeliest first.
func (t *tester) suspects(shape grid.Shape) (list []suspect) {
	for _, wraps := range [][]grid.Move{{grid.Left, grid.Right}, {grid.Left}, {grid.Right}} {
		list = append(list, suspect{rulesOf(shape, func(cell int, move grid.Move) int {
			if slices.Contains(wraps, move) {
				return flatStep(shape, cell, move)
			}
			return shape.Step(cell, move)
		}), Cause{"row_wrap", &message.CauseRowWrap}})
	}
	lacking := func(cause Cause, lacks func(cell, next int, move grid.Move) bool) {
		list = append(list, suspect{rulesOf(shape, func(cell int, move grid.Move) int {
			if next := shape.Step(cell, move); next >= 0 && !lacks(cell, next, move) {
				return next
			}
			return -1
		}), cause})
	}
	missing := func(text message.Wording) Cause { return Cause{"missing_move", text} }
	ways := [4]*message.Code{
		grid.Down: &message.WayDown, grid.Left: &message.WayLeft, grid.Right: &message.WayRight, grid.Up: &message.WayUp,
	}
	for way := range grid.Move(4) {
		lacking(missing(message.CauseNeverMoves.With(ways[way])), func(_, _ int, move grid.Move) bool {
			return move == way
		})
	}
	for _, edges := range [][]grid.Move{
		{grid.Up}, {grid.Left}, {grid.Up, grid.Left}, {grid.Down}, {grid.Right}, {grid.Down, grid.Right},
	} {
		atEdge := func(cell int, move grid.Move) bool {
			return slices.Contains(edges, move) && shape.Step(cell, move) < 0
		}
		lacking(missing(&message.CauseEdgeNotReached), func(_, next int, move grid.Move) bool {
			return atEdge(next, move)
		})
		lacking(missing(&message.CauseEdgeNotReached), func(_, next int, _ grid.Move) bool {
			return slices.ContainsFunc(edges, func(edge grid.Move) bool { return atEdge(next, edge) })
		})
	}
	if t.problem.Packed() { // a board that is kept as an integer comes back a digit short
		lacking(Cause{"leading_zero", &message.CauseLeadingZero}, func(cell, _ int, _ grid.Move) bool {
			return cell == 0
		})
	}
	for _, corner := range []int{0, shape.Cells() - 1} {
		lacking(missing(&message.CauseEdgeNotReached), func(_, next int, _ grid.Move) bool { return next == corner })
	}
	for from := range shape.Cells() {
		for way := range grid.Move(4) {
			if shape.Step(from, way) >= 0 {
				text := message.CauseOneMoveMissing.With(ways[way], from/shape.W+1, from%shape.W+1)
				lacking(missing(text), func(cell, _ int, move grid.Move) bool { return cell == from && move == way })
			}
		}
	}
	return list
}

// wrongMoves looks for rules under which the program's answers, right and wrong, are the fewest moves.
func (t *tester) wrongMoves(seen evidence, mistakes []mistake) Cause {
	const checked = 6 // of the mistakes and of the passes, since each may take a whole search
	shape := t.problem.Shape
	if t.problem.Swap || t.problem.HasWalls() || shape.Cells() > 16 {
		return Cause{}
	}
	answers := slices.Clone(mistakes[:min(len(mistakes), checked)])
	for _, each := range spread(seen.passed, checked) {
		answers = append(answers, mistake{each.cases[0], each.replies[0]})
	}
	answers = slices.DeleteFunc(answers, func(m mistake) bool { return m.Board.Width() != shape.W })
	if len(answers) == 0 || answers[0].Board != mistakes[0].Board {
		return Cause{}
	}
	for _, s := range t.suspects(shape) {
		wraps := s.Code == "row_wrap"
		// More moves can only shorten a solution, and fewer can only lengthen it.
		plausible := all(mistakes, func(m mistake) bool {
			if wraps {
				return !m.givesUp() && m.reply.Length < m.Length
			}
			return (m.givesUp() || m.isDetour()) && !s.allow(m.Case)
		})
		if plausible && all(answers, s.explain) {
			return s.Cause
		}
	}
	return Cause{}
}

// allow reports whether the rules allow a case's own shortest solution.
func (r rules) allow(c Case) bool {
	blank := blankOf(c.Board)
	for _, letter := range c.Moves {
		move, _ := grid.MoveOf(byte(letter)) // the Solver has replayed it
		if blank = r[blank][move]; blank < 0 {
			return false
		}
	}
	return true
}

// explain reports whether a reply's length is the fewest moves under the rules. It
// searches breadth first, and gives the benefit of the doubt if that grows too large.
func (r rules) explain(m mistake) bool {
	const mostPositions = 400_000 // more than 3x3 has
	type position struct {
		tiles uint64 // four bits a cell
		blank int
	}
	pack := func(tiles []int) (packed uint64) {
		for cell, tile := range tiles {
			packed |= uint64(tile) << (4 * cell)
		}
		return packed
	}
	start, goal := position{pack(m.Board.Tiles()), blankOf(m.Board)}, pack(m.Goal.Tiles())
	seen, layer := map[uint64]bool{start.tiles: true}, []position{start}
	for distance := 0; len(layer) > 0; distance++ {
		if seen[goal] || distance == m.reply.Length {
			return seen[goal] && distance == m.reply.Length
		}
		if len(seen) > mostPositions {
			return true
		}
		var next []position
		for _, from := range layer {
			for _, cell := range r[from.blank] {
				if cell < 0 {
					continue
				}
				tile := from.tiles >> (4 * cell) & 15
				if moved := from.tiles ^ tile<<(4*cell) ^ tile<<(4*from.blank); !seen[moved] {
					seen[moved], next = true, append(next, position{moved, cell})
				}
			}
		}
		layer = next
	}
	return m.givesUp()
}

// solvesByWrapping reports whether illegal moves reach the goal in a flat list.
func solvesByWrapping(m mistake) bool {
	board := wire.GridOf(m.Board)
	for _, letter := range m.reply.Moves {
		move, _ := grid.MoveOf(byte(letter)) // the judge has read it
		blank := board.Blank()
		next := flatStep(board.Shape, blank, move)
		if next < 0 {
			return false
		}
		board.Tiles[blank], board.Tiles[next] = board.Tiles[next], 0
	}
	return m.reply.Length > 0 && board.Equal(wire.GridOf(m.Goal)) && !m.solvedBy(m.reply.Moves)
}
