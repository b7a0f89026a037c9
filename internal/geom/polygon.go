package geom

// Polygon is an area: its corners in order, either way round. It may be concave.
type Polygon []Vec

// Contains reports whether a point is inside or on the outline.
func (p Polygon) Contains(v Vec) bool {
	inside, a := false, p[len(p)-1]
	for _, b := range p {
		side := cross(b.Sub(a), v.Sub(a))
		if side == 0 && Around(a, b).Meets(Rect{v, v}) {
			return true
		}
		if (a.Y > v.Y) != (b.Y > v.Y) && (side > 0) == (b.Y > a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// Meets reports whether the polygon and the inside of a box share any ground.
func (p Polygon) Meets(box Box) bool {
	bounds, a := box.Bounds(), p[len(p)-1]
	for _, b := range p {
		if bounds.Meets(Rect{a, a}.Join(Rect{b, b})) && box.CutBy(a, b) {
			return true
		}
		a = b
	}
	return p.Contains(box.Centre)
}

// CutBy reports whether any of the segment between two points is inside.
func (p Polygon) CutBy(from, to Vec) bool {
	a := p[len(p)-1]
	for _, b := range p {
		if Cross(a, b, from, to) {
			return true
		}
		a = b
	}
	return p.Contains(from.Toward(to, 1, 2))
}

// Run returns how far a box that is outside can advance until it touches the polygon, or [Far].
// What reaches no more than slack into its path is passed by.
func (p Polygon) Run(box Box, slack int64) int64 {
	run, half, a := Far, box.HalfWidth-slack, box.Sees(p[len(p)-1])
	for _, corner := range p {
		b := box.Sees(corner)
		if min(a.X, b.X) < half && max(a.X, b.X) > -half {
			if ya, yb := heightWithin(a, b, half), heightWithin(b, a, half); max(ya, yb) > box.HalfDepth-slack {
				run = min(run, min(ya, yb)-box.HalfDepth)
			}
		}
		a = b
	}
	return max(run, 0)
}

// heightWithin returns the Y of the first point from a toward b whose X is within half of 0.
func heightWithin(a, b Vec, half int64) int64 {
	x := Clamp(a.X, -half, half)
	if x == a.X {
		return a.Y
	}
	return a.Y + (b.Y-a.Y)*(x-a.X)/(b.X-a.X)
}

// Distance returns the length of the shortest line between two polygons, or 0 if they overlap.
func (p Polygon) Distance(o Polygon) int64 {
	least := Far
	for _, pair := range [2][2]Polygon{{p, o}, {o, p}} {
		a := pair[0][len(pair[0])-1]
		for _, b := range pair[0] {
			if pair[1].CutBy(a, b) {
				return 0
			}
			for _, v := range pair[1] {
				least = min(least, NearestOn(a, b, v).Sub(v).Len())
			}
			a = b
		}
	}
	return least
}

// Simple reports whether the outline never crosses itself.
func (p Polygon) Simple() bool {
	for i := range p {
		for j := range i {
			if Cross(p[i], p[(i+1)%len(p)], p[j], p[j+1]) {
				return false
			}
		}
	}
	return true
}

// Ellipse appends the corners of an ellipse of a width and depth about a pose. Their number divides 360.
func Ellipse(p Polygon, at Pose, width, depth int64, corners int) Polygon {
	for i := range corners {
		d := (Full / Angle(corners) * Angle(i)).Dir()
		p = append(p, at.Step(d.Times(width/2).X, d.Times(depth/2).Y).Vec)
	}
	return p
}

// Cross reports whether two segments cross, each having its ends on either side of the other.
func Cross(a, b, c, d Vec) bool { return parts(a, b, c, d) && parts(c, d, a, b) }

func parts(a, b, c, d Vec) bool {
	p, q := cross(b.Sub(a), c.Sub(a)), cross(b.Sub(a), d.Sub(a))
	return p < 0 && q > 0 || p > 0 && q < 0
}

// NearestOn returns the point of the segment from a to b that is nearest to v.
func NearestOn(a, b, v Vec) Vec {
	d := b.Sub(a)
	dir := d.Dir()
	return a.Add(dir.Times(Clamp(v.Sub(a).Along(dir), 0, d.Len())))
}

// Line is a path through one or more points.
type Line []Vec

// Nearest returns the point of the line that is nearest to v, and the index at which its segment starts.
func (l Line) Nearest(v Vec) (nearest Vec, segment int) {
	nearest = l[0]
	for i := range len(l) - 1 {
		if on := NearestOn(l[i], l[i+1], v); on.Sub(v).Square() < nearest.Sub(v).Square() {
			nearest, segment = on, i
		}
	}
	return nearest, segment
}

// Distance returns how far a point is from the line.
func (l Line) Distance(v Vec) int64 {
	nearest, _ := l.Nearest(v)
	return nearest.Sub(v).Len()
}

// Band appends the outline of a band of a width along a line of two or more points: two corners for each.
func (l Line) Band(p Polygon, width int64) Polygon {
	last := len(l) - 1
	side := func(i int) Vec {
		before, after := l[max(i-1, 0)], l[min(i+1, last)]
		return after.Sub(before).Dir().Right().Times(width / 2)
	}
	for i := range l {
		p = append(p, l[i].Add(side(i)))
	}
	for i := range l {
		p = append(p, l[last-i].Sub(side(last-i)))
	}
	return p
}
