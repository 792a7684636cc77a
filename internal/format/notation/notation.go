// Package notation reads boards and moves in the forms that people and their
// tools write them. docs/formats.md lists the forms.
//
// Input passes through these stages, each in the files named:
//
//  1. Bytes become text by one decoder, and text becomes lines (encoding.go, source.go).
//  2. A line that is a table's header starts a table (table_*.go). Package table
//     then splits the rest of the input into records, and each cell is read by
//     itself with [Parse]. No cell can therefore affect another record.
//  3. Outside a table, each line is classified by what it holds alone: a board,
//     a row of numbers, a size, words (line*.go, brackets*.go, cells.go).
//  4. A line that spells boards in a roundabout way, such as after a label, is
//     rewritten as those boards (rewrite*.go).
//  5. A form groups lines into a board (form_*.go). [Reader.readForm] lists the
//     forms in the order in which they are tried; to add one, add it there.
//  6. Cells become checked tiles (board*.go, numbering.go).
//
// A board is "whole" when it holds each of its tiles once. That is so unlikely
// by chance that it serves as the proof of a reading: a form may take a number
// for something other than a tile (a size, an id, a count) only if what is left
// is whole. The form then checks the number against the board, or names it in a
// note. Comments and the lines above and under a board are checked too, in leftovers.go.
// Walls make that proof weaker, and walls.go says what follows from it.
package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// The limits on input. The largest board takes a tenth of MaxLine.
const (
	MaxLine  = 4 << 20  // bytes in a line, or between an opening bracket and its match
	MaxDepth = 8        // brackets inside one another
	MaxMoves = 64 << 20 // steps in a list of moves, and bytes in its text

	maxCells = grid.MaxSide * grid.MaxSide
)

// Options settles what the text of a board leaves open.
type Options struct {
	// Size is the shape of flat lists; a board that shows another is an error.
	Size grid.Shape
	// Blank is the number that stands for the blank, besides the usual signs.
	Blank int
	// Sign is a character that stands for the blank, besides the usual ones.
	Sign rune
	// Encoding is that of a Reader's input, unless a byte-order mark says otherwise. Nil is UTF-8.
	Encoding encoding.Encoding
	// KeepFlat leaves the Shape of a flat list zero, for a goal that takes its board's.
	// It also lets the goal be partial.
	KeepFlat bool
	// Repeats says that tiles may repeat, so that a repeat is no sign of a header.
	Repeats bool
	// Pairs says that boards come in twos, which need no empty line between them. See Paired.
	Pairs bool
	// MovesOnly lets a table, or a record of one, have moves and no board. Such an Entry has no Tiles.
	MovesOnly bool
	// Live says that input may still be on its way, so that a finished board
	// must not wait for the lines after it.
	Live bool
}

// SetBlank reads what stands for the blank: a number, or one sign.
func (o *Options) SetBlank(text string) error {
	const reserved = spacing + `,;|/:=()[]{}` // these give a board's text its structure
	plain := Plain(text)
	if number, err := strconv.Atoi(plain); err == nil && number >= -1 && number <= maxCells {
		o.Blank, o.Sign = number, 0
		return nil
	}
	if utf8.RuneCountInString(plain) != 1 || strings.ContainsAny(plain, reserved) {
		return message.ReadNotABlank.With(Quote(text))
	}
	o.Blank, o.Sign = 0, []rune(plain)[0]
	return nil
}

// ForGoal returns the options for the goal of boards that are read with o.
func (o Options) ForGoal() Options {
	return Options{Blank: o.Blank, Sign: o.Sign, Encoding: o.Encoding, KeepFlat: true}
}

// MayBeBoard tells a goal that is written out from a goal's name.
func MayBeBoard(text string) bool {
	if strings.ContainsAny(Plain(text), "0123456789?") {
		return true
	}
	_, err := Parse(text, Options{KeepFlat: true}) // letters may be tiles
	return err == nil
}

// GoalNamed returns the key in [grid.NamedGoals] that text stands for.
func GoalNamed(text string) (name string, ok bool) {
	name = strings.ToLower(strings.TrimSpace(Plain(text)))
	return name, grid.NamedGoals[name] != nil
}

// ParseSize reads "WxH", or "N" for a square.
func ParseSize(text string) (grid.Shape, error) {
	shape, ok := sizeOf(strings.TrimSpace(Plain(text)))
	if !ok {
		return grid.Shape{}, message.ReadNotASize.With(Quote(text))
	}
	return shape, shape.Check()
}

// timesSigns may stand between the two sides of a size.
const timesSigns = "xX*"

// sizeOf is ParseSize without the check of range.
func sizeOf(text string) (grid.Shape, bool) {
	columns, rows := text, text
	if i := strings.IndexAny(text, timesSigns); i >= 0 {
		columns, rows = strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+1:])
	}
	width, widthOK := natural(columns)
	height, heightOK := natural(rows)
	return grid.Shape{W: width, H: height}, widthOK && heightOK
}
