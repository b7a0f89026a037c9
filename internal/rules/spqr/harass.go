package spqr

import "punica/internal/scene"

// harassReach is how far off a unit can harass another, or 0 (SPQR-57).
func (s *State) harassReach(id, target ID) int {
	switch k, foe := &s.Counters[id], &s.Counters[target]; {
	case k.Type == LC && k.MA > foe.Pace() && foe.Type != SK:
		return 4
	case (k.Type == LI || k.Type == SK && k.Missile != Bow) && k.MA >= foe.Pace():
		return 2
	}
	return 0
}

// harassment returns the hexes by which a unit would run up to a target (SPQR-57, SPQR-58).
func (s *State) harassment(id, target ID) (path route, f *fault) {
	u, k := &s.Units[id], &s.Counters[id]
	switch {
	case u.Ammo[0] == NoAmmo:
		return path, noMissiles
	case u.Is(Column):
		return path, cannotFire
	case target >= MaxUnits || !s.hittable(target, k.Side) || u.Where != OnMap:
		return path, noTarget
	case u.Is(Engaged) || s.Units[target].Is(Engaged):
		return path, inMelee
	}
	from, to := s.closest(u.Pose, s.Units[target].Pose)
	apart := s.Distance(from, to)
	switch {
	case apart < 2 || apart > s.harassReach(id, target):
		return path, noHarasser
	case !s.sees(from, to, k.Missile):
		return path, outOfSight
	case s.Held(u.Pose, k.Side) || !s.runUp(&path, id, target, from, s.harassReach(id, target)-1):
		return path, noApproach
	}
	return path, nil
}

// runUp extends a path by at most some forward steps until it is beside a target.
func (s *State) runUp(path *route, id, target ID, from Hex, steps int) bool {
	k, at := &s.Counters[id], s.Units[target].Pose
	for _, n := range [2]int{-1, 1} {
		d := s.Units[id].Face.Dir(n)
		h := s.Next(from, d)
		left := s.Apart(Pose{At: h}, at) - 1
		if left >= steps || !s.slides(id, Pose{At: from}, d) || s.Top(h) != 0 || s.At(h).Terrain != Clear ||
			s.At(from).Edges[d] == Wall || abs(int(s.At(h).Level-s.At(from).Level)) > 1 {
			continue
		}
		path.add(h)
		if left == 0 && (k.Type != LC || s.Counters[target].Type != EL || s.ArcOf(at, h) != Front) ||
			left > 0 && !s.InZOC(h, k.Side) && s.runUp(path, id, target, h, steps-1) {
			return true
		}
		path.n--
	}
	return false
}

// Harassable lists the enemies that a unit could harass from where it stands.
func (s *State) Harassable(id ID) (found Few) {
	u, k := &s.Units[id], &s.Counters[id]
	if u.Ammo[0] == NoAmmo || !k.Type.Light() && k.Type != SK {
		return found
	}
	near := s.EnemiesWithin(u.Pose, k.Side, pick(k.Type == LC, 4, 2))
	for _, target := range near.All() {
		if _, f := s.harassment(id, target); f == nil {
			found.add(target)
		}
	}
	return found
}

func (s *State) harassments(menu []Action, id ID) []Action {
	targets := s.Harassable(id)
	for _, target := range targets.All() {
		menu = append(menu, Action{Verb: Harass, Unit: id, Target: target})
	}
	return menu
}

// harass runs a unit up to a target, exchanges missiles, and brings it back (SPQR-58).
func (s *State) harass(t Table, id, target ID) {
	u, k := &s.Units[id], &s.Counters[id]
	path, _ := s.harassment(id, target)
	home, beside := u.Pose, path.hexes[path.n-1]
	s.tell(t, scene.EventNote, "SPQR-57", "{u} darts forward to harass {u}.", int(id), int(target))
	s.suffer(t, id, 2*count(k.Type == LC && s.Counters[target].Type == EL), "SPQR-58", "as the horses shy at the elephants")
	if s.settle(t); u.Pose == home && !u.Is(Routed) {
		s.reactionTurn(t, target, id)
	}
	if u.Pose != home || u.Is(Routed) {
		return
	}
	var answering Few
	for _, h := range path.all() {
		near := s.EnemiesWithin(Pose{At: h}, k.Side, 1)
		for _, enemy := range near.All() {
			if s.armed(enemy, id) && s.ArcOf(s.Units[enemy].Pose, h) != Rear {
				answering.add(enemy)
			}
		}
	}
	if u.Flags |= Fired; s.OnTop(target) && !s.Units[target].Is(Routed) || s.Apart(Pose{At: beside}, s.Units[target].Pose) == 1 {
		s.loose(t, id, 0, beside, target, 1, "SPQR-58")
	}
	for _, enemy := range answering.All() {
		s.offerShot(t, enemy, id, 1)
	}
	s.tire(t, id, 1)
	s.settle(t)
}
