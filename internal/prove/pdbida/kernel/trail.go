package kernel

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// trail is an index into a trailLog. The root's parent has trail 0.
type trail uint32

// trailLog has an entry for each expanded node, so that nodes need not carry
// their paths: its parent's trail <<trailShift | the cell of its blank.
type trailLog []uint32

const trailShift = 6

// route returns the blank's cells from the root to a node, given its parent's trail and its own cell.
func (log trailLog) route(parent trail, blank int) []uint8 {
	cells := append(make([]uint8, 0, 128), uint8(blank))
	for t := parent; t != 0; t = trail(log[t] >> trailShift) {
		cells = append(cells, uint8(log[t]&(1<<trailShift-1)))
	}
	slices.Reverse(cells)
	return cells
}

// letters returns the moves that lead to a list's node.
func (log trailLog) letters(shape grid.Shape, list *nodes, i int) string {
	route := log.route(list.trails[i], list.states[i].Blank())
	for step, to := range route[1:] {
		route[step] = moveBetween(shape, int(route[step]), int(to)).Letter()
	}
	return string(route[:len(route)-1])
}

func moveBetween(shape grid.Shape, from, to int) grid.Move {
	switch to - from {
	case shape.W:
		return grid.Down
	case -shape.W:
		return grid.Up
	case 1:
		return grid.Right
	}
	return grid.Left
}

// compactInto copies to target only the entries that lead to the given trails,
// and renumbers these. The log is spoiled.
func (log trailLog) compactInto(target trailLog, trails []trail) trailLog {
	const moved = 1 << 31
	target, log[0] = append(target[:0], 0), moved
	var move func(t trail) trail
	move = func(t trail) trail {
		if entry := log[t]; entry&moved == 0 {
			parent := move(trail(entry >> trailShift))
			target = append(target, uint32(parent)<<trailShift|entry&(1<<trailShift-1))
			log[t] = moved | uint32(len(target)-1)
		}
		return trail(log[t] &^ moved)
	}
	for i, t := range trails {
		trails[i] = move(t)
	}
	return target
}
