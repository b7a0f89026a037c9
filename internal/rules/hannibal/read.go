package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/scenario"
	"punica/internal/words"
)

// longestWar is the most turns that a scenario has.
const longestWar = 9

// Rules is the rule set as scenario files know it.
var Rules = scenario.Rules[*Setup]{
	ID:    "hannibal",
	Title: "Hannibal: Rome vs. Carthage",
	Options: []scenario.Option{
		scenario.Choice("battles", "Battles", "LINK-1", "What happens when two armies meet.",
			"dba", "A game of DBA", "cards", "The board game's battle cards"),
		scenario.Choice("resolve", "Settling DBA battles", "LINK-34",
			"Each can be fought on screen, by the computer or on a real table. With quick odds none is fought, and nobody picks an army.",
			"fight", "Choose for each battle", "quick", "Always quick odds"),
		scenario.Number("last_turn", "Last turn", "HAN-72",
			"The turn after which the side with more provinces wins. Fewer turns make a shorter war.", 1, longestWar, longestWar),
		scenario.Choice("hannibal_death", "If Hannibal falls", "HAN-27", "What it costs Carthage to lose Hannibal.",
			auto, "Nothing with DBA, 5 markers with cards",
			"five_pc", "Carthage gives up 5 markers",
			"play_on", "The war goes on",
			"sudden_death", "Rome wins at once"),
		scenario.Switch("proconsul_required", "Proconsul required", "HAN-13", "Rome must keep a proconsul at each election, if it has a general in the field."),
		scenario.Choice("marcellus_always", "Marcellus at every siege", "LINK-25",
			"Marcellus adds 1 to his rolls against cities under any card, not only a Campaign.",
			auto, "On with DBA, off with cards", scenario.Off, "Off", scenario.On, "On"),
		scenario.Switch("messenger_replay", "Messenger plays again", "CARD-55", "The victim of Messenger Intercepted may make its player play again at once."),
		tableOption("edition", "DBA edition"), tableOption("delay_clock", "DBA delay clock"),
	},
	Read:   readSetup,
	Manual: dba.Dialect.Explain(manual, ""),
}

// auto is the value of an option whose default depends on how battles are fought.
const auto = "auto"

// tableOption passes on one of DBA's options.
func tableOption(key, title string) scenario.Option {
	o := dba.Rules.Options[slices.IndexFunc(dba.Rules.Options, func(o scenario.Option) bool { return o.Key == key })]
	o.Title = title
	return o
}

func readHouse(f *scenario.File) House {
	h := House{
		OnTable: f.Option("battles") == "dba", Edition: dba.FindEdition(f.Option("edition")), Closing: f.Option("delay_clock") == "closing",
		ProconsulRequired: f.On("proconsul_required"), MessengerReplay: f.On("messenger_replay"),
	}
	option := func(key, withCards, onTable string) string {
		if f.Option(key) == auto {
			return h.either(withCards, onTable)
		}
		return f.Option(key)
	}
	h.Quick = h.OnTable && f.Option("resolve") == "quick"
	h.Death = map[string]Death{"five_pc": FiveMarkers, "play_on": PlayOn, "sudden_death": SuddenDeath}[option("hannibal_death", "five_pc", "play_on")]
	h.MarcellusAlways = option("marcellus_always", scenario.Off, scenario.On) == scenario.On
	return h
}

// reader fills a Setup from a file. Its lists of names leave out index 0.
type reader struct {
	*Setup
	file                      *scenario.File
	spaceNames, provinceNames []string
	generalKeys               []string
}

// readSetup reads a scenario, and checks all that [New] trusts.
func readSetup(f *scenario.File) *Setup {
	r := &reader{Setup: new(Setup), file: f}
	r.House = readHouse(f)
	r.world(f.Body.Need("provinces"))
	for side, m := range f.Armies {
		r.nation(game.Side(side), m)
	}
	for len(r.generalKeys) < MaxGenerals-1 {
		r.generalKeys = append(r.generalKeys, "-")
	}
	r.consuls = game.NewChance("consul", r.generalKeys...)
	r.levies(f.Armies[Carthage].Get("reinforcements"))
	legions := f.Armies[Rome].Get("reinforcements").Map()
	legions.Get("units").Int(&r.Legions, 0, 10)
	legions.Get("in_italy").Within(0, 10).Int(&r.HomeLegions, 0, r.Legions)
	r.Tribesmen = locals(f.Armies[Carthage].Get("tribesmen"))
	r.fitted(r.linkNode(f.Body, "quick_odds"))
	r.cards(f.Body.Need("cards"))
	r.turns(f.Body.Need("turns"))
	r.HouseRules = dba.ReadHouseRules(f)
	r.LastTurn = min(f.Number("last_turn"), len(r.Turns))
	return r.Setup
}

func (r *reader) turns(n *scenario.Node) {
	for _, item := range n.Count(1, longestWar).List() {
		var turn Turn
		item.Map().Need("name").Text(&turn.Name, scenario.MaxName)
		cards := item.Map().Need("cards")
		if cards.Int(&turn.Cards, 1, 12) && 2*turn.Cards > r.Box.Count() {
			cards.Errorf("two hands of %d need more than the %d cards in the deck", turn.Cards, r.Box.Count())
		}
		r.Turns = append(r.Turns, turn)
	}
	if n.Present() && (len(r.Turns) == 0 || len(r.Turns) > longestWar) {
		n.Errorf("a war has 1 to %d turns, not %d", longestWar, len(r.Turns))
	}
}

// named reads one of some names, as its index counted from 1.
func named[T ~uint8](n *scenario.Node, into *T, what string, names []string) bool {
	ok := scenario.OneOf(n.Unset(), into, what, names)
	if ok {
		*into++
	}
	return ok
}

func (r *reader) space(n *scenario.Node) (at Space) {
	named(n.Open(), &at, "space", r.spaceNames)
	return at
}

func (r *reader) province(n *scenario.Node) (p Province) {
	named(n.Open(), &p, "province", r.provinceNames)
	return p
}

func region(n *scenario.Node) (region Region) {
	named(n, &region, "region", regionNames[1:])
	return region
}

func (r *reader) city(n *scenario.Node) Space {
	at := r.space(n)
	if at != Nowhere && !r.Cities.Has(at) {
		n.Errorf("%s is not a city", r.Spaces[at].Name)
	}
	return at
}

// newName reads the name of a space, province or general, which must differ from the others of its kind.
func newName(n *scenario.Node, what string, others []string, limit int) (name string, ok bool) {
	if !n.Text(&name, scenario.MaxName) {
		return "", false
	}
	for _, other := range others {
		if words.Slug(other) == words.Slug(name) {
			n.Errorf("there is already a %s called %s", what, other)
			return "", false
		}
	}
	switch {
	case words.Slug(name) == "":
		n.Errorf("the name of a %s needs a letter or a digit", what)
	case len(others) == limit:
		n.Errorf("a scenario has at most %d %ss", limit, what)
	default:
		return name, true
	}
	return "", false
}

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
