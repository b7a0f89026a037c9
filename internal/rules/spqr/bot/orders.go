package bot

import (
	"slices"

	"punica/internal/rules/spqr"
)

// promise is a quick guess at what a unit would gain from an order to move.
func (t *tactics) promise(id spqr.ID) int {
	u, k := &t.Units[id], &t.Counters[id]
	switch {
	case u.Where == spqr.Waiting:
		return 10 * t.pace
	case u.Is(spqr.Routed|spqr.Rallied|spqr.Spent|spqr.Ordered) || t.Held(u.Pose, t.side) && (k.Type != spqr.SK || u.Is(spqr.Engaged)):
		return 0
	case t.At(u.At).Camp && t.side == t.CampSide && !t.running(id) && (t.At(u.At).Tower || t.Hesitating(t.side) && (t.Hesitation != spqr.ByStance || t.Tallies[t.side].Stance != spqr.Hold)):
		return 0
	}
	gap, tired := t.goal(id, u.At), t.strain(id, count(t.Tires(id)))
	gain := t.pace * min(k.MA, gap-t.standoff(id)) * t.haste(id)
	switch {
	case t.running(id):
		gain = 4*gain + sure*count(gap < k.MA && t.MayExit(t.side))
	case gap >= far:
		return 0
	case t.harasses(id):
		gain = max(gain, 0) + 50*count(gap <= t.standoff(id)+1)
	case gap <= k.MA+1 && t.Room(id) > 2:
		gain = max(gain, 0) + 30 + t.zeal
	}
	return max(0, gain-tired)
}

// gain is what the best move of a unit would really gain.
func (t *tactics) gain(id spqr.ID) int {
	if t.Units[id].Where == spqr.Waiting {
		return t.promise(id)
	}
	t.menu = t.MoveMenu(t.menu[:0], id)
	stay, best := t.rateMove(&t.menu[0]), 0
	for i := range t.menu[1:] {
		best = max(best, t.rateMove(&t.menu[i+1])-stay)
	}
	return best
}

func (t *tactics) lineWorth(line *spqr.Set) (worth int) {
	for id := range line.All {
		worth += t.promise(id)
	}
	if !t.Phase.Unasked {
		// After a failed roll he still has his individual orders.
		worth = worth * (t.Rated(t.Armies[t.side].Commander).Strategy + 11) / 20
	}
	return worth
}

func (t *tactics) rateOrders(options []spqr.Action, scores []int32) {
	if t.Phase.Lines > 0 {
		t.rateLineOrders(options, scores)
		return
	}
	for i := range options {
		scores[i] = int32(t.rateOrder(&options[i]))
	}
	// The most promising moves are worked out in full, and the rest cannot be chosen.
	var tried spqr.Set
	for range 10 {
		best := -1
		for i, a := range options {
			if a.Verb == spqr.Pick && !tried.Has(a.Unit) && scores[i] > 0 && (best < 0 || scores[i] > scores[best]) {
				best = i
			}
		}
		if best < 0 {
			break
		}
		id := options[best].Unit
		tried.Add(id)
		scores[best] = int32((t.gain(id)-t.pace)/(1+count(t.Units[id].Under != 0))) - 1
	}
	var singles [8]int32
	for i, a := range options {
		if a.Verb == spqr.Pick && !tried.Has(a.Unit) {
			scores[i] = -sure
		}
		if a.Verb != spqr.Line && scores[i] > singles[0] {
			singles[0] = scores[i]
			slices.Sort(singles[:])
		}
	}
	// A line command is weighed against all the individual orders that it would replace.
	var all int32
	for _, score := range singles[len(singles)-min(len(singles), t.OrdersLeft()):] {
		all += score
	}
	for i, a := range options {
		if a.Verb == spqr.Line {
			worth := int32(t.lineWorth(&a.Set))
			scores[i] = pick(worth*int32(t.Rated(t.Phase.Leader).Lines+1) > 2*all, worth+all, -sure)
		}
	}
}

func (t *tactics) rateOrder(a *spqr.Action) int {
	id := a.Unit
	u := &t.Units[id]
	switch a.Verb {
	case spqr.Pick:
		// Of two that promise alike, the one nearer the enemy goes first.
		promise := t.promise(id)
		return promise + count(promise > 0)*max(0, 8-t.goal(id, u.At))
	case spqr.Fire:
		return t.shot(id, a.Target, false) - 1
	case spqr.Recover:
		return (t.wear(id, int(u.Hits))-t.wear(id, max(0, int(u.Hits)-2+count(t.gap(heavy, u.At) <= 2))))*9/5 - 8
	case spqr.Rally:
		return t.worth(id) * (t.Rated(t.Phase.Leader).Initiative + 2) / 16
	case spqr.Swap:
		return 40*(t.Room(u.Under)-t.Room(id)-1)*count(t.Held(u.Pose, t.side)) - 30
	case spqr.Summon:
		return t.rideWorth(a.Leader)
	case spqr.Replace:
		return 300 - t.gap(heavy, a.Hex) - 100*count(t.Near(a.Hex, t.foe))
	case spqr.Recall:
		return 150
	case spqr.Defer:
		return -50
	}
	return 0
}

// rateLineOrders moves a line from the front, each unit after its neighbour; then the leader; then another line.
func (t *tactics) rateLineOrders(options []spqr.Action, scores []int32) {
	marching, shooting, busy := 0, 0, false
	for i, a := range options {
		switch scores[i] = -sure; a.Verb {
		case spqr.Done:
			scores[i] = 0
		case spqr.Fire:
			scores[i] = int32(t.shot(a.Unit, a.Target, false))
			shooting += int(scores[i])
		case spqr.Pick:
			u := &t.Units[a.Unit]
			if promise := t.promise(a.Unit); promise > 0 || t.besideMover(a.Unit) && !t.Tires(a.Unit) && !t.Held(u.Pose, t.side) {
				marching, busy = marching+promise, true
				scores[i] = int32(20*sure - 60*min(far, t.goal(a.Unit, u.At))*count(u.Where == spqr.OnMap) + 200*count(t.besideMover(a.Unit)) - int(a.Unit)*count(u.Where == spqr.Waiting)*30)
				scores[i] = max(scores[i], 2*sure)
			}
		}
	}
	for i, a := range options {
		switch {
		case a.Verb == spqr.Fire && shooting > 2*marching:
			scores[i] += 30 * sure
		case a.Verb == spqr.Fire && busy:
			scores[i] = -sure
		case a.Verb == spqr.Line && !busy:
			scores[i] = int32(t.lineWorth(&a.Set) - 1)
		case a.Verb == spqr.Summon && !busy:
			scores[i] = int32(min(30, t.rideWorth(a.Leader)+40))
		}
	}
}

// besideMover reports whether a unit's neighbour in the line has just moved off.
func (t *tactics) besideMover(id spqr.ID) bool {
	u := &t.Units[id]
	for other := range t.Phase.Line.All {
		if o := &t.Units[other]; o.Is(spqr.Ordered) && o.Where == spqr.OnMap && o.At != o.Origin && u.Where == spqr.OnMap &&
			t.At(o.Origin).Y == t.At(u.At).Y && t.Distance(o.Origin, u.At) <= 1+count(u.Tail != spqr.Nowhere) {
			return true
		}
	}
	return false
}
