//go:build js && wasm && noweights

// Package wasm runs the service in a JavaScript worker. js/src/host.js is the
// other side, and describes the host object.
//
// It is built with the tag noweights, which leaves the beam's weights to be fetched
// when a search needs them. The tag nopictures also leaves out the operations that
// read and draw pictures; tools/release builds one program with it, and one without.
package wasm

import (
	"context"
	"math"
	"net/url"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/service"
	"github.com/taquin/taquin/internal/tables/store"
)

// unlimited is the limit on a search's time and on its wait: the caller owns the machine.
const unlimited = 365 * 24 * time.Hour

// Serve gives host its start and stop functions, and runs for ever.
func Serve(host js.Value) error {
	if tables := host.Get("tables"); tables.Truthy() {
		store.DefaultShelf = shelf{tables}
	}
	config := service.Config{MaxCells: math.MaxInt32, MaxTime: unlimited, MaxWait: unlimited}
	config.Searches = host.Get("searches").Int()
	config.Threads, config.Memory = 1, int64(host.Get("memory").Float())
	if host.Get("weights").Truthy() {
		config.Prepare = (&weights{host: host}).prepare
	}
	debug.SetMemoryLimit(config.Memory * 9 / 10)
	operations, err := service.New(config)
	if err != nil {
		return err
	}
	loop := newEventLoop(host)
	running := map[int]context.CancelFunc{} // there is one thread, and no preemption

	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, address, body := args[0].Int(), args[1].String(), bytesOf(args[2])
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		go func() {
			defer cancel()
			defer delete(running, id)
			progress := func(line []byte) { host.Call("send", id, string(line), false) }
			reply := do(yielding{ctx, loop}, operations, address, string(body), progress)
			host.Call("send", id, string(reply.JSON), true)
		}()
		return nil
	})
	stop := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel, ok := running[args[0].Int()]; ok {
			cancel()
		}
		return nil
	})
	host.Call("ready", start, stop)
	select {}
}

// do runs the operation at an address such as "page/read?size=3x2".
func do(ctx context.Context, operations *service.Service, address, body string, progress func([]byte)) service.Reply {
	parsed, err := url.Parse("/" + address)
	if err != nil || service.Operations[parsed.Path] == nil {
		return service.Refusal(wire.NewError("not_found", message.ServiceNoOperation.With(address)))
	}
	return operations.Do(ctx, parsed.Path, service.Call{Body: body, Query: parsed.Query()}, progress)
}
