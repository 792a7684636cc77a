package beam

import (
	"context"
	"math"
	"math/bits"

	"github.com/taquin/taquin/internal/grid"
)

// A child is a position one move on from a node. It is scored without being made.
type child struct {
	parent uint32 // its index in its shard's level
	fork   int32  // as for a node, against the child before it
	// tileScore is the part of the score that does not involve the blank. It is kept up
	// move by move, and the blank's part is added afresh for each child. Scores are only
	// compared with each other, so they count from zero at some ancestor of them all.
	tileScore int32
	score     int32
	manhattan int32
	home      point // of the tile that moves
	move      grid.Move
}

// Scores with a meaning of their own.
const (
	goalScore  = math.MinInt32
	worstScore = math.MaxInt32 // the child is pruned
)

// batch is the most children that one call of scoreBatch makes.
const batch = 64

// expand fills sh.children with the scored children of sh's part of the newest level.
// If the context ends, it leaves the list unfinished.
func (s *search) expand(ctx context.Context, sh *shard) {
	level, children := sh.level(s.depth), sh.children[:0]
	tooFar := int32(s.limit - s.depth - 1) // a child at this Manhattan distance cannot stay under the limit
	bestScore := int32(worstScore)
	sh.best = -1
	for next := 0; next < len(level); {
		if next == 0 {
			s.visit(sh, &level[0])
		} else if ctx.Err() == nil {
			sh.walk(s.pathTo(&level[next]), int(level[next].fork))
		} else {
			break
		}
		firstChild := len(children)
		var last int
		last, children = s.scoreBatch(sh.board, level, next, children, &sh.scratch)
		sh.at = s.pathTo(&level[last])
		next = last + 1
		if s.walls != nil {
			s.correctBatch(children[firstChild:], level, last, sh.board)
		}

		for i := firstChild; i < len(children); i++ {
			c := &children[i]
			if s.BendCost != 0 && level[c.parent].lastMove() != c.move {
				c.score += s.BendCost
				c.tileScore += s.BendCost
			}
			if c.manhattan >= tooFar {
				c.score = worstScore
			} else if c.manhattan == 0 {
				c.score = goalScore
			}
			if c.score < bestScore {
				sh.best, bestScore = i, c.score
			}
		}
	}
	sh.children = children
}

// scoreBatchPortably appends the scored children of level[first], which b must be on,
// and of the nodes after it. It stops when a batch is full, or when the way to the next
// node is longer than its recent moves. It returns the index of the last node that
// it expanded, and leaves b there. children must have room for those appended.
//
// score_amd64.s does the same, and TestKernelsAgree compares the two.
func (s *search) scoreBatchPortably(b *board, level []node, first int, children []child) (last int, all []child) {
	full := len(children) + batch - 4
	for i := first; ; i++ {
		n := &level[i]
		// The first child parts from the child before it where their parents do. The others part at n.
		fork := n.fork
		moves := s.lookups[s.cells[b.blank].margins].legalMoves &^ (s.undoBit >> n.lastMove())
		for ; moves != 0; moves &= moves - 1 {
			move := grid.Move(bits.TrailingZeros8(moves))
			children = children[:len(children)+1]
			c := &children[len(children)-1]
			if s.likeTiles != nil {
				s.scoreLikeTile(b, n, move, c)
			} else {
				s.scoreMove(b, move, c)
			}
			c.tileScore += n.tileScore
			c.score += n.tileScore
			c.manhattan += n.manhattan
			c.parent, c.fork = uint32(i), fork
			fork = int32(s.depth)
		}
		if i+1 == len(level) || len(children) > full {
			return i, children
		}
		movesBack := s.depth - int(level[i+1].fork)
		if movesBack > chunkMoves {
			return i, children
		}
		b.switchBranch(n.recent, level[i+1].recent, movesBack)
	}
}

// rescore works out the tile scores of sh's part of the newest level again, after the
// evaluation has changed. It replays each node's moves, and counts from zero at the trunk.
func (s *search) rescore(sh *shard) {
	level := sh.level(s.depth)
	scores := make([]int32, s.depth-s.trunk+1) // along the path to the present node, by depth beyond the trunk
	for i := range level {
		n := &level[i]
		fork := int(n.fork)
		if i == 0 {
			s.visit(sh, n)
			fork = s.trunk
		}
		sh.rewind(fork)
		sh.at = s.pathTo(n)
		sh.moves = sh.at.appendMoves(sh.moves[:0], fork)
		depth := fork - s.trunk
		for _, move := range sh.moves {
			var change child
			s.scoreMove(sh.board, move, &change)
			if s.walls != nil {
				s.correct(&change, sh.blank)
			}
			sh.play(move)
			scores[depth+1] = scores[depth] + change.tileScore
			depth++
		}
		n.tileScore = scores[depth]
	}
}
