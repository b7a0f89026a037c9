package spqr

// This file builds the menus of the move and fire segment. They hold a selection: a person may give any legal order.
// A move is chosen in two stages, first the unit and then its path, so that no menu is long.

// orderMenu lists the lines that can be commanded, the units that can be picked to move, and every other order.
func (s *State) orderMenu(menu []Action) []Action {
	p, army := &s.Phase, &s.Armies[s.Active]
	if s.anyLineFault() == nil {
		among := s.unordered()
		menu = s.lines(menu, p.Leader, &p.anchors, &among)
	}
	if p.Lines > 0 {
		for id := range p.Line.All {
			menu = s.unitOrders(menu, id)
		}
	} else if s.OrdersLeft() > 0 {
		leader, reach := &s.Leaders[p.Leader], s.Rated(p.Leader).Range
		reach += 1 + reach*count(s.At(leader.At).Camp)
		for id := range s.Officers[p.Leader].Commands.All {
			if u := &s.Units[id]; u.Where == Waiting || u.Where == OnMap && s.Distance(leader.At, u.At) <= reach {
				menu = s.unitOrders(menu, id)
			}
		}
		menu = s.commanderOrders(menu)
	}
	for l := range army.Leaders {
		if (l == p.Leader || p.Leader == army.Commander) && s.summonFault(l) == nil {
			menu = append(menu, Action{Verb: Summon, Leader: l})
		}
	}
	if s.Silenced(p.Leader) && p.kind == firstPhase && p.Orders+p.Lines == 0 && !p.Obliged {
		menu = append(menu, Action{Verb: Defer})
	}
	if len(menu) == 0 || s.mayEnd() {
		menu = append(menu, Action{Verb: Done})
	}
	return menu
}

func (s *State) unitOrders(menu []Action, id ID) []Action {
	p, u := &s.Phase, &s.Units[id]
	if s.takesOrder(id, Stay) != nil {
		return menu
	}
	single := p.Lines == 0
	if p.manner != Fire && p.bound == (Set{}) && s.ableFault(id, Move) == nil {
		menu = append(menu, Action{Verb: Pick, Unit: id})
		if !single && u.Under != 0 {
			menu = s.extensions(menu, id)
		}
	}
	if p.manner != Move && u.Ammo[0] != NoAmmo && s.ableFault(id, Fire) == nil {
		menu = s.shots(menu, Fire, id)
	}
	for _, verb := range [...]Verb{Recover, Rally, Swap} {
		if single && s.ableFault(id, verb) == nil {
			menu = append(menu, Action{Verb: verb, Unit: id})
		}
	}
	return menu
}

// Escorted returns a unit's move with the unit beneath it and the leader in its hex, as far as they may come.
func (s *State) Escorted(id ID) Action {
	a := Action{Verb: Move, Unit: id, With: s.Units[id].Under, Ride: true}
	if s.Units[id].Where == Waiting {
		a.Ride = false
		for other := id + 1; other <= s.Armies[s.Active].Last && a.With == 0; other++ {
			if a.With = other; s.Units[other].Where != Waiting || s.companyFault(&a) != nil {
				a.With = 0
			}
		}
		return a
	}
	if s.companyFault(&a) == cannotRide {
		a.Ride = false
	}
	if s.companyFault(&a) != nil {
		a.With = 0
	}
	return a
}

// MoveMenu lists a unit's moves: any one turn, then straight on or obliquely, and then a turn to face an enemy or its old front.
func (s *State) MoveMenu(menu []Action, id ID) []Action {
	a, u := s.Escorted(id), &s.Units[id]
	menu = append(menu, Action{Verb: Stay, Unit: id})
	if u.Where == Waiting {
		return s.entries(menu, &a)
	}
	menu = s.harassments(menu, id)
	m, start, _ := s.setOut(&a)
	if u.Is(Engaged) {
		for d := range Dirs {
			menu = s.offerAfter(menu, &m, start, &a, 0, stepOp(d))
		}
		return menu
	}
	menu = s.fan(menu, &m, &start, &a, 0)
	turns := [...]Op{turnOp(u.Face.Plus(6)), PivotLeft, PivotRight, 0, 0}
	if m.k.Type != PH {
		turns = [...]Op{turns[0], turnOp(u.Face.Plus(2)), turnOp(u.Face.Plus(-2)), turnOp(u.Face.Plus(4)), turnOp(u.Face.Plus(-4))}
	}
	for _, op := range turns {
		if w := start; op != 0 && s.try(&m, &w, op) == nil {
			a.Path = Path{op}
			// On open ground the other fans cover every direction between them.
			if menu = s.offer(menu, &m, &w, &a, 1); w.Face.Angle(u.Face) != 4 || s.At(u.At).plain != 63 {
				menu = s.fan(menu, &m, &w, &a, 1)
			}
		}
	}
	a.Path = Path{}
	for _, n := range [2]int{-1, 1} {
		menu = s.offerAfter(menu, &m, start, &a, 0, formOp(u.Face.Plus(n*pick(m.k.Type == PH, 3, 1))))
	}
	return menu
}

// entries lists a reserve's ways on: by each entry hex, as far as it can go or one hex less.
func (s *State) entries(menu []Action, a *Action) []Action {
	for _, h := range s.Wings[s.Counters[a.Unit].Wing].Entries {
		a.Hex, a.Path = h, Path{}
		m, w, f := s.setOut(a)
		for n := 0; f == nil; n++ {
			if s.endFault(&m, &w) == nil {
				menu = append(menu, *a)
			}
			a.Path[n] = stepOp(w.Face.Dir(1 - n%2*2))
			f = s.try(&m, &w, a.Path[n])
		}
	}
	return menu
}

// fan adds the moves that go on from a walker without turning. The first n ops of a's path led to it.
// Backward, or after a turn in the open, only the hexes on the fan's two edges and its middle are offered.
func (s *State) fan(menu []Action, m *mover, from *Walker, a *Action, n int) []Action {
	type tip struct {
		Walker
		path Path
		live bool
	}
	// tips[i] has made i of its steps to the right. A column's steps to the left go straight ahead.
	var tips [maxMA + 3]tip
	tips[0] = tip{*from, a.Path, true}
	ops := [2]Op{stepOp(from.Face.Dir(-1 + count(from.Column))), stepOp(from.Face.Dir(1 + count(from.Column)))}
	start, backward := a.Path, from.Face.Angle(s.Units[m.id].Face) > 2
	for depth, alive := 1, true; alive && depth < len(tips); depth++ {
		alive = false
		for i := depth; i >= 0; i-- {
			var best tip
			spoke := i == 0 || i == depth || abs(2*i-depth) <= 1
			if !spoke && backward {
				tips[i].live = false
				continue
			}
			for right, op := range ops {
				if i < right || !tips[i-right].live {
					continue
				}
				was := &tips[i-right]
				if w := was.Walker; s.try(m, &w, op) == nil && (!best.live || w.Hits < best.Hits || w.Hits == best.Hits && w.MP < best.MP) {
					best = tip{w, was.path, true}
					best.path[n+depth-1] = op
					if w.Hits == 0 && w.MP == from.MP+int8(depth) {
						break
					}
				}
			}
			if tips[i] = best; !best.live {
				continue
			}
			alive, a.Path = true, best.path
			if n == 0 || spoke || s.besideEnemy(best.Pose, m.side) || s.At(best.At).plain != 63 {
				menu = s.offer(menu, m, &best.Walker, a, n+depth)
			}
		}
	}
	a.Path = start
	return menu
}

// offer adds a move of n ops, and the useful ways to round it off.
func (s *State) offer(menu []Action, m *mover, w *Walker, a *Action, n int) []Action {
	if s.endFault(m, w) == nil {
		menu = append(menu, *a)
	}
	if w.Stopped || w.Steps == 0 || int(w.MP) >= m.mp+count(m.k.Type == SK) {
		return menu
	}
	if s.At(w.At).Exit || s.At(w.Tail).Exit {
		menu = s.offerAfter(menu, m, *w, a, n, Exit)
	}
	switch old := s.Units[m.id].Face; {
	case m.k.Type == PH:
	case w.Column:
		menu = s.offerAfter(menu, m, *w, a, n, formOp(w.Face.Plus(-1)))
		menu = s.offerAfter(menu, m, *w, a, n, formOp(w.Face.Plus(1)))
	case s.Near(w.At, m.side.Other()):
		for face := North; face < Facings; face += 2 {
			if face != w.Face && s.EnemyAt(s.Next(w.At, face.Dir(-1)), m.side)|s.EnemyAt(s.Next(w.At, face.Dir(1)), m.side) != 0 {
				menu = s.offerAfter(menu, m, *w, a, n, turnOp(face))
			}
		}
	case w.Face != old && int(w.MP)+m.k.TurnCost(w.Face.Angle(old)/2) >= m.mp-1:
		menu = s.offerAfter(menu, m, *w, a, n, turnOp(old))
	}
	return menu
}

func (s *State) offerAfter(menu []Action, m *mover, w Walker, a *Action, n int, op Op) []Action {
	if s.try(m, &w, op) == nil && s.endFault(m, &w) == nil {
		menu = append(menu, *a)
		menu[len(menu)-1].Path[n] = op
	}
	return menu
}
