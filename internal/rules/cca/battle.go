package cca

// battle plays one unit's battle with all that follows from it, or ends the phase (CCA-30).
// It is asked even when only the end is left, which gives a person the chance to undo a move.
func (s *State) battle(t Table) {
	turn, menu := &s.Turn, t.Menu()
	for from := range turn.ToBattle.All {
		menu = s.appendBattles(menu, from)
	}
	if s.Charging().Empty() {
		menu = append(menu, Action{Verb: Done})
	}
	a := menu[0]
	if len(menu) > 1 || a.Verb != Done || !turn.Effects().SecondMove {
		a = t.Ask(Question{Side: s.Active, Kind: AskBattle, Options: menu})
	}

	switch a.Verb {
	case Fire:
		first := turn.Effects().SecondShot && !turn.Reloading.Has(a.From)
		turn.ToBattle, turn.Reloading = turn.ToBattle.Less(turn.Reloading).Without(a.From), HexSet{}
		if first {
			turn.ToBattle, turn.Reloading = turn.ToBattle.With(a.From), a.From.Set()
		}
		s.shoot(t, a.From, a.To)
	case Attack:
		turn.ToBattle = turn.ToBattle.Without(a.From)
		s.assault(t, a.From, a.To)
	default:
		turn.ToBattle, turn.Reloading = HexSet{}, HexSet{}
		if s.Phase = Drawing; turn.Effects().SecondMove {
			s.Phase, turn.ToMove = MovingAgain, turn.Ordered
		}
	}
	s.Combat = Combat{}
}

func (s *State) appendBattles(menu []Action, from Hex) []Action {
	attacks, shots := s.Targets(from)
	for to := range attacks.All {
		menu = append(menu, Action{Verb: Attack, From: from, To: to})
	}
	for to := range shots.All {
		menu = append(menu, Action{Verb: Fire, From: from, To: to})
	}
	return menu
}

// Targets returns what the ordered unit on a hex may attack, and what it may fire at.
func (s *State) Targets(from Hex) (attacks, shots HexSet) {
	k, e := s.KindAt(from), s.Turn.Effects()
	near := from.Within(max(k.Range, 1)).And(s.Pieces(k.Side.Other()))
	if near.Empty() || s.spentByMarch(from) || s.spentByGround(from) {
		return attacks, shots
	}
	if !e.NoClose {
		attacks = s.closeTargets(from)
	}
	if !e.NoFire && !s.engaged(from) {
		for to := range near.Less(from.Neighbours()).Less(s.Armies[k.Side.Other()].Walls).All {
			if s.Sees(from, to) && s.dice(from, to, Shooting, nil) > 0 {
				shots = shots.With(to)
			}
		}
	}
	return attacks, shots
}

// closeTargets returns the adjacent enemy pieces that the unit on a hex can attack (CCA-31, CCA-40, HIM-23).
func (s *State) closeTargets(from Hex) HexSet {
	k := s.KindAt(from)
	targets := from.Neighbours().And(s.Pieces(k.Side.Other())).Less(k.shunned(int(k.Side), s.Works))
	for to := range targets.All {
		if s.dice(from, to, Attacking, nil) <= 0 {
			targets = targets.Without(to)
		}
	}
	return targets
}

// engaged reports whether the unit on a hex is next to an enemy unit, and so cannot fire (CCA-35).
func (s *State) engaged(at Hex) bool {
	return at.Neighbours().Meets(s.Units[s.KindAt(at).Side.Other()])
}

// spentByMarch reports whether the unit on a hex has moved too far to battle (CCA-8).
func (s *State) spentByMarch(at Hex) bool {
	limit := s.KindAt(at).BattleMove
	return limit > 0 && s.Moved(at) > limit && !s.Turn.Effects().Hurry
}

// spentByGround reports whether the unit on a hex has just entered ground that it cannot battle from (CCA-47, CCA-80).
func (s *State) spentByGround(at Hex) bool {
	k := s.KindAt(at)
	switch {
	case s.Moved(at) == 0:
	case s.terrain[at] == Forest:
		return !k.LightFoot() && (k.Mounted() || k.Charge == 0)
	case s.terrain[at] == Broken:
		return k.Mounted()
	}
	return false
}

// Charging returns the units that have charged and must still attack (CCA-10).
func (s *State) Charging() (units HexSet) {
	for at := range s.Turn.ToBattle.All {
		k := s.KindAt(at)
		if free, charge := s.Turn.Allowance(k); charge > 0 && s.Moved(at) > free {
			if attacks, _ := s.Targets(at); attacks.Meets(s.Units[k.Side.Other()]) {
				units = units.With(at)
			}
		}
	}
	return units
}

// assault is an attack with its advance, cavalry's extra hex and bonus combat (CCA-45 to CCA-47).
func (s *State) assault(t Table, from, to Hex) {
	id, k := s.unitAt[from], s.KindAt(from)
	if !s.closeCombat(t, from, to) || !s.offerAdvance(t, from, to) {
		return
	}
	if k.Arm == Cavalry && !s.stopsMounted.Has(to) {
		s.offerExtraHex(t, to)
	}
	from = s.units[id].at
	if s.claim(t, from); s.over || !s.EarnsBonus(from) {
		return
	}

	s.Combat = Combat{Bonus: true, Subject: from}
	menu := t.Menu()
	for to := range s.closeTargets(from).All {
		menu = append(menu, Action{Verb: Attack, From: from, To: to})
	}
	a := ask(t, s.Active, AskBonus, append(menu, Action{Verb: Hold}))
	if a.Verb == Attack && s.closeCombat(t, from, a.To) && s.offerAdvance(t, from, a.To) {
		s.claim(t, a.To)
	}
}

// EarnsBonus reports whether the unit on a hex, having advanced there, may attack again (CCA-47).
func (s *State) EarnsBonus(at Hex) bool {
	return (s.KindAt(at).Bonus || s.leaderAt[at] != 0) && !s.spentByGround(at)
}

// offerAdvance lets the winner step into the hex it has cleared, and reports whether it did (CCA-45, HIM-18).
func (s *State) offerAdvance(t Table, from, to Hex) bool {
	if !s.Open(from).Has(to) || s.terrain[from] == Forest && s.Moved(from) > 0 {
		return false
	}
	s.Combat.Subject = from
	if ask(t, s.Active, AskAdvance, append(t.Menu(), Action{Verb: Advance, From: from, To: to}, Action{Verb: Hold})).Verb == Hold {
		return false
	}
	s.advance(t, from, to, "advance", "CCA-45")
	return true
}

// offerExtraHex lets cavalry ride one hex on (CCA-46).
func (s *State) offerExtraHex(t Table, from Hex) {
	s.Combat.Subject = from
	menu := t.Menu()
	for to := range from.Neighbours().And(s.Open(from)).All {
		menu = append(menu, Action{Verb: Advance, From: from, To: to})
	}
	if a := ask(t, s.Active, AskExtra, append(menu, Action{Verb: Hold})); a.Verb == Advance {
		s.advance(t, from, a.To, "ride on", "CCA-46")
	}
}

func (s *State) advance(t Table, from, to Hex, verb, rule string) {
	s.Combat.Attacker = 0
	if s.Shift(from, to, s.Moved(from)+1); t.Watching() {
		s.noteMove(t, to, []string{from.String(), to.String()}, verb, rule)
	}
	s.tearDown(t, s.Active, to.Set())
}
