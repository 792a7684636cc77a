//go:build js && wasm && noweights

package wasm

import (
	"context"
	"syscall/js"
	"time"
)

// timeSlice is how long Go keeps the worker's only thread before messages and timers get a turn.
const timeSlice = 15 * time.Millisecond

// yielding is a context whose Err shares the thread. Nothing preempts a
// goroutine under WebAssembly, but every long loop polls its context, so this
// is where a stop arrives, progress leaves, and other calls run.
type yielding struct {
	context.Context
	loop *eventLoop
}

func (y yielding) Err() error {
	y.loop.yield()
	return y.Context.Err()
}

// eventLoop is JavaScript's, which runs only while every goroutine is blocked.
type eventLoop struct {
	host    js.Value
	resume  js.Func
	resumed time.Time
	paused  chan struct{} // closed when the pause under way ends; nil if there is none
}

func newEventLoop(host js.Value) *eventLoop {
	loop := &eventLoop{host: host}
	loop.resume = js.FuncOf(func(js.Value, []js.Value) any {
		close(loop.paused)
		loop.paused, loop.resumed = nil, time.Now()
		return nil
	})
	return loop
}

// yield blocks for one turn of the event loop, if the time slice is used up.
func (l *eventLoop) yield() {
	if l.paused == nil {
		if time.Since(l.resumed) < timeSlice {
			return
		}
		l.paused = make(chan struct{})
		l.host.Call("later", l.resume)
	}
	<-l.paused
}
