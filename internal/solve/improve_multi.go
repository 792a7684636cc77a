package solve

import (
	"context"

	"github.com/taquin/taquin/internal/approx/multibeam"
	"github.com/taquin/taquin/internal/approx/short"
	"github.com/taquin/taquin/internal/search"
)

// multiBeams is the Improver for the multi-tile metric.
//
// Its usual method finishes the board line by line. That wastes moves if few tiles
// are far from home, or if many are alike, so on such boards it tries others too.
// One of those is the improver for single moves, which it embeds: a solution with
// few single moves often has few runs.
type multiBeams struct{ matchedBeams }

func (m *multiBeams) Improve(ctx context.Context, memory int64) (search.Effort, error) {
	m.Construct()
	m.distinct.Memory = memory
	if m.Goal.HasWalls() { // it has no lines to finish, and package short counts runs on it
		return m.method(short.Improve, m.distinct, &m.Bounds)(ctx)
	}
	lineByLine := m.method(multibeam.Improve, m.distinct, &m.Bounds)
	singleMoves := func(ctx context.Context) (search.Effort, error) { return m.matchedBeams.Improve(ctx, memory) }

	var trials []methodTrial
	switch {
	case short.IsLightlyMixed(m.distinct):
		trials = []methodTrial{
			{singleMoves, 0.27},
			{lineByLine, 0.05},
			{m.method(multibeam.Retrace, m.distinct, &m.Bounds), 0.5},
			{m.method(short.Retrace, m.distinct, &m.Bounds), 0.5},
		}
	case m.variants&repeatedTiles != 0:
		trials = []methodTrial{{singleMoves, 0.27}, {lineByLine, 0.3}}
	}

	winner, effort := m.runTrials(ctx, trials...)
	if winner < 0 {
		return runInOrder(ctx, effort, lineByLine)
	}
	return runInOrder(ctx, effort, trials[winner].method, lineByLine)
}
