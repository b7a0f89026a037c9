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
			return p.fail("DBA-17", offTableText, m.ID, None)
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
				if s.assaults(m.To, m.Box, p.side) != id {
					continue
				}
				if !s.mayContact(m.ID, id, Facing, 0, p) {
					return false
				}
				p.Touched = p.Touched.With(id)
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

// mayContact checks who attacks, and where an attack on a flank or the rear started (DBA-27).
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

// byCamp reports whether an element may be touching a camp.
func (s *State) byCamp(e *Element) bool {
	touch := e.bounds.Grow(2 * eps)
	return s.CampWidth > 0 && (touch.Meets(s.At(s.Camp[0]).bounds) || touch.Meets(s.At(s.Camp[1]).bounds))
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
