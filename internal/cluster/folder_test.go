package cluster

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/taquin/taquin/internal/console"
	"github.com/taquin/taquin/internal/format/wire"
)

// copyOfSample returns a copy of a folder as the first release wrote it. The
// sample is never written anew: every later version must open it.
func copyOfSample(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "run")
	must(os.CopyFS(dir, os.DirFS("testdata/format1")))
	return dir
}

// load returns a folder's input, and the notes on its damage.
func load(t *testing.T, dir string) (f *folder, entries []*entry, notes []string) {
	f, err := openFolder(dir)
	must(err)
	t.Cleanup(f.close)
	entries, _, err = readRecords[entry](f.file(inputFile))
	must(err)
	known, err := f.loadBoards(func(note string) { notes = append(notes, note) })
	must(err)
	attach(entries, known)
	return f, entries, notes
}

// unzipped returns a whole folder, with its NATS streams, as the first release's program left it.
func unzipped(t *testing.T, name string) string {
	archive, err := zip.OpenReader(filepath.Join("testdata", name))
	must(err)
	defer archive.Close()
	dir := filepath.Join(t.TempDir(), "run")
	must(os.CopyFS(dir, archive))
	return dir
}

func TestAReleasedFolderOpens(t *testing.T) {
	_, entries, notes := load(t, unzipped(t, "oversized-answer.zip"))
	if len(entries) != 2 || notes != nil || entries[0].answer().Result.Length != 1 || entries[1].board.stage != untried {
		t.Errorf("got %d entries and the notes %q", len(entries), notes)
	}
}

func TestFormat1StillOpens(t *testing.T) {
	_, entries, notes := load(t, copyOfSample(t))
	if len(entries) != 5 || notes != nil {
		t.Fatalf("got %d entries and the notes %q", len(entries), notes)
	}
	for i, want := range []string{
		`{"id":"easy","status":"solved","board":"1 2 3/4 5 6/7 0 8","goal":"1 2 3/4 5 6/7 8 0","solvable":true,"metric":"single","length":1,"optimal":true,"lower_bound":1,"blank_moves":"R"`,
		`{"status":"unsolvable","board":"1 2 3/5 4 0"`,
		`{"status":"error","code":"bad_board","source":"boards.jsonl","line":3,"error":"tile 4 appears twice`,
		`{"status":"solved","board":"1 2 3/0 4 5","goal":"1 2 3/4 5 0","solvable":true,"metric":"multi","length":1,"optimal":true,"lower_bound":1,"blank_moves":"RR"`,
	} {
		if got := string(entries[i].answer().AppendJSON(nil)); !strings.HasPrefix(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
	if got := entries[3].answer().Numbering.Number(1); got != 0 {
		t.Errorf("the first tile was called 0, and is now %d", got)
	}
	b := entries[4].board
	s := sampleOf(b.Board, b.Goal)
	if b.Lower != s.length-2 || len(b.Iteration.Left) < 2 {
		t.Fatalf("the progress is %s", encode(b))
	}
	d := newDesk(t, b) // with the sample's tables, if this version still has them
	d.finishAll()
	d.proves(s)
}

// The stored tasks lack the solution, so taking them up would pass the bound falsely.
func TestAStoredBoundStartsAgainIfItsTasksMayMeanSomethingElse(t *testing.T) {
	s := splittable()
	for name, change := range map[string]func(*board){
		"nothing":  func(*board) {},
		"tables":   func(b *board) { b.Tables, b.Iteration.Tables = "0123456789abcdef0123", "0123456789abcdef0123" },
		"position": func(b *board) { b.Iteration.Position = "abcdefghijklmnop" },
		"bound":    func(b *board) { b.Iteration.Bound -= 2 },
	} {
		b := hardBoard(s, s.length)
		b.Tables = newFleetTables(s.core().class(false)).tiers[0].fingerprint()
		b.Iteration = &iteration{Bound: b.Lower, Tables: b.Tables, Position: b.position(), Left: []share{{Prefixes: []string{"UUUU"}}}}
		change(b)
		d := newDesk(t, b)
		if name == "nothing" {
			if got := d.due()[0].Prefixes; !slices.Equal(got, []string{"UUUU"}) {
				t.Errorf("an unchanged bound goes on with %q", got)
			}
			continue
		}
		d.finishAll()
		d.proves(s)
		if d.steps[0].Task.Bound != s.length {
			t.Errorf("with another %s, the bounds below were lost", name)
		}
	}
}

func TestDamageCostsOnlyItsRecord(t *testing.T) {
	dir := copyOfSample(t)
	edit := func(name string, change func([]byte) []byte) {
		text, err := os.ReadFile(filepath.Join(dir, name))
		must(err)
		must(os.WriteFile(filepath.Join(dir, name), change(text), 0o600))
	}
	edit(progressFile, func(text []byte) []byte { return bytes.Replace(text, []byte(`"lower":`), []byte(`"lower":1`), 1) })
	edit(answersFile, func(text []byte) []byte { return text[:len(text)-9] })
	f, entries, notes := load(t, dir)
	easy, torn, hard := entries[0].board, entries[3].board, entries[4].board
	if len(notes) != 2 || easy.stage != answered || torn.stage != untried || hard.Lower != 0 {
		t.Fatalf("got the notes %q and %s", notes, encode([]*board{easy, torn, hard}))
	}
	must(torn.learn(new(local().solve(t.Context(), torn.puzzle).knowledge)))
	must(f.addAnswers([]*board{torn}))
	f.close()
	_, entries, _ = load(t, dir)
	if entries[3].board.stage != answered {
		t.Error("the answer after a torn one was lost")
	}
}

func TestALaterFormatIsLeftAlone(t *testing.T) {
	dir := copyOfSample(t)
	later := []byte("taquin-cluster 2\n")
	must(os.WriteFile(filepath.Join(dir, formatFile), later, 0o600))
	_, err := openFolder(dir)
	if now, _ := os.ReadFile(filepath.Join(dir, formatFile)); console.ExitOf(err) != console.BadInput || !strings.Contains(err.Error(), "cannot read") || !bytes.Equal(now, later) {
		t.Errorf("got %v, and the format %q", err, now)
	}
}

func TestAStoredEntryKeepsWhatItsAnswerEchoes(t *testing.T) {
	var stored entry
	must(json.Unmarshal(encode(entryOf(&wire.Request{ID: "7", Members: `"name":"a"`, Err: errors.New("bad")})), &stored))
	if got := string(stored.answer().AppendJSON(nil)); !strings.HasPrefix(got, `{"id":7,"name":"a",`) {
		t.Errorf("got %s", got)
	}
}
