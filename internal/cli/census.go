package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/census"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/sysmem"
)

func init() { register(groupStudy, censusCommand) }

type censusFlags struct {
	input                console.Input
	limits               console.SolverFlags
	size                 grid.Shape
	metric               taquin.Metric
	hardest, all, asJSON bool
}

func censusCommand() *cobra.Command {
	var flags censusFlags
	cmd := &cobra.Command{
		Use:   "census",
		Short: console.Say(&message.CensusShort),
		Long:  console.Say(&message.CensusLong),
		Example: `  taquin census --size 3x3
  taquin census --size 4x3 --metric multi
  taquin census --size 3x3 --hardest | taquin solve
  taquin census --size 3x3 --all > distances.tsv`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	console.AddSize(cmd, &flags.size, console.Say(&message.CensusFlagSize))
	flags.input.AddGoal(cmd)
	console.AddMetric(cmd, &flags.metric)
	flags.limits.Add(cmd)
	cmd.Flags().BoolVar(&flags.hardest, "hardest", false, console.Say(&message.CensusFlagHardest))
	cmd.Flags().BoolVar(&flags.all, "all", false, console.Say(&message.CensusFlagAll))
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, console.Say(&message.CensusFlagJSON))
	cmd.MarkFlagsMutuallyExclusive("hardest", "all")
	return cmd
}

func (f *censusFlags) run(cmd *cobra.Command) error {
	status := f.limits.Status(cmd)
	defer status.Close()
	if err := f.input.Open(cmd, status); err != nil {
		return err
	}
	board, err := f.input.GoalBoard(f.size, grid.Shape{W: 3, H: 3})
	if err != nil {
		return err
	}
	goal := wire.GridOf(board)
	if err := grid.CheckTiles(board.Tiles(), false); err != nil {
		return console.Usage(message.CensusNeedsDistinct.With(err))
	}
	label := console.Say(message.CensusProgress.With(goal.Shape))
	request := census.Request{
		Goal: goal, Multi: f.metric == taquin.Multi,
		Threads: cmp.Or(f.limits.Threads, runtime.GOMAXPROCS(0)), Memory: sysmem.Limit(f.limits.Memory),
		OnLevel: func(_ int, _ int64, done float64) { status.Show(label, done) },
	}
	var lines []byte
	var unprinted error
	if f.all {
		request.OnBoard = func(position grid.Board, distance int) error {
			lines = f.appendDistance(lines, position, board, distance)
			if len(lines) > console.PageSize {
				lines, unprinted = lines[:0], cmp.Or(status.Print(cmd.OutOrStdout(), lines), cmd.Context().Err())
			}
			return unprinted
		}
	}
	result, err := census.Run(cmd.Context(), request)
	status.Close()
	switch {
	case err != nil && unprinted == nil && cmd.Context().Err() == nil:
		return message.TablesLimit.With(err).OfKind(taquin.ErrLimit)
	case err != nil:
		return err
	case f.all:
		return status.Print(cmd.OutOrStdout(), lines)
	}

	hardest := make([]string, len(result.Hardest))
	for i, board := range result.Hardest {
		hardest[i] = board.String()
	}
	out := cmd.OutOrStdout()
	var text strings.Builder
	switch {
	case f.asJSON:
		return json.NewEncoder(out).Encode(struct {
			Goal    string        `json:"goal"`
			Metric  taquin.Metric `json:"metric"`
			Counts  []int64       `json:"counts"`
			Hardest []string      `json:"hardest"`
		}{goal.String(), cmp.Or(f.metric, taquin.Single), result.Counts, hardest})
	case f.hardest:
		text.WriteString(strings.Join(hardest, "\n") + "\n")
	case console.IsTerminal(out):
		drawCensus(&text, result.Counts, console.Width(out))
	default:
		for distance, count := range result.Counts {
			fmt.Fprintln(&text, distance, count)
		}
	}
	_, err = fmt.Fprint(out, text.String())
	return err
}

// appendDistance appends a line of census --all. The JSON one is an input line for solve.
func (f *censusFlags) appendDistance(text []byte, board grid.Board, goal taquin.Board, distance int) []byte {
	if !f.asJSON {
		return append(strconv.AppendInt(append(board.AppendText(text), '\t'), int64(distance), 10), '\n')
	}
	o := wire.Object(append(text, '{')).String("board", board.String()).Board("goal", goal)
	o = o.Int("distance", int64(distance))
	if f.metric == taquin.Multi {
		o = append(o, `,"options":{"metric":"multi"}`...)
	}
	return append(o.End(), '\n')
}

// drawCensus draws a bar chart that fits in the given columns.
func drawCensus(text *strings.Builder, counts []int64, columns int) {
	most := slices.Max(counts)
	const headingWidth = 9 // of the second column's, in either language
	digits := max(len(humanize.Comma(most)), headingWidth)
	room := int64(max(columns-digits-9, 1))
	fmt.Fprintln(text, console.Say(message.CensusHeading.With(strings.Repeat(" ", digits-headingWidth))))
	var total, moves int64
	for distance, count := range counts {
		eighths := max(count*room*8/most, 1)
		partBlocks := [8]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
		bar := strings.Repeat("█", int(eighths/8)) + partBlocks[eighths%8]
		fmt.Fprintf(text, "%5d  %*s %s\n", distance, digits, humanize.Comma(count), bar)
		total, moves = total+count, moves+count*int64(distance)
	}
	mean := float64(moves) / float64(total)
	fmt.Fprintln(text, console.Say(message.CensusSummary.With(humanize.Comma(total), mean, len(counts)-1)))
}
