package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// maxPhases is the most Orders Phases that a leader has in a turn (SPQR-13).
const maxPhases = 3

// Rated returns a leader's ratings as they now are (SPQR-26, SPQR-27).
func (s *State) Rated(l LeaderID) Ratings {
	r, wounds := s.Officers[l].Ratings, int(s.Leaders[l].Wounds)
	if s.Leaders[l].Is(replaced) {
		r = s.Armies[s.Officers[l].Side].spare
	}
	return Ratings{max(0, r.Range-wounds), max(0, r.Initiative-wounds), r.Lines, max(0, r.Charisma-wounds), max(0, r.Strategy-wounds)}
}

// Serving reports whether the leader is on the map or waiting to enter it.
func (l *Leader) Serving() bool { return l.Where.visible() }

// Waits reports whether a leader has yet to activate this turn.
func (s *State) Waits(l LeaderID) bool { return s.Leaders[l].Serving() && !s.Leaders[l].Is(Finished) }

func (s *State) leaderInZOC(l LeaderID) bool {
	return s.Leaders[l].Where == OnMap && s.InZOC(s.Leaders[l].At, s.Officers[l].Side)
}

// Silenced reports whether an enemy ZOC keeps a leader from giving orders (SPQR-18).
func (s *State) Silenced(l LeaderID) bool { return s.Officers[l].Rank != Commander && s.leaderInZOC(l) }

func (s *State) markBeset() {
	for l := LeaderID(1); int(l) < len(s.Officers) && s.Stage > Starting; l++ {
		if s.leaderInZOC(l) {
			s.Leaders[l].Status |= beset
		}
	}
}

// elitePhase offers the turn's first phase to an elite commander (SPQR-12, AFR-27).
func (s *State) elitePhase(t Table) {
	var elite [2]bool
	for side := range elite {
		oc := s.Armies[side].Commander
		elite[side] = s.Officers[oc].Elite && s.Waits(oc) && !s.Leaders[oc].Is(Dormant)
	}
	if elite[0] && elite[1] {
		var totals [2]int
		for side := range totals {
			oc := s.Armies[side].Commander
			w := s.rollForLeader(t, initiativeDie, oc)
			w.add(s.Rated(oc).Initiative, "Initiative", "SPQR-12")
			totals[side] = w.total()
			s.rolled(t, &w, false, "SPQR-12", "{l} rolls for the elite phase.|{n}.", int(oc), w.total())
		}
		elite = [2]bool{totals[0] > totals[1], totals[1] > totals[0]}
	}
	if !elite[0] && !elite[1] {
		return
	}
	side := game.Side(count(elite[1]))
	oc, menu := s.Armies[side].Commander, t.Menu()
	for l := range s.Armies[side].Leaders {
		if s.Waits(l) && !s.Leaders[l].Is(Dormant) && (s.Turn == 1 || s.reachesLeader(oc, l)) {
			menu = append(menu, Action{Verb: Activate, Leader: l})
		}
	}
	s.Active = side
	if a := game.Decide(t, side, AskElite, append(menu, Action{Verb: Pass})); a.Verb == Activate {
		s.begin(t, a.Leader, elitePhase)
	}
}

// chooseLeader finds who acts next (SPQR-11, SPQR-15, SPQR-18).
func (s *State) chooseLeader(t Table) {
	lowest := [2]int{99, 99}
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		switch side := s.Officers[l].Side; {
		case !s.Waits(l):
		case !s.Leaders[l].Is(deferred):
			lowest[side] = min(lowest[side], s.Rated(l).Initiative)
		case !s.leaderInZOC(l):
			s.begin(t, l, lonePhase)
			return
		}
	}
	due, side := min(lowest[0], lowest[1]), game.Side(count(lowest[1] < lowest[0]))
	if due == 99 {
		s.Stage = Fleeing
		return
	}
	if lowest[0] == lowest[1] {
		if s.tie != due {
			s.tie, s.tieNext = due, s.rollOff(t, "SPQR-11", "{s} rolls to go first.")
		}
		side = s.tieNext
	}
	s.Active = side
	a := game.Decide(t, side, AskLeader, s.trumps(s.dueLeaders(t.Menu(), side, due), side, due+1))
	if a.Verb == Trump {
		if s.rollTrump(t, a.Leader, "SPQR-15") {
			if !s.enemyTrump(t, a.Leader) {
				s.beginTrumped(t, a.Leader)
			}
			return
		}
		a = game.Decide(t, side, AskLeader, s.dueLeaders(t.Menu(), side, due))
	}
	if s.tieNext = side.Other(); s.wakes(t, a.Leader) {
		s.begin(t, a.Leader, firstPhase)
	}
}

func (s *State) dueLeaders(menu []Action, side game.Side, initiative int) []Action {
	for l := range s.Armies[side].Leaders {
		if s.Waits(l) && !s.Leaders[l].Is(deferred) && s.Rated(l).Initiative == initiative {
			menu = append(menu, Action{Verb: Activate, Leader: l})
		}
	}
	return menu
}

// trumps adds the side's leaders of at least an Initiative who could trump (SPQR-17).
func (s *State) trumps(menu []Action, side game.Side, least int) []Action {
	for l := range s.Armies[side].Leaders {
		if s.Waits(l) && !s.Leaders[l].Is(Dormant) && s.Rated(l).Initiative >= least && (!s.Silenced(l) || s.canShock(l)) {
			menu = append(menu, Action{Verb: Trump, Leader: l})
		}
	}
	return menu
}

// rollTrump makes an attempt at a trump, and bypasses or Finishes whom it must (SPQR-17).
func (s *State) rollTrump(t Table, l LeaderID, rule string) bool {
	w, initiative := s.rollForLeader(t, initiativeDie, l), s.Rated(l).Initiative
	won := w.face <= initiative
	for other := LeaderID(1); int(other) < len(s.Officers); other++ {
		if won && s.Waits(other) && s.Rated(other).Initiative < initiative {
			s.Leaders[other].Status |= Bypassed
		}
	}
	if !won {
		s.Leaders[l].Status |= Finished
	}
	s.rolled(t, &w, won, rule, pick(won, "{l} tries to trump, needing {n} or less.|He seizes the moment.",
		"{l} tries to trump, needing {n} or less.|He fails, and is Finished."), int(l), initiative)
	return won
}

// enemyTrump lets the other side try to take the phase from a leader (SPQR-16).
func (s *State) enemyTrump(t Table, target LeaderID) bool {
	foe := s.Officers[target].Side.Other()
	s.Matter.Leader = target
	a := game.Decide(t, foe, AskTrump, append(s.trumps(t.Menu(), foe, s.Rated(target).Initiative), Action{Verb: Pass}))
	if a.Verb != Trump || !s.rollTrump(t, a.Leader, "SPQR-16") {
		return false
	}
	s.Leaders[target].Status |= Finished
	s.beginTrumped(t, a.Leader)
	return true
}

func (s *State) beginTrumped(t Table, l LeaderID) {
	s.begin(t, l, firstPhase)
	s.Phase.Obliged = true
}

// wakes tests a dormant leader who is due (AFR-46).
func (s *State) wakes(t Table, l LeaderID) bool {
	leader, side := &s.Leaders[l], s.Officers[l].Side
	if !leader.Is(Dormant) {
		return true
	}
	for id := range s.Armies[side].Units {
		if u := &s.Units[id]; u.Where == OnMap && s.InRange(l, id) && s.EnemiesWithin(u.Pose, side, 3).n > 0 {
			leader.Status &^= Dormant
			s.tell(t, scene.EventNote, "AFR-46", "{l} wakes to the danger.", int(l))
			return true
		}
	}
	w, initiative := s.rollForLeader(t, initiativeDie, l), s.Rated(l).Initiative
	w.add(count(!s.reachesLeader(s.Armies[side].Commander, l)), "outside the commander's range", "AFR-46")
	awake := w.total() <= initiative
	leader.Status ^= pick(awake, Dormant, Finished)
	s.rolled(t, &w, awake, "AFR-46", pick(awake, "{l} must roll {n} or less to stir.|He is awake for good.",
		"{l} must roll {n} or less to stir.|He does nothing this turn."), int(l), initiative)
	return awake
}

// tryMomentum ends a leader's phase, and lets him roll for another (SPQR-13).
func (s *State) tryMomentum(t Table) {
	l, kind := s.Phase.Leader, s.Phase.kind
	leader, officer := &s.Leaders[l], &s.Officers[l]
	s.Stage, s.Phase = Choosing, Phase{}
	if kind == elitePhase {
		return
	}
	if kind == lonePhase || !s.Waits(l) || leader.Is(Bypassed|beset) || leader.Phases >= maxPhases || officer.Rank == Mahout {
		leader.Status |= Finished
		return
	}
	// A real plan costs the commander his third phase (SPQR-49). It is a secret, so he is asked all the same.
	menu := append(t.Menu(), Action{Verb: Pass})
	if officer.Rank != Commander || leader.Phases < maxPhases-1 || !s.anyLeader(officer.Side, genuine) {
		menu = append(menu, Action{Verb: Momentum})
	}
	s.Matter.Leader = l
	if t.Ask(Question{Side: officer.Side, Kind: AskMomentum, Options: menu}).Verb == Pass {
		leader.Status |= Finished
		return
	}
	w, initiative := s.rollForLeader(t, initiativeDie, l), s.Rated(l).Initiative
	won := w.face <= initiative && w.face < 9
	if !won {
		leader.Status |= Finished
	}
	s.rolled(t, &w, won, "SPQR-13", pick(won, "{l} tries for momentum, needing {n} or less.|He has another phase.",
		"{l} tries for momentum, needing {n} or less.|He is Finished."), int(l), initiative)
	switch {
	case won && !s.enemyTrump(t, l):
		s.begin(t, l, momentumPhase)
	case w.face == 9 && !s.watching(officer.Side.Other()):
		s.doom(t, l)
	}
}

func (s *State) anyLeader(side game.Side, status Status) bool {
	for l := range s.Armies[side].Leaders {
		if s.Leaders[l].Is(status) {
			return true
		}
	}
	return false
}

// doom makes the second roll after a momentum roll of 9 (SPQR-14).
func (s *State) doom(t Table, l LeaderID) {
	w, foe := s.rollForLeader(t, initiativeDie, l), s.Officers[l].Side.Other()
	switch {
	case w.face == 9:
		s.Stage = Fleeing
		s.rolled(t, &w, true, "SPQR-14", "{l} rolls the die of doom.|Nobody else acts this turn.", int(l))
	case w.face > 1:
		s.rolled(t, &w, false, "SPQR-14", "{l} rolls the die of doom.|Nothing comes of it.", int(l))
	default:
		s.rolled(t, &w, true, "SPQR-14", "{l} rolls the die of doom.|{s} may activate any leader.", int(l), int(foe))
		menu := t.Menu()
		for l := range s.Armies[foe].Leaders {
			if s.Leaders[l].Serving() && !s.Leaders[l].Is(Dormant) {
				menu = append(menu, Action{Verb: Activate, Leader: l})
			}
		}
		if a := game.Decide(t, foe, AskDoom, append(menu, Action{Verb: Pass})); a.Verb == Activate {
			kind := pick(s.Waits(a.Leader), firstPhase, lonePhase)
			s.Leaders[a.Leader].Status &^= Finished
			s.begin(t, a.Leader, kind)
		}
	}
}
