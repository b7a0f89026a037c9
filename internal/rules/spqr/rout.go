package spqr

import "punica/internal/scene"

// trails remembers the latest routs of a step, for pursuers to follow.
type trails struct {
	all [24]trail
	n   int
}

type trail struct {
	id   ID
	dirs [maxMA + 2]Dir
	n    uint8
	// off is set if it ran off the map.
	off bool
}

func (ts *trails) start(id ID) *trail {
	tr := &ts.all[ts.n%len(ts.all)]
	*tr = trail{id: id}
	ts.n++
	return tr
}

func (ts *trails) of(id ID) (dirs []Dir, off bool) {
	for i := range ts.all[:min(ts.n, len(ts.all))] {
		if tr := &ts.all[i]; tr.id == id {
			return tr.dirs[:tr.n], tr.off
		}
	}
	return nil, false
}

// settle routs every unit whose hits have reached its TQ, one after another (SPQR-7, SPQR-82).
func (s *State) settle(t Table) {
	if s.settling {
		return
	}
	s.settling = true
	for id := s.shaken.first(); id != 0; id = s.shaken.first() {
		s.shaken.remove(id)
		s.giveWay(t, id, false)
	}
	s.settling = false
}

// giveWay routs or destroys a unit that has no room for more hits, and with it the rest of its stack if it must (SPQR-41).
func (s *State) giveWay(t Table, id ID, inShock bool) {
	u := &s.Units[id]
	switch {
	case u.Where != OnMap || s.Room(id) > 0:
		return
	case u.Is(Routed):
		s.eliminate(t, id, "SPQR-80", "{u}, hit as it runs, is destroyed")
		return
	}
	top := s.Top(u.At)
	other := pick(top == id, u.Under, top)
	if other == top && s.Room(top) > 0 {
		w := s.rollFor(t, checkDie, top)
		holds := w.face <= s.Limit(top)
		s.rolled(t, &w, !holds, "SPQR-41", pick(holds, "{u} needs {n} or less to stay as its support breaks.|It stays.",
			"{u} needs {n} or less to stay as its support breaks.|It goes too."), int(top), s.Limit(top))
		other = pick(holds, 0, other)
	}
	if s.rout(t, id, inShock, other == 0 && top != id); other != 0 {
		s.rout(t, other, inShock, false)
	}
}

// rout breaks a unit (SPQR-80). If it leaves a unit in its hex, leaders stay with that one.
func (s *State) rout(t Table, id ID, inShock, leaves bool) {
	u, k := &s.Units[id], &s.Counters[id]
	switch {
	case u.Where != OnMap:
	case k.Type == SK:
		s.eliminate(t, id, "SPQR-80", "{u} scatters")
	case k.Type == EL:
		s.rampage(t, id)
	default:
		if u.Is(Column) {
			u.Pose = unfolded(u.Pose, u.Is(headRight))
		}
		u.Hits, u.Flags = 0, u.Flags&^(Column|headRight|Engaged|Charging|Standing|entered|loaded)|Routed
		if k.Type.Infantry() {
			u.Ammo = [2]Ammo{}
		}
		stays := s.sheltered(id) && !inShock && s.OnTop(id) && u.Under == 0
		s.tell(t, scene.EventLoss, "SPQR-80", "{u} routs.", int(id))
		if !stays {
			s.flee(t, id, 2, 0, leaves)
		}
	}
}

// sheltered reports whether a unit is in its own camp (AFR-25).
func (s *State) sheltered(id ID) bool { return s.At(s.Units[id].At).Camp && s.side(id) == s.CampSide }

// fleeFar is the flight of a routed unit at its full MA (SPQR-83).
func (s *State) fleeFar(t Table, id ID) {
	s.flee(t, id, 0, s.Counters[id].MA, false)
	s.settle(t)
}

// flight is a rout move being made. The unit stays in its old hex until it has found a new one.
type flight struct {
	id ID
	Pose
	path route
	// toCamp is set if it makes for the camp.
	toCamp bool
}

// flee runs a routed unit for its edge, by a number of hexes or else of MP (SPQR-81, SPQR-82).
func (s *State) flee(t Table, id ID, hexes, mp int, leaves bool) {
	u, k := &s.Units[id], &s.Counters[id]
	f, home := flight{id: id, Pose: u.Pose, toCamp: s.sheltered(id)}, s.Armies[k.Side].Home
	if k.Type != PH {
		f.Face = home
	} else if f.Face.Angle(home) > 3 != !s.leadsOn(&f) {
		f.Pose = Pose{f.Tail, f.At, f.Face.Plus(6)}
	}
	if toCamp := s.At(f.At).ToCamp; k.Side == s.CampSide && !f.toCamp && k.Type != PH && toCamp < 255 {
		f.toCamp = s.askAbout(t, AskRefuge, "AFR-25", id, 0, either(t, Action{Verb: Refuge})).Verb == Refuge
	}
	var leaders uint32
	if !leaves {
		leaders = s.escort(t, id, false)
	}
	f.path.add(f.At)
	tr, extra := s.trails.start(id), false
	for {
		d := s.flightStep(t, &f)
		if d == Dirs {
			s.perish(t, &f, leaders, "SPQR-81", "{u} has nowhere to run, and is destroyed")
			return
		}
		to, cost := s.shifted(f.Pose, d), 1
		gone := !s.On(to.At) || to.Tail != Nowhere && !s.On(to.Tail)
		if !gone {
			cost = s.slideCost(k.Type, f.Pose, d, 0).MP
		}
		if hexes == 0 && cost > mp && f.path.n > 1 && !extra {
			if extra = true; s.vacant(id, f.Pose) {
				break
			}
			s.jolt(t, &f, true)
		} else if !extra && f.path.n > 1 {
			s.jolt(t, &f, false)
		}
		if mp == k.MA && hexes == 0 {
			if s.retireFire(t, id, to); u.Where != OnMap || s.Room(id) <= 0 {
				return
			}
		}
		tr.dirs[min(int(tr.n), len(tr.dirs)-1)], tr.n, tr.off = d, min(tr.n+1, uint8(len(tr.dirs))), gone
		if gone || s.At(f.At).Edges[d] == River {
			s.perish(t, &f, leaders, pick(gone, "SPQR-81", "AFR-28"), pick(gone, "{u} flees the field", "{u} is lost in the river"))
			return
		}
		f.Pose, mp = to, mp-cost
		f.path.add(to.At)
		free := s.vacant(id, to)
		if extra && (!free || s.Held(to, k.Side)) {
			s.jolt(t, &f, true)
			s.perish(t, &f, leaders, "SPQR-82", "{u} finds no room to stop, and is destroyed")
			return
		}
		done := extra || f.path.n-1 == hexes || hexes == 0 && mp <= 0
		if free && (done || f.toCamp && s.At(to.At).Camp && k.Type != PH) {
			break
		}
		if done {
			extra = true
			s.jolt(t, &f, true)
		}
	}
	from := u.Pose
	s.Put(id, 0, f.Pose)
	s.bring(leaders, f.At)
	s.tellAt(t, scene.EventRetreat, f.path.all(), "SPQR-81", "{u} runs to {h}.", int(id), int(f.At))
	s.menace(t, id, from)
}

// perish destroys a unit in flight. Its leaders get as far as the last free hex of its path.
func (s *State) perish(t Table, f *flight, leaders uint32, rule, how string) {
	s.bring(leaders, f.At)
	s.eliminate(t, f.id, rule, how)
}

// leadsOn reports whether a phalanx can take a rout step in whichever of its two ways leads toward its edge.
func (s *State) leadsOn(f *flight) bool {
	face := pick(f.Face.Angle(s.Armies[s.side(f.id)].Home) > 3, f.Face.Plus(6), f.Face)
	return max(s.wayOut(f, face.Dir(-1)), s.wayOut(f, face.Dir(1))) > 0
}

// wayOut rates a step for a routed unit: 0 if blocked, then a friend in a ZOC, a friend, and a vacant hex (SPQR-81).
func (s *State) wayOut(f *flight, d Dir) int {
	k, best := &s.Counters[f.id], 3
	for from := range f.Halves {
		h := s.Next(from, d)
		for _, seen := range f.path.all() {
			if seen == h && from == f.At {
				return 0
			}
		}
		friend := s.FriendAt(h, k.Side)
		switch zoc := s.InZOC(h, k.Side); {
		case s.At(from).Edges[d] == Wall || s.bound(f.id, from, h):
			return 0
		case f.toCamp && k.Type != PH && s.At(h).ToCamp >= s.At(from).ToCamp && !s.At(h).Camp:
			return 0
		case !s.On(h):
		case !s.Passable(k.Type, from, d) || s.EnemyAt(h, k.Side) != 0 || zoc && friend == 0:
			return 0
		case friend != 0 && friend != f.id:
			best = min(best, 2-count(zoc))
		}
	}
	return best
}

// flightStep returns the next step of a rout, or Dirs if there is none. The owner breaks ties.
func (s *State) flightStep(t Table, f *flight) Dir {
	k := &s.Counters[f.id]
	for angle := 1; angle <= pick(k.Type == PH, 1, 5); angle += 2 {
		menu, best := t.Menu(), 1
		for d := range Dirs {
			if f.Face.Angle(d.Facing()) != angle && (!f.toCamp || k.Type == PH) {
				continue
			}
			worth := s.wayOut(f, d)
			if worth > best {
				menu, best = menu[:0], worth
			}
			if worth == best {
				menu = append(menu, Action{Verb: Go, Hex: s.Next(f.At, d)})
			}
		}
		onMap := menu[:0]
		for _, a := range menu {
			if s.On(a.Hex) {
				onMap = append(onMap, a)
			}
		}
		if len(onMap) > 0 {
			return s.dirTo(f.At, s.askAbout(t, AskPath, "SPQR-81", f.id, 0, onMap).Hex)
		}
		if len(menu) > 0 {
			return s.dirTo(f.At, menu[0].Hex)
		}
	}
	if f.toCamp && !s.At(f.At).Camp {
		f.toCamp = false
		return s.flightStep(t, f)
	}
	return Dirs
}

// jolt harms the friends that a routed unit is on, as it passes or as it would end there (SPQR-42).
func (s *State) jolt(t Table, f *flight, ending bool) {
	k := &s.Counters[f.id]
	for h := range f.Halves {
		friend := s.Top(h)
		if friend == 0 || friend == f.id || h == f.Tail && friend == s.Top(f.At) {
			continue
		}
		other, roman := &s.Counters[friend], k.legionary() && s.Units[friend].Under == 0
		kin := roman && k.Colour == other.Colour && other.Type.Infantry()
		if k.Class == VE && other.skirmishes() || kin && (!ending || other.Class == VE) {
			continue
		}
		s.suffer(t, friend, 1, "SPQR-42", "as routed friends crash through")
		if ending || k.Class != VE && !roman {
			s.checkStack(t, friend, ordinary, "SPQR-42", "amid the fugitives", 0, "")
		}
	}
}

// eliminate takes a unit out of the game and scores it (SPQR-99).
func (s *State) eliminate(t Table, id ID, rule, how string) {
	at, points := s.Units[id].At, s.Counters[id].Points()
	for l := range s.Armies[s.side(id)].Leaders {
		if leader := &s.Leaders[l]; s.Officers[l].Rank == Mahout && leader.At == at {
			leader.At, leader.Where = Nowhere, Unused
		}
	}
	s.takeOff(id, Lost)
	s.Tallies[s.side(id)].Lost += points
	if t.Watching() {
		s.tellAt(t, scene.EventLoss, []Hex{at}, rule, how+": {n} rout points.", int(id), points)
	}
}

// rally tries to bring back a routed unit (SPQR-85, SPQR-86).
func (s *State) rally(t Table, id ID) {
	u, k, l := &s.Units[id], &s.Counters[id], s.Phase.Leader
	u.tried |= 1 << l
	w, need, worn := s.rollFor(t, rallyDie, id), s.Rated(l).Initiative+1, count(u.Is(Depleted))
	w.add(worn, "depleted", "SPQR-85")
	switch {
	case w.total() <= need:
		s.rolled(t, &w, true, "SPQR-85", "{u} needs {n} or less to rally.|It rallies.", int(id), need)
	case w.total() > k.TQ:
		s.rolled(t, &w, false, "SPQR-85", "{u} needs {n} or less to rally.|The roll is above its TQ.", int(id), need)
		s.eliminate(t, id, "SPQR-85", "{u} melts away")
		return
	default:
		s.rolled(t, &w, false, "SPQR-85", "{u} needs {n} or less to rally.|It will not listen.", int(id), need)
		if !s.sheltered(id) {
			s.fleeFar(t, id)
		}
		return
	}
	w = s.rollFor(t, rallyDie, id)
	w.add(2*worn, "depleted before", "SPQR-86")
	roll := w.total()
	u.Hits = int8(min(k.TQ-1, 1+count(roll >= 2)+count(roll >= 6 && k.TQ >= 6)+count(roll >= 8)))
	u.Flags = u.Flags&^Routed | Rallied | Depleted
	s.rolled(t, &w, false, "SPQR-86", "{u} re-forms, depleted.|{k}.", int(id), int(u.Hits))
	menu := t.Menu()
	for face := North; face < Facings; face += 2 {
		if k.Type != PH || u.Face.Angle(face)%6 == 0 {
			menu = append(menu, Action{Verb: Face, Face: face})
		}
	}
	s.offerFacing(t, id, "SPQR-86", menu)
}
