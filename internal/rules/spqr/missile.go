package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// toHit is the highest roll that hits, by weapon and range (SPQR-52).
var toHit = [...][]int{Bow: {5, 3, 3, 1}, Sling: {3, 2}, Javelin: {5}, Darts: {3}, Screen: {3}}

// Reach is a weapon's range on level ground.
func (w Weapon) Reach() int { return len(toHit[w]) }

var (
	noMissiles = &fault{"SPQR-54", "That unit has nothing to shoot."}
	hasFired   = &fault{"SPQR-50", "A unit shoots once in a phase."}
	cannotFire = &fault{"SPQR-39", "A unit that is in column, routed or beneath another cannot shoot."}
	noTarget   = &fault{"SPQR-50", "A shot needs an enemy in the unit's front or flank arc."}
	outOfShot  = &fault{"SPQR-52", "The target is out of range."}
	outOfSight = &fault{"SPQR-51", "The target is out of sight."}
	inMelee    = &fault{"SPQR-96", "Engaged units neither shoot nor are shot at."}
	notCloser  = &fault{"SPQR-50", "A moving unit shoots before it moves, or right after a step toward its target."}
	lineHolds  = &fault{"SPQR-56", "Under a line command, a unit that has entered an enemy zone shoots after the whole line has moved."}
	noHarasser = &fault{"SPQR-57", "Light foot and slingers harass an enemy no faster than they are at two hexes, and light horse a slower one at two to four."}
	noApproach = &fault{"SPQR-57", "Harassment needs a clear run forward to a hex beside the target, from outside enemy zones."}
)

// A shot's target is a unit, or a lone leader as MaxUnits plus his id (SPQR-26).
func (s *State) poseOf(target ID) Pose {
	if target >= MaxUnits {
		return Pose{At: s.Leaders[target-MaxUnits].At}
	}
	return s.Units[target].Pose
}

// hittable reports whether something is on the map as a side's target.
func (s *State) hittable(target ID, side game.Side) bool {
	if target >= MaxUnits {
		l := target - MaxUnits
		return s.Leaders[l].Where == OnMap && s.Officers[l].Side != side && s.Top(s.Leaders[l].At) == 0
	}
	return s.OnTop(target) && s.side(target) != side
}

// Shot is an aimed missile.
type Shot struct {
	// Need is the highest modified roll that hits, Modifier what is added, and Hits what a hit does.
	Need, Modifier, Hits int
	// Victim is the unit that would take the hits.
	Victim ID
}

// Tenths is the chance of a hit.
func (s Shot) Tenths() int { return min(10, max(0, s.Need-s.Modifier+1)) }

// sightFault says why a weapon cannot reach from a pose to a target, arcs aside.
func (s *State) sightFault(w Weapon, p, target Pose) *fault {
	from, to := s.closest(p, target)
	if s.Distance(from, to) > w.Reach()+count(s.height(from) > s.height(to)) {
		return outOfShot
	}
	return pick(s.sees(from, to, w), nil, outOfSight)
}

// aimFault says why a unit in a pose cannot shoot at a target (SPQR-50).
func (s *State) aimFault(id ID, p Pose, target ID) *fault {
	u, k := &s.Units[id], &s.Counters[id]
	switch {
	case u.Ammo[0] == NoAmmo:
		return noMissiles
	case u.Is(Routed | Column):
		return cannotFire
	case !s.hittable(target, k.Side):
		return noTarget
	case u.Is(Engaged) || target < MaxUnits && s.Units[target].Is(Engaged):
		return inMelee
	}
	at := s.poseOf(target)
	if f := s.sightFault(k.Missile, p, at); f != nil {
		return f
	}
	return pick(s.Angle(p, at) == Rear && !s.inTower(id), noTarget, nil)
}

// shotFault judges an ordered shot from where a unit stands.
func (s *State) shotFault(id, target ID) *fault {
	switch u := &s.Units[id]; {
	case u.Is(Fired):
		return hasFired
	case !s.OnTop(id):
		return cannotFire
	default:
		return s.aimFault(id, u.Pose, target)
	}
}

// looseFault judges a shot in the course of a move. last is the hex that the latest op stepped from, if it did.
func (s *State) looseFault(m *mover, w *Walker, last Hex, target ID) *fault {
	switch {
	case s.Units[m.id].Is(Fired):
		return hasFired
	case w.over != [2]ID{} || w.Column:
		return cannotFire
	case w.Stopped && s.Phase.Lines > 0:
		return lineHolds
	}
	if f := s.aimFault(m.id, w.Pose, target); f != nil {
		return f
	}
	return pick(w.Steps == 0 || s.closer(w.Pose, last, target), nil, notCloser)
}

func (s *State) closer(p Pose, last Hex, target ID) bool {
	at := s.poseOf(target)
	return last != Nowhere && s.Apart(p, at) < s.Apart(Pose{At: last}, at)
}

// shots adds a unit's shots at each target.
func (s *State) shots(menu []Action, verb Verb, id ID) []Action {
	u, k := &s.Units[id], &s.Counters[id]
	reach := k.Missile.Reach() + count(s.height(u.At) > 1)
	near := s.EnemiesWithin(u.Pose, k.Side, reach)
	for l := range s.Armies[k.Side.Other()].Leaders {
		if leader := &s.Leaders[l]; leader.Where == OnMap && s.Top(leader.At) == 0 && s.Distance(u.At, leader.At) <= reach {
			near.add(MaxUnits + ID(l))
		}
	}
	for _, target := range near.All() {
		if s.aimFault(id, u.Pose, target) == nil && (verb != Fire || !u.Is(Fired)) {
			menu = append(menu, Action{Verb: verb, Unit: id, Target: target})
		}
	}
	return menu
}

// Aim works out a shot from where a unit stands, or at range 1 from beside the target if it harasses.
func (s *State) Aim(id, target ID, harassing bool) Shot {
	from, _ := s.closest(s.Units[id].Pose, s.poseOf(target))
	return s.aim(id, s.Counters[id].Missile, from, target, count(harassing), new(reasons))
}

// aim works out a shot from a hex (SPQR-52, SPQR-53, SPQR-98). A span other than 0 stands for the true range.
func (s *State) aim(id ID, w Weapon, from Hex, target ID, span int, why *reasons) Shot {
	u, k, at := &s.Units[id], &s.Counters[id], s.poseOf(target)
	to := s.nearer(at, from)
	if span == 0 {
		span = s.Distance(from, to)
	}
	shot, ground := Shot{Hits: 1}, s.At(to)
	if span <= w.Reach() {
		shot.Need = toHit[w][span-1]
	}
	why.add(count(ground.Terrain == Woods), "target in woods", "SPQR-53")
	if target < MaxUnits {
		arc := s.ArcOf(at, from)
		shot.Victim = pick(arc == Rear && s.Units[target].Under != 0, s.Units[target].Under, target)
		switch foe := s.Counters[shot.Victim].Type; {
		case foe == SK:
			why.add(2, "target is skirmishers", "SPQR-53")
		case foe <= HI && span == 1 && arc == Front && w != Javelin && w != Darts:
			why.add(3, "into a wall of shields", "SPQR-53")
		case foe <= HI:
			why.add(1, "target is heavy infantry", "SPQR-53")
		case foe == EL && k.Type != EL:
			shot.Hits = 2
		}
	}
	why.add(count(u.Is(marching) && w != Javelin && !s.inTower(id)), "shooting on the move", "SPQR-53")
	why.add(count(u.Is(Depleted)), "depleted", "SPQR-53")
	if ground.Camp && !s.At(from).Camp {
		a, b := s.toward(to, from)
		switch {
		case ground.Tower:
			why.add(3, "target in a tower", "SPQR-98")
		case ground.Edges[a] == Gate || ground.Edges[b] == Gate:
			why.add(1, "through a gate", "SPQR-98")
		default:
			why.add(2, "over a wall", "SPQR-98")
		}
	}
	if shot.Modifier = why.sum; s.HouseRules != nil {
		s.amend(&shot, id, why.modifiers())
	}
	return shot
}

// loose rolls one shot of a unit's weapon (store 0) or screen (store 1), and spends ammunition (SPQR-54).
// The caller settles the hits.
func (s *State) loose(t Table, id ID, store int, from Hex, target ID, span int, rule string) {
	u, k, at := &s.Units[id], &s.Counters[id], s.poseOf(target)
	weapon := pick(store == 1, Screen, k.Missile)
	w := s.rollFor(t, missileDie, id)
	shot := s.aim(id, weapon, from, target, span, &w.reasons)
	if u.Ammo[store] == LowAmmo || k.Type == LG {
		u.Ammo[store] = NoAmmo
	} else if w.face >= pick(weapon == Javelin || weapon == Darts, 7, 9) {
		u.Ammo[store] = LowAmmo
	}
	hits := shot.Hits * count(w.total() <= shot.Need && shot.Victim != 0)
	s.hurt(shot.Victim, hits)
	if s.blame = id; t.Watching() {
		format := "{u}" + pick(store == 1, "'s screen", "") + " shoots at " + pick(target < MaxUnits, "{u}", "{l}") + ", needing {n} or less.|{k}." +
			[...]string{" No missiles are left.", " Missiles run low.", ""}[u.Ammo[store]]
		e := w.onto(s.event(scene.EventFire, rule, format, int(id), int(target%MaxUnits), shot.Need, hits), hits > 0)
		e.Path = s.cellNames([]Hex{u.At, at.At})
		s.note(t, e)
	}
	for l := range s.Armies[k.Side.Other()].Leaders {
		if w.face == 0 && at.fills(s.Leaders[l].At) {
			s.endanger(t, l)
		}
	}
}

// orderedShot is a shot by the active side, and the answer to it (SPQR-50, SPQR-56).
func (s *State) orderedShot(t Table, id, target ID) {
	u := &s.Units[id]
	u.Flags |= pick(u.Is(Fired), firedTwice, Fired)
	s.loose(t, id, 0, s.nearer(u.Pose, s.poseOf(target).At), target, 0, pick(s.inTower(id), "AFR-21", "SPQR-50"))
	s.settle(t)
	if target < MaxUnits && s.side(id) == s.Active && s.reacts(target) && s.Units[target].shotAt != id && s.OnTop(id) {
		if e := &s.Units[target]; s.armed(target, id) && s.sightFault(s.Counters[target].Missile, e.Pose, u.Pose) == nil && s.Angle(e.Pose, u.Pose) != Rear {
			s.offerShot(t, target, id, 0)
			s.settle(t)
		}
	}
}

// underFire reports whether an unengaged enemy with ammunition has a unit in range and sight, or with harassing in its reach.
func (s *State) underFire(id ID, harassing bool) bool {
	u := &s.Units[id]
	near := s.EnemiesWithin(u.Pose, s.side(id), maxShot)
	for _, enemy := range near.All() {
		e, w := &s.Units[enemy], s.Counters[enemy].Missile
		if e.Ammo[0] == NoAmmo || e.Is(Routed) || harassing && e.Is(Engaged) {
			continue
		}
		from, to := s.closest(e.Pose, u.Pose)
		if s.sightFault(w, e.Pose, u.Pose) == nil || harassing && s.Distance(from, to) <= s.harassReach(enemy, id) && s.sees(from, to, w) {
			return true
		}
	}
	return false
}

// Threatened reports whether a unit is next to an enemy or within reach of its missiles (SPQR-79).
func (s *State) Threatened(id ID) bool {
	return s.besideEnemy(s.Units[id].Pose, s.side(id)) || s.underFire(id, true)
}

func (k *Counter) fullAmmo() [2]Ammo {
	return [2]Ammo{pick(k.Missile != Unarmed, FullAmmo, NoAmmo), pick(k.Screen, FullAmmo, NoAmmo)}
}

// reload refills all at once the units that are out of harm's way (SPQR-55).
func (s *State) reload(t Table) {
	var safe Set
	for id := ID(1); int(id) < len(s.Counters); id++ {
		u, k := &s.Units[id], &s.Counters[id]
		if u.Where == OnMap && u.Ammo != k.fullAmmo() && !u.Is(Routed) && !s.Held(u.Pose, k.Side) && !s.underFire(id, false) {
			safe.Add(id)
		}
	}
	for id := range safe.All {
		s.Units[id].Ammo = s.Counters[id].fullAmmo()
	}
	if n := safe.Len(); n > 0 {
		s.tell(t, scene.EventNote, "SPQR-55", pick(n == 1, "{n} unit takes up fresh missiles.", "{n} units take up fresh missiles."), n)
	}
}
