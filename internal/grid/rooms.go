package grid

import "slices"

// A Room is a largest set of cells in which any two lie on a common loop: in the terms of
// graphs, a biconnected component. Two neighbours that lie on no loop are a Room of their own.
//
// Rooms meet at single cells, and form a tree. Seen from one cell, the root, each room has a door:
// its cell nearest the root. When the blank goes into a room and comes back out, it has moved only
// that room's tiles, among that room's other cells. So whenever the blank is on the root, every
// tile is in the room where it always is.
type Room struct {
	Kind  RoomKind
	Door  int
	Cells []int // all but the door; for a Ring, in order round it
}

// RoomKind says what the blank can do to the tiles of a room (Wilson, 1974).
type RoomKind uint8

const (
	// A Passage is one step of a corridor or a dead end. Its tile cannot be changed.
	Passage RoomKind = iota
	// A Ring is a single loop. Its tiles can only be turned round it.
	Ring
	// A Hall has two loops or more. Its tiles can be put in any order that an even number of swaps gives.
	Hall
)

// Rooms returns the rooms that the blank can reach from root. Each comes before the one that its door is in.
func (s Shape) Rooms(root int) (rooms []Room) {
	// This is the depth-first search of Hopcroft and Tarjan. A cell's low point is the earliest
	// cell that it, or one found through it, is next to.
	found, count := make([]int, s.Cells()), 0
	var pending []int
	var visit func(cell int) (low int)
	visit = func(cell int) (low int) {
		count++
		found[cell], low = count, count
		for m := range Move(4) {
			switch next := s.Step(cell, m); {
			case next < 0:
			case found[next] > 0:
				low = min(low, found[next])
			default:
				first := len(pending)
				pending = append(pending, next)
				beyond := visit(next)
				low = min(low, beyond)
				if beyond >= found[cell] {
					rooms = append(rooms, Room{Door: cell, Cells: slices.Clone(pending[first:])})
					pending = pending[:first]
				}
			}
		}
		return low
	}
	visit(root)

	roomOf := make([]int, s.Cells()) // counted from 1
	for i := range rooms {
		room := &rooms[i]
		for _, cell := range room.Cells {
			roomOf[cell] = i + 1
		}
		room.Kind = s.kindOf(*room, func(cell int) bool { return cell == room.Door || roomOf[cell] == i+1 })
	}
	return rooms
}

func (s Shape) kindOf(room Room, holds func(cell int) bool) RoomKind {
	if len(room.Cells) == 1 {
		return Passage
	}
	for _, cell := range room.Cells {
		ways := 0
		for m := range Move(4) {
			if next := s.Step(cell, m); next >= 0 && holds(next) {
				ways++
			}
		}
		if ways > 2 {
			return Hall
		}
	}
	return Ring
}

// Turns returns by how many places, at the fewest, the tiles of a Ring must shift towards the start
// of its Cells for one board to become another there, or -1 if no number will do.
func (r Room) Turns(from, to Board) int {
	size := len(r.Cells)
	for turns := range size {
		same := 0
		for same < size && from.Tiles[r.Cells[(same+turns)%size]] == to.Tiles[r.Cells[same]] {
			same++
		}
		if same == size {
			return turns
		}
	}
	return -1
}

// Settled reports whether two boards have the same tiles on each of the room's Cells.
func (r Room) Settled(a, b Board) bool {
	return !slices.ContainsFunc(r.Cells, func(cell int) bool { return a.Tiles[cell] != b.Tiles[cell] })
}
