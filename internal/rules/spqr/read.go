package spqr

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scenario"
)

// maxMA bounds a unit's movement allowance.
const maxMA = 10

// Rules is the rule set as scenario files know it. A scenario lists only the options that bear on it.
var Rules = scenario.Rules[*Field]{
	ID:    "spqr",
	Title: "SPQR",
	Options: []scenario.Option{
		scenario.Choice("first_turn", "First turn", "AFR-44",
			"How slow the surprised army is to react. The second and third methods hurt it badly.",
			"standard", "1. Player's Delight: no restriction",
			historian, "2. Historian's Delight: a free turn",
			indecisive, "3. Indecisive Delight: leaders must wake"),
		scenario.Choice("hesitation", "Hesitation", "AFR-24",
			"Whether the troops in the camp must wait there until legionaries have come up the hill.",
			ByStance, "Only if they mean to run", always, "Always", never, "Never"),
		scenario.Switch("elephants", "Elephants", "AFR-14", "Adds the elephants that some of the sources mention."),
		scenario.Switch("open_order", "Open order", "AFR-42", "Roman foot may leave one-hex gaps in a line."),
		scenario.Switch("bid", "Bid for sides", "SPQR-101", "Each player secretly names a side, and the rout points that he would give up to have it."),
		scenario.Switch("engaged", "Engaged", "SPQR-96", "Units that have fought stay locked together until one gives way."),
		scenario.Switch("elephant_command", "Elephant command", "SPQR-93", "After their first order, elephants obey only a leader who rides with them."),
		scenario.Switch("wild_pursuit", "Wild pursuit", "SPQR-76", "Victorious cavalry tests for pursuit by its type, not its quality, and pursues more often."),
		scenario.Switch("triarii_doctrine", "Triarii doctrine", "SPQR-95", "Triarii stay in reserve until the battle is going badly."),
	},
	Read:   readField,
	Manual: dialect.Explain(manual, ""),
}

// reader fills a Field from a file.
type reader struct {
	*Field
	file *scenario.File
	// places gives each hex its row and its column.
	places map[Hex][2]int
	zones  map[string]*Area
	troops []Troop
	// legions names the colours, and grades holds their TQs by troop code or by code and letter.
	legions []string
	grades  []map[string]int
	// bears lists the options that this scenario has a use for.
	bears []string
	// taken is where the file put each unit on a hex, and entries counts the entry hexes.
	taken   map[Hex][]ID
	nodes   map[ID]*scenario.Node
	entries int
}

// readField reads a scenario, and checks all that [New] trusts.
func readField(f *scenario.File) *Field {
	r := &reader{file: f, places: map[Hex][2]int{}, zones: map[string]*Area{}, taken: map[Hex][]ID{}, nodes: map[ID]*scenario.Node{},
		bears: []string{"bid", "engaged", "wild_pursuit"}}
	r.Field = &Field{CampSide: game.Nobody, Counters: make([]Counter, 1), Officers: make([]Officer, 1), Wings: make([]Wing, 1),
		unitKeys: map[string]ID{}, staffKeys: map[string]LeaderID{}}
	r.Options = Options{Bid: f.On("bid"), Engagement: f.On("engaged"), ElephantCommand: f.On("elephant_command"),
		WildPursuit: f.On("wild_pursuit"), TriariiDoctrine: f.On("triarii_doctrine"), TurnCap: 30}
	f.Body.Get("turn_cap").Int(&r.TurnCap, 1, 200)
	r.readSide(f.Body.Get("first"), &r.deploysFirst)
	r.readMap(f.Body.Need("map"))
	for key, n := range given(f.Body.Get("zones")) {
		name, _ := key.Word("a name")
		r.zones[strings.ToLower(name)] = r.area(n)
	}
	r.readTroops(f.Body.Get("troops"))
	r.readLegions(f.Body.Get("legions"))
	r.HouseRules = dialect.Read(f, f.Body.Get("house_rules"), houseTroops(r.troops))
	var edges [2]*scenario.Node
	for side := range game.Nobody {
		edges[side] = f.Armies[side].Need("edge")
		r.readArmy(side, f.Armies[side], edges[side])
	}
	if edges[0].Present() && edges[1].Present() && r.Armies[0].Home == r.Armies[1].Home {
		edges[1].Conflict(edges[0], "both sides have the same edge; one needs top and the other bottom")
	}
	for l := range r.Officers[1:] {
		if officer := &r.Officers[l+1]; len(r.taken[officer.start.At]) > 0 && r.Counters[r.taken[officer.start.At][0]].Side != officer.Side {
			r.nodes[r.taken[officer.start.At][0]].Errorf("%s is on the hex of an enemy leader, %s", r.Name(officer.start.At), officer.Name)
		}
	}
	f.Options = slices.DeleteFunc(f.Options, func(o scenario.Option) bool { return !slices.Contains(r.bears, o.Key) })
	r.scenario = r.Field
	r.listRecruits(r.troops)
	r.draw()
	return r.Field
}

// given yields the keys and values of a mapping, but for those that have been removed with null.
func given(n *scenario.Node) func(func(key, value *scenario.Node) bool) {
	return func(yield func(key, value *scenario.Node) bool) {
		for key, value := range n.Map().All {
			if value.Present() && !yield(key, value) {
				return
			}
		}
	}
}

func (r *reader) readSide(n *scenario.Node, into *game.Side) {
	if side := 0; r.file.Side(n, &side) {
		*into = game.Side(side)
	}
}

// option notes that an option bears on the scenario, and returns its value.
func (r *reader) option(key string) string {
	r.bears = append(r.bears, key)
	return r.file.Option(key)
}

// standardTroops are the troops that every scenario has, unless it defines the same code itself.
var standardTroops = []Troop{
	{Code: "PH", Name: "phalanx", Type: PH, Size: 10, TQ: 7, MA: 4},
	{Code: "HI", Name: "heavy foot", Type: HI, Size: 5, TQ: 6, MA: 5},
	{Code: "LG", Name: "legionaries", Type: LG, Size: 3, TQ: 6, MA: 5, Missile: Javelin},
	{Code: "MI", Name: "medium foot", Type: MI, Size: 4, TQ: 5, MA: 5},
	{Code: "LI", Name: "light foot", Type: LI, Size: 4, TQ: 5, MA: 5, Missile: Javelin},
	{Code: "SK", Name: "slingers", Type: SK, Size: 1, TQ: 3, MA: 6, Missile: Sling},
	{Code: "HC", Name: "heavy horse", Type: HC, Size: 4, TQ: 7, MA: 8},
	{Code: "RC", Name: "Roman horse", Type: RC, Size: 3, TQ: 5, MA: 8},
	{Code: "LN", Name: "lancers", Type: LN, Size: 4, TQ: 7, MA: 8},
	{Code: "LC", Name: "light horse", Type: LC, Size: 4, TQ: 6, MA: 9, Missile: Darts},
	{Code: "EL", Name: "elephants", Type: EL, Size: 5, TQ: 5, MA: 7, Missile: Darts, Screen: true},
	{Code: "VE", Name: "velites", Type: LI, Class: VE, Size: 4, TQ: 5, MA: 6, Missile: Javelin},
	{Code: "HA", Name: "hastati", Type: LG, Class: HA, Size: 3, TQ: 6, MA: 5, Missile: Javelin},
	{Code: "PR", Name: "principes", Type: LG, Class: PR, Size: 3, TQ: 7, MA: 5, Missile: Javelin},
	{Code: "CO", Name: "cohort", Type: LG, Class: CO, Size: 3, TQ: 6, MA: 5, Missile: Javelin, Ala: true},
	{Code: "CE", Name: "elite cohort", Type: LG, Class: CE, Size: 3, TQ: 7, MA: 5, Missile: Javelin, Ala: true},
	{Code: "TR", Name: "triarii", Type: HI, Class: TR, Size: 2, TQ: 7, MA: 4},
}

func troopCodes(troops []Troop) (codes []string) {
	for _, t := range troops {
		codes = append(codes, t.Code)
	}
	return codes
}

// word reads a name that stands in actions: letters and digits.
func word(n *scenario.Node, what string) (string, bool) {
	text, ok := n.Word(what)
	if ok && (len(text) > 16 || strings.ContainsFunc(strings.ToLower(text), func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') })) {
		n.Errorf("%s takes up to 16 letters (a to z) and digits, not %v", what, n)
		return "", false
	}
	return text, ok
}

func (r *reader) readTroops(list *scenario.Node) {
	r.troops = slices.Clone(standardTroops)
	for key, n := range given(list) {
		code, ok := word(key, "a troop's code")
		fields, t := n.Inherits().Map(), standardTroops[MI]
		if like := 0; scenario.OneOf(fields.Need("type"), &like, "type or class", troopCodes(standardTroops)) {
			t = standardTroops[like]
		}
		t.Code = strings.ToUpper(code)
		fields.Get("name").Text(&t.Name, scenario.MaxName)
		fields.Get("size").Int(&t.Size, 1, 20)
		fields.Get("tq").Int(&t.TQ, 2, 9)
		fields.Get("ma").Int(&t.MA, 1, maxMA-1)
		fields.Get("ala").Bool(&t.Ala)
		fields.Get("screen").Bool(&t.Screen)
		if missile := fields.Get("missile"); scenario.OneOf(missile, &t.Missile, "missile", weaponNames[:Darts]) && !t.Type.Infantry() {
			if t.Missile == Bow || t.Missile == Sling {
				missile.Errorf("only infantry has bows or slings")
			}
			t.Missile = pick(t.Missile == Javelin, Darts, t.Missile)
		}
		for _, tag := range fields.Get("tags").List() {
			name, _ := word(tag, "a tag")
			t.Tags = append(t.Tags, strings.ToLower(name))
		}
		if ok {
			r.troops = append(slices.DeleteFunc(r.troops, func(old Troop) bool { return old.Code == t.Code }), t)
		}
	}
}

func (r *reader) readLegions(list *scenario.Node) {
	for key, n := range given(list) {
		name, _ := word(key, "a legion's name")
		grades := map[string]int{}
		for counter, tq := range given(n) {
			text, _ := counter.Word("a troop's code")
			code, letter, _ := strings.Cut(strings.ToUpper(text), " ")
			if codes := troopCodes(r.troops); !slices.Contains(codes, code) {
				counter.Errorf("%s", scenario.Unknown("troop", code, codes))
			}
			if value := 0; tq.Unset().Int(&value, 2, 9) {
				grades[code+strings.TrimSpace(letter)] = value
			}
		}
		r.legions, r.grades = append(r.legions, strings.ToUpper(name)), append(r.grades, grades)
	}
}
