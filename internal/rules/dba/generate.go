package dba

import (
	"math/rand/v2"

	"punica/internal/geom"
)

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
