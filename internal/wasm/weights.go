//go:build js && wasm && noweights

package wasm

import (
	"context"
	"syscall/js"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

const (
	// Boards of up to provableCells are mostly proven within usualProof, and then the beam's weights
	// make no difference to the answer.
	provableCells = 16
	usualProof    = 2 * time.Second
)

// weights gets the beam's weights from the host when they are first needed. There is one thread.
type weights struct {
	host      js.Value
	loading   singleflight.Group
	installed bool
}

// prepare is a [service.Config.Prepare]. A search on a large board waits for the weights, so that its
// budget is not spent on the download. One on a small board starts without them, and has them
// fetched only if it outlasts a usual proof or uses up its budget.
func (w *weights) prepare(ctx context.Context, request wire.Request) (finish func(), err error) {
	if w.installed {
		return func() {}, nil
	}
	// A request without a board stands for many boards, of any size.
	if cells := request.Board.Width() * request.Board.Height(); cells > 0 && cells <= provableCells {
		patience := usualProof
		if budget := request.Options.Time; budget > 0 {
			patience = min(patience, budget*9/10) // a search stops a little before its deadline
		}
		timer := time.AfterFunc(patience, func() { w.load() })
		return func() { timer.Stop() }, nil
	}
	select {
	case outcome := <-w.load():
		return func() {}, outcome.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// load starts the download, unless it is under way. After a failure, the next call tries again.
func (w *weights) load() <-chan singleflight.Result {
	return w.loading.DoChan("", func() (any, error) {
		files, err := await(w.host.Call("weights"))
		if err == nil {
			err = beam.Install(bytesOf(files))
		}
		if err != nil {
			return nil, wire.NewError("unavailable", message.ServiceNoWeights.With(message.OfError(err)))
		}
		w.installed = true
		return nil, nil
	})
}
