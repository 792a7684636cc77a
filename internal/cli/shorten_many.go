package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/table"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
)

// reviewMany prints each solve's loss and splits, and then the summary.
func (r *shortenRun) reviewMany(
	ctx context.Context, session console.Session, printer *console.Printer, solutions []wire.Solution,
) error {
	wire.PrepareSession(solutions)
	var page console.Page
	var columns []string
	if r.csv {
		columns = solveColumns(solutions)
		page.Text = table.AppendCSV(page.Text, columns)
	}
	var summary wire.Summary
	for i, solution := range solutions {
		solve := wire.Splits(ctx, session.Solver, solution)
		if ctx.Err() != nil {
			break
		}
		summary.Add(&solve)
		page.Exit = console.ExitOf(solve.Err)
		switch {
		case r.csv:
			page.Text = table.AppendCSV(page.Text, solveRow(&solve, len(columns)))
		case printer.JSON:
			page.Text = append(solve.AppendSplits(page.Text), '\n')
		case solve.HasMoves():
			page.Text = appendSolve(page.Text, &printer.Format, &solve, i+1)
		default:
			printer.AddFault(&page, &solve.Answer)
		}
		if err := printer.Flush(&page); err != nil {
			return err
		}
	}
	switch {
	case printer.JSON:
		page.Text = append(summary.AppendMembers(wire.Object("{"), console.Language()).End(), '\n')
	case r.csv:
		session.Status.Note(strings.TrimSpace(string(appendSummary(nil, console.Palette(false), &summary))))
	default:
		page.Text = appendSummary(page.Text, printer.Palette, &summary)
	}
	return cmp.Or(printer.Flush(&page), printer.Err())
}

// appendSolve appends, for people, the review of the solve that has a number in its session.
func appendSolve(text []byte, format *console.Format, solve *wire.Shortened, number int) []byte {
	name := message.SplitsSolve.With(number)
	if solve.ID != "" {
		name = message.SplitsSolveNamed.With(number, strings.ReplaceAll(console.Printable(idText(solve.ID)), "\n", " "))
	}
	text = console.AppendLine(text, message.SplitsHeading.With(
		format.Palette.Bold(console.Say(name)), solve.Solution.Size(),
		movesTaking(solve.Review.GivenLength, solve.Options.Metric, solve.Solution.Total),
		fewestWords(solve.Result.Length, solve.Result.Optimal), solve.Lost(),
	))
	if len(solve.Review.GivenStages) > 1 {
		text = appendSplits(text, "  ", format, solve)
	}
	return text
}

func appendSummary(text []byte, palette console.Palette, summary *wire.Summary) []byte {
	for _, group := range summary.Groups {
		heading := message.SplitsGroup.With(message.Solves.Count(group.Whole.Solves), group.Size)
		text = appendSums(append(text, '\n'), palette.Bold(console.Say(heading)), group.Whole)
		if len(group.Stages) < 2 {
			continue
		}
		for i, stage := range group.Stages {
			text = appendSums(text, "  "+console.Say(wire.StageName(stage)), group.Splits[i])
		}
		if i, found := group.MostLost(); found {
			text = console.AppendLine(text, message.SplitsMostLost.With(wire.StageName(group.Stages[i])))
		}
		if i, found := group.Slowest(); found {
			text = console.AppendLine(text, message.SplitsSlowest.With(wire.StageName(group.Stages[i])))
		}
	}
	if summary.Unread > 0 {
		text = console.AppendLine(text, message.SplitsUnread.With(message.Solves.Count(summary.Unread)))
	}
	return text
}

func appendSums(text []byte, name string, sums wire.Sums) []byte {
	if sums.Timed == 0 {
		return console.AppendLine(text, message.SplitsMeans.With(name, sums.Length(), sums.Lost()))
	}
	return console.AppendLine(text, message.SplitsTimedMeans.With(name, sums.Length(), sums.Lost(), sums.Time().Seconds()))
}

// solveColumns returns the header of a table that has room for the solve with the most stages.
func solveColumns(solutions []wire.Solution) []string {
	most := 0
	for _, s := range solutions {
		if s.Err == nil {
			stages, _ := taquin.StagesOf(s.Board, s.Given, s.Options) // a board may have none
			most = max(most, len(stages))
		}
	}
	columns := []string{
		"id", "line", "error", "size", "board", "given_length", "length", "optimal", "lost", "given_seconds",
	}
	for i := range most {
		stage := "stage_" + strconv.Itoa(i+1)
		columns = append(columns, stage, stage+"_length", stage+"_fewest", stage+"_seconds")
	}
	return columns
}

func solveRow(solve *wire.Shortened, width int) []string {
	row := []string{table.AsText(idText(solve.ID)), "", ""}
	if solve.Line > 0 {
		row[1] = strconv.Itoa(solve.Line)
	}
	if solve.Err != nil {
		row[2] = table.AsText(solve.Reason())
	}
	if solve.HasMoves() {
		row = append(row, solve.Solution.Size().String(), table.AsText(solve.Board.String()),
			strconv.Itoa(solve.Review.GivenLength), strconv.Itoa(solve.Result.Length),
			strconv.FormatBool(solve.Result.Optimal), strconv.Itoa(solve.Lost()),
			secondsCell(solve.Solution.Total, solve.Solution.Total > 0))
		times := solve.Solution.StageTimes(solve.Review.GivenStages)
		for i, stage := range solve.Review.GivenStages {
			name := console.Say(wire.StageName(stage))
			row = append(row, name, strconv.Itoa(stage.Length), strconv.Itoa(stage.Fewest), "")
			if times != nil {
				row[len(row)-1] = secondsCell(times[i], true)
			}
		}
	}
	return append(row, slices.Repeat([]string{""}, max(0, width-len(row)))...)
}

func secondsCell(taken time.Duration, known bool) string {
	if !known {
		return ""
	}
	return strconv.FormatFloat(taken.Seconds(), 'f', 3, 64)
}
