package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// board is one line of input, and what is published about it.
type board struct {
	line           string
	ID             any
	Shortest       *int
	KnownLength    int     `json:"known_length"`
	PublishedNodes float64 `json:"published_nodes"`
	PeerLength     float64 `json:"deepcubea_length"`
	PeerSeconds    float64 `json:"deepcubea_seconds"`
}

// answer is a line of "taquin solve --json".
type answer struct {
	Board, Goal    string
	Length         int
	LowerBound     int `json:"lower_bound"`
	Optimal        bool
	Moves          string `json:"blank_moves"`
	Nodes, Seconds float64
}

// totals sums the answers to some boards.
type totals struct {
	cost
	boards, proven          int
	length, nodes, searched float64
	answers                 []answer
}

func (t *totals) add(other totals) {
	t.seconds, t.peakMB = t.seconds+other.seconds, max(t.peakMB, other.peakMB)
	t.boards, t.proven = t.boards+other.boards, t.proven+other.proven
	t.length, t.nodes, t.searched = t.length+other.length, t.nodes+other.nodes, t.searched+other.searched
}

func (t totals) mean(sum float64) float64 { return sum / float64(t.boards) }

func parseBoards(text string) (boards []board) {
	for line := range strings.Lines(text) {
		if next := (board{line: strings.TrimSpace(line)}); next.line != "" {
			_ = json.Unmarshal([]byte(line), &next) // plain board text has nothing published
			boards = append(boards, next)
		}
	}
	return boards
}

// published returns a published set, or nothing if no folder of them was given.
func (b *bench) published(name string) []board {
	if b.sets == "" {
		row(name, "not measured: needs `-sets`")
		return nil
	}
	data, err := os.ReadFile(filepath.Join(b.sets, name+".jsonl"))
	b.check(err)
	return parseBoards(string(data))
}

// uniform returns boards that are the same on every run with one seed.
func (b *bench) uniform(size string, count int) []board {
	text, _ := b.text("", "", "scramble", "--size", size,
		"--count", strconv.Itoa(count), "--seed", strconv.Itoa(b.seed))
	return parseBoards(text)
}

// solve gives boards to one process, and holds its answers against the published lengths.
func (b *bench) solve(cache string, boards []board, flags ...string) (t totals) {
	var input strings.Builder
	for _, next := range boards {
		input.WriteString(next.line + "\n")
	}
	output, cost := b.text(cache, input.String(), slices.Concat([]string{"solve", "--json"}, flags)...)
	t.cost = cost
	for line := range strings.Lines(output) {
		var a answer
		b.check(json.Unmarshal([]byte(line), &a))
		if t.boards < len(boards) {
			b.check(boards[t.boards].contradicts(a))
		}
		t.add(totals{boards: 1, length: float64(max(a.Length, 0)), nodes: a.Nodes, searched: a.Seconds})
		t.answers = append(t.answers, a)
		if a.Optimal {
			t.proven++
		}
	}
	return t
}

func (known board) contradicts(a answer) error {
	if known.Shortest == nil || *known.Shortest == -1 && a.Length == -1 {
		return nil
	}
	if a.LowerBound > *known.Shortest || a.Length != 0 && a.Length < *known.Shortest {
		return fmt.Errorf("wrong answer %+v to %s", a, known.line)
	}
	return nil
}

// prove is solve with the tables cached, for boards that must all be proven.
func (b *bench) prove(boards []board, flags ...string) totals {
	t := b.solve(b.cache, boards, slices.Concat(flags, []string{"--optimal"})...)
	if t.proven != len(boards) {
		b.check(fmt.Errorf("only %d of %d boards were proven", t.proven, len(boards)))
	}
	return t
}
