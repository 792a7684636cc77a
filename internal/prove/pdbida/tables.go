package pdbida

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/store"
)

// Tables is a loaded heuristic. Its methods are safe for concurrent use. They
// return store.ErrChanged, and nothing that can be trusted, if a table's file
// was changed under them; the tier's Series then hands out fresh Tables.
type Tables struct {
	*kernel.Heuristic
	files []*store.Table
	usual *searchers

	mutex    sync.Mutex
	tailored []*tailoring // the latest last
}

// tailoring is the heuristic for one threshold of one position, chosen on first use.
type tailoring struct {
	position  kernel.Position
	threshold int
	turn      chan struct{} // holds a value while chosen is being read or made
	chosen    *searchers
}

// maxTailorings is how many are remembered; a cluster's worker sees several boards in turn.
const maxTailorings = 64

// searchers holds the idle Searchers of one heuristic.
type searchers struct {
	heuristic *kernel.Heuristic
	files     []*store.Table // those that it reads
	mutex     sync.Mutex
	idle      []*kernel.Searcher
}

func (t *Tables) newSearchers(h *kernel.Heuristic) *searchers {
	s := &searchers{heuristic: h}
	for index, file := range t.files {
		if h.Reads(index) {
			s.files = append(s.files, file)
		}
	}
	return s
}

func (s *searchers) take() *kernel.Searcher {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.idle) == 0 {
		return s.heuristic.NewSearcher()
	}
	searcher := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	return searcher
}

func (s *searchers) giveBack(searcher *kernel.Searcher) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.idle = append(s.idle, searcher)
}

// guarded runs read, then checks that its files stayed sound.
func guarded(files []*store.Table, read func() error) (err error) {
	if store.Guard(func() { err = read() }) != nil || !policy.Intact(files) {
		return store.ErrChanged
	}
	return err
}

// with lends a Searcher to use.
func (s *searchers) with(use func(*kernel.Searcher) error) error {
	searcher := s.take()
	err := guarded(s.files, func() error { return use(searcher) })
	if !errors.Is(err, store.ErrChanged) {
		s.giveBack(searcher)
	}
	return err
}

// searchersFor returns those whose heuristic suits a task, choosing it on the given threads if it is new.
func (t *Tables) searchersFor(ctx context.Context, task kernel.Task, threads int) (*searchers, error) {
	if len(t.Catalogue) == 0 {
		return t.usual, nil
	}
	tailored := t.tailoring(task.Position, task.Bound)
	select {
	case tailored.turn <- struct{}{}:
		defer func() { <-tailored.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if tailored.chosen != nil {
		return tailored.chosen, nil
	}
	var chosen *kernel.Heuristic
	err := guarded(t.files, func() (err error) {
		chosen, err = t.TailoredTo(ctx, task.Position, task.Bound, inParallel(threads))
		return err
	})
	if err != nil {
		return nil, err
	}
	tailored.chosen = t.usual
	if chosen != t.Heuristic {
		tailored.chosen = t.newSearchers(chosen)
	}
	return tailored.chosen, nil
}

func (t *Tables) tailoring(position kernel.Position, threshold int) *tailoring {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, known := range slices.Backward(t.tailored) {
		if known.position == position && known.threshold == threshold {
			return known
		}
	}
	next := &tailoring{position: position, threshold: threshold, turn: make(chan struct{}, 1)}
	t.tailored = append(t.tailored[max(0, len(t.tailored)+1-maxTailorings):], next)
	return next
}

func inParallel(threads int) kernel.InParallel {
	return func(count int, work func(index int) error) error {
		var group errgroup.Group
		group.SetLimit(threads)
		for index := range count {
			group.Go(func() (err error) {
				if fault := store.Guard(func() { err = work(index) }); fault != nil {
					return fault
				}
				return err
			})
		}
		return group.Wait()
	}
}

// Run is kernel.Searcher.Run, on the calling thread. Choosing from a catalogue may use more threads.
func (t *Tables) Run(ctx context.Context, task kernel.Task, threads int) (outcome kernel.Outcome, err error) {
	from, err := t.searchersFor(ctx, task, threads)
	if err != nil {
		return outcome, err
	}
	err = from.with(func(s *kernel.Searcher) (err error) {
		outcome, err = s.Run(ctx, task)
		return err
	})
	return outcome, err
}

// Split is kernel.Searcher.Split, with threads as for Run.
func (t *Tables) Split(ctx context.Context, task kernel.Task, count, threads int) (tasks []kernel.Task, nodes int64, err error) {
	from, err := t.searchersFor(ctx, task, threads)
	if err != nil {
		return nil, 0, err
	}
	err = from.with(func(s *kernel.Searcher) (err error) {
		tasks, nodes, err = s.Split(task, count)
		return err
	})
	return tasks, nodes, err
}
