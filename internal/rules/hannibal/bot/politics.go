package bot

import (
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

// outlook is what many ratings of one question share.
type outlook struct {
	known bool
	// cheapest is about what each marker that a side gives up would cost it.
	cheapest [2]int
	// armies are the enemy's generals who command units.
	armies h.Generals
	// cards is how many more cards the side will play this turn.
	cards int
}

func (t *tactics) look() *outlook {
	o := &t.outlook
	if o.known {
		return o
	}
	*o = outlook{known: true, cards: t.Hand(t.side).Count()}
	if t.Phase == h.Playing {
		o.cards--
	}
	for side := range game.Nobody {
		o.cheapest[side] = t.spare(side) + unit/3
	}
	for g := range t.OnMap(t.foe).All {
		if f := t.Stack(t.foe, t.Posts[g]); f.Count() > 0 && t.Commander(f.Generals) == g {
			o.armies |= h.One(g)
		}
	}
	return o
}

// spare is the worth of a marker that holds no province: it is what a side pays its debts with.
func (t *tactics) spare(side game.Side) int {
	return (30 + 5*max(24-t.Markers(side).Count(), 0)) * t.style.spares / 100
}

// province is what control of a province is worth to a side. Carthage sets less store by those outside Italy.
func (t *tactics) province(side game.Side, p h.Province) int {
	if !t.Scoring.Has(p) {
		return unit / 3
	}
	worth := 4*unit + 6*unit/(1+t.LastTurn-t.Turn)
	if side == h.Rome || t.Provinces[p].Region == h.Italy {
		worth += unit
	}
	if side != t.side {
		worth = more(worth, t.style.spite)
	}
	return worth * t.style.provinces / 100
}

// marker is what one more marker in a space's province is worth to a side, or with a change of -1 its last one there.
func (t *tactics) marker(side game.Side, at h.Space, change int) int {
	p := t.Spaces[at].Province
	land := &t.Provinces[p]
	worth := t.province(side, p)
	switch short := land.Needed - t.Held[side].And(land.Spaces).Count() - change; {
	case short > 0 && land.Spaces.Less(t.Cities.Or(t.Tribes).Less(t.Held[side])).Count() < land.Needed:
		worth /= 12
	case short == 1:
		worth = more(worth*11/20, t.style.nearly)
	case short > 1:
		worth /= short + 2
	default:
		worth /= 7 - 8*short
	}
	return t.spare(side) + worth
}

// gain is what a side gets from taking a space, with what the enemy loses or is denied.
func (t *tactics) gain(side game.Side, at h.Space) int {
	if t.Held[side.Other()].Has(at) {
		return t.marker(side, at, 0) + t.marker(side.Other(), at, -1)
	}
	return t.marker(side, at, 0) + more((t.marker(side.Other(), at, 0)-t.spare(side.Other()))/3, t.style.denial)
}

// placement is what placing or flipping a marker is worth. One that would be cut off is worth little.
func (t *tactics) placement(at h.Space, supplied h.SpaceSet) int {
	worth := t.gain(t.side, at)
	if t.Held[t.foe].Has(at) {
		worth = more(worth, t.style.flips)
	}
	switch {
	case t.Ports.Has(at):
		worth += 10 + t.style.ports
	case !supplied.Has(at):
		worth /= 4
	}
	return worth
}

// forfeit is what giving up a marker costs, given where each side is supplied. One that is
// cut off is lost anyway, and the enemy will fill a gap where his marker could last.
func (t *tactics) forfeit(at h.Space, own, enemy h.SpaceSet) int {
	cost := t.marker(t.side, at, -1)
	if !own.Has(at) {
		cost = more(cost, t.style.strays)
	}
	if !t.Field[t.side].Has(at) && (t.Ports.Has(at) || !t.Spaces[at].Paths.And(enemy).Empty()) {
		cost += t.marker(t.foe, at, 0) * t.style.gaps / 100
	}
	return cost
}

// leads reports whether a side would win if the war ended now (HAN-72).
func leads(s *h.State, side game.Side) bool { return s.Score(side)+int(side) > s.Score(side.Other()) }

// placements returns what the best one, two and three markers are worth, by their number.
func (t *tactics) placements() (worth [4]int) {
	held, supplied := t.Held, t.Supplied(t.side, t.Held)
	places := t.Markable(t.side)
	if scoring := places.And(t.Territory(t.Scoring)); scoring.Count() >= 3 {
		places = scoring
	}
	for n := 1; n < len(worth); n++ {
		best, top := h.Nowhere, 0
		for at := range places.All {
			if w := t.placement(at, supplied); w > top {
				best, top = at, w
			}
		}
		worth[n], places = worth[n-1]+top, places.Without(best)
		t.Held[t.side], t.Held[t.foe] = t.Held[t.side].With(best), t.Held[t.foe].Without(best)
	}
	t.Held = held
	return worth
}

// prize is what taking a city or tribe is worth to a side.
func (t *tactics) prize(side game.Side, at h.Space) int {
	if at == t.Sides[side.Other()].Capital {
		return (10 + 10*int(t.Siege[at])) * unit
	}
	worth := t.gain(side, at) + unit*t.UnitsAt(side.Other(), at.Inside()).Count()
	if t.Cities.Has(at) && t.Scoring.Has(t.Spaces[at].Province) {
		worth += 2 * unit
	}
	for i := range t.Levies {
		if t.Levies[i].City == at {
			worth += unit * (t.LastTurn - t.Turn)
		}
	}
	return worth
}

// need is how much the side wants one more unit in a space.
func (t *tactics) need(at h.Space) int {
	f := t.Stack(t.side, at.Outside())
	g, n := t.Commander(f.Generals), f.Count()
	worth := 10 * t.talent(g)
	switch {
	case g == 0 && at == t.Sides[t.side].Capital && n < 2:
		worth += 2 * unit
	case g == 0:
		worth -= unit / 2
	case n >= 10:
		worth -= unit/2 + 20*(n-10)
	}
	if g == t.Supreme && g != 0 {
		worth += unit + t.style.heroes
	}
	if t.Spaces[at].Region != t.Spaces[t.Sides[t.side].Capital].Region {
		worth += t.style.abroad
	}
	nearest := far
	for e := range t.look().armies.All {
		nearest = min(nearest, int(t.atlas.space[at][t.Posts[e].Space()]))
	}
	return worth + (15+t.style.front)*max(9-nearest, 0) + (t.style.mass-6)*n
}

// ratePosting values a place for a general who comes onto the map: a large army that has no general yet.
func (t *tactics) ratePosting(kind string, g h.General, at h.Space) int {
	f := t.Stack(t.side, at.Outside())
	worth := 30 * min(f.Count(), 10)
	if kind == h.AskArrival {
		worth = 30*min(f.Count(), 5) - t.danger(g, h.Force{Units: f.Plus(h.Units{Regular: 5})}, at)
	}
	switch chief := t.Commander(f.Generals); {
	case chief == 0:
	case kind == h.AskConsul && !t.Consuls.Has(chief):
		worth -= 2*unit + 30*(t.talent(chief)-t.talent(g))
	default:
		worth -= 3 * unit
	}
	if t.side == h.Rome && t.Spaces[at].Region == h.Italy {
		worth += 10 * t.Generals[g].Battle
	}
	return worth
}

// rateProconsul prefers a good general, and one with an army abroad that would otherwise lose its leader.
func (t *tactics) rateProconsul(g h.General) int {
	if g == 0 {
		return 0
	}
	worth := unit + 40*t.talent(g) + 10*min(t.Stack(h.Rome, t.Posts[g]).Count(), 10)
	if t.Spaces[t.Posts[g].Space()].Region != h.Italy {
		worth += unit/2 + t.style.abroad
	}
	return worth + t.style.readiness*(2-t.Generals[g].Strategy)
}
