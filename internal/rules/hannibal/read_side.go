package hannibal

import (
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/words"
)

func (r *reader) nation(side game.Side, m *scenario.Map) {
	capital := m.Need("capital")
	r.Sides[side] = Nation{r.file.Sides[side], r.city(capital), armyLists(r.linkNode(m, "army_lists"))}
	if at := r.Sides[side].Capital; r.Cities.Has(at) && !r.start.Held[side].Has(at) {
		capital.Errorf("%s must start as this side's, to be its capital", r.Spaces[at].Name)
	}
	for key, value := range m.Get("units").Map().All {
		r.place(side, key, value, false)
	}
	if side == Carthage {
		herd := 0
		for key, value := range m.Get("elephants").Map().All {
			if herd += r.place(side, key, value, true); herd > mostElephants {
				value.Errorf("at most %d elephant units exist at once", mostElephants)
			}
		}
	}
	for key, value := range m.Need("generals").Map().All {
		if name, ok := newName(key, "general", r.generalKeys, MaxGenerals-1); ok {
			r.generalKeys = append(r.generalKeys, words.Slug(name))
			r.general(side, General(len(r.generalKeys)), name, value.Map())
		}
	}
}

// place reads units at the start, and returns their number.
func (r *reader) place(side game.Side, key, value *scenario.Node, elephants bool) (n int) {
	at := r.space(key)
	if !value.Unset().Int(&n, 0, 30) || at == Nowhere || n == 0 {
		return 0
	}
	u := Units{Regular: uint8(n)}
	if elephants {
		u = Units{Elephants: uint8(n)}
	}
	if r.start.Field[side.Other()].Has(at) {
		key.Errorf("both sides have units at %s", r.Spaces[at].Name)
	}
	r.start.addUnits(side, at.Outside(), u)
	return n
}

func (r *reader) general(side game.Side, g General, name string, m *scenario.Map) {
	l := &r.Generals[g]
	*l = Leader{Name: name, key: words.Slug(name), Side: side, CampaignMove: ordinaryMove}
	r.Staff[side] |= One(g)
	m.Need("strategy").Int(&l.Strategy, 1, raisingOps)
	m.Need("battle").Int(&l.Battle, 1, 5)
	for _, gift := range []struct {
		key  string
		into *int
	}{
		{"intercept", &l.Intercept}, {"avoid", &l.Avoid}, {"pursue", &l.Pursue}, {"cancel", &l.Cancel},
		{"counter_attacking", &l.CounterAttacking}, {"counter_defending", &l.CounterDefending},
		{"tactical_attacking", &l.TacticalAttacking}, {"tactical_defending", &l.TacticalDefending},
	} {
		*gift.into = l.Battle
		m.Get(gift.key).Inherits().Int(gift.into, 1, 5)
	}
	l.Confined, l.Home, l.HomeStrategy = region(m.Get("confined")), region(m.Get("home")), l.Strategy
	m.Get("home_strategy").Inherits().Int(&l.HomeStrategy, 1, raisingOps)
	m.Get("naval").Int(&l.Naval, -3, 3)
	m.Get("siege").Int(&l.Siege, -3, 3)
	m.Get("campaign_move").Int(&l.CampaignMove, ordinaryMove, longestMove)
	m.Get("probes").Bool(&l.Probes)
	m.Get("two_dice").Bool(&l.TwoDice)
	m.Get("strips").Bool(&l.Strips)
	m.Get("storms").Bool(&l.Storms)
	start := m.Get("at")
	at := r.space(start)
	if r.start.post(g, at.Outside()); at != Nowhere && l.Confined != NoRegion && r.Spaces[at].Region != l.Confined {
		start.Errorf("%s is confined to %s, and cannot start at %s", name, regionNames[l.Confined], r.Spaces[at].Name)
	}
	if side == Carthage {
		if supreme, on := m.Get("supreme"), false; supreme.Bool(&on) && on {
			only(supreme, &r.Supreme, g, "is supreme")
		}
		if at == Nowhere {
			r.start.Displaced |= One(g)
		}
		return
	}
	if consul, on := m.Get("consul"), false; consul.Bool(&on) && on {
		if r.start.Consuls |= One(g); !start.Present() || r.start.Consuls.Count() > 2 {
			consul.Errorf("there are at most two consuls, and each needs a space under at")
		}
	}
	m.Get("escort").Int(&l.Escort, 0, largestArmy)
	if arrives := m.Get("arrives"); arrives.Int(&l.Arrives, 2, longestWar) {
		if only(arrives, &r.Latecomer, g, "arrives late"); start.Present() {
			arrives.Conflict(start, "a general either starts on the map or arrives later")
		}
	}
}

func only(n *scenario.Node, role *General, g General, does string) {
	if *role != 0 {
		n.Errorf("only one general %s", does)
	}
	*role = g
}

func (r *reader) levies(n *scenario.Node) {
	if len(n.List()) > largestArmy {
		n.Errorf("Carthage has at most %d reinforcements", largestArmy)
	}
	for _, item := range n.List() {
		m := item.Map()
		l := Levy{City: r.city(m.Get("holding_city")), Province: r.province(m.Get("holding")), Reach: r.World}
		for _, city := range m.Get("cities").List() {
			l.Cities = l.Cities.With(r.city(city))
		}
		if in := region(m.Get("generals_in")); in != NoRegion {
			l.Reach = r.Regions[in]
		}
		r.Levies = append(r.Levies, l)
	}
}
