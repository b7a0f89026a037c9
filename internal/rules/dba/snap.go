package dba

import "punica/internal/geom"

// The reach of a snap (DBA-4).
const (
	snapDistance = 20 * Pace
	snapTurn     = 10 * geom.Degree
)

// Slot is a position that matters (DBA-5), beside some element.
type Slot struct {
	geom.Pose
	Of       ID
	Relation Relation
}

// rank orders slots as DBA-4 does: behind a friend comes after every contact and overlap.
func (s *State) rank(slot *Slot, mover *Element) int {
	if slot.Relation == Tailing && s.At(slot.Of).Side == mover.Side {
		return 2*int(Cornering) + 1
	}
	return 2 * int(slot.Relation)
}

// slots lists the positions for an element that are within a distance of a point and are not taken by
// any but those ignored. Those opposite an enemy keep the point's distance from him.
func (s *State) slots(list []Slot, id ID, at geom.Vec, within int64, among, ignore geom.Set) []Slot {
	e := s.At(id)
	open := func(holder ID) bool { return holder == None || ignore.Has(holder) }
	for other := range s.Near(geom.Rect{Min: at, Max: at}.Grow(within + BaseWidth)).And(among).Minus(ignore).All {
		o := s.At(other)
		v := o.Sights(at)
		add := func(free bool, r Relation, x, y int64, turn geom.Angle) {
			if free && v.Sub(geom.Vec{X: x, Y: y}).Within(within) {
				list = append(list, Slot{o.Offset(x, y, turn), other, r})
			}
		}
		add(open(o.Behind) && open(o.Foes[rear]), Tailing, 0, -o.Deep, 0)
		for edge, sign := range [2]int64{-1, 1} {
			if o.Side == e.Side {
				add(open(o.Sides[edge]), Beside, sign*BaseWidth, 0, 0)
				continue
			}
			add(o.Sides[edge] == None && open(o.Foes[edge]), Flanking, sign*halfWidth, -halfWidth, -geom.Angle(sign)*geom.Quarter)
			add(o.Sides[edge] == None && o.Ahead == None, Cornering, sign*BaseWidth, 0, geom.Half)
		}
		if o.Side != e.Side && o.Ahead == None && open(o.Front) {
			add(true, Facing, 0, 0, geom.Half)
			add(v.Y > eps && v.Y <= BaseWidth+snapDistance, Opposite, 0, v.Y, geom.Half)
		}
	}
	return list
}

// campSlots lists the places at which an element near a point would have its front edge along a camp.
func (s *State) campSlots(list []Slot, at geom.Vec, within int64) []Slot {
	for _, id := range s.Camp {
		camp := s.At(id)
		if camp.Fate != OnTable || !camp.Box.Nearest(at).Sub(at).Within(within) {
			continue
		}
		for heading := geom.Angle(0); heading < geom.Full; heading += geom.Quarter {
			box := camp.bounds.Box()
			if heading%geom.Half != 0 {
				box = box.Right()
			}
			centre := geom.Pose{Vec: box.Centre, Heading: heading}
			slack := max(box.HalfWidth-halfWidth, 0)
			if to := centre.Step(geom.Clamp(centre.Sees(at).X, -slack, slack), -box.HalfDepth); to.Sub(at).Within(within) {
				list = append(list, Slot{to, id, Facing})
			}
		}
	}
	return list
}

// Resolve works out an order as it will be carried out: snapped into place if that is legal (DBA-4),
// otherwise as given, and otherwise stopped short of an enemy that it may not touch (DBA-27).
func (s *State) Resolve(a Action, p *Plan) bool {
	if !s.choose(a.Movers(), a.By, p) {
		return false
	}
	if a.Verb == Move && s.snapSingle(a, p) || a.Verb == March && s.snapGroup(a, p) || s.route(&a, p) {
		return true
	}
	if fault := p.Fault; !p.clumsy || !a.stopShort() || !s.route(&a, p) {
		p.Fault = fault
		return false
	}
	return true
}

func near(a, b geom.Pose) bool { return geom.Abs((a.Heading - b.Heading).Signed()) <= snapTurn }

func (s *State) snapSingle(a Action, p *Plan) bool {
	asked := a.To
	p.slots = s.slots(p.slots[:0], a.ID, asked.Vec, snapDistance+eps, s.On[0].Or(s.On[1]), p.who)
	for rank := range 2*int(Opposite) + 1 {
		for i := range p.slots {
			if slot := &p.slots[i]; s.rank(slot, s.At(a.ID)) == rank && near(slot.Pose, asked) {
				if a.To = slot.Pose; s.route(&a, p) {
					return true
				}
			}
		}
	}
	return false
}

// snapGroup moves a group as one body so that the member with the best claim stands in its slot.
func (s *State) snapGroup(a Action, p *Plan) bool {
	p.trusted = true
	traced := s.route(&a, p)
	p.trusted = false
	if !traced && len(p.Movers) != p.who.Len() {
		return false
	}
	var from, to geom.Pose
	best := 2 * int(Unrelated)
	for i := range p.Movers {
		m := &p.Movers[i]
		p.slots = s.slots(p.slots[:0], m.ID, m.To.Vec, snapDistance+eps, s.On[0].Or(s.On[1]), p.who)
		for j := range p.slots {
			if rank := s.rank(&p.slots[j], s.At(m.ID)); rank < best && near(p.slots[j].Pose, m.To) {
				best, from, to = rank, m.To, p.slots[j].Pose
			}
		}
	}
	if best == 2*int(Unrelated) || from.Heading == to.Heading && from.Sub(to.Vec).Within(eps) {
		return false
	}
	// Legality is judged after the snap, so a last advance that overshoots the slot is cut back to it.
	if over, step := -from.Sees(to.Vec).Y, a.lastStep(); over > 0 && step != nil && step.Wheel == 0 {
		if int64(step.Ahead) <= over+eps {
			return false
		}
		step.Ahead, from = step.Ahead-int32(over), from.Step(0, -over)
	}
	p.Movers, p.Touched, p.Cost = p.Movers[:0], geom.Set{}, p.price
	if !s.keepsColumns(&a, p) || p.mixed && !p.takeover && !s.Extra && !s.battleline(&a, p) || !s.march(&a, p) {
		return false
	}
	for i := range p.Movers {
		m, e := &p.Movers[i], s.At(p.Movers[i].ID)
		before := s.travel(e.Box, m.Box)
		m.To = m.To.Carry(from, to)
		m.Box = e.BoxAt(m.To)
		m.Used += max(s.travel(e.Box, m.Box)-before, 0)
		s.cross(m, m.Box)
	}
	p.stops[p.nStops-1] = p.Movers[0].To
	return s.keepsToGround(p.head, p) && s.conclude(&a, p)
}
