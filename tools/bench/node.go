package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// nodeScript proves the boards of its input one after another, as a user of the npm package would.
const nodeScript = `import { readFileSync } from "node:fs";
import { solve } from "taquin";

for (const board of readFileSync(0, "utf8").trim().split("\n")) {
  const { length, optimal } = await solve(board);
  console.log(optimal ? length : "unproven");
}
`

// measureNode times the npm package in turns with the command on one thread. Neither has a table at the start.
func measureNode(b *bench) {
	names, scripts := []string{"ours"}, []string{b.installPackage()}
	for _, p := range b.withCommitsOnly().peers {
		if p.earlier.source != "" { // a binary alone makes no package
			names, scripts = append(names, p.name), append(scripts, p.earlier.installPackage())
		}
	}
	boards := b.uniform("4x4", 200)
	for _, set := range []struct {
		what   string
		boards []board
	}{
		{"200 uniform 4x4 boards in Node, with nothing stored", boards},
		{"The first of them alone", boards[:1]},
	} {
		var native []float64
		inNode := make([][]float64, len(scripts))
		for range b.rounds {
			command := b.solve(b.emptyCache(), set.boards, "--optimal", "--threads", "1")
			native = append(native, command.seconds)
			for i, script := range scripts {
				inNode[i] = append(inNode[i], b.runNode(names[i], script, set.boards, command.answers))
			}
		}
		row(set.what, "whole process %.3g s", median(inNode[0]))
		row("The same, the command on one thread", "%s", compared(inNode[0], native))
		for i := 1; i < len(scripts); i++ {
			row("The same, "+names[i]+" in Node", "%s", compared(inNode[0], inNode[i]))
		}
	}
}

// installPackage builds the npm package, installs it in a new folder, and returns the path of nodeScript there.
func (b *bench) installPackage() string {
	app := b.emptyCache()
	runIn := func(folder, program string, args ...string) {
		command := exec.Command(program, args...)
		command.Dir, command.Stderr = folder, os.Stderr
		b.check(command.Run())
	}
	runIn(b.source, "go", "run", "./tools/release", "-only", "npm", "-out", app)
	b.check(os.WriteFile(filepath.Join(app, "package.json"), []byte(`{"type": "module"}`), 0o644))
	tarballs, err := filepath.Glob(filepath.Join(app, "*.tgz"))
	b.check(err)
	runIn(app, "npm", append([]string{"install", "--offline", "--no-audit", "--no-fund"}, tarballs...)...)
	script := filepath.Join(app, "prove.js")
	b.check(os.WriteFile(script, []byte(nodeScript), 0o644))
	return script
}

// runNode returns the seconds of one process, which must find the command's lengths.
func (b *bench) runNode(name, script string, boards []board, want []answer) float64 {
	var input, output strings.Builder
	for _, next := range boards {
		input.WriteString(next.line + "\n")
	}
	node := call{program: "node", args: []string{script}, input: input.String(), output: &output, mustSucceed: true}
	cost := b.run(node)
	got, err := parseLengths(output.String())
	b.check(err)
	b.check(disagreement(name+" in Node", want, got))
	return cost.seconds
}
