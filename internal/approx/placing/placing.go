// Package placing finds short solutions for a partial goal: it brings a few named
// tiles to their homes, whatever becomes of the others. It proves nothing.
//
// It runs package plainbeam on the named tiles and the blank alone, so a position is small on
// a board of any size. The first answer comes from one narrow beam for each tile, which must keep the
// tiles before it in place. Better ones come from ever wider beams on all the tiles at once.
// puzzle.go has the evaluation.
package placing

import (
	"context"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/approx/plainbeam"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/search"
)

// MaxTiles is the most that may be named: the time for each position grows with them.
const MaxTiles = 128

const (
	firstWidth = 8
	maxWidth   = 1 << 24
	// maxWidthForOneTile is where the search gives up on adding one tile to those that are in place.
	maxWidthForOneTile = 128
)

// Placer offers solutions of one problem to its Bounds.
type Placer struct {
	shape        grid.Shape
	multi        bool
	start, homes []point // as positions
	blankFree    bool
	detours      grid.Detours // nil without walls
	bounds       *search.Bounds
	attempts     int // that Improve has finished
}

// New returns a Placer for distinct tiles on a board with two or more rows and columns.
func New(start grid.Board, goal grid.Partial, multi bool, bounds *search.Bounds) *Placer {
	pointOf := func(cell int) point { return point{int16(cell % start.W), int16(cell / start.W)} }
	p := &Placer{
		shape:     start.Shape,
		multi:     multi,
		start:     []point{pointOf(start.Blank())},
		homes:     []point{pointOf(goal.Blank())},
		blankFree: goal.Free[goal.Blank()],
		bounds:    bounds,
	}
	if start.HasWalls() {
		p.detours = start.Detours()
	}
	places := start.Places()
	for cell, tile := range goal.Tiles {
		if tile != 0 && !goal.Free[cell] && !goal.IsWall(cell) {
			p.start = append(p.start, pointOf(int(places[tile])))
			p.homes = append(p.homes, pointOf(cell))
		}
	}
	return p
}

// Construct places one tile after another, and reports whether it could.
func (p *Placer) Construct(ctx context.Context) bool {
	return p.newAttempt().finish(ctx, "constructive")
}

// Improve is search.Improver's. Each attempt is twice as wide as the last, and
// fetches the tiles in the opposite order.
func (p *Placer) Improve(ctx context.Context, memory int64) (effort search.Effort, err error) {
	for ; !p.bounds.Settled(); p.attempts++ {
		width := firstWidth << p.attempts
		if width > maxWidth || int64(width)*p.bytesPerWidth() > memory {
			break
		}
		a := p.newAttempt()
		if p.attempts%2 == 1 {
			slices.Reverse(a.position[1:])
			slices.Reverse(a.homes[1:])
		}
		a.place(ctx, a.tiles(), width)
		a.finish(ctx, "beam")
		effort.Add(search.Effort{Nodes: a.beam.Expanded, PeakStates: int64(width)})
		if ctx.Err() != nil {
			break
		}
	}
	return effort, ctx.Err()
}

// bytesPerWidth is about what a beam needs for each unit of width: its history, a position on
// each of two levels, and its children.
func (p *Placer) bytesPerWidth() int64 {
	const bytesPerPoint, bytesPerChild = 16, 64 // with the copies that growth leaves behind
	children := 3
	if p.multi {
		children = max(p.shape.W, p.shape.H)
	}
	return plainbeam.KeptBytes*int64(p.bounds.Upper()) + int64(bytesPerPoint*len(p.homes)+bytesPerChild*children)
}

// An attempt is one solution in the making.
type attempt struct {
	*Placer
	position, homes []point // with the tiles in this attempt's order
	moves           []grid.Move
	beam            plainbeam.Beam[point]
}

func (p *Placer) newAttempt() *attempt {
	return &attempt{
		Placer:   p,
		position: slices.Clone(p.start),
		homes:    slices.Clone(p.homes),
		beam:     plainbeam.Beam[point]{MaxKept: math.MaxInt32 - maxWidth},
	}
}

// tiles returns how many are named.
func (a *attempt) tiles() int { return len(a.homes) - 1 }

// finish places the tiles that are left one after another, and offers the solution.
// It reports false if even the widest beam for one tile stalls.
func (a *attempt) finish(ctx context.Context, method string) bool {
	// If no tile is named, one beam still has to take the blank home.
	for tiles := min(1, a.tiles()); tiles <= a.tiles(); tiles++ {
		for width := firstWidth; !a.place(ctx, tiles, width); width *= 4 {
			if width >= maxWidthForOneTile || ctx.Err() != nil {
				return false
			}
		}
	}
	a.bounds.Offer(region.Append([]grid.Move{}, a.moves...), method)
	return true
}

// place runs one beam to bring the first few tiles home, and reports whether it did. If
// not, it still plays the moves to the best position that the beam met.
func (a *attempt) place(ctx context.Context, tiles, width int) bool {
	p := &puzzle{
		Shape:       a.shape,
		multi:       a.multi,
		detours:     a.detours,
		homes:       a.homes[:1+tiles],
		blankCounts: tiles == a.tiles() && !a.blankFree,
	}
	start := a.position[:1+tiles]
	if p.IsGoal(start) {
		return true
	}
	a.beam.Width = width
	moves, placed := a.beam.Search(ctx, plainbeam.Query[point]{
		Puzzle:    p,
		Shape:     a.shape,
		Start:     start,
		Blank:     p.cell(start[0]),
		BlankHome: p.cell(a.homes[0]),
		Patience:  28 + 2*(a.shape.W+a.shape.H), // enough for the blank to cross the board and come back
		ManyTies:  true,
	})
	for _, move := range moves {
		step(a.position, move)
	}
	a.moves = append(a.moves, moves...)
	return placed
}
