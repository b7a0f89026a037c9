package hannibal

import "punica/internal/game"

// Routes is where the marching force can go, and by which way.
type Routes struct {
	// Land is reached on foot. From the port Quay it can sail to Sea, or straight into the cities of Harbours (HAN-38).
	Land, Sea, Harbours SpaceSet
	Quay                Space
	// Legs holds the last step to each space of Land.
	Legs [MaxSpaces]Leg
}

// Leg is the last step of a route, with the cost and the risk of the whole.
type Leg struct {
	From       Space
	Way        Way
	Cost, risk uint8
}

// longestMove is the most steps that a march can have.
const longestMove = 6

// Path returns the steps to a space of Land, in order, at the end of buffer.
func (r *Routes) Path(buffer *[longestMove + 1]Link, to Space) []Link {
	i := len(buffer) - 1
	for ; r.Legs[to].From != Nowhere; to = r.Legs[to].From {
		i--
		buffer[i] = Link{to, r.Legs[to].Way}
	}
	return buffer[i : len(buffer)-1]
}

// steps returns all the steps of a move.
func (r *Routes) steps(buffer *[longestMove + 1]Link, a Action) []Link {
	if a.Verb == Move {
		return r.Path(buffer, a.At)
	}
	return append(r.Path(buffer, r.Quay), Link{a.At, Sea})
}

// Watched returns the spaces next to a side's armies, where they could intercept.
func (s *State) Watched(side game.Side) (spaces SpaceSet) {
	for at := range s.SpacesOf(s.Staff[side]).And(s.Occupied(side)).All {
		spaces = spaces.Or(s.Spaces[at].Roads)
	}
	return spaces
}

// closed returns the spaces that the marching force may not enter at all (HAN-4, HAN-75, HAN-76).
func (s *State) closed() SpaceSet {
	m := &s.March
	closed := s.Barred(m.Side, m.Force, m.At.Space())
	if enemy := m.Side.Other(); s.Truce {
		closed = closed.Or(s.Held[enemy]).Or(s.Field[enemy])
	}
	return closed
}

// Crossable reports whether a side can use a link: a strait between cities needs both (HAN-33).
func (s *State) Crossable(side game.Side, from Space, l Link) bool {
	return l.Way != Strait || s.Cities.And(Only(from).With(l.To)).Less(s.Held[side]).Empty()
}

// Survey finds the marching force's routes: the cheapest, and among those the safest.
func (s *State) Survey(r *Routes) {
	m := &s.March
	here, enemy, left := m.At.Space(), m.Side.Other(), s.MovesLeft()
	r.Land, r.Sea, r.Harbours, r.Quay, r.Legs[here] = SpaceSet{}, SpaceSet{}, SpaceSet{}, Nowhere, Leg{}
	if left == 0 || !m.Legal() {
		return
	}
	closed, stops, watched := s.closed(), s.Field[enemy].Or(s.weakConsuls()), s.Watched(enemy)
	shut := closed
	if m.Force.Count() == 0 {
		shut = shut.Or(s.Field[enemy]) // HAN-31
	}
	if !m.At.IsInside() || !s.Field[enemy].Has(here) { // HAN-68
		s.surveyLand(r, left, shut.With(here), stops.Without(here), watched)
	}
	if r.Quay = s.quay(r, left, stops); r.Quay == Nowhere {
		return
	}
	ports := s.Ports.Without(here).Without(r.Quay)
	r.Sea = ports.Less(shut)
	// Landing inside differs from landing outside only where an enemy is at hand.
	for at := range ports.And(s.Cities).And(s.Held[m.Side]).Less(closed).And(watched.Or(s.Field[enemy])).All {
		if !s.Besieged(at) && s.room(m.Side, at) >= min(m.Force.Count(), s.Berths()) {
			r.Harbours = r.Harbours.With(at)
		}
	}
}

func (s *State) surveyLand(r *Routes, left int, shut, stops, watched SpaceSet) {
	m := &s.March
	var dull SpaceSet
	if s.Play.Effect == Charm {
		dull = s.World.Less(s.Markers(m.Side.Other()))
	}
	var fronts [longestMove + 1]SpaceSet
	fronts[0] = Only(m.At.Space())
	for cost := range left {
		for from := range fronts[cost].Less(stops).All {
			so := r.Legs[from]
			if int(so.Cost) != cost {
				continue
			}
			if watched.Has(from) {
				so.risk += 2
			}
			if dull.Has(from) {
				so.risk++
			}
			for _, l := range s.Spaces[from].Links {
				leg := Leg{from, l.Way, uint8(cost + l.Way.Cost()), so.risk}
				if int(leg.Cost) > left || shut.Has(l.To) || !s.Crossable(m.Side, from, l) {
					continue
				}
				if l.Way != Road && cost > 0 {
					leg.risk += 2 * uint8(l.Way)
				}
				if old := r.Legs[l.To]; !r.Land.Has(l.To) || leg.Cost < old.Cost || leg.Cost == old.Cost && leg.risk < old.risk {
					r.Land, r.Legs[l.To], fronts[leg.Cost] = r.Land.With(l.To), leg, fronts[leg.Cost].With(l.To)
				}
			}
		}
	}
	if m.Force.Count() == 0 {
		r.Land = r.Land.Less(fronts[left].And(s.loneGenerals(m.Side.Other())).Less(s.Field[m.Side]))
	}
}

// loneGenerals returns where a side has a general outside walls with no units.
func (s *State) loneGenerals(side game.Side) (spaces SpaceSet) {
	for g := range s.Staff[side].All {
		if at := s.Posts[g]; at != 0 && !at.IsInside() {
			spaces = spaces.With(at.Space())
		}
	}
	return spaces.Less(s.Field[side])
}

// weakConsuls returns where an army must stop, to stay with a consul or to make up his strength (HAN-24).
func (s *State) weakConsuls() (spaces SpaceSet) {
	if m := &s.March; m.Side == Rome && m.Force.Count() > 0 {
		for at := range s.SpacesOf(s.Consuls &^ m.Force.Generals).All {
			if s.UnitsIn(Rome, at).Count() < consularArmy {
				spaces = spaces.With(at)
			}
		}
	}
	return spaces
}

// quay returns the port that the force would sail from: the one it is in, or else the best within reach.
func (s *State) quay(r *Routes, left int, stops SpaceSet) (best Space) {
	m := &s.March
	here := m.At.Space()
	if lo, _ := m.Bounds(m.Force.Generals); left < Sea.Cost() || s.Berths() < max(lo, 1) {
		return Nowhere
	}
	if s.Ports.Has(here) {
		if m.At.IsInside() && s.Besieged(here) {
			return Nowhere
		}
		return here
	}
	least := 0
	for at := range r.Land.And(s.Ports).Less(stops).All {
		worth := int(r.Legs[at].Cost)
		if worth+Sea.Cost() > left {
			continue
		}
		if m.Side == Carthage {
			worth += 8 * s.PortModifier(at, nil)
		}
		if best == Nowhere || worth < least {
			best, least = at, worth
		}
	}
	return best
}
