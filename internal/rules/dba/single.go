package dba

import "punica/internal/geom"

// Distances of special moves.
const (
	// wadingRate is the allowance in a river (DBA-10), and breakOff the least move out of a fight (DBA-29).
	wadingRate = 100 * Pace
	breakOff   = 200 * Pace
)

// between returns a troop's base n/d of the way from one pose to another, by its centre and heading (DBA-25).
func between(t *Troop, from, to geom.Pose, n, d int64) geom.Box {
	centre := t.BoxAt(from).Centre.Toward(t.BoxAt(to).Centre, n, d)
	heading := to.Heading - geom.Angle(int64(swing(from, to))*(d-n)/d)
	if n == 0 {
		heading = from.Heading
	}
	return geom.Centred(geom.Pose{Vec: centre, Heading: heading}, BaseWidth, t.Deep)
}

// swing is the angle through which a base swings between two poses. An about-turn could go either way
// round, so it is made at the start, within the base's own ground (DBA-18).
func swing(from, to geom.Pose) geom.Angle {
	return (to.Heading - from.Heading).Signed() % geom.Half
}

// straightBy returns how far ahead one pose is of another, if it is straight ahead or behind.
func straightBy(from, to geom.Pose) (int64, bool) {
	if from.Heading != to.Heading {
		return 0, false
	}
	v := from.Sees(to.Vec)
	return v.Y, about(v.X, 0)
}

// measured is the number of corners, from the front left, that a move is measured by (DBA-18, DBA-53).
func (s *State) measured() int { return 2 + 2*count(s.Edition.revised) }

// travel returns how far the farthest of the measured corners goes.
func (s *State) travel(from, to geom.Box) int64 {
	a, b, most := from.Corners(), to.Corners(), int64(0)
	for i := range s.measured() {
		most = max(most, b[i].Sub(a[i]).Square())
	}
	return geom.Sqrt(most)
}

// Rate returns the most that an element could move from where it stands.
func (s *State) Rate(id ID) int64 {
	switch e := s.At(id); {
	case s.roadAt(e.Vec) != nil:
		return max(e.Road, e.Good)
	case e.InBadGoing():
		return e.Bad
	default:
		return e.Good
	}
}

// allowance is how far a mover may go, given the ground that it crosses (DBA-10, DBA-17).
func (s *State) allowance(m *Mover) int64 {
	e := s.At(m.ID)
	switch {
	case m.road:
		return max(e.Road, e.Good)
	case m.wading:
		return wadingRate
	case m.ground&e.badGoing() != 0:
		return e.Bad
	}
	return e.Good
}

// withinAllowance checks a mover's ground and distance.
func (s *State) withinAllowance(m *Mover, p *Plan) bool {
	e := s.At(m.ID)
	wet := !m.road && m.ground&s.deepWater() != 0
	p.wet = p.wet || wet
	switch limit := s.allowance(m); {
	case p.trusted:
	case limit == 0:
		return p.fail("DBA-17", "{a} cannot enter bad going except by road.", m.ID, None)
	case m.Used > limit+eps:
		p.fail("DBA-17", "That is too far: {a} move at most {paces} here.", m.ID, None)
		if p.Fault.N = limit; m.wading {
			p.Fault.Rule = "DBA-10"
		}
		return false
	case wet && (e.Ground&River == 0 || s.GroundAt(m.Box)&River != 0) && !s.fords(m.To):
		return p.fail("DBA-10", "{a} must head within 45 degrees of straight across the river.", m.ID, None)
	}
	return true
}

// cross adds the ground under a box to what a mover has crossed, and returns it.
func (s *State) cross(m *Mover, box geom.Box) Ground {
	g := s.GroundAt(box)
	m.ground |= g
	m.wading = m.wading || g&s.deepWater() != 0 && s.GroundAt(box.Ahead(4*eps))&River != 0
	return g
}

// moveSingle plans one element's move (DBA-18, DBA-28, DBA-29).
func (s *State) moveSingle(a *Action, p *Plan) bool {
	e := s.At(a.ID)
	p.stops[0], p.nStops = e.Pose, 1
	if e.Fate == InCamp { // it leaves from the nearest edge (DBA-11)
		camp := s.At(s.Camp[count(s.Hosts[1].Garrison == a.ID)])
		p.stops[0] = geom.Pose{Vec: camp.Box.Nearest(a.To.Vec), Heading: a.To.Heading}
	}
	if a.Detour {
		p.stops[1], p.nStops = a.Via, 2
	}
	p.stops[p.nStops] = a.To
	p.nStops++
	p.Movers = append(p.Movers, Mover{ID: a.ID, To: a.To, Box: e.BoxAt(a.To), follows: None})
	m := &p.Movers[0]
	if p.trusted {
		return true
	}
	if e.Engaged() {
		switch d, straight := straightBy(e.Pose, a.To); {
		case e.Flanked():
			return p.fail("DBA-29", "{a} cannot break off with an enemy on their flank or rear.", a.ID, None)
		case !straight || a.Detour || d > eps-breakOff || s.foeWithin(m.Box.Ahead(0), p.side, eps):
			return p.fail("DBA-29", "{a} are engaged. They can only break off: straight back, at least 200 paces.", a.ID, None)
		}
	}
	if a.Verb == Move && a.To == e.Pose {
		return p.fail("DBA-18", "{a} are there already.", a.ID, None)
	}
	if !a.Detour && (s.closesDoor(e, a.To) || s.hops(e, a.To)) {
		m.Used, m.ground = min(s.travel(e.Box, m.Box), e.Good), s.GroundAt(m.Box)
		p.wet = m.ground&s.deepWater() != 0
		return m.ground&e.barred() == 0 || p.fail("DBA-17", "{a} cannot enter that ground.", a.ID, None)
	}
	return s.walk(m, p.stops[:p.nStops], p)
}

// walk takes one element freely through some poses, and checks its distance and its way (DBA-18).
func (s *State) walk(m *Mover, stops []geom.Pose, p *Plan) bool {
	e := s.At(m.ID)
	var boxes [3]geom.Box
	var corners [3][4]geom.Vec
	var gone [4]int64
	m.road = true
	for i, at := range stops {
		boxes[i] = e.BoxAt(at)
		corners[i] = boxes[i].Corners()
		if i > 0 {
			m.road = m.road && s.alongRoad(stops[i-1].Vec, at.Vec)
			for c := range s.measured() {
				gone[c] += corners[i][c].Sub(corners[i-1][c]).Len()
				m.Used = max(m.Used, gone[c])
			}
		}
	}
	if m.Used > s.allowance(m)+eps {
		return s.withinAllowance(m, p)
	}
	if len(stops) == 3 {
		switch o := s.occupant(boxes[1], p.who); {
		case o != None:
			return s.blocked(p, "DBA-18", o)
		case !s.Table.Grow(eps).Holds(boxes[1].Bounds()):
			return p.fail("DBA-17", offTableText, m.ID, None)
		case s.GroundAt(boxes[1])&Impassable != 0:
			return p.fail("DBA-17", impassableText, m.ID, None)
		}
	}
	for i := 1; i < len(stops); i++ {
		hull := boxes[i-1].Bounds().Join(boxes[i].Bounds())
		if !s.wayClear(m, stops[i-1], stops[i], boxes[i-1], boxes[i], hull, p) {
			return false
		}
		if s.groundNear(hull)&(BadGoing|River) != 0 {
			m.ground |= e.Ground
			for n, d := int64(count(e.Ground&River == 0)), m.Used/(60*Pace)+1; n <= d; n++ {
				s.cross(m, between(e.Troop, stops[i-1], stops[i], n, d))
			}
		}
	}
	return s.withinAllowance(m, p)
}

// wayClear checks one leg: at most one corner may clip an obstacle, and not the centre (DBA-18, DBA-26).
func (s *State) wayClear(m *Mover, from, to geom.Pose, start, end geom.Box, hull geom.Rect, p *Plan) bool {
	e, a, b := s.At(m.ID), start.Corners(), end.Corners()
	_, straight := straightBy(from, to)
	var clipped [4]bool
	clips := 0
	for id := range s.Near(hull).Minus(p.who).All {
		o := s.At(id)
		if !hull.Grow(-eps).Meets(o.bounds) || straight && s.passes(e, from.Heading, o) ||
			(e.Bent || e.Fate == InCamp) && start.Gap(o.Box) < -eps && (o.Bent || s.IsCamp(id)) {
			continue
		}
		body := o.Box.Grow(-eps)
		for c := range clipped {
			if !clipped[c] && body.CutBy(a[c], b[c]) {
				clipped[c], clips = true, clips+1
			}
		}
		if clips > 1 || body.CutBy(start.Centre, end.Centre) {
			return s.blocked(p, "DBA-18", id)
		}
	}
	if s.groundNear(hull.Grow(-eps))&Impassable == 0 {
		return true
	}
	a, b = start.Grow(-eps).Corners(), end.Grow(-eps).Corners()
	for c := range clipped {
		clips += count(!clipped[c] && s.groundCuts(a[c], b[c], Impassable))
	}
	return clips < 2 && !s.groundCuts(start.Centre, end.Centre, Impassable) || p.fail("DBA-17", impassableText, m.ID, None)
}

const (
	impassableText = "{a} cannot enter impassable ground."
	offTableText   = "{a} cannot leave the table."
)

func (s *State) blocked(p *Plan, rule string, by ID) bool {
	if s.IsCamp(by) {
		return p.fail("DBA-11", "A camp is in the way.", None, None)
	}
	return p.fail(rule, "{a} are in the way.", by, None)
}

// passes reports whether an element at a heading may move straight through another (DBA-26, CAN-19).
func (s *State) passes(e *Element, heading geom.Angle, o *Element) bool {
	return o.Side == e.Side && e.Type.passes(o.Type) && (o.Heading-heading)%geom.Half == 0 && !o.Engaged()
}

// closesDoor reports whether a pose is on the flank of a fighting enemy that the element overlaps (DBA-28).
func (s *State) closesDoor(e *Element, to geom.Pose) bool {
	if turn := (to.Heading - e.Heading).Norm(); e.Fate != OnTable || turn%geom.Half != geom.Quarter {
		return false
	}
	for foe := range s.Near(e.bounds.Grow(2 * eps)).And(s.On[e.Side.Other()]).All {
		o := s.At(foe)
		was, edge := o.Relate(e.Pose, e.Deep)
		if now, at := o.Relate(to, e.Deep); o.Front != None && overlaps(was, false) && now == Flanking && at == edge {
			return true
		}
	}
	return false
}

// fileEnd returns the friend at whose front or rear edge an element stands squarely, facing the same
// or the opposite way, and whether that edge is his front. It returns None for one in the middle of a file.
func (s *State) fileEnd(e *Element) (friend ID, front bool) {
	switch {
	case e.Fate != OnTable || e.Ahead != None && e.Behind != None:
		return None, false
	case e.Behind != None:
		return e.Behind, true
	case e.Ahead != None:
		return e.Ahead, false
	}
	for id := range s.Near(e.bounds.Grow(2 * eps)).And(s.On[e.Side]).All {
		o := s.At(id)
		if v := o.Sights(e.Vec); (o.Heading-e.Heading).Norm() == geom.Half && about(v.X, 0) && (about(v.Y, 0) || about(v.Y, -o.Deep-e.Deep)) {
			return id, about(v.Y, 0)
		}
	}
	return None, false
}

// farEnd returns the place at the other end of the file that a skirmisher stands against (CAN-19).
func (s *State) farEnd(e *Element) (geom.Pose, bool) {
	if !s.Files || e.Type != Ps {
		return geom.Pose{}, false
	}
	for id, down := s.fileEnd(e); id != None && !s.At(id).Engaged(); {
		o := s.At(id)
		next, y := o.Ahead, e.Deep
		if down {
			next, y = o.Behind, -o.Deep
		}
		if id = next; id == None {
			turn := e.Heading - o.Heading
			return o.Offset(0, y-e.Deep*int64(count(turn != 0)), turn), true
		}
	}
	return geom.Pose{}, false
}

func (s *State) hops(e *Element, to geom.Pose) bool {
	end, ok := s.farEnd(e)
	return ok && end.Heading == to.Heading && end.Sub(to.Vec).Within(eps)
}
