package short

import (
	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/approx/peel"
	"github.com/taquin/taquin/internal/approx/region"
	"github.com/taquin/taquin/internal/grid"
)

// A board with walls cannot be cropped, swept or cut into strips. One beam takes it as far as it
// can. If that stalls, package peel finishes a few outer cells, and a beam goes on with the rest.

// improveWalled is improve for a board with walls.
func (im *improver) improveWalled(t region.Task) {
	if im.shouldStop() {
		return
	}
	im.detours = beam.NewDetours(t.Start.Shape)
	if exhaustive := im.widen(outline{middle: t}); !exhaustive {
		im.shortenBest()
	}
}

var PeelCells, PeelPatience = 4, 40

// solveWalled is solve for a board with walls.
func (a *attempt) solveWalled(t region.Task, limit func() int) []grid.Move {
	config := beam.Config{Limit: limit}
	if t.Start.Cells() > manyCells {
		config.MinGain, config.Relocate = beam.Unit/8, true
	}
	result := a.runBeam(t, beam.KindFor(t.Goal).Models(), config)
	var help func(*peel.Hall)
	if result.Stalled {
		help = a.peelWithBeams
	}
	rest, ok := peel.Solve(t.After(result.Moves), help)
	if !ok {
		return make([]grid.Move, limit()) // too long to be offered
	}
	return region.Append(result.Moves, rest...)
}

// peelWithBeams solves a hall by peeling and beams in turn.
func (a *attempt) peelWithBeams(hall *peel.Hall) {
	for !a.shouldStop() {
		more := hall.Peel(PeelCells)
		result := a.runBeam(hall.Rest(), beam.NearHome.Models(), beam.Config{Patience: PeelPatience, MinGain: beam.Unit / 8})
		hall.Play(result.Moves)
		if result.Solved || !more {
			return
		}
	}
}
