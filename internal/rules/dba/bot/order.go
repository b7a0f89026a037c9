package bot

import (
	"punica/internal/ai"
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// bond is the worth of two friends' standing in line, or with the first behind the second, in hundredths of a point.
func (t *tactics) bond(a, b *dba.Element, inFile bool) int {
	way, near := filed, filesWhenClose
	switch {
	case !inFile && horse(a) != horse(b):
		way, near = mixedInLine, linesWhenClose
	case !inFile && horse(a):
		way, near = horseInLine, linesWhenClose
	case !inFile && heavy(a) && heavy(b):
		way, near = footInLine, linesWhenClose
	case !inFile:
		way, near = lightInLine, linesWhenClose
	case a.Type == dba.El || b.Type == dba.El:
		way = elephantsFiled
	case a.Type == b.Type && t.ranks(a):
		way = ranked
	case a.Type == dba.Ps && heavy(b):
		way = screened
	}
	return way.of(t.order) + near.of(t.order*count(t.close))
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

// standing is the worth of an own element's place as the question found it.
func (t *tactics) standing(id dba.ID) int {
	if !t.surveyed.Has(id) {
		at := standOf(t.At(id))
		t.aim(id, &t.goals[id])
		t.surveyed, t.places[id] = t.surveyed.With(id), t.place(id, &at)
	}
	return t.places[id]
}

// rateOrder is an order's gain for each PIP. Thinking twice, it also weighs what the order
// does to the safety of the movers and their neighbours.
func (t *tactics) rateOrder(a *dba.Action, twice bool) int {
	who := a.Movers()
	if first := t.At(who.First()); first.Fate == dba.InCamp || t.CommandOf(who.First()).Withdrawing {
		return ai.Unrated
	}
	p := &t.plan
	t.Trace(a, p)
	if a.Verb == dba.Enter {
		return when(t.FromEdge(t.side, a.To.Y) > t.Depth/2) / 5
	}
	spare := t.Commands(t.side)[p.Payer].Pips > p.Cost
	gain, foes, dawdles := 0, p.Touched.And(t.On[t.foe]), false
	for i := range p.Movers {
		m := &p.Movers[i]
		gain += t.rateMover(m, spare, &foes)
		dawdles = dawdles || t.runners.Has(m.ID) && m.To.Sub(t.At(m.ID).Vec).Within(t.At(m.ID).Good*3/4) && who.Len() > 1
	}
	var stirred geom.Set
	if twice {
		stirred = t.stirred()
		gain -= t.dread(stirred, t.standingMenace)
		for id := range stirred.And(t.On[t.side]).Minus(who).All { // it may come to stand in the way of their recoil
			foes = foes.With(t.At(id).Front).With(t.At(id).Prey)
		}
	} else if t.style.wary && who.Len() == 1 {
		gain += t.escape(&p.Movers[0])
	}
	if !foes.Empty() || !p.Touched.Empty() || !stirred.Empty() {
		gain -= t.standingFights(foes) + t.storming(who)
		t.flip(p)
		gain += t.fightsAfter(foes, twice) + t.storming(who) + t.dread(stirred, t.menace)
		t.flip(p)
	}
	if dawdles && foes.Empty() { // the runner must have its own order first
		gain = min(gain, 100*100)
	}
	group := fact * count(who.Len() > 1)
	return (gain/max(p.Cost, 1) + fidgeting.of(fact) + dear.of(fact*max(p.Cost-1, 0)) + marching.of(group) + marchingSpare.of(group*count(spare))) / 100
}

// rateMover is what one element of the plan gains in its place and its neighbours. It adds the enemies whose fights could change.
func (t *tactics) rateMover(m *dba.Mover, spare bool, foes *geom.Set) int {
	e, friends := t.At(m.ID), t.On[t.side].Minus(t.plan.Who())
	gain := -t.standing(m.ID) - t.bonds(e, friends)
	at := stand{m.To, m.Box.Facing, t.GroundAt(m.Box), t.plan.Who().Has(e.Ahead)}
	if friends.Has(e.Ahead) {
		*foes = foes.With(t.At(e.Ahead).Front)
	}
	for _, id := range e.Sides {
		if spare && friends.Has(id) && t.At(id).Moves == 0 && !t.At(id).Engaged() {
			gain += mendable.of(t.order)
		}
	}
	for id := range t.Near(m.Box.Bounds().Grow(pace)).And(friends).All {
		o := t.At(id)
		switch relation, _ := o.Relate(m.To, e.Deep); relation {
		case dba.Beside:
			gain += t.bond(e, o, false)
		case dba.Tailing:
			gain, *foes, at.sheltered = gain+t.bond(e, o, true), foes.With(o.Front), true
		}
	}
	for id := range t.Near(e.Box.Bounds().Grow(pace)).And(t.fighting).All {
		if t.At(id).Box.Gap(e.Box) < pace {
			*foes = foes.With(id)
		}
	}
	return gain + t.place(m.ID, &at)
}
