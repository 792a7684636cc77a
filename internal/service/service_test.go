package service

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// Under WebAssembly these contexts never end during a search, and hide the one that lets a stop in.
func TestWhatTheBrowserRunsDerivesContextsThroughPackageSearch(t *testing.T) {
	const format = `{{if and .Module .Module.Main (ne .Name "search")}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	listed, err := exec.Command("go", "list", "-deps", "-f", format, ".").Output()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip("go is not on PATH")
	}
	if err != nil || len(listed) == 0 {
		t.Fatalf("no files are listed: %v", err)
	}
	unpolled := regexp.MustCompile(`context\.(With(Cancel|Deadline|Timeout)|AfterFunc)|errgroup\.WithContext`)
	for path := range strings.Lines(string(listed)) {
		source, err := os.ReadFile(strings.TrimSpace(path))
		if found := unpolled.Find(source); found != nil || err != nil {
			t.Errorf("%s uses %s (%v)", strings.TrimSpace(path), found, err)
		}
	}
}
