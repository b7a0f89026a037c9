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
		t.feared, t.menaces[id] = t.feared.With(id), t.menace(id)
	}
	return t.menaces[id]
}

func (t *tactics) menace(id dba.ID) int { return t.menaceAt(id, t.At(id)) }

// menaceAt estimates what the best attack on an element, standing as e does, would gain its enemy in his next bound.
func (t *tactics) menaceAt(id dba.ID, e *dba.Element) (worst int) {
	if e.Ahead != dba.None && e.Behind != dba.None {
		return 0
	}
	var ways approaches
	t.approach(e, &ways)
	doors := ways.edges[0].Or(ways.edges[1]).Or(ways.edges[2])
	if ways.front.Or(doors).Empty() {
		return 0
	}
	beside := t.cover(id, e, &ways)
	doors = ways.edges[0].Or(ways.edges[1]).Or(ways.edges[2])
	cramped := t.cramped(id, e)
	support := count(e.Behind != dba.None && t.At(e.Behind).Type == e.Type && t.ranks(e))
	tolls := [2]int{0, t.worth(id) + support*element}
	for foe := range ways.front.Or(doors).All {
		o := t.At(foe)
		k := t.duel(foe, id, o, e)
		tolls[0] = t.worth(foe)
		if cramped && ways.front.Has(foe) {
			k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
		}
		if !ways.front.Has(foe) { // it would turn to face, and have its neighbour in the way of a recoil
			if ways.edges[0].Has(foe) && beside[1] || ways.edges[1].Has(foe) && beside[0] || ways.edges[2].Has(foe) && e.Ahead != dba.None {
				k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
			}
			worst = max(worst, edge(&k, tolls)-pip)
			continue
		}
		k.Factor[1] += support
		if o.Behind != dba.None && t.At(o.Behind).Type == o.Type && t.ranks(o) {
			k.Factor[0], tolls[0] = k.Factor[0]+1, tolls[0]+element
		}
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

// duel returns the stakes between two elements, by their troops, generals, ground and house rules alone.
func (t *tactics) duel(a, b dba.ID, x, y *dba.Element) dba.Stakes {
	k, ids, both := t.duels[x.Type][y.Type], [2]dba.ID{a, b}, [2]*dba.Element{x, y}
	for i, e := range both {
		if k.Factor[i] = e.VsFoot; both[1-i].Type.Mounted() {
			k.Factor[i] = e.VsMounted
		}
		k.Factor[i] += count(t.IsGeneral(ids[i]) && !t.PlainGenerals) - 2*count(y.InBadGoing() && !e.Type.AtHomeInBadGoing())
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

// approach finds the enemies who have the distance to reach an element, whatever is in their way.
func (t *tactics) approach(e *dba.Element, ways *approaches) {
	const half = dba.BaseWidth / 2
	for id := range t.Near(geom.Around(e.Vec).Grow(farthest)).And(t.On[e.Side.Other()]).All {
		o := t.At(id)
		if o.Ahead != dba.None && (o.Behind != dba.None || !horse(o)) || o.Flanked() {
			continue
		}
		rate := o.Good + pace
		if o.InBadGoing() {
			rate = o.Bad + pace
		}
		v := e.Sights(o.Vec)
		if !v.Within(rate + 2*half) {
			continue
		}
		arm := o.Box.Facing.Right().Times(half).In(e.Box.Facing)
		left, right := v.Sub(arm), v.Add(arm)
		reaches := func(lx, ly, rx, ry, rate int64) bool {
			return left.Sub(geom.Vec{X: lx, Y: ly}).Within(rate) && right.Sub(geom.Vec{X: rx, Y: ry}).Within(rate)
		}
		// One that is fighting another will hardly leave its lane.
		busy := o.Engaged() && !v.Within(pace)
		if v.Y > -half && !busy && reaches(half, 0, -half, 0, rate+15*pace) {
			ways.front = ways.front.With(id)
		}
		side := count(v.X > 0)
		x := int64(2*side-1) * 2 * half
		if geom.Abs(v.X) > half && reaches(x+half, 0, x-half, 0, rate+15*pace) && (!busy || geom.Abs(v.X-x) < half) {
			ways.overlaps[side] = ways.overlaps[side].With(id)
		}
		if busy {
			continue
		}
		y := int64(side) * -2 * half
		if min(geom.Abs(left.X), geom.Abs(right.X)) >= half-pace && geom.Abs(v.X) >= half-pace &&
			(reaches(x/2, y, x/2, -2*half-y, rate) || v.Sub(geom.Vec{X: x}).Within(pace)) {
			ways.edges[side] = ways.edges[side].With(id)
		}
		if e.Behind == dba.None && max(left.Y, right.Y) <= pace-e.Deep && reaches(-half, -e.Deep, half, -e.Deep, rate) {
			ways.edges[2] = ways.edges[2].With(id)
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
			ways.front = geom.Set{}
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
