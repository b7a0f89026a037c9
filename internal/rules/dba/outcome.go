package dba

import (
	"punica/internal/geom"
	"punica/internal/scene"
)

// flight is how far an element flees in 1.x (DBA-43).
const flight = 600 * Pace

// destroy removes an element, and tells why.
func (s *State) destroy(t Table, id ID, why Line) {
	e := s.At(id)
	why.A, why.Side, s.Stir = id, e.Side, true
	if s.IsCamp(id) {
		s.Hosts[e.Side].Followers = false
	} else {
		s.leave(id)
		e.Fate, e.ToFight = Destroyed, false
	}
	s.tell(t, scene.EventLoss, why)
	if s.IsGeneral(id) {
		s.tell(t, scene.EventNote, Line{Rule: "DBA-H14", Text: "{general} falls with them.", Side: e.Side, Command: int(e.Command)})
	}
}

// The ways in which friends are pushed.
const (
	backward = -1
	forward  = 1
)

func (e *Element) toward(way int64) geom.Box {
	if way == backward {
		return e.Box.Back()
	}
	return e.Box
}

// pushable reports whether friends can push an element (DBA-41).
func (s *State) pushable(id ID) bool {
	e := s.At(id)
	return !e.Engaged() && !e.Type.in(1<<El|1<<WWg|1<<CF)
}

// inWay returns the bases that a box might meet as it advances.
func (s *State) inWay(box geom.Box, d int64, id ID) geom.Set {
	return s.Near(box.Ahead(d + eps).Bounds().Join(box.Bounds()).Grow(-eps / 2)).Without(id)
}

// give returns how far an element can go straight one way, up to a limit, pushing its friends, and the base
// that stops it, if one does (DBA-41, CAN-3).
func (s *State) give(id ID, way, limit int64) (int64, ID) {
	e, by := s.At(id), None
	box := e.toward(way)
	if limit = s.groundRun(box, e.barred(), limit); way == forward {
		limit = min(limit, s.Table.Room(box))
	}
	for other := range s.inWay(box, limit, id).All {
		o := s.At(other)
		touch, _ := box.Run(o.Box, eps)
		if touch > limit || touch > limit-eps && way == backward {
			continue
		}
		stop, blocker := touch, other
		switch {
		case o.Side == e.Side && o.Heading == e.Heading && s.pushable(other) && box.Sees(o.Box.Centre).Y > eps:
			stop, blocker = s.give(other, way, limit-touch)
			stop += touch
		case way == forward && o.Side != e.Side:
			if relation, _ := o.Relate(e.Offset(0, touch, 0), e.Deep); relation > Tailing {
				stop = max(touch-shy, 0)
			}
		}
		if stop < limit {
			limit, by = stop, blocker
		}
	}
	return limit, by
}

// shove moves an element by a distance that [State.give] allows, and returns those that end off the table.
func (s *State) shove(id ID, way, d int64) (off geom.Set) {
	e := s.At(id)
	box := e.toward(way)
	for other := range s.inWay(box, d, id).And(s.On[e.Side]).All {
		if touch, _ := box.Run(s.At(other).Box, eps); touch < d-eps && box.Sees(s.At(other).Box.Centre).Y > eps {
			off = off.Or(s.shove(other, way, d-touch))
		}
	}
	if s.shift(id, e.Offset(0, way*d, 0)); !s.Table.Grow(eps).Holds(e.bounds) {
		off = off.With(id)
	}
	return off
}

func (s *State) pushedOff(t Table, off geom.Set) {
	for id := range off.All {
		s.destroy(t, id, Line{Rule: "DBA-41", Text: "{a} are driven off the table, and lost."})
	}
}

// recoilsThrough reports whether one type recoils through another (DBA-40, CAN-20).
func (s *State) recoilsThrough(t, friend Type) bool {
	switch {
	case friend == CF:
		return false
	case t == Ps:
		return true
	case t == El:
		return s.Files && friend == Ps
	case s.Files && (t.Mounted() || t == Bd && !s.NarrowRecoil):
		return friend != El
	case t.Mounted():
		return friend != Pk && friend != El
	}
	return t == Bd && friend.in(1<<Bd|1<<Sp) || !s.Files && t.in(1<<Pk|1<<Bw) && friend == Bd
}

// retreat is a recoil worked out. fatal says why it cannot be made.
type retreat struct {
	fatal string
	// by is the base that it passes, or that stops it.
	by      ID
	through bool
	to      geom.Pose
}

// planRecoil works out an element's recoil (DBA-39 to DBA-42).
func (s *State) planRecoil(id ID) retreat {
	e := s.At(id)
	r, back, d := retreat{by: None, to: e.Offset(0, -e.stride(), 0)}, e.Box.Back(), e.stride()
	switch {
	case e.Fate != OnTable || s.IsCamp(id):
		r.fatal = "{a} cannot recoil in a camp, and are destroyed."
		return r
	case e.Flanked():
		r.fatal = "{a} cannot recoil with an enemy on their flank or rear, and are destroyed."
		return r
	}
	first, nearest := None, d-eps
	for other := range s.inWay(back, d, id).All {
		if touch, _ := back.Run(s.At(other).Box, eps); touch < nearest-eps || touch < nearest+eps && touch < d-eps &&
			(first == None || geom.Abs(e.Sights(s.At(other).Vec).X) < geom.Abs(e.Sights(s.At(first).Vec).X)) {
			first, nearest = other, touch
		}
	}
	for friend := first; friend != None; friend = s.At(friend).Behind {
		o := s.At(friend)
		if o.Side != e.Side || o.Heading != e.Heading || o.Engaged() || !s.recoilsThrough(e.Type, o.Type) {
			break
		}
		if to := o.Offset(0, -o.Deep, 0); s.fits(e.Troop, to, geom.Only(id)) {
			return retreat{by: friend, through: true, to: to}
		}
		if !s.Files || e.Type != Ps && !s.DeepRecoil {
			break
		}
	}
	var room int64
	by := None
	if e.Type != El {
		room, by = s.give(id, backward, d)
	} else {
		room = s.groundRun(back, Impassable, d)
		for other := range s.inWay(back, d, id).All {
			if touch, _ := back.Run(s.At(other).Box, eps); touch < room-eps && s.At(other).Type.in(1<<El|1<<CF) {
				room, by = touch, other
			}
		}
	}
	switch r.by = by; {
	case room < d-eps && (by == None || s.IsCamp(by)):
		r.fatal = "{a} have no room to recoil, and are destroyed."
	case room < d-eps:
		r.fatal = "{a} cannot recoil because of {b}, and are destroyed."
	case s.Table.Room(back) < d-eps:
		r.fatal = "{a} recoil off the table, and are lost."
	}
	return r
}

// recoil makes an element's recoil, and reports whether it survives.
func (s *State) recoil(t Table, id ID) bool {
	e, r := s.At(id), s.planRecoil(id)
	s.Stir = true
	if e.Type == El && !r.through && e.Fate == OnTable && !e.Flanked() {
		s.trample(t, id)
	}
	switch {
	case r.fatal != "":
		struck := r.by != None && s.Edition.revised && s.meetsRear(e, r.by)
		s.destroy(t, id, Line{Rule: "DBA-39", Text: r.fatal, B: r.by})
		if struck && s.At(r.by).Fate == OnTable {
			s.destroy(t, r.by, Line{Rule: "DBA-53", Text: "{a} are struck from behind, and destroyed."})
		}
		return false
	case r.through:
		s.shift(id, r.to)
		s.tell(t, scene.EventRetreat, Line{Rule: "DBA-40", Text: "{a} recoil through {b}.", A: id, B: r.by, Side: e.Side})
	default:
		off := s.shove(id, backward, e.stride())
		s.tell(t, scene.EventRetreat, Line{Rule: "DBA-39", Text: "{a} recoil.", A: id, Side: e.Side})
		s.pushedOff(t, off)
	}
	return true
}

// meetsRear reports whether an element recoils into the rear edge of an enemy (DBA-53).
func (s *State) meetsRear(e *Element, other ID) bool {
	o := s.At(other)
	touch, _ := e.Box.Back().Run(o.Box, eps)
	edge := o.Box.Back().Ahead(0)
	edge.HalfWidth -= 4 * eps
	return o.Side != e.Side && !s.IsCamp(other) && touch < e.stride() && e.Box.Advance(-touch).Gap(edge) <= eps
}

// trample destroys all that recoiling elephants run into, up to whatever stops them (DBA-42).
func (s *State) trample(t Table, id ID) {
	e := s.At(id)
	back, reach := e.Box.Back(), s.groundRun(e.Box.Back(), Impassable, e.stride())-eps
	if by := s.planRecoil(id).by; by != None {
		reach, _ = back.Run(s.At(by).Box, eps)
		reach += eps
	}
	for other := range s.inWay(back, reach, id).Minus(s.camps).All {
		if touch, _ := back.Run(s.At(other).Box, eps); touch < reach {
			s.destroy(t, other, Line{Rule: "DBA-42", Text: "{a} are trampled by the recoiling elephants."})
		}
	}
}

// flee turns about an element that has recoiled, and runs it (DBA-43).
func (s *State) flee(t Table, id ID) {
	e := s.At(id)
	d, start := flight, geom.Pose{Vec: e.Box.Centre, Heading: (e.Heading + geom.Half).Norm()}
	if s.Edition.revised {
		if d = e.Good; e.InBadGoing() {
			d = e.Bad
		}
	}
	// It swerves toward its own edge first, or with nothing to choose toward the middle of the table.
	home := (s.Forward(e.Side) + geom.Half - start.Heading).Signed()
	first := geom.Angle(1)
	if home%geom.Half == 0 && start.Sees(s.Table.Box().Centre).X < 0 || home%geom.Half != 0 && home < 0 {
		first = -1
	}
	at, run, lost := start, int64(0), false
	for n, free := geom.Angle(0), false; !free; n++ {
		at.Heading = (start.Heading + (n+1)/2*(n%2*2-1)*first*5*geom.Degree).Norm()
		if n > 36 {
			at = start
		}
		run, free, lost = s.corridor(id, geom.Centred(at, BaseWidth, e.Deep), d)
		free = free || n > 36
	}
	to := at.Step(0, run+e.Deep/2)
	if lost {
		s.destroy(t, id, Line{Rule: "DBA-43", Text: "{a} have nowhere to flee, and are destroyed."})
		return
	}
	if s.shift(id, to); !s.Table.Grow(eps).Holds(e.bounds) {
		s.destroy(t, id, Line{Rule: "DBA-43", Text: "{a} flee off the table, and are lost."})
		return
	}
	s.tell(t, scene.EventRetreat, Line{Rule: "DBA-43", Text: "{a} turn and flee.", A: id, Side: e.Side})
}

// corridor follows a fleeing base. It returns how far it gets, whether that is the whole way, and whether what stops it is fatal.
func (s *State) corridor(id ID, box geom.Box, d int64) (run int64, free, fatal bool) {
	e := s.At(id)
	passable := func(o *Element) bool { return o.Side == e.Side && e.Type.passes(o.Type) && !o.Engaged() }
	for o := s.occupant(box.Advance(d), geom.Only(id)); o != None && passable(s.At(o)); o = s.occupant(box.Advance(d), geom.Only(id)) {
		_, past := box.Run(s.At(o).Box, eps)
		d = max(min(past, d+2*CommandRange), d+Pace)
	}
	run = s.groundRun(box, Impassable|s.deepWater()&^e.Ground, d)
	if s.GroundAt(box)&Impassable != 0 {
		run = 0
	}
	fatal = run < d
	if !e.Type.in(1<<Ps | 1<<LH) {
		if halt := s.groundRun(box, e.badGoing()&^e.Ground, d); halt < run {
			run, fatal = halt, false
		}
	}
	for other := range s.inWay(box, d, id).All {
		if touch, _ := box.Run(s.At(other).Box, eps); touch < run && !passable(s.At(other)) {
			run, fatal = touch, s.At(other).Side != e.Side && !s.IsCamp(other)
		}
	}
	if run == d {
		return run, s.occupant(box.Advance(d), geom.Only(id)) == None, false
	}
	for o := s.occupant(box.Advance(run), geom.Only(id)); o != None && run > 0; o = s.occupant(box.Advance(run), geom.Only(id)) {
		touch, _ := box.Run(s.At(o).Box, eps)
		run = max(min(touch, run-Pace), 0)
	}
	return run, false, fatal
}

// pursue advances an impetuous winner, and the rank that supported it (DBA-44).
func (s *State) pursue(t Table, id, rank ID) {
	e := s.At(id)
	if !e.Type.in(s.Edition.impetuous) || e.Fate != OnTable {
		return
	}
	d := s.headway(id, e.stride())
	if d <= eps {
		return
	}
	s.shift(id, e.Offset(0, d, 0))
	if rank != None && s.At(rank).Fate == OnTable {
		s.shift(rank, s.At(rank).Offset(0, s.headway(rank, d), 0))
	}
	s.tell(t, scene.EventMove, Line{Rule: "DBA-44", Text: "{a} pursue.", A: id, Side: e.Side})
}

// headway is how much of a distance a pursuer can go.
func (s *State) headway(id ID, d int64) int64 {
	e := s.At(id)
	stops := Impassable | s.deepWater()
	if e.Type.Mounted() {
		stops |= e.badGoing()
	}
	d = min(s.groundRun(e.Box, stops, d), s.Table.Room(e.Box))
	for other := range s.inWay(e.Box, d, id).All {
		touch, _ := e.Box.Run(s.At(other).Box, eps)
		d = min(d, touch)
	}
	return d
}
