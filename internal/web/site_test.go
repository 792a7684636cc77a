package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"image/png"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
)

// sitePath is where the tests put the site, which must not count on being at the root.
const sitePath = "/games/taquin"

// builtSite is the static site as the release tool writes it.
var builtSite = sync.OnceValues(func() (fstest.MapFS, error) {
	out, err := os.MkdirTemp("", "taquin-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	release := exec.Command("go", "run", "./tools/release", "-only", "site", "-out", out)
	release.Dir = "../.."
	if output, err := release.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	written, files := os.DirFS(filepath.Join(out, "site")), fstest.MapFS{}
	return files, fs.WalkDir(written, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = new(fstest.MapFile)
			files[name].Data, err = fs.ReadFile(written, name)
		}
		return err
	})
})

// siteFiles returns a copy of the site that a test may add to.
func siteFiles(t *testing.T) fstest.MapFS {
	t.Helper()
	if testing.Short() {
		t.Skip("skipping a test of the static site in short mode")
	}
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return maps.Clone(files)
}

// startSite is startServer for the static site: a plain file server on an origin of its own.
func startSite(t *testing.T) *testServer {
	t.Helper()
	return serveSite(t, http.FileServerFS(siteFiles(t)))
}

func serveSite(t *testing.T, files http.Handler) *testServer {
	server := serveOnFreshOrigin(t, http.StripPrefix(sitePath, files))
	return &testServer{t: t, url: server.URL + sitePath, stop: server.Close}
}

// laterFiles are those that the site fetches only when it needs them, or to keep them for use offline.
var laterFiles = []string{"src/taquin-pictures.wasm", "src/taquin-weights.bin"}

// firstFiles returns the site without its laterFiles.
func firstFiles(t *testing.T) fstest.MapFS {
	files := siteFiles(t)
	for _, name := range laterFiles {
		delete(files, name)
	}
	return files
}

// compressedSize returns the bytes that a host sends for the files, if it uses gzip.
func compressedSize(files fstest.MapFS) int {
	var compressed bytes.Buffer
	for _, file := range files {
		writer := gzip.NewWriter(&compressed)
		writer.Write(file.Data)
		writer.Close()
	}
	return compressed.Len()
}

// The npm package's first download is a part of the site's, so this holds for it too.
func TestTheSiteIsSmallCompressed(t *testing.T) {
	first, whole := compressedSize(firstFiles(t)), compressedSize(siteFiles(t))
	t.Logf("%d bytes before a first 4x4 board is proven, and %d in all", first, whole)
	if first > 2_500_000 || whole > 7_500_000 {
		t.Error("the site is too large")
	}
}

func TestTheManifestsIconsHaveTheirSizes(t *testing.T) {
	files := siteFiles(t)
	var manifest struct{ Icons []struct{ Src, Sizes string } }
	if err := json.Unmarshal(files["manifest.json"].Data, &manifest); err != nil || len(manifest.Icons) == 0 {
		t.Fatalf("%v: %+v", err, manifest)
	}
	for _, icon := range manifest.Icons {
		picture, err := png.DecodeConfig(bytes.NewReader(files[icon.Src].Data))
		if size := fmt.Sprintf("%dx%d", picture.Width, picture.Height); err != nil || size != icon.Sizes {
			t.Errorf("%s is %s, %v", icon.Src, size, err)
		}
	}
}
