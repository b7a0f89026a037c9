package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// rateBids draws lots among the highest bids that still leave the side bid for about even (SPQR-101). Equal scores are lots.
func (t *tactics) rateBids(options []spqr.Action, scores []int32) {
	const fair, choices = game.Certain * 47 / 100, 3
	t.Stage = spqr.Starting
	most := [2]int{-1, -1}
	for _, a := range options {
		if points := int(a.Points); points <= most[a.Side]+5 && t.outset(a.Side, points) >= fair {
			most[a.Side] = points
		}
	}
	for i, a := range options {
		short := most[a.Side] - int(a.Points)
		scores[i] = pick[int32](short >= 0 && short < 5*choices, 0, ai.Unrated)
	}
}

// outset is a side's chance before the battle if it gives up some rout points, with either stance as likely as the other.
func (t *tactics) outset(side game.Side, handicap int) (chance int) {
	s := t.State
	s.Tallies[side].Handicap, s.Tallies[side.Other()].Handicap = handicap, 0
	for _, stance := range [2]spqr.Stance{spqr.Run, spqr.Hold} {
		var features [2 * featureCount]int32
		for side := range game.Nobody {
			s.Tallies[side].Stance = pick(s.Armies[side].HoldLevel > 0, stance, spqr.NoStance)
		}
		_, first := t.Stretch(s)
		t.Features(s, first, features[:featureCount])
		t.Features(s, first.Other(), features[featureCount:])
		c := model().Chance(features[:])
		chance += pick(first == side, c, game.Certain-c) / 2
	}
	return chance
}

// rateStance draws lots between running and holding (AFR-30), unless there is no way out.
func (t *tactics) rateStance(stance spqr.Stance) int {
	for id := range t.Armies[t.side].Units {
		if t.toExit(t.gaitOf(id)).at(t.Units[id].At) < far {
			return 0
		}
	}
	return -sure * count(stance == spqr.Run)
}
