package spqr

// armed reports whether a unit has something to react with against an enemy.
func (s *State) armed(id, enemy ID) bool {
	u := &s.Units[id]
	return u.Ammo != [2]Ammo{} && s.reacts(id) && !u.Is(Engaged) && !s.Units[enemy].Is(Engaged)
}

// offerShot asks whether a unit reacts with fire, and shoots if so.
func (s *State) offerShot(t Table, id, enemy ID, span int) {
	if s.askAbout(t, AskFire, "SPQR-56", id, enemy, either(t, Action{Verb: Shoot, Unit: id, Target: enemy})).Verb == Shoot {
		s.reactionShot(t, id, enemy, span)
	}
}

func (s *State) reactionShot(t Table, id, enemy ID, span int) {
	u := &s.Units[id]
	for store, ammo := range u.Ammo {
		if ammo != NoAmmo {
			s.loose(t, id, store, s.nearer(u.Pose, s.Units[enemy].At), s.Top(s.Units[enemy].At), span, "SPQR-56")
		}
	}
}

// entryFire lets a unit shoot at an enemy that has entered its ZOC: that one, or with 0 one of those of a line.
func (s *State) entryFire(t Table, id, entrant ID) {
	if !s.OnTop(id) {
		return
	}
	menu, near := t.Menu(), s.EnemiesWithin(s.Units[id].Pose, s.side(id), 1)
	for _, top := range near.All() {
		for enemy := range s.Stack(top) {
			if e := &s.Units[enemy]; (enemy == entrant || entrant == 0 && e.Is(entered)) && s.armed(id, enemy) && s.Holds(id, e.Pose) {
				menu = append(menu, Action{Verb: Shoot, Unit: id, Target: top})
				break
			}
		}
	}
	if len(menu) == 0 {
		return
	}
	if a := s.askAbout(t, AskFire, "SPQR-56", id, menu[0].Target, append(menu, Action{Verb: Pass})); a.Verb == Shoot {
		s.Units[id].shotAt = a.Target
		s.reactionShot(t, id, a.Target, 1)
		s.settle(t)
	}
}

// retireFire lets bows and slings shoot at a unit that is about to leave their ZOC for another pose.
func (s *State) retireFire(t Table, id ID, to Pose) {
	u := &s.Units[id]
	p := u.Pose
	near := s.EnemiesWithin(p, s.side(id), 1)
	for _, enemy := range near.All() {
		if u.Pose == p && s.Counters[enemy].Missile.Reach() > 1 && s.armed(enemy, id) && s.Holds(enemy, p) && !s.Holds(enemy, to) {
			s.offerShot(t, enemy, s.Top(p.At), 2)
			s.settle(t)
		}
	}
}

// volley offers a unit that has moved its shot at an enemy that its last step brought nearer (SPQR-50).
func (s *State) volley(t Table, id ID) {
	u := &s.Units[id]
	if !s.OnTop(id) || u.Ammo[0] == NoAmmo || u.Is(Fired) {
		return
	}
	shots := s.shots(t.Menu(), Shoot, id)
	menu := shots[:0]
	for _, a := range shots {
		if u.At == u.Origin || s.closer(u.Pose, u.last, a.Target) {
			menu = append(menu, a)
		}
	}
	if a := s.askAbout(t, AskVolley, "SPQR-50", id, 0, append(menu, Action{Verb: Pass})); a.Verb == Shoot {
		s.orderedShot(t, id, a.Target)
	}
}

// inTower reports whether a unit shoots from one of its side's towers (AFR-21).
func (s *State) inTower(id ID) bool {
	k := &s.Counters[id]
	return s.At(s.Units[id].At).Tower && k.Side == s.CampSide && (k.Missile == Bow || k.Missile == Sling)
}

func (s *State) underTowers(id ID) bool {
	return s.side(id) != s.CampSide && s.towers != nil && s.At(s.Units[id].At).ToCamp <= 4*maxShot
}

// towerWindow offers the towers their free shots: at one enemy, or with 0 at any (AFR-21).
func (s *State) towerWindow(t Table, only ID) {
	for _, h := range s.towers {
		for id := s.Top(h); id != 0 && s.Top(h) == id && s.inTower(id) && s.reacts(id) && !s.Units[id].Is(firedTwice); {
			menu := t.Menu()
			if only == 0 {
				menu = s.shots(menu, Shoot, id)
			} else if s.aimFault(id, s.Units[id].Pose, only) == nil {
				menu = append(menu, Action{Verb: Shoot, Unit: id, Target: only})
			}
			a := s.askAbout(t, AskTower, "AFR-21", id, only, append(menu, Action{Verb: Pass}))
			if a.Verb == Pass {
				break
			}
			if at := s.poseOf(a.Target); s.Angle(s.Units[id].Pose, at) == Rear {
				s.turnTo(id, s.Units[id].Face.Plus(6))
			}
			s.orderedShot(t, id, a.Target)
		}
	}
}
