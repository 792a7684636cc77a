// Command bench measures the figures of the docs on the real taquin
// binary, and prints them as Markdown. Run it from the module's root.
//
//	go run ./tools/bench [-sets DIR] [-commit COMMIT]... [-binary FILE]... [-peer COMMAND]... [SUITE]...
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
	{"4x4-batch", "20,000 and 100 of its boards as whole processes: 30 seconds", measureFifteenBatches},
	{"4x4-hard", "its 17 hardest boards: 1 minute", measureFifteenHard},
	{"reads", "the machine's memory: 5 seconds", measureReads},
	{"start", "small boards and an empty cache: 30 seconds", measureStart},
	{"batches", "200,000 3x3 boards in six forms: 20 seconds", measureBatches},
	{"arrays", "the Python package's calls on arrays; needs NumPy: 1 minute", measureArrays},
	{"5x4", "twelve 5x4 boards: 30 seconds", measureFiveByFour},
	{"shapes", "other rectangles and the multi-tile metric: 1 minute", measureShapes},
	{"5x5", "the 24-puzzle, six published boards: 3 minutes", measureTwentyFour},
	{"5x5-pick", "picking the boards for the next two suites: 4 minutes", func(b *bench) { b.middling(0) }},
	{"5x5-uniform", "twelve uniform boards of middling difficulty: 1 minute a round", measureTwentyFourUniform},
	{"5x5-first", "six of those, each with an empty cache: 2 minutes a round", measureFirstProofs},
	{"5x5-build", "building its tables: 1 minute a round", measureBuilding},
	{"5x5-turned", "its goal turned half round: 1 minute", measureHalfTurned},
	{"5x5-within", "answers within a factor of the shortest: 30 seconds", measureWithin},
	{"5x5-long", "all 50 published boards: half an hour", measureTwentyFourLong},
	{"node", "the npm package: 1 minute", measureNode},
	{"6x6", "the 35-puzzle, ten boards: an hour or two, or half an hour with -limit 10m", measureThirtyFive},
	{"partial", "partial goals: 30 seconds", measurePartialGoals},
	{"repeats", "repeated tiles: 30 seconds", measureRepeatedTiles},
	{"census", "counting every position of 12 cells: 20 seconds", measureCensus},
	{"teaching", "grading and comparing: 15 seconds", measureTeaching},
	{"short", "short solutions of published boards: 20 minutes", measureShort},
	{"large", "short solutions of uniform boards: 3 minutes", measureLarge},
	{"large-long", "the same with ten times the budget: 8 minutes", measureLargeLong},
	{"large-multi", "short solutions in the multi-tile metric: 1 minute", measureLargeMulti},
	{"light", "lightly mixed boards: 1 minute", measureLightlyMixed},
	{"walls", "short solutions of boards with walls: 1 minute", measureWalls},
	{"devquiz", "the DevQuiz's 5,000 boards: an hour and a half", measureDevQuiz},
}

func main() {
	log.SetFlags(0)
	b := new(bench)
	boards := flag.String("boards", "", "measure this `file` of boards instead; the arguments go to taquin solve")
	flag.StringVar(&b.sets, "sets", "", "the `folder` of the published sets; without it, only seeded boards are measured")
	flag.StringVar(&b.cache, "cache", "", "keep the tables in this `folder`, and not in a temporary one")
	flag.StringVar(&b.memory, "memory", "", "build the strongest tables that fit this `size`")
	flag.IntVar(&b.rounds, "rounds", 5, "take the medians of this `many` runs")
	flag.IntVar(&b.seed, "seed", 1, "the `seed` of the uniform boards")
	flag.Func("numbers", "the 5x5 boards of that seed to prove, as in `3,6,7`; otherwise they are picked", b.setNumbers)
	flag.IntVar(&b.skip, "skip", 0, "leave out this `many` boards of 5x5-long or 6x6, to carry on with a run")
	flag.DurationVar(&b.limit, "limit", 0, "give up on one of those boards after this `time`")
	commits := repeated("commit", "take turns with a build of this `commit`")
	binaries := repeated("binary", "take turns with this `file`, which is another build of taquin")
	commands := repeated("peer", "take turns with this `command`")
	flag.Usage = usage
	flag.Parse()
	if b.rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	chosen := suitesNamed(flag.Args(), *boards)
	b.prepare()
	defer os.RemoveAll(b.folder)
	for _, commit := range *commits {
		binary, source := b.compileCommit(commit)
		b.peers = append(b.peers, b.buildPeer(commit, binary, source))
	}
	for _, binary := range *binaries {
		b.peers = append(b.peers, b.buildPeer(binary, binary, ""))
	}
	for _, command := range *commands {
		b.peers = append(b.peers, b.commandPeer(command))
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, s := range chosen {
		fmt.Printf("\n| %s | Measured |\n|---|---|\n", s.name)
		s.measure(b)
	}
}

// repeated defines a flag that may be given several times.
func repeated(name, usage string) *[]string {
	var values []string
	flag.Func(name, usage+"; may be repeated", func(value string) error {
		values = append(values, value)
		return nil
	})
	return &values
}

// suitesNamed returns the suites that the arguments name, or else one for a file of boards.
func suitesNamed(args []string, file string) (chosen []suite) {
	if file != "" {
		return []suite{{name: file, measure: func(b *bench) { measureFile(b, file, args) }}}
	} else if len(args) == 0 {
		return suites
	}
	for _, name := range args {
		index := slices.IndexFunc(suites, func(s suite) bool { return s.name == name })
		if index < 0 {
			log.Fatalf("there is no suite %q; -h lists them", name)
		}
		chosen = append(chosen, suites[index])
	}
	return chosen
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
	source             string // the module's folder; empty for the current one, and for a binary
	folder, taquin     string
	sets, cache        string
	memory             string
	rounds, seed, skip int
	limit              time.Duration
	numbers            []int // of the uniform 5x5 boards to prove, counting from 1; nil until they are picked
	peers              []peer
}

// prepare makes the folders, and builds the binary.
func (b *bench) prepare() {
	var err error
	if b.folder, err = os.MkdirTemp("", "taquin-bench-"); err != nil {
		log.Fatal(err)
	}
	if b.cache == "" {
		b.cache = filepath.Join(b.folder, "cache")
	}
	b.taquin = b.compile("taquin", "./cmd/taquin", "CGO_ENABLED=0")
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
