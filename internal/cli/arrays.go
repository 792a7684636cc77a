package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/deal"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/sysmem"
)

// The hidden command "arrays" is the other end of python/taquin/_arrays.py. The two are always
// shipped together, so what they say to each other is no public format.
//
// A call is a JSON line, an arrayHeader. Its "count" boards follow, at two bytes a cell.
// The reply is any number of lines with the status "progress" or "note", and then either an
// error line or a line with the status "array" and a "shape", followed by that many numbers.
// The call "solve" has no boards, and ends with the line of solve --json. If it is "guided", then
// meanwhile each line with the status "estimate" is followed by boards, and awaits a float64 for each.
// Boards that are received have the walls of the first, and those that are sent have their line's "walls".
// All numbers are in the machine's own byte order.

func init() { register(groupStudy, arraysCommand) }

type arrayHeader struct {
	Call string `json:"call"`
	// Line is an input line with the first board, the goal and the options; for "boards", an order.
	Line   json.RawMessage `json:"line"`
	Count  int64           `json:"count"`
	Cells  int             `json:"cells"`
	Guided bool            `json:"guided"`
}

const (
	// pieceNumbers is how many numbers are converted to or from bytes at a time.
	pieceNumbers         = 1 << 15
	dealingProgressEvery = 200 * time.Millisecond
)

type arraysRun struct {
	flags   console.SolverFlags
	solver  *taquin.Solver
	in      *bufio.Reader
	proving sync.Mutex // held during a call on an array

	writing sync.Mutex // notes and progress come from any goroutine
	out     *bufio.Writer
}

func arraysCommand() *cobra.Command {
	var run arraysRun
	cmd := &cobra.Command{
		Use: "arrays", Short: console.Say(&message.ArraysShort), Hidden: true, Args: cobra.NoArgs, RunE: run.run,
	}
	run.flags.Add(cmd)
	return cmd
}

func (r *arraysRun) run(cmd *cobra.Command, _ []string) error {
	r.in, r.out = bufio.NewReader(cmd.InOrStdin()), bufio.NewWriter(cmd.OutOrStdout())
	config, err := r.flags.Config(r.flags.Status(cmd))
	if err != nil {
		return err
	}
	if r.solver, err = taquin.Open(config); err != nil {
		return err
	}
	// A read cannot be cancelled, so the calls are answered on the side.
	ended := make(chan error, 1)
	go func() { ended <- errors.Join(r.answerAll(cmd.Context()), r.solver.Close()) }()
	select {
	case err := <-ended:
		return err
	case <-cmd.Context().Done():
		r.proving.Lock() // a long proof first saves its checkpoint
		defer r.proving.Unlock()
		return console.Interrupted
	}
}

func (r *arraysRun) answerAll(ctx context.Context) error {
	for {
		line, err := r.in.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		var header arrayHeader
		if err = cmp.Or(err, json.Unmarshal(line, &header)); err != nil {
			return console.Usage(err)
		}
		if language, err := r.answer(ctx, header); err != nil {
			r.sendFailure(err, language)
		}
	}
}

// answer sends the reply to a call, or returns its error and the language that was asked for.
func (r *arraysRun) answer(ctx context.Context, header arrayHeader) (message.Language, error) {
	if header.Call == "boards" {
		var order wire.DealOrder
		order.Time, order.Seed = scrambleTime, rand.Uint64()
		if err := order.Decode(string(header.Line), wire.DealingMany); err != nil {
			return order.Language, err
		}
		return order.Language, r.deal(ctx, &order)
	}
	request := new(wire.Defaults).Decode(string(header.Line))
	if header.Call == "solve" {
		if header.Guided {
			request.Options.EstimateMany = r.askForEstimates
		}
		answer := wire.Solve(ctx, r.solver, request)
		r.send(answer.Object(nil))
		return request.Language, nil
	}
	tiles, err := r.receiveTiles(header)
	if err = cmp.Or(err, request.Err); err != nil {
		return request.Language, err
	}
	var boards taquin.Array
	if err := boards.Append(request.Board); err != nil { // for its size and its walls
		return request.Language, err
	}
	boards.Tiles = tiles
	request.Options.OnProgress = func(progress taquin.Progress) {
		r.sendProgress(progress, boards.Len(), request.Language)
	}
	return request.Language, r.evaluate(ctx, header.Call, boards, request.Options)
}

func (r *arraysRun) evaluate(ctx context.Context, call string, boards taquin.Array, options taquin.Options) error {
	r.proving.Lock()
	defer r.proving.Unlock()
	measure := r.solver.Distances
	switch call {
	case "best_moves":
		best, _, err := r.solver.BestMoves(ctx, boards, options)
		if err == nil {
			sendArray(r, newLine("array"), []int{len(best), 4}, best, func(piece []byte, moves taquin.FirstMoves) []byte {
				piece, _ = binary.Append(piece, binary.NativeEndian, moves[:]) // booleans always fit
				return piece
			})
		}
		return err
	case "estimates":
		measure = r.solver.Estimates
	case "distances":
	default:
		return console.Usage(message.ArraysUnknownCall.With(call))
	}
	values, err := measure(ctx, boards, options)
	if err == nil {
		sendArray(r, newLine("array"), []int{len(values)}, values, func(piece []byte, value int) []byte {
			return binary.NativeEndian.AppendUint32(piece, uint32(value))
		})
	}
	return err
}

func (r *arraysRun) askForEstimates(boards taquin.Array, values []float64) error {
	r.sendBoards("estimate", boards)
	return binary.Read(r.in, binary.NativeEndian, values)
}

// deal sends the boards of an order.
func (r *arraysRun) deal(ctx context.Context, order *wire.DealOrder) error {
	goal, err := order.Goal.Board(cmp.Or(order.Size, order.Goal.Shape(), grid.Shape{W: 4, H: 4}))
	if err != nil {
		return err
	}
	cells := goal.Width() * goal.Height()
	if err := r.checkFits(int64(order.Count), cells); err != nil {
		return err
	}
	ticker := time.NewTicker(dealingProgressEvery)
	defer ticker.Stop()
	var done atomic.Int64
	var noting sync.Once
	workers := cmp.Or(r.flags.Threads, runtime.GOMAXPROCS(0))
	boards, err := order.Array(ctx, r.solver, goal, workers, func(dealt deal.Dealt) {
		if !dealt.Uniform {
			noting.Do(func() { r.send(newLine("note").String("text", atypical(dealt, goal).In(order.Language))) })
		}
		count := done.Add(1)
		if dealt.Length < 0 && count%1024 != 0 { // a uniform board takes about as long as a look at the ticker
			return
		}
		select {
		case <-ticker.C:
			r.sendProgress(taquin.Progress{Done: float64(count) / float64(order.Count)}, order.Count, order.Language)
		default:
		}
	})
	if err != nil {
		return err
	}
	r.sendBoards("array", boards)
	return nil
}

func (r *arraysRun) checkFits(count int64, cells int) error {
	if count < 0 || cells < 1 || count > sysmem.Limit(r.flags.Memory)/2/int64(cells) {
		return message.ArrayTooLarge.With(humanize.Comma(count), cells).OfKind(taquin.ErrLimit)
	}
	return nil
}

// receiveTiles reads the boards that follow a header, even if there are too many to keep.
func (r *arraysRun) receiveTiles(header arrayHeader) ([]uint16, error) {
	if err := r.checkFits(header.Count, header.Cells); err != nil {
		_, _ = io.CopyN(io.Discard, r.in, 2*header.Count*int64(header.Cells)) // the next read finds any fault
		return nil, err
	}
	tiles := make([]uint16, int(header.Count)*header.Cells)
	for piece := range slices.Chunk(tiles, pieceNumbers) {
		if err := binary.Read(r.in, binary.NativeEndian, piece); err != nil {
			return nil, err
		}
	}
	return tiles, nil
}

func newLine(status string) wire.Object { return wire.Object("{").String("status", status) }

// send writes a line. If that fails the package has gone, and the next read ends the command.
func (r *arraysRun) send(line wire.Object) {
	r.writing.Lock()
	defer r.writing.Unlock()
	_, _ = r.out.Write(append(line.End(), '\n'))
	_ = r.out.Flush()
}

func (r *arraysRun) sendFailure(err error, language message.Language) {
	code := wire.Code(err)
	if console.ExitOf(err) == console.Stopped {
		code = wire.Stopped
	}
	r.send(newLine(wire.Failed).String("code", code).String("error", message.OfError(err).In(language)))
}

func (r *arraysRun) sendProgress(progress taquin.Progress, count int, language message.Language) {
	line := newLine("progress")
	if progress.Table != "" {
		line = line.String("text", message.ProgressBuilding.With(progress.Table).In(language))
	} else {
		done := int(progress.Done*float64(count) + 0.5)
		line = line.String("text", boardsDone(done, count).In(language)).Int("done", int64(done))
	}
	r.send(line.Mean("share", progress.Done))
}

func (r *arraysRun) sendBoards(status string, boards taquin.Array) {
	line := wire.List(newLine(status), "walls", boards.Walls, strconv.AppendBool)
	sendArray(r, line, []int{boards.Len(), boards.Width * boards.Height}, boards.Tiles, binary.NativeEndian.AppendUint16)
}

// sendArray writes a line with a shape, and then the values.
func sendArray[V any](r *arraysRun, line wire.Object, shape []int, values []V, appendValue func([]byte, V) []byte) {
	r.writing.Lock()
	defer r.writing.Unlock()
	_, _ = r.out.Write(append(wire.List(line, "shape", shape, wire.AppendInt).End(), '\n')) // as in send
	var data []byte
	for piece := range slices.Chunk(values, pieceNumbers) {
		data = data[:0]
		for _, value := range piece {
			data = appendValue(data, value)
		}
		_, _ = r.out.Write(data)
	}
	_ = r.out.Flush()
}
