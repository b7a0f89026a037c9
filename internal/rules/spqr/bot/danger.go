package bot

import "punica/internal/rules/spqr"

// danger is an enemy that could attack a unit: how far it can come, and what it would gain by taking it in the flank.
type danger struct {
	spqr.Pose
	reach, gain int
}

// prospect is what one unit would gain by charging the flank of another on open ground.
func (t *tactics) prospect(att, def spqr.ID) (gain int) {
	clash := t.Prospect(att, def, spqr.Flank)
	for _, roll := range [2]int{2, 7} {
		hits := clash.Hits(roll)
		gain += t.stackLoss(def, hits[spqr.Defenders]) - t.stackLoss(att, hits[spqr.Attackers])
	}
	return gain / 2
}

func (t *tactics) stackLoss(id spqr.ID, hits int) int {
	if under := t.Units[id].Under; under != 0 {
		return t.loss(id, (hits+1)/2) + t.loss(under, hits/2)
	}
	return t.loss(id, hits)
}

// scout lists the dangers to a unit, wherever it may go.
func (t *tactics) scout(id spqr.ID) {
	t.scouted, t.dangers = id, t.dangers[:0]
	u, k := &t.Units[id], &t.Counters[id]
	for enemy := range t.Armies[t.foe].Units {
		e, foe := &t.Units[enemy], &t.Counters[enemy]
		if !t.OnTop(enemy) || foe.Type == spqr.SK || e.Is(spqr.Routed) || t.Distance(u.At, e.At) > k.MA+foe.MA+2 {
			continue
		}
		d := danger{Pose: e.Pose, reach: foe.MA, gain: t.prospect(enemy, id)}
		if t.Held(e.Pose, t.foe) || t.At(e.At).Camp != t.At(u.At).Camp {
			d.reach = 1
		}
		if d.gain > 0 {
			t.dangers = append(t.dangers, d)
		}
	}
}

// bare reports whether a pose has no friend on its left (n is -3) or right (3), nor one in its line about to follow it there.
func (t *tactics) bare(id spqr.ID, p spqr.Pose, n int) bool {
	if friend := t.neighbour(p, n); friend != 0 && friend != id {
		return false
	}
	u := &t.Units[id]
	friend := t.neighbour(u.Pose, n)
	return p.Face != u.Face || !t.Phase.Line.Has(friend) || t.Units[friend].Is(spqr.Ordered) || t.Held(t.Units[friend].Pose, t.side)
}

// neighbour returns the friend on the left (n is -3) or right (3) of a pose.
func (t *tactics) neighbour(p spqr.Pose, n int) spqr.ID {
	return t.FriendAt(t.Next(pick(n > 0 && p.Tail != spqr.Nowhere, p.Tail, p.At), p.Face.Dir(n)), t.side)
}

// threat is the worst that an enemy could do to the flanks or rear of a pose before the unit moves again.
func (t *tactics) threat(id spqr.ID, p spqr.Pose) (worst int) {
	if t.scouted != id {
		t.scout(id)
	}
	if len(t.dangers) == 0 {
		return 0
	}
	bare := count(t.bare(id, p, -3)) + count(t.bare(id, p, 3))
	for i := range t.dangers {
		d := &t.dangers[i]
		apart := t.Apart(p, d.Pose)
		if apart > d.reach {
			continue
		}
		harm := 0
		switch arc := t.Angle(p, d.Pose); {
		case apart == 1 && t.Angle(d.Pose, p) != spqr.Front:
		case arc == spqr.Rear || arc == spqr.Flank && bare > 0:
			harm = d.gain
		case apart > 1 && apart+2 <= d.reach:
			harm = d.gain * bare * 2 / 5 // It must first go round.
		}
		if apart > 1 && t.Counters[id].MA > d.reach {
			harm /= 3 // It can withdraw.
		}
		worst = max(worst, harm*(14-apart)/13)
	}
	return worst * t.care * 6 / 100
}
