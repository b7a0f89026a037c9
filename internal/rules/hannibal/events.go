package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// italianAllies is how many Italian provinces Carthage needs for the events that ask for them.
const italianAllies = 3

// mostElephants is how many elephant units can exist at once (HAN-1).
const mostElephants = 4

var cardRules = func() (rules [MaxCards + 1]string) {
	for i, key := range cardKeys {
		rules[i+1] = "CARD-" + key
	}
	return rules
}()

func (c Card) rule() string { return cardRules[c] }

// Playable reports whether a side can use a card's event in its turn, to some effect (HAN-20).
func (s *State) Playable(side game.Side, c Card) bool {
	f := &s.Cards[c]
	if !f.Serves(side) || !s.met(side, f) {
		return false
	}
	switch f.Effect {
	case Philip:
		return s.PhilipAllied == (side == Rome)
	case Dismissal:
		return s.Successors() != 0
	case NavalVictory:
		return !s.NavalVictory
	case Messenger:
		return s.hands[side.Other()] != 0
	case KeepHome, KeepOut:
		return !s.Decreed[side.Other()]
	case Truce:
		return true
	}
	if f.Effect.Marches() {
		return s.Callable(side, c, f.Effect) != 0
	}
	return !s.Targets(side, c).Empty()
}

// met reports whether the conditions hold that do not depend on the event's target.
func (s *State) met(side game.Side, f *Face) bool {
	switch {
	case f.Holding != 0 && !s.Controls(side, f.Holding),
		f.Needs.Has(needsPhilip) && !s.PhilipAllied,
		f.Needs.Has(needsItaly) && s.Controlled(Carthage, s.Within[Italy]).Count() < italianAllies,
		f.Needs.Has(needsHannibal) && !f.Where.Has(s.Posts[s.Supreme].Space()):
		return false
	}
	return true
}

// Targets returns the spaces that an event can affect.
func (s *State) Targets(side game.Side, c Card) SpaceSet {
	f, enemy := &s.Cards[c], side.Other()
	where, sieges := f.Where, s.Besieging[Rome].Or(s.Besieging[Carthage])
	if f.Needs.Has(needsEnemyControl) {
		where = where.And(s.Territory(s.Controlled(enemy, f.Provinces)))
	}
	if f.Needs.Has(needsOwnControl) {
		where = where.And(s.Territory(s.Controlled(side, f.Provinces)))
	}
	if f.Needs.Has(needsNoEnemy) {
		where = where.Less(s.Occupied(enemy))
	}
	switch f.Effect {
	case Revolt, Diplomacy:
		return where.And(s.Markers(enemy)).Less(s.Field[enemy])
	case Shortage:
		return where.And(s.Markers(enemy))
	case Landing, Elephants:
		return s.Welcoming(side, where.And(s.Ports).And(s.Held[side]))
	case Recruits:
		return s.Welcoming(side, where.And(s.SpacesOf(s.Staff[side])))
	case Sortie:
		return where.And(sieges).And(s.Cities)
	case FleetRelief:
		return where.And(sieges).And(s.Cities).And(s.Ports)
	case Resistance:
		return where.And(sieges).And(s.Tribes)
	case Desertion:
		return where.And(s.Field[enemy]).Less(s.Cities.And(s.Held[enemy]))
	case Uprising:
		return where.And(s.Plain()).Less(s.Field[enemy])
	case Alliance:
		return where.And(s.Plain()).Less(s.Field[enemy]).Less(s.Held[side])
	case Defection:
		return where.And(s.Cities).And(s.Held[enemy])
	case SiegeTrain:
		return where.And(s.SpacesOf(s.Staff[Carthage])).Without(s.Train).Less(s.Field[Rome].Less(s.Walled[Carthage]))
	case Epidemic:
		return where.And(s.SpacesOf(s.Staff[enemy])).And(s.Occupied(enemy))
	case Pestilence:
		return where.And(s.SpacesOf(s.Staff[enemy])).And(s.Besieging[enemy]).And(s.Cities)
	case HostileTribes:
		return where.And(s.Occupied(enemy))
	}
	return SpaceSet{}
}

// event carries out an ordinary event, which ends a truce (HAN-76).
func (s *State) event(t Table, c Card) {
	side, f, rule := s.Active, &s.Cards[c], c.rule()
	if s.Truce {
		s.Truce = false
		s.tell(t, "HAN-76", "The truce is over.", about{side: side})
	}
	switch f.Effect {
	case Revolt:
		s.revolt(t, c)
	case Philip:
		s.philip(t, c)
	case Dismissal:
		s.dismiss(t, rule)
	case Desertion:
		s.desert(t, c)
	case Alliance, Diplomacy, Shortage:
		s.sway(t, c)
	case NavalVictory:
		s.NavalVictory = true
		s.tell(t, rule, "Carthage commands the sea until the turn ends.", about{side: side})
	case Messenger:
		taken := s.snatch(t, side.Other())
		s.hands[side.Other()] &^= One(taken)
		s.hands[side] |= One(taken)
		s.Known |= One(taken)
		s.note(t, scene.EventDraw, rule, "{side} takes {card} from {enemy}'s hand.", about{side: side, card: taken})
	case KeepHome:
		s.Decreed[Carthage] = true
		s.tell(t, "HAN-75", "No Carthaginian unit may leave Africa until the next reshuffle.", about{side: side})
	case KeepOut:
		s.Decreed[Rome] = true
		s.tell(t, "HAN-75", "No Roman unit may enter Africa until the next reshuffle.", about{side: side})
	case Truce:
		s.Truce = true
		s.tell(t, "HAN-76", "A truce holds until either side plays an ordinary event.", about{side: side})
	default:
		s.Task = Task{Left: 1}
		s.strikeAt(t, c, askSpace(t, side, AskTarget, s.Targets(side, c)))
	}
}

// strikeAt carries out an event that has one space as its target.
func (s *State) strikeAt(t Table, c Card, at Space) {
	side, f, rule := s.Active, &s.Cards[c], c.rule()
	enemy, n := side.Other(), uint8(f.Count)
	switch f.Effect {
	case Landing, Recruits:
		s.raise(t, side, at, Units{Regular: n}, rule)
	case Elephants:
		beasts := min(n, uint8(mostElephants-s.elephants()))
		s.raise(t, side, at, Units{n - beasts, beasts}, rule)
	case Uprising:
		if !s.Held[side].Has(at) {
			s.winOver(t, side, at, rule)
		}
		s.raise(t, side, at, Units{Regular: n}, rule)
	case Sortie, FleetRelief, Resistance:
		besieger, left := Rome, max(int(s.Siege[at])-f.Count, 0)
		if s.Besieging[Carthage].Has(at) {
			besieger = Carthage
		}
		s.setSiege(besieger, at, left)
		s.tell(t, rule, "The siege of {at} is set back to {n} of 3 points.", about{side: side, at: at, n: left})
	case Defection:
		s.remove(c)
		s.capture(t, side, at, rule)
	case SiegeTrain:
		s.Train = at
		s.note(t, scene.EventOrder, "HAN-73", "The siege train stands ready at {at}.", about{side: side, at: at})
	case Epidemic, Pestilence:
		u := s.UnitsIn(enemy, at)
		s.attrite(t, enemy, at.Outside(), u, Ordeal{Column: u.Count(), Modifier: f.Count, cause: f.Name, rule: rule})
	case HostileTribes:
		s.attrite(t, enemy, at.Outside(), s.UnitsIn(enemy, at), s.ambush(c))
	}
}

// ambush is the attrition of Hostile Tribes, whose column does not depend on the force.
func (s *State) ambush(c Card) Ordeal {
	return Ordeal{Column: s.Cards[c].Count, cause: s.Cards[c].Name, rule: c.rule()}
}

func (s *State) elephants() (n int) {
	for at := range s.Occupied(Carthage).All {
		n += int(s.UnitsIn(Carthage, at).Elephants)
	}
	return n
}

func (s *State) revolt(t Table, c Card) {
	targets, menu := s.Targets(s.Active, c), t.Menu()
	for p := range s.Cards[c].Provinces.All {
		if !s.Provinces[p].Spaces.And(targets).Empty() {
			menu = append(menu, Action{Verb: Rouse, N: uint8(p)})
		}
	}
	p := game.Decide(t, s.Active, AskProvince, menu).N
	s.unmark(t, s.Active.Other(), targets.And(s.Provinces[p].Spaces), c.rule())
}

// sway places, flips or removes markers one by one. An alliance keeps to one province, and may stop short.
func (s *State) sway(t Table, c Card) {
	side, f, within := s.Active, &s.Cards[c], s.World
	for n := f.Count; n > 0; n-- {
		menu := withSpaces(t.Menu(), Choose, s.Targets(side, c).And(within))
		if len(menu) == 0 || f.Effect == Alliance && n < f.Count {
			menu = append(menu, Action{Verb: Done})
		}
		s.Task = Task{Left: n}
		switch a := game.Decide(t, side, AskTarget, menu); {
		case a.Verb == Done:
			return
		case f.Effect == Shortage:
			s.unmark(t, side.Other(), Only(a.At), c.rule())
		default:
			if s.winOver(t, side, a.At, c.rule()); f.Effect == Alliance {
				within = s.Provinces[s.Spaces[a.At].Province].Spaces
			}
		}
	}
}

func (s *State) philip(t Table, c Card) {
	text, victim := "Philip of Macedon allies with Carthage.", s.Active.Other()
	if s.PhilipAllied = !s.PhilipAllied; !s.PhilipAllied {
		text = "Philip of Macedon makes peace with Rome."
		s.remove(c)
	}
	s.tell(t, c.rule(), text, about{side: s.Active})
	if s.hands[victim] != 0 {
		lost := s.snatch(t, victim)
		s.discard(victim, lost)
		s.note(t, scene.EventDraw, c.rule(), "{side} must discard {card}.", about{side: victim, card: lost})
	}
}

// Proconsul returns Rome's ordinary proconsul, or 0.
func (s *State) Proconsul() General { return (s.OnMap(Rome) &^ s.Consuls &^ One(s.Latecomer)).First() }

// Successors returns the generals who could replace the proconsul (CARD-19).
func (s *State) Successors() (generals Generals) {
	old := s.Proconsul()
	if old == 0 {
		return 0
	}
	for g := range (s.Staff[Rome] &^ s.OnMap(Rome) &^ s.Displaced &^ One(s.Latecomer)).All {
		if !s.Barred(Rome, Force{Generals: One(g)}, Nowhere).Has(s.Posts[old].Space()) {
			generals |= One(g)
		}
	}
	return generals
}

func (s *State) dismiss(t Table, rule string) {
	old := s.Proconsul()
	s.Task = Task{Who: old}
	g, at := game.Decide(t, s.Active, AskSuccessor, generalMenu(t, s.Successors())).Who, s.Posts[old]
	s.post(old, 0)
	s.tell(t, rule, "The Senate dismisses {who}.", about{side: s.Active, who: old})
	s.join(t, g, at, rule)
}

func (s *State) desert(t Table, c Card) {
	enemy := s.Active.Other()
	for at := range s.Targets(s.Active, c).All {
		f := s.ForceAt(enemy, at.Outside())
		if g := s.Commander(f.Generals); g == 0 || !s.test(t, &loyalty, g, s.Generals[g].Battle, 0) {
			s.attrite(t, enemy, at.Outside(), f.Units, Ordeal{Column: f.Count(), cause: s.Cards[c].Name, rule: c.rule()})
		}
	}
}
