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
	// earlier is nil unless the peer is a build of Taquin.
	earlier *bench
}

// compileCommit builds Taquin as it was at a commit, with the same GOFLAGS.
func (b *bench) compileCommit(commit string) (binary, source string) {
	source = filepath.Join(b.emptyCache(), "source")
	for _, args := range [][]string{
		{"clone", "--quiet", "--no-checkout", ".", source},
		{"-C", source, "checkout", "--quiet", b.resolve(commit)},
	} {
		b.run(call{program: "git", args: args, mustSucceed: true})
	}
	return b.compileIn(source, filepath.Base(filepath.Dir(source)), "./cmd/taquin", "CGO_ENABLED=0"), source
}

// buildPeer runs another build of Taquin, whose source may be unknown.
// It shares the cache, since a table's name fixes its content.
func (b *bench) buildPeer(name, binary, source string) peer {
	earlier := *b
	earlier.taquin, earlier.source, earlier.peers = binary, source, nil
	solve := func(boards []board, _ []answer, flags []string) totals { return earlier.prove(boards, flags...) }
	return peer{name: name, earlier: &earlier, solve: solve}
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
