package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
)

// outputLine is the part of a JSON answer that tests look at.
type outputLine struct {
	ID      int
	Status  string
	Length  int
	Optimal bool
	Line    int
	Error   string
	Moves   string `json:"blank_moves"`
}

func outputOf(input string, args ...string) (stdout, stderr string, exit int) {
	var out, errOut bytes.Buffer
	exit = Run(context.Background(), args, strings.NewReader(input), &out, &errOut)
	return out.String(), errOut.String(), exit
}

func decodeLines(t *testing.T, text string) (lines []outputLine) {
	t.Helper()
	for each := range strings.Lines(text) {
		var line outputLine
		if err := json.Unmarshal([]byte(each), &line); err != nil {
			t.Fatalf("%q: %v", each, err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestBatchKeepsItsOrder(t *testing.T) {
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	kinds := []struct {
		members string
		length  int
	}{
		{`"board":"867254301"`, 31},
		{`"board":"213456780"`, -1},
		{`"board":"1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"`, 3},
		{`"board":"123456078","options":{"time":"1m"}`, 2},
		{`"board":"oops"`, 0},
	}
	var input strings.Builder
	var want []int
	for id := range 3000 {
		kind := kinds[0]
		if id%1000 > 700 {
			kind = kinds[id%len(kinds)]
		}
		fmt.Fprintf(&input, "{\"id\":%d,%s}\n", id, kind.members)
		want = append(want, kind.length)
	}
	stdout, _, exit := outputOf(input.String(), "solve", "--json", "--threads", "4")
	lines := decodeLines(t, stdout)
	if exit != 2 || len(lines) != len(want) {
		t.Fatalf("exit %d with %d lines", exit, len(lines))
	}
	for id, line := range lines {
		if line.ID != id || line.Length != want[id] {
			t.Fatalf("line %d is %+v", id, line)
		}
	}
}

// Boards of 4x3 are searched on tables, and so share their threads.
func TestABatchOfSearchedBoardsKeepsItsOrder(t *testing.T) {
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	var input strings.Builder
	var want []int
	for length := 20; length < 40; length++ {
		boards, _, _ := outputOf("", "scramble", "--size", "4x3", "--seed", "1", "--length", strconv.Itoa(length))
		input.WriteString(boards)
		want = append(want, length)
	}
	const repeats = 150
	stdout, _, exit := outputOf(strings.Repeat(input.String(), repeats), "solve", "--json", "--threads", "2")
	lines := decodeLines(t, stdout)
	if exit != 0 || len(lines) != repeats*len(want) {
		t.Fatalf("exit %d with %d lines", exit, len(lines))
	}
	for i, line := range lines {
		if line.Length != want[i%len(want)] || !line.Optimal {
			t.Fatalf("line %d is %+v", i, line)
		}
	}
}

// converse starts a command on pipes. A test that waits for an answer that never comes times out.
func converse(ctx context.Context, t *testing.T, args ...string) (io.WriteCloser, *bufio.Scanner, <-chan int) {
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	stdin, typing := io.Pipe()
	reading, stdout := io.Pipe()
	t.Cleanup(func() { typing.Close() })
	exit := make(chan int, 1)
	go func() {
		exit <- Run(ctx, args, stdin, stdout, io.Discard)
		stdout.Close()
	}()
	return typing, bufio.NewScanner(reading), exit
}

func TestEachAnswerComesBeforeTheNextBoard(t *testing.T) {
	for _, args := range [][]string{{"solve", "--json"}, {"check", "--json"}, {"judge", "aoj13b"}} {
		typing, answers, exit := converse(context.Background(), t, args...)
		for _, board := range []string{"123456708\n", "1 2 3/4 5 6/0 7 8\n", "1 2 3\n4 5 6\n7 0 8\n\n"} {
			go io.WriteString(typing, board)
			if !answers.Scan() {
				t.Fatalf("%v: no answer to %q", args, board)
			}
		}
		typing.Close()
		if answers.Scan() || <-exit != 0 {
			t.Errorf("%v: did not end well after %q", args, answers.Text())
		}
	}
}

func TestInterruptWhileWaitingForInput(t *testing.T) {
	for _, args := range [][]string{{"solve", "--json"}, {"check", "--json"}, {"judge", "aoj13b"}} {
		ctx, cancel := context.WithCancel(context.Background())
		typing, answers, exit := converse(ctx, t, args...)
		go io.WriteString(typing, "123456708\n")
		answers.Scan()
		cancel()
		if answers.Scan() || <-exit != 130 {
			t.Errorf("%v: did not end as interrupted after %q", args, answers.Text())
		}
	}
}

func TestInterruptPrintsTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	board, _, _ := outputOf("", "scramble", "--size", "8x8", "--seed", "1")
	typing, answers, exit := converse(ctx, t, "solve", "--json", "--time", "1h")
	io.WriteString(typing, board)
	io.WriteString(typing, "\n") // taken only once the board is under way
	cancel()
	answers.Scan()
	if line := decodeLines(t, answers.Text())[0]; line.Status != "stopped" || line.Moves == "" || <-exit != 130 {
		t.Errorf("got %+v", line)
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

type endlessBoards struct{}

func (endlessBoards) Read(into []byte) (int, error) { return copy(into, "123456708\n"), nil }

func TestFailedOutputEndsTheRun(t *testing.T) {
	reader, writer, _ := os.Pipe()
	reader.Close()
	_, closedPipe := writer.WriteString("x") // each system has its own error
	writer.Close()
	t.Setenv("TAQUIN_CACHE", t.TempDir())
	for _, args := range [][]string{{"solve"}, {"check"}, {"judge", "hdu1043"}, {"scramble", "--count", "2000000000"}} {
		var stderr bytes.Buffer
		if exit := Run(context.Background(), args, endlessBoards{}, failingWriter{errors.New("disk full")}, &stderr); exit != 4 || !strings.Contains(stderr.String(), "disk full") {
			t.Errorf("%v on a full disk: exit %d, %q", args, exit, &stderr)
		}
		stderr.Reset()
		Run(context.Background(), args, endlessBoards{}, failingWriter{closedPipe}, &stderr)
		if stderr.Len() > 0 {
			t.Errorf("%v on a closed pipe: %q", args, &stderr)
		}
	}
}

func TestUsersTextCannotSteerTheTerminal(t *testing.T) {
	const escape = "\x1b]0;x\a\u009b"
	stdout, stderr, _ := outputOf("title"+escape+"\n1 2\n0 3\n{\"id\":\"\u009b\",\"board\":\"1 0/\"}\n"+escape, "solve", "-", escape)
	_, usage, _ := outputOf("", "solve", "--"+escape)
	if all := stdout + stderr + usage; strings.ContainsAny(all, "\x1b\a\u009b") || stdout == "" || stderr == "" {
		t.Errorf("got %q", all)
	}
}

func TestEveryCommandHasExamples(t *testing.T) {
	for _, cmd := range newRoot().Commands() {
		if cmd.Short == "" || !cmd.Hidden && !strings.Contains(cmd.Example, "taquin "+cmd.Name()) {
			t.Errorf("%s has no summary or no example", cmd.Name())
		}
	}
}
