package taquin

import (
	"slices"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
)

// A Verdict says whether a board can reach a goal, and why.
type Verdict struct {
	// Solvable reports whether some moves lead to the goal.
	Solvable bool
	// Reason gives the cause in words that a student can follow. They are English; see [Verdict.ReasonIn].
	Reason string
	// Inversions counts the pairs of tiles that are in one order on the board
	// and in the other in the goal, reading row by row and skipping the blank.
	// It is zero if tiles repeat, the goal is partial, or there are walls.
	Inversions int64
	// BlankRows counts the rows between the blank and its place in the goal.
	// It is zero if tiles repeat, the goal is partial, or there are walls.
	BlankRows int
	// Swap holds two tiles whose exchange makes an unsolvable board solvable.
	// It is zero if the board is solvable, or if no single swap is enough.
	Swap [2]int
	// Reachable lists those of Last, First and Snail that the board can reach.
	Reachable []Layout

	reason message.Wording
}

// ReasonIn returns the Reason in a language: "zh" for Chinese, and any other for English.
func (v Verdict) ReasonIn(language string) string {
	if v.reason == nil || message.Language(language) != message.Chinese {
		return v.Reason
	}
	return v.reason.In(message.Chinese)
}

func (v *Verdict) setReason(reason message.Wording) {
	v.Reason, v.reason = reason.In(message.English), reason
}

// Check says whether board can reach goal, without searching. An unsolvable
// board is no error: the error wraps [ErrBadBoard] or [ErrBadOption].
func Check(board Board, goal Goal) (Verdict, error) {
	checked, err := problemOf(board, goal)
	if err != nil {
		return Verdict{}, err
	}
	if board.HasWalls() {
		return walledVerdict(checked), nil
	}
	if checked.free != nil {
		return partialVerdict(checked), nil
	}
	start, end := checked.start, checked.goal
	verdict := Verdict{Solvable: checked.solvable, Reachable: reachable(start)}
	p := parityOf(start, end)
	verdict.Inversions, verdict.BlankRows = p.inversions, p.blankRows
	verdict.setReason(p.reason(verdict.Solvable))
	if !verdict.Solvable {
		verdict.Swap = mendingSwap(start, end)
	}
	return verdict, nil
}

func partialVerdict(p problem) Verdict {
	board := p.board.grid()
	verdict := Verdict{Solvable: p.solvable, Reachable: reachable(board)}
	verdict.setReason(p.partialReason())
	if !p.solvable && !board.IsLine() {
		for i, merged := range mendingSwap(p.start, p.goal) {
			verdict.Swap[i] = int(board.Tiles[slices.Index(p.start.Tiles, uint16(merged))])
		}
	}
	return verdict
}

// unsolvableReason says why a whole goal cannot be reached, and which standard goals can.
func (p *problem) unsolvableReason() message.Wording {
	var reason message.Wording
	if p.start.HasWalls() {
		reason = p.wallsReason()
	} else {
		reason = parityOf(p.start, p.goal).reason(false)
	}
	var names []message.Verbatim
	for _, layout := range reachable(p.start) {
		names = append(names, message.Verbatim(layout))
	}
	if names == nil {
		return reason
	}
	return message.CanReachGoal.With(reason, message.Join(&message.Or, names...))
}

func reachable(start grid.Board) []Layout {
	if !start.HasWalls() && start.CheckDistinct() != nil {
		return nil
	}
	layouts := make([]Layout, 0, 3)
	for _, layout := range [...]Layout{Last, First, Snail} {
		if goal, err := layout.goalFor(start); err == nil && grid.Solvable(start, goal) {
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

// mendingSwap returns two tiles whose exchange makes start solvable. Off a
// line any two would do; it prefers two that stand in each other's places,
// the usual slip, and then one that puts a tile in its place.
func mendingSwap(start, goal grid.Board) (swap [2]int) {
	have, want := start.Tiles, goal.Tiles
	isBlank := func(tile uint16) bool { return tile == 0 }
	if start.IsLine() {
		have, want = slices.DeleteFunc(slices.Clone(have), isBlank), slices.DeleteFunc(slices.Clone(want), isBlank)
	}
	misplaced := make(map[[2]uint16]int)
	count := 0
	for cell, tile := range have {
		if tile != want[cell] && tile != 0 && want[cell] != 0 {
			misplaced[[2]uint16{tile, want[cell]}]++
			count++
		}
	}
	for cell, tile := range have {
		if misplaced[[2]uint16{want[cell], tile}] > 0 && (count == 2 || !start.IsLine()) {
			return [2]int{int(tile), int(want[cell])}
		}
	}
	if start.IsLine() {
		return swap
	}
	for cell, tile := range have {
		if misplaced[[2]uint16{tile, want[cell]}] > 0 {
			return [2]int{int(tile), int(want[cell])}
		}
	}
	tiles := slices.DeleteFunc(slices.Clone(have), isBlank)
	return [2]int{int(tiles[len(tiles)-2]), int(tiles[len(tiles)-1])}
}
