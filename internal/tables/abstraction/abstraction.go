// Package abstraction builds tables of distances in simplified puzzles, at a byte
// an entry, for any board and goal.
//
// An abstraction forgets the names of some tiles, so that many positions become one.
// What is left is small enough for a breadth-first search from the goal to visit
// whole. Every real solution is a solution there too, so a distance in the table
// is a lower bound (Culberson and Schaeffer, 1998). If only the moves of the tiles
// that are told apart count, the distances of abstractions that share no tile can
// be added (Korf and Felner, 2002).
//
// An [Abstraction] is data, and says which tiles are told apart and which moves count.
// Partial goals, repeated tiles, the textbook's pattern heuristic and scrambles of a
// given length differ only in the abstractions that they choose. The plain puzzle
// has larger and denser tables of its own, in package pdb.
package abstraction

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/taquin/taquin/internal/grid"
)

// MaxTiles is the most tiles that one Abstraction tells from the rest.
const MaxTiles = 16

// MaxAdditiveCells is the size of the largest board that has tables of OwnMoves.
const MaxAdditiveCells = wordCells

// Counting says which moves add to a distance.
type Counting uint8

const (
	AllMoves Counting = iota // every single move
	OwnMoves                 // the single moves of the abstraction's own tiles, which makes it additive
	Runs                     // every move of the multi-tile metric
)

// A Kind is some tiles that are alike, named by their goal cells in ascending order.
type Kind []int

// Abstraction is a puzzle in which the blank and the tiles of Kinds can be seen,
// and all other tiles look the same.
type Abstraction struct {
	Shape    grid.Shape
	Kinds    []Kind
	Blanks   []int // the cells where the blank may end
	Counting Counting
}

// KindsOf returns the kinds of a goal's tiles, in the order of their first cells.
// free marks the cells that a partial goal does not name, or is nil.
func KindsOf(goal grid.Board, free []bool) (kinds []Kind) {
	places := map[uint16]int{}
	for cell, tile := range goal.Tiles {
		if tile == 0 || goal.IsWall(cell) || free != nil && free[cell] {
			continue
		}
		if _, known := places[tile]; !known {
			places[tile], kinds = len(kinds), append(kinds, nil)
		}
		kinds[places[tile]] = append(kinds[places[tile]], cell)
	}
	return kinds
}

// Tiles returns how many tiles its kinds have.
func (a Abstraction) Tiles() (count int) {
	for _, kind := range a.Kinds {
		count += len(kind)
	}
	return count
}

// Positions returns the ways to place its tiles and the blank, which may be more than an integer holds.
func (a Abstraction) Positions() float64 {
	positions, open := 1.0, a.Shape.OpenCells()
	for _, kind := range a.Kinds {
		positions *= binomial(open, len(kind))
		open -= len(kind)
	}
	return positions * float64(open)
}

// Filled returns the abstraction with each of the kinds added that still leaves
// it at most so many positions, and the kinds that were passed over.
func (a Abstraction) Filled(kinds []Kind, positions float64) (filled Abstraction, rest []Kind) {
	for _, kind := range kinds {
		larger := a
		larger.Kinds = append(slices.Clip(a.Kinds), kind)
		if larger.Tiles() <= MaxTiles && larger.Positions() <= positions {
			a = larger
		} else {
			rest = append(rest, kind)
		}
	}
	return a, rest
}

// Partition shares the kinds among copies of the abstraction, each of at most so many
// positions. A kind that has more by itself is left out.
func (a Abstraction) Partition(kinds []Kind, positions float64) (parts []Abstraction) {
	for {
		part, rest := a.Filled(kinds, positions)
		if len(rest) == len(kinds) {
			return parts
		}
		parts, kinds = append(parts, part), rest
	}
}

// Name determines the table. It spells the goal with a letter for each kind, and x where the blank may end.
func (a Abstraction) Name() string {
	cells := bytes.Repeat([]byte{'_'}, a.Shape.Cells())
	for _, cell := range a.Blanks {
		cells[cell] = 'x'
	}
	for i, kind := range a.Kinds {
		for _, cell := range kind {
			cells[cell] = 'a' + byte(i)
		}
	}
	counting := [...]string{AllMoves: "all", OwnMoves: "own", Runs: "runs"}[a.Counting]
	return fmt.Sprintf("%v-%s-%s", a.Shape.Name(), counting, cells)
}

// Same reports whether two abstractions have one table.
func (a Abstraction) Same(other Abstraction) bool { return a.Name() == other.Name() }

// BuildTime estimates one thread's time for the table.
func (a Abstraction) BuildTime() time.Duration {
	perPosition := 35.0 // nanoseconds
	switch a.Counting {
	case OwnMoves:
		perPosition = 25
	case Runs:
		perPosition *= float64(a.Shape.W+a.Shape.H) / 4
	}
	if a.packed() || a.Tiles() > len(a.Kinds) { // a move's index takes more than an addition
		perPosition *= 2
	}
	return time.Duration(a.Positions() * perPosition)
}

func binomial(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways = ways * float64(max(n-i, 0)) / float64(i+1)
	}
	return ways
}
