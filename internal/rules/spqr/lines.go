package spqr

import "punica/internal/game"

// anchors returns the units through which a leader can command a line: those within
// two hexes that he can see (SPQR-22), and the reserves in his range (AFR-12).
func (s *State) anchors(l LeaderID) (set Set) {
	leader, officer := &s.Leaders[l], &s.Officers[l]
	if s.leaderInZOC(l) {
		return set
	}
	if leader.Where == OnMap {
		set.Add(s.FriendAt(leader.At, officer.Side))
		for _, offset := range s.within(2 * count(officer.Rank != Mahout)) {
			h := (leader.At + offset) % Cells
			if id := s.FriendAt(h, officer.Side); id != 0 && s.sees(leader.At, h, Unarmed) {
				set.Add(id)
			}
		}
	}
	for wing := 1; wing < len(s.Wings); wing++ {
		if !s.reachesWing(l, wing) {
			continue
		}
		for id := range s.Armies[officer.Side].Units {
			if s.Units[id].Where == Waiting && s.Counters[id].Wing == wing {
				set.Add(id)
			}
		}
	}
	return set.and(&officer.Commands)
}

// shape is a way for units to make a line (SPQR-21). A long line is abreast, with any gaps (AFR-26).
type shape uint8

const (
	abreast shape = iota
	inFile
	loose
	long
	shapes
)

// tracer finds one line.
type tracer struct {
	*State
	// reach has no leader if range does not matter.
	reach ambit
	side  game.Side
	row   uint16
	shape shape
	face  Facing
	gap   int
	// among holds the units that may be members, and tested those that have been judged.
	among        Set
	line, tested Set
	queue        [MaxUnits]ID
	n            int
}

// trace returns the largest line of a row and shape that runs through a unit.
func (s *State) trace(l LeaderID, seed ID, r int, sh shape, among *Set) Set {
	side := s.side(seed)
	tr := tracer{State: s, side: side, row: 1 << r, shape: sh, face: s.Units[seed].Face, among: *among}
	if s.Units[seed].Where == Waiting {
		for id := range among.All {
			if k := &s.Counters[id]; s.Units[id].Where == Waiting && k.Wing == s.Counters[seed].Wing && k.rows&tr.row != 0 {
				tr.line.Add(id)
			}
		}
		return tr.line
	}
	tr.gap = pick(sh == long, 99, s.Armies[side].chart[r].gap)
	if sh == loose && l != 0 {
		tr.reach = s.ambitOf(l)
	}
	tr.admit(seed)
	for i := 0; i < tr.n; i++ { //nolint:intrange // the queue grows
		for h := range s.Units[tr.queue[i]].Halves {
			for d := range Dirs {
				if arc := tr.face.Arc(d); sh == loose || (arc == Flank) != (sh == inFile) {
					tr.link(h, d, tr.gap, true)
				}
			}
		}
	}
	return tr.line
}

// admit adds a unit, with the one beneath it, if it can be a member.
func (tr *tracer) admit(id ID) bool {
	if tr.tested.Has(id) {
		return tr.line.Has(id)
	}
	tr.tested.Add(id)
	u := &tr.Units[id]
	if !tr.among.Has(id) || tr.Counters[id].rows&tr.row == 0 || u.Is(Routed) ||
		tr.shape != loose && u.Face != tr.face || tr.reach.leader != 0 && !tr.takesIn(&tr.reach, id) {
		return false
	}
	tr.line.Add(id)
	if tr.among.Has(u.Under) && tr.Counters[u.Under].rows&tr.row != 0 {
		tr.line.Add(u.Under)
	}
	tr.queue[tr.n] = id
	tr.n++
	return true
}

// link looks for members across a hexside and through a gap beyond it. screen allows one skirmisher in the gap.
func (tr *tracer) link(from Hex, d Dir, gap int, screen bool) {
	h := tr.Next(from, d)
	if !tr.On(h) || tr.At(from).Edges[d] == Wall || tr.EnemyAt(h, tr.side) != 0 {
		return
	}
	if id := tr.Top(h); id != 0 {
		switch k := &tr.Counters[id]; {
		case tr.admit(id):
			return
		case k.skirmishes() && screen:
			gap, screen = gap+count(tr.gap == 1), false
		case k.rows&tr.row == 0:
			return
		}
	}
	if gap < 2 || tr.InZOC(h, tr.side) {
		return
	}
	tr.link(h, d, gap-1, screen)
	if tr.shape == abreast || tr.shape == long {
		return
	}
	for _, next := range [2]Dir{(d + 1) % Dirs, (d + 5) % Dirs} {
		if tr.shape == loose || tr.face.Arc(next) == tr.face.Arc(d) {
			tr.link(h, next, gap-1, screen)
		}
	}
}

// allows reports whether a unit can be in a line of a row and shape this turn.
func (s *State) allows(id ID, r int, sh shape) bool {
	side := s.side(id)
	if s.Counters[id].rows&(1<<r) == 0 || s.Units[id].Where == Waiting && sh != abreast {
		return false
	}
	return sh != long || s.Turn <= s.Armies[side].chart[r].longTurns && !s.Tallies[side].longLine
}

// lines adds to a menu the largest lines, of two units or more, that run through some anchors.
// An elephant leader has no other orders, so for him one unit is enough.
func (s *State) lines(menu []Action, l LeaderID, anchors, among *Set) []Action {
	first := len(menu)
	for r := range s.Armies[s.Officers[l].Side].chart {
		for sh := range shapes {
			var seen Set
			for id := range anchors.All {
				if seen.Has(id) || !among.Has(id) || !s.allows(id, r, sh) {
					continue
				}
				line := s.trace(l, id, r, sh, among)
				seen.join(&line)
				if line.Len() > count(s.Officers[l].Rank != Mahout) {
					menu = addLine(menu, first, &line)
				}
			}
		}
	}
	return menu
}

// addLine adds a line to the options from first on, of which none is part of another.
func addLine(menu []Action, first int, line *Set) []Action {
	for i := first; i < len(menu); i++ {
		if menu[i].Set.covers(line) {
			return menu
		}
	}
	kept := menu[:first]
	for i := first; i < len(menu); i++ {
		if !line.covers(&menu[i].Set) {
			kept = append(kept, menu[i])
		}
	}
	return append(kept, Action{Verb: Line, Set: *line})
}

// shapeOf returns the plainest shape in which some units are one line, or shapes if they are none.
func (s *State) shapeOf(l LeaderID, set *Set) shape {
	for seed := range set.All {
		if s.Units[seed].Where != Waiting && !s.OnTop(seed) {
			continue
		}
		for sh := range shapes {
			for r := range s.Armies[s.side(seed)].chart {
				if s.allows(seed, r, sh) && s.trace(l, seed, r, sh, set) == *set {
					return sh
				}
			}
		}
		break
	}
	return shapes
}

// lineThrough returns the largest line with a unit in it that a leader could now command.
func (s *State) lineThrough(l LeaderID, id ID) (best Set) {
	officer := &s.Officers[l]
	if s.Leaders[l].Where != OnMap || !officer.Commands.Has(id) {
		return best
	}
	anchors := s.anchors(l)
	for r := range s.Armies[officer.Side].chart {
		for sh := abreast; sh < long && anchors != (Set{}); sh++ {
			if !s.allows(id, r, sh) {
				continue
			}
			if line := s.trace(l, id, r, sh, &officer.Commands); line.and(&anchors) != (Set{}) && line.Len() > best.Len() {
				best = line
			}
		}
	}
	return best
}
