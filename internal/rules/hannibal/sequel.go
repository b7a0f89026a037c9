package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// appease has a side pay for its allies' losses with markers from their provinces. A shortfall is forgiven (LINK-22).
func (s *State) appease(t Table, side game.Side) {
	unrest := s.Verdict.Unrest[side]
	if unrest == Calm || s.over {
		return
	}
	face, area := s.roll(t, alliesDie, side, int(s.Battle.At)), s.Territory(s.Hosts[side].called())
	n := face
	if unrest == Aggrieved {
		n /= 2
	}
	if t.Watching() {
		s.noteUnrest(t, side, face, n)
	}
	if markers := s.Markers(side).And(area); markers.Count() <= n {
		s.unmark(t, side, markers, "LINK-22")
		return
	}
	s.giveUp(t, side, n, area, "LINK-22")
}

// wayBack returns where an attacker who ran out of time goes by his pass, strait or sea, and 0 for any other loser.
// If he sailed from a city with the enemy at its gates, it is behind the walls again (LINK-23).
func (s *State) wayBack(v *Verdict, f Force) Post {
	switch b := &s.Battle; {
	case !v.Stalled || b.Via == Road || b.Via == Sally:
	case !s.Field[s.Active.Other()].Has(b.From):
		return b.From.Outside()
	case s.ownCity(s.Active, b.From) && f.Count() <= s.room(s.Active, b.From):
		return b.From.Inside()
	}
	return 0
}

// goBack returns such an attacker as if he backed up (HAN-42), and gives the units that a pass costs him.
// It reports false if the enemy's fleet leaves him on the shore.
func (s *State) goBack(t Table, f Force, home Post) (lost int, gone bool) {
	b, side, field := &s.Battle, s.Active, s.Battle.At.Outside()
	if b.Via == Sea {
		s.March = March{Muster: Muster{Side: side, At: field, Leader: s.Commander(f.Generals), Force: f}}
		v := s.voyage(t, b.From)
		if s.March.Leader = 0; v != Arrives {
			return 0, v == Sinks
		}
	}
	s.part(t, side, &f, b.From)
	s.shift(side, f, field, home)
	s.noteMove(t, scene.EventRetreat, "LINK-23", "{force} goes back to {at}.", side, f, field, home)
	if s.tidy(t); b.Via == Pass || b.Via == Alps {
		stragglers := s.attrite(t, side, home, f.Units, s.Crossing(b.Via, f.Count()))
		f.Units, lost = f.Minus(stragglers), stragglers.Count()
	}
	s.unsettled |= f.Generals
	s.spend(side, f, b.From)
	return lost, true
}
