package galley

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
)

// engage records an attack, so that the ship backs off afterwards (NAV-7).
func (s *State) engage(id, target ID) {
	s.contacts[s.attacks] = contact{id, target}
	s.attacks++
}

// RamsBack reports whether a ship that is rammed by one lying at a base rams it in turn (NAV-15).
func (s *State) RamsBack(target ID, rammer geom.Box) bool {
	base, q := s.Ships[target].Box, s.Of(target)
	return q.Warship && q.Ram > 0 && s.Speed(target) > 0 && ArcOf(base, rammer.Centre) == Bow && ArcOf(rammer, base.Centre) == Bow
}

// ram resolves NAV-15. Bow to bow, both ships strike before either is harmed.
func (s *State) ram(t Table, id, target ID) {
	s.engage(id, target)
	hits, back := s.strike(t, id, target, false), 0
	if s.RamsBack(target, s.Ships[id].Box) {
		back = s.strike(t, target, id, true)
	}
	s.hole(t, target, hits, "NAV-15")
	s.hole(t, id, back, "NAV-15")
}

// strike rolls the target's saves against a ram, and returns the hits that get through.
func (s *State) strike(t Table, id, target ID, back bool) int {
	q := s.Of(target)
	hits, ignored := s.ramHits(id, target, back, nil)
	var faces []uint8
	if q.Save != noSave {
		faces = t.Roll(game.Roll{Die: saveDie, Side: q.Side, Subject: int(target), Count: hits})
		hits -= scoring(faces, q.Save)
	}
	if hits = max(hits-ignored, 0); t.Watching() {
		s.noteSaves(t, id, target, faces, hits, back)
	}
	return hits
}

// hole takes hull points from a ship, and sinks it if it has none left.
func (s *State) hole(t Table, id ID, hits int, rule string) {
	if hits == 0 {
		return
	}
	ship := &s.Ships[id]
	leader := ship.Leader
	if ship.Hull -= min(ship.Hull, uint8(hits)); ship.Hull == 0 {
		s.retire(id, &s.Sunk)
	}
	if t.Watching() {
		s.noteHoled(t, id, leader, rule)
	}
}

// rake resolves an oar strike (NAV-16).
func (s *State) rake(t Table, id, target ID) {
	s.engage(id, target)
	die, ship := rakeDie.Throw(t, s.Active, int(id)), &s.Ships[target]
	lost := min(ship.Oars, uint8(s.Raked(id, target)[die-1]))
	ship.Oars -= lost
	if t.Watching() {
		s.noteRake(t, id, target, die, int(lost))
	}
}

// judgeShot applies NAV-8 and NAV-17.
func (s *State) judgeShot(id, target ID) fault {
	from, to := &s.Ships[id], &s.Ships[target]
	switch {
	case s.Separated.Has(id):
		return separated
	case from.shots == 0:
		return noShot
	case !s.Afloat[s.Active.Other()].Has(target):
		return notEnemy
	case ArcOf(from.Box, to.Centre) != Beam:
		return notBroadside
	case !Within(from.Box, to.Box, s.Range):
		return outOfRange
	}
	for other := range s.OnTable().Without(id).Without(target).All {
		if base := s.Ships[other].Box; s.Afloat[s.Active].Has(other) && Touch(base, to.Box) {
			return friendInWay
		} else if base.CutBy(from.Centre, to.Centre) {
			return lineBlocked
		}
	}
	for _, land := range s.coast {
		if land.CutBy(from.Centre, to.Centre) {
			return lineBlocked
		}
	}
	return noFault
}

// ToHit returns the score that one ship's shot at another needs, which is 7 if it cannot hit (NAV-17).
func (s *State) ToHit(id, target ID) int {
	return geom.Clamp(s.plainHit(id, target)-s.edge(byShot, id, target, nil), 1, 7)
}

func (s *State) plainHit(id, target ID) int {
	if ArcOf(s.Ships[target].Box, s.Ships[id].Centre) == Beam {
		return s.Hit
	}
	return s.HitEndOn
}

// targets offers a verb for each pair of one of some ships and an enemy that a judge passes.
func (s *State) targets(menu []Action, verb Verb, ships geom.Set) []Action {
	for id := range ships.All {
		if verb == Shoot && s.Ships[id].shots == 0 {
			continue
		}
		for target := range s.Afloat[s.Active.Other()].All {
			if verb == Shoot && s.judgeShot(id, target) == noFault || verb == Grapple && s.judgeGrapple(id, target) == noFault {
				menu = append(menu, Action{Verb: verb, Ship: id, Target: target})
			}
		}
	}
	return append(menu, Action{Verb: Done})
}

// shoot lets one artillery piece shoot (NAV-17, NAV-18).
func (s *State) shoot(t Table) {
	a := s.ask(t, AskShoot, s.targets(t.Menu(), Shoot, s.Squadrons[s.squadron].Members))
	if a.Verb == Done {
		s.Phase = Boarding
		return
	}
	s.Ships[a.Ship].shots--
	die := shotDie.Throw(t, s.Active, int(a.Ship))
	hit := die >= s.ToHit(a.Ship, a.Target)
	if t.Watching() {
		s.noteShot(t, a, die, hit)
	}
	if !hit {
		return
	}
	dice := [2]int{damageDie.Throw(t, s.Active, int(a.Ship))}
	result := s.Damage[dice[0]-1]
	if result == rollsAgain {
		dice[1] = mishapDie.Throw(t, s.Active, int(a.Ship))
		result = s.Mishap[dice[1]-1]
	}
	harmed := s.suffer(a, result)
	if t.Watching() {
		s.noteDamage(t, a, dice, result, harmed)
	}
}

// suffer applies a result of the artillery tables, and reports whether it changed anything.
func (s *State) suffer(a Action, result effect) bool {
	target := &s.Ships[a.Target]
	var stock *uint8
	switch result {
	case killsMarine:
		stock = &target.Marines
	case breaksOars:
		stock = &target.Oars
	case wrecksArtillery:
		stock = &target.Guns
	case breaksDown:
		stock = &s.Ships[a.Ship].Guns
	case killsLeader:
		led := target.Leader != NoLeader
		target.Leader = NoLeader
		return led
	}
	if stock == nil || *stock == 0 {
		return false
	}
	*stock--
	return true
}

// MayGrapple reports whether a ship has the means to board from a base (NAV-2, NAV-3, NAV-19).
func (s *State) MayGrapple(id ID, from geom.Box, target ID) bool {
	q, base := s.Of(id), s.Ships[target].Box
	return q.Warship && q.Boards && s.Ships[id].Marines > 0 && (Touch(from, base) || q.has[harpax] && Within(from, base, s.HarpaxRange))
}

// judgeGrapple applies NAV-8 and NAV-19.
func (s *State) judgeGrapple(id, target ID) fault {
	switch q := s.Of(id); {
	case s.Separated.Has(id):
		return separated
	case !s.ToBoard.Has(id):
		return spent
	case !q.Warship || !q.Boards:
		return noBoarders
	case s.Ships[id].Marines == 0:
		return noMarines
	case !s.Afloat[s.Active.Other()].Has(target):
		return notEnemy
	case !s.MayGrapple(id, s.Ships[id].Box, target):
		return noContact
	}
	return noFault
}

// toGrapple returns the score that a ship needs to grapple another.
func (s *State) toGrapple(id, target ID) int {
	return s.Grapple - pick(s.Of(id).has[corvus], s.CorvusBonus, 0) - s.edge(byGrapple, id, target, nil)
}

// boardShip lets one ship grapple and fight (NAV-19), or ends the activation.
func (s *State) boardShip(t Table) {
	a := s.ask(t, AskBoard, s.targets(t.Menu(), Grapple, s.ToBoard))
	if a.Verb == Done {
		s.endActivation(t)
		return
	}
	s.ToBoard = s.ToBoard.Without(a.Ship)
	s.engage(a.Ship, a.Target)
	die := grappleDie.Throw(t, s.Active, int(a.Ship))
	held := die >= s.toGrapple(a.Ship, a.Target)
	if t.Watching() {
		s.noteGrapple(t, a, die, held)
	}
	if held {
		s.fight(t, [2]ID{a.Ship, a.Target})
	}
}

// fight plays rounds of boarding until a ship has no marines, and gives it to the other (NAV-20, NAV-21).
func (s *State) fight(t Table, ids [2]ID) {
	ships := [2]*Ship{&s.Ships[ids[0]], &s.Ships[ids[1]]}
	for round := 1; ships[0].Marines > 0 && ships[1].Marines > 0; round++ {
		var kills [2]uint8
		for i, id := range ids {
			dice, score := s.throw(s.crew(ids, house.Role(i), nil), round == 1)
			faces := t.Roll(game.Roll{Die: boardingDie, Side: s.Of(id).Side, Subject: int(id), Count: dice})
			kills[i] = min(uint8(scoring(faces, score)), ships[1-i].Marines)
			if t.Watching() {
				s.noteRound(t, ids, house.Role(i), round, faces, int(kills[i]))
			}
		}
		ships[0].Marines -= kills[1]
		ships[1].Marines -= kills[0]
	}
	for i, id := range ids {
		if leader := ships[i].Leader; ships[1-i].Marines > 0 {
			s.retire(id, &s.Hulks)
			if t.Watching() {
				s.noteTaken(t, id, ids[1-i], leader)
			}
			return
		}
	}
	if t.Watching() {
		s.noteStandOff(t, ids)
	}
}
