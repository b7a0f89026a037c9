package hannibal

import (
	"cmp"
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/scene"
)

// linked is the battle in hand as a game of DBA (LINK-1). It is a [game.Battle].
type linked struct{ *State }

// The origins of an element, as its tag on the table (LINK-2).
const (
	tagOwn uint8 = iota
	tagElephant
	tagAllied
	tagLocal
)

// tableCards pairs each card that acts on the table with its effect on the map (LINK-27 to LINK-30).
var tableCards = [...]struct {
	dba.Cards
	Effect
}{{dba.Marharbal, Maharbal}, {dba.Spy, Spy}, {dba.ElephantFright, Fright}, {dba.AllyDeserts, AllyDeserts}}

// fightOnTable has the battle in hand settled, and tells what it sends back to the map.
func (s *State) fightOnTable(t Table) Verdict {
	var o Outcome
	if s.Quick {
		o = s.estimate(t)
	} else {
		o = OutcomeOf(t.Fight(linked{s}))
	}
	for side := range game.Nobody {
		s.spendCards(t, side, &o)
	}
	if t.Watching() {
		e := s.sentence(scene.EventScore, "LINK-20", "{side} holds the field at {at}.", about{side: o.Winner, at: s.Battle.At})
		e.Sheet = s.account(&o)
		t.Note(scene.Everyone, e)
	}
	return s.verdict(&o)
}

// spendCards discards what a side played in the battle. Only its own word spends a card:
// were it enough for the enemy to enter deserters, he would learn whether it is held.
func (s *State) spendCards(t Table, side game.Side, o *Outcome) {
	var spent Cards
	hand := &s.hands[side]
	for _, card := range tableCards {
		if o.Armies[side].Played&card.Cards != 0 {
			spent |= One(cmp.Or(s.usable(side, *hand, card.Effect), s.usable(side, s.deck(), card.Effect)).First())
		}
	}
	for c := range spent.All {
		if !hand.Has(c) {
			// Only a guessed hand can lack a card that its side has played. It gives up another of its guesses.
			*hand &^= One((*hand &^ s.Known &^ spent).First())
		}
		s.discard(side, c)
		s.tell(t, c.rule(), "{side} has spent {card} in the battle.", about{side: side, card: c})
	}
}

// usable returns those of some cards that have an effect which a side could use in the battle in hand.
func (s *State) usable(side game.Side, among Cards, e Effect) (cards Cards) {
	foe := s.Fielded(side.Other())
	if e == Fright && foe.Elephants == 0 || e == AllyDeserts && foe.Allied == 0 {
		return 0
	}
	for c := range (among & s.Having[e]).All {
		if s.Cards[c].Serves(side) {
			cards |= One(c)
		}
	}
	return cards
}

// staff returns the generals who can take the field, the commander first and the rest by rank and then skill (LINK-8, LINK-9).
func (s *State) staff(side game.Side) []General {
	a := s.Army(side)
	standing := func(g General) int {
		switch {
		case g == a.Commander:
			return 100
		case s.seniors().Has(g):
			return 50
		}
		return s.Generals[g].Tactical(side == s.Active)
	}
	generals := slices.SortedStableFunc(a.Generals.All, func(x, y General) int { return cmp.Compare(standing(y), standing(x)) })
	return generals[:min(len(generals), dba.MaxGenerals)]
}

// extraDice returns the PIP dice that the way the armies met gives a side's commander.
func (s *State) extraDice(side game.Side) int {
	defender := s.Army(s.Active.Other())
	return extraDice(&defender)[side^s.Active]
}

// order returns a side's order of battle. Its commands are a suggestion, which the side can change as it deploys (LINK-10).
func (s *State) order(side game.Side) dba.Army {
	a, n := s.Army(side), &s.Sides[side]
	army := dba.Army{ID: n.ID, Name: n.Name, Adjective: n.Adjective, ExtraDice: s.extraDice(side), Cornered: s.Withdrawals(side).Empty(), Hand: s.hands[side].Count()}
	for _, g := range s.staff(side) {
		l := &s.Generals[g]
		army.Generals = append(army.Generals, dba.General{Name: l.Name, Rating: l.Tactical(side == s.Active), Consul: s.Consuls.Has(g), Double: l.TwoDice})
	}
	origins := [...]dba.Origin{tagOwn: dba.Core, tagElephant: dba.Core, tagAllied: dba.Allied, tagLocal: dba.Temporary}
	for tag, mix := range s.mixes(&a) {
		for arm := range arms {
			for range mix[arm] {
				army.Elements = append(army.Elements, dba.Unit{Troop: arm.Troop(), Origin: origins[tag], Tag: uint8(tag)})
			}
		}
	}
	army.Divide()
	for _, card := range tableCards {
		if s.usable(side, s.couldHold(side, s.Having[card.Effect]), card.Effect) != 0 {
			army.Playable |= card.Cards
		}
		if s.usable(side, s.hands[side], card.Effect) != 0 {
			army.Cards |= card.Cards
		}
	}
	return army
}

// mixes returns an army's elements by tag.
func (s *State) mixes(a *Army) [4]Mix {
	h := &s.Hosts[a.Side]
	return [...]Mix{tagOwn: h.Parts[0].Mix, tagElephant: {dba.El: a.Elephants}, tagAllied: h.fielded(), tagLocal: *s.locals(a)}
}

// Open implements [game.Battle].
func (b linked) Open() any {
	battle := dba.Campaign(b.Edition, [2]dba.Army{b.order(Rome), b.order(Carthage)}, b.Active)
	battle.Closing, battle.Unseen = b.Closing, (b.Box &^ (b.Discards | b.Removed)).Count()
	battle.HouseRules = b.HouseRules
	return dba.New(battle)
}

// Read implements [game.Battle].
func (b linked) Read(end any) game.Report {
	r := end.(*dba.State).Report()
	o := Outcome{Winner: r.Winner, Ending: Ending(slices.Index(tableEndings, r.Ending))}
	for side := range game.Nobody {
		fate := &o.Armies[side]
		fate.Played, fate.Dead = r.Played[side], r.Generals[side]
		lost := [...]*int{tagOwn: &fate.Own, tagElephant: &fate.Elephants, tagAllied: &fate.Allied, tagLocal: &fate.Local}
		for _, e := range r.Elements[side] {
			switch {
			case e.Deserted:
				fate.Deserted++
			case e.Lost:
				*lost[e.Tag]++
			}
		}
	}
	return o.report()
}

// Estimate implements [game.Battle].
func (b linked) Estimate(d game.Dice) game.Report { return new(b.estimate(d)).report() }

// Account implements [game.Battle].
func (b linked) Account(r game.Report) (*scene.Sheet, error) {
	o := OutcomeOf(r)
	if err := b.whyImpossible(&o); err != nil {
		return nil, err
	}
	return b.account(&o), nil
}

// Terms implements [game.Battle].
func (b linked) Terms() game.Terms {
	return game.Terms{
		Title: b.battleName(), Rule: "LINK-1", Order: b.settleOrder(), Sheet: b.ordersOfBattle(), Odds: b.showOdds(),
		Endings: endingNames, Tallies: slices.Concat(b.tallies(Rome), b.tallies(Carthage)),
	}
}

func (s *State) battleName() string { return "The battle of " + s.Spaces[s.Battle.At].Name }
