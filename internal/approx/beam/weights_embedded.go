//go:build !noweights

package beam

import (
	"embed"
	"sync"
)

// weights holds a file for each Kind. tools/train makes them.
//
//go:embed weights/*.bin
var weights embed.FS

var embedded [Kinds]struct {
	once   sync.Once
	models *Models
}

// Models returns the embedded models, which it decodes on first use. They must not be changed.
func (k Kind) Models() *Models {
	e := &embedded[k]
	e.once.Do(func() {
		data, err := weights.ReadFile("weights/" + k.File())
		if err == nil {
			e.models, err = k.Decode(data)
		}
		if err != nil {
			panic(err) // a broken build, which the tests rule out
		}
	})
	return e.models
}
