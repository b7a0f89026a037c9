package galley

import (
	"punica/internal/geom"
	"punica/internal/scene"
)

// This file turns a rough drag into a legal move.

// A course's cost is how far it ends from the hand. A turn costs a little, so that a drag that is
// nearly straight is straight, and an error of heading costs by the degree.
const (
	costOfTurn   = Inch / 6
	costOfDegree = Inch / 15
	// nearEnough is a cost that needs no explaining.
	nearEnough = Inch * 3 / 4
)

// steer returns the move that a drag asks for, and why it falls short if it does. With no move the verb is Done.
func (s *State) steer(id ID, around geom.Set, stroke scene.Stroke, alone bool) (Action, *scene.Fact) {
	way := stroke.Way[max(len(stroke.Way)-maxTurns, 0):]
	to := wishOf(way[len(way)-1])
	if stroke.Tool == toolTurn && to.Vec == (geom.Vec{}) {
		to.Vec = s.Ships[id].Centre
	}
	var short *scene.Fact
	enemies := s.Afloat[s.Active.Other()]
	if target := s.nearest(enemies, to.Vec); alone && stroke.Tool != toolTurn && enemies.Has(target) &&
		s.Ships[target].Nearest(to.Vec).Sub(to.Vec).Within(s.BaseLength/2) {
		a, f := s.snap(id, target, to.Vec, stroke.Tool)
		if f == noFault {
			return a, nil
		}
		if short = s.explain(f, a, nil); f == noContact {
			short = &scene.Fact{Text: s.names[id] + " has no course that brings its bow against " + s.names[target] + " with room for a run.", Rule: "NAV-14"}
		}
	}
	p := pilot{State: s, ship: id, around: around, best: s.Sail(Action{Verb: Stay, Ship: id}, around)}
	for i, stop := range way {
		if p.to = wishOf(stop); i == len(way)-1 {
			p.to = to
		}
		from := p.best
		from.fault, p.cost = noFault, p.costOf(&from)
		if !from.Exits {
			p.explore(from, 3)
		}
	}
	a := Action{Verb: pick(p.best.course == Course{}, Done, Move), Ship: id, Course: p.best.course}
	for _, verb := range [...]Verb{Astern, About} {
		b := Action{Verb: verb, Ship: id}
		if v := s.Sail(b, around); s.judge(b, &v) == noFault && p.costOf(&v) < p.cost {
			a, p.best, p.cost = b, v, p.costOf(&v)
		}
	}
	if short == nil && (a.Verb == Done || p.cost > nearEnough && !p.best.Exits) {
		f := pick(p.best.fault != noFault, p.best.fault, turnTooSoon)
		short = s.explain(pick(p.strays, notRejoining, f), a, &p.best)
	}
	return a, short
}

// nearest returns the one of some ships whose base is nearest to a point.
func (s *State) nearest(ships geom.Set, point geom.Vec) (nearest ID) {
	least := int64(-1)
	for id := range ships.All {
		if d := s.Ships[id].Nearest(point).Sub(point).Square(); least < 0 || d < least {
			nearest, least = id, d
		}
	}
	return nearest
}

// snap returns the attack on a target that ends nearest to a point, and prefers one that cannot be rammed back.
func (s *State) snap(id, target ID, point geom.Vec, tool string) (Action, fault) {
	best, least, f := Action{Verb: pick(tool == toolRake, Rake, Ram), Ship: id, Target: target}, geom.Far, noContact
	h := s.hunt(id, geom.Only(target))
	h.stride, h.parts, h.every = max(Inch/4, s.Speed(id)/24/hair*hair), 9, true
	for _, a := range h.attacks(nil) {
		if a.Verb != best.Verb {
			continue
		}
		v := s.Sail(a, h.around)
		cost := v.End.Centre.Sub(point).Len() + costOfTurn*int64(a.Course.turns()) + pick(s.RamsBack(target, v.End) || v.Shoals, s.BaseLength, 0)
		if cost < least {
			best, least = a, cost
		}
	}
	switch {
	case least < geom.Far && tool == toolBoard:
		return Action{Verb: Move, Ship: id, Course: best.Course}, noFault
	case least < geom.Far:
		f = noFault
	case s.Separated.Has(id):
		f = separated
	case !s.Of(id).Warship:
		f = unarmed
	case h.struck[Beam].Has(target):
		f = noOars
	case h.struck[Bow].Or(h.struck[Stern]).Has(target):
		f = notAbeam
	}
	return best, f
}

// pilot is a search for the course that ends nearest to a wish.
type pilot struct {
	*State
	ship   ID
	around geom.Set
	to     wish
	best   Voyage
	cost   int64
	// strays is set if a better course was passed over because it does not rejoin the squadron.
	strays bool
}

func (p *pilot) costOf(v *Voyage) int64 {
	cost := v.End.Centre.Sub(p.to.Vec).Len() + costOfTurn*int64(v.course.turns())
	if p.to.turned {
		cost += costOfDegree * int64(geom.Abs((p.to.Heading-v.Heading).Signed())/geom.Degree)
	}
	return cost
}

func (p *pilot) consider(v Voyage) {
	cost := p.costOf(&v)
	if cost >= p.cost {
		return
	}
	if p.strays = p.Separated.Has(p.ship) && !p.rejoins(p.ship, v.End); !p.strays {
		p.best, p.cost = v, cost
	}
}

// helm returns the turn that comes nearest to a heading.
func (p *pilot) helm(from, to geom.Angle) int {
	return geom.Clamp(int((to-from).Signed()/geom.Degree), -p.Helm, p.Helm)
}

// explore tries the ways to finish a voyage with up to so many more turns.
func (p *pilot) explore(from Voyage, turns int) {
	ahead, before := max(from.End.Sees(p.to.Vec).Y, 0)/hair*hair, max(p.Straight-from.run, 0)
	v := from
	p.leg(p.ship, &v, ahead, p.around)
	p.consider(v)
	if helm := p.helm(from.Heading, p.to.Heading); p.to.turned && helm != 0 {
		if v = from; p.leg(p.ship, &v, max(min(ahead, (from.left-p.TurnCost)/hair*hair), before), p.around) && p.pivot(&v, helm, p.around) {
			p.consider(v)
		}
	}
	v = from
	stride := max(Inch/2, from.left/12/hair*hair)
	for length := before; turns > 0 && p.leg(p.ship, &v, length, p.around); length = stride {
		for _, helm := range [...]int{p.helm(v.Heading, p.to.Sub(v.End.Centre).Heading()), -p.Helm, p.Helm, -p.Helm / 2, p.Helm / 2} {
			if turned := v; helm != 0 && p.pivot(&turned, helm, p.around) {
				p.explore(turned, turns-1)
			}
		}
	}
}
