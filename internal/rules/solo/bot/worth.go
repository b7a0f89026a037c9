package bot

import (
	"punica/internal/game"
	"punica/internal/rules/solo"
)

// Points. All others are weighed against these.
const (
	army    = 100
	victory = 1500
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
	// careless is set if the enemy's reply is not looked at.
	careless bool
}

// horizon is how many turns to run count as a long war.
const horizon = 4

// worth returns what a position is worth to a side once the battles in it are fought.
func (t *tactics) worth(s *solo.State, side game.Side) int {
	total := 0
	for r := range solo.Region(len(s.Regions)) {
		own, enemy := s.Armies[side][r], s.Armies[side.Other()][r]
		if !s.Contested(r) {
			total += t.balance(s, side, r, own, enemy)
			continue
		}
		odds, sum := s.LandOdds(r)
		total += (odds[side]*t.balance(s, side, r, own, enemy-1) + odds[side.Other()]*t.balance(s, side, r, own-1, enemy) +
			odds[game.Nobody]*t.balance(s, side, r, own-1, enemy-1)) / sum
	}
	return total
}

func (t *tactics) balance(s *solo.State, side game.Side, r solo.Region, own, enemy uint8) int {
	return t.holding(s, side, r, own, enemy) - t.holding(s, side.Other(), r, enemy, own)
}

// holding returns what a side's armies in a region are worth after the battles.
func (t *tactics) holding(s *solo.State, side game.Side, r solo.Region, own, enemy uint8) int {
	goal := s.Sides[side].Goal == r
	if goal && own > 0 && enemy == 0 {
		return t.conquest
	}
	own, enemy = recruited(s, own, enemy), recruited(s, enemy, own)
	points := army * int(own)
	if s.Turn == s.Turns {
		return points
	}
	if goal {
		points += t.pressure(s, side, r, int(own), int(enemy))
	}
	if own == 0 {
		if enemy == 0 && t.spread != 0 && inReach(s, side, r) > 0 {
			points += t.spread
		}
		return points
	}
	if points += t.foothold; s.Commanders[side] == r {
		points += t.escort
	}
	if s.Sides[side.Other()].Goal == r {
		points += t.warden * int(min(own, 2))
	}
	lasting := t.tenure + t.early*int(own)
	if enemy == 0 {
		lasting += t.alone
	}
	if own == s.Stack {
		lasting += t.full
	}
	return points + lasting*min(s.Turns-s.Turn, horizon)/horizon
}

func recruited(s *solo.State, own, enemy uint8) uint8 {
	if s.MayRecruit(own, enemy) && (s.Recruits == solo.AtEnd || s.Turn < s.Turns) {
		return own + 1
	}
	return min(own, s.Stack)
}

// inReach counts the armies that a side could march into a region.
func inReach(s *solo.State, side game.Side, r solo.Region) (n int) {
	for _, link := range s.Links {
		if link.To == r {
			n += int(min(s.Armies[side][link.From], link.Cap, s.Stack))
		}
	}
	return n
}

// pressure returns the worth of a side's threat to its goal: its armies there and next to it, against the garrison.
func (t *tactics) pressure(s *solo.State, side game.Side, goal solo.Region, there, garrison int) int {
	near := inReach(s, side, goal)
	if garrison == 0 && near > 0 {
		return t.opening
	}
	threat := 2*there + near
	return t.siege*threat/(threat+3*garrison*garrison/2+1) + t.storm*there
}
