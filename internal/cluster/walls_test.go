//go:build unix

package cluster

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/wire"
	"github.com/taquin/taquin/internal/oracle"
)

// walledSample has its blank in a pocket at both ends, so that its core is two moves shorter.
var walledSample = sync.OnceValue(func() sample {
	goal := oracle.Parse("1 2 3 4/5 = 7 8/9 10 11 12/13 14 15 16/= = = 0")
	random := rand.New(rand.NewPCG(1, 1))
	board := oracle.Walked(goal, 2001, random)
	for board.Blank() != goal.Blank() {
		board = oracle.Walked(board, 7, random)
	}
	return sampleOf(wire.BoardOf(board), wire.BoardOf(goal))
})

func TestAProofWithWallsIsSharedAndResumed(t *testing.T) {
	tr := newTrial(t)
	tr.sample = walledSample()
	first := tr.coordinate(role{})
	worker := tr.work(role{Hold: tr.length - 2})
	worker.holds()
	tr.saved(tr.length - 4)
	first.kill()
	worker.release()
	tr.coordinate(role{}).says("carrying on")
	tr.proves()
}

func TestEveryKindOfBoardWithWallsIsAnswered(t *testing.T) {
	tr := newTrial(t)
	boards := []string{"4 0 =/2 1 5/= 8 6", "1 2 3/4 = 6/7 0 8", "1 0 2 = 3/", "2 1 3/4 = 6/7 8 0"}
	coordinator := start(t, role{}, slices.Concat([]string{"coordinate", "--json", "--dir", tr.dir, "--listen", tr.address}, boards)...)
	tr.address = coordinator.says(`listening for workers on \w+://(\S+)\n`)
	tr.work(role{})
	for i, answer := range coordinator.exits(1).lines() {
		goal, _ := taquin.Last.For(answer.Board)
		length := oracle.Explore(wire.GridOf(goal), false).Distance(oracle.Parse(boards[i]))
		if length >= 0 {
			answer.check(t, length)
		} else if answer.Status != wire.Unsolvable {
			t.Errorf("%s: %+v", boards[i], answer)
		}
	}
}

func TestASearchWithWallsMayBeFromTheGoalAndLeavesNoTables(t *testing.T) {
	s := walledSample()
	before := local().engine.Memory.Left()
	for _, backward := range []bool{false, true} {
		b := hardBoard(s, s.length-4)
		b.Backward = backward
		d := newSmallDesk(t, b)
		d.finishAll()
		d.proves(s)
	}
	eventually(t, "the memory to be given back", func() bool {
		runtime.GC() // a search's own lists are charged until they are collected
		return local().engine.Memory.Left() >= before
	})
}
