package main

import (
	"fmt"
	"strings"
)

// The race detector needs cgo, and so a C compiler. By default a program that is built
// with it sleeps for a second before it exits.
var raceEnv = []string{"CGO_ENABLED=1", "GORACE=atexit_sleep_ms=0"}

// Most of the time goes to compiling. So there is no debugging information, which a race's
// report does not need, and the two largest libraries of the tests are not optimised.
var raceFlags = []string{
	"-race", "-short", "-vet=off",
	"-gcflags=all=-dwarf=false",
	"-gcflags=github.com/chromedp/...=-dwarf=false -N -l",
	"-gcflags=github.com/nats-io/nats-server/...=-dwarf=false -N -l",
}

// raceTests lists the concurrent packages, each with a pattern for the tests that put its
// goroutines to work. The detector slows a search about tenfold, so CI has no time for the rest.
var raceTests = []struct{ folder, tests string }{
	{".", "AnyShapeAndGoalIsAnswered|CancellingLeaksNothing|StoppingKeepsTheBestSoFar|ArraysWithUnsolvable|LargeBoardsWithWalls"},
	{"internal/approx/beam", "ShardsTogether"},
	{"internal/approx/multibeam", "ImproveBeatsConstruction"},
	{"internal/approx/short", "RetracingOnThreads"},
	{"internal/approx/sweep", "AnyShapeAndThreads"},
	{"internal/census", "TwelveCellsOnThreads"},
	{"internal/cli", "BatchKeepsItsOrder|EachAnswerComesBefore|FailedOutputEndsTheRun|CompareCreditsALength"},
	{"internal/cluster", "WorkerKilled|CoordinatorKilled$|TasksAndResultsDuplicated"},
	{"internal/deal", "AnArrayIsTheSame"},
	{"internal/localjudge", "AnInterruptedClass|ARunThatWasSlowed"},
	{"internal/prove/multitile", "ThreadsCoverTheSameTree|TableEntries"},
	{"internal/prove/pdbida", "OnePoolServesEveryGoal|FrontiersAreCharged"},
	{"internal/search", "BorrowersWait|BoundsKeepTheBest|OnlyIdleCores|AMeterReports|ThreadsWalkEachSubtree"},
	{"internal/solve", "SharedPlainSearchMatchesOneThread|AnyLongProofShares|SkippingAThresholdLoses"},
	{"internal/tables/policy", "BuiltSideBySideKeep"},
	{"internal/tables/prune", "SequencesMatchPublished"},
	{"internal/tables/store", "WritersTakeTurns|LoadingStopsWithItsContext|AFileIsReplacedOnceItsReader"},
	{"internal/vision", "ReadStopsWithItsContext|AHiddenNumber"},
	{"internal/web", "ManyClientsGet|AStreamsBounds|AFullServerRefuses|ASearchStopsWhenItsClientLeaves"},
}

// racedElsewhere lists the other packages that start goroutines, each with the reason why it has no row.
// A test requires every such package to be in one list or the other.
var racedElsewhere = map[string]string{
	"internal/compare":            "the tests of cli run it",
	"internal/console":            "the tests of cli run it",
	"internal/localjudge/sandbox": "the tests of localjudge run it",
	"internal/service":            "the tests of web run it",
	"internal/tables/pdb":         "the tests of pdbida build tables on threads",
	"internal/wasm":               "WebAssembly has one thread",
}

// testRaces runs raceTests in one "go test", which can then run some packages while it compiles others.
func testRaces(args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("race takes no arguments, but got %q", args)
	}
	s := suite{env: raceEnv, flags: raceFlags}
	var patterns []string
	for _, row := range raceTests {
		s.packages = append(s.packages, "./"+row.folder)
		patterns = append(patterns, row.tests)
	}
	s.tests = strings.Join(patterns, "|")
	return s.run()
}
