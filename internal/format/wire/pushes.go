package wire

import (
	"slices"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// pusher plays moves that are given by the tile that each pushes. In the
// multi-tile metric, a tile anywhere in the blank's row or column takes the others with it.
type pusher struct {
	board grid.Board
	blank int
	reach int // how far from the blank a tile may be
	runs  []notation.Run
	steps int
}

func (r *Request) newPusher() *pusher {
	p := &pusher{board: GridOf(r.Board), reach: 1}
	p.blank = p.board.Blank()
	if r.Options.Metric == taquin.Multi {
		p.reach = grid.MaxSide
	}
	return p
}

// find looks within reach of the blank, in straight lines, for the cells that are wanted. It counts them, and returns the last.
func (p *pusher) find(reach int, wanted func(cell int) bool) (way grid.Move, steps, found int) {
	for move := range grid.Move(4) {
		cell := p.board.Step(p.blank, move)
		for distance := 1; cell >= 0 && distance <= reach; distance++ {
			if wanted(cell) {
				way, steps = move, distance
				found++
			}
			cell = p.board.Step(cell, move)
		}
	}
	return way, steps, found
}

func (p *pusher) push(way grid.Move, steps int) {
	for range steps {
		next := p.board.Step(p.blank, way)
		p.board.Tiles[p.blank], p.board.Tiles[next], p.blank = p.board.Tiles[next], 0, next
	}
	p.runs, p.steps = notation.AppendRun(p.runs, way, steps), p.steps+steps
}

// pushCell pushes the tile on a cell, and reports whether that is a move.
func (p *pusher) pushCell(target int) bool {
	way, steps, found := p.find(p.reach, func(cell int) bool { return cell == target })
	if found == 0 || p.steps+steps > notation.MaxMoves {
		return false
	}
	p.push(way, steps)
	return true
}

// pushTiles returns the runs that push the tiles of those numbers in turn.
func (r *Request) pushTiles(numbers []int32) ([]notation.Run, error) {
	p, where := r.newPusher(), &message.NextToBlank
	if p.reach > 1 {
		where = &message.InBlanksLine
	}
	if p.reach > 1 && p.board.HasWalls() {
		where = &message.InBlanksReach
	}
	for i, number := range numbers {
		tile := r.Numbering.Tile(int(number))
		holdsTile := func(cell int) bool { return int(p.board.Tiles[cell]) == tile }
		way, steps, found := p.find(p.reach, holdsTile)
		switch {
		case found > 1:
			return p.runs, NewError(BadMoves, message.PushAmbiguous.With(i+1, number, where))
		case found == 0:
			why := message.PushOutOfReach.With(i+1, number, where)
			if tile < 1 || !slices.Contains(r.Board.Tiles(), tile) {
				why = message.PushAbsent.With(i+1, number)
			} else if _, _, inLine := p.find(grid.MaxSide, holdsTile); inLine > 0 {
				why = message.PushNeedsMulti.With(why)
			}
			return p.runs, illegalPush(i+1, why)
		case p.steps+steps > notation.MaxMoves:
			return nil, NewError(BadMoves, notation.ErrTooManyMoves)
		}
		p.push(way, steps)
	}
	return p.runs, nil
}

// pushCells is pushTiles for each tile's row and column, which are counted from
// first. The list may start with the blank's own cell. It reports whether all the moves are legal.
func (r *Request) pushCells(numbers []int32, first int) ([]notation.Run, bool) {
	p := r.newPusher()
	for i := 0; i < len(numbers); i += 2 {
		row, column := int(numbers[i])-first, int(numbers[i+1])-first
		if row < 0 || row >= p.board.H || column < 0 || column >= p.board.W {
			return nil, false
		}
		if cell := row*p.board.W + column; (i > 0 || cell != p.blank) && !p.pushCell(cell) {
			return nil, false
		}
	}
	return p.runs, true
}

// followBoards is pushTiles for the board after each move. The list may start with the request's own.
func (r *Request) followBoards(boards [][]int) ([]notation.Run, error) {
	p := r.newPusher()
	isReached := func(tiles []int) bool {
		return slices.Equal(p.board.Numbers(), tiles)
	}
	if isReached(boards[0]) {
		boards = boards[1:]
	}
	for i, tiles := range boards {
		count, last := len(p.runs), notation.Run{}
		if count > 0 {
			last = p.runs[count-1]
		}
		if !p.pushCell(slices.Index(tiles, 0)) || !isReached(tiles) {
			if p.runs = p.runs[:count]; count > 0 { // the push is taken back
				p.runs[count-1] = last
			}
			return p.runs, illegalPush(i+1, message.BoardNotOneMove.With(i+1))
		}
	}
	return p.runs, nil
}

// played is what came of playing runs on a board.
type played struct {
	end       taquin.Board // after the legal steps
	length    int          // of those, in the metric
	illegal   int          // the first illegal move, from 1, or 0
	illegalAs grid.Move    // the way that it would take the blank
	hitsWall  bool         // rather than an edge
}

// play plays runs on the request's board, up to the first step that would take the blank off it or into a wall.
func (r *Request) play(runs []notation.Run) played {
	var result played
	board, isMulti := GridOf(r.Board), r.Options.Metric == taquin.Multi
	blank := board.Blank()
	for i, run := range runs {
		x, y := blank%board.W, blank/board.W
		room := [...]int{grid.Down: board.H - 1 - y, grid.Left: x, grid.Right: board.W - 1 - x, grid.Up: y}[run.Way]
		stride := [...]int{grid.Down: board.W, grid.Left: -1, grid.Right: 1, grid.Up: -board.W}[run.Way]
		steps := min(int(run.Steps), room)
		for step := range steps {
			if board.IsWall(blank + stride) {
				steps, result.hitsWall = step, true
				break
			}
			board.Tiles[blank], blank = board.Tiles[blank+stride], blank+stride
		}
		board.Tiles[blank] = 0
		startsMove := i == 0 || runs[i-1].Way != run.Way
		next := result.length + steps + 1 // the move that an illegal step would be, or be part of
		if !isMulti {
			result.length += steps
		} else if next = result.length; startsMove {
			next++
			result.length += min(steps, 1)
		}
		if steps < int(run.Steps) {
			result.illegal, result.illegalAs = next, run.Way
			break
		}
	}
	result.end = BoardOf(board)
	return result
}

func (r *Request) meetsGoal(board taquin.Board) bool {
	return taquin.Verify(board, nil, r.Options.Goal) == nil
}

func (r *Request) isSolvedBy(runs []notation.Run) bool {
	result := r.play(runs)
	return result.illegal == 0 && r.meetsGoal(result.end)
}
