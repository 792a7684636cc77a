package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// peer is another solver, which takes turns with Taquin on the same boards.
type peer struct {
	name string
	// solve is given Taquin's answers too, as they spell out each board and goal.
	solve func(boards []board, ours []answer, flags []string) totals
	// buildTables is nil if the peer looks after its own.
	buildTables func(args ...string)
	// earlier is nil unless the peer is a build of Taquin.
	earlier *bench
}

// commitPeer builds Taquin as it was at a commit, with the same GOFLAGS and a cache of its own.
func (b *bench) commitPeer(commit string) peer {
	source := filepath.Join(b.emptyCache(), "source")
	for _, args := range [][]string{
		{"clone", "--quiet", "--no-checkout", ".", source},
		{"-C", source, "checkout", "--quiet", b.resolve(commit)},
	} {
		b.run(call{program: "git", args: args, mustSucceed: true})
	}
	earlier := *b
	earlier.source = source
	earlier.taquin = b.compileIn(source, filepath.Base(filepath.Dir(source)), "./cmd/taquin", "CGO_ENABLED=0")
	earlier.cache = filepath.Join(b.cache, b.resolve(commit))
	return peer{
		name:        commit,
		earlier:     &earlier,
		solve:       func(boards []board, _ []answer, flags []string) totals { return earlier.prove(boards, flags...) },
		buildTables: func(args ...string) { earlier.text(earlier.cache, "", earlier.buildArguments(args)...) },
	}
}

// withCommitsOnly leaves out the other programs, for work that they cannot be given.
func (b *bench) withCommitsOnly() *bench {
	only := *b
	only.peers = slices.DeleteFunc(slices.Clone(b.peers), func(p peer) bool { return p.earlier == nil })
	return &only
}

func (b *bench) resolve(commit string) string {
	var hash bytes.Buffer
	args := []string{"rev-parse", "--verify", commit + "^{commit}"}
	b.run(call{program: "git", args: args, output: &hash, mustSucceed: true})
	return strings.TrimSpace(hash.String())
}

// commandPeer runs a program that speaks as docs/benchmarks.md says. Spaces separate its arguments.
func (b *bench) commandPeer(command string) peer {
	words := strings.Fields(command)
	if len(words) == 0 {
		b.check(fmt.Errorf("-peer needs a command"))
	}
	_, err := exec.LookPath(words[0])
	b.check(err)
	return peer{name: filepath.Base(words[0]), solve: func(_ []board, ours []answer, _ []string) totals {
		var input, output strings.Builder
		for _, a := range ours {
			line, err := withBlankLast(a.Board, a.Goal)
			b.check(err)
			input.WriteString(line + "\n")
		}
		run := call{program: words[0], args: words[1:], input: input.String(), output: &output, mustSucceed: true}
		t := totals{cost: b.run(run)}
		t.answers, err = parseLengths(output.String())
		b.check(err)
		for _, a := range t.answers {
			t.searched += a.Seconds
		}
		return t
	}}
}

// withBlankLast returns the numbers of a board that is as far from 1, 2, ..., 0
// as start is from goal, whose blank must be first or last.
func withBlankLast(start, goal string) (string, error) {
	separator := func(r rune) bool { return r == ' ' || r == '/' }
	tiles, homes := strings.FieldsFunc(start, separator), strings.FieldsFunc(goal, separator)
	if len(homes) > 0 && homes[0] == "0" { // half a turn
		slices.Reverse(tiles)
		slices.Reverse(homes)
	}
	if slices.Index(homes, "0") != len(homes)-1 || len(tiles) != len(homes) || len(homes) == 0 {
		return "", fmt.Errorf("a peer cannot be given the goal %q, as its blank is neither first nor last", goal)
	}
	for i, tile := range tiles {
		tiles[i] = strconv.Itoa((slices.Index(homes, tile) + 1) % len(homes))
	}
	return strings.Join(tiles, " "), nil
}

// parseLengths reads lines of a length and perhaps the seconds of its search, or JSON with those two.
func parseLengths(output string) (answers []answer, err error) {
	for line := range strings.Lines(output) {
		var a answer
		switch words := strings.Fields(line); {
		case len(words) == 0:
			continue
		case strings.HasPrefix(words[0], "{"):
			err = json.Unmarshal([]byte(line), &a)
		case len(words) == 1:
			a.Length, err = strconv.Atoi(words[0])
		default:
			_, err = fmt.Sscan(line, &a.Length, &a.Seconds)
		}
		if err != nil {
			return nil, fmt.Errorf("a peer printed %q, which is no length: %w", strings.TrimSpace(line), err)
		}
		answers = append(answers, a)
	}
	return answers, nil
}

// disagreement returns an error unless a peer found each of the proven lengths.
func disagreement(name string, ours, theirs []answer) error {
	if len(theirs) != len(ours) {
		return fmt.Errorf("%s answered %d of %d boards", name, len(theirs), len(ours))
	}
	for i, a := range ours {
		if theirs[i].Length != a.Length {
			return fmt.Errorf("%s gives %d moves for %s, and Taquin %d", name, theirs[i].Length, a.Board, a.Length)
		}
	}
	return nil
}

// race proves boards in turns with every peer, each in a fresh process, and prints a row for each.
// It returns Taquin's median search time.
func (b *bench) race(what string, boards []board, flags ...string) float64 {
	runs := make([][]totals, 1+len(b.peers))
	for range b.rounds {
		ours := b.prove(boards, flags...)
		runs[0] = append(runs[0], ours)
		for i, p := range b.peers {
			theirs := p.solve(boards, ours.answers, flags)
			b.check(disagreement(p.name, ours.answers, theirs.answers))
			runs[1+i] = append(runs[1+i], theirs)
		}
	}
	searched, whole := func(t totals) float64 { return t.searched }, func(t totals) float64 { return t.seconds }
	search := median(figures(runs[0], searched))
	nodes := median(figures(runs[0], func(t totals) float64 { return t.nodes }))
	row(what, "search %.3g s, whole process %.3g s; %.0f nodes a board, %.0f ns a node",
		search, median(figures(runs[0], whole)), nodes/float64(len(boards)), 1e9*search/nodes)
	for i, p := range b.peers {
		text := "whole process " + compared(figures(runs[0], whole), figures(runs[1+i], whole))
		if runs[1+i][0].searched > 0 {
			text = "search " + compared(figures(runs[0], searched), figures(runs[1+i], searched)) + "; " + text
		}
		row("The same, "+p.name, "%s", text)
	}
	return search
}

func figures(runs []totals, figure func(totals) float64) (all []float64) {
	for _, t := range runs {
		all = append(all, figure(t))
	}
	return all
}

// compared gives a peer's median time, and the median and the range of its ratios to ours, round by round.
func compared(ours, theirs []float64) string {
	ratios := make([]float64, len(ours))
	for i := range ratios {
		ratios[i] = theirs[i] / ours[i]
	}
	return fmt.Sprintf("%.3g s, %.2f times ours (%.2f to %.2f)",
		median(theirs), median(ratios), slices.Min(ratios), slices.Max(ratios))
}
