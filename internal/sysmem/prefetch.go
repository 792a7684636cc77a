//go:build (amd64 || arm64) && !purego

package sysmem

// Prefetch asks for some words of memory, without waiting for them as Go would have to. It returns 0.
//
//go:noescape
func Prefetch(words []*[2]byte) byte
