package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// goal is where an element wants to be.
type goal struct {
	foe dba.ID
	at  geom.Vec
	// round means that it is after the enemy's rear, and must first pass the corner of his foot.
	round  bool
	corner geom.Vec
	// pull is what a hundred paces nearer are worth.
	pull int64
}

// aim picks an element's goal: the nearest enemy that suits it, or for horse the rear of foot that they cannot face.
func (t *tactics) aim(id dba.ID) goal {
	e := t.At(id)
	g, least := goal{foe: dba.None, pull: 30}, geom.Far
	for foe := range t.outer.All {
		o := t.At(foe)
		v := o.Box.Centre.Sub(e.Vec)
		x, y := geom.Abs(v.X), geom.Abs(v.Y)
		cost := max(x, y) + min(x, y)/2
		round := false
		switch {
		case t.runners.Has(id):
		case !horse(e):
			cost += x/2 + int64(t.shuns(id, foe, e))*pace/3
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
			if !horse(o) {
				cost += 600 * pace
			}
		}
		if o.InBadGoing() && !e.Type.AtHomeInBadGoing() {
			cost += 300 * pace
		}
		if cost < least {
			g.foe, g.round, least = foe, round, cost
		}
	}
	if g.foe == dba.None {
		g.at = t.At(t.Camp[t.foe]).Vec
		return g
	}
	o := t.At(g.foe)
	g.at = o.Box.Centre
	switch far := !g.at.Sub(e.Vec).Within(e.Good + 2*dba.BaseWidth); {
	case g.round:
		g.at, g.pull = o.Offset(0, -o.Deep-140*pace, 0).Vec, 25+45*int64(count(t.style.refuse))
		g.corner = geom.Vec{X: t.mass.Min.X - 300*pace, Y: t.FromEdge(t.side, max(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y))+260*pace)}
		if 2*e.X > t.mass.Min.X+t.mass.Max.X {
			g.corner.X = t.mass.Max.X + 300*pace
		}
		g.corner.X = geom.Clamp(g.corner.X, 2*dba.BaseWidth, t.Width-dba.BaseWidth)
	case t.runners.Has(id):
		g.at, g.pull = o.Vec, 400
	case horse(e) && t.style.refuse:
		g.pull = 45
	case !t.style.refuse:
	case e.Type == dba.Ps:
		g.pull = 0
	case e.Type == dba.Sp && !t.joined, far && !t.joined:
		g.pull = -10 // the reserve, and the line itself until the enemy comes
	case e.Type != dba.Sp:
		g.pull = 8
	}
	if !t.style.refuse && g.pull < 60 && t.line < t.Depth && t.FromEdge(t.side, e.Y) < t.line-100*pace && !g.at.Sub(e.Vec).Within(4*dba.BaseWidth) {
		g.pull = 60 // a straggler holds up the line
	}
	if e.Ahead != dba.None {
		g.pull = g.pull * 2 / 3
	}
	return g
}

// place is the worth of an own element's standing at a pose, apart from its fights and neighbours.
func (t *tactics) place(id dba.ID, at geom.Pose, box geom.Box, ground dba.Ground) int {
	e, g := t.At(id), &t.goals[id]
	to, d := g.at, int64(0)
	if g.round && t.FromEdge(t.side, at.Y) < t.FromEdge(t.side, g.at.Y)-140*pace {
		to, d = g.corner, g.corner.Sub(g.at).Len()
	}
	if t.runners.Has(id) {
		d = t.detour(e, at.Vec, to)
	}
	v := to.Sub(at.Vec).In(box.Facing)
	length := v.Len()
	left := max(d+length, dba.BaseWidth/2)
	if t.style.wary && !g.round && !t.runners.Has(id) { // once it can strike, the fight itself must be the reason to close
		left = max(left, e.Good+(left-e.Good)*int64(min(2+t.stale, 8))/8)
	}
	worth := -left * g.pull / (100 * pace)

	// It should have its goal ahead of it, and be square to the enemy that it will meet.
	worth -= 70 * max(geom.Abs(v.X)-v.Y, 0) / max(length, 2*dba.BaseWidth)
	if g.foe != dba.None && !g.round {
		skew := geom.Abs((t.At(g.foe).Heading + geom.Half - at.Heading).Signed())
		if worth -= int64(min(skew, geom.Quarter/2) / (2 * geom.Degree)); skew == 0 {
			worth += 8
		}
	}
	if g.round && to == g.at && length < 4*dba.BaseWidth && v.Y > 0 {
		worth += 40 * v.Y / max(length, 1)
	}
	if ground&dba.BadGoing != 0 && !e.Type.AtHomeInBadGoing() {
		worth -= (20 + 40*int64(count(length < 5*dba.BaseWidth))) * (1 + int64(count(horse(e))))
	}
	if lead := t.FromEdge(t.side, at.Y) - t.line - 120*pace; lead > 0 && !t.runners.Has(id) && !t.style.refuse && t.style.wary && (!t.close || !g.round && !heavy(e)) {
		worth -= lead * 36 / (100 * pace)
	}
	if t.style.wary && t.IsGeneral(id) && !t.Panics() && !t.runners.Has(id) { // his death can lose the battle, so he does not ride ahead of the foot
		worth -= max(t.FromEdge(t.side, at.Y)-t.line-100*pace, 0) * 45 / (100 * pace)
	}
	if t.IsGeneral(id) && !t.runners.Has(id) {
		worth -= max(at.Sub(t.hearts[e.Command]).Len()-800*pace, 0) * 50 / (100 * pace)
		if chief := t.Commands(t.side)[0].General; t.Pools && chief != id && t.At(chief).Present() && !t.At(chief).Sub(at.Vec).Within(1300*pace) {
			worth -= 120
		}
	}
	return int(worth)
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
