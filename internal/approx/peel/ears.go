package peel

import (
	"cmp"
	"math"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// An ear is a path of cells whose two ends lie next to two different cells of a smaller hall.
// Every hall can be grown from any loop in it by adding one ear after another, and is a hall
// at each stage (Whitney, 1932). Taking them away again in the opposite order peels it.
type ear struct {
	cells []int
	// The blank can push tiles through an ear as through a queue: they enter from the
	// entrance, which is next to the first cell, and leave to the exit, next to the last.
	entrance, exit int
}

func (e ear) reversed() ear {
	cells := slices.Clone(e.cells)
	slices.Reverse(cells)
	return ear{cells, e.exit, e.entrance}
}

// settled reports whether two boards have the same tiles on the ear.
func (e ear) settled(a, b grid.Board) bool { return grid.Room{Cells: e.cells}.Settled(a, b) }

// path returns the cells from the entrance to the exit.
func (e ear) path() []int { return slices.Concat([]int{e.entrance}, e.cells, []int{e.exit}) }

// grower divides a hall into ears.
type grower struct {
	grid.Shape
	*finder
	grown []bool // by cell
}

// divide returns the smallest theta near a cell of a hall, and the ears that grow it to the whole hall.
//
// The ears go round the theta shell by shell, each near the last. The hall is then
// peeled much as a person would solve it, and the blank seldom has far to walk.
func divide(shape grid.Shape, near int) (theta, []ear) {
	const shellWeight = 4 // a cell one shell further out is as bad as one so many steps further from the last ear
	g := &grower{shape, newFinder(shape), make([]bool, shape.Cells())}
	inner := g.smallestTheta(near)
	var frontier []int
	met := make([]bool, shape.Cells())
	add := func(cells []int) {
		for _, cell := range cells {
			g.grown[cell] = true
			for _, next := range g.neighbours[cell] {
				if next >= 0 && !met[next] {
					met[next], frontier = true, append(frontier, int(next))
				}
			}
		}
		frontier = slices.DeleteFunc(frontier, func(cell int) bool { return g.grown[cell] })
	}
	add(inner.cells())

	var ears []ear
	for last := inner.top; len(frontier) > 0; {
		rank := func(cell int) int {
			dx, dy := cell%g.W-inner.top%g.W, cell/g.W-inner.top/g.W
			return shellWeight*max(dx, -dx, dy, -dy) + g.Distance(cell, last)
		}
		next := g.earFrom(slices.MinFunc(frontier, func(a, b int) int { return rank(a) - rank(b) }))
		add(next.cells)
		ears, last = append(ears, next), next.cells[len(next.cells)-1]
	}
	return inner, ears
}

// grownBeside returns a grown neighbour of a cell other than a given one, or -1.
func (g *grower) grownBeside(cell, but int) int {
	for _, next := range g.neighbours[cell] {
		if next >= 0 && g.grown[next] && int(next) != but {
			return int(next)
		}
	}
	return -1
}

// earFrom returns the shortest ear that begins on a cell next to the grown ones.
func (g *grower) earFrom(first int) ear {
	entrance := g.grownBeside(first, -1)
	cells := g.path(first,
		func(cell int) bool { return g.grownBeside(cell, entrance) >= 0 },
		func(cell int) bool { return !g.grown[cell] })
	return ear{cells, entrance, g.grownBeside(cells[len(cells)-1], entrance)}
}

// smallestTheta returns one with few cells, and of those the nearest to a cell.
func (g *grower) smallestTheta(near int) (best theta) {
	const fewestCells = 6 // two squares side by side
	distances := g.DistancesTo(near)
	var forks []int
	for cell, next := range g.neighbours {
		if !g.IsWall(cell) && len(slices.DeleteFunc(next[:], func(n int32) bool { return n < 0 })) > 2 {
			forks = append(forks, cell)
		}
	}
	slices.SortStableFunc(forks, func(a, b int) int { return cmp.Compare(distances[a], distances[b]) })
	least := math.MaxInt
	for _, fork := range forks {
		if t := g.thetaAround(g.shortestLoop(fork)); len(t.cells()) < least {
			best, least = t, len(t.cells())
		}
		if least == fewestCells {
			break
		}
	}
	return best
}

// shortestLoop returns the cells of a shortest loop through a cell, from that one on.
func (g *grower) shortestLoop(through int) (loop []int) {
	for _, first := range g.neighbours[through] {
		if first < 0 {
			continue
		}
		path := g.path(int(first),
			func(cell int) bool { return cell != int(first) && g.Distance(cell, through) == 1 },
			func(cell int) bool { return cell != through })
		if loop == nil || len(path)+1 < len(loop) {
			loop = append([]int{through}, path...)
		}
	}
	return loop
}

// thetaAround returns a loop with its shortest ear.
func (g *grower) thetaAround(loop []int) theta {
	for _, cell := range loop {
		g.grown[cell] = true
	}
	var shortest ear
	for _, cell := range loop {
		for _, first := range g.neighbours[cell] {
			if first < 0 || g.grown[first] {
				continue
			}
			if e := g.earFrom(int(first)); shortest.cells == nil || len(e.cells) < len(shortest.cells) {
				shortest = e
			}
		}
	}
	for _, cell := range loop {
		g.grown[cell] = false
	}
	return newTheta(loop, shortest)
}
