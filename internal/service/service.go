// Package service is the operations of the page and the API, free of HTTP: the
// server and the browser build both call them. An operation is one file, which
// enters itself in [Operations].
package service

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/sysmem"
)

// The limits that a Config leaves at zero.
const (
	DefaultMaxCells = 10_000
	DefaultMaxTime  = time.Minute
)

// An answer may grow with the largest board that is allowed: it lists up to MaxCells solutions, but
// at least the usual number, and its boards may have as many cells as so many of the largest.
const (
	usualSolutions = 10_000
	answerBoards   = 100
)

// progressPause is the least time between two lines of progress.
const progressPause = 100 * time.Millisecond

// The codes of the errors that a limit causes.
const (
	TooLarge = "too_large"
	Busy     = "busy"
)

// Operations is keyed by route. Those under /page/ are the page's own, and may
// change. Those that end in /stream report progress.
var Operations = map[string]func(*Service, context.Context, Call) Reply{}

// FileLimits holds the longest body, in bytes, of each operation that takes a whole file.
var FileLimits = map[string]int64{}

// Call is the input of an operation.
type Call struct {
	Body  string
	Query url.Values
	// Language is that of the reply's errors, reasons and notes. [Service.Do] sets it
	// from Query. It is empty if that names none; an input line's own option "lang" then decides.
	Language message.Language
	// progress is nil unless the route streams. It never blocks. It is given a
	// function that makes the newest line, which it may call later or never.
	progress func(line func() []byte)
	// reserve charges memory to the call until it has been answered.
	reserve wire.Reserve
}

// Reply is one line of JSON, and the error's code if it is an error line.
type Reply struct {
	JSON []byte
	Code string

	failure *wire.Answer // that an error line was made from
}

// In returns the reply with its error, if it has one, worded in a language.
func (r Reply) In(language message.Language) Reply {
	if r.failure == nil || language == "" || r.failure.Language == language {
		return r
	}
	failure := *r.failure
	failure.Language = language
	return answerReply(failure)
}

// LanguageOf returns the language that a query's "lang" names. It is English if there is none, or with an error.
func LanguageOf(query url.Values) (message.Language, error) {
	language, err := message.ParseLanguage(cmp.Or(query.Get("lang"), string(message.English)))
	if err != nil {
		return language, wire.NewError(wire.BadOption, err)
	}
	return language, nil
}

// Config sets a Service's limits, none negative. The zero value is ready to use.
type Config struct {
	// Threads and Memory are shared by all searches. No large table is built.
	taquin.Config
	// Searches is how many large boards are solved at once; by default Threads, but 2 or more.
	Searches int
	// MaxCells is the largest board, and MaxTime the longest search.
	MaxCells int
	MaxTime  time.Duration
	// MaxWait is how long a search waits for its turn before it is refused; by default a second.
	MaxWait time.Duration
	// Prepare, if not nil, is called when a search has its turn, before its budget starts. An error
	// refuses the search. Otherwise finish is called when the search has ended.
	Prepare func(ctx context.Context, request wire.Request) (finish func(), err error)
}

// Service runs operations within the limits of its Config, whose defaults are filled in.
type Service struct {
	Config
	solver       *taquin.Solver
	small, large queue
}

// New returns a Service, which must be closed.
func New(config Config) (*Service, error) {
	config.Threads = cmp.Or(config.Threads, runtime.GOMAXPROCS(0))
	config.Memory = sysmem.Limit(config.Memory)
	config.Searches = cmp.Or(config.Searches, max(2, config.Threads))
	config.MaxCells = cmp.Or(config.MaxCells, DefaultMaxCells)
	config.MaxTime = cmp.Or(config.MaxTime, DefaultMaxTime)
	config.MaxWait = cmp.Or(config.MaxWait, time.Second)
	// A share is left over for small boards, the connections and the garbage collector.
	each := config.Config
	each.Memory, each.NoLargeBuilds = max(1, config.Memory/int64(config.Searches+1)), true
	solver, err := taquin.Open(each)
	return &Service{config, solver, make(queue, 4*config.Threads), make(queue, config.Searches)}, err
}

// Do runs the operation of a route, which must be in Operations. While it
// waits, it sends the newest line of progress a few times a second. The
// operation itself never waits for send, so a slow client holds no search.
func (s *Service) Do(ctx context.Context, route string, call Call, send func(line []byte)) Reply {
	if call.Query.Get("lang") != "" {
		var err error
		if call.Language, err = LanguageOf(call.Query); err != nil {
			return Refusal(err)
		}
	}
	run := func() Reply {
		memory := loans{service: s, ctx: ctx}
		defer memory.end()
		call.reserve = memory.reserve
		if err := call.reserve(bytesPerBodyByte * int64(len(call.Body))); err != nil {
			return Refusal(err).In(call.Language)
		}
		return Operations[route](s, ctx, call).In(call.Language)
	}
	if !strings.HasSuffix(route, "/stream") {
		return run()
	}
	var newest atomic.Pointer[func() []byte]
	call.progress = func(line func() []byte) { newest.Store(&line) }
	replied := make(chan Reply, 1)
	go func() { replied <- run() }()
	ticks := time.Tick(progressPause)
	for {
		select {
		case reply := <-replied:
			return reply
		case <-ticks:
			if line := newest.Swap(nil); line != nil {
				send((*line)())
			}
		}
	}
}

// Close waits for running searches, then releases the tables.
func (s *Service) Close() error { return s.solver.Close() }

// defaults returns what holds for a call's input lines, unless they say otherwise.
func (c Call) defaults() *wire.Defaults {
	return &wire.Defaults{Advice: notation.OptionAdvice, Language: c.Language, Reserve: c.reserve}
}

// requestOf returns the request in a call whose body is an input line. Its Err is set if the board is too large.
func (s *Service) requestOf(call Call) wire.Request {
	request := call.defaults().Decode(call.Body)
	request.Language = cmp.Or(call.Language, request.Language)
	request.Options.MaxSolutions = min(request.Options.MaxSolutions, max(usualSolutions, s.MaxCells))
	if request.Err == nil {
		request.Err = s.checkCells(cellsOf(request.Board))
	}
	return request
}

// answerCells returns the most cells that all the boards of one answer may have.
func (s *Service) answerCells() int64 { return answerBoards * int64(s.MaxCells) }

// limitSteps leaves out the boards on the way if they would make the answer too large.
func (s *Service) limitSteps(answer *wire.Answer) {
	if wire.StepCells(answer.Board, answer.Result.Moves) > s.answerCells() {
		answer.Extras.Steps = false
	}
}

func cellsOf(board taquin.Board) int { return board.Width() * board.Height() }

func (s *Service) checkCells(cells int) error {
	if cells > s.MaxCells {
		return wire.NewError(TooLarge, message.ServiceTooManyCells.With(cells, s.MaxCells))
	}
	return nil
}

// Refusal returns the error line for err. [Service.Do] words it in the language of the call.
func Refusal(err error) Reply { return answerReply(wire.Failure(err)) }

func answerReply(answer wire.Answer) Reply {
	reply := Reply{JSON: answer.AppendJSON(make([]byte, 0, 512))}
	if answer.Status() == wire.Failed {
		reply.Code, reply.failure = wire.Code(answer.Err), new(answer)
	}
	return reply
}

// valueReply returns value as JSON, or the error line for err.
func valueReply(value any, err error) Reply {
	line, encodeErr := json.Marshal(value)
	if err = cmp.Or(err, encodeErr); err != nil {
		return Refusal(err)
	}
	return Reply{JSON: line}
}
