package spqr

import "punica/internal/scene"

// collapse routs the units whose hits have reached their TQ, the defenders first, and returns
// the phalanxes that stood (SPQR-72, SPQR-73).
func (s *State) collapse(t Table, cs []Combat) (stood Set) {
	for i := range cs {
		c := &cs[i]
		if !s.review(c) {
			continue
		}
		s.breakTie(t, c)
		for party := range c.Parties {
			for id := range c.Parties[party].In {
				if s.Room(id) <= 0 && s.stands(t, c, id, party) {
					stood.Add(id)
				}
			}
		}
	}
	s.routBroken(t, cs)
	return stood
}

// routBroken routs the units of some combats that have no room for more hits, the defenders first.
func (s *State) routBroken(t Table, cs []Combat) {
	s.settling = true
	for _, party := range [2]int{Defenders, Attackers} {
		for i := range cs {
			p := &cs[i].Parties[party]
			s.review(&cs[i])
			for top := range p.In {
				s.blame = cs[i].Parties[1-party].Named
				for id := range s.Stack(top) {
					s.giveWay(t, id, true)
				}
			}
		}
	}
	s.settling = false
	s.settle(t)
}

// breakTie decides a combat in which every unit would rout (SPQR-72).
func (s *State) breakTie(t Table, c *Combat) {
	worst := [2]int{-99, -99}
	for party := range c.Parties {
		for top := range c.Parties[party].In {
			if s.Room(top) > 0 {
				return
			}
			for id := range s.Stack(top) {
				// One that has routed before dies of any hit, so it is never the side that holds.
				over := pick(s.Units[id].Is(Routed), 99, -s.Room(id))
				if from, to := s.closest(s.Units[id].Pose, c.Parties[Defenders].Members[0].Pose); party == Attackers && s.Distance(from, to) == 1 {
					over += s.Cost(s.Counters[id].Type, from, s.dirTo(from, to), false, 0).Hits
				}
				worst[party] = max(worst[party], over)
			}
		}
	}
	for top := range c.Parties[pick(worst[Attackers] > worst[Defenders], Defenders, Attackers)].In {
		for id := range s.Stack(top) {
			s.Units[id].Hits = min(s.Units[id].Hits, int8(s.Limit(id)-1))
		}
		s.tell(t, scene.EventNote, "SPQR-72", "Both sides are at breaking point, but {u} holds on.", int(top))
	}
}

// stands lets a phalanx that is about to rout try to stay (SPQR-73).
func (s *State) stands(t Table, c *Combat, id ID, party int) bool {
	u, tq := &s.Units[id], s.Limit(id)
	if s.Counters[id].Type != PH || u.Is(Routed) || party == Defenders && c.byPosition {
		return false
	}
	w := s.rollFor(t, checkDie, id)
	w.add(int(u.Hits)-tq, "hits beyond its TQ", "SPQR-73")
	w.add(3*count(party == Attackers), "attacking", "SPQR-73")
	stays := w.total() <= tq
	if stays {
		u.Hits = int8(tq - 1)
	}
	s.rolled(t, &w, !stays, "SPQR-73", pick(stays, "{u} needs {n} or less to stand.|It stands.", "{u} needs {n} or less to stand.|It breaks."), int(id), tq)
	return stays
}

// brink tests the units that are one hit from routing and still in an enemy ZOC (SPQR-74).
func (s *State) brink(t Table, cs []Combat, stood *Set) {
	var tested Set
	for i := range cs {
		s.review(&cs[i])
		for party := range cs[i].Parties {
			for top := range cs[i].Parties[party].In {
				for id := range s.Stack(top) {
					if u := &s.Units[id]; s.Room(id) == 1 && !u.Is(Routed) && !stood.Has(id) && s.Held(u.Pose, s.side(id)) {
						tested.Add(id)
					}
				}
			}
		}
	}
	for i := range cs {
		for party := range cs[i].Parties {
			for top := range cs[i].Parties[party].In {
				for id := range s.Stack(top) {
					if tested.Has(id) && !s.steadies(t, id) && !s.stands(t, &cs[i], id, party) && party == Defenders {
						cs[i].brink = true
					}
				}
			}
		}
	}
	s.routBroken(t, cs)
}

func (s *State) steadies(t Table, id ID) bool {
	tq, mixed := s.nerve(id)
	w := s.rollFor(t, checkDie, id)
	w.add(mixed, "mixed stack", "SPQR-41")
	holds := w.total() <= tq
	if u := &s.Units[id]; holds {
		u.Hits = max(0, u.Hits-1)
	} else {
		s.hurt(id, 1)
	}
	s.rolled(t, &w, !holds, "SPQR-74", pick(holds, "{u} is on the brink, and needs {n} or less.|It steadies, and sheds a hit.",
		"{u} is on the brink, and needs {n} or less.|It gives way."), int(id), tq)
	return holds
}
