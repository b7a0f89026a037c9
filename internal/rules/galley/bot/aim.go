package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
)

// quarry returns where a ship should make for, and whether that is its exit.
func (t *tactics) quarry(id galley.ID) (goal geom.Vec, racing bool) {
	ship, q := &t.Ships[id], t.Of(id)
	if t.MayExit(id) && (q.Convoy || t.racing) {
		return t.exitFrom(t.side, ship.Centre), true
	}
	// The squadron chooses as one, from the place of its first ship.
	lead, least := &t.Ships[t.Mates(q).First()], geom.Far
	goal = ship.Centre
	for enemy := range t.Afloat[t.foe].All {
		at := t.Ships[enemy].Centre
		if t.MayExit(enemy) && t.Ships[enemy].Sees(t.exitFrom(t.foe, at)).Y > 0 {
			lag := min(at.Sub(ship.Centre).Len()/2, t.Speed(enemy))
			at = at.Add(t.exitFrom(t.foe, at).Sub(at).Dir().Times(lag))
		}
		cost := (t.travel(ship.Box, at)+t.travel(lead.Box, at))/2 - pick(t.Of(enemy).Convoy, int64(t.style.raid)*galley.Inch, 0)
		if cost < least {
			goal, least = at, cost
		}
	}
	// Far from the enemy, a ship keeps to its own lane, so that the fleet does not funnel into one point.
	if at := ship.Sees(goal); at.Y > max(2*geom.Abs(at.X), 2*t.Speed(id)) {
		if lane := ship.Advance(at.Y).Centre; t.chart.direct(ship.Centre, lane) < geom.Far {
			goal = lane
		}
	}
	return goal, false
}

// exitFrom returns the nearest point of a side's exit.
func (t *tactics) exitFrom(side game.Side, from geom.Vec) geom.Vec {
	return t.Goals[side].Exit.Box().Nearest(from)
}

// judgeRace decides whether the side can win by getting away in time, and before the enemy does.
// Near the exit it runs the gauntlet of any that bar the way.
func (t *tactics) judgeRace() {
	left := t.LastTurn - t.Turn + 1
	t.racing = t.turnsToGoal(t.side, true) <= min(left, t.style.sprint) || t.turnsToGoal(t.side, false) <= min(left, t.turnsToGoal(t.foe, false))
}

// unbarred reports whether a ship has few enemies between it and its exit: a fifth of the points of its own fleet.
func (t *tactics) unbarred(id galley.ID, exit geom.Box) bool {
	enemy, at, barring := t.Of(id).Side.Other(), t.Ships[id].Centre, 0
	way := exit.Nearest(at).Sub(at).Dir()
	for other := range t.Afloat[enemy].All {
		if there := t.Ships[other].Centre.Sub(at).In(way); there.Y > geom.Abs(there.X)/2 && t.Speed(other) > 0 {
			barring += t.Of(other).Points
		}
	}
	return 5*barring <= t.StartingPoints(enemy.Other())
}

// turnsToGoal estimates how soon a side could get enough points away. Ships whose way is barred count only if they run the gauntlet.
func (t *tactics) turnsToGoal(side game.Side, gauntlet bool) int {
	const tooLate = 64 // after the last turn of any battle
	if t.Goals[side].Share == 0 {
		return tooLate
	}
	var arrive [tooLate]int
	exit := t.Goals[side].Exit.Box()
	for id := range t.Afloat[side].All {
		if ship, speed := &t.Ships[id], t.Speed(id); speed > 0 && (gauntlet || t.unbarred(id, exit)) {
			arrive[min(t.travel(ship.Box, exit.Nearest(ship.Centre))/speed+1, tooLate-1)] += t.Of(id).Points
		}
	}
	away, needed := t.Progress(side)
	for turns, points := range arrive {
		if away += points; away >= needed {
			return turns
		}
	}
	return tooLate
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
