package cca

import (
	"slices"

	"punica/internal/scenario"
)

func (r *setupReader) army(side int, m *scenario.Map, troops []Troop) {
	army := &r.Armies[side]
	cards := m.Need("cards")
	cards.Int(&army.Cards, 1, MaxCards)
	m.Need("banners").Int(&army.Banners, 1, MaxBanners)

	extra := m.Get("extra_cards")
	army.CardsAfterTurns = r.triggers(extra.Map().Get("after_turns"), maxTurns)
	army.CardsAtBanners = r.triggers(extra.Map().Get("at_banners"), MaxBanners)
	if most := army.Cards + len(army.CardsAfterTurns) + len(army.CardsAtBanners); most > MaxCards {
		extra.Conflict(cards, "cards and extra_cards make a hand of %d; the limit is %d", most, MaxCards)
	}

	army.Walls = r.claimAll(m.Get("walls"), &r.groundAt, "terrain")
	army.Works = r.claimAll(m.Get("works"), &r.groundAt, "terrain")
	army.Objectives = r.claimAll(m.Get("objectives"), &r.objectiveAt[side], "objective of this side")
	army.Units, army.Troops = r.units(m.Need("units"), troops), troops

	leaders := m.Get("leaders").Count(0, MaxLeaders)
	for _, item := range leaders.List() {
		if l, ok := r.leader(item); ok {
			army.Leaders = append(army.Leaders, l)
		}
	}
	if len(army.Leaders) > MaxLeaders {
		leaders.Errorf("a side has at most %d leaders, not %d", MaxLeaders, len(army.Leaders))
	}
}

// triggers reads the turns or the banners that each bring one extra card.
func (*setupReader) triggers(n *scenario.Node, last int) []int {
	var numbers []int
	for _, item := range n.List() {
		var number int
		switch {
		case !item.Int(&number, 1, last):
		case slices.Contains(numbers, number):
			item.Errorf("%d is listed twice; each brings one card", number)
		default:
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// units reads an army's units in the order of their hexes, so that the order of a file's keys never changes a game.
func (r *setupReader) units(n *scenario.Node, troops []Troop) []UnitSetup {
	var units []UnitSetup
	listed := 0
	for key, list := range n.Map().All {
		// A unit of an unknown type still takes up its hex.
		var troop *Troop
		if i := 0; chooseTroop(key, &i, troops) {
			troop = new(troops[i])
		}
		for _, item := range list.List() {
			listed++
			if u, ok := r.unit(item, troop); ok {
				units = append(units, u)
			}
		}
	}
	if n.IsMap() && listed == 0 {
		n.Errorf("a side needs at least one unit")
	}
	if len(units) > MaxUnits {
		n.Errorf("a side has at most %d units, not %d", MaxUnits, len(units))
	}
	slices.SortFunc(units, func(a, b UnitSetup) int { return int(a.At) - int(b.At) })
	return units
}

// unit reads a hex, or a hex and the blocks of a weakened unit.
func (r *setupReader) unit(n *scenario.Node, troop *Troop) (u UnitSetup, ok bool) {
	u.Troop = troop
	if n.IsMap() {
		m, full := n.Map(), MaxBlocks
		if troop != nil {
			full = troop.Blocks
		}
		n = m.Need("at")
		if blocks := full; m.Get("blocks").Within(1, MaxBlocks).Inherits().Int(&blocks, 1, full) && blocks < full {
			u.Blocks = blocks
		}
	}
	u.At, ok = r.claim(n, &r.unitAt, "unit")
	return u, ok
}

// leader reads a hex, or a hex with the leader's name and traits.
func (r *setupReader) leader(n *scenario.Node) (l LeaderSetup, ok bool) {
	l.Banners = 1
	if n.IsMap() {
		m := n.Map()
		m.Get("name").Text(&l.Name, scenario.MaxName)
		n = m.Need("at")
		m.Get("banners").Int(&l.Banners, 0, MaxBanners)
		m.Get("steadfast").Bool(&l.Steadfast)
	}
	l.At, ok = r.claim(n, &r.leaderAt, "leader")
	return l, ok
}
