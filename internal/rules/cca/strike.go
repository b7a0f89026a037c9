package cca

import (
	"fmt"

	"punica/internal/scene"
	"punica/internal/words"
)

// Mode is the occasion of a roll by one unit at a piece.
type Mode uint8

// The modes. The attacker rolls in the first three, and the defender in the others.
const (
	Shooting Mode = iota
	Attacking
	// Parting is the attacker's roll at a unit that evades.
	Parting
	BattlingBack
	StrikingFirst
)

// The base dice of a shot (CCA-36), and the other fixed rolls (CCA-60, CCA-63).
const (
	standingShot     = 2
	movingShot       = 1
	elephantAtLeader = 1
	rampageRoll      = 2
)

// unlimited is a Strike's figure for "every one".
const unlimited = 255

// Strike is a roll about to be made: how many dice, and what each face does (CCA-31 to CCA-33).
type Strike struct {
	Dice uint8
	// Class is the class face that hits, unless the target is a lone leader.
	Class    Face
	AtLeader bool
	// Swords and Flags say whether those faces count. Reroll throws each sword that hits again (CCA-61).
	Swords, Flags, Reroll bool
	// Helmets is the most helmets that can hit.
	Helmets uint8
	// The first so many swords and class faces are cancelled.
	CancelSwords, CancelClass uint8
	// CancelHits are then cancelled by house rules, swords last.
	CancelHits uint8
}

// Score is what a roll comes to. Swords counts those that scored, whatever a house rule then cancels.
type Score struct{ Hits, Swords, Flags int }

// Score reads the dice.
func (k Strike) Score(t *Tally) (sc Score) {
	if !k.AtLeader {
		sc.Hits = max(0, int(t[k.Class])-int(k.CancelClass))
	}
	if k.Swords {
		sc.Swords = max(0, int(t[Sword])-int(k.CancelSwords))
	}
	if k.Flags {
		sc.Flags = int(t[Flag])
	}
	sc.Hits = max(0, sc.Hits+sc.Swords+int(min(t[Helmet], k.Helmets))-int(k.CancelHits))
	return sc
}

// sworded reports whether a sword is among the hits.
func (sc Score) sworded() bool { return sc.Swords > 0 && sc.Hits > 0 }

// reasons collects the named modifiers of a roll. A nil one collects nothing, and costs nothing.
type reasons []scene.Modifier

func (r *reasons) add(name, rule, effect string, n int) {
	if r != nil {
		r.format(name, rule, effect, n)
	}
}

// format words a modifier. Its effect holds one %s for a number of dice, if n is not 0.
func (r *reasons) format(name, rule, effect string, n int) {
	if n != 0 {
		effect = fmt.Sprintf(effect, words.Count(n, "die", "dice"))
	}
	*r = append(*r, scene.Modifier{Name: words.Sentence(name), Effect: effect, Rule: rule})
}

// Strike returns the roll of the unit on one hex at the piece on another.
func (s *State) Strike(from, to Hex, mode Mode) Strike { return s.strike(from, to, mode, nil) }

// strike follows HIM-28, and gives why each modifier that applies.
func (s *State) strike(from, to Hex, mode Mode, why *reasons) Strike {
	roller, target := s.KindAt(from), s.KindAt(to)
	n := s.dice(from, to, mode, why)
	outflanked := mode == BattlingBack && s.Outflanked(from)
	switch {
	case outflanked:
		n = min((n+1)/2, s.House.OutflankedDice)
		why.add("outflanked", "HIM-14", "cut to %s, and helmets miss", n)
	case mode == BattlingBack && s.Works[roller.Side].Has(from):
		n++
		why.add("siege works", "HIM-25", "+%s", 1)
	}

	k := Strike{Dice: uint8(n)}
	if s.HouseRules != nil {
		s.amend(&k, from, to, mode, why)
	}
	if target == nil {
		k.AtLeader, k.Helmets = true, unlimited
		why.add("lone leader", "CCA-73", "any helmet kills", 0)
		return k
	}
	k.Class, k.Flags = target.Class, mode != Parting
	switch mode {
	case Shooting:
		return k
	case Parting:
		why.add("target evades", "CCA-41", "only its class face hits", 0)
		return k
	}

	switch {
	case outflanked, roller.Arm == Elephant:
	case roller.Sacred:
		k.Helmets = unlimited
		why.add(roller.Name, "CCA-12", "helmets hit", 0)
	case !s.Leaders[roller.Side].Meets(from.Within(1)):
	case s.House.OneHelmet:
		k.Helmets = 1
		why.add("leader", "HIM-7", "one helmet hits", 0)
	default:
		k.Helmets = unlimited
		why.add("leader", "CCA-32", "helmets hit", 0)
	}
	if target.Arm == Elephant && roller.Horse() {
		k.CancelClass = 1
		why.add("elephants frighten horses", "CCA-33", "one class hit is cancelled", 0)
	}
	switch {
	case !roller.Swords:
		why.add(roller.Name, "CCA-7", "swords miss", 0)
	case target.Arm == Elephant:
		why.add("elephants", "CCA-33", "every sword is cancelled", 0)
		k.Swords, k.CancelSwords = true, unlimited
	default:
		k.Swords, k.CancelSwords = true, s.armour(from, to, mode, why)
		if k.Reroll = roller.Arm == Elephant; k.Reroll {
			why.add("elephants", "CCA-61", "swords that hit roll again", 0)
		}
	}
	return k
}

// dice is the number of dice by CCA-31.
func (s *State) dice(from, to Hex, mode Mode, why *reasons) int {
	n := s.baseDice(from, to, mode, why)
	if s.ground(from).camp {
		n--
		why.add(s.ground(from).name, "CCA-80", "−%s", 1)
	}
	limit := func(name, rule string, most int) {
		if most > 0 && n > most {
			n = most
			why.add(name, rule, "at most %s", most)
		}
	}
	roller, here, there := s.KindAt(from), s.ground(from), s.ground(to)
	if mode == Shooting {
		limit(there.name, "CCA-80", there.fireAtCap)
		limit(here.name, "CCA-80", here.fireFromCap)
		if s.unitAt[to] != 0 && s.Works[roller.Side.Other()].Has(to) {
			limit("target in siege works", "HIM-26", roller.WorksFire)
		}
	} else {
		limit(there.name, "CCA-80", there.closeCap)
		limit(here.name, "CCA-80", here.closeCap)
		switch onHill := s.terrain[from] == Hill; {
		case onHill && roller.Mounted():
			limit("mounted on a hill", "CCA-80", hillMountedCap)
		case onHill:
			limit("on a hill", "CCA-80", hillFootCap)
		case s.terrain[to] == Hill:
			limit("uphill", "CCA-80", uphillCap)
		}
	}
	if extra := s.cardDice(from, mode); extra > 0 {
		n += extra
		why.add(s.Turn.Acts.Face().name, s.Turn.Acts.Face().rule, "+%s", extra)
	}
	return n
}

// baseDice is the unit's own figure (CCA-7, CCA-9, CCA-36, CCA-60).
func (s *State) baseDice(from, to Hex, mode Mode, why *reasons) int {
	roller := s.KindAt(from)
	n := roller.Attack
	switch {
	case mode == Shooting && s.Moved(from) == 0:
		why.add("standing fire", "CCA-36", "%s", standingShot)
		return standingShot
	case mode == Shooting:
		why.add("fire after moving", "CCA-36", "%s", movingShot)
		return movingShot
	case roller.Arm == Elephant:
		n = elephantAtLeader
		if target := s.KindAt(to); target != nil {
			n = target.ElephantDice
		}
		why.add("elephants match their foe", "CCA-60", "%s", n)
		return n
	case mode >= BattlingBack:
		n = roller.Back
	}
	if n > 0 {
		why.add(roller.Name, "CCA-7", "%s", n)
	}
	if s.Fresh(from) {
		n++
		why.add("fresh", "CCA-9", "+%s", 1)
	}
	return n
}

// cardDice is the card's bonus, which only an ordered unit has, and never when it answers.
func (s *State) cardDice(from Hex, mode Mode) int {
	switch e := s.Turn.Effects(); {
	case mode >= BattlingBack || !s.Turn.Ordered.Has(from):
		return 0
	case mode == Shooting:
		return e.FireDice
	case s.Combat.Bonus:
		return e.BonusDice
	default:
		return e.AttackDice
	}
}

// Fresh reports whether the unit on a hex is whole, or was when the engagement was declared (CCA-9).
func (s *State) Fresh(at Hex) bool {
	k, id := s.KindAt(at), s.unitAt[at]
	return k.Fresh && (s.Blocks(at) == k.Blocks || id == s.Combat.fresh[k.Side])
}
