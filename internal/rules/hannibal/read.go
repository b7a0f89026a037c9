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
