package solo

import "punica/internal/game"

type (
	table = game.Table[Action]
	// Question is a decision of this rule set.
	Question = game.Question[Action]
)

// The kinds of question.
const (
	AskArrival = "arrival"
	AskMarch   = "march"
	AskRecruit = "recruit"
)

// Step plays one stretch of the turn (SOLO-5).
func (s *State) Step(t table) {
	switch s.Phase {
	case Arriving:
		s.beginTurn(t)
	case AtSea:
		s.fightAtSea(t)
	case Recruiting:
		s.recruit(t)
	case Moving:
		s.march(t)
	case Fighting:
		s.fightOnLand(t)
	case Over:
	}
}

// beginTurn opens a turn, and brings in any commander who is due (SOLO-10).
func (s *State) beginTurn(t table) {
	s.Turn, s.Entered, s.Front = s.Turn+1, [2]Regions{}, 0
	s.tellTurn(t)
	for side := range game.Nobody {
		if s.Sides[side].Commander.Turn != s.Turn {
			continue
		}
		menu := t.Menu()
		for r := range s.end() {
			if s.Armies[side][r] > 0 {
				menu = append(menu, Action{Verb: Land, To: r})
			}
		}
		if len(menu) > 0 {
			s.Active = side
			s.Commanders[side] = game.Decide(t, side, AskArrival, menu).To
			s.tellArrival(t, side)
		}
	}
	s.Phase = AtSea
}

// fightAtSea decides who moves first: the loser (SOLO-6).
func (s *State) fightAtSea(t table) {
	winner, face := s.settle(t).Winner, 0
	if winner == game.Nobody {
		face = die.Throw(t, game.Nobody, 0)
		winner = game.Side((face - 1) / 3).Other()
	}
	s.First = winner.Other()
	s.tellOrder(t, face)
	s.Active, s.Phase = s.First, Moving
	switch s.Recruits {
	case AtStart:
		s.beginRecruiting(s.First, s.First.Other())
	case BeforeOwnMove:
		s.beginRecruiting(s.First)
	case AtEnd:
	}
}

// fightOnLand fights the next battle, or goes on if none is left (SOLO-11, SOLO-12). A result that
// comes out of order is held back, so that total victory is tested in the order of the regions.
func (s *State) fightOnLand(t table) {
	for s.Front < s.end() && !s.Contested(s.Front) {
		s.Front++
	}
	if s.Front == s.end() {
		if s.Recruits == AtEnd {
			s.beginRecruiting(s.First, s.First.Other())
		} else {
			s.endTurn(t)
		}
		return
	}
	if at := s.field(); !s.settled.Has(at) {
		r := s.settle(t)
		if r.Instead != 0 {
			s.ahead = s.unsettled()[r.Instead-1] - s.Front
			return
		}
		s.settled, s.winners[at] = s.settled|1<<at, r.Winner
	}
	if s.ahead > 0 {
		s.tellEarly(t)
		s.ahead = 0
		return
	}
	winner := s.winners[s.Front]
	s.settled, s.winners[s.Front] = s.settled&^(1<<s.Front), 0
	s.lose(winner)
	s.tellLosses(t, winner)
	s.Front++
	s.testVictory()
}

// lose takes an army from each side that has not won the battle in hand.
func (s *State) lose(winner game.Side) {
	for side := range game.Nobody {
		if side != winner {
			s.Armies[side][s.field()]--
		}
	}
}

// Contested reports whether both sides have armies in a region.
func (s *State) Contested(r Region) bool { return s.Armies[0][r] > 0 && s.Armies[1][r] > 0 }

// MayRecruit reports whether a side with so many armies in a region, against so many, may add one (SOLO-13).
func (s *Setup) MayRecruit(own, enemy uint8) bool {
	return own > 0 && own < s.Stack && (own > enemy || own == enemy && !s.NeedsMore)
}

// beginRecruiting fixes where the sides may recruit, before either does (SOLO-13).
func (s *State) beginRecruiting(sides ...game.Side) {
	s.Phase, s.Active = Recruiting, sides[0]
	for _, side := range sides {
		for r := range s.end() {
			if s.MayRecruit(s.Armies[side][r], s.Armies[side.Other()][r]) {
				s.Recruitable[side] |= 1 << r
			}
		}
	}
}

func (s *State) recruit(t table) {
	side, menu := s.Active, t.Menu()
	for r := range s.end() {
		if s.Recruitable[side].Has(r) {
			menu = append(menu, Action{Verb: Recruit, To: r})
		}
	}
	if a := game.Decide(t, side, AskRecruit, append(menu, Action{Verb: Done})); a.Verb == Recruit {
		s.Armies[side][a.To]++
		if s.Recruitable[side] &^= 1 << a.To; s.OneRecruit {
			s.Recruitable[side] = 0
		}
		s.tellRecruit(t, a.To)
		return
	}
	s.Recruitable[side] = 0
	switch {
	case s.Recruitable[side.Other()] != 0:
		s.Active = side.Other()
	case s.Recruits == AtEnd:
		s.endTurn(t)
	case s.Recruits == AtStart:
		s.Active, s.Phase = s.First, Moving
	default:
		s.Phase = Moving
	}
}

// trim removes a side's armies above the stacking limit (SOLO-8).
func (s *State) trim(d game.Dice, side game.Side) {
	for r := range s.end() {
		if n := s.Armies[side][r]; n > s.Stack {
			s.Armies[side][r] = s.Stack
			s.tellTrim(d, side, r, n-s.Stack)
		}
	}
}

// endTurn trims the stacks, and after the last turn counts the armies (SOLO-15).
func (s *State) endTurn(t table) {
	s.trim(t, 0)
	s.trim(t, 1)
	s.Phase = Arriving
	s.tellYears(t)
	if s.Turn < s.Turns {
		return
	}
	s.Phase, s.result = Over, game.Result{Winner: game.Nobody, Ending: "draw", Reason: "with equal armies", Rule: "SOLO-15"}
	for side := range game.Nobody {
		if s.Count(side) > s.Count(side.Other()) {
			s.result = game.Result{Winner: side, Ending: "partial", Reason: "a partial victory, with the more armies", Rule: "SOLO-15"}
		}
	}
}

// Conquers reports whether a side alone has armies in its goal.
func (s *State) Conquers(side game.Side) bool {
	goal := s.Sides[side].Goal
	return s.Armies[side][goal] > 0 && s.Armies[side.Other()][goal] == 0
}

// testVictory ends the war on a total victory (SOLO-14).
func (s *State) testVictory() {
	switch first, second := s.Conquers(0), s.Conquers(1); {
	case first && second:
		s.Phase, s.result = Over, game.Result{Winner: game.Nobody, Ending: "draw", Reason: "with each side holding the other's home", Rule: "SOLO-14"}
	case first || second:
		s.Phase, s.result = Over, game.Result{Ending: "total", Reason: "a total victory, alone in the enemy's home", Rule: "SOLO-14"}
		if second {
			s.result.Winner = 1
		}
	}
}
