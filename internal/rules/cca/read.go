package cca

import (
	"slices"
	"strconv"
	"strings"

	"punica/internal/hex"
	"punica/internal/scenario"
)

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[*Setup]{
	ID:    "cca",
	Title: "Commands & Colors: Ancients",
	Options: []scenario.Option{
		scenario.Switch("outflanking", "Outflanking", "HIM-13",
			"A unit is outflanked when each of the six hexes around it holds an enemy unit or touches one. "+
				"It then battles back with half its dice and its helmets miss, and hoplites lose their protection from swords."),
		scenario.Number("outflanked_dice", "Dice when outflanked", "HIM-14",
			"The most dice that an outflanked unit can battle back with.", 1, 5, 2),
		scenario.Switch("sword_or_flag", "Sword or flag", "HIM-5",
			"In close combat, a leader may cancel one sword rolled against his unit instead of letting it ignore a flag."),
		scenario.Switch("one_helmet", "One helmet", "HIM-7",
			"A leader's help scores at most one hit in a roll, however many helmets come up."),
	},
	Read:   readSetup,
	Manual: dialect.Explain(manual, ""),
}

// setupReader fills a Setup from a file. It keeps where each hex was named, to cite both sides of a clash.
type setupReader struct {
	Setup
	groundAt, unitAt, leaderAt [Hexes]*scenario.Node
	objectiveAt                [2][Hexes]*scenario.Node
	// evaded are the items of every list of whom a type evades, judged once all codes are known.
	evaded []*scenario.Node
}

// readSetup reads a scenario (CCA-13), and checks all that [New] trusts.
func readSetup(f *scenario.File) *Setup {
	r := new(setupReader)
	r.House = House{
		Outflanking:    f.On("outflanking"),
		OutflankedDice: f.Number("outflanked_dice"),
		SwordOrFlag:    f.On("sword_or_flag"),
		OneHelmet:      f.On("one_helmet"),
	}
	f.Side(f.Body.Need("first"), &r.First)
	r.terrain(f.Body.Get("terrain").Map())
	shared := r.troops(f.Body.Get("troops"), Troops)
	var all []Troop
	var own [2][]Troop
	var edges []*scenario.Node
	for side, m := range f.Armies {
		army, head := &r.Armies[side], f.Sides[side]
		army.ID, army.Name, army.Adjective = head.ID, head.Name, head.Adjective
		if edge := m.Need("edge"); scenario.OneOf(edge, &army.Edge, "edge", []string{Bottom: "bottom", Top: "top"}) {
			edges = append(edges, edge)
		}
		troops := r.troops(m.Get("troops"), shared)
		r.army(side, m, troops)
		all, own[side] = append(all, troops...), troops
	}
	if len(edges) == 2 && r.Armies[0].Edge == r.Armies[1].Edge {
		edges[1].Conflict(edges[0], "both sides have the same edge; one needs top and the other bottom")
	}
	r.checkEvaded(all)
	r.HouseRules = dialect.Read(f, f.Body.Get("house_rules"), houseTroops(all))
	for side := range r.Armies {
		r.checkPlaces(side)
	}
	for side, m := range f.Armies {
		r.arrivals(side, m.Get("arrivals"), own[side])
	}
	setup := r.Setup
	return &setup
}

func (r *setupReader) terrain(m *scenario.Map) {
	var kinds []string
	for t := Forest; t < Wall; t++ {
		kinds = append(kinds, t.String())
	}
	for key, list := range m.All {
		var t Terrain
		if name, _ := key.Word("a name"); scenario.Index([]string{"wall", "walls", "works"}, name) >= 0 {
			key.Errorf("walls and works belong to a side: list them under that side's walls or works")
			continue
		}
		if !scenario.OneOf(key, &t, "terrain", kinds) {
			continue
		}
		t += Forest
		for _, item := range list.List() {
			if t == Rampart {
				r.rampart(item)
			} else if h, ok := r.claim(item, &r.groundAt, "terrain"); ok {
				r.Terrain[h] = t
			}
		}
	}
}

// rampart reads a hex with the 2 or 3 sides that are marked (CCA-82).
func (r *setupReader) rampart(n *scenario.Node) {
	if !n.IsMap() {
		n.Expected("a hex with its marked sides, such as {at: E7, sides: [NW, NE]}")
		return
	}
	var names []string
	for _, d := range hex.Dirs {
		names = append(names, d.String())
	}
	m := n.Map()
	h, placed := r.claim(m.Need("at"), &r.groundAt, "terrain")
	sides := m.Need("sides").Count(2, 3)
	var marked hex.DirSet
	for _, item := range sides.List() {
		var d hex.Dir
		if !scenario.OneOf(item, &d, "side of a hex", names) {
			continue
		}
		if marked.Has(d) {
			item.Errorf("the side %v is marked twice", d)
		}
		marked = marked.With(d)
	}
	if count := len(sides.List()); sides.Present() && (count < 2 || count > 3) {
		sides.Errorf("a rampart has 2 or 3 marked sides, not %d", count)
	}
	if placed {
		r.Terrain[h], r.Ramparts[h] = Rampart, marked
	}
}

// claim reads a hex, which must be the first to be named for a thing that a hex has only one of.
func (r *setupReader) claim(n *scenario.Node, named *[Hexes]*scenario.Node, thing string) (Hex, bool) {
	h, ok := r.hex(n)
	if !ok {
		return Off, false
	}
	if named[h] != nil {
		n.Conflict(named[h], "%v has more than one %s; a hex takes only one", h, thing)
		return Off, false
	}
	named[h] = n
	return h, true
}

// claimAll claims each hex of a list.
func (r *setupReader) claimAll(n *scenario.Node, named *[Hexes]*scenario.Node, thing string) (set HexSet) {
	for _, item := range n.List() {
		if h, ok := r.claim(item, named, thing); ok {
			set = set.With(h)
		}
	}
	return set
}

// hex reads a hex's name (CCA-2), and forgives "e 07".
func (*setupReader) hex(n *scenario.Node) (Hex, bool) {
	const form = "a hex such as E7, or a list such as [E7, E8]"
	name, ok := n.Like(`^[A-Ia-i](0?[1-9]|1[0-3])$`).Word(form)
	if !ok {
		return Off, false
	}
	name = strings.ToUpper(name)
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		n.Expected(form)
		return Off, false
	}
	row := name[:1]
	number, err := strconv.ParseUint(strings.TrimSpace(name[1:]), 10, 32)
	h, onBoard := ParseHex(row + strconv.FormatUint(number, 10))
	switch y := int(row[0] - 'A'); {
	case err != nil:
		n.Expected(form)
	case y >= Rows:
		n.Errorf("%v is off the board: the rows run from A to I", n)
	case !onBoard:
		n.Errorf("%v is off the board: row %s runs from %[2]s1 to %[2]s%d", n, row, maxX/2+1-y%2)
	default:
		return h, true
	}
	return Off, false
}

// checkPlaces finds what a side has put where it could never be.
func (r *setupReader) checkPlaces(side int) {
	army, enemy := &r.Armies[side], &r.Armies[1-side]
	for _, u := range army.Units {
		if u.Troop != nil {
			r.checkGround(r.unitAt[u.At], u.At, side, u.Troop, u.Troop.Code+" cannot start")
		}
	}
	for _, l := range army.Leaders {
		r.checkGround(r.leaderAt[l.At], l.At, side, nil, "a leader cannot start")
		if slices.ContainsFunc(enemy.Units, func(u UnitSetup) bool { return u.At == l.At }) {
			r.leaderAt[l.At].Conflict(r.unitAt[l.At], "a leader cannot share %v with an enemy unit", l.At)
		}
	}
	for h := range army.Objectives.All {
		r.checkGround(r.objectiveAt[side][h], h, side, nil, "an objective cannot be")
	}
}

// checkGround says why a unit of a type, or a leader if it is nil, cannot be in a hex (CCA-80, HIM-17, HIM-23, HIM-24).
func (r *setupReader) checkGround(n *scenario.Node, h Hex, side int, troop *Troop, cannot string) {
	enemy := &r.Armies[1-side]
	walls := enemy.Walls.And(h.Within(1))
	switch ground := r.groundAt[h]; {
	case troop != nil && enemy.Works.Has(h):
		n.Conflict(ground, "%s on %v, in the enemy's siege works", cannot, h)
	case !r.Barred(side, troop, [2]HexSet{r.Armies[0].Works, r.Armies[1].Works}).Has(h):
	case !walls.Empty():
		n.Conflict(r.groundAt[walls.First()], "%s on %v, on or next to the enemy's walls", cannot, h)
	case r.Armies[side].Works.Has(h):
		n.Conflict(ground, "%s on %v: its type never enters siege works", cannot, h)
	default:
		n.Conflict(ground, "%s on %v: the %s there is impassable", cannot, h, strings.ToLower(grounds[r.Terrain[h]].name))
	}
}
