package onehour

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func TestWhereUnitsEnd(t *testing.T) {
	for _, c := range [][3]string{
		{"OHW-1 rounding", "rome HI 10 10 0, HI 30 4 0; carthage HI 4 32 180; move R1 30 5 100", "R1 12.5 14.33 100"},
		{"OHW-12 example 5", "rome INF 18 10 0, HI 4 4 0; carthage INF 18 20 180; charge R1 C1 0", "R1 18 16 0"},
		{"OHW-13 example 6", "rome CAV 28 21 270, HI 4 4 0; carthage INF 18 20 180; charge R1 C1", "R1 22 20 270"},
		{"OHW-13 a diagonal is the front", "rome CAV 24 14 315, HI 4 4 0; carthage INF 18 20 180; charge R1 C1", "R1 18 16 0"},
		{"OHW-14 sliding", "rome HI 16 10 0, HI 21 15 0; carthage HI 18 20 180; charge R1 C1 0", "R1 17 16 0"},
		{"OHW-15 example 7", "rome HI 18 20 180, HI 4 4 0; carthage HC 22 20 270; engage C1 R1; face R1 C1", "R1 18 20 90"},
		{"OHW-25 straight back", "rome HC 18 16 0, HI 4 4 0; carthage HI 18 20 180; engage R1 C1; break R1 6", "R1 18 10 0"},
	} {
		if got := poses(play(t, c[1]).Pieces); !slices.Contains(got, c[2]) {
			t.Errorf("%s: got %v, want %s", c[0], got, c[2])
		}
	}
}

func TestDecksSOLO20SOLO21(t *testing.T) {
	for _, c := range []struct {
		force    Force
		national bool
		want     Pile
	}{
		{Force{Armies: 1}, false, Pile{5, 2, 2, 2, 2, 2}},
		{Force{Armies: 3}, false, Pile{3, 2, 2, 2, 4, 2}},
		{Force{Armies: 2, Commander: Hannibal}, false, Pile{4, 1, 2, 3, 3, 2}},
		{Force{Armies: 3, Commander: Scipio}, false, Pile{2, 2, 2, 3, 4, 2}},
		{Force{Armies: 9, Commander: Scipio}, false, Pile{0, 2, 2, 3, 6, 2}},
		{Force{Armies: 1}, true, Pile{4, 2, 2, 2, 3, 2}},
		{Force{Nation: Carthage, Armies: 1, Commander: Hannibal}, true, Pile{3, 2, 2, 4, 2, 2}},
	} {
		if got := c.force.Deck(c.national); got != c.want {
			t.Errorf("%+v, national %v: got %v, want %v", c.force, c.national, got, c.want)
		}
	}
}

func TestDealtGroundSOLO25SOLO26(t *testing.T) {
	for _, c := range []struct{ name, script, want string }{
		{"a lone feature on a flank moves to the middle", "hill wood broken town wood hill broken blank blank town",
			"hill 27000 6000; wood 6000 18000; broken 54000 6000; town 56000 32000"},
		{"a river's cell is blank", "wood river hill hill river blank blank wood blank blank; roll river 3", "wood 6000 18000; stream 12000 0"},
		{"it turns from a hill", "hill river wood wood river blank blank hill blank blank; roll river 1", "hill 3000 18000; stream 0 12000"},
		{"or is left out", "hill river hill wood river hill blank hill blank blank; roll river 4", "hill 27000 6000; hill 3000 18000"},
		{"SOLO-27 the far edge", "wood wood hill hill blank wood blank blank blank wood; roll toss 1; change-edge; roll toss 1", "wood 30000 30000; wood 6000 18000"},
	} {
		script := c.script
		if !strings.Contains(script, "toss") {
			script += "; roll toss 1"
		}
		var got []string
		for _, tile := range play(t, "scenario onehour-cards; set sides.rome.army=[HI]; set sides.carthage.army=[HI]; draw carthage "+script).Tiles {
			at := slices.Concat(tile.Shape, tile.Line)[0]
			got = append(got, fmt.Sprint(tile.Kind, " ", at.X, " ", at.Y))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func campaignOrder(setup *Setup) Order {
	return Order{Setup: setup, Attacker: 1, Forces: [2]Force{
		{ID: "carthage", Name: "Carthage", Adjective: "Carthaginian", Nation: Carthage, Armies: 2, Commander: Hannibal},
		{ID: "rome", Name: "Rome", Adjective: "Roman", Nation: Rome, Armies: 3},
	}}
}

func TestACampaignRollsItsSetUpSOLO24OHW33(t *testing.T) {
	engine := game.Adapt(New(campaignOrder(SixSetUps())), nil)
	for die, name := range []string{"Pitched battle", "River crossing", "Hold the hill", "Flank attack", "Meeting engagement", "Ambush"} {
		var log []string
		watch := func(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) { log = append(log, e.Result) }
		p := engine.Start(nil)
		for _, face := range []int{die + 1, 3, 6} {
			p, _, _ = p.Apply(fmt.Sprint(face), watch)
		}
		want := []string{name, "", "Heavy infantry ×3, light infantry ×1, heavy cavalry ×2, elephants ×1", "Heavy infantry ×5, light infantry ×1, catapults ×1"}
		saved, tape, _ := p.Checkpoint()
		if diff := cmp.Diff(want, log) + cmp.Diff(p.Scene(0), must(engine.Resume(saved, tape)).Scene(0)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAStateIsReusedForAnotherBattle(t *testing.T) {
	s, order := position("rome HI 18 16 0; carthage HI 18 20 180; engage R1 C1"), campaignOrder(TerrainCards())
	copied := s.Clone()
	copied.CopyFrom(New(order))
	if n := testing.AllocsPerRun(5, func() { s.Reset(order) }); n != 0 || *s != *New(order) || *copied.(*State) != *s {
		t.Errorf("Reset made %v allocations, or it or CopyFrom left something of the old battle", n)
	}
}

func TestDrafts(t *testing.T) {
	const field = "set terrain.marsh=[[26,12,36,20]]; rome HI 10 10 0, HC 16 10 0, HC 31 6 0; carthage HI 16 24 180; "
	east := 9000
	for _, c := range []struct {
		name, position, pieces string
		to                     scene.Waypoint
		actions, fault         string
	}{
		{"as asked", field, "R1", scene.Waypoint{X: 10000, Y: 14500, Heading: &east}, "move R1 0 4.5 90", ""},
		{"cut to the allowance", field, "R1", scene.Waypoint{X: 10000, Y: 30000, Heading: &east}, "move R1 0 6 90", "6 inches at most"},
		{"short of a marsh", field, "R3", scene.Waypoint{X: 31000, Y: 14000, Heading: &east}, "move R3 0 5 90", "cannot enter the marsh"},
		{"a pivot", field, "R1", scene.Waypoint{X: 10000, Y: 10000, Heading: &east}, "pivot R1 90", ""},
		{"a slip of the hand", field, "R1", scene.Waypoint{X: 10100, Y: 10000}, "", "changes nothing"},
		{"a rough drag charges", field, "R2", scene.Waypoint{X: 18500, Y: 21000}, "charge R2 C1 0", ""},
		{"a line keeps the pace of the slowest", field, "R2 R1", scene.Waypoint{X: 16000, Y: 19000}, "move R2 0 6 0; move R1 0 6 0", ""},
		{"an enemy", field, "C1", scene.Waypoint{}, "", "not yours"},
		{"nonsense", field, "X9", scene.Waypoint{X: math.MaxInt}, "", "Pick one"},
		{"an arrival", field + "rome LI; set roles.attacker.arrivals=[{turn: 1, units: 1}]", "R4", scene.Waypoint{X: 20100, Y: 5000}, "place R4 20 2 0", ""},
		{"a turn to face", "rome HI 18 20 180; carthage HC 22 20 270; engage C1 R1", "R1", scene.Waypoint{X: 21000, Y: 20000}, "face R1 C1", ""},
		{"a break-off", "rome HC 18 16 0; carthage HI 18 20 180; engage R1 C1", "R1", scene.Waypoint{X: 18000}, "break R1 6", ""},
	} {
		d := position(c.position).Draft(0, "move", scene.Stroke{Pieces: strings.Fields(c.pieces), Tool: toolMove, Way: []scene.Waypoint{c.to}})
		fault := ""
		if d.Fault != nil {
			fault = d.Fault.Text
		}
		if strings.Join(d.Actions, "; ") != c.actions || len(d.Ghosts) != len(d.Actions) || !strings.Contains(fault, c.fault) || (fault == "") != (c.fault == "") {
			t.Errorf("%s: got %q and the fault %q", c.name, d.Actions, fault)
		}
	}
}

func TestOdds(t *testing.T) {
	set := func(pairs ...string) (set []scenario.Override) {
		for _, pair := range pairs {
			set = append(set, must(scenario.ParseOverride(pair)))
		}
		return set
	}
	for _, c := range []struct {
		attacker, defender string
		set                []scenario.Override
		want               float64
	}{
		{"li", "wb", set("shoot=on", "defender.hits=12"), 2.0 / 6},
		{"ARC", "HI", set("shoot=on", "cover=on", "defender.hits=13"), 2.0 / 6},
		// The cavalry must score 4 at once, since any reply finishes them.
		{"HC", "WB", set("attacker.hits=14", "defender.hits=11"), 3.0 / 6},
		{"HC", "HI", set("flank=on", "pinned=on", "attacker.hits=14"), 1},
	} {
		if got := must(Odds(c.attacker, c.defender, c.set)).Outcomes[0].Chance; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s against %s with %v: got %v, want %v", c.attacker, c.defender, c.set, got, c.want)
		}
	}
	for _, bad := range []string{"shoot=on", "flank=maybe", "attacker.hits=15", "uphill=on"} {
		if _, err := Odds("HI", "HI", set(bad)); err == nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func TestMistakesInAScenario(t *testing.T) {
	for text, want := range map[string]string{
		"terrain: {wood: [[0, 0, 40, 4]]}":        "off the table",
		"terrain: {wood: [0, 0, 4, 4]}":           "two corners",
		"terrain: {ford: [[0, 0, 4, 4]]}":         "lie on a river",
		"table: [12, 36]":                         "four bases",
		"base: wide":                              "number of inches",
		"roles: {attacker: {zone: [0, 0, 8, 8]}}": "too little open ground",
		"terrain: {lake: [[0, 0, 36, 10]]}":       "too little open ground",
		"roles: {attacker: {zone: null}}":         "need a zone",
		"roles: {attacker: {units: 2, zone: null, posts: [[9, 9], [10, 10]]}}": "another post",
		"roles: {attacker: {arrivals: [{turn: 2, units: 7}]}}":                 "at most the army's 6",
		"sides: [{id: rome, army: [HI, HX]}]":                                  "unknown troop type",
		"sides: [{id: rome, army_table: [[HI]]}]":                              "six armies",
		"troops: {NUM: {move: 15}}":                                            "like is missing",
		"objectives: [[9, 9]]\nescape: {edge: east, win: 2}":                   "not both",
	} {
		if _, err := testReader.Parse("extends: onehour-pitched\n" + text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAnImpossibleSaveIsRefused(t *testing.T) {
	s := position("rome HI 18 16 0; carthage HI 18 20 180; engage R1 C1")
	saved := string(must(s.Save()))
	if err := s.Clone().Load([]byte(saved)); err != nil {
		t.Fatal(err)
	}
	for _, change := range [][2]string{
		{`"version":1`, `"version":2`}, {`"y":16000`, `"y":17000`}, {`"y":16000`, `"y":9000`}, {`"links":[1,0,0,0]`, `"links":[2,0,0,0]`},
		{`"HI"`, `"INF"`}, {`"set_up":1`, `"set_up":2`}, {`"turn":1`, `"turn":0`}, {`"rally":0`, `"rally":3`},
	} {
		if s.Clone().Load([]byte(strings.Replace(saved, change[0], change[1], 1))) == nil {
			t.Errorf("%s is accepted", change[1])
		}
	}
}

func TestTheManualsExampleIsPlayed(t *testing.T) {
	manual := string(must(os.ReadFile("../../../docs/scenarios/onehour.md")))
	example := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindStringSubmatch(manual)[1]
	players := func(string) (game.Player[Action], error) { return firstOption{}, nil }
	outcome := must(game.Adapt(New(must(testReader.Parse(example)).Setup), players).Simulator([2]string{})).Play(1)
	// Nobody moves, so the side that starts on the objective wins.
	if outcome.Winner != 0 || outcome.Ending != "objectives" {
		t.Errorf("got %+v", outcome)
	}
}

func TestTheRulebookGivesTheArmiesSOLO22(t *testing.T) {
	book := strings.ReplaceAll(string(must(os.ReadFile("../../../docs/rules/one-hour.md"))), ` \*`, "")
	for die := range 6 {
		cells := []string{fmt.Sprint(die + 1)}
		for _, rosters := range SixSetUps().national {
			var parts []string
			for _, troop := range slices.Compact(slices.Clone(rosters[die])) {
				n := len(slices.DeleteFunc(slices.Clone(rosters[die]), func(o *Troop) bool { return o != troop }))
				parts = append(parts, strings.TrimPrefix(fmt.Sprint(n, " ", troop.Code), "1 "))
			}
			cells = append(cells, strings.Join(parts, ", "))
		}
		if row := "| " + strings.Join(cells, " | ") + " |"; !strings.Contains(book, row) {
			t.Errorf("the rulebook lacks the row %s", row)
		}
	}
}

// A campaign takes all but the layouts from the first of the six.
func TestTheSixSetUpsDifferOnlyInLayoutOHW32(t *testing.T) {
	for _, id := range sixScenarios {
		a, b := builtin(id), SixSetUps()
		if a.Table != b.Table || a.Base != b.Base || a.Turns != b.Turns || !slices.Equal(a.Troops, b.Troops) {
			t.Errorf("%s has its own table, bases, turns or troops", id)
		}
	}
}

func TestEveryDraftIsAccepted(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, setup := range []*Setup{SixSetUps(), SixSetUps(), SixSetUps(), SixSetUps(), TerrainCards()} {
		for p := game.Adapt(New(campaignOrder(setup)), nil).Start(nil); p.Need().Type != ""; {
			var values []string
			if p.Need().Type != game.Answer {
				values = []string{p.Chance(r)}
			} else if q := p.Question(); q.Handling != nil && len(q.Handling.Pieces) > 0 && r.IntN(6) > 0 {
				heading, pieces := r.IntN(72000)-36000, q.Handling.Pieces
				to := scene.Waypoint{X: r.IntN(80*Inch) - 4*Inch, Y: r.IntN(50*Inch) - 4*Inch, Heading: []*int{nil, &heading}[r.IntN(2)]}
				values = p.Draft(scene.Stroke{Pieces: pieces[r.IntN(len(pieces)):], Tool: toolMove, Way: []scene.Waypoint{to}}).Actions
			} else {
				values = []string{q.Choices[r.IntN(len(q.Choices))].Action}
			}
			for _, value := range values {
				next, _, err := p.Apply(value, nil)
				if err != nil {
					t.Fatalf("%q of %q: %v", value, values, err)
				}
				if p = next; p.Audit() != nil {
					t.Fatalf("after %q: %v", value, p.Audit())
				}
			}
		}
	}
}
