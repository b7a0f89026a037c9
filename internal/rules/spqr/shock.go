package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// resolve fights some combats, each step for all of them before the next (SPQR-61 to SPQR-77).
func (s *State) resolve(t Table, cs []Combat) {
	for i := range cs {
		s.offerOpenRanks(t, &cs[i])
		s.chargeChecks(t, &cs[i])
	}
	s.collapse(t, cs)
	for i := range cs {
		if c := &cs[i]; s.review(c) || !s.mayPursue(c) && !s.runsAgain(c) {
			s.advance(t, c, true)
		}
	}
	for i := range cs {
		if s.review(&cs[i]) {
			s.leaderCasualties(t, &cs[i])
		}
	}
	for i := range cs {
		if s.review(&cs[i]) {
			s.clash(t, &cs[i])
		}
	}
	stood := s.collapse(t, cs)
	s.brink(t, cs, &stood)
	s.summarise(t, cs)
	for i := range cs {
		s.followUp(t, &cs[i])
	}
	s.Matter.Fight = Combat{}
}

// review drops from a combat the units that have left it, and reports whether it goes on.
func (s *State) review(c *Combat) bool {
	for party := range c.Parties {
		p := &c.Parties[party]
		for i := range p.Members[:p.N] {
			m := &p.Members[i]
			u := &s.Units[m.ID]
			m.Out = m.Out || !s.OnTop(m.ID) || !u.fills(m.At) || u.Is(Routed) != m.routed || m.Tail != Nowhere && !u.fills(m.Tail)
		}
	}
	s.Matter.Fight = *c
	return c.Parties[Attackers].Len() > 0 && c.Parties[Defenders].Len() > 0
}

// Checks reports whether a unit of a combat takes the charge check (SPQR-61).
func (s *State) Checks(c *Combat, party int, id ID) bool {
	if party == Attackers {
		for foe := range c.Parties[Defenders].In {
			if s.Counters[foe].Type != SK && !s.Units[foe].Is(Routed) {
				return s.Units[id].Is(Charging)
			}
		}
		return false
	}
	for foe := range c.Parties[Attackers].In {
		if s.Counters[id].Type > LG || s.Counters[foe].Type != LI || s.Angle(s.Units[id].Pose, s.Units[foe].Pose) != Front {
			return c.Charge
		}
	}
	return false
}

// chargeBonus is what is added to a unit's charge check, and why.
func (s *State) chargeBonus(c *Combat, party int, id ID) (int, string) {
	if party == Defenders {
		return count(c.Opened), "opening ranks"
	}
	for foe := range c.Parties[Defenders].In {
		if s.Counters[id].Type == EL && s.Counters[foe].Type <= HI && s.Angle(s.Units[foe].Pose, s.Units[id].Pose) == Front {
			return 1, "elephants against a wall of spears"
		}
	}
	return 0, ""
}

func (s *State) chargeChecks(t Table, c *Combat) {
	s.review(c)
	c.ringed = true
	for party := range c.Parties {
		for id := range c.Parties[party].In {
			if party == Defenders {
				s.Units[id].Flags |= shocked
				c.ringed = c.ringed && s.ringed(id)
			}
			if s.Checks(c, party, id) {
				bonus, cause := s.chargeBonus(c, party, id)
				s.checkStack(t, id, ordinary, "SPQR-61", pick(party == Attackers, "as it charges", "as it is charged"), bonus, cause)
			}
		}
	}
}

// ringed reports whether every hex round a unit holds an enemy or lies in an enemy ZOC (SPQR-76).
func (s *State) ringed(id ID) bool {
	u, side := &s.Units[id], s.side(id)
	for h := range u.Halves {
		for d := range Dirs {
			if n := s.Next(h, d); !u.fills(n) && s.EnemyAt(n, side) == 0 && !s.InZOC(n, side) {
				return false
			}
		}
	}
	return true
}

func (s *State) leaderCasualties(t Table, c *Combat) {
	for party := range c.Parties {
		p := &c.Parties[party]
		for id := range p.In {
			for l := range s.Armies[s.side(id)].Leaders {
				if charisma := s.Rated(l).Charisma; s.Units[id].fills(s.Leaders[l].At) && s.endanger(t, l) {
					p.mourns = max(p.mourns, int8(charisma+2))
				}
			}
		}
	}
}

// choose has the owner of some units pick one. kind says what for.
func (s *State) choose(t Table, kind string, ids []ID) ID {
	menu := t.Menu()
	for _, id := range ids {
		menu = append(menu, Action{Verb: Choose, Unit: id})
	}
	return game.Decide(t, s.side(ids[0]), kind, menu).Unit
}

// clash names the two units, rolls on the shock table and shares out the hits (SPQR-64 to SPQR-71).
func (s *State) clash(t Table, c *Combat) {
	for party := range c.Parties {
		var in Few
		for id := range c.Parties[party].In {
			in.add(id)
		}
		c.Parties[party].Named = in.ids[0]
	}
	for party := range c.Parties {
		var in Few
		for id := range c.Parties[party].In {
			in.add(id)
		}
		s.Matter.Fight = *c
		c.Parties[party].Named = s.choose(t, AskClash, in.All())
	}
	lead, foe := c.Parties[Attackers].Named, c.Parties[Defenders].Named
	w := s.rollFor(t, shockDie, lead)
	k := s.weigh(c, &w.reasons)
	w.sum = 0
	w.add(s.Charisma(&c.Parties[Attackers]), "the attackers' leader", "SPQR-69")
	w.add(-s.Charisma(&c.Parties[Defenders]), "the defenders' leader", "SPQR-69")
	hits := k.Hits(w.total())
	c.column, c.roll, c.superior, c.byPosition = int8(k.Column), int8(w.total()), k.Superior == Attackers, k.ByPosition
	if t.Watching() {
		e := w.onto(s.event(scene.EventAttack, "SPQR-69", "{u} attacks {u}, on column {n}.|The attackers take {k}, and the defenders {k}.",
			int(lead), int(foe), k.Column, hits[Attackers], hits[Defenders]), true)
		e.Path = s.cellNames([]Hex{s.Units[lead].At, s.Units[foe].At})
		s.note(t, e)
	}
	for party := range c.Parties {
		c.Parties[party].hits = int8(hits[party])
		s.share(t, c, party, hits[party])
		for top := range c.Parties[party].In {
			for id := range s.Stack(top) {
				if k := &s.Counters[id]; k.Missile == Javelin {
					s.Units[id].Ammo[0] = NoAmmo // SPQR-54
				}
			}
		}
	}
}

// share deals out a party's hits (SPQR-71).
func (s *State) share(t Table, c *Combat, party, hits int) {
	p, lead := &c.Parties[party], c.Parties[Attackers].Named
	var units Few
	// The named unit comes first, and so takes the first spare hit.
	units.add(pick(party == Defenders, s.facingUnit(p.Named, lead), p.Named))
	pikes := false
	for top := range p.In {
		pikes = pikes || s.Counters[top].Type == PH
		for id := range s.Stack(top) {
			units.add(id)
		}
	}
	if party == Defenders && s.Counters[lead].Type == PH && p.Len() > 1 && !pikes {
		for range hits {
			menu := t.Menu()
			for _, id := range units.All() {
				menu = append(menu, Action{Verb: Choose, Unit: id})
			}
			s.hurt(game.Decide(t, s.Active, AskHit, menu).Unit, 1)
		}
		return
	}
	for _, id := range units.All() {
		s.hurt(id, hits/units.n)
	}
	var had Set
	for spare := range hits % units.n {
		var open Few
		for top := range p.In {
			first := pick(party == Defenders, s.facingUnit(top, lead), top)
			for id := range s.Stack(top) {
				if !had.Has(id) && (id == first || had.Has(first)) {
					open.add(id)
				}
			}
		}
		id := units.ids[0]
		if spare > 0 {
			id = s.choose(t, AskHit, open.All())
		}
		had.Add(id)
		s.hurt(id, 1)
	}
}
