package short

import (
	"image"
	"slices"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/conflictida"
)

// A scan looks for shortcuts by solving overlapping stretches of a solution again.
type scan struct {
	length int // of a stretch, in moves
	width  int // of the beam that solves it; 0 stands for an exact search
}

var firstScan = scan{length: 12}

// next returns the scan to make after s: 24 moves exactly, then 48 and 96 with ever wider beams.
func (s scan) next() scan {
	if s == firstScan {
		return scan{length: 24}
	}
	return scan{length: min(2*s.length, 96), width: max(64, 8*s.width)}
}

// scan returns the shortcuts that s finds through moves. They may overlap.
func (im *improver) scan(moves []grid.Move, s scan) (found []Shortcut) {
	stride := s.length / 3
	blank := region.Task{Start: im.Start}.Point(im.Start.Blank())
	for from := 0; !im.shouldStop(); from += stride {
		stretch := moves[from:min(len(moves), from+s.length)]
		t := taskOfStretch(im.Start.Shape, blank, stretch)
		if better, ok := im.solveUnder(t, len(stretch), s.width); ok {
			found = append(found, trimmed(from, stretch, better))
		}
		if from+s.length >= len(moves) {
			break
		}
		for _, move := range stretch[:stride] {
			blank = blank.Add(region.Directions[move])
		}
	}
	return found
}

// taskOfStretch returns the task that some moves solve when the blank starts on a given cell.
// A stretch permutes the cells in the same way whatever tiles are on them. So the task has
// tiles of its own, on only the cells that the blank comes near.
func taskOfStretch(shape grid.Shape, blank image.Point, moves []grid.Move) region.Task {
	area, at := region.Cell(blank), blank
	for _, move := range moves {
		at = at.Add(region.Directions[move])
		area = area.Union(region.Cell(at))
	}
	area = area.Inset(-margin).Intersect(region.Bounds(shape))

	part := grid.Shape{W: area.Dx(), H: area.Dy()}
	start := grid.First(part)
	if shape.HasWalls() {
		start.Shape = part.WithWalls(func(cell int) bool {
			return shape.IsWall((area.Min.Y+cell/part.W)*shape.W + area.Min.X + cell%part.W)
		})
	}
	cell := (blank.Y-area.Min.Y)*start.W + blank.X - area.Min.X
	start.Tiles[0], start.Tiles[cell] = start.Tiles[cell], 0
	if start.HasWalls() {
		start = grid.Renumbered(start)
	}
	goal := start.Clone()
	goal.Play(moves)
	return region.Task{Start: start, Goal: goal}
}

// solveUnder looks for a solution of t in fewer than limit moves. width is as for a scan.
func (im *improver) solveUnder(t region.Task, limit, width int) (moves []grid.Move, ok bool) {
	if t.Manhattan() >= limit {
		return nil, false
	}
	var detours grid.Detours
	switch {
	case t.Start.HasWalls() && t.Start.IsLine():
		return nil, false
	case t.Start.HasWalls():
		const widthForExact = 64 // the exact search is for open boards, and so narrow a beam nearly always matches it
		detours, width = t.Start.Detours(), max(width, widthForExact)
	case width == 0 || t.Start.IsLine():
		return im.solveExactlyUnder(t, limit)
	}
	const mostCellsWellMixed = 40 // a stretch leaves the tiles of a larger area near their homes
	kind := beam.NearHome
	if t.Start.Cells() <= mostCellsWellMixed {
		kind = beam.KindFor(t.Goal)
	}
	result := beam.Run(im.ctx, t, beam.Config{
		Models:  kind.Models(),
		Detours: detours,
		Width:   width,
		Threads: im.Threads,
		Limit:   func() int { return limit },
	})
	im.effort.Nodes += result.Nodes
	return result.Moves, result.Solved
}

// solveExactlyUnder uses IDA*, and gives up if that takes long.
func (im *improver) solveExactlyUnder(t region.Task, limit int) (moves []grid.Move, ok bool) {
	const mostNodes = 20_000
	order := [4]grid.Move{grid.Down, grid.Left, grid.Right, grid.Up}
	exact := conflictida.New(t.Start, t.Goal)
	for threshold := exact.Estimate(); threshold < limit && !ok && exact.Nodes < mostNodes; threshold += 2 {
		exact.Walk(im.ctx, threshold, order, mostNodes, func(solution []grid.Move) bool {
			moves, ok = slices.Clone(solution), true
			return false
		})
	}
	im.effort.Nodes += exact.Nodes
	return moves, ok
}

// trimmed returns the shortcut that replaces a stretch with better, without the ends that they share.
func trimmed(from int, stretch, better []grid.Move) Shortcut {
	for len(better) > 0 && better[0] == stretch[0] {
		from++
		stretch, better = stretch[1:], better[1:]
	}
	for len(better) > 0 && better[len(better)-1] == stretch[len(stretch)-1] {
		stretch, better = stretch[:len(stretch)-1], better[:len(better)-1]
	}
	return Shortcut{From: from, To: from + len(stretch), Moves: better}
}
