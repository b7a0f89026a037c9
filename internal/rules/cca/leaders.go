package cca

import "punica/internal/game"

// testLeader gives the leader on a hex, whose unit has just lost blocks, his one casualty check,
// and has him evade if the unit is gone (CCA-71, CCA-72).
func (s *State) testLeader(t Table, at Hex) {
	id := s.leaderAt[at]
	if id == 0 || s.over {
		return
	}
	alone, hit := s.unitAt[at] == 0, false
	if s.Combat.checked&(1<<id) == 0 {
		s.Combat.checked |= 1 << id
		roll := game.Roll{Die: casualtyDice, Side: s.staff[id].side.Other(), Subject: int(id), Count: 2}
		if alone {
			roll.Count = 1
		}
		faces := t.Roll(roll)
		if hit = helmets(faces) == roll.Count; t.Watching() {
			s.noteCheck(t, at, faces, hit)
		}
	}
	switch {
	case hit:
		s.killLeader(t, at, "CCA-71")
		s.settle(t)
	case alone:
		s.escape(t, at)
	}
}

// imperil kills the lone leader on a hex if he has been hit, and otherwise has him evade (CCA-73).
func (s *State) imperil(t Table, at Hex, hit bool) {
	if !hit {
		s.escape(t, at)
		return
	}
	s.killLeader(t, at, "CCA-73")
	s.settle(t)
}

func helmets(faces []uint8) int {
	var t Tally
	t.add(faces)
	return int(t[Helmet])
}

// escape is the evasion of the lone leader on a hex (CCA-74, CCA-75).
func (s *State) escape(t Table, at Hex) {
	id := s.leaderAt[at]
	side := s.staff[id].side
	s.Combat.Subject = at
	menu := s.escapes(t.Menu(), at, true)
	if len(menu) == 0 {
		s.killLeader(t, at, "CCA-74")
		s.settle(t)
		return
	}
	a := ask(t, side, AskEscape, menu)
	for h := range a.Path {
		if !s.Units[side.Other()].Has(h) {
			continue
		}
		faces := t.Roll(game.Roll{Die: escapeDice, Side: side.Other(), Subject: int(s.unitAt[h]), Count: s.EscapeDice(h)})
		if t.Watching() {
			s.noteEscapeRoll(t, at, h, faces)
		}
		if helmets(faces) > 0 {
			s.killLeader(t, at, "CCA-75")
			s.settle(t)
			return
		}
	}
	if s.putLeader(id, a.End()); t.Watching() {
		s.noteEscape(t, id, a)
	}
}

// EscapeDice is what the unit on a hex rolls at an enemy leader who slips through it (CCA-75).
func (s *State) EscapeDice(at Hex) int {
	k := s.KindAt(at)
	switch {
	case k.Arm == Elephant:
		return elephantAtLeader
	case k.Fresh && s.Blocks(at) == k.Blocks:
		return k.Attack + 1
	}
	return k.Attack
}

// escapes appends the paths open to the lone leader on a hex. If distinct, it keeps only one of
// those that end alike and pass the same enemy units.
func (s *State) escapes(menu []Action, at Hex, distinct bool) []Action {
	side := s.staff[s.leaderAt[at]].side
	w := pathfinder{
		edge: s.Edge(side), menu: menu, distinct: distinct, telling: s.Units[side.Other()],
		open: Board.Less(s.barred[side]), ends: Board.Less(s.Leaders[side]).Less(s.Pieces(side.Other())),
		shortest: 1, longest: leaderMove, leaves: true,
	}
	w.walk(Action{Verb: Escape, From: at, To: at})
	return w.menu
}
