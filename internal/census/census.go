// Package census counts the positions at each distance from a goal, by a
// complete breadth-first search on bit sets indexed by permutation rank.
//
// It holds 2 bits a position in the single metric and 3 in the multi-tile one.
// A step along a row keeps the order of the tiles, so it is an OR of two
// blocks; most steps along a column only rearrange a block's words.
// A board with walls has a numbering of its own, in walls.go.
package census

import (
	"context"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/perm"
)

// Request says what to count.
type Request struct {
	Goal    grid.Board // with distinct tiles
	Multi   bool       // a run of tiles is one move
	Threads int
	Memory  int64
	// OnLevel, if set, is told each count as it is found, with the share of
	// all positions counted so far.
	OnLevel func(distance int, count int64, done float64)
	// OnBoard, if set, is given every position, from the nearest to the farthest.
	// An error from it ends the census.
	OnBoard func(board grid.Board, distance int) error
}

// Result is a finished census.
type Result struct {
	Counts  []int64      // positions at distance 0, 1, …
	Hardest []grid.Board // those at the greatest distance, sorted
}

// Run takes a census. A size that cannot fit is refused at once, with an error
// that names the memory needed. Any other error is the context's or OnBoard's.
func Run(ctx context.Context, request Request) (Result, error) {
	if request.OnLevel == nil {
		request.OnLevel = func(int, int64, float64) {}
	}
	if request.Goal.IsLine() && !request.Goal.HasWalls() {
		return countLine(request)
	}
	if err := checkMemory(request); err != nil {
		return Result{}, err
	}
	walk, boardAt := walkFor(request)
	positions := math.Round(math.Exp(grid.LogPositions(request.Goal)))

	eachOfLevel := func(visit func(grid.Board) error) (err error) {
		for cell := range request.Goal.Cells() {
			walk.Each(cell, func(number uint64) {
				if err == nil {
					err = visit(boardAt(cell, number))
				}
			})
		}
		return err
	}

	var result Result
	for count, counted := int64(1), int64(0); count > 0; {
		counted += count
		request.OnLevel(len(result.Counts), count, float64(counted)/positions)
		if request.OnBoard != nil {
			report := func(board grid.Board) error { return request.OnBoard(board, len(result.Counts)) }
			if err := eachOfLevel(report); err != nil {
				return Result{}, err
			}
		}
		result.Counts = append(result.Counts, count)
		var err error
		if count, err = walk.Advance(ctx); err != nil {
			return Result{}, err
		}
	}
	err := eachOfLevel(func(board grid.Board) error {
		result.Hardest = append(result.Hardest, board)
		return nil
	})
	sortBoards(result.Hardest)
	return result, err
}

// walkFor returns the Walk of a request, and the function that gives the position with a blank and a number.
func walkFor(request Request) (*Walk, func(blank int, number uint64) grid.Board) {
	threads := max(request.Threads, 1)
	if request.Goal.HasWalls() {
		space := newRoomSpace(request.Goal)
		return newWalk(space, request.Multi, threads), space.board
	}
	turn := Upright(request.Goal.Shape)
	goal := turn.Board(request.Goal)
	space := NewSpace(goal.Shape, goal.Blank())
	return NewWalk(space, request.Multi, threads), func(blank int, half uint64) grid.Board {
		return turn.Inverse().Board(space.board(goal, blank, half))
	}
}

// Upright returns the symmetry that makes a shape no wider than it is high.
func Upright(shape grid.Shape) grid.Symmetry {
	if shape.W > shape.H {
		return grid.Transpose
	}
	return 0
}

// board returns the position with the given blank and half rank.
func (s Space) board(goal grid.Board, blank int, half uint64) grid.Board {
	names := slices.Delete(slices.Clone(goal.Tiles), s.Home, s.Home+1)
	tiles := make([]uint16, len(names))
	perm.Unrank(2*half+uint64(perm.Parity(2*half)^s.Parity(blank)), tiles)
	for i, item := range tiles {
		tiles[i] = names[item]
	}
	return grid.Board{Shape: s.Shape, Tiles: slices.Insert(tiles, blank, 0)}
}

func sortBoards(boards []grid.Board) {
	slices.SortFunc(boards, func(a, b grid.Board) int { return slices.Compare(a.Tiles, b.Tiles) })
}

// checkMemory works in logarithms, as the need may be far beyond a float64.
func checkMemory(request Request) error {
	cells := request.Goal.Cells()
	logOrders, _ := math.Lgamma(float64(cells))
	logBytes := logOrders + math.Log((float64(walkBlocks(cells, request.Multi))*8+1.0/8)/120)
	if goal := request.Goal; goal.HasWalls() {
		const bitsPerByte = 8
		reachable := len(slices.DeleteFunc(goal.DistancesTo(goal.Blank()), func(d int16) bool { return d == grid.Unreachable }))
		logBytes = grid.LogPositions(goal) + math.Log(float64(walkBlocks(reachable, request.Multi))/float64(reachable)/bitsPerByte)
	}
	if logBytes <= math.Log(float64(request.Memory)) {
		return nil
	}
	var need message.Wording = message.CensusHugeSize.With(logBytes / math.Ln10)
	if logBytes < math.Log(math.MaxInt64) {
		need = message.Verbatim(humanize.IBytes(uint64(math.Exp(logBytes))))
	}
	return message.CensusNeedsMemory.With(request.Goal.Shape, need, humanize.IBytes(uint64(request.Memory)))
}

// countLine counts a board one cell wide, where only the blank's cell can change.
func countLine(request Request) (Result, error) {
	goal, home := request.Goal, request.Goal.Blank()
	levels := make([][]grid.Board, goal.Cells())
	for cell := range goal.Cells() {
		distance := goal.Distance(cell, home)
		if request.Multi {
			distance = min(distance, 1)
		}
		tiles := slices.Insert(slices.Delete(slices.Clone(goal.Tiles), home, home+1), cell, 0)
		levels[distance] = append(levels[distance], grid.Board{Shape: goal.Shape, Tiles: tiles})
	}
	var result Result
	for distance, counted := 0, 0; counted < goal.Cells(); distance++ {
		result.Hardest = levels[distance]
		counted += len(result.Hardest)
		result.Counts = append(result.Counts, int64(len(result.Hardest)))
		request.OnLevel(distance, result.Counts[distance], float64(counted)/float64(goal.Cells()))
		for i := 0; request.OnBoard != nil && i < len(result.Hardest); i++ {
			if err := request.OnBoard(result.Hardest[i], distance); err != nil {
				return Result{}, err
			}
		}
	}
	sortBoards(result.Hardest)
	return result, nil
}
