package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/taquin/taquin/internal/grid"
)

// measurePartialGoals gives each board one thread, a fresh process and an empty cache.
func measurePartialGoals(b *bench) {
	for _, c := range []struct {
		name, size, goal string
		count            int
	}{
		{"the first row", "4x4", "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?", 30},
		{"the first row and column", "4x4", "1 2 3 4/5 ? ? ?/9 ? ? ?/13 ? ? ?", 20},
		{"the first row", "5x5", "1 2 3 4 5" + strings.Repeat("/? ? ? ? ?", 4), 10},
		{"three rows", "4x4", "1 2 3 4/5 6 7 8/9 10 11 12/? ? ? ?", 4},
	} {
		var all totals
		for _, next := range b.uniform(c.size, c.count) {
			fresh, remove := b.withEmptyCache()
			all.add(fresh.prove([]board{next}, "--goal", c.goal, "--threads", "1"))
			remove()
		}
		row(fmt.Sprintf("%d of %s, %s", c.count, c.size, c.name), "mean length %.1f, mean time %.2f s",
			all.mean(all.length), all.mean(all.seconds))
	}
}

func measureRepeatedTiles(b *bench) {
	b.buildTables("4x4")
	for _, c := range []struct{ name, goal string }{
		{"One pair of equal tiles", "1 1 2 3/4 5 6 7/8 9 10 11/12 13 14 0"},
		{"Four equal tiles", "1 1 1 1/2 3 4 5/6 7 8 9/10 11 12 0"},
		{"Six equal tiles", "1 1 1 1/1 1 2 3/4 5 6 7/8 9 10 0"},
		{"Seven pairs", "1 1 2 2/3 3 4 4/5 5 6 6/7 7 8 0"},
		{"A colour for each row", "1 1 1 1/2 2 2 2/3 3 3 3/4 4 4 0"},
	} {
		boards, _ := b.text("", "", "scramble", "--goal", c.goal, "--count", "10", "--seed", fmt.Sprint(b.seed))
		t := b.prove(parseBoards(boards), "--goal", c.goal)
		row(c.name, "mean length %.1f, mean search time %.2f s", t.mean(t.length), t.mean(t.searched))
	}
}

func measureCensus(b *bench) {
	for _, size := range []string{"4x3", "6x2"} {
		for _, metric := range []string{"single", "multi"} {
			_, cost := b.text("", "", "census", "--size", size, "--metric", metric)
			row(size+", "+metric, "%.1f s, %.0f MB", cost.seconds, cost.peakMB)
		}
	}
}

func measureTeaching(b *bench) {
	cache, submissions := b.emptyCache(), "board,moves\n"
	for _, a := range b.solve(cache, b.uniform("3x3", 1000)).answers {
		submissions += a.Board + "," + a.Moves + "\n"
	}
	_, cost := b.text(cache, submissions, "verify", "-", "--optimal", "--csv")
	row("`verify --optimal --csv` on 1,000 3x3 submissions", "%.2f s", cost.seconds)
	const compare = "compare --length 2-24 --algorithm ids,astar --heuristic misplaced,manhattan"
	_, cost = b.text(cache, "", strings.Fields(compare)...)
	row("`"+compare+"`", "%.1f s", cost.seconds)
}

func measureLightlyMixed(b *bench) {
	random := rand.New(rand.NewPCG(uint64(b.seed), 0))
	for _, c := range []struct {
		count, side, moves, colours int
		metric                      string
	}{
		{2, 30, 2000, 0, "single"}, {1, 40, 10_000, 0, "single"}, {2, 50, 500, 0, "single"}, {2, 200, 1000, 0, "single"},
		{2, 20, 50, 0, "multi"}, {2, 50, 50, 0, "multi"}, {1, 30, 400, 3, "single"},
	} {
		goal, what := grid.Last(grid.Shape{W: c.side, H: c.side}), fmt.Sprintf("%dx%d", c.side, c.side)
		if c.colours > 0 {
			what += fmt.Sprintf(" in %d colours", c.colours)
			for cell := range goal.Cells() - 1 {
				goal.Tiles[cell] = uint16(1 + cell*c.colours/goal.Cells())
			}
		}
		var lengths []int
		for range c.count {
			line := fmt.Sprintf(`{"board":"%v","goal":"%v"}`, mixed(goal, c.moves, c.metric == "multi", random), goal)
			lengths = append(lengths, b.alone(board{line: line}, "5s", "--metric", c.metric).answers[0].Length)
		}
		row(fmt.Sprintf("%s after %d moves, %s", what, c.moves, c.metric), "in 5 s: %v", lengths)
	}
}

// mixed returns a board after random moves that never go straight back. Multi-tile moves have random lengths, and turn.
func mixed(goal grid.Board, moves int, multi bool, random *rand.Rand) grid.Board {
	const noMove = grid.Move(4)
	mixing := goal.Clone()
	for last := noMove; moves > 0; {
		m, steps := grid.Move(random.IntN(4)), 1
		if multi {
			steps += random.IntN(goal.W - 1)
		}
		if m.Opposite() != last && (!multi || m != last) && mixing.Play(slices.Repeat([]grid.Move{m}, steps)) > 0 {
			last, moves = m, moves-1
		}
	}
	return mixing
}
