package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/edsrzf/mmap-go"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/sysmem"
)

// ErrChanged means that a table in use has turned out to be damaged, or that its file was changed while it was mapped.
var ErrChanged error = message.CacheTableChanged.With()

// Table is a table in memory, or one mapped from its file. It has been checked
// whole, unless it was got with Spec.CheckAsRead.
type Table struct {
	// Data must not be written, nor read after the Store is closed.
	Data []byte

	name    string
	file    *os.File // nil for a table in memory
	mapping mmap.MMap
	blocks  *blockChecker // nil unless it is checked as it is read

	whole   atomic.Bool // every byte has passed
	damaged atomic.Bool

	checking sync.Mutex
	stamp    fileStamp // of the file when it was mapped, or when its checksum was last right
	recheck  bool      // a write since then might have left the same stamp
}

// mapTable maps a file and checks it: every byte, or only its header if spec.CheckAsRead
// is set and its blocks have sums. spec.Size is its payload's, or zero for any.
func mapTable(ctx context.Context, path string, spec Spec, threads int) (*Table, error) {
	file, err := openRemovable(path)
	if err != nil {
		return nil, err
	}
	table := &Table{name: filepath.Base(path), file: file}
	if err = table.mapFile(spec.Size); err == nil {
		if Guard(func() { err = table.checkFirst(ctx, path, spec, threads) }) != nil {
			err = ErrLength
		}
	}
	if err != nil {
		table.close()
		return nil, err
	}
	return table, nil
}

func (t *Table) mapFile(size int64) (err error) {
	if t.stamp, err = stampOf(t.file); err != nil {
		return err
	}
	if t.stamp.size < headerSize || size != 0 && t.stamp.size != headerSize+size {
		return ErrLength
	}
	if t.mapping, err = mmap.Map(t.file, mmap.RDONLY, 0); err != nil {
		return err
	}
	sysmem.AdviseHugePages(t.mapping)
	t.recheck = t.stamp.mayRepeat(time.Now())
	return nil
}

// checkFirst does the checking that cannot wait for the reads.
func (t *Table) checkFirst(ctx context.Context, path string, spec Spec, threads int) error {
	if err := checkHeader(t.name, t.mapping); err != nil {
		return err
	}
	t.Data = t.mapping[headerSize:]
	if !spec.summed(len(t.Data)) {
		return t.checkWhole(ctx, threads)
	}
	summer := summer{t.Data, checksumIn(t.mapping)}
	if spec.CheckAsRead {
		t.blocks = openSums(path, summer)
	}
	if t.blocks == nil {
		err := t.checkWhole(ctx, threads)
		if err == nil && !hasSums(path, len(t.Data)) {
			writeSums(ctx, path, summer)
		}
		return err
	}
	if _, timed := ctx.Deadline(); timed { // a slow disk can be given up now, but not in the midst of a search
		return errors.Join(bringIn(ctx, t.Data), bringIn(ctx, t.blocks.sums))
	}
	return nil
}

// checkWhole checks every byte. It stops if ctx ends.
func (t *Table) checkWhole(ctx context.Context, threads int) (err error) {
	if Guard(func() { _, err = payloadOf(ctx, t.name, t.mapping, threads) }) != nil {
		err = ErrLength
	}
	if err == nil {
		t.whole.Store(true)
	} else if err != ctx.Err() {
		t.damaged.Store(true)
	}
	return err
}

func (t *Table) isWhole() bool { return t.file == nil || t.whole.Load() }

// Intact reports whether no check has failed, and Data is still what was checked. Call it
// after a search and before trusting the search: a mapping shows writes to its file.
// It costs one system call, unless the file has been touched.
func (t *Table) Intact() bool {
	if t.file == nil {
		return true
	}
	stamp, err := stampOf(t.file)
	t.checking.Lock()
	defer t.checking.Unlock()
	switch {
	case t.damaged.Load() || err == nil && stamp == t.stamp && !t.recheck:
	case stamp.size != t.stamp.size || stamp.modified != t.stamp.modified:
		t.damaged.Store(true) // a write may have been undone since, so a new date is damage already
	default:
		t.stamp, t.recheck = stamp, stamp.mayRepeat(time.Now())
		_ = t.checkWhole(context.Background(), 1) // which sets damaged
	}
	return !t.damaged.Load()
}

func (t *Table) close() error {
	if t.file == nil {
		return nil
	}
	var errs []error
	if t.mapping != nil {
		errs = append(errs, t.mapping.Unmap())
	}
	if t.blocks != nil {
		errs = append(errs, t.blocks.sums.Unmap())
	}
	return errors.Join(append(errs, t.file.Close())...)
}

// Guard runs read, which reads mapped tables. If a file was cut short under
// its mapping, Guard returns ErrChanged where the process would have crashed.
func Guard(read func()) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			if _, fault := cause.(interface{ Addr() uintptr }); !fault {
				panic(cause)
			}
			err = ErrChanged
		}
	}()
	read()
	return nil
}

// fileStamp differs after any write to a file; times are in nanoseconds.
type fileStamp struct{ size, modified, changed int64 }

// mayRepeat reports whether a write now could leave this stamp, as on a file
// system that keeps times only to the second, or FAT's two.
func (s fileStamp) mayRepeat(now time.Time) bool {
	last := time.Unix(0, max(s.modified, s.changed))
	return last.Nanosecond() == 0 && now.Sub(last).Abs() < 3*time.Second
}
