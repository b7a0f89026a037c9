package bot

import "punica/internal/rules/spqr"

// exposure is the harm to expect from enemies beside or behind a pose, and from any that a skirmisher lets near.
func (t *tactics) exposure(id spqr.ID, p spqr.Pose) (harm int) {
	k := &t.Counters[id]
	near := t.EnemiesWithin(p, t.side, 2)
	for _, enemy := range near.All() {
		e := &t.Units[enemy]
		if t.Counters[enemy].Type == spqr.SK || e.Is(spqr.Routed) {
			continue
		}
		apart := t.Apart(p, e.Pose)
		switch {
		case k.Type == spqr.SK:
			harm += 120 * count(apart == 1)
		case t.Angle(p, e.Pose) == spqr.Front || t.Held(e.Pose, t.foe):
		default:
			harm += t.worth(id) / (6 * apart * apart)
		}
	}
	return min(harm, t.worth(id)/3) * t.care / 10
}

// harasses reports whether a unit fights from a distance, for as long as it has missiles and patience.
func (t *tactics) harasses(id spqr.ID) bool {
	k := &t.Counters[id]
	return k.Type == spqr.SK || k.Type.Light() && t.Units[id].Ammo[0] != spqr.NoAmmo
}

// zealOf is the worth of a unit's coming to blows, whatever the odds. Light troops would rather
// use their missiles, and a phalanx, which stands better than it attacks, would rather be charged.
func (t *tactics) zealOf(id spqr.ID) int {
	k := &t.Counters[id]
	if t.harasses(id) {
		return t.impatience() - 45
	}
	return t.zeal*(1+count(t.Units[id].Under != 0 || k.Type == spqr.PH)) - 100*count(k.Type == spqr.PH)
}

// standoff is how near a unit wants to be to the enemy without attacking.
func (t *tactics) standoff(id spqr.ID) int {
	k := &t.Counters[id]
	switch {
	case t.running(id):
		return 0
	case t.Room(id) <= 2 && k.Type != spqr.SK:
		return 4
	case k.Type == spqr.LC && t.harasses(id):
		return 3
	}
	return 2
}

// haste is how many units' worth of ground a unit gains with each hex. Skirmishers and elephants are of use only if
// they get there first.
func (t *tactics) haste(id spqr.ID) int {
	k := t.Counters[id].Type
	return 1 + 2*count(k == spqr.PH) + count(k == spqr.SK) + 4*count(k == spqr.EL)
}

// progress is the worth of standing in a pose, for the ground gained and the way that it faces.
func (t *tactics) progress(id spqr.ID, p spqr.Pose) int {
	here, pace := t.goal(id, p.At), t.pace*t.haste(id)
	if p.Tail != spqr.Nowhere {
		here = (here + t.goal(id, p.Tail)) / 2
	}
	if t.running(id) {
		pace *= 4
	} else if t.side == t.CampSide {
		// Defenders keep to the high ground.
		here += max(0, 6-t.Turn/2) * max(0, 4-int(t.At(p.At).Level))
	}
	turn, at := 0, t.goal(id, p.At)
	for _, n := range [2]int{-1, 1} {
		ahead := t.Next(p.At, p.Face.Dir(n))
		turn += pick(t.On(ahead), max(-1, min(1, t.goal(id, ahead)-at)), 1-2*count(t.At(p.At).Exit))
	}
	return -pace * (max(here, t.standoff(id)) + turn)
}

// dress is the worth of a pose in its line: beside friends who face the same way, and under a line command in step with them.
func (t *tactics) dress(id spqr.ID, p spqr.Pose) (score int) {
	u, inLine := &t.Units[id], t.Phase.Lines > 0
	for _, n := range [2]int{-3, 3} {
		friend := t.neighbour(p, n)
		f := &t.Units[friend]
		if friend == 0 || friend == id || f.Face != p.Face || inLine && t.Phase.Line.Has(friend) && !f.Is(spqr.Ordered) {
			continue
		}
		score += 2 * t.pace * (1 + count(inLine && t.Phase.Line.Has(friend) && f.At-f.Origin == p.At-u.At))
	}
	if inLine && p.Face == u.Face && !t.running(id) {
		score += 2 * t.pace
	}
	return score * (1 + 2*count(p.Tail != spqr.Nowhere))
}

func (t *tactics) place(id spqr.ID, p spqr.Pose) int {
	score := (t.progress(id, p) + t.dress(id, p)) * (1 + count(t.Units[id].Under != 0))
	if t.gap(heavy, p.At) <= 4 {
		score -= t.exposure(id, p)
	}
	if !t.running(id) && t.Units[id].Where == spqr.OnMap {
		score -= t.threat(id, p)
	}
	if t.running(id) && t.At(p.At).Camp && !t.At(t.Units[id].At).Camp {
		score -= 50 * sure
	}
	if t.At(p.At).Tower && t.side == t.CampSide && !t.running(id) {
		score += 200
	}
	return score
}

// rateMove is the worth of an option for the unit or leader that has been picked. Only differences between them matter.
func (t *tactics) rateMove(a *spqr.Action) int {
	id := a.Unit
	u := &t.Units[id]
	switch a.Verb {
	case spqr.Lead:
		return t.ratePost(a.Leader, a.Hex)
	case spqr.Stay:
		return pick(u.Where == spqr.Waiting, -99*sure, t.place(id, u.Pose))
	case spqr.Harass:
		answer := t.loss(id, 1) * count(t.Units[a.Target].Ammo[0] != spqr.NoAmmo) / 3
		return t.place(id, u.Pose) + 2*t.pace + 30 + t.shot(id, a.Target, true) - answer - t.loss(id, count(t.Tires(id)))
	}
	w := t.End(a)
	if w.Gone != 0 {
		return 9 * sure
	}
	hits := int(w.Hits) + count(t.Tires(id)) + count(t.Counters[id].Type == spqr.PH && w.MP > 4 && t.Tires(id))
	score := t.place(id, w.Pose) - t.strain(id, hits) - int(w.MP) - sure*count(w.Column) - 20*count(t.Counters[id].Type == spqr.PH && w.MP > 4)
	if a.With != 0 {
		score += 100*count(u.Where == spqr.Waiting) - t.loss(a.With, hits)
	} else if u.Under != 0 {
		score -= 20
	}
	if t.Phase.Lines == 0 && t.Counters[id].Type <= spqr.MI && !t.running(id) && !t.supported(id, w.Pose) && t.gap(heavy, w.At) <= 4 {
		score -= t.worth(id) * t.care / 80
	}
	if top := t.Top(w.At); top != 0 && top != id {
		return score - 30
	}
	if u.Where != spqr.OnMap || hits >= t.Room(id) || !t.Near(w.At, t.foe) && !t.Near(w.Tail, t.foe) {
		return score
	}
	was, under := *u, u.Under
	t.Put(id, a.With, w.Pose)
	u.Hits += int8(hits)
	score += t.contact(id, w.Steps > 0)
	if a.Ride && t.Held(w.Pose, t.side) {
		score -= 40
	}
	t.Put(id, under, was.Pose)
	*u = was
	return score
}

// supported reports whether a pose is next to another friend.
func (t *tactics) supported(id spqr.ID, p spqr.Pose) bool {
	for h := range p.Halves {
		for d := range spqr.Dirs {
			if friend := t.FriendAt(t.Next(h, d), t.side); friend != 0 && friend != id {
				return true
			}
		}
	}
	return false
}

// contact is the worth of what a unit that has moved next to the enemy will do there.
func (t *tactics) contact(id spqr.ID, charges bool) int {
	u, k := &t.Units[id], &t.Counters[id]
	foes := t.Targets(id)
	if len(foes.All()) == 0 || k.Type == spqr.SK || u.Is(spqr.Column) {
		return -10
	}
	foe := foes.All()[0]
	u.Flags |= pick(charges, spqr.Charging, spqr.Standing)
	gain := t.attack(id) + pick(t.running(id), -200, t.zealOf(id))
	if charges {
		if t.Units[foe].Ammo[0] != spqr.NoAmmo && t.Holds(foe, u.Pose) {
			gain -= t.shot(foe, id, false)
		}
		if u.Ammo[0] != spqr.NoAmmo {
			gain += t.shot(id, foe, false)
		}
	}
	if t.MayWithdraw(foe, id) || t.Counters[foe].MA > k.Pace() && !t.Units[foe].Is(spqr.Routed) && t.Counters[foe].Type != spqr.EL && t.Apart(spqr.Pose{At: u.Origin}, t.Units[foe].Pose) > 1 && gain > 0 {
		// It will probably not wait to be hit.
		gain = min(gain, t.pace)
	}
	return gain
}

func (t *tactics) rateFacing(kind string, face spqr.Facing) int {
	id := t.Matter.Unit
	u := &t.Units[id]
	p := u.Pose
	if p.Face = face; kind != spqr.AskTurn {
		if p.Tail != spqr.Nowhere {
			return sure * count(face == u.Face)
		}
		return t.progress(id, p) + t.dress(id, p) - t.exposure(id, p) + 20*count(face == u.Face)
	}
	enemy := t.Matter.Enemy
	at, foe := t.Units[enemy].Pose, &t.Counters[enemy]
	if t.Angle(u.Pose, at) == spqr.Front || t.Angle(p, at) != spqr.Front || foe.Type == spqr.SK {
		return -sure
	}
	return t.loss(id, 4) - 2*t.loss(id, count(!t.Counters[id].Type.Cavalry() || !foe.Type.Infantry())) - sure*count(t.Room(id) <= 1)
}

// rateWithdrawal gives ground before what would win a shock, by the shortest way that is free of hits.
func (t *tactics) rateWithdrawal(a *spqr.Action, hits int) int {
	id, enemy := t.Matter.Unit, t.Matter.Enemy
	u, k, foe := &t.Units[id], &t.Counters[id], t.Counters[enemy].Type
	if a.Verb != spqr.Withdraw {
		return -sure * count(a.Verb == spqr.WithdrawLine)
	}
	fear := -40
	switch {
	case foe == spqr.SK || t.At(u.At).Tower:
	case k.Type == spqr.SK, t.Room(id) <= 2, foe == spqr.EL, k.Type.Light() && !foe.Light(), k.Type.Cavalry() && foe <= spqr.MI:
		fear = t.loss(id, 3)
	}
	arc := t.Angle(u.Pose, t.Units[enemy].Pose)
	hits += count(arc == spqr.Rear || arc == spqr.Flank && k.Type != spqr.SK) + count(k.Type.Infantry() && k.Type != spqr.SK && k.Class != spqr.VE)
	to := spqr.Pose{At: a.Hex, Face: u.Face}
	return fear - 2*t.loss(id, hits) + 4*min(4, t.Apart(to, t.Units[enemy].Pose)) - t.Distance(u.At, a.Hex) +
		6*count(t.ArcOf(u.Pose, a.Hex) == spqr.Rear) - 60*count(t.Near(a.Hex, t.foe))
}

// outnumbered reports whether a hex has formed enemies close in front of it, so that a stack should spread into it.
func (t *tactics) outnumbered(h spqr.Hex) bool {
	near := t.EnemiesWithin(spqr.Pose{At: h}, t.side, 2)
	n := 0
	for _, enemy := range near.All() {
		n += count(t.Counters[enemy].Type <= spqr.MI)
	}
	return n >= 3
}
