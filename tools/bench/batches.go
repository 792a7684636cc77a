package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// measureBatches measures the reader and the writer, on boards whose search takes next to nothing.
func measureBatches(b *bench) {
	boards := b.uniform("3x3", 200_000)
	for _, form := range []struct {
		name, header, frame string // the frame is given the board and its number
		separators          *strings.Replacer
	}{
		{"board text", "", "%[1]s", strings.NewReplacer()},
		{"packed digits", "", "%[1]s", strings.NewReplacer(" ", "", "/", "")},
		{"nested arrays", "", "[[%[1]s]]", strings.NewReplacer(" ", ",", "/", "],[")},
		{"grids of three lines", "", "%[1]s\n", strings.NewReplacer("/", "\n")},
		{"JSON Lines", "", `{"id":%[2]d,"board":"%[1]s"}`, strings.NewReplacer()},
		{"CSV", "id,board\n", "%[2]d,%[1]s", strings.NewReplacer()},
	} {
		written := make([]board, len(boards))
		for i, next := range boards {
			written[i].line = fmt.Sprintf(form.frame, form.separators.Replace(next.line), i)
		}
		written[0].line = form.header + written[0].line
		able := b.withCommitsOnly()
		able.peers = slices.DeleteFunc(able.peers, func(p peer) bool { return !p.earlier.reads(written[0]) })
		able.race("200,000 3x3 boards as "+form.name, written)
	}
}

// reads reports whether a build can read a board as it is written.
func (b *bench) reads(one board) bool {
	var output strings.Builder
	b.run(call{program: b.taquin, input: one.line + "\n", args: []string{"solve", "--json"}, output: &output, mayFail: true})
	return strings.HasPrefix(output.String(), `{"`) && !strings.Contains(output.String(), `"error"`)
}

// measureArrays runs each call in a Python of its own, so that its time includes starting the program.
func measureArrays(b *bench) {
	const script = `
import time, taquin
boards = taquin.boards(%d, "%s", seed=%d)
began = time.perf_counter()
%s
print(time.perf_counter() - began)`
	b.buildTables("4x4")
	packages := b.emptyCache()
	program := filepath.Join(packages, "taquin", "bin", "taquin")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	b.check(os.CopyFS(filepath.Join(packages, "taquin"), os.DirFS("python/taquin")))
	b.check(errors.Join(os.RemoveAll(filepath.Dir(program)), os.Mkdir(filepath.Dir(program), 0o755)))
	b.check(os.Link(b.taquin, program))
	for _, c := range []struct {
		count      int
		size, call string
	}{
		{1e6, "4x4", `taquin.boards(len(boards), "4x4")`},
		{1e6, "3x3", "taquin.distances(boards)"},
		{1e6, "3x3", `taquin.distances(boards, metric="multi")`},
		{1e6, "3x3", "taquin.best_moves(boards)"},
		{1e6, "4x4", `taquin.estimates(boards, heuristic="manhattan")`},
		{1e6, "4x4", `taquin.estimates(boards, heuristic="pattern")`},
		{1e5, "4x4", "taquin.distances(boards)"},
		{1e4, "3x3", "list(taquin.solve_many(boards.tolist()))"},
	} {
		var seconds strings.Builder
		b.run(call{
			program: "python3", args: []string{"-B", "-"}, input: fmt.Sprintf(script, c.count, c.size, b.seed, c.call),
			cache: b.cache, environment: []string{"PYTHONPATH=" + packages}, output: &seconds, mustSucceed: true,
		})
		row(fmt.Sprintf("`%s` on %d of %s", c.call, c.count, c.size), "%.4s s", seconds.String())
	}
}
