package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
)

// helm is what the moves of one ship are judged by.
type helm struct {
	known  bool
	ship   galley.ID
	speed  int64
	around geom.Set
	// aim is the next point on its way to its quarry or its exit, and drive the worth of an inch toward it.
	aim   geom.Vec
	drive int
	foes  []foe
	// mates are the ships of its squadron that it should end near, if they have moved, and station is what that is worth.
	mates   geom.Set
	station int
	// stay is the worth of where it lies now.
	stay int
}

// foe is an enemy that the ship may soon meet.
type foe struct {
	id    galley.ID
	speed int64
	// gain and loss are the worths of an attack on it and of one by it, and exchange the worth of ramming it back.
	gain, loss, exchange int
	// soon is the chance in per cent that it acts before the ship does again.
	soon int
}

// takeHelm gathers what a ship's moves are judged by.
func (t *tactics) takeHelm(id galley.ID) {
	ship, q := &t.Ships[id], t.Of(id)
	t.helm = helm{known: true, ship: id, speed: t.Speed(id), around: t.Around(id), foes: t.helm.foes[:0], mates: t.Body.Without(id)}
	h := &t.helm
	for enemy := range t.Afloat[t.foe].All {
		f := foe{id: enemy, speed: t.Speed(enemy), soon: 55}
		if !t.Ships[enemy].Centre.Sub(ship.Centre).Within(h.speed + max(f.speed, h.speed) + t.BaseLength) {
			continue
		}
		if f.gain, f.loss = t.attackGain(id, enemy), t.attackGain(enemy, id); t.Waiting.Has(enemy) {
			f.soon = 100
		}
		f.exchange, _ = t.ramGain(id, enemy)
		h.foes = append(h.foes, f)
	}
	if moved := h.mates.Minus(t.ToMove); !moved.Empty() {
		h.mates, h.station = moved, t.style.cohesion
	}
	goal, racing := t.quarry(id)
	if h.aim, h.drive = t.chart.next(ship.Centre, goal), t.style.drive; racing {
		h.drive = max(h.drive, pick(q.Convoy, 150, 70))
		h.station /= 3
	}
	h.stay = t.place(ship.Box, noShip, 0)
}

const noShip = galley.MaxShips

// rateMove returns how much better a move is than staying put.
func (t *tactics) rateMove(a galley.Action) int {
	if !t.helm.known || t.helm.ship != a.Ship {
		t.takeHelm(a.Ship)
	}
	v, worth := t.Sail(a, t.helm.around), t.worth(a.Ship)
	gain, target, sunk := 0, galley.ID(noShip), int64(0)
	switch {
	case v.Exits:
		return pick(t.racing[t.side] || t.Of(a.Ship).Convoy, 2*worth, -worth)
	case a.Verb == galley.Ram:
		gain, target = t.attackGain(a.Ship, a.Target), a.Target
		if _, sunk = t.ramGain(a.Ship, a.Target); t.RamsBack(a.Target, v.End) {
			back, _ := t.ramGain(a.Target, a.Ship)
			gain -= back
		}
	case a.Verb == galley.Rake:
		gain = t.rakeGain(a.Ship, a.Target)
	case a.Verb != galley.Astern && t.ToBoard.Has(a.Ship):
		for _, f := range t.helm.foes {
			if t.MayGrapple(a.Ship, v.End, f.id) {
				gain = max(gain, t.boardGain(a.Ship, f.id))
			}
		}
	}
	if v.Shoals {
		gain -= worth * t.Aground / 6 / int(t.Ships[a.Ship].Hull)
	}
	return gain + t.place(v.End, target, sunk) - t.helm.stay
}

// place is the worth of the ship's lying at a base, after a ram that has a chance to sink its target.
func (t *tactics) place(base geom.Box, target galley.ID, sunk int64) int {
	h := &t.helm
	var worst, risks, best, shot int
	for i := range h.foes {
		f := &h.foes[i]
		other := &t.Ships[f.id]
		lives := pick(f.id == target, galley.Certain-sunk, galley.Certain)
		if spare := t.reaches(other.Box, f.speed, base.Centre); spare >= 0 {
			loss := f.loss
			// An enemy dead ahead, with little speed to spare, must come bow to bow.
			if at := base.Sees(other.Centre); at.Y > 4*geom.Abs(at.X) && h.speed > 0 {
				loss -= f.exchange * pick(spare < 2*galley.Inch, 80, 40) / 100
			}
			loss = share(max(loss, 0)*f.soon/100, lives)
			worst, risks = max(worst, loss), risks+loss
		}
		if t.reaches(base, h.speed, other.Centre) >= 0 {
			best = max(best, share(f.gain*(150-f.soon)/100, lives))
		}
		if t.Ships[h.ship].Guns > 0 && galley.ArcOf(base, other.Centre) == galley.Beam && other.Centre.Sub(base.Centre).Within(t.Range) {
			shot = 20
		}
	}
	worth := shot + (best*t.style.ambition-min(worst+(risks-worst)/3, t.worth(h.ship))*t.style.caution)/100
	worth -= int(t.travel(base, h.aim) * int64(h.drive) / galley.Inch)
	if h.station > 0 && !t.keepsStation(base) {
		worth -= h.station
	}
	return worth
}

func (t *tactics) keepsStation(base geom.Box) bool {
	for id := range t.helm.mates.All {
		if galley.Within(base, t.Ships[id].Box, t.Cohesion) {
			return true
		}
	}
	return false
}

// travel estimates the move that a base needs to come to a point, turning included.
func (t *tactics) travel(base geom.Box, to geom.Vec) int64 {
	at := base.Sees(to)
	length := at.Len()
	return length + (t.Straight+t.TurnCost)*(geom.Abs(at.X)+3*(length-at.Y))/(2*max(length, 1))
}

// reaches estimates the speed that a ship would have to spare after ramming one at a point. It is negative if it cannot.
func (t *tactics) reaches(base geom.Box, speed int64, point geom.Vec) int64 {
	contact := (t.BaseLength + t.BaseWidth) / 2
	if speed == 0 || !point.Sub(base.Centre).Within(speed+t.BaseLength) {
		return -1
	}
	at := base.Sees(point)
	if at.X = geom.Abs(at.X); at.X < t.BaseWidth+t.BaseWidth/4 && at.Y >= contact+t.Run {
		return speed - (at.Y - contact - t.BaseWidth/4)
	}
	helm := (geom.Angle(t.Helm) * geom.Degree).Dir()
	for speed -= t.Straight + t.TurnCost; speed >= t.Run; speed -= t.Straight + t.TurnCost {
		at.Y -= t.Straight
		run := at.Len() - contact
		if at = at.In(helm); at.X < t.BaseWidth && at.Y > 0 {
			return pick(run >= t.Run, speed-run, -1)
		}
	}
	return -1
}

// quarry returns where a ship should make for, and whether that is its exit.
func (t *tactics) quarry(id galley.ID) (goal geom.Vec, racing bool) {
	ship, q := &t.Ships[id], t.Of(id)
	if t.MayExit(id) && (q.Convoy || t.racing[t.side]) {
		return t.exitFrom(t.side, ship.Centre), true
	}
	// The squadron chooses as one, from the place of its first ship.
	lead, least := &t.Ships[t.Mates(q).First()], geom.Far
	goal = ship.Centre
	for enemy := range t.Afloat[t.foe].All {
		at := t.Ships[enemy].Centre
		if t.MayExit(enemy) && (t.Of(enemy).Convoy || t.racing[t.foe]) {
			lag := min(at.Sub(ship.Centre).Len()/2, t.Speed(enemy))
			at = at.Add(t.exitFrom(t.foe, at).Sub(at).Dir().Times(lag))
		}
		cost := (t.travel(ship.Box, at)+t.travel(lead.Box, at))/2 - pick(t.Of(enemy).Convoy, 8*galley.Inch, 0)
		if cost < least {
			goal, least = at, cost
		}
	}
	// Far from the enemy, a ship keeps to its own lane, so that the fleet does not funnel into one point.
	if lane := goal.Sub(ship.Centre); len(t.Land) == 0 && !lane.Within(3*t.Speed(id)) {
		if at := ship.Sees(goal); at.Y > 2*geom.Abs(at.X) {
			goal = ship.Advance(at.Y).Centre
		}
	}
	return goal, false
}

// exitFrom returns the nearest point of a side's exit.
func (t *tactics) exitFrom(side game.Side, from geom.Vec) geom.Vec {
	return t.Goals[side].Exit.Box().Nearest(from)
}

// judgeRace decides for each side whether it can win by getting away before the enemy does, and in time.
func (t *tactics) judgeRace() {
	turns := [2]int{t.turnsToGoal(0), t.turnsToGoal(1)}
	for side := range turns {
		t.racing[side] = turns[side] <= min(t.LastTurn-t.Turn+1, turns[1-side])
	}
}

// turnsToGoal estimates how soon a side could get enough points away.
func (t *tactics) turnsToGoal(side game.Side) int {
	const tooLate = 64
	if t.Goals[side].Share == 0 {
		return tooLate
	}
	var arrive [tooLate]int
	exit := t.Goals[side].Exit.Box()
	for id := range t.Afloat[side].All {
		if ship, speed := &t.Ships[id], t.Speed(id); speed > 0 {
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
