package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/spqr"
)

// The features of a side. Those before margin are free of the battle's size as they stand. The rest are in hundredths of a
// rout point, and are divided by the root of what both sides can still lose: the nearer the end, the more a small thing decides.
const (
	present = iota
	broken
	breaking
	marginShare
	marginRoot
	strengthShare
	leadersWaiting
	nextInitiative
	distance
	heavyDistance
	runs
	escapeShare
	escapeSoon
	exitDistance
	lastAfield
	margin
	marginNow
	marginAtNight
	routed
	routedDoomed
	routedHelped
	routedChased
	worn
	wornBadly
	wornHeld
	wornResting
	depleted
	unarmed
	tired
	mountedTroops
	lightTroops
	phalanxes
	legions
	elephants
	skirmishers
	held
	outflanked
	dressed
	bareFlanks
	facingAway
	uphill
	inCamp
	commanded
	anchored
	ordersLeft
	leadersHeld
	leadersAlone
	silenced
	matchUp
	standingNext
	standingLater
	standingIdle
	standingLosing
	chargesNext
	chargesLater
	chargesIdle
	bestChargeNext
	targetsNext
	targetsLater
	targetsIdle
	shots
	featureCount
)

var featureNames = [featureCount]string{
	"present", "broken", "breaking", "margin share", "margin root", "strength share", "leaders waiting", "next initiative", "distance", "heavy distance",
	"runs", "escape share", "escape soon", "exit distance", "last afield",
	"margin", "margin now", "margin at night", "routed", "routed doomed", "routed helped", "routed chased",
	"worn", "worn badly", "worn held", "worn resting", "depleted", "unarmed", "tired",
	"mounted", "light", "phalanxes", "legions", "elephants", "skirmishers",
	"held", "outflanked", "dressed", "bare flanks", "facing away", "uphill", "in camp",
	"commanded", "anchored", "orders left", "leaders held", "leaders alone", "silenced", "match-up",
	"standing next", "standing later", "standing idle", "standing losing", "charges next", "charges later", "charges idle", "best charge next",
	"targets next", "targets later", "targets idle", "shots",
}

// readiness says how soon a unit can have an order: from the next leader, later in this turn, or only in the next.
type readiness int

const (
	atOnce readiness = iota
	later
	notYet
)

// root returns 100 times the square root.
func root(n int) int { return int(geom.Sqrt(int64(max(0, n)) * 10000)) }

// standing is what a side can still lose, in hundredths of a rout point: as the score is, once the turn's routed
// units have fled, and as its routs and hits are likely to turn out. Its strength is what its unrouted units are worth.
type standing struct{ now, atNight, likely, strength int }

func (t *tactics) standing(side game.Side) (st standing) {
	st.now = 100 * (t.Level(side, t.Tallies[side].Stance) - t.Tallies[side].Lost)
	st.atNight, st.likely = st.now, st.now
	for id := range t.Armies[side].Units {
		switch u, points := &t.Units[id], 100*t.Counters[id].Points(); {
		case u.Where == spqr.Lost || u.Where == spqr.Exited:
		case !u.Is(spqr.Routed):
			wear := points * int(u.Hits) / (3 * t.Counters[id].TQ)
			st.likely, st.strength = st.likely-wear, st.strength+points-wear
		case t.doomed(id):
			st.likely, st.atNight = st.likely-points*4/5, st.atNight-points
		default:
			st.likely -= points * 3 / 5
		}
	}
	return st
}

// doomed reports whether a routed unit will be lost at the end of this turn unless it rallies (SPQR-83).
func (t *tactics) doomed(id spqr.ID) bool {
	u, k := &t.Units[id], &t.Counters[id]
	edge := t.Hexes[(len(t.Hexes)-1)*count(t.Armies[k.Side].Home == spqr.South)]
	rows := int(t.At(edge).Y - t.At(u.At).Y)
	return !t.At(u.At).Camp && (k.Type == spqr.PH || max(rows, -rows) < k.MA)
}

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[spqr.Action], side game.Side, into []int32) {
	var f [featureCount]int
	t.look(state.(*spqr.State), side, &styles[steady])
	own, enemy := t.standing(side), t.standing(t.foe)
	const spare = 300
	ours, both := max(0, own.likely)+spare, max(0, own.likely)+max(0, enemy.likely)+2*spare
	f[present], f[broken], f[breaking] = 100, 100*count(own.now <= 0), 100*count(own.atNight <= 0)
	f[marginShare], f[marginRoot] = 1000*ours/both, root(min(ours, 6000))/10
	f[strengthShare] = (1000*own.strength/(own.strength+enemy.strength+1) - 500) * root(both) / 8000
	f[margin], f[marginNow], f[marginAtNight] = own.likely-enemy.likely, min(own.now, 1500), min(own.atNight, 1500)
	t.describeLeaders(&f)
	t.describeUnits(&f)
	t.describeEscape(&f)
	scale := root(both)
	for i, value := range f {
		if i >= margin {
			value = value * 1000 / scale
		}
		into[i] = int32(max(-30000, min(30000, value)))
	}
}

func (t *tactics) describeLeaders(f *[featureCount]int) {
	all := 1
	for l := range t.Armies[t.side].Leaders {
		leader, initiative := &t.Leaders[l], t.Rated(l).Initiative
		if !leader.Serving() {
			continue
		}
		all += initiative
		if t.Waits(l) {
			f[leadersWaiting] += 100 * initiative
			f[ordersLeft] += 100 * initiative * (2 - count(leader.Is(spqr.Bypassed)))
		}
		switch {
		case leader.Where != spqr.OnMap:
		case !t.InZOC(leader.At, t.side):
			f[leadersAlone] += 100 * t.LeaderPoints(l) * count(t.Top(leader.At) == 0 && t.gap(leader.At) <= 2)
		case t.Top(leader.At) == 0:
			f[leadersHeld] += 100 * t.LeaderPoints(l)
		default:
			f[leadersHeld] += 100 * t.LeaderPoints(l) / max(t.Room(t.Top(leader.At)), 1)
		}
		f[silenced] += 100 * initiative * count(t.Silenced(l))
	}
	f[leadersWaiting] /= all
	if l := nextLeader(t.State); l != 0 && t.Officers[l].Side == t.side {
		f[nextInitiative] = 10 * t.Rated(l).Initiative
	}
}

// command says how soon a unit can have an order, and how far it is from the nearest leader who has it in range.
func (t *tactics) command(id spqr.ID, first spqr.LeaderID) (soon readiness, apart int) {
	soon, apart = notYet, far
	for l := range t.Armies[t.side].Leaders {
		leader := &t.Leaders[l]
		if leader.Where != spqr.OnMap || !t.Officers[l].Commands.Has(id) {
			continue
		}
		if d := t.Distance(leader.At, t.Units[id].At); d <= t.Officers[l].Range && !t.Silenced(l) {
			if apart = min(apart, d); t.Waits(l) {
				soon = min(soon, pick(l == first, atOnce, later))
			}
		}
	}
	return soon, apart
}

func (t *tactics) describeUnits(f *[featureCount]int) {
	var targets [spqr.MaxUnits][notYet + 1]int16
	first, all, heavies := nextLeader(t.State), 1, 1
	for id := range t.Armies[t.side].Units {
		u, k := &t.Units[id], &t.Counters[id]
		points := 100 * k.Points()
		if u.Where == spqr.Waiting {
			f[distance], all = f[distance]+120*points, all+points
		}
		if u.Where != spqr.OnMap {
			continue
		}
		soon, apart := t.command(id, first)
		gap := t.gap(u.At)
		add := func(feature int, so bool) { f[feature] += points * count(so) }
		if u.Is(spqr.Routed) {
			add(routed, true)
			add(routedDoomed, t.doomed(id))
			add(routedHelped, soon != notYet && gap > 1)
			add(routedChased, gap <= 2)
			continue
		}
		f[distance], all = f[distance]+10*min(gap, 12)*points, all+points
		if k.Type <= spqr.MI {
			f[heavyDistance], heavies = f[heavyDistance]+10*min(gap, 12)*points, heavies+points
		}
		wear, pinned, near := points*int(u.Hits)/k.TQ, t.Held(u.Pose, t.side), gap <= 6
		f[worn] += wear
		f[wornBadly] += wear * int(u.Hits) / k.TQ
		f[wornHeld] += wear * count(pinned)
		f[wornResting] += wear * count(gap > 1 && soon != notYet)
		add(depleted, u.Is(spqr.Depleted))
		add(unarmed, k.Missile != spqr.Unarmed && u.Ammo[0] == spqr.NoAmmo)
		add(tired, u.Is(spqr.Moved) && soon != notYet && !pinned)
		add(mountedTroops, k.Type.Cavalry())
		add(lightTroops, k.Type.Light())
		add(phalanxes, k.Type == spqr.PH)
		add(legions, k.Type == spqr.LG)
		add(elephants, k.Type == spqr.EL)
		add(skirmishers, k.Type == spqr.SK)
		add(held, pinned)
		add(inCamp, t.At(u.At).Camp)
		add(commanded, apart != far)
		add(anchored, apart <= 2)
		for _, n := range [2]int{-3, 3} {
			friend := t.neighbour(u.Pose, n)
			add(dressed, friend != 0 && t.Units[friend].Face == u.Face)
			add(bareFlanks, friend == 0 && near && k.Type != spqr.SK)
		}
		if gap <= k.MA+4 && t.OnTop(id) {
			t.describeFight(f, id, soon, &targets)
		}
	}
	f[distance], f[heavyDistance] = f[distance]/all, f[heavyDistance]/heavies
	for enemy := range t.Armies[t.foe].Units {
		best := 0
		for soon, gain := range targets[enemy] {
			f[targetsNext+soon] += max(0, int(gain)-best)
			best = max(best, int(gain))
		}
	}
}

// describeFight adds what a unit could do to the enemies about it, and notes the worst for each of them.
func (t *tactics) describeFight(f *[featureCount]int, id spqr.ID, soon readiness, targets *[spqr.MaxUnits][notYet + 1]int16) {
	u, k := &t.Units[id], &t.Counters[id]
	pinned, fights := t.Held(u.Pose, t.side), k.Type != spqr.SK && !u.Is(spqr.Column)
	if u.Is(spqr.Spent | spqr.Rallied) {
		soon = notYet
	}
	tiring := t.loss(id, count(soon != notYet && t.Tires(id)))
	standing, charge, nearest, apart := -far*sure, 0, spqr.ID(0), far
	for enemy := range t.Armies[t.foe].Units {
		e := &t.Units[enemy]
		if e.Where != spqr.OnMap || t.Distance(u.At, e.At) > k.MA+5 || !t.OnTop(enemy) {
			continue
		}
		d := t.Apart(u.Pose, e.Pose)
		if d < apart && !e.Is(spqr.Routed) && t.Counters[enemy].Type != spqr.SK {
			nearest, apart = enemy, d
		}
		if !fights || d > k.Pace()+1 || pinned && d > 1 {
			continue
		}
		facing, arc := t.Angle(u.Pose, e.Pose), t.Angle(e.Pose, u.Pose)
		gain, spare := t.prospect(id, enemy, arc), k.Pace()+1-d-k.TurnCost(int(facing))
		switch {
		case d == 1 && facing == spqr.Front:
			standing = max(standing, gain)
		case pinned:
			f[outflanked] += t.worth(id) * count(t.Holds(enemy, u.Pose))
			continue
		case spare < 0 || u.Tail != spqr.Nowhere && facing != spqr.Front:
			continue
		default:
			if arc == spqr.Front && spare >= 2 && u.Tail == spqr.Nowhere && (t.open(e.Pose, -3) || t.open(e.Pose, 3)) {
				gain = max(gain, t.prospect(id, enemy, spqr.Flank)*min(spare, 4)/5)
			}
			gain = gain/(1+3*count(d > 1 && t.MayWithdraw(enemy, id))) - tiring
			charge = max(charge, gain)
		}
		targets[enemy][soon] = max(targets[enemy][soon], int16(gain))
	}
	if standing > -far*sure {
		f[standingNext+int(soon)] += max(0, standing)
		f[standingLosing] += max(0, -standing)
	}
	if f[chargesNext+int(soon)] += charge; soon == atOnce {
		f[bestChargeNext] = max(f[bestChargeNext], charge)
	}
	if nearest == 0 {
		return
	}
	e := &t.Units[nearest]
	if fights {
		f[matchUp] += max(-100, t.prospect(id, nearest, spqr.Front))
		f[facingAway] += t.worth(id) * count(t.Angle(u.Pose, e.Pose) != spqr.Front)
	}
	f[uphill] += t.worth(id) * count(t.At(u.At).Level > t.At(e.At).Level)
	f[shots] += t.loss(nearest, 1) * count(u.Ammo[0] != spqr.NoAmmo && k.Type != spqr.LG && apart <= 2+2*count(k.Type == spqr.LC))
}

// describeEscape adds how an army that has a stance is getting on (AFR-32, AFR-33).
func (t *tactics) describeEscape(f *[featureCount]int) {
	tally := &t.Tallies[t.side]
	if tally.Stance == spqr.NoStance {
		return
	}
	afield, away := t.Escape(t.side)
	if f[lastAfield] = 100 / (1 + afield); tally.Stance != spqr.Run {
		return
	}
	all, soon := 1+tally.Exited+tally.Lost, away
	for id := range t.Armies[t.side].Units {
		if u, points := &t.Units[id], t.Counters[id].Points(); u.Where == spqr.OnMap && !u.Is(spqr.Routed) {
			march := min(60, t.toExit(t.gaitOf(id)).at(u.At))
			all, f[exitDistance] = all+points, f[exitDistance]+10*march*points
			soon += points * (60 - march) * (1 + count(t.At(u.At).Camp)) * count(!t.Held(u.Pose, t.side)) / 60
		}
	}
	f[runs], f[escapeShare], f[escapeSoon], f[exitDistance] = 100, 1000*away/all, 1000*soon/all, f[exitDistance]/all
}
