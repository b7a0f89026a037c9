package bot

import (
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
	aim    geom.Vec
	drive  int
	racing bool
	foes   []foe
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
	// elsewhere is the worth of the best attack that it has on another ship.
	elsewhere int
}

// takeHelm gathers what a ship's moves are judged by.
func (t *tactics) takeHelm(id galley.ID) {
	ship, q := &t.Ships[id], t.Of(id)
	t.helm = helm{known: true, ship: id, speed: t.Speed(id), around: t.Around(id), foes: t.helm.foes[:0], mates: t.Body.Without(id)}
	h := &t.helm
	for enemy := range t.Afloat[t.foe].All {
		f := foe{id: enemy, speed: t.Speed(enemy), soon: t.style.later}
		if !t.Ships[enemy].Centre.Sub(ship.Centre).Within(h.speed + max(f.speed, h.speed) + t.BaseLength) {
			continue
		}
		if f.gain, f.loss = t.attackGain(id, enemy), t.attackGain(enemy, id); t.Waiting.Has(enemy) {
			f.soon = 100
		}
		f.exchange, _ = t.ramGain(id, enemy, true)
		for other := range t.Afloat[t.side].Minus(t.ToMove).All {
			if t.reaches(t.Ships[enemy].Box, f.speed, t.Ships[other].Box) >= 0 {
				f.elsewhere = max(f.elsewhere, t.attackGain(enemy, other))
			}
		}
		h.foes = append(h.foes, f)
	}
	if moved := h.mates.Minus(t.ToMove); !moved.Empty() {
		h.mates, h.station = moved, t.style.cohesion
	}
	h.aim, h.racing = t.quarry(id)
	if h.aim, h.drive = t.chart.next(ship.Centre, h.aim), t.style.drive; h.racing {
		h.drive = max(h.drive, pick(q.Convoy, t.style.convoy, t.style.dash))
	}
	h.stay = t.place(ship.Box, noShip, 0, false)
}

const noShip = galley.MaxShips

// idleness is the cost of making no way.
const idleness = 10

// rateMove returns how much better a move is than staying put. With exact, the enemy's replies are searched for.
func (t *tactics) rateMove(a galley.Action, exact bool) int {
	if !t.helm.known || t.helm.ship != a.Ship {
		t.takeHelm(a.Ship)
	}
	v, worth := t.Sail(a, t.helm.around), t.worth(a.Ship)
	gain, target, sunk := 0, galley.ID(noShip), int64(0)
	switch {
	case v.Exits:
		return pick(t.racing || t.Of(a.Ship).Convoy, 2*worth, -worth)
	case a.Verb == galley.Ram:
		gain, target = t.attackGain(a.Ship, a.Target), a.Target
		_, sunk = t.ramGain(a.Ship, a.Target, false)
		if gain += share(t.menace(a.Target), sunk); t.RamsBack(a.Target, v.End) {
			back, _ := t.ramGain(a.Target, a.Ship, true)
			gain -= back * t.style.headOn / 100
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
	if a.Verb == galley.Stay || a.Verb == galley.About || a.Verb == galley.Astern {
		gain -= idleness
	}
	if target != noShip {
		v.End = v.End.Advance(-t.BackOff)
	}
	return gain*t.style.boldness/100 + t.place(v.End, target, sunk, exact) - t.helm.stay
}

// place is the worth of the ship's lying at a base, after a ram that has a chance to sink its target.
func (t *tactics) place(base geom.Box, target galley.ID, sunk int64, exact bool) int {
	h := &t.helm
	var worst, risks, best, shot int
	for i := range h.foes {
		f := &h.foes[i]
		other := &t.Ships[f.id]
		lives := pick(f.id == target, galley.Certain-sunk, galley.Certain)
		// A search for the real attacks also looks at a foe that the estimate finds a little short.
		if spare := t.reaches(other.Box, f.speed+pick(exact, t.Run, 0), base); spare >= 0 {
			loss := f.loss
			// An enemy dead ahead, with little speed to spare, must come bow to bow.
			if at := base.Sees(other.Centre); at.Y > 4*geom.Abs(at.X) && h.speed > 0 {
				loss -= f.exchange * pick(spare < 2*galley.Inch, 100, 50) / 100
			}
			if exact {
				loss = t.threat(f, base)
			}
			loss = share(max(loss-f.elsewhere*t.style.diverted/100, 0)*f.soon/100, lives)
			worst, risks = max(worst, loss), risks+loss
		}
		if t.reaches(base, h.speed, other.Box) >= 0 {
			best = max(best, share(f.gain*(150-f.soon)/100, lives))
		}
		if t.Ships[h.ship].Guns > 0 && galley.ArcOf(base, other.Centre) == galley.Beam && other.Centre.Sub(base.Centre).Within(t.Range) {
			shot = t.style.shot
		}
	}
	worth := shot + (best*t.style.ambition-min(worst+(risks-worst)*t.style.gang/100, t.worth(h.ship))*t.style.caution)/100
	worth -= int(t.travel(base, h.aim) * int64(h.drive) / galley.Inch)
	if wanted := 2*t.Straight + t.TurnCost; !h.racing || t.Goals[t.side].Exit.Box().Gap(base) > wanted {
		// Room outweighs way made, or a ship with its bow against something would never back out.
		short := max(wanted-t.Room(base, h.around.Minus(pick(h.racing, geom.Set{}, t.Afloat[t.foe])).Minus(t.ToMove)), 0)
		worth -= int(int64(t.style.seaRoom)*short/wanted + int64(h.drive)*short*3/2/galley.Inch)
	}
	if h.station > 0 && !t.keepsStation(base) {
		worth -= h.station
	}
	return worth
}

// threat is the worth of the best attack that a foe really has on the ship, if it lies at a base.
func (t *tactics) threat(f *foe, base geom.Box) (loss int) {
	id := t.helm.ship
	was := t.Ships[id].Box
	t.Ships[id].Box = base
	t.replies = t.Attacks(t.replies[:0], f.id, geom.Only(id))
	for _, a := range t.replies {
		if a.Verb == galley.Ram {
			loss = max(loss, f.loss-pick(t.RamsBack(id, t.Sail(a, geom.Set{}).End), f.exchange, 0))
		}
	}
	if ship := t.Ships[f.id].Box; len(t.replies) > 0 || t.MayGrapple(f.id, ship.Advance(min(f.speed, t.Run)), id) {
		loss = max(loss, t.followUp(f.id, id))
	}
	t.Ships[id].Box = was
	return loss
}

// menace is what it is worth to sink an enemy before it has acted.
func (t *tactics) menace(target galley.ID) int {
	if !t.Waiting.Has(target) || !t.Of(target).Warship || t.Speed(target) == 0 {
		return 0
	}
	return t.style.fresh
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

// reaches estimates the speed that a ship would have to spare after ramming a target. It is negative if it cannot.
func (t *tactics) reaches(base geom.Box, speed int64, target geom.Box) int64 {
	line := target.Centre.Sub(base.Centre)
	if speed == 0 || !line.Within(speed+t.BaseLength+t.BaseWidth/4) {
		return -1
	}
	// The target is longer end on, and wider from abeam.
	endOn := geom.Abs(line.Along(target.Facing)) * (target.HalfDepth - target.HalfWidth) / max(line.Len(), 1)
	contact, width := base.HalfDepth+target.HalfWidth+endOn, base.HalfWidth+target.HalfDepth-endOn
	at := line.In(base.Facing)
	if at.X = geom.Abs(at.X); at.X < width && at.Y > 0 {
		return speed - (at.Y - contact)
	}
	helm := (geom.Angle(t.Helm) * geom.Degree).Dir()
	for speed -= t.Straight + t.TurnCost; speed >= t.Run; speed -= t.Straight + t.TurnCost {
		at.Y -= t.Straight
		run := at.Len() - contact
		if at = at.In(helm); at.X < width && at.Y > 0 {
			return pick(run >= t.Run/2, speed-run+t.BaseWidth/4, -1)
		}
	}
	return -1
}
