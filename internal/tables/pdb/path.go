package pdb

// Step is a move of a pattern's tile to a cell.
type Step struct{ Label, To uint8 }

// ValueAfter returns the value at the end of some steps from a placement with a known
// value. That takes a fraction of the work of a walk downhill. The table is not dense.
func (t *Table) ValueAfter(start Placement, value int, steps []Step) int {
	var cells [MaxTiles]uint8
	placement := Placement(cells[:copy(cells[:], start)])
	set, order := placement.Set(), placement.Order()
	// The entries are found first, so that their reads overlap.
	indexes := make([]uint64, 0, 64)
	for _, step := range steps {
		from := placement[step.Label]
		placement[step.Label], set = step.To, set^1<<(from&CellMask)^1<<(step.To&CellMask)
		if from+1 != step.To && step.To+1 != from {
			order = placement.Order()
		}
		indexes = append(indexes, t.index(set, int(from), order))
	}
	for _, index := range indexes {
		bit := int(t.Bits[index>>3] >> (index & 7))
		value += 1 - 2*((bit^(value+1)>>1)&1)
	}
	return value
}
