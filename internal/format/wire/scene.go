//go:build !nopictures

package wire

import (
	"github.com/taquin/taquin"
	"github.com/taquin/taquin/internal/format/render"
)

// Scene returns the request's board and goal, to be drawn.
func (r *Request) Scene() render.Scene {
	scene := render.Scene{Board: GridOf(r.Board)}
	partial, isPartial := r.Options.Goal.(taquin.Partial)
	if !isPartial {
		goal, _ := r.GoalBoard()
		scene.Goal = GridOf(goal)
		return scene
	}
	scene.Goal.Shape, scene.Named = scene.Board.Shape, map[uint16]bool{}
	for _, tile := range partial.Tiles() {
		scene.Goal.Tiles = append(scene.Goal.Tiles, uint16(max(tile, 0)))
		scene.Named[uint16(max(tile, 0))] = true
	}
	return scene
}
