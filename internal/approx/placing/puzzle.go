package placing

import (
	"slices"

	"github.com/taquin/taquin/internal/approx/plainbeam"
	"github.com/taquin/taquin/internal/grid"
)

// A position lists where the blank is, and then where each named tile is, in the order of fetching.

type point struct{ x, y int16 }

var directions = [4]point{grid.Down: {0, 1}, grid.Left: {-1, 0}, grid.Right: {1, 0}, grid.Up: {0, -1}}

// A puzzle is the job of one beam: to bring the first few named tiles home. It is a plainbeam.Puzzle.
type puzzle struct {
	grid.Shape
	multi       bool         // a run counts as one move
	homes       []point      // the goal as a position
	detours     grid.Detours // nil without walls
	blankCounts bool         // the blank must end on its home too
}

func (p *puzzle) cell(at point) int { return int(at.y)*p.W + int(at.x) }

func (p *puzzle) Score(position []point) int {
	score, _ := p.evaluate(position)
	return score
}

func (p *puzzle) IsGoal(position []point) bool {
	return slices.Equal(position[1:], p.homes[1:]) && (!p.blankCounts || position[0] == p.homes[0])
}

func (p *puzzle) Slide(position []point, direction grid.Move, _, to int) {
	for p.cell(position[0]) != to {
		step(position, direction)
	}
}

func (p *puzzle) AppendChildren(
	children []plainbeam.Node, parent *plainbeam.Parent, position []point,
) []plainbeam.Node {
	for direction := range grid.Move(4) {
		// No move goes back the way it came, and no run goes on where the last one ended.
		if !parent.IsStart && (direction == parent.Direction.Opposite() || p.multi && direction == parent.Direction) {
			continue
		}
		steps := 0
		for p.canStep(position[0], direction) && (p.multi || steps == 0) {
			step(position, direction)
			steps++
			score, hash := p.evaluate(position)
			children = append(children, parent.Child(direction, p.cell(position[0]), score, hash))
		}
		for range steps {
			step(position, direction.Opposite())
		}
	}
	return children
}

func (p *puzzle) canStep(blank point, direction grid.Move) bool {
	d := directions[direction]
	to := point{blank.x + d.x, blank.y + d.y}
	return uint(to.x) < uint(p.W) && uint(to.y) < uint(p.H) && !p.IsWall(p.cell(to))
}

// step moves the blank by one cell.
func step(position []point, direction grid.Move) {
	blank, d := position[0], directions[direction]
	to := point{blank.x + d.x, blank.y + d.y}
	if tile := slices.Index(position, to); tile > 0 {
		position[tile] = blank
	}
	position[0] = to
}

// evaluate returns a position's score and its hash. The score is an estimate of the moves
// that a person would take: walk the blank to each misplaced tile in turn, and push that home.
func (p *puzzle) evaluate(position []point) (score int, hash uint64) {
	blank := position[0]
	for i, at := range position {
		hash = (hash ^ hash>>29 ^ uint64(at.x)<<16 ^ uint64(at.y) + 1) * 0x9e3779b97f4a7c15
		if home := p.homes[i]; i > 0 && at != home {
			score += p.walkCost(blank, at) + p.pushCost(at, home)
			blank = home
		}
	}
	if p.blankCounts {
		score += p.walkCost(blank, p.homes[0])
	}
	return score, hash
}

// walkCost returns the moves that take the blank from one point to another.
func (p *puzzle) walkCost(from, to point) int {
	dx, dy := distances(from, to)
	if p.multi {
		return min(dx, 1) + min(dy, 1) + p.detour(from, to)/2
	}
	return dx + dy + p.detour(from, to)
}

// pushCost returns about how many moves take a tile from one point to another. A step takes
// three if the tile zigzags, and more if it goes straight, as the blank must walk round it.
func (p *puzzle) pushCost(from, to point) int {
	dx, dy := distances(from, to)
	if p.multi {
		return 3 * (dx + dy + p.detour(from, to))
	}
	straightSteps := max(dx-dy, dy-dx)
	return 3*(dx+dy+p.detour(from, to)) + straightSteps
}

// detour returns how many steps the walls add to the way between two points.
func (p *puzzle) detour(a, b point) int {
	if p.detours == nil {
		return 0
	}
	return int(p.detours[p.cell(b)][p.cell(a)])
}

// distances returns how many columns and how many rows lie between two points.
func distances(a, b point) (dx, dy int) {
	return int(max(a.x-b.x, b.x-a.x)), int(max(a.y-b.y, b.y-a.y))
}
