package spqr

import "punica/internal/scene"

// march is a move being carried out.
type march struct {
	mover
	// w is as far as the ops have gone, and rested as far as the unit has been moved.
	w, rested Walker
	path      route
	// told is the pose at which the log last showed the unit, start where it began, and before where its latest step did.
	told, start, before Pose
	// jostled holds the friends passed through since it last rested.
	jostled Few
	ride    bool
}

// move carries out a move order, as far as the enemy's reactions leave it legal. The unit is
// put down, takes its hits and meets reactions only in hexes that it does not share with a friend.
func (s *State) move(t Table, a *Action) {
	u, ops := &s.Units[a.Unit], s.ops(a)
	m, w, f := s.setOut(a)
	if f != nil {
		return
	}
	g := march{mover: m, w: w, rested: Walker{Pose: u.Pose}, told: u.Pose, start: w.Pose, ride: a.Ride}
	u.Origin, u.last = w.At, Nowhere
	g.path.add(w.At)
	if u.Where == Waiting {
		s.Phase.queued[s.At(a.Hex).entry]++
		if !s.halt(t, &g, len(ops) == 0) {
			return
		}
	}
	for i, op := range ops {
		if op == Loose {
			s.showMove(t, &g)
			if g.w.over == [2]ID{} && s.looseFault(&g.mover, &g.w, u.last, a.Target) == nil {
				s.orderedShot(t, g.id, a.Target)
			}
		} else if !s.stride(t, &g, op) || !s.halt(t, &g, i == len(ops)-1) {
			break
		}
		if !s.afoot(&g) {
			break
		}
	}
	s.showMove(t, &g)
	s.finishMove(t, &g)
}

// afoot reports whether the reactions have left the unit, and the one beneath it, able to go on.
// One that has withdrawn from a rampage is not (SPQR-92).
func (s *State) afoot(g *march) bool {
	u := &s.Units[g.id]
	return u.Where == Waiting || u.Where == OnMap && u.At == g.rested.At && !u.Is(Routed) && (g.with == 0 || u.Under == g.with)
}

// stride tries one op, after whatever the enemy may do before it.
func (s *State) stride(t Table, g *march, op Op) bool {
	next := g.w
	if s.try(&g.mover, &next, op) != nil {
		return false
	}
	if next.Steps > 0 && g.w.Steps == 0 {
		s.retireFire(t, g.id, next.Pose)
		if free := !s.Held(g.w.Pose, g.side); s.afoot(g) {
			s.approach(t, g, Pose{})
			g.w.Stopped = free && s.Held(g.w.Pose, g.side)
		}
		if next = g.w; !s.afoot(g) || s.try(&g.mover, &next, op) != nil {
			return false
		}
	}
	for _, friend := range g.w.over {
		if friend != 0 && next.Steps > g.w.Steps && s.jostles(g.id, g.with, friend) {
			g.jostled.add(friend)
		}
	}
	if next.Steps > g.w.Steps {
		g.before = g.w.Pose
	}
	g.w = next
	g.path.add(next.At)
	return true
}

// halt puts the unit where its walker is, if it can stand there, and reports whether the move can go on.
func (s *State) halt(t Table, g *march, last bool) bool {
	u, w, from := &s.Units[g.id], &g.w, g.rested.Pose
	if w.Gone != 0 {
		s.leaveMap(t, g)
		return false
	}
	if w.over != [2]ID{} && (!last || s.endFault(&g.mover, w) != nil) || w.At == u.At && g.with == 0 && u.Under != 0 {
		return !last
	}
	stepped, hits := w.Steps > g.rested.Steps, int(w.Hits-g.rested.Hits)
	if stepped {
		if g.with == 0 && u.Under != 0 {
			s.Units[u.Under].Flags |= leftBehind
		}
		s.Put(g.id, g.with, w.Pose)
		u.last, u.Flags = pick(g.path.n > 1, g.path.hexes[max(g.path.n-2, 0)], Nowhere), u.Flags&^Engaged
	} else {
		u.Pose = w.Pose
		s.turnTo(g.id, w.Face)
	}
	u.Flags = u.Flags&^(Column|headRight) | Column*Flag(count(w.Column)) | headRight*Flag(count(w.headRight))
	s.carryRiders(g, from)
	if g.rested = *w; w.Breaks {
		s.disclose(t, g.side)
	}
	if hits > 0 || g.jostled.n > 0 {
		s.showMove(t, g)
		s.harmMovers(t, g, hits, "SPQR-31", "on the way")
		for _, friend := range g.jostled.All() {
			s.suffer(t, friend, 1, "SPQR-42", "as friends push through")
		}
		g.jostled.n = 0
	}
	if w.wheeled {
		s.check(t, g.id, hard, "SPQR-33", "to wheel in the enemy's face", 0, "")
	}
	if s.settle(t); stepped && s.afoot(g) {
		s.afterStep(t, g, from)
	}
	return s.afoot(g)
}

func (s *State) harmMovers(t Table, g *march, hits int, rule, why string) {
	if s.harm(t, g.id, hits, rule, why); g.with != 0 {
		s.harm(t, g.with, hits, rule, why)
	}
}

// carryRiders moves the leaders who ride with a unit: the active one, and with a commander all in his hex (SPQR-20).
func (s *State) carryRiders(g *march, from Pose) {
	active := s.Phase.Leader
	everyone := g.ride && s.Officers[active].Rank == Commander
	for l := range s.Armies[g.side].Leaders {
		leader := &s.Leaders[l]
		if g.ride && l == active && leader.Serving() || from.fills(leader.At) && (everyone || s.Officers[l].Rank == Mahout) {
			leader.At, leader.Where = pick(leader.At == from.Tail && g.w.Tail != Nowhere, g.w.Tail, g.w.At), OnMap
		}
	}
}

// showMove tells of as much of the move as has not been told.
func (s *State) showMove(t Table, g *march) {
	u := &s.Units[g.id]
	if u.Where != OnMap || u.Is(Routed) || u.Pose == g.told || u.At != g.rested.At {
		return
	}
	switch {
	case !t.Watching():
	case u.Is(Column) && g.told.Face%2 == 0:
		s.tellAt(t, scene.EventMove, g.path.all(), "SPQR-38", "{u} is in column on {h}.", int(g.id), int(u.At))
	case u.At == g.told.At:
		s.tell(t, scene.EventMove, "SPQR-30", "{u} turns to face {f}.", int(g.id), int(u.Face))
	case g.with != 0:
		s.tellAt(t, scene.EventMove, g.path.all(), "SPQR-28", "{u} and {u} move to {h}.", int(g.id), int(g.with), int(u.At))
	default:
		s.tellAt(t, scene.EventMove, g.path.all(), "SPQR-28", "{u} moves to {h}.", int(g.id), int(u.At))
	}
	g.told, g.path.n = u.Pose, 0
	g.path.add(u.At)
}

// afterStep gives the enemy its reactions to a step, in the order of the rules.
func (s *State) afterStep(t Table, g *march, from Pose) {
	u := &s.Units[g.id]
	s.raiseAlarm(t, g.id)
	if s.besideEnemy(u.Pose, g.side) || s.besideLeader(u.Pose, g.side.Other()) {
		s.showMove(t, g)
		s.contact(t, g.id, from, g)
	}
	if s.afoot(g) {
		s.approach(t, g, from)
	}
	if s.afoot(g) && s.underTowers(g.id) {
		s.showMove(t, g)
		s.towerWindow(t, g.id)
	}
	// An enemy that has turned or extended may now hold it.
	g.w.Stopped = g.w.Stopped || s.Held(u.Pose, g.side)
}

// raiseAlarm lets the camp's troops out once enemy legionaries have come far enough (AFR-23).
func (s *State) raiseAlarm(t Table, id ID) {
	if s.At(s.Units[id].At).alarms && !s.Released && s.Counters[id].Type == LG && s.side(id) != s.CampSide {
		s.Released = true
		s.tell(t, scene.EventNote, "AFR-23", "The legions are on the hill: the troops of {s} may leave the camp.", int(s.CampSide))
	}
}

func (s *State) leaveMap(t Table, g *march) {
	s.showMove(t, g)
	if g.w.Gone == Exit {
		s.disclose(t, g.side)
	}
	for _, id := range [2]ID{g.with, g.id} {
		switch at := s.Units[id].At; {
		case id == 0:
		case g.w.Gone == Quit:
			s.eliminate(t, id, "SPQR-28", "{u} leaves the field")
		default:
			s.takeOff(id, Exited)
			s.Tallies[g.side].Exited += s.Counters[id].Points()
			s.tellAt(t, scene.EventScore, []Hex{at}, "AFR-31", "{u} gets away, saving {n} rout points.", int(id), s.Counters[id].Points())
		}
	}
}

// finishMove settles the charge, the price of haste and fatigue, and the shot that may follow a move.
func (s *State) finishMove(t Table, g *march) {
	u := &s.Units[g.id]
	if u.Where != OnMap || u.Is(Routed) || g.rested.MP == 0 && g.rested.Steps == 0 {
		return
	}
	if g.rested.Steps > 0 {
		s.markCharge(t, g)
	}
	haste := g.k.Type == PH && int(g.rested.MP) >= g.mp
	if haste && !u.Is(Moved) {
		s.check(t, g.id, simple, "SPQR-34", "for its haste", 0, "")
	}
	s.tire(t, g.id, 1+count(haste))
	if g.with != 0 && u.Under == g.with {
		s.tire(t, g.with, 1)
	}
	if s.settle(t); s.Phase.Lines > 0 && u.Where == OnMap {
		u.Flags |= loaded
	} else {
		s.volley(t, g.id)
	}
}

// Tires reports whether another move would cost a unit a hit (SPQR-29, AFR-45).
func (s *State) Tires(id ID) bool {
	return s.Units[id].Is(Moved) && s.Counters[id].Type != SK && !s.watching(s.side(id).Other())
}

func (s *State) tire(t Table, id ID, hits int) {
	if s.Tires(id) {
		s.harm(t, id, hits, "SPQR-29", "for moving again this turn")
	}
	s.Units[id].Flags |= Moved
}
