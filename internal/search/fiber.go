package search

import (
	"context"
	"iter"
	"runtime/debug"
	"slices"
	"time"
)

// The tree of an ordinary board is so narrow that its search mostly waits for memory. Two
// such searches can share one thread: each asks for the entries that it needs next, and the
// other works while those arrive. This file lets them do so without knowing of each other.
//
// Each piece of work, such as the whole of Solver.Solve for a board, runs in a coroutine of its own, a Fiber.
// When it comes to a search, it hands that to the thread as a function that does one step, and
// sleeps. The thread calls the steps of all its fibers in rotation, and wakes each when its
// search has ended. So there are two switches of coroutine for a search, and none for a step.

// fibersPerThread is how many pieces of work Interleave has under way at once. One search's round
// is about as long as memory takes to answer, and more searches only crowd the processor's cache.
const fibersPerThread = 2

// Interleave calls work with each item that next gives, several at a time, on the calling thread.
// next may block only if wait is set, and then returns false only if there are no more items.
//
// Work that never calls Fiber.Share is simply done item after item. Work must hold no lock,
// while it shares the thread, that other work would wait for.
func Interleave[Item any](ctx context.Context, next func(wait bool) (Item, bool), work func(context.Context, Item)) {
	var item Item // on its way to a fiber
	t := &thread{work: func(ctx context.Context) { work(ctx, item) }}
	defer t.close()
	for {
		for t.hasRoom() {
			var ok bool
			if item, ok = next(len(t.busy) == 0); ok {
				t.start(ctx)
			} else if len(t.busy) == 0 {
				return
			} else {
				break
			}
		}
		t.resume(t.awaitFiber())
	}
}

// A Fiber is the coroutine of one piece of work under Interleave. A nil Fiber
// stands for work that has its thread to itself.
type Fiber struct {
	thread *thread
	wake   func() (struct{}, bool)
	sleep  func(struct{}) bool
	stop   func()

	working bool
	step    func() bool // its search; nil while it runs, or waits to be alone
	fault   any         // the memory fault that step had
	// searchTime is its part of the time that the thread has spent on steps, since it last went to sleep.
	searchTime time.Duration
}

type fiberKey struct{}

// FiberOf returns the Fiber that Interleave has put in a context, or nil.
// Only the goroutine that was given the work may use it.
func FiberOf(ctx context.Context) *Fiber {
	f, _ := ctx.Value(fiberKey{}).(*Fiber)
	return f
}

// Share calls step until that returns false, and lets the other fibers work between the calls.
// It returns the time that went to them. If step has a memory fault, as on a mapped file that is cut short, Share panics with it.
func (f *Fiber) Share(step func() bool) (waited time.Duration) {
	if f == nil {
		for step() {
		}
		return 0
	}
	f.step = step
	waited = f.wait()
	if fault := f.fault; fault != nil {
		f.fault = nil
		panic(fault)
	}
	return waited
}

// Alone lets the other fibers end their searches, so that long work holds up no answer
// that is nearly ready. It returns the time that they took.
func (f *Fiber) Alone() (waited time.Duration) {
	if f == nil || len(f.thread.busy) == 1 {
		return 0
	}
	return f.wait()
}

// Occupy is cores.Occupy, but counts all the fibers of a thread as one. Call Release afterwards.
func (f *Fiber) Occupy(cores *Cores) {
	if f != nil {
		if f.thread.occupants++; f.thread.occupants > 1 {
			return
		}
	}
	cores.Occupy()
}

// Release ends an Occupy.
func (f *Fiber) Release(cores *Cores) {
	if f != nil {
		if f.thread.occupants--; f.thread.occupants > 0 {
			return
		}
	}
	cores.Release()
}

func (f *Fiber) wait() (waited time.Duration) {
	began := time.Since(epoch)
	f.searchTime = 0
	f.sleep(struct{}{})
	return time.Since(epoch) - began - f.searchTime
}

// epoch makes times that take one reading of the system's clocks, where time.Now takes two.
var epoch = time.Now()

// thread is the state of one call of Interleave.
type thread struct {
	work      func(context.Context)
	busy      []*Fiber // the oldest work first
	idle      []*Fiber
	searching []*Fiber // those of busy that have a step
	occupants int      // fibers between Occupy and Release
}

// hasRoom reports whether new work may start. None does while a fiber waits to be alone.
func (t *thread) hasRoom() bool {
	return len(t.busy) < fibersPerThread && len(t.searching) == len(t.busy)
}

// start runs the next piece of work until it sleeps or ends.
func (t *thread) start(ctx context.Context) {
	if len(t.idle) == 0 {
		t.idle = append(t.idle, t.newFiber(ctx))
	}
	f := t.idle[len(t.idle)-1]
	t.idle, t.busy, f.working = t.idle[:len(t.idle)-1], append(t.busy, f), true
	t.resume(f)
}

// newFiber returns a Fiber that does a piece of work each time that it is woken from idleness. It keeps its grown stack.
func (t *thread) newFiber(ctx context.Context) *Fiber {
	f := &Fiber{thread: t}
	ctx = context.WithValue(ctx, fiberKey{}, f)
	f.wake, f.stop = iter.Pull(func(sleep func(struct{}) bool) {
		f.sleep = sleep
		for more := true; more; more = sleep(struct{}{}) {
			t.work(ctx)
			f.working = false
		}
	})
	return f
}

// resume runs a fiber until it sleeps again.
func (t *thread) resume(f *Fiber) {
	f.wake()
	switch {
	case !f.working:
		t.busy, t.idle = slices.DeleteFunc(t.busy, func(other *Fiber) bool { return other == f }), append(t.idle, f)
	case f.step != nil:
		t.searching = append(t.searching, f)
	}
}

// awaitFiber does steps until a search ends, and returns its fiber. If none is
// searching, all wait to be alone, and it returns the one with the oldest work.
func (t *thread) awaitFiber() *Fiber {
	if len(t.searching) == 0 {
		return t.busy[0]
	}
	began := time.Since(epoch)
	ended := t.rotate()
	share := (time.Since(epoch) - began) / time.Duration(len(t.searching))
	for _, f := range t.searching {
		f.searchTime += share
	}
	f := t.searching[ended]
	f.step, t.searching = nil, slices.Delete(t.searching, ended, ended+1)
	return f
}

// rotate calls the steps in rotation, and returns the index of the first that ends or has a memory fault.
func (t *thread) rotate() (index int) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if _, isFault := cause.(interface{ Addr() uintptr }); cause != nil && !isFault {
			panic(cause) // a bug, whose stack is still here
		}
		t.searching[index].fault = cause
	}()
	for t.searching[index].step() {
		if index++; index == len(t.searching) {
			index = 0
		}
	}
	return index
}

func (t *thread) close() {
	for _, f := range t.idle {
		f.stop()
	}
}
