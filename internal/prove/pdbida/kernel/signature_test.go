package kernel_test

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/taquin/taquin/internal/grid"
	"github.com/taquin/taquin/internal/prove/pdbida"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/store"
)

// A checkpoint or a cluster's task names its search by the fingerprint, so the
// nodes that go with a fingerprint must never change.
var shipped = []struct {
	fingerprint string
	nodes       int64
	dear        bool
}{
	{"d00b7ee4b28e34b36ddc", 98821, false},
	{"a8e8e7347ececc88c69f", 40126, false},
	{"8b93b8e4c61af3c69916", 15949, false},
	{"39bccee360dc2f010a57", 2608, true},
	{"a98012b579304f40fd96", 1745, true},
	{"a75d5cf62fa6769eab8c", 4999, true},
	{"b09496a026b0e9679f62", 613216, false},
	{"13b31e98da4685b321c1", 342417, false},
	{"d17266f7b60c11f951a2", 595314, true},
	{"62462e86194a7a6eb49a", 473126, true},
	{"dcf840eec32955c51dfa", 283046, true},
	{"a326b0b17730099d3c84", 72653437, true},
	{"fcf5c28facf0b74ebf91", 38477273, true},
	{"11396b8eb742c3e16445", 43192165, true},
	{"f91813cb0ff99a4ea307", 32717891, true},
	{"377b0681cc86d71cf897", 31569894, true},
	{"8570e963b962bbac26e5", 47103, true},
	{"175a71d9d49434f7d46d", 30828, true},
	{"e94d3850e38d0a05ec65", 56216314, true},
	{"10d6eb0b186351ad87aa", 28310222, true},
}

// With TAQUIN_SLOW it checks them all. Their 12 GB of tables are kept in $TAQUIN_CACHE, if that is set.
func TestPinnedNodeCountsOfTheShippedDesigns(t *testing.T) {
	temporary := t.TempDir()
	designs := slices.Concat(designsOf(4), designsOf(5), designsOf(6))
	if len(designs) != len(shipped) {
		t.Fatalf("%d designs are shipped, and %d pinned", len(designs), len(shipped))
	}
	for i, want := range shipped {
		t.Run(designs[i].Shape.String()+"/"+want.fingerprint, func(t *testing.T) {
			if got := designs[i].Fingerprint(); got != want.fingerprint {
				t.Errorf("the fingerprint is %s", got)
			}
			folder := ""
			if want.dear && os.Getenv("TAQUIN_SLOW") == "" {
				t.Skip("its tables take minutes to build, so it needs TAQUIN_SLOW")
			} else if want.dear {
				folder = cmp.Or(os.Getenv("TAQUIN_CACHE"), temporary)
			}
			cache := store.Open(folder, runtime.GOMAXPROCS(0), nil)
			defer cache.Close()
			if got := signature(t, kernel.BuildHeuristic(t, cache, designs[i])); got != want.nodes {
				t.Errorf("got %d nodes, want %d", got, want.nodes)
			}
		})
	}
}

func designsOf(side int) []kernel.Design {
	return pdbida.Designs(kernel.Class{Shape: grid.Shape{W: side, H: side}})
}

// signature counts the nodes of one threshold of each of some seeded boards.
func signature(t *testing.T, h *kernel.Heuristic) (nodes int64) {
	for seed := range uint64(4) {
		position := kernel.Walked(h.Class, 1000, seed)
		threshold, err := h.NewSearcher().Estimate(position)
		if err != nil {
			t.Fatal(err)
		}
		threshold += 6
		if h.Shape.W == 4 && h.Partitions[0][0].Len() > 5 {
			threshold -= 2 // or nearly all would be solved
		}
		if h.Shape.W == 6 {
			threshold -= 4 // or it would take minutes
		}
		if len(h.Catalogue) > 0 {
			threshold += 6 // no partitions are selected for a smaller tree
		}
		selected, err := h.SelectedFor(t.Context(), position, threshold, kernel.InTurn)
		if err != nil {
			t.Fatal(err)
		}
		outcome, err := selected.NewSearcher().Run(t.Context(), h.Task(position, threshold))
		if err != nil {
			t.Fatal(err)
		}
		if !outcome.Solved {
			nodes += outcome.Nodes
		}
	}
	return nodes
}
