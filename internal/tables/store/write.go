package store

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/taquin/taquin/internal/safefile"
)

// sharedMode lets every user of a shared cache read its files and take its locks.
const sharedMode = 0o644

// WriteFile replaces a file with the joined parts, so that a reader sees the
// old file or the new. The caller must be its only writer.
//
// All but tables reach the disk first. A table torn by a power cut fails its
// checksum and is rebuilt, and waiting for the disk adds a sixth to its build.
func WriteFile(path string, mode os.FileMode, parts ...[]byte) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	removeFiles(dir, func(other string) bool {
		return strings.HasPrefix(other, name+".") && strings.HasSuffix(other, draftSuffix) // a killed writer's
	})
	options := safefile.Options{Mode: mode, NoSync: filepath.Ext(name) == tableSuffix}
	return safefile.Replace(path, options, safefile.Bytes(parts...))
}

// discard deletes a file of the cache, with its use record and its sums.
func discard(path string) error {
	_ = os.Remove(path + useSuffix)
	_ = removeMapped(path + sumsSuffix)
	return removeMapped(path)
}

// removeMapped deletes a file that may be mapped. Windows keeps such a file and its
// name, so it first becomes a draft, which is swept away later if it must be.
func removeMapped(path string) error {
	draft := safefile.DraftName(path)
	if os.Rename(path, draft) != nil {
		return os.Remove(path)
	}
	_ = os.Remove(draft)
	return nil
}

// removeFiles deletes what it can of the chosen files in a folder.
func removeFiles(dir string, chosen func(name string) bool) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if chosen(entry.Name()) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
