package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A tally counts the tests of one run that did not fail.
type tally struct{ passed, skipped int }

// goTest runs "go test" with more variables in its environment, and prints a report. It takes no cached result:
// many tests depend on browsers, compilers and emulators, of which the cache knows nothing.
func goTest(env []string, args ...string) (tally, error) {
	command := exec.Command("go", append([]string{"test", "-json", "-count=1"}, args...)...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	events, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return tally{}, err
	}
	tests := report(events, os.Stdout)
	return tests, command.Wait()
}

// event is a line of "go test -json".
type event struct{ Action, Package, Test, Output string }

// report prints each package's result, the output of tests that did not pass, and the skips.
func report(events io.Reader, out io.Writer) (tests tally) {
	output := map[[2]string][]string{} // by package and test, until the test passes
	skipped := map[string][]string{}   // by reason
	for decoder := json.NewDecoder(events); ; {
		var e event
		if decoder.Decode(&e) != nil {
			break
		}
		key := [2]string{e.Package, e.Test}
		switch {
		case e.Test == "":
			if e.Output != "PASS\n" && !strings.HasPrefix(e.Output, "?") {
				fmt.Fprint(out, e.Output)
			}
		case e.Action == "output":
			output[key] = append(output[key], e.Output)
		case e.Action == "skip":
			tests.skipped++
			reason := skipReason(output[key])
			skipped[reason] = append(skipped[reason], e.Test)
			delete(output, key)
		case e.Action == "fail":
			fmt.Fprint(out, strings.Join(output[key], ""))
			delete(output, key)
		case e.Action == "pass":
			tests.passed++
			delete(output, key)
		}
	}
	io.Copy(out, events)
	for _, unfinished := range output { // a panic or a timeout ended them
		fmt.Fprint(out, strings.Join(unfinished, ""))
	}
	for _, reason := range slices.Sorted(maps.Keys(skipped)) {
		fmt.Fprintf(out, "skipped (%s): %s\n", reason, strings.Join(skipped[reason], ", "))
	}
	return tests
}

// skipReason returns the last message in a skipped test's output.
func skipReason(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if place, message, ok := strings.Cut(line, ": "); ok && strings.Contains(place, ".go:") {
			return strings.TrimSpace(message)
		}
	}
	return "no reason given"
}
