package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/solo"
)

// Points. All others are weighed against these.
const (
	army = 100
	// victory is more than any map is worth.
	victory = 1 << 17
)

// scale is what a style makes of a position, in points.
type scale struct {
	// foothold is a region in which the side has any army, and escort a commander who has armies to lead.
	foothold, escort int
	// siege is the most that pressing on the enemy's home is worth, short of taking it. conquest is
	// taking it in this turn, and opening is finding it empty and next door.
	siege, conquest, opening int
	// These count in full only while the war has some turns to run: a foothold, a region held alone, each army, and a full stack.
	tenure, alone, early, full int
	// spread is an empty region that it can march into.
	spread int
	// storm is each army in the enemy's home, and warden each of the first two in its own.
	storm, warden int
	// doorstep is having armies in or next to the enemy's home, which ties down its garrison.
	doorstep int
	// To that, frail is added against a garrison of one, and thin against one of two.
	frail, thin int
	// scarce is taken off each recruit to come, if only one can be raised in a turn.
	scarce int
	// patience is how much less its own conquest counts than the enemy's.
	patience int
	// careless is set if it looks neither at the enemy's reply, nor at how a conquest voids the rest of the map.
	careless bool
}

// horizon is how many turns to run count as a long war.
const horizon = 4

// safeLead is a lead in points that all but wins the war.
const safeLead = 800

// prospect is what a region will be worth to the first side, and the chance in thousandths that the war ends there.
type prospect struct{ points, ending int32 }

// worth returns what a position is worth to a side once the battles in it are fought.
func (t *tactics) worth(s *solo.State, side game.Side) int {
	total, lasting, ending := 0, 0, 0
	for r := range solo.Region(len(s.Regions)) {
		p := t.prospect(s, r)
		if total, ending = total+int(p.points), ending+int(p.ending); p.ending == 0 {
			lasting += int(p.points)
		}
	}
	if !t.careless {
		// A conquest makes the rest of the map count for nothing. No lead is so good that it should be put off.
		total -= geom.Clamp(lasting, -safeLead, safeLead) * min(ending, 1000) / 1000
	}
	return total * (1 - 2*int(side))
}

// prospect works out each state of a region once. Armies near it matter only if it is a goal, or may be left empty.
func (t *tactics) prospect(s *solo.State, r solo.Region) prospect {
	first, second := s.Armies[0][r], s.Armies[1][r]
	var near [2]int
	key := int(r)
	for side := range game.Nobody {
		if s.Sides[side].Goal == r {
			near[side] = t.inReach(s, side, r)
		} else if first == second && first <= 1 {
			near[side] = min(t.inReach(s, side, r), 1)
		}
		key = key<<24 | near[side]<<9 | int(s.Armies[side][r])<<1 | when(s.Commanders[side] == r, 1)
	}
	p, found := t.regions.find(mix(t.view, key))
	if found {
		return *p
	}
	balance := func(first, second uint8) int {
		return t.holding(s, 0, r, first, second, near[0]) - t.holding(s, 1, r, second, first, near[1])
	}
	if !s.Contested(r) {
		*p = prospect{points: int32(balance(first, second))}
		return *p
	}
	odds, sum := s.LandOdds(r)
	*p = prospect{points: int32((odds[0]*balance(first, second-1) + odds[1]*balance(first-1, second) + odds[game.Nobody]*balance(first-1, second-1)) / sum)}
	for side := range game.Nobody {
		if s.Sides[side].Goal == r && s.Armies[side.Other()][r] == 1 {
			p.ending += int32(1000 * (odds[side] + when(s.Armies[side][r] > 1, odds[game.Nobody])) / sum)
		}
	}
	return *p
}

// holding returns what a side's armies in a region are worth after the battles, with so many more near it.
func (t *tactics) holding(s *solo.State, side game.Side, r solo.Region, own, enemy uint8, near int) int {
	goal := s.Sides[side].Goal == r
	if goal && own > 0 && enemy == 0 {
		return t.conquest - when(side == t.side, t.patience)
	}
	veterans := own
	own, enemy = recruited(s, own, enemy), recruited(s, enemy, own)
	points := army*int(own) - when(s.OneRecruit && own > veterans, t.scarce)
	if s.Turn == s.Turns {
		return points
	}
	if goal {
		points += t.pressure(int(own), near, int(enemy))
	}
	if own == 0 {
		return points + when(enemy == 0 && near > 0, t.spread)
	}
	if points += t.foothold; s.Commanders[side] == r {
		points += t.escort
	}
	if s.Sides[side.Other()].Goal == r {
		points += t.warden * int(min(own, 2))
	}
	lasting := t.tenure + t.early*int(own) + when(own == s.Stack, t.full) + when(enemy == 0, t.alone)
	return points + lasting*min(s.Turns-s.Turn, horizon)/horizon
}

func recruited(s *solo.State, own, enemy uint8) uint8 {
	if s.MayRecruit(own, enemy) && (s.Recruits == solo.AtEnd || s.Turn < s.Turns) {
		return own + 1
	}
	return min(own, s.Stack)
}

// inReach counts the armies that a side could march into a region.
func (t *tactics) inReach(s *solo.State, side game.Side, r solo.Region) (n int) {
	for _, link := range t.inbound[r] {
		n += int(min(s.Armies[side][link.From], link.Cap, s.Stack))
	}
	return n
}

// pressure returns the worth of a side's threat to its goal: its armies there and next to it, against the garrison.
func (sc *scale) pressure(there, near, garrison int) int {
	if garrison == 0 && near > 0 {
		return sc.opening
	}
	threat := 2*there + near
	if threat == 0 {
		return 0
	}
	return sc.siege*threat/(threat+3*garrison*garrison/2+1) + sc.storm*there +
		sc.doorstep + when(garrison == 1, sc.frail) + when(garrison == 2, sc.thin)
}
