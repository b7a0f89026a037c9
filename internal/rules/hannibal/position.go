package hannibal

import "punica/internal/game"

// Position is everything on the map (HAN-1). All of it is public.
type Position struct {
	// Held is each side's spaces: markers, cities and Carthage's tribes. Tribes are those not yet subdued.
	Held   [2]SpaceSet
	Tribes SpaceSet
	// Field and Walled are where each side has units outside and inside walls.
	Field, Walled [2]SpaceSet
	// Besieging is where each side has won the Siege points.
	Besieging [2]SpaceSet
	Siege     [MaxSpaces]uint8
	Train     Space

	// Posts is where each general is, and 0 for one off the map.
	Posts [MaxGenerals]Post
	// Chiefs command where they stand with their equals.
	Consuls, Chiefs, Displaced, Dead Generals

	units [2][2 * MaxSpaces]Units
	crews [2 * MaxSpaces]uint16
	fatigue
}

// UnitsAt returns a side's units at a post.
func (p *Position) UnitsAt(side game.Side, at Post) Units { return p.units[side][at] }

// UnitsIn returns a side's units in a space, on both sides of its walls.
func (p *Position) UnitsIn(side game.Side, at Space) Units {
	return p.units[side][at.Outside()].Plus(p.units[side][at.Inside()])
}

// Occupied returns the spaces where a side has units.
func (p *Position) Occupied(side game.Side) SpaceSet { return p.Field[side].Or(p.Walled[side]) }

func (p *Position) setUnits(side game.Side, at Post, u Units) {
	p.units[side][at] = u
	set := &p.Field[side]
	if at.IsInside() {
		set = &p.Walled[side]
	}
	if *set = set.Without(at.Space()); u.Count() > 0 {
		*set = set.With(at.Space())
	}
}

func (p *Position) addUnits(side game.Side, at Post, u Units) {
	p.setUnits(side, at, p.units[side][at].Plus(u))
}

// takeUnits removes units from a post, and any that it lacks from the other side of the walls.
func (p *Position) takeUnits(side game.Side, at Post, u Units) {
	have := p.units[side][at]
	p.setUnits(side, at, have.Minus(u))
	if rest := u.Minus(have); rest.Count() > 0 {
		p.setUnits(side, at^1, p.units[side][at^1].Minus(rest))
	}
}

// post puts a general at a post, or off the map for 0.
func (p *Position) post(g General, at Post) {
	p.crews[p.Posts[g]] &^= uint16(One(g))
	if p.Posts[g] = at; at != 0 {
		p.crews[at] |= uint16(One(g))
	}
}

// shift moves a force from one post to another.
func (p *Position) shift(side game.Side, f Force, from, to Post) {
	p.takeUnits(side, from, f.Units)
	p.addUnits(side, to, f.Units)
	for g := range f.Generals.All {
		p.post(g, to)
	}
	if f.Train {
		p.Train = to.Space()
	}
}

// mark gives a space to a side.
func (p *Position) mark(side game.Side, at Space) {
	p.Held[side], p.Held[side.Other()] = p.Held[side].With(at), p.Held[side.Other()].Without(at)
}

// Besieged reports whether a city or tribe has siege points (HAN-67).
func (p *Position) Besieged(at Space) bool { return p.Siege[at] > 0 }

func (p *Position) setSiege(besieger game.Side, at Space, points int) {
	p.Siege[at] = uint8(points)
	if p.Besieging[besieger] = p.Besieging[besieger].Without(at); points > 0 {
		p.Besieging[besieger] = p.Besieging[besieger].With(at)
	}
}

// Hostile returns the spaces with an enemy marker or a tribe that is hostile to a side.
func (p *Position) Hostile(side game.Side) SpaceSet {
	return p.Held[side.Other()].Or(p.Tribes).Less(p.Held[side])
}

// Plain returns the spaces that are neither cities nor tribes.
func (s *State) Plain() SpaceSet { return s.World.Less(s.Cities).Less(s.Tribes) }

// Markers returns a side's plain markers.
func (s *State) Markers(side game.Side) SpaceSet { return s.Held[side].And(s.Plain()) }

// GeneralsAt returns a side's generals at a post.
func (s *State) GeneralsAt(side game.Side, at Post) Generals {
	return Generals(s.crews[at]) & s.Staff[side]
}

// OnMap returns a side's generals who are on the map.
func (s *State) OnMap(side game.Side) (on Generals) {
	for g := range s.Staff[side].All {
		if s.Posts[g] != 0 {
			on |= One(g)
		}
	}
	return on
}

// SpacesOf returns where some generals are.
func (p *Position) SpacesOf(generals Generals) (at SpaceSet) {
	for g := range generals.All {
		at = at.With(p.Posts[g].Space())
	}
	return at.Without(Nowhere)
}

// ForceAt returns all that a side has at a post.
func (s *State) ForceAt(side game.Side, at Post) Force {
	return Force{s.units[side][at], side == Carthage && s.Train == at.Space(), s.GeneralsAt(side, at)}
}

// Stack returns what can act together from a post: with no enemy at the gates, walls divide nobody (HAN-35).
func (s *State) Stack(side game.Side, at Post) Force {
	f := s.ForceAt(side, at)
	if !s.Field[side.Other()].Has(at.Space()) {
		f.Units, f.Generals = f.Plus(s.units[side][at^1]), f.Generals|s.GeneralsAt(side, at^1)
	}
	return f
}

func (s *State) seniors() Generals { return s.Consuls | One(s.Supreme) }

// peers returns those of the highest rank among some generals (HAN-21).
func (s *State) peers(among Generals) Generals {
	if top := among & s.seniors(); top != 0 {
		return top
	}
	return among
}

// Commander returns which of some generals commands them, or 0 if there is none (HAN-21).
func (s *State) Commander(among Generals) General {
	peers := s.peers(among)
	if chiefs := peers & s.Chiefs; chiefs != 0 {
		return chiefs.First()
	}
	return peers.First()
}

// promote puts a general over his equals in his space.
func (s *State) promote(g General) {
	at := s.Posts[g]
	s.Chiefs = s.Chiefs&^s.Stack(s.Generals[g].Side, at).Generals | One(g)
}

// Controls reports whether a side holds more than half of a province (MAP-4).
func (s *State) Controls(side game.Side, p Province) bool {
	land := &s.Provinces[p]
	return p != 0 && s.Held[side].And(land.Spaces).Count() >= land.Needed
}

// Controlled returns those of some provinces that a side controls.
func (s *State) Controlled(side game.Side, among Provinces) (own Provinces) {
	for p := range among.All {
		if s.Controls(side, p) {
			own |= One(p)
		}
	}
	return own
}

// Territory returns the spaces of some provinces.
func (s *Setup) Territory(provinces Provinces) (spaces SpaceSet) {
	for p := range provinces.All {
		spaces = spaces.Or(s.Provinces[p].Spaces)
	}
	return spaces
}

// Score counts the scoring provinces that a side controls (HAN-70).
func (s *State) Score(side game.Side) int { return s.Controlled(side, s.Scoring).Count() }

// ownCity reports whether a space is a city of the side.
func (s *State) ownCity(side game.Side, at Space) bool { return s.Cities.And(s.Held[side]).Has(at) }

// room returns how many more units a side's city shelters.
func (s *State) room(side game.Side, at Space) int {
	return s.Spaces[at].Walls - s.units[side][at.Inside()].Count()
}

// Barred returns where a force may not go from a space, by confinement or by decree (HAN-4, HAN-75).
func (s *State) Barred(side game.Side, f Force, from Space) (barred SpaceSet) {
	for g := range f.Generals.All {
		if region := s.Generals[g].Confined; region != NoRegion {
			barred = barred.Or(s.World.Less(s.Regions[region]))
		}
	}
	if africa := s.Regions[Africa]; s.Decreed[side] && f.Count() > 0 {
		switch {
		case side == Carthage && africa.Has(from):
			barred = barred.Or(s.World.Less(africa))
		case side == Rome && !africa.Has(from):
			barred = barred.Or(africa)
		}
	}
	return barred
}

// tidy ends each siege that has no besieger left, and loses a siege train that has no guard (HAN-67, HAN-73).
func (s *State) tidy(t Table) {
	for side := range game.Nobody {
		for at := range s.Besieging[side].Less(s.Field[side]).All {
			s.setSiege(side, at, 0)
			s.tell(t, "HAN-67", "The siege of {at} is lifted.", about{side: side, at: at})
		}
	}
	if s.Field[Rome].Less(s.Occupied(Carthage)).Has(s.Train) {
		s.loseTrain(t)
	}
}

func (s *State) loseTrain(t Table) {
	at := s.Train
	s.Train = Nowhere
	s.tellLoss(t, "HAN-73", "The siege train is lost at {at}.", about{side: Carthage, at: at})
}

// displace takes generals off the map (HAN-26, HAN-27).
func (s *State) displace(t Table, generals Generals) {
	for g := range generals.All {
		a := about{side: s.Generals[g].Side, who: g, at: s.Posts[g].Space()}
		s.post(g, 0)
		s.Consuls &^= One(g)
		if g == s.Supreme || g == s.Latecomer {
			s.Dead |= One(g)
			s.tellLoss(t, "HAN-27", "{who} falls at {at}, and is gone for good.", a)
		} else {
			s.Displaced |= One(g)
			s.tellLoss(t, "HAN-26", "{who} is driven from the map at {at}.", a)
		}
	}
}

// lose removes units of a side from the map.
func (s *State) lose(t Table, side game.Side, at Post, u Units, rule string) {
	if u.Count() > 0 {
		s.takeUnits(side, at, u)
		s.tellLoss(t, rule, "{side} loses {units} at {at}.", about{side: side, at: at.Space(), units: u})
		s.tidy(t)
	}
}
