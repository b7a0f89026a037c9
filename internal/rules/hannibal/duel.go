package hannibal

import (
	"math/rand/v2"

	"punica/internal/game"
)

// Tactic is a kind of battle card (HAN-47).
type Tactic uint8

// The tactics. A Reserve stands for any of the others.
const (
	Frontal Tactic = iota
	FlankLeft
	FlankRight
	Probe
	Envelopment
	Reserve
	Tactics
)

// Tricks counts battle cards by tactic.
type Tricks [Tactics]uint8

// Count returns the number of cards.
func (h *Tricks) Count() int { return game.Count(h[:]) }

// BattleDeck is the whole deck of battle cards.
var BattleDeck = Tricks{12, 9, 9, 8, 6, 4}

var (
	tacticKeys  = []string{"frontal", "left", "right", "probe", "envelopment", "reserve"}
	tacticNames = []string{"Frontal Assault", "Flank Left", "Flank Right", "Probe", "Double Envelopment", "Reserve"}
	battleDeck  = game.NewChance("battle", tacticKeys...)
	// A hand that is partly face up is drawn from as two piles in one.
	battleHand = game.NewChance("deserter", "frontal", "left", "right", "probe", "envelopment", "reserve",
		"shown-frontal", "shown-left", "shown-right", "shown-probe", "shown-envelopment", "shown-reserve")
)

// largestHand is the most battle cards that an army earns (HAN-48).
const largestHand = 20

// Duel is a battle being fought with cards. It is zero outside one.
type Duel struct {
	Armies [2]Army
	// Each hand is Hidden and Shown cards. The deck is what nobody has been dealt.
	Hidden, Shown [2]Tricks
	deck          Tricks
	Dealt         bool
	// Attacker is the side that leads now. Led is what it has just led, and Maharbal is set if that was his card.
	Attacker game.Side
	Led      Tactic
	Maharbal bool
	Rounds   int
	// Feinted is set once Hannibal has used his Probe.
	Feinted bool
	// Played are the cards on the table.
	Played [2]Tricks
}

// Holds returns how many cards of a tactic a side has.
func (d *Duel) Holds(side game.Side, k Tactic) int { return int(d.Hidden[side][k] + d.Shown[side][k]) }

// Size returns the number of a side's battle cards.
func (d *Duel) Size(side game.Side) int { return d.Hidden[side].Count() + d.Shown[side].Count() }

func (d *Duel) redraw(side game.Side, r *rand.Rand) {
	hand := &d.Hidden[side]
	held := hand.Count()
	if held == 0 {
		return
	}
	for k, copies := range hand {
		d.deck[k] += copies
	}
	*hand = Tricks{}
	for unseen := d.deck.Count(); held > 0; held, unseen = held-1, unseen-1 {
		k := game.Pick(d.deck[:], r.IntN(unseen))
		d.deck[k]--
		hand[k]++
	}
}

// HandSize returns the battle cards that an army earns (HAN-48, HAN-49).
func (s *State) HandSize(a *Army, why *Reasons) int {
	n := why.add("Units", "", a.Count(), "HAN-48") + why.add(s.Generals[a.Commander].Name, "", s.Generals[a.Commander].Battle, "HAN-48")
	sent := 0
	for p := range a.Allies.All {
		if land := &s.Provinces[p]; land.Allies > 0 && sent < a.MostAllies {
			n, sent = n+why.add("Allies from ", land.Name, land.Allies, "HAN-49"), sent+1
		}
	}
	n += why.add("Militia", "", a.Militia, "HAN-48")
	if a.Tribe {
		n += why.add("Friendly tribe", "", 1, "HAN-48")
	}
	if a.Intercepted {
		n += why.add("Interception", "", 1, "HAN-48")
	}
	if a.Cornered {
		n += why.add("Failed to avoid battle", "", -1, "HAN-48")
	}
	return n + why.add("Limit of 20 cards", "", min(largestHand-n, 0), "HAN-48")
}

// fightWithCards plays a battle in the order of HAN-50.
func (s *State) fightWithCards(t Table) Verdict {
	d := &s.Duel
	*d = Duel{Armies: [2]Army{s.Army(Rome), s.Army(Carthage)}, deck: BattleDeck, Attacker: s.Active}
	order := [...]game.Side{s.Active, s.Active.Other()}
	var spying [2]bool
	for _, side := range order {
		spying[side] = s.prepare(t, side)
	}
	s.dealTricks(t, s.charge(t))
	for _, side := range order {
		if spying[side] {
			s.expose(t, side.Other())
		}
	}
	for _, side := range order {
		if s.window(t, side, s.poachers(side)) != 0 {
			s.poach(t, side)
		}
	}
	v, blow := s.rounds(t)
	s.casualties(t, &v, blow)
	*d = Duel{}
	return v
}

// prepare lets a side play the events of a battle's start, and reports whether it has a spy (CARD-20, CARD-31, CARD-32).
func (s *State) prepare(t Table, side game.Side) (spying bool) {
	for foe := &s.Duel.Armies[side.Other()]; ; {
		switch c := s.window(t, side, s.Having[Spy]|s.subversions(foe.Allies)); s.Cards[c].Effect {
		case Spy:
			spying = true
		case AlliesDesert:
			foe.Allies &^= s.Cards[c].Provinces
		default:
			return spying
		}
	}
}

// charge plays the elephants, and returns how many cards each side loses to them (HAN-51, CARD-42).
func (s *State) charge(t Table) (fewer [2]int) {
	d := &s.Duel
	elephants := int(d.Armies[Carthage].Elephants)
	if elephants == 0 || !agrees(t, Carthage, AskCharge) {
		return fewer
	}
	if c := s.window(t, Rome, s.Having[Fright]); c != 0 {
		fewer[Carthage] = s.Cards[c].Count
		return fewer
	}
	face := s.roll(t, chargeDie, Carthage, int(s.Battle.At))
	switch {
	case face == 1:
		fewer[Carthage] = 1
	case face > s.Generals[d.Armies[Rome].Commander].Battle:
		fewer[Rome] = elephants
	}
	if t.Watching() {
		s.noteCharge(t, face, fewer)
	}
	return fewer
}

func (s *State) dealTricks(t Table, fewer [2]int) {
	d := &s.Duel
	d.Dealt = true
	for side := range game.Nobody {
		for range s.HandSize(&d.Armies[side], nil) - fewer[side] {
			k := t.Draw(game.Draw{Deck: battleDeck, Side: side, Secret: true, Pile: d.deck[:]})
			d.deck[k]--
			d.Hidden[side][k]++
		}
		if t.Watching() {
			s.noteTricks(t, side, fewer[side])
		}
	}
}

// expose turns half of a side's cards face up (CARD-20).
func (s *State) expose(t Table, side game.Side) {
	d := &s.Duel
	n := d.Size(side) / 2
	for range n {
		k := t.Draw(game.Draw{Deck: battleDeck, Side: side, Pile: d.Hidden[side][:]})
		d.Hidden[side][k]--
		d.Shown[side][k]++
	}
	s.tell(t, "CARD-20", "The spy reveals {n} of {side}'s battle cards.", about{side: side, n: n})
}

// poachers returns the cards with which a side could take one of the enemy's battle cards.
func (s *State) poachers(side game.Side) Cards {
	if s.Duel.Size(side.Other()) == 0 {
		return 0
	}
	return s.Having[AllyDeserts]
}

// poach takes an enemy card: a shown one of the side's choice, or any at random (CARD-59).
func (s *State) poach(t Table, side game.Side) {
	d, enemy := &s.Duel, side.Other()
	menu := t.Menu()
	for k := range Tactics {
		if d.Shown[enemy][k] > 0 {
			menu = append(menu, Action{Verb: Steal, Tactic: k})
		}
	}
	a := game.Decide(t, side, AskSteal, append(menu, Action{Verb: Decline}))
	k, from := a.Tactic, &d.Shown[enemy]
	if a.Verb == Decline {
		pile := append(append(s.pile[:0], d.Hidden[enemy][:]...), from[:]...)
		i := t.Draw(game.Draw{Deck: battleHand, Side: enemy, Pile: pile})
		if k = Tactic(i) % Tactics; i < int(Tactics) {
			from = &d.Hidden[enemy]
		}
	}
	from[k]--
	d.Shown[side][k]++
	s.tell(t, "CARD-59", "{side} takes a {name} from {enemy}.", about{side: side, name: tacticNames[k]})
}
