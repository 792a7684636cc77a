package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// pull takes tasks from one queue while that is wanted, once it has their tables.
// The tasks themselves last until ctx ends.
func (w *worker) pull(ctx, wanted context.Context, set tableSet) {
	defer w.engine.Hold(set.Class)()
	if set.Fingerprint != w.self.Program && !w.load(wanted, set) {
		return
	}
	var consumer jetstream.Consumer
	// No thread is kept for a pull, since another queue may have work for it first.
	for w.acquire(wanted, nil) {
		<-w.busy
		if w.refuses(set.Fingerprint) {
			return
		}
		var err error
		if consumer == nil {
			consumer, err = w.js.Consumer(wanted, taskStream, queueName(set.Fingerprint))
		}
		if err == nil {
			err = w.pullOne(ctx, consumer, set.Fingerprint)
		}
		if err != nil {
			consumer = nil
			sleep(wanted, retryWait)
		}
	}
}

// load gets a queue's tables, or says why it cannot.
func (w *worker) load(ctx context.Context, set tableSet) bool {
	defer w.status.Close()
	_, err := w.engine.Matching(ctx, set.Class, set.Fingerprint, func(progress search.Progress) {
		w.status.Progress(taquin.Progress(progress))
		w.update(func(self *presence) {
			self.Loading = console.Say(message.ClusterBuilding.With(progress.Table, 100*progress.Done))
		})
	})
	w.update(func(self *presence) { self.Loading = "" })
	if err != nil && ctx.Err() == nil {
		w.refuse(set.Fingerprint, err)
	}
	return err == nil
}

// refuse gives up a queue until the coordinator is started again.
func (w *worker) refuse(fingerprint string, why error) {
	w.warn(console.Say(message.ClusterRefusingTables.With(fingerprint, why)))
	w.update(func(self *presence) { self.Refused[fingerprint] = console.SayError(why) })
	w.report()
}

func (w *worker) refuses(fingerprint string) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.self.Refused[fingerprint] != ""
}

// acquire takes a thread, unless ctx ends or timeout fires first.
func (w *worker) acquire(ctx context.Context, timeout <-chan time.Time) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case w.busy <- struct{}{}:
		return true
	case <-ctx.Done():
	case <-timeout:
	}
	return false
}

// pullOne waits a short while for a task, and starts it.
func (w *worker) pullOne(ctx context.Context, consumer jetstream.Consumer, fingerprint string) error {
	// The request is left to expire: a task sent to one that was abandoned would wait out its deadline.
	batch, err := consumer.Fetch(1, jetstream.FetchMaxWait(w.Beat))
	if err != nil {
		return err
	}
	msg, delivered := <-batch.Messages()
	if !delivered {
		return batch.Error()
	}
	t := new(task)
	if json.Unmarshal(msg.Data(), t) != nil || t.Fingerprint != fingerprint || !t.wellFormed() {
		return msg.Term()
	}
	if !w.acquire(ctx, time.After(w.Shortest)) {
		return msg.Nak()
	}
	w.group.Go(func() { w.handle(ctx, msg, t) })
	return nil
}

// handle runs a task on the thread acquired for it. The task is acknowledged
// only once its result is stored, and one that was cut short has no result.
// A lost acknowledgement costs a repeat, so their errors are ignored.
func (w *worker) handle(ctx context.Context, msg jetstream.Msg, t *task) {
	ctx, release := w.hold(ctx, msg, t.id())
	defer release()
	r, err := w.do(ctx, t)
	if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrChanged) {
		w.refuse(t.Fingerprint, err) // another machine may do better
	}
	<-w.busy
	if err == nil {
		r.Worker = w.self.Name
		err = w.store(ctx, r)
	}
	switch {
	case err == nil:
		_ = msg.Ack()
	case errors.Is(context.Cause(ctx), errDropped):
		_ = msg.Term()
	case errors.Is(err, store.ErrChanged):
		w.status.Note(console.Say(message.ClusterTaskReturned.With(err)))
		fallthrough
	default:
		_ = msg.Nak()
	}
}

// hold sends a task's heartbeats, and lets the coordinator cancel it, until release is called.
func (w *worker) hold(ctx context.Context, msg jetstream.Msg, id string) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	h := &holding{id, cancel}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.held[h] = true
	w.group.Go(func() {
		for sleep(ctx, w.Deadline/4) {
			_ = msg.InProgress()
		}
	})
	return ctx, func() {
		cancel(nil)
		w.mutex.Lock()
		defer w.mutex.Unlock()
		delete(w.held, h)
	}
}

// store publishes a result until JetStream confirms it, however long the server is away.
func (w *worker) store(ctx context.Context, r *result) error {
	for _, msg := range cut(encode(r), int(w.conn.MaxPayload())) {
		for warned := false; ; {
			_, err := w.js.PublishMsg(ctx, msg)
			if err == nil {
				break
			}
			if _, refused := errors.AsType[*jetstream.APIError](err); refused && !warned {
				w.warn(console.Say(message.ClusterResultNotStored.With(err)))
				warned = true
			}
			if !sleep(ctx, retryWait) {
				return ctx.Err()
			}
		}
	}
	return nil
}
