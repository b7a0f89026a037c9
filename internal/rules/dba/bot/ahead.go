package bot

import (
	"punica/internal/ai"
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// secondThoughts rates the most promising orders again, with care, and puts the rest below the best.
func (t *tactics) secondThoughts(options []dba.Action, scores []int32) {
	// A second look seldom adds more than surprise.
	const most, surprise = 14, 200
	var picked [most]int
	var rated [most]int32
	t.hasty, t.weighed = false, geom.Set{}
	n, best := 0, int32(0)
	for ; n < most; n++ {
		top := -1
		for i := range options {
			if options[i].IsOrder() && scores[i] > best-surprise && (top < 0 || scores[i] > scores[top]) {
				top = i
			}
		}
		if top < 0 {
			break
		}
		picked[n], rated[n], scores[top] = top, int32(t.rateOrder(&options[top], true)), ai.Unrated
		best = max(best, rated[n])
	}
	for i := range options {
		if options[i].IsOrder() {
			scores[i] = min(scores[i], best) - surprise
		}
	}
	for j, i := range picked[:n] {
		scores[i] = rated[j]
	}
}

// pip is what a PIP might gain elsewhere.
const pip = 25

// followUp is the most that further orders in this bound could add to an attack on an enemy, once
// the last plan is paid for: friends on to his flanks or rear, into overlaps, or to his front.
func (t *tactics) followUp(id dba.ID, last *dba.Plan, moved geom.Set, depth int) (best int) {
	if depth == len(t.helpers) {
		return 0
	}
	pips, ordered, extra := &t.Commands(t.side)[last.Payer].Pips, t.Ordered, t.Extra
	*pips, t.Ordered, t.Extra = *pips-last.Cost, ordered || !extra, false
	defer func() { *pips, t.Ordered, t.Extra = *pips+last.Cost, ordered, extra }()

	const half = dba.BaseWidth / 2
	o, p, now := t.At(id), &t.helpers[depth], t.fightOf(id)
	spots := [...]struct {
		open bool
		at   geom.Pose
	}{
		{o.Sides[0] == dba.None && !o.Flanked(), o.Offset(-half, -half, geom.Quarter)},
		{o.Sides[1] == dba.None && !o.Flanked(), o.Offset(half, -half, -geom.Quarter)},
		{o.Behind == dba.None && !o.Flanked(), o.Offset(0, -o.Deep, 0)},
		{o.Sides[0] == dba.None && o.Front != dba.None, o.Offset(-2*half, 0, geom.Half)},
		{o.Sides[1] == dba.None && o.Front != dba.None, o.Offset(2*half, 0, geom.Half)},
		{o.Ahead == dba.None && o.Front == dba.None, o.Offset(0, 0, geom.Half)},
	}
	friends := t.Near(o.Box.Bounds().Grow(farthest)).And(t.On[t.side]).Minus(moved)
	var choice dba.Action
	for _, spot := range spots {
		for friend := range friends.All {
			e, a := t.At(friend), dba.Action{Verb: dba.Move, ID: friend, To: spot.at}
			if !spot.open || e.Moves > 0 || e.Engaged() || !e.Sub(spot.at.Vec).Within(e.Good) || !t.Judge(&a, p) {
				continue
			}
			gain := -now - t.bonds(e, t.On[t.side]) - 100*(pip*p.Cost+100*count(t.IsGeneral(friend)))
			t.flip(p)
			gain += t.fightOf(id)
			t.flip(p)
			if gain > best {
				best, choice = gain, a
			}
		}
	}
	if best > 0 && t.Judge(&choice, p) {
		t.flip(p)
		best += t.followUp(id, p, moved.With(choice.ID), depth+1)
		t.flip(p)
	}
	return best
}

// stirred returns those whose safety the plan could change: its movers, their neighbours and the nearest enemies. Runners must not care.
func (t *tactics) stirred() (near geom.Set) {
	for i := range t.plan.Movers {
		m := &t.plan.Movers[i]
		if e := t.At(m.ID); !t.plan.Who().Has(e.Ahead) {
			near = near.Or(t.Near(geom.Around(e.Vec).Join(geom.Around(m.To.Vec)).Grow(dba.BaseWidth))).Or(t.Near(geom.Around(e.Vec, m.To.Vec).Grow(e.Good)).And(t.outer))
		}
	}
	return near.And(t.On[t.side].Or(t.outer)).Minus(t.runners)
}

// dread is the worth of the menaces to some elements of either side, in hundredths of a point.
func (t *tactics) dread(who geom.Set, menace func(dba.ID) int) (sum int) {
	for id := range who.All {
		sum += t.frighten(id, menace(id))
	}
	return sum
}

func (t *tactics) frighten(id dba.ID, menace int) int {
	switch {
	case t.At(id).Side == t.foe:
		return threats.of(menace)
	case t.IsGeneral(id):
		return generalMenaces.of(menace * max(t.fear, 50) / 100)
	}
	return menaces.of(menace * t.fear / 100)
}

// escape is a first guess at what one element gains in safety by a move.
func (t *tactics) escape(m *dba.Mover) int {
	if t.runners.Has(m.ID) {
		return 0
	}
	there := dba.Element{Status: t.At(m.ID).Status, Troop: t.At(m.ID).Troop, Pose: m.To, Box: m.Box, Links: alone}
	return t.frighten(m.ID, t.menaceAt(m.ID, &there)-t.standingMenace(m.ID))
}

var alone = dba.Links{Front: dba.None, Prey: dba.None, Ahead: dba.None, Behind: dba.None,
	Foes: [3]dba.ID{dba.None, dba.None, dba.None}, Sides: [2]dba.ID{dba.None, dba.None}}
