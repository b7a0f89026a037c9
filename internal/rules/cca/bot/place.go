package bot

import "punica/internal/rules/cca"

// The weights of a place.
const (
	// nearLeader is the worth of having a leader at hand, and joinLeader that of picking up a lone one.
	nearLeader = 20
	joinLeader = 150
	// cramped is the cost of a place with too little room behind it.
	cramped = 12
	// worksWorth is the worth of tearing down siege works.
	worksWorth = 40
	// restless is the least gain for which a piece leaves its hex.
	restless = 4
)

// mover is one unit whose places are being compared.
type mover struct {
	exposure
	from  cca.Hex
	moved int
	// likes is the distance from the enemy at which it wants to be, and press how much it cares.
	likes, press int
	// company are the friends who may yet move up beside it.
	company cca.HexSet
}

func (t *tactics) mover(from cca.Hex, company cca.HexSet) mover {
	t.scout()
	k := t.KindAt(from)
	m := mover{exposure: exposure{k, t.stakes(from)}, from: from, moved: t.Moved(from), likes: 1, company: company.Without(from)}
	m.press = t.style.press + min(max(0, t.Quiet-patience), 40)*4
	if k.Range > 0 && !k.Swords {
		m.likes = k.Range
	}
	// Heavy troops are slow, and must set out first; a shattered unit is better kept out of it.
	switch blocks := t.Blocks(from); {
	case blocks == 1 && k.Blocks > 2 && t.Quiet < 3*patience:
		m.likes, m.press = 5, m.press/2
	case k.Move == 1:
		m.press += m.press / 2
	}
	return m
}

// standing is the worth of the mover's present place, any battle of its own aside.
func (t *tactics) standing(m *mover, at cca.Hex) int {
	around := at.Neighbours()
	friends := 2*around.And(t.Units[t.side].Less(m.company)).Count() + at.Within(2).And(m.company).Count()
	worth := min(friends, 4) * t.style.bond / 2
	if at.Within(1).Meets(t.Leaders[t.side]) {
		worth += nearLeader
	}
	gap := int(t.threats.gap[at])
	if worth -= m.press * max(gap-m.likes, (m.likes-gap)/2); gap <= 3 && t.Edge(t.side).Depth(at) < min(m.Retreat, 2) {
		worth -= cramped
	}
	if t.House.Outflanking {
		for enemy := range around.And(t.Units[t.foe]).All {
			if t.Outflanked(enemy) {
				worth += t.style.flank
			}
		}
	}
	return worth - t.danger(at, &m.exposure)*t.style.caution/100
}

// visit is the worth of the mover going to a hex in so many steps. With fight, it may then battle.
func (t *tactics) visit(m *mover, to cca.Hex, steps int, fight bool) (worth int) {
	joins := to != m.from && t.Leaders[t.side].Has(to)
	if joins {
		worth += joinLeader
	}
	if t.Works[t.foe].Has(to) {
		worth += worksWorth
	}
	if t.Objectives(t.side).Has(to) {
		worth += t.price[t.foe]
	}
	t.Shift(m.from, to, steps)
	if worth += t.standing(m, to); fight {
		worth += t.bestBattle(to) * t.style.zeal / 100
	}
	if t.Shift(to, m.from, m.moved); joins {
		t.ShiftLeader(m.from, to)
	}
	return worth
}

// The weights of a leader's place.
const (
	// inspires is the worth of each fighting unit in or next to his hex.
	inspires = 25
	// adrift is the cost of being alone, before any danger.
	adrift = 90
)

// leaderPlace is the worth of a hex for the leader who is on another.
func (t *tactics) leaderPlace(from, to cca.Hex) int {
	t.scout()
	th, price := &t.threats, t.leaderPrice(from)
	front := to.Within(1).And(t.Units[t.side])
	worth := inspires*front.And(th.melee).Count() + inspires/3*front.Count() - 6*int(th.gap[to])
	k := t.KindAt(to)
	switch {
	case k == nil && th.melee.Has(to):
		return worth - adrift - price/3
	case k == nil && th.fire.Has(to):
		return worth - adrift - price/6
	case k == nil:
		return worth - adrift
	case k.Arm == cca.Elephant:
		return worth - adrift
	case th.melee.Has(to):
		worth -= price / (8 * t.Blocks(to))
	}
	return worth + 4*k.Attack*t.Blocks(to)
}

// rateMoves scores each move by what it adds to the piece's staying put.
func (t *tactics) rateMoves(options []cca.Action, scores []int32) {
	fight := t.Phase == cca.Moving
	var m mover
	var reach cca.Reach
	stay, last := 0, cca.Action{}
	for i, a := range options {
		next := a.Verb != last.Verb || a.From != last.From
		switch last = a; a.Verb {
		case cca.Move:
			if next {
				m = t.mover(a.From, t.Turn.ToMove)
				t.UnitReach(a.From, &reach)
				stay = t.visit(&m, a.From, 0, fight)
			}
			scores[i] = int32(t.visit(&m, a.To, reach.Steps(a.To), fight) - stay - restless)
		case cca.MoveLeader:
			gain := t.leaderPlace(a.From, a.To) - t.leaderPlace(a.From, a.From) - restless
			if gain > 0 && t.Turn.ToMove.Has(a.To) {
				gain = 1 // the unit moves first, or his coming would stop it
			}
			scores[i] = int32(gain)
		}
	}
}
