package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// followUp plays what comes after a combat: pursuit, advance, elephants passing through, and engagement (SPQR-75).
func (s *State) followUp(t Table, c *Combat) {
	if s.review(c) && c.Opened {
		s.passThrough(t, c)
		return
	}
	if s.mayPursue(c) {
		s.testPursuit(t, c)
	} else if s.runsAgain(c) {
		s.runOn(t, c.Parties[Attackers].Named, c)
		return
	}
	s.advance(t, c, c.column == 0)
	if !s.Engagement || !s.review(c) {
		return
	}
	for party := range c.Parties {
		for top := range c.Parties[party].In {
			for id := range s.Stack(top) {
				s.Units[id].Flags |= pick(s.Units[id].Is(Routed), 0, Engaged)
			}
		}
	}
}

// runsAgain reports whether a pursuer has destroyed defenders who had all routed before (SPQR-77).
func (s *State) runsAgain(c *Combat) bool {
	p := &c.Parties[Defenders]
	for _, m := range p.Members[:p.N] {
		if !m.routed || s.Units[m.ID].Where != Lost {
			return false
		}
	}
	return c.pursuit && c.Parties[Attackers].Len() > 0
}

// emptied reports whether a defender has left a hex, and nobody has taken it.
func (s *State) emptied(c *Combat, h Hex) bool {
	p := &c.Parties[Defenders]
	for _, m := range p.Members[:p.N] {
		if m.Out && m.fills(h) {
			return s.Top(h) == 0
		}
	}
	return false
}

// advances adds an attacker's ways into the emptied hexes. A phalanx's Hex is where its left half goes, and Face its facing.
func (s *State) advances(menu []Action, c *Combat, id ID) []Action {
	u := &s.Units[id]
	if left, right := s.Next(u.At, u.Face.Dir(-1)), s.Next(u.Tail, u.Face.Dir(1)); u.Tail != Nowhere &&
		s.emptied(c, s.Next(u.At, u.Face.Dir(1))) && !s.emptied(c, left) && !s.emptied(c, right) {
		// With only its centre emptied, it wheels toward the one enemy that is left.
		onLeft, onRight := s.EnemyAt(left, s.side(id)) != 0, s.EnemyAt(right, s.side(id)) != 0
		if to, from, d := s.pivoted(u.Pose, onRight); onLeft != onRight && s.slides(id, Pose{At: from}, d) {
			return append(menu, Action{Verb: Advance, Unit: id, Hex: to.At, Face: to.Face})
		}
	}
	for _, n := range [2]int{-1, 1} {
		d := u.Face.Dir(n)
		if to := s.shifted(u.Pose, d); (s.emptied(c, to.At) || s.emptied(c, to.Tail)) && s.vacant(id, to) && s.slides(id, u.Pose, d) {
			menu = append(menu, Action{Verb: Advance, Unit: id, Hex: to.At, Face: u.Face})
		}
	}
	return menu
}

// advance moves attackers into the hexes that their defenders have left (SPQR-62, SPQR-75).
// early is set if the combat has got no further than the charge checks, when another enemy's ZOC holds an attacker back.
func (s *State) advance(t Table, c *Combat, early bool) {
	for {
		s.review(c)
		menu, best := t.Menu(), 0
		for id := range c.Parties[Attackers].In {
			rank := s.Counters[id].TQ + 99*count(c.superior && id == c.Parties[Attackers].Named)
			if u := &s.Units[id]; rank < best || early && s.Held(u.Pose, s.side(id)) {
				continue
			}
			n := len(menu)
			if menu = s.advances(menu, c, id); len(menu) > n && rank > best {
				menu, best = append(menu[:0], menu[n:]...), rank
			}
		}
		if len(menu) == 0 {
			return
		}
		a := game.Decide(t, s.Active, AskAdvance, menu)
		u := &s.Units[a.Unit]
		from, to := u.Pose, s.formed(s.Counters[a.Unit].Type, a.Hex, a.Face)
		hits := 0
		if a.Face == from.Face {
			hits = s.slideCost(s.Counters[a.Unit].Type, from, s.dirTo(from.At, to.At), 0).Hits
		} else {
			_, half, d := s.pivoted(from, a.Face == from.Face.Plus(2))
			hits = 1 + s.Cost(PH, half, d, false, 0).Hits
		}
		s.press(t, a.Unit, to, "SPQR-75", "{u} advances to {h}.")
		for id := range s.Stack(a.Unit) {
			s.harm(t, id, min(hits, s.Room(id)-1), "SPQR-75", "on the way")
		}
		if a.Face == from.Face {
			s.turnAfterAdvance(t, a.Unit)
		}
		s.arrival(t, a.Unit, from)
	}
}

// press moves a victorious unit, with its stack and leaders.
func (s *State) press(t Table, id ID, to Pose, rule, format string) {
	from, leaders := s.Units[id].At, s.escort(t, id, true)
	wheels := to.Tail != Nowhere && to.Face != s.Units[id].Face
	s.Put(id, s.Units[id].Under, to)
	s.bring(leaders, to.At)
	for id := range s.Stack(id) {
		s.Units[id].Flags &^= pick(wheels, 0, Engaged) // SPQR-96
	}
	s.tellAt(t, scene.EventMove, []Hex{from, to.At}, rule, format, int(id), int(to.At))
	s.raiseAlarm(t, id)
}

// arrival gives the enemy its reactions to a unit that has moved without an order.
func (s *State) arrival(t Table, id ID, from Pose) {
	if u := &s.Units[id]; s.OnTop(id) && s.Counters[id].Type.Cavalry() {
		beside, ahead := s.elephantsBy(u.Pose, s.side(id))
		s.harm(t, id, 2*count(beside || ahead), "SPQR-89", "as the horses shy at the elephants")
	}
	if s.settle(t); s.OnTop(id) && !s.Units[id].Is(Routed) {
		s.contact(t, id, from, nil)
	}
}

// turnAfterAdvance lets a unit turn a corner, or a phalanx wheel at its own risk.
func (s *State) turnAfterAdvance(t Table, id ID) {
	u, side := &s.Units[id], s.side(id)
	menu := append(t.Menu(), Action{Verb: Face, Face: u.Face})
	for _, right := range [2]bool{false, true} {
		to, from, d := s.pivoted(u.Pose, right)
		if u.Tail == Nowhere || s.vacant(id, to) && s.slides(id, Pose{At: from}, d) && !s.InZOC(from, side) {
			menu = append(menu, Action{Verb: Face, Face: to.Face})
		}
	}
	if u.Tail == Nowhere {
		s.offerFacing(t, id, "SPQR-75", menu)
		return
	}
	if a := s.askAbout(t, AskFace, "SPQR-75", id, 0, menu); a.Face != u.Face {
		to, from, d := s.pivoted(u.Pose, a.Face == u.Face.Plus(2))
		gripped := s.gripped(u.Pose, side)
		s.press(t, id, to, "SPQR-75", "{u} wheels on {h}.")
		if s.harm(t, id, 1+s.Cost(PH, from, d, false, 0).Hits, "SPQR-32", "for wheeling"); gripped {
			s.check(t, id, hard, "SPQR-33", "to wheel in the enemy's face", 0, "")
		}
	}
}

// mayPursue reports whether a combat calls for the pursuit test (SPQR-76).
func (s *State) mayPursue(c *Combat) bool {
	if c.pursuit || c.brink || c.ringed || c.engaged {
		return false
	}
	p := &c.Parties[Defenders]
	for _, m := range p.Members[:p.N] {
		if u := &s.Units[m.ID]; !m.Out || u.Where != Lost && !u.Is(Routed) {
			return false
		}
	}
	for id := range c.Parties[Attackers].In {
		if s.Counters[id].Type.Cavalry() {
			return true
		}
	}
	return false
}

func (s *State) testPursuit(t Table, c *Combat) {
	var horse Few
	for id := range c.Parties[Attackers].In {
		if s.Counters[id].Type.Cavalry() {
			horse.add(id)
		}
	}
	id := s.choose(t, AskPursuer, horse.All())
	u, k := &s.Units[id], &s.Counters[id]
	w, limit := s.rollFor(t, pursuitDie, id), k.TQ
	if s.WildPursuit {
		limit = pick(k.Type >= LN, 5, 3)
		w.add(count(k.numidian), "Numidians", "SPQR-76")
		w.add(2*count(s.Counters[c.Parties[Defenders].Named].Type.Infantry()), "infantry routed", "SPQR-76")
		w.add(-max(0, s.Charisma(&c.Parties[Attackers])), "a leader reins them in", "SPQR-76")
		w.add(-count(s.Held(u.Pose, k.Side)), "in an enemy ZOC", "SPQR-76")
	}
	u.Flags |= Spent
	pursues := w.total() > limit
	s.rolled(t, &w, pursues, "SPQR-76", pick(pursues, "{u} needs {n} or less to rein in.|It pursues.", "{u} needs {n} or less to rein in.|It holds back."), int(id), limit)
	if pursues {
		s.pursue(t, id, c)
	}
}

// pursue follows the first defender that has survived, or runs on if none has (SPQR-77).
func (s *State) pursue(t Table, id ID, c *Combat) {
	p := &c.Parties[Defenders]
	for _, m := range p.Members[:p.N] {
		trail, off := s.trails.of(m.ID)
		if s.Units[m.ID].Where == Lost && !off {
			continue
		}
		going := s.chase(t, id, s.dirTo(s.Units[id].At, s.nearer(m.Pose, s.Units[id].At)))
		for _, d := range trail {
			going = going && s.chase(t, id, d)
		}
		s.fallOn(t, id)
		return
	}
	s.runOn(t, id, c)
}

// runOn is the run of pursuers with nobody left to follow.
func (s *State) runOn(t Table, id ID, c *Combat) {
	u, k, victim := &s.Units[id], &s.Counters[id], c.Parties[Defenders].Members[0]
	heading, mp := pick(victim.routed, victim.Face, s.Armies[k.Side.Other()].Home), (k.MA+1)/2
	horse := true
	for _, m := range c.Parties[Defenders].Members[:c.Parties[Defenders].N] {
		horse = horse && s.Counters[m.ID].Type.Cavalry()
	}
	d := s.dirTo(u.At, s.nearer(victim.Pose, u.At))
	for n, mp := 0, pick(horse, k.MA, mp); d != Dirs; n++ {
		if s.Passable(k.Type, u.At, d) {
			mp -= s.Cost(k.Type, u.At, d, false, 0).MP
		}
		if mp < 0 || !s.chase(t, id, d) {
			break
		}
		d = heading.Dir(1 - n%2*2)
	}
	s.fallOn(t, id)
}

// chase takes a pursuer one hex, and reports whether it can go further.
func (s *State) chase(t Table, id ID, d Dir) bool {
	u, k := &s.Units[id], &s.Counters[id]
	if d == Dirs {
		return false
	}
	from, to := u.Pose, s.shifted(u.Pose, d)
	if !s.On(to.At) {
		leaders := s.escort(t, id, true)
		s.takeOff(id, Away)
		for l := range s.Armies[k.Side].Leaders {
			// The commander stays, since nobody else can call them back.
			if leaders&(1<<l) != 0 && l != s.Armies[k.Side].Commander {
				s.Leaders[l].At, s.Leaders[l].Where = Nowhere, Away
			}
		}
		s.tell(t, scene.EventNote, "SPQR-78", "{u} chases the enemy off the field.", int(id))
		return false
	}
	if !s.slides(id, from, d) || s.Top(to.At) != 0 || s.At(from.At).Edges[d] == River {
		return false
	}
	if to.Face.Arc(d) != Front {
		to.Face = pick(from.Face.Angle(d.Facing().Plus(-1)) < from.Face.Angle(d.Facing().Plus(1)), d.Facing().Plus(-1), d.Facing().Plus(1))
	}
	s.press(t, id, to, "SPQR-77", "{u} pursues to {h}.")
	s.harm(t, id, s.Cost(k.Type, from.At, d, false, 0).Hits, "SPQR-77", "on the way")
	s.arrival(t, id, from)
	return u.Pose == to && !u.Is(Routed) && !s.Held(to, k.Side) && s.Targets(id).n == 0
}

// fallOn makes a pursuer that has halted attack all that is in its front.
func (s *State) fallOn(t Table, id ID) {
	if !s.OnTop(id) || s.Units[id].Is(Routed) {
		return
	}
	foes := s.Targets(id)
	if foes.n == 0 {
		return
	}
	cs := [1]Combat{{pursuit: true}}
	s.Units[id].Flags |= Charging
	s.Join(&cs[0], Attackers, id)
	for _, foe := range foes.All() {
		s.Join(&cs[0], Defenders, foe)
	}
	s.resolve(t, cs[:])
}

// recall brings back the cavalry that is off the map in pursuit, and opens a command for it to move (SPQR-78).
func (s *State) recall(t Table) {
	p, army := &s.Phase, &s.Armies[s.Active]
	p.Lines, p.manner, p.barred = 1, Move, true
	p.moved = 1 << p.Leader
	for id := range army.Units {
		u := &s.Units[id]
		for i := -1; u.Where == Away && i < len(s.within(2)); i++ {
			h := u.last
			if i >= 0 {
				h = (h + s.ring[i]) % Cells
			}
			if g := s.At(h); g.Terrain == Clear && !g.Tower && s.Top(h) == 0 && !s.InZOC(h, s.Active) && !s.besideLeader(Pose{At: h}, s.Active.Other()) {
				s.Put(id, 0, Pose{At: h, Face: army.Home})
				u.Flags &^= Spent
				p.Line.Add(id)
				s.tell(t, scene.EventMove, "SPQR-78", "{u} is called back to {h}.", int(id), int(h))
			}
		}
	}
	for l := range army.Leaders {
		if leader := &s.Leaders[l]; leader.Where == Away && p.Line != (Set{}) {
			leader.At, leader.Where, leader.Status = s.Units[p.Line.first()].At, OnMap, leader.Status|Finished
		}
	}
}
