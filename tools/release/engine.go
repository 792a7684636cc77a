package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/tools/release/relink"
)

const enginePlatform, enginePackage = "js/wasm", "./cmd/taquin-wasm"

// The build tags of the engine's two programs. internal/wasm describes them.
const (
	solverTags   = "-tags=noweights,nopictures"
	picturesTags = "-tags=noweights"
)

// notInlined holds the packages that no search spends its time in.
// Without inlining there, the engine is 60 KB less to download.
var notInlined = []string{
	".", "./internal/format/...", "./internal/service",
	"./internal/stages", "./internal/coach", "./internal/tables/store",
}

// buildEngine returns the files that js/src/host.js loads. Only the first is needed to prove a small board.
func buildEngine() ([]file, error) {
	solver, solverErr := compileEngine(solverTags)
	pictures, picturesErr := compileEngine(picturesTags)
	weights, weightsErr := gatherWeights()
	return []file{
		{"taquin.wasm", 0o644, solver},
		{"taquin-pictures.wasm", 0o644, pictures},
		{"taquin-weights.bin", 0o644, weights},
	}, errors.Join(solverErr, picturesErr, weightsErr)
}

func compileEngine(tags string) ([]byte, error) {
	args := []string{tags}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	programs, err := compile(enginePlatform, append(args, enginePackage)...)
	if err != nil {
		return nil, err
	}
	return relink.Module(programs[0].data)
}

// gatherWeights returns the beam's files, in the order in which a program without them installs them.
func gatherWeights() (all []byte, err error) {
	for kind := range beam.Kinds {
		weights, err := os.ReadFile(filepath.Join("internal/approx/beam/weights", kind.File()))
		if err != nil {
			return nil, err
		}
		all = append(all, weights...)
	}
	return all, nil
}
