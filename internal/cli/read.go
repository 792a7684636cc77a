package cli

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/vision"
)

func init() { register(groupPuzzles, readCommand) }

func readCommand() *cobra.Command {
	var input console.Input
	var format console.Format
	var quiet bool
	cmd := &cobra.Command{
		Use:   "read IMAGE...",
		Short: console.Say(&message.ReadShort),
		Long:  console.Say(&message.ReadLong),
		Example: `  taquin read screenshot.png
  taquin read photo.jpg --picture finished.jpg --json
  taquin solve toy.jpg --pocket above-left`,
		Args: cobra.MinimumNArgs(1),
	}
	console.AddSize(cmd, &input.Reading.Size, console.Say(&message.ReadFlagSize))
	images := addImageFlags(cmd, &input)
	cmd.Flags().BoolVar(&format.JSON, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVarP(&quiet, "quiet", "q", false, "show no notes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		status := console.NewStatus(cmd.ErrOrStderr(), quiet)
		printer := console.NewPrinter(cmd, format, status)
		if err := input.Open(cmd, status); err != nil {
			return printer.Fail(err)
		}
		for _, name := range args {
			var page console.Page
			var notes []message.Wording
			switch reading, err := images.readFile(name); {
			case cmd.Context().Err() != nil:
				return console.Interrupted
			case err != nil:
				printer.Add(&page, &wire.Answer{Request: wire.Request{Source: name, Err: err}}, false)
			case format.JSON:
				line, _ := json.Marshal(reading)
				page.Text = append(line, '\n')
			default:
				page.Text = []byte(readingText(reading) + "\n")
				notes = slices.Concat(goalNotes(reading), doubtNotes(reading))
			}
			if err := printer.Flush(&page); err != nil {
				return err
			}
			for _, note := range notes {
				status.Note(console.Say(note))
			}
		}
		return printer.Err()
	}
	return cmd
}

// readingText returns board text. A doubtful reading has a label, by which the next command in a pipe knows it.
func readingText(reading vision.Reading) string {
	if reading.IsSure() {
		return reading.Board.String()
	}
	return wire.Unsure + ": " + reading.Board.String()
}

// goalNotes gives the goal, if board text alone would be solved for another.
func goalNotes(reading vision.Reading) []message.Wording {
	usual, _ := taquin.Last.For(reading.Board)
	if reading.Goal == (taquin.Board{}) || reading.Goal == usual {
		return nil
	}
	return []message.Wording{message.ReadingNeedsGoal.With(reading.Goal)}
}
