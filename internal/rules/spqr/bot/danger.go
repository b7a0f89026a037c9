package bot

import "punica/internal/rules/spqr"

// danger is an enemy that could attack a unit: how far it can come, and the harm to expect of it in front and on a flank.
type danger struct {
	spqr.Pose
	reach, front, flank int
	held                bool
}

// scout lists the dangers to a unit, wherever it may go, the worst first.
func (t *tactics) scout(m *mover) {
	m.scouted, m.dangers = true, m.dangers[:0]
	for enemy := range t.Armies[t.foe].Units {
		e, foe := &t.Units[enemy], &t.Counters[enemy]
		if m.Where != spqr.OnMap || e.Where != spqr.OnMap || foe.Type == spqr.SK || e.Is(spqr.Routed) || t.Distance(m.At, e.At) > m.k.MA+foe.MA+2 || !t.OnTop(enemy) {
			continue
		}
		d := danger{Pose: e.Pose, reach: foe.MA + 1, flank: t.prospect(enemy, m.id, spqr.Flank) * t.care / 100, held: t.Held(e.Pose, t.foe)}
		if d.flank <= 0 {
			continue
		}
		if d.front = min(d.flank, t.prospect(enemy, m.id, spqr.Front)*t.wary/100); d.held || t.At(e.At).Camp != t.At(m.At).Camp {
			d.reach = 1
		}
		if !t.ledAt(enemy, e.At) {
			d.flank, d.front = d.flank*2/3, d.front*2/3
		}
		if t.shrewd {
			// An enemy comes sooner if his leader is yet to act, and later if he is held. A phalanx cannot turn to meet him.
			more := 100 + 20*count(!e.Is(spqr.Spent|spqr.Rallied) && t.relief(enemy) > 0) + 65*count(m.k.Type == spqr.PH) - 25*count(d.held) - 40*count(t.hour >= lastWord)
			d.flank, d.front = d.flank*more/100, d.front*more/100
		}
		i := len(m.dangers)
		for m.dangers = append(m.dangers, d); i > 0 && m.dangers[i-1].flank < d.flank; i-- {
			m.dangers[i] = m.dangers[i-1]
		}
		m.dangers[i] = d
	}
}

// ledAt reports whether a unit in a hex would be near enough to a leader to have an order.
func (t *tactics) ledAt(id spqr.ID, h spqr.Hex) bool {
	for l := range t.Armies[t.Counters[id].Side].Leaders {
		if t.leads(l, id, h) {
			return true
		}
	}
	return false
}

// bare reports whether a pose has no friend on its left (n is -3) or right (3), nor one in its line about to follow it there.
func (t *tactics) bare(m *mover, p spqr.Pose, n int) bool {
	if friend := t.neighbour(p, n); friend != 0 && friend != m.id {
		return false
	}
	friend := t.neighbour(m.Pose, n)
	return p.Face != m.Face || !t.Phase.Line.Has(friend) || t.Units[friend].Is(spqr.Ordered) || t.Held(t.Units[friend].Pose, t.side)
}

// neighbour returns the friend on the left (n is -3) or right (3) of a pose.
func (t *tactics) neighbour(p spqr.Pose, n int) spqr.ID {
	return t.FriendAt(t.Next(pick(n > 0 && p.Tail != spqr.Nowhere, p.Tail, p.At), p.Face.Dir(n)), t.side)
}

// threat is the worst that an enemy could do to a pose before the unit moves again.
func (t *tactics) threat(m *mover, p spqr.Pose) (worst int) {
	if !m.scouted {
		t.scout(m)
	}
	bare, crowd, second := -1, 0, 0
	for i := range m.dangers {
		d := &m.dangers[i]
		if d.flank <= worst && crowd >= 4 {
			break
		}
		apart := t.Apart(p, d.Pose)
		if apart > d.reach {
			continue
		}
		if bare < 0 {
			bare = count(t.bare(m, p, -3)) + count(t.bare(m, p, 3))
		}
		harm, arc := d.front, t.Angle(p, d.Pose)
		switch {
		case apart == 1:
			if harm = pick(arc == spqr.Front, d.front, d.flank) * 2 / 3; t.Angle(d.Pose, p) != spqr.Front {
				harm = harm * count(!d.held) / 2 // It must first turn.
			}
		case arc == spqr.Rear || arc == spqr.Flank && bare > 0:
			harm = t.shrewdly(d.flank, 135)
		case apart+3 <= d.reach:
			harm = max(harm, d.flank*bare/3) // It must first go round.
		}
		if apart > 1 && m.k.MA+count(m.k.Type == spqr.SK) >= d.reach && !t.Held(p, t.side) {
			harm /= 3 // It can withdraw.
		}
		second = max(second, min(worst, harm))
		worst, crowd = max(worst, harm*(14-apart)/13), crowd+count(apart < d.reach-1 || apart == 1)
	}
	worst += count(t.shrewd) * second * 60 / 100 // One enemy pins it, and another strikes.
	// Several enemies can fall together on a unit that has no friends beside it.
	worst += max(0, min(crowd, 4)-1) * bare * t.worth(m.id) * t.care / 3000
	if bare == 2 && t.stray > 0 {
		worst += min(crowd, 4) * t.isolation(m, p) * t.worth(m.id) * t.stray / 1200
	}
	return worst
}

// isolation is how far a pose is from any friend who could avenge it: from 0 within two hexes, up to 3.
func (t *tactics) isolation(m *mover, p spqr.Pose) int {
	nearest := 5
	for id := range t.Armies[t.side].Units {
		if u := &t.Units[id]; id != m.id && u.Where == spqr.OnMap && !u.Is(spqr.Routed) && t.Counters[id].Type != spqr.SK {
			// One that is yet to move with the same line will be there.
			nearest = min(nearest, t.Distance(u.At, p.At)*count(!t.Phase.Line.Has(id) || u.Is(spqr.Ordered)))
		}
	}
	return max(0, nearest-2)
}
