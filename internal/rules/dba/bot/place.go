package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

const pace = dba.Pace

// outlook is the lie of the whole battle, as it bears on every order.
type outlook struct {
	// nerve and order are the style's, changed by how long the battle has dragged.
	nerve, order int
	// urgent is set while the delay clock runs against this side.
	urgent bool
	// line is how far the own foot stand from their base edge, on average.
	line int64
	// mass bounds the enemy's heavy foot, whom horse must ride round.
	mass geom.Rect
	// joined is set once the heavy foot are fighting.
	joined bool
	// hearts are the middles of the commands.
	hearts [dba.MaxGenerals]geom.Vec
	// appetite holds, by the types of two troops, how much farther one would go to avoid the other's front, in paces.
	appetite [dba.CF][dba.CF]int16
	tasted   *dba.Edition
}

func horse(e *dba.Element) bool { return e.Arm() == 3 }
func heavy(e *dba.Element) bool { return e.Arm() == 0 }

func (t *tactics) survey() {
	t.surveyed, t.weighed = geom.Set{}, geom.Set{}
	t.plan.Forget()
	t.taste()
	stale := max(t.Quiet-7, 0) + max(t.Bound-30, 0)/4
	t.urgent = t.Delay > 0 && t.Attacker == t.side && t.Ending == "" && t.Quiet >= 1
	t.nerve, t.order = t.style.nerve+30*stale+min(3*t.Bound, 90), t.style.order*4/(4+stale)
	if t.urgent {
		t.nerve += 150 * max(t.Quiet-4, 0)
	}
	var sizes [dba.MaxGenerals]int64
	var foot int64
	t.line, t.joined, t.hearts = 0, false, [dba.MaxGenerals]geom.Vec{}
	for id := range t.On[t.side].All {
		e := t.At(id)
		t.hearts[e.Command], sizes[e.Command] = t.hearts[e.Command].Add(e.Vec), sizes[e.Command]+1
		if !horse(e) {
			t.line, foot = t.line+t.FromEdge(t.side, e.Y), foot+1
			t.joined = t.joined || e.Front != dba.None && heavy(t.At(e.Front)) && e.Type != dba.Ps
		}
	}
	for c, n := range sizes {
		t.hearts[c] = t.hearts[c].Scale(1, max(n, 1))
	}
	if t.line /= max(foot, 1); foot == 0 || stale > 0 {
		t.line = t.Depth
	}
	t.mass = geom.Rect{Min: t.Table.Max}
	for id := range t.On[t.foe].All {
		if o := t.At(id); !horse(o) && o.Type != dba.Ps {
			t.mass = t.mass.Join(geom.Around(o.Box.Centre))
		}
	}
	t.joined = t.joined || t.Met && t.Bound > 10
}

// taste works out the match-ups of the types, once for an edition.
func (t *tactics) taste() {
	if t.tasted == t.Edition {
		return
	}
	t.tasted = t.Edition
	for a := range dba.CF {
		for b := range dba.CF {
			k := t.Edition.Duel(a.Troop(), b.Troop())
			rolls := k.Chances()
			t.appetite[a][b] = int16(25*(rolls[0][dba.Dies]-rolls[1][dba.Dies]) + 10*(rolls[0][dba.Flees]-rolls[1][dba.Flees]) +
				6*(rolls[0][dba.Recoils]-rolls[1][dba.Recoils]))
		}
	}
}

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
	for foe := range t.On[t.foe].All {
		o := t.At(foe)
		v := o.Box.Centre.Sub(e.Vec)
		x, y := geom.Abs(v.X), geom.Abs(v.Y)
		cost := max(x, y) + min(x, y)/2
		round := false
		switch {
		case t.urgent && t.Quiet > 3:
		case !horse(e):
			cost += x/2 + int64(t.appetite[e.Type][o.Type])*pace/3
			if horse(o) && e.Type != dba.El {
				cost += 150 * pace
			}
		case !horse(o) && (o.Type != dba.Ps || o.Ahead != dba.None) && t.style.wary:
			if o.Behind != dba.None {
				continue
			}
			round, cost = true, cost+700*pace
			if t.FromEdge(t.side, e.Y) > t.FromEdge(t.side, o.Y) {
				cost -= 600 * pace
			}
			if o.Front != dba.None {
				cost -= 150 * pace
			}
		default:
			cost += int64(t.appetite[e.Type][o.Type]) * pace / 2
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
		g.at, g.pull = o.Offset(0, -o.Deep-60*pace, 0).Vec, 60
		g.corner = geom.Vec{X: t.mass.Min.X - 300*pace, Y: t.FromEdge(t.side, max(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y))+100*pace)}
		if 2*e.X > t.mass.Min.X+t.mass.Max.X {
			g.corner.X = t.mass.Max.X + 300*pace
		}
		g.corner.X = geom.Clamp(g.corner.X, 2*dba.BaseWidth, t.Width-dba.BaseWidth)
	case t.urgent && horse(e):
		g.pull = 40 + 15*int64(t.Quiet)
	case horse(e) && t.style.refuse:
		g.pull = 45
	case !t.style.refuse || e.Type == dba.Ps:
	case e.Type == dba.Sp && !t.joined, far && !t.joined:
		g.pull = -10 // the reserve, and the line itself until the enemy comes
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
	if g.round && t.FromEdge(t.side, at.Y) < t.FromEdge(t.side, g.at.Y)-dba.BaseWidth && !g.at.Sub(at.Vec).Within(2*dba.BaseWidth) {
		to, d = g.corner, g.corner.Sub(g.at).Len()
	}
	v := to.Sub(at.Vec).In(box.Facing)
	length := v.Len()
	worth := -max(d+length, dba.BaseWidth/2) * g.pull / (100 * pace)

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
		worth -= int64(t.order) * (1 + int64(count(horse(e))))
	}
	if lead := t.FromEdge(t.side, at.Y) - t.line - 350*pace; lead > 0 && !t.urgent && !t.style.refuse && !t.joined && t.style.wary {
		worth -= lead * 36 / (100 * pace)
	}
	if t.IsGeneral(id) {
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

// bond is the worth of two friends' standing in line, or with the first behind the second.
func (t *tactics) bond(a, b *dba.Element, inFile bool) int {
	switch {
	case !inFile && horse(a) != horse(b):
		return t.order / 2
	case !inFile && horse(a):
		return t.order
	case !inFile:
		return 2 * t.order
	case a.Type == b.Type && (a.Type == dba.Sp || a.Type == dba.Pk || a.Type == dba.Wb && !t.ShortSupport):
		return 2 * t.order
	}
	return t.order / 3
}

// rateOrder is an order's gain for each PIP, less a little so that nobody fidgets.
func (t *tactics) rateOrder(a *dba.Action) int {
	who := a.Movers()
	if first := t.At(who.First()); first.Fate == dba.InCamp || t.CommandOf(who.First()).Withdrawing {
		return -sure
	}
	p := &t.plan
	t.Trace(a, p)
	if a.Verb == dba.Enter {
		return when(t.FromEdge(t.side, a.To.Y) > t.Depth/2) / 5
	}
	gain, foes := 0, p.Touched.And(t.On[t.foe])
	friends := t.On[t.side].Minus(who)
	for i := range p.Movers {
		m := &p.Movers[i]
		e := t.At(m.ID)
		if !t.surveyed.Has(m.ID) {
			t.surveyed, t.goals[m.ID] = t.surveyed.With(m.ID), t.aim(m.ID)
			t.places[m.ID] = t.place(m.ID, e.Pose, e.Box, e.Ground)
		}
		var ground dba.Ground
		if !e.Type.AtHomeInBadGoing() {
			ground = t.GroundAt(m.Box)
		}
		gain += t.place(m.ID, m.To, m.Box, ground) - t.places[m.ID]

		for _, id := range e.Sides {
			if friends.Has(id) {
				gain -= t.bond(e, t.At(id), false)
			}
		}
		if friends.Has(e.Ahead) {
			gain, foes = gain-t.bond(e, t.At(e.Ahead), true), foes.With(t.At(e.Ahead).Front)
		}
		if friends.Has(e.Behind) {
			gain -= t.bond(t.At(e.Behind), e, true)
		}
		for id := range t.Near(m.Box.Bounds().Grow(pace)).And(friends).All {
			o := t.At(id)
			switch relation, _ := o.Relate(m.To, e.Deep); relation {
			case dba.Beside:
				gain += t.bond(e, o, false)
			case dba.Tailing:
				gain, foes = gain+t.bond(e, o, true), foes.With(o.Front)
			}
		}
		for id := range t.Near(e.Box.Bounds().Grow(pace)).And(t.On[t.foe]).All {
			if o := t.At(id); o.Engaged() && o.Box.Gap(e.Box) < pace {
				foes = foes.With(id)
			}
		}
	}
	cost := max(p.Cost, 1)
	if !foes.Empty() || !p.Touched.Empty() {
		gain += t.fightsGained(foes)
	}
	return gain/cost - 10
}
