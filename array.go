package taquin

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
)

// An Array is many boards of one size and with the same walls, in the form that numerical code wants.
type Array struct {
	// Width and Height are the columns and the rows of each board.
	Width, Height int
	// Tiles holds one board after another, each row by row. The blank is 0.
	Tiles []uint16
	// Walls says of each cell of a board whether it is a wall, or is nil if none is. On a
	// wall, Tiles has an entry that means nothing.
	Walls []bool
}

// Len returns the number of boards.
func (a Array) Len() int { return len(a.Tiles) / max(a.Width*a.Height, 1) }

// Board returns the board at an index, which must be below Len. The error wraps [ErrBadBoard].
func (a Array) Board(index int) (Board, error) {
	board, err := a.grid(index), a.checkShape()
	if err == nil && board.HasWalls() {
		_, err = grid.FromNumbers(board.Shape, board.Numbers(), true)
	} else if err == nil {
		err = grid.CheckTiles(board.Tiles, true)
	}
	if err != nil {
		return Board{}, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	return boardOf(board), nil
}

// Append adds a board. The zero Array takes the size and the walls of the first; after that,
// any others are an error that wraps [ErrBadBoard].
func (a *Array) Append(board Board) error {
	switch {
	case board == Board{}:
		return message.BoardEmpty.With().OfKind(ErrBadBoard)
	case a.shape() == grid.Shape{}:
		a.Width, a.Height, a.Walls = board.Width(), board.Height(), wallsOf(board.shape)
	case a.shape().Rectangle() != board.shape.Rectangle():
		return message.ArrayMixedSizes.With(a.shape(), board.shape).OfKind(ErrBadBoard)
	case a.shape() != board.shape:
		return message.ArrayMixedWalls.With().OfKind(ErrBadBoard)
	}
	for cell := range board.shape.Cells() {
		a.Tiles = append(a.Tiles, board.tile(cell))
	}
	return nil
}

func (a Array) shape() grid.Shape {
	shape := grid.Shape{W: a.Width, H: a.Height}
	if len(a.Walls) == 0 || len(a.Walls) != shape.Cells() {
		return shape
	}
	return shape.WithWalls(func(cell int) bool { return a.Walls[cell] })
}

func (a Array) checkShape() error {
	if len(a.Walls) > 0 && len(a.Walls) != a.Width*a.Height {
		return message.ArrayWallCount.With(len(a.Walls), a.shape())
	}
	return a.shape().Check()
}

// wallsOf returns a shape's walls as an Array has them.
func wallsOf(shape grid.Shape) (walls []bool) {
	for cell := 0; shape.HasWalls() && cell < shape.Cells(); cell++ {
		walls = append(walls, shape.IsWall(cell))
	}
	return walls
}

// grid returns a board that shares the array's tiles, unless it has walls.
func (a Array) grid(index int) grid.Board {
	cells := a.Width * a.Height
	board := grid.Board{Shape: a.shape(), Tiles: a.Tiles[index*cells:][:cells]}
	if board.HasWalls() {
		return board.WithOpenTiles(board.OpenTiles())
	}
	return board
}

// arrayProblem is the boards of an Array and a goal that they all match.
type arrayProblem struct {
	Array
	goal     Goal
	plain    grid.Board // the goal if it is whole and its tiles are 0 to cells-1, and otherwise zero
	solvable []bool
	workers  int
}

// arrayProblemOf checks every board, so that a bad one is found before any long work.
func arrayProblemOf(ctx context.Context, boards Array, goal Goal, workers int) (*arrayProblem, error) {
	p := &arrayProblem{Array: boards, goal: goal, workers: workers}
	if len(boards.Tiles) == 0 {
		return p, nil
	}
	if err := boards.checkShape(); err != nil {
		return nil, message.Plain.With(err).OfKind(ErrBadBoard)
	}
	if len(boards.Tiles)%boards.shape().Cells() != 0 {
		return nil, message.ArrayRagged.With(len(boards.Tiles), boards.shape()).OfKind(ErrBadBoard)
	}
	if first, err := p.problemAt(0); err == nil && first.distinct {
		p.plain = first.goal
	}
	p.solvable = make([]bool, boards.Len())
	return p, p.eachQuickly(ctx, func(index int) error {
		if board := p.grid(index); p.plain.Tiles != nil && board.CheckDistinct() == nil {
			p.solvable[index] = grid.Solvable(board, p.plain)
			return nil
		}
		own, err := p.problemAt(index)
		p.solvable[index] = own.solvable
		return err
	})
}

func (p *arrayProblem) problemAt(index int) (problem, error) {
	board, err := p.Board(index)
	if err != nil {
		return problem{}, err
	}
	return problemOf(board, p.goal)
}

// position returns a board with its tiles numbered as a job's are. It must not be changed.
func (p *arrayProblem) position(index int) grid.Board {
	if p.plain.Tiles != nil {
		return p.grid(index)
	}
	own, _ := p.problemAt(index) // it has been checked
	return grid.Renumbered(own.start)
}

// firstSolvable returns a board that can reach the goal, if there is one.
func (p *arrayProblem) firstSolvable() (Board, bool) {
	if index := slices.Index(p.solvable, true); index >= 0 {
		return boardOf(p.grid(index)), true
	}
	return Board{}, false
}

// eachQuickly is eachInBlocks for work of microseconds.
func (p *arrayProblem) eachQuickly(ctx context.Context, work func(index int) error) error {
	const blockCells = 1 << 14
	block := max(blockCells/max(p.shape().Cells(), 1), 1)
	return p.eachInBlocks(ctx, p.workers, block, func(_ context.Context, index int) error { return work(index) })
}

// eachInBlocks calls work for each index, on several threads that take a block at a time, and
// interleave the searches of those that they have taken. After an error no block is begun, and
// work's context ends. Of the errors, it returns that of the lowest index.
func (p *arrayProblem) eachInBlocks(
	ctx context.Context, workers, block int, work func(ctx context.Context, index int) error,
) error {
	working, stop := search.WithCancel(ctx)
	defer stop()
	var (
		taken   atomic.Int64
		failing sync.Mutex
		failure error
		group   sync.WaitGroup
	)
	count := p.Len()
	failedAt := count
	fail := func(index int, err error) {
		stop()
		failing.Lock()
		defer failing.Unlock()
		if index < failedAt {
			failedAt, failure = index, p.placed(index, err)
		}
	}
	next := func(bool) (first int, ok bool) {
		if working.Err() != nil {
			return 0, false
		}
		first = int(taken.Add(int64(block))) - block
		return first, first < count
	}
	doBlock := func(ctx context.Context, first int) {
		for index := first; index < min(first+block, count); index++ {
			if err := work(ctx, index); err != nil {
				fail(index, err)
				return
			}
		}
	}
	for range min(workers, count/block+1) {
		group.Go(func() { search.Interleave(working, next, doBlock) })
	}
	group.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	return failure
}

// placed says which board an error is about, if there are several.
func (p *arrayProblem) placed(index int, err error) error {
	if p.Len() == 1 {
		return err
	}
	return message.ArrayAtIndex.With(index, err)
}
