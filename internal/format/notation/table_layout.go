package notation

import (
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/format/table"
	"github.com/taquin/taquin/internal/grid"
)

// What a column, a label or a title may call each thing, the plainest name
// first. Case, digits and punctuation do not count.
var (
	boardNames = []string{
		"board", "棋盘", "puzzle", "start", "initial", "state", "tiles", "input", "scramble", "initialstate", "startstate",
		"初始状态", "起始状态", "初始局面", "局面", "题目", "打乱",
	}
	goalNames = []string{"goal", "target", "final", "goalstate", "finalstate", "targetstate", "目标", "目标状态", "目标局面"}
	idNames   = []string{
		"id", "name", "student", "no", "number", "index", "case", "instance", "studentid", "studentname",
		"user", "username", "login", "email", "player", "who", "label",
		"学号", "姓名", "编号", "序号", "学生", "名字",
	}
	movesNames = []string{
		"moves", "blankmoves", "solution", "answer", "path", "pathtogoal", "reconstruction", "replay", "link",
		"走法", "步骤", "答案", "解法", "解", "移动", "路径",
	}
	widthNames  = []string{"width", "columns", "cols", "列数"}
	heightNames = []string{"height", "rows", "行数"}
	sizeNames   = []string{"size", "尺寸"}
)

// mentions reports whether the start of text holds one of the names.
func mentions(text string, names []string) bool {
	text = strings.ToLower(text[:min(len(text), 80)])
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) })
}

// columns is a run of a table's columns. The zero value is none.
type columns struct{ first, count int }

func (c columns) exist() bool         { return c.count > 0 }
func (c columns) has(column int) bool { return column >= c.first && column < c.first+c.count }

// in returns the run's fields of a record, which has one for each of the table's columns.
func (c columns) in(record []string) []string { return record[c.first : c.first+c.count] }

// textIn returns the field of a run of one column, or "" if there is none.
func (c columns) textIn(record []string) string {
	if !c.exist() {
		return ""
	}
	return record[c.first]
}

// tableLayout is what a header says of the records under it.
type tableLayout struct {
	splitter *table.Splitter
	line     int      // of the header
	text     string   // of the header
	header   []string // its fields
	names    []string // the same, as they are looked up

	board, goal         columns // one column, or one for each cell
	id, moves           columns
	size, width, height columns
	order               []int // the cell that each of the board's columns holds, unless they are in order

	mayBeBoard  bool // the header is numbers that are a board too
	undecodable bool // a name that matters did not decode
	announced   bool // the note on the header has been given
	records     int  // read so far
}

// newLayout returns the columns that a header's names alone give away, or nil if text is no header with that delimiter.
func newLayout(text string, line int, delimiter rune) *tableLayout {
	t := &tableLayout{splitter: table.NewSplitter(delimiter), line: line, text: strings.TrimSpace(text)}
	t.header = slices.Clone(t.splitter.SplitLine(Plain(text)))
	if len(t.header) == 0 || len(t.header) > maxCells+mostOtherColumns || !areNames(t.header) {
		return nil
	}
	if len(t.header) == 1 && (delimiter != ',' || !slices.Contains(boardNames, strings.ToLower(t.header[0]))) {
		return nil
	}
	if filledFields(t.header) == 1 && isMistypedBoard(t.header[0]) { // a delimiter only ends the line
		return nil
	}
	t.nameColumns()
	return t
}

func (t *tableLayout) nameColumns() {
	t.splitter.Columns = len(t.header)
	t.names = make([]string, len(t.header))
	for i, text := range t.header {
		t.names[i] = strings.ToLower(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) }), ""))
	}
	t.id, t.goal, t.moves = t.named(idNames), t.named(goalNames), t.named(movesNames)
	t.size, t.width, t.height = t.named(sizeNames), t.named(widthNames), t.named(heightNames)
	if t.id.exist() {
		return
	}
	isID := func(text string) bool {
		lower := strings.ToLower(text)
		endsInID := strings.HasSuffix(lower, "_id") || strings.HasSuffix(lower, " id") || strings.HasSuffix(text, "Id")
		return endsInID || text == "#" || mentions(lower, []string{" name", "_name", "姓名", "学号"})
	}
	if i := slices.IndexFunc(t.header, isID); i >= 0 {
		t.id = columns{i, 1}
	} else if t.header[0] == "" { // a data frame's index
		t.id = columns{0, 1}
	}
}

// named returns the column that has the first of the names to be found.
func (t *tableLayout) named(names []string) columns {
	for _, name := range names {
		if i := slices.Index(t.names, name); i >= 0 {
			return columns{i, 1}
		}
	}
	return columns{}
}

// plainNames counts the kinds of column that the header names in so many words. "Puzzle 3" and "no. 7" are a title's.
func (t *tableLayout) plainNames() (count int) {
	for _, column := range [...]columns{t.named(boardNames), t.id, t.goal, t.moves} {
		if name := column.textIn(t.header); name != "" && !strings.ContainsAny(name, "0123456789") {
			count++
		}
	}
	return count
}

// isPlainlyNamed reports whether the names alone show that this is a header, whatever stands under it.
func (t *tableLayout) isPlainlyNamed() bool {
	return t.splitter.Delimiter() != ' ' && t.plainNames() > 1 && (t.named(boardNames).exist() || t.moves.exist())
}

// findBoard settles from the names and from some records which columns hold the board, and reports whether any do.
func (t *tableLayout) findBoard(o Options, samples [][]string) bool {
	if t.splitter.Delimiter() == ' ' && !t.fitsSpaces(samples) {
		return false
	}
	found := t.findCellColumns(o, samples) || t.findNamedColumn(o, samples) || t.findColumnOfBoards(o, samples)
	if !found && t.isPlainlyNamed() {
		t.board = t.named(boardNames)
		found = t.board.exist() || o.MovesOnly
	}
	if !found || t.holdsRowsOfOneGrid(o, samples) {
		return false
	}
	t.findGoal(o, samples)
	t.undecodable = t.hasUndecodableName(o, samples)
	return true
}

// fitsSpaces reports whether a header whose names spaces part has an id or is numbers. Other such lines are titles.
func (t *tableLayout) fitsSpaces(samples [][]string) bool {
	if t.header[0] == "0" && len(samples) > 0 && len(samples[0]) == len(t.header)+1 {
		t.header = append([]string{""}, t.header...) // a printed data frame has no name for its index
		t.nameColumns()
	}
	startsWithCell := t.header[0] != "" && strings.Trim(t.header[0], blankSigns+wallSign) == "" // as "_ a b c" does
	return t.id.exist() || t.names[0] == "" && !startsWithCell
}

// findCellColumns looks for a column for each cell, and for a second such run, which holds the goal.
func (t *tableLayout) findCellColumns(o Options, samples [][]string) bool {
	run, second := t.alikeColumns()
	if run.count < 4 || !t.tryBoardIn(run, o, samples) {
		return false
	}
	t.order = orderOf(run.in(t.header))
	if second.exist() {
		t.goal = second
	}
	return true
}

// alikeColumns returns the longest run of columns that are named alike but for
// a number, or by single letters, and a second that is as long. Failing that,
// it returns all the columns after the id.
func (t *tableLayout) alikeColumns() (longest, second columns) {
	alike := func(i, j int) bool {
		areLetters := len(t.header[i]) == 1 && len(t.header[j]) == 1
		return t.header[i] != "" && t.header[j] != "" && (t.names[i] == t.names[j] || areLetters)
	}
	for run := (columns{0, 1}); run.first < len(t.header); run = (columns{run.first + run.count, 1}) {
		for run.first+run.count < len(t.header) && alike(run.first, run.first+run.count) {
			run.count++
		}
		if run.count > longest.count {
			longest, second = run, columns{}
		} else if run.count == longest.count {
			second = run
		}
	}
	if afterID := t.id.first + t.id.count; longest.count < 4 {
		return columns{afterID, len(t.header) - afterID}, columns{}
	}
	return longest, second
}

// orderOf returns the cell that each name stands for, if they are numbered as in "t0, t1, t10, t11, t2", or nil.
func orderOf(names []string) []int {
	order := numbersIn(strings.Join(names, " "))
	if len(order) != len(names) {
		return nil
	}
	lowest := slices.Min(order)
	for i := range order {
		order[i] -= lowest
	}
	if grid.CheckTiles(order, false) != nil {
		return nil
	}
	return order
}

// findNamedColumn looks for a column whose name speaks of a board. One called
// just "board" needs no record to bear it out, unless it is the only column.
func (t *tableLayout) findNamedColumn(o Options, samples [][]string) bool {
	if len(t.names) > mostOtherColumns {
		return false
	}
	if plainest := t.named(boardNames[:2]); plainest.exist() && len(t.names) > 1 && t.splitter.Delimiter() != ' ' &&
		!strings.ContainsAny(plainest.textIn(t.header), "0123456789") {
		t.board = plainest
		return true
	}
	for i, name := range t.names {
		if mentions(name, boardNames) && !mentions(name, goalNames) && t.tryBoardIn(columns{i, 1}, o, samples) {
			return true
		}
	}
	return false
}

// findColumnOfBoards looks for the one column that holds boards, whatever its name. With pairs, a second holds their goals.
func (t *tableLayout) findColumnOfBoards(o Options, samples [][]string) bool {
	if t.splitter.Delimiter() == ' ' || len(t.names) < 2 || t.isPlainlyNamed() && t.named(boardNames).exist() {
		return false
	}
	var found []columns
	for i := range min(len(t.names), mostOtherColumns) {
		isTaken := t.id.has(i) || t.moves.has(i) || mentions(t.names[i], goalNames)
		if !isTaken && t.holdsWholeBoards(i, o, samples) {
			found = append(found, columns{i, 1})
		}
	}
	if len(found) == 2 && o.Pairs && !t.goal.exist() {
		t.goal, found = found[1], found[:1]
	}
	if len(found) == 1 {
		t.board = found[0]
	}
	return len(found) == 1
}

// findGoal looks for a column of boards whose name only mentions the goal.
func (t *tableLayout) findGoal(o Options, samples [][]string) {
	for i, name := range t.names {
		if !t.goal.exist() && !t.board.has(i) && !t.moves.has(i) && mentions(name, goalNames) && t.holdsWholeBoards(i, o, samples) {
			t.goal = columns{i, 1}
		}
	}
}

// holdsWholeBoards reports whether a column has a whole board in some record that is as wide as the header.
func (t *tableLayout) holdsWholeBoards(column int, o Options, samples [][]string) bool {
	return slices.ContainsFunc(samples, func(fields []string) bool {
		if len(fields) != len(t.names) || len(fields[column]) < 4 {
			return false
		}
		board, err := o.ForGoal().parse(fields[column], true)
		return isWhole(board, err) && len(board.Tiles) >= 4
	})
}

// tryBoardIn puts the board in a run of columns if some record bears that out, and reports whether one does.
func (t *tableLayout) tryBoardIn(run columns, o Options, samples [][]string) bool {
	if t.goal.has(run.first) || t.id.has(run.first) {
		return false
	}
	t.board = run
	for _, fields := range samples {
		if len(fields) < run.first+run.count-1 {
			continue
		}
		// Fields past the header's may be a grid's row, so they must make a board of a shape that is known.
		hasSurplus := len(fields) > len(t.names)
		options := Options{Size: o.Size, Blank: o.Blank, Sign: o.Sign, KeepFlat: !hasSurplus}
		board, err := t.boardOf(options, t.fitted(fields, run.first+run.count-1))
		switch {
		case err != nil || len(board.Tiles) < 4:
		case run.count == 1 && !hasSurplus && len(t.names) > 1: // its name vouches for it, and its tiles may repeat
			return true
		case board.Irregular != nil:
		case hasWalls(board.Tiles) && len(board.Tiles) < leastSureCells: // as likely a row
		case !isNumberedAsUsual(board.Tiles) && t.names[run.first] == "": // under numbers, which may be a grid's
		case len(board.Tiles) > 8 || !hasSurplus || t.id.exist():
			return true
		}
	}
	t.board = columns{}
	return false
}

// holdsRowsOfOneGrid reports whether records are the rows of one larger board, though one of them is a whole board too.
func (t *tableLayout) holdsRowsOfOneGrid(o Options, samples [][]string) bool {
	const rowsSeen = 3
	if len(t.names) == 1 { // "board" may as well be the title of boards in any mix of forms
		return slices.ContainsFunc(samples, func(fields []string) bool {
			l := o.readLine(strings.Join(fields, ","), 0)
			return l.kind == openLine || l.kind == sizeLine || l.kind == rowLine && l.err == nil && len(l.cells) < leastSureCells ||
				len(l.word) > 0 && len(l.word) <= longestPackedRow && l.err == nil
		})
	}
	if t.board.count < 2 || t.id.textIn(t.header) != "" {
		return false
	}
	return slices.ContainsFunc(samples[:min(len(samples), rowsSeen)], func(fields []string) bool {
		text := strings.Join(t.board.in(t.fitted(fields, len(t.names)-1)), " ")
		numbers := numbersIn(text)
		pastTiles := slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return number < t.board.count || number == o.Blank })
		return 2*len(pastTiles) >= len(numbers) && (len(pastTiles) > 1 || strings.Contains(text, wallSign))
	})
}

// hasUndecodableName reports whether a name did not decode that may be the id's, the goal's or the moves'.
func (t *tableLayout) hasUndecodableName(o Options, samples [][]string) bool {
	for i, name := range t.header {
		if !isUndecodable(name) {
			continue
		}
		holdsGoalOrMoves := func(fields []string) bool {
			if i >= len(fields) {
				return false
			}
			_, isGoalName := GoalNamed(fields[i])
			_, goalErr := o.ForGoal().parse(fields[i], true)
			moves, _ := ParseMoves(fields[i])
			return isGoalName || goalErr == nil || !t.moves.exist() && moves.Steps > 0
		}
		if !t.id.exist() || slices.ContainsFunc(samples, holdsGoalOrMoves) {
			return true
		}
	}
	return false
}
