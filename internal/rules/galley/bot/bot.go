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
	style     *style
	// racing is set if the side is better off making for its exit than seeking a fight.
	racing bool
	chart  chart
	helm   helm
	// replies and rough are buffers for an enemy's attacks and for first scores.
	replies []galley.Action
	rough   []int32
}

// style is a manner of fighting. Its weights are in per cent.
type style struct {
	name string
	// caution weighs the attacks that a place invites, and ambition those that it prepares.
	caution, ambition int
	// drive is the worth of an inch toward the ship's aim, and cohesion that of staying with the squadron.
	drive, cohesion int
	// seaRoom is the cost of lying with no room ahead to row or turn.
	seaRoom int
	// scrutiny is how many moves are checked against the enemy's real attacks, and not just an estimate of its reach.
	scrutiny int
}

const (
	advance ai.Style = iota
	measured
	press
)

var styles = [...]style{
	advance:  {name: "advance", drive: 60, cohesion: 80, seaRoom: 100},
	measured: {name: "measured", caution: 70, ambition: 10, drive: 10, cohesion: 100, seaRoom: 100, scrutiny: 8},
	press:    {name: "press", caution: 50, ambition: 15, drive: 25, cohesion: 100, seaRoom: 100, scrutiny: 8},
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	return []string{styles[advance].name, styles[measured].name, styles[press].name}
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
	t.State, t.side, t.foe, t.style = s.(*galley.State), q.Side, q.Side.Other(), &styles[style]
	t.helm.known = false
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
		scores[i] += never
	}
	for range t.style.scrutiny {
		best := slices.Index(t.rough, slices.Max(t.rough))
		if t.rough[best] <= never {
			return
		}
		scores[best], t.rough[best] = int32(t.rateMove(options[best], true)), never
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
const never = -100_000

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
		ship, speed, gain := &t.Ships[id], t.Speed(id), 0
		for enemy := range t.Afloat[t.foe].All {
			other := &t.Ships[enemy]
			if t.reaches(ship.Box, speed, other.Box) >= 0 {
				gain = max(gain, t.attackGain(id, enemy))
			}
			nearest = min(nearest, other.Centre.Sub(ship.Centre).Len())
		}
		urgency += gain
	}
	if urgency > 0 {
		return urgency
	}
	if nearest > engaged { // ships in front clear the way for the rest
		return -1 - int(nearest/galley.Inch)
	}
	return -1 - int((engaged+10*t.Speed(ships.First()))/galley.Inch)
}
