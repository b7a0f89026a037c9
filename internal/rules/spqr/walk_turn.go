package spqr

import "punica/internal/game"

// TurnCost is the MP for turning through a number of corners (SPQR-30).
func (k *Counter) TurnCost(corners int) int {
	switch {
	case k.Type == SK:
		return 0
	case k.Type == EL:
		return 2 * corners
	case k.Colour != 0 && k.Type.Infantry():
		return min(corners, 1)
	}
	return corners
}

func (s *State) tryTurn(m *mover, w *Walker, face Facing) *fault {
	corners, rough := w.Face.Angle(face)/2, s.At(w.At).Terrain.rough()
	switch {
	case face%2 != w.Face%2 || corners == 0:
		return badFacing
	case m.driven && w.Steps > 0:
		return stampede
	case m.k.Type == PH:
		if corners != 3 || w.Column || rough || s.At(w.Tail).Terrain.rough() || s.Held(w.Pose, m.side) {
			return phalanxTurn
		}
		w.MP += 3
		w.Pose = Pose{w.Tail, w.At, face}
		return nil
	}
	w.Face = face
	w.MP += int8(m.k.TurnCost(corners))
	if rough && m.k.Type != EL && m.k.Type != SK {
		w.Hits += int8(corners)
	}
	if w.Steps == 0 && m.held > 0 && (!m.turns || int(w.MP) > (m.k.MA+1)/2) {
		return pinnedTurn
	}
	return nil
}

// pivoted returns a phalanx's pose after a pivot, and the half that moves with its direction (SPQR-32).
func (g *Grid) pivoted(p Pose, right bool) (to Pose, from Hex, d Dir) {
	if right {
		d = p.Face.Dir(1)
		return Pose{g.Next(p.At, d), p.Tail, p.Face.Plus(2)}, p.At, d
	}
	d = p.Face.Dir(-1)
	return Pose{p.At, g.Next(p.Tail, d), p.Face.Plus(-2)}, p.Tail, d
}

func (s *State) tryPivot(m *mover, w *Walker, right bool) *fault {
	if m.k.Type != PH || w.Column {
		return noPivot
	}
	to, from, d := s.pivoted(w.Pose, right)
	wheel := !s.InZOC(from, m.side) && s.Held(w.Pose, m.side)
	if w.Stopped && !wheel {
		return moveOver
	}
	if f := s.mayGo(m, w); f != nil && !wheel {
		return f
	}
	if f := s.crosses(m, w, from, d); f != nil {
		return f
	}
	s.pay(m, w, s.Cost(PH, from, d, false, int(w.climbed)))
	w.Hits++
	w.wheeled, w.ended, w.Pose = wheel && s.gripped(w.Pose, m.side), wheel, to
	return s.arrive(m, w)
}

// gripped reports whether an enemy other than skirmishers holds a pose.
func (s *State) gripped(p Pose, side game.Side) bool {
	near := s.EnemiesWithin(p, side, 1)
	for _, enemy := range near.All() {
		if s.Counters[enemy].Type != SK && s.Holds(enemy, p) {
			return true
		}
	}
	return false
}

// unfolded returns the pose of a column that forms line again (SPQR-38).
func unfolded(p Pose, right bool) Pose {
	switch {
	case p.Tail == Nowhere:
		return Pose{At: p.At, Face: p.Face.Plus(pick(right, 1, -1))}
	case right:
		return Pose{p.Tail, p.At, p.Face.Plus(-3)}
	}
	return Pose{p.At, p.Tail, p.Face.Plus(3)}
}

func (s *State) tryForm(m *mover, w *Walker, face Facing) *fault {
	u, phalanx := &s.Units[m.id], m.k.Type == PH
	stacked := m.with != 0 || w.over != [2]ID{} || w.Steps == 0 && u.Under != 0
	switch {
	case !m.k.Type.Infantry() || m.k.Type == SK || stacked || s.Held(w.Pose, m.side) || w.Face.Angle(face) != pick(phalanx, 3, 1):
		return noColumn
	case !w.Column && int(u.Hits+w.Hits)+count(u.Is(Moved)) >= m.k.TQ-2:
		return columnRouts
	case phalanx && w.Column:
		if w.Pose, w.headRight = unfolded(w.Pose, w.headRight), false; w.Face != face {
			return noColumn
		}
	case phalanx && face == w.Face.Plus(3):
		w.At, w.Tail, w.headRight = w.Tail, w.At, true
	}
	w.Face, w.Column, w.ended = face, !w.Column, true
	w.MP++
	return nil
}
