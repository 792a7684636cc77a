package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/vision"
)

// An imageReader reads the images that a command is given, with the hints in its flags.
type imageReader struct {
	cmd      *cobra.Command
	input    *console.Input
	hints    vision.Hints
	finished string // the file, until it has been decoded
}

// takeImages lets a command that answers for boards take images too.
func takeImages(cmd *cobra.Command, input *console.Input) {
	input.Transcribe = addImageFlags(cmd, input).transcribe
	cmd.Flags().BoolVar(&input.AcceptUnsure, "accept-unsure", false, console.Say(&message.ReadFlagAcceptUnsure))
}

// addImageFlags gives cmd the flags --picture, --pocket and --corners.
func addImageFlags(cmd *cobra.Command, input *console.Input) *imageReader {
	r := &imageReader{cmd: cmd, input: input}
	cmd.Flags().StringVar(&r.finished, "picture", "", console.Say(&message.ReadFlagPicture))
	console.AddFlag(cmd, &r.hints.Pocket, vision.ParsePocket, "pocket", "PLACE",
		console.Say(&message.ReadFlagPocket), vision.Pockets...)
	console.AddFlag(cmd, &r.hints.Corners, vision.ParseCorners, "corners", "X,Y,...",
		console.Say(&message.ReadFlagCorners))
	cmd.PreRunE = func(_ *cobra.Command, args []string) error { // transcribe sees only files
		for _, arg := range args {
			if !r.hasHints() || arg == "-" {
				continue
			}
			if _, err := notation.Parse(arg, notation.Options{KeepFlat: true}); err == nil {
				return errHintsForText
			}
		}
		return nil
	}
	return r
}

var errHintsForText = console.Usage(message.ImageHintsForText.With())

func (r *imageReader) hasHints() bool {
	return r.finished != "" || r.hints.Pocket != vision.NoPocket || r.hints.Corners != nil
}

func (r *imageReader) decodeFile(name string) (*vision.Image, error) {
	file, err := r.input.OpenFile(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return decodeImage(file)
}

func decodeImage(from io.Reader) (*vision.Image, error) {
	image, err := vision.Decode(from)
	return image, coded(err)
}

func coded(err error) error {
	if refusal, ok := errors.AsType[*vision.Error](err); ok {
		return wire.NewError(refusal.Code, refusal.Cause)
	}
	return err
}

func (r *imageReader) readFile(name string) (vision.Reading, error) {
	image, err := r.decodeFile(name)
	if err != nil {
		return vision.Reading{}, err
	}
	return r.read(image)
}

func (r *imageReader) read(image *vision.Image) (reading vision.Reading, err error) {
	if r.finished != "" && r.hints.Finished == nil {
		if r.hints.Finished, err = r.decodeFile(r.finished); err != nil {
			return reading, wire.NewError(wire.Code(err), message.ImageInFinished.With(message.OfError(err)))
		}
	}
	r.hints.Columns, r.hints.Rows = r.input.Reading.Size.W, r.input.Reading.Size.H
	reading, err = vision.Read(r.cmd.Context(), image, r.hints)
	return reading, coded(err)
}

// transcribe returns the entry for an input that is an image, and nil for text.
// The entry is the line of read --json, so an image fares just as that line does in a pipe.
func (r *imageReader) transcribe(from *bufio.Reader) *notation.Entry {
	_, _ = from.Peek(1) // one read: more might wait for ever, and a failure will come again
	if start, _ := from.Peek(from.Buffered()); !vision.IsImage(start) {
		if r.hasHints() {
			return &notation.Entry{Err: errHintsForText}
		}
		return nil
	}
	image, err := decodeImage(from)
	if err != nil {
		return &notation.Entry{Err: err}
	}
	reading, err := r.read(image)
	if err != nil {
		return &notation.Entry{Err: err}
	}
	notes := []message.Wording{message.ReadAs.With(reading.Board)}
	if reading.IsSure() || r.input.AcceptUnsure { // or else the error says as much
		notes = append(notes, doubtNotes(reading)...)
	}
	if r.cmd.Flags().Changed("goal") {
		reading.Goal = r.goalWithPocket(reading.Board)
	}
	line, _ := json.Marshal(reading)
	return &notation.Entry{JSON: string(line), Notes: notes}
}

// goalWithPocket returns the whole toy's goal if --goal gives only its picture, as --size and --corners do.
// Otherwise it returns the zero Board, and the flag applies as it stands.
func (r *imageReader) goalWithPocket(toy taquin.Board) taquin.Board {
	if r.hints.Pocket == vision.NoPocket {
		return taquin.Board{}
	}
	picture, err := r.input.Goal.Board(r.input.Goal.Shape())
	if err != nil || picture.HasWalls() {
		return taquin.Board{}
	}
	goal, _ := r.hints.Pocket.Goal(picture)
	if wire.ShapeOf(goal) != wire.ShapeOf(toy) {
		return taquin.Board{}
	}
	return goal
}

func doubtNotes(reading vision.Reading) []message.Wording {
	sighting := wire.Sighting{Unsure: reading.Unsure, UnsureGrid: string(reading.UnsureGrid)}
	if reading.Second != nil {
		sighting.Second.Board = reading.Second.Board.String()
	}
	return sighting.Doubts(reading.Board)
}
