package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

const pace = dba.Pace

// outlook is the lie of the whole battle, as it bears on every order.
type outlook struct {
	// stale is how long the battle has dragged.
	stale int
	// nerve, order, fear and pull are the style's, changed by that. haste is the points that a hundred paces nearer then add.
	nerve, order, fear, haste int
	pull                      int64
	// runners are sent ahead to start a fight while the delay clock runs against this side.
	runners geom.Set
	// line is how far the own foot stand from their base edge, on average.
	line int64
	// mass bounds the enemy's heavy foot, whom horse must ride round.
	mass geom.Rect
	// outer are the enemies at the front or the back of their files, fighting those engaged, and raiders those near the own camp.
	outer, fighting, raiders geom.Set
	// wings are places off the enemy's open flanks, and camps the middles of those that he holds.
	wings                   [16]geom.Vec
	camps                   [2]geom.Vec
	openWings, hostileCamps int
	// patches are the areas of bad going.
	patches    [12]patch
	badPatches int
	// joined is set once the heavy foot are fighting.
	joined bool
	// close is set once the lines are near enough for heavy foot to charge, and horse to ride round, without waiting for the rest.
	close bool
	// hearts are the middles of the commands.
	hearts [dba.MaxGenerals]geom.Vec
	// appetite holds, by the types of two troops, how much farther one would go to avoid the other's front, in paces.
	appetite [dba.CF][dba.CF]int16
	duels    [dba.CF][dba.CF]dba.Stakes
	tasted   *dba.Edition
}

// patch is a circle that the middle of a base should keep out of.
type patch struct {
	centre geom.Vec
	radius int64
}

func horse(e *dba.Element) bool { return e.Arm() == 3 }
func heavy(e *dba.Element) bool { return e.Arm() == 0 }

func (t *tactics) survey() {
	t.surveyed, t.weighed, t.feared = geom.Set{}, geom.Set{}, geom.Set{}
	t.plan.Forget()
	t.taste()
	t.pickRunners()
	t.temper()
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
	if t.line = t.line/max(foot, 1) + int64(t.stale)*30*pace; foot == 0 || t.stale > 12 {
		t.line = t.Depth
	}
	t.surveyEnemy()
	t.surveyGround()
	t.close = min(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y)) < t.line+700*pace
	t.joined = t.joined || t.Met && t.Bound > 10
}

func (t *tactics) surveyEnemy() {
	t.mass, t.outer, t.fighting, t.raiders, t.openWings = geom.Rect{Min: t.Table.Max}, geom.Set{}, geom.Set{}, geom.Set{}, 0
	for id := range t.On[t.foe].All {
		o := t.At(id)
		if o.Ahead == dba.None || o.Behind == dba.None {
			t.outer = t.outer.With(id)
		}
		if o.Engaged() {
			t.fighting = t.fighting.With(id)
		}
		if camp := t.At(t.Camp[t.side]); camp.Fate == dba.OnTable && camp.Sub(o.Vec).Within(o.Good+2*dba.BaseWidth) {
			t.raiders = t.raiders.With(id)
		}
		if heavy(o) || !t.style.refuse && o.Type == dba.Ax {
			t.mass = t.mass.Join(geom.Around(o.Box.Centre))
		}
		for edge, friend := range o.Sides {
			if friend != dba.None || o.Ahead != dba.None || t.openWings == len(t.wings) {
				continue
			}
			at := o.Offset(int64(2*edge-1)*250*pace, -dba.BaseWidth/2, 0).Vec
			if room := geom.Around(at).Grow(dba.BaseWidth / 2); t.Table.Holds(room) && t.Near(room).And(t.On[t.foe]).Without(id).Empty() {
				t.wings[t.openWings], t.openWings = at, t.openWings+1
			}
		}
	}
}

func (t *tactics) surveyGround() {
	t.hostileCamps, t.badPatches = 0, 0
	for owner, camp := range t.Camp {
		if d := t.Defender(game.Side(owner)); t.At(camp).Fate == dba.OnTable && (d == dba.None && owner == int(t.foe) || d != dba.None && t.At(d).Side == t.foe) {
			t.camps[t.hostileCamps], t.hostileCamps = t.At(camp).Box.Centre, t.hostileCamps+1
		}
	}
	for i := range t.State.Features {
		if f := &t.State.Features[i]; f.Kind&(dba.BadGoing|dba.Lake) != 0 && t.badPatches < len(t.patches) {
			box := f.Bounds().Box()
			t.patches[t.badPatches], t.badPatches = patch{box.Centre, (box.HalfWidth + box.HalfDepth + dba.BaseWidth) / 2}, t.badPatches+1
		}
	}
}

// lull is how many quiet bounds are no stand-off. It allows for the opening march, and less for a pause in the fighting.
func lull(s *dba.State) int { return 3 + 7*count(s.Quiet >= s.Bound-1) }

// temper sets how bold the side is. The longer a battle drags, the less it cares for order and safety.
func (t *tactics) temper() {
	t.stale = max(t.Quiet-lull(t.State), 0) + max(t.Bound-26, 0)/4
	t.nerve, t.order, t.fear = t.style.nerve+10*t.stale, t.style.order*6/(6+t.stale), t.style.fear*4/(4+t.stale)
	t.pull, t.haste = t.style.pull, 3*t.stale
	if !t.runners.Empty() {
		t.nerve += 150*max(t.Quiet-t.Delay+6, 0) + 2*element*count(t.Quiet >= t.Delay-2) // its last bound
	}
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
		times[id] = 100*(to.Sub(e.Vec).Len()+t.detour(e, e.Vec, to))/e.Good + int64(80*count(t.IsGeneral(id))+60*count(e.Ahead != dba.None)+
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

// taste works out the match-ups of the types, once for an edition.
func (t *tactics) taste() {
	if t.tasted == t.Edition {
		return
	}
	t.tasted = t.Edition
	for a := range dba.CF {
		for b := range dba.CF {
			k := t.Edition.Duel(a.Troop(), b.Troop())
			t.duels[a][b] = k
			t.appetite[a][b] = int16(distaste(k.Chances()))
		}
	}
}

func distaste(rolls [2][dba.Dies + 1]int) int {
	return 25*(rolls[0][dba.Dies]-rolls[1][dba.Dies]) + 10*(rolls[0][dba.Flees]-rolls[1][dba.Flees]) + 6*(rolls[0][dba.Recoils]-rolls[1][dba.Recoils])
}

// shuns is the appetite of an element, standing as e does, for an enemy, under the house rules.
func (t *tactics) shuns(id, foe dba.ID, e *dba.Element) int {
	o := t.At(foe)
	if t.HouseRules == nil {
		return int(t.appetite[e.Type][o.Type])
	}
	k := t.duels[e.Type][o.Type]
	t.Amend(&k, id, foe, e, o)
	return distaste(chances(&k))
}
