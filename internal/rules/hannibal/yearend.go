package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// winter wears down every stack on hostile ground (HAN-63).
func (s *State) winter(t Table) {
	s.note(t, scene.EventNote, "HAN-63", "The campaigning season ends, and winter comes.", about{side: game.Nobody})
	for side := range game.Nobody {
		for at := range s.Field[side].And(s.Hostile(side)).All {
			u := s.UnitsAt(side, at.Outside())
			s.attrite(t, side, at.Outside(), u, Ordeal{Column: u.Count(), cause: "Winter", rule: "HAN-63"})
		}
	}
	s.Phase = Reckoning
}

// Supplied returns the spaces with a path to a side's units, cities, tribes or ports, if the sides held these spaces (HAN-69).
func (s *State) Supplied(side game.Side, held [2]SpaceSet) SpaceSet {
	enemy, own := side.Other(), s.Occupied(side)
	blocked := held[enemy].Or(s.Tribes.Less(held[side])).Less(own).Or(s.Occupied(enemy).Less(held[side]))
	safe := own.Or(held[side].And(s.Cities.Or(s.Tribes).Or(s.Ports)))
	for front := safe; !front.Empty(); safe = safe.Or(front) {
		var next SpaceSet
		for at := range front.All {
			next = next.Or(s.Spaces[at].Paths)
		}
		front = next.Less(blocked).Less(safe)
	}
	return safe
}

// Isolated returns the markers that each side would lose now: Rome first, and Carthage on what is left (HAN-69).
func (s *State) Isolated() (lost [2]SpaceSet) {
	held := s.Held
	for side := range game.Nobody {
		lost[side] = s.Markers(side).Less(s.Supplied(side, held))
		held[side] = held[side].Less(lost[side])
	}
	return lost
}

// Heartland returns the Italian provinces whose control wins for Carthage: all but the capital's (HAN-71).
func (s *Setup) Heartland() Provinces {
	return s.Within[Italy] &^ One(s.Spaces[s.Sides[Rome].Capital].Province)
}

// reckon plays isolation and the victory check (HAN-69 to HAN-72).
func (s *State) reckon(t Table) {
	for side, lost := range s.Isolated() {
		if !lost.Empty() {
			s.tell(t, "HAN-69", "Some of {side}'s friends are cut off.", about{side: game.Side(side)})
			s.unmark(t, game.Side(side), lost, "HAN-69")
		}
	}
	leader, lead := Carthage, s.Score(Carthage)-s.Score(Rome)
	if lead < 0 {
		leader, lead = Rome, -lead
	}
	if t.Watching() {
		s.noteScore(t)
	}
	switch italy := s.Heartland(); {
	case italy != 0 && s.Controlled(Carthage, italy) == italy:
		s.win(Carthage, "italy", "with all Italy but Latium on its side", "HAN-71")
	case s.Turn == s.LastTurn && lead == 0:
		s.win(Carthage, "tie", "on a tie in provinces at the end of the war", "HAN-72")
	case s.Turn == s.LastTurn:
		s.win(leader, "provinces", "with more provinces at the end of the war", "HAN-72")
	}
	if s.forfeit(t, leader.Other(), lead, "HAN-70"); s.over {
		return
	}
	if s.ReshuffleDue {
		s.reshuffle(t)
	}
	s.Turn, s.Phase, s.NavalVictory = s.Turn+1, Reinforcing, false
}
