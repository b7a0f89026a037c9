package bot

import (
	"slices"

	h "punica/internal/rules/hannibal"
)

// rateCards values each use of each card, less what the card would be worth if it were kept for later.
func (t *tactics) rateCards(options []h.Action, scores []int32) {
	var known prospects
	var surplus [h.MaxCards + 1]int
	markers := t.placements()
	for i, a := range options {
		f, worth := &t.Cards[a.Card], 0
		switch t.Play = t.PlayOf(a); {
		case t.Play.Left > 0:
			worth = t.marches(&known)*t.style.marching/100 + t.style.restless
		case a.Verb == h.Event:
			worth = t.event(a.Card) * t.style.events / 100
		case a.Verb == h.Mark:
			worth = markers[f.Ops] * t.style.marking / 100
		case a.Verb == h.Raise:
			worth = (unit + unit/5) * t.style.raising / 100
		default:
			worth = -3 * unit
		}
		if a.Verb == h.Event {
			surplus[a.Card] = max(worth-markers[f.Ops]*t.style.marking/100, 0)
		}
		if worth -= 45 * f.Ops * t.style.thrift / 100; f.Effect.Counters() && f.Serves(t.side) {
			worth -= unit / 2
		}
		scores[i] = int32(worth)
	}
	for i, a := range options {
		scores[i] -= int32(t.promise(a, surplus[a.Card]))
	}
}

// promise is what a use of a card gives up, beyond its value. The surplus is how much more its event is worth than its markers.
// Every card is played before the year is out, so this only settles which goes for what, and when.
func (t *tactics) promise(a h.Action, surplus int) int {
	switch f := &t.Cards[a.Card]; {
	case !f.Serves(t.side):
		return 0
	case a.Verb == h.Event:
		return surplus * t.style.biding / 100
	case f.Effect == h.Campaign:
		return surplus*t.style.keeping/100 + t.style.campaigns
	case f.Effect.Counters():
		return t.style.counters
	}
	return surplus * t.style.keeping / 100
}

// prospects remembers what each general could gain under the cards that a hand often has several of:
// a plain one without ships, one with ships, and a Campaign.
type prospects [3]struct {
	of    h.Generals
	worth [h.MaxGenerals]int
}

// marches adds up the best prospects that the card in play allows. An event that adds nothing is worth a point less.
func (t *tactics) marches(known *prospects) (worth int) {
	memory := &known[t.Cards[t.Play.Card].Ops/3]
	switch t.Play.Effect {
	case h.NoEffect:
	case h.Campaign:
		memory, worth = &known[2], -1
	default:
		memory, worth = &new(prospects)[0], -1
	}
	var losses [h.MaxGenerals]int
	for g := range t.Ready().All {
		if !memory.of.Has(g) {
			memory.of, memory.worth[g] = memory.of|h.One(g), t.prospect(g)
		}
		losses[g] = -memory.worth[g]
	}
	slices.Sort(losses[:])
	for _, loss := range losses[:t.Play.Left] {
		worth -= loss
	}
	return worth
}

// event is what an ordinary event is worth.
func (t *tactics) event(c h.Card) int {
	f := &t.Cards[c]
	switch f.Effect {
	case h.Philip, h.Messenger:
		return 3 * unit
	case h.NavalVictory, h.KeepHome:
		return unit / 2
	case h.KeepOut:
		return 3 * unit / 2
	case h.Truce:
		return when(leads(t.State, t.side), t.style.truce)
	case h.Dismissal:
		best := never
		for g := range t.Successors().All {
			best = max(best, (t.talent(g)-t.talent(t.Proconsul()))*(1-2*int(t.side)))
		}
		return 35 * best
	case h.Revolt:
		best := 0
		for p := range f.Provinces.All {
			best = max(best, t.revolt(c, p))
		}
		return best
	}
	best, sum, targets := 0, 0, t.Targets(t.side, c)
	for at := range targets.All {
		worth := t.target(c, at)
		best, sum = max(best, worth), sum+worth
	}
	switch f.Effect {
	case h.Desertion:
		return sum
	case h.Alliance, h.Diplomacy, h.Shortage:
		return best * min(f.Count, targets.Count())
	}
	return best
}

// revolt is what clearing the enemy's markers from a province is worth.
func (t *tactics) revolt(c h.Card, p h.Province) (worth int) {
	held := t.Held
	for at := range t.Targets(t.side, c).And(t.Provinces[p].Spaces).All {
		worth += t.marker(t.foe, at, -1)
		t.Held[t.foe] = t.Held[t.foe].Without(at)
	}
	t.Held = held
	return worth
}

// target is what an event is worth in one space.
func (t *tactics) target(c h.Card, at h.Space) int {
	switch f := &t.Cards[c]; f.Effect {
	case h.Landing, h.Recruits, h.Elephants:
		return more(f.Count*unit*6/5, t.style.recruits) + t.need(at)/4
	case h.Uprising:
		if t.Held[t.side].Has(at) {
			return unit / 2
		}
		return unit/2 + t.gain(t.side, at)
	case h.Alliance, h.Diplomacy:
		if t.Ports.Has(at) || !t.Spaces[at].Paths.And(t.Held[t.side].Or(t.Field[t.side])).Empty() {
			return t.gain(t.side, at)
		}
		return t.gain(t.side, at) * 2 / 3
	case h.Shortage:
		return t.marker(t.foe, at, -1)
	case h.Defection:
		return t.prize(t.side, at)
	case h.Sortie, h.FleetRelief, h.Resistance:
		if t.Besieging[t.side].Has(at) {
			return -unit
		}
		prize, points := t.prize(t.foe, at), int(t.Siege[at])
		return progress(prize, points) - progress(prize, max(points-f.Count, 0))
	case h.SiegeTrain:
		if t.Posts[t.Supreme].Space() == at && t.Spaces[at].Region == h.Italy {
			return 2 * unit
		}
		return unit / 4
	case h.HostileTribes:
		return min(t.attrition(h.Ordeal{Column: f.Count}), unit*t.UnitsIn(t.foe, at).Count()) * 3 / 2
	default:
		return more(t.attrition(h.Ordeal{Column: t.UnitsIn(t.foe, at).Count(), Modifier: f.Count})*5/4, t.style.recruits)
	}
}
