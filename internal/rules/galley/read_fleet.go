package galley

import (
	"strings"

	"punica/internal/scenario"
)

// prices are what extras cost and add to speed, which count only as a fleet is read (NAV-3, NAV-4).
type prices struct {
	cost, speed                  [optionCount]int
	artillery, commander, famous int
}

// restricted marks the options that a class can have only if it lists them.
var restricted = [optionCount]bool{corvus: true, towers: true}

func (r *setupReader) extras(m *scenario.Map) {
	priced := func(key string, cost *int) *scenario.Map {
		extra := m.Need(key).Map()
		r.int(extra, "cost", cost, -9, 99)
		return extra
	}
	priced("artillery", &r.prices.artillery)
	var options [optionCount]*scenario.Map
	for o, name := range optionNames {
		options[o] = priced(name, &r.prices.cost[o])
		options[o].Get("speed").Int(&r.prices.speed[o], -2, 2)
	}
	r.int(options[corvus], "grapple", &r.CorvusBonus, 0, 5)
	r.int(options[towers], "boarding", &r.TowersBonus, 0, 5)
	r.length(options[harpax].Need("range"), &r.HarpaxRange, 0, 12*Inch)
	r.int(m.Need("admiral").Map(), "bonus", &r.AdmiralBonus, 0, 4)
	r.int(priced("commander", &r.prices.commander), "dice", &r.LeaderDice, 0, maxDice-maxStrength)
	r.length(priced("famous", &r.prices.famous).Need("speed"), &r.FamousSpeed, 0, 2*Inch)
}

// ships reads the classes (NAV-2).
func (r *setupReader) ships(n *scenario.Node) {
	icons := []string{"trireme", "quadrireme", "quinquereme", "flagship", "transport", "light-galley"}
	r.keyed(n, func(key string, m *scenario.Map) {
		c, icon := Class{Key: key, Name: strings.ReplaceAll(key, "-", " "), Save: noSave, Warship: true, Boards: true}, 0
		m.Get("name").Inherits().Text(&c.Name, scenario.MaxName)
		scenario.OneOf(m.Get("icon"), &icon, "icon", icons)
		c.Icon = icons[icon]
		r.length(m.Need("speed"), &c.Speed, Inch, 10*Inch)
		r.int(m, "ram", &c.Ram, 0, maxStrength)
		m.Get("save").Int(&c.Save, 2, 6)
		r.int(m, "hull", &c.Hull, 1, maxStrength)
		r.int(m, "oars", &c.Oars, 0, 8)
		r.int(m, "marines", &c.Marines, 0, maxStrength)
		m.Get("artillery").Int(&c.Guns, 0, 4)
		r.int(m, "squadron", &c.largest, 1, maxSquadron)
		r.int(m, "points", &c.Points, 1, 99)
		m.Get("deep").Bool(&c.Deep)
		m.Get("warship").Bool(&c.Warship)
		m.Get("boards").Bool(&c.Boards)
		for _, item := range m.Get("may").List() {
			if o := corvus; scenario.OneOf(item, &o, "option", optionNames) {
				c.may[o] = true
			}
		}
		r.classes = append(r.classes, c)
	})
}

// fleet reads a side's squadrons and leaders, and holds them to its points.
func (r *setupReader) fleet(n *scenario.Node) (fleet Fleet) {
	m := n.Map()
	m.Get("commanders").Int(&fleet.Commanders, 0, MaxShips)
	points, warships := fleet.Commanders*r.prices.commander, 0
	var flag *scenario.Node
	list := m.Need("squadrons")
	for _, item := range list.List() {
		squadron, admiral := r.squadron(item.Map())
		if squadron.admiral && flag != nil {
			admiral.Conflict(flag, "a fleet has only one admiral")
		} else if squadron.admiral {
			flag = admiral
		}
		points += squadron.Size*squadron.Points + pick(squadron.famous, r.prices.famous, 0)
		warships += pick(squadron.Warship, squadron.Size, 0)
		fleet.Squadrons = append(fleet.Squadrons, squadron)
	}
	limit, budget := 0, m.Get("points")
	switch limited := budget.Int(&limit, 1, 9999); {
	case !r.need(list.Present()) || r.faulty:
	case warships == 0:
		r.errorf(list, "a fleet needs a warship")
	case fleet.Commanders > warships-pick(flag != nil, 1, 0):
		r.errorf(m.Get("commanders"), "there are more leaders than warships; a ship takes only one")
	case limited && points > limit:
		r.errorf(budget, "the fleet costs %d points, which is more than its %d", points, limit)
	}
	return fleet
}

func (setup *Setup) classKeys() (keys []string) {
	for _, c := range setup.classes {
		keys = append(keys, c.Key)
	}
	return keys
}

// hulls reads the class and number of a squadron's ships.
func (r *setupReader) hulls(m *scenario.Map) Squadron {
	q, class := Squadron{Size: 1, Class: Class{largest: maxSquadron}}, 0
	if r.need(scenario.OneOf(m.Need("class").Open(), &class, "class of ship", r.classKeys())) {
		q.Class = r.classes[class]
	}
	if n := m.Get("ships").Within(1, maxSquadron); !n.Int(&q.Size, 1, pick(q.largest > 0, q.largest, maxSquadron)) && n.Present() {
		q.Size, r.faulty = 0, true
	}
	return q
}

// squadron reads ships and how they are fitted out (NAV-3), and returns where it names an admiral.
func (r *setupReader) squadron(m *scenario.Map) (Squadron, *scenario.Node) {
	q, guns := r.hulls(m), 0
	known := q.Key != ""
	if n := m.Get("artillery"); n.Int(&guns, 0, 4) && known && guns > q.Guns {
		r.errorf(n, "a %s has room for %d artillery, not %d", q.Name, q.Guns, guns)
	}
	q.Guns, q.Points = guns, q.Points+guns*r.prices.artillery
	var has [optionCount]bool
	for _, n := range m.Get("with").List() {
		switch o := corvus; {
		case !scenario.OneOf(n, &o, "option", optionNames) || !known:
		case has[o] || o == elite && has[poor] || o == poor && has[elite]:
			r.errorf(n, "a squadron has each option once, and one quality of crew")
		case restricted[o] && !q.may[o]:
			r.errorf(n, "a %s cannot have %v", q.Name, n)
		case o == harpax && guns == 0:
			r.errorf(n, "a harpax needs artillery to throw it")
		default:
			if has[o], q.Points = true, q.Points+r.prices.cost[o]; !r.Basic {
				q.has[o], q.Speed = true, q.Speed+int64(r.prices.speed[o])*Inch
			}
		}
	}
	q.Speed, q.Points = max(q.Speed, Inch), max(q.Points, 1)
	leader, kind := m.Get("leader").Unset(), 0
	q.admiral = scenario.OneOf(leader, &kind, "leader", []string{"admiral", "famous"})
	q.famous = kind == 1
	return q, leader
}
