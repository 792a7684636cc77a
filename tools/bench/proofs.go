package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"sync"
)

func measureFifteen(b *bench) {
	b.buildTables("4x4")
	b.race("2,000 uniform boards, one thread", b.uniform("4x4", 2000), "--threads", "1")
	if boards := b.published("korf100"); boards != nil {
		b.race("korf100, one thread", boards, "--threads", "1")
	}
}

func measureFifteenHard(b *bench) {
	b.buildTables("4x4")
	if boards := b.published("fifteen80"); boards != nil {
		b.race("fifteen80, one thread", boards, "--threads", "1")
		b.compareThreads(boards)
	}
}

// measureFifteenBatches measures whole processes, in which loading, reading and printing count too.
func measureFifteenBatches(b *bench) {
	b.buildTables("4x4")
	b = b.withCommitsOnly()
	boards := b.uniform("4x4", 20_000)
	b.race("20,000 uniform boards, one thread", boards, "--threads", "1")
	b.compareThreads(boards)
	b.race("100 of them, one thread", boards[:100], "--threads", "1")
	b.race("One of them", boards[:1])
}

// compareThreads compares two threads with one. Two processes that share nothing show how much the cores can give.
func (b *bench) compareThreads(boards []board) {
	var one, two, apart []float64
	for range b.rounds {
		one = append(one, b.prove(boards, "--threads", "1").seconds)
		two = append(two, b.prove(boards, "--threads", "2").seconds)
		var both [2]float64
		var group sync.WaitGroup
		for i := range both {
			group.Go(func() { both[i] = b.prove(boards, "--threads", "1").seconds })
		}
		group.Wait()
		apart = append(apart, (both[0]+both[1])/4)
	}
	row("Two threads, whole process", "%.3g s, %s times as fast as one", median(two), ratio(one, two))
	row("Two processes of one thread at once", "together %s times as fast as one", ratio(one, apart))
}

func measureFiveByFour(b *bench) { b.raceShape("5x4", "single", 12) }

func measureShapes(b *bench) {
	b.raceShape("5x3", "single", 1000)
	b.raceShape("8x2", "single", 50)
	b.raceShape("4x4", "multi", 50)
}

func (b *bench) raceShape(size, metric string, count int) {
	b.buildTables(size, "--metric", metric)
	what := fmt.Sprintf("%d uniform %s boards, %s", count, size, metric)
	b.withCommitsOnly().race(what, b.uniform(size, count), "--metric", metric)
}

// byDifficulty returns the published 5x5 set, the fewest published nodes first.
func (b *bench) byDifficulty() []board {
	boards := b.published("korf-felner50")
	slices.SortFunc(boards, func(a, b board) int { return cmp.Compare(a.PublishedNodes, b.PublishedNodes) })
	return boards
}

func measureTwentyFour(b *bench) {
	b.buildTables("5x5")
	boards := b.byDifficulty()
	if boards == nil {
		return
	}
	b.race("The six easiest boards, one thread", boards[:6], "--threads", "1")
	row("Two threads, whole process", "%.1f s", b.prove(boards[:6], "--threads", "2").seconds)
}

func measureFile(b *bench, path string, flags []string) {
	data, err := os.ReadFile(path)
	b.check(err)
	if len(b.peers) > 0 {
		b.race("In turns", parseBoards(string(data)), flags...)
		return
	}
	for _, when := range []string{"First run", "Second run"} {
		t := b.solve(b.cache, parseBoards(string(data)), flags...)
		row(when, "%d boards, %d proven, mean length %.2f; search %.3f s, whole process %.3f s, %.0f MB",
			t.boards, t.proven, t.mean(t.length), t.searched, t.seconds, t.peakMB)
	}
}
