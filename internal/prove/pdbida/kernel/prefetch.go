//go:build (amd64 || arm64) && !purego

package kernel

// prefetch asks for the entries, without waiting for them as Go would have to. It returns 0.
//
//go:noescape
func prefetch(entries []*[2]byte) byte
