package bot

import "punica/internal/rules/spqr"

// This file holds what a shrewd player sees in a move beyond the odds of its shock.

// sequel is the worth of what follows a charge on an enemy by a unit that has been put in its place.
func (t *tactics) sequel(m *mover, foe spqr.ID) int {
	e := &t.Units[foe]
	if e.Is(spqr.Routed) {
		return -125 * count(m.k.Type.Cavalry()) // Foot can do this without being spent (SPQR-76).
	}
	arc, r := t.Angle(e.Pose, m.Pose), t.ringOf(foe, m.id)
	// A rout is worth more if the unit dies of it: cut down in the next phase, off the edge, or with nowhere to run (SPQR-81).
	fatal := t.momentum()*14/100 + 29*count(t.doomed(foe)) + 40*count(r.closed)
	gain := (max(0, t.prospect(m.id, foe, arc))*fatal + r.menace*23) / 100
	gain += 30*count(arc != spqr.Front) - 14*int(m.Hits) - 70*count(r.charged)
	about := t.EnemiesWithin(m.Pose, t.side, 3)
	gain -= 18 * min(5, len(about.All())-1) // Win or lose, it ends worn among these.
	if t.Counters[foe].Type == spqr.SK {
		return gain - 40
	} else if !r.pinned && t.OrdersLeft() > 1 {
		gain += t.flanker(foe, m.id, r.flanks) * 40 / 100
	}
	return gain
}

// ring is what stands round an enemy.
type ring struct {
	// closed says that he has no way out, pinned that he is in a friend's ZOC, and charged that this friend is charging.
	closed, pinned, charged bool
	// menace is the most that he could gain from a friend in his front.
	menace int
	// flanks are his empty flank hexes, and then Nowhere.
	flanks [2]spqr.Hex
}

// ringOf looks round an enemy. One unit is not counted among the friends.
func (t *tactics) ringOf(foe, but spqr.ID) ring {
	e, r := &t.Units[foe], ring{closed: true}
	for h := range e.Halves {
		for d := range spqr.Dirs {
			n, arc := t.Next(h, d), e.Face.Arc(d)
			if t.Top(n) == 0 {
				if r.closed = r.closed && (!t.On(n) || t.InZOC(n, t.foe)); arc == spqr.Flank && t.On(n) {
					r.flanks[count(r.flanks[0] != spqr.Nowhere)] = n
				}
			} else if friend := t.FriendAt(n, t.side); friend != 0 && friend != but && !t.Units[friend].Is(spqr.Routed) {
				if t.Holds(friend, e.Pose) {
					r.pinned, r.charged = true, r.charged || t.Units[friend].Is(spqr.Charging)
				}
				if arc == spqr.Front {
					r.menace = max(r.menace, t.prospect(foe, friend, t.Angle(t.Units[friend].Pose, e.Pose)))
				}
			}
		}
	}
	return r
}

// flanker is the best attack that the next order could bring on the flank of an enemy, who once pinned can neither turn nor withdraw (SPQR-37, SPQR-45).
func (t *tactics) flanker(foe, but spqr.ID, flanks [2]spqr.Hex) (best int) {
	for id := range t.Officers[t.Phase.Leader].Commands.All {
		u, k := &t.Units[id], &t.Counters[id]
		if id == but || u.Where != spqr.OnMap || k.Type == spqr.SK || k.Type == spqr.PH || u.Is(spqr.Routed|spqr.Spent|spqr.Rallied|spqr.Ordered) {
			continue
		}
		for _, h := range flanks {
			if h != spqr.Nowhere && t.Distance(u.At, h) < k.MA && t.leads(t.Phase.Leader, id, u.At) && !t.Held(u.Pose, t.side) {
				best = max(best, t.prospect(id, foe, spqr.Flank))
			}
		}
	}
	return best
}

// jostling is the harm to the friends that a move pushes through (SPQR-42).
func (t *tactics) jostling(m *mover, a *spqr.Action) (harm int) {
	at := m.At
	for _, op := range a.Path[:a.Path.Len()] {
		if op.Kind() == spqr.Stride {
			at = t.Next(at, spqr.Dir(op-spqr.Stride))
			if friend := t.FriendAt(at, t.side); friend != 0 && friend != m.id {
				harm += t.loss(friend, 1)
			}
		}
	}
	return harm * 160 / 100
}

// volley is the worth of the shot that skirmishers can take at the end of a move (SPQR-50).
func (t *tactics) volley(m *mover, p spqr.Pose) (best int) {
	if m.k.Type != spqr.SK || m.Ammo[0] == spqr.NoAmmo {
		return 0
	}
	near := t.EnemiesWithin(p, t.side, 2)
	for _, foe := range near.All() {
		e := t.Units[foe].Pose
		if apart := t.Apart(p, e); apart < t.Apart(m.Pose, e) && t.Angle(p, e) != spqr.Rear {
			best = max(best, t.loss(foe, 1)*(4-apart))
		}
	}
	return best * 80 / 1000
}

// freshness is what a unit's first move costs if a later leader may want it, since a second tires it (SPQR-29).
func (t *tactics) freshness(m *mover) int {
	return 40 * count(!t.Tires(m.id) && m.k.Type != spqr.SK && t.relief(m.id) > 0)
}
