package policy

import (
	"context"
	"slices"
	"time"

	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/store"
)

// worthCaching is the build time below which a table stays off the disk.
const worthCaching = 2 * time.Millisecond

// A Tier is a set of tables, and the Prover that they guide.
type Tier struct {
	// Gain estimates how many times faster it searches than the tier below.
	Gain float64
	// NotBefore is the least search for which a tier that is slow to list is even priced.
	NotBefore time.Duration
	// Fingerprint, if not nil, names the tier in checkpoints and in a cluster.
	Fingerprint func() string
	// Tables lists its tables. Their Build functions may share working memory, and may run at the same time.
	Tables func() []Table
	// Assemble is given those tables, in order. The Prover serves concurrent searches.
	Assemble func([]*store.Table) (search.Prover, error)
}

// A Table describes one table of a Tier.
type Table struct {
	Name                string        // as in store.Spec
	LoadTime, BuildTime time.Duration // on one thread
	Transient           bool          // it is never written to disk
	// Alone says that Memory holds only if the tier's tables are built one after another.
	Alone bool
	// CheckAsRead says that the tier's Prover gives all its reads of the table to a store.Reads.
	CheckAsRead bool
	// Memory returns its size, or zero if only building tells, and what building takes besides.
	Memory func(threads int) (size, working int64)
	Build  func(ctx context.Context, threads int, progress func(done float64)) ([]byte, error)
}

func (t Table) spec() store.Spec {
	return store.Spec{Name: t.Name, InMemory: t.Transient || t.BuildTime < worthCaching, Summed: t.CheckAsRead}
}

// Cost returns one thread's time to build a tier from nothing, and the bytes to build and hold it.
func (t Tier) Cost() (build time.Duration, memory int64) {
	var mostWorking int64
	for _, table := range t.Tables() {
		size, working := table.Memory(1)
		build, memory, mostWorking = build+table.BuildTime, memory+size, max(mostWorking, working)
	}
	return build, memory + mostWorking
}

// Loaded is a Tier that is ready for use.
type Loaded struct {
	search.Prover
	Tier  int
	Names []string // of its tables
	files []*store.Table
}

// Intact reports whether none of the files has changed since it was checked.
func Intact(files []*store.Table) bool {
	return !slices.ContainsFunc(files, func(file *store.Table) bool { return !file.Intact() })
}
