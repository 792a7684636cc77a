//go:build js && wasm && noweights

// Taquin-wasm is the engine of the npm package and of the static page.
package main

import (
	"syscall/js"

	"github.com/taquin/taquin/internal/wasm"
)

func main() {
	if err := wasm.Serve(js.Global().Get("taquinHost")); err != nil {
		panic(err)
	}
}
