package cca

import "punica/internal/game"

// Combat is the engagement in hand (CCA-30), with all that a player needs in order to answer about it.
type Combat struct {
	// Attacker is 0 outside an engagement. From and To are where it was declared.
	Attacker UnitID
	From, To Hex
	// Bonus marks a bonus combat (CCA-47).
	Bonus bool
	// Subject is the hex of the piece that the open question is about.
	Subject Hex

	// The roll being resolved: who made it, on what occasion, and what it came to.
	Roller Hex
	Mode   Mode
	Score  Score
	// Guarded means that a leader has cancelled a sword of it by choice (HIM-5).
	Guarded bool
	// Distance is the length of the retreat or evasion that is owed.
	Distance int

	// fresh holds each side's combatant if it was whole at the start (CCA-9).
	fresh [2]UnitID
	// checked marks the leaders who have had their casualty check (CCA-72).
	checked uint32
}

// declare opens an engagement.
func (s *State) declare(t Table, from, to Hex, mode Mode) {
	s.Combat = Combat{Attacker: s.unitAt[from], From: from, To: to, Bonus: s.Combat.Bonus, Subject: to}
	for _, at := range [...]Hex{from, to} {
		if k := s.KindAt(at); k != nil && s.Fresh(at) {
			s.Combat.fresh[k.Side] = s.unitAt[at]
		}
	}
	if t.Watching() {
		s.noteDeclared(t, mode)
	}
}

// shoot is one shot (CCA-35).
func (s *State) shoot(t Table, from, to Hex) {
	s.declare(t, from, to, Shooting)
	s.rollAt(t, from, to, Shooting)
}

// closeCombat is one attack (CCA-40). It reports whether the attacker has won the hex.
func (s *State) closeCombat(t Table, from, to Hex) (won bool) {
	s.declare(t, from, to, Attacking)
	attacker, defender := s.unitAt[from], s.unitAt[to]
	if defender == 0 {
		s.rollAt(t, from, to, Attacking)
		return false
	}
	stands := func(id UnitID, at Hex) bool { return !s.over && s.unitAt[at] == id }

	reaction := s.react(t, from, to)
	switch reaction {
	case Evade:
		if s.rollAt(t, from, to, Parting); stands(defender, to) {
			s.evade(t, to)
		}
		return false
	case StrikeFirst:
		if s.rollAt(t, to, from, StrikingFirst); !stands(attacker, from) || !stands(defender, to) {
			return false
		}
	}

	if s.rollAt(t, from, to, Attacking); !stands(attacker, from) {
		return false // a rampage or a crush has taken it (CCA-66), or the game is over
	}
	if !stands(defender, to) {
		return true
	}
	if reaction != StrikeFirst && s.Strike(to, from, BattlingBack).Dice > 0 {
		s.Combat.Subject = to
		if ask(t, s.Active.Other(), AskBack, append(t.Menu(), Action{Verb: BattleBack}, Action{Verb: Hold})).Verb == BattleBack {
			s.rollAt(t, to, from, BattlingBack)
		}
	}
	return false
}

// react has the defender stand, evade or play First Strike. While that card may be in a hand
// the question is put whether it is held or not, so that the tape and the pause betray nothing.
func (s *State) react(t Table, from, to Hex) Verb {
	side := s.Active.Other()
	menu := append(t.Menu(), Action{Verb: Stand})
	if s.MayEvade(from, to) {
		menu = append(menu, Action{Verb: Evade})
	}
	if s.couldStrikeFirst(from, to) {
		if s.hands[side][FirstStrike] > 0 {
			menu = append(menu, Action{Verb: StrikeFirst})
		}
	} else if len(menu) == 1 {
		return Stand
	}
	verb := t.Ask(Question{Side: side, Kind: AskReact, Options: menu}).Verb
	if verb == StrikeFirst {
		s.hands[side][FirstStrike]--
		s.discards[FirstStrike]++
		s.Turn.struck++
	}
	if verb != Stand && t.Watching() {
		s.noteReaction(t, verb)
	}
	return verb
}

// couldStrikeFirst reports whether, for all that is public, the defender might play First Strike (CCA-44).
func (s *State) couldStrikeFirst(from, to Hex) bool {
	return s.firstStrikeAbroad() && s.dice(to, from, StrikingFirst, nil) > 0
}

// MayEvade reports whether the unit on one hex may evade an attack from another (CCA-41).
func (s *State) MayEvade(from, to Hex) bool {
	k := s.KindAt(to)
	return k.Evades(s.KindAt(from)) && s.Edge(k.Side).Behind(to.Set()).Meets(s.Open(to))
}

// rollAt makes one roll and resolves it (CCA-34, CCA-73, HIM-28).
func (s *State) rollAt(t Table, from, to Hex, mode Mode) {
	c, target := &s.Combat, s.unitAt[to]
	c.Roller, c.Subject, c.Mode, c.Guarded = from, to, mode, false
	c.Score = s.throw(t, from, to, mode)
	if target == 0 {
		s.imperil(t, to, c.Score.Hits > 0)
		return
	}

	side := s.roster[target].Side
	if c.Score.sworded() && s.mayGuard(to) {
		c.Guarded = c.Score.Flags == 0 || ask(t, side, AskGuard, append(t.Menu(), Action{Verb: CancelSword}, Action{Verb: KeepFlag})).Verb == CancelSword
		if c.Guarded {
			if c.Score.Hits--; t.Watching() {
				s.noteGuard(t, to)
			}
		}
	}
	s.wound(t, to, c.Score.Hits)
	if s.over || s.unitAt[to] != target || c.Score.Flags == 0 {
		return
	}

	c.Subject = to
	menu := t.Menu()
	for n := min(c.Score.Flags, s.ignorable(from, to, mode, c.Guarded, nil)); n >= 0; n-- {
		menu = append(menu, Action{Verb: Ignore, N: uint8(n)})
	}
	ignored := int(ask(t, side, AskFlags, menu).N)
	if ignored > 0 && t.Watching() {
		s.noteIgnored(t, ignored)
	}
	if distance := s.Owed(ignored); distance > 0 {
		s.retreat(t, to, distance)
	}
}

// Owed returns how far the roll in hand drives its target back if it ignores so many flags (CCA-51).
func (s *State) Owed(ignored int) int {
	c := &s.Combat
	return (c.Score.Flags - ignored) * s.hexesPerFlag(c.Roller, c.Subject)
}

// throw rolls the dice of a strike, with an elephant's re-rolls (CCA-61).
func (s *State) throw(t Table, from, to Hex, mode Mode) Score {
	k := s.Strike(from, to, mode)
	roll := game.Roll{Die: battleDice, Side: s.KindAt(from).Side, Subject: int(s.unitAt[from]), Count: int(k.Dice)}
	var all, before Tally
	var score Score
	for rerolled := 0; roll.Count > 0; roll.Die = rerollDice {
		before = all
		faces := t.Roll(roll)
		all.add(faces)
		if score = k.Score(&all); t.Watching() {
			s.noteStrike(t, from, to, mode, before, faces)
		}
		if !k.Reroll {
			break
		}
		roll.Count, rerolled = score.Swords-rerolled, score.Swords
	}
	return score
}
