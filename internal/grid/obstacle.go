package grid

import "slices"

// An Obstacle is a reason why a board with walls cannot reach a goal.
type Obstacle struct {
	Kind ObstacleKind
	Cell int  // on the start, of a tile that shows it
	Room Room // that the tile is held to; not set for CutOff
}

// ObstacleKind is what stands in the way.
type ObstacleKind uint8

// The obstacles, in the order in which they are looked for.
const (
	CutOff    ObstacleKind = iota // the goal has the blank, or another tile, on a cell that the blank cannot reach
	WrongRoom                     // the goal has the tile outside its room
	RingOrder                     // a ring's tiles are in another order
	OddHall                       // a hall's tiles are an odd number of swaps from the goal
)

// Obstacles returns every reason why start cannot reach goal, by kind, and none if it can. Both
// have one shape and the same tiles. It does not search; see [Room] for why these are all.
func Obstacles(start, goal Board) []Obstacle { return surveyOf(start).obstacles(goal) }

// survey is the rooms of a board as seen from its blank, for comparing it with goals.
type survey struct {
	start Board
	rooms []Room
	back  []int16 // each cell's distance from the blank
	count []int32 // by tile; all zero between uses
}

func surveyOf(start Board) *survey {
	blank := start.Blank()
	// A partial goal may have one name more than the start: that of the tiles that it leaves free.
	highest := int(slices.Max(start.OpenTiles())) + 1
	return &survey{start, start.Rooms(blank), start.DistancesTo(blank), make([]int32, highest+1)}
}

func (s *survey) obstacles(goal Board) (found []Obstacle) {
	if blank := goal.Blank(); s.back[blank] == Unreachable {
		return []Obstacle{{Kind: CutOff, Cell: blank}}
	}
	for cell, distance := range s.back {
		if distance == Unreachable && !goal.IsWall(cell) && goal.Tiles[cell] != s.start.Tiles[cell] {
			return []Obstacle{{Kind: CutOff, Cell: cell}}
		}
	}
	goal = s.withBlankBack(goal)
	for _, room := range s.rooms {
		if room.Settled(s.start, goal) {
			continue
		}
		switch stranger := s.stranger(room, goal); {
		case stranger >= 0:
			found = append(found, Obstacle{WrongRoom, stranger, room})
		case room.Kind == Ring && room.Turns(s.start, goal) < 0:
			found = append(found, Obstacle{RingOrder, slices.Min(room.Cells), room})
		case room.Kind == Hall && s.isOdd(room, goal):
			found = append(found, Obstacle{OddHall, slices.Min(room.Cells), room})
		}
	}
	slices.SortStableFunc(found, func(a, b Obstacle) int { return int(a.Kind) - int(b.Kind) })
	return found
}

// withBlankBack returns the goal after its blank has walked to where the start's is. Moves can
// be undone, so that changes nothing about whether it can be reached.
func (s *survey) withBlankBack(goal Board) Board {
	goal = goal.Clone()
	goal.Play(goal.routeDown(s.back, goal.Blank()))
	return goal
}

// stranger returns the first cell of a room whose tile it holds more often on the start than on the goal, or -1.
func (s *survey) stranger(room Room, goal Board) int {
	for _, cell := range room.Cells {
		s.count[s.start.Tiles[cell]]++
		s.count[goal.Tiles[cell]]--
	}
	first := -1
	for _, cell := range room.Cells {
		if s.count[s.start.Tiles[cell]] > 0 && (first < 0 || cell < first) {
			first = cell
		}
	}
	for _, cell := range room.Cells {
		s.count[s.start.Tiles[cell]], s.count[goal.Tiles[cell]] = 0, 0
	}
	return first
}

// isOdd reports whether a room, which holds the goal's tiles, needs an odd number of swaps.
// With two like tiles it never does, as exchanging those changes the count and nothing else.
func (s *survey) isOdd(room Room, goal Board) bool {
	have, want := make([]uint16, len(room.Cells)), make([]uint16, len(room.Cells))
	alike := false
	for i, cell := range room.Cells {
		alike = alike || s.count[goal.Tiles[cell]] > 0
		s.count[goal.Tiles[cell]], want[i] = int32(i+1), uint16(i)
	}
	for i, cell := range room.Cells {
		have[i] = uint16(s.count[s.start.Tiles[cell]] - 1)
	}
	for _, cell := range room.Cells {
		s.count[goal.Tiles[cell]] = 0
	}
	return !alike && Swaps(Board{Tiles: have}, Board{Tiles: want})%2 == 1
}
