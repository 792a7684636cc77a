package cluster

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
)

// protocol is part of every task's ID and of the program's fingerprint.
// Raise it when a message changes its meaning.
const protocol = 4

// programFingerprint tells programs that can work together from those that cannot.
func programFingerprint() string {
	parts := []any{protocol}
	for _, side := range []int{4, 5} {
		for _, design := range pdbida.Designs(kernel.Class{Shape: grid.Shape{W: side, H: side}}) {
			parts = append(parts, design.Fingerprint())
		}
	}
	return digest(parts...)[:16]
}

// digest returns 128 bits of a hash of values, fit for a subject or a consumer's name.
func digest(parts ...any) string {
	sum := sha256.Sum256(encode(parts))
	return hex.EncodeToString(sum[:16])
}

// encode returns the JSON of one of this package's own values.
func encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("cluster: %T has no JSON form: %v", value, err))
	}
	return text
}

// puzzle is all that an answer depends on.
type puzzle struct {
	Board  taquin.Board  `json:"board"`
	Goal   taquin.Board  `json:"goal"`
	Metric taquin.Metric `json:"metric,omitempty"`
	Limit  time.Duration `json:"limit,omitempty"`
}

func (p puzzle) key() string { return digest(p) }

func (p puzzle) grids() (start, goal grid.Board) {
	return wire.GridOf(p.Board), wire.GridOf(p.Goal)
}

func (p puzzle) solvable() bool {
	start, goal := p.grids()
	return start.Cells() > 0 && start.Shape == goal.Shape && grid.SameTiles(start, goal) && grid.Solvable(start, goal)
}

// core returns the part of a solvable puzzle that its proof searches, which is all of it unless it has walls.
func (p puzzle) core() core {
	start, goal := p.grids()
	if !start.HasWalls() {
		return core{grid.Core{Start: start, Goal: goal}}
	}
	c := grid.CoreOf(start, goal, false)
	c.Start, c.Goal = grid.Renumbered(c.Start), grid.Renumbered(c.Goal)
	return core{c}
}

// divisible reports whether the puzzle's proof can be split into tasks.
func (p puzzle) divisible() bool {
	if p.Metric == taquin.Multi || p.Limit != 0 {
		return false
	}
	start := p.core().Start
	return kernel.Serves(start.Shape) && start.CheckDistinct() == nil
}

// A core is what tasks search. Their bounds are the whole puzzle's, and so count its forced moves too.
type core struct{ grid.Core }

func (c core) forced() int { return len(c.Lead) + len(c.Tail) }

// ends returns where a search of the core starts and stops.
func (c core) ends(backward bool) (from, to grid.Board) {
	if backward {
		return c.Goal, c.Start
	}
	return c.Start, c.Goal
}

// class returns the kind of tables that a search needs.
func (c core) class(backward bool) kernel.Class {
	_, to := c.ends(backward)
	class, _ := kernel.ClassOf(to)
	return class
}

// manhattan returns the whole puzzle's Manhattan distance, with the forced moves counted exactly.
func (c core) manhattan() int { return c.forced() + grid.Manhattan(c.Start, c.Goal) }

type taskKind string

const (
	bundleTask  taskKind = "bundle"  // solve the easy ones among some puzzles
	wholeTask   taskKind = "whole"   // solve one that is hard but not divisible
	beamTask    taskKind = "find"    // look for a short solution
	compareTask taskKind = "compare" // sample a bound from both ends
	searchTask  taskKind = "search"  // search below prefixes, to a bound
)

// task is a message of the work queue.
type task struct {
	Kind taskKind `json:"kind"`
	// Fingerprint is that of the tables for a search or a comparison, and else the program's. Each has its own queue.
	Fingerprint string   `json:"fingerprint"`
	Puzzles     []puzzle `json:"puzzles"` // one, except in a bundle
	Bound       int      `json:"bound,omitempty"`
	Backward    bool     `json:"backward,omitempty"` // the search is from the goal
	// Prefixes are moves from Position, the standard form of the search. It is spelled
	// out so that programs that standardize differently cannot mix their work.
	Position string   `json:"position,omitempty"`
	Prefixes []string `json:"prefixes,omitempty"`

	// The rest is advice, and no part of the ID.
	Expected time.Duration `json:"expected,omitempty"` // one thread's time; a beam's budget
	Slice    time.Duration `json:"slice,omitempty"`    // what a task should take
	Floor    time.Duration `json:"floor,omitempty"`    // the least that is worth a message
}

func (t *task) id() string {
	return digest(protocol, t.Kind, t.Fingerprint, t.Puzzles, t.Bound, t.Backward, t.Position, t.Prefixes)
}

// share is a part of a bound that has yet to be searched.
type share struct {
	Prefixes []string      `json:"prefixes"`
	Expected time.Duration `json:"expected"`
}

// knowledge is what has been found out about a puzzle, and at what cost.
type knowledge struct {
	Lower     int           `json:"lower"`
	Found     bool          `json:"found,omitempty"` // Moves is a solution
	Moves     string        `json:"moves,omitempty"`
	Algorithm string        `json:"algorithm,omitempty"`
	Nodes     int64         `json:"nodes,omitempty"`
	Time      time.Duration `json:"time,omitempty"`
	// Stopped names the limit that ended the work for good.
	Stopped string `json:"stopped,omitempty"`
}

// finding is what one task found out about one puzzle.
type finding struct {
	Key string `json:"key"`
	knowledge
	// Ready is the fingerprint of the best tables that the worker has for a hard puzzle.
	Ready string `json:"ready,omitempty"`
	Fault string `json:"fault,omitempty"`
}

// result is what a task that was not cancelled found. A search without a
// solution or a fault says that the task holds none outside Rest.
type result struct {
	ID          string        `json:"id"`
	Kind        taskKind      `json:"kind"`
	Fingerprint string        `json:"fingerprint"`
	Worker      string        `json:"worker"`
	Took        time.Duration `json:"took"`
	// Findings has one for each puzzle that was begun.
	Findings   []finding         `json:"findings"`
	Rest       []share           `json:"rest,omitempty"`
	Comparison search.Comparison `json:"comparison,omitzero"`
}

// tableSet names the tables that a queue's tasks need.
type tableSet struct {
	Class       kernel.Class `json:"class"`
	Fingerprint string       `json:"fingerprint"`
}

// notice is what the coordinator tells all workers, each beat and when it changes.
// Like presence it is not stored, and no proof depends on it.
type notice struct {
	Run         string     `json:"run"` // differs for each start
	Program     string     `json:"program"`
	Version     string     `json:"version"`
	Tables      []tableSet `json:"tables,omitempty"`
	ThreadsIdle bool       `json:"threads_idle,omitempty"` // hand back what is worth sharing
	Drop        []string   `json:"drop,omitempty"`         // tasks that are no longer wanted
	Over        bool       `json:"over,omitempty"`         // no task is
}

// presence is what a worker says of itself each beat.
type presence struct {
	Name    string            `json:"name"`
	Program string            `json:"program"`
	Version string            `json:"version"`
	Threads int               `json:"threads"`
	Memory  int64             `json:"memory"`
	Holding []string          `json:"holding,omitempty"` // task IDs
	Loading string            `json:"loading,omitempty"` // in words
	Refused map[string]string `json:"refused,omitempty"` // why, by the tables' fingerprint
	Leaving bool              `json:"leaving,omitempty"`
}
