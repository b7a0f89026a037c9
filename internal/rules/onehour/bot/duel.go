package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// This file prices units, hits and melees.

// price is what a fresh unit of a type is worth.
func price(troop *onehour.Troop) int {
	price := 560 + 60*troop.Melee + int(troop.Move/inch)*6 + int(troop.Range/inch)*4
	if troop.Armour {
		price += 300
	}
	return price
}

func stamina(u *unit) int { return max(onehour.Stamina-u.Hits, 1) }

// loss is what some hits, in sixths, take from a unit's worth. Half of that worth goes only with the last hit.
func loss(u *unit, sixths int) int {
	full, left := price(u.Troop), 6*stamina(u)
	if sixths >= left {
		return full/2 + full*left/(12*onehour.Stamina)
	}
	return full*sixths/(12*onehour.Stamina) + full*sixths*sixths/(3*left*left)
}

// damage is the mean worth of one blow.
func (t *tactics) damage(b onehour.Blow, target *unit) (sum int) {
	if target.Hits >= onehour.Stamina {
		return 1
	}
	for die := 1; die <= 6; die++ {
		sum += loss(target, 6*b.Hits(die))
	}
	return sum / 6
}

// race is what a melee is worth to the unit that strikes first. Blows are in sixths of a hit a turn: its
// opening one, its later ones, those of its friends, and the enemy's reply.
func (t *tactics) race(u, foe *unit, opening, later, help, reply int) int {
	const part = 8 // of a turn
	// The melee is cut short by whichever comes first: a kill, a death, or the end of the battle.
	toKill := part + max(6*stamina(foe)-opening-help, 0)*part/max(later+help, 1)
	toDie := part/2 + 6*stamina(u)*part/max(reply, 1)
	span := min(toKill, toDie, t.left*part)
	dealt, taken := opening+help+(span-part)*(later+help)/part, (span-part/2)*reply/part
	switch span {
	case toKill:
		dealt = 6 * stamina(foe)
	case toDie:
		taken = 6 * stamina(u)
	}
	return loss(foe, max(dealt, 0)) - loss(u, taken)
}

// assault is what it is worth to a unit, where it stands, to fall on a face of an enemy.
func (t *tactics) assault(u, foe *unit, face onehour.Face, demoralised bool) int {
	opening := t.Melee(u, foe, face, demoralised, nil).Sixths()
	if pinner := foe.Links[onehour.Front]; pinner != onehour.None && face != onehour.Front {
		// The enemy cannot strike back, and falls the sooner: that is worth what it would have done meanwhile.
		friend := &t.Units[pinner]
		blow := t.Melee(u, foe, face, false, nil).Sixths()
		own, reply := t.Melee(friend, foe, onehour.Front, false, nil).Sixths(), t.Melee(foe, friend, onehour.Front, false, nil).Sixths()
		return blow*t.flank + t.race(friend, foe, own, own, blow, reply) - t.race(friend, foe, own, own, 0, reply)
	}
	help := 0
	for side, other := range foe.Links {
		if other != onehour.None && onehour.Face(side) != face {
			help += t.Melee(&t.Units[other], foe, onehour.Face(side), false, nil).Sixths()
		}
	}
	return t.race(u, foe, opening, t.Melee(u, foe, onehour.Front, false, nil).Sixths(), help, t.Melee(foe, u, onehour.Front, false, nil).Sixths())
}

// rateMelee rates a charge, a turn to face or a break-off. Those that pay are made before any ordinary move.
func (t *tactics) rateMelee(a action) int {
	u, gain := t.Units[a.Unit], 0
	switch foe := &t.Units[a.Target]; a.Verb {
	case onehour.Confront:
		gain = 150 + t.damage(t.Melee(&u, foe, onehour.Front, false, nil), foe)
	case onehour.BreakOff:
		foe = &t.Units[u.Links[onehour.Front]]
		if gain = -t.assault(&u, foe, t.FaceTo(u.Links[onehour.Front], a.Unit), false) - t.stubborn; t.flanked(foe) {
			gain -= 300
		}
	default:
		face, from := onehour.FaceOf(foe.Box, u.Centre), u.Centre
		u.Box = t.BaseAt(t.Outcome(a))
		gain = t.assault(&u, foe, face, t.Under(onehour.Demoralisation)) + t.stake(foe) + t.tenure(a.Unit, u.Centre) - t.tenure(a.Unit, from)
		gain += t.pinning(a, face) - t.exposure(&u, a.Unit, a.Target)*t.exposed/100
		if t.running(a.Unit) {
			gain -= t.dash
		}
		if t.Phase == onehour.Moving {
			gain += t.bold + t.keen - t.shotsForgone(a.Unit) - t.spent*u.Hits
		}
	}
	switch {
	case t.Phase == onehour.Seizing:
		return gain / 2
	case gain <= 0:
		return declined
	}
	return first + gain
}

func (t *tactics) flanked(u *unit) bool {
	return u.Links[onehour.Right] != onehour.None || u.Links[onehour.Rear] != onehour.None || u.Links[onehour.Left] != onehour.None
}

// shotsForgone is what a missile unit gives up by closing.
func (t *tactics) shotsForgone(id id) int {
	if t.Units[id].Range == 0 {
		return 0
	}
	return t.bold / 2
}

// exposure is what a charger stands to lose to the free enemies that could then fall on its flanks,
// less those that its own free friends nearby can keep busy. One who is on a flank already counts besides.
func (t *tactics) exposure(u *unit, charger, target id) int {
	worst, spare, poised := 0, 0, 0
	for foe := range t.On[t.foe].Without(target).All {
		if o := &t.Units[foe]; !o.Engaged() && o.Move > 0 && o.Centre.Sub(u.Centre).Within(o.Move+2*t.Base) {
			blow := t.Melee(o, u, onehour.Right, false, nil).Sixths()
			if onehour.FaceOf(u.Box, o.Centre) != onehour.Front && t.fronts(o.Box, u.Centre) && o.Centre.Sub(u.Centre).Within(o.Move+t.Base) {
				poised = max(poised, blow)
			}
			worst, spare = max(worst, blow), spare+1
		}
	}
	for friend := range t.On[t.side].All {
		if o := &t.Units[friend]; friend != charger && !o.Engaged() && o.Range == 0 && o.Centre.Sub(u.Centre).Within(o.Move+t.Base*3/2) {
			spare--
		}
	}
	return loss(u, worst*min(max(spare, 0), 3)*3/2) + loss(u, 2*poised)*t.poised/100
}

// pinning is what a charge at a free enemy earns besides its blows: he cannot charge first, and a friend may take his flank.
func (t *tactics) pinning(a action, face onehour.Face) (worth int) {
	u, foe := &t.Units[a.Unit], &t.Units[a.Target]
	if foe.Engaged() {
		return 0
	}
	if worth = -t.leisure * geom.Clamp(t.surplus, -2, 2); face != onehour.Front {
		worth += t.surprise
	}
	if foe.Move > 0 && foe.Centre.Sub(u.Centre).Within(foe.Move+t.Base) {
		worth += max(t.assault(foe, u, onehour.Front, false), 0) * t.preempt / 100
	}
	for friend := range t.On[t.side].Without(a.Unit).All {
		if o := &t.Units[friend]; face == onehour.Front && !o.Engaged() && o.Move > 0 && o.Centre.Sub(foe.Centre).Within(o.Move+t.Base) {
			if onehour.FaceOf(foe.Box, o.Centre) != onehour.Front {
				return worth + 4*t.pin
			}
			worth += t.pin
		}
	}
	return worth
}
