package spqr

import "slices"

func (s *State) anyMarked() bool {
	for id := range s.Armies[s.Active].Units {
		if s.Units[id].Is(Charging|Standing) && s.Marked(id) {
			return true
		}
	}
	return false
}

// shockMenu lists the standing attacks that can be added or called off.
func (s *State) shockMenu(menu []Action) []Action {
	for id := range s.Armies[s.Active].Units {
		if u := &s.Units[id]; u.Is(Standing) && !u.Is(Engaged) {
			menu = append(menu, Action{Verb: Spare, Unit: id})
		} else if !u.Is(Standing) && s.besideEnemy(u.Pose, s.Active) && s.MayStand(s.Phase.Leader, id) {
			menu = append(menu, Action{Verb: Attack, Unit: id})
		}
	}
	if len(menu) == 0 || !s.shirks() {
		menu = append(menu, Action{Verb: Fight})
	}
	return menu
}

// shirks reports whether a trumper has so far neither given an order nor brought about a shock (SPQR-17).
func (s *State) shirks() bool {
	return s.Phase.Obliged && s.Phase.Orders+s.Phase.Lines == 0 && !s.anyMarked()
}

// shockFault judges an answer at the start of shock that is not on the menu.
func (s *State) shockFault(a *Action) *fault {
	switch a.Verb {
	case Attack:
		return cannotShock
	case Spare:
		return mustShock
	case Fight:
		return mustAct
	case Assign:
		foes := s.Targets(a.Unit)
		return pick(s.side(a.Unit) == s.Active && s.Marked(a.Unit) && slices.Contains(foes.All(), a.Target), nil, notOpposite)
	}
	return notNow
}

// shockSegment takes one change to the marks or the grouping, or else fights.
func (s *State) shockSegment(t Table) {
	for id := s.Armies[s.Active].First; s.Engagement && id <= s.Armies[s.Active].Last; id++ {
		if s.Units[id].Is(Engaged) && s.MayStand(s.Phase.Leader, id) && s.InRange(s.Phase.Leader, id) {
			s.Units[id].Flags |= Standing // SPQR-96
		}
	}
	a, menu, marked := Action{Verb: Fight}, s.shockMenu(t.Menu()), s.anyMarked()
	if len(menu) > 1 || menu[0].Verb != Fight || marked {
		a = t.Ask(Question{Side: s.Active, Kind: AskShock, Open: true, Options: menu})
	}
	switch a.Verb {
	case Attack, Spare:
		s.Units[a.Unit].Flags ^= Standing
	case Assign:
		s.pins.add(pair{a.Unit, a.Target})
	default:
		if marked {
			s.fightAll(t)
		}
		s.endPhase(t)
	}
}

func (s *State) fightAll(t Table) {
	var cs Combats
	s.Group(&cs)
	s.resolve(t, cs.All())
}

// endPhase breaks up the columns that were attacked (SPQR-39), and ends the engagements that are over (SPQR-96).
func (s *State) endPhase(t Table) {
	for id := range s.Armies[s.Active.Other()].Units {
		if u := &s.Units[id]; u.Flags&(shocked|Column) == shocked|Column {
			u.Pose, u.Flags = unfolded(u.Pose, u.Is(headRight)), u.Flags&^(Column|headRight)
			s.harm(t, id, 1, "SPQR-39", "as its column breaks up")
		}
	}
	s.settle(t)
	for id := ID(1); s.Engagement && int(id) < len(s.Counters); id++ {
		if u := &s.Units[id]; u.Is(Engaged) && !s.locked(id) {
			u.Flags &^= Engaged
		}
	}
	s.clearPhase()
	s.Stage, s.pins = Pressing, pins{}
}

// locked reports whether a unit holds or is held by an engaged enemy.
func (s *State) locked(id ID) bool {
	p := s.Units[id].Pose
	near := s.EnemiesWithin(p, s.side(id), 1)
	for _, enemy := range near.All() {
		if e := &s.Units[enemy]; e.Is(Engaged) && (s.Holds(enemy, p) || s.Holds(id, e.Pose)) {
			return true
		}
	}
	return false
}
