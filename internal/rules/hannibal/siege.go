package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// A siege needs siegeArmy units, and succeeds at siegeGoal points (HAN-64, HAN-66).
const (
	siegeArmy = 3
	siegeGoal = 3
)

// SiegeResult returns the points won and the besieger's losses for a modified die (HAN-65).
func SiegeResult(modified int) (points, losses int) {
	i := min(max(modified, 1), 6) - 1
	return [...]int{0, 0, 1, 1, 1, 2}[i], [...]int{1, 0, 1, 0, 0, 0}[i]
}

// Besiegeable returns the cities and tribes that a side may roll against under the card in play (HAN-64, HAN-76).
func (s *State) Besiegeable(side game.Side) SpaceSet {
	sites := s.Hostile(side).And(s.Cities.Or(s.Tribes)).Less(s.Play.Assailed)
	if s.Truce {
		sites = sites.Less(s.Held[side.Other()])
	}
	return sites
}

// mayBesiege reports whether the marching general can make a siege roll where he stands.
func (s *State) mayBesiege() bool {
	m := &s.March
	at := m.At.Space()
	return s.Besiegeable(m.Side).Has(at) && s.Posts[m.Leader] == at.Outside() && s.rested(m.Side, at, spent-1).Count() >= siegeArmy
}

// SiegeModifier returns what a general adds to his roll against a space, with or without the train (HAN-65).
func (s *State) SiegeModifier(g General, at Space, train bool, why *Reasons) int {
	if !s.Cities.Has(at) {
		return 0
	}
	l := &s.Generals[g]
	n := why.add("Walls of ", s.Spaces[at].Name, s.Spaces[at].Siege, "HAN-65")
	if l.Side == Carthage && !train {
		n += why.add("No siege train", "", -1, "HAN-65")
	}
	if s.Play.Effect == Campaign || s.MarcellusAlways {
		n += why.add(l.Name, "", l.Siege, "HAN-3")
	}
	return n
}

// SiegeRolls returns the dice of a general's attempt on a space: none if a traitor opens the gates.
func (s *State) SiegeRolls(g General, at Space) int {
	switch e := s.Play.Effect; {
	case !s.Cities.Has(at):
	case e == Traitor && s.Cards[s.Play.Card].Where.Has(at):
		return 0
	case e == Treachery, e == ForceMarch && s.Generals[g].Storms:
		return 2
	}
	return 1
}

// besiege makes the marching general's attempt.
func (s *State) besiege(t Table) {
	m := &s.March
	side, at := m.Side, m.At.Space()
	s.Play.Assailed = s.Play.Assailed.With(at)
	s.spendBesiegers()
	rolls := s.SiegeRolls(m.Leader, at)
	if rolls == 0 {
		s.capture(t, side, at, s.Play.Card.rule())
	}
	for range rolls {
		modifier := s.SiegeModifier(m.Leader, at, s.Train == at, nil)
		face := s.roll(t, siegeDie, side, int(at))
		points, losses := SiegeResult(face + modifier)
		s.setSiege(side, at, min(int(s.Siege[at])+points, siegeGoal))
		if t.Watching() {
			s.noteSiege(t, face, points, losses)
		}
		s.lose(t, side, m.At, s.chooseLosses(t, side, at, s.UnitsAt(side, m.At), losses, false), "HAN-65")
		if s.Siege[at] == siegeGoal {
			s.capture(t, side, at, "HAN-66")
			return
		}
	}
}

// capture gives a city to a side, or subdues a tribe (HAN-66, HAN-71).
func (s *State) capture(t Table, side game.Side, at Space, rule string) {
	enemy, text := side.Other(), "{side} takes {at}."
	if s.Tribes.Has(at) {
		text = "{side} subdues the tribe at {at}."
	}
	garrison := s.ForceAt(enemy, at.Inside())
	s.setSiege(side, at, 0)
	s.lose(t, enemy, at.Inside(), garrison.Units, rule)
	s.displace(t, garrison.Generals)
	s.Tribes = s.Tribes.Without(at)
	s.mark(side, at)
	s.note(t, scene.EventScore, rule, text, about{side: side, at: at})
	if at == s.Sides[enemy].Capital {
		s.win(side, "capital", "by taking the enemy's capital", "HAN-71")
	}
}
