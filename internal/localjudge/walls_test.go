package localjudge

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/judge"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/oracle"
)

func TestAProblemWithWalls(t *testing.T) {
	solver, _ := taquin.Open(taquin.Config{Threads: 1, NoLargeBuilds: true})
	defer solver.Close()
	for _, goal := range []string{"1 2 =/4 5 6/= 8 0", "= 1 2 3/= 5 = 7/0 9 10 11", "1 2 0 = 5/6 7 8 = 10"} {
		for _, input := range []string{``, `wall = "#"`, `wall = "-1"` + "\n" + `board = "commas"`, `board = "nested"`} {
			problem, err := judge.Parse("walls", fmt.Sprintf("goal = %q\n[input]\n%s\n[cases]\ncount = 30", goal, input))
			if err != nil {
				t.Fatal(goal, input, err)
			}
			cases, err := Cases(t.Context(), problem, solver)
			if err != nil || len(cases) != 30 {
				t.Fatal(goal, input, len(cases), err)
			}
			distances := oracle.Explore(oracle.Parse(goal), false)
			for _, slip := range []int{0, 2} { // a right program, and one that miscounts the longer solutions
				program := Program{Run: func(_ context.Context, input string, _ time.Duration) (Run, error) {
					read, err := problem.Puzzles(input)
					if err != nil {
						return Run{}, err
					}
					length := distances.Distance(wire.GridOf(read[0].Board))
					if length > 4 {
						length += slip
					}
					return Run{Verdict: Accepted, Output: fmt.Sprintln(length)}, nil
				}}
				report, err := Test(t.Context(), Config{
					Problem: problem, Cases: cases, Solver: solver, Workers: 1, Patience: time.Hour,
					OnProgress: func(message.Wording, float64) {},
				}, program)
				if err != nil || (report.Failure != nil) != (slip > 0) {
					t.Errorf("%s %s, slip %d: %+v (%v)", goal, input, slip, report.Failure, err)
				}
			}
		}
	}
}

func TestACaseMustHaveItsProblemsWalls(t *testing.T) {
	walled, _ := judge.Parse("walls", `goal = "1 2 =/4 5 6/= 8 0"`)
	open, _ := judge.Named("princeton")
	packed, _ := judge.Named("luogu1379")
	for problem, input := range map[*judge.Problem]string{
		walled: "1 = 2\n4 5 6\n= 8 0\n", open: "3\n1 2 =\n4 5 6\n7 8 0\n", packed: "12=456780\n",
	} {
		if _, err := problem.Puzzles(input); err == nil || !strings.Contains(err.Error(), "walls") {
			t.Errorf("%s on %q: %v", problem.Name, input, err)
		}
	}
}
