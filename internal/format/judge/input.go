package judge

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/grid"
)

// layout is the punctuation of a board.
type layout struct {
	opening, closing string
	cell, row        string // between two of them
}

// layouts holds the values of input.board.
var layouts = map[string]layout{
	"rows":        {cell: " ", row: "\n"},
	"line":        {cell: " ", row: " "},
	"packed":      {},
	"packed_rows": {row: "\n"},
	"commas":      {cell: ",", row: ","},
	"list":        {opening: "[", closing: "]", cell: ", ", row: ", "},
	"nested":      {opening: "[[", closing: "]]", cell: ",", row: "],["},
}

func layoutNames() []string { return slices.Sorted(maps.Keys(layouts)) }

func (l layout) packed() bool     { return l.cell == "" }
func (l layout) punctuated() bool { return strings.Contains(l.cell, ",") }

// usualWall returns what stands for a wall unless the problem says. In brackets, it keeps the board valid JSON.
func (l layout) usualWall() string {
	if l.opening != "" {
		return strconv.Quote(string(grid.WallSign))
	}
	return string(grid.WallSign)
}

// inputForm is how a problem's input spells its cases.
type inputForm struct {
	layout
	blank   string
	wall    string   // empty if the problem has no walls
	tiles   []string // the names of the tiles from 1 up, unless they are numbers
	header  string   // lines before each case
	counted bool     // the number of cases comes first
	gap     bool     // an empty line comes before each case
}

func (f *inputForm) nameOf(tile int) string {
	switch {
	case tile == 0:
		return f.blank
	case tile == taquin.Wall:
		return f.wall
	case len(f.tiles) > 0:
		return f.tiles[tile-1]
	}
	return strconv.Itoa(tile)
}

func (f *inputForm) appendBoard(text []byte, board taquin.Board) []byte {
	for cell, tile := range board.Tiles() {
		switch {
		case cell == 0:
			text = append(text, f.opening...)
		case cell%board.Width() == 0:
			text = append(text, f.row...)
		default:
			text = append(text, f.cell...)
		}
		text = append(text, f.nameOf(tile)...)
	}
	return append(append(text, f.closing...), '\n')
}

func (f *inputForm) headerFor(shape grid.Shape) string {
	if f.header == "" {
		return ""
	}
	columns, rows := strconv.Itoa(shape.W), strconv.Itoa(shape.H)
	return strings.NewReplacer("{size}", columns, "{columns}", columns, "{rows}", rows).Replace(f.header) + "\n"
}

// statesSize reports whether a case may be any square, whose side comes before it.
func (p *Problem) statesSize() bool {
	f := &p.input
	return strings.Contains(f.header, "{size}") && len(f.headerWords(p.Shape)) == 1 &&
		p.goal.Shape() == grid.Shape{} && f.layout == layouts["rows"] && f.blank == "0" &&
		len(f.tiles) == 0 && !f.counted && !p.Paired
}

// Input returns what a program is given for some cases.
func (p *Problem) Input(cases ...Case) string {
	var text []byte
	if p.input.counted {
		text = fmt.Appendln(text, len(cases))
	}
	for _, c := range cases {
		if p.input.gap {
			text = append(text, '\n')
		}
		text = append(text, p.input.headerFor(grid.Shape{W: c.Board.Width(), H: c.Board.Height()})...)
		text = p.input.appendBoard(text, c.Board)
		if p.Paired {
			text = p.input.appendBoard(text, c.Goal)
		}
	}
	return string(text)
}

// SwapBoards returns every board of a problem that is a Swap.
func (p *Problem) SwapBoards() (boards []taquin.Board) {
	cells := p.Shape.Cells()
	for first := range cells {
		for second := range cells {
			for blank := range cells {
				if first == second || blank == first || blank == second {
					continue
				}
				tiles := slices.Repeat([]int{3}, cells)
				tiles[first], tiles[second], tiles[blank] = 1, 2, 0
				board, _ := taquin.NewBoardWithRepeats(p.Shape.W, p.Shape.H, tiles) // it has one blank
				boards = append(boards, board)
			}
		}
	}
	return boards
}

// Packed reports whether a board in the input is one run of digits, which a program may take for a number.
func (p *Problem) Packed() bool { return p.input.layout == layouts["packed"] }
