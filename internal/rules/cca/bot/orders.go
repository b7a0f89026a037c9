package bot

import (
	"slices"

	"punica/internal/rules/cca"
)

// gainMemory holds what an order would gain each unit, for one position. The card and
// each order after it are chosen on the same board, so they share the work.
type gainMemory struct {
	position
	// sets has one entry for each card effect met, the ordinary rules first.
	sets []gainSet
}

// position is all that a gain depends on, apart from the card.
type position struct {
	field     *cca.Field
	placement cca.Placement
	works     [2]cca.HexSet
	aims      cca.HexSet
	price     [2]int
	quiet     int
	turns     [2]int
	style     *style
	side      int
}

type gainSet struct {
	effects cca.Effects
	known   cca.HexSet
	gain    [cca.Hexes]int32
}

func (m *gainMemory) check(t *tactics) {
	if t.Phase != cca.Playing && t.Phase != cca.Ordering {
		return
	}
	if now := (position{t.Field, t.Placement, t.Works, t.Objectives(t.side), t.price, t.Quiet, t.Turns, t.style, int(t.side)}); now != m.position {
		m.position, m.sets = now, append(m.sets[:0], gainSet{})
	}
}

func (m *gainMemory) under(e *cca.Effects) *gainSet {
	for i := range m.sets {
		if m.sets[i].effects == *e {
			return &m.sets[i]
		}
	}
	m.sets = append(m.sets, gainSet{effects: *e})
	return &m.sets[len(m.sets)-1]
}

// gain is what an order under the turn's card would be worth to the unit on a hex.
func (t *tactics) gain(set *gainSet, from cca.Hex) int {
	if set.known.Has(from) {
		return int(set.gain[from])
	}
	if plain := &t.gains.sets[0]; set != plain && t.plainFor(t.KindAt(from)) {
		set.known, set.gain[from] = set.known.With(from), int32(t.gain(plain, from))
		return int(set.gain[from])
	}
	ordered := t.Turn.Ordered
	t.Turn.Ordered = from.Set()
	m := t.mover(from, from.Neighbours().And(t.Units[t.side]))
	risk := t.risk(&m, from)
	idle := t.promise(&m, from, 0, false) - risk
	best := t.survey(&m, true, t.promise(&m, from, 0, true)-risk)
	t.Turn.Ordered = ordered
	set.known, set.gain[from] = set.known.With(from), int32(best-idle)
	return best - idle
}

// plainFor reports whether the turn's card changes nothing for a kind of unit.
func (t *tactics) plainFor(k *cca.Kind) bool {
	e := *t.Turn.Effects()
	if e.MoveCap >= max(k.Move, k.Charge) {
		e.MoveCap = 0
	}
	e.PassThrough = e.PassThrough && k.LightFoot()
	return e == cca.Effects{}
}

// leaderGain is what an order of his own would be worth to the leader on a hex.
func (t *tactics) leaderGain(from cca.Hex) int {
	idle := t.leaderPlace(from, from)
	best := idle
	var reach cca.Reach
	t.LeaderReach(from, &reach)
	for to := range reach.Ends.All {
		best = max(best, t.leaderPlace(from, to))
	}
	// Leaving a unit wastes an order unless it is clearly better.
	if t.KindAt(from) != nil {
		return best - idle - inspires
	}
	return best - idle
}

// worth is what an order to one piece is worth. A unit's order is never worse than none.
func (t *tactics) worth(a cca.Action) int {
	if a.Verb == cca.OrderLeader {
		return t.leaderGain(a.From)
	}
	return t.gain(t.gains.under(t.Turn.Effects()), a.From) + 1
}

// fill gives the best order on offer until none is left, and returns their worth. The caller restores the turn.
func (t *tactics) fill() (total int) {
	for {
		units, leaders := t.Orderable()
		set := t.gains.under(t.Turn.Effects())
		best, worth := cca.Action{}, 0
		for h := range units.All {
			if w := t.gain(set, h) + 1; w > worth {
				best, worth = cca.Action{Verb: cca.Order, From: h}, w
			}
		}
		for h := range leaders.Less(t.Units[t.side]).All {
			if w := t.leaderGain(h); w > worth {
				best, worth = cca.Action{Verb: cca.OrderLeader, From: h}, w
			}
		}
		if worth == 0 {
			return total
		}
		t.Order(best)
		total += worth
	}
}

// chain is the worth of a first order under a card that orders linked pieces, with those that could follow it.
func (t *tactics) chain(a cca.Action) int {
	if face := t.Turn.Acts.Face(); face.Method == cca.ByLine && face.Most == 0 {
		units, _ := t.Orderable()
		return t.sum(a.From.Set().Spread(units))
	}
	turn := t.Turn
	t.Order(a)
	total := t.worth(a) + t.fill()
	t.Turn = turn
	return total
}

func (t *tactics) sum(units cca.HexSet) (total int) {
	set := t.gains.under(t.Turn.Effects())
	for h := range units.All {
		total += t.gain(set, h) + 1
	}
	return total
}

func (t *tactics) linked() bool {
	method := t.Turn.Acts.Face().Method
	return !t.Turn.Fallback && (method == cca.ByLine || method == cca.ByLeader)
}

func (t *tactics) rateOrder(a cca.Action) int {
	switch {
	case a.Verb == cca.Done:
		return 0
	case a.Verb == cca.RallyUnit:
		return t.rallyWorth(a.From)
	case t.linked() && t.Turn.Given() == 0:
		return t.chain(a)
	}
	return t.worth(a)
}

// rallyWorth is what one block is worth to the unit on a hex: most when it is nearly lost.
func (t *tactics) rallyWorth(at cca.Hex) int {
	s := t.stakes(at)
	return s.block + s.last/(2*t.Blocks(at))
}

// rateCard is what a card would gain now, less what it is worth keeping for.
func (t *tactics) rateCard(card cca.Card) int {
	turn, phase := t.Turn, t.Phase
	t.Begin(card)
	worth := t.cardGain()
	t.Turn, t.Phase = turn, phase
	return worth - keep[card]
}

func (t *tactics) cardGain() (best int) {
	method := t.Turn.Acts.Face().Method
	switch {
	case t.linked():
		units, leaders := t.Orderable()
		if method == cca.ByLeader && !t.Commanders().Empty() {
			units = units.And(t.Commanders())
		}
		for h := range units.All {
			best = max(best, t.chain(cca.Action{Verb: cca.Order, From: h}))
		}
		for h := range leaders.All {
			best = max(best, t.chain(cca.Action{Verb: cca.OrderLeader, From: h}))
		}
		return best
	case method == cca.ByRally && !t.Turn.Fallback:
		// Each die restores a given unit one time in three.
		for h := range t.Ralliable().All {
			best += t.rallyWorth(h) * min(3*t.Lost(h), t.Turn.Command) / 3
		}
		return min(best, 130*t.Turn.Command)
	case method == cca.ByDice:
		// About half of the dice order a unit that matters.
		var gains [cca.MaxUnits]int
		set, n := t.gains.under(t.Turn.Effects()), 0
		for h := range t.Units[t.side].All {
			gains[n], n = -t.gain(set, h), n+1
		}
		slices.Sort(gains[:n])
		for _, gain := range gains[:min(n, t.Turn.Command)] {
			best -= gain / 2
		}
		return best
	}
	return t.sum(t.Turn.Ordered) + t.fill()
}

// keep is what each card is worth holding for a better moment.
var keep = [...]int{
	cca.ThreeLeft: 25, cca.ThreeCentre: 35, cca.ThreeRight: 26, cca.TwoCentre: 12,
	cca.FourLeft: 50, cca.FourCentre: 115, cca.FourRight: 45, cca.CoordinatedAttack: 35, cca.OutFlanked: 75,
	cca.LightTroops: 50, cca.MediumTroops: 80, cca.HeavyTroops: 80, cca.OrderMounted: 16,
	cca.LeadershipAny: 130, cca.InspiredLeft: 21, cca.InspiredCentre: 95, cca.InspiredRight: 35,
	cca.LineCommand: 150, cca.DoubleTime: 230, cca.MountedCharge: 55, cca.ClashOfShields: 190, cca.DarkenTheSky: 45,
	cca.MoveFireMove: 50, cca.Rally: 210, cca.Spartacus: 90, cca.CounterAttack: 85, cca.FirstStrike: 290,
}
