package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

func init() { register(groupPuzzles, verifyCommand) }

type verifyRun struct {
	input        console.Input
	format       console.Format
	solver       console.SolverFlags
	csv, summary bool
}

func verifyCommand() *cobra.Command {
	var run verifyRun
	cmd := &cobra.Command{
		Use:   "verify BOARD MOVES... | FILE",
		Short: console.Say(&message.HelpVerifyShort),
		Long:  console.Say(&message.HelpVerifyLong),
		Example: `  taquin verify 283104765 ULDR --goal snail
  taquin verify 283104765 "8 2 1 8" --goal snail --optimal
  taquin verify "1 2 3/4 5 6/0 7 8" L2 --notation tile --metric multi
  taquin solve puzzle.txt | taquin verify puzzle.txt -
  taquin verify class.csv --optimal --csv > grades.csv`,
		Args: cobra.MatchAll(cobra.MinimumNArgs(1), func(_ *cobra.Command, args []string) error {
			if _, err := os.Stat(args[0]); len(args) == 1 && args[0] != "-" && err != nil {
				return message.VerifyNeedsMoves.With(notation.Quote(args[0]))
			}
			return nil
		}),
		RunE: run.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	run.input.AddFlags(cmd)
	console.AddMetric(cmd, &run.input.Options.Metric)
	console.AddNotation(cmd, &run.format.Notation)
	flags.BoolVar(&run.input.Options.Optimal, "optimal", false, console.Say(&message.FlagVerifyOptimal))
	console.AddTime(cmd, &run.input.Options.Time, console.Say(&message.FlagVerifyTime))
	flags.BoolVar(&run.format.JSON, "json", false, console.Say(&message.FlagVerifyJSON))
	flags.BoolVar(&run.csv, "csv", false, console.Say(&message.FlagVerifyCSV))
	flags.BoolVar(&run.summary, "summary", false, console.Say(&message.FlagVerifySummary))
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	run.solver.Add(cmd)
	return cmd
}

func (r *verifyRun) run(cmd *cobra.Command, args []string) error {
	session, err := r.solver.Open(cmd)
	if err != nil {
		return err
	}
	defer session.Close()
	printer := console.NewPrinter(cmd, r.format, session.Status)
	if err := r.input.Open(cmd, session.Status); err != nil {
		return printer.Fail(err)
	}
	r.input.Options.OnProgress = session.Status.Progress
	if len(args) == 1 {
		return r.grade(cmd, session, printer, r.submissions(args[0]))
	}

	request, err := r.input.Board(args[0])
	if err != nil {
		return printer.Fail(err)
	}
	request.Moves = strings.Join(args[1:], " ")
	verified := r.input.Verify(request.Moves, request, r.format.Notation)
	if r.csv || r.summary {
		return r.grade(cmd, session, printer, func(yield func(wire.Verified) bool) { yield(verified) })
	}
	if request.Options.Optimal {
		verified.RequireShortest(cmd.Context(), session.Solve)
	}
	if verified.Err != nil {
		return printer.Fail(verified.Err)
	}
	page := console.Page{Text: verdictWords(&verified, printer.Palette), Exit: verdictExit(&verified)}
	if r.format.JSON {
		page.Text = append(verified.AppendJSON(nil), '\n')
	}
	return cmp.Or(printer.Flush(&page), printer.Err())
}

func verdictExit(v *wire.Verified) console.Exit {
	switch v.Grade {
	case wire.Correct:
		return console.OK
	case wire.Unproven:
		return console.Stopped
	case wire.Unreadable:
		return console.ExitOf(v.Err)
	}
	return console.No
}

func verdictWords(v *wire.Verified, palette console.Palette) []byte {
	line := func(paint func(string) string, word *message.Code, what string) string {
		return paint(console.Say(word)) + " " + console.Say(message.WithGoal.With(what, console.GoalName(&v.Request)))
	}
	switch v.Grade {
	case wire.Correct:
		what := correctReason(v)
		if v.Best != nil {
			what = console.Say(message.VerdictTheFewest.With(what))
		}
		if v.Length >= 0 {
			what = console.Say(message.VerdictReadAs.With(what, v.Notation.Name()))
		}
		return []byte(line(palette.Good, &message.WordValid, what) + "\n")
	case wire.Unproven:
		return console.AppendLine(nil, message.VerdictAllowMore.With(line(palette.Warn, &message.WordUnproven, v.Reason)))
	case wire.NotShortest:
		return []byte(line(palette.Bad, &message.WordNotShortest, v.Reason) + "\n")
	}
	text := []byte(line(palette.Bad, &message.WordInvalid, v.Reason) + "\n")
	if v.Length >= 0 {
		length := console.CountMoves(v.Length, v.Options.Metric)
		text = console.AppendLine(text, message.VerdictAfter.With(length, v.Notation.Name(), console.BoardName(v.End)))
	}
	if hint := verdictHint(v); hint != nil {
		text = console.AppendLine(text, hint)
	}
	return text
}

func correctReason(v *wire.Verified) string {
	if v.Length < 0 {
		return console.Say(&message.VerdictRightlyUnsolvable)
	}
	return console.Say(message.VerdictSolvedIn.With(console.CountMoves(v.Length, v.Options.Metric)))
}

// verdictHint says how wrong moves may have been meant, or why none can be right. It may be nil.
func verdictHint(v *wire.Verified) message.Wording {
	if v.WorksAs != "" {
		return message.HintOtherNotation.With(v.WorksAs.Name(), v.WorksAs)
	}
	for _, layout := range v.Verdict.Reachable {
		standard, _ := layout.For(v.End) // the verdict has done the same
		if standard == v.End && v.Grade == wire.MissesGoal && v.Length >= 0 {
			return message.HintOtherGoal.With(layout)
		}
	}
	if !v.Verdict.Solvable {
		return &message.HintNoMovesCan
	}
	return nil
}
