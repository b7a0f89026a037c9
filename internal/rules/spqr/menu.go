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
		reach := s.ambitOf(p.Leader)
		near := s.Officers[p.Leader].Commands
		if len(s.Wings) == 1 {
			near = s.around(s.Leaders[p.Leader].At, s.Active, reach.most)
		}
		for id := range near.All {
			if s.takesIn(&reach, id) {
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

// unitOrders adds the orders for a unit of the line in hand, or else for one in range of a leader with orders left.
func (s *State) unitOrders(menu []Action, id ID) []Action {
	p, u := &s.Phase, &s.Units[id]
	if s.heeds(id, Stay) != nil {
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
	if u.Hits == 0 && u.Under == 0 && !u.Is(Routed) {
		return menu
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
	// tips[i] has made i of its steps to the right. A column's steps to the left go straight ahead.
	var tips [maxMA + 3]tip
	tips[0] = tip{*from, a.Path, true}
	dirs := [2]Dir{from.Face.Dir(-1 + count(from.Column)), from.Face.Dir(1 + count(from.Column))}
	start, backward := a.Path, from.Face.Angle(s.Units[m.id].Face) > 2
	// Every step takes at least 1 MP.
	for depth, alive := 1, true; alive && depth <= m.mp-int(from.MP); depth++ {
		alive = false
		for i := depth; i >= 0; i-- {
			best, spoke := &tips[i], i == 0 || i == depth || abs(2*i-depth) <= 1
			if best.live = best.live && (spoke || !backward) && s.grow(m, best, dirs[0], n+depth-1); !spoke && backward {
				continue
			}
			// A step from the other side can do better only if this one has met with some cost.
			if i > 0 && tips[i-1].live && (!best.live || best.Hits > 0 || best.MP > from.MP+int8(depth)) {
				if other := tips[i-1]; s.grow(m, &other, dirs[1], n+depth-1) && (!best.live || other.Hits < best.Hits || other.Hits == best.Hits && other.MP < best.MP) {
					*best = other
				}
			}
			if !best.live {
				continue
			}
			if alive = true; n == 0 || spoke || s.besideEnemy(best.Pose, m.side) || s.At(best.At).plain != 63 {
				a.Path = best.path
				menu = s.offer(menu, m, &best.Walker, a, n+depth)
			}
		}
	}
	a.Path = start
	return menu
}

// tip is the end of one path of a fan.
type tip struct {
	Walker
	path Path
	live bool
}

// grow makes a step the op at an index of a tip's path, and reports whether it is legal.
func (s *State) grow(m *mover, t *tip, d Dir, index int) bool {
	t.path[index] = stepOp(d)
	return s.strolls(m, &t.Walker, d) || s.try(m, &t.Walker, stepOp(d)) == nil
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
