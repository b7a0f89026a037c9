package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	h "punica/internal/rules/hannibal"
)

// The features of a side. Rome's war is not Carthage's, so each has a set of its own, and leaves the other at 0.
const (
	present = iota
	onTheTable
	lateness
	cardsLeft
	handValue
	handMarches
	handEvents
	provinces
	provincesLate
	leadAtEnd
	grip
	gripLate
	markers
	markersRoot
	markersShort
	markersCutOff
	cities
	footholds
	footholdsNow
	openings
	heartland
	heartlandSquared
	levies
	units
	unitsEarly
	elephants
	might
	mightInItaly
	mightInSpain
	mightInAfrica
	mightiest
	heroEarly
	heroMight
	heroFromAim
	worstDanger
	otherDangers
	sieges
	capitalSiege
	capitalThreat
	winterToll
	nearAims
	boons
	featureCount
)

func featureNames() (names []string) {
	for _, nation := range []string{"first: ", "second: "} {
		for _, name := range [featureCount]string{
			"present", "on the table", "lateness", "cards left", "hand value", "hand marches", "hand events", "provinces", "provinces late",
			"lead at end", "grip", "grip late", "markers", "markers root", "markers short", "markers cut off", "cities", "footholds", "footholds now",
			"openings", "heartland", "heartland squared", "levies", "units", "units early", "elephants", "might", "might in Italy",
			"might in Spain", "might in Africa", "mightiest", "hero early", "hero might", "hero from aim", "worst danger", "other dangers",
			"sieges", "capital siege", "capital threat", "winter toll", "near aims", "boons",
		} {
			names = append(names, nation+name)
		}
	}
	return names
}

// neutral is the style that features are measured in, so that retuning the others does not move them.
var neutral = plain(100)

// Features implements [ai.Strategy].
func (t *tactics) Features(s game.State[h.Action], side game.Side, into []int32) {
	var f [featureCount]int
	t.take(s, side, &neutral)
	t.look().cards = t.Hand(side).Count()
	plays := t.Hand(side).Count() + t.Hand(t.foe).Count()
	for _, turn := range t.Turns[t.Turn:t.LastTurn] {
		plays += 2 * turn.Cards
	}
	// late goes from about 25 at the start of a full war to 300 with its last card, as a lead grows safer.
	late := 3000 / int(geom.Sqrt(int64(100*plays)))
	f[present], f[lateness] = 100, late
	if t.OnTable {
		f[onTheTable] = 100
	}
	t.describeHand(&f)
	t.describeLand(&f)
	t.describeArmies(&f)
	lead := 2*(t.Score(side)-t.Score(t.foe)) + 2*int(side) - 1
	f[provincesLate], f[gripLate] = late*(f[provinces]-8), late*(f[grip]-800)/100
	f[leadAtEnd] = 1000 * min(max(lead, -3), 3) / (plays + 1)
	f[unitsEarly], f[heroEarly] = 1000*f[units]/late, 1000*f[heroEarly]/late
	f[levies] *= t.LastTurn - t.Turn
	for i, value := range f {
		into[int(side)*featureCount+i] = int32(value)
	}
}

func (t *tactics) describeHand(f *[featureCount]int) {
	for c := range t.Hand(t.side).All {
		face := &t.Cards[c]
		f[cardsLeft]++
		f[handValue] += face.Ops
		switch {
		case !face.Serves(t.side):
		case face.Effect == h.Campaign:
			f[handMarches] += face.Count
		case face.Effect.Counters() || t.Playable(t.side, c):
			f[handEvents] += 4 - face.Ops
		}
	}
	for _, boon := range []bool{t.side == h.Carthage && t.PhilipAllied, t.side == h.Carthage && t.Train != h.Nowhere, t.Decreed[t.foe]} {
		if boon {
			f[boons]++
		}
	}
}

func (t *tactics) describeLand(f *[featureCount]int) {
	own, open := t.Held[t.side], t.Plain().Less(t.Held[0]).Less(t.Held[1])
	flips := t.Markers(t.foe).And(t.Field[t.side])
	for p := range t.Scoring.All {
		land := &t.Provinces[p]
		spare := own.And(land.Spaces).Count() - land.Needed
		// grip counts a province by how firmly it is held, or how nearly.
		f[grip] += [...]int{0, 8, 18, 35, 85, 100, 108}[min(max(spare+4, 0), 6)]
		if spare >= 0 {
			f[provinces]++
		} else if open.Or(flips).And(land.Spaces).Count() >= -spare {
			f[openings] += 60 / (1 - spare)
		}
	}
	n := t.Markers(t.side).Count()
	f[markers], f[markersRoot], f[markersShort] = n, int(geom.Sqrt(int64(100*n))), max(0, 8+2*max(0, t.Score(t.foe)-f[provinces])-n)
	f[markersCutOff] = 100 * t.Markers(t.side).Less(t.Supplied(t.side, t.Held)).Count() / (2 + f[cardsLeft])
	f[cities] = own.And(t.Cities.Or(t.Tribes)).Count()
	for at := range flips.All {
		f[footholds] += t.gain(t.side, at)
	}
	if f[cardsLeft] > 0 {
		f[footholdsNow] = f[footholds]
	}
	f[heartland] = t.Controlled(t.side, t.Heartland()).Count()
	f[heartlandSquared] = f[heartland] * f[heartland]
	for at := range t.Besieging[t.side].All {
		f[sieges] += progress(t.prize(t.side, at), int(t.Siege[at]))
	}
	capital := int(t.Siege[t.Sides[t.foe].Capital])
	f[capitalSiege] = capital * capital
	for i := range t.Levies {
		if city := t.Levies[i].City; t.side == h.Carthage && (city == h.Nowhere || own.Has(city)) {
			f[levies]++
		}
	}
}

func (t *tactics) describeArmies(f *[featureCount]int) {
	for at := range t.Occupied(t.side).All {
		u := t.UnitsIn(t.side, at)
		f[units], f[elephants] = f[units]+u.Count(), f[elephants]+int(u.Elephants)
		if t.Turn < t.LastTurn && t.Hostile(t.side).Has(at) {
			f[winterToll] += t.attrition(h.Ordeal{Column: u.Count()}) / (1 + 2*f[cardsLeft])
		}
	}
	hero, capital := [...]h.General{h.Rome: t.Latecomer, h.Carthage: t.Supreme}[t.side], t.Sides[t.foe].Capital
	if hero != 0 && !t.Dead.Has(hero) && (t.Posts[hero] != 0 || t.Generals[hero].Arrives <= t.LastTurn) {
		f[heroEarly] = 1
	}
	for g := range t.OnMap(t.side).All {
		stack, at := t.Stack(t.side, t.Posts[g]), t.Posts[g].Space()
		if t.Commander(stack.Generals) != g {
			continue
		}
		n := min(stack.Count(), 10)
		strength := n * (n + 2*t.Generals[g].Battle + 6 - t.Generals[g].Strategy)
		f[might], f[mightiest] = f[might]+strength, max(f[mightiest], strength)
		switch t.Spaces[at].Region {
		case h.Italy:
			f[mightInItaly] += strength
		case h.Spain:
			f[mightInSpain] += strength
		case h.Africa:
			f[mightInAfrica] += strength
		}
		if !t.Posts[g].IsInside() {
			danger := t.danger(g, stack, at)
			f[otherDangers], f[worstDanger] = f[otherDangers]+min(danger, f[worstDanger]), max(danger, f[worstDanger])
		}
		// His aim is the nearest province where the enemy has markers to lose.
		away := 12
		for p := range t.Scoring.All {
			if land := &t.Provinces[p]; !land.Spaces.And(t.Markers(t.foe)).Empty() {
				away = min(away, int(t.atlas.province[p][at]))
			}
		}
		if f[nearAims] += n * (12 - away); g == hero {
			f[heroMight], f[heroFromAim] = strength, away
		}
		f[capitalThreat] = max(f[capitalThreat], max(0, 8-int(t.atlas.space[capital][at]))*max(0, n-t.UnitsIn(t.foe, capital).Count()))
	}
}
