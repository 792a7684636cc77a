//go:build !purego

package kernel

import "testing"

func TestAssemblyWithoutAVX512MatchesItsPortableTwin(t *testing.T) {
	if !haveVectors || !haveCompress {
		t.Skip("this processor does not use AVX-512 anyway")
	}
	haveCompress = false
	defer func() { haveCompress = true }()
	compareTwins(t)
	checkReadsAreLogged(t, func(h *Heuristic) *Heuristic { return h })
}
