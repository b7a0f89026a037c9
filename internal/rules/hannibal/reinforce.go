package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// consularArmy is the least that Rome may leave a consul with (HAN-23).
const consularArmy = 5

// reinforce plays the first phase of a turn (HAN-6).
func (s *State) reinforce(t Table) {
	s.Active = Carthage
	s.noteTurn(t)
	s.levy(t)
	s.recall(t)
	s.Active = Rome
	s.enrol(t)
	s.arrive(t)
	s.elect(t)
	s.settle(t)
	s.Phase = Dealing
}

// entry returns where newcomers to a space stand, and 0 if they cannot come (HAN-11).
func (s *State) entry(side game.Side, at Space) Post {
	switch {
	case !s.Field[side.Other()].Has(at):
		return at.Outside()
	case s.ownCity(side, at) && !s.Besieged(at):
		return at.Inside()
	}
	return 0
}

// Welcoming returns those of some spaces where a side can place a new unit.
func (s *State) Welcoming(side game.Side, among SpaceSet) SpaceSet {
	for at := range among.And(s.Field[side.Other()]).All {
		if s.entry(side, at) == 0 || s.room(side, at) == 0 {
			among = among.Without(at)
		}
	}
	return among
}

// raise places new units in a welcoming space. Those that walls have no room for are lost.
func (s *State) raise(t Table, side game.Side, at Space, u Units, rule string) {
	post := s.entry(side, at)
	if post.IsInside() {
		u = u.pick(s.room(side, at), int(u.Elephants))
	}
	s.addUnits(side, post, u)
	s.note(t, scene.EventOrder, rule, "{side} gains {units} at {at}.", about{side: side, at: at, units: u})
	if !post.IsInside() {
		s.displace(t, s.GeneralsAt(side.Other(), post))
		s.tidy(t)
	}
}

// levy places Carthage's units (HAN-8).
func (s *State) levy(t Table) {
	generals := s.SpacesOf(s.Staff[Carthage])
	for _, l := range s.Levies {
		if l.City != Nowhere && !s.Held[Carthage].Has(l.City) || l.Province != 0 && !s.Controls(Carthage, l.Province) {
			continue
		}
		if places := s.Welcoming(Carthage, l.Cities.And(s.Held[Carthage]).Or(l.Reach.And(generals))); !places.Empty() {
			s.Task = Task{Left: 1, Rule: "HAN-8"}
			s.raise(t, Carthage, askSpace(t, Carthage, AskReinforce, places), Units{Regular: 1}, "HAN-8")
		}
	}
}

// stacks returns where a general can join unbesieged units of his side.
func (s *State) stacks(g General) (places SpaceSet) {
	side := s.Generals[g].Side
	for at := range s.Occupied(side).Less(s.Barred(side, Force{Generals: One(g)}, Nowhere)).All {
		if s.entry(side, at) != 0 {
			places = places.With(at)
		}
	}
	return places
}

// join brings a general onto the map.
func (s *State) join(t Table, g General, at Post, rule string) {
	s.post(g, at)
	s.Displaced &^= One(g)
	s.Chiefs &^= One(g)
	s.unsettled |= One(g)
	s.note(t, scene.EventOrder, rule, "{who} takes the field at {at}.", about{side: s.Generals[g].Side, who: g, at: at.Space()})
}

// recall returns Carthage's displaced generals (HAN-9).
func (s *State) recall(t Table) {
	for g := range (s.Displaced & s.Staff[Carthage]).All {
		if places := s.stacks(g); !places.Empty() {
			s.Task = Task{Who: g}
			s.join(t, g, s.entry(Carthage, askSpace(t, Carthage, AskReturn, places)), "HAN-9")
		}
	}
}

// enrol places Rome's units, one at a time (HAN-10).
func (s *State) enrol(t Table) {
	abroad := s.Legions - s.HomeLegions
	for left := s.Legions; left > 0; left-- {
		places := s.enrolments(left, abroad)
		if places.Empty() {
			return
		}
		s.Task = Task{Left: left, Rule: "HAN-10"}
		at := askSpace(t, Rome, AskReinforce, places)
		if !s.Regions[Italy].Has(at) {
			abroad--
		}
		s.raise(t, Rome, at, Units{Regular: 1}, "HAN-10")
	}
}

// enrolments returns where the next of Rome's units may go, with some left of which some may go abroad.
func (s *State) enrolments(left, abroad int) SpaceSet {
	places := s.Welcoming(Rome, s.SpacesOf(s.Staff[Rome]).With(s.Sides[Rome].Capital))
	if abroad == 0 {
		places = places.And(s.Regions[Italy])
	}
	if s.hasConsularArmy() {
		return places
	}
	// Where a consular army can be made, each unit must leave that possible.
	var allowed SpaceSet
	for army := range places.All {
		need, overseas := consularArmy-s.UnitsIn(Rome, army).Count(), !s.Regions[Italy].Has(army)
		if need > left || overseas && need > abroad || s.entry(Rome, army).IsInside() && need > s.room(Rome, army) {
			continue
		}
		switch allowed = allowed.With(army); {
		case need == left:
		case overseas && need == abroad:
			allowed = allowed.Or(places.And(s.Regions[Italy]))
		default:
			allowed = places
		}
	}
	if allowed.Empty() {
		return places
	}
	return allowed
}

func (s *State) hasConsularArmy() bool {
	for at := range s.Occupied(Rome).All {
		if s.UnitsIn(Rome, at).Count() >= consularArmy {
			return true
		}
	}
	return false
}

// arrive brings Scipio Africanus (HAN-12).
func (s *State) arrive(t Table) {
	g := s.Latecomer
	if g == 0 || s.Generals[g].Arrives != s.Turn {
		return
	}
	places := s.Regions[Italy].Or(s.Regions[Spain].And(s.Ports)).And(s.Held[Rome]).Less(s.Field[Carthage])
	if places.Empty() {
		s.tell(t, "HAN-12", "{who} has nowhere to muster, and never comes.", about{side: Rome, who: g})
		return
	}
	s.Task = Task{Who: g}
	at := askSpace(t, Rome, AskArrival, places)
	s.join(t, g, at.Outside(), "HAN-12")
	s.raise(t, Rome, at, Units{Regular: uint8(s.Generals[g].Escort)}, "HAN-12")
}

// elect keeps a proconsul and draws two consuls (HAN-13).
func (s *State) elect(t Table) {
	pool := s.Staff[Rome] &^ One(s.Latecomer)
	serving := s.OnMap(Rome) & pool
	menu := generalMenu(t, serving)
	if !s.ProconsulRequired || serving == 0 {
		menu = append(menu, Action{Verb: Decline})
	}
	kept := game.Decide(t, Rome, AskProconsul, menu).Who
	pool &^= One(kept)
	for g := range pool.All {
		s.post(g, 0)
	}
	s.Consuls, s.Displaced = 0, s.Displaced&^pool
	if kept != 0 {
		s.tell(t, "HAN-13", "{who} stays on as proconsul.", about{side: Rome, who: kept})
	}
	var elected Generals
	for range min(2, pool.Count()) {
		pile := pileOf(s.pile[:MaxGenerals-1], pool&^elected)
		g := General(1 + t.Draw(game.Draw{Deck: s.consuls, Side: Rome, Pile: pile}))
		elected |= One(g)
		s.tell(t, "HAN-13", "{who} is elected consul.", about{side: Rome, who: g})
	}
	for g := range elected.All {
		s.Task = Task{Who: g}
		at := askSpace(t, Rome, AskConsul, s.consulships(g))
		post := s.entry(Rome, at)
		if post == 0 {
			post = at.Inside()
		}
		s.Consuls |= One(g)
		s.join(t, g, post, "HAN-14")
	}
}

// consulships returns where a new consul may go (HAN-14).
func (s *State) consulships(g General) SpaceSet {
	var armies, largest SpaceSet
	stacks, most := s.stacks(g), 0
	for at := range stacks.All {
		n := s.UnitsIn(Rome, at).Count()
		if n >= consularArmy {
			armies = armies.With(at)
		}
		if n > most {
			most, largest = n, SpaceSet{}
		}
		if n == most {
			largest = largest.With(at)
		}
	}
	switch {
	case !armies.Empty():
		return armies
	case stacks.Empty():
		return Only(s.Sides[Rome].Capital)
	case s.Generals[g].Confined != NoRegion:
		return stacks
	}
	return largest
}
