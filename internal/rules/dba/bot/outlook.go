package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

const pace = dba.Pace

// outlook is the lie of the whole battle, as it bears on every order.
type outlook struct {
	// stale is how long the battle has dragged.
	stale int
	// nerve and order are the style's, changed by that.
	nerve, order int
	// fear is the share, in hundredths, of what the enemy could do in his next bound that it expects him to do.
	fear int
	// caution is how much more than an enemy an own element is worth.
	caution int
	// runners are sent ahead to start a fight while the delay clock runs against this side.
	runners geom.Set
	// line is how far the own foot stand from their base edge, on average.
	line int64
	// mass bounds the enemy's heavy foot, whom horse must ride round.
	mass geom.Rect
	// outer are the enemies at the front or the back of their files.
	outer geom.Set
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
	t.mass, t.outer = geom.Rect{Min: t.Table.Max}, geom.Set{}
	for id := range t.On[t.foe].All {
		o := t.At(id)
		if o.Ahead == dba.None || o.Behind == dba.None {
			t.outer = t.outer.With(id)
		}
		if heavy(o) || !t.style.refuse && o.Type == dba.Ax {
			t.mass = t.mass.Join(geom.Around(o.Box.Centre))
		}
	}
	t.close = min(t.FromEdge(t.side, t.mass.Min.Y), t.FromEdge(t.side, t.mass.Max.Y)) < t.line+700*pace
	t.joined = t.joined || t.Met && t.Bound > 10
}

// temper sets how bold the side is. The longer a battle drags, the less it cares for order and safety.
func (t *tactics) temper() {
	wary := count(t.style.wary)
	lull := 7
	if t.style.wary { // it allows for the opening march, and less for a pause in the fighting
		lull = 4 + 6*count(t.Quiet >= t.Bound-1)
	}
	t.stale = max(t.Quiet-lull, 0) + max(t.Bound-30, 0)/4
	t.nerve, t.order, t.fear = t.style.nerve+(4+6*wary)*t.stale, t.style.order*4/(4+t.stale), 35*4/(4+t.stale)
	if !t.runners.Empty() {
		t.nerve += 150*max(t.Quiet-t.Delay+6, 0) + 2*element*count(t.Quiet >= t.Delay-2) // its last bound
	}
	if !t.style.wary || t.Panics() || t.Ending != "" {
		return
	}
	// A ragged enemy will soon offer a safer fight, where a formed line will strike first.
	ragged := 0
	for id := range t.On[t.foe].All {
		ragged += count(t.At(id).Heading != t.Forward(t.foe))
	}
	t.caution = 300 + min(10*element*ragged/max(t.On[t.foe].Len(), 1), 1300)*8/(8+t.stale)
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
