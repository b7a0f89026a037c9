package bot

import (
	"slices"

	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

// idle reports whether a unit has nothing to gain by an order to move.
func (t *tactics) idle(id spqr.ID) bool {
	u := &t.Units[id]
	switch {
	case u.Is(spqr.Routed | spqr.Rallied | spqr.Spent | spqr.Ordered | spqr.Engaged):
		return true
	case t.Held(u.Pose, t.side) && t.Counters[id].Type != spqr.SK:
		// It may still turn on an enemy that has it by the flank.
		foes := t.Targets(id)
		return len(foes.All()) > 0 || u.Tail != spqr.Nowhere
	}
	return t.At(u.At).Camp && t.side == t.CampSide && !t.running(id) &&
		(t.At(u.At).Tower || t.Hesitating(t.side) && (t.Hesitation != spqr.ByStance || t.Tallies[t.side].Stance != spqr.Hold))
}

// promise is a quick guess at what a unit would gain from an order to move.
func (t *tactics) promise(id spqr.ID) int {
	u, k := &t.Units[id], &t.Counters[id]
	if u.Where == spqr.Waiting {
		return 10 * t.pace
	} else if t.idle(id) {
		return 0
	}
	gap := t.goal(id).at(u.At)
	gain := t.paceOf(id) * max(0, min(k.MA, gap-t.standoffOf(id)))
	switch {
	case t.running(id):
		gain += sure * count(gap < k.MA && t.MayExit(t.side))
	case gap >= far:
		return 0
	case gap <= k.MA+3:
		gain += max(t.opening(id), 2*harassing*count(t.harasses(id) && gap <= t.standoffOf(id)+1), t.order)
	}
	if t.shrewd && gap <= 5 {
		gain += 35 // It may need to turn, or to get away.
	}
	return max(0, gain-t.strain(id, count(t.Tires(id))))
}

// opening is a guess at the best charge that a unit could make.
func (t *tactics) opening(id spqr.ID) (best int) {
	u, k := &t.Units[id], &t.Counters[id]
	for enemy := range t.Armies[t.foe].Units {
		e := &t.Units[enemy]
		if e.Where != spqr.OnMap || k.Type == spqr.SK {
			continue
		}
		spare := k.Pace() + 1 - t.Distance(u.At, e.At)
		if spare < 0 || !t.OnTop(enemy) {
			continue
		}
		arc := t.ArcOf(e.Pose, u.At)
		if arc == spqr.Front && spare >= 2 && u.Tail == spqr.Nowhere && (t.open(e.Pose, -3) || t.open(e.Pose, 3)) {
			best = max(best, t.blow(id, enemy, spqr.Flank)*min(spare, 4)/5)
		}
		// Two on one do better than either alone.
		best = max(best, t.blow(id, enemy, arc)+secondUnit*count(t.Near(e.At, t.side)))
	}
	return best
}

// open reports whether the hex on the left (n is -3) or right (3) of a pose is empty.
func (t *tactics) open(p spqr.Pose, n int) bool {
	return t.Top(t.Next(pick(n > 0 && p.Tail != spqr.Nowhere, p.Tail, p.At), p.Face.Dir(n))) == 0
}

func (t *tactics) lineWorth(line *spqr.Set) (worth int) {
	for id := range line.All {
		worth += t.promise(id)
	}
	return worth
}

// fighting reports whether any unit of a line is beside the enemy, or has already moved in this turn.
func (t *tactics) fighting(line *spqr.Set) bool {
	for id := range line.All {
		if u := &t.Units[id]; t.Near(u.At, t.foe) || t.Tires(id) {
			return true
		}
	}
	return false
}

func (t *tactics) rateOrders(options []spqr.Action, scores []int32) {
	if t.Phase.Lines > 0 {
		t.rateLineOrders(options, scores)
		return
	}
	var singles [8]int32
	for i := range options {
		if scores[i] = int32(t.rateOrder(&options[i])); scores[i] > singles[0] {
			singles[0] = scores[i]
			slices.Sort(singles[:])
		}
	}
	// A line command is weighed against all the individual orders that it would replace. Few of a line's promises can all be kept.
	var all int32
	for _, score := range singles[len(singles)-min(len(singles), t.OrdersLeft()):] {
		all += score
	}
	lined := false
	for i := range options {
		if a := &options[i]; a.Verb == spqr.Line {
			worth := int32(t.lineWorth(&a.Set) * max((140+t.unwieldy)*100/380, t.march*count(!t.fighting(&a.Set))) / 100)
			if worth*int32(t.Rated(t.Phase.Leader).Lines+1) > 2*all {
				scores[i], lined = worth+singles[len(singles)-1], true
			} else {
				scores[i] = min(worth-all, 0) - 1
			}
		}
	}
	if !lined {
		t.examinePicks(options, scores)
	}
}

// examinePicks works out the most promising moves in full, until one keeps its promise. The rest cannot be chosen.
func (t *tactics) examinePicks(options []spqr.Action, scores []int32) {
	const tries = 5
	var tried spqr.Set
	var known int32
	for n := 0; ; n++ {
		next := -1
		for i := range options {
			if a := &options[i]; a.Verb != spqr.Pick || tried.Has(a.Unit) {
				known = max(known, scores[i])
			} else if next < 0 || scores[i] > scores[next] {
				next = i
			}
		}
		if next < 0 || scores[next] < known || scores[next] <= 0 {
			return
		}
		if n >= tries*(1+count(known == 0)) {
			break
		}
		id := options[next].Unit
		tried.Add(id)
		scores[next] = int32((t.gain(id)-t.pace)/(1+count(t.Units[id].Under != 0))) - 1
	}
	for i := range options {
		if a := &options[i]; a.Verb == spqr.Pick && !tried.Has(a.Unit) {
			scores[i] = min(scores[i], known-1)
		}
	}
}

func (t *tactics) rateOrder(a *spqr.Action) int {
	id := a.Unit
	u := &t.Units[id]
	switch a.Verb {
	case spqr.Pick:
		if u.Where == spqr.OnMap && t.idle(id) {
			return ai.Unrated
		}
		// Of two that promise alike, the one nearer the enemy goes first.
		promise := t.promise(id)
		return pick(promise > 0, promise+max(0, 8-t.goal(id).at(u.At)), -sure/4)
	case spqr.Fire:
		return t.duel(id, a.Target, false) - 1
	case spqr.Recover:
		return (t.wear(id, int(u.Hits))-t.wear(id, max(0, int(u.Hits)-2+count(t.Threatened(id)))))*t.rest/100 - 8
	case spqr.Rally:
		return t.rateRally(id)
	case spqr.Swap:
		return 40*(t.Room(u.Under)-t.Room(id)-1)*count(t.Held(u.Pose, t.side)) - 30
	case spqr.Summon:
		return t.rideWorth(a.Leader)
	case spqr.Replace:
		return 300 - t.gap(a.Hex) - 100*count(t.Near(a.Hex, t.foe))
	case spqr.Recall:
		return 150
	case spqr.Defer:
		return -50
	}
	return 0
}

// rateRally weighs the chance of a rally against that of killing the unit, or of putting it beyond a better leader's reach (SPQR-85).
func (t *tactics) rateRally(id spqr.ID) int {
	u, initiative, doomed := &t.Units[id], t.Rated(t.Phase.Leader).Initiative, t.doomed(id)
	if !t.shrewd {
		return t.worth(id) * (initiative + 2) * pick(doomed, 19, 11) / 160
	}
	// The chances are in tenths, and the stakes in percent of its worth.
	rallies, late := min(10, initiative+2-count(u.Is(spqr.Depleted))), count(t.hour != early)
	dies := min(10-rallies, 9-t.Counters[id].TQ)
	saved, lost := 75-9*late, 50+14*late
	if doomed {
		saved, lost = 175, 0
	}
	saved += 10 * count(t.gap(u.At) <= 4 && t.hour < lastWord)
	return t.worth(id) * (rallies*saved - dies*lost - (10-rallies)*55*count(t.relief(id) > initiative)) / 1000
}

// rateLineOrders moves a line from the front, each unit after its neighbour; then the leader; then another line.
func (t *tactics) rateLineOrders(options []spqr.Action, scores []int32) {
	next, place, shooting, marching := -1, 0, 0, 0
	for i := range options {
		switch a := &options[i]; a.Verb {
		case spqr.Fire:
			scores[i] = int32(t.duel(a.Unit, a.Target, false))
			shooting += int(scores[i])
		case spqr.Pick:
			u := &t.Units[a.Unit]
			follows := t.besideMover(a.Unit)
			scores[i] = ai.Unrated
			at := pick(u.Where == spqr.OnMap, 3*count(follows)-t.goal(a.Unit).at(u.At), -int(a.Unit))
			if (next < 0 || at > place) && (follows && !t.Tires(a.Unit) && !t.idle(a.Unit) || t.promise(a.Unit) > 0) {
				next, place = i, at
			}
		case spqr.Extend:
			scores[i] = ai.Unrated
		}
	}
	if next >= 0 && shooting > 0 {
		marching = t.lineWorth(&t.Phase.Line)
	}
	for i := range options {
		switch a := &options[i]; {
		case i == next:
			scores[i] = 2 * sure
		case a.Verb == spqr.Fire && shooting > 2*marching:
			scores[i] += 30 * sure
		case next >= 0 && a.Verb != spqr.Done:
			scores[i] = ai.Unrated
		case a.Verb == spqr.Line:
			scores[i] = int32(t.lineWorth(&a.Set) - 1)
		case a.Verb == spqr.Summon:
			scores[i] = int32(pick(t.rideWorth(a.Leader) >= -restless, sure, -1))
		}
	}
}

// besideMover reports whether a unit's neighbour in the line has just moved off.
func (t *tactics) besideMover(id spqr.ID) bool {
	u := &t.Units[id]
	for other := range t.Phase.Line.All {
		if o := &t.Units[other]; o.Is(spqr.Ordered) && o.Where == spqr.OnMap && o.At != o.Origin && u.Where == spqr.OnMap &&
			t.Distance(o.Origin, u.At) <= 1+count(u.Tail != spqr.Nowhere || o.Tail != spqr.Nowhere) {
			return true
		}
	}
	return false
}
