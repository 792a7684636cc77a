package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// cost is what one whole process took.
type cost struct {
	seconds float64
	peakMB  float64 // 0 where the system does not tell
}

// call is one run of a program.
type call struct {
	program, cache, input string
	args, environment     []string
	output                io.Writer // nil discards it
	mustSucceed, mayFail  bool
}

// run gives a program files for its input and output. Serving pipes would take a core from it.
func (b *bench) run(c call) cost {
	var notes bytes.Buffer
	input, output := b.scratchFile(c.input), b.scratchFile("")
	defer b.removeFiles(input, output)
	command := exec.Command(c.program, c.args...)
	command.Env = slices.Concat(os.Environ(), []string{"TAQUIN_CACHE=" + c.cache}, c.environment)
	command.Stdin, command.Stdout, command.Stderr = input, output, &notes
	runtime.GC() // or the collection of the last run's answers would take a core from this one
	began := time.Now()
	err := command.Run()
	took := time.Since(began)
	if c.output != nil {
		_, copyErr := io.Copy(c.output, io.NewSectionReader(output, 0, math.MaxInt64))
		b.check(copyErr)
	}
	// The exit codes 1 and 3, unsolvable and stopped, are answers.
	exit, exited := errors.AsType[*exec.ExitError](err)
	answered := exited && (exit.ExitCode() == 1 || exit.ExitCode() == 3)
	if err != nil && (!answered || c.mustSucceed) && !c.mayFail {
		b.check(fmt.Errorf("%s: %w\n%s", command, err, &notes))
	}
	return cost{took.Seconds(), peakMB(command.ProcessState)}
}

// scratchFile returns a new file that holds a text, open at its start.
func (b *bench) scratchFile(text string) *os.File {
	file, err := os.CreateTemp(b.folder, "text-")
	b.check(err)
	_, err = file.WriteAt([]byte(text), 0)
	b.check(err)
	return file
}

func (b *bench) removeFiles(files ...*os.File) {
	for _, file := range files {
		b.check(errors.Join(file.Close(), os.Remove(file.Name())))
	}
}

// text runs taquin and returns what it prints.
func (b *bench) text(cache, input string, args ...string) (string, cost) {
	var output strings.Builder
	cost := b.run(call{program: b.taquin, cache: cache, input: input, args: args, output: &output})
	return output.String(), cost
}

func (b *bench) emptyCache() string {
	folder, err := os.MkdirTemp(b.folder, "cache-")
	b.check(err)
	return folder
}

// buildTables fills the cache, and reports the cost of that.
func (b *bench) buildTables(args ...string) {
	output, cost := b.text(b.cache, "", b.buildArguments(args)...)
	_, files, _ := strings.Cut(output, ": ")
	files, _, _ = strings.Cut(files, ", in ")
	row("`tables build "+strings.Join(args, " ")+"`", "%.1f s, %.0f MB of memory; %s", cost.seconds, cost.peakMB, files)
	for _, other := range b.builds()[1:] {
		other.text(b.cache, "", b.buildArguments(args)...) // it may have other tiers
	}
}

// withEmptyCache returns the build with a cache of its own, and what removes that.
func (b *bench) withEmptyCache() (_ *bench, remove func()) {
	fresh := *b
	fresh.cache = b.emptyCache()
	return &fresh, func() { b.check(os.RemoveAll(fresh.cache)) }
}

func (b *bench) buildArguments(args []string) []string {
	if b.memory != "" {
		args = append(slices.Clip(args), "--memory", b.memory)
	}
	return append([]string{"tables", "build"}, args...)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
