// Package store keeps tables and checkpoints in a cache folder. Files are
// checksummed, and published by an atomic rename under a lock, so a reader sees
// a whole file or none. Whatever goes wrong with the folder, a table can still
// be had from memory.
package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/safefile"
)

const (
	tableSuffix = ".table"
	lockSuffix  = ".lock"
	draftSuffix = safefile.DraftSuffix
	lockRetry   = 20 * time.Millisecond
	// mostHeldTwice is the largest table that may be mapped while the copy that was built is still held.
	mostHeldTwice = 32 << 20
)

// Spec names a table and says how to build it.
type Spec struct {
	// Name is a portable file name of at most 200 bytes. It must determine the
	// content for ever: a new layout needs a new name.
	Name string
	// Size is the length of the table, or zero if only building tells.
	Size int64
	// InMemory keeps a table that is quick to build off the disk.
	InMemory bool
	// Summed keeps a sum of each of its blocks beside its file, unless it is small.
	Summed bool
	// CheckAsRead lets a Summed table be handed out before it is checked. The caller must then
	// give all that it reads to a Reads. Without it, Get returns only what has been checked whole.
	CheckAsRead bool
	// Build makes the table, reporting the share done from 0 to 1.
	Build func(ctx context.Context, progress func(done float64)) ([]byte, error)
}

func (spec Spec) summed(size int) bool { return spec.Summed && size >= leastSummed }

// Store hands out tables, each loaded or built once. It is safe for concurrent use.
type Store struct {
	dir     string
	shelf   Shelf // nil with a folder
	threads int
	note    func(message.Wording)
	limit   int64    // on the tables that nobody asked for
	kept    sync.Map // has the names of those that someone did

	mutex   sync.Mutex
	entries map[string]*entry
	opened  []*Table

	unwritable atomic.Pointer[error]
}

type entry struct {
	lock  chan struct{} // holds a value while someone loads or builds the table
	table *Table        // guarded by the Store's mutex
}

// Open returns a Store on a folder, which is not touched until it is needed.
// With no folder, all stays in memory. note, if not nil, is told of trouble.
func Open(dir string, threads int, note func(message.Wording)) *Store {
	if note == nil {
		note = func(message.Wording) {}
	}
	s := &Store{dir: dir, threads: threads, note: note, limit: DefaultLimit}
	if dir == "" {
		s.shelf = DefaultShelf
	}
	return s
}

// Close unmaps the tables. Nothing may be using them.
func (s *Store) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var errs []error
	for _, table := range s.opened {
		errs = append(errs, table.close())
	}
	s.entries, s.opened = nil, nil
	return errors.Join(errs...)
}

func (s *Store) path(spec Spec) string { return filepath.Join(s.dir, spec.Name+tableSuffix) }

func (s *Store) onDisk(spec Spec) bool { return s.dir != "" && !spec.InMemory }

func (s *Store) entry(name string) (*entry, *Table) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.entries == nil {
		s.entries = map[string]*entry{}
	}
	if s.entries[name] == nil {
		s.entries[name] = &entry{lock: make(chan struct{}, 1)}
	}
	return s.entries[name], s.entries[name].table
}

// Loaded reports whether the table is ready for use, as far as is known.
func (s *Store) Loaded(spec Spec) bool {
	_, table := s.entry(spec.Name)
	return table != nil && !table.damaged.Load()
}

// Has reports whether the table is loaded or has a file, sound or not.
func (s *Store) Has(spec Spec) bool {
	if s.Loaded(spec) || s.onShelf(spec) && s.shelf.Has(spec.Name+tableSuffix) {
		return true
	}
	if !s.onDisk(spec) {
		return false
	}
	_, err := os.Stat(s.path(spec))
	return err == nil
}

// ErrAbsent is Get's error for a table that is not there and has no Build.
var ErrAbsent = errors.New("the table is not in the cache")

// Get returns a table from memory, else from the cache, else by building it.
// progress may be nil. The error is the context's, Build's or ErrAbsent.
func (s *Store) Get(ctx context.Context, spec Spec, progress func(done float64)) (*Table, error) {
	e, table := s.entry(spec.Name)
	if table != nil && (spec.CheckAsRead || table.isWhole()) && table.Intact() {
		return table, nil
	}
	select {
	case e.lock <- struct{}{}:
		defer func() { <-e.lock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	_, table = s.entry(spec.Name)
	if table != nil && !spec.CheckAsRead && !table.isWhole() {
		if err := table.checkWhole(ctx, s.threads); err != nil && err == ctx.Err() {
			return nil, err
		}
	}
	if table != nil && table.Intact() {
		return table, nil
	} else if table != nil {
		spec.CheckAsRead = false // only a check of the whole tells whether the file or its sums failed
	}
	if progress == nil {
		progress = func(float64) {}
	}
	table, err := s.loadOrBuild(ctx, spec, progress)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	e.table = table
	if table != nil {
		s.opened = append(s.opened, table)
	}
	return table, err
}

func (s *Store) loadOrBuild(ctx context.Context, spec Spec, progress func(float64)) (*Table, error) {
	if table, err := s.load(ctx, spec); table != nil || err != nil {
		return table, err
	}
	if spec.Build == nil {
		return nil, ErrAbsent
	}
	var unlock func()
	if s.onDisk(spec) {
		unlock = s.lock(ctx, s.path(spec))
		if unlock != nil {
			defer unlock()
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// Another process may have built it meanwhile, even if the lock failed:
		// Windows refuses to open a lock file that is being removed.
		if table, err := s.load(ctx, spec); table != nil || err != nil {
			return table, err
		}
	}
	data, err := spec.Build(ctx, progress)
	if err != nil {
		return nil, err
	}
	if unlock != nil {
		s.publishTable(spec, data)
		// Tables that are built ahead of time may be many. Their files' pages are in memory already.
		if _, kept := s.kept.Load(spec.Name); kept && len(data) <= mostHeldTwice {
			if table, _ := s.load(ctx, spec); table != nil {
				runtime.GC() // so that the next table is built in this one's memory
				return table, nil
			}
		}
	} else if s.onShelf(spec) {
		s.shelve(spec, data)
	}
	return &Table{Data: data}, nil
}

// load returns a table from its file, or nil if there is no sound one. The only error is the context's.
func (s *Store) load(ctx context.Context, spec Spec) (*Table, error) {
	if s.onShelf(spec) {
		return s.unshelve(spec), nil
	}
	if !s.onDisk(spec) {
		return nil, nil
	}
	path := s.path(spec)
	table, err := mapTable(ctx, path, spec, s.threads)
	if err == nil {
		noteUse(path)
		return table, nil
	}
	if _, damaged := errors.AsType[damage](err); damaged {
		s.note(message.CacheTableDamaged.With(path, err))
		_ = discard(path) // if it stays, it is found damaged again
	}
	return nil, ctx.Err()
}

func (s *Store) cannotWrite(err error) {
	if s.unwritable.CompareAndSwap(nil, &err) {
		s.note(message.CacheUnwritable.With(err))
	}
}

// WriteError returns the first failure to write to the cache, or nil.
func (s *Store) WriteError() error {
	if err := s.unwritable.Load(); err != nil {
		return *err
	}
	return nil
}

// lock waits for the right to write a file, which the system frees if the
// process dies. It returns nil if ctx ends or the cache cannot be written.
func (s *Store) lock(ctx context.Context, path string) (unlock func()) {
	lock := flock.New(path+lockSuffix, flock.SetPermissions(sharedMode))
	err := os.MkdirAll(s.dir, 0o755)
	if err == nil {
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if err != nil {
		if ctx.Err() == nil {
			s.cannotWrite(err)
		}
		return nil
	}
	return func() {
		// Removing the lock file can let two writers in. That costs only time:
		// each writes a draft of its own and renames it.
		_ = lock.Unlock()
		_ = os.Remove(path + lockSuffix)
	}
}

// publish writes a file of the cache, and the sums of its blocks if summed is set. A failure is noted, not returned.
func (s *Store) publish(path string, payload []byte, summed bool) {
	header := makeHeader(filepath.Base(path), payload, s.threads)
	if err := WriteFile(path, sharedMode, header, payload); err != nil {
		s.cannotWrite(err)
	} else if summed {
		writeSums(context.Background(), path, summer{payload, checksumIn(header)})
	}
}
