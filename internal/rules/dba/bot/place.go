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
	// runners are sent ahead to start a fight while the delay clock runs against this side.
	runners geom.Set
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
	t.pickRunners()
	t.nerve, t.order = t.style.nerve+4*stale-t.patience(), t.style.order*4/(4+stale)
	if !t.runners.Empty() {
		t.nerve += 150 * max(t.Quiet-t.Delay+6, 0)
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
	if t.line /= max(foot, 1); foot == 0 || stale > 12 {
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

// patience is how much better than even a fight must be. A ragged enemy will soon offer a good one; a formed line will strike first.
func (t *tactics) patience() int {
	if !t.style.wary || t.style.refuse || t.Ending != "" {
		return 0
	}
	ragged := 0
	for id := range t.On[t.foe].All {
		ragged += count(t.At(id).Heading != t.Forward(t.foe))
	}
	return min(1000*ragged/max(t.On[t.foe].Len(), 1), 170)
}

// pickRunners finds the four elements that can reach the enemy soonest, once they have little time to spare (DBA-H12).
func (t *tactics) pickRunners() {
	if t.runners = (geom.Set{}); t.Delay == 0 || t.Attacker != t.side || t.Ending != "" || t.On[t.foe].Empty() {
		return
	}
	// Times are in hundredths of a bound.
	var times [geom.MaxIDs]int64
	for id := range t.On[t.side].All {
		e := t.At(id)
		to := t.At(t.NearestFoe(t.side, e.Vec)).Vec
		times[id] = 100*(to.Sub(e.Vec).Len()+t.detour(e, e.Vec, to))/e.Good + int64(30*count(t.IsGeneral(id))+60*count(e.Ahead != dba.None)+
			1000*count(t.CommandOf(id).Withdrawing))
	}
	for n := range min(4, t.On[t.side].Len()) {
		rest := t.On[t.side].Minus(t.runners)
		best := rest.First()
		for id := range rest.All {
			if times[id] < times[best] {
				best = id
			}
		}
		if n == 0 && times[best]+280 < int64(100*((t.Delay-t.Quiet+1)/2)) {
			return
		}
		t.runners = t.runners.With(best)
	}
}

// detour is the distance that the ground on the way between two points is as bad as.
func (t *tactics) detour(e *dba.Element, from, to geom.Vec) (d int64) {
	way := to.Sub(from)
	for gone := int64(0); gone < way.Len(); gone += 200 * pace {
		switch g := t.GroundAt(geom.Box{Centre: from.Add(way.Dir().Times(gone)), Facing: way.Dir(), HalfWidth: dba.BaseWidth / 2, HalfDepth: 100 * pace}); {
		case g&(dba.River|dba.Impassable) != 0:
			d += e.Good
		case g&dba.BadGoing != 0:
			d += e.Good - e.Bad
		}
	}
	return d
}

// exposure is the cost of a general's standing where more than one enemy can come at it.
func (t *tactics) exposure(box geom.Box) int {
	const reach = 380 * pace
	near, odds := t.Near(geom.Around(box.Centre).Grow(reach)), -1
	for foe := range near.And(t.On[t.foe]).All {
		o := t.At(foe)
		odds += count(o.Front == dba.None && o.Ahead == dba.None && o.Box.Centre.Sub(box.Centre).Within(reach))
	}
	return 35 * max(odds, 0)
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
		case t.runners.Has(id):
		case !horse(e):
			cost += x/2 + int64(t.appetite[e.Type][o.Type])*pace/3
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
		g.at, g.pull = o.Offset(0, -o.Deep-140*pace, 0).Vec, 25+45*int64(count(t.style.refuse))
		g.corner = geom.Vec{X: t.mass.Min.X - 300*pace, Y: t.FromEdge(t.side, max(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y))+260*pace)}
		if 2*e.X > t.mass.Min.X+t.mass.Max.X {
			g.corner.X = t.mass.Max.X + 300*pace
		}
		g.corner.X = geom.Clamp(g.corner.X, 2*dba.BaseWidth, t.Width-dba.BaseWidth)
	case t.runners.Has(id):
		g.at, g.pull = o.Vec, 250
	case horse(e) && t.style.refuse:
		g.pull = 45
	case !t.style.refuse || e.Type == dba.Ps:
	case e.Type == dba.Sp && !t.joined, far && !t.joined:
		g.pull = -10 // the reserve, and the line itself until the enemy comes
	case e.Type != dba.Sp:
		g.pull = 8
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
		worth -= 60 * (1 + int64(count(horse(e))))
	}
	if lead := t.FromEdge(t.side, at.Y) - t.line - 120*pace; lead > 0 && !t.runners.Has(id) && !t.style.refuse && t.style.wary {
		worth -= lead * 36 / (100 * pace)
	}
	if t.style.wary && t.IsGeneral(id) {
		worth -= int64(t.exposure(box))
		if !t.Panics() && !t.runners.Has(id) { // his death can lose the battle, so he does not ride ahead of the foot
			worth -= max(t.FromEdge(t.side, at.Y)-t.line-100*pace, 0) * 45 / (100 * pace)
		}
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
