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
	// delaying is what a centre that only has to last gains by each fight that it avoids.
	delaying = 200
	// depth is what horse gain in a fight by having more behind them.
	depth = 50
)

// worth is what it costs its side to lose an element.
func (t *tactics) worth(id dba.ID) int {
	e := t.At(id)
	switch {
	case t.IsCamp(id):
		size, _ := t.Strength(e.Side, -1)
		return element * max(size/6, 1)
	case t.Panics(): // the fewer losses an army can bear, the dearer each is (CAN-7, CAN-8)
		halves := 2 + 2*count(t.IsGeneral(id)) - count(e.Type == dba.Ps || e.Type == dba.El)
		if level := t.Armies[e.Side].Panic; level > 0 {
			return halves * element * (t.Armies[0].Panic + t.Armies[1].Panic) / (4 * level)
		}
		return halves * element / 2
	case t.IsGeneral(id):
		return 4 * element
	}
	return element
}

// tolls returns what each effect costs each of the two in a combat.
func (t *tactics) tolls(c *dba.Combat) (tolls [2][dba.Dies + 1]int) {
	for i, id := range c.Who {
		tolls[i] = [...]int{0, recoil, flight, t.worth(id)}
		if e := t.At(id); e.Type == dba.El && t.style.wary { // DBA-42
			for other := range t.behind(id, e).And(t.On[e.Side]).All {
				tolls[i][dba.Recoils] += t.worth(other)
			}
		}
		if rank := t.Supporter(c, i); rank != dba.None {
			tolls[i][dba.Dies] += t.worth(rank)
		}
	}
	return tolls
}

// Totals are tabled for factors from lowest to below lowest+factors.
const lowest, factors = -4, 16

// defeats counts, by a factor and its opponent's, the rolls on which it is beaten and those on which it is doubled.
var defeats = func() (rolls [factors][factors][2]int) {
	for a := range factors {
		for b := range factors {
			k := dba.Stakes{Factor: [2]int{a + lowest, b + lowest}, Beaten: [2]dba.Effect{dba.Recoils}, Doubled: [2]dba.Effect{dba.Dies}}
			n := k.Chances()[0]
			rolls[a][b] = [2]int{n[dba.Recoils], n[dba.Dies]}
		}
	}
	return rolls
}()

// chances is [dba.Stakes.Chances], looked up.
func chances(k *dba.Stakes) (rolls [2][dba.Dies + 1]int) {
	f := [2]int{geom.Clamp(k.Factor[0]-lowest, 0, factors-1), geom.Clamp(k.Factor[1]-lowest, 0, factors-1)}
	lost := [2][2]int{defeats[f[0]][f[1]], defeats[f[1]][f[0]]}
	for i, n := range lost {
		rolls[i][k.Beaten[i]] += n[0]
		rolls[i][k.Doubled[i]] += n[1]
		rolls[i][k.Tied[i]] += 36 - lost[0][0] - lost[0][1] - lost[1][0] - lost[1][1]
	}
	return rolls
}

// deaths holds the term for an element's death, by whether it is a general's and whether it is the side's own.
var deaths = [2][2]term{{kills, losses}, {generalKills, generalLosses}}

// expect is the mean worth of some stakes to the side that is judging, in hundredths of a point.
func (t *tactics) expect(c *dba.Combat, k *dba.Stakes) (sum int) {
	tolls := t.tolls(c)
	for i, rolls := range chances(k) {
		id := c.Who[i]
		lost := deaths[count(t.IsGeneral(id))][count(t.At(id).Side == t.side)]
		sum += lost.of((rolls[dba.Dies]*tolls[i][dba.Dies]+rolls[dba.Recoils]*(tolls[i][dba.Recoils]-recoil))/36) +
			recoils.of(t.signed(id, fact*rolls[dba.Recoils]/36)) + flights.of(t.signed(id, fact*rolls[dba.Flees]/36))
	}
	return sum
}

func (t *tactics) signed(loser dba.ID, toll int) int {
	if t.At(loser).Side == t.side {
		return -toll
	}
	return toll
}

func (t *tactics) value(c *dba.Combat) int {
	k := t.stakes(c)
	return t.expect(c, &k)
}

// stakes counts a recoil that cannot be made as a loss. In haste it looks only for enemies on the flanks.
func (t *tactics) stakes(c *dba.Combat) dba.Stakes {
	if t.hasty && !t.At(c.Who[0]).Flanked() && !t.At(c.Who[1]).Flanked() {
		return t.Stakes(c, nil)
	}
	return t.Prospects(c, nil)
}

// fightOf is the worth of the fight that an enemy is in, as the table stands, in hundredths of a point.
func (t *tactics) fightOf(id dba.ID) int {
	o := t.At(id)
	if o.Front != dba.None {
		c := t.Fight(id)
		value := t.value(&c) + t.zeal(o.Front)
		if t.style.wary && o.Flanked() {
			value += doorJams.of(t.doorRisk(&c))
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
	t.Amend(&k, first, id, t.At(first), o)
	if k.Factor[1] -= attackers - 1; cramped || attackers > 1 {
		k.Beaten[1], k.Doubled[1] = dba.Dies, dba.Dies
	}
	return t.expect(&c, &k) + t.zeal(first) + 4000*count(!t.style.wary)
}

// zeal is the worth of an own element's being in a fight, whatever the odds.
func (t *tactics) zeal(id dba.ID) int {
	e := t.At(id)
	worth := engaged.of(roleOf(e), fact)
	switch {
	case t.style.refuse && !horse(e) && e.Type != dba.Sp && t.Quiet < 3:
		return worth - 100*delaying
	case t.style.wary && t.IsGeneral(id) && !t.runners.Has(id):
		return worth + generalFights.of(fact)
	case t.style.refuse && horse(e) && e.Behind != dba.None: // the deeper horse win a long fight
		worth += 100 * depth
	}
	return worth + 100*t.nerve
}

// doorRisk is the cost of those on an enemy's flanks who could not recoil if their friend in front were beaten (DBA-37).
func (t *tactics) doorRisk(c *dba.Combat) (risk int) {
	for _, id := range t.At(c.Who[0]).Foes {
		if id == dba.None {
			continue
		}
		own := dba.Combat{Mode: dba.Melee, Who: [2]dba.ID{id, c.Who[0]}}
		if t.Prospects(&own, nil).Beaten[0] != t.Stakes(&own, nil).Beaten[0] {
			k := t.Stakes(c, nil)
			n := chances(&k)[1]
			risk += t.worth(id) * (n[dba.Recoils] + n[dba.Flees] + n[dba.Dies]) / 36
		}
	}
	return risk
}

// standingFights is the worth of some enemies' fights as the question found them.
func (t *tactics) standingFights(foes geom.Set) (worth int) {
	for id := range foes.All {
		if !t.weighed.Has(id) {
			t.weighed, t.fights[id] = t.weighed.With(id), t.fightOf(id)
		}
		worth += t.fights[id]
	}
	return worth
}

// storming is the worth of some elements' attacks on camps.
func (t *tactics) storming(who geom.Set) (worth int) {
	for id := range who.All {
		if c := t.Fight(id); c.Mode == dba.Assault {
			k := t.Stakes(&c, nil)
			worth += assaults.of(edge(&k, [2]int{t.worth(id), max(t.worth(c.Who[1]), 2*element)}))
		}
	}
	return worth
}

// flip puts a plan's movers where it ends, and a second time puts them back.
func (t *tactics) flip(p *dba.Plan) {
	for i := range p.Movers {
		t.Lift(p.Movers[i].ID)
	}
	for i := range p.Movers {
		m := &p.Movers[i]
		from := t.At(m.ID).Pose
		t.Put(m.ID, m.To)
		m.To = from
	}
}

// fightsAfter is the worth of some enemies' fights once the plan is flipped. Thinking twice, it
// finds the orders that could follow up its attacks; otherwise it guesses.
func (t *tactics) fightsAfter(foes geom.Set, twice bool) (worth int) {
	sequel := 0
	for id := range foes.All {
		worth += t.fightOf(id)
		switch {
		case !t.style.wary || !t.plan.Touched.Has(id) || !t.attacks(id):
		case twice:
			sequel = max(sequel, t.followUp(id, &t.plan, t.plan.Who(), 0))
		default:
			sequel = max(sequel, t.doorOn(id))
		}
	}
	return worth + sequels.of(sequel/100)
}

// attacks reports whether the plan has brought an enemy to battle.
func (t *tactics) attacks(id dba.ID) bool {
	o, who := t.At(id), t.plan.Who()
	return who.Has(o.Front) || o.Front == dba.None && (who.Has(o.Foes[0]) || who.Has(o.Foes[1]) || who.Has(o.Foes[2]))
}

// doorOn is what a fight that the plan starts would gain, if a later order can bring a friend on to the enemy's flank.
func (t *tactics) doorOn(id dba.ID) int {
	o := t.At(id)
	if o.Front == dba.None || o.Flanked() || t.Commands(t.side)[t.plan.Payer].Pips <= t.plan.Cost {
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
		k := t.stakes(&c)
		now := t.expect(&c, &k)
		k.Factor[0], k.Beaten[0], k.Doubled[0] = k.Factor[0]-count(!t.Overlaps(id)[edge]), dba.Dies, dba.Dies
		return (t.expect(&c, &k) - now) * 2 / 3
	}
	return 0
}
