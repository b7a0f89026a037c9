package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/cca"
)

// The weights of a place.
const (
	// nearLeader is the worth of having a leader at hand, and joinLeader that of picking up a lone one.
	nearLeader = 15
	joinLeader = 115
	// cramped is the cost of a place with too little room behind it.
	cramped = 11
	// worksWorth is the worth of tearing down siege works.
	worksWorth = 65
	// restless is the least gain for which a piece leaves its hex.
	restless = 4
)

// mover is one unit whose places are being compared.
type mover struct {
	*cca.Kind
	stakes
	from  cca.Hex
	moved int
	// likes is the distance from the enemy at which it wants to be, and press how much it cares.
	likes, press int
	// company are the friends who may yet move up beside it.
	company cca.HexSet
	// friends are the others, and led means that it has a leader.
	friends cca.HexSet
	led     bool
}

// mover takes up the unit on a hex. Only one is in hand at a time.
func (t *tactics) mover(from cca.Hex, company cca.HexSet) mover {
	t.scout()
	t.threats.perils = t.threats.perils[:0]
	k := t.KindAt(from)
	m := mover{Kind: k, stakes: t.stakes(from), from: from, moved: t.Moved(from), likes: 1, company: company.Without(from)}
	m.friends, m.led = t.Units[t.side].Less(company).Without(from), t.Leaders[t.side].Has(from)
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

// try stands the mover on a hex, as if it had gone so many steps. It reports whether that picks up a leader.
func (t *tactics) try(m *mover, to cca.Hex, steps int) (joins bool) {
	joins = to != m.from && t.Leaders[t.side].Has(to)
	t.Shift(m.from, to, steps)
	return joins
}

func (t *tactics) untry(m *mover, to cca.Hex, joined bool) {
	if t.Shift(to, m.from, m.moved); joined {
		t.ShiftLeader(m.from, to)
	}
}

// promise is the worth of the mover going to a hex, before its dangers. With fight, it may then battle.
func (t *tactics) promise(m *mover, to cca.Hex, steps int, fight bool) int {
	around, here := to.Neighbours(), to.Set()
	friends := 2*around.And(m.friends).Count() + to.Within(2).And(m.company).Count()
	worth := min(friends, 4) * t.style.bond / 2
	if m.led || around.Or(here).Meets(t.Leaders[t.side]) {
		worth += nearLeader
	}
	gap := int(t.threats.gap[to])
	if worth -= m.press * max(gap-m.likes, (m.likes-gap)/2); gap <= 3 && t.Edge(t.side).Depth(to) < min(m.Retreat, 2) {
		worth -= cramped
	}
	if to != m.from && t.Leaders[t.side].Meets(here) {
		worth += joinLeader
	}
	if t.Works[t.foe].Meets(here) {
		worth += worksWorth
	}
	if t.Objectives(t.side).Meets(here) {
		worth += t.price[t.foe]
	}

	reach := 1
	if fight {
		reach = max(1, m.Range)
	}
	if !to.Within(reach).Meets(t.Pieces(t.foe)) {
		return worth
	}
	joined := t.try(m, to, steps)
	for enemy := range around.And(t.Units[t.foe]).All {
		if t.Outflanked(enemy) {
			worth += t.style.flank
		}
	}
	if fight {
		worth += t.bestBattle(to) * t.style.zeal / 100
	}
	t.untry(m, to, joined)
	return worth
}

// risk is the cost of the enemy attacks that the mover would invite on a hex.
func (t *tactics) risk(m *mover, to cca.Hex) int {
	if th := &t.threats; !th.melee.Or(th.fire).Has(to) {
		return 0
	}
	joined := t.try(m, to, 0)
	danger := t.danger(m, to)
	t.untry(m, to, joined)
	return danger * t.style.caution / 100
}

// standing is the worth of the mover being on a hex, with no battle of its own.
func (t *tactics) standing(m *mover, at cca.Hex) int {
	return t.promise(m, at, m.moved, false) - t.risk(m, at)
}

// survey values each of the mover's moves into t.worths, and returns the best worth, or floor if none beats it.
// Risk is the dear part, so it is worked out only for a hex whose promise could still make it the best.
func (t *tactics) survey(m *mover, fight bool, floor int) (best int) {
	var reach cca.Reach
	t.UnitReach(m.from, &reach)
	for to := range reach.Ends.All {
		t.worths[to] = t.promise(m, to, reach.Steps(to), fight)
	}
	best = floor
	for open := reach.Ends; ; {
		next, promise := cca.Off, best-1
		for to := range open.All {
			switch worth := t.worths[to]; {
			case worth > promise:
				next, promise = to, worth
			case worth < best:
				open = open.Without(to)
			}
		}
		if next == cca.Off {
			return best
		}
		t.worths[next] -= t.risk(m, next)
		best, open = max(best, t.worths[next]), open.Without(next)
	}
}

// The weights of a leader's place.
const (
	// inspires is the worth of each fighting unit in or next to his hex.
	inspires = 25
	// adrift is the cost of being alone, before any danger.
	adrift = 80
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

// rateMoves scores moves by what they add to the piece's staying put. Leaders are all looked at. Units
// are taken from the front, which clears the way for those behind, up to the first that wants to move.
func (t *tactics) rateMoves(options []cca.Action, scores []int32) {
	t.scout()
	fight, chosen, stay := t.Phase == cca.Moving, cca.Off, 0
	for waiting := t.Turn.ToMove; chosen == cca.Off && !waiting.Empty(); {
		from := waiting.First()
		for h := range waiting.All {
			if t.threats.gap[h] < t.threats.gap[from] {
				from = h
			}
		}
		m := t.mover(from, t.Turn.ToMove)
		stay = t.promise(&m, from, 0, fight) - t.risk(&m, from) + restless
		if waiting = waiting.Without(from); t.survey(&m, fight, stay) > stay {
			chosen = from
		}
	}
	for i, a := range options {
		switch {
		case a.Verb == cca.MoveLeader:
			scores[i] = int32(t.rateLeaderMove(a))
		case a.Verb == cca.Move && a.From == chosen:
			scores[i] = int32(t.worths[a.To] - stay)
		case a.Verb == cca.Move:
			scores[i] = ai.Unrated
		}
	}
}

func (t *tactics) rateLeaderMove(a cca.Action) int {
	gain := t.leaderPlace(a.From, a.To) - t.leaderPlace(a.From, a.From) - restless
	switch {
	case gain > 0 && t.Turn.ToMove.Has(a.From):
		return gain + 1000 // before his unit takes him along
	case gain > 0 && t.Turn.ToMove.Has(a.To):
		return 1 // after the unit, which his coming would stop
	}
	return gain
}
