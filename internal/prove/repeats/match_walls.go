package repeats

import (
	"maps"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// matchByRooms is Match for a board with walls, where a tile can have only a home in its own room.
func matchByRooms(start, goal grid.Board) (grid.Board, grid.Board) {
	way, _ := start.Route(start.Blank(), goal.Blank())
	start = start.Clone()
	start.Play(way)

	// With both blanks on one cell, each tile is named by its home. Those that cannot move are there already.
	matchedGoal := grid.Last(goal.Shape)
	first := matchedGoal.Blank()
	matchedGoal.Tiles[first], matchedGoal.Tiles[goal.Blank()] = matchedGoal.Tiles[goal.Blank()], 0
	matchedGoal = grid.Renumbered(matchedGoal)
	matched := matchedGoal.Clone()
	for _, room := range goal.Rooms(goal.Blank()) {
		var from, to []int
		if room.Kind == grid.Hall {
			from, to = matchHall(room, start, goal)
		} else {
			turns := room.Turns(start, goal)
			from, to = slices.Concat(room.Cells[turns:], room.Cells[:turns]), room.Cells
		}
		for i, cell := range from {
			matched.Tiles[cell] = matchedGoal.Tiles[to[i]]
		}
	}
	matched.Play(grid.Reversed(way))
	return matched, matchedGoal
}

// matchHall lists a hall's cells twice, so that the tile on a cell of the one list can go to that of the other.
func matchHall(hall grid.Room, start, goal grid.Board) (from, to []int) {
	starts, homes := map[uint16][]int{}, map[uint16][]int{}
	for _, cell := range hall.Cells {
		starts[start.Tiles[cell]] = append(starts[start.Tiles[cell]], cell)
		homes[goal.Tiles[cell]] = append(homes[goal.Tiles[cell]], cell)
	}
	var fromByKind, toByKind [][]int
	for _, tile := range slices.Sorted(maps.Keys(starts)) {
		moving := placedLast(starts[tile], goal, int(tile))
		placedLast(homes[tile], start, int(tile))
		pairUp(start.Shape, starts[tile][:moving], homes[tile][:moving])
		fromByKind, toByKind = append(fromByKind, starts[tile]), append(toByKind, homes[tile])
	}
	from, to = slices.Concat(fromByKind...), slices.Concat(toByKind...)

	before, after := grid.First(start.Rectangle()), grid.First(start.Rectangle())
	for i, cell := range from {
		before.Tiles[cell] = after.Tiles[to[i]]
	}
	if grid.Swaps(before, after)%2 == 1 {
		tradeCheapest(start.Shape, fromByKind, toByKind)
	}
	return from, slices.Concat(toByKind...)
}
