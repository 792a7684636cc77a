package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/taquin/taquin/internal/message"
)

const checkpointSuffix = ".checkpoint"

// File is a table or a checkpoint in the cache.
type File struct {
	Name string // with its suffix
	Size int64
	// Unasked is set for a table that counts against the limit, and may be removed to keep it.
	Unasked bool
}

// IsCheckpoint tells a checkpoint from a table.
func (f File) IsCheckpoint() bool { return strings.HasSuffix(f.Name, checkpointSuffix) }

// Files lists the tables and checkpoints in the cache, by name.
func (s *Store) Files() ([]File, error) {
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []File
	for _, entry := range entries {
		suffix := filepath.Ext(entry.Name())
		ours := suffix == tableSuffix || suffix == checkpointSuffix
		if info, err := entry.Info(); ours && err == nil && !info.IsDir() {
			files = append(files, File{entry.Name(), info.Size(), isRecordOf(filepath.Join(s.dir, entry.Name()))})
		}
	}
	return files, err
}

// Verify checks every byte of a file.
func (s *Store) Verify(file File) error {
	table, err := mapTable(context.Background(), filepath.Join(s.dir, file.Name), Spec{}, s.threads)
	if err != nil {
		return err
	}
	return table.close()
}

// Remove deletes a file. Processes that have it mapped keep their copy.
func (s *Store) Remove(file File) error { return discard(filepath.Join(s.dir, file.Name)) }

// RemoveLeftovers deletes the drafts and locks of writers that were killed, and sums that have lost their table.
func (s *Store) RemoveLeftovers() {
	removeFiles(s.dir, func(name string) bool {
		if table, isSums := strings.CutSuffix(name, tableSuffix+sumsSuffix); isSums {
			_, err := os.Stat(filepath.Join(s.dir, table+tableSuffix))
			return errors.Is(err, fs.ErrNotExist)
		}
		ours := strings.Contains(name, tableSuffix+".") || strings.Contains(name, checkpointSuffix+".")
		return ours && (filepath.Ext(name) == draftSuffix || filepath.Ext(name) == lockSuffix)
	})
}

// SaveCheckpoint replaces a checkpoint atomically. A failure is noted, not returned.
func (s *Store) SaveCheckpoint(name string, payload []byte) {
	if s.dir == "" {
		return
	}
	path := filepath.Join(s.dir, name+checkpointSuffix)
	if unlock := s.lock(context.Background(), path); unlock != nil {
		defer unlock()
		s.publish(path, payload, false)
	}
}

// LoadCheckpoint returns a checkpoint, or nil if there is no sound one.
func (s *Store) LoadCheckpoint(name string) []byte {
	if s.dir == "" {
		return nil
	}
	path := filepath.Join(s.dir, name+checkpointSuffix)
	file, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	payload, err := payloadOf(context.Background(), name+checkpointSuffix, file, 1)
	if err != nil {
		s.note(message.CacheCheckpointDamaged.With(path, err))
		s.RemoveCheckpoint(name)
	}
	return payload
}

// RemoveCheckpoint deletes a checkpoint, if there is one.
func (s *Store) RemoveCheckpoint(name string) {
	if s.dir != "" {
		_ = os.Remove(filepath.Join(s.dir, name+checkpointSuffix))
	}
}
