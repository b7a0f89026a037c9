package dba

import (
	"punica/internal/geom"
)

// Ground is a kind of terrain, or a set of kinds (DBA-8).
type Ground uint16

// The kinds of terrain.
const (
	GentleHill Ground = 1 << iota
	SteepHill
	Wood
	Rough
	Marsh
	Village
	Dunes
	Oasis
	Sea
	Lake
	Cliff
	River
	Road
	GreatRiver

	hills      = GentleHill | SteepHill
	BadGoing   = SteepHill | Wood | Village | Marsh | Rough | Dunes | Oasis
	Impassable = Sea | Lake | Cliff | GreatRiver
	screens    = Wood | Village | Dunes | Oasis
	// drawnKinds is the number of kinds, from the first, that the generator draws (DBA-9).
	drawnKinds = 5
)

// Limits of terrain.
const (
	maxFeatures = 24
	maxCorners  = 16
	maxBends    = maxCorners / 2
	// roadWidth is the band within which the middle of a front edge follows a road (DBA-17).
	roadWidth = 80 * Pace
)

// Feature is one piece of terrain.
type Feature struct {
	Kind Ground
	// Width is a river's or a road's.
	Width           int64
	corners, points int
	outline         [maxCorners]geom.Vec
	line            [maxBends]geom.Vec
	bounds          geom.Rect
}

// Area returns a feature with an outline of 3 to 16 corners. A hill's crest is one or two points.
func Area(kind Ground, outline geom.Polygon, crest geom.Line) (f Feature) {
	f.Kind, f.corners, f.points = kind, copy(f.outline[:], outline), copy(f.line[:], crest)
	f.bounds = geom.Around(outline...)
	return f
}

// Ribbon returns a river or a road along 2 to 8 points.
func Ribbon(kind Ground, line geom.Line, width int64) Feature {
	var outline [maxCorners]geom.Vec
	f := Area(kind, line.Band(outline[:0], width), line)
	f.Width = width
	return f
}

// Oval returns an elliptical feature. A hill's crest lies along its longer axis.
func Oval(kind Ground, at geom.Pose, width, depth int64) Feature {
	var outline [maxCorners]geom.Vec
	x, y := max(width-depth, 0)/2, max(depth-width, 0)/2
	crest := [2]geom.Vec{at.Step(-x, -y).Vec, at.Step(x, y).Vec}
	return Area(kind, geom.Ellipse(outline[:0], at, width, depth, 12), crest[:])
}

// Outline is the feature's edge.
func (f *Feature) Outline() geom.Polygon { return f.outline[:f.corners] }

// Bounds is the rectangle round the feature.
func (f *Feature) Bounds() geom.Rect { return f.bounds }

// Line is a hill's crest, or the middle of a river or a road.
func (f *Feature) Line() geom.Line { return f.line[:f.points] }

// badGoing is the terrain that is bad going for the troop.
func (t *Troop) badGoing() Ground {
	if t.Type == Cm {
		return BadGoing &^ (Dunes | Oasis)
	}
	return BadGoing
}

// barred is the terrain that the troop cannot enter off a road.
func (t *Troop) barred() Ground {
	if t.Bad == 0 {
		return Impassable | BadGoing
	}
	return Impassable
}

// InBadGoing reports whether any of the base is in what is bad going for it.
func (e *Element) InBadGoing() bool { return e.Ground&e.badGoing() != 0 }

// deepWater is River unless the river has proved paltry (DBA-10).
func (s *State) deepWater() Ground {
	if s.River == 1 || s.River == 2 {
		return 0
	}
	return River
}

// GroundAt returns the terrain that a box is in, roads aside.
func (s *State) GroundAt(box geom.Box) (g Ground) {
	if len(s.Features) == 0 {
		return 0
	}
	bounds := box.Bounds().Grow(-eps)
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind&(g|Road) == 0 && f.bounds.Meets(bounds) && f.Outline().Meets(box.Grow(-eps)) {
			g |= f.Kind
		}
	}
	return g
}

// groundNear returns the terrain that may lie in a rectangle.
func (s *State) groundNear(r geom.Rect) (g Ground) {
	for i := range s.Features {
		if f := &s.Features[i]; f.bounds.Meets(r) {
			g |= f.Kind
		}
	}
	return g
}

// groundRun returns how far a box can advance, up to a limit, before it touches terrain of some kinds.
func (s *State) groundRun(box geom.Box, kinds Ground, limit int64) int64 {
	swept := box.Sweep(limit).Bounds().Grow(-eps)
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind&kinds != 0 && f.bounds.Meets(swept) {
			if f.Outline().Meets(box.Ahead(4 * eps).Grow(-eps).Advance(2 * eps)) {
				return 0
			}
			limit = min(limit, f.Outline().Run(box, eps/2))
		}
	}
	return limit
}

// groundCuts reports whether a line passes through terrain of some kinds.
func (s *State) groundCuts(from, to geom.Vec, kinds Ground) bool {
	span := geom.Around(from, to).Grow(-eps)
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind&kinds != 0 && f.bounds.Meets(span) && f.Outline().CutBy(from, to) {
			return true
		}
	}
	return false
}

// sightBlocked reports whether a line crosses a wood or the like, or a hill's crest (DBA-8). The crest
// is taken to run on to the foot of the hill, and a round hill's to lie across every line of sight.
func (s *State) sightBlocked(from, to geom.Vec) bool {
	for i := range s.Features {
		f := &s.Features[i]
		if f.Kind&hills == 0 || !f.bounds.Meets(geom.Around(from, to)) || !f.Outline().CutBy(from, to) {
			continue
		}
		a, b := f.line[0], f.line[f.points-1]
		along := b.Sub(a).Dir()
		if a == b {
			along = to.Sub(from).Dir().Right()
		}
		if p, q := from.Sub(a).Along(along.Right()), to.Sub(a).Along(along.Right()); p < 0 != (q < 0) &&
			f.Outline().Contains(from.Toward(to, p, p-q)) {
			return true
		}
	}
	return s.groundCuts(from, to, screens)
}

// roadAt returns the road that a point is on, or nil.
func (s *State) roadAt(v geom.Vec) *Feature {
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind == Road && f.bounds.Meets(geom.Rect{Min: v, Max: v}) && f.Line().Distance(v) <= f.Width/2 {
			return f
		}
	}
	return nil
}

// alongRoad reports whether the line between two points follows a road (DBA-17).
func (s *State) alongRoad(from, to geom.Vec) bool {
	const samples = 4
	for i := range int64(samples + 1) {
		if s.roadAt(from.Toward(to, i, samples)) == nil {
			return false
		}
	}
	return true
}

// fords reports whether a pose heads within 45 degrees of straight across the river (DBA-10).
func (s *State) fords(at geom.Pose) bool {
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind == River {
			_, segment := f.Line().Nearest(at.Vec)
			flow := f.line[segment+1].Sub(f.line[segment]).In(at.Heading.Dir())
			return geom.Abs(flow.Y) <= geom.Abs(flow.X)+eps
		}
	}
	return true
}

// uphill reports whether an element has the higher ground in a fight (DBA-35).
func (s *State) uphill(e, foe *Element) bool {
	edge := e.Vec
	if foe.Prey != None {
		edge = foe.Vec
	}
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind&hills&(e.Ground|foe.Ground) != 0 && f.Outline().Contains(edge) {
			return f.Line().Distance(e.Box.Centre)+10*Pace < f.Line().Distance(foe.Box.Centre)
		}
	}
	return false
}
