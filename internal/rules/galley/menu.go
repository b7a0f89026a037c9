package galley

import (
	"slices"

	"punica/internal/geom"
)

// This file picks the moves that are put on the menu. A person may make any other that is legal.

// moves offers the attacks of every ship that may move, and a fan of courses for the one that is next.
func (s *State) moves(menu []Action) []Action {
	movers := s.Movers()
	for id := range movers.All {
		menu = s.Attacks(menu, id, s.Afloat[s.Active.Other()])
	}
	return append(s.courses(menu, s.foremost(movers)), Action{Verb: Done})
}

// Attacks appends a ram, and an oar strike if it can make one, for each of some prey that a ship can reach:
// in the side if that can be done, and at each end that is found before it.
func (s *State) Attacks(menu []Action, id ID, prey geom.Set) []Action {
	h := s.hunt(id, prey)
	return h.attacks(menu)
}

// foremost returns the ship that is least likely to have one of the others in its way.
func (s *State) foremost(ships geom.Set) ID {
	first := ships.First()
	for id := range ships.All {
		if s.Ships[first].Sees(s.Ships[id].Centre).Y > s.BaseWidth {
			first = id
		}
	}
	return first
}

// courses offers a ship's moves that make no attack.
func (s *State) courses(menu []Action, id ID) []Action {
	around, from := s.Around(id), len(menu)
	offer := func(v Voyage) {
		v.fault = noFault // a course that is cut short is offered as far as it goes
		if a := (Action{Verb: Move, Ship: id, Course: v.course}); v.course != (Course{}) && s.judge(a, &v) == noFault && !slices.Contains(menu[from:], a) {
			menu = append(menu, a)
		}
	}
	onward := func(v Voyage, length int64) (Voyage, bool) {
		ok := s.leg(id, &v, length, around)
		return v, ok
	}
	start := s.Sail(Action{Verb: Stay, Ship: id}, around)
	for v, ok := start, true; ok; {
		v, ok = onward(v, Inch)
		offer(v)
	}
	// A turn at the end of the move, and then turns as early and as often as they can be made.
	late, _ := onward(start, max(start.left-s.TurnCost, 0)/hair*hair)
	for _, helm := range [...]int{-s.Helm, s.Helm} {
		if v := late; !v.Exits && s.pivot(&v, helm, around) {
			offer(v)
		}
		for v, ok := onward(start, s.Straight); ok; v, ok = onward(v, s.Straight) {
			before := v
			for third := 1; third <= 3; third++ {
				if v = before; helm*third/3 != 0 && s.pivot(&v, helm*third/3, around) {
					full, _ := onward(v, v.left)
					offer(full)
				}
			}
			if v.fault != noFault {
				break
			}
			offer(v)
		}
	}
	for _, verb := range [...]Verb{Astern, About, Stay} {
		a := Action{Verb: verb, Ship: id}
		if v := s.Sail(a, around); s.judge(a, &v) == noFault {
			menu = append(menu, a)
		}
	}
	return menu
}

// hunt is a search for the courses that bring a ship's bow against an enemy.
type hunt struct {
	*State
	ship         ID
	around, prey geom.Set
	// Legs are tried in steps of stride, and turns in so many parts of the helm each way.
	stride       int64
	parts, depth int
	// every keeps all the courses found, and not just the first for each arc of each enemy.
	every  bool
	struck [3]geom.Set
}

func (s *State) hunt(id ID, prey geom.Set) hunt {
	around := s.Around(id)
	return hunt{State: s, ship: id, around: around, prey: prey.And(around), stride: Inch, parts: 3, depth: 2}
}

// attacks appends the rams and oar strikes that the search finds, those with fewer turns first.
func (h *hunt) attacks(menu []Action) []Action {
	if h.prey.Empty() || h.Separated.Has(h.ship) || !h.Of(h.ship).Warship {
		return menu
	}
	start := h.Sail(Action{Verb: Stay, Ship: h.ship}, h.around)
	for turns := 0; turns <= h.depth && !h.prey.Empty(); turns++ {
		menu = h.search(menu, start, turns)
	}
	return menu
}

// search goes on from a voyage with exactly so many more turns.
func (h *hunt) search(menu []Action, v Voyage, turns int) []Action {
	if turns == 0 {
		return h.charge(menu, v)
	}
	length := h.Straight
	needed := int64(turns)*h.TurnCost + int64(turns-1)*h.Straight + h.Run
	for ; v.left-length >= needed && h.leg(h.ship, &v, length, h.around); length = h.stride {
		if h.Near(h.prey, v.End.Centre, v.left-int64(turns)*h.TurnCost+h.BaseLength+h.BaseWidth/2).Empty() {
			break
		}
		for part := -h.parts; part <= h.parts; part++ {
			helm := h.Helm * part / h.parts
			if helm == 0 || turns == 1 && !h.sights(&v, helm) {
				continue
			}
			if turned := v; h.pivot(&turned, helm, h.around) {
				menu = h.search(menu, turned, turns-1)
			}
		}
	}
	return menu
}

// sights reports whether a turn might leave some prey ahead and in reach. It only saves work.
func (h *hunt) sights(v *Voyage, helm int) bool {
	facing := (v.Heading + geom.Angle(helm)*geom.Degree).Dir()
	for id := range h.prey.All {
		at := h.Ships[id].Centre.Sub(v.End.Centre).In(facing)
		if at.Y > 0 && at.Y < v.left-h.TurnCost+h.BaseLength+h.BaseWidth/2 && geom.Abs(at.X) < h.BaseLength/2+h.BaseWidth*2/3 {
			return true
		}
	}
	return false
}

// charge rows straight on, and offers what can be done to the enemy that is met.
func (h *hunt) charge(menu []Action, v Voyage) []Action {
	h.leg(h.ship, &v, v.left+hair, h.around)
	if v.limit != shipInWay || v.room > v.run+slack || !h.prey.Has(v.blocker) {
		return menu
	}
	arc := ArcOf(h.Ships[v.blocker].Box, v.End.Centre)
	if v.fault = noFault; h.struck[arc].Has(v.blocker) && !h.every {
		return menu
	}
	for _, verb := range [...]Verb{Ram, Rake} {
		if a := (Action{Verb: verb, Ship: h.ship, Target: v.blocker, Course: v.course}); h.judge(a, &v) == noFault {
			menu, h.struck[arc] = append(menu, a), h.struck[arc].With(v.blocker)
		}
	}
	if !h.every { // nothing is better than the side
		h.prey = h.prey.Minus(h.struck[Beam])
	}
	return menu
}
