package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// bond is the worth of two friends' standing in line, or with the first behind the second.
func (t *tactics) bond(a, b *dba.Element, inFile bool) int {
	switch {
	case !inFile && horse(a) != horse(b):
		return t.order / 2
	case !inFile && horse(a):
		return t.order
	case !inFile:
		return 2 * t.order
	case t.style.wary && (a.Type == dba.El || b.Type == dba.El):
		return -t.order
	case a.Type == b.Type && t.ranks(a):
		return 2 * t.order
	}
	return t.order / 3
}

// bonds is the worth of an element's standing with those of some friends that it touches.
func (t *tactics) bonds(e *dba.Element, friends geom.Set) (worth int) {
	for _, id := range e.Sides {
		if friends.Has(id) {
			worth += t.bond(e, t.At(id), false)
		}
	}
	if friends.Has(e.Ahead) {
		worth += t.bond(e, t.At(e.Ahead), true)
	}
	if friends.Has(e.Behind) {
		worth += t.bond(t.At(e.Behind), e, true)
	}
	return worth
}

// rateOrder is an order's gain for each PIP, less a little so that nobody fidgets.
// Thinking twice, it also weighs what the order does to the safety of the movers and their neighbours.
func (t *tactics) rateOrder(a *dba.Action, twice bool) int {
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
	friends, dawdles := t.On[t.side].Minus(who), false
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
		gain += t.place(m.ID, m.To, m.Box, ground) - t.places[m.ID] - t.bonds(e, friends)
		if friends.Has(e.Ahead) {
			foes = foes.With(t.At(e.Ahead).Front)
		}
		dawdles = dawdles || t.runners.Has(m.ID) && m.To.Sub(e.Vec).Within(e.Good*3/4) && who.Len() > 1
		if t.style.wary && !twice && who.Len() == 1 {
			gain += t.escape(m)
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
	var stirred geom.Set
	if twice {
		stirred = t.stirred()
		gain += t.dread(stirred, t.standingMenace)
		for id := range stirred.Minus(who).All { // it may come to stand in the way of their recoil
			foes = foes.With(t.At(id).Front).With(t.At(id).Prey)
		}
	}
	if !foes.Empty() || !p.Touched.Empty() || !stirred.Empty() {
		t.weigh(foes)
		t.flip(p)
		gain += t.fightsGained(foes, twice) - t.dread(stirred, t.menace)
		t.flip(p)
	}
	if dawdles && foes.Empty() { // the runner must have its own order first
		gain = min(gain, 100)
	}
	return gain/cost - 10
}
