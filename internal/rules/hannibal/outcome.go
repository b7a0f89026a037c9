package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
)

// Ending is how the loser leaves the table.
type Ending uint8

// The endings (LINK-18, LINK-19, LINK-23).
const (
	Beaten Ending = iota
	Withdrew
	Stalled
)

var (
	tableEndings = []string{dba.EndBeaten, dba.EndWithdrew, dba.EndDelay}
	endingNames  = []string{"The loser was beaten", "The loser withdrew by choice", "The attacker ran out of time"}
)

// Outcome is how a battle on the table went, however it was settled.
type Outcome struct {
	Winner game.Side
	Ending Ending
	Armies [2]Fate
}

// Fate is what befell one army. Its Strength is the elements lost.
type Fate struct {
	Strength
	// Deserted are the allies who changed sides. They are not among the lost (LINK-30).
	Deserted int
	// Dead is by seniority.
	Dead   [dba.MaxGenerals]bool
	Played dba.Cards
}

// The places of one side's tallies in a report. Whole units are for a battle under other rules, and count as their elements.
const (
	tallyOwn = iota
	tallyUnits
	tallyElephants
	tallyAllied
	tallyLocal
	tallyDeserted
	tallyDead
	tallyCards = tallyDead + dba.MaxGenerals
	tallies    = tallyCards + len(tableCards)
)

// OutcomeOf reads a report.
func OutcomeOf(r game.Report) Outcome {
	o := Outcome{Winner: r.Winner, Ending: Ending(r.Ending)}
	for side := range o.Armies {
		f, n := &o.Armies[side], r.Counts[side*tallies:]
		f.Strength = Strength{int(n[tallyOwn]) + elementsPerUnit*int(n[tallyUnits]), int(n[tallyElephants]), int(n[tallyAllied]), int(n[tallyLocal])}
		f.Deserted = int(n[tallyDeserted])
		for i := range f.Dead {
			f.Dead[i] = n[tallyDead+i] != 0
		}
		for i, card := range tableCards {
			f.Played |= card.Cards * dba.Cards(n[tallyCards+i])
		}
	}
	return o
}

func (o *Outcome) report() game.Report {
	r := game.Report{Winner: o.Winner, Ending: uint8(o.Ending)}
	for side, f := range o.Armies {
		n := r.Counts[side*tallies:]
		n[tallyOwn], n[tallyElephants], n[tallyAllied], n[tallyLocal] = uint8(f.Own), uint8(f.Elephants), uint8(f.Allied), uint8(f.Local)
		n[tallyDeserted] = uint8(f.Deserted)
		for i, dead := range f.Dead {
			if dead {
				n[tallyDead+i] = 1
			}
		}
		for i, card := range tableCards {
			n[tallyCards+i] = uint8(f.Played & card.Cards / card.Cards)
		}
	}
	return r
}

// mostDeserters is how many allies one card takes (LINK-30).
const mostDeserters = 2

// tallies describes what can be entered for a side.
func (s *State) tallies(side game.Side) []game.Tally {
	k, n, foe := s.Fielded(side), &s.Sides[side], side.Other()
	all := make([]game.Tally, tallies)
	losses := n.Name + "'s losses"
	all[tallyOwn] = game.Tally{Name: n.Adjective + " elements", Group: losses, Max: k.Own}
	all[tallyUnits] = game.Tally{Name: "Or " + n.Adjective + " units, by other rules", Group: losses, Max: k.Own / elementsPerUnit}
	all[tallyElephants] = game.Tally{Name: n.Name + "'s elephants", Group: losses, Max: k.Elephants}
	all[tallyAllied] = game.Tally{Name: n.Name + "'s allied elements", Group: losses, Max: k.Allied}
	all[tallyLocal] = game.Tally{Name: n.Name + "'s " + localNames[side], Group: losses, Max: k.Local}
	if s.couldHold(foe, s.Having[AllyDeserts]) != 0 {
		all[tallyDeserted] = game.Tally{Name: n.Name + "'s allies who deserted", Group: losses, Max: min(k.Allied, mostDeserters)}
	}
	for i, g := range s.staff(side) {
		all[tallyDead+i] = game.Tally{Name: s.generalName(g) + " fell", Group: losses, Max: 1, Switch: true}
	}
	for i, card := range tableCards {
		held := s.usable(side, s.hands[side], card.Effect)
		all[tallyCards+i] = game.Tally{
			Name: n.Name + " played " + s.Cards[s.Having[card.Effect].First()].Name, Group: n.Name + "'s cards",
			Max: min(held.Count(), 1), Switch: true, Own: true, Side: side,
		}
	}
	return all
}

var localNames = [...]string{Rome: "militia", Carthage: "tribesmen"}

// MayWithdraw reports whether a side could leave the table by choice (LINK-7, LINK-19).
func (s *State) MayWithdraw(side game.Side) bool {
	return s.GeneralsAt(side, s.Battle.At.Outside()) != 0 && !s.Withdrawals(side).Empty()
}

// whyImpossible refuses a result that no battle could have had. It asks for no least loss, since other rules break armies in other ways.
func (s *State) whyImpossible(o *Outcome) error {
	loser := o.Winner.Other()
	switch it := (about{side: loser}); {
	case o.Ending == Withdrew && !s.MayWithdraw(loser):
		return s.refuse("LINK-19", "{side} cannot have withdrawn by choice: that needs a general, and a safe space one road away.", it)
	case o.Ending == Stalled && loser != s.Active:
		return s.refuse("LINK-23", "Only the attacker can run out of time, and {side} was defending.", it)
	}
	for side := range game.Nobody {
		k, f, it := s.Fielded(side), &o.Armies[side], about{side: side}
		switch {
		case f.Own > k.Own:
			it.name = count(k.Own, "element")
			return s.refuse("LINK-20", "{side} had only {name} of its own. Enter its losses as elements or as units, not as both.", it)
		case f.Allied+f.Deserted > k.Allied:
			it.name = count(k.Allied, "allied element")
			return s.refuse("LINK-30", "{side} had only {name}. Those who deserted are not among the lost.", it)
		case f.Dead[0] && f.Own+f.Elephants == 0:
			it.who = s.staff(side)[0]
			return s.refuse("LINK-21", "{who} can have fallen only with one of {side}'s own elements.", it)
		}
	}
	if o.Armies[Rome].Deserted > 0 && o.Armies[Carthage].Deserted > 0 && s.Having[AllyDeserts].Count() < 2 {
		return game.Refuse("LINK-30", "Only one card makes allies desert, so they cannot have left both armies.")
	}
	return nil
}

// Unrest is how badly an army's allies take their losses (LINK-22).
type Unrest uint8

// Aggrieved allies cost half a die of markers, and outraged ones a whole die.
const (
	Calm Unrest = iota
	Aggrieved
	Outraged
)

var unrestNames = []string{"calm", "aggrieved", "outraged"}

func unrestAt(lost, fielded int) Unrest {
	if fielded == 0 {
		return Calm
	}
	return min(Unrest(3*lost/fielded), Outraged)
}

// verdict turns an outcome into what the map needs (LINK-19 to LINK-23).
func (s *State) verdict(o *Outcome) Verdict {
	v := Verdict{Loser: o.Winner.Other(), Withdrew: o.Ending == Withdrew, Stalled: o.Ending == Stalled}
	for side := range game.Nobody {
		a, f := s.Army(side), &o.Armies[side]
		// The winner rounds his survivors up, and so his losses down.
		lost := f.Own
		if side == v.Loser {
			lost += elementsPerUnit - 1
		}
		v.Lost[side] = Units{uint8(lost / elementsPerUnit), uint8(f.Elephants)}
		v.Unrest[side] = unrestAt(f.Allied, s.Fielded(side).Allied-f.Deserted)
		if slices.Contains(f.Dead[:], true) {
			for i, g := range s.staff(side) {
				if f.Dead[i] {
					v.Fallen |= One(g)
				}
			}
		}
		if side == v.Loser && !v.Withdrew && v.Lost[side] == a.Units {
			v.Fallen |= a.Generals
		}
	}
	return v
}
