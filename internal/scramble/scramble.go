// Package scramble draws random boards: uniformly from all that can reach a goal,
// or from those whose shortest solution has a given length.
//
// For a length there are three methods. A small board has all its positions listed
// (layer.go). On a larger one, candidates are drawn until one is proven to have the
// length (sample.go). Both are uniform. Where such boards are too rare for that, a
// board is walked away from the goal until it is far enough (climb.go), which is not.
// What differs on a board with walls is in walls.go.
package scramble

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/taquin/taquin/internal/grid"
)

// A Scrambler deals random boards that can reach one goal. It is not safe for concurrent use.
type Scrambler struct {
	goal   grid.Board
	random *rand.ChaCha8

	rooms []grid.Room // of a goal with walls, once they are needed

	// What AtLength keeps from call to call.
	layers  *layers
	listing *listing
	walks   walks
}

// New returns a Scrambler. A goal and a seed must give the same uniform boards on
// every platform and in every release.
func New(goal grid.Board, seed uint64) *Scrambler {
	// ChaCha8 is specified (c2sp.org/chacha8rand), and only its raw words are used.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return &Scrambler{goal: goal, random: rand.NewChaCha8(key)}
}

// Next returns a board drawn uniformly from all that can reach the goal, the goal included.
func (s *Scrambler) Next() grid.Board {
	if s.goal.HasWalls() {
		return s.nextWalled()
	}
	if s.goal.IsLine() {
		return s.withBlankAt(s.below(s.goal.Cells()))
	}
	board := s.goal.Clone()
	for {
		for i := len(board.Tiles) - 1; i > 0; i-- {
			j := s.below(i + 1)
			board.Tiles[i], board.Tiles[j] = board.Tiles[j], board.Tiles[i]
		}
		if grid.Solvable(board, s.goal) {
			return board
		}
	}
}

// hasPlainTiles reports whether the goal's tiles are all different and, unless it has walls, numbered without gaps.
func (s *Scrambler) hasPlainTiles() bool {
	return s.goal.CheckDistinct() == nil || s.goal.HasWalls() && !s.goal.HasRepeats()
}

// below returns a uniform number from 0 to n-1, by rejecting the words that would bias it.
func (s *Scrambler) below(n int) int {
	biased := -uint64(n) % uint64(n)
	for {
		if word := s.random.Uint64(); word >= biased {
			return int(word % uint64(n))
		}
	}
}

// withBlankAt returns the goal, one cell wide, after its tiles slide to leave a cell empty.
func (s *Scrambler) withBlankAt(cell int) grid.Board {
	board, home := s.goal.Clone(), s.goal.Blank()
	board.Tiles = slices.Insert(slices.Delete(board.Tiles, home, home+1), cell, 0)
	return board
}
