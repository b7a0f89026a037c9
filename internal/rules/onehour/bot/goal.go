package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// This file decides what each unit is for.

// goal is a place to make for, which is reached once the unit is within a distance of it.
type goal struct {
	at     geom.Vec
	within int64
	// pull is the worth of each whole move toward it.
	pull int
}

// stake is what an enemy is worth for where it stands: by an objective, or free to get away.
func (t *tactics) stake(foe *unit) int {
	if role := t.RoleOf(t.foe); role.Exits && !foe.Engaged() {
		return 450 - int(t.FromEdge(foe.Bounds(), role.Exit)*8/inch)
	}
	for _, at := range t.Layout.Objectives {
		if foe.Centre.Sub(at).Within(onehour.Hold) {
			return t.oust + 8*t.Turn
		}
	}
	return 0
}

// tenure is what it is worth to have a unit at a place, for the objectives that it alone would hold or contest.
func (t *tactics) tenure(id id, at geom.Vec) (worth int) {
	for _, objective := range t.Layout.Objectives {
		if at.Sub(objective).Within(onehour.Hold) && t.Near(t.side, objective).Without(id).Empty() {
			worth += t.tenant + 1200/(t.left*t.left)
		}
	}
	return worth
}

// running reports whether a unit should make for the way out: because enough are free to win by it, or time is short.
func (t *tactics) running(id id) bool {
	role, u := t.RoleOf(t.side), &t.Units[id]
	if !role.Exits || u.Move == 0 {
		return false
	}
	free := t.Those(t.side, onehour.Exited).Len()
	for friend := range t.On[t.side].All {
		if o := &t.Units[friend]; !o.Engaged() && o.Move > 0 {
			free++
		}
	}
	return free >= t.Layout.ToWin || int(t.FromEdge(u.Bounds(), role.Exit)/u.Move)+3 >= t.left
}

// chooseGoal picks the best of the mover's goals, less the time that it takes to get there.
func (t *tactics) chooseGoal() goal {
	m := &t.mover
	if t.running(m.id) {
		out := m.Centre.Add((geom.Angle(t.RoleOf(t.side).Exit.Outward()) * geom.Degree).Dir().Times(t.FromEdge(m.Bounds(), t.RoleOf(t.side).Exit) + t.Base/2))
		return goal{at: out, pull: 600}
	}
	best, top := goal{at: t.Table.Max.Scale(1, 2), within: 2 * t.Base, pull: 100}, never
	consider := func(g goal, worth int) {
		march := max(g.at.Sub(m.Centre).Len()-g.within, 0)
		if m.Range == 0 && !m.roads.clear(m.Centre, g.at) {
			march += 2 * t.Base
		}
		if worth -= int(march * int64(t.delay) / max(m.Move, inch)); worth > top {
			best, top = g, worth
		}
	}
	for i := range m.foes {
		f := &m.foes[i]
		if g, worth, ok := t.attackOn(f); ok {
			consider(g, worth+t.stake(f.unit))
		}
	}
	for _, at := range t.Layout.Objectives {
		consider(goal{at: at, within: inch, pull: t.homing + 600/t.left}, t.garrison(at))
	}
	return best
}

// attackOn returns the best way for the mover to trouble an enemy.
func (t *tactics) attackOn(f *enemy) (g goal, worth int, ok bool) {
	m := &t.mover
	g, worth = goal{at: f.Centre, within: t.Base + m.Move/2, pull: t.pull}, never
	if f.Links[onehour.Front] == onehour.None {
		worth = f.gain[0]*t.choosy/100 - t.rival*t.rivals(f.Centre, 2*t.Base+m.Move, m.Move)
		if f.gain[0]+t.bold < 0 {
			// It cannot win alone, so it hangs about for a friend to pin the enemy.
			g.within = t.Base + f.Move + int64(t.standOff)*inch
		}
	} else {
		least := geom.Far * geom.Far
		for face, way := range [...]geom.Dir{onehour.Right: f.Facing.Right(), onehour.Rear: f.Facing.Back(), onehour.Left: f.Facing.Right().Back()} {
			at := f.Centre.Add(way.Times(t.Base + inch))
			if d := at.Sub(m.Centre).Square(); face > 0 && f.Links[face] == onehour.None && d < least && t.roomAt(f.Centre.Add(way.Times(t.Base))) {
				g, worth, least = goal{at: at, within: inch, pull: t.pull}, f.gain[1]*max(t.sly, 20)/100, d
			}
		}
	}
	if shots := f.shot*min(100*t.left, t.skirmish)/100 - 100; m.Range > 0 && shots > worth {
		g, worth = goal{at: f.Centre, within: m.Range + t.Base - inch, pull: 150}, shots
	}
	return g, worth, worth != never
}

// roomAt guesses whether the mover could stand at a place.
func (t *tactics) roomAt(at geom.Vec) bool {
	for other := range t.On[0].Or(t.On[1]).Without(t.mover.id).All {
		if t.Units[other].Centre.Sub(at).Within(t.Base * 5 / 8) {
			return false
		}
	}
	for _, f := range t.Ground.All() {
		if t.Closed(f.Kind, t.mover.Troop) && f.Grow(t.Base/2-onehour.Inset).Holds(geom.Rect{Min: at, Max: at}) {
			return false
		}
	}
	return t.Table.Grow(-t.Base / 4).Holds(geom.Rect{Min: at, Max: at})
}

// rivals counts the free friends, no faster than some pace, that are nearer than the mover to a place and within a distance of it.
func (t *tactics) rivals(at geom.Vec, within, pace int64) (n int) {
	within = min(within, t.mover.Centre.Sub(at).Len())
	for friend := range t.On[t.side].Without(t.mover.id).All {
		if o := &t.Units[friend]; !o.Engaged() && o.Range == 0 && o.Move <= pace && o.Centre.Sub(at).Within(within) {
			n++
		}
	}
	return n
}

// garrison is what the mover is worth at an objective, given the friends that are nearer to it.
func (t *tactics) garrison(at geom.Vec) int {
	m := &t.mover
	worth := (t.guard + price(m.Troop)/4 + 900/t.left) / (1 + t.rivals(at, geom.MaxLength, geom.Far) + t.Near(t.side, at).Without(m.id).Len())
	if !t.Near(t.foe, at).Empty() && t.left > 2 {
		worth /= 4
	}
	return worth
}
