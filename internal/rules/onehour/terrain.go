package onehour

import (
	"punica/internal/geom"
	"punica/internal/ruler"
)

// Terrain is a kind of ground (OHW-9, OHW-28).
type Terrain uint8

// The kinds of terrain. A River is closed; a Stream is a river that can be forded anywhere.
const (
	Hill Terrain = iota
	Wood
	Broken
	Town
	Stream
	Marsh
	Lake
	River
	Road
	Ford
	Bridge
)

var terrainKeys = []string{"hill", "wood", "broken", "town", "stream", "marsh", "lake", "river", "road", "ford", "bridge"}

// Feature is a piece of terrain. It is a rectangle, but for a road, which runs from Min to Max.
type Feature struct {
	geom.Rect
	Kind Terrain
}

// Has reports whether a unit whose centre is at a point is in the piece.
func (f *Feature) Has(v geom.Vec) bool { return f.Holds(geom.Rect{Min: v, Max: v}) }

// overlaps reports whether a box reaches into the piece.
func (f *Feature) overlaps(b geom.Box) bool {
	return f.Grow(b.HalfWidth+b.HalfDepth).Holds(geom.Rect{Min: b.Centre, Max: b.Centre}) && b.Gap(f.Box()) < -slack
}

func (k Terrain) water() bool { return k == River || k == Stream || k == Ford || k == Bridge }
func (k Terrain) rough() bool { return k == Broken || k == Stream }
func (k Terrain) cover() bool { return k == Wood || k == Town }

// Ground is the terrain of one battle. It is a comparable value.
type Ground struct {
	features [MaxFeatures]Feature
	n        int
}

// All returns the pieces.
func (g *Ground) All() []Feature { return g.features[:g.n] }

func (g *Ground) add(f Feature) { g.features[g.n], g.n = f, g.n+1 }

// in returns the first piece of some kinds that has a point in it, or nil.
func (g *Ground) in(v geom.Vec, kinds func(Terrain) bool) *Feature {
	for i := range g.All() {
		if f := &g.features[i]; kinds(f.Kind) && f.Has(v) {
			return f
		}
	}
	return nil
}

// alongRoad reports whether a move starts and ends on one straight road (OHW-10).
func (g *Ground) alongRoad(from, to geom.Vec) bool {
	for i := range g.All() {
		if f := &g.features[i]; f.Kind == Road && f.beside(from) && f.beside(to) {
			return true
		}
	}
	return false
}

func (f *Feature) beside(v geom.Vec) bool {
	return geom.Around(f.Min, f.Max).Grow(verge).Holds(geom.Rect{Min: v, Max: v}) && geom.NearestOn(f.Min, f.Max, v).Sub(v).Within(verge)
}

// Closed reports whether a type cannot enter a kind of terrain.
func (s *Setup) Closed(k Terrain, t *Troop) bool {
	return k == Marsh || k == Lake || k == River || k == Wood && !t.Woods || k == Town && s.Punic
}

// BaseAt returns the base of a unit at a place.
func (s *Setup) BaseAt(at geom.Vec, heading int) geom.Box {
	return geom.Box{Centre: at, Facing: dir(heading), HalfWidth: s.Base / 2, HalfDepth: s.Base / 2}
}

// obstacle returns what keeps a unit from standing as a base does (OHW-7).
func (s *State) obstacle(id ID, base geom.Box) fault {
	if !s.onTable(base) {
		return fault{why: offTable}
	}
	for other := range s.all().Without(id).All {
		if o := &s.Units[other]; o.Centre.Sub(base.Centre).Within(s.Base*3/2) && base.Gap(o.Box) < -slack {
			return fault{inTheWay, uint8(other)}
		}
	}
	for i := range s.Ground.All() {
		if f := &s.Ground.features[i]; s.Closed(f.Kind, s.Units[id].Troop) && f.overlaps(base.Grow(-Inset)) {
			return fault{closedGround, uint8(f.Kind)}
		}
	}
	return fault{}
}

func (s *Setup) onTable(base geom.Box) bool { return s.Table.Grow(slack).Holds(base.Bounds()) }

// crowding returns the enemy that a base would stand too near to (OHW-7, OHW-30).
func (s *State) crowding(id ID, base geom.Box) fault {
	for foe := range s.On[SideOf(id).Other()].All {
		o := &s.Units[foe]
		if o.Centre.Sub(base.Centre).Within(s.Base*3/2+standOff) && base.Gap(o.Box) < standOff && base.Distance(o.Box) < standOff {
			return fault{tooClose, uint8(foe)}
		}
	}
	return fault{}
}

func dir(heading int) geom.Dir { return (geom.Angle(heading) * geom.Degree).Dir() }

// compass brings a heading into 0 to 359.
func compass(heading int) int { return (heading%360 + 360) % 360 }

// swing returns the shorter pivot from one heading to another. Clockwise is positive.
func swing(from, to int) int { return compass(to-from+179) - 179 }

// bearing returns the whole heading nearest to that from one point to another.
func bearing(from, to geom.Vec) int { return degrees(to.Sub(from).Heading()) }

func degrees(a geom.Angle) int { return compass(int((a.Norm() + geom.Degree/2) / geom.Degree)) }

func snap(v geom.Vec) geom.Vec { return geom.Vec{X: ruler.Round(v.X), Y: ruler.Round(v.Y)} }
