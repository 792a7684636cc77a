package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// javaScriptFiles returns what the site and the npm package share: the
// licences, and src/ with the engine and Go's own glue for it.
var javaScriptFiles = sync.OnceValues(func() ([]file, error) {
	sources, err := readTree("js/src", 0o644)
	if err != nil {
		return nil, err
	}
	engine, err := buildEngine()
	if err != nil {
		return nil, err
	}
	goRoot, err := runGo(enginePlatform, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := readFiles(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm"), []string{"wasm_exec.js"}, 0o644)
	if err != nil {
		return nil, err
	}
	licence, err := readFiles(".", []string{"LICENSE"}, 0o644)
	if err != nil {
		return nil, err
	}
	notices, err := gatherNotices(enginePlatform, picturesTags, enginePackage)
	src := slices.Concat(sources, glue, engine)
	return append(within("src", src), licence[0], notices), err
})

// within returns the files moved into a folder.
func within(folder string, files []file) []file {
	files = slices.Clone(files)
	for i := range files {
		files[i].name = folder + "/" + files[i].name
	}
	return files
}

// buildNPM returns the tarball that npm pack would make.
func buildNPM(b build, _ []string) ([]file, error) {
	shared, err := javaScriptFiles()
	if err != nil {
		return nil, err
	}
	manual, err := readManual("javascript.md")
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile("js/package.json")
	if err != nil {
		return nil, err
	}
	var description map[string]json.RawMessage // raw, as the order within "exports" has meaning
	if err := json.Unmarshal(own, &description); err != nil {
		return nil, err
	}
	version := strings.TrimPrefix(b.version, "v")
	description["version"] = json.RawMessage(`"` + version + `"`)
	for _, key := range []string{"private", "scripts", "devDependencies"} {
		delete(description, key)
	}
	described, err := json.MarshalIndent(description, "", "  ")
	if err != nil {
		return nil, err
	}
	var tarball bytes.Buffer
	files := append([]file{{"package.json", 0o644, described}, {"README.md", 0o644, manual}}, shared...)
	err = writeTar(&tarball, "package", b.committed, files)
	return []file{{name: "taquin-" + version + ".tgz", data: tarball.Bytes()}}, err
}
