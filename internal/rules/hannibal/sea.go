package hannibal

// Voyage is how a sea leg ends (HAN-39).
type Voyage uint8

// The ends of a voyage.
const (
	Arrives Voyage = iota
	TurnsBack
	Sinks
)

// VoyageOf returns what a modified naval die brings.
func VoyageOf(modified int) Voyage { return Voyage(min(max(modified-1, 0), int(Sinks))) }

// Berths returns how many units the marching general can sail with, and 0 if he cannot sail (HAN-37, CARD-29).
func (s *State) Berths() int {
	switch p := &s.Play; {
	case p.Effect == Campaign && (p.Sailor == 0 || p.Sailor == s.March.Leader):
		return largestArmy
	case p.Effect == Campaign, s.Cards[p.Card].Ops < raisingOps, s.NavalVictory && s.March.Side == Rome:
		return 0
	}
	return largestArmy / 2
}

// PortModifier returns what one end of a voyage adds to the naval roll.
func (s *State) PortModifier(at Space, why *Reasons) int {
	site := &s.Spaces[at]
	n := why.add("Port of ", site.Name, site.Port, "HAN-39")
	if s.Held[Rome].Has(at) {
		n += why.add("Rome holds ", site.Name, 1, "HAN-39")
	}
	return n
}

// FleetModifier returns what the naval roll of the marching general with some units has, whatever the ports.
func (s *State) FleetModifier(units int, why *Reasons) int {
	l := &s.Generals[s.March.Leader]
	n := why.add(l.Name, "", l.Naval, "HAN-3")
	if units <= 1 {
		n += why.add("At most 1 unit aboard", "", -1, "HAN-39")
	}
	for at := range s.Cities.And(s.Held[Carthage]).All {
		n += why.add("Carthage holds ", s.Spaces[at].Name, s.Spaces[at].Fleet, "HAN-39")
	}
	if s.PhilipAllied {
		n += why.add("Philip's fleet", "", -1, "HAN-39")
	}
	if s.NavalVictory {
		n += why.add("Naval victory", "", -1, "HAN-39")
	}
	return n
}

func (s *State) navalModifier(from, to Space, units int, why *Reasons) int {
	return s.PortModifier(from, why) + s.PortModifier(to, why) + s.FleetModifier(units, why)
}

// Unopposed reports whether the marching force needs no naval roll for a leg (HAN-39, HAN-76, CARD-50).
func (s *State) Unopposed(from, to Space, units int) bool {
	f := &s.Cards[s.Play.Card]
	return s.March.Side == Rome || s.Truce || s.Play.Effect == Pirates && units <= f.Count && (f.Where.Has(from) || f.Where.Has(to))
}

// embark plays a sea leg up to the landing: storms, and then the Roman fleet (CARD-60).
func (s *State) embark(t Table, to Space) halt {
	m := &s.March
	s.Play.Sailor = m.Leader
	if m.Force.Count() > 0 {
		if c := s.window(t, m.Side.Other(), s.Having[Storms]); c != 0 {
			s.suffer(t, Ordeal{Column: m.Force.Count(), Modifier: s.Cards[c].Count, cause: s.Cards[c].Name, rule: c.rule()})
			if m.Force.Count() == 0 {
				return adrift
			}
		}
	}
	switch s.voyage(t, to) {
	case TurnsBack:
		s.tire(m.Side, m.Force.Units, m.At.Space(), m.At.Space(), Sea.Cost())
		s.useMoves(Sea.Cost())
		return stops
	case Sinks:
		return adrift
	}
	return goesOn
}

// voyage rolls for the marching force to reach a port, and sinks it if so the die falls.
func (s *State) voyage(t Table, to Space) Voyage {
	m := &s.March
	from, units := m.At.Space(), m.Force.Count()
	if s.Unopposed(from, to, units) {
		return Arrives
	}
	face := s.roll(t, navalDie, m.Side, int(m.Leader))
	v := VoyageOf(face + s.navalModifier(from, to, units, nil))
	if t.Watching() {
		s.noteVoyage(t, to, face, v)
	}
	if v == Sinks {
		s.lose(t, m.Side, m.At, m.Force.Units, "HAN-39")
		s.displace(t, m.Force.Generals)
	}
	return v
}
