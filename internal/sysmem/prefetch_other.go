//go:build !(amd64 || arm64) || purego

package sysmem

// Prefetch has to read the words, as Go cannot just ask for them. A loop this
// short still keeps many reads in flight. The result keeps them from being dropped.
func Prefetch(words []*[2]byte) (mixed byte) {
	for _, entry := range words {
		mixed ^= entry[0]
	}
	return mixed
}
