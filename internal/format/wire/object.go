package wire

import (
	"math"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/grid"
)

// Object is text that ends in an unfinished JSON object. Each method appends
// one member; keys must need no escaping.
type Object []byte

// End closes the object.
func (o Object) End() []byte { return append(o, '}') }

// next appends the comma before any member but the first.
func (o Object) next() Object {
	if o[len(o)-1] != '{' {
		o = append(o, ',')
	}
	return o
}

func (o Object) key(key string) Object {
	return append(append(append(o.next(), '"'), key...), '"', ':')
}

// Open starts a member that is an object. End closes it.
func (o Object) Open(key string) Object { return append(o.key(key), '{') }

// String appends a string.
func (o Object) String(key, value string) Object { return AppendString(o.key(key), value) }

// Int appends a whole number.
func (o Object) Int(key string, value int64) Object { return strconv.AppendInt(o.key(key), value, 10) }

// Uint appends a whole number that may need all of 64 bits.
func (o Object) Uint(key string, value uint64) Object {
	return strconv.AppendUint(o.key(key), value, 10)
}

// Mean appends a number to three decimal places at most.
func (o Object) Mean(key string, value float64) Object {
	return strconv.AppendFloat(o.key(key), math.Round(1000*value)/1000, 'f', -1, 64)
}

// Bool appends true or false.
func (o Object) Bool(key string, value bool) Object { return strconv.AppendBool(o.key(key), value) }

// Board appends board text.
func (o Object) Board(key string, board taquin.Board) Object { return AppendBoard(o.key(key), board) }

// Moves appends one letter a step.
func (o Object) Moves(key string, moves taquin.Moves) Object { return appendMoves(o.key(key), moves) }

// Seconds appends a duration to the microsecond.
func (o Object) Seconds(key string, duration time.Duration) Object {
	const million = 1_000_000
	micro := max(duration.Round(time.Microsecond).Microseconds(), 0)
	o = strconv.AppendInt(o.key(key), micro/million, 10)
	point := len(o)
	o = strconv.AppendInt(o, million+micro%million, 10)
	o[point] = '.'
	return o
}

// List appends an array, each item of which appendItem writes.
func List[T any](o Object, key string, items []T, appendItem func([]byte, T) []byte) Object {
	o = append(o.key(key), '[')
	for i, item := range items {
		if i > 0 {
			o = append(o, ',')
		}
		o = appendItem(o, item)
	}
	return append(o, ']')
}

// IndexedList is List for an appendItem that needs each item's index.
func IndexedList[T any](o Object, key string, items []T, appendItem func([]byte, int, T) []byte) Object {
	index := -1
	return List(o, key, items, func(text []byte, item T) []byte {
		index++
		return appendItem(text, index, item)
	})
}

// AppendString appends a JSON string.
func AppendString(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			text, _ = jsontext.AppendQuote(text, value) // what is not UTF-8 is replaced
			return text
		}
	}
	return append(append(append(text, '"'), value...), '"')
}

// AppendInt appends a JSON number.
func AppendInt(text []byte, value int) []byte { return strconv.AppendInt(text, int64(value), 10) }

// appendTiles appends a row of a board, with the string "=" for a wall.
func appendTiles(text []byte, values []int) []byte {
	text = append(text, '[')
	for i, value := range values {
		if i > 0 {
			text = append(text, ',')
		}
		if value == taquin.Wall {
			text = append(text, '"', grid.WallSign, '"')
		} else {
			text = AppendInt(text, value)
		}
	}
	return append(text, ']')
}

// AppendBoard appends board text as a JSON string.
func AppendBoard(text []byte, board taquin.Board) []byte {
	text, _ = board.AppendText(append(text, '"'))
	return append(text, '"')
}

func appendMoves(text []byte, moves taquin.Moves) []byte {
	text, _ = moves.AppendText(append(text, '"'))
	return append(text, '"')
}
