package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// Battle is two armies that have met. Each is all that its side has outside the walls of the space,
// and the active side is the attacker. [State.Army] gives all that either brings to it.
type Battle struct {
	At Space
	// The attacker came From there, Via that way.
	From Space
	Via  Way
	// Intercepted is set if the defender intercepted, and Cornered if he failed to avoid battle.
	Intercepted, Cornered bool
	// Garrison is the part of the attacker's army that has come out of the city (HAN-68).
	Garrison Force
	// Deserted are the provinces whose allies a card keeps from the table (LINK-31).
	Deserted Provinces
}

// Army is what a side brings to a battle.
type Army struct {
	Force
	Side      game.Side
	Commander General
	// Ground is the province that it fights in.
	Ground Province
	// Allies are the provinces that it can call on, and MostAllies how many of them may come (HAN-49).
	Allies     Provinces
	MostAllies int
	// Tribe is set if it fights among its own tribe. Militia is what Rome's home province adds.
	Tribe   bool
	Militia int
	// Intercepted and Cornered are as in [Battle], for the defender.
	Intercepted, Cornered bool
}

// Verdict is how a battle ended. It is all that the map needs to know, however the battle was fought.
type Verdict struct {
	// Loser leaves the field: defeated, or having withdrawn in good order.
	Loser    game.Side
	Withdrew bool
	Lost     [2]Units
	// Fallen are the generals that the battle displaces.
	Fallen Generals
	// On the table an attacker may have Stalled, and allies may resent their losses (LINK-22, LINK-23).
	Stalled bool
	Unrest  [2]Unrest
}

// romanAllies is the most provinces that send Rome allies in Italy (HAN-49).
const romanAllies = 2

// engage ends a march in battle: the garrison may join, and two consuls may change places (HAN-25, HAN-68).
func (s *State) engage(t Table) {
	m, b := &s.March, &s.Battle
	at := m.At.Space()
	*b = Battle{At: at, From: m.From.Space(), Via: m.Via, Intercepted: m.Intercepted, Cornered: m.Cornered}
	if m.Via == Sally {
		b.Garrison = m.Force
	} else if in := s.ForceAt(m.Side, at.Inside()); in.Count() > 0 && agrees(t, m.Side, AskJoin) {
		b.Garrison = in
		s.shift(m.Side, in, at.Inside(), m.At)
	}
	b.Garrison.Train = false
	if s.Posts[m.Leader] == m.At {
		s.promote(m.Leader)
	}
	if s.Phase = Fighting; s.OnTable {
		s.Phase = Arraying
	}
	if t.Watching() {
		s.noteBattle(t)
	}
	consuls := s.GeneralsAt(Rome, m.At) & s.Consuls
	if consuls.Count() < 2 || m.Side == Rome && !agrees(t, Carthage, AskSwap) {
		return
	}
	face := s.roll(t, commandDie, Carthage, int(at))
	if face >= 4 {
		s.promote((consuls &^ One(s.Commander(consuls))).First())
	}
	s.unsettled &^= consuls
	if t.Watching() {
		s.noteCommand(t, face, s.Commander(consuls))
	}
}

// ArmyOf returns what a force under a commander would bring to a battle in a space.
func (s *State) ArmyOf(side game.Side, f Force, commander General, at Space) Army {
	site := &s.Spaces[at]
	a := Army{Force: f, Side: side, Commander: commander, Ground: site.Province, Tribe: s.Tribes.And(s.Held[side]).Has(at), MostAllies: MaxProvinces}
	if side == Rome {
		if a.Militia = s.Provinces[site.Province].Militia; site.Region == Italy {
			a.MostAllies = romanAllies
		}
	}
	if commander != 0 {
		near := One(site.Province)
		if site.Region != NoRegion {
			near = s.Within[site.Region]
		}
		a.Allies = s.Controlled(side, near)
	}
	return a
}

// Army returns what a side brings to the battle in hand.
func (s *State) Army(side game.Side) Army {
	b := &s.Battle
	f := s.ForceAt(side, b.At.Outside())
	a := s.ArmyOf(side, f, s.Commander(f.Generals), b.At)
	if a.Allies &^= b.Deserted; side != s.Active {
		a.Intercepted, a.Cornered = b.Intercepted, b.Cornered
	}
	return a
}

// Withdrawals returns where a side could withdraw from the battle. The battle's own space stands for its city (HAN-54).
func (s *State) Withdrawals(side game.Side) SpaceSet {
	b := &s.Battle
	open := s.Openings(side, s.ForceAt(side, b.At.Outside()), b.At)
	switch {
	case side != s.Active:
		return open.Without(b.From)
	case b.Via == Sally:
		return Only(b.At)
	case b.Via == Road:
		return open.And(Only(b.From))
	}
	return SpaceSet{}
}

// fight settles the battle in hand. It is alone in its step, spends strategy cards, and leaves the map as it is.
func (s *State) fight(t Table) Verdict {
	if s.OnTable {
		return s.fightOnTable(t)
	}
	return s.fightWithCards(t)
}

// either picks the text for battles with cards, or that for battles on the table.
func (h *House) either(withCards, onTable string) string {
	if h.OnTable {
		return onTable
	}
	return withCards
}

// aftermath carries the verdict out on the map: losses, the loser's way off the field, and the political cost (HAN-54 to HAN-61, LINK-22).
func (s *State) aftermath(t Table) {
	b, v := &s.Battle, s.Verdict
	field, winner := b.At.Outside(), v.Loser.Other()
	// Both sides' losses fall at once, and a city stays besieged or not as the battle leaves it.
	for side := range game.Nobody {
		s.lose(t, side, field, v.Lost[side], s.either("HAN-55", "LINK-20"))
	}
	if s.displace(t, v.Fallen); v.Fallen&s.Staff[winner] != 0 {
		s.unsettled |= s.GeneralsAt(winner, field)
	}
	s.checkSuddenDeath()
	s.spend(winner, s.ForceAt(winner, field), b.At)
	lost := 0
	if v.Withdrew {
		s.withdraw(t, v.Loser)
	} else {
		lost = v.Lost[v.Loser].Count() + s.retreat(t, v.Loser)
	}
	s.appease(t, v.Loser)
	s.appease(t, winner)
	s.forfeit(t, v.Loser, lost/2, "HAN-61")
	if s.tidy(t); s.Play.Effect == Campaign {
		s.recount(s.Active, b.At)
	}
	s.Battle, s.Hosts, s.Verdict = Battle{}, [2]Host{}, Verdict{}
	s.endActivation(t)
}

// withdraw takes an army one space from the field. Those who came out of the city may go back in (HAN-54).
func (s *State) withdraw(t Table, side game.Side) {
	b := &s.Battle
	field, places := b.At.Outside(), s.Withdrawals(side)
	if side == s.Active && !b.Garrison.empty() {
		s.takeRefuge(t, side, true, true)
	}
	if f := s.ForceAt(side, field); !f.empty() {
		to := askSpace(t, side, AskWithdraw, places)
		s.giveGround(t, side, f, field, to.Outside(), "HAN-54")
		s.spend(side, f, to)
	}
}

// takeRefuge lets part of a beaten army into its city: if it is besieged, only those who came out of it.
// A consul keeps his army together unless the rest has no way out (HAN-60).
func (s *State) takeRefuge(t Table, side game.Side, garrisonOnly, wayOut bool) {
	b := &s.Battle
	all := s.ForceAt(side, b.At.Outside())
	in, consuls := all, s.Consuls
	if b.Via != Sally || side != s.Active {
		if garrisonOnly {
			in = Force{Units: all.atMost(b.Garrison.Units), Generals: all.Generals & b.Garrison.Generals}
		}
		if !wayOut {
			consuls = 0
		}
		s.refuge(side, b.At, all, in, consuls)
		if m := &s.Muster; !wayOut {
			m.Force.Generals = in.Generals
			m.Resize(largestArmy)
		}
		in = s.shelter(t, AskRefuge)
	}
	if !in.empty() {
		s.shift(side, in, b.At.Outside(), b.At.Inside())
		s.spend(side, in, b.At)
		s.noteMove(t, scene.EventRetreat, "HAN-60", "{force} goes behind the walls of {at}.", side, in, b.At.Outside(), b.At.Inside())
	}
}
