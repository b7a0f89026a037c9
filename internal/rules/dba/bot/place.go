package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// stand is where an element is, or would be. It is sheltered if a friend is in front of it.
type stand struct {
	geom.Pose
	facing    geom.Dir
	ground    dba.Ground
	sheltered bool
}

func standOf(e *dba.Element) stand { return stand{e.Pose, e.Box.Facing, e.Ground, e.Ahead != dba.None} }

// place is the worth of an own element's stand, apart from its fights and neighbours, in hundredths of a point.
func (t *tactics) place(id dba.ID, at *stand) int {
	e, g := t.At(id), &t.goals[id]
	r, to, beyond := roleOf(e), g.at, int64(0)
	if g.round && t.FromEdge(t.side, at.Y) < t.FromEdge(t.side, g.at.Y)-140*pace {
		to, beyond = g.corner, g.corner.Sub(g.at).Len()
	}
	v := to.Sub(at.Vec).In(at.facing)
	length := v.Len()
	left := max(beyond+length, dba.BaseWidth/2) / pace

	// It should have its goal ahead of it, and be square to the enemy that it will meet.
	worth := averted.of(r, fact*max(geom.Abs(v.X)-v.Y, 0)/max(length, 2*dba.BaseWidth))
	if g.foe != dba.None && !g.round {
		skew := geom.Abs((t.At(g.foe).Heading + geom.Half - at.Heading).Signed())
		worth += skewed.of(r, fact*int64(min(skew, geom.Quarter/2))/int64(geom.Quarter/2)) + square.of(r, ifSo(skew == 0))
	}
	if at.ground&dba.BadGoing != 0 {
		worth += mired.of(r, fact) + miredNear.of(r, ifSo(length < 4*dba.BaseWidth))
	}
	switch {
	case t.runners.Has(id):
		return worth - 400*int(left+t.detour(e, at.Vec, to)/pace)
	case g.round:
		worth += roundabout.of(r, left*g.pull/100)
	default:
		worth += farOff.of(r, max(left-e.Good/pace, 0)*g.pull/100) + inReach.of(r, min(left, e.Good/pace)*g.pull/100)
	}
	if worth -= int(left) * t.haste; !t.style.wary {
		return worth
	}
	worth += hindered.of(r, t.hindrance(at.Vec, to)) + onHill.of(r, ifSo(at.ground&dba.GentleHill != 0 && length < 4*dba.BaseWidth))
	if !at.sheltered {
		worth += t.prospects(e, g, at)
	}
	return worth + t.station(id, at)
}

// station is the worth of where an own element stands in the battle as a whole.
func (t *tactics) station(id dba.ID, at *stand) (worth int) {
	e, g := t.At(id), &t.goals[id]
	r, lead := roleOf(e), (t.FromEdge(t.side, at.Y)-t.line)/pace
	if !t.style.refuse {
		switch {
		case lead < -100:
			worth += lagging.of(r, (-lead-100)*int64(count(t.line < t.Depth)))
		case t.close:
			worth += thrusting.of(r, max(lead-120, 0))
		default:
			worth += forward.of(r, max(lead-120, 0))
		}
	}
	if r >= lightFoot && g.foe != dba.None && g.pull > 0 {
		worth += offWing.of(r, rough(g.wing.Sub(at.Vec))*t.style.sweep/100)
	}
	for _, camp := range t.camps[:t.hostileCamps] {
		worth += offCamp.of(r, min(rough(camp.Sub(at.Vec)), 1000)*t.style.sweep/100)
	}
	switch general := t.CommandOf(id).General; {
	case general == id:
		worth += generalAloof.of(int(max(rough(at.Sub(t.hearts[e.Command]))-600, 0))) + generalForward.of(int(max(lead-100, 0))*count(!t.Panics()))
		if chief := t.Commands(t.side)[0].General; t.Pools && chief != id && t.At(chief).Present() {
			worth += chiefAloof.of(fact * count(!t.At(chief).Sub(at.Vec).Within(dba.CommandRange+100*pace)))
		}
	case general != dba.None && t.At(general).Present():
		worth += astray.of(r, geom.Clamp(rough(at.Sub(t.At(general).Vec))-1100, 0, 300))
	}
	return worth
}

// prospects is the worth of the fights that an own element could have in the next two bounds.
func (t *tactics) prospects(e *dba.Element, g *goal, at *stand) int {
	var well, ill, strike, flank, danger, pins int64
	held, rate := false, e.Good
	if at.ground&dba.BadGoing != 0 {
		rate = e.Bad
	}
	for _, r := range g.rivals[:g.near] {
		o, front := t.At(r.id), int64(r.front)
		v, free := o.Sub(at.Vec).In(at.facing), o.Ahead == dba.None && (o.Front == dba.None || o.Vec == at.Vec)
		if x := geom.Abs(v.X); free && x < dba.BaseWidth && v.Y > -pace {
			share := front * (dba.BaseWidth - x) / dba.BaseWidth
			well, ill = well+max(share, 0), ill+max(-share, 0)
			pins += ifSo(v.Y < dba.BaseWidth+pace && o.Heading != (at.Heading+geom.Half).Norm())
		}
		if !v.Within(max(rate, o.Good) + dba.BaseWidth) {
			continue
		}
		if u := o.Sights(at.Vec); free && u.Y > -pace && u.Within(o.Good+20*pace) {
			danger, held = max(danger, -front), held || geom.Abs(u.X) < dba.BaseWidth-pace && u.Y < dba.BaseWidth+pace && u.Y > pace
		}
		ways := routes(o, at.Vec, at.facing, rate+pace)
		if ways&byFront != 0 && free {
			strike = max(strike, front)
		}
		for edge, open := range [3]bool{o.Sides[0] == dba.None, o.Sides[1] == dba.None, o.Behind == dba.None} {
			switch {
			case !open || ways&(byEdge<<edge) == 0:
			case o.Front != dba.None:
				flank = max(flank, 350)
			case edge == 2 && o.Ahead != dba.None, edge < 2 && o.Sides[1-edge] != dba.None:
				flank = max(flank, 100+int64(r.trapped))
			default:
				flank = max(flank, 100+front)
			}
		}
	}
	r := roleOf(e)
	return wellMet.of(r, well) + illMet.of(r, ill*int64(t.fear)/100) + striking.of(r, strike) + flanking.of(r, flank*t.style.sweep/100) +
		exposed.of(r, danger*int64(t.fear)/100) + pinned.of(r, ifSo(held)) + pinning.of(r, pins)
}

// hindrance is how far aside, in paces, the way between two points would have to bend to clear bad going.
func (t *tactics) hindrance(from, to geom.Vec) (paces int64) {
	way := geom.Around(from, to)
	for _, p := range t.patches[:t.badPatches] {
		if way.Meets(geom.Around(p.centre).Grow(p.radius)) {
			paces += max(p.radius/pace-rough(geom.NearestOn(from, to, p.centre).Sub(p.centre)), 0)
		}
	}
	return paces
}

// rough is a length in paces, to within a twentieth.
func rough(v geom.Vec) int64 {
	x, y := geom.Abs(v.X), geom.Abs(v.Y)
	return (24*max(x, y) + 10*min(x, y)) / (25 * pace)
}

func ifSo(b bool) int64 { return fact * int64(count(b)) }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
