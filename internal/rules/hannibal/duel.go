package hannibal

import (
	"math/rand/v2"

	"punica/internal/game"
	"punica/internal/scene"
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
	// Feinted is set once Hannibal has used his Probe. Free is set while the attack can be taken over without a roll.
	Feinted, Free bool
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
		cards := s.Having[Spy]
		for c := range s.covering(AlliesDesert, s.Battle.At).All {
			if foe.Allies&s.Cards[c].Provinces != 0 {
				cards |= One(c)
			}
		}
		switch c := s.window(t, side, cards); s.Cards[c].Effect {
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
	a := ask(t, side, AskSteal, append(menu, Action{Verb: Decline}))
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
	if d.Free = free; chief == 0 && !free || !agrees(t, side, AskSeize) {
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
