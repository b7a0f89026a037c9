package house_test

import (
	"fmt"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

var dialect = house.Dialect{
	Title: "Chess",
	Combats: []house.Combat{
		{Key: "close", Words: "close combat", Effects: [2][]house.Effect{{house.Dice, house.IgnoreHits}, {house.Dice, house.IgnoreHits}}},
		{Key: "fire", Words: "a volley", Effects: [2][]house.Effect{{house.Dice}, {house.IgnoreHits}}},
	},
	Terrain: []string{"open", "steep_hill"}, Outflanked: "Forked.",
	Effects: map[house.Effect]string{house.Dice: "More.", house.IgnoreHits: "Fewer."},
}

func read(rules string) (*scenario.Scenario[*house.Rules], error) {
	reader := scenario.Reader[*house.Rules]{Rules: []scenario.Rules[*house.Rules]{{ID: "chess", Read: func(f *scenario.File) *house.Rules {
		return dialect.Read(f, f.Body.Get("house_rules"), append(house.Groups("horse"), house.Troop{Key: "N", Words: "knights"}, house.Troop{Key: "P", Words: "pawns"}))
	}}}}
	return reader.Parse("house_rules: " + rules + "\nformat: 1\ntitle: T\nrules: chess\nsides: [{id: rome}, {id: carthage}]")
}

func must(t *testing.T, rules string) *scenario.Scenario[*house.Rules] {
	t.Helper()
	s, err := read(rules)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// On turn 3, Rome's led knights charge downhill at Carthage's outflanked pawns.
var charge = house.Fight{Turn: 3, Parties: [2]house.Party{
	{Side: 0, Troops: [4]string{"N"}, Tags: []string{"horse"}, Terrain: 2, Leader: true},
	{Side: 1, Troops: [4]string{"P"}, Terrain: 1, Outflanked: true},
}}

func helped(rules *house.Rules) [2]int {
	return [2]int{rules.Sum(&charge, house.Attacker, house.Dice, nil), rules.Sum(&charge, house.Defender, house.Dice, nil)}
}

func TestEachConditionPicksItsParty(t *testing.T) {
	both, attacker, defender, neither := [2]int{1, 1}, [2]int{1, 0}, [2]int{0, 1}, [2]int{}
	for when, want := range map[string][2]int{
		"": both, "side: rome": attacker, "side: Carthage": defender, "role: attacking": attacker, "role: defending": defender,
		"troops: n": attacker, "troops: horse": attacker, "troops: [P, N]": both, "enemy_troops: N": defender,
		"terrain: Steep Hill": attacker, "enemy_terrain: steep-hill": defender, "terrain: [open, steep_hill]": both,
		"leader: yes": attacker, "leader: no": defender, "enemy_leader: on": defender,
		"outflanked: yes": defender, "enemy_outflanked: yes": attacker, "outflanked: off": attacker,
		"combat: close": both, "combat: fire": neither,
		"from_turn: 3": both, "from_turn: 4": neither, "to_turn: 3": both, "to_turn: 2": neither,
		"side: rome, troops: P": neither,
	} {
		if got := helped(must(t, "{R: {when: {"+when+"}, dice: 1}}").Setup); got != want {
			t.Errorf("when {%s}: %v, want %v", when, got, want)
		}
	}
}

func TestRulesAddUpToALimitAndAreNamed(t *testing.T) {
	var why []scene.Modifier
	sum := must(t, "{Élan: {dice: 4}, Mud: {dice: -1}, Fury: {dice: 3, ignore_hits: 2}, Idle: {dice: 0}, Gone: null}").Setup.Sum(&charge, house.Attacker, house.Dice, &why)
	if got, want := fmt.Sprint(sum, why), "4 [{Élan +4 dice } {Mud -1 die } {Fury +3 dice }]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if s := must(t, "{Idle: {dice: 0}}"); s.Setup != nil || s.HouseRules != nil {
		t.Error("a rule that changes nothing is kept")
	}
}

func TestRulesAreWorded(t *testing.T) {
	for rule, want := range map[string]string{
		"dice: -2": "-2 dice for all units.",
		"dice: 1, ignore_hits: 1, when: {side: rome, from_turn: 2}": "+1 die and 1 hit ignored for Roman units, from turn 2.",
		"dice: 1, when: {troops: [N, P], leader: no, role: attacking, combat: fire, enemy_terrain: steep_hill, enemy_outflanked: yes, to_turn: 4}": "+1 die for knights or pawns " +
			"without a leader, attacking in a volley, against enemies (terrain: steep hill) that are outflanked, on turns 1 to 4.",
	} {
		if got := must(t, "{R: {"+rule+"}}").HouseRules[0].Text; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestMistakesAreClear(t *testing.T) {
	var many []string
	for i := range house.MaxRules + 1 {
		many = append(many, fmt.Sprintf("R%02d: {dice: 1}", i))
	}
	for rules, want := range map[string]string{
		"{R: {column: 1}}":           "1:19: column means nothing in Chess; use dice or ignore_hits",
		"{R: {when: {side: rome}}}":  "1:15: this house rule needs an effect: dice or ignore_hits",
		"{R: {dice: 5}}":             `1:25: dice needs a whole number from -4 to 4, not "5"`,
		"{R: {dice: 1, side: rome}}": "1:28: side is a condition: put it under when",
		"{R: {dice: 1, when: {combat: fire, role: defending}}}": "1:25: dice does nothing for a unit defending in a volley",
		"{R: {dice: 1, when: {troops: hrose}}}":                 `1:43: unknown troops "hrose"; did you mean horse?`,
		"{R: {dice: 1, when: {terrain: []}}}":                   "1:44: this list is empty",
		"{R: {dice: 1, when: {turn: 3}}}":                       "1:35: give the turns as from_turn and to_turn",
		"{R: {dice: 1, when: {from_turn: 3, to_turn: 2}}}":      "1:58: to_turn comes before from_turn",
		"[{name: R, dice: 1}]":                                  "1:14: write each house rule under its name",
		"{" + strings.Join(many, ", ") + "}":                    "1:271: a battle has at most 16 house rules",
	} {
		if _, err := read(rules); err == nil || !strings.HasPrefix(err.Error(), "scenario:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v, want only %s", rules, err, want)
		}
	}
}

func TestMadeUpPositions(t *testing.T) {
	rules := must(t, "{Late: {dice: 1, when: {side: carthage, from_turn: 5}}, Dug in: {dice: 2, when: {troops: P, terrain: steep_hill}}}").Setup
	for _, c := range []struct {
		house.Case
		want [2]int
	}{
		{house.Case{Turn: 4}, [2]int{}},
		{house.Case{Turn: 5}, [2]int{0, 1}},
		{house.Case{Turn: 5, Side: 1}, [2]int{1, 0}},
		{house.Case{Turn: 1, Assumed: []string{"Dug in"}}, [2]int{0, 2}},
	} {
		if got := helped(rules.In(c.Case)); got != c.want {
			t.Errorf("%+v: %v, want %v", c.Case, got, c.want)
		}
	}
	var form game.Form
	var ticks house.Ticks
	if rules.Ask(&form, &ticks); len(form.Knobs) != 1 || helped(rules.Ticked(ticks)) != [2]int{} {
		t.Fatalf("knobs: %+v", form.Knobs)
	}
	if form.Knobs[0].Set(1); helped(rules.Ticked(ticks)) != [2]int{0, 2} {
		t.Error("the tick does nothing")
	}
}
