package dba

import (
	"slices"

	"punica/internal/geom"
)

// Relation is how one base stands to another, whatever their sides (DBA-5).
type Relation uint8

// The relations, in the order in which they attract a move (DBA-4).
const (
	Facing Relation = iota
	Flanking
	// Tailing is rear contact with an enemy, and behind with a friend.
	Tailing
	Cornering
	Beside
	Opposite
	Alongside
	Unrelated
)

// The edges of a base that can be attacked besides its front, as indexes of [Links.Foes].
const (
	left = iota
	right
	rear
)

// Links are an element's neighbours (DBA-5). Each is None if there is none.
type Links struct {
	// Front is the enemy in front contact, and Prey the one whose flank or rear it attacks.
	Front, Prey ID
	// alsoPrey is a second flank against its front edge, of an enemy back to back with Prey. Prey has the lower ID.
	alsoPrey ID
	Foes     [3]ID
	// The friends in line and in file with it.
	Ahead, Behind ID
	Sides         [2]ID
}

var unlinked = Links{None, None, None, [3]ID{None, None, None}, None, None, [2]ID{None, None}}

// Flanked reports whether an enemy is in contact with a flank or the rear.
func (l *Links) Flanked() bool { return l.Foes != unlinked.Foes }

// Engaged reports whether the element is a party to any contact.
func (l *Links) Engaged() bool { return l.Front != None || l.Prey != None || l.Flanked() }

func about(a, b int64) bool { return geom.Abs(a-b) <= eps }

// Sights returns where a point lies from the middle of the front edge: X to the right, Y ahead.
func (e *Element) Sights(v geom.Vec) geom.Vec { return v.Sub(e.Vec).In(e.Box.Facing) }

// Relate returns how a base of a depth at a pose stands to the element, and at which of the element's edges.
func (e *Element) Relate(at geom.Pose, deep int64) (Relation, int) {
	turn := at.Heading - e.Heading
	if turn < 0 {
		turn += geom.Full
	}
	if turn != 0 && turn != geom.Half && turn != geom.Quarter && turn != 3*geom.Quarter {
		return Unrelated, 0
	}
	v := e.Sights(at.Vec)
	edge, abreast := count(v.X > 0), about(geom.Abs(v.X), BaseWidth)
	switch {
	case turn == geom.Half && about(v.X, 0) && about(v.Y, 0):
		return Facing, 0
	case turn == geom.Half && about(v.X, 0) && v.Y > 0:
		return Opposite, 0
	case turn == geom.Half && abreast && about(v.Y, 0):
		return Cornering, edge
	case turn == geom.Half && abreast && v.Y < 0 && v.Y+deep > eps-e.Deep:
		return Alongside, edge
	case turn == 0 && about(v.X, 0) && about(v.Y, -e.Deep):
		return Tailing, rear
	case turn == 0 && abreast && about(v.Y, 0):
		return Beside, edge
	case turn == 0 && abreast && v.Y > eps-e.Deep && v.Y-deep < -eps:
		return Alongside, edge
	case turn == geom.Quarter && about(v.X, -halfWidth) && about(v.Y, -halfWidth),
		turn == 3*geom.Quarter && about(v.X, halfWidth) && about(v.Y, -halfWidth):
		return Flanking, edge
	}
	return Unrelated, 0
}

// Offset returns the pose that lies to the element's right and ahead of it, turned from its heading.
func (e *Element) Offset(x, y int64, turn geom.Angle) geom.Pose {
	return geom.Pose{Vec: e.Add(geom.Vec{X: x, Y: y}.From(e.Box.Facing)), Heading: (e.Heading + turn).Norm()}
}

// flankPose is where an attacker of one of its flanks stands.
func (e *Element) flankPose(edge int) geom.Pose {
	sign := int64(2*edge - 1)
	return e.Offset(sign*halfWidth, -halfWidth, -geom.Angle(sign)*geom.Quarter)
}

// Lift takes an element off the table, and out of its neighbours' links.
func (s *State) Lift(id ID) {
	e := s.At(id)
	if !s.On[e.Side].Has(id) {
		return
	}
	s.index.Flip(id, e.bounds)
	s.On[e.Side] = s.On[e.Side].Without(id)
	if e.Front != None {
		s.At(e.Front).Front = None
	}
	for _, prey := range [2]ID{e.Prey, e.alsoPrey} {
		if prey != None {
			foes := &s.At(prey).Foes
			foes[slices.Index(foes[:], id)] = None
		}
	}
	for _, foe := range e.Foes {
		if foe == None {
			continue
		}
		o := s.At(foe)
		if o.Prey == id {
			o.Prey = o.alsoPrey
		}
		o.alsoPrey = None
	}
	if e.Ahead != None {
		s.At(e.Ahead).Behind = None
	}
	if e.Behind != None {
		s.At(e.Behind).Ahead = None
	}
	for edge, friend := range e.Sides {
		if friend != None {
			s.At(friend).Sides[1-edge] = None
		}
	}
	e.Links = unlinked
}

// Put sets a lifted element on the table, and links it to its neighbours.
func (s *State) Put(id ID, at geom.Pose) {
	e := s.At(id)
	e.Pose, e.Box, e.Fate = at, e.BoxAt(at), OnTable
	e.bounds, e.Ground = e.Box.Bounds(), s.GroundAt(e.Box)
	touch := e.bounds.Grow(2 * eps)
	for other := range s.Near(touch).Minus(s.camps).All {
		if o := s.At(other); touch.Meets(o.bounds) && !s.link(id, other) {
			s.link(other, id)
		}
	}
	s.index.Flip(id, e.bounds)
	s.On[e.Side] = s.On[e.Side].With(id)
}

// link records how a stands to b, and reports whether that is in any way. The first to take a
// place keeps it: only at the bend of a column can two want the same.
func (s *State) link(a, b ID) bool {
	x, y := s.At(a), s.At(b)
	join := func(mine, theirs *ID) {
		if *mine == None && *theirs == None {
			*mine, *theirs = b, a
		}
	}
	relation, edge := y.Relate(x.Pose, x.Deep)
	switch friends := x.Side == y.Side; {
	case friends && relation == Tailing:
		join(&x.Ahead, &y.Behind)
	case friends && relation == Beside:
		join(&x.Sides[1-edge], &y.Sides[edge])
	case !friends && relation == Facing:
		join(&x.Front, &y.Front)
	case !friends && (relation == Flanking || relation == Tailing):
		if x.alsoPrey == None && y.Foes[edge] == None {
			x.Prey, x.alsoPrey, y.Foes[edge] = min(x.Prey, b), max(x.Prey, b), a
		}
	default:
		return false
	}
	return true
}

// leave lifts an element out of wherever it is, and ends what depended on its staying there.
func (s *State) leave(id ID) {
	e := s.At(id)
	if e.Fate == InCamp {
		s.Hosts[count(s.Hosts[1].Garrison == id)].Garrison = None
	}
	if e.Bent || s.shooters {
		for i := range s.Elements {
			o := &s.Elements[i]
			if o.Follows == id {
				o.Follows = None
			}
			if o.Aim == id {
				o.Aim = None
			}
		}
	}
	s.Lift(id)
	e.Follows, e.Aim, e.Bent = None, None, false
}

// arrive puts down an element that has left its place, and keeps the record of its move.
func (s *State) arrive(id ID, to geom.Pose) {
	e := s.At(id)
	e.Advanced += int32(s.FromEdge(e.Side, to.Y) - s.FromEdge(e.Side, e.Y))
	s.Serial++
	e.Arrived, e.Shifted = s.Serial, true
	e.Stirred = e.Stirred || e.Side == s.Active
	s.Put(id, to)
}

// shift moves an element by an outcome or by force. One that overlaps the bend of its column may still do so.
func (s *State) shift(id ID, to geom.Pose) {
	bent := s.At(id).Bent
	s.leave(id)
	s.arrive(id, to)
	s.At(id).Bent = bent && s.occupant(s.At(id).Box, geom.Only(id)) != None
}

// occupant returns an element or camp that a box collides with (DBA-3), or None.
func (s *State) occupant(box geom.Box, ignore geom.Set) ID {
	bounds := box.Bounds().Grow(-eps / 2)
	for id := range s.Near(bounds).Minus(ignore).All {
		if o := s.At(id); bounds.Meets(o.bounds) && box.Gap(o.Box) < -eps {
			return id
		}
	}
	return None
}

// Overlaps reports, for each flank of an element, whether an enemy overlaps or attacks it (DBA-5).
// The enemy that it is fighting does not count as an overlap.
func (s *State) Overlaps(id ID) (flanks [2]bool) {
	e := s.At(id)
	flanks = [2]bool{e.Foes[left] != None, e.Foes[right] != None}
	for foe := range s.Near(e.bounds.Grow(2 * eps)).And(s.On[e.Side.Other()]).All {
		o := s.At(foe)
		if relation, edge := e.Relate(o.Pose, o.Deep); overlaps(relation, o.Front != None) {
			flanks[edge] = true
		}
	}
	return flanks
}

// overlaps reports whether an enemy in a relation is an overlap.
func overlaps(r Relation, fighting bool) bool {
	return r == Alongside || r == Beside || r == Cornering && !fighting
}

// firstFoe returns the enemy that came first to an element's flank or rear, or None (DBA-30).
func (s *State) firstFoe(id ID) ID {
	first := None
	for _, foe := range s.At(id).Foes {
		if foe != None && (first == None || s.At(foe).Arrived < s.At(first).Arrived) {
			first = foe
		}
	}
	return first
}

// Joined returns the elements of a set that are joined to one of them, each beside or behind another (DBA-19).
func (s *State) Joined(id ID, within geom.Set) geom.Set {
	group, fresh := geom.Only(id), geom.Only(id)
	for !fresh.Empty() {
		var next geom.Set
		for member := range fresh.All {
			e := s.At(member)
			next = next.With(e.Ahead).With(e.Behind).With(e.Sides[left]).With(e.Sides[right])
		}
		fresh = next.And(within).Minus(group)
		group = group.Or(fresh)
	}
	return group
}

// before returns the next element up an element's column, straight or bent, or None (DBA-21).
func (e *Element) before() ID {
	if e.Ahead != None {
		return e.Ahead
	}
	return e.Follows
}

// after returns the next element down an element's column among some, or None.
func (s *State) after(id ID, within geom.Set) ID {
	if e := s.At(id); within.Has(e.Behind) {
		return e.Behind
	} else if e.Bent {
		for other := range within.All {
			if s.At(other).Follows == id {
				return other
			}
		}
	}
	return None
}

// File returns the elements of a set that are in column with one of them, and the head of that column.
func (s *State) File(id ID, within geom.Set) (file geom.Set, head ID) {
	for head, file = id, geom.Only(id); within.Minus(file).Has(s.At(head).before()); {
		head = s.At(head).before()
		file = file.With(head)
	}
	for next := s.after(id, within.Minus(file)); next != None; next = s.after(next, within.Minus(file)) {
		file = file.With(next)
	}
	return file, head
}
