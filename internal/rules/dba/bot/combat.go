package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// What things are worth, in points.
const (
	element = 1000
	// A recoil is worth something for the overlap that it gives, and a flight for the hole that it leaves.
	recoil, flight = 50, 250
	// doorRisk is the cost of being overlapped in a fight, beyond the -1: the enemy may close the door.
	doorRisk = 20
	// delaying is what a centre that only has to last gains by each fight that it avoids.
	delaying = 40
)

// worth is what it costs its side to lose an element.
func (t *tactics) worth(id dba.ID) int {
	e := t.At(id)
	switch {
	case t.IsCamp(id):
		size, _ := t.Strength(e.Side, -1)
		return element * max(size/6, 1)
	case t.IsGeneral(id) && t.Panics():
		return 2 * element
	case t.IsGeneral(id) && (e.Side == t.foe || t.style.wary):
		return 4 * element
	case t.Panics() && (e.Type == dba.Ps || e.Type == dba.El):
		return element / 2
	}
	return element
}

// tolls returns what each effect costs each of the two in a combat.
func (t *tactics) tolls(c *dba.Combat) (tolls [2][dba.Dies + 1]int) {
	for i, id := range c.Who {
		tolls[i] = [...]int{0, recoil, flight, t.worth(id)}
		if rank := t.Supporter(c, i); rank != dba.None {
			tolls[i][dba.Dies] += t.worth(rank)
		}
	}
	return tolls
}

// expect is the mean worth of some stakes to the side that is judging.
func (t *tactics) expect(c *dba.Combat, k *dba.Stakes) (sum int) {
	tolls := t.tolls(c)
	for i, rolls := range k.Chances() {
		for effect, n := range rolls {
			sum += n * t.signed(c.Who[i], tolls[i][effect])
		}
	}
	return sum / 36
}

func (t *tactics) signed(loser dba.ID, toll int) int {
	if t.At(loser).Side == t.side {
		return -toll
	}
	return toll
}

func (t *tactics) value(c *dba.Combat) int {
	k := t.Prospects(c, nil)
	return t.expect(c, &k)
}

// fightOf is the worth of the fight that an enemy is in, as the table stands, or 0.
func (t *tactics) fightOf(id dba.ID) int {
	o := t.At(id)
	if o.Front != dba.None {
		c := t.Fight(id)
		value := t.value(&c)
		switch e := t.At(o.Front); {
		case t.style.refuse && !horse(e) && e.Type != dba.Sp:
			value -= delaying
		case t.style.wary && t.IsGeneral(o.Front) && !t.runners.Has(o.Front):
			value += min(t.nerve, 0) - 60
		default:
			value += t.nerve
		}
		for _, overlapped := range t.Overlaps(o.Front) {
			if overlapped && t.style.wary {
				value -= doorRisk * t.worth(o.Front) / element
			}
		}
		return value
	}
	// An enemy attacked from the side or behind will turn, and may then have friends in the way of its recoil.
	first, attackers := dba.None, 0
	var cramped bool
	for edge, foe := range o.Foes {
		if foe != dba.None {
			first, attackers = foe, attackers+1
			cramped = edge == 2 && o.Ahead != dba.None || edge < 2 && o.Sides[1-edge] != dba.None
		}
	}
	if first == dba.None {
		return 0
	}
	c, k := dba.Combat{Mode: dba.Volley, Who: [2]dba.ID{first, id}}, t.Edition.Duel(t.At(first).Troop, o.Troop)
	for i, who := range c.Who {
		if t.IsGeneral(who) {
			k.Factor[i]++
		}
		e, other := t.At(who), t.At(c.Who[1-i])
		if e.InBadGoing() && !e.Type.AtHomeInBadGoing() || e.Type.Mounted() && other.InBadGoing() {
			k.Factor[i] -= 2
		}
		clash := dba.Clash{Loser: e.Type, Winner: other.Type, BadGoing: e.InBadGoing()}
		k.Beaten[i], k.Doubled[i] = t.Edition.Effect(clash, false), t.Edition.Effect(clash, true)
	}
	if k.Factor[1] -= attackers - 1; cramped || attackers > 1 {
		k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
	}
	return t.expect(&c, &k) + t.nerve + 40 + 150*count(t.style.refuse && horse(t.At(first)))
}

// fightsGained is what the plan adds to the fights of the enemies that it touches, leaves or supports against.
func (t *tactics) fightsGained(foes geom.Set) (gain int) {
	for id := range foes.Minus(t.weighed).All {
		t.fights[id] = t.fightOf(id)
	}
	t.weighed = t.weighed.Or(foes)
	movers := t.plan.Movers
	for i := range movers {
		t.starts[i] = t.At(movers[i].ID).Pose
	}
	var fresh geom.Set
	for id := range foes.All {
		if t.At(id).Front == dba.None {
			fresh = fresh.With(id)
		}
	}
	t.Try(&t.plan)
	door := 0
	for id := range foes.All {
		if gain += t.fightOf(id) - t.fights[id]; fresh.Has(id) {
			door = max(door, t.doorOn(id))
		}
	}
	gain += door
	for i := range movers {
		if c := t.Fight(movers[i].ID); c.Mode == dba.Assault {
			gain += t.value(&c) / 2
		}
		movers[i].To, t.starts[i] = t.starts[i], movers[i].To
	}
	t.Try(&t.plan)
	return gain
}

// doorOn is what a fight that the plan starts would gain, if a later order can bring a friend on to the enemy's flank.
func (t *tactics) doorOn(id dba.ID) int {
	o := t.At(id)
	if !t.style.wary || o.Front == dba.None || o.Flanked() || t.Commands(t.side)[t.plan.Payer].Pips <= t.plan.Cost {
		return 0
	}
	for friend := range t.Near(o.Box.Bounds().Grow(500 * pace)).And(t.On[t.side]).Minus(t.plan.Who()).All {
		e := t.At(friend)
		v := o.Sights(e.Vec)
		edge, sign := count(v.X > 0), int64(2*count(v.X > 0)-1)
		if e.Moves > 0 || e.Engaged() || e.Type == dba.El || o.Sides[edge] != dba.None || v.X*sign < dba.BaseWidth-pace ||
			!v.Sub(geom.Vec{X: sign * dba.BaseWidth / 2, Y: -dba.BaseWidth / 2}).Within(t.State.Rate(friend)-60*pace) {
			continue
		}
		c := t.Fight(id)
		k := t.Prospects(&c, nil)
		now := t.expect(&c, &k)
		k.Factor[0], k.Beaten[0], k.Doubled[0] = k.Factor[0]-count(!t.Overlaps(id)[edge]), dba.Dies, dba.Dies
		return (t.expect(&c, &k) - now) * 2 / 3
	}
	return 0
}

// rateFight takes the best fights first, and spends a chip where 1 more matters most.
func (t *tactics) rateFight(a *dba.Action) int {
	c := t.CombatOf(a)
	value := t.value(&c)
	if !a.Chip {
		return value
	}
	c.Boost[t.ours(&c)] = 1
	return value + 2*(t.value(&c)-value-chipPrice)
}

// chipPrice is what a chip could be expected to save if it were kept.
const chipPrice = 380

func (t *tactics) ours(c *dba.Combat) int {
	if t.At(c.Who[0]).Side == t.side {
		return 0
	}
	return 1
}

func (t *tactics) rateChip(a *dba.Action) int {
	c := t.Combat
	gain, price := t.value(&c), chipPrice
	if a.Chip || int(a.N) == t.Chief(t.side) {
		price += 50
	}
	if a.Verb == dba.Boost {
		c.Boost[t.ours(&c)] = 1
		return t.value(&c) - gain - price
	}
	tolls := t.tolls(&c)
	for i, effect := range t.Impending() {
		gain -= t.signed(c.Who[i], tolls[i][effect])
	}
	if a.Chip {
		price *= 2
	}
	return gain - 2*price
}
