package bot

import (
	"punica/internal/game"
	"punica/internal/rules/solo"
)

// Points, weighed by self-play.
const (
	army    = 100
	victory = 1500
	// foothold is a region in which the side has any army, and escort a commander who has armies to lead.
	foothold = 50
	escort   = 12
	// siege is the most that pressing on the enemy's home is worth, short of taking it.
	siege = 100
)

// worth returns what a position is worth to a side once the battles in it are fought.
func worth(s *solo.State, side game.Side) int {
	total := 0
	for r := range solo.Region(len(s.Regions)) {
		own, enemy := s.Armies[side][r], s.Armies[side.Other()][r]
		if !s.Contested(r) {
			total += balance(s, side, r, own, enemy)
			continue
		}
		odds, sum := s.LandOdds(r)
		total += (odds[side]*balance(s, side, r, own, enemy-1) + odds[side.Other()]*balance(s, side, r, own-1, enemy) +
			odds[game.Nobody]*balance(s, side, r, own-1, enemy-1)) / sum
	}
	return total
}

func balance(s *solo.State, side game.Side, r solo.Region, own, enemy uint8) int {
	return holding(s, side, r, own, enemy) - holding(s, side.Other(), r, enemy, own)
}

// holding returns what a side's armies in a region are worth after the battles.
func holding(s *solo.State, side game.Side, r solo.Region, own, enemy uint8) int {
	goal := s.Sides[side].Goal == r
	if goal && own > 0 && enemy == 0 {
		return victory * 3 / 5
	}
	own, enemy = recruited(s, own, enemy), recruited(s, enemy, own)
	points := army * int(own)
	if s.Turn == s.Turns {
		return points
	}
	if own > 0 {
		points += foothold
	}
	if own > 0 && s.Commanders[side] == r {
		points += escort
	}
	if goal {
		points += pressure(s, side, r, int(own), int(enemy))
	}
	return points
}

func recruited(s *solo.State, own, enemy uint8) uint8 {
	if s.MayRecruit(own, enemy) && (s.Recruits == solo.AtEnd || s.Turn < s.Turns) {
		return own + 1
	}
	return min(own, s.Stack)
}

// pressure returns the worth of a side's threat to its goal: its armies there and next to it, against the garrison.
func pressure(s *solo.State, side game.Side, goal solo.Region, there, garrison int) int {
	near := 0
	for _, link := range s.Links {
		if link.To == goal {
			near += int(min(s.Armies[side][link.From], link.Cap, s.Stack))
		}
	}
	if garrison == 0 && near > 0 {
		return victory / 3
	}
	threat := 2*there + near
	return siege * threat / (threat + 3*garrison*garrison/2 + 1)
}
