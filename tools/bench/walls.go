package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/taquin/taquin/internal/grid"
)

// measureWalls solves uniform boards with a tenth of their cells walled, each with a layout of its own.
func measureWalls(b *bench) {
	random := rand.New(rand.NewPCG(uint64(b.seed), 0))
	for _, r := range []struct{ side, count int }{{10, 6}, {30, 2}} {
		var all, first totals
		lower := 0
		for range r.count {
			goal := grid.Last(tenthWalled(r.side, random))
			text, _ := b.text("", "", "scramble", "--goal", goal.String(), "--seed", strconv.Itoa(b.seed))
			one := parseBoards(text)
			t := b.alone(one[0], "5s")
			all.add(t)
			lower += t.answers[0].LowerBound
			first.add(b.solve("", one, "--algorithm", "constructive"))
		}
		row(fmt.Sprintf("%d of %dx%[2]d, 5s", r.count, r.side),
			"mean length %.0f, which is %.2f times the lower bound; the first answer is %.2f times, in %.2f s",
			all.mean(all.length), all.length/float64(lower), first.length/float64(lower), first.mean(first.seconds))
	}
}

// tenthWalled returns a square with random walls, in which the blank's home is in a hall of over half the cells.
func tenthWalled(side int, random *rand.Rand) grid.Shape {
	for {
		order := random.Perm(side * side)
		shape := grid.Shape{W: side, H: side}.WithWalls(func(cell int) bool { return order[cell] < len(order)/10 })
		isLarge := func(room grid.Room) bool { return 2*len(room.Cells) > shape.Cells() }
		if slices.ContainsFunc(shape.Rooms(grid.Last(shape).Blank()), isLarge) {
			return shape
		}
	}
}

// measureDevQuiz gives every board a second, those that are not proven ten, and what is left an hour or -limit in all.
func measureDevQuiz(b *bench) {
	left, cache := b.published("devquiz5000"), b.emptyCache()
	boards, provenMoves := len(left), 0
	lengths := map[any]int{} // the best so far, by id
	// pass solves the boards that are left, and keeps those that it does not prove.
	pass := func(flags ...string) {
		t := b.solve(cache, left, append(flags, "--threads", "2")...)
		var unproven []board
		moves, longer := 0, 0
		for i, a := range t.answers {
			id := left[i].ID
			if best, known := lengths[id]; !known || a.Length < best {
				lengths[id] = a.Length
			}
			if lengths[id] > left[i].KnownLength {
				longer++
			}
			if a.Optimal {
				provenMoves += a.Length
			} else {
				unproven, moves = append(unproven, left[i]), moves+lengths[id]
			}
		}
		row(fmt.Sprint(len(left), " boards, ", flags), "%.0f s; now %d proven, %d moves in all, %d longer than the entrants' best",
			t.seconds, boards-len(unproven), provenMoves+moves, longer)
		left = unproven
	}
	for _, budget := range []string{"1s", "10s"} {
		if len(left) > 0 {
			pass("--time", budget)
		}
	}
	if len(left) > 0 {
		each := cmp.Or(b.limit, time.Hour) / time.Duration(len(left))
		pass("--optimal", "--time", each.Round(time.Second).String())
	}
}
