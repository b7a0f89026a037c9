package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/solo"
)

// The features of a side. Armies are in thousandths of what the map can hold, and regions of
// all the regions. Those that end in Late grow as the war runs out.
const (
	clock = iota
	lateness
	steepness
	fortune
	seaPower
	recruitsFirst
	recruitsHard
	recruitsOne
	trimsEarly
	armies
	armiesLate
	leadLate
	regions
	regionsAlone
	regionsAhead
	outlook
	outlookLate
	growing
	fullStacks
	openings
	reserves
	singles
	outmatched
	commander
	commanderFights
	commanderAtGoal
	garrison
	garrisonNone
	garrisonOne
	garrisonTwo
	relief
	reliefNone
	besiegers
	siegeLaid
	nextToGoal
	goalOdds
	goalNow
	goalSoon
	goalFirst
	goalLong
	appraisal
	featureCount
)

var featureNames = [featureCount]string{
	"clock", "lateness", "steepness", "fortune", "sea power", "recruits first", "recruits hard", "recruits one", "trims early",
	"armies", "armies late", "lead late", "regions", "regions alone", "regions ahead", "outlook", "outlook late", "growing", "full stacks",
	"openings", "reserves", "singles", "outmatched", "commander", "commander fights", "commander at goal",
	"garrison", "garrison none", "garrison one", "garrison two", "relief", "relief none",
	"besiegers", "siege laid", "next to goal", "goal odds", "goal now", "goal soon", "goal first", "goal long", "appraisal",
}

type features [featureCount]int

func when(so bool, n int) int {
	if so {
		return n
	}
	return 0
}

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[solo.Action], side game.Side, into []int32) {
	var f features
	s := state.(*solo.State)
	left := s.Turns - s.Turn
	f[clock], f[lateness] = 10*min(left, 10), 1000/max(left, 1)
	f[recruitsFirst], f[recruitsHard] = when(s.Recruits != solo.AtEnd, 30), when(s.NeedsMore, 30)
	f[recruitsOne], f[trimsEarly] = when(s.OneRecruit, 30), when(s.TrimAfterMove, 30)
	f[fortune], f[steepness] = chance(s, side, 0), chance(s, side, 1)-chance(s, side, -1)
	f[seaPower] = when(!s.Dice, s.Fitted.Sea[side]-s.Fitted.Sea[side.Other()])
	t.take(s, side, prudent)
	f[appraisal] = geom.Clamp(t.worth(s, side)*4/len(s.Regions), -1000, 1000)
	t.describeArmies(&f, s, side)
	t.describeSiege(&f, s, side)
	for i, value := range f {
		into[i] = int32(value)
	}
}

// chance returns a side's chance, in per cent, of winning a land battle in which it has an edge.
func chance(s *solo.State, side game.Side, edge int) int {
	odds, sum := s.OddsAt(edge * (1 - 2*int(side)))
	return 100 * odds[side] / sum
}

func (t *tactics) describeArmies(f *features, s *solo.State, side game.Side) {
	region, foe := 1000/len(s.Regions), side.Other()
	piece := region / int(s.Stack)
	for r := range solo.Region(len(s.Regions)) {
		own, enemy := s.Armies[side][r], s.Armies[foe][r]
		f[armies] += piece * int(own)
		if own == 0 {
			f[openings] += when(enemy == 0 && t.inReach(s, side, r) > 0, region)
			continue
		}
		f[regions], f[regionsAlone], f[regionsAhead] = f[regions]+region, f[regionsAlone]+when(enemy == 0, region), f[regionsAhead]+when(own > enemy, region)
		f[growing], f[fullStacks] = f[growing]+when(s.MayRecruit(own, enemy), piece), f[fullStacks]+when(own == s.Stack && enemy == 0, piece)
		hostile := int(enemy) + t.inReach(s, foe, r)
		f[singles], f[outmatched] = f[singles]+when(own == 1 && hostile > 0, region), f[outmatched]+when(hostile > int(own)+t.inReach(s, side, r), region)
		f[reserves] += when(enemy > 0, piece*min(t.inReach(s, side, r), 2))
		f[outlook] += piece*int(recruited(s, own, enemy)) - when(enemy > 0, piece*chance(s, foe, s.Bonus(foe, r)-s.Bonus(side, r))/100)
		if s.Commanders[side] == r {
			f[commanderFights], f[commanderAtGoal] = when(hostile > 0, f[steepness]), when(r == s.Sides[side].Goal, f[steepness])
		}
	}
	f[commander] = when(s.Commanders[side] != solo.Nowhere, f[steepness]) + when(s.Sides[side].Commander.Turn > s.Turn, f[steepness]/2)
	f[armiesLate], f[outlookLate] = f[armies]*f[lateness]/1000, f[outlook]*f[lateness]/1000
	f[leadLate] = geom.Clamp(s.Count(side)-s.Count(foe), 0, 3) * f[lateness]
}

// describeSiege adds how the side stands at its goal: first the enemy's defence of it, and then its own attack.
func (t *tactics) describeSiege(f *features, s *solo.State, side game.Side) {
	goal, foe := s.Sides[side].Goal, side.Other()
	there, near := int(s.Armies[side][goal]), t.inReach(s, side, goal)
	defenders, help := int(s.Armies[foe][goal]), t.inReach(s, foe, goal)
	f[garrison], f[garrisonNone], f[garrisonOne], f[garrisonTwo] = 20*defenders, when(defenders == 0, 30), when(defenders == 1, 30), when(defenders == 2, 30)
	f[relief], f[reliefNone] = 20*min(help, 3), when(help == 0, 30)
	f[besiegers], f[siegeLaid], f[nextToGoal] = 20*there, when(there > 0, 30), 20*min(near, 3)
	if there+near == 0 {
		return
	}
	// Each battle won takes one defender, so the goal falls to a run of wins.
	f[goalOdds] = chance(s, side, min(there+near, int(s.Stack)+1)-defenders)
	run := func(wins int) int {
		odds := 1000
		for range wins {
			odds = odds * f[goalOdds] / 100
		}
		return when(wins <= s.Turns-s.Turn, odds)
	}
	f[goalNow], f[goalSoon], f[goalLong] = when(defenders+help <= 1, run(defenders+help)), run(defenders+min(help, 1)), run(defenders+help)*f[clock]/100
	f[goalFirst] = when(defenders == 0, 100)
}
