package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// aim has each side give its shooters their targets, the active side first (DBA-47, DBA-48).
func (s *State) aim(t Table) {
	if !s.shooters {
		s.openFights()
		return
	}
	for _, side := range [2]game.Side{s.Active, s.Active.Other()} {
		for id := range s.Army(side).All {
			targets := s.Targets(id)
			if answer := targets.And(s.shootersAt(id)); !answer.Empty() {
				targets = answer
			}
			menu := t.Menu()[:0]
			for target := range targets.All {
				menu = append(menu, Action{Verb: Aim, ID: id, Other: target})
			}
			if len(menu) > 0 {
				s.At(id).Aim = game.Decide(t, side, AskAim, menu).Other
			}
		}
	}
	s.Phase = Shooting
}

// mayShoot reports whether an element shoots in this bound (DBA-46, DBA-47).
func (s *State) mayShoot(id ID) bool {
	e := s.At(id)
	switch {
	case e.Range() == 0 || e.Ground&(River|Marsh|Wood) != 0 || s.inMelee(id):
		return false
	case e.Type != Art:
		return true
	case s.ReadyArtillery || s.Edition.revised:
		return !e.Shifted
	}
	return e.Side != s.Active && !e.Stirred
}

// inMelee reports whether an element is engaged, overlaps a fight, or is on either side of an assault.
func (s *State) inMelee(id ID) bool {
	e := s.At(id)
	body, _ := s.body(id)
	for foe := range s.Near(body.Bounds().Grow(2 * eps)).And(s.On[e.Side.Other()]).All {
		o := s.At(foe)
		if relation, _ := o.Relate(e.Pose, e.Deep); o.Front != None && overlaps(relation, false) {
			return true
		}
		if against, mode := s.Opponent(foe); mode == Assault && against == id {
			return true
		}
	}
	_, mode := s.Opponent(id)
	return e.Engaged() || mode == Assault
}

// body returns the ground that an element holds: its camp's, if it is in one.
func (s *State) body(id ID) (geom.Box, ID) {
	if s.At(id).Fate == InCamp {
		id = s.Camp[count(s.Hosts[1].Garrison == id)]
	}
	return s.At(id).Box, id
}

// Targets returns the enemies that an element can shoot at (DBA-47).
func (s *State) Targets(id ID) (targets geom.Set) {
	if !s.mayShoot(id) {
		return targets
	}
	e := s.At(id)
	box, self := s.body(id)
	edges := 1
	if e.Type == WWg || e.Fate == InCamp {
		edges = 4
	}
	for other := range s.Near(box.Bounds().Grow(e.Range() + BaseWidth)).Without(self).All {
		target := other
		if s.IsCamp(other) {
			target = s.Defender(s.At(other).Side)
		}
		if target == None || s.At(target).Side == e.Side || s.inMelee(target) {
			continue
		}
		for n, from := 0, box; n < edges; n, from = n+1, from.Right() {
			if s.canHit(from, e.Range(), s.At(other).Box, geom.SetOf(self, other)) {
				targets = targets.With(target)
			}
		}
	}
	return targets
}

// canHit reports whether a box's front edge has a target in its arc and range, and a clear view of its nearest edge.
func (s *State) canHit(from geom.Box, reach int64, target geom.Box, ignore geom.Set) bool {
	arc := from.Ahead(reach + eps)
	if arc.HalfWidth += BaseWidth + eps; arc.Advance(eps).Gap(target) >= 0 || from.Ahead(0).Distance(target) > reach+eps {
		return false
	}
	edge := from.Ahead(0)
	facing, best := target, -geom.Far
	for n, side := 0, target; n < 4; n, side = n+1, side.Right() {
		if out := side.Sees(edge.Centre).Y - side.HalfDepth; out > best {
			facing, best = side, out
		}
	}
	a, b := edge.Corners(), facing.Corners()
	corners := [4]geom.Vec{a[geom.FrontLeft], a[geom.FrontRight], b[geom.FrontLeft], b[geom.FrontRight]}
	field := geom.Polygon(corners[:])
	for other := range s.Near(geom.Around(field...)).Minus(ignore).All {
		if field.Meets(s.At(other).Box.Grow(-eps)) {
			return false
		}
	}
	return !s.sightBlocked(corners[0], corners[3]) && !s.sightBlocked(corners[1], corners[2]) &&
		!s.sightBlocked(edge.Centre, facing.Ahead(0).Centre)
}

// shootersAt returns the elements that aim at one.
func (s *State) shootersAt(target ID) (shooters geom.Set) {
	for id := range s.Army(s.At(target).Side.Other()).All {
		if s.At(id).Aim == target {
			shooters = shooters.With(id)
		}
	}
	return shooters
}

// shots appends the targets that are still to be shot at.
func (s *State) shots(menu []Action) []Action {
	var targets geom.Set
	for id := range s.Army(0).Or(s.Army(1)).All {
		targets = targets.With(s.At(id).Aim)
	}
	for id := range targets.All {
		if !s.IsCamp(id) || s.Hosts[s.At(id).Side].Followers {
			menu = append(menu, Action{Verb: Shoot, ID: id})
		}
	}
	return menu
}

// volley returns the shooting at a target: the nearest shooter rolls (DBA-48).
func (s *State) volley(target ID) Combat {
	c, least := Combat{Mode: Volley, Who: [2]ID{None, target}}, geom.Far
	box, _ := s.body(target)
	for id := range s.shootersAt(target).All {
		if d := s.At(id).Box.Distance(box); d < least-eps || d <= least+eps && s.At(target).Aim == id {
			c.Who[0], least = id, d
		}
	}
	return c
}

// endVolley uses up the shots that the combat in hand has settled.
func (s *State) endVolley() {
	shooter, target := s.Combat.Who[0], s.Combat.Who[1]
	spent := s.shootersAt(target)
	if s.At(target).ShotAt = true; s.At(target).Aim == shooter {
		s.At(shooter).ShotAt, spent = true, spent.Or(s.shootersAt(shooter))
	}
	for id := range spent.All {
		s.At(id).Aim = None
	}
}
