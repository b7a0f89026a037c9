package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// farthest is the longest move of any troops.
const farthest = 500 * pace

// approaches holds the enemies who could come at an element in one move, by where they would stand.
type approaches struct {
	front geom.Set
	// edges are its flanks and rear, as in [dba.Links.Foes].
	edges    [3]geom.Set
	overlaps [2]geom.Set
}

// standingMenace is the menace to an element as the question found it.
func (t *tactics) standingMenace(id dba.ID) int {
	if !t.feared.Has(id) {
		t.feared, t.fears[id] = t.feared.With(id), t.menace(id)
	}
	return t.fears[id]
}

func (t *tactics) menace(id dba.ID) int { return t.menaceAt(id, t.At(id)) }

// menaceAt estimates what the best attack on an element, standing as e does, would gain its enemy in his next bound.
func (t *tactics) menaceAt(id dba.ID, e *dba.Element) (worst int) {
	if e.Ahead != dba.None && e.Behind != dba.None {
		return 0
	}
	var ways approaches
	t.approach(id, e, &ways)
	doors := ways.edges[0].Or(ways.edges[1]).Or(ways.edges[2])
	if ways.front.Or(doors).Empty() {
		return 0
	}
	beside := t.cover(id, e, &ways)
	doors = ways.edges[0].Or(ways.edges[1]).Or(ways.edges[2])
	cramped, trapped := t.cramped(id, e), t.trappers(id, e, &ways, beside)
	support := t.support(e)
	tolls := [2]int{0, t.worth(id) + element*count(support == 1)}
	for foe := range ways.front.Or(doors).All {
		o := t.At(foe)
		k := t.duel(foe, id, o, e)
		tolls[0] = t.worth(foe)
		if cramped && ways.front.Has(foe) {
			k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
		}
		if trapped.Has(foe) || !ways.front.Has(foe) {
			turned := k
			if trapped.Has(foe) {
				turned.Beaten[1], turned.Doubled[1] = dba.Dies, dba.Dies
			}
			if worst = max(worst, edge(&turned, tolls)-pip); !ways.front.Has(foe) {
				continue
			}
		}
		theirs := t.support(o)
		k.Factor[0], k.Factor[1], tolls[0] = k.Factor[0]+theirs, k.Factor[1]+support, tolls[0]+element*count(theirs == 1)
		for side := range 2 {
			k.Factor[0] -= count(beside[side] && o.Sides[1-side] == dba.None)
		}
		worst = max(worst, edge(&k, tolls))
		used, pips := geom.Only(foe), 0
		for side := range 2 {
			if helpers := ways.overlaps[side].Or(ways.edges[side]).Minus(used); !helpers.Empty() {
				k.Factor[1]--
				used, pips = used.With(helpers.First()), pips+count(o.Sides[1-side] == dba.None)
			}
		}
		open := edge(&k, tolls) - pips*pip
		worst = max(worst, open)
		if !doors.Without(foe).Empty() {
			k.Factor[1] -= count(!ways.edges[2].Without(foe).Empty() && used.Len() == 1)
			k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
			worst = max(worst, (open+3*(edge(&k, tolls)-(pips+1)*pip))/4)
		}
	}
	return worst
}

// trappers returns the enemies whom an element would have to turn to face, with no room then to recoil (DBA-30).
// Its neighbour would be in the way. For a general it looks at all who might be, and at a second attacker.
func (t *tactics) trappers(id dba.ID, e *dba.Element, ways *approaches, beside [2]bool) (foes geom.Set) {
	const half = dba.BaseWidth / 2
	for edge, blocked := range [3]bool{beside[1], beside[0], e.Ahead != dba.None} {
		comers := ways.edges[edge]
		if !blocked && !comers.Empty() && t.IsGeneral(id) {
			to := [3]geom.Pose{e.Offset(-half, -half, -geom.Quarter), e.Offset(half, -half, geom.Quarter), e.Offset(0, -e.Deep, geom.Half)}[edge]
			others := ways.edges[(edge+1)%3].Or(ways.edges[(edge+2)%3])
			blocked = !others.Empty() && others.Or(comers).Len() > 1 ||
				t.cramped(id, &dba.Element{Status: e.Status, Troop: e.Troop, Pose: to, Box: e.BoxAt(to), Links: alone})
		}
		if blocked {
			foes = foes.Or(comers)
		}
	}
	return foes
}

// behind returns the bases that an element, standing as e does, would meet in a recoil.
func (t *tactics) behind(id dba.ID, e *dba.Element) (met geom.Set) {
	way := e.Box.Back().Ahead(min(e.Deep, dba.BaseWidth)).Grow(-pace)
	for other := range t.Near(way.Bounds()).Without(id).All {
		if way.Gap(t.At(other).Box) < 0 {
			met = met.With(other)
		}
	}
	return met
}

// cramped reports whether a recoil would cost an element: itself, or a friend that it tramples (DBA-39, DBA-42).
func (t *tactics) cramped(id dba.ID, e *dba.Element) bool {
	if e.Behind != dba.None {
		return e.Type == dba.El || t.At(e.Behind).Type == dba.El && e.Type != dba.Ps
	}
	for other := range t.behind(id, e).All {
		if o := t.At(other); o.Side != e.Side || o.Heading != e.Heading || e.Type == dba.El || o.Type == dba.El || t.IsCamp(other) {
			return true
		}
	}
	return t.Table.Room(e.Box.Back()) < e.Deep
}

// ranks reports whether an element is helped by another of its type behind it (DBA-33, CAN-21).
func (t *tactics) ranks(e *dba.Element) bool {
	return e.Type == dba.Sp || !t.ShortSupport && (e.Type == dba.Pk || e.Type == dba.Wb)
}

// support is what a second rank adds to an element (DBA-33).
func (t *tactics) support(e *dba.Element) int {
	if e.Behind == dba.None || t.At(e.Behind).Type != e.Type || !t.ranks(e) || e.InBadGoing() {
		return 0
	}
	return 1 + 2*count(e.Type == dba.Pk)
}

// duel returns the stakes between two elements, by their troops, their generals, the second's ground and the house rules alone.
func (t *tactics) duel(a, b dba.ID, x, y *dba.Element) dba.Stakes {
	k, ids, both := t.duels[x.Type][y.Type], [2]dba.ID{a, b}, [2]*dba.Element{x, y}
	for i, e := range both {
		if k.Factor[i] = e.VsFoot; both[1-i].Type.Mounted() {
			k.Factor[i] = e.VsMounted
		}
		k.Factor[i] += count(t.IsGeneral(ids[i]) && !t.PlainGenerals) - 2*count(y.InBadGoing() && !e.Type.AtHomeInBadGoing())
		if y.InBadGoing() {
			clash := dba.Clash{Loser: e.Type, Winner: both[1-i].Type, BadGoing: true}
			k.Beaten[i], k.Doubled[i] = t.Edition.Effect(clash, false), t.Edition.Effect(clash, true)
		}
	}
	t.Amend(&k, a, b, x, y)
	return k
}

// edge is what the first of two stands to gain by a fight, given what the loss of each would cost.
func edge(k *dba.Stakes, tolls [2]int) int {
	n := chances(k)
	return (n[1][dba.Dies]*tolls[1] - n[0][dba.Dies]*tolls[0] +
		(n[1][dba.Flees]-n[0][dba.Flees])*flight + (n[1][dba.Recoils]-n[0][dba.Recoils])*recoil) / 36
}

// The ways to come at an element. There is a bit for each of its three edges, and for each of its two front corners.
const (
	byFront  = 1
	byEdge   = 2
	byCorner = 16
)

// routes returns the ways to an element that an enemy has the distance for, whatever is between them.
func routes(e *dba.Element, from geom.Vec, facing geom.Dir, rate int64) (ways uint) {
	const half, slide = dba.BaseWidth / 2, 15 * pace
	v := e.Sights(from)
	if !v.Within(rate + 2*half) {
		return 0
	}
	arm := facing.Right().Times(half).In(e.Box.Facing)
	left, right := v.Sub(arm), v.Add(arm)
	reaches := func(lx, ly, rx, ry, rate int64) bool {
		return left.Sub(geom.Vec{X: lx, Y: ly}).Within(rate) && right.Sub(geom.Vec{X: rx, Y: ry}).Within(rate)
	}
	if v.Y > -half && reaches(half, 0, -half, 0, rate+slide) {
		ways |= byFront
	}
	side := count(v.X > 0)
	x, y := int64(2*side-1)*2*half, int64(side)*-2*half
	if geom.Abs(v.X) > half && reaches(x+half, 0, x-half, 0, rate+slide) {
		ways |= byCorner << side
	}
	alongside := geom.Abs(v.X-x) <= pace && geom.Abs(arm.Y) <= pace && v.Y <= pace && v.Y > -e.Deep-half // DBA-28
	if min(geom.Abs(left.X), geom.Abs(right.X), geom.Abs(v.X)) >= half-pace && (reaches(x/2, y, x/2, -2*half-y, rate) || alongside) {
		ways |= byEdge << side
	}
	if max(left.Y, right.Y) <= pace-e.Deep && reaches(-half, -e.Deep, half, -e.Deep, rate) {
		ways |= byEdge << 2
	}
	return ways
}

// approach finds the enemies who have the distance to reach an element.
func (t *tactics) approach(target dba.ID, e *dba.Element, ways *approaches) {
	general := t.IsGeneral(target)
	for id := range t.Near(geom.Around(e.Vec).Grow(farthest)).And(t.On[e.Side.Other()]).All {
		o := t.At(id)
		// Foot would leave a rear rank only for a general.
		if o.Ahead != dba.None && (o.Behind != dba.None || !horse(o) && !general) || o.Flanked() {
			continue
		}
		rate := o.Good
		if o.InBadGoing() || e.InBadGoing() {
			rate = o.Bad
		}
		open := routes(e, o.Vec, o.Box.Facing, rate+pace)
		if open == 0 {
			continue
		}
		// One that is fighting another will hardly leave its lane.
		if v := e.Sights(o.Vec); o.Engaged() && !v.Within(pace) {
			open &= 3 * byCorner * uint(count(geom.Abs(geom.Abs(v.X)-dba.BaseWidth) < dba.BaseWidth/2))
		}
		if e.Behind != dba.None {
			open &^= byEdge << 2
		}
		for bit, set := range [...]*geom.Set{&ways.front, &ways.edges[0], &ways.edges[1], &ways.edges[2], &ways.overlaps[0], &ways.overlaps[1]} {
			if open>>bit&1 != 0 {
				*set = set.With(id)
			}
		}
	}
}

// cover closes the approaches that an element's friends stand in the way of, and reports on which sides one is in line with it.
func (t *tactics) cover(id dba.ID, e *dba.Element, ways *approaches) (beside [2]bool) {
	for friend := range t.Near(geom.Around(e.Vec).Grow(250 * pace)).And(t.On[e.Side]).Without(id).All {
		v := e.Sights(t.At(friend).Vec)
		switch x, side := geom.Abs(v.X), count(v.X > 0); {
		case v.Y > 250*pace || v.Y < -250*pace || x > 290*pace:
		case x < 130*pace && v.Y > 0:
			ways.front = t.within(ways.front, e, e.Sights(t.At(friend).Box.Centre).Y)
		case x >= 130*pace:
			if v.Y > -pace {
				ways.overlaps[side] = geom.Set{}
			}
			if v.Y < 130*pace {
				ways.edges[side] = geom.Set{}
			}
			beside[side] = beside[side] || geom.Abs(v.Y) < pace && x < dba.BaseWidth+pace
		}
	}
	return beside
}

// within returns those of some enemies who are already between an element and a friend at a distance ahead of it.
func (t *tactics) within(foes geom.Set, e *dba.Element, distance int64) geom.Set {
	for id := range foes.All {
		if o := t.At(id); max(e.Sights(o.Vec).Y, 0)+o.Deep > distance {
			foes = foes.Without(id)
		}
	}
	return foes
}
