//go:build noweights

package beam

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// With the build tag noweights, the program has no weights until it is given them. A browser
// then need not download them before it can prove a small board.

var installed [Kinds]atomic.Pointer[func() *Models]

func init() {
	for k := range Kinds {
		installed[k].Store(new(sync.OnceValue(k.Untrained)))
	}
}

// Install takes the files of all the kinds, one after another in the kinds' order, and keeps them.
func Install(files []byte) error {
	var ends [Kinds + 1]int
	for k := range Kinds {
		ends[k+1] = ends[k] + encodedSize()*(len(kinds[k].PhaseEnds)+1)
	}
	if len(files) != ends[Kinds] {
		return fmt.Errorf("the weights should have %d bytes, not %d", ends[Kinds], len(files))
	}
	for k := range Kinds {
		installed[k].Store(new(sync.OnceValue(func() *Models {
			models, _ := k.Decode(files[ends[k]:ends[k+1]]) // only a wrong length is an error
			return models
		})))
	}
	return nil
}

// Models returns the installed models, which it decodes on first use, or else untrained ones.
// They must not be changed.
func (k Kind) Models() *Models { return (*installed[k].Load())() }
