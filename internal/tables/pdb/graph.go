package pdb

// zoneGraph lists the moves between the zones of a Space.
//
// A move changes the colour of one tile's cell, so the graph is bipartite. Each side
// numbers its own zones, in the order of the Space, and its edges come from the other side.
type zoneGraph struct {
	sides    [2]graphSide
	vertices []vertex // by zone
}

// vertex is a zone's index in its side, times two, plus the side.
type vertex uint32

func (v vertex) side() int  { return int(v & 1) }
func (v vertex) index() int { return int(v >> 1) }

type graphSide struct {
	// bounds cuts edges into two runs for each zone: the moves into it that keep the order, then those that shift it.
	bounds []uint32
	edges  []edge
}

// edge is the index of the zone that a move comes from, above the number of its shift.
type edge uint32

const edgeShiftBits = 6

func (e edge) source() int { return int(e >> edgeShiftBits) }
func (e edge) shift() int  { return int(e % (1 << edgeShiftBits)) }

func (s *graphSide) zones() int { return len(s.bounds) / 2 }

func (s *graphSide) edgesInto(index int) []edge {
	return s.edges[s.bounds[2*index]:s.bounds[2*index+2]]
}

func newZoneGraph(space *Space) *zoneGraph {
	type zone struct{ set, region Cells }
	var zones [2][]zone
	for side := range zones {
		zones[side] = make([]zone, 0, space.Zones*9/16)
	}
	g := &zoneGraph{vertices: make([]vertex, 0, space.Zones)}
	dark := space.darkCells()
	var buffer [MaxCells]Cells
	space.eachSet(func(set Cells) {
		regions := append(buffer[:0], space.all&^set)
		if space.Sets[space.Rank(set)].Labels != 0 { // the Space found several
			regions = space.regions(set, buffer[:0])
		}
		for _, region := range regions {
			side := (set & dark).Len() % 2
			if space.allMoves { // every move changes the colour of the blank's cell instead
				side = (region & dark).Len()
			}
			g.vertices = append(g.vertices, vertex(2*len(zones[side])+side))
			zones[side] = append(zones[side], zone{set, region})
		}
	})
	for side := range g.sides {
		s := &g.sides[side]
		s.bounds = make([]uint32, 1, 2*len(zones[side])+1)
		s.edges = make([]edge, 0, usualEdges(space.Tiles)*len(zones[side]))
		for _, z := range zones[side] {
			g.addEdges(s, space, z.set, z.region)
		}
		s.edges = append(s.edges, make([]edge, edgesAhead)...)
	}
	return g
}

// edgesAhead is how far a kernel may look past the edge that it is at. A side has so many spare ones at its end.
const edgesAhead = 48

// usualEdges is a little more than the average zone has on a large board.
func usualEdges(tiles int) int { return 3 * tiles }

func (g *geometry) darkCells() (dark Cells) {
	for cell := range g.all.All {
		dark |= Cells(g.Distance(0, cell)%2) << cell
	}
	return dark
}

// addEdges lists the moves into a side's next zone, which are the moves out of it, undone.
func (g *zoneGraph) addEdges(s *graphSide, space *Space, set, region Cells) {
	edgeFrom := func(set Cells, blank int) edge {
		return edge(g.vertices[space.Zone(set, blank)].index() << edgeShiftBits)
	}
	shifting := make([]edge, 0, 2*MaxTiles)
	for tiles, place := set, 0; tiles != 0; tiles, place = tiles&(tiles-1), place+1 {
		tile := tiles & -tiles
		for open := space.around(tile) & region; open != 0; open &= open - 1 {
			to := open & -open
			other := set ^ tile ^ to
			e := edgeFrom(other, tile.first())
			if otherPlace := (other & (to - 1)).Len(); otherPlace == place {
				s.edges = append(s.edges, e)
			} else {
				shifting = append(shifting, e|edge(otherPlace*MaxTiles+place))
			}
		}
	}
	for cell := range (space.around(region) &^ set &^ region).All { // only if all moves count
		s.edges = append(s.edges, edgeFrom(set, cell))
	}
	s.bounds = append(s.bounds, uint32(len(s.edges)), uint32(len(s.edges)+len(shifting)))
	s.edges = append(s.edges, shifting...)
}
