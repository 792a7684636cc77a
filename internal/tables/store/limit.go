package store

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/taquin/taquin/internal/safefile"
)

// A table that a search built for itself has a use record beside it: a small
// file whose date is the table's last use. Only such tables count against the
// limit, and only they are ever removed to keep it. Checkpoints, the tables that
// someone asked for, and those of releases that kept no records have none.
//
// The record is one line, with its format's version and the table's date in
// nanoseconds. A table that has been written again since is not the record's.
const (
	useSuffix = ".used"
	useFormat = "taquin table use 1: %d\n"
)

// DefaultLimit has room for the largest tables of 4x4, 5x5 and 6x6 at once.
const DefaultLimit = 12 << 30

// leastFileSize is the room that even a tiny table and its record take on a disk.
const leastFileSize = 8 << 10

// SetLimit sets the most bytes of tables that nobody asked for; zero stands for
// DefaultLimit. Call it before the Store is used.
func (s *Store) SetLimit(bytes int64) { s.limit = cmp.Or(bytes, DefaultLimit) }

// Keep marks a table as asked for, so that it stays until it is removed by name.
// Call it before Get, whether or not the table is there already.
func (s *Store) Keep(name string) {
	s.kept.Store(name, true)
	if s.dir != "" {
		_ = os.Remove(s.path(Spec{Name: name}) + useSuffix)
	}
}

// publishTable writes a table to the cache, within the limit unless it was asked for.
func (s *Store) publishTable(spec Spec, data []byte) {
	path, summed := s.path(spec), spec.summed(len(data))
	_ = os.Remove(path + useSuffix)
	if _, kept := s.kept.Load(spec.Name); kept {
		s.publish(path, data, summed)
		return
	}
	room := s.limit - max(headerSize+int64(len(data)), leastFileSize)
	if summed {
		room -= sumsSize(int64(len(data)))
	}
	if room < 0 {
		return
	}
	s.shrinkTo(room)
	s.publish(path, data, summed)
	if info, err := os.Stat(path); err == nil {
		options := safefile.Options{Mode: sharedMode, NoSync: true}
		if safefile.Replace(path+useSuffix, options, safefile.Bytes(useRecord(info))) != nil {
			_ = discard(path) // or it would stay for ever
		}
		s.shrinkTo(s.limit) // others may have written at the same time
	}
}

func useRecord(table fs.FileInfo) []byte {
	return fmt.Appendf(nil, useFormat, table.ModTime().UnixNano())
}

// noteUse dates a table's use record, if it has one.
func noteUse(path string) {
	now := time.Now()
	_ = os.Chtimes(path+useSuffix, now, now)
}

// unaskedTable is a table that has a use record.
type unaskedTable struct {
	path string
	size int64
	used time.Time
}

// shrinkTo removes the least recently used of the unasked tables, until they take no more than so many bytes.
func (s *Store) shrinkTo(bytes int64) {
	tables := s.unaskedTables()
	slices.SortFunc(tables, func(a, b unaskedTable) int { return b.used.Compare(a.used) })
	for _, table := range tables {
		bytes -= table.size
		if bytes < 0 && isRecordOf(table.path) {
			_ = discard(table.path) // a process that has it mapped keeps its copy
		}
	}
}

func (s *Store) unaskedTables() (tables []unaskedTable) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		name, isRecord := strings.CutSuffix(entry.Name(), useSuffix)
		if !isRecord || filepath.Ext(name) != tableSuffix {
			continue
		}
		path := filepath.Join(s.dir, name)
		record, recordErr := entry.Info()
		table, tableErr := os.Stat(path)
		if recordErr != nil || tableErr != nil {
			continue
		}
		size := max(table.Size(), leastFileSize)
		if sums, err := os.Stat(path + sumsSuffix); err == nil {
			size += sums.Size()
		}
		tables = append(tables, unaskedTable{path, size, record.ModTime()})
	}
	return tables
}

// isRecordOf reports whether the use record beside a table was written for this very file.
func isRecordOf(path string) bool {
	record, recordErr := os.ReadFile(path + useSuffix)
	table, tableErr := os.Stat(path)
	return recordErr == nil && tableErr == nil && slices.Equal(record, useRecord(table))
}
