package relink

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command.Args, err, text)
	}
	return string(text)
}

// exercise returns testdata/exercise.go as Go links it.
func exercise(t *testing.T) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "exercise.wasm")
	build := exec.Command("go", "build", "-trimpath", "-o", path, "testdata/exercise.go")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)
	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func TestAProgramPrintsWhatItDoesNatively(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("skipping: node is not on PATH")
	}
	module, err := Module(exercise(t))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "relinked.wasm")
	if err := os.WriteFile(path, module, 0o666); err != nil {
		t.Fatal(err)
	}
	goRoot := strings.TrimSpace(output(t, exec.Command("go", "env", "GOROOT")))
	node := exec.Command("node", filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), path)
	node.Env = []string{} // Go has little room for it
	want := output(t, exec.Command("go", "run", "testdata/exercise.go"))
	if got := output(t, node); got != want {
		t.Errorf("it printed\n%s\nand natively\n%s", got, want)
	}
}

func TestJoiningKeepsASegmentThatLiesInAGap(t *testing.T) {
	got := join([]segment{{12, []byte("b")}, {10, []byte("a")}, {15, []byte("c")}, {9000, []byte("d")}})
	if want := []segment{{10, []byte("a\x00b\x00\x00c")}, {9000, []byte("d")}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// bodyOf returns a function as Go writes it, with one address for each basic block. A block is given
// the number by which a branch at its top level names the dispatcher's loop.
func bodyOf(blocks ...func(loop byte) []byte) []byte {
	const typeI32 = 0x7f
	body := []byte{1, 1, typeI32, opGlobalGet, 0, opLocalSet, localSP, opBlock, noResult, opLoop, noResult}
	body = append(body, bytes.Repeat([]byte{opBlock, noResult}, len(blocks))...)
	body = append(body, opLocalGet, localPC, opBrTable, byte(len(blocks)-1))
	for i := range blocks {
		body = append(body, byte(i))
	}
	for i, code := range blocks {
		body = append(append(body, opEnd), code(byte(len(blocks)-1-i))...)
	}
	return append(body, opEnd, opUnreachable, opEnd, opI32Const, 1, opEnd)
}

func TestOnlyALoopWithACallNeedsTheDispatcher(t *testing.T) {
	nothing := func(byte) []byte { return []byte{opNop} }
	calls := func(loop byte) []byte { return []byte{opCall, 0, opBrIf, loop + 1} }
	repeats := func(loop byte) []byte {
		return []byte{opLocalGet, localSP, opIf, noResult, opI32Const, 1, opLocalSet, localPC, opBr, loop + 1, opEnd}
	}
	returns := func(byte) []byte { return []byte{opI32Const, 0, opReturn} }
	for _, c := range []struct {
		name    string
		body    []byte
		entries []int
		isLoop  bool
	}{
		{"no call", bodyOf(nothing, nothing, repeats, returns), []int{0}, true},
		{"a call before", bodyOf(calls, nothing, repeats, returns), []int{0, 1}, true},
		{"a call inside", bodyOf(nothing, calls, repeats, returns), []int{0, 1, 2}, false},
	} {
		f, err := parseFunction(c.body)
		if err != nil {
			t.Fatal(c.name, err)
		}
		f.link()
		var entries []int
		for _, b := range f.analyse().successors {
			entries = append(entries, b.address)
		}
		if !slices.Equal(entries, c.entries) || f.blocks[1].isLoop != c.isLoop {
			t.Errorf("%s: the entries are %v, and the loop is a real one: %v", c.name, entries, f.blocks[1].isLoop)
		}
	}
}

func TestWhatGoDoesNotWriteIsRefused(t *testing.T) {
	for want, code := range map[string][]byte{
		"unknown opcode 0xfd": {0xfd, 0},
		"unknown form":        {opBr, 0},
		"has a br_table":      {opBrTable, 0, 0},
	} {
		_, err := parseFunction(bodyOf(func(byte) []byte { return code }))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	module := exercise(t)
	for want, damaged := range map[string][]byte{
		"not a WebAssembly": module[1:],
		"cut short":         module[:len(module)/2],
		"new format":        bytes.Replace(module, []byte(tableMagic), []byte("\xf2"+tableMagic[1:]), 1),
	} {
		if _, err := Module(damaged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
