package web

// The sample files, which are beside the checkout if they are anywhere.

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/taquin/taquin"
)

const samples = "../../../shared/data/files"

func readSample(t *testing.T, path ...string) []byte {
	t.Helper()
	if _, err := os.Stat(samples); err != nil {
		t.Skip("skipping: the sample files are not beside the checkout")
	}
	content, err := os.ReadFile(filepath.Join(samples, filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// openFile drops a file, and returns the boards that the page took from it, or why it took none.
func (p *page) openFile(name string, content []byte) (boards []string, refusal string) {
	p.t.Helper()
	p.value("(driver.toasts = [], $('#puzzle-error').textContent = '')")
	p.drop(name, "", content)
	// Odd tiles are put into the text field, where the page asks whether they are meant.
	const refusalScript = "($('#puzzle-error').textContent || ($('#start-message.bad')?.textContent ?? ''))"
	p.await(fmt.Sprintf("String(driver.toasts).includes(%q) || %s != ''", name, refusalScript), "true")
	if refusal = p.value(refusalScript); refusal != "" {
		p.click("#solve-examples button")
		return nil, refusal
	}
	if listed := p.value("all('#listing-rows li > *').map((row) => (row.matches('.fault') ? 'error' : row.lastChild.textContent))"); listed != "" {
		return strings.Split(listed, ","), ""
	}
	return []string{p.boardOf("#edit-board")}, ""
}

// takeFlags makes the choices that a command's flags stand for.
func (p *page) takeFlags(flags []string) {
	p.t.Helper()
	valueOf := func(flag, otherwise string) string {
		if at := slices.Index(flags, flag); at >= 0 {
			return flags[at+1]
		}
		return otherwise
	}
	// Another size first, so that the last file is left behind.
	columns, rows, _ := strings.Cut(valueOf("--size", "2x2"), "x")
	p.choose("#columns", "7")
	p.choose("#goal-name", strings.Replace(valueOf("--goal", "last"), "spiral", "snail", 1))
	p.choose("#columns", columns)
	p.choose("#rows", rows)
	p.choose("#blank-sign", valueOf("--blank", ""))
}

func TestBrowserReadsTheFoundFiles(t *testing.T) {
	expected := strings.Split(strings.TrimSpace(string(readSample(t, "found", "EXPECTED.tsv"))), "\n")[1:]
	p := openPage(t, "")
	for _, row := range expected {
		fields := strings.Split(row, "\t")
		name, flags, mayRefuse, want := fields[0], strings.Fields(fields[1]), fields[2] != "read", strings.Split(fields[3], " ; ")
		p.takeFlags(flags)
		boards, refusal := p.openFile(name, readSample(t, "found", name))
		if slices.Contains(flags, "--pairs") {
			boards = boards[:1] // the second is the goal
		}
		if refusal == "" && !slices.Equal(boards, want) || refusal != "" && !mayRefuse {
			t.Errorf("%s gave %q %s, want %q", name, boards, refusal, want)
		}
	}
}

func TestBrowserReadsTheCoursesFiles(t *testing.T) {
	if os.Getenv("TAQUIN_SLOW") == "" {
		t.Skip("slow: set TAQUIN_SLOW=1")
	}
	readSample(t, "princeton", "EXPECTED.tsv")
	paths, _ := filepath.Glob(samples + "/[ps]*/*.txt")
	p := openPage(t, "")
	for _, path := range paths {
		name := filepath.Base(path)
		content := readSample(t, filepath.Base(filepath.Dir(path)), name)
		want, err := taquin.ParseBoard(string(content))
		boards, refusal := p.openFile(name, content)
		isFaulted := refusal != "" || slices.Contains(boards, "error")
		if isFaulted != (err != nil) || err == nil && !slices.Equal(boards, []string{want.String()}) {
			t.Errorf("%s gave %q %s, want %v %v", name, boards, refusal, want, err)
		}
	}
}

// reportedCase is a line of cases.jsonl. A note says what will do in place of the answer.
type reportedCase struct {
	File, Note string
	Args       []string
	Answers    []struct {
		Board, Goal string
		Length      int
	}
	Verdicts map[string]string
	Lengths  map[string]any
}

func TestBrowserReadsTheReportedFiles(t *testing.T) {
	cases := string(readSample(t, "reported", "cases.jsonl"))
	p := openPage(t, "")
	for line := range strings.Lines(cases) {
		var c reportedCase
		p.must(nil, json.Unmarshal([]byte(line), &c))
		content := readSample(t, "reported", c.File)
		p.click("#tab-solve")
		p.takeFlags(c.Args)
		switch {
		case c.Verdicts != nil:
			p.checkVerdicts(c, content)
		case c.Lengths != nil:
			p.checkLengths(c, content)
		case c.Args[0] == "verify":
			p.checkMoves(c, content)
		default:
			p.checkAnswers(c, content)
		}
	}
}

// solvesIn requires the puzzle on show to take so many moves, or with -1 to be unsolvable.
func (p *page) solvesIn(length int) {
	p.t.Helper()
	if length < 0 {
		p.sees("#verdict-title", "This cannot be solved.")
		return
	}
	p.solve()
	p.sees("#length", fmt.Sprintf("%d move…", length))
}

func (p *page) checkAnswers(c reportedCase, content []byte) {
	p.t.Helper()
	boards, refusal := p.openFile(c.File, content)
	if refusal != "" && c.Note != "" {
		return
	} else if len(boards) != len(c.Answers) {
		p.t.Fatalf("%s gave %q %s, want %v", c.File, boards, refusal, c.Answers)
	}
	for at, answer := range c.Answers {
		if at > 0 {
			p.click("#next-board")
		}
		p.shows("#edit-board", answer.Board)
		p.solvesIn(answer.Length)
	}
}

func (p *page) checkLengths(c reportedCase, content []byte) {
	p.t.Helper()
	boards, _ := p.openFile(c.File, content)
	if len(boards) != len(c.Lengths) {
		p.t.Fatalf("%s gave %q, want %v", c.File, boards, c.Lengths)
	}
	for at, board := range boards {
		row := fmt.Sprintf("#listing-rows li:nth-child(%d)", at+1)
		length, isBoard := c.Lengths[p.value(fmt.Sprintf("$('%s strong').textContent", row))].(float64)
		if isBoard == (board == "error") {
			p.t.Errorf("row %d of %s is %s", at+1, c.File, board)
		} else if isBoard {
			p.click(row + " button")
			p.solvesIn(int(length))
		}
	}
}

// checkVerdicts gives a class list to the coach, which reviews the right answers and says what is wrong with the others.
func (p *page) checkVerdicts(c reportedCase, content []byte) {
	p.t.Helper()
	var want []string
	for id, verdict := range c.Verdicts {
		want = append(want, fmt.Sprint(id, " ", verdict == "correct"))
	}
	slices.Sort(want)
	p.click("#tab-coach")
	p.paste("#coach-text", " ")
	p.drop(c.File, "", content)
	p.await("all('#solves-rows li > *').map((row) => `${row.firstChild.textContent} ${row.matches('button')}`).sort()", strings.Join(want, ","))
}

// checkMoves gives the coach the moves for a board, which it must review or call no tiles' numbers.
func (p *page) checkMoves(c reportedCase, content []byte) {
	p.t.Helper()
	answer := c.Answers[0]
	p.paste("#start-text", answer.Board)
	p.shows("#edit-board", answer.Board)
	p.click("#tab-coach")
	p.drop(c.File, "", content)
	p.await(fmt.Sprintf("$('#coach-review-summary').textContent == '%d moves, none lost' || /row and/.test($('#coach-message').textContent)", answer.Length), "true")
}
