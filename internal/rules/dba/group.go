package dba

import "punica/internal/geom"

// maxSlide is how far a group may shift to line up (DBA-23).
const maxSlide = 80 * Pace

// stand makes some elements the plan's movers, where they are.
func (s *State) stand(who geom.Set, p *Plan) {
	p.Movers = p.Movers[:0]
	for id := range who.All {
		e := s.At(id)
		p.Movers = append(p.Movers, Mover{ID: id, To: e.Pose, Box: e.Box, ground: e.Ground, follows: None})
	}
	p.stops[0], p.nStops = p.Movers[0].To, 1
}

// march plans a group's move (DBA-20, DBA-21, DBA-23).
func (s *State) march(a *Action, p *Plan) bool {
	return s.lead(p.who, p.head, a, p) && (a.Slide == 0 || s.slide(int64(a.Slide), p)) && s.keepsToGround(p.head, p)
}

// keepsToGround checks all the ground that the movers have crossed, and their distances (DBA-17, DBA-21).
// They are a column if they have a head.
func (s *State) keepsToGround(head ID, p *Plan) bool {
	for i := range p.Movers {
		if m := &p.Movers[i]; head == None && !p.trusted && m.ground&(s.At(m.ID).badGoing()|s.deepWater()) != 0 {
			return p.fail("DBA-21", "Only a column can move as a group in bad going or a river, where {a} would be.", m.ID, None)
		}
	}
	for i := range p.Movers {
		if !s.withinAllowance(&p.Movers[i], p) {
			return false
		}
	}
	return true
}

// sweep adds some ground to what a member of a group has crossed, and fails if it is impassable.
func (s *State) sweep(m *Mover, box geom.Box, p *Plan) bool {
	return s.cross(m, box)&Impassable == 0 || p.fail("DBA-17", impassableText, m.ID, None)
}

// lead takes some elements through an action's steps: behind their head if they are a column, and otherwise as one body.
func (s *State) lead(who geom.Set, head ID, a *Action, p *Plan) bool {
	if head != None {
		s.stand(geom.Only(head), p)
	} else {
		s.stand(who, p)
	}
	if a.Steps[0] == (Step{}) && a.Slide == 0 {
		return p.fail("DBA-20", "The group has no room to move that way.", None, None)
	}
	var wheeled geom.Angle
	for _, step := range a.Steps {
		switch wheeled += geom.Abs(step.Wheel); {
		case step == Step{}:
			continue
		case step.Ahead < 0:
			return p.fail("DBA-20", "A group cannot move backwards.", None, None)
		case wheeled > geom.Quarter:
			return p.fail("DBA-20", "A group wheels at most 90 degrees in a move.", None, None)
		case step.Wheel != 0 && !s.wheel(step.Wheel, p), step.Wheel == 0 && !s.advance(int64(step.Ahead), p):
			return false
		}
		p.stops[p.nStops] = p.Movers[0].To
		p.nStops++
	}
	return head == None || s.follow(who, p)
}

// leadsFile reports whether a mover can meet anything that the one ahead of it does not.
func (s *State) leadsFile(e *Element, p *Plan) bool {
	if !p.who.Has(e.Ahead) {
		return true
	}
	t := s.At(e.Ahead).Type
	return t != e.Type && (t == Ps || t.Mounted())
}

// run returns how far a mover can go straight ahead, up to a limit, and the base that stops it, if one does.
func (s *State) run(m *Mover, limit int64, p *Plan) (int64, ID) {
	e, by := s.At(m.ID), None
	for id := range s.Near(m.Box.Ahead(limit + eps).Bounds().Grow(-eps / 2)).Minus(p.who).All {
		o := s.At(id)
		if touch, _ := m.Box.Ahead(0).Run(o.Box, eps); touch < limit && !s.passes(e, m.To.Heading, o) {
			limit, by = touch, id
		}
	}
	return limit, by
}

func (s *State) advance(d int64, p *Plan) bool {
	offset := p.Movers[0].Box.Facing.Times(d)
	for i := range p.Movers {
		m := &p.Movers[i]
		if !p.trusted && s.leadsFile(s.At(m.ID), p) {
			if room, by := s.run(m, d, p); room < d-eps {
				return s.blocked(p, "DBA-20", by)
			}
			if !s.sweep(m, m.Box.Ahead(d), p) {
				return false
			}
			m.wading = m.wading || m.ground&s.deepWater() != 0 && s.GroundAt(m.Box.Ahead(d+2*eps))&River != 0
		}
		m.To.Vec, m.Box.Centre, m.Used = m.To.Add(offset), m.Box.Centre.Add(offset), m.Used+d
	}
	return true
}

// hinge returns the corner about which the movers wheel one way, and how far the farthest front corner is from it (DBA-20).
func hinge(clockwise bool, p *Plan) (pivot geom.Vec, radius int64) {
	first := &p.Movers[0]
	var span geom.Rect
	for i := range p.Movers {
		v := p.Movers[i].To.Sub(first.To.Vec).In(first.Box.Facing)
		span = span.Join(geom.Rect{Min: v, Max: v})
	}
	corner := geom.Vec{X: span.Min.X - halfWidth, Y: span.Max.Y}
	if clockwise {
		corner.X = span.Max.X + halfWidth
	}
	pivot = first.To.Add(corner.From(first.Box.Facing))
	for i := range p.Movers {
		corners := p.Movers[i].Box.Corners()
		radius = max(radius, corners[geom.FrontLeft].Sub(pivot).Square(), corners[geom.FrontRight].Sub(pivot).Square())
	}
	return pivot, geom.Sqrt(radius)
}

func (s *State) wheel(by geom.Angle, p *Plan) bool {
	pivot, radius := hinge(by > 0, p)
	samples := min(by.Arc(radius)/(40*Pace)+1, 16)
	for i := range p.Movers {
		m := &p.Movers[i]
		e, to := s.At(m.ID), m.To.Turn(pivot, by)
		box := e.BoxAt(to)
		if !p.trusted {
			if hull := m.Box.Bounds().Join(box.Bounds()); !p.who.Has(e.Ahead) &&
				(!s.Near(hull).Minus(p.who).Empty() || s.groundNear(hull)&^(Road|GentleHill) != 0) {
				for n := int64(1); n < samples; n++ {
					edge := geom.Fronted(m.To.Turn(pivot, geom.Angle(int64(by)*n/samples)), BaseWidth, 8*eps)
					if o := s.occupant(edge, p.who); o != None {
						return s.blocked(p, "DBA-20", o)
					}
					if !s.sweep(m, edge, p) {
						return false
					}
				}
			}
			s.cross(m, box)
		}
		a, b := m.Box.Corners(), box.Corners()
		m.Used += geom.Sqrt(max(b[geom.FrontLeft].Sub(a[geom.FrontLeft]).Square(), b[geom.FrontRight].Sub(a[geom.FrontRight]).Square()))
		m.To, m.Box = to, box
	}
	return true
}

// lineUp returns the least slide that puts a mover opposite the nearest parallel enemy within a base's width (DBA-23).
func (s *State) lineUp(p *Plan) (slide int64, ok bool) {
	nearest := geom.Far
	for i := range p.Movers {
		m := &p.Movers[i]
		if p.who.Has(s.At(m.ID).Ahead) {
			continue
		}
		for id := range s.Near(m.Box.Ahead(BaseWidth + Pace).Bounds()).And(s.On[p.side.Other()]).All {
			o := s.At(id)
			v := o.Sub(m.To.Vec).In(m.Box.Facing)
			if (o.Heading-m.To.Heading).Norm() != geom.Half || v.Y < -eps || v.Y > BaseWidth+eps || geom.Abs(v.X) > maxSlide+eps {
				continue
			}
			if rank := (v.Y+eps)/Pace*BaseWidth + geom.Abs(v.X); rank < nearest {
				nearest, slide, ok = rank, v.X, true
			}
		}
	}
	if about(slide, 0) {
		slide = 0
	}
	return slide, ok
}

func (s *State) slide(d int64, p *Plan) bool {
	if geom.Abs(d) > maxSlide+eps {
		return p.fail("DBA-23", "A group slides at most 80 paces to line up.", None, None)
	}
	offset, lined := p.Movers[0].Box.Facing.Right().Times(d), p.trusted
	for i := range p.Movers {
		m := &p.Movers[i]
		if !p.trusted {
			side := m.Box.Right()
			if d < 0 {
				side = side.Back()
			}
			swept := side.Sweep(geom.Abs(d))
			if o := s.occupant(swept, p.who); o != None {
				return s.blocked(p, "DBA-23", o)
			}
			if !s.sweep(m, swept, p) {
				return false
			}
		}
		m.To.Vec, m.Box.Centre = m.To.Add(offset), m.Box.Centre.Add(offset)
		if lined {
			continue
		}
		for id := range s.Near(m.Box.Ahead(BaseWidth + Pace).Bounds()).And(s.On[p.side.Other()]).All {
			r, _ := s.At(id).Relate(m.To, 0)
			lined = lined || r == Facing || r == Opposite && s.At(id).Sights(m.To.Vec).Y <= BaseWidth+eps
		}
	}
	p.stops[p.nStops] = p.Movers[0].To
	p.nStops++
	return lined || p.fail("DBA-23", "A group slides sideways only to line up with an enemy that faces it squarely within 160 paces.", None, None)
}

// groupRate returns the most that a group could advance: its slowest member's rate.
func (s *State) groupRate(p *Plan) int64 {
	rate := geom.Far
	for id := range p.who.All {
		if p.head != None {
			rate = min(rate, s.Rate(id))
		} else {
			rate = min(rate, s.At(id).Good)
		}
	}
	return rate
}

// room returns how far the movers can go straight ahead, up to a limit, and end clear.
func (s *State) room(limit int64, p *Plan) int64 {
	for i := range p.Movers {
		m := &p.Movers[i]
		e := s.At(m.ID)
		if !s.leadsFile(e, p) {
			continue
		}
		stops := e.barred()
		if p.head == None {
			stops |= e.badGoing() | s.deepWater()
		}
		limit, _ = s.run(m, s.groundRun(m.Box, stops, limit), p)
		if !s.CommandOf(m.ID).Withdrawing {
			limit = min(limit, s.Table.Room(m.Box))
		}
	}
	// What it passes through it must get clear of, or else stop short of.
	for again := true; again && limit > 0; {
		again = false
		for i := range p.Movers {
			m := &p.Movers[i]
			if t := s.At(m.ID).Type; t != Ps && !t.Mounted() {
				continue
			}
			if o := s.occupant(m.Box.Advance(limit), p.who); o != None {
				touch, _ := m.Box.Run(s.At(o).Box, eps)
				limit, again = min(touch, limit-Pace), true
			}
		}
	}
	return max(limit, 0)
}

// steer completes a group's order that has been chosen: it wheels by as much of an angle as it can, advances as
// much of a distance as it then can, and lines up. It reports whether the result is legal.
func (s *State) steer(a *Action, by geom.Angle, d int64, p *Plan) bool {
	rate := s.groupRate(p)
	if s.steerAt(a, by, d, rate, p) {
		return true
	}
	// A column slows for the ground that it meets.
	slower := p.Fault.N
	return p.head != None && slower > 0 && slower < rate && s.steerAt(a, by, d, slower, p)
}

func (s *State) steerAt(a *Action, by geom.Angle, d, rate int64, p *Plan) bool {
	*a = Action{Verb: March, Who: p.who, By: a.By}
	body := p.who
	if p.head != None {
		body = geom.Only(p.head)
	}
	s.stand(body, p)
	step := 0
	if by != 0 {
		_, radius := hinge(by > 0, p)
		most := min(geom.Subtends(rate, radius), geom.Quarter)
		a.Steps[0].Wheel, step = geom.Clamp(by, -most, most), 1
		p.trusted = true
		s.wheel(a.Steps[0].Wheel, p)
		p.trusted = false
		used := int64(0)
		for i := range p.Movers {
			used = max(used, p.Movers[i].Used)
		}
		rate -= used
	}
	if d = s.room(max(min(d, rate), 0), p); d >= Pace {
		a.Steps[step].Ahead = int32(d)
		p.trusted = true
		s.advance(d, p)
		p.trusted = false
	}
	if slide, ok := s.lineUp(p); ok && slide != 0 {
		if a.Slide = int32(slide); s.route(a, p) {
			return true
		}
		a.Slide = 0
	}
	return s.route(a, p) || p.clumsy && a.stopShort() && s.route(a, p)
}

// stopShort takes 2 paces off the end of a move, and reports whether there were any to take (DBA-27).
func (a *Action) stopShort() bool {
	if a.Verb == Move {
		a.To = a.To.Step(0, -shy)
		return true
	}
	step := a.lastStep()
	if step == nil {
		return false
	}
	step.Ahead -= int32(shy)
	return step.Ahead > 0
}
