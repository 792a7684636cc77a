//go:build js && wasm && noweights

package wasm

import "syscall/js"

// shelf is a store.Shelf on the browser's storage.
type shelf struct{ tables js.Value }

func (s shelf) Has(name string) bool { return s.tables.Call("has", name).Bool() }

func (s shelf) Load(name string) []byte {
	file, err := await(s.tables.Call("load", name))
	if err != nil || !file.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil
	}
	return bytesOf(file)
}

func (s shelf) Save(name string, file []byte) {
	array := js.Global().Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(array, file)
	s.tables.Call("save", name, array)
}
