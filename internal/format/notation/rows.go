package notation

import (
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// row is one row of a board, with the line that it was read from.
type row struct {
	line  int
	cells []int
	word  string // its only word, if it has just one
	text  string
}

// width returns the cells in a row, or in the packed one that it may be.
func (r row) width() int {
	if len(r.word) > longestPackedRow {
		return len(r.cells)
	}
	return max(len(r.cells), len(r.word))
}

// tiles returns what a row seems to hold, to compare it with others: its cells,
// a packed row's characters, or the numbers and walls in one that has a slip.
func (r row) tiles() []int {
	if len(r.word) > 2 && len(r.word) <= longestPackedRow {
		if cells, err := unpack(r.word); err == nil {
			return cells
		}
	}
	if r.cells == nil {
		return cellsAmongWords(r.text)
	}
	return r.cells
}

func (l *line) row() row     { return row{l.number, l.cells, l.word, l.text} }
func (l *line) tiles() []int { return l.row().tiles() }

func tilesOf(rows []row) []int {
	tiles := make([]int, 0, 16)
	for _, row := range rows {
		tiles = append(tiles, row.tiles()...)
	}
	return tiles
}

func cellsOf(rows []row) []int {
	cells := make([]int, 0, 16)
	for _, row := range rows {
		cells = append(cells, row.cells...)
	}
	return cells
}

// readRows reads the parts of one line as rows, passing over empty ones.
func readRows(parts []string, number int) ([]row, error) {
	rows := make([]row, 0, min(len(parts), grid.MaxSide))
	var count rowCount
	for _, part := range parts {
		if word, _ := nextWord(part); word == "" {
			continue
		}
		next, err := readRow(part, number)
		if err == nil {
			err = count.add(next.cells)
		}
		if err != nil {
			return nil, err
		}
		rows = append(rows, next)
	}
	if len(rows) == 0 {
		return nil, message.ReadNoTiles.With()
	}
	return rows, nil
}

// readRow reads one row. A single word that is no cell is kept, as a packed row.
func readRow(text string, number int) (row, error) {
	cells, err := splitCells(text)
	word, only := onlyWord(text)
	if !only {
		return row{number, cells, "", text}, err
	}
	if err != nil {
		if packed, packedErr := unpack(word); packedErr == nil {
			return row{number, packed, word, text}, nil
		}
	}
	return row{number, cells, word, text}, err
}

// rowCount refuses a board as soon as its rows pass the limits.
type rowCount struct{ rows, cells int }

func (c *rowCount) add(cells []int) error {
	c.rows++
	c.cells += len(cells)
	switch {
	case c.rows > grid.MaxSide:
		return message.ReadTooManyRows.With(grid.MaxSide)
	case c.cells > 4*maxCells: // leaves room for a spreadsheet's empty columns
		return message.ReadTooManyCells.With()
	}
	return nil
}

// appendRow appends a line to rows, or returns its fault.
func (c *rowCount) appendRow(rows []row, l *line) ([]row, error) {
	if l.err != nil && !l.mayBeHex {
		return rows, l.fault()
	}
	if err := c.add(l.cells); err != nil {
		return rows, located(l.number, err)
	}
	return append(rows, l.row()), nil
}
