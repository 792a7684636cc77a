package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// This file tells the "=" of a wall from that of an assignment or a rule.
//
// The tiles of a board with walls may have any numbers, so a part of one is a board too. That
// makes for weaker proof of a reading, and for more care with the text that is left out.

// wallSign stands for a wall. Its cell is grid.Wall.
const wallSign = string(grid.WallSign)

func hasWalls(cells []int) bool { return slices.Contains(cells, grid.Wall) }

func withoutWalls(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return cell == grid.Wall })
}

// vouchesForItself reports whether tiles that are all different are unlikely to be so by chance. Those of
// a board with walls are if they are more than a pair, and numbered no higher than the cells are.
func vouchesForItself(tiles []int) bool {
	return !hasWalls(tiles) || slices.Max(tiles) <= len(tiles) && len(withoutWalls(tiles)) > 3
}

// isNumberedAsUsual is the stronger proof that is needed to leave out what may be a row. Beside walls, tiles
// must be numbered without gaps, or by their cells in the goal, so that the gaps are where the walls are.
func isNumberedAsUsual(tiles []int) bool {
	if !hasWalls(tiles) {
		return true
	}
	open := withoutWalls(tiles)
	byCell := func(first int) bool {
		return !slices.ContainsFunc(open, func(tile int) bool {
			return tile != 0 && (tile-first >= len(tiles) || tile < first || tiles[tile-first] == grid.Wall)
		})
	}
	return slices.Max(tiles) < len(open) || byCell(1) || byCell(0)
}

// hasLetterPastCells reports whether a board with walls has a hexadecimal tile that is higher than its cells.
func hasLetterPastCells(cells []int) bool {
	return hasWalls(cells) && slices.ContainsFunc(cells, func(cell int) bool { return isLetterCell(cell) && cell-letterA+10 > len(cells) })
}

// isRowOfWalls tells a row such as "= = =" or "_==", which has nothing but walls and the blank, from a rule.
func isRowOfWalls(text string) bool {
	walls, blanks, longest := strings.Count(text, wallSign), 0, 0
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		if strings.Trim(word, wallSign+blankSigns) != "" {
			return false
		}
		blanks, longest = blanks+len(word)-strings.Count(word, wallSign), max(longest, len(word))
	}
	return walls > 0 && (longest == 1 || blanks == 1 && longest == walls+blanks && longest <= longestPackedRow)
}

// checkRule refuses the entry's board if a rule, with so many "=" in it, may be a row of its walls.
// Above or under a board that has none, it is taken as a frame.
func (r *Reader) checkRule(signs int, isBetweenRows bool) {
	entry := &r.entry
	if entry.Err == nil && signs > 0 && signs == entry.Shape.W && (isBetweenRows || hasWalls(entry.Tiles)) {
		entry.Board, entry.Err = Board{}, ErrorAt(entry.Line, &message.ReadRuleOrWalls)
	}
}

// checkScattered refuses the entry's board, of so many rows on so many lines, if it has walls and neither its layout
// nor its numbering shows that it is all there. After a fault, rows with gaps between them never show that.
func (r *Reader) checkScattered(rows, lines int) {
	entry := &r.entry
	if entry.Err != nil || !hasWalls(entry.Tiles) || r.options.Size != (grid.Shape{}) {
		return
	}
	mayBePart := lines > rows || r.afterFault && (rows == 1 || !r.afterGap)
	if entry.Shape.W == 1 || lines > rows && r.afterFault || mayBePart && !isNumberedAsUsual(entry.Tiles) {
		entry.Board, entry.Err = Board{}, ErrorAt(entry.Line, &message.ReadWallsScattered)
	}
}

// couldBeWalledRow is couldGrow for a board with walls: any numbers that it lacks could be its tiles.
func (b Board) couldBeWalledRow(text string, numbers []int) bool {
	if statesHeight(text, b.Shape) {
		return false
	}
	if words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !hasWords(word) }); len(words) > 1 {
		return false // more than a slip
	}
	isOnBoard := func(number int) bool { return slices.Contains(b.Tiles, b.Numbering.Tile(number)) }
	isTooHigh := func(number int) bool { return number > 2*max(len(b.Tiles), slices.Max(b.Tiles), len(numbers)) }
	return len(cellsAmongWords(text)) >= max(1, b.Shape.W-1) && !slices.ContainsFunc(numbers, isOnBoard) && !slices.ContainsFunc(numbers, isTooHigh)
}

// statesHeight reports whether text is such as "size = 3" for a board of three rows.
func statesHeight(text string, shape grid.Shape) bool {
	return isAssignment(text) && slices.Equal(numbersIn(text), []int{shape.H})
}

// cellsAmongWords returns what numbersIn does, and then the walls that
// stand alone in the text. In padded columns, a long word may touch the next one.
func cellsAmongWords(text string) []int {
	cells := numbersIn(text)
	for word, rest := nextWord(text); word != "" && len(cells) <= maxCells; word, rest = nextWord(rest) {
		if word == wallSign || strings.HasSuffix(word, wallSign) && strings.HasPrefix(rest, "  ") {
			cells = append(cells, grid.Wall)
		}
	}
	return cells
}
