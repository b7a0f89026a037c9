package onehour

import "punica/internal/geom"

// lane is the way ahead of a unit that has pivoted to a course.
type lane struct {
	base geom.Box
	// clear is how far it can go until stop. It is negative if the pivot itself is blocked.
	clear int64
	stop  fault
	// smooth is how far it can go before broken ground slows it.
	smooth int64
}

// lane looks along a course, as far as the unit could ever move, past the units that it ignores (OHW-7).
func (s *State) lane(id ID, course int, ignored geom.Set) lane {
	u := &s.Units[id]
	l := lane{base: s.BaseAt(u.Centre, course), clear: -Inch, stop: fault{why: offTable}, smooth: geom.Far}
	if !s.onTable(l.base) {
		return l
	}
	l.clear = s.Table.Room(l.base)
	reach := u.Move + roadBonus + s.Base*3/2
	for other := range s.all().Minus(ignored).Without(id).All {
		if o := &s.Units[other]; s.inPath(l.base, o.Centre, reach) {
			if touch := run(l.base, o.Box); touch < l.clear {
				l.clear, l.stop = touch, fault{inTheWay, uint8(other)}
			}
		}
	}
	core := l.base.Grow(-Inset)
	for i := range s.Ground.All() {
		switch f := &s.Ground.features[i]; {
		case s.Closed(f.Kind, u.Troop):
			if touch := run(core, f.Box()); touch < l.clear {
				l.clear, l.stop = touch, fault{closedGround, uint8(f.Kind)}
			}
		case f.Kind.rough() && !u.Nimble:
			l.smooth = min(l.smooth, run(core, f.Box()))
		}
	}
	return l
}

// inPath is a quick test that is true of every centre whose base could meet one that advances.
func (s *Setup) inPath(base geom.Box, centre geom.Vec, reach int64) bool {
	at, apart := base.Sees(centre), s.Base*5/4
	return geom.Abs(at.X) < apart && at.Y > -apart && at.Y < reach
}

// run returns how far a box advances until it touches another. It is negative if they overlap already.
func run(b, o geom.Box) int64 {
	touch, _ := b.Run(o, slack)
	if touch == 0 && b.Gap(o) < -slack {
		return -Inch
	}
	return touch
}

// slowed returns how far an allowance takes a unit down the lane, given the broken ground in it (OHW-28).
func (l *lane) slowed(allowance int64) int64 { return geom.Clamp(l.smooth, allowance/2, allowance) }

func (l *lane) end(distance int64) geom.Vec { return snap(l.base.Advance(distance).Centre) }

// allowance returns the most that a unit may go down a lane, in an ordinary move that ends at a point (OHW-9).
func (s *State) allowance(u *Unit, l *lane, end geom.Vec) int64 {
	if u.Move > 0 && s.Ground.alongRoad(u.Centre, end) {
		return l.slowed(u.Move + roadBonus)
	}
	return l.slowed(u.Move)
}

// passable returns the friends that a unit may pass through (OHW-8, OHW-27).
func (s *State) passable(id ID) (set geom.Set) {
	u := &s.Units[id]
	for friend := range s.On[SideOf(id)].Without(id).All {
		o := &s.Units[friend]
		if !o.Engaged() && (s.Punic && u.Skirmisher && !o.Moved || !s.Punic && (u.Skirmisher || o.Skirmisher)) {
			set = set.With(friend)
		}
	}
	return set
}

// judgeMove checks an ordinary move of a free unit (OHW-6, OHW-7).
func (s *State) judgeMove(a Action) fault {
	u := &s.Units[a.Unit]
	if a.Distance() == 0 {
		// Both pivots are made on the spot.
		if geom.Abs(swing(u.Heading, a.Heading())) > 2*s.PivotMax {
			return fault{why: widePivot}
		}
		return s.obstacle(a.Unit, s.BaseAt(u.Centre, a.Heading()))
	}
	l := s.lane(a.Unit, a.Course(), s.passable(a.Unit))
	return s.judgeAdvance(a, &l)
}

// judgeAdvance checks an ordinary move down the lane of its course.
func (s *State) judgeAdvance(a Action, l *lane) fault {
	u, end := &s.Units[a.Unit], l.end(a.Distance())
	switch {
	case s.Under(Confusion):
		return fault{why: confused}
	case geom.Abs(swing(u.Heading, a.Course())) > s.PivotMax, geom.Abs(swing(a.Course(), a.Heading())) > s.PivotMax:
		return fault{why: widePivot}
	case a.Distance() > l.slowed(u.Move) && a.Distance() > s.allowance(u, l, end):
		return l.tooFar(a.Distance())
	}
	return s.judgeEnd(a.Unit, l, a.Distance(), s.BaseAt(end, a.Heading()))
}

func (l *lane) tooFar(distance int64) fault {
	if distance > l.smooth {
		return fault{why: slowGoing}
	}
	return fault{why: tooFar}
}

// judgeEnd checks the way to a base, and the base itself (OHW-7).
func (s *State) judgeEnd(id ID, l *lane, distance int64, base geom.Box) fault {
	if distance > l.clear+slack {
		return l.stop
	}
	if f := s.obstacle(id, base); !f.ok() {
		return f
	}
	return s.crowding(id, base)
}

// judgeBreak checks a break-off (OHW-25).
func (s *State) judgeBreak(id ID, distance int64) fault {
	u := &s.Units[id]
	switch {
	case !u.Horse:
		return fault{why: notHorse}
	case u.Links != [4]ID{u.Links[Front], None, None, None} || !u.Engaged():
		return fault{why: notFrontAlone}
	case s.Under(Confusion):
		return fault{why: confused}
	}
	l := s.lane(id, u.Heading+180, geom.Set{})
	if distance < Inch || distance > l.slowed(u.Move/2) {
		return fault{why: breakLength}
	}
	return s.judgeEnd(id, &l, distance, s.BaseAt(l.end(distance), u.Heading))
}

// Outcome returns where a legal move, charge, turn to face, break-off or placement leaves its unit.
func (s *State) Outcome(a Action) (at geom.Vec, heading int) {
	switch u := &s.Units[a.Unit]; a.Verb {
	case Move:
		return snap(u.Centre.Add(dir(a.Course()).Times(a.Distance()))), a.Heading()
	case BreakOff:
		return snap(u.Advance(-a.Distance()).Centre), u.Heading
	case Charge:
		at, heading, _ = s.squareUp(a.Unit, a.Target)
		return at, heading
	case Confront:
		return u.Centre, compass(u.Heading + 90*int(s.FaceTo(a.Unit, a.Target)))
	case Place:
		return a.At(), a.Heading()
	default:
		return u.Centre, u.Heading
	}
}

// crossed returns the friends that an ordinary move passes through.
func (s *State) crossed(a Action) (set geom.Set) {
	if a.Verb != Move || a.Distance() == 0 {
		return set
	}
	base := s.BaseAt(s.Units[a.Unit].Centre, a.Course())
	for friend := range s.passable(a.Unit).All {
		if run(base, s.Units[friend].Box)+slack < a.Distance() {
			set = set.With(friend)
		}
	}
	return set
}

// carryOut makes a legal move of any kind. An Initiative move leaves no mark on anyone (SOLO-19).
func (s *State) carryOut(a Action) {
	u := &s.Units[a.Unit]
	if a.Verb == Stay {
		u.Held = true
		return
	}
	if s.Phase == Moving {
		u.Moved, u.Spent = true, a.Verb != Move || !u.Mobile
		for friend := range s.crossed(a).All {
			if o := &s.Units[friend]; s.Punic {
				o.Moved, o.Spent = true, !o.Mobile || o.Move == 0
			}
		}
	}
	at, heading := s.Outcome(a)
	switch a.Verb {
	case Place:
		s.arrived[s.Active][s.waveAt(at, heading)]++
	case BreakOff:
		s.unlink(a.Unit)
	case Charge:
		u.Links[Front], s.Units[a.Target].Links[FaceOf(s.Units[a.Target].Box, u.Centre)] = a.Target, a.Unit
	case Confront:
		turn, links := s.FaceTo(a.Unit, a.Target), u.Links
		for face := range Face(len(links)) {
			u.Links[face] = links[(face+turn)%4]
		}
	}
	if s.put(a.Unit, at, heading); a.Verb == Move && s.Leaves(a.Unit, u.Box) {
		s.lift(a.Unit, Exited)
	}
}
