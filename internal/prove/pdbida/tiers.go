package pdbida

import (
	"context"
	"slices"
	"sync"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/search"
	"github.com/taquin/taquin/internal/tables/pdb"
	"github.com/taquin/taquin/internal/tables/policy"
	"github.com/taquin/taquin/internal/tables/prune"
	"github.com/taquin/taquin/internal/tables/store"
)

// Tiers returns a tier for each of Designs. Their searches charge their working memory to the account.
func Tiers(class kernel.Class, account *search.Account) (tiers []policy.Tier) {
	basic, later := allDesigns(class)
	shared := new(spaces)
	for _, design := range basic {
		tier := newTier(func() kernel.Design { return design }, shared, account)
		switch {
		case design.Dense:
			tier.Gain = 2
		case isFifteenPuzzle(class.Shape) && design.Partitions[0][0].Len() > 5: // each adds only one tile
			tier.Gain = 3
		case len(design.Partitions) == manyPartitions && !isWide(class.Shape): // a quarter of the nodes, each twice as dear
			tier.Gain = 2
		}
		tiers = append(tiers, tier)
	}
	for _, c := range later {
		tier := newTier(c.design, shared, account)
		tier.Gain, tier.NotBefore = c.gain, c.notBefore
		tiers = append(tiers, tier)
	}
	return tiers
}

func newTier(design func() kernel.Design, shared *spaces, account *search.Account) policy.Tier {
	return policy.Tier{
		Gain:        5,
		Fingerprint: sync.OnceValue(func() string { return design().Fingerprint() }),
		Tables: func() []policy.Table {
			tables := append([]policy.Table{pruneTable(design())}, patternTables(design(), shared)...)
			for i := range tables {
				tables[i].Transient = design().Shape.HasWalls() // there is no end to layouts
			}
			return tables
		},
		Assemble: func(files []*store.Table) (search.Prover, error) {
			return assemble(design(), shared, files, account)
		},
	}
}

func pruneTable(design kernel.Design) policy.Table {
	// Listing sequences takes about a byte for every 30 ns, on each thread, and loading a thirtieth of the time.
	build := pruneTime(design)
	return policy.Table{
		Name: prune.Name(design.Shape, design.PruneDepth), LoadTime: build / 30, BuildTime: build,
		Memory: func(threads int) (int64, int64) { return 0, int64(build) / 30 * int64(threads) },
		Build: func(ctx context.Context, threads int, progress func(float64)) ([]byte, error) {
			automaton, err := prune.Build(ctx, design.Shape, design.PruneDepth, threads, progress)
			return automaton.Bytes(), err
		},
	}
}

func patternTables(design kernel.Design, shared *spaces) (tables []policy.Table) {
	if design.Dense {
		return denseTables(design)
	}
	// Choosing from a catalogue reads so much of every table that checking them whole is quicker.
	checkAsRead := len(design.Catalogue) == 0
	var builders [pdb.MaxTiles + 1]func() *pdb.Builder // patterns of one size share one
	for _, p := range design.Patterns() {
		tiles := p.Homes.Len()
		if builders[tiles] == nil {
			builders[tiles] = sync.OnceValue(func() *pdb.Builder { return pdb.NewBuilder(shared.of(p)) })
		}
		tables = append(tables, policy.Table{
			Name: p.Name(), LoadTime: loadTime(p, checkAsRead), BuildTime: p.BuildTime(), CheckAsRead: checkAsRead,
			Memory: func(int) (int64, int64) { return shared.of(p).TableSize(), shared.of(p).BuildMemory() },
			Build: func(ctx context.Context, threads int, progress func(float64)) ([]byte, error) {
				return builders[tiles]().Build(ctx, p, threads, progress)
			},
		})
	}
	return tables
}

func denseTables(design kernel.Design) (tables []policy.Table) {
	var later int64 // the size of the tables that come after one, and whose room its build can use
	for _, p := range slices.Backward(design.Patterns()) {
		working := max(0, p.DenseBuildMemory()-p.DenseSize()-later)
		later += p.DenseSize()
		tables = append(tables, policy.Table{
			Name: p.Name(), LoadTime: loadTime(p, true), BuildTime: p.BuildTime(), CheckAsRead: true,
			Memory: func(int) (int64, int64) { return p.DenseSize(), working },
			Alone:  true,
			Build: func(ctx context.Context, threads int, progress func(float64)) ([]byte, error) {
				return pdb.BuildDense(ctx, p, threads, progress)
			},
		})
	}
	slices.Reverse(tables)
	return tables
}

// assemble is given the automaton's file, then one for each pattern.
func assemble(
	design kernel.Design, shared *spaces, files []*store.Table, account *search.Account,
) (search.Prover, error) {
	var err error
	var automaton prune.Automaton
	fault := store.Guard(func() { automaton, err = prune.FromBytes(design.Shape, files[0].Data) })
	if fault != nil || !files[0].Intact() {
		return nil, store.ErrChanged
	} else if err != nil {
		return nil, message.Because.With(prune.Name(design.Shape, design.PruneDepth), err)
	}
	var patterns []*pdb.Table
	for i, p := range design.Patterns() {
		patterns = append(patterns, &pdb.Table{Pattern: p, Space: shared.of(p), Bits: files[1+i].Data})
	}
	tables := &Tables{heuristic: kernel.NewHeuristic(design, patterns, automaton), files: files[1:], account: account}
	tables.usual = tables.newSearchers(tables.heuristic)
	return tables, nil
}

// spaces numbers the zones of each pattern size once.
type spaces struct {
	mutex   sync.Mutex
	byTiles [pdb.MaxTiles + 1]*pdb.Space
}

func (s *spaces) of(p pdb.Pattern) *pdb.Space {
	if p.Dense {
		return pdb.NewDenseSpace(p.Shape, p.Homes.Len())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	space := &s.byTiles[p.Homes.Len()]
	if *space == nil {
		*space = pdb.NewSpace(p.Shape, p.Homes.Len())
	}
	return *space
}
