package notation

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/grid"
)

func FuzzBoards(f *testing.F) {
	for _, form := range forms {
		f.Add(form.input, uint8(form.options.Size.W), uint8(form.options.Size.H), int8(form.options.Blank), uint8(0))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, spelling := range spellings {
		size, _, sheets := spelling.draw(random, random.IntN(4) == 0)
		text, _ := spelling.file(size, sheets)
		f.Add(text, uint8(0), uint8(0), int8(0), uint8(0))
	}
	f.Fuzz(checkBoards)
}

// TestJumbledForms gives the fuzzer's checks a seeded share of every run: pieces of the forms, cut and mixed.
func TestJumbledForms(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	signs := strings.Split("\n|\n\n| |  |,|;|\t|/|-|#|?|[|]|(|)|{|}|\"|'|=|:|x|0x|b|e|a|0|1|2|3|4|9|16|256|-1|id|board|goal|size|t0|---|│|é|\xff", "|")
	signs = append(signs, "|", "**", "->", `\n`)
	for range 50 * *rounds {
		text := pick(random, forms...).input
		if random.IntN(3) == 0 {
			spelling := pick(random, spellings...)
			size, _, sheets := spelling.draw(random, random.IntN(4) == 0)
			text, _ = spelling.file(size, sheets)
		}
		for range 1 + random.IntN(4) {
			start := random.IntN(len(text) + 1)
			end := min(start+pick(random, 0, 0, 1, 1, 3, 1000), len(text))
			text = text[:start] + pick(random, "", pick(random, signs...), pick(random, signs...), "\n"+pick(random, forms...).input) + text[end:]
		}
		side := pick[uint8](random, 0, 0, 0, 1, 2, 3)
		checkBoards(t, text, side, pick(random, side, 3), pick[int8](random, 0, 0, 0, -1, 9), uint8(random.IntN(8)))
	}
}

func checkBoards(t *testing.T, text string, width, height uint8, blank int8, flags uint8) {
	defer func() {
		if fault := recover(); fault != nil || t.Failed() {
			t.Fatalf("on %q: %v\n%s", text, fault, debug.Stack())
		}
	}()
	options := Options{Blank: max(int(blank), -1), Repeats: flags&1 != 0}
	if size := (grid.Shape{W: int(width), H: int(height)}); size.Check() == nil {
		options.Size = size
	}
	reader := NewTextReader(text, options)
	var entries []Entry
	for entry, ok := reader.Next(); ok; entry, ok = reader.Next() {
		entries = append(entries, entry)
		if len(entries) > len(text) {
			t.Fatal("there are more entries than bytes")
		}
		checkEntry(t, entry)
	}
	board, err := Parse(text, options)
	if single := len(entries) == 1 && entries[0].Err == nil && entries[0].JSON == ""; single != (err == nil) {
		t.Fatalf("Parse says %v, but the entries are %v", err, entries)
	} else if single && (board.Shape != entries[0].Shape || !slices.Equal(board.Tiles, entries[0].Tiles)) {
		t.Fatalf("Parse gives %v, the Reader %v", board, entries[0])
	}
	if quick := (line{number: 1, raw: text}); quick.readQuickly() && text != "" {
		careful := line{number: 1, raw: text}
		options.readCarefully(&careful)
		if got, want := fmt.Sprint(options.lineBoard(&quick)), fmt.Sprint(options.lineBoard(&careful)); got != want || quick.kind != careful.kind {
			t.Fatalf("read quickly it is %s, and carefully %s", got, want)
		}
	}
	options.Pairs, options.KeepFlat = flags&2 != 0, flags&4 != 0
	for entry := range Paired(NewTextReader(text, options).Entries()) {
		if entry.Err == nil && entry.JSON == "" && entry.Goal == nil && entry.GoalName == "" {
			t.Fatalf("%v is half a pair", entry)
		}
	}
	tokens := NewTokens(strings.NewReader(text))
	for board, err := tokens.Board(grid.Shape{W: 3, H: 3}); err == nil; board, err = tokens.Board(board.Shape) {
		checkEntry(t, Entry{Board: board})
	}
}

// checkEntry requires a short, printable fault, or a board that reads back from its own text.
func checkEntry(t *testing.T, entry Entry) {
	if entry.Err != nil {
		if text := entry.Err.Error(); len(text) > 600 || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }) {
			t.Fatalf("the message is %q", text)
		}
		return
	}
	if entry.JSON != "" {
		return
	}
	board, err := grid.FromNumbers(entry.Shape, entry.Tiles, entry.Irregular != nil)
	if err != nil {
		t.Fatalf("%v is no board: %v", entry, err)
	}
	again, err := Parse(board.String(), Options{})
	if err != nil || again.Shape != entry.Shape || !slices.Equal(again.Tiles, entry.Tiles) {
		t.Fatalf("%v reads back as %v, %v", board, again, err)
	}
}

func FuzzMoves(f *testing.F) {
	for _, form := range moveForms {
		f.Add(form.input)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParseMoves(text)
		if err != nil {
			checkEntry(t, Entry{Err: err})
			return
		}
		if moves.Steps > 0 && len(moves.Numbers) > 0 {
			t.Fatalf("%v holds both kinds", moves)
		}
		if again, err := ParseMoves(spell(moves)); err != nil || spell(again) != spell(moves) {
			t.Fatalf("%v reads back as %v, %v", moves, again, err)
		}
	})
}
