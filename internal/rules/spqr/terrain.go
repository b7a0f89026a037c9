package spqr

// toll is the hits for entering or crossing something (SPQR-31), for heavy foot, other foot, cavalry and elephants.
type toll [4]int8

var (
	footing = [types]uint8{PH: 0, HI: 0, LG: 1, MI: 1, LI: 1, SK: 1, HC: 2, RC: 2, LN: 2, LC: 2, EL: 3}

	terrainMP    = [...]int{Clear: 1, Woods: 2, Broken: 1, Marsh: 2}
	terrainTolls = [...]toll{Woods: {1, 1, 1, 0}, Broken: {1, 0, 1, 0}, Marsh: {1, 1, 1, 0}}
	slopeToll    = toll{1, 0, 0, 0}
	secondLevel  = toll{1, 1, 1, 0}
)

// Passable reports whether a type can ever cross a hexside (SPQR-31, SPQR-98, AFR-6).
func (g *Grid) Passable(t Type, from Hex, d Dir) bool {
	here := g.At(from)
	if here.plain&(1<<d) != 0 {
		return true
	}
	to, edge := g.At(g.Next(from, d)), here.Edges[d]
	if to.Terrain == Void || to.Terrain >= Village || to.Terrain == Marsh && t == EL {
		return false
	}
	return t.Infantry() && t != PH || !to.Tower && edge != Cliff && edge != Wall
}

// Cost is what a step takes.
type Cost struct{ MP, Hits, Climb int }

// Cost prices a passable step for a unit that has already climbed some levels in this move (SPQR-31).
func (g *Grid) Cost(t Type, from Hex, d Dir, column bool, climbed int) Cost {
	here := g.At(from)
	if here.plain&(1<<d) != 0 {
		return Cost{MP: 1}
	}
	to, foot := g.At(g.Next(from, d)), footing[t]
	c := Cost{MP: terrainMP[to.Terrain], Climb: max(0, int(to.Level-here.Level))}
	if !column || t != PH || to.Terrain != Broken {
		c.Hits = int(terrainTolls[to.Terrain][foot])
	}
	slope, formed := int(slopeToll[foot]), count(!column)
	c.MP += c.Climb
	c.Hits += formed * slope * max(0, int(here.Level-to.Level))
	for level := climbed + 1; level <= climbed+c.Climb; level++ {
		switch level {
		case 1:
			c.Hits += formed * slope
		case 2:
			c.Hits += int(secondLevel[foot])
		default:
			c.Hits += slope
		}
	}
	switch here.Edges[d] {
	case Stream:
		c.Hits += formed * slope
	case River: // AFR-29
		c.MP++
		c.Hits += formed*count(t <= MI) + 2*count(t.Cavalry())
	case Cliff: // AFR-6
		c.Hits += count(t != SK)
	case Wall: // SPQR-98
		c.MP += 2
		c.Hits += 1 + count(t != SK)
	}
	return c
}

// inClear reports whether all of a pose is in clear terrain.
func (g *Grid) inClear(p Pose) bool {
	return g.At(p.At).Terrain == Clear && (p.Tail == Nowhere || g.At(p.Tail).Terrain == Clear)
}

// rides reports whether a lone leader can cross a hexside (SPQR-9, SPQR-98, AFR-6).
func (g *Grid) rides(from Hex, d Dir) bool {
	return g.At(from).Edges[d] != Wall && g.Passable(LI, from, d)
}

// height is a hex's level for sight and range (SPQR-97).
func (g *Grid) height(h Hex) int { return int(g.At(h).Level) + count(g.At(h).Tower) }

// sees reports whether there is a line of sight (SPQR-51, SPQR-97). The units in the way do not
// block if they are elephants and it is a leader who looks (SPQR-22), or if a bow shoots over them.
func (s *State) sees(from, to Hex, w Weapon) bool {
	a, b := s.At(from), s.At(to)
	if s.Distance(from, to) <= 1 {
		return true
	}
	if a.Camp != b.Camp && !a.rim && !b.rim {
		return false
	}
	low, high := min(s.height(from), s.height(to)), max(s.height(from), s.height(to))
	for _, pair := range s.sights[sightKey(s.coord(to).Sub(s.coord(from)))] {
		for _, offset := range pair {
			h := (from + offset) % Cells
			g, id := s.At(h), s.Top(h)
			if int(g.Level) > high || g.Camp && !a.Camp && !b.Camp {
				return false
			}
			unit := id != 0 && id != s.Top(from) && id != s.Top(to) && !a.Tower &&
				(w != Unarmed || s.Counters[id].Type != EL) && (w != Bow || s.Distance(from, h) >= s.Distance(h, to))
			if (unit || g.Terrain == Woods || g.Terrain == Village) && int(g.Level) >= low {
				return false
			}
		}
	}
	return true
}
