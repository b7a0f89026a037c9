package house

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/words"
)

// lastTurn is later than any battle's.
const lastTurn = 999

var roleKeys = []string{Attacker: "attacking", Defender: "defending"}

type reader struct {
	*Dialect
	file   *scenario.File
	troops []Troop
}

// Read reads house rules that may name some troops, and puts them into words in the file's head.
// It returns nil if none of them changes anything.
func (d *Dialect) Read(f *scenario.File, n *scenario.Node, troops []Troop) *Rules {
	r, count := reader{Dialect: d, file: f}, 0
	for _, t := range troops {
		if !slices.ContainsFunc(r.troops, func(o Troop) bool { return strings.EqualFold(o.Key, t.Key) }) {
			r.troops = append(r.troops, t)
		}
	}
	if n.IsList() {
		n.Errorf("write each house rule under its name, without a dash, as in \"Veterans: {when: {side: %s}, ...}\"", f.Sides[0].ID)
		return nil
	}
	var list []rule
	for key, value := range n.Map().All {
		if !value.Present() {
			continue
		}
		if count++; count > MaxRules {
			key.Errorf("a battle has at most %d house rules", MaxRules)
			break
		}
		if one := r.rule(key, value); one.effects != [effects]int{} {
			list, f.HouseRules = append(list, one), append(f.HouseRules, scenario.HouseRule{Name: one.name, Text: r.words(&one)})
		}
	}
	if list == nil {
		return nil
	}
	return &Rules{list}
}

func (r reader) rule(key, value *scenario.Node) rule {
	m := value.Map()
	one := r.conditions(m.Get("when").Map())
	key.Text(&one.name, scenario.MaxName)
	var known []string
	for e := range effects {
		if r.Effects[e] != "" {
			known = append(known, effectKeys[e])
		}
	}
	given := false
	for e := range effects {
		if r.Effects[e] == "" {
			given = m.Forbid(effectKeys[e], "%s means nothing in %s; use %s", effectKeys[e], r.Title, words.List(known, "or")) || given
			continue
		}
		n := m.Get(effectKeys[e])
		lo, hi := e.limits()
		if given = given || n.Present(); n.Unset().Int(&one.effects[e], lo, hi) && !r.serves(&one, e) {
			n.Errorf("%s does nothing for a unit%s", effectKeys[e], r.occasion(&one))
		}
	}
	for _, condition := range []string{"side", "role", "combat", "troops", "enemy_troops", "terrain", "leader", "outflanked"} {
		m.Forbid(condition, "%s is a condition: put it under when", condition)
	}
	if !given && value.IsMap() {
		key.Errorf("this house rule needs an effect: %s", words.List(known, "or"))
	}
	return one
}

func (r reader) conditions(m *scenario.Map) rule {
	one := rule{side: game.Nobody, roles: 1<<Attacker | 1<<Defender, combats: 1<<len(r.Combats) - 1, from: 1, to: lastTurn}
	if side := -1; r.file.Side(m.Get("side"), &side) {
		one.side = game.Side(side)
	}
	one.unit = r.pattern(m, "")
	if role := -1; scenario.OneOf(m.Get("role"), &role, "role", roleKeys) {
		one.roles = 1 << role
	}
	var kinds []string
	for _, c := range r.Combats {
		kinds = append(kinds, c.Key)
	}
	if combats := someOf(m.Get("combat"), "kind of combat", kinds); combats != 0 {
		one.combats = combats
	}
	one.enemy = r.pattern(m, "enemy_")
	from, to := m.Get("from_turn").Unset(), m.Get("to_turn").Unset()
	from.Int(&one.from, 1, lastTurn)
	if to.Int(&one.to, 1, lastTurn); one.to < one.from {
		to.Conflict(from, "to_turn comes before from_turn")
	}
	m.Forbid("turn", "give the turns as from_turn and to_turn")
	return one
}

// pattern reads the conditions on one party, whose keys have a prefix.
func (r reader) pattern(m *scenario.Map, prefix string) (p pattern) {
	names := make([]string, len(r.troops))
	for i, t := range r.troops {
		names[i] = t.Key
	}
	for _, item := range filled(m.Get(prefix + "troops")) {
		if i := 0; scenario.OneOf(item.Open(), &i, "troops", names) && !slices.Contains(p.troops, names[i]) {
			p.troops = append(p.troops, names[i])
		}
	}
	if key := prefix + "terrain"; r.Terrain == nil {
		m.Forbid(key, "%s means nothing in %s", key, r.Title)
	} else {
		p.terrain = someOf(m.Get(key), "terrain", r.Terrain)
	}
	p.leader = demanded(m.Get(prefix + "leader"))
	if key := prefix + "outflanked"; r.Outflanked == "" {
		m.Forbid(key, "%s means nothing in %s", key, r.Title)
	} else {
		p.outflanked = demanded(m.Get(key))
	}
	return p
}

// filled returns a list's items. An empty list could mean all or none.
func filled(n *scenario.Node) []*scenario.Node {
	if n.IsList() && len(n.List()) == 0 {
		n.Errorf("this list is empty: leave the condition out to allow any")
	}
	return n.List()
}

// someOf reads a list of names as a bit for each.
func someOf(n *scenario.Node, what string, names []string) (set uint32) {
	for _, item := range filled(n) {
		if i := 0; scenario.OneOf(item, &i, what, names) {
			set |= 1 << i
		}
	}
	return set
}

func demanded(n *scenario.Node) demand {
	switch on := false; {
	case !n.Unset().Bool(&on):
		return either
	case on:
		return must
	}
	return mustNot
}
