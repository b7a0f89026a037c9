package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// This file values the places that a unit can move to.

// mover is the unit whose moves are being rated, and what it stands to gain and lose.
type mover struct {
	*unit
	id    id
	goal  goal
	roads *roadMap
	route route
	// front is how far the slower part of the army will be from the enemy once it has moved, or 0.
	front  int64
	foes   []enemy
	buffer [onehour.MaxUnits]enemy
	// friends are the rest of its side on the table.
	friends geom.Set
	// here is the worth of the place where it stands, and forgone the part of that which a move would cost it.
	here, forgone int
}

// enemy is one enemy as the mover sees it. Each pair is for a blow at the front, and at a flank.
type enemy struct {
	*unit
	id id
	// gain is what the mover makes by charging it, and harm what it makes by charging the mover.
	gain, harm [2]int
	// shot is the worth of the mover's shot at it, and fire of its shot at the mover.
	shot, fire int
}

// study makes a unit the mover.
func (t *tactics) study(id id) {
	m := &t.mover
	m.id, m.unit, m.foes, m.friends = id, &t.Units[id], m.buffer[:0], t.On[t.side].Without(id)
	for foe := range t.On[t.foe].All {
		e := enemy{unit: &t.Units[foe], id: foe}
		for i, face := range [2]onehour.Face{onehour.Front, onehour.Right} {
			if e.gain[i] = t.assault(m.unit, e.unit, face, false); !e.Engaged() && e.Move > 0 {
				e.harm[i] = t.assault(e.unit, m.unit, face, false)
			}
		}
		if m.Range > 0 {
			e.shot = t.damage(t.Shot(m.unit, e.unit, nil), e.unit)
		}
		if e.Range > 0 && !e.Engaged() {
			e.fire = t.damage(t.Shot(e.unit, m.unit, nil), m.unit)
		}
		m.foes = append(m.foes, e)
	}
	m.roads = t.roads(m.Troop)
	m.goal = t.chooseGoal()
	m.roads.plot(&m.route, m.Centre, m.goal.at)
	m.front = t.frontLine()
	m.forgone = t.standingShot()
	m.here = t.worth(m.Box) + m.forgone
}

func (t *tactics) rateMove(a action) int {
	m := &t.mover
	if m.id != a.Unit {
		t.study(a.Unit)
	}
	if a.Verb == onehour.Stay {
		return 5
	}
	base := t.BaseAt(t.Outcome(a))
	if t.Leaves(a.Unit, base) {
		if t.running(a.Unit) {
			return first
		}
		return never
	}
	gain := t.worth(base) - m.here
	if t.Phase == onehour.Moving {
		return gain
	}
	// An Initiative move costs no shot, but only hastens what the unit would do anyway.
	return (gain + m.forgone) / 3
}

// standingShot is the worth of the shot that the mover has only if it stays as it is.
func (t *tactics) standingShot() (best int) {
	m := &t.mover
	for i := range m.foes {
		if f := &m.foes[i]; f.shot > best && !m.Mobile && !t.Under(onehour.Shortage) && t.Covers(m.id, f.id) {
			best = f.shot
		}
	}
	return best * t.volley / 100
}

// rateArrival brings the sturdiest on first, each as near as it can be to the fight.
func (t *tactics) rateArrival(a action) int {
	u := &t.Units[a.Unit]
	nearest := t.Table.Max.Scale(1, 2).Sub(a.At()).Len()
	for i, at := range t.Layout.Objectives {
		if d := at.Sub(a.At()).Len() + int64(t.Near(t.side, at).Len()-t.Near(t.foe, at).Len())*4*inch; i == 0 || d < nearest {
			nearest = d
		}
	}
	score := price(u.Troop) - int(nearest*20/inch)
	for friend := range t.On[t.side].All {
		if t.Units[friend].Centre.Sub(a.At()).Within(t.Base * 9 / 8) {
			score -= 100 // too close for either to pivot
		}
	}
	return score
}

// worth values a base for the mover.
func (t *tactics) worth(base geom.Box) int {
	m := &t.mover
	march := max(m.route.length(base.Centre)-m.goal.within, 0)
	worth := t.tenure(m.id, base.Centre) + t.company(base) + t.footing(base.Centre) - int(march*int64(m.goal.pull)/max(m.Move, 6*inch))
	var chance, shot, worst, threats, fire int
	worth -= t.rashness(base.Centre)
	for i := range m.foes {
		f := &m.foes[i]
		apart := f.Centre.Sub(base.Centre)
		if !apart.Within(max(m.Move, m.Range, f.Move, f.Range) + t.Base*5/4) {
			continue
		}
		if apart.Within(m.Move+t.Base) && t.fronts(base, f.Centre) {
			chance = max(chance, t.prospect(f, onehour.FaceOf(f.Box, base.Centre)))
		}
		if f.shot > shot && apart.Within(m.Range+t.Base) && t.fronts(base, f.Centre) {
			shot = f.shot
		}
		if !t.fronts(f.Advance(-inch*5/4), base.Centre) { // to be safe, his arc is taken from further back
			continue
		}
		if apart.Within(f.Range + t.Base) {
			fire += f.fire
		}
		if !f.Engaged() && f.Move > 0 && apart.Within(f.Move+t.Base*5/4) && !t.screened(base.Centre, f) {
			harm := max(f.harm[min(onehour.FaceOf(base, f.Centre), 1)], 0) + t.gang
			threats, worst = threats+harm, max(worst, harm)
		}
	}
	if m.Mobile {
		shot *= 2
	}
	if threats > 0 {
		worth -= max(worst-t.gang+(threats-worst)/3+t.struck+t.spent*m.Hits-t.bold, 0) * t.wary / 100
	}
	return worth + chance + shot - fire*t.fire/100
}

// screened reports whether a friend who will stay where he is stands between a place and an enemy.
func (t *tactics) screened(at geom.Vec, f *enemy) bool {
	for friend := range t.mover.friends.All {
		if o := &t.Units[friend]; (o.Moved || o.Held || o.Engaged()) && o.Grow(t.Base/4).CutBy(at, f.Centre) {
			return true
		}
	}
	return false
}

// fronts guesses whether a unit at a point is in a base's arc for charging and shooting.
func (t *tactics) fronts(base geom.Box, at geom.Vec) bool {
	at = base.Sees(at)
	return at.Y > 0 && geom.Abs(at.X) < at.Y+t.Base*3/4
}

// prospect is what it is worth to be able to charge a face of an enemy next turn.
func (t *tactics) prospect(f *enemy, face onehour.Face) int {
	switch {
	case f.Links[face] != onehour.None || t.left == 1:
		return 0
	case face == onehour.Front:
		return f.gain[0] * t.frontal / 100
	case f.Engaged():
		return f.gain[1] * t.pinned / 100
	}
	return f.gain[1] * t.loose / 100
}

// company is the cost of a place that leaves a friend no room to pivot, or blocks his way.
func (t *tactics) company(base geom.Box) (worth int) {
	for friend := range t.mover.friends.All {
		o := &t.Units[friend]
		apart := o.Centre.Sub(base.Centre)
		if !apart.Within(2 * t.Base) {
			continue
		}
		if apart.Within(t.Base * 9 / 8) {
			worth -= t.crowded
		}
		if at := o.Sees(base.Centre); !o.Engaged() && at.Y > 0 && geom.Abs(at.X) < t.Base*3/4 {
			worth -= t.blocking
		}
	}
	return worth
}

// footing values the terrain at a place.
func (t *tactics) footing(at geom.Vec) (worth int) {
	features := t.Ground.All()
	for i := range features {
		if f := &features[i]; f.Kind <= onehour.Town && f.Kind != onehour.Broken && f.Has(at) {
			worth = t.cover
		}
	}
	return worth
}

// fromEnemy returns the distance from a point to the nearest enemy.
func (t *tactics) fromEnemy(at geom.Vec) int64 {
	least := geom.Far * geom.Far
	for i := range t.mover.foes {
		least = min(least, t.mover.foes[i].Centre.Sub(at).Square())
	}
	return geom.Sqrt(least)
}

// frontLine finds [mover.front]. It is 0 once the lines have met, or if the mover is to set the pace.
func (t *tactics) frontLine() int64 {
	m, front := &t.mover, geom.Far
	for friend := range m.friends.All {
		switch o := &t.Units[friend]; {
		case o.Engaged():
			return 0
		case o.Move == 0 || o.Move >= m.Move:
		case o.Moved || o.Held:
			front = min(front, t.fromEnemy(o.Centre))
		default:
			front = min(front, t.fromEnemy(o.Centre)-o.Move)
		}
	}
	if front >= t.Table.Max.X+t.Table.Max.Y || m.Range > 0 || t.running(m.id) {
		return 0
	}
	return front
}

// rashness is the cost of getting ahead of the line.
func (t *tactics) rashness(at geom.Vec) int {
	if t.mover.front <= 0 {
		return 0
	}
	return int(max(t.mover.front-t.fromEnemy(at), 0) * int64(t.rash) / inch)
}
