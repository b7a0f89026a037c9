package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

func (t *tactics) rateFacing(kind string, face spqr.Facing) int {
	id := t.Matter.Unit
	u := &t.Units[id]
	p := u.Pose
	if p.Face = face; kind != spqr.AskTurn {
		if p.Tail != spqr.Nowhere {
			return sure * count(face == u.Face)
		}
		m := t.moving(id)
		_, _, blow := t.aimAt(m, p)
		return t.ground(m, p) - t.threat(m, p) + max(0, blow)/2 + 5*count(face == u.Face)
	}
	enemy := t.Matter.Enemy
	at, foe := t.Units[enemy].Pose, t.Counters[enemy].Type
	was, arc := t.Angle(u.Pose, at), t.Angle(p, at)
	if arc >= was || foe == spqr.SK {
		return ai.Unrated
	}
	return t.prospect(enemy, id, was) - t.prospect(enemy, id, arc) - 2*t.haste(id, enemy) - 50
}

// haste is the harm of turning to meet an enemy. A beginner expects one hit, however fast he comes (SPQR-37).
func (t *tactics) haste(id, enemy spqr.ID) (harm int) {
	k, foe := &t.Counters[id], &t.Counters[enemy]
	if k.Type.Cavalry() && foe.Type.Infantry() {
		return 0
	}
	for face := range 10 {
		harm += t.loss(id, max(1, count(t.shrewd)*(face+foe.Pace()-k.MA-t.Limit(id))))
	}
	return harm / 10
}

// fear is what a unit would save by withdrawing from an enemy that comes at it from an angle.
func (t *tactics) fear(id, enemy spqr.ID, arc spqr.Arc) int {
	if t.Counters[enemy].Type == spqr.SK || t.At(t.Units[id].At).Tower {
		return -sure
	}
	return t.shrewdly(t.prospect(enemy, id, arc)/2, 70) + 23*count(t.shrewd && t.Counters[id].Type == spqr.SK)
}

// rateWithdrawals gives ground before what would win a shock, by the shortest way that is free of hits.
func (t *tactics) rateWithdrawals(options []spqr.Action, scores []int32) {
	id, enemy := t.Matter.Unit, t.Matter.Enemy
	u, k, at := &t.Units[id], &t.Counters[id], t.Units[enemy].Pose
	arc := t.Angle(u.Pose, at)
	fear := t.fear(id, enemy, arc)
	price := count(arc == spqr.Rear || arc == spqr.Flank && k.Type != spqr.SK) + count(k.Type.Infantry() && k.Type != spqr.SK && k.Class != spqr.VE)
	t.WithdrawalHits(options, scores)
	for i := range options {
		a := &options[i]
		if a.Verb != spqr.Withdraw {
			scores[i] = ai.Unrated * int32(count(a.Verb == spqr.WithdrawLine))
			continue
		}
		scores[i] = int32(fear - t.strain(id, price+int(scores[i])) + 4*min(4, t.Apart(spqr.Pose{At: a.Hex}, at)) - t.Distance(u.At, a.Hex) +
			6*count(t.ArcOf(u.Pose, a.Hex) == spqr.Rear) - 60*count(t.Near(a.Hex, t.foe)))
	}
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
