package solo

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/rules/galley"
	"punica/internal/rules/onehour"
	"punica/internal/scenario"
)

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[*Setup]{ID: "solo", Title: "Solo campaign", Options: options, Read: readSetup,
	Manual: galley.Dialect.Explain(onehour.Dialect.Explain(manual, "land"), "sea")}

const (
	// noCap is the cap of a link that any number may cross.
	noCap = math.MaxUint8 - 1
	// maxStack keeps a side's armies within a count of one byte.
	maxStack = 6
)

// presetSwitch declares a switch that follows the preset unless it is set.
func presetSwitch(key, title, help string, values ...string) scenario.Option {
	return scenario.Choice(key, title, "SOLO-17", help, append([]string{"preset", "As the preset"}, values...)...)
}

var options = []scenario.Option{
	scenario.Choice("preset", "Rules", "SOLO-17", "The article is a draft, which its author changed as he played. His changes make a shorter war that favours Carthage.",
		"article", "As published", "played", "As the author played"),
	scenario.Choice("resolve", "Battles", "SOLO-18", "With quick odds no battle is fought, and the whole war takes a few minutes.",
		"fight", "Choose for each battle", "quick", "Always quick odds"),
	scenario.Choice("quick_odds", "Quick odds", "SOLO-18", "Fitted odds match simulated battles. Opposed dice make numbers count for more.",
		"fitted", "Fitted", "dice", "Opposed dice"),
	presetSwitch("recruit_timing", "When to recruit", "Early recruits can move and fight at once.",
		"end", "After the battles", "own", "Before your own move", "start", "Before both moves"),
	presetSwitch("recruit_needs", "Where to recruit", "What you need in a region to raise an army there.",
		"equal", "As many armies as the enemy", "more", "More armies than the enemy"),
	presetSwitch("recruit_limit", "How many recruits", "The armies that a side can raise in a turn.",
		"per_region", "One in each region", "one", "One in all"),
	presetSwitch("stack_check", "When stacks are trimmed", "A stack that is too large fights first if it is trimmed at the end of the turn.",
		"turn_end", "At the end of the turn", "after_move", "After each move"),
	presetSwitch("land_cap", "Armies by land", "How many armies can take one road in a turn.",
		"1", "1", "2", "2", "3", "3", "none", "Any number"),
	presetSwitch("carthage_goal", "Carthage's goal", "The region that Carthage must hold alone for total victory.",
		"NI", "Northern Italy", "SI", "Southern Italy"),
	presetSwitch("decks", "Chance decks", "National decks give Rome more Rally cards and Carthage more Initiative.",
		"common", "The same for both", "national", "National"),
	presetSwitch("battle_setup", "Battlefields", "Where a land battle's terrain and deployment come from.",
		"scenario", "One of six set-ups", "cards", "Terrain cards"),
	scenario.Switch("basic", "Basic sea rules", "NAV-27", "Sea battles do without leaders, crews, special weapons and shoals."),
}

// presets gives each switch's value as published and as played (SOLO-17). The goals are the scenario's.
var presets = map[string][2]string{
	"recruit_timing": {"end", "own"},
	"recruit_needs":  {"equal", "more"},
	"recruit_limit":  {"per_region", "per_region"},
	"stack_check":    {"turn_end", "after_move"},
	"land_cap":       {"2", "none"},
	"decks":          {"common", "national"},
	"battle_setup":   {"scenario", "cards"},
}

type reader struct {
	*Setup
	file *scenario.File
}

func (r reader) played() bool { return r.file.Option("preset") == "played" }

// setting returns a switch's value, or the preset's.
func (r reader) setting(key string) string {
	switch value := r.file.Option(key); {
	case value != "preset":
		return value
	case r.played():
		return presets[key][1]
	}
	return presets[key][0]
}

func readSetup(f *scenario.File) *Setup {
	r, stack := reader{&Setup{Turns: 1, FirstYear: 218, Years: 2}, f}, 3
	r.House = House{
		Recruits:  Timing(slices.Index([]string{"end", "own", "start"}, r.setting("recruit_timing"))),
		NeedsMore: r.setting("recruit_needs") == "more", OneRecruit: r.setting("recruit_limit") == "one",
		TrimAfterMove: r.setting("stack_check") == "after_move",
		NationalDecks: r.setting("decks") == "national", CardSetUps: r.setting("battle_setup") == "cards", BasicFleets: f.On("basic"),
		Quick: f.Option("resolve") == "quick", Dice: f.Option("quick_odds") == "dice",
	}
	f.Body.Need("turns").Int(&r.Turns, 1, 50)
	f.Body.Get("years_per_turn").Int(&r.Years, 1, 10)
	f.Body.Get("first_year").Within(1, 1000).Int(&r.FirstYear, r.Turns*r.Years, 1000)
	f.Body.Get("stack").Int(&stack, 1, maxStack)
	r.Stack = uint8(stack)
	r.regions(f.Body.Need("regions"))
	r.links(f.Body.Need("links").Map())
	r.fitted(f.Body.Need("fitted_odds").Map())
	for side := range game.Nobody {
		r.side(side, f.Armies[side])
	}
	if r.Sides[0].Goal == r.Sides[1].Goal && r.Sides[0].Goal != Nowhere {
		f.Armies[1].Get("goal").Errorf("both sides have the goal %s; each needs the other's home", r.name(r.Sides[0].Goal))
	}
	r.board = r.draw()
	sides, rules := f.Sides, f.Body.Get("house_rules").Map()
	r.landRules = onehour.ReadHouseRules(f, rules.Get("land"), onehour.Troops)
	var seaRules *house.Rules
	if n := rules.Get("sea"); n.Present() {
		seaRules = galley.ReadHouseRules(f, n)
	}
	r.sea = sync.OnceValue(func() *galley.State { return galley.Generic(sides, 0, r.BasicFleets, seaRules) })
	return r.Setup
}

func (r reader) regions(n *scenario.Node) {
	for key, value := range n.Map().All {
		var p Place
		p.ID, _ = key.Word("a region's id")
		m := value.Map()
		name := m.Need("name")
		name.Text(&p.Name, scenario.MaxName)
		p.Lon, p.Lat = m.Need("lon").Degrees(180), m.Need("lat").Degrees(80)
		_, unusedID := r.region(p.ID)
		switch _, unusedName := r.region(p.Name); {
		case len(strings.Fields(p.ID)) != 1:
			key.Expected("one word as a region's id")
		case unusedID == nil || unusedName == nil:
			key.Errorf("another region has this id or this name")
		case len(r.Regions) == MaxRegions:
			key.Errorf("a map has %d regions at most", MaxRegions)
		default:
			r.Regions = append(r.Regions, p)
		}
	}
}

// place reads a region's id, or returns Nowhere.
func (r reader) place(n *scenario.Node) Region {
	ids, i := make([]string, len(r.Regions)), -1
	for i, p := range r.Regions {
		ids[i] = p.ID
	}
	scenario.OneOf(n.Open(), &i, "region", ids)
	return Region(i)
}

func (r reader) links(m *scenario.Map) {
	land, sea := noCap, 1
	if n, err := strconv.Atoi(r.setting("land_cap")); err == nil {
		land = n
	}
	m.Get("sea_cap").Int(&sea, 1, maxStack)
	for _, n := range m.Get("land").List() {
		r.join(n, Link{Cap: uint8(land)})
	}
	for _, n := range m.Get("sea").List() {
		r.join(n, Link{Cap: uint8(sea), Sea: true})
	}
}

func (r reader) join(n *scenario.Node, link Link) {
	ends := n.Count(2, 2).List()
	if len(ends) != 2 {
		n.Expected("a pair of regions, such as [SP, NI]")
		return
	}
	switch link.From, link.To = r.place(ends[0]), r.place(ends[1]); {
	case link.From == Nowhere || link.To == Nowhere:
	case link.From == link.To:
		n.Errorf("a link joins two different regions")
	case r.link(link.From, link.To) >= 0:
		n.Errorf("%s and %s are linked already", r.name(link.From), r.name(link.To))
	case len(r.Links) == 2*MaxLinks:
		n.Errorf("a map has %d links at most", MaxLinks)
	default:
		r.Links = append(r.Links, link, Link{link.To, link.From, link.Sea, link.Cap})
	}
}

func (r reader) fitted(m *scenario.Map) {
	r.Fitted.Sea = chances(m.Need("sea"))
	r.Fitted.Land = byEdge(m.Need("land"))
	if n := m.Get("cards"); n.Present() {
		if rows := byEdge(n); r.CardSetUps {
			r.Fitted.Land = rows
		}
	}
}

func byEdge(n *scenario.Node) (table [2*MaxEdge + 1]Chances) {
	if rows := n.Count(len(table), len(table)).List(); len(rows) == len(table) {
		for i, row := range rows {
			table[i] = chances(row)
		}
	} else if n.Present() {
		n.Errorf("this needs %d rows, for the first side's edge from -%d to +%d", len(table), MaxEdge, MaxEdge)
	}
	return table
}

func chances(n *scenario.Node) (c Chances) {
	items, read := n.Count(len(c), len(c)).List(), true
	for i := range min(len(items), len(c)) {
		read = items[i].Int(&c[i], 0, 100) && read
	}
	if n.Present() && read && (len(items) != len(c) || c[0]+c[1]+c[2] != 100) {
		n.Expected("three percentages that add up to 100: the first side's wins, the second's, and draws")
	}
	return c
}

func (r reader) side(side game.Side, m *scenario.Map) {
	head, p := r.file.Sides[side], &r.Sides[side]
	*p = Power{Side: head, Goal: r.place(m.Need("goal")), Commander: Commander{At: Nowhere}}
	if played := r.place(m.Get("played_goal")); played != Nowhere && r.played() {
		p.Goal = played
	}
	if id := r.file.Option("carthage_goal"); head.ID == "carthage" && id != "preset" {
		var err error
		if p.Goal, err = r.region(id); err != nil {
			m.Get("goal").Errorf("the option carthage_goal names %s, which is not on this map", id)
			p.Goal = Nowhere
		}
	}
	for key, value := range m.Need("armies").Map().All {
		var n int
		if at := r.place(key); value.Within(0, maxStack).Unset().Int(&n, 0, int(r.Stack)) && at != Nowhere {
			p.Start[at] = uint8(n)
		}
	}
	if n := m.Get("commander"); n.Present() {
		r.commander(n, &p.Commander)
	}
}

func (r reader) commander(n *scenario.Node, c *Commander) {
	m := n.Map()
	m.Need("name").Text(&c.Name, scenario.MaxName)
	at, turn := m.Get("at"), m.Get("turn")
	c.At = r.place(at)
	turn.Int(&c.Turn, 1, 50)
	if scenario.OneOf(m.Need("like"), &c.Like, "commander", []string{"Hannibal", "Scipio"}) {
		c.Like += onehour.Hannibal
	}
	if at.Present() == turn.Present() && n.IsMap() {
		n.Errorf("%s needs either the region that he starts at, or the turn on which he arrives", cmp.Or(c.Name, "a commander"))
	}
}
