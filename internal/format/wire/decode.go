package wire

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/message"
)

// Decode returns the request of one input line. Its values win over d.
func (d *Defaults) Decode(line string) Request {
	request := Request{Options: d.Options, Extras: d.Extras, Language: d.Language, defaults: d}
	request.fail(d.decode(&request, line), d.Advice)
	request.Line = 0 // lines within a JSON string mean nothing to the caller
	return request
}

func (d *Defaults) decode(request *Request, line string) error {
	if len(line) > notation.MaxLine {
		return NewError(BadJSON, message.LineTooLong.With(notation.MaxLine>>20))
	}
	var id, board, goalValue, options string
	var isReading, isAnswer bool
	err := eachMember(strings.TrimPrefix(line, "\ufeff"), func(key, value string) error {
		switch key {
		case "id":
			id = value
		case "board":
			board = value
		case "goal":
			goalValue = value
		case "options":
			options = value
		case "unsure":
			isReading = true
		case "status":
			isAnswer = true // so any doubt that it repeats has been accepted
		case "moves", "blank_moves":
			// Someone's own "moves" win over those that solve printed, which keep their notation.
			if isGiven(value) && (key == "moves" || !request.HasMoves) {
				request.Moves, request.HasMoves = strings.Clone(textOf(value)), true
				if key != "moves" {
					request.Moves = Blank.Label() + ":" + request.Moves
				}
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	request.ID = compact(id)
	if isGiven(options) {
		own := *d
		d, err = &own, own.setOptions(options)
		request.Options, request.Extras, request.Language = d.Options, d.Extras, d.Language
		if err != nil {
			return err
		}
	}
	reading, goal := d.Reading, d.Goal
	var goalErr error
	if isGiven(goalValue) {
		goal, goalErr = recentOrParsedGoal(textOf(goalValue), reading)
	}
	if !isGiven(board) {
		missing := &noBoard{message.LineLacks.With("board"), *d}
		missing.own.Goal = goal
		return cmp.Or(goalErr, NewError(BadBoard, missing))
	}
	read, err := notation.Parse(textOf(board), goal.reading(reading))
	if err != nil || goalErr != nil {
		return cmp.Or(err, goalErr)
	}
	if err := request.setBoard(read, goal); err != nil || !isReading || isAnswer {
		return err
	}
	sighting, err := parseSighting(line)
	if err != nil {
		return err
	}
	return d.admit(request, sighting)
}

// noBoard is the error of a line without a board. It keeps the line's goal and size, which are
// enough to find the board if the line has moves.
type noBoard struct {
	*message.Message
	own Defaults
}

// recentGoal spares a batch from reading the same goal on every line.
var recentGoal atomic.Pointer[parsedGoal]

type parsedGoal struct {
	text  string
	blank int
	sign  rune
	goal  Goal
}

func recentOrParsedGoal(text string, reading notation.Options) (Goal, error) {
	const longestKept = 256
	recent := recentGoal.Load()
	if recent != nil && recent.text == text && recent.blank == reading.Blank && recent.sign == reading.Sign {
		return recent.goal, nil
	}
	goal, err := ParseGoal(text, reading)
	if err == nil && len(text) <= longestKept {
		recentGoal.Store(&parsedGoal{strings.Clone(text), reading.Blank, reading.Sign, goal})
	}
	return goal, err
}

func isGiven(value string) bool { return value != "" && value != "null" }

// lenient takes JSON as encoding/json does.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// eachMember calls visit with each key of a JSON object, and its value as it is written.
func eachMember(object string, visit func(key, value string) error) error {
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	decoder.Reset(strings.NewReader(object), lenient...)
	var err error
	next := func() string {
		if err != nil {
			return ""
		}
		var value jsontext.Value
		value, err = decoder.ReadValue()
		return object[:decoder.InputOffset()][int(decoder.InputOffset())-len(value):]
	}
	if start, _ := decoder.ReadToken(); start.Kind() != '{' {
		return NewError(BadJSON, message.LineNotAnObject.With(`{"board":"1 2 3/4 5 6/7 0 8"}`))
	}
	for decoder.PeekKind() != '}' {
		key, value := next(), next()
		if err != nil {
			return NewError(BadJSON, message.LineMalformed.With(strings.TrimPrefix(err.Error(), "jsontext: ")))
		}
		if err := visit(textOf(key), value); err != nil {
			return err
		}
	}
	if rest := object[decoder.InputOffset():]; rest != "}" {
		if rest = strings.Trim(rest, " \t\r\n"); rest != "}" {
			return NewError(BadJSON, message.LineDoesNotEnd.With(notation.Quote(rest)))
		}
	}
	return nil
}

// textOf returns the contents of a JSON string, and any other value as it is written.
func textOf(value string) string {
	if value[0] != '"' {
		return value
	}
	if !strings.Contains(value, `\`) {
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, value) // what is not UTF-8 is replaced
	return string(text)
}

// compact returns a copy of a valid JSON value, as UTF-8 on one line.
func compact(value string) string {
	if strings.HasPrefix(value, "{") || strings.HasPrefix(value, "[") { // no other has spaces between its tokens
		text, _ := jsontext.AppendFormat(nil, value, append(lenient, jsontext.PreserveRawStrings(true))...)
		value = string(text)
	}
	return strings.Clone(strings.ToValidUTF8(value, "\ufffd"))
}
