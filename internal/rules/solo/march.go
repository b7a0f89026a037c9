package solo

import "punica/internal/game"

// Marches adds to a menu all that the active side can still do with its move (SOLO-7, SOLO-9).
func (s *State) Marches(menu []Action) []Action {
	for i, link := range s.Links {
		leads := s.Commanders[s.Active] == link.From && !s.led
		for n := range min(s.unmoved(link.From), link.Cap-s.crossed[i]) + 1 {
			a := Action{Verb: March, From: link.From, To: link.To, Armies: n}
			if n > 0 {
				menu = append(menu, a)
			}
			if a.Led = true; leads {
				menu = append(menu, a)
			}
		}
	}
	return menu
}

func (s *State) unmoved(r Region) uint8 { return s.Armies[s.Active][r] - s.arrived[r] }

// link returns the index of the link from one region to another, or -1.
func (s *Setup) link(from, to Region) int {
	for i, link := range s.Links {
		if link.From == from && link.To == to {
			return i
		}
	}
	return -1
}

// Reverses reports whether a march sends armies back along a link that others have taken in this move.
func (s *State) Reverses(a Action) bool { return a.Armies > 0 && s.crossed[s.link(a.To, a.From)] > 0 }

// March carries out one of [State.Marches].
func (s *State) March(a Action) {
	side := s.Active
	s.Armies[side][a.From] -= a.Armies
	s.Armies[side][a.To] += a.Armies
	s.arrived[a.To] += a.Armies
	s.crossed[s.link(a.From, a.To)] += a.Armies
	if a.Armies > 0 {
		s.Entered[side] |= 1 << a.To
	}
	if a.Led {
		s.Commanders[side], s.led = a.To, true
	}
}

// march takes the next part of a move. The end of a move is confirmed even when nothing
// else is left to do, so that the player is warned and can still take it back.
func (s *State) march(t table) {
	a := t.Ask(Question{Side: s.Active, Kind: AskMarch, Options: append(s.Marches(t.Menu()), Action{Verb: Done})})
	if a.Verb == March {
		s.March(a)
		s.tellMarch(t, a)
		return
	}
	if s.move == (move{}) {
		s.tellRest(t)
	}
	s.EndMove(t)
	if s.Phase == Moving && s.Recruits == BeforeOwnMove {
		s.beginRecruiting(s.Active)
	}
}

// EndMove completes the active side's move, and goes on to the other's or to the battles.
func (s *State) EndMove(d game.Dice) {
	if s.move = (move{}); s.TrimAfterMove {
		s.trim(d, s.Active)
	}
	if s.Active == s.First {
		s.Active = s.Active.Other()
	} else {
		s.Phase = Fighting
	}
	s.testVictory()
}

// Attacker returns who attacks in a contested region (SOLO-23).
func (s *State) Attacker(r Region) game.Side {
	first, second := s.First, s.First.Other()
	if !s.Entered[second].Has(r) && (s.Entered[first].Has(r) || s.Armies[first][r] > s.Armies[second][r]) {
		return first
	}
	return second
}

// Check says what is wrong with an answer that is not on the menu.
func (s *State) Check(q Question, a Action) error {
	own, enemy := s.Armies[q.Side][a.To], s.Armies[q.Side.Other()][a.To]
	switch {
	case q.Kind == AskMarch && a.Verb == March:
		return s.checkMarch(a)
	case q.Kind == AskArrival && a.Verb == Land:
		return game.Refuse("SOLO-10", "%s must join an army, and you have none in %s.", s.Sides[q.Side].Commander.Name, s.name(a.To))
	case q.Kind != AskRecruit || a.Verb != Recruit:
		return nil
	case own == 0:
		return game.Refuse("SOLO-13", "You need an army in %s to recruit there.", s.name(a.To))
	case own >= s.Stack:
		return game.Refuse("SOLO-13", "You have %s in %s already.", armies(own), s.name(a.To))
	case !s.MayRecruit(own, enemy):
		return game.Refuse("SOLO-13", "The enemy is too strong in %s for you to recruit there.", s.name(a.To))
	}
	return game.Refuse("SOLO-13", "%s has given its one army for this turn.", s.name(a.To))
}

func (s *State) checkMarch(a Action) error {
	i, commander := s.link(a.From, a.To), s.Sides[s.Active].Commander.Name
	switch {
	case i < 0:
		return game.Refuse("SOLO-3", "No road or sea lane joins %s to %s.", s.name(a.From), s.name(a.To))
	case a.Led && s.Commanders[s.Active] != a.From:
		return game.Refuse("SOLO-9", "You have no commander in %s.", s.name(a.From))
	case a.Led && s.led:
		return game.Refuse("SOLO-9", "%s has moved this turn already.", commander)
	case a.Armies > s.Armies[s.Active][a.From]:
		return game.Refuse("SOLO-7", "You have %s in %s.", armies(s.Armies[s.Active][a.From]), s.name(a.From))
	case a.Armies > s.unmoved(a.From):
		return game.Refuse("SOLO-7", "An army moves only once a turn.")
	case a.Armies > s.Links[i].Cap-s.crossed[i]:
		return game.Refuse("SOLO-7", "At most %s can go from %s to %s in a turn.", armies(s.Links[i].Cap), s.name(a.From), s.name(a.To))
	}
	return nil
}
