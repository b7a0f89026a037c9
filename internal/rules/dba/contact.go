package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// ends checks where the movers stop: on the table, clear of everything, and in no contact but a lawful one (DBA-3, DBA-27).
func (s *State) ends(a *Action, p *Plan) bool {
	proper, clumsy := false, None
	for i := range p.Movers {
		m := &p.Movers[i]
		e, bounds := s.At(m.ID), m.Box.Bounds()
		if m.Off = !s.Table.Grow(eps).Holds(bounds); m.Off && !s.withdrawsAt(m.ID, bounds) {
			return p.fail("DBA-17", "{a} cannot leave the table.", m.ID, None)
		}
		if !p.trusted && s.groundNear(bounds.Grow(-eps))&Impassable != 0 && s.GroundAt(m.Box)&Impassable != 0 {
			return p.fail("DBA-17", impassableText, m.ID, None)
		}
		touch := bounds.Grow(2 * eps)
		near := s.Near(touch).Minus(p.who)
		if p.trusted {
			near = near.Minus(s.On[p.side])
		}
		for id := range near.All {
			o := s.At(id)
			if !touch.Meets(o.bounds) {
				continue
			}
			switch gap := m.Box.Gap(o.Box); {
			case gap < -eps:
				return s.blocked(p, "DBA-3", id)
			case gap > eps, o.Side == p.side && !s.IsCamp(id):
			case s.IsCamp(id):
				if s.assaults(m.To, m.Box, p.side) == id {
					p.Touched = p.Touched.With(id)
				}
			default:
				relation, edge := o.Relate(m.To, e.Deep)
				if relation == Unrelated || relation == Opposite {
					if m.Box.Ahead(0).Gap(o.Box) <= eps {
						clumsy = id
					}
					continue
				}
				if !p.trusted && !s.mayContact(m.ID, id, relation, edge, p) {
					return false
				}
				proper, p.Touched = true, p.Touched.With(id)
			}
		}
	}
	if p.clumsy = clumsy != None && !proper; p.clumsy {
		return p.fail("DBA-27", "To touch {a}, line up with their front, a flank or their rear, corner to corner.", clumsy, None)
	}
	if a.Verb == Enter && s.entered(p) == game.Nobody {
		return p.fail("DBA-11", "To enter a camp, {a} must move to touch their own, or an empty one of the enemy's.", a.ID, None)
	}
	return true
}

// withdrawsAt reports whether an element that would cross an edge of the table withdraws by doing so (DBA-H9).
func (s *State) withdrawsAt(id ID, bounds geom.Rect) bool {
	side := s.At(id).Side
	return s.CommandOf(id).Withdrawing && min(s.FromEdge(side, bounds.Min.Y), s.FromEdge(side, bounds.Max.Y)) < 0 &&
		bounds.Min.X >= -eps && bounds.Max.X <= s.Width+eps
}

// mayContact checks where an attack on a flank or the rear started (DBA-27).
func (s *State) mayContact(id, foe ID, relation Relation, edge int, p *Plan) bool {
	e, o := s.At(id), s.At(foe)
	if relation > Tailing {
		return true
	}
	if e.Type.in(1<<Art | 1<<WWg) {
		return p.fail("DBA-27", "{a} never move into contact.", id, None)
	}
	if relation == Facing {
		return true
	}
	var outside, partlyOutside, behind, partlyBehind int
	for _, corner := range e.Box.Corners() {
		v := o.Sights(corner)
		out, back := v.X*int64(2*edge-1)-halfWidth, -v.Y-o.Deep
		outside, partlyOutside = outside+count(out >= -eps), partlyOutside+count(out > eps)
		behind, partlyBehind = behind+count(back >= -eps), partlyBehind+count(back > eps)
	}
	if relation == Tailing {
		return behind == 4 || p.fail("DBA-27", "To attack the rear of {b}, {a} must start wholly behind them.", id, foe)
	}
	return outside == 4 || partlyOutside > 0 && partlyBehind > 0 ||
		p.fail("DBA-27", "To attack the flank of {b}, {a} must start wholly beyond the line of that flank.", id, foe)
}

// Defender returns who holds a side's camp: its garrison, the camp itself for its followers, or None.
func (s *State) Defender(owner game.Side) ID {
	if s.Hosts[owner].Followers && s.At(s.Camp[owner]).Fate == OnTable {
		return s.Camp[owner]
	}
	return s.Hosts[owner].Garrison
}

// assaults returns the camp, held against a side, along which a front edge lies, or None (DBA-38).
func (s *State) assaults(at geom.Pose, box geom.Box, side game.Side) ID {
	if at.Heading%geom.Quarter != 0 {
		return None
	}
	edge := box.Ahead(0)
	edge.HalfWidth -= 4 * eps
	for owner := range game.Nobody {
		if d := s.Defender(owner); d != None && s.At(d).Side != side && edge.Gap(s.At(s.Camp[owner]).Box) <= eps {
			return s.Camp[owner]
		}
	}
	return None
}

// mayEnter reports whether a side's element may move into a camp (DBA-11).
func (s *State) mayEnter(side, owner game.Side) bool {
	return s.At(s.Camp[owner]).Fate == OnTable && s.Hosts[owner].Garrison == None && (side == owner || !s.Hosts[owner].Followers)
}

// entered returns the owner of the camp that the plan's one mover touches and may enter, or Nobody.
func (s *State) entered(p *Plan) game.Side {
	for owner := range game.Nobody {
		if m := &p.Movers[0]; s.mayEnter(p.side, owner) && !m.Off && m.Box.Gap(s.At(s.Camp[owner]).Box) <= eps {
			return owner
		}
	}
	return game.Nobody
}

// occupy puts an element into a camp, which sends its followers away for good (DBA-11).
func (s *State) occupy(id ID, owner game.Side) {
	s.leave(id)
	e, camp := s.At(id), s.At(s.Camp[owner])
	e.Pose = geom.Pose{Vec: camp.Box.Centre, Heading: camp.Heading}.Step(0, e.Deep/2)
	e.Fate, e.Box, e.Ground = InCamp, e.BoxAt(e.Pose), 0
	e.bounds = e.Box.Bounds()
	s.Hosts[owner].Garrison, s.Hosts[owner].Followers = id, false
}

// zone returns the ground that an element threatens, to a depth (DBA-24). Its far edge counts and its sides do not.
func (e *Element) zone(depth int64) geom.Box {
	z := e.Box.Ahead(depth + eps)
	z.HalfWidth -= eps
	return z
}

// ZoneDepth returns how far an element's zone reaches before a base other than those ignored shields the rest (DBA-24).
func (s *State) ZoneDepth(id ID, ignore geom.Set) int64 {
	e, depth := s.At(id), BaseWidth
	for other := range s.Near(e.zone(depth).Bounds()).Minus(ignore).Without(id).All {
		touch, _ := e.Box.Ahead(0).Run(s.At(other).Box, eps)
		depth = min(depth, touch)
	}
	return depth
}

// How a mover stands to the zones that it meets (DBA-25).
const (
	unpinned = iota
	linedUp
	unruly
)

// obeysZones checks a move against the enemy's zones (DBA-25).
func (s *State) obeysZones(a *Action, p *Plan) bool {
	culprit, by := None, None
	for i := range p.Movers {
		m, e := &p.Movers[i], s.At(p.Movers[i].ID)
		if a.straight() && p.who.Has(e.Ahead) || e.Engaged() || m.To == e.Pose {
			continue // the front rank answers for its file, and breaking off goes straight back
		}
		stops := p.stops
		n := p.nStops
		switch {
		case p.who.Len() == 1:
		case a.Verb == Narrow || p.head != None && m.ID != p.head:
			stops[0], stops[1], n = e.Pose, m.To, 2
		default:
			for j := 1; j < n; j++ {
				stops[j] = e.Carry(p.stops[0], p.stops[j])
			}
			stops[0], stops[n-1] = e.Pose, m.To
		}
		switch conduct, foe := s.conduct(m, stops[:n], p); conduct {
		case linedUp:
			return true
		case unruly:
			culprit, by = m.ID, foe
		}
	}
	return culprit == None || p.fail("DBA-25",
		"{a} would be in the zone in front of {b}. There they may only close with them, line up facing them, or back straight out.", culprit, by)
}

// conduct follows one mover to where it is first pinned, and judges the rest of its move.
func (s *State) conduct(m *Mover, stops []geom.Pose, p *Plan) (int, ID) {
	e := s.At(m.ID)
	for i := 1; i < len(stops); i++ {
		pinners, box, at := s.firstZones(e, stops[i-1], stops[i], p)
		if pinners.Empty() {
			continue
		}
		started := i == 1 && at == 0
		ahead, straight := straightBy(stops[i-1], m.To)
		obeys := straight && started && ahead < 0
		for id := range pinners.All {
			o := s.At(id)
			was, _ := o.Box.Run(box, eps/2)
			switch relation, _ := o.Relate(m.To, e.Deep); {
			case relation == Facing, relation == Opposite && o.Sights(m.To.Vec).Y <= min(BaseWidth, was+BaseWidth*int64(count(!started)))+eps:
				return linedUp, id
			case straight && ahead > 0 && o.zone(BaseWidth).Gap(m.Box) < 0 && o.Sights(m.Box.Centre).Y < o.Sights(box.Centre).Y:
				obeys = true
			}
		}
		if obeys {
			return unpinned, None
		}
		return unruly, pinners.First()
	}
	return unpinned, None
}

// firstZones returns the zones that a leg meets first, the base at that moment, and how far along that is.
// A mover that was free at the start enters together all the zones that it meets within a quarter of a base.
func (s *State) firstZones(e *Element, from, to geom.Pose, p *Plan) (pinners geom.Set, box geom.Box, first int64) {
	const sample, together = 10 * Pace, BaseWidth / 4
	start, end := e.BoxAt(from), e.BoxAt(to)
	hull := start.Bounds().Join(end.Bounds())
	foes := s.Near(hull.Grow(BaseWidth + Pace)).And(s.On[p.side.Other()])
	if foes.Empty() {
		return pinners, box, 0
	}
	ahead, straight := straightBy(from, to)
	length := max(end.Centre.Sub(start.Centre).Len(), (to.Heading - from.Heading).Signed().Arc(halfWidth), 1)
	samples := length/sample + 1
	spin := geom.Angle(0)
	if !straight {
		spin = (to.Heading - from.Heading).Signed()
	}
	// entry returns how far along the leg the base enters a zone, or Far.
	entry := func(z geom.Box) int64 {
		switch {
		case z.Gap(start) < 0:
			return 0
		case straight && ahead > 0:
			if touch, _ := start.Run(z, 0); touch < ahead {
				return touch + 1
			}
			return geom.Far
		}
		// The base cannot gain on the zone by more than this in a sample, so a wide gap skips several.
		gain := (length+spin.Arc(halfWidth+e.Deep/2))/samples + 1
		for n := int64(1); n <= samples; {
			at := geom.Pose{Vec: start.Centre.Toward(end.Centre, n, samples), Heading: from.Heading + geom.Angle(int64(spin)*n/samples)}
			gap := z.Gap(geom.Centred(at, BaseWidth, e.Deep))
			if gap < 0 {
				return length * n / samples
			}
			n += max(gap/gain, 1)
		}
		return geom.Far
	}
	var ids [16]ID
	var entries [16]int64
	n := 0
	first = geom.Far
	for id := range foes.All {
		o := s.At(id)
		if z := o.zone(BaseWidth); o.Front != None || o.Ahead != None || n == len(ids) || !z.Bounds().Meets(hull.Grow(halfWidth/2)) {
			continue
		} else if entries[n] = entry(z); entries[n] == geom.Far {
			continue
		}
		if depth := s.ZoneDepth(id, p.who); depth < BaseWidth {
			entries[n] = entry(o.zone(depth))
		}
		ids[n], first = id, min(first, entries[n])
		n++
	}
	for i, at := range entries[:n] {
		if at == first && at < geom.Far || first > 0 && at < geom.Far && at <= first+together {
			pinners = pinners.With(ids[i])
		}
	}
	if !pinners.Empty() {
		box = between(e.Troop, from, to, min(first, length), length)
	}
	return pinners, box, first
}
