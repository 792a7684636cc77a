package beam

import "github.com/taquin/taquin/internal/grid"

// Kind names one set of embedded models by the boards that it was trained on.
type Kind int

const (
	// Small is for up to SmallCells cells, with sides of 4 or more and the blank's home in a corner.
	Small Kind = iota
	// Large is the same for more cells.
	Large
	// General is for thinner boards, and for a blank whose home is not a corner.
	General
	// NearHome is for a board of any size and goal whose tiles are all near their homes.
	NearHome
	// Patterned is for the goals of Small, from a board that is near a regular pattern.
	Patterned
	// Kinds is the number of kinds.
	Kinds
)

// SmallCells is the size of the largest boards that Small and General were trained on.
const SmallCells = 64

var kinds = [Kinds]struct {
	name string
	Models
}{
	Small:     {"small", Models{PhaseEnds: []float64{2, 0.8}}},
	Large:     {"large", Models{PhaseEnds: []float64{5, 2.4, 1}}},
	General:   {"general", Models{PhaseEnds: []float64{2, 0.8}}},
	NearHome:  {"near-home", Models{Local: true}},
	Patterned: {"patterned", Models{PhaseEnds: []float64{3.2, 2, 0.8}}},
}

// File returns the name of the kind's file of weights.
func (k Kind) File() string { return kinds[k].name + ".bin" }

// KindFor returns the kind that is best at solving a whole, well-mixed board with this goal.
func KindFor(goal grid.Board) Kind {
	x, y := goal.Blank()%goal.W, goal.Blank()/goal.W
	inCorner := (x == 0 || x == goal.W-1) && (y == 0 || y == goal.H-1)
	switch {
	case min(goal.W, goal.H) < 4 || !inCorner:
		return General
	case goal.Cells() > SmallCells:
		return Large
	}
	return Small
}

// Untrained returns models of this kind in which every entry is zero.
func (k Kind) Untrained() *Models {
	models := kinds[k].Models
	for range len(models.PhaseEnds) + 1 {
		models.Phases = append(models.Phases, new(Model))
	}
	return &models
}
