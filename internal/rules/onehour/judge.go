package onehour

// This file is the one validator: the menus and people's answers both pass through its parts.

// verbsOf holds the verbs that answer each phase's question.
var verbsOf = [Over + 1]uint32{
	Dropping:      1 << Drop,
	Appointing:    1 << Appoint,
	ChoosingEdge:  1<<KeepEdge | 1<<ChangeEdge,
	ChoosingFirst: 1<<GoFirst | 1<<GoSecond,
	Deploying:     1<<Done | 1<<Place | 1<<Swap | 1<<Lift,
	Seizing:       1<<Done | 1<<Move | 1<<Charge | 1<<Confront | 1<<BreakOff | 1<<Shoot | 1<<Strike,
	Moving:        1<<Done | 1<<Move | 1<<Charge | 1<<Confront | 1<<BreakOff | 1<<Stay | 1<<Place,
	Shooting:      1<<Done | 1<<Shoot,
}

// Check implements [game.Rules].
func (s *State) Check(_ Question, a Action) error { return s.refusal(a, s.judge(a)) }

// judge returns what is wrong with an action of the active side.
func (s *State) judge(a Action) fault {
	u := &s.Units[a.Unit]
	switch {
	case verbsOf[s.Phase]>>a.Verb&1 == 0:
		return fault{why: wrongStep}
	case a.Verb == Done || a.Verb >= KeepEdge:
		return fault{}
	case SideOf(a.Unit) != s.Active:
		return fault{why: notYours}
	case u.Status != OnTable && u.Status != Waiting:
		return fault{why: notThere}
	case s.Phase <= Deploying:
		return s.judgePreparation(a)
	case a.Verb == Place:
		return s.judgeArrival(a.Unit, a.At(), a.Heading())
	case u.Status == Waiting:
		return fault{why: notThere}
	case (a.Verb == Charge || a.Verb == Confront || a.Verb == Shoot) && !s.On[s.Active.Other()].Has(a.Target):
		return fault{why: notEnemy}
	case a.Verb == Shoot:
		if f := s.mayShoot(a.Unit); !f.ok() {
			return f
		}
		return s.aim(a.Unit, a.Target)
	case a.Verb == Strike && u.Links[Front] == None:
		return fault{why: nobodyInFront}
	case u.Moved || u.Held:
		return fault{why: movedAlready}
	case u.Engaged() && (a.Verb == Move || a.Verb == Charge):
		return fault{why: inMelee}
	}
	switch a.Verb {
	case Move:
		return s.judgeMove(a)
	case Charge:
		return s.judgeCharge(a)
	case Confront:
		return s.judgeConfront(a.Unit, a.Target)
	case BreakOff:
		return s.judgeBreak(a.Unit, a.Distance())
	default:
		return fault{}
	}
}

func (s *State) judgePreparation(a Action) fault {
	switch u := &s.Units[a.Unit]; {
	case a.Verb == Drop && s.lastLeader(a.Unit):
		return fault{why: onlyLeader}
	case a.Verb == Appoint && !u.Leads:
		return fault{why: noLeader}
	case a.Verb == Place:
		return s.judgePlace(a.Unit, a.At(), a.Heading())
	case a.Verb == Swap:
		return s.judgeSwap(a)
	case a.Verb == Lift && u.Settled:
		return fault{why: settled}
	case a.Verb == Lift && (s.lastRound() || u.Status == Waiting):
		return fault{why: noLaterLine}
	}
	return fault{}
}
