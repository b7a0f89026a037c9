package spqr

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scenario"
)

func (r *reader) readArmy(side game.Side, m *scenario.Map, edge *scenario.Node) {
	head, army := r.file.Sides[side], &r.Armies[side]
	*army = Army{ID: head.ID, Name: head.Name}
	scenario.OneOf(edge, &army.Home, "edge", []string{"top", "bottom"})
	army.Home *= South
	m.Need("withdrawal").Int(&army.Level, 1, 9999)
	if stance := m.Get("stance"); stance.Present() {
		stance.Map().Need("hold").Within(1, 9999).Int(&army.HoldLevel, army.Level, 9999)
		stance.Map().Need("exit_turn").Int(&army.ExitTurn, 1, 99)
	}
	bid := 0 // SPQR-101
	m.Get("bid").Within(0, 9998).Int(&bid, 0, max(army.Level-1, 0))
	army.Level, army.HoldLevel = army.Level-bid, max(army.HoldLevel-bid, 0)
	m.Get("columns").Bool(&army.columns)
	m.Get("replacements").Int(&army.spares, 0, 9)
	if n := pick(army.spares > 0, m.Need, m.Get)("replacement"); n.Present() {
		army.spare = readRatings(n.Map())
	}
	if m.Get("surprised").Bool(&army.Surprised); army.Surprised {
		r.FirstTurn = r.option("first_turn")
	}
	wings := len(r.Wings)
	for key, n := range given(m.Get("wings")) {
		wing := Wing{Entries: r.hexList(n)}
		key.Text(&wing.Name, scenario.MaxName)
		for _, h := range wing.Entries {
			if r.At(h).entry == 0 {
				r.entries++
				r.At(h).entry = uint8(r.entries % maxEntries)
			}
		}
		if r.entries >= maxEntries || len(wing.Entries) == 0 {
			n.Errorf("a wing needs an entry hex, and a scenario may have %d of them", maxEntries-1)
		}
		r.Wings = append(r.Wings, wing)
	}
	army.First = ID(len(r.Counters))
	for key, n := range given(m.Need("units")) {
		r.readGroup(side, wings, key, n.Map())
	}
	army.Last = ID(len(r.Counters) - 1)
	r.readChart(side, m.Get("lines"))
	army.FirstLeader = LeaderID(len(r.Officers))
	for key, n := range given(m.Need("leaders")) {
		r.readLeader(side, wings, key, n.Map())
	}
	if elephants := r.matching(side, "elephants"); elephants != (Set{}) && r.option("elephant_command") == scenario.On {
		for _, n := range []string{"1", "2"} {
			r.enrol(m.Get("leaders"), Officer{Ratings: Ratings{Range: 4, Initiative: 1, Lines: 1}, Key: army.ID + "-mahout-" + n,
				Name: "Elephant leader " + n, Side: side, Rank: Mahout, Commands: elephants})
		}
	}
	army.LastLeader = LeaderID(len(r.Officers) - 1)
	if army.Commander == 0 && m.Get("leaders").Present() {
		m.Get("leaders").Errorf("one of the leaders needs \"rank: commander\"")
	}
	if r.matching(side, "class tr") != (Set{}) {
		r.option("triarii_doctrine")
	}
}

// wing reads the name of one of the wings from first on.
func (r *reader) wing(n *scenario.Node, first int) (wing int) {
	var names []string
	for _, w := range r.Wings[first:] {
		names = append(names, w.Name)
	}
	if scenario.OneOf(n.Open().Unset(), &wing, "wing", names) {
		return first + wing
	}
	return 0
}

func (r *reader) zone(n *scenario.Node) *Area {
	name, ok := n.Among(slices.Sorted(maps.Keys(r.zones))).Word("the name of a zone")
	if ok && r.zones[strings.ToLower(name)] == nil {
		n.Errorf("there is no zone %v: name it under zones", n)
	}
	return r.zones[strings.ToLower(name)]
}

// counters reads "BAL 1-5", "V-HA a-d" or "V-CE": a legion if any, a troop, and a run of numbers or letters.
func (r *reader) counters(n *scenario.Node) (list []Counter) {
	text, ok := n.Word("counters such as \"BAL 1-5\" or \"V-HA a-d\"")
	if !ok {
		return nil
	}
	name, run, _ := strings.Cut(strings.ToUpper(text), " ")
	legion, code, roman := strings.Cut(name, "-")
	if !roman {
		legion, code = "", name
	}
	troop, colour := slices.Index(troopCodes(r.troops), code), slices.Index(r.legions, legion)
	switch {
	case troop < 0:
		n.Errorf("%s", scenario.Unknown("troop", code, troopCodes(r.troops)))
		return nil
	case roman && colour < 0:
		n.Errorf("there is no legion %.20q: name it under legions", legion)
		return nil
	}
	marks := marksOf(strings.ToLower(strings.ReplaceAll(run, " ", "")))
	if marks == nil {
		n.Errorf("after the troop comes a number, a letter, or a run such as 1-5 or a-d, not %.20q", run)
	}
	for _, mark := range marks {
		k := Counter{Troop: r.troops[troop], Colour: colour + 1, legion: legion, Key: strings.TrimSuffix(name+"-"+mark, "-")}
		k.Label = strings.TrimSpace(k.Name + " " + strings.Trim(legion+"-"+mark, "-"))
		for _, key := range []string{code, code + strings.ToUpper(mark)} {
			if roman && r.grades[colour][key] != 0 {
				k.TQ = r.grades[colour][key]
			}
		}
		k.classify()
		list = append(list, k)
	}
	return list
}

// classify works out what follows from a counter's troop and legion.
func (k *Counter) classify() {
	k.kind, k.numidian = k.Code+"-"+strconv.Itoa(k.TQ), slices.Contains(k.Tags, "numidian")
	switch roman := k.legion != ""; {
	case k.Class == VE || slices.Contains(k.Tags, "velites"):
		k.formation = 1
	case k.Type.Cavalry():
		k.formation = count(roman) * (3 + count(k.Ala))
	default:
		k.formation = 2 + k.Colour*32 + count(k.Ala)*16 + int(pick(k.Class == CE, CO, k.Class))*count(roman)
	}
}

func marksOf(run string) (marks []string) {
	first, last, ranged := strings.Cut(run, "-")
	last = pick(ranged, last, first)
	a, errA := strconv.Atoi(first)
	b, errB := strconv.Atoi(last)
	switch {
	case run == "":
		return []string{""}
	case errA == nil && errB == nil && a >= 0 && b < 100:
		for ; a <= b; a++ {
			marks = append(marks, strconv.Itoa(a))
		}
	case len(first) == 1 && len(last) == 1 && first[0] >= 'a' && last[0] <= 'z':
		for c := first[0]; c <= last[0]; c++ {
			marks = append(marks, string(c))
		}
	}
	return marks
}

// readGroup reads counters and the hexes that they pair off with.
func (r *reader) readGroup(side game.Side, wings int, key *scenario.Node, m *scenario.Map) {
	g, face := &group{zone: r.zone(m.Get("zone")), lineNear: r.zone(m.Get("line_near"))}, r.Armies[side].Home.Plus(6)/2
	key.Text(&g.name, scenario.MaxName)
	var stacked, shuffle, optional bool
	m.Get("stacked").Bool(&stacked)
	m.Get("shuffle").Bool(&shuffle)
	m.Get("optional").Bool(&optional)
	m.Get("turns").Bool(&g.turns)
	scenario.OneOf(m.Get("facing").Inherits(), &face, "facing", []string{"N", "NE", "SE", "S", "SW", "NW"})
	face *= 2
	at, wing := m.Get("at"), r.wing(m.Get("wing"), wings)
	hexes := r.hexList(at)
	if at.Present() == m.Get("wing").Present() {
		key.Errorf("a group needs either at, with its hexes, or wing")
	}
	if shuffle && g.zone == nil {
		g.zone = r.area(at)
	}
	var list []Counter
	needed := 0
	for _, item := range m.Need("counters").List() {
		for _, k := range r.counters(item) {
			needed += (2 + 2*count(k.Type == PH)) / (1 + count(stacked))
			list = append(list, k)
		}
		if len(r.Counters)+len(list) > MaxUnits {
			item.Errorf("a scenario may have %d units", MaxUnits-1)
			return
		}
	}
	if needed = (needed + 1) / 2; wing == 0 && needed != len(hexes) {
		if at.Present() && len(list) > 0 {
			at.Errorf("the counters of %s need %d hexes, and %d are given", g.name, needed, len(hexes))
		}
		return
	}
	if optional && r.option("elephants") != scenario.On {
		return
	}
	for i, k := range list {
		k.Side, k.Wing, k.group = side, wing, g
		k.start = Unit{Pose: Pose{Face: face}, Where: Waiting, Ammo: k.fullAmmo()}
		if wing == 0 {
			hexes = r.place(&k, at, hexes, !stacked || i%2 == 1)
		}
		lower := strings.ToLower(k.Key)
		if r.unitKeys[lower] != 0 || r.byName[lower] != Nowhere || r.staffKeys[lower] != 0 {
			m.Get("counters").Errorf("the name %s is already in use", k.Key)
		}
		id := ID(len(r.Counters))
		r.unitKeys[lower], r.nodes[id], r.Counters = id, at, append(r.Counters, k)
		g.units.Add(id)
	}
	r.groups = append(r.groups, g)
}

// place puts a counter on the first of some hexes, and returns those that are left.
func (r *reader) place(k *Counter, at *scenario.Node, hexes []Hex, uses bool) []Hex {
	if len(hexes) <= count(k.Type == PH) {
		at.Errorf("%s cannot be stacked", k.Key)
		return nil
	}
	p := r.formed(k.Type, hexes[0], k.start.Face)
	if k.Type == PH && p.Tail != hexes[1] {
		if p = r.formed(PH, hexes[1], k.start.Face); p.Tail != hexes[0] {
			at.Errorf("the two hexes of %s must be side by side as it faces, and %s and %s are not", k.Key, r.Name(hexes[0]), r.Name(hexes[1]))
		}
	}
	k.start.Pose, k.start.Where = p, OnMap
	for h := range p.Halves {
		if g := r.At(h); g.Terrain >= Village || g.Tower && (!k.Type.Infantry() || k.Type == PH) {
			at.Errorf("%s cannot stand on %s", k.Key, r.Name(h))
		}
		if here := r.taken[h]; len(here) > 0 {
			other := &r.Counters[here[0]]
			if len(here) > 1 || !k.legionary() || !other.legionary() || other.Side != k.Side || other.start.Face != p.Face {
				at.Conflict(r.nodes[here[0]], "%s cannot share %s with %s", k.Key, r.Name(h), other.Key)
			}
		}
		r.taken[h] = append(r.taken[h], ID(len(r.Counters)))
	}
	return hexes[(1+count(k.Type == PH))*count(uses):]
}

var armNames = []string{"infantry", "cavalry", "elephants", "legion", "ala"}

// matching returns a side's units of an arm, a troop or a tag.
func (r *reader) matching(side game.Side, name string) (set Set) {
	for id := range r.Armies[side].Units {
		k := &r.Counters[id]
		foot := k.Type.Infantry()
		arms := []bool{foot, k.Type.Cavalry(), k.Type == EL, foot && k.Colour != 0 && !k.Ala, foot && k.Colour != 0 && k.Ala}
		if i := slices.Index(armNames, name); i >= 0 && arms[i] || strings.EqualFold(k.Code, name) || slices.Contains(k.Tags, name) ||
			strings.EqualFold("class "+classNames[k.Class], name) {
			set.Add(id)
		}
	}
	return set
}

// selection reads a list of arms, troops and tags.
func (r *reader) selection(side game.Side, n *scenario.Node) (set Set) {
	known := append(troopCodes(r.troops), armNames...)
	for _, t := range r.troops {
		known = append(known, t.Tags...)
	}
	for _, item := range n.List() {
		if i := 0; scenario.OneOf(item.Open(), &i, "troop, tag or arm", known) {
			found := r.matching(side, strings.ToLower(known[i]))
			set.join(&found)
		}
	}
	return set
}

func (r *reader) readChart(side game.Side, n *scenario.Node) {
	army := &r.Armies[side]
	for key, item := range given(n) {
		m, line := item.Map(), row{gap: 1}
		key.Text(&line.name, scenario.MaxName)
		m.Get("gap").Int(&line.gap, 1, 3)
		m.Get("long_turns").Int(&line.longTurns, 0, maxLongTurns)
		if open := false; m.Get("open_order").Bool(&open) && open && r.option("open_order") == scenario.On {
			line.gap = max(2, line.gap)
		}
		members := r.selection(side, m.Need("troops"))
		if len(army.chart) == 16 {
			key.Errorf("a line chart has 16 rows at most")
			return
		}
		for id := range members.All {
			r.Counters[id].rows |= 1 << len(army.chart)
		}
		army.chart = append(army.chart, line)
	}
}

func (r *reader) enrol(n *scenario.Node, o Officer) LeaderID {
	if len(r.Officers) == MaxLeaders {
		n.Errorf("a scenario may have %d leaders", MaxLeaders-1)
		return MaxLeaders - 1
	}
	if r.staffKeys[o.Key] != 0 || r.unitKeys[o.Key] != 0 || r.byName[o.Key] != Nowhere {
		n.Errorf("the name %s is already in use", o.Key)
	}
	r.staffKeys[o.Key], r.Officers = LeaderID(len(r.Officers)), append(r.Officers, o)
	return r.staffKeys[o.Key]
}
