package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// contact plays what follows when a unit has come next to the enemy, on a march or, if g is nil, without an order.
func (s *State) contact(t Table, id ID, from Pose, g *march) {
	u, side := &s.Units[id], s.side(id)
	p := u.Pose
	s.menace(t, id, from)
	charge := func() {
		if g != nil && u.Pose == p && s.Held(p, side) {
			s.markCharge(t, g)
		}
	}
	charge()
	near := s.EnemiesWithin(p, side, 1)
	for _, enemy := range near.All() {
		if e := &s.Units[enemy]; u.Pose == p && s.OnTop(enemy) && (from.At == Nowhere || s.Apart(from, e.Pose) > 1) {
			if s.Counters[id].Type == EL && s.Counters[enemy].Type.Cavalry() {
				s.scatterHorse(t, enemy, id)
			} else {
				s.reactionTurn(t, enemy, id)
			}
		}
	}
	charge() // A turn may have put it in a ZOC.
	for _, enemy := range near.All() {
		if u.Pose != p || u.Is(Routed) || !s.OnTop(enemy) || !s.Holds(enemy, p) {
			continue
		}
		// A unit that joins a stack draws fire only through a rear hex (SPQR-40).
		switch {
		case !s.OnTop(id) && s.Angle(p, s.Units[enemy].Pose) != Rear:
		case g != nil && s.Phase.Lines > 0:
			u.Flags |= entered
		default:
			s.entryFire(t, enemy, id)
		}
	}
}

// markCharge marks a unit that has moved up to an enemy that it was not next to (SPQR-59).
func (s *State) markCharge(t Table, g *march) {
	id, u, k := g.id, &s.Units[g.id], g.k
	if u.Is(Charging|declined) || !s.besideEnemy(u.Pose, k.Side) || !s.mayAttack(id) {
		return
	}
	foes, fresh := s.Targets(id), false
	near := s.EnemiesWithin(u.Pose, k.Side, 1)
	for _, enemy := range near.All() {
		e := s.Units[enemy].Pose
		fresh = fresh || s.Apart(g.start, e) > 1 || g.before.At != Nowhere && s.Apart(g.before, e) > 1
	}
	if foes.n == 0 || !fresh {
		return
	}
	if !k.Type.Light() && !s.overWall(id, foes.ids[0]) || s.askAbout(t, AskCharge, "SPQR-59", id, foes.ids[0], either(t, Action{Verb: Charge})).Verb == Charge {
		u.Flags |= Charging
	} else {
		u.Flags |= declined
	}
}

// reacts reports whether a unit is able to react of its own will.
func (s *State) reacts(id ID) bool {
	return s.OnTop(id) && !s.Units[id].Is(Routed|Column) && !s.watching(s.side(id))
}

// reactionTurn lets a unit turn to meet an enemy (SPQR-37).
func (s *State) reactionTurn(t Table, id, enemy ID) {
	u, k, foe := &s.Units[id], &s.Counters[id], &s.Counters[enemy]
	if !s.reacts(id) || u.Is(reacted|Engaged) || s.heldByOther(id, enemy) {
		return
	}
	menu := append(t.Menu(), Action{Verb: Pass})
	if k.Type != PH {
		menu = append(menu, Action{Verb: Face, Face: u.Face.Plus(-2)}, Action{Verb: Face, Face: u.Face.Plus(2)})
	} else if s.Angle(u.Pose, s.Units[enemy].Pose) == Rear {
		menu = append(menu, Action{Verb: Face, Face: u.Face.Plus(6)})
	}
	a := s.askAbout(t, AskTurn, "SPQR-37", id, enemy, menu)
	if a.Verb == Pass {
		return
	}
	u.Flags |= reacted
	s.turnTo(id, a.Face)
	s.tell(t, scene.EventMove, "SPQR-37", "{u} turns {f} to meet {u}.", int(id), int(a.Face), int(enemy))
	if !k.Type.Cavalry() || !foe.Type.Infantry() {
		s.checkStack(t, id, hard, "SPQR-37", "for turning in haste", foe.Pace()-k.MA, "the enemy's MA less its own")
		s.blame = enemy
		s.settle(t)
	}
}

// approach gives the units at two hexes from a mover, and no longer further, their chance to withdraw or extend (SPQR-45).
func (s *State) approach(t Table, g *march, from Pose) {
	p := s.Units[g.id].Pose
	near := s.EnemiesWithin(p, g.side, 2)
	var triggered Few
	for _, id := range near.All() {
		if u := &s.Units[id]; s.Apart(p, u.Pose) == 2 && (from.At == Nowhere || s.Apart(from, u.Pose) > 2) && s.reacts(id) {
			triggered.add(id)
		}
	}
	still := func(id ID) bool { return s.afoot(g) && s.reacts(id) && s.Apart(p, s.Units[id].Pose) == 2 }
	for _, id := range triggered.All() {
		if still(id) && g.k.Type.Infantry() && s.anyLeader(g.side.Other(), Planned) {
			s.showMove(t, g)
			s.offerPullBack(t, id, g.id)
		}
		if still(id) && s.MayWithdraw(id, g.id) {
			s.showMove(t, g)
			s.offerWithdrawal(t, id, g.id)
		}
	}
	var offered Set
	for _, id := range triggered.All() {
		if still(id) && s.Counters[id].legionary() && !offered.Has(id) {
			offered = s.offerExtension(t, g, id)
		}
	}
}

// extends reports whether the top of a stack can slide into a hex (SPQR-44).
func (s *State) extends(id ID, to Hex) bool {
	u := &s.Units[id]
	d := s.dirTo(u.At, to)
	return u.Under != 0 && !u.Is(Engaged) && d != Dirs && u.Face.Arc(d) == Flank && s.Top(to) == 0 && s.At(to).Terrain == Clear &&
		s.At(u.At).Edges[d] != Wall && s.slides(id, u.Pose, d) && !s.InZOC(to, s.side(id))
}

func (s *State) extensions(menu []Action, id ID) []Action {
	u := &s.Units[id]
	for _, n := range [2]int{-3, 3} {
		if to := s.Next(u.At, u.Face.Dir(n)); s.extends(id, to) {
			menu = append(menu, Action{Verb: Extend, Unit: id, Hex: to})
		}
	}
	return menu
}

func (s *State) extend(t Table, id ID, to Hex) {
	from := s.Units[id].Pose
	s.Put(id, 0, Pose{At: to, Face: from.Face})
	s.tellAt(t, scene.EventMove, []Hex{from.At, to}, "SPQR-44", "{u} extends the line to {h}.", int(id), int(to))
	s.raiseAlarm(t, id)
	s.menace(t, id, from)
}

// offerExtension lets the stacks of a unit's line spread out, and returns the line.
func (s *State) offerExtension(t Table, g *march, id ID) (line Set) {
	side := s.side(id)
	for r := range s.Armies[side].chart {
		if s.allows(id, r, abreast) && line == (Set{}) {
			line = s.trace(0, id, r, abreast, &everyone)
		}
	}
	for {
		menu := append(t.Menu(), Action{Verb: Pass})
		for member := range line.All {
			if s.Units[member].Under != 0 {
				menu = s.extensions(menu, member)
			}
		}
		if len(menu) > 1 {
			s.showMove(t, g)
		}
		a := s.askAbout(t, AskExtend, "SPQR-44", id, g.id, menu)
		if a.Verb == Pass {
			return line
		}
		s.extend(t, a.Unit, a.Hex)
	}
}

// everyone holds every unit.
var everyone = func() (set Set) {
	for id := ID(1); id < MaxUnits; id++ {
		set.Add(id)
	}
	return set
}()

// makePlans lets a side lay real or dummy plans of withdrawal on its leaders (SPQR-49).
func (s *State) makePlans(t Table, side game.Side) {
	oc := s.Armies[side].Commander
	if !s.Leaders[oc].Serving() || !s.Officers[oc].Elite && s.Rated(oc).Initiative < 6 {
		return
	}
	for {
		menu := append(t.Menu(), Action{Verb: Pass})
		for l := range s.Armies[side].Leaders {
			if !s.Leaders[l].Is(Planned) && s.plannedUnit(l) != 0 {
				menu = append(menu, Action{Verb: Plan, Leader: l}, Action{Verb: Feign, Leader: l})
			}
		}
		if len(menu) == 1 {
			return
		}
		a := t.Ask(Question{Side: side, Kind: AskPlan, Secret: true, Options: menu})
		if a.Verb == Pass {
			return
		}
		s.Leaders[a.Leader].Status |= Planned | pick(a.Verb == Plan, genuine, 0)
		s.tell(t, scene.EventNote, "SPQR-49", "{l} is given a sealed plan, real or dummy.", int(a.Leader))
	}
}

// plannedUnit returns the nearest unit of an infantry line for which a leader could hold a plan, or 0.
func (s *State) plannedUnit(l LeaderID) (best ID) {
	anchors, at := s.anchors(l), Pose{At: s.Leaders[l].At}
	for id := range anchors.All {
		u, k := &s.Units[id], &s.Counters[id]
		if u.Where == OnMap && k.Type.Infantry() && k.Type != SK && k.rows != 0 && !u.Is(Routed) &&
			(best == 0 || s.Apart(u.Pose, at) < s.Apart(s.Units[best].Pose, at)) {
			best = id
		}
	}
	return best
}

func (s *State) plannedLine(l LeaderID) Set {
	if id := s.plannedUnit(l); id != 0 {
		return s.lineThrough(l, id)
	}
	return Set{}
}

// planComesDue turns up the plan of a leader who activates.
func (s *State) planComesDue(t Table, l LeaderID) {
	leader := &s.Leaders[l]
	if leader.Is(Planned) && !leader.Is(shown) {
		s.Matter.Leader = l
		t.Ask(Question{Side: s.Active, Kind: AskReveal, Options: append(t.Menu(), Action{Verb: pick(leader.Is(genuine), Plan, Feign), Leader: l})})
		leader.Status ^= pick(leader.Is(genuine), shown, Planned)
		s.tell(t, scene.EventNote, "SPQR-49", pick(leader.Is(genuine), "The plan of {l} is real, and binds him.", "The plan of {l} was a dummy."), int(l))
	}
	if leader.Is(genuine) {
		s.Phase.bound = s.plannedLine(l)
	}
}

// offerPullBack lets a planned line go back one hex from enemy infantry. A dummy's owner is asked too.
func (s *State) offerPullBack(t Table, id, enemy ID) {
	side := s.side(id)
	for l := range s.Armies[side].Leaders {
		leader := &s.Leaders[l]
		if !leader.Is(Planned) || !s.Officers[l].Commands.Has(id) {
			continue
		}
		line := s.plannedLine(l)
		if !line.Has(id) {
			continue
		}
		menu := append(t.Menu(), Action{Verb: Pass})
		if leader.Is(genuine) {
			menu = append(menu, Action{Verb: PullBack})
		}
		s.Matter.Unit, s.Matter.Enemy, s.Matter.Leader = id, enemy, l
		if t.Ask(Question{Side: side, Kind: AskPullBack, Options: menu}).Verb == Pass {
			continue
		}
		leader.Status |= shown | Finished
		s.tell(t, scene.EventNote, "SPQR-49", "{l} pulls his line back as planned.", int(l))
		s.withdrawAll(t, &line, enemy, true)
		return
	}
}
