package dba

import "punica/internal/geom"

// leg is a stretch of a column's track, with its distance from the tail at its start.
type leg struct {
	from geom.Pose
	at   int64
}

// follow brings a column along the track of its head, which is the plan's one mover so far (DBA-21).
func (s *State) follow(who geom.Set, p *Plan) bool {
	for id := p.Movers[0].ID; ; {
		if id = s.after(id, who); id == None {
			break
		}
		p.Movers = append(p.Movers, Mover{ID: id, To: s.At(id).Pose, ground: s.At(id).Ground, follows: None})
	}
	p.track = p.track[:0]
	extend := func(to geom.Pose) {
		next := leg{from: to}
		if n := len(p.track); n > 0 {
			next.at = p.track[n-1].at + to.Sub(p.track[n-1].from.Vec).Len()
		}
		p.track = append(p.track, next)
	}
	last := len(p.Movers) - 1
	for i := last; i > 0; i-- {
		extend(p.Movers[i].To)
	}
	for _, stop := range p.stops[:p.nStops] {
		extend(stop)
	}
	gone, road := p.track[len(p.track)-1].at-p.track[last].at, !p.trusted
	for i := 1; i < len(p.track) && road; i++ {
		road = s.alongRoad(p.track[i-1].from.Vec, p.track[i].from.Vec)
	}
	p.Movers[0].road = road
	for i := 1; i <= last; i++ {
		m, before := &p.Movers[i], &p.Movers[i-1]
		j, at := last-i, p.track[last-i].at+gone
		for j < len(p.track)-2 && p.track[j+1].at <= at {
			j++
		}
		from, to := p.track[j].from, p.track[j+1].from
		n, d := at-p.track[j].at, max(p.track[j+1].at-p.track[j].at, 1)
		m.To = geom.Pose{Vec: from.Toward(to.Vec, n, d), Heading: (from.Heading + geom.Angle(int64((to.Heading-from.Heading).Signed())*n/d)).Norm()}
		if m.To.Heading == before.To.Heading {
			m.To = before.To.Step(0, -s.At(before.ID).Deep)
		} else {
			m.follows = before.ID
		}
		m.Box, m.Used, m.road = s.At(m.ID).BoxAt(m.To), p.Movers[0].Used, road
		if p.trusted {
			continue
		}
		m.ground |= s.GroundAt(m.Box) | before.ground&BadGoing&s.GroundAt(m.Box.Back().Sweep(gone))
		if o := s.barring(m.ID, p.track[last:], at, p); o != None {
			return p.fail("DBA-26", "{a} cannot follow their column through {b}.", m.ID, o)
		}
	}
	return true
}

// barring returns a friend that a column's head passes through and a follower may not, as he
// follows the head's track up to a distance along it, or None (DBA-26).
func (s *State) barring(id ID, track []leg, end int64, p *Plan) ID {
	e, head := s.At(id), s.At(p.Movers[0].ID).Type
	if head == e.Type || head != Ps && !head.Mounted() {
		return None
	}
	for i, next := range track[1:] {
		if from, d := track[i].from, min(next.at, end)-track[i].at; d > 0 && from.Heading == next.from.Heading {
			if room, by := s.run(&Mover{ID: id, To: from, Box: e.BoxAt(from)}, d, p); room < d-eps {
				return by
			}
		}
	}
	return None
}

// narrow plans a group's falling in behind some of its files (DBA-22).
func (s *State) narrow(a *Action, p *Plan) bool {
	var files geom.Set
	for id := range a.Heads.All {
		if !p.who.Has(id) || p.who.Has(s.At(id).before()) {
			files = p.who
			break
		}
		file, _ := s.File(id, p.who)
		files = files.Or(file)
	}
	head := a.Heads.First()
	if files.Empty() || files == p.who || a.Slide != 0 || s.Joined(head, a.Heads) != a.Heads {
		return p.fail("DBA-22", "A column forms behind some of a wider group's front elements, side by side.", None, None)
	}
	if a.Heads.Len() > 1 {
		head = None
	}
	if !s.lead(files, head, a, p) || !s.keepsToGround(head, p) {
		return false
	}
	lane := s.At(a.Heads.First())
	for rest := p.who.Minus(files); !rest.Empty(); {
		next := rest.First()
		for id := range rest.All {
			if s.At(id).Sub(lane.Vec).Square() < s.At(next).Sub(lane.Vec).Square() {
				next = id
			}
		}
		rest = rest.Without(next)
		if s.fallIn(next, files, rest, p) {
			files = files.With(next)
		} else if !s.closeUp(next, lane, rest, p) && !s.tryFollower(next, s.At(next).Pose, rest, p) {
			return p.fail("DBA-22", "The column has no room to form.", None, None)
		}
	}
	return true
}

// fallIn moves an element to the first free place behind the files, if it can get there without giving ground.
func (s *State) fallIn(id ID, files, rest geom.Set, p *Plan) bool {
	for i := range p.Movers {
		m := &p.Movers[i]
		if to := m.To.Step(0, -s.At(m.ID).Deep); files.Has(m.ID) && s.At(id).Sights(to.Vec).Y >= -eps && s.tryFollower(id, to, rest, p) {
			return true
		}
	}
	return false
}

// closeUp slides an element a base's width toward the column's lane, but not into it.
func (s *State) closeUp(id ID, lane *Element, rest geom.Set, p *Plan) bool {
	e := s.At(id)
	x := e.Sights(lane.Vec).X
	return geom.Abs(x) > BaseWidth+eps && s.tryFollower(id, e.Offset(geom.Clamp(x, -BaseWidth, BaseWidth), 0, 0), rest, p)
}

// tryFollower adds an element's own move to the plan, if it is legal and ends clear of the rest of the group.
func (s *State) tryFollower(id ID, to geom.Pose, rest geom.Set, p *Plan) bool {
	e := s.At(id)
	m := Mover{ID: id, To: to, Box: e.BoxAt(to), follows: None}
	for i := range p.Movers {
		if p.Movers[i].Box.Gap(m.Box) < -eps {
			return false
		}
	}
	stops := [2]geom.Pose{e.Pose, to}
	if s.occupant(m.Box, p.who.Minus(rest)) != None || to != e.Pose && !s.walk(&m, stops[:], p) {
		return false
	}
	p.Movers = append(p.Movers, m)
	return true
}
