//go:build !purego

package kernel

import "testing"

func TestAssemblyWithoutAVX512MatchesItsPortableTwin(t *testing.T) {
	if !haveVectors || !haveAVX512 {
		t.Skip("this processor does not use AVX-512 anyway")
	}
	haveAVX512 = false
	defer func() { haveAVX512 = true }()
	compareTwins(t)
	checkReadsAreLogged(t, func(h *Heuristic) *Heuristic { return h })
}
