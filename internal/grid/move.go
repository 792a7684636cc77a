package grid

import "github.com/taquin/taquin/internal/message"

// Move is one step of the blank. The values run in alphabetical order, "DLRU".
type Move uint8

// The four moves.
const (
	Down Move = iota
	Left
	Right
	Up
)

// What each move adds to the blank's column and to its row.
var columnStep, rowStep = [4]int{Left: -1, Right: 1}, [4]int{Up: -1, Down: 1}

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return 3 - m }

// Letter returns D, L, R or U.
func (m Move) Letter() byte { return "DLRU"[m] }

// MoveOf returns the move that a letter of either case names.
func MoveOf(letter byte) (Move, bool) {
	switch letter | 0x20 {
	case 'd':
		return Down, true
	case 'l':
		return Left, true
	case 'r':
		return Right, true
	case 'u':
		return Up, true
	}
	return 0, false
}

// Letters returns one capital letter a move.
func Letters(moves []Move) string {
	text := make([]byte, len(moves))
	for i, m := range moves {
		text[i] = m.Letter()
	}
	return string(text)
}

// ParseLetters is the inverse of Letters.
func ParseLetters(text string) ([]Move, error) {
	moves := make([]Move, len(text))
	for i := range moves {
		m, ok := MoveOf(text[i])
		if !ok {
			return nil, message.NotAMoveLetter.With(i+1, text[i])
		}
		moves[i] = m
	}
	return moves, nil
}

// Reversed returns the moves that undo the given ones.
func Reversed(moves []Move) []Move {
	back := make([]Move, len(moves))
	for i, m := range moves {
		back[len(moves)-1-i] = m.Opposite()
	}
	return back
}

// Runs returns the length of moves in the multi-tile metric, where
// consecutive steps in one direction count once.
func Runs(moves []Move) int {
	runs := 0
	for i, m := range moves {
		if i == 0 || m != moves[i-1] {
			runs++
		}
	}
	return runs
}
