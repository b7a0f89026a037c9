package galley

import "punica/internal/geom"

// maxTurns is the most turns that one move can hold.
const maxTurns = 6

// Course is a forward move (NAV-9): a leg, a turn, a leg, and so on until a turn of 0.
type Course struct {
	// Legs are in hundredths of an inch, and Turns in degrees to starboard.
	Legs  [maxTurns + 1]int16
	Turns [maxTurns]int8
}

// turns counts the course's turns, which is also the index of its last leg.
func (c *Course) turns() (n int) {
	for n < maxTurns && c.Turns[n] != 0 {
		n++
	}
	return n
}

// ahead returns the course with its last leg made longer.
func (c Course) ahead(length int64) Course {
	c.Legs[c.turns()] += int16(length / hair)
	return c
}

// turn returns the course with one more turn, if it has room for one.
func (c Course) turn(degrees int) Course {
	if n := c.turns(); n < maxTurns {
		c.Turns[n] = int8(degrees)
	}
	return c
}

// fault is why something cannot be done. Check puts it in words.
type fault uint8

const (
	noFault fault = iota
	tooFar
	turnTooSoon
	turnTooSharp
	shipInWay
	landInWay
	edgeInWay
	outOfZone
	outOfCohesion
	notRejoining
	separated
	unarmed
	notEnemy
	noContact
	noRun
	notAbeam
	noOars
	noShot
	notBroadside
	outOfRange
	lineBlocked
	friendInWay
	noBoarders
	noMarines
	spent
)

// Voyage is what comes of a move: all of it or, if it has a fault, as much as is legal.
type Voyage struct {
	End     geom.Box
	Heading geom.Angle
	// Exits is set if the move reaches the ship's exit, and Shoals if it must roll for a shoal on the way.
	Exits, Shoals bool

	course Course
	// left is the speed not used, and run the straight run that the move ends with.
	left, run int64
	// start is where that run began, and room how far it can go before it meets its limit.
	start geom.Vec
	room  int64
	limit fault
	// shoal is where the ship stops if it runs aground.
	shoal   geom.Pose
	fault   fault
	blocker ID
}

func (v *Voyage) pose() geom.Pose { return geom.Pose{Vec: v.End.Centre, Heading: v.Heading} }

// Speed returns how far a ship can move (NAV-4, NAV-11).
func (s *State) Speed(id ID) int64 {
	ship, q := &s.Ships[id], s.Of(id)
	speed := q.Speed
	if q.famous && s.Ships[q.Members.First()].Leader == Admiral {
		speed += s.FamousSpeed
	}
	switch {
	case q.Oars == 0:
	case ship.Oars == 0:
		return 0
	case 2*int(ship.Oars) <= q.Oars:
		speed /= 2
	}
	if 2*int(ship.Hull) <= q.Hull {
		speed /= 2
	}
	return speed
}

// Around returns the ships and hulks that a ship could meet in one move.
func (s *State) Around(id ID) geom.Set {
	return s.Near(s.OnTable().Without(id), s.Ships[id].Centre, max(s.Speed(id), s.Astern)+s.BaseLength+s.BaseWidth)
}

// headway returns how far a base can advance, and what then stops it (NAV-12).
func (s *State) headway(base geom.Box, others geom.Set) (room int64, by fault, blocker ID) {
	room, by = s.Sea.Room(base), edgeInWay
	for i := range s.coast {
		if touch, _ := base.Run(s.coast[i], slack); touch < room {
			room, by = touch, landInWay
		}
	}
	for id := range others.All {
		other := &s.Ships[id]
		if at := base.Sees(other.Centre); at.Y < -s.BaseLength || geom.Abs(at.X) > s.BaseLength+s.BaseWidth/2 {
			continue
		}
		if touch, _ := base.Run(other.Box, slack); touch < room {
			room, by, blocker = touch, shipInWay, id
		}
	}
	return room, by, blocker
}

// Room returns how far a base can advance before it meets one of some ships, the land or the table's edge.
func (s *State) Room(base geom.Box, others geom.Set) int64 {
	room, _, _ := s.headway(base, others)
	return room
}

// clear judges where a base lies (NAV-12).
func (s *State) clear(base geom.Box, others geom.Set) (by fault, blocker ID) {
	if !s.Sea.Grow(slack).Holds(base.Bounds()) {
		return edgeInWay, 0
	}
	for i := range s.coast {
		if base.Gap(s.coast[i]) < -slack {
			return landInWay, 0
		}
	}
	for id := range others.All {
		if other := &s.Ships[id]; other.Centre.Sub(base.Centre).Within(s.BaseLength+s.BaseWidth) && base.Gap(other.Box) < -slack {
			return shipInWay, id
		}
	}
	return noFault, 0
}

// Sail works out a ship's move among the ships around it, without judging its attack or its place in the squadron.
func (s *State) Sail(a Action, around geom.Set) Voyage {
	v := Voyage{End: s.Ships[a.Ship].Box, Heading: s.Ships[a.Ship].Heading, left: s.Speed(a.Ship)}
	switch a.Verb {
	case Stay:
	case About:
		v.End, v.Heading = v.End.Back(), (v.Heading + geom.Half).Norm()
	case Astern:
		v.End, v.left = v.End.Back(), s.Astern
		s.leg(a.Ship, &v, s.Astern, around)
		v.End, v.course, v.run = v.End.Back(), Course{}, 0
	default:
		for i, leg := range a.Course.Legs {
			if !s.leg(a.Ship, &v, int64(leg)*hair, around) || i == maxTurns || a.Course.Turns[i] == 0 ||
				!s.pivot(&v, int(a.Course.Turns[i]), around) {
				break
			}
		}
	}
	return v
}

// leg lengthens a voyage's straight run, and reports whether it can go on (NAV-9, NAV-12, NAV-13).
// It measures from the start of the run, so that one made in parts is the same as one made whole.
func (s *State) leg(id ID, v *Voyage, length int64, around geom.Set) bool {
	if length > v.left {
		length, v.fault = v.left/hair*hair, tooFar
	}
	if length == 0 {
		return v.fault == noFault
	}
	if v.run == 0 {
		v.start = v.End.Centre
		v.room, v.limit, v.blocker = s.headway(v.End, around)
	}
	from, run, q := v.End, v.run+length, s.Of(id)
	if from.Centre = v.start; run >= v.room+hair {
		run, v.fault = max(v.room/hair*hair, v.run), v.limit
	}
	if s.MayExit(id) {
		if touch, _ := from.Run(s.Goals[q.Side].Exit.Box(), slack); run > 0 && touch <= run+slack {
			run, v.fault, v.Exits = min(run, max(touch/hair*hair, hair, v.run)), noFault, true
		}
	}
	if q.Deep && !v.Shoals {
		keel, first := geom.Box{Centre: from.Centre, Facing: from.Facing}, run
		for _, shoal := range s.Shoals {
			touch, _ := keel.Run(shoal.Box(), 0)
			first = min(first, touch)
		}
		if first < run {
			v.Shoals, v.shoal = true, geom.Pose{Vec: keel.Advance(first).Centre, Heading: v.Heading}
		}
	}
	v.End, v.course, v.left, v.run = from.Advance(run), v.course.ahead(run-v.run), v.left-(run-v.run), run
	return v.fault == noFault && !v.Exits
}

// pivot adds a turn to a voyage, and reports whether it can be made (NAV-9, NAV-12).
func (s *State) pivot(v *Voyage, degrees int, around geom.Set) bool {
	heading := (v.Heading + geom.Angle(degrees)*geom.Degree).Norm()
	turned := v.End
	turned.Facing = heading.Dir()
	switch {
	case v.run < s.Straight:
		v.fault = turnTooSoon
	case geom.Abs(degrees) > s.Helm:
		v.fault = turnTooSharp
	case v.left < s.TurnCost || v.course.Turns[maxTurns-1] != 0:
		v.fault = tooFar
	default:
		if by, blocker := s.clear(turned, around); by != noFault {
			v.fault, v.blocker = by, blocker
		}
	}
	if v.fault == noFault {
		v.End, v.Heading, v.course, v.left, v.run = turned, heading, v.course.turn(degrees), v.left-s.TurnCost, 0
	}
	return v.fault == noFault
}

// judge finds the fault of a move whose voyage is known. It serves the menu and a person's own moves alike.
func (s *State) judge(a Action, v *Voyage) fault {
	switch attacks := a.Verb == Ram || a.Verb == Rake; {
	case v.fault != noFault:
		return v.fault
	case !s.Separated.Has(a.Ship):
		if attacks {
			return s.judgeAttack(a, v)
		}
	case attacks:
		return separated
	case a.Verb != Stay && a.Verb != About && !s.rejoins(a.Ship, v.End):
		return notRejoining
	}
	return noFault
}

// judgeAttack applies NAV-14 to NAV-16.
func (s *State) judgeAttack(a Action, v *Voyage) fault {
	target := s.Ships[a.Target].Box
	switch q := s.Of(a.Ship); {
	case !q.Warship || a.Verb == Ram && q.Ram == 0:
		return unarmed
	case !s.Afloat[q.Side.Other()].Has(a.Target):
		return notEnemy
	case v.Exits || v.End.Ahead(0).Gap(target) > slack:
		return noContact
	case v.run < s.Run:
		return noRun
	case a.Verb == Rake && ArcOf(target, v.End.Centre) != Beam:
		return notAbeam
	case a.Verb == Rake && s.Ships[a.Target].Oars == 0:
		return noOars
	}
	return noFault
}

// rejoins reports whether a separated ship would end close to the main body, or nearer than it is (NAV-8).
func (s *State) rejoins(id ID, end geom.Box) bool {
	return s.Body.Empty() || s.fromBody(end) <= max(s.Cohesion, s.fromBody(s.Ships[id].Box)-1)
}

func (s *State) fromBody(base geom.Box) int64 {
	least := geom.Far
	for id := range s.Body.All {
		if mate := &s.Ships[id]; base.Gap(mate.Box) < least {
			least = min(least, base.Distance(mate.Box))
		}
	}
	return least
}
