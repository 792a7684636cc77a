package service

import (
	"cmp"
	"context"
	"time"

	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

// Boards of up to smallCells have a queue of their own, so that they never wait for a hard one.
const smallCells = 9

// A queue holds a token for each running search, first come first served.
type queue chan struct{}

func (q queue) enter(ctx context.Context, maxWait time.Duration) error {
	select {
	case q <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(maxWait):
		return wire.NewError(Busy, message.ServiceSearchesFull.With(cap(q)))
	}
}

func (q queue) leave() { <-q }

// Running returns the number of searches under way on large boards.
func (s *Service) Running() int { return len(s.large) }

func (s *Service) queueFor(cells int) queue {
	if cells <= smallCells {
		return s.small
	}
	return s.large
}

// admit runs search once q has room, with the request's options cut down to
// what one search may spend. It answers bad input and a full queue itself.
func (s *Service) admit(ctx context.Context, q queue, request wire.Request, search func(wire.Request) Reply) Reply {
	if request.Err == nil {
		request.Err = q.enter(ctx, s.MaxWait)
	}
	if request.Err != nil {
		return answerReply(wire.Answer{Request: request})
	}
	defer q.leave()
	if s.Prepare != nil {
		var finish func()
		if finish, request.Err = s.Prepare(ctx, request); request.Err != nil {
			return answerReply(wire.Answer{Request: request})
		}
		defer finish()
	}
	options := &request.Options
	options.Threads = 1
	if q == s.large {
		options.Threads = max(1, s.Threads/len(q))
	}
	// Without a time, the solver picks 5 seconds or none; the search's context caps that.
	if options.Time > 0 || options.Optimal || options.Within != 0 || s.MaxTime <= 5*time.Second {
		options.Time = min(cmp.Or(options.Time, s.MaxTime), s.MaxTime)
	}
	return search(request)
}
