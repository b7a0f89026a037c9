package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// mostRuled is the most units of a side that an umpire can put in one space.
const mostRuled = 40

// Powers implements [game.Umpired]. The spares are units, elephants, the siege train and the generals who are off the map.
func (s *State) Powers() (p scene.Powers) {
	if s.Phase >= Arraying && s.Phase <= Recovering {
		return scene.Powers{Bar: "A battle is under way. The umpire can rule on the map after it."}
	}
	for side := range game.Nobody {
		spare := func(id, kind, name string, leader bool) {
			p.Spares = append(p.Spares, scene.Piece{ID: id, Kind: kind, Side: s.Sides[side].ID, Name: name, Leader: leader, Strength: 1})
		}
		spare("unit-"+s.Sides[side].ID, keyUnits, "unit", false)
		if side == Carthage && s.elephants() < mostElephants {
			spare("elephant", keyElephants, "elephant", false)
		}
		if side == Carthage && s.Train == Nowhere {
			spare(keyTrain, keyTrain, "", false)
		}
		awaited := One(s.Latecomer) &^ s.Dead // he comes by HAN-12, whatever has befallen him before
		for g := range (s.Staff[side] &^ s.OnMap(side) &^ awaited).All {
			spare(s.generalID(g), s.generalID(g), s.generalName(g), true)
		}
		for at := range s.World.All {
			p.Steppers = append(p.Steppers, s.spaceSteppers(side, at)...)
		}
	}
	for _, heap := range s.pieces() {
		if heap.Strength > 0 {
			side, at, f := s.ruled(heap)
			p.Steppers = append(p.Steppers, scene.Stepper{Piece: heap.ID, Track: "Strength", Value: heap.Strength, Min: 1, Max: max(mostRuled, heap.Strength), Set: func(n int) {
				heap.Strength = n
				s.setUnits(side, at, s.UnitsAt(side, at).Minus(f.Units).Plus(unitsOf(heap)))
			}})
		}
	}
	return p
}

// spaceSteppers gives a side's marker in a space, and its siege points there. A city always has a marker.
func (s *State) spaceSteppers(side game.Side, at Space) (steppers []scene.Stepper) {
	name := s.Spaces[at].Name
	marker := scene.Stepper{Cell: name, Track: s.Sides[side].Name + "'s marker", Max: 1, Set: func(n int) {
		if n == 0 {
			s.Held[side] = s.Held[side].Without(at)
			return
		}
		s.setSiege(side, at, 0)
		s.mark(side, at)
		s.Tribes = s.Tribes.Without(at)
	}}
	if s.Held[side].Has(at) {
		if marker.Value = 1; !s.Plain().Has(at) {
			marker.Min = 1
		}
	}
	steppers = append(steppers, marker)
	if s.Field[side].And(s.Hostile(side)).Less(s.Plain()).Has(at) {
		steppers = append(steppers, scene.Stepper{Cell: name, Track: s.Sides[side].Name + "'s siege points", Value: int(s.Siege[at]), Max: siegeGoal - 1,
			Set: func(n int) { s.setSiege(side, at, n) }})
	}
	return steppers
}

func unitsOf(p scene.Piece) Units {
	switch p.Kind {
	case keyUnits:
		return Units{Regular: uint8(p.Strength)}
	case keyElephants:
		return Units{Elephants: uint8(p.Strength)}
	}
	return Units{}
}

// ruled returns whose a piece is, its post, which is 0 for a spare, and what it stands for.
func (s *State) ruled(p scene.Piece) (side game.Side, at Post, f Force) {
	if side = Rome; p.Side != s.Sides[Rome].ID {
		side = Carthage
	}
	f = Force{Units: unitsOf(p), Train: p.Kind == keyTrain}
	for g := range s.Staff[side].All {
		if s.generalID(g) == p.ID {
			f.Generals = One(g)
		}
	}
	pieces := s.pieces()
	if i := slices.IndexFunc(pieces, func(o scene.Piece) bool { return o.ID == p.ID }); i >= 0 {
		if at = s.spaceNamed(pieces[i].At).Outside(); pieces[i].Inside {
			at = at.Space().Inside()
		}
	}
	return side, at, f
}

// Place implements [game.Umpired]. A commander takes his whole stack. In a city with the enemy at its gates, they go inside.
func (s *State) Place(p scene.Piece) error {
	side, from, f := s.ruled(p)
	space := s.spaceNamed(p.At)
	to := space.Outside()
	if p.Leader && p.With == "" && from != 0 {
		f = s.ForceAt(side, from)
	}
	if enemy := s.ForceAt(side.Other(), to); enemy.Count() > 0 || enemy.Generals != 0 {
		if to = space.Inside(); !s.ownCity(side, space) {
			return game.Refuse("", "%s is at %s, and only a march can start a battle.", s.Sides[side.Other()].Name, p.At)
		}
	}
	s.Displaced, s.Dead = s.Displaced&^f.Generals, s.Dead&^f.Generals
	if s.shift(side, f, from, to); s.UnitsIn(side, space).Count() > mostRuled {
		return game.Refuse("", "A space can be given %d units of a side at most.", mostRuled)
	}
	s.tidy(game.Aside[Action]())
	return nil
}

// Remove implements [game.Umpired]. A general is displaced, and leaves his army where it is (HAN-26).
func (s *State) Remove(p scene.Piece) error {
	side, at, f := s.ruled(p)
	t := game.Aside[Action]()
	if f.Train {
		s.loseTrain(t)
	}
	s.displace(t, f.Generals)
	s.lose(t, side, at, f.Units, "")
	return nil
}
