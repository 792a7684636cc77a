package taquin

import (
	"math/big"
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/perm"
)

// maxPermutation is the number of cells on the largest board.
const maxPermutation = grid.MaxSide * grid.MaxSide

// Rank returns the Cantor expansion of a permutation: how many orders of the
// same numbers come before it in a dictionary. The numbers are any 1 to 65,536
// different ones, so leave out a board's walls. The error wraps [ErrBadBoard].
func Rank(permutation []int) (*big.Int, error) {
	if len(permutation) < 1 || len(permutation) > maxPermutation {
		return nil, message.PermutationLength.With(maxPermutation, len(permutation)).OfKind(ErrBadBoard)
	}
	sorted := slices.Sorted(slices.Values(permutation))
	items := make([]int, len(permutation))
	for i, number := range permutation {
		items[i], _ = slices.BinarySearch(sorted, number)
		if next := items[i] + 1; next < len(sorted) && sorted[next] == number {
			return nil, message.PermutationRepeats.With(number).OfKind(ErrBadBoard)
		}
	}
	return perm.BigRank(items), nil
}

// Unrank returns the permutation of 0 to length-1 that has the given [Rank].
// The length is 1 to 65,536, and the rank is from 0 to length!-1.
// The error wraps [ErrBadOption].
func Unrank(rank *big.Int, length int) ([]int, error) {
	if length < 1 || length > maxPermutation {
		return nil, message.UnrankLength.With(length, maxPermutation).OfKind(ErrBadOption)
	}
	if rank != nil {
		if items, ok := perm.BigUnrank(rank, length); ok {
			return items, nil
		}
	}
	if length <= perm.MaxSmall {
		return nil, message.RankRange.With(length, perm.Factorial(length)-1).OfKind(ErrBadOption)
	}
	return nil, message.RankRangeFactorial.With(length).OfKind(ErrBadOption)
}
