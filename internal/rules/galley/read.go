package galley

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scenario"
)

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[*Setup]{
	ID:    "galley",
	Title: "Galley battles, after Poseidon's Warriors",
	Options: []scenario.Option{
		scenario.Choice("attacker", "Attacker", "NAV-26", "Which fleet has the attacker's zone and goal.",
			"first", "The side named first", "second", "The side named second", "rolled", "Decided by a die").Default("rolled"),
		scenario.Switch("large_fleets", "Large fleets", "NAV-25", "Each side brings nearly twice as many ships, and Rome's have the corvus."),
		scenario.Switch("basic", "Basic rules", "NAV-27", "Leaders, crew quality, special weapons and shoals have no effect. Good for a first battle."),
	},
	Read:   readSetup,
	Manual: Dialect.Explain(manual, ""),
}

// setupReader fills a Setup from a file.
type setupReader struct {
	Setup
	prices prices
	// faulty is set once anything is missing or wrong, after which the fleets cannot be tried in their zones.
	faulty bool
}

// readSetup reads a scenario, and checks all that [New] trusts.
func readSetup(f *scenario.File) *Setup {
	r := &setupReader{Setup: Setup{Sides: f.Sides, Basic: f.On("basic")}}
	r.Attacker = game.Side(slices.Index([]string{"first", "second", "rolled"}, f.Option("attacker")))
	r.numbers(f.Body.Need("numbers").Map())
	r.extras(f.Body.Need("extras").Map())
	r.ships(f.Body.Need("ships"))
	var fleets [2]*scenario.Node
	for side, m := range f.Armies {
		fleets[side] = m.Need("fleet")
		r.Fleets[side] = r.fleet(fleets[side])
		if large := m.Get("large_fleet"); large.Present() {
			if fleet := r.fleet(large); f.On("large_fleets") {
				fleets[side], r.Fleets[side] = large, fleet
			}
		}
	}
	r.battles(f.Body.Need("battles"), f.Body.Need("battle"))
	r.HouseRules = Dialect.Read(f, f.Body.Get("house_rules"), r.houseTroops())
	setup := r.Setup
	if !r.faulty {
		setup.checkRoom(fleets)
	}
	return &setup
}

func (r *setupReader) need(ok bool) bool {
	r.faulty = r.faulty || !ok
	return ok
}

func (r *setupReader) errorf(n *scenario.Node, format string, args ...any) {
	n.Errorf(format, args...)
	r.faulty = true
}

// int reads a number that must be given.
func (r *setupReader) int(m *scenario.Map, key string, into *int, lo, hi int) {
	r.need(m.Need(key).Int(into, lo, hi))
}

// length reads a length that must be given.
func (r *setupReader) length(n *scenario.Node, into *int64, lo, hi int64) bool {
	return r.need(ruler.Read(n, into, lo, hi))
}

// items returns the items of a list that must have so many, or else none.
func (r *setupReader) items(n *scenario.Node, count int, form string) []*scenario.Node {
	if list := n.Count(count, count).List(); r.need(len(list) == count) {
		return list
	}
	if n.Present() {
		n.Errorf("expected a list of %d: %s", count, form)
	}
	return nil
}

func (r *setupReader) numbers(m *scenario.Map) {
	for i, n := range r.items(m.Need("table"), 2, "[width, depth]") {
		r.length(n, pick(i == 0, &r.Sea.Max.X, &r.Sea.Max.Y), 12*Inch, maxInches*Inch)
	}
	for i, n := range r.items(m.Need("base"), 2, "[length, width]") {
		if r.length(n, pick(i == 0, &r.BaseLength, &r.BaseWidth), Inch/4, 6*Inch) && r.BaseLength > 0 && r.BaseWidth > r.BaseLength {
			r.errorf(n, "a base cannot be wider than it is long")
		}
	}
	r.int(m, "turns", &r.LastTurn, 1, 60)
	r.length(m.Need("cohesion"), &r.Cohesion, Inch/2, 12*Inch)
	r.length(m.Need("before_turn"), &r.Straight, Inch/2, 4*Inch)
	r.length(m.Need("turn_cost"), &r.TurnCost, 0, 4*Inch)
	r.int(m, "turn", &r.Helm, 5, 90)
	r.length(m.Need("astern"), &r.Astern, hair, 4*Inch)
	r.length(m.Need("back_off"), &r.BackOff, 0, 4*Inch)
	r.int(m, "aground", &r.Aground, 0, 6)
	r.length(m.Need("run"), &r.Run, hair, 4*Inch)
	for i, n := range r.items(m.Need("oar_strike"), 6, "the banks lost for each face of the die") {
		n.Int(&r.Rake[i], 0, maxStrength)
	}
	r.length(m.Need("range"), &r.Range, Inch, 48*Inch)
	r.int(m, "hit", &r.Hit, 1, 6)
	r.int(m, "hit_end_on", &r.HitEndOn, 1, 6)
	for i, n := range r.items(m.Need("damage"), 6, "the result of each face of the die") {
		scenario.OneOf(n, &r.Damage[i], "result", effectNames)
	}
	for i, n := range r.items(m.Need("damage_again"), 6, "the result of each face of the die") {
		scenario.OneOf(n, &r.Mishap[i], "result", effectNames[:rollsAgain])
	}
	r.int(m, "grapple", &r.Grapple, 1, 6)
	r.int(m, "kill", &r.Kill, 2, 6)
	r.int(m, "shaken", &r.Shaken, 1, 100)
	r.int(m, "broken", &r.Broken, 1, 100)
	r.int(m, "flee", &r.Flee, 0, 9)
	r.int(m, "margin", &r.Margin, 1, 999)
}

// keyed yields the entries of a mapping whose keys are the file's own, each with its key in lower case.
func (r *setupReader) keyed(n *scenario.Node, each func(key string, m *scenario.Map)) {
	const form = "a short name"
	for key, value := range n.Map().All {
		var name string
		if _, ok := key.Word(form); r.need(ok && key.Text(&name, 40)) && value.Present() {
			each(strings.ToLower(name), value.Map())
		}
	}
}

// battles reads every layout, and keeps the one that is chosen or those that a die may pick (NAV-26).
func (r *setupReader) battles(all, chosen *scenario.Node) {
	names := []string{"rolled"}
	var rolledBy [6]*scenario.Node
	r.keyed(all, func(key string, m *scenario.Map) {
		layout := r.layout(key, m)
		for _, n := range m.Get("roll").List() {
			if face := 0; !n.Int(&face, 1, 6) {
				r.faulty = true
			} else if rolledBy[face-1] != nil {
				n.Conflict(rolledBy[face-1], "two battles come up on a roll of %d", face)
			} else {
				rolledBy[face-1], layout.faces[face-1] = n, true
			}
		}
		r.Layouts, names = append(r.Layouts, layout), append(names, key)
	})
	var i int
	switch face := slices.Index(rolledBy[:], nil); {
	case !r.need(scenario.OneOf(chosen.Open(), &i, "battle", names)):
	case i > 0:
		r.Layouts = r.Layouts[i-1 : i]
	case face >= 0:
		r.errorf(chosen, "no battle comes up on a roll of %d: add it to the roll of one", face+1)
	default:
		r.Layouts = slices.DeleteFunc(r.Layouts, func(l Layout) bool { return l.faces == [6]bool{} })
	}
}

// maxAreas bounds the land, and the shoals, of a battle.
const maxAreas = 16

func (r *setupReader) layout(key string, m *scenario.Map) Layout {
	l := Layout{Key: key, Name: key}
	m.Get("name").Inherits().Text(&l.Name, scenario.MaxName)
	l.Land, l.Shoals = r.areas(m.Get("land")), r.areas(m.Get("shoals"))
	var zones [2]*scenario.Node
	for role, name := range []string{"attacker", "defender"} {
		side := m.Need(name).Map()
		zones[role] = side.Need("zone")
		l.Zones[role] = r.rect(zones[role])
		goal, exit, share := &l.Goals[role], side.Get("exit"), side.Get("share")
		share.Int(&goal.Share, 1, 100)
		aimed := share.Present()
		if role == 0 {
			aimed = r.invasion(&l, side.Get("convoy"), share) || aimed
			side.Get("handicap").Int(&l.handicap, 0, 999)
		}
		switch {
		case exit.Present() && aimed:
			if goal.Exit = r.rect(exit); !r.faulty && goal.Exit.Meets(l.Zones[role]) {
				r.errorf(exit, "the exit touches the side's own zone")
			}
		case exit.Present():
			r.errorf(exit, "an exit needs a share of the fleet that must reach it, or the attacker's convoy")
		case aimed:
			side.Need("exit")
			r.faulty = true
		}
	}
	if !r.faulty && l.Zones[0].Grow(-slack).Meets(l.Zones[1]) {
		zones[1].Conflict(zones[0], "the two zones overlap")
		r.faulty = true
	}
	return l
}

// invasion reads the attacker's convoy, and reports whether he has one.
func (r *setupReader) invasion(l *Layout, n, share *scenario.Node) bool {
	if !n.Present() {
		return false
	}
	if share.Present() {
		n.Conflict(share, "a side has a convoy or a share to get away, not both")
	}
	m := n.Map()
	l.convoy = r.hulls(m)
	l.convoy.Convoy, l.convoy.Points, l.convoy.Guns = true, 0, 0
	most := pick(l.convoy.Size > 0, l.convoy.Size, maxSquadron)
	m.Need("win").Within(1, maxSquadron)
	r.int(m, "win", &l.Goals[0].Landings, 1, most)
	l.Goals[0].Draw = l.Goals[0].Landings
	m.Get("draw").Within(1, maxSquadron).Inherits().Int(&l.Goals[0].Draw, 1, most)
	return true
}

func (r *setupReader) areas(n *scenario.Node) (areas []geom.Rect) {
	if len(n.Count(0, maxAreas).List()) > maxAreas {
		r.errorf(n, "there are %d rectangles; the limit is %d", len(n.List()), maxAreas)
		return nil
	}
	for _, item := range n.List() {
		areas = append(areas, r.rect(item))
	}
	return areas
}

// rect reads two opposite corners on the table.
func (r *setupReader) rect(n *scenario.Node) geom.Rect {
	var at [4]int64
	for i, item := range r.items(n, 4, "a rectangle's corners, as [x1, y1, x2, y2]") {
		limit := pick(i%2 == 0, r.Sea.Max.X, r.Sea.Max.Y)
		r.length(item.Within(0, maxInches), &at[i], 0, pick(limit > 0, limit, maxInches*Inch))
	}
	return geom.Around(geom.Vec{X: at[0], Y: at[1]}, geom.Vec{X: at[2], Y: at[3]})
}

// checkRoom tries both fleets in every battle that they may have to fight.
func (setup *Setup) checkRoom(fleets [2]*scenario.Node) {
	for _, layout := range setup.Layouts {
		ships, squadrons := layout.convoy.Size, min(layout.convoy.Size, 1)
		for _, squadron := range slices.Concat(setup.Fleets[0].Squadrons, setup.Fleets[1].Squadrons) {
			ships, squadrons = ships+squadron.Size, squadrons+1
		}
		if ships > MaxShips || squadrons > maxSquadrons {
			fleets[1].Errorf("the two fleets have %d ships in %d squadrons; the limits are %d and %d", ships, squadrons, MaxShips, maxSquadrons)
			return
		}
		for attacker := range game.Nobody {
			if setup.Attacker == attacker.Other() {
				continue
			}
			trial := State{Field: (&theatre{Setup: setup}).field(layout, attacker)}
			if fits := trial.muster(); !fits[0] || !fits[1] {
				side := game.Side(pick(fits[0], 1, 0))
				fleets[side].Errorf("the fleet cannot be drawn up in the %s's zone of the battle %q: make the zone larger, and keep land out of it",
					pick(side == attacker, "attacker", "defender"), layout.Key)
				return
			}
		}
	}
}
