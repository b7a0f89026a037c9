// Package bot is the computer's judgement of a sea battle: its styles, and what each option is worth.
//
// Scores are hundredths of a point of ship. A move is valued by the attack that it makes, the attacks that
// it invites and prepares, its distance from the ship's aim, and whether it keeps the squadron together.
package bot

import (
	"slices"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
)

// New returns the tactics for one player.
func New() ai.Tactics[galley.Action] { return &tactics{} }

// tactics holds what one question is judged by. Only the chart outlasts it.
type tactics struct {
	*galley.State
	side, foe game.Side
	style     style
	// racing is set if the side is better off making for its exit than seeking a fight.
	racing bool
	chart  chart
	helm   helm
	// replies and rough are buffers for an enemy's attacks and for first scores.
	replies []galley.Action
	rough   []int32
}

// Favour implements [ai.Tactics]. A fleet that is not winning presses once half the battle is gone.
func (*tactics) Favour(state game.State[galley.Action], side game.Side) ai.Style {
	s := state.(*galley.State)
	if 2*s.Turn >= s.LastTurn && s.Loss(side.Other())-s.Loss(side) < s.Margin {
		return press
	}
	return measured
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 260 }

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[galley.Action], q galley.Question, style ai.Style, scores []int32) {
	t.rateIn(s.(*galley.State), q, measuring.in(style), scores)
}

func (t *tactics) look(s *galley.State, side game.Side, st style) {
	t.State, t.side, t.foe, t.style, t.helm.known = s, side, side.Other(), st, false
}

func (t *tactics) rateIn(s *galley.State, q galley.Question, st style, scores []int32) {
	t.look(s, q.Side, st)
	if q.Kind == galley.AskMove {
		t.chart.survey(t.Field)
		t.judgeRace()
	}
	for i, a := range q.Options {
		scores[i] = int32(t.rate(q.Kind, a))
	}
	if q.Kind == galley.AskMove && t.style.scrutiny > 0 {
		t.scrutinise(q.Options, scores)
	}
}

// scrutinise rates the most promising moves again, against the attacks that the enemy could really make, and rules out the rest.
func (t *tactics) scrutinise(options []galley.Action, scores []int32) {
	t.rough = append(t.rough[:0], scores...)
	for i := range scores {
		scores[i] = ai.Unrated
	}
	for range t.style.scrutiny {
		best := slices.Index(t.rough, slices.Max(t.rough))
		if t.rough[best] <= never {
			return
		}
		if scores[best], t.rough[best] = t.rough[best], never; options[best].Ship != t.helm.ship || len(t.helm.foes) > 0 {
			scores[best] = int32(t.rateMove(options[best], true))
		}
	}
}

func (t *tactics) rate(kind string, a galley.Action) int {
	switch a.Verb {
	case galley.Done:
		if kind == galley.AskMove {
			return never // each ship is offered its own stay
		}
		return 0
	case galley.Drop:
		return t.rateDrop(a.Ship)
	case galley.Appoint:
		return 100*int(t.Ships[a.Ship].Hull) - t.Of(a.Ship).Save
	case galley.PlaceAll:
		return -never
	case galley.Place, galley.Body:
		return 0
	case galley.First:
		return t.urgency(t.Afloat[t.side])
	case galley.Second:
		return 0
	case galley.Activate:
		return t.urgency(t.Mates(t.Of(a.Ship)))
	case galley.Shoot:
		return t.rateShot(a)
	case galley.Grapple:
		return t.boardGain(a.Ship, a.Target)
	}
	return t.rateMove(a, false)
}

// never is the score of an option that is not to be taken.
const never = ai.Unrated

// rateDrop leaves in port as few points as will do, and small ships before large.
func (t *tactics) rateDrop(id galley.ID) int {
	points := t.Of(id).Points
	return -100*points - 300*max(points-t.Excess(), 0)
}

// engaged is the distance at which fleets may come within reach of each other in a turn.
const engaged = 14 * galley.Inch

// urgency is what some ships stand to gain by acting before the enemy does. With nothing in reach it is
// below zero, and least for fast ships near the enemy, so that they move when the enemy has committed.
func (t *tactics) urgency(ships geom.Set) (urgency int) {
	nearest := geom.Far
	for id := range ships.All {
		ship, speed, gain, peril := &t.Ships[id], t.Speed(id), 0, 0
		for enemy := range t.Afloat[t.foe].All {
			other := &t.Ships[enemy]
			if t.reaches(ship.Box, speed, other.Box) >= 0 {
				worth := t.attackGain(id, enemy)
				gain = max(gain, worth+pick(t.Waiting.Has(enemy), worth*t.style.hurry/100, 0))
			}
			if t.style.peril != 0 && t.Waiting.Has(enemy) && t.reaches(other.Box, t.Speed(enemy), ship.Box) >= 0 {
				peril = max(peril, t.attackGain(enemy, id))
			}
			nearest = min(nearest, other.Centre.Sub(ship.Centre).Len())
		}
		urgency += gain + peril*t.style.peril/100
	}
	if urgency > 0 {
		return urgency
	}
	if nearest > engaged { // ships in front clear the way for the rest
		return -1 - int(nearest/galley.Inch)
	}
	return -1 - int((engaged+10*t.Speed(ships.First()))/galley.Inch)
}
