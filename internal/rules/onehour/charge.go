package onehour

import "punica/internal/geom"

// chargePivot is the widest pivot before a charge, in degrees (OHW-11).
const chargePivot = 45

// FaceOf returns the face of a base that a charge from a point falls on (OHW-13).
func FaceOf(base geom.Box, from geom.Vec) Face {
	switch at := base.Sees(from); {
	case geom.Abs(at.Y) >= geom.Abs(at.X) && at.Y > 0:
		return Front
	case geom.Abs(at.Y) >= geom.Abs(at.X):
		return Rear
	case at.X > 0:
		return Right
	}
	return Left
}

// squareUp finds where a charger ends: flush against the face, and as nearly centred on it as there is room (OHW-14).
func (s *State) squareUp(id, target ID) (at geom.Vec, heading int, f fault) {
	foe := &s.Units[target]
	face := FaceOf(foe.Box, s.Units[id].Centre)
	if foe.Links[face] != None {
		return at, 0, fault{faceTaken, uint8(face)}
	}
	heading = compass(foe.Heading + 90*int(face) + 180)
	flush := s.BaseAt(foe.Centre, heading).Advance(-s.Base)
	for offset := int64(0); offset <= s.Base/2; {
		at = snap(flush.Centre.Add(flush.Facing.Right().Times(offset)))
		if s.obstacle(id, s.BaseAt(at, heading)).ok() {
			return at, heading, fault{}
		}
		if offset = -offset; offset >= 0 {
			offset += Inch / 2
		}
	}
	return at, 0, fault{noRoom, uint8(face)}
}

// judgePath checks that a course takes a charger straight into its target (OHW-11, OHW-12).
func (s *State) judgePath(id, target ID, course int) fault {
	u := &s.Units[id]
	if geom.Abs(swing(u.Heading, course)) > min(chargePivot, s.PivotMax) {
		return fault{why: wideCharge}
	}
	touch := run(s.BaseAt(u.Centre, course), s.Units[target].Box)
	switch {
	case touch < 0:
		return fault{inTheWay, uint8(target)}
	case touch == geom.Far:
		return fault{why: missed}
	case touch > u.Move+grain/2:
		return fault{why: outOfReach}
	}
	switch l := s.lane(id, course, geom.Only(target)); {
	case touch > l.clear+slack:
		return l.stop
	case touch > l.slowed(u.Move)+grain/2:
		return fault{why: slowGoing}
	}
	return fault{}
}

// mayCharge checks all that does not depend on the course.
func (s *State) mayCharge(id, target ID) fault {
	switch u := &s.Units[id]; {
	case s.Under(Confusion):
		return fault{why: confused}
	case u.Move == 0:
		return fault{why: immobile}
	case !s.Units[target].Centre.Sub(u.Centre).Within(u.Move + s.Base*3/2):
		return fault{why: outOfReach}
	}
	_, _, f := s.squareUp(id, target)
	return f
}

func (s *State) judgeCharge(a Action) fault {
	if f := s.mayCharge(a.Unit, a.Target); !f.ok() {
		return f
	}
	return s.judgePath(a.Unit, a.Target, a.Course())
}

// findCharge returns a free unit's charge with the smallest pivot. If there is none, it returns
// the charge that points most nearly at the target, and its fault.
func (s *State) findCharge(id, target ID) (Action, fault) {
	a := Action{Verb: Charge, Unit: id, Target: target}
	if f := s.mayCharge(id, target); !f.ok() {
		return a, f
	}
	u, foe, widest := &s.Units[id], &s.Units[target], min(chargePivot, s.PivotMax)
	direct := swing(u.Heading, bearing(u.Centre, foe.Centre))
	// No course that is wider of the target than this can touch it.
	spread := degrees(geom.Subtends(s.Base*5/2, foe.Centre.Sub(u.Centre).Len()))/2 + 1
	if foe.Centre.Sub(u.Centre).Within(s.Base * 3 / 2) {
		spread = 180
	}
	for pivot := 0; pivot <= widest; {
		if geom.Abs(pivot-direct) <= spread && s.judgePath(id, target, u.Heading+pivot).ok() {
			a.course = int16(compass(u.Heading + pivot))
			return a, fault{}
		}
		if pivot = -pivot; pivot >= 0 {
			pivot++
		}
	}
	a.course = int16(compass(u.Heading + direct))
	return a, s.judgePath(id, target, a.Course())
}

// judgeConfront checks a turn to face an attacker (OHW-15).
func (s *State) judgeConfront(id, foe ID) fault {
	switch u := &s.Units[id]; {
	case u.Links[s.FaceTo(id, foe)] != foe:
		return fault{why: notAttacker}
	case u.Links[Front] != None:
		return fault{why: frontEngaged}
	}
	return fault{}
}

// CanCharge reports whether a free unit, as it stands, has a charge at a target.
func (s *State) CanCharge(id, target ID) bool {
	_, f := s.findCharge(id, target)
	return f.ok()
}
