package bot

import (
	"punica/internal/game"
	"punica/internal/rules/dba"
)

// rateFight takes first the fight that does most for its neighbours, and spends a chip where 1 more matters most.
func (t *tactics) rateFight(a *dba.Action) int {
	c := t.CombatOf(a)
	value := t.value(&c) / 100
	score := value
	if e := t.At(c.Who[t.ours(&c)]); c.Mode == dba.Melee && t.style.wary && e.Front != dba.None {
		score /= 8
		for _, friend := range e.Sides {
			if friend != dba.None && t.At(friend).Front != dba.None && t.At(friend).ToFight {
				next := t.Fight(friend)
				score += t.sway(&c, &next) - t.sway(&next, &c)
			}
		}
	}
	if !a.Chip {
		return score
	}
	c.Boost[t.ours(&c)] = 1
	return score + 2*(t.value(&c)/100-value-t.chipPrice())
}

// sway is what a fight is expected to add to the next in line, since its winner will overlap that.
func (t *tactics) sway(first, next *dba.Combat) (sum int) {
	k, now := t.Stakes(first, nil), t.stakes(next)
	before := t.expect(next, &now)
	for i, rolls := range chances(&k) {
		after := now
		after.Factor[count(t.At(next.Who[1]).Side == t.At(first.Who[i]).Side)]--
		sum += (36 - rolls[dba.Stands]) * (t.expect(next, &after) - before)
	}
	return sum / 3600
}

// chipPrice is what a chip could be expected to save if it were kept, which is less as the end nears.
func (t *tactics) chipPrice() int {
	price := 380
	for side := range game.Nobody {
		if level := t.Armies[side].Panic; level > 0 {
			price = min(price, max(600*(level-t.PanicLosses(side))/level, 150))
		}
	}
	return price
}

func (t *tactics) ours(c *dba.Combat) int { return count(t.At(c.Who[0]).Side != t.side) }

func (t *tactics) rateChip(a *dba.Action) int {
	c := t.Combat
	tolls, price := t.tolls(&c), t.chipPrice()
	mean := func() (sum int) {
		k := t.stakes(&c)
		for i, rolls := range chances(&k) {
			for effect, n := range rolls {
				sum += n * t.signed(c.Who[i], tolls[i][effect])
			}
		}
		return sum / 36
	}
	gain := mean()
	if a.Chip || int(a.N) == t.Chief(t.side) {
		price += 50
	}
	if a.Verb == dba.Boost {
		c.Boost[t.ours(&c)] = 1
		return mean() - gain - price
	}
	for i, effect := range t.Impending() {
		gain -= t.signed(c.Who[i], tolls[i][effect])
	}
	if a.Chip {
		price += price / 4
	}
	return gain - 2*price
}
