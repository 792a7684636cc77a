// Package judge describes programming problems about sliding puzzles, and reads
// and writes their input and output. A problem is a TOML file: those of the online
// judges and courses are in the folder problems, and a teacher can write another.
package judge

import (
	"embed"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/notation"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// Problem is what a program is asked to do, and how it is tested.
type Problem struct {
	Name        string
	Description string // the text of its file

	Shape  grid.Shape // of its boards; the usual one if each case states its own
	Paired bool       // a goal follows each board
	// Swap asks for tiles 1 and 2 to change places. All the others are tile 3, and may end anywhere.
	Swap    bool
	Several bool // one run of a program gets several cases
	Wants   Wanted
	Key     Key

	Samples, Edges []string // inputs that are always tested
	Sides          []int    // of other square boards that are tested
	Solvable       bool     // the problem promises that every board is
	Longest        int      // it promises that none needs more moves, unless this is 0
	Count          int      // of cases
	Seed           uint64
	Weights        map[Kind]float64 // what one case of each kind is worth

	Time       time.Duration // for one run
	Memory     int64
	Arguments  []string // for the program, in which {file} and {board} stand for the case
	OutputFile string   // where the program writes its answer, if not to standard output
	Harness    string   // names the code that calls a solution which is only a function
	Main       string   // the source file to start from, without its extension

	title, chineseTitle string
	aliases             []string
	goal                wire.Goal
	usual               grid.Board // the goal for Shape, with its walls
	input               inputForm
	output              outputForm
	anySquare           bool // a case may be a square of any side, which comes before it
	mostMoves           int  // in a solution, unless this is 0
}

// Wanted is what a problem accepts as the answer for a solvable board.
type Wanted int

// The kinds of answer.
const (
	Length        Wanted = iota // the number of the fewest moves
	AnySolution                 // any moves that reach the goal
	AnyShortest                 // any of the shortest solutions
	FirstShortest               // the first of those in the order dlru
)

// Key is the textbook search whose count of nodes a program must match. It is
// zero if the output has no such count.
type Key struct{ Algorithm, Heuristic, Successors string }

// Kind is a group of cases, which a score reports and weighs together.
type Kind string

// The kinds. Short, Medium and Long are the thirds of the range of lengths.
const (
	Sample     Kind = "sample"
	Edge       Kind = "edge"
	Unsolvable Kind = "unsolvable"
	Short      Kind = "short"
	Medium     Kind = "medium"
	Long       Kind = "long"
)

// Kinds is every Kind, in the order of a report.
var Kinds = []Kind{Sample, Edge, Unsolvable, Short, Medium, Long}

// Case is a board with its answer.
type Case struct {
	Index       int // from 0, among the cases of one input
	Kind        Kind
	Board, Goal taquin.Board
	Length      int // the fewest moves, or -1
	Moves       taquin.Moves
	Nodes       int64 // that the Key expands
}

//go:embed problems/*.toml
var builtIn embed.FS

// Names returns the names of the built-in problems, the best known first.
func Names() []string {
	return []string{
		"lanqiao", "leetcode773", "luogu1379", "lanqiao-cards", "acwing845", "aoj13b", "aoj13c", "hdu1043", "poj1077",
		"acwing179", "uva652", "hdu3567", "uva10181", "princeton", "school42", "berkeley", "columbia", "columbia-ast",
		"columbia-dfs",
	}
}

func load(name string) *Problem {
	text, _ := builtIn.ReadFile("problems/" + name + ".toml")
	problem, _ := parse(name, string(text)) // a test reads every one with Parse
	return problem
}

// All returns the built-in problems.
func All() (problems []*Problem) {
	for _, name := range Names() {
		problems = append(problems, load(name))
	}
	return problems
}

// Named returns the built-in problem that a name or alias stands for. Case,
// width, spaces and punctuation do not matter.
func Named(name string) (*Problem, bool) {
	matches := func(other string) bool { return simplified(other) == simplified(name) }
	if i := slices.IndexFunc(Names(), matches); i >= 0 {
		return load(Names()[i]), true
	}
	for _, each := range Names() {
		if problem := load(each); slices.ContainsFunc(problem.aliases, matches) {
			return problem, true
		}
	}
	return nil, false
}

func simplified(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, notation.Plain(name))
}

// Title returns a line about the problem, which may be empty.
func (p *Problem) Title(language message.Language) string {
	if language == message.Chinese && p.chineseTitle != "" {
		return p.chineseTitle
	}
	return p.title
}

// Goal returns the goal for boards of a shape. Where cases bring their own, it is the usual one.
func (p *Problem) Goal(shape grid.Shape) (taquin.Board, error) { return p.goal.Board(shape) }

// HasWalls reports whether the problem's boards have walls, which are those of its goal.
func (p *Problem) HasWalls() bool { return p.usual.HasWalls() }

// IsCounted reports whether the problem has so few positions that a census finds the hardest at once.
func (p *Problem) IsCounted() bool { return grid.LogPositions(p.usual) <= math.Log(maxCounted) }

// Options returns how to find the answer for a board. The goal is that of the
// case, and is not used if the problem is a Swap.
func (p *Problem) Options(board taquin.Board, goal taquin.Goal) taquin.Options {
	// Smaller open boards have no budget to lift.
	options := taquin.Options{Goal: goal, Optimal: board.Width()*board.Height() > 16 || board.HasWalls()}
	switch {
	case p.Swap:
		options.Goal, options.Optimal = swappedGoal(board), true
	case p.Key != Key{}:
		options.Algorithm, options.Heuristic, options.Successors = p.Key.Algorithm, p.Key.Heuristic, p.Key.Successors
		options.Optimal = true
	case p.Wants != Length:
		options.Order = "dlru"
	}
	return options
}

// swappedGoal asks for tiles 1 and 2 in each other's cells.
func swappedGoal(board taquin.Board) taquin.Partial {
	tiles := board.Tiles()
	for cell, tile := range tiles {
		tiles[cell] = [...]int{0: taquin.Any, 1: 2, 2: 1, 3: taquin.Any}[tile]
	}
	goal, _ := taquin.NewPartial(board.Width(), board.Height(), tiles) // the shape is a board's
	return goal
}
