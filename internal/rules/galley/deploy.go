package galley

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// open settles the battle and the attacker, and brings on both fleets (NAV-26).
func (s *State) open(t Table) {
	layout, face, attacker, lot := 0, 0, s.Setup.Attacker, 0
	if len(s.Layouts) > 1 {
		for face = scenarioDie.Throw(t, 0, 0); !s.Layouts[layout].faces[face-1]; {
			layout++
		}
	}
	if attacker == game.Nobody {
		lot = attackerDie.Throw(t, 0, 0)
		attacker = game.Side((lot - 1) / 3)
	}
	s.Field, s.Phase, s.Active = s.fields[layout][attacker], Dropping, attacker
	s.muster()
	if t.Watching() {
		s.noteOpening(t, face, lot)
	}
}

// muster launches every ship, and reports whether each fleet fits its zone.
func (s *State) muster() (fits [2]bool) {
	for i := range s.Squadrons {
		q := &s.Squadrons[i]
		for id := range q.Members.All {
			s.Ships[id] = Ship{Hull: uint8(q.Hull), Oars: uint8(q.Oars), Marines: uint8(q.Marines), Guns: uint8(q.Guns)}
		}
		if q.admiral && !s.Basic {
			s.Ships[q.Members.First()].Leader = Admiral
		}
		s.Afloat[q.Side] = s.Afloat[q.Side].Or(q.Members)
	}
	s.Waiting = s.OnTable()
	s.suggest(0)
	s.suggest(1)
	return [2]bool{s.berthed(0, s.Afloat[0]) == noFault, s.berthed(1, s.Afloat[1]) == noFault}
}

// suggest draws up a fleet along the front of its zone, facing the enemy: squadrons in line abreast,
// the first in the centre and the rest on alternate wings, with further lines behind as needed.
func (s *State) suggest(side game.Side) {
	zone := s.Zones[side].Box()
	toward := s.Zones[side.Other()].Box().Centre.Sub(zone.Centre).Heading()
	front := geom.Pose{Vec: zone.Centre, Heading: ((toward + geom.Quarter/2) / geom.Quarter * geom.Quarter).Norm()}
	if front.Heading%geom.Half != 0 {
		zone = zone.Right()
	}
	front = front.Step(0, zone.HalfDepth-s.BaseLength/2)
	var line geom.Set
	var across [MaxShips]int64
	var left, right int64
	lay := func() {
		for id := range line.All {
			s.put(id, front.Step(across[id]-(left+right)/2, 0))
		}
		front, line, left, right = front.Step(0, -s.BaseLength-s.Straight), geom.Set{}, 0, 0
	}
	for i := range s.Squadrons {
		ships := s.Squadrons[i].Members.And(s.Afloat[side])
		width := int64(ships.Len())*s.pitch() + s.BaseWidth
		if ships.Empty() {
			continue
		}
		if !line.Empty() && right-left+width > 2*zone.HalfWidth+s.pitch() {
			lay()
		}
		at := right
		if right <= -left {
			right += width
		} else {
			left -= width
			at = left
		}
		for id := range ships.All {
			across[id], at = at+(s.pitch()+s.BaseWidth)/2, at+s.pitch()
		}
		line = line.Or(ships)
	}
	lay()
}

// pitch is the distance between the centres of ships in line abreast.
func (n *Numbers) pitch() int64 { return n.BaseWidth + min(n.BaseWidth, n.Cohesion) }

// Excess returns the points that the attacker has still to leave in port (NAV-26).
func (s *State) Excess() int {
	if s.handicap == 0 {
		return 0
	}
	return s.StartingPoints(s.Attacker) - s.StartingPoints(s.Attacker.Other()) + s.handicap
}

// drop has the attacker leave one ship in port. The flagship always sails.
func (s *State) drop(t Table) {
	menu := t.Menu()
	for id := range s.Afloat[s.Attacker].All {
		if q := s.Of(id); !q.Convoy && (!q.admiral || id != q.Members.First()) {
			menu = append(menu, Action{Verb: Drop, Ship: id})
		}
	}
	if s.Excess() <= 0 || len(menu) == 0 {
		s.Phase, s.Active = Appointing, s.Attacker.Other()
		return
	}
	id := s.ask(t, AskDrop, menu).Ship
	s.retire(id, new(geom.Set))
	s.suggest(s.Attacker)
	if t.Watching() {
		s.noteDrop(t, id)
	}
}

// appoint puts one commander aboard (NAV-4), the defender's before the attacker's.
func (s *State) appoint(t Table) {
	menu, unposted := t.Menu(), s.Fleets[s.Active].Commanders
	for id := range s.Afloat[s.Active].All {
		if leader := s.Ships[id].Leader; leader == Commander {
			unposted--
		} else if leader == NoLeader && s.Of(id).Warship {
			menu = append(menu, Action{Verb: Appoint, Ship: id})
		}
	}
	if unposted <= 0 || len(menu) == 0 || s.Basic {
		if s.Active == s.Attacker {
			s.Phase = Deploying
		}
		s.Active = s.Active.Other()
		return
	}
	id := s.ask(t, AskCommander, menu).Ship
	s.Ships[id].Leader = Commander
	if t.Watching() {
		s.noteCommander(t, id)
	}
}

// deploy rearranges ships that are not yet placed, or places a squadron where it lies (NAV-26).
func (s *State) deploy(t Table) {
	mine := s.Waiting.And(s.Afloat[s.Active])
	menu := s.squadronMenu(t, Place)
	if len(menu) > 1 {
		menu = append(menu, Action{Verb: PlaceAll})
	}
	switch a := s.ask(t, AskDeploy, menu); a.Verb {
	case Place:
		mine = s.Mates(s.Of(a.Ship))
	case PlaceAll:
	default:
		s.arrange(a)
		return
	}
	s.Waiting = s.Waiting.Minus(mine)
	if t.Watching() {
		s.notePlaced(t, mine)
	}
	s.pass(Deploying, Initiative)
}

// arrange carries out a Shift, Carry, Line or Column, legal or not, and returns the ships that it moved.
func (s *State) arrange(a Action) geom.Set {
	to := a.Spot.pose()
	if a.Verb == Shift {
		s.put(a.Ship, to)
		return geom.Only(a.Ship)
	}
	ships, from := s.Mates(s.Of(a.Ship)), s.Ships[a.Ship].Pose()
	for id := range ships.All {
		switch rank := int64(id) - int64(a.Ship); a.Verb {
		case Carry:
			s.put(id, s.Ships[id].Pose().Carry(from, to))
		case Line:
			s.put(id, to.Step(rank*s.pitch(), 0))
		default:
			s.put(id, to.Step(0, -rank*(s.BaseLength+s.pitch()-s.BaseWidth)))
		}
	}
	return ships
}

// berthed judges where some ships of a side have been put.
func (s *State) berthed(side game.Side, ships geom.Set) fault {
	for id := range ships.All {
		base := s.Ships[id].Box
		if !s.Zones[side].Grow(slack).Holds(base.Bounds()) {
			return outOfZone
		}
		if f, _ := s.clear(base, s.OnTable().Without(id)); f != noFault {
			return f
		}
		if mates := s.Mates(s.Of(id)); s.group(id, mates) != mates {
			return outOfCohesion
		}
	}
	return noFault
}
