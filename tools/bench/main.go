// Command bench measures the figures of docs/benchmarks.md on the real taquin
// binary, and prints them as Markdown. Run it from the module's root.
//
//	go run ./tools/bench [-sets DIR] [-commit COMMIT]... [-peer COMMAND]... [SUITE]...
//	go run ./tools/bench [-commit COMMIT]... [-peer COMMAND]... -boards FILE [-- FLAG OF SOLVE...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

type suite struct {
	name, about string
	measure     func(*bench)
}

var suites = []suite{
	{"4x4", "the 15-puzzle: 1 minute", measureFifteen},
	{"4x4-hard", "its 17 hardest boards: 1 minute", measureFifteenHard},
	{"reads", "the machine's memory: 5 seconds", measureReads},
	{"start", "small boards and an empty cache: 30 seconds", measureStart},
	{"batches", "small boards in five forms: 20 seconds", measureBatches},
	{"node", "the npm package: 1 minute", measureNode},
	{"shapes", "rectangles and the multi-tile metric: 1 minute", measureShapes},
	{"5x5", "the 24-puzzle, six boards: 3 minutes", measureTwentyFour},
	{"5x5-uniform", "the 24-puzzle, twelve boards: 3 minutes a round", measureTwentyFourUniform},
	{"5x5-long", "the 24-puzzle, all 50 boards: an hour", measureTwentyFourLong},
	{"6x6", "the 35-puzzle, ten boards: an hour or two, or half an hour with -limit 10m", measureThirtyFive},
	{"short", "short solutions of published boards: 20 minutes", measureShort},
	{"large", "short solutions of uniform boards: 3 minutes", measureLarge},
	{"large-long", "the same with ten times the budget: 8 minutes", measureLargeLong},
	{"walls", "short solutions of boards with walls: 1 minute", measureWalls},
	{"devquiz", "the DevQuiz's 5,000 boards: an hour and a half", measureDevQuiz},
}

func main() {
	log.SetFlags(0)
	sets := flag.String("sets", "", "the `folder` of the published sets; without it, only seeded boards are measured")
	boards := flag.String("boards", "", "measure this `file` of boards instead; the arguments go to taquin solve")
	cache := flag.String("cache", "", "keep the tables in this `folder`, and not in a temporary one")
	memory := flag.String("memory", "", "build the strongest tables that fit this `size`")
	rounds := flag.Int("rounds", 5, "take the medians of this `many` runs")
	seed := flag.Int("seed", 1, "the `seed` of the uniform boards")
	skip := flag.Int("skip", 0, "leave out this `many` boards of 5x5-long or 6x6, to carry on with a run")
	limit := flag.Duration("limit", 0, "give up on one of those boards after this `time`")
	var commits, commands []string
	flag.Func("commit", "take turns with a build of this `commit`; may be repeated", func(s string) error {
		commits = append(commits, s)
		return nil
	})
	flag.Func("peer", "take turns with this `command`; may be repeated", func(s string) error {
		commands = append(commands, s)
		return nil
	})
	flag.Usage = usage
	flag.Parse()
	if *rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	chosen := suites
	if *boards != "" {
		chosen = []suite{{name: *boards, measure: func(b *bench) { measureFile(b, *boards, flag.Args()) }}}
	} else if flag.NArg() > 0 {
		chosen = nil
		for _, name := range flag.Args() {
			index := slices.IndexFunc(suites, func(s suite) bool { return s.name == name })
			if index < 0 {
				log.Fatalf("there is no suite %q; -h lists them", name)
			}
			chosen = append(chosen, suites[index])
		}
	}
	b := newBench(*sets, *cache)
	defer os.RemoveAll(b.folder)
	b.memory, b.rounds, b.seed, b.skip, b.limit = *memory, *rounds, *seed, *skip, *limit
	for _, commit := range commits {
		b.peers = append(b.peers, b.commitPeer(commit))
	}
	for _, command := range commands {
		b.peers = append(b.peers, b.commandPeer(command))
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, s := range chosen {
		fmt.Printf("\n| %s | Measured |\n|---|---|\n", s.name)
		s.measure(b)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "usage: go run ./tools/bench [FLAG]... [SUITE]...\n\nSuites (all, if none is named):")
	for _, s := range suites {
		fmt.Fprintf(os.Stderr, "  %-11s %s\n", s.name, s.about)
	}
	fmt.Fprintln(os.Stderr, "\nFlags:")
	flag.PrintDefaults()
}

// bench is a freshly built binary and the folders that it works in.
type bench struct {
	source             string // the module's folder; empty for the current one
	folder, taquin     string
	sets, cache        string
	memory             string
	rounds, seed, skip int
	limit              time.Duration
	peers              []peer
}

func newBench(sets, cache string) *bench {
	folder, err := os.MkdirTemp("", "taquin-bench-")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{folder: folder, sets: sets, cache: cache}
	if cache == "" {
		b.cache = filepath.Join(folder, "cache")
	}
	b.taquin = b.compile("taquin", "./cmd/taquin", "CGO_ENABLED=0")
	return b
}

func (b *bench) compile(name, source string, environment ...string) string {
	return b.compileIn(".", name, source, environment...)
}

func (b *bench) compileIn(module, name, source string, environment ...string) string {
	binary := filepath.Join(b.folder, name+".exe")
	command := exec.Command("go", "build", "-o", binary, source)
	command.Dir, command.Env = module, append(os.Environ(), environment...)
	output, err := command.CombinedOutput()
	if err != nil {
		b.check(fmt.Errorf("building %s: %w\n%s", source, err, output))
	}
	return binary
}

// check ends the run on an error, as no figure after it could be trusted.
func (b *bench) check(err error) {
	if err != nil {
		os.RemoveAll(b.folder)
		log.Fatal(err)
	}
}

func row(what, format string, figures ...any) {
	fmt.Printf("| %s | %s |\n", what, fmt.Sprintf(format, figures...))
}
