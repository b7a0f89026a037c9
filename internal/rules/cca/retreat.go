package cca

import "slices"

// evadeMove is the length of a unit's evasion (CCA-42).
const evadeMove = 2

// Room returns how many hexes, up to most, the unit on a hex can fall back. A lone friendly leader
// within reach makes any distance good, since the unit stops with him (CCA-52). ends is where the longest paths stop.
func (s *State) Room(at Hex, most int) (room int, ends HexSet) {
	side := s.KindAt(at).Side
	edge, open := s.Edge(side), s.Open(at)
	for ends = at.Set(); room < most; room++ {
		next := edge.Behind(ends).And(open)
		if next.Empty() {
			break
		}
		if ends = next; next.Meets(s.Leaders[side]) {
			return most, ends
		}
	}
	return room, ends
}

// mustGo returns how many hexes of the retreat or evasion in hand its unit has to cover, unless a lone
// leader stops it. An evasion costs nothing if it is short, so it need not seek him out (CCA-42, CCA-53).
func (s *State) mustGo(kind string) int {
	at := s.Combat.Subject
	if kind == AskEvade {
		side, open := s.KindAt(at).Side, s.Open(at)
		edge := s.Edge(side)
		if first := edge.Behind(at.Set()).And(open).Less(s.Leaders[side]); !edge.Behind(first).Meets(open) {
			return 1
		}
	}
	room, _ := s.Room(at, s.Combat.Distance)
	return room
}

// retreats appends the paths by which the unit in hand may retreat or evade (CCA-42, CCA-52,
// CCA-53). If distinct, it keeps only one of those that end alike and tear down the same works.
func (s *State) retreats(menu []Action, kind string, distinct bool) []Action {
	at := s.Combat.Subject
	side, room := s.KindAt(at).Side, s.mustGo(kind)
	w := pathfinder{
		edge: s.Edge(side), menu: menu, distinct: distinct, telling: s.Works[side.Other()],
		open: s.Open(at), ends: Board, halts: s.Lone(side), shortest: room, longest: room,
	}
	w.walk(Action{Verb: Retreat, From: at, To: at})
	return w.menu
}

// evade moves a unit that has survived the roll at it (CCA-42).
func (s *State) evade(t Table, at Hex) {
	s.claim(t, s.fallBack(t, at, evadeMove, AskEvade))
}

// retreat is a unit's answer to the flags that it has accepted (CCA-34, CCA-53).
func (s *State) retreat(t Table, at Hex, distance int) {
	k := s.KindAt(at)
	if k.Arm == Elephant {
		if s.rampage(t, at); s.over {
			return
		}
	}
	room, _ := s.Room(at, distance)
	end := s.fallBack(t, at, distance, AskRetreat)
	if short := distance - room; short > 0 {
		if victims := s.Crushable(end); !victims.Empty() {
			s.crush(t, end, victims, short)
		} else {
			if t.Watching() {
				s.noteShortfall(t, end, short)
			}
			s.wound(t, end, short)
		}
	}
	s.claim(t, end)
}

// fallBack has the owner pick a path to the rear, moves the unit along it, and returns where it ends.
func (s *State) fallBack(t Table, at Hex, distance int, kind string) Hex {
	side := s.KindAt(at).Side
	s.Combat.Subject, s.Combat.Distance = at, distance
	a := ask(t, side, kind, s.retreats(t.Menu(), kind, true))
	if a.N > 0 {
		if s.Shift(at, a.To, s.Moved(at)); t.Watching() {
			s.noteFallBack(t, a, kind)
		}
		s.tearDown(t, side, a.Crossed())
	}
	return a.To
}

// pathfinder lists paths whose every step is to a rear hex (CCA-4).
type pathfinder struct {
	edge Edge
	// A path runs through open and has from shortest to longest steps, or stops early on one of halts.
	open, ends, halts HexSet
	shortest, longest int
	// leaves lets a last step go off the baseline.
	leaves bool
	// With distinct, two paths that end alike are the same unless they differ in the hexes of telling.
	distinct bool
	telling  HexSet
	menu     []Action
}

func (w *pathfinder) walk(path Action) {
	steps, halted := int(path.N), path.N > 0 && w.halts.Has(path.To)
	if halted || steps >= w.shortest && w.ends.Has(path.To) {
		w.add(path)
	}
	if halted || steps == w.longest {
		return
	}
	if w.leaves && w.edge.Depth(path.To) == 0 {
		off := path
		off.Verb = Leave
		w.add(off)
	}
	for turn, next := range w.edge.Rear(path.To) {
		if w.open.Has(next) {
			w.walk(Action{Verb: path.Verb, From: path.From, To: next, N: path.N + 1, Turns: path.Turns | uint8(turn)<<path.N})
		}
	}
}

func (w *pathfinder) add(path Action) {
	same := func(o Action) bool {
		return o.End() == path.End() && o.Crossed().And(w.telling) == path.Crossed().And(w.telling)
	}
	if !w.distinct || !slices.ContainsFunc(w.menu, same) {
		w.menu = append(w.menu, path)
	}
}
