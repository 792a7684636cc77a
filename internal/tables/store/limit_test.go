package store

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const limitedSize = 10_000

// use loads or builds a table in a new Store that has room for two, as one run of the command would.
func use(t *testing.T, dir, name string, asked bool) {
	t.Helper()
	s := Open(dir, 1, nil)
	defer s.Close()
	s.SetLimit(2 * (limitedSize + headerSize))
	if asked {
		s.Keep(name)
	}
	build := func(context.Context, func(float64)) ([]byte, error) { return make([]byte, limitedSize), nil }
	if _, err := s.Get(t.Context(), Spec{Name: name, Build: build}, nil); err != nil {
		t.Fatal(err)
	}
	// File dates may be too coarse to order uses that follow so fast.
	records, _ := filepath.Glob(filepath.Join(dir, "*"+useSuffix))
	for _, record := range records {
		info, _ := os.Stat(record)
		if err := os.Chtimes(record, time.Time{}, info.ModTime().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
}

func requireFiles(t *testing.T, dir, want string) {
	t.Helper()
	files, _ := Open(dir, 1, nil).Files()
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name, tableSuffix))
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the cache holds %q, want %q", got, want)
	}
}

func TestTheLeastRecentlyUsedTableGoesFirst(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a", "b", "a", "c"} {
		use(t, dir, name, false)
	}
	requireFiles(t, dir, "a c")
}

func TestWhatWasAskedForOrStoredEarlierStays(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir, 1, nil)
	s.SaveCheckpoint("proof", make([]byte, 3*limitedSize))
	s.publish(filepath.Join(dir, "released"+tableSuffix), make([]byte, limitedSize), false)
	use(t, dir, "released", false)
	use(t, dir, "built", true)
	use(t, dir, "later", false)
	use(t, dir, "later", true)
	for _, name := range []string{"x", "y", "z"} {
		use(t, dir, name, false)
	}
	requireFiles(t, dir, "built later proof.checkpoint released y z")
}

func TestAUseRecordOfVersion1IsOnlyForItsOwnFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a"+tableSuffix)
	if os.WriteFile(path, nil, 0o644) != nil || os.WriteFile(path+useSuffix, []byte("taquin table use 1: 1798761600000000000\n"), 0o644) != nil {
		t.Fatal("cannot write the files")
	}
	for seconds, want := range map[int64]bool{1798761600: true, 1798761610: false} {
		if err := os.Chtimes(path, time.Time{}, time.Unix(seconds, 0)); err != nil || isRecordOf(path) != want {
			t.Errorf("dated %d: want %v (%v)", seconds, want, err)
		}
	}
}

func TestLoadingStopsWithItsContextAndKeepsTheFile(t *testing.T) {
	dir := t.TempDir()
	use(t, dir, "a", false)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := Open(dir, 1, nil)
	if table, err := s.loadOrBuild(ctx, Spec{Name: "a"}, nil); table != nil || err != context.Canceled {
		t.Errorf("got %v, %v", table, err)
	}
	requireFiles(t, dir, "a")
}
