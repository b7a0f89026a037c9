package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

// post is a unit that a leader might stand by, and how much it needs him.
type post struct {
	at   spqr.Hex
	need int
}

// survey lists the units that a leader commands. One that another leader is near needs him less.
func (t *tactics) survey(l spqr.LeaderID) {
	t.posts = t.posts[:0]
	// With orders still to give, he rides to bring into range the units that have something to do.
	eager := t.shrewd && l == t.Phase.Leader && (t.OrdersLeft() > 1 || t.momentum() > 0)
	for id := range t.Officers[l].Commands.All {
		u, k := &t.Units[id], &t.Counters[id]
		at := u.At
		if u.Where == spqr.Waiting {
			entries := t.Wings[k.Wing].Entries
			at = entries[len(entries)/2]
		} else if u.Where != spqr.OnMap || t.At(at).Tower && t.side == t.CampSide {
			continue
		}
		need := t.worth(id) * pick(k.Type.Light() || k.Class == spqr.TR, 2, 4) / 4
		if k.Type == spqr.EL && !t.Held(u.Pose, t.side) {
			// Elephants are cheap to lose and few can lead them, so one leader goes to fetch them.
			need *= 40 * count(t.keeper(id) == l)
		}
		if u.Where == spqr.OnMap && t.shrewd && t.gap(at) <= 5 {
			need = need * 145 / 100
		}
		switch {
		case u.Is(spqr.Routed):
			need = t.shrewdly(need/6, 165)
		case t.running(id):
			need = 900
		case t.Tallies[t.side].Stance == spqr.Run:
			continue
		}
		if eager && u.Where == spqr.OnMap && t.Distance(at, t.Leaders[l].At) > t.Officers[l].Range-2 {
			need += t.promise(id) * 210 / 100
		}
		rivals := 0
		for other := range t.Armies[t.side].Leaders {
			if o := &t.Leaders[other]; other != l && o.Where == spqr.OnMap && t.Officers[other].Commands.Has(id) {
				if apart := t.Distance(o.At, at); apart <= t.Officers[other].Range+2 {
					rivals += t.Officers[other].Initiative * (1 + count(apart <= t.Officers[other].Range))
				}
			}
		}
		t.posts = append(t.posts, post{at, need * 6 / (6 + rivals)})
	}
}

// keeper returns the nearest leader who could order a unit. The commander has other work, and counts as further off.
func (t *tactics) keeper(id spqr.ID) (keeper spqr.LeaderID) {
	nearest := far
	for l := range t.Armies[t.side].Leaders {
		if t.Leaders[l].Where != spqr.OnMap || !t.Officers[l].Commands.Has(id) {
			continue
		}
		if apart := t.Distance(t.Leaders[l].At, t.Units[id].At) + 6*count(l == t.Armies[t.side].Commander); apart < nearest {
			keeper, nearest = l, apart
		}
	}
	return keeper
}

// ratePost is the worth of a hex to the leader last surveyed: among his troops, and out of the enemy's reach.
func (t *tactics) ratePost(l spqr.LeaderID, h spqr.Hex) int {
	if h == spqr.Nowhere {
		return -9 * sure
	}
	reach, sum, nearest := t.Rated(l).Range, 0, far
	for _, p := range t.posts {
		apart := t.Distance(h, p.at)
		nearest = min(nearest, apart)
		sum += p.need * (max(0, 40-apart) + t.shrewdly(30, 130)*count(apart <= reach) + 12*count(apart <= 2))
	}
	score, value := sum/650-20*max(0, nearest-2), 20+3*t.LeaderPoints(l)
	guarded := t.Top(h) != 0 && t.Counters[t.Top(h)].Type != spqr.SK && !t.Units[t.Top(h)].Is(spqr.Routed)
	switch gap := t.gap(h); {
	case t.InZOC(h, t.side):
		score -= 3 * value
	case t.Near(h, t.foe):
		score -= pick(guarded, 2, 4) * value
	case gap <= 3 && !guarded:
		score -= value / 2
	case gap <= 7 && t.Top(h) != 0:
		// The unit would carry him into the fight.
		score -= 55
	}
	if oc := t.Armies[t.side].Commander; l != oc && t.Distance(h, t.Leaders[oc].At) <= t.Rated(oc).Range {
		score += 15
	}
	return score
}

// rateRides rates a leader's moves. Of hexes that lie close together, a plan need try only the best.
func (t *tactics) rateRides(options []spqr.Action, scores []int32) {
	t.survey(t.Phase.Summoned)
	best := 0
	for i := range options {
		a := &options[i]
		if scores[i] = int32(t.ratePost(a.Leader, a.Hex)); a.Verb == spqr.Depart {
			scores[i] = pick[int32](len(t.posts) == 0, sure, ai.Unrated)
		}
		best = pick(scores[i] > scores[best], i, best)
	}
	for i := range options {
		if i > 0 && scores[i] < scores[best] && t.Distance(options[i].Hex, options[best].Hex) == 1 && t.Top(options[i].Hex) == 0 {
			scores[i] = ai.Unrated
		}
	}
}

// restless is the least gain for which a leader spends an order on riding. Under a line command he rides for nothing.
const restless = 8

// rideWorth guesses at what a leader would gain by moving, from a few hexes by his units.
func (t *tactics) rideWorth(l spqr.LeaderID) int {
	leader := &t.Leaders[l]
	if l != t.Phase.Leader && !t.Silenced(l) {
		return ai.Unrated
	}
	t.survey(l)
	if leader.Where == spqr.Waiting {
		// He brings on his wing first, since off the map he needs no strategy roll.
		for id := range t.Officers[l].Commands.All {
			if t.Units[id].Where == spqr.Waiting && t.Counters[id].Wing == t.Officers[l].Wing {
				return -sure
			}
		}
		return 200
	}
	here, best := t.ratePost(l, leader.At), 0
	for i := 0; i < len(t.posts); i += 1 + len(t.posts)/8 {
		at := t.posts[i].at
		if behind := t.Next(at, t.Units[t.Top(at)].Face.Dir(5)); t.On(behind) && t.Top(behind) == 0 {
			at = behind
		}
		best = max(best, (t.ratePost(l, at)-here)*9/max(9, t.Distance(leader.At, at)))
	}
	return t.shrewdly(best*6/5, 130) - restless + 150*count(t.InZOC(leader.At, t.side))
}

func (t *tactics) rateEvasion(h spqr.Hex) int {
	l, post := t.Matter.Leader, 0
	from := t.Leaders[l].At
	if t.shrewd {
		t.survey(l)
		post = t.ratePost(l, h) * 35 / 100
	}
	return post + 100 + 40*count(t.Top(h) != 0) + 30*min(3, t.gap(h)) - 300*count(t.Near(h, t.foe)) - 20*t.Distance(from, h)
}

// urgency is how much a leader's troops could do if he acted now.
func (t *tactics) urgency(l spqr.LeaderID) (sum int) {
	leader := &t.Leaders[l]
	for id := range t.Officers[l].Commands.All {
		if u := &t.Units[id]; u.Where == leader.Where && t.Distance(u.At, leader.At) <= t.Officers[l].Range {
			sum += t.promise(id) + 40*count(u.Where == spqr.OnMap && t.Held(u.Pose, t.side))
		}
	}
	return sum / 10
}

// rateTrump risks a leader's turn only to cut short a good enemy's, at good odds, and within a charge of the fight.
func (t *tactics) rateTrump(kind string, l spqr.LeaderID) int {
	initiative, leader := t.Rated(l).Initiative, &t.Leaders[l]
	// A plan sees one activation, and so not what a failure costs: it gets no long odds to try.
	if leader.Where != spqr.OnMap || t.gap(leader.At) > 9 || t.Silenced(l) || initiative < 6 {
		return ai.Unrated
	}
	good := kind == spqr.AskTrump && initiative >= 6 && t.Rated(t.Matter.Leader).Initiative >= 4
	if good && t.shrewd {
		// The orders that it would deny the enemy must well outweigh those that it stakes, since he also gives up the last word.
		wins := initiative + 1
		good = 3*wins*t.ordersToCome(t.Matter.Leader) > 5*(10-wins)*t.ordersToCome(l)
	}
	return pick(good, 100*initiative, -sure)
}

// ordersToCome is how many orders, in hundredths, a leader can expect to give in this turn if he now has a phase (SPQR-13).
func (t *tactics) ordersToCome(l spqr.LeaderID) (orders int) {
	initiative, chance := t.Rated(l).Initiative, 100
	for range phases - int(t.Leaders[l].Phases) {
		orders += chance * initiative
		chance = chance * (initiative + 1) / 10 * count(!t.Leaders[l].Is(spqr.Bypassed))
	}
	return orders
}
