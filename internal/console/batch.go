package console

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/solve"
)

const (
	// chunkSize is how many tiny boards go to a thread at once: each takes
	// about as long as handing it over would.
	chunkSize = 256

	// The window holds the chunks that are read and not yet printed. It lets work go on past a hard
	// board, and while the goroutines that read and print wait for a core. For each thread it has
	// room for windowSize quick boards, or for a few other chunks, as those may be large.
	windowSize     = 512
	roomOfAnyChunk = windowSize / 16

	// While more than manyChunks are in the window, the answers to quick boards gather for printEvery.
	// Waking to print each by itself would add a good part to its time.
	manyChunks = 64
	printEvery = 2 * time.Millisecond
)

// ballastSize is the memory, never touched, that a long batch of tiny boards holds so that
// its small heap is not collected after every few hundred boards.
const ballastSize = 24 << 20

// Batch solves a stream of requests and prints the answers in order, as they are
// ready. It holds a bounded number of them, however many come.
//
// The goroutine that calls Run reads the requests, and divides them into chunks. Each
// thread takes chunks from a queue, several at a time, and one more goroutine prints.
type Batch struct {
	session Session
	printer *Printer
	add     func(page *Page, answer *wire.Answer, index int)
	threads int

	ctx     context.Context
	queue   chan *chunk         // for the threads
	ordered chan *chunk         // for the printer
	window  *semaphore.Weighted // held until a chunk is printed
	machine *semaphore.Weighted // held until it is answered; one that must be alone takes all of it
	filling *chunk
	idle    sync.Pool
	count   int
	ballast []byte
}

// demand is what a request needs.
type demand struct {
	tiny  bool // it takes microseconds, so it has no progress to show
	quick bool // it mostly takes under a millisecond, and its answer is short
	alone bool // it needs the machine to itself: to have its whole time budget, or the whole memory limit
}

// chunk is one request, or a run of tiny ones, that a thread answers.
type chunk struct {
	demand
	requests []wire.Request
	first    int  // the index of requests[0]
	queued   bool // it came behind others that had not begun, so an interruption drops it
	dropped  bool
	page     Page
	awaited  atomic.Bool // all before it have been printed
	done     chan struct{}
}

// NewBatch returns a Batch for so many threads, or all if that is zero.
// add writes the answer to the request of an index; goroutines call it at once.
func NewBatch(
	session Session, printer *Printer, threads int, add func(page *Page, answer *wire.Answer, index int),
) *Batch {
	threads = cmp.Or(threads, runtime.GOMAXPROCS(0))
	newChunk := func() any { return &chunk{done: make(chan struct{}, 1)} }
	return &Batch{session: session, printer: printer, add: add, threads: threads, idle: sync.Pool{New: newChunk}}
}

// Run answers requests and returns the command's error. If printing fails it
// cancels the command's context, so reading must end when that does.
func (b *Batch) Run(requests iter.Seq[wire.Request]) error {
	cmd := b.printer.cmd
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	defer cmd.SetContext(cmd.Context())
	cmd.SetContext(ctx)
	b.ctx, b.queue, b.ordered = ctx, make(chan *chunk, b.capacity()), make(chan *chunk, b.capacity())
	b.window, b.machine = semaphore.NewWeighted(b.capacity()), semaphore.NewWeighted(b.capacity())

	for range b.threads {
		go search.Interleave(ctx, b.next, b.answer)
	}
	printed := make(chan error)
	go func() { printed <- b.printAll(cancel) }()
	for request := range requests {
		b.push(&request)
		if ctx.Err() != nil {
			break
		}
	}
	b.Dispatch()
	close(b.queue)
	close(b.ordered)
	if err := <-printed; err != nil {
		return err
	}
	return b.printer.Err()
}

// capacity returns the most chunks that the window holds.
func (b *Batch) capacity() int64 { return int64(b.threads) * windowSize }

// room returns what a chunk takes of the window.
func (c *chunk) room() int64 {
	if c.quick {
		return 1
	}
	return roomOfAnyChunk
}

// shareOfMachine returns what a chunk takes of b.machine.
func (b *Batch) shareOfMachine(c *chunk) int64 {
	if c.alone {
		return b.capacity()
	}
	return 1
}

func (b *Batch) push(request *wire.Request) {
	demand := demandOf(request)
	if b.filling != nil && demand != b.filling.demand {
		b.Dispatch()
	}
	if b.filling == nil {
		b.filling = b.idle.Get().(*chunk)
		b.filling.first, b.filling.demand = b.count, demand
	}
	b.filling.requests = append(b.filling.requests, *request)
	if b.count >= 4*chunkSize && demand.tiny && b.ballast == nil {
		b.ballast = make([]byte, ballastSize)
	}
	b.count++
	if !demand.tiny || len(b.filling.requests) == chunkSize {
		b.Dispatch()
	}
}

func demandOf(request *wire.Request) demand {
	shortID := len(request.ID) < 1024
	if request.Err != nil {
		return demand{tiny: shortID}
	}
	options, shape := &request.Options, wire.ShapeOf(request.Board)
	auto := options.Algorithm == "" || options.Algorithm == "auto"
	_, partial := options.Goal.(taquin.Partial)
	budgeted := solve.Budget(shape, partial || options.Metric == taquin.Multi, false, options.Time) != 0
	plain, small := shortID && auto && !options.All && !partial && options.Stages == "", shape.Cells() <= 9
	return demand{tiny: plain && small, quick: plain && !small && !budgeted, alone: budgeted || !auto && !small}
}

// Dispatch starts on the requests that have come so far. Call it, from the
// goroutine that yields them, before waiting for more.
func (b *Batch) Dispatch() {
	c := b.filling
	b.filling = nil
	if c == nil || b.window.Acquire(b.ctx, c.room()) != nil || b.machine.Acquire(b.ctx, b.shareOfMachine(c)) != nil {
		return
	}
	c.queued = len(b.queue) > 0
	b.ordered <- c
	b.queue <- c
}

// next gives a thread its next chunk, as search.Interleave asks.
func (b *Batch) next(wait bool) (c *chunk, ok bool) {
	if wait {
		c, ok = <-b.queue
		return c, ok
	}
	select {
	case c, ok = <-b.queue:
	default:
	}
	return c, ok
}

func (b *Batch) answer(ctx context.Context, c *chunk) {
	if c.dropped = c.queued && ctx.Err() != nil; !c.dropped {
		b.solve(ctx, c)
	}
	b.machine.Release(b.shareOfMachine(c))
	c.done <- struct{}{}
}

func (b *Batch) solve(ctx context.Context, c *chunk) {
	progress := func(progress taquin.Progress) {
		if progress.Table != "" || c.awaited.Load() {
			b.session.Status.Progress(progress)
		}
	}
	if c.tiny {
		progress = nil
	}
	var answer wire.Answer
	for i := range c.requests {
		answer = wire.Answer{Request: c.requests[i]}
		answer.Options.OnProgress = progress
		answer.Solve(ctx, b.session.Solver)
		b.add(&c.page, &answer, c.first+i)
	}
}

// printAll prints the chunks in order, and never waits with an answer unprinted.
// After a failure, or a chunk that was dropped, it only waits for the others.
func (b *Batch) printAll(cancel func()) (err error) {
	var gathered Page
	var room int64 // of the chunks in it
	flush := func() {
		if err == nil {
			if err = b.printer.Flush(&gathered); err != nil {
				cancel()
			}
		}
		b.window.Release(room)
		room = 0
	}
	interrupted := false
	for c := range b.ordered {
		c.awaited.Store(true)
		if len(c.done) == 0 {
			flush()
			if c.quick && len(b.ordered) > manyChunks {
				time.Sleep(printEvery)
			}
		}
		<-c.done
		if interrupted = interrupted || c.dropped; !interrupted && err == nil {
			gathered.Take(&c.page)
		}
		room += c.room()
		if len(b.ordered) == 0 || gathered.Full() {
			flush()
		}
		c.requests = c.requests[:0]
		c.awaited.Store(false)
		b.idle.Put(c)
	}
	return err
}
