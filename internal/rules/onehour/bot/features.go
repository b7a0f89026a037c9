package bot

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// The features of a side. Strengths are in thousandths of both armies together. Those that end in
// Late grow as the battle runs out.
const (
	clock = iota
	lateness
	byObjectives
	runs
	size
	numbers
	numbersAfter
	power
	powerSoon
	powerAfter
	health
	healthAfter
	toCome
	free
	freeSoon
	frail
	missiles
	speed
	sheltered
	flankedUnits
	supported
	straggling
	bestCharge
	otherCharges
	flankCharges
	looseFlanks
	closingIn
	shots
	finishing
	gap
	winningLate
	leadLate
	leadAfter
	leadAfterLate
	held
	heldLate
	garrisoned
	garrisonedLate
	inReach
	inReachLate
	away
	bound
	boundLate
	toGo
	toDraw
	rallies
	featureCount
)

var featureNames = [featureCount]string{
	"clock", "lateness", "by objectives", "runs", "size", "numbers", "numbers after", "power", "power soon", "power after", "health", "health after",
	"to come", "free", "free soon", "frail", "missiles", "speed", "sheltered", "flanked", "supported", "straggling",
	"best charge", "other charges", "flank charges", "loose flanks", "closing in", "shots", "finishing", "gap",
	"winning late", "lead late", "lead after", "lead after late", "held", "held late", "garrisoned", "garrisoned late", "in reach", "in reach late",
	"away", "bound", "bound late", "to go", "to draw", "rallies",
}

type features [featureCount]int

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[action], side game.Side, into []int32) {
	var f features
	s, fc := state.(*onehour.State), &t.forecast
	if t.look(s, side, pressing); s.Turn == 0 {
		return
	}
	fc.make(s)
	t.left = (turnsLeft(s) + 1 - int(side^s.Active)) / 2
	f[clock], f[lateness] = 10*min(turnsLeft(s), 30), 3000/(2+turnsLeft(s))
	t.describeArmy(&f)
	t.describeAttacks(&f)
	t.describeVictory(&f)
	for i, value := range f {
		into[i] = int32(value)
	}
}

func shareOf(own, other int) int { return 1000 * own / max(own+other, 1) }

func (t *tactics) describeArmy(f *features) {
	fc := &t.forecast
	own, enemy := fc.army[t.side], fc.army[t.foe]
	var alive, hits, hitsAfter [2]int
	for id := range own.Or(enemy).All {
		side := onehour.SideOf(id)
		alive[side], hits[side], hitsAfter[side] = alive[side]+100-fc.doom[id], hits[side]+fc.class[id]*fc.now[id], hitsAfter[side]+fc.class[id]*max(fc.after[id], 0)
	}
	f[size], f[numbers], f[numbersAfter] = 1000/own.Len(), shareOf(own.Len(), enemy.Len()), shareOf(alive[t.side], alive[t.foe])
	f[power], f[powerSoon] = shareOf(fc.powers(own, &fc.now), fc.powers(enemy, &fc.now)), shareOf(fc.powers(own, &fc.soon), fc.powers(enemy, &fc.soon))
	f[powerAfter] = shareOf(fc.powers(own, &fc.after), fc.powers(enemy, &fc.after))
	f[health], f[healthAfter] = shareOf(hits[t.side], hits[t.foe]), 1000*hitsAfter[t.side]/max(hits[0]+hits[1], 1)

	total, units := max(fc.powers(own.Or(enemy), &fc.now), 1), own.Len()+enemy.Len()
	for id := range own.All {
		u, weight := &t.Units[id], 1000*fc.power(id, fc.now[id])/total
		count := func(feature, worth int, so bool) {
			if so {
				f[feature] += worth
			}
		}
		f[speed] += int(u.Move*100/inch) / units
		count(missiles, 1000/units, u.Range > 0 && !u.Engaged())
		count(frail, 1000/units, fc.now[id] <= 30)
		if u.Status == onehour.Waiting {
			f[toCome] += weight
			continue
		}
		count(free, weight, !u.Engaged() && u.Move > 0)
		count(freeSoon, weight*4/(3+fc.busy[id]), u.Engaged() && fc.after[id] > 0)
		count(flankedUnits, weight, t.flanked(u))
		count(sheltered, weight, t.footing(u.Centre) > 0)
		count(supported, weight, t.nearest(u.Centre, t.On[t.side].Without(id)) <= t.Base*7/4)
		march := int(min(max(t.nearest(u.Centre, t.On[t.foe])-t.Base, 0)*100/max(u.Move, u.Range, inch), 500))
		f[gap] += weight * march / 100
		count(straggling, weight, march > 200)
	}
	if cards := game.Count(t.Decks[t.side][:]); cards > 0 {
		deck := &t.Decks[t.side]
		f[rallies] = 100 * (2*int(deck[onehour.Rally]) + int(deck[onehour.Initiative]) - int(deck[onehour.Demoralisation]) - int(deck[onehour.Confusion])) * min(t.left, cards, 6) / cards
	}
}

// nearest returns the distance from a point to the nearest of some units.
func (t *tactics) nearest(at geom.Vec, units geom.Set) int64 {
	least := geom.Far * geom.Far
	for id := range units.All {
		least = min(least, t.Units[id].Centre.Sub(at).Square())
	}
	return geom.Sqrt(least)
}

// describeAttacks adds the charges and shots that the side has for its next turn, and the flanks that it is closing on.
func (t *tactics) describeAttacks(f *features) {
	var gains [onehour.MaxUnits]int
	fc, n := &t.forecast, 0
	for id := range t.On[t.side].All {
		u := &t.Units[id]
		if u.Engaged() || t.left == 0 {
			continue
		}
		var charge, flank, loose, closing, shot, finish int
		for foe := range t.On[t.foe].All {
			o := &t.Units[foe]
			face := onehour.FaceOf(o.Box, u.Centre)
			if u.Range > 0 && t.Covers(id, foe) {
				blow := t.Shot(u, o, nil)
				if shot = max(shot, t.damage(blow, o)); blow.Hits(6) >= stamina(o) {
					finish = 100
				}
			}
			if u.Move > 0 && o.Engaged() && fc.busy[foe] > 2 {
				// The sooner it can be at a flank, and the longer the melee lasts, the more it will do there.
				march := int(o.Centre.Sub(u.Centre).Len() * 100 / u.Move)
				if face == onehour.Front {
					march += 100
				}
				closing = max(closing, t.Melee(u, o, onehour.Right, false, nil).Sixths()*min(50*fc.busy[foe]-march, 400-march)/100)
			}
			if !o.Centre.Sub(u.Centre).Within(u.Move+t.Base*3/2) || !t.fronts(u.Box, o.Centre) || !t.CanCharge(id, foe) {
				continue
			}
			gain := t.assault(u, o, face, false)
			switch charge = max(charge, gain); {
			case face == onehour.Front:
			case o.Links[onehour.Front] != onehour.None:
				flank = max(flank, gain)
			default:
				loose = max(loose, t.Melee(u, o, face, false, nil).Sixths()*10)
			}
		}
		gains[n], n = charge, n+1
		f[flankCharges], f[looseFlanks], f[closingIn] = f[flankCharges]+flank, f[looseFlanks]+loose, f[closingIn]+10*closing
		f[shots], f[finishing], f[otherCharges] = f[shots]+shot, f[finishing]+finish, f[otherCharges]+charge
	}
	f[bestCharge] = slices.Max(gains[:])
	f[otherCharges] -= f[bestCharge]
	for i := bestCharge; i <= finishing; i++ {
		f[i] = f[i] * 10 / (fc.army[0].Len() + fc.army[1].Len())
	}
}

// describeVictory adds the side's progress on the set-up's own terms.
func (t *tactics) describeVictory(f *features) {
	fc := &t.forecast
	late := func(n int) int { return n * f[lateness] / 1000 }
	if t.Verdict().Winner == t.side {
		f[winningLate] = f[lateness]
	}
	if t.Layout.Victory == onehour.Escape {
		t.describeEscape(f)
		f[boundLate] = late(f[bound])
		return
	}
	lead := 100 * (t.Kills(t.side) - t.Kills(t.foe))
	f[leadLate] = late(10 * geom.Clamp(lead, 0, 200))
	for id := range t.On[t.foe].All {
		lead += fc.doom[id]
	}
	for id := range t.On[t.side].All {
		lead -= fc.doom[id]
	}
	f[leadAfter] = geom.Clamp(lead, 0, 200)
	f[leadAfterLate] = late(10 * min(f[leadAfter], 130))
	for _, at := range t.Layout.Objectives {
		n, fall, miss := len(t.Layout.Objectives), 1000, 1000
		for id := range t.On[t.side].All {
			u := &t.Units[id]
			switch short := u.Centre.Sub(at).Len() - onehour.Hold; {
			case short <= 0:
				fall, miss = fall*max(fc.doom[id], 20)/100, miss*fc.doom[id]/100
			case short <= u.Move*int64(t.left-fc.busy[id]/2):
				miss = miss * max(fc.doom[id], 30) / 100
			}
		}
		if !t.Near(t.side, at).Empty() && t.Near(t.foe, at).Empty() {
			f[held] += 1000 / n
		}
		f[byObjectives], f[garrisoned], f[inReach] = 100, f[garrisoned]+(1000-fall)/n, f[inReach]+(1000-miss)/n
	}
	f[heldLate], f[garrisonedLate], f[inReachLate] = late(f[held]), late(f[garrisoned]), late(f[inReach])
	if f[byObjectives] > 0 {
		// Kills decide only if the ground is level.
		f[leadLate], f[leadAfterLate] = f[leadLate]/2, f[leadAfterLate]/2
	}
}

// describeEscape counts, in hundredths of a unit, those that are out and those that are likely to get out.
func (t *tactics) describeEscape(f *features) {
	fc, role := &t.forecast, t.RoleOf(t.side)
	if !role.Exits {
		return
	}
	var marches [onehour.MaxUnits]int
	out, n := t.Those(t.side, onehour.Exited).Len(), 0
	likely := 100 * out
	for id := range t.On[t.side].All {
		if u := &t.Units[id]; u.Move > 0 {
			turns := int(t.FromEdge(u.Bounds(), role.Exit)*100/u.Move) + 50*fc.busy[id]
			if marches[n], n = turns+5*fc.doom[id], n+1; turns <= 100*t.left {
				likely += (100 - fc.doom[id]) * (2000 - min(turns, 1000)) / 2000
			}
		}
	}
	slices.Sort(marches[:n])
	f[runs], f[away], f[toGo] = 100, 1000*out/t.Layout.ToWin, 1200
	f[bound], f[toDraw] = 400+geom.Clamp(likely-100*t.Layout.ToWin, -200, 200), 200+geom.Clamp(likely-100*t.Layout.ToDraw, -100, 100)
	if need := t.Layout.ToWin - out; need <= n {
		f[toGo] = min(marches[need-1], 1000)
	}
}
