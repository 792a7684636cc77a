package main

import (
	"debug/buildinfo"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// build is what Go derives from the checkout.
type build struct {
	version   string // a tag or a pseudo-version, with +dirty if files have been changed
	committed time.Time
}

// currentBuild reads the stamp that Go puts on a program built here.
func currentBuild() (build, error) {
	dir, err := os.MkdirTemp("", "taquin-release")
	if err != nil {
		return build{}, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "stamped")
	if _, err := runGo("", "build", "-ldflags=-s -w", "-o", program, "./tools/test"); err != nil {
		return build{}, err
	}
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return build{}, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			committed, err := time.Parse(time.RFC3339, setting.Value)
			return build{info.Main.Version, committed}, err
		}
	}
	log.Println("this is not a git clone, so the version is v0.0.0")
	return build{"v0.0.0", time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}, nil
}

// compile returns the programs of some packages, for a platform such as "linux/amd64".
// Further flags of go build may come before the packages.
func compile(platform string, packages ...string) ([]file, error) {
	dir, err := os.MkdirTemp("", "taquin-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", dir + "/"}
	if _, err := runGo(platform, append(args, packages...)...); err != nil {
		return nil, err
	}
	return readTree(dir, 0o755)
}

// runGo runs the go command for a platform, or with none for this machine.
func runGo(platform string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	if platform != "" {
		system, processor, _ := strings.Cut(platform, "/")
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	}
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), err
}
