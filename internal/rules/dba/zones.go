package dba

import "punica/internal/geom"

// zone returns the ground that an element threatens, to a depth (DBA-24). Its far edge counts and its sides do not.
func (e *Element) zone(depth int64) geom.Box {
	z := e.Box.Ahead(depth + eps)
	z.HalfWidth -= eps
	return z
}

// ZoneDepth returns how far an element's zone reaches before a base other than those ignored shields the rest (DBA-24).
func (s *State) ZoneDepth(id ID, ignore geom.Set) int64 {
	e, depth := s.At(id), BaseWidth
	for other := range s.Near(e.zone(depth).Bounds()).Minus(ignore).Without(id).All {
		touch, _ := e.Box.Ahead(0).Run(s.At(other).Box, eps)
		depth = min(depth, touch)
	}
	return depth
}

// How a mover stands to the zones that it meets (DBA-25).
const (
	unpinned = iota
	linedUp
	unruly
)

// obeysZones checks a move against the enemy's zones (DBA-25).
func (s *State) obeysZones(a *Action, p *Plan) bool {
	culprit, by := None, None
	for i := range p.Movers {
		m, e := &p.Movers[i], s.At(p.Movers[i].ID)
		if a.straight() && p.who.Has(e.Ahead) || e.Engaged() || m.To == e.Pose {
			continue // the front rank answers for its file, and breaking off goes straight back
		}
		stops, n := s.way(m, a, p)
		switch conduct, foe := s.conduct(m, stops[:n], p); conduct {
		case linedUp:
			return true
		case unruly:
			culprit, by = m.ID, foe
		}
	}
	return culprit == None || p.fail("DBA-25",
		"{a} would be in the zone in front of {b}. There they may only close with them, line up facing them, or back straight out.", culprit, by)
}

// way returns the poses that a mover goes through, from its start to its end, and their number.
func (s *State) way(m *Mover, a *Action, p *Plan) (stops [5]geom.Pose, n int) {
	switch e := s.At(m.ID); {
	case p.who.Len() == 1:
		return p.stops, p.nStops
	case a.Verb == Narrow || p.head != None && m.ID != p.head:
		return [5]geom.Pose{e.Pose, m.To}, 2
	default:
		for j := 1; j < p.nStops-1; j++ {
			stops[j] = e.Carry(p.stops[0], p.stops[j])
		}
		stops[0], stops[p.nStops-1] = e.Pose, m.To
		return stops, p.nStops
	}
}

// straightThrough returns how far ahead the last of some poses is of the first, if each is straight on from the one before.
func straightThrough(stops []geom.Pose) (total int64, ok bool) {
	for i, to := range stops[1:] {
		d, straight := straightBy(stops[i], to)
		if !straight || min(d, total) < -eps && max(d, total) > eps {
			return 0, false
		}
		total += d
	}
	return total, true
}

// conduct follows one mover to where it is first pinned, and judges the rest of its move.
func (s *State) conduct(m *Mover, stops []geom.Pose, p *Plan) (int, ID) {
	e := s.At(m.ID)
	for i := 1; i < len(stops); i++ {
		pinners, box, at := s.firstZones(e, stops[i-1], stops[i], p)
		if pinners.Empty() {
			continue
		}
		started := i == 1 && at == 0
		ahead, straight := straightThrough(stops[i-1:])
		obeys := straight && started && ahead < 0
		for id := range pinners.All {
			o := s.At(id)
			was, _ := o.Box.Run(box, eps/2)
			switch relation, _ := o.Relate(m.To, e.Deep); {
			case relation == Facing, relation == Opposite && o.Sights(m.To.Vec).Y <= min(BaseWidth, was+BaseWidth*int64(count(!started)))+eps:
				return linedUp, id
			case straight && ahead > 0 && o.zone(BaseWidth).Gap(m.Box) < 0 && o.Sights(m.Box.Centre).Y < o.Sights(box.Centre).Y:
				obeys = true
			}
		}
		if obeys {
			return unpinned, None
		}
		return unruly, pinners.First()
	}
	return unpinned, None
}

// firstZones returns the zones that a leg meets first, the base at that moment, and how far along that is.
// A mover that was free at the start enters together all the zones that it meets within a quarter of a base.
func (s *State) firstZones(e *Element, from, to geom.Pose, p *Plan) (pinners geom.Set, box geom.Box, first int64) {
	const sample, together = 10 * Pace, BaseWidth / 4
	start, end := e.BoxAt(from), e.BoxAt(to)
	hull := start.Bounds().Join(end.Bounds())
	foes := s.Near(hull.Grow(BaseWidth + Pace)).And(s.On[p.side.Other()])
	if foes.Empty() {
		return pinners, box, 0
	}
	ahead, straight := straightBy(from, to)
	spin := swing(from, to)
	length := max(end.Centre.Sub(start.Centre).Len(), spin.Arc(halfWidth), 1)
	samples := length/sample + 1
	// entry returns how far along the leg the base enters a zone, or Far.
	entry := func(z geom.Box) int64 {
		switch {
		case z.Gap(start) < 0:
			return 0
		case straight && ahead > 0:
			if touch, _ := start.Run(z, 0); touch < ahead {
				return touch + 1
			}
			return geom.Far
		}
		// The base cannot gain on the zone by more than this in a sample, so a wide gap skips several.
		gain := (length+spin.Arc(halfWidth+e.Deep/2))/samples + 1
		for n := int64(1); n <= samples; {
			at := geom.Pose{Vec: start.Centre.Toward(end.Centre, n, samples), Heading: from.Heading + geom.Angle(int64(spin)*n/samples)}
			gap := z.Gap(geom.Centred(at, BaseWidth, e.Deep))
			if gap < 0 {
				return length * n / samples
			}
			n += max(gap/gain, 1)
		}
		return geom.Far
	}
	var ids [16]ID
	var entries [16]int64
	n := 0
	first = geom.Far
	for id := range foes.All {
		o := s.At(id)
		if z := o.zone(BaseWidth); o.Front != None || o.Ahead != None || n == len(ids) || !z.Bounds().Meets(hull.Grow(halfWidth/2)) {
			continue
		} else if entries[n] = entry(z); entries[n] == geom.Far {
			continue
		}
		if depth := s.ZoneDepth(id, p.who); depth < BaseWidth {
			entries[n] = entry(o.zone(depth))
		}
		ids[n], first = id, min(first, entries[n])
		n++
	}
	for i, at := range entries[:n] {
		if at == first && at < geom.Far || first > 0 && at < geom.Far && at <= first+together {
			pinners = pinners.With(ids[i])
		}
	}
	if !pinners.Empty() {
		box = between(e.Troop, from, to, min(first, length), length)
	}
	return pinners, box, first
}
