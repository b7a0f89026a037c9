package bot

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
)

// The features of a side. Strengths and attacks are in thousandths of both fleets together. Those
// that end in Late grow as the battle runs out.
const (
	clock = iota
	lateness
	size
	slack
	slackRoot
	slackAfter
	shaken
	shakenSoon
	nerve
	leadLate
	winningLate
	power
	hulls
	swiftness
	marines
	guns
	crippled
	strays
	hemmed
	waiting
	waitingNear
	squadronsWaiting
	lastToAct
	bestNow
	secondNow
	restNow
	bestLater
	secondLater
	restLater
	onFresh
	breaking
	poised
	gap
	hasExit
	away
	exitNear
	exitOpen
	hasConvoy
	spareTransports
	convoyNear
	convoyInTime
	convoyHunted
	featureCount
)

var featureNames = [featureCount]string{
	"clock", "lateness", "size", "slack", "slack root", "slack after", "shaken", "shaken soon", "nerve", "lead late", "winning late",
	"power", "hulls", "swiftness", "marines", "guns", "crippled", "strays", "hemmed", "waiting", "waiting near", "squadrons waiting", "last to act",
	"best now", "second now", "rest now", "best later", "second later", "rest later", "on fresh", "breaking", "poised", "gap",
	"has exit", "away", "exit near", "exit open", "has convoy", "spare transports", "convoy near", "convoy in time", "convoy hunted",
}

type features [featureCount]int

// Features implements [ai.Strategy].
func (t *tactics) Features(state game.State[galley.Action], side game.Side, into []int32) {
	var f features
	if t.look(state.(*galley.State), side, measuring); t.Turn == 0 {
		return
	}
	left := t.LastTurn - t.Turn
	f[clock], f[lateness] = 10*min(left, 12), 1000/(1+left)
	total := 1
	for id := range t.Afloat[0].Or(t.Afloat[1]).All {
		total += t.strength(id)
	}
	t.describeFleet(&f, total)
	t.describeAttacks(&f, total)
	t.describeMorale(&f, total)
	t.describeGoal(&f)
	for i, value := range f {
		into[i] = int32(value)
	}
}

// strength is what a ship is worth in the fighting still to come.
func (t *tactics) strength(id galley.ID) int {
	q := t.Of(id)
	if !q.Warship {
		return 0
	}
	return 100 * q.Points * (q.Hull + int(t.Ships[id].Hull)) * int(q.Speed+2*min(t.Speed(id), q.Speed)) / (6 * q.Hull * int(q.Speed))
}

func (t *tactics) describeFleet(f *features, total int) {
	ships := max(t.Afloat[0].Len()+t.Afloat[1].Len(), 1)
	f[size] = 3000 / max(ships, 3)
	for id := range t.Afloat[t.side].All {
		ship, q, speed, weight := &t.Ships[id], t.Of(id), t.Speed(id), 1000*t.strength(id)/total
		nearest := geom.Far * geom.Far
		for enemy := range t.Afloat[t.foe].All {
			nearest = min(nearest, t.Ships[enemy].Centre.Sub(ship.Centre).Square())
		}
		nearest = min(geom.Sqrt(nearest), 20*galley.Inch)
		f[power], f[gap], f[swiftness] = f[power]+weight, f[gap]+weight*int(nearest/100)/100, f[swiftness]+weight*int(speed/100)/50
		f[marines], f[guns] = f[marines]+500*int(ship.Marines)/ships, f[guns]+1000*int(ship.Guns)/ships
		f[hulls] += pick(q.Warship && speed >= 2*galley.Inch, 1000/ships, 0)
		f[crippled] += pick(speed < q.Speed, weight, 0)
		if mates := t.Mates(q).Without(id); !mates.Empty() && t.Near(mates, ship.Centre, t.Cohesion+t.BaseLength*3/4).Empty() {
			f[strays] += weight
		}
		if t.Sea.Room(ship.Box) < t.Straight+t.TurnCost || !t.Near(t.OnTable().Minus(q.Members), ship.Advance(t.BaseLength).Centre, t.BaseLength*2/3).Empty() {
			f[hemmed] += weight
		}
		if t.Waiting.Has(id) {
			f[waiting], f[waitingNear] = f[waiting]+weight, f[waitingNear]+pick(nearest < 2*speed, weight, 0)
		}
	}
	var squadrons [2]int
	for i := range t.Squadrons {
		if q := &t.Squadrons[i]; !q.Members.And(t.Waiting).Empty() {
			squadrons[q.Side]++
		}
	}
	f[squadronsWaiting], f[lastToAct] = 30*min(squadrons[t.side], 6), 50*geom.Clamp(squadrons[t.side]-squadrons[t.foe], 0, 2)
}

// describeAttacks adds what each squadron's rams seem able to gain: in this turn if it has yet to act, and else in the next.
func (t *tactics) describeAttacks(f *features, total int) {
	var best [2][3]int
	for i := range t.Squadrons {
		q := &t.Squadrons[i]
		if q.Side != t.side || !q.Warship {
			continue
		}
		var struck geom.Set
		sum, later := 0, pick(q.Members.And(t.Waiting).Empty(), 1, 0)
		for id := range t.Mates(q).All {
			gain, target := t.likeliestBlow(id, struck)
			if gain > 0 {
				sum, struck = sum+gain, struck.With(target)
				f[onFresh] += pick(later == 0 && t.Waiting.Has(target), 1000*gain/total, 0)
			} else if !t.Near(t.Afloat[t.foe], t.Ships[id].Advance(t.Speed(id)).Centre, t.Speed(id)).Empty() {
				f[poised] += 1000 * t.strength(id) / total
			}
		}
		b := &best[later]
		sum = 1000 * sum / total
		b[0], b[1], b[2] = max(b[0], sum), max(b[1], min(b[0], sum)), b[2]+min(b[1], sum)
	}
	copy(f[bestNow:], best[0][:])
	if t.Turn < t.LastTurn {
		copy(f[bestLater:], best[1][:])
	}
}

// likeliestBlow estimates a ship's best attack. One at a ship that is struck already counts for half.
func (t *tactics) likeliestBlow(id galley.ID, struck geom.Set) (best int, target galley.ID) {
	ship, speed := &t.Ships[id], t.Speed(id)
	for enemy := range t.Afloat[t.foe].All {
		other := &t.Ships[enemy]
		spare := t.reaches(ship.Box, speed, other.Box)
		if spare < 0 {
			continue
		}
		gain := t.attackGain(id, enemy)
		if at := other.Sees(ship.Centre); at.Y > 4*geom.Abs(at.X) && t.Speed(enemy) > 0 {
			back, _ := t.ramGain(enemy, id, true)
			gain -= pick(spare < 2*galley.Inch, back, back/2)
		}
		if gain = pick(struck.Has(enemy), gain/2, gain); gain > best {
			best, target = gain, enemy
		}
	}
	return best, target
}

// describeMorale adds how near the enemy is to fleeing, before and after the side's attacks, and the lead in losses.
func (t *tactics) describeMorale(f *features, total int) {
	points, faces := t.Morale(t.foe)
	f[slack], f[nerve] = geom.Clamp(100_000*points/total, 0, 1000), 20*faces
	f[slackRoot] = int(geom.Sqrt(1000 * int64(f[slack])))
	f[slackAfter] = max(f[slack]-f[bestNow]-f[secondNow]/2-f[bestLater]/3, 0)
	if points <= 0 {
		f[shaken], f[shakenSoon] = 20*faces, 200*faces/(4+t.Waiting.Len())
	} else {
		f[breaking] = min((f[bestNow]+f[secondNow]/2)*50/(f[slack]+1), 100) * faces
	}
	if lead := t.Loss(t.foe) - t.Loss(t.side); t.Goals[t.Attacker].Landings == 0 {
		f[leadLate], f[winningLate] = f[lateness]*geom.Clamp(100*lead/t.Margin, 0, 300)/100, pick(lead >= t.Margin, f[lateness], 0)
	}
}

// describeGoal adds the side's progress toward its exit.
func (t *tactics) describeGoal(f *features) {
	goal := &t.Goals[t.side]
	out, needed := t.Progress(t.side)
	if needed == 0 {
		return
	}
	f[away] = 1000 * out / needed
	left := t.LastTurn - t.Turn + 1
	if goal.Share > 0 {
		near := func(gauntlet bool) int {
			turns := t.turnsToGoal(t.side, gauntlet)
			return pick(turns <= left, 1000/(1+turns), 0)
		}
		f[hasExit], f[exitNear], f[exitOpen] = 100, near(true), near(false)
		return
	}
	var buffer [galley.MaxShips]int
	voyages := buffer[:0] // in hundredths of a turn
	for id := range t.Afloat[t.side].All {
		if ship := &t.Ships[id]; t.Of(id).Convoy && t.Speed(id) > 0 {
			voyages = append(voyages, int(100*t.travel(ship.Box, t.exitFrom(t.side, ship.Centre))/t.Speed(id))+pick(t.Waiting.Has(id), 0, 100))
			f[convoyHunted] += 50 * min(t.Near(t.Afloat[t.foe], ship.Centre, engaged/2).Len(), 3)
		}
	}
	slices.Sort(voyages)
	f[hasConvoy], f[spareTransports] = 100, 100*geom.Clamp(len(voyages)+out-needed+2, 0, 4)
	if last := needed - out - 1; last < len(voyages) && voyages[last] <= 100*left {
		f[convoyNear], f[convoyInTime] = 100_000/(100+voyages[last]), min(100*left-voyages[last], 200)+100
	}
}
