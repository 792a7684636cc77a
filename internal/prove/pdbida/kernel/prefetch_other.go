//go:build !(amd64 || arm64) || purego

package kernel

// prefetch has to read the entries, as Go cannot just ask for them. A loop this
// short still keeps many reads in flight. The result keeps them from being dropped.
func prefetch(entries []*[2]byte) (mixed byte) {
	for _, entry := range entries {
		mixed ^= entry[0]
	}
	return mixed
}
