package bot

import "punica/internal/rules/dba"

// bond is the worth of two friends' standing in line, or with the first behind the second.
func (t *tactics) bond(a, b *dba.Element, inFile bool) int {
	switch {
	case !inFile && horse(a) != horse(b):
		return t.order / 2
	case !inFile && horse(a):
		return t.order
	case !inFile:
		return 2 * t.order
	case a.Type == b.Type && (a.Type == dba.Sp || a.Type == dba.Pk || a.Type == dba.Wb && !t.ShortSupport):
		return 2 * t.order
	}
	return t.order / 3
}

// rateOrder is an order's gain for each PIP, less a little so that nobody fidgets.
func (t *tactics) rateOrder(a *dba.Action) int {
	who := a.Movers()
	if first := t.At(who.First()); first.Fate == dba.InCamp || t.CommandOf(who.First()).Withdrawing {
		return -sure
	}
	p := &t.plan
	t.Trace(a, p)
	if a.Verb == dba.Enter {
		return when(t.FromEdge(t.side, a.To.Y) > t.Depth/2) / 5
	}
	gain, foes := 0, p.Touched.And(t.On[t.foe])
	friends := t.On[t.side].Minus(who)
	for i := range p.Movers {
		m := &p.Movers[i]
		e := t.At(m.ID)
		if !t.surveyed.Has(m.ID) {
			t.surveyed, t.goals[m.ID] = t.surveyed.With(m.ID), t.aim(m.ID)
			t.places[m.ID] = t.place(m.ID, e.Pose, e.Box, e.Ground)
		}
		var ground dba.Ground
		if !e.Type.AtHomeInBadGoing() {
			ground = t.GroundAt(m.Box)
		}
		gain += t.place(m.ID, m.To, m.Box, ground) - t.places[m.ID]
		if len(p.Movers) > 1 && t.runners.Has(m.ID) && p.Touched.Empty() { // a runner that keeps step with slower troops wastes its move
			gain -= int(max(e.Good-m.Used, 0) * 700 / (100 * pace))
		}

		for _, id := range e.Sides {
			if friends.Has(id) {
				gain -= t.bond(e, t.At(id), false)
			}
		}
		if friends.Has(e.Ahead) {
			gain, foes = gain-t.bond(e, t.At(e.Ahead), true), foes.With(t.At(e.Ahead).Front)
		}
		if friends.Has(e.Behind) {
			gain -= t.bond(t.At(e.Behind), e, true)
		}
		for id := range t.Near(m.Box.Bounds().Grow(pace)).And(friends).All {
			o := t.At(id)
			switch relation, _ := o.Relate(m.To, e.Deep); relation {
			case dba.Beside:
				gain += t.bond(e, o, false)
			case dba.Tailing:
				gain, foes = gain+t.bond(e, o, true), foes.With(o.Front)
			}
		}
		for id := range t.Near(e.Box.Bounds().Grow(pace)).And(t.On[t.foe]).All {
			if o := t.At(id); o.Engaged() && o.Box.Gap(e.Box) < pace {
				foes = foes.With(id)
			}
		}
	}
	cost := max(p.Cost, 1)
	if !foes.Empty() || !p.Touched.Empty() {
		gain += t.fightsGained(foes)
	}
	return gain/cost - 10
}
