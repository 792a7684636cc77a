package notation

import (
	"cmp"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Entry is one item of input: a board, a JSON object or a fault.
type Entry struct {
	Board
	JSON  string            // the text of an object, for the caller to decode
	Err   error             // an *Error, or the failure of the input itself
	Line  int               // where it starts
	Notes []message.Wording // what was skipped on the way to it
	Input int               // which of several inputs it is from, if the caller numbers them

	// Dotted marks a packed board whose blank is ".", as the judge lanqiao writes them.
	Dotted bool
	// CalledGoal marks a board whose label or title calls it a goal.
	CalledGoal bool
	// Unsure marks a board with the label "unsure", which the command read gives a doubtful reading of an image.
	Unsure bool

	// These come from a table's other columns, a list's numbers, or Paired.
	ID       string
	Goal     *Board // its Shape is zero if it is a flat list
	GoalName string // a key of grid.NamedGoals
	Moves    string
	HasMoves bool
	MovesErr error // why it is not known what the moves are, though the board is

	// IsRecord marks a record of a table, whose fault says nothing about the entries after it.
	IsRecord bool
	// hasGoalColumn marks a record that is a pair in itself, whatever its cells hold.
	hasGoalColumn bool
}

// Reader reads any number of boards from a stream, in constant memory.
type Reader struct {
	lookahead
	entry Entry // being read

	started    bool
	count      statedCount // at the top of the input, if there is one
	numbered   listKind    // of the list that is being read
	title      string      // the last one above the entry
	stray      string      // the line above the entry, if it gave no board: a title, or the end of a fault
	afterSized bool        // the last entry stood under its size
	afterFault bool        // the last entry was a fault
	afterGap   bool        // an empty line has followed it
	eachLine   bool        // in this run of bare lines, each is a board
	dropRows   bool        // the rest of this run belongs to a grid that was refused

	strayIsAlone bool // the stray line was no part of a grid, so it may belong to one past an empty line
}

// NewReader returns a Reader of input.
func NewReader(input io.Reader, options Options) *Reader {
	return &Reader{lookahead: lookahead{options: options, source: newSource(input, options.Encoding)}}
}

// NewTextReader is NewReader for input in memory, which needs no buffers unless it must be decoded.
func NewTextReader(text string, options Options) *Reader {
	if options.Encoding != nil || !utf8.ValidString(text) {
		return NewReader(strings.NewReader(text), options)
	}
	whole := scanner{unread: []byte(strings.TrimPrefix(text, "\ufeff"))}
	return &Reader{lookahead: lookahead{options: options, source: &source{scanner: whole}}}
}

// Parse reads a text that holds exactly one board. The error is an *Error.
// The text needs no decoding, so the options' Encoding is ignored.
func Parse(text string, options Options) (Board, error) { return options.parse(text, false) }

func (o Options) parse(text string, isCell bool) (Board, error) {
	if len(text) <= MaxLine && lineLength([]byte(text)) == len(text) {
		// Most texts are one plain line, which needs no Reader.
		if l := o.readLine(text, 1); l.kind == boardLine && l.comment == "" && !l.isUnsure {
			if board, err := o.lineBoard(&l); isWhole(board, err) {
				return board, nil
			}
		}
	}
	o.Encoding, o.MovesOnly = nil, false
	reader := NewTextReader(text, o)
	reader.noTable = isCell
	entry := reader.Only()
	switch {
	case entry.JSON != "":
		return Board{}, ErrorAt(entry.Line, &message.ReadJSONNotBoard)
	case entry.Unsure:
		return Board{}, ErrorAt(entry.Line, &message.ReadUnsureLabel)
	}
	return entry.Board, entry.Err
}

// Only returns the one entry that the input must hold.
func (r *Reader) Only() Entry {
	entry, ok := r.Next()
	if !ok {
		return Entry{Err: ErrorAt(0, &message.ReadNoBoard)}
	}
	if entry.Err != nil {
		return entry
	}
	if second, ok := r.Next(); ok {
		return Entry{Line: second.Line, Err: cmp.Or(second.Err, ErrorAt(second.Line, &message.ReadSecondBoard))}
	}
	return entry
}

// Entries yields what Next returns, each valid until the next. An input without any yields a fault.
func (r *Reader) Entries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for r.read() {
			if !yield(&r.entry) {
				return
			}
		}
		if !r.afterBoard {
			yield(&Entry{Err: ErrorAt(0, &message.ReadNoBoard)})
		}
	}
}

// More reports whether another entry is known to follow, without waiting for one.
func (r *Reader) More() bool {
	if _, next := r.peekPastEmpty(0, false); next != nil {
		return true
	}
	return r.table != nil && r.hasMoreRecords()
}

// Next returns the next entry, or false at the end. Reading goes on after a fault.
func (r *Reader) Next() (Entry, bool) {
	found := r.read()
	return r.entry, found
}

// read is Next, but leaves the entry in r.entry.
func (r *Reader) read() bool {
	r.afterFault, r.afterGap = r.entry.Err != nil || r.entry.Irregular != nil && !r.options.Repeats, false
	r.stray, r.strayIsAlone = "", false
	if r.afterFault && r.lastUsed != nil {
		r.stray, r.strayIsAlone = r.lastUsed.text, r.lastUsed.number == r.entry.Line
	}
	r.entry, r.title, r.lastUsed = Entry{}, "", nil
	r.reuseBuffer()
	if !r.started {
		r.started = true
		if r.refuseForeignFormat() {
			return true
		}
		r.skipCount()
	}
	if !r.readBoard() && !r.readRecord() {
		return r.checkCount()
	}
	r.afterBoard = true
	r.count.found++
	if r.entry.ID != "" {
		r.entry.Err = cmp.Or(CheckID(r.entry.ID, r.entry.Line), r.entry.Err)
	}
	return true
}

// readBoard reads the next entry that stands outside a table, if there is one.
func (r *Reader) readBoard() bool {
	for r.skipGap() {
		r.entry.Line = r.ahead[0].number
		if r.numbered == unnumbered && r.ahead[0].isPlainBoard() {
			r.afterSized = false
			return r.readOneLine()
		}
		if r.skipEndMark() {
			continue
		}
		r.afterSized = false
		if r.readPlainGrid() || r.readLettered() {
			return true
		}
		r.rewrite()
		if r.skipTitle() {
			continue
		}
		r.entry.CalledGoal = r.entry.CalledGoal || r.ahead[0].isGoal
		r.entry.Unsure = r.ahead[0].isUnsure
		r.readForm()
		return true
	}
	return false
}

// readForm tries each form in turn. A form looks at the lines ahead; if they
// are written in its way, it uses them up, fills in r.entry and reports true.
func (r *Reader) readForm() {
	for _, read := range [...]func(*Reader) bool{
		(*Reader).readListed,
		(*Reader).readSized,
		(*Reader).readColumn,
		(*Reader).readGrid,
		(*Reader).readOneLine, // takes any line
	} {
		if read(r) {
			return
		}
	}
}

func (r *Reader) note(line int, what message.Wording) {
	r.entry.Notes = append(r.entry.Notes, message.AtLine.With(line, what))
}

// skipGap passes empty lines and the rest of a refused grid, and reports whether a line follows.
func (r *Reader) skipGap() bool {
	// No grid is longer than MaxLine, so no board is worth looking for after one that is.
	for dropped := 0; dropped <= MaxLine; r.drop(1) {
		l := r.peek(0, true)
		r.dropRows = r.dropRows && (l.is(rowLine) || l.isTile() || l != nil && l.mayBeHex)
		if l.is(emptyLine) {
			r.eachLine, r.afterGap = false, true
			if !r.strayIsAlone && !r.afterFault {
				r.stray = ""
			}
		} else if r.dropRows {
			r.stray, r.strayIsAlone = l.text, false
		} else {
			return l != nil
		}
		dropped += len(l.text)
	}
	return false
}

// refuseGrid ends a form with a fault, and drops so many lines and the rows after them.
func (r *Reader) refuseGrid(lines int, fault error) bool {
	r.drop(lines)
	r.entry.Err, r.dropRows = fault, true
	return true
}

// readOneLine reads a line as all there is of a board.
func (r *Reader) readOneLine() bool {
	if l := &r.ahead[0]; l.kind == jsonLine {
		r.entry.JSON = l.text
	} else {
		r.entry.Dotted = l.kind == boardLine && l.rows == nil && len(l.cells) == 9 && strings.Contains(l.text, ".")
		r.entry.Board, r.entry.Err = r.options.lineBoard(l)
		r.checkLeftover(l.comment)
		if r.stray != "" && l.rows == nil && l.shape == (grid.Shape{}) {
			r.checkStray(1)
		}
	}
	r.drop(1)
	return true
}

// lineBoard makes a board of one line alone.
func (o Options) lineBoard(l *line) (Board, error) {
	switch {
	case l.err != nil:
		return Board{}, l.fault()
	case l.rows != nil:
		return o.gridBoard(l.rows)
	}
	return o.flatBoard(l.cells, l.shape, l.number)
}
