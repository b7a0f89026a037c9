package onehour

import (
	"slices"

	"punica/internal/game"
)

// survey finds the set-up (SOLO-24) and its ground.
func (s *State) survey(t Table) {
	if s.Layout == nil {
		die := setUpDie.Throw(t, s.Attacker, 0)
		if s.lay(die - 1); t.Watching() {
			s.noteSetUp(t, die)
		}
	}
	if s.Layout.Dealt != nil {
		s.dealTerrain(t)
	}
	s.Phase = Mustering
}

func (s *State) lay(layout int) {
	s.Layout, s.rolled = s.Layouts[layout], layout
	s.Ground = Ground{}
	for _, f := range s.Layout.ground {
		s.Ground.add(f)
	}
}

// rosters returns a side's army, or its army for each face of the die.
func (s *State) rosters(side game.Side) []Roster {
	if s.own[side] != nil {
		return s.own[side]
	}
	return s.national[s.Forces[side].Nation]
}

// muster rolls both armies. If the book's table gives the same one twice, the step comes again (OHW-4, SOLO-22).
func (s *State) muster(t Table) {
	var armies [2]Roster
	for side := range game.Nobody {
		rosters, die := s.rosters(side), 1
		if len(rosters) > 1 {
			die = armyDie.Throw(t, side, 0)
		}
		armies[side] = rosters[die-1]
		units := s.Units[side*MaxUnits:][:MaxUnits]
		clear(units)
		for i, troop := range armies[side] {
			units[i] = Unit{Troop: troop, Side: side, Status: Waiting, Links: unlinked}
		}
		if t.Watching() && len(rosters) > 1 {
			s.noteArmy(t, side, die)
		}
	}
	if !s.Punic && s.rolledAlike(armies) {
		if t.Watching() {
			tell(t, "OHW-4", "The armies are alike, so both roll again.")
		}
		return
	}
	s.Phase, s.Active = Dropping, s.Attacker.Other()
}

func (s *State) rolledAlike(armies [2]Roster) bool {
	return !s.listed[0] && !s.listed[1] && slices.Equal(armies[0], armies[1])
}

// passOn hands a choice from the defender to the attacker, and reports whether both have now made it.
func (s *State) passOn() bool {
	s.Active = s.Active.Other()
	return s.Active != s.Attacker
}

// dropSurplus has a side leave out one unit more than the set-up calls for (SOLO-22).
func (s *State) dropSurplus(t Table) {
	if s.army(s.Active).Len() <= s.RoleOf(s.Active).Units {
		if s.passOn() {
			s.Phase = Appointing
		}
		return
	}
	a := s.ask(t, s.eachType(t.Menu(), Drop))
	if s.lift(a.Unit, Absent); t.Watching() {
		s.noteChoice(t, a)
	}
	s.Units[a.Unit] = Unit{}
}

// appoint has a side attach its general, whose unit becomes veteran (SOLO-22, OHW-23).
func (s *State) appoint(t Table) {
	if menu := s.eachType(t.Menu(), Appoint); s.Punic && len(menu) > 0 {
		a := s.ask(t, menu)
		if s.Units[a.Unit].Veteran = true; t.Watching() {
			s.noteChoice(t, a)
		}
	}
	switch {
	case !s.passOn():
	case s.Layout.Dealt != nil:
		s.Phase = ChoosingEdge
	default:
		s.First = s.sideIn(s.Layout.Deploys)
		s.openDeployment(t, s.First)
	}
}

// eachType offers an action for one waiting unit of each type that it is legal for.
func (s *State) eachType(menu []Action, verb Verb) []Action {
	for id := range s.Those(s.Active, Waiting).All {
		a := Action{Verb: verb, Unit: id}
		if !slices.ContainsFunc(menu, func(b Action) bool { return s.Units[b.Unit].Troop == s.Units[id].Troop }) && s.judge(a).ok() {
			menu = append(menu, a)
		}
	}
	return menu
}

// lastLeader reports whether a unit is the only one that could carry the general.
func (s *State) lastLeader(id ID) bool {
	for other := range s.army(SideOf(id)).Without(id).All {
		if s.Units[other].Leads {
			return false
		}
	}
	return s.Punic && s.Units[id].Leads
}

// toss picks a side by a die: the attacker on 1 to 3 (OHW-32, SOLO-27).
func (s *State) toss(t Table, prize, rule string) game.Side {
	die := tossDie.Throw(t, s.Attacker, 0)
	winner := s.sideIn(Part((die - 1) / 3))
	if t.Watching() {
		s.noteToss(t, winner, die, prize, rule)
	}
	return winner
}
