package dba

import "punica/internal/geom"

func (s *State) groupOrders(menu []Action, p *Plan) []Action {
	from := len(menu)
	var a Action
	try := func(by geom.Angle, d int64) bool {
		ok := s.steer(&a, by, d, p)
		if ok && !listed(menu[from:], &a) {
			menu = append(menu, a)
		}
		return ok
	}
	var centre geom.Vec
	for id := range p.who.All {
		centre = centre.Add(s.At(id).Vec)
	}
	centre = centre.Scale(1, int64(p.who.Len()))
	first := s.At(p.who.First())
	if p.head != None {
		first = s.At(p.head)
	}
	full := s.groupRate(p)
	if try(0, full) {
		full = int64(a.Steps[0].Ahead)
	}
	foe := s.NearestFoe(p.side, centre)
	if foe == None {
		return menu
	}
	o := s.At(foe)
	if full > BaseWidth && o.Sub(centre).Within(4*BaseWidth+full) {
		try(0, full/2)
	}
	free := s.zoneRun(full, p)
	if free < full && free > 10*shy {
		try(0, free-shy)
	}
	if p.mixed && !s.Extra {
		return menu
	}
	parallel := (o.Heading + geom.Half - first.Heading).Signed()
	if parallel != 0 && geom.Abs(parallel) <= geom.Quarter {
		try(parallel, geom.Far)
	}
	if free < full && free <= 10*shy { // a zone leaves it no room to wheel
		return menu
	}
	bearing := (o.Box.Centre.Sub(centre).Heading() - first.Heading).Signed()
	for _, by := range [...]geom.Angle{15 * geom.Degree, 30 * geom.Degree, 45 * geom.Degree, geom.Quarter} {
		if geom.Abs(bearing) < by*2/3 {
			break
		}
		if bearing < 0 {
			by = -by
		}
		if try(by, geom.Far); a.Steps[0].Wheel != by {
			break
		}
	}
	if p.head == None && p.who.Len() <= 4 && s.groundNear(first.bounds.Grow(2*BaseWidth))&(BadGoing|River) != 0 {
		if head := s.middleHead(centre, p); s.fallInBehind(&a, geom.Only(head), 0, geom.Far, p) {
			menu = append(menu, a)
		}
	}
	return menu
}

// middleHead returns the group's front element that is nearest to a point.
func (s *State) middleHead(at geom.Vec, p *Plan) ID {
	head := None
	for id := range p.who.All {
		if e := s.At(id); !p.who.Has(e.Ahead) && (head == None || e.Sub(at).Square() < s.At(head).Sub(at).Square()) {
			head = id
		}
	}
	return head
}

// fallInBehind completes an order to narrow behind some files, which wheel and then go as much of a distance as they can.
func (s *State) fallInBehind(a *Action, heads geom.Set, by geom.Angle, d int64, p *Plan) bool {
	head := s.At(heads.First())
	*a = Action{Verb: Narrow, Who: p.who, Heads: heads, By: a.By}
	step := &a.Steps[count(by != 0)]
	a.Steps[0].Wheel = by
	for _, rate := range [...]int64{head.Good, head.Bad, wadingRate} {
		if step.Ahead = int32(max(min(d, rate-by.Arc(BaseWidth*int64(heads.Len()))), 0)); s.route(a, p) {
			return true
		}
	}
	return false
}
