package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/solve"
)

func init() { register(groupStudy, estimateCommand) }

// estimatedCells is the most cells, all boards together, that wait to be estimated as one array.
const estimatedCells = 1 << 16

type estimateRun struct {
	input  console.Input
	format console.Format
	solver console.SolverFlags
	exact  bool

	session console.Session
	printer *console.Printer
	waiting []wire.Request
	page    console.Page
	printed int
}

func estimateCommand() *cobra.Command {
	var run estimateRun
	cmd := &cobra.Command{
		Use:   "estimate [BOARD | FILE | -]...",
		Short: console.Say(&message.EstimateShort),
		Long:  console.Say(&message.EstimateLong),
		Example: `  taquin estimate "8 6 7/2 5 4/3 0 1" --heuristic manhattan
  taquin scramble --count 1000 | taquin estimate --heuristic pattern --exact`,
		RunE: run.run,
	}
	flags, options, names := cmd.Flags(), &run.input.Options, solve.HeuristicNames()
	flags.SortFlags = false
	run.input.AddFlags(cmd)
	console.AddChoice(cmd, &options.Heuristic, "heuristic",
		console.Say(message.EstimateFlagHeuristic.With(solve.OneOf(names), solve.DefaultHeuristic)), names...)
	console.AddMetric(cmd, &options.Metric)
	flags.BoolVar(&run.exact, "exact", false, console.Say(&message.EstimateFlagExact))
	console.AddTime(cmd, &options.Time, console.Say(&message.EstimateFlagTime))
	flags.BoolVar(&run.format.JSON, "json", false, console.Say(&message.FlagJSON))
	run.solver.Add(cmd)
	return cmd
}

func (r *estimateRun) run(cmd *cobra.Command, args []string) (err error) {
	if r.session, err = r.solver.Open(cmd); err != nil {
		return err
	}
	defer r.session.Close()
	r.printer = console.NewPrinter(cmd, r.format, r.session.Status)
	if err := r.input.Open(cmd, r.session.Status); err != nil {
		return r.printer.Fail(err)
	}
	answer := func() { err = cmp.Or(err, r.answerWaiting(cmd.Context())) }
	r.input.OnWait = answer
	for request := range r.input.Requests(args) {
		if len(r.waiting) > 0 && !wire.EstimatedAlike(&r.waiting[0], &request) {
			answer()
		}
		r.waiting = append(r.waiting, request)
		cells := request.Board.Width() * request.Board.Height()
		if r.exact && mayTakeLong(&request) || len(r.waiting)*cells >= estimatedCells {
			answer()
		}
		if err != nil {
			return err
		}
	}
	answer()
	return cmp.Or(err, r.printer.Err())
}

// mayTakeLong reports whether a request's proof may be long, or be stopped. It then goes alone,
// so that it is printed at once and is never begun again for another's fault.
func mayTakeLong(request *wire.Request) bool {
	const tinyCells = 10
	shape, options := wire.ShapeOf(request.Board), &request.Options
	_, partial := options.Goal.(taquin.Partial)
	unsure := solve.Budget(shape, partial || options.Metric == taquin.Multi, false, 0) > 0
	return options.Time > 0 || unsure && shape.OpenCells() > tinyCells
}

// answerWaiting prints the answers to the requests that have come so far.
func (r *estimateRun) answerWaiting(ctx context.Context) error {
	if len(r.waiting) == 0 {
		return nil
	}
	r.waiting[0].Options.OnProgress = r.showProgress
	answers := wire.Estimate(ctx, r.session.Solver, r.waiting, r.exact)
	r.printed, r.waiting = r.printed+len(answers), r.waiting[:0]
	if ctx.Err() != nil {
		return console.Interrupted
	}
	for i := range answers {
		r.add(&answers[i])
	}
	return r.printer.Flush(&r.page)
}

func (r *estimateRun) showProgress(progress taquin.Progress) {
	if progress.Table != "" {
		r.session.Status.Progress(progress)
		return
	}
	done, read := r.printed+int(progress.Done*float64(len(r.waiting))), r.printed+len(r.waiting)
	r.session.Status.Show(console.Say(boardsDone(done, read)), float64(done)/float64(read))
}

func boardsDone(done, count int) message.Wording {
	return message.ArrayProgress.With(humanize.Comma(int64(done)), humanize.Comma(int64(count)))
}

func (r *estimateRun) add(answer *wire.Estimated) {
	page := &r.page
	page.Exit = max(page.Exit, console.ExitOf(answer.Err))
	if answer.Estimate < 0 {
		page.Exit = max(page.Exit, console.No)
	}
	switch {
	case r.format.JSON:
		page.Text = append(answer.AppendJSON(page.Text), '\n')
	case answer.Err != nil:
		r.printer.AddFault(page, &wire.Answer{Request: answer.Request})
	default:
		page.Text, _ = answer.Board.AppendText(page.Text)
		page.Text = wire.AppendInt(append(page.Text, '\t'), answer.Estimate)
		if r.exact {
			page.Text = fmt.Appendf(page.Text, "\t%d\t%v", answer.Distance, answer.BestMoves)
		}
		page.Text = append(page.Text, '\n')
	}
}
