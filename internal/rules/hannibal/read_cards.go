package hannibal

import (
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/words"
)

// counts bounds the count of each effect that has one, and gives its usual value.
var counts = [effects]struct{ lo, hi, usual int }{
	Landing: {1, 10, 1}, Elephants: {1, 4, 2}, Recruits: {1, 10, 2}, Sortie: {1, 2, 1}, FleetRelief: {1, 2, 2}, Resistance: {1, 2, 2},
	Uprising: {1, 10, 1}, Alliance: {1, 9, 3}, Diplomacy: {1, 9, 1}, Epidemic: {-3, 3, 0}, Pestilence: {-3, 3, 1}, Shortage: {1, 9, 3},
	Guide: {1, 6, 3}, Campaign: {1, 5, 2}, Pirates: {1, 10, 3}, ForceMarch: {ordinaryMove, longestMove, longestMove},
	HostileTribes: {1, 10, 5}, BadWeather: {1, 3, 2}, Fright: {1, 5, 2}, Storms: {-3, 3, 2},
}

// owners gives the only side that some effects can serve.
var owners = map[Effect]game.Side{
	Elephants: Carthage, NavalVictory: Carthage, SiegeTrain: Carthage, KeepOut: Carthage, Charm: Carthage, Pirates: Carthage,
	KeepHome: Rome, Fright: Rome,
}

func (r *reader) cards(n *scenario.Node) {
	for key, value := range n.Map().All {
		var number int
		if !key.Int(&number, 1, MaxCards) {
			continue
		}
		if r.Box.Has(Card(number)) {
			key.Errorf("there is already a card %d", number)
		}
		c, m := Card(number), value.Map()
		f := &r.Cards[c]
		m.Need("name").Text(&f.Name, scenario.MaxName)
		m.Need("ops").Int(&f.Ops, 1, raisingOps)
		named(m.Need("effect"), &f.Effect, "effect", effectNames)
		side, given := int(game.Nobody), m.Get("side")
		r.file.Side(given, &side)
		if owner, ok := owners[f.Effect]; ok {
			if side != int(owner) && side != int(game.Nobody) {
				given.Errorf("only %s can use this effect", r.Sides[owner].Name)
			}
			side = int(owner)
		}
		count := counts[f.Effect]
		if f.Side, f.Count = game.Side(side), count.usual; count.hi > 0 {
			m.Get("count").Within(-3, 10).Inherits().Int(&f.Count, count.lo, count.hi)
		}
		for _, item := range m.Get("needs").List() {
			var c Condition
			named(item, &c, "condition", conditionNames)
			f.Needs |= One(c)
		}
		f.Holding = r.province(m.Get("holding"))
		r.reach(f, m)
		r.Box |= One(c)
		r.Having[f.Effect] |= One(c)
	}
}

// reach reads where a card applies: everywhere, unless it names regions, provinces or spaces.
func (r *reader) reach(f *Face, m *scenario.Map) {
	var names []string
	for _, item := range m.Get("regions").List() {
		in := region(item)
		f.Where, names = f.Where.Or(r.Regions[in]), append(names, regionNames[in])
	}
	for _, item := range m.Get("provinces").List() {
		p := r.province(item)
		f.Where, names = f.Where.Or(r.Provinces[p].Spaces), append(names, r.Provinces[p].Name)
	}
	for _, item := range m.Get("spaces").List() {
		at := r.space(item)
		f.Where, names = f.Where.With(at), append(names, r.Spaces[at].Name)
	}
	if f.place = words.List(names, "or"); names == nil {
		f.Where = r.World
	}
	for at := range f.Where.All {
		f.Provinces |= One(r.Spaces[at].Province)
	}
	if f.Effect != AlliesDesert {
		return
	}
	f.Provinces = 0
	for _, item := range m.Need("allies").List() {
		f.Provinces |= One(r.province(item))
	}
}
