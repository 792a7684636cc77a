package solve

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
)

const (
	// checkpointVersion 2 adds Backward, and the finished tasks after a skipped threshold, to version 1.
	checkpointVersion = 2
	// maxCheckpointed is the highest lower bound that is stored. No long proof gets further.
	maxCheckpointed = 1000
)

// checkpoint is what a long proof stores, as JSON inside a checksummed file.
// The finished tasks hold only for their fingerprint; the rest holds for any tables.
type checkpoint struct {
	Version int `json:"version"`
	subject
	Lower    int                   `json:"lower"`
	Moves    string                `json:"moves,omitempty"` // the best solution of the subject
	Expected float64               `json:"expected"`        // nodes in the threshold under way
	Finished *search.FinishedTasks `json:"sweep,omitempty"` // of Lower, or of the next if that is being skipped
	// Backward is set if the last two are of the search from the goal. Boards that
	// share a subject may differ in it by a symmetry, and then so do their tasks.
	Backward kernel.Position `json:"backward,omitzero"`
}

// subject is what a checkpoint is about: a standard position, which boards that
// differ by a symmetry share, or any other problem written out.
type subject struct {
	Position kernel.Position `json:"position,omitzero"`
	Problem  string          `json:"problem,omitempty"`
}

// checkpointState is a proof's dealings with its checkpoint.
type checkpointState struct {
	subject
	name string        // empty until the checkpoint has been looked for
	back grid.Symmetry // from the subject's moves to the job's

	mutex   sync.Mutex
	exists  bool
	written time.Duration // since the proof began
}

func (s *scheduler) nameCheckpoint() {
	c := &s.saved
	var text string
	if s.variants == 0 && kernel.Serves(s.Start.Shape) {
		c.Position, c.back = kernel.Standardize(s.Start, s.Goal)
		text = fmt.Sprintf("%d %s%s", c.Position.Blank, c.Position.Tiles, c.Position.Shape.Walls)
	} else {
		c.Problem = fmt.Sprintf("%v to %v, variant %d", s.Start, s.GoalText(), uint8(s.variants))
		text = c.Problem
	}
	shape, sum := s.Start.Shape, sha256.Sum256([]byte(text))
	c.name = fmt.Sprintf("%v-%x", c.back.Inverse().Shape(shape), sum[:12])
}

// readCheckpoint returns a checkpoint that is for this problem and consistent, and its moves on the job's board.
func (s *scheduler) readCheckpoint(data []byte) (c checkpoint, moves []grid.Move, err error) {
	if err := json.Unmarshal(data, &c); err != nil {
		return c, nil, err
	}
	if moves, err = grid.ParseLetters(c.Moves); err != nil {
		return c, nil, err
	}
	moves = s.saved.back.Moves(moves)
	switch {
	case c.Version < 1 || c.Version > checkpointVersion:
		err = message.CheckpointVersion.With(c.Version)
	case c.subject != s.saved.subject:
		err = message.CheckpointOtherBoard.With()
	case len(moves) > 0 && (!s.SolvedBy(moves) || s.Bounds.LengthOf(moves) < c.Lower):
		err = message.CheckpointWrongSolution.With()
	case c.Lower < 0 || c.Lower > maxCheckpointed || (c.Lower-s.it.Threshold)%s.step != 0,
		c.Expected < 0 || c.Expected > 1e18,
		c.Finished != nil && (c.Finished.Parts < 1 || c.Finished.Parts > search.MaxParts):
		err = message.CheckpointImpossible.With()
	}
	return c, moves, err
}

// resume takes up the problem's checkpoint, once, and reports whether there was one.
func (s *scheduler) resume(ctx context.Context) bool {
	if s.saved.name != "" || s.it.Threshold > maxCheckpointed {
		return false
	}
	s.nameCheckpoint()
	data := s.engine.Stock.Store.LoadCheckpoint(s.saved.name)
	if data == nil {
		return false
	}
	s.saved.exists = true
	c, moves, err := s.readCheckpoint(data)
	if err != nil {
		s.engine.note(message.CheckpointUnused.With(err))
		return false
	}
	if len(moves) > 0 {
		s.Bounds.Offer(moves, "beam")
	}
	if c.Lower < s.it.Threshold {
		return true
	}
	s.engine.note(message.CheckpointResumed.With(c.Lower))
	if c.Backward != (kernel.Position{}) && s.oppositeTiers != nil {
		s.reverse()
	}
	s.it.Threshold, s.skipped = c.Lower, 0
	if c.Finished != nil && c.Finished.Threshold == c.Lower+s.step && s.oppositeTiers != nil {
		s.skip()
	}
	if c.Backward != s.backwardPosition() {
		c.Finished = nil
	}
	if c.Finished != nil && s.tiers != nil {
		// The same tables are needed. They are most likely in the cache still, or loaded.
		if tier := s.tiers.Find(c.Finished.Fingerprint); tier > s.tier() && s.tiers.Quote(tier).AtHand() {
			_ = s.upgrade(ctx, tier) // without them the threshold starts again
		}
	}
	s.it.Finished = c.Finished
	s.it.Expect(c.Expected)
	s.Bounds.Raise(c.Lower)
	if len(moves) > 0 && s.mustProve {
		s.lastSlice = s.it.Time() // the improver had its slices before the checkpoint
	}
	return true
}

// backwardPosition is zero while the search is from the start.
func (s *scheduler) backwardPosition() (position kernel.Position) {
	if s.backward {
		position, _ = kernel.Standardize(s.Goal, s.Start)
	}
	return position
}

func (s *scheduler) saveCheckpointIfDue() {
	if s.saved.name == "" || s.Bounds.Proven() {
		return
	}
	s.saved.mutex.Lock()
	defer s.saved.mutex.Unlock()
	if elapsed := s.engine.clock().Sub(s.started); elapsed-s.saved.written >= s.engine.checkpointEvery {
		s.saveCheckpoint()
		s.saved.written = elapsed
	}
}

func (s *scheduler) saveCheckpoint() {
	if s.engine.Stock.NoLargeBuilds || s.it.Threshold > maxCheckpointed {
		return
	}
	c := checkpoint{
		Version: checkpointVersion, subject: s.saved.subject, Lower: s.lower(),
		Expected: s.it.Expected(), Finished: s.it.Finished, Backward: s.backwardPosition(),
	}
	if best := s.Bounds.Best(); best != nil {
		c.Moves = grid.Letters(s.saved.back.Inverse().Moves(best.Moves))
	}
	if data, err := json.Marshal(c); err == nil {
		s.engine.Stock.Store.SaveCheckpoint(s.saved.name, data)
	}
	s.saved.exists = true
}

// closeCheckpoint removes the checkpoint of a finished proof, and saves that
// of an unfinished one if it is likely to be wanted.
func (s *scheduler) closeCheckpoint() {
	switch {
	case s.saved.name == "":
	case s.Bounds.Proven():
		if s.saved.exists {
			s.engine.Stock.Store.RemoveCheckpoint(s.saved.name)
		}
	case s.saved.exists ||
		s.wantsProof() && !s.Bounds.Settled() && s.engine.clock().Sub(s.started) > s.engine.checkpointEvery/10:
		s.saveCheckpoint()
	}
}
