// Package prune builds an automaton that stops a depth-first search from
// reaching one position by several short routes (Taylor and Korf, 1993).
//
// A sequence of moves from a given cell is forbidden if a shorter one, or an
// equally long one earlier in the alphabet, has the same effect. The
// alphabetically first shortest solution of any board holds no forbidden
// sequence, so it always survives; other solutions may not.
package prune

import (
	"encoding/binary"
	"fmt"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// State is a state of an Automaton, with what a search needs to know in it:
// the allowed moves in bits 0-3, the blank's cell in bits 4-9, and its index above.
type State uint32

// IndexShift is where a State's index begins.
const IndexShift = 10

// Allows reports whether a move stays on the board and completes no forbidden sequence.
func (s State) Allows(m grid.Move) bool { return s>>m&1 != 0 }

// Only returns the state with no move allowed but m.
func (s State) Only(m grid.Move) State { return s &^ (15 &^ (1 << m)) }

// Index returns the state's row in its Automaton.
func (s State) Index() int { return int(s >> IndexShift) }

// Blank returns the blank's cell.
func (s State) Blank() int { return int(s >> 4 & 63) }

// Automaton holds the next state for each state's index and move.
type Automaton [][4]State

// Start returns the state before any move.
func Start(shape grid.Shape, blank int) State {
	state := State(blank<<IndexShift | blank<<4)
	for m := range grid.Move(4) {
		if shape.Step(blank, m) >= 0 && !shape.IsWall(blank) {
			state |= 1 << m
		}
	}
	return state
}

// Next returns the state after an allowed move.
func (a Automaton) Next(s State, m grid.Move) State { return a[s>>IndexShift][m&3] }

// Name returns the automaton's name in the cache; "a1" stands for the form of Bytes.
func Name(shape grid.Shape, depth int) string {
	return fmt.Sprintf("%v-a1-%dmoves", shape.Name(), depth)
}

// storedIndexShift is where the index begins in a stored state. That has only
// five bits of the blank's cell, which follows from the move anyway.
const storedIndexShift = 9

func (s State) stored() uint32 {
	return uint32(s>>IndexShift<<storedIndexShift | s&(1<<storedIndexShift-1))
}

// Bytes returns the states as little-endian words.
func (a Automaton) Bytes() []byte {
	data := make([]byte, 0, 16*len(a))
	for _, row := range a {
		for _, state := range row {
			data = binary.LittleEndian.AppendUint32(data, state.stored())
		}
	}
	return data
}

// ErrMalformed means that bytes are not an automaton of the shape.
var ErrMalformed error = message.TablesBadAutomaton.With()

// FromBytes is the inverse of Bytes. Whatever the data, the result never leads
// off the board or out of the automaton.
func FromBytes(shape grid.Shape, data []byte) (Automaton, error) {
	a := make(Automaton, len(data)/16)
	if len(a) < shape.Cells() {
		return nil, ErrMalformed
	}
	known := make([]State, len(a)) // the one form in which each index may appear
	for cell := range shape.Cells() {
		known[cell] = Start(shape, cell)
	}
	neighbours := shape.Neighbours()
	for index := range known {
		state := known[index]
		for m := range grid.Move(4) {
			if !state.Allows(m) {
				continue
			}
			word, blank := binary.LittleEndian.Uint32(data[16*index+4*int(m):]), neighbours[state.Blank()][m]
			at := int(word >> storedIndexShift)
			next := State(at)<<IndexShift | State(blank)<<4 | State(word&15)
			if at >= len(a) || blank < 0 || next.stored() != word || next == 0 {
				return nil, ErrMalformed
			}
			if known[at] == 0 && at > index {
				known[at] = next
			}
			if known[at] != next {
				return nil, ErrMalformed
			}
			a[index][m] = next
		}
	}
	return a, nil
}

// compile returns the automaton that rejects the given words, none of which
// holds another. It is Aho and Corasick's, with a root for each cell.
func compile(shape grid.Shape, forbidden [][]word) Automaton {
	const rejected = -1
	trie := make([][4]int32, shape.Cells())
	for cell, words := range forbidden {
		for _, w := range words {
			at, last := int32(cell), w.len()-1
			for i := range last {
				if trie[at][w.move(i)] == 0 {
					trie[at][w.move(i)] = int32(len(trie))
					trie = append(trie, [4]int32{})
				}
				at = trie[at][w.move(i)]
			}
			trie[at][w.move(last)] = rejected
		}
	}
	// States are numbered breadth first, so the often visited ones lie together.
	type pending struct{ inTrie, cell, suffix int32 }
	queue, next := make([]pending, 0, len(trie)), make([][4]int32, 0, len(trie))
	for cell := range int32(shape.Cells()) {
		queue = append(queue, pending{cell, cell, rejected})
	}
	neighbours := shape.Neighbours()
	for index := 0; index < len(queue); index++ {
		state := queue[index]
		row := neighbours[state.cell]
		if state.suffix != rejected {
			row = next[state.suffix]
		}
		for m, child := range trie[state.inTrie] {
			if child == rejected {
				row[m] = rejected
			} else if child != 0 {
				queue = append(queue, pending{child, neighbours[state.cell][m], row[m]})
				row[m] = int32(len(queue) - 1)
			}
		}
		next = append(next, row)
	}
	states := make([]State, len(next))
	for index, row := range next {
		states[index] = State(index<<IndexShift) | State(queue[index].cell<<4)
		for m, to := range row {
			if to != rejected {
				states[index] |= 1 << m
			}
		}
	}
	a := make(Automaton, len(next))
	for index, row := range next {
		for m, to := range row {
			if to != rejected {
				a[index][m] = states[to]
			}
		}
	}
	return a
}
