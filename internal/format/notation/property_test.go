package notation

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

var rounds = flag.Int("rounds", 100, "the files to write in each form")

// sheet is a board's cells as they are written, row by row.
type sheet [][]string

func (s sheet) join(betweenCells, betweenRows string) string {
	rows := make([]string, len(s))
	for i, row := range s {
		rows[i] = strings.Join(row, betweenCells)
	}
	return strings.Join(rows, betweenRows)
}

func (s sheet) padded(format string) sheet {
	padded := make(sheet, len(s))
	for i, row := range s {
		for _, cell := range row {
			padded[i] = append(padded[i], fmt.Sprintf(format, cell))
		}
	}
	return padded
}

// names returns a name for each of count columns.
func names(format string, first, count int, between string) string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf(format, first+i)
	}
	return strings.Join(names, between)
}

// spelling is one way to write a file of boards.
type spelling struct {
	name   string
	write  func(s sheet, i int) string // the board at place i
	header func(size grid.Shape) string
	footer string
	gap    string // between boards, besides a line end; "one" if there is only one

	blanks   string // the signs to choose from, split by "|"
	square   bool   // it does not show the shape
	packed   bool   // one character a cell
	hex      bool
	sizeFlag bool
	several  bool // one alone would be unclear
}

func says(text string) func(grid.Shape) string { return func(grid.Shape) string { return text } }

func each(before, betweenCells, betweenRows, after string) func(sheet, int) string {
	return func(s sheet, i int) string {
		fill := strings.NewReplacer("$i", strconv.Itoa(i+1), "$0", strconv.Itoa(i), "$w", strconv.Itoa(len(s[0])), "$h", strconv.Itoa(len(s)))
		return fill.Replace(before) + s.join(betweenCells, betweenRows) + fill.Replace(after)
	}
}

func boxed(corner, across, down string, ruledRows bool) func(sheet, int) string {
	return func(s sheet, _ int) string {
		rule, between := strings.Repeat(corner+strings.Repeat(across, 4), len(s[0]))+corner, down+"\n"+down
		if ruledRows {
			between = down + "\n" + rule + "\n" + down
		}
		return rule + "\n" + down + s.padded(" %2s ").join(down, between) + down + "\n" + rule
	}
}

func indexed(between string) func(sheet, int) string {
	return func(s sheet, _ int) string {
		rows := make(sheet, len(s))
		for i, row := range s {
			rows[i] = append([]string{strconv.Itoa(i)}, row...)
		}
		return rows.padded("%2s").join(between, "\n")
	}
}

func cellHeader(before, format, between string) func(grid.Shape) string {
	return func(size grid.Shape) string { return before + names(format, 0, size.Cells(), between) + "\n" }
}

var spellings = []spelling{
	{name: "board text", write: each("", " ", "/", "")},
	{name: "flat", write: each("", " ", " ", ""), square: true},
	{name: "flat with a size given", write: each("", " ", " ", ""), sizeFlag: true},
	{name: "tuple", write: each("(", ", ", ", ", ")"), square: true},
	{name: "packed", write: each("", "", "", ""), square: true, packed: true, blanks: "0|.|x|b|e|_|-"},
	{name: "packed rows", write: each("", "", "\n", ""), packed: true, gap: "\n"},
	{name: "packed rows on a line", write: each("", "", " ", ""), square: true, packed: true},
	{name: "packed around a space", write: each("", "", "\n", ""), square: true, packed: true, blanks: " ", gap: "\n"},
	{name: "grid", write: each("", " ", "\n", ""), gap: "\n"},
	{name: "spaced grid", write: each("", " ", "\n\n", ""), gap: "one"},
	{name: "CSV", write: each("", ",", "\n", ""), gap: "\n", blanks: "0|x|b|"},
	{name: "nested", write: each("[[", ",", "],[", "]]"), blanks: "0|None"},
	{name: "nested on lines", write: each("np.array([[", ", ", "],\n  [", "]], dtype=int)"), blanks: "0"},
	{name: "game ID", write: each("$wx$h:", ",", ",", ""), blanks: "0"},
	{name: "size", write: each("$w\n", " ", "\n", ""), square: true},
	{name: "rows and columns", write: each("$h $w\n", " ", "\n", "")},
	{name: "columns and rows", write: each("$w $h\n", " ", "\n", ""), gap: "\n"},
	{name: "size with x", write: each("$wx$h\n", " ", "\n", ""), gap: "\n"},
	{name: "two sides and a list", write: each("$w $h\n", " ", " ", ""), square: true},
	{name: "size and a column", write: each("$w\n", "\n", "\n", ""), square: true, gap: "\n"},
	{name: "two sides and a column", write: each("$w $h\n", "\n", "\n", ""), square: true, gap: "\n"},
	{name: "column with a size given", write: each("", "\n", "\n", ""), sizeFlag: true, gap: "\n"},
	{name: "numbered", write: each(" $i   ", " ", " ", ""), square: true},
	{name: "numbered tightly", write: each("$i ", " ", " ", ""), square: true, blanks: "0", several: true},
	{name: "numbered with points", write: each("$i. ", " ", "/", "")},
	{name: "numbered and packed", write: each("$i,", "", "", ""), square: true, packed: true},
	{name: "named", write: each("Puzzle $i: ", " ", " / ", "")},
	{name: "id column", write: each("$i,", " ", "/", ""), header: says("id,board\n")},
	{name: "other columns", write: each(`p$i;"`, ";", ";", `";$w;0,25`), header: says("Name;Start state;Length;Seconds\n"), square: true},
	{name: "arrays in a column", write: each(`$0,"[[`, ", ", "], [", `]]"`), header: says(",puzzle\n"), blanks: "0"},
	{name: "grids in a column", write: each(`$i,"`, " ", "\n", `"`), header: says("id,board\n")},
	{name: "Markdown list", write: each("| $i | `", " ", "/", "` |"), header: says("| No. | Board |\n|--:|:--|\n")},
	{name: "cell columns", write: each("", ",", ",", ""), header: cellHeader("", "t%d", ","), square: true, blanks: "0|"},
	{name: "cell columns among others", write: each("$i\t", "\t", "\t", "\t7"), header: func(size grid.Shape) string { return "id\t" + names("c%d", 1, size.Cells(), "\t") + "\tcost\n" }, square: true},
	{name: "data frame", write: each("", ",", ",", ""), header: cellHeader("", "%d", ","), square: true, blanks: "0"},
	{name: "data frame with index", write: each("$0,", ",", ",", ""), header: cellHeader(",", "%d", ","), square: true, blanks: "0"},
	{name: "data frame of a grid", write: each("", ",", "\n", ""), header: func(size grid.Shape) string { return names("%d", 0, size.W, ",") + "\n" }, gap: "one", square: true, blanks: "0"},
	{name: "data frame of a grid with index", write: indexed(","), header: func(size grid.Shape) string { return "," + names("%d", 0, size.W, ",") + "\n" }, gap: "one", blanks: "0"},
	{name: "printed data frame", write: indexed("  "), header: func(size grid.Shape) string { return "    " + names("%2d", 0, size.W, "  ") + "\n" }, gap: "one", blanks: "0"},
	{name: "aligned right", write: func(s sheet, _ int) string { return s.padded("%2s").join(" ", "\n") }, gap: "\n", blanks: " "},
	{name: "aligned left", write: func(s sheet, _ int) string { return s.padded("%-3s").join("", "\n") }, gap: "\n", blanks: " "},
	{name: "hyphens", write: each("", "-", "\n", ""), gap: "\n", blanks: "0|e|x"},
	{name: "hyphens on a line", write: each("", "-", "-", ""), square: true, blanks: "0|e|x"},
	{name: "hexadecimal", write: each("", "", "", ""), hex: true, blanks: "0|_"},
	{name: "hexadecimal number", write: each("0x", "", "", ""), hex: true, blanks: "0"},
	{name: "hexadecimal grid", write: each("", "  ", "\n", ""), hex: true, gap: "\n", blanks: "0|_|."},
	{name: "hexadecimal rows", write: each("", "", "\n", ""), hex: true, gap: "\n", blanks: "0|."},
	{name: "hexadecimal rows on a line", write: each("", "", " ", ""), hex: true, blanks: "0"},
	{name: "call", write: each(`print(solve("`, " ", "/", `"))`)},
	{name: "assignment", write: each("start$i = '", ",", ";", "';")},
	{name: "constructor", write: each("val b = Board(listOf(listOf(", ", ", "), listOf(", ")))"), blanks: "0"},
	{name: "list of strings", write: each(`  "`, " ", "/", `",`), header: says("[\n"), footer: "\n]"},
	{name: "list of arrays", write: each(`  [[`, ",", "],[", `]],`), header: says("boards = [\n"), footer: "\n]", blanks: "0"},
	{name: "box", write: boxed("+", "-", "|", true), gap: "\n", blanks: "0| |x"},
	{name: "boxes that touch", write: boxed("-", "-", "|", false), blanks: "0| "},
	{name: "drawn box", write: boxed("┼", "─", "│", true), gap: "\n", blanks: "0| "},
	{name: "Markdown", write: func(s sheet, _ int) string {
		return strings.Replace("| "+s.join(" | ", " |\n| ")+" |", "\n", "\n|"+strings.Repeat(":-:|", len(s[0]))+"\n", 1)
	}, gap: "\n", blanks: "0| "},
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// draw returns a few boards, with their cells as the spelling writes them. Many
// are nearly in order, since the first rows of those are smaller boards.
func (f spelling) draw(random *rand.Rand, walled bool) (size grid.Shape, boards []string, sheets []sheet) {
	size = grid.Shape{W: 2 + random.IntN(5), H: 2 + random.IntN(5)}
	switch {
	case f.hex:
		size = grid.Shape{W: 4, H: 4}
	case f.packed:
		size = grid.Shape{W: 3, H: 3}
	case f.square:
		size.W = pick(random, 3, 3, 4, 4, 5, 9)
		size.H = size.W
	}
	blank, upper := pick(random, "0", "0", "x", "_", "b", "B", "e"), random.IntN(2) == 0
	if f.blanks != "" {
		blank = pick(random, strings.Split(f.blanks, "|")...)
	}
	count := 1 + random.IntN(4)
	if f.gap == "one" {
		count = 1
	} else if f.several {
		count++
	}
	for range count {
		board := pick(random, grid.First, grid.Last)(size)
		if walled { // the tiles that they replace leave gaps
			share, keepsColumn := 1+random.IntN(3), f.packed || f.hex || f.name == "hyphens" // or else a row may look like a rule
			board.Shape = size.WithWalls(func(cell int) bool {
				tile := board.Tiles[cell]
				isKept := tile <= 3 || f.hex && tile == 10 || keepsColumn && cell%size.W == 1
				return !isKept && random.IntN(8) < share
			})
		}
		for range pick(random, 1, 2, 200) {
			if a, b := random.IntN(size.Cells()), random.IntN(size.Cells()); !board.IsWall(a) && !board.IsWall(b) {
				board.Tiles[a], board.Tiles[b] = board.Tiles[b], board.Tiles[a]
			}
		}
		var cells []string
		for cell, tile := range board.Tiles {
			switch {
			case board.IsWall(cell) && f.blanks == "0|None":
				cells = append(cells, `"="`)
			case board.IsWall(cell):
				cells = append(cells, "=")
			case tile == 0:
				cells = append(cells, blank)
			case f.hex:
				cells = append(cells, fmt.Sprintf(map[bool]string{false: "%x", true: "%X"}[upper], tile))
			default:
				cells = append(cells, strconv.Itoa(int(tile)))
			}
		}
		boards, sheets = append(boards, board.String()), append(sheets, slices.Collect(slices.Chunk(cells, size.W)))
	}
	return size, boards, sheets
}

func (f spelling) file(size grid.Shape, sheets []sheet) (text string, options Options) {
	if f.header != nil {
		text = f.header(size)
	}
	for i, s := range sheets {
		if i > 0 {
			text += "\n" + f.gap
		}
		text += f.write(s, i)
	}
	if f.sizeFlag {
		options.Size = size
	}
	return text + f.footer, options
}

// decorated returns text with some of what editors and people add to a file.
func (f spelling) decorated(random *rand.Rand, text string) string {
	lines := strings.Split(text, "\n")
	trimmed := false
	for range 1 + random.IntN(3) {
		i := random.IntN(len(lines))
		if i > 0 && (len(strings.TrimSpace(lines[i-1])) == 4 || strings.Contains(f.name, "data frame") && f.gap == "one") {
			continue // a row such as 0123, or a part of a table, is a board once a gap follows it
		}
		switch random.IntN(7) {
		case 0:
			lines = slices.Insert(lines, 0, pick(random, "My puzzles", "Week 3, 2024", "Start:", "A,B,C", "Puzzle 12", "```"))
		case 1:
			lines = slices.Insert(lines, i, pick(random, "", "# a comment", "# 12", "// 3 x 3", "-----", ",,,"))
		case 2:
			if end := pick(random, " # mine", " # 7", "  ", ",", ";", "\t"); f.blanks != " " || len(strings.Fields(lines[i])) > 1 {
				lines[i] += end // after a lone tile, a separator would move the blank
			}
		case 3:
			trimmed = true
		case 4:
			lines = append(lines, pick(random, "", "That is all", "31", "Total,36"))
		case 5:
			for i := range lines {
				lines[i] = "  " + lines[i]
			}
		case 6:
			for i := range lines {
				lines[i] = strings.TrimRight(lines[i], " ")
			}
		}
	}
	if trimmed && f.blanks != " " { // that would move the blank
		lines[0] = strings.TrimSpace(lines[0])
	}
	return pick(random, "", "\ufeff") + strings.Join(lines, pick(random, "\n", "\r\n"))
}

// answered returns the boards that a command would answer.
func answered(text string, options Options) (boards []string, faults int) {
	for entry := range NewTextReader(text, options).Entries() {
		if board, err := grid.FromNumbers(entry.Shape, entry.Tiles, false); entry.Err == nil && err == nil {
			boards = append(boards, board.String())
		} else {
			faults++
		}
	}
	return boards, faults
}

func eachFile(t *testing.T, check func(t *testing.T, random *rand.Rand, f spelling, size grid.Shape, boards []string, sheets []sheet)) {
	for i, f := range spellings {
		t.Run(f.name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for round := range *rounds * 3 / 2 {
				if round == *rounds { // the boards with walls do not depend on how many came before
					random = rand.New(rand.NewPCG(2, uint64(i)))
				}
				size, boards, sheets := f.draw(random, round >= *rounds)
				check(t, random, f, size, boards, sheets)
			}
		})
	}
}

func TestEveryFormIsRead(t *testing.T) {
	eachFile(t, func(t *testing.T, _ *rand.Rand, f spelling, size grid.Shape, boards []string, sheets []sheet) {
		text, options := f.file(size, sheets)
		if got, faults := answered(text, options); faults > 0 || !slices.Equal(got, boards) {
			t.Fatalf("%q\n got %q", text, describe(strings.NewReader(text), options))
		}
	})
}

// requireNoOtherBoard requires that only boards that were written are answered, and none is lost in silence.
func requireNoOtherBoard(t *testing.T, text string, options Options, boards []string) {
	got, faults := answered(text, options)
	if faults == 0 && len(got) != len(boards) || slices.ContainsFunc(got, func(board string) bool { return !slices.Contains(boards, board) }) {
		t.Fatalf("%q\n got %q", text, describe(strings.NewReader(text), options))
	}
}

func TestDecorationGivesNoOtherBoard(t *testing.T) {
	eachFile(t, func(t *testing.T, random *rand.Rand, f spelling, size grid.Shape, boards []string, sheets []sheet) {
		text, options := f.file(size, sheets)
		requireNoOtherBoard(t, f.decorated(random, text), options, boards)
	})
}

func TestASlipGivesNoOtherBoard(t *testing.T) {
	eachFile(t, func(t *testing.T, random *rand.Rand, f spelling, size grid.Shape, boards []string, sheets []sheet) {
		if size.W == 2 {
			return // a row with one tile left cannot be told from a title
		}
		rows, column := pick(random, sheets...), random.IntN(size.W)
		slip := pick(random, "q", "ten", "#", "0", pick(random, pick(random, rows...)...))
		if endsRow := column == 0 || column == size.W-1; slip == "#" && (endsRow || f.hex || f.sizeFlag || f.blanks == " " || f.name == "spaced grid") || slip == "ten" && (f.hex || f.packed) {
			slip = "q" // those would make a comment or a title that anyone could have meant
		}
		row := pick(random, rows...)
		if strings.Contains(slip+row[column], "=") && slip != "q" {
			return // a wall more or less makes another board
		}
		row[column] = slip
		text, options := f.file(size, sheets)
		requireNoOtherBoard(t, text, options, boards)
	})
}
