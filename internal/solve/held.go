package solve

import (
	"sync"

	"github.com/taquin/taquin/internal/message"
	"github.com/taquin/taquin/internal/prove/pdbida"
	"github.com/taquin/taquin/internal/prove/pdbida/kernel"
	"github.com/taquin/taquin/internal/tables/policy"
)

// heldTables is the pattern databases of the classes with walls that are being held.
type heldTables struct {
	mutex   sync.Mutex
	byClass map[kernel.Class]*holding
}

type holding struct {
	stock   *policy.Stock
	series  *policy.Series
	holders int
}

// Hold keeps the tables that Matching and CompareDirections get for a class with walls until the last
// holder has called release, and no longer. A cluster's worker may meet any number of layouts.
// The tables of an open board are kept for good, so for such a class it does nothing.
func (e *Engine) Hold(class kernel.Class) (release func()) {
	if !class.Shape.HasWalls() {
		return func() {}
	}
	held := &e.held
	held.mutex.Lock()
	defer held.mutex.Unlock()
	h := held.byClass[class]
	if h == nil {
		h = &holding{stock: e.newStock()}
		h.series = h.stock.NewSeries(message.TablesPattern.With(class.Shape), func() []policy.Tier {
			return pdbida.Tiers(class, &e.Memory)
		})
		if held.byClass == nil {
			held.byClass = map[kernel.Class]*holding{}
		}
		held.byClass[class] = h
	}
	h.holders++
	return func() {
		held.mutex.Lock()
		defer held.mutex.Unlock()
		if h.holders--; h.holders == 0 {
			delete(held.byClass, class)
			_ = h.stock.Close() // its tables were only read
		}
	}
}

// seriesOf returns the series of a class that is held, or nil.
func (t *heldTables) seriesOf(class kernel.Class) *policy.Series {
	if !class.Shape.HasWalls() {
		return nil
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if h := t.byClass[class]; h != nil {
		return h.series
	}
	return nil
}
