package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// turnToFace turns each element that is attacked only in the flank or rear (DBA-30).
func (s *State) turnToFace(t Table) {
	for _, side := range [2]game.Side{s.Active.Other(), s.Active} {
		for id := range s.On[side].All {
			if e := s.At(id); e.Front == None && e.Flanked() && e.Type != WWg {
				s.face(t, id, s.firstFoe(id))
			}
		}
	}
}

func (s *State) face(t Table, id, foe ID) {
	e := s.At(id)
	to, second := s.At(foe).Offset(0, 0, geom.Half), e.Behind
	var box geom.Box
	var pushed geom.Set
	room := false
	if second != None && e.Deep < BaseWidth && !s.At(second).Engaged() {
		box = geom.Fronted(to, BaseWidth, e.Deep+s.At(second).Deep)
		pushed, room = s.roomToTurn(e, box, geom.SetOf(id, second))
	}
	if !room {
		box, second = e.BoxAt(to), None
		pushed, room = s.roomToTurn(e, box, geom.Only(id))
	}
	if !room {
		s.tell(t, scene.EventNote, Line{Rule: "DBA-30", Text: "{a} have no room to turn, and must fight as they stand.", A: id, Side: e.Side})
		return
	}
	s.leave(id)
	if second != None {
		s.leave(second)
	}
	var lost geom.Set
	for other := range pushed.All {
		if _, past := s.At(other).Box.Back().Run(box, eps); past < geom.Far {
			lost = lost.Or(s.shove(other, backward, past))
		}
	}
	s.arrive(id, to)
	if second != None {
		s.arrive(second, to.Step(0, -e.Deep))
	}
	s.tell(t, scene.EventMove, Line{Rule: "DBA-30", Text: "{a} turn to face {b}.", A: id, B: foe, Side: e.Side})
	s.pushedOff(t, lost)
}

// roomToTurn returns the friends that must go straight back to clear some ground, and whether they all can.
func (s *State) roomToTurn(e *Element, box geom.Box, turning geom.Set) (pushed geom.Set, room bool) {
	if !s.Table.Grow(eps).Holds(box.Bounds()) || s.GroundAt(box)&Impassable != 0 {
		return pushed, false
	}
	for id := s.occupant(box, turning); id != None; id = s.occupant(box, turning.Or(pushed)) {
		f := s.At(id)
		_, past := f.Box.Back().Run(box, eps)
		if f.Side != e.Side || f.Heading != e.Heading || !s.pushable(id) || s.Table.Room(f.Box.Back()) < past {
			return pushed, false
		}
		if give, _ := s.give(id, backward, past); give < past-eps {
			return pushed, false
		}
		pushed = pushed.With(id)
	}
	return pushed, true
}

// fits reports whether a troop could stand at a pose.
func (s *State) fits(troop *Troop, at geom.Pose, ignore geom.Set) bool {
	box := troop.BoxAt(at)
	return s.Table.Grow(eps).Holds(box.Bounds()) && s.occupant(box, ignore) == None && s.GroundAt(box)&troop.barred() == 0
}
