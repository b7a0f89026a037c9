package spqr

import "punica/internal/scene"

// retreat is one way to withdraw.
type retreat struct {
	Pose
	dirs              [maxMA]Dir
	n, mp, hits, rise int8
}

// retreats lists a unit's ways to withdraw, after the way of staying put.
type retreats struct {
	all [64]retreat
	n   int
}

// MayWithdraw reports whether a unit is quick and free enough to withdraw from an enemy (SPQR-45, SPQR-46).
func (s *State) MayWithdraw(id, enemy ID) bool {
	u, k := &s.Units[id], &s.Counters[id]
	return k.MA+count(k.Type == SK) > s.Counters[enemy].Pace() && s.reacts(id) && !u.Is(Engaged) && !s.Held(u.Pose, k.Side)
}

func (s *State) spareMP(id, enemy ID) int { return s.Counters[id].MA - s.Counters[enemy].Pace() }

// findRetreats finds the cheapest way to each hex that a unit can withdraw through: within
// some MP, or else within a number of hexes at any cost (SPQR-46).
func (s *State) findRetreats(r *retreats, id, enemy ID, mp, hexes int) {
	u, k, threat := &s.Units[id], &s.Counters[id], s.Units[enemy].Pose
	r.all[0], r.n = retreat{Pose: u.Pose}, 1
	for i := 0; i < r.n; i++ { //nolint:intrange // the queue grows
		from := r.all[i]
		if int(from.mp) >= mp && int(from.n) >= hexes {
			continue
		}
		for d := range Dirs {
			to := from
			if to.Pose = s.shifted(from.Pose, d); !s.withdrawsBy(id, from.Pose, d) || s.Apart(to.Pose, threat) <= s.Apart(from.Pose, threat) {
				continue
			}
			c := s.slideCost(k.Type, from.Pose, d, int(from.rise))
			if friend := s.Top(to.At); friend != 0 && friend != id {
				c.Hits += count(s.jostles(id, u.Under, friend))
			}
			if k.Type.Cavalry() && s.besideEnemy(to.Pose, k.Side) {
				beside, _ := s.elephantsBy(to.Pose, k.Side)
				c.Hits += 2 * count(beside) // SPQR-89
			}
			to.dirs[to.n] = d
			to.n, to.mp, to.hits, to.rise = to.n+1, to.mp+int8(c.MP), to.hits+int8(c.Hits), to.rise+int8(c.Climb)
			if int(to.mp) <= mp || int(to.n) <= hexes {
				r.keep(&to)
			}
		}
	}
}

func (r *retreats) keep(way *retreat) {
	for i := range r.all[:r.n] {
		if old := &r.all[i]; old.At == way.At {
			if way.hits < old.hits || way.hits == old.hits && way.mp < old.mp {
				*old = *way
			}
			return
		}
	}
	if r.n < len(r.all) {
		r.all[r.n] = *way
		r.n++
	}
}

// withdrawsBy reports whether a withdrawal can cross a hexside (SPQR-46, SPQR-97, AFR-6).
func (s *State) withdrawsBy(id ID, p Pose, d Dir) bool {
	k := &s.Counters[id]
	if !s.slides(id, p, d) {
		return false
	}
	for from := range p.Halves {
		h, edge := s.Next(from, d), s.At(from).Edges[d]
		if ground := s.At(h).Terrain; ground == Woods || ground == Marsh || edge == Wall || edge == Cliff && k.Type != SK ||
			s.EnemyAt(h, k.Side) != 0 || s.InZOC(h, k.Side) || s.Units[s.Top(h)].Is(Column) {
			return false
		}
	}
	return true
}

func (s *State) addRetreats(menu []Action, r *retreats, id ID) []Action {
	for _, way := range r.all[1:r.n] {
		if s.vacant(id, way.Pose) {
			menu = append(menu, Action{Verb: Withdraw, Hex: way.At})
		}
	}
	return menu
}

// offerWithdrawal lets a unit, or its line of cavalry, withdraw from an enemy that approaches (SPQR-45, SPQR-48).
func (s *State) offerWithdrawal(t Table, id, enemy ID) {
	var r retreats
	s.findRetreats(&r, id, enemy, s.spareMP(id, enemy), 2*count(s.Counters[id].Type == SK))
	menu, line := s.addRetreats(append(t.Menu(), Action{Verb: Pass}), &r, id), s.cavalryLine(id, enemy)
	if line.Len() > 1 {
		menu = append(menu, Action{Verb: WithdrawLine})
	}
	switch a := s.askAbout(t, AskWithdraw, "SPQR-45", id, enemy, menu); a.Verb {
	case Withdraw:
		s.Units[id].Flags |= withdrewAlone
		s.withdrawTo(t, &r, id, enemy, a.Hex, true)
	case WithdrawLine:
		s.withdrawAll(t, &line, enemy, false)
	}
}

// cavalryLine returns the line that can withdraw as a whole with a unit, or none (SPQR-48).
func (s *State) cavalryLine(id, enemy ID) Set {
	if !s.Counters[id].Type.Cavalry() {
		return Set{}
	}
	for l := range s.Armies[s.side(id)].Leaders {
		line := s.lineThrough(l, id)
		able := line.Len() > 1
		for member := range line.All {
			able = able && s.MayWithdraw(member, enemy) && !s.Units[member].Is(withdrewAlone)
		}
		if able {
			return line
		}
	}
	return Set{}
}

// withdrawAll takes each unit of a line as far back as it may go, the furthest from the enemy first: one hex if planned.
func (s *State) withdrawAll(t Table, line *Set, enemy ID, planned bool) {
	threat := s.Units[enemy].Pose
	for left := *line; left != (Set{}) && s.Units[enemy].Pose == threat; {
		id := left.first()
		for other := range left.All {
			if s.Apart(s.Units[other].Pose, threat) > s.Apart(s.Units[id].Pose, threat) {
				id = other
			}
		}
		left.remove(id)
		u := &s.Units[id]
		if !s.reacts(id) || s.Held(u.Pose, s.side(id)) {
			continue
		}
		var r retreats
		s.findRetreats(&r, id, enemy, s.spareMP(id, enemy)*count(!planned), count(planned))
		best, most := Nowhere, -99
		for _, way := range r.all[1:r.n] {
			worth := -4 * int(way.hits)
			for _, d := range way.dirs[:way.n] {
				worth += 1 + 2*count(u.Face.Arc(d) == Rear)
			}
			if s.vacant(id, way.Pose) && worth > most {
				best, most = way.At, worth
			}
		}
		if best != Nowhere {
			s.withdrawTo(t, &r, id, enemy, best, false)
		}
	}
}

// withdrawTo carries out a withdrawal and charges for it (SPQR-47). If turns is set, spare MP may buy a turn.
func (s *State) withdrawTo(t Table, r *retreats, id, enemy ID, to Hex, turns bool) {
	u, k, way := &s.Units[id], &s.Counters[id], &r.all[0]
	for i := range r.all[:r.n] {
		if r.all[i].At == to {
			way = &r.all[i]
		}
	}
	from, arc := u.Pose, s.Angle(u.Pose, s.Units[enemy].Pose)
	s.blame = enemy
	s.suffer(t, id, count(arc == Rear || arc == Flank && k.Type != SK), "SPQR-47", "for withdrawing from an enemy not to its front")
	if s.settle(t); u.Pose != from || u.Is(Routed) || !s.vacant(id, way.Pose) {
		return
	}
	leaders := s.escort(t, id, false)
	var path route
	path.add(from.At)
	for _, d := range way.dirs[:way.n] {
		path.add(s.Next(path.hexes[path.n-1], d))
	}
	s.Put(id, u.Under, way.Pose)
	s.bring(leaders, to)
	s.tellAt(t, scene.EventRetreat, path.all(), "SPQR-46", "{u} withdraws from {u} to {h}.", int(id), int(enemy), int(to))
	for _, h := range path.hexes[1 : path.n-1] {
		if friend := s.Top(h); friend != 0 && friend != id && s.jostles(id, u.Under, friend) {
			s.suffer(t, friend, 1, "SPQR-42", "as friends push through")
		}
	}
	s.suffer(t, id, int(way.hits), "SPQR-46", "on the way")
	if k.Type == LG {
		s.checkStack(t, id, simple, "SPQR-47", "after withdrawing", 0, "")
	} else if k.Type.Infantry() && !k.skirmishes() {
		s.suffer(t, id, 1, "SPQR-47", "for withdrawing")
	}
	s.menace(t, id, from)
	if s.settle(t); !turns || u.Pose != way.Pose || u.Is(Routed) || k.Type == PH {
		return
	}
	menu, spare := append(t.Menu(), Action{Verb: Face, Face: u.Face}), s.spareMP(id, enemy)-int(way.mp)
	for face := North; face < Facings && spare > 0; face += 2 {
		if face != u.Face && k.TurnCost(u.Face.Angle(face)/2) <= spare {
			menu = append(menu, Action{Verb: Face, Face: face})
		}
	}
	s.offerFacing(t, id, "SPQR-46", menu)
}

// offerFacing lets a unit's owner face it as a menu allows.
func (s *State) offerFacing(t Table, id ID, rule string, menu []Action) {
	if a := s.askAbout(t, AskFace, rule, id, 0, menu); a.Face != s.Units[id].Face {
		s.turnTo(id, a.Face)
		s.tell(t, scene.EventMove, rule, "{u} turns to face {f}.", int(id), int(a.Face))
	}
}

// WithdrawalHits writes, for each option of the withdrawal in hand, the hits that its path would cost.
func (s *State) WithdrawalHits(options []Action, hits []int32) {
	var r retreats
	id, enemy := s.Matter.Unit, s.Matter.Enemy
	s.findRetreats(&r, id, enemy, s.spareMP(id, enemy), 2*count(s.Counters[id].Type == SK))
	for i := range options {
		for _, way := range r.all[1:r.n] {
			if options[i].Hex == way.At {
				hits[i] = int32(way.hits)
			}
		}
	}
}
