package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// goal is where an element wants to be, and whom it may meet on the way.
type goal struct {
	foe dba.ID
	at  geom.Vec
	// round means that it is after the enemy's rear, and must first pass the corner of his foot.
	round  bool
	corner geom.Vec
	// pull is how keen it is, in hundredths.
	pull int64
	// wing is the nearest place off an open flank of the enemy.
	wing   geom.Vec
	rivals [8]rival
	near   int
}

// rival is a nearby enemy, with what a fight with him is worth, and what it is if he cannot recoil.
type rival struct {
	id             dba.ID
	front, trapped int32
}

// aim picks an element's goal.
func (t *tactics) aim(id dba.ID, g *goal) {
	e := t.At(id)
	*g = goal{foe: dba.None, pull: t.pull, at: t.At(t.Camp[t.foe]).Vec}
	if t.pickFoe(id, g); g.foe == dba.None {
		return
	}
	t.findRivals(id, g)
	g.wing = g.at
	for i, wing := range t.wings[:t.openWings] {
		if i == 0 || wing.Sub(e.Vec).Square() < g.wing.Sub(e.Vec).Square() {
			g.wing = wing
		}
	}
	o := t.At(g.foe)
	g.at = o.Box.Centre
	switch far := !g.at.Sub(e.Vec).Within(e.Good + 2*dba.BaseWidth); {
	case g.round:
		g.at, g.pull = o.Offset(0, -o.Deep-140*pace, 0).Vec, g.pull+180*int64(count(t.style.refuse))
		g.corner = geom.Vec{X: t.mass.Min.X - 300*pace, Y: t.FromEdge(t.side, max(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y))+260*pace)}
		if 2*e.X > t.mass.Min.X+t.mass.Max.X {
			g.corner.X = t.mass.Max.X + 300*pace
		}
		g.corner.X = geom.Clamp(g.corner.X, 2*dba.BaseWidth, t.Width-dba.BaseWidth)
	case t.runners.Has(id):
		g.at = o.Vec
	case !t.style.refuse:
	case horse(e):
		g.pull = 150
	case e.Type == dba.Ps:
		g.pull = 0
	case e.Type == dba.Sp && !t.joined, far && !t.joined:
		g.pull = -100 // the reserve, and the line itself until the enemy comes
	case e.Type != dba.Sp:
		g.pull = -50 // the centre gives ground
	}
	if e.Ahead != dba.None {
		g.pull = g.pull * 2 / 3
	}
}

// pickFoe finds the nearest enemy that suits an element, or for horse the rear of foot that they cannot face.
func (t *tactics) pickFoe(id dba.ID, g *goal) {
	e, least := t.At(id), geom.Far
	for foe := range t.outer.All {
		o := t.At(foe)
		v := o.Box.Centre.Sub(e.Vec)
		x, y := geom.Abs(v.X), geom.Abs(v.Y)
		cost := max(x, y) + min(x, y)/2
		round := false
		switch {
		case t.runners.Has(id):
		case !horse(e):
			cost += x/2 + int64(t.shuns(id, foe, e))*pace/int64(3-2*count(roleOf(e) == shock))
			if horse(o) && e.Type != dba.El {
				cost += 150 * pace
			}
		case !horse(o) && (o.Type != dba.Ps || o.Ahead != dba.None) && t.style.wary:
			if o.Behind != dba.None || o.Flanked() {
				continue
			}
			round, cost = true, cost+700*pace
			if t.FromEdge(t.side, e.Y) > t.FromEdge(t.side, o.Y) {
				cost -= 600 * pace
			}
			if o.Front != dba.None {
				cost -= 150 * pace
			} else if t.style.refuse && !heavy(o) && o.Ahead == dba.None {
				cost += 700 * pace // a stray is not worth the time
			}
		default:
			cost += int64(t.shuns(id, foe, e)) * pace / 2
			if t.FromEdge(t.side, o.Y) > t.FromEdge(t.side, t.mass.Min.Y/2+t.mass.Max.Y/2)+500*pace && t.joined {
				cost += 500 * pace // it is out of the battle
			}
			if !horse(o) && t.style.refuse {
				cost += 600 * pace
			}
		}
		if o.InBadGoing() && !e.Type.AtHomeInBadGoing() {
			cost += 300 * pace
		}
		if t.raiders.Has(foe) {
			cost -= 300 * pace
		}
		if cost < least {
			g.foe, g.round, least = foe, round, cost
		}
	}
}

// findRivals lists the nearest of the enemies that an element could be within a move of, after one of its own.
func (t *tactics) findRivals(id dba.ID, g *goal) {
	e := t.At(id)
	var aways [len(g.rivals)]int64
	reach := e.Good + max(e.Good, 400*pace) + dba.BaseWidth/2
	for foe := range t.Near(geom.Around(e.Vec).Grow(reach)).And(t.outer).All {
		away := t.At(foe).Sub(e.Vec).Square()
		if away > reach*reach || g.near == len(aways) && away >= aways[g.near-1] {
			continue
		}
		g.near = min(g.near+1, len(aways))
		i := g.near - 1
		for ; i > 0 && aways[i-1] > away; i-- {
			aways[i], g.rivals[i] = aways[i-1], g.rivals[i-1]
		}
		aways[i], g.rivals[i].id = away, foe
	}
	for i := range g.near {
		g.rivals[i] = t.matchUp(id, g.rivals[i].id)
	}
}

// matchUp weighs a fight between an element and an enemy, each with the rank that is behind it now.
func (t *tactics) matchUp(id, foe dba.ID) rival {
	e, o := t.At(id), t.At(foe)
	k, own, theirs := t.duel(id, foe, e, o), t.support(e), t.support(o)
	tolls := [2]int{t.worth(id) + element*count(own == 1), t.worth(foe) + element*count(theirs == 1)}
	k.Factor[0], k.Factor[1] = k.Factor[0]+own, k.Factor[1]+theirs
	front := edge(&k, tolls)
	k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
	return rival{foe, int32(front), int32(edge(&k, tolls))}
}
