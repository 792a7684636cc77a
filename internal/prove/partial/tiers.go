// Package partial chooses the tables for goals that name only some tiles, in either metric.
//
// Most moves there shift tiles that the goal does not name, which additive
// pattern databases would not count. So the estimate is the greatest of several
// abstractions that count every move, each for a few of the named tiles. When many
// are named, a sum of additive ones joins them.
package partial

import (
	"cmp"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/variantida"
	"github.com/taquin/taquin/internal/tables/abstraction"
	"github.com/taquin/taquin/internal/tables/policy"
)

// MaxCells is the size of the largest board that has tables. Beyond it, even
// one tile's distances would pass what a byte holds.
const MaxCells = 1600

const (
	// fewestEntries is the size of the smallest table worth having, unless it holds all the named tiles.
	fewestEntries = 10_000
	// overlapping is the most tables that the greatest is taken of.
	overlapping = 4
	// gain is about how many times faster the search is with one more tile in each table.
	gain = 20
)

// Tiers returns the heuristics for a goal as from grid.Partial.Merged, on a board with two
// or more rows and columns. Each tier's tables have room for one more distinct tile than
// the last's. Like tiles take less room, so more of them fit.
func Tiers(goal grid.Partial, multi bool) (tiers []policy.Tier) {
	kinds := abstraction.KindsOf(goal.Board, goal.Free)
	blankOnly := abstraction.Abstraction{Shape: goal.Shape, Blanks: variantida.BlankCells(goal)}
	if multi {
		blankOnly.Counting = abstraction.Runs
	}
	var last []abstraction.Abstraction
	positions := float64(goal.OpenCells())
	for open := goal.OpenCells() - 1; open > 0 && positions < abstraction.MaxEntries; open-- {
		positions = min(positions*float64(open), abstraction.MaxEntries)
		chosen := choose(blankOnly, kinds, positions)
		entries := slices.MaxFunc(chosen, bySize).Entries()
		if entries > abstraction.MaxEntries {
			break
		}
		exact := len(chosen[0].Kinds) == len(kinds)
		if exact || entries >= fewestEntries && !slices.EqualFunc(chosen, last, abstraction.Abstraction.Same) {
			tiers, last = append(tiers, variantida.Tier(goal.Board, goal.Free, chosen, gain)), chosen
		}
		if exact {
			break
		}
	}
	return tiers
}

// choose returns abstractions of at most so many positions: one of all the kinds if that
// fits, and otherwise overlapping stretches of them, with a partition if most tiles are named.
func choose(blankOnly abstraction.Abstraction, kinds []abstraction.Kind, positions float64) []abstraction.Abstraction {
	if all, rest := blankOnly.Filled(kinds, positions); len(rest) == 0 {
		return []abstraction.Abstraction{all}
	}
	var chosen []abstraction.Abstraction
	stretches := min(len(kinds), overlapping)
	for i := range stretches {
		first := i * len(kinds) / stretches
		stretch, _ := blankOnly.Filled(slices.Concat(kinds[first:], kinds[:first]), positions)
		if !slices.ContainsFunc(chosen, stretch.Same) {
			chosen = append(chosen, stretch)
		}
	}
	named, cells := len(slices.Concat(kinds...)), blankOnly.Shape.Cells()
	if blankOnly.Counting == abstraction.AllMoves && 2*named > blankOnly.Shape.OpenCells() && cells <= abstraction.MaxAdditiveCells {
		blankOnly.Counting = abstraction.OwnMoves
		chosen = append(chosen, blankOnly.Partition(kinds, positions)...)
	}
	return chosen
}

func bySize(a, b abstraction.Abstraction) int { return cmp.Compare(a.Entries(), b.Entries()) }
