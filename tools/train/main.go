// Train rebuilds the weights that package beam embeds. It uses only boards that
// it generates from a seed. The result does not depend on the number of cores.
//
//	go run ./tools/train -out internal/approx/beam/weights
//
// The models learn from their own searches. A narrow beam solves a board, and its whole tree is
// kept. At each level, the softmax of the scores is read as the chance that each position leads
// to the solution, and is compared with what really happened. That gives a gradient for every
// entry that the beam read (tree.go and gradient.go). After a batch of boards, the parameters take one
// step of AdaGrad (learner.go). Each entry is a sum of parameters that it shares with similar
// entries, so that rare ones are learned too (sharing.go). curriculum.go lists the boards to learn from.
package main

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin/internal/approx/beam"
	"github.com/taquin/taquin/internal/safefile"
)

func main() {
	out := flag.String("out", ".", "the folder to write the weights to")
	seed := flag.Uint64("seed", 1, "the seed of the boards")
	effort := flag.Float64("effort", 1, "scales the number of boards")
	onlyPatterned := flag.Bool("patterned", false, "train only the patterned models, from the small ones in that folder")
	flag.Parse()
	t := trainer{folder: *out, seed: *seed, effort: *effort, log: os.Stderr}
	var err error
	if !*onlyPatterned {
		err = t.trainFromNothing()
	}
	if err == nil {
		err = t.trainPatterned()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

// A trainer holds the settings of one run.
type trainer struct {
	folder string
	seed   uint64
	effort float64
	log    io.Writer
}

// laterStream is any stream of random numbers that the basic courses do not use.
const laterStream = 99

func (t trainer) teach(l *learner, c course, stream int) {
	c.teach(l, rand.New(rand.NewPCG(t.seed, uint64(stream))), t.effort, t.log)
}

// trainFromNothing takes one learner through the basic courses, and copies of it through the branches, side by side.
func (t trainer) trainFromNothing() error {
	if err := os.MkdirAll(t.folder, 0o755); err != nil {
		return err
	}
	base := newLearner(beam.Small)
	for i, c := range basicCourses {
		t.teach(base, c, i)
	}
	base = base.copyFor(beam.Small, 0, 1, 2)
	t.teach(base, sharedCourse.afterBasics(), laterStream)

	var group errgroup.Group
	for _, b := range branches {
		group.Go(func() error { return t.trainBranch(base, b) })
	}
	return group.Wait()
}

func (t trainer) trainPatterned() error {
	data, err := os.ReadFile(filepath.Join(t.folder, beam.Small.File()))
	if err != nil {
		return err
	}
	small, err := beam.Small.Decode(data)
	if err != nil {
		return err
	}
	return t.trainBranch(newLearnerFrom(beam.Small, small), patternedBranch)
}

// trainBranch takes a copy of a learner through a branch, and writes the file of its kind.
func (t trainer) trainBranch(l *learner, b branch) error {
	phases := b.firstPhases
	for _, c := range b.courses {
		l = l.copyFor(b.kind, phases...)
		t.teach(l, c.afterBasics(), laterStream)
		phases = []int{0, 1, 2, 3}[:len(phases)] // from now on, each phase continues itself
	}
	return safefile.Write(filepath.Join(t.folder, b.kind.File()), safefile.Bytes(l.models.Encode()))
}
