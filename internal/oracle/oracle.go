// Package oracle is a plain breadth-first search for tests to compare against.
// It shares no code with the solvers, and is slow.
package oracle

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

// SkipIfShort leaves an exhaustive test out of short runs, which the race detector slows twentyfold.
func SkipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("an exhaustive test")
	}
}

// Map knows every position that can reach one goal. Tiles may repeat, and are below 256.
type Map struct {
	goal      grid.Board
	multi     bool
	positions []string // nearest first
	distances map[string]int
}

// Explore returns the Map of a goal. With multi, a run of tiles is one move.
func Explore(goal grid.Board, multi bool) *Map {
	m := &Map{goal, multi, []string{key(goal)}, map[string]int{key(goal): 0}}
	for i := 0; i < len(m.positions); i++ {
		distance := m.distances[m.positions[i]]
		m.neighbours(m.positions[i], func(next string, _ byte, _ int) {
			if _, seen := m.distances[next]; !seen {
				m.distances[next] = distance + 1
				m.positions = append(m.positions, next)
			}
		})
	}
	return m
}

func key(board grid.Board) string {
	tiles := make([]byte, len(board.Tiles))
	for cell, tile := range board.Tiles {
		tiles[cell] = byte(tile)
	}
	return string(tiles)
}

func (m *Map) neighbours(position string, visit func(next string, letter byte, steps int)) {
	w, h, blank := m.goal.W, m.goal.H, strings.IndexByte(position, 0)
	for i, way := range [4][2]int{{0, 1}, {-1, 0}, {1, 0}, {0, -1}} {
		tiles, x, y := []byte(position), blank%w, blank/w
		for steps := 1; steps == 1 || m.multi; steps++ {
			from := y*w + x
			x, y = x+way[0], y+way[1]
			if x < 0 || y < 0 || x >= w || y >= h || m.goal.IsWall(y*w+x) {
				break
			}
			tiles[from], tiles[y*w+x] = tiles[y*w+x], 0
			visit(string(tiles), "DLRU"[i], steps)
		}
	}
}

// Len returns the number of positions.
func (m *Map) Len() int { return len(m.positions) }

// At returns the i-th nearest position and its distance.
func (m *Map) At(i int) (grid.Board, int) {
	board := m.goal.Clone()
	for cell := range board.Tiles {
		if !board.IsWall(cell) {
			board.Tiles[cell] = uint16(m.positions[i][cell])
		}
	}
	return board, m.distances[m.positions[i]]
}

// Distance returns a board's fewest moves, or -1 if it cannot reach the goal.
func (m *Map) Distance(board grid.Board) int {
	if distance, reached := m.distances[key(board)]; reached {
		return distance
	}
	return -1
}

// Solutions returns every shortest solution of a board, as the blank's letters.
func (m *Map) Solutions(board grid.Board) []string { return m.solutions(key(board)) }

func (m *Map) solutions(position string) (all []string) {
	if m.distances[position] == 0 {
		return []string{""}
	}
	m.neighbours(position, func(next string, letter byte, steps int) {
		if m.distances[next] < m.distances[position] {
			for _, rest := range m.solutions(next) {
				all = append(all, strings.Repeat(string(letter), steps)+rest)
			}
		}
	})
	return all
}

// Shuffled returns a uniform position that can reach a goal of two or more rows and columns.
func Shuffled(goal grid.Board, random *rand.Rand) grid.Board {
	board := goal.Clone()
	for {
		random.Shuffle(len(board.Tiles), func(a, b int) { board.Tiles[a], board.Tiles[b] = board.Tiles[b], board.Tiles[a] })
		if grid.Solvable(board, goal) {
			return board
		}
	}
}

// Board returns a board of the given width.
func Board(width int, tiles ...uint16) grid.Board {
	return grid.Board{Shape: grid.Shape{W: width, H: len(tiles) / width}, Tiles: tiles}
}
