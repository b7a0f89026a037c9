package onehour

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scenario"
)

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[Order]{
	ID:    "onehour",
	Title: "One-Hour Wargames",
	Options: []scenario.Option{
		scenario.Switch("punic", "Punic variant", "OHW-22",
			"Armies of Rome and Carthage, each with a general, in place of the book's four troop types. Towns are closed."),
		scenario.Switch("chance_cards", "Chance cards", "SOLO-19", "Each side draws a card at the start of its turn."),
		scenario.Choice("decks", "Chance decks", "SOLO-21",
			"National decks give Rome one more Rally, and Carthage one more Initiative.",
			"common", "Common", "national", "National"),
		sightOption(),
		scenario.Choice("pivot_max", "Widest pivot", "OHW-6", "How far a unit may pivot before it advances, and again after.",
			"45", "45°", "90", "90°", "180", "Any").Default("180"),
	},
	Read:   readOrder,
	Manual: Dialect.Explain(manual, ""),
}

func sightOption() scenario.Option {
	o := scenario.Switch("sight", "Line of sight", "OHW-17", "Woods, towns and hills block shots, unless the shooter or the target is in them.")
	o.Value = scenario.On
	return o
}

// reader fills a Setup from a file.
type reader struct{ *Setup }

// readOrder reads a scenario, and checks all that [New] trusts.
func readOrder(f *scenario.File) Order {
	r := reader{&Setup{
		Table: geom.Rect{Max: geom.Vec{X: 36 * Inch, Y: 36 * Inch}}, Base: 4 * Inch, Turns: 15,
		Punic: f.On("punic"), ChanceCards: f.On("chance_cards"), Sight: f.On("sight"), PivotMax: f.Number("pivot_max"),
	}}
	order := Order{Setup: r.Setup, National: f.Option("decks") == "national"}
	attacker := 0
	f.Side(f.Body.Need("attacker"), &attacker)
	order.Attacker = game.Side(attacker)
	ruler.Read(f.Body.Get("base"), &r.Base, 3*Inch, 8*Inch)
	if n := f.Body.Get("table"); n.Present() {
		if size, ok := r.lengths(n, 2, "a width and a depth, such as [36, 36]"); ok && min(size[0], size[1]) < 4*r.Base {
			n.Errorf("the table needs to be at least four bases each way")
		} else if ok {
			r.Table.Max = geom.Vec{X: size[0], Y: size[1]}
		}
	}
	f.Body.Get("turns").Int(&r.Turns, 1, 40)
	r.troops(f.Body.Get("troops").Map())
	order.HouseRules = ReadHouseRules(f, f.Body.Get("house_rules"), r.Troops)
	layout := r.layout(f.Body)
	layout.Name, r.Layouts = f.Title, []*Layout{layout}
	if r.Punic {
		r.national = [2][]Roster{punicRosters(r.Troops, Rome), punicRosters(r.Troops, Carthage)}
	}
	for side := range game.Nobody {
		order.Forces[side] = r.force(side, f)
		if !r.Punic && !r.listed[side] {
			r.own[side] = bookRosters(r.Troops, layout.Roles[side^order.Attacker].Units)
		}
	}
	r.drawLegend()
	return order
}

func (r reader) force(side game.Side, f *scenario.File) Force {
	head, m := f.Sides[side], f.Armies[side]
	force := Force{ID: head.ID, Name: head.Name, Adjective: head.Adjective, Nation: Nation(side), Armies: 1}
	nations := []string{Rome: "rome", Carthage: "carthage"}
	if i := slices.Index(nations, head.ID); i >= 0 {
		force.Nation = Nation(i)
	}
	scenario.OneOf(m.Get("nation").Inherits(), &force.Nation, "nation", nations)
	scenario.OneOf(m.Get("commander"), &force.Commander, "commander", commanderNames)
	m.Get("armies").Int(&force.Armies, 1, 9)
	if n := m.Get("deck"); n.Present() {
		r.decks[side] = new(Pile)
		for card, key := range cardKeys {
			copies := 0
			n.Map().Get(strings.ReplaceAll(key, "-", "_")).Int(&copies, 0, 40)
			r.decks[side][card] = uint8(copies)
		}
	}
	army, table := m.Get("army"), m.Get("army_table").Count(6, 6)
	switch rows := table.List(); {
	case army.Present() && table.Present():
		table.Conflict(army, "give army or army_table, not both")
	case army.Present():
		r.own[side] = []Roster{r.roster(army)}
	case table.Present() && len(rows) != 6:
		table.Errorf("army_table needs six armies, one for each face of the die, not %d", len(rows))
	default:
		for _, row := range rows {
			r.own[side] = append(r.own[side], r.roster(row))
		}
	}
	r.listed[side] = r.own[side] != nil
	return force
}

func (r reader) roster(n *scenario.Node) (roster Roster) {
	for _, item := range n.Count(1, MaxUnits).List() {
		if i := 0; scenario.OneOf(item.Open(), &i, "troop type", troopCodes(r.Troops)) {
			roster = append(roster, &r.Troops[i])
		}
	}
	if count := len(n.List()); count == 0 || count > MaxUnits {
		n.Errorf("an army has from 1 to %d units, not %d", MaxUnits, count)
	}
	return roster
}

// maxTroops bounds the types of a scenario, the standard ones included.
const maxTroops = 40

// troops reads changes to the standard types, and new types that are like one of them.
func (r reader) troops(m *scenario.Map) {
	r.Troops = slices.Clone(Troops)
	for key, value := range m.All {
		var code string
		key.Text(&code, 4)
		key.Among(troopCodes(Troops))
		m, i := value.Inherits().Map(), scenario.Index(troopCodes(r.Troops), code)
		if i < 0 {
			if len(r.Troops) == maxTroops {
				key.Errorf("a scenario has at most %d troop types", maxTroops)
				return
			}
			like := 0
			scenario.OneOf(m.Need("like"), &like, "troop type", troopCodes(Troops))
			i, r.Troops = len(r.Troops), append(r.Troops, r.Troops[like])
			r.Troops[i].Code = strings.ToUpper(code)
		}
		t := &r.Troops[i]
		m.Get("name").Text(&t.Name, scenario.MaxName)
		ruler.Read(m.Get("move"), &t.Move, 0, 24*Inch)
		ruler.Read(m.Get("range"), &t.Range, 0, 72*Inch)
		m.Get("shooting").Int(&t.Shooting, -5, 5)
		m.Get("melee").Int(&t.Melee, -5, 5)
		traits := []*bool{&t.Armour, &t.Woods, &t.Nimble, &t.Skirmisher, &t.Mobile, &t.Horse, &t.Elephant, &t.Leads, &t.Wing}
		for i, key := range strings.Fields("armour woods nimble skirmisher mobile horse elephant leads wing") {
			m.Get(key).Bool(traits[i])
		}
	}
}

// lengths reads a list of exactly so many lengths.
func (r reader) lengths(n *scenario.Node, count int, form string) ([]int64, bool) {
	values, ok := make([]int64, count), len(n.Count(count, count).List()) == count
	if !ok {
		n.Expected(form)
		return values, false
	}
	for i, item := range n.List() {
		if !item.Present() {
			n.Expected(form)
		}
		ok = ruler.Read(item, &values[i], 0, maxInches*Inch) && ok
	}
	return values, ok
}

// points reads so many points of the table, written as one list of numbers.
func (r reader) points(n *scenario.Node, count int, form string) (points []geom.Vec, ok bool) {
	values, ok := r.lengths(n, 2*count, form)
	for pair := range slices.Chunk(values, 2) {
		points = append(points, geom.Vec{X: pair[0], Y: pair[1]})
	}
	if ok && !r.Table.Holds(geom.Around(points...)) {
		n.Errorf("this is off the table, which is %s by %s inches", ruler.Format(r.Table.Max.X), ruler.Format(r.Table.Max.Y))
		return points, false
	}
	return points, ok
}

func (r reader) rect(n *scenario.Node) (geom.Rect, bool) {
	corners, ok := r.points(n, 2, "two corners, such as [0, 14, 5, 22]")
	if ok && (corners[0].X == corners[1].X || corners[0].Y == corners[1].Y) {
		n.Errorf("this rectangle has no area")
		return geom.Rect{}, false
	}
	return geom.Around(corners...), ok
}

// places reads a list of at most so many points.
func (r reader) places(n *scenario.Node, limit int) (places []geom.Vec) {
	if len(n.Count(0, limit).List()) > limit {
		n.Errorf("the limit is %d points, not %d", limit, len(n.List()))
		return nil
	}
	for _, item := range n.List() {
		if at, ok := r.points(item, 1, "a list of points, such as [[18, 23]]"); ok {
			places = append(places, at[0])
		}
	}
	return places
}
