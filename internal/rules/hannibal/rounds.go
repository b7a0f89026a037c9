package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// rounds plays cards until a side loses or withdraws. It also returns the tactic that won, which is Frontal if none did (HAN-52).
func (s *State) rounds(t Table) (Verdict, Tactic) {
	for d := &s.Duel; ; {
		attacker, defender := d.Attacker, d.Attacker.Other()
		switch a := s.trick(t, attacker, AskAttack); a.Verb {
		case Yield:
			s.tellVerdict(t, "HAN-52", "{side} has no card left to attack with, and loses the battle.", attacker)
			return Verdict{Loser: attacker}, Frontal
		case Withdraw:
			if s.breakOff(t, attacker) {
				s.tellVerdict(t, "HAN-53", "{side} withdraws from the battle.", attacker)
				return Verdict{Loser: attacker, Withdrew: true}, Frontal
			}
			if d.Armies[defender].Commander != 0 {
				s.seize(t, true)
			}
		default:
			d.Rounds++
			d.Led, d.Maharbal = a.As, a.Verb == Counter
			s.lay(t, attacker, a)
			answer := s.trick(t, defender, AskDefend)
			if answer.Verb == Yield {
				s.tellVerdict(t, "HAN-52", "{side} does not match it, and loses the battle.", defender)
				return Verdict{Loser: defender}, d.Led
			}
			s.lay(t, defender, answer)
			s.seize(t, d.Led == Envelopment && !d.Maharbal)
		}
	}
}

// trick asks a side to lead or to match. Ally Deserts may come first; Maharbal's Cavalry is an answer.
func (s *State) trick(t Table, side game.Side, kind string) Action {
	for d := &s.Duel; ; {
		cards := s.poachers(side)
		if kind == AskAttack || d.Led == Envelopment {
			cards |= s.Having[Maharbal]
		}
		s.Window = s.couldHold(side, cards)
		if s.Window == 0 && d.Size(side) == 0 {
			return Action{Verb: Yield}
		}
		a := t.Ask(Question{Side: side, Kind: kind, Options: s.tricks(t.Menu(), side, kind == AskAttack)})
		if a.Verb != Counter {
			return a
		}
		if s.counter(t, side, a.Card); s.Cards[a.Card].Effect == Maharbal {
			a.As = Envelopment
			return a
		}
		s.poach(t, side)
	}
}

func (s *State) tricks(menu []Action, side game.Side, leading bool) []Action {
	d := &s.Duel
	chief := d.Armies[side].Commander
	feints := s.Generals[chief].Probes && !d.Feinted && d.Holds(side, Probe) > 0
	for as := range Reserve {
		if !leading && as != d.Led {
			continue
		}
		if d.Holds(side, as) > 0 {
			menu = append(menu, Action{Verb: Lay, Tactic: as, As: as})
		}
		if d.Holds(side, Reserve) > 0 {
			menu = append(menu, Action{Verb: Lay, Tactic: Reserve, As: as})
		}
		if feints && as != Frontal && as != Probe {
			menu = append(menu, Action{Verb: Lay, Tactic: Probe, As: as})
		}
	}
	menu = s.withCounters(menu, side)
	switch {
	case !leading || d.Size(side) == 0:
		menu = append(menu, Action{Verb: Yield})
	case chief != 0 && !s.Withdrawals(side).Empty():
		menu = append(menu, Action{Verb: Withdraw})
	}
	return menu
}

// lay puts a card on the table, one that the enemy has seen if there is a choice.
func (s *State) lay(t Table, side game.Side, a Action) {
	d := &s.Duel
	if a.Verb == Lay {
		if d.Shown[side][a.Tactic] > 0 {
			d.Shown[side][a.Tactic]--
		} else {
			d.Hidden[side][a.Tactic]--
		}
		d.Played[side][a.Tactic]++
		d.Feinted = d.Feinted || a.Tactic == Probe && a.As != Probe
	}
	if t.Watching() {
		s.noteTrick(t, side, a)
	}
}

// CounterRating returns the most that a side can roll to counterattack (HAN-3, HAN-52).
func (s *State) CounterRating(side game.Side) int {
	l := &s.Generals[s.Duel.Armies[side].Commander]
	if side == s.Active {
		return l.CounterAttacking
	}
	return l.CounterDefending
}

// seize lets the defender take over the attack, freely or by a roll.
func (s *State) seize(t Table, free bool) {
	d := &s.Duel
	side := d.Attacker.Other()
	chief := d.Armies[side].Commander
	if chief == 0 && !free || !agrees(t, side, AskSeize) {
		return
	}
	if free {
		d.Attacker = side
		s.tell(t, "HAN-52", "{side} takes over the attack.", about{side: side})
	} else if s.test(t, &counterattack, chief, s.CounterRating(side), 0) {
		d.Attacker = side
	}
}

// breakOff rolls for a withdrawal, and for the enemy to stop it (HAN-53).
func (s *State) breakOff(t Table, side game.Side) bool {
	own, foe := s.Duel.Armies[side].Commander, s.Duel.Armies[side.Other()].Commander
	if !s.test(t, &withdrawal, own, s.Generals[own].Battle, 0) {
		return false
	}
	return foe == 0 || !agrees(t, side.Other(), AskCancel) || !s.test(t, &cancellation, foe, s.Generals[foe].Cancel, 0)
}

// Rout returns the losses on the Retreat Table of an army that began with some units (HAN-56).
func Rout(units, modified int) int {
	switch row := max(modified, 0); {
	case row >= 7:
		return units
	case units < 5:
		return [...]int{0, 1, 1, 2, 2, 2, 3}[row]
	default:
		return [...]int{1, 2, 2, 3, 3, 4, 5}[row]
	}
}

// RoutModifier returns what the tactic that won adds to the loser's roll.
func RoutModifier(blow Tactic) int { return [Tactics]int{Envelopment: 2, Probe: -2}[blow] }

// casualties rolls both sides' losses in the fighting, and the loser's in the rout (HAN-55, HAN-56).
func (s *State) casualties(t Table, v *Verdict, blow Tactic) {
	d, at := &s.Duel, s.Battle.At
	if d.Rounds > 0 {
		face := s.roll(t, casualtyDie, s.Active, int(at))
		n, elephant := Attrition(d.Rounds, face)
		if t.Watching() {
			s.noteCasualties(t, face, n)
		}
		for side := range game.Nobody {
			v.Lost[side] = s.chooseLosses(t, side, at, d.Armies[side].Units, n, elephant)
		}
	}
	if v.Withdrew {
		return
	}
	army, lost := &d.Armies[v.Loser], &v.Lost[v.Loser]
	face := s.roll(t, retreatDie, v.Loser, int(at))
	n, left := Rout(army.Count(), face+RoutModifier(blow)), army.Minus(*lost)
	if t.Watching() {
		s.noteRout(t, v.Loser, face, blow, min(n, left.Count()))
	}
	*lost = lost.Plus(s.chooseLosses(t, v.Loser, at, left, n, true))
	if n > 0 && n >= left.Count() {
		v.Fallen = army.Generals
	}
}

func (s *State) tellVerdict(t Table, rule, text string, loser game.Side) {
	s.note(t, scene.EventNote, rule, text, about{side: loser, at: s.Battle.At})
}
