package dba

import (
	"math/rand/v2"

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

	hills      = GentleHill | SteepHill
	BadGoing   = SteepHill | Wood | Village | Marsh | Rough | Dunes | Oasis
	Impassable = Sea | Lake | Cliff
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

// Line is a hill's crest, or the middle of a river or a road.
func (f *Feature) Line() geom.Line { return f.line[:f.points] }

// Bad is the terrain that is bad going for the troop.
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

// section returns one of the parts of the table that must each satisfy DBA-9 (DBA-H1), and their number.
func (f *Field) section(i int64) (geom.Rect, int64) {
	n := geom.Clamp(f.Width/f.Depth, 1, 2)
	return geom.Rect{Min: geom.Vec{X: f.Width * i / n}, Max: geom.Vec{X: f.Width * (i + 1) / n, Y: f.Depth}}, n
}

// terrainFault returns what a section of the table lacks (DBA-9), or "".
func (s *State) terrainFault(part geom.Rect) string {
	size, featured, hindered := part.Max.Sub(part.Min).Scale(1, 2), 0, 0
	for quarter := range int64(4) {
		corner := part.Min.Add(geom.Vec{X: size.X * (quarter % 2), Y: size.Y * (quarter / 2)})
		g := s.GroundAt(geom.Rect{Min: corner, Max: corner.Add(size)}.Box())
		featured, hindered = featured+count(g != 0), hindered+count(g&(BadGoing|Impassable|River) != 0)
	}
	switch {
	case featured < 3:
		return "At least three quarters of the table must hold part of a feature."
	case hindered < 2:
		return "At least two quarters of the table must hold a river, bad going or impassable ground."
	}
	return ""
}

// lawfulTerrain returns what any section of the table lacks, or "".
func (s *State) lawfulTerrain() string {
	for i, n := int64(0), int64(1); i < n; i++ {
		var part geom.Rect
		part, n = s.section(i)
		if fault := s.terrainFault(part); fault != "" {
			return fault
		}
	}
	return ""
}

// surveyor draws the numbers of a table.
type surveyor struct{ rand.PCG }

func (r *surveyor) between(lo, hi int64) int64 {
	return lo + int64(r.Uint64()>>1)%((hi-lo)/Pace+1)*Pace
}
func (r *surveyor) die() int64 { return r.between(Pace, 6*Pace) / Pace }

// generate lays a legal table (DBA-9). Rivers and roads come first, so that a redraw does not change their odds.
func (s *State) generate(seed uint64) {
	var r surveyor
	r.Seed(seed, seed)
	s.Features = s.Features[:0]
	if r.die() == 6 {
		s.Features = append(s.Features, s.ribbon(&r, River, 100*Pace))
	}
	if r.die() >= 4 {
		s.Features = append(s.Features, s.ribbon(&r, Road, roadWidth))
	}
	for i, n := int64(0), int64(1); i < n; i++ {
		var part geom.Rect
		part, n = s.section(i)
		for kept := len(s.Features); !s.scatter(&r, part) || s.terrainFault(part) != ""; {
			s.Features = s.Features[:kept]
		}
	}
}

// scatter adds three areas to a section, and reports whether they keep their distance.
func (s *State) scatter(r *surveyor, part geom.Rect) bool {
	for range 3 {
		width, depth := r.between(320*Pace, 720*Pace), r.between(320*Pace, 720*Pace)
		in := part.Grow(-max(width, depth) / 2)
		at := geom.Pose{Vec: geom.Vec{X: r.between(in.Min.X, in.Max.X), Y: r.between(in.Min.Y, in.Max.Y)}, Heading: geom.Angle(r.Uint64() % uint64(geom.Half))}
		f := Oval(1<<(r.Uint64()%drawnKinds), at, width, depth)
		for i := range s.Features {
			o, gap := &s.Features[i], BaseWidth
			if o.Kind == River {
				gap = Pace
			}
			if o.Kind != Road && o.bounds.Grow(gap).Meets(f.bounds) && o.Outline().Distance(f.Outline()) < gap {
				return false
			}
		}
		s.Features = append(s.Features, f)
	}
	return true
}

// ribbon draws a river or a road from edge to edge. A river keeps to one side, and on a wide table runs between the long edges.
func (s *State) ribbon(r *surveyor, kind Ground, width int64) Feature {
	across := r.die() > 3 && (kind == Road || s.Width == s.Depth)
	length, breadth := s.Depth, s.Width
	if across {
		length, breadth = breadth, length
	}
	at, wander := r.between(breadth/4, breadth*3/4), 40*Pace
	if kind == River {
		at, wander = r.between(breadth/8, breadth/3), 90*Pace
		if r.die() > 3 {
			at = breadth - at
		}
	}
	var line [5]geom.Vec
	for i := range line {
		if line[i] = (geom.Vec{X: at + r.between(-wander, wander), Y: length * int64(i) / 4}); across {
			line[i].X, line[i].Y = line[i].Y, line[i].X
		}
	}
	return Ribbon(kind, line[:], width)
}

// turnTable turns the terrain clockwise about the middle of the table.
func (s *State) turnTable(by geom.Angle) {
	centre := s.Table.Box().Centre
	for i := range s.Features {
		f := &s.Features[i]
		for _, points := range [2][]geom.Vec{f.Outline(), f.Line()} {
			for j, v := range points {
				points[j] = geom.Pose{Vec: v}.Turn(centre, by).Vec
			}
		}
		f.bounds = geom.Around(f.Outline()...)
	}
}
