package catalog_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/paper"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func parse(t testing.TB, source string) *match.Scenario {
	t.Helper()
	s, err := library.Parse(source)
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, source)
	}
	return s
}

// housed returns the names of the house rules in the log of a game of the computer's.
func housed(t *testing.T, s *match.Scenario, seed uint64, limit int) []string {
	return modifiers(t, s, seed, func(m scene.Modifier) bool {
		return slices.ContainsFunc(s.HouseRules, func(r scenario.HouseRule) bool { return r.Name == m.Name })
	}, limit)
}

// modifiers replays a game of the computer's, and returns the names of some of the modifiers in its log, in order, up to a limit.
func modifiers(t *testing.T, s *match.Scenario, seed uint64, wanted func(scene.Modifier) bool, limit int) (names []string) {
	t.Helper()
	_, tape := simulator(t, s, ai.Normal).Record(seed)
	position := s.Engine.Start(nil)
	for _, entry := range tape {
		var err error
		position, err = game.Follow(position, entry, func(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
			for _, m := range e.Modifiers {
				if wanted(m) {
					names = append(names, m.Name)
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		if len(names) >= limit {
			break
		}
	}
	return names
}

// dilemmas each give Rome one unit, and two enemies that differ only in their codes, XA and XB.
var dilemmas = map[string]struct{ effect, source string }{
	"cca": {"dice", `first: rome
troops: {XA: {like: MI}, XB: {like: MI}}
sides:
- {id: rome, edge: bottom, cards: 12, banners: 2, units: {HI: E7}}
- {id: carthage, edge: top, cards: 1, banners: 1, units: {XA: F6, XB: F7}}`},
	"dba": {"factor", `camps: off
troops: {XA: {like: Ax, move: 100}, XB: {like: Ax, move: 100}}
sides:
- {id: rome, files: [{at: [1200, 1000], elements: Cv}]}
- {id: carthage, files: [{at: [1000, 1250], elements: XA}, {at: [1400, 1250], elements: XB}]}`},
	"onehour": {"factor", `attacker: rome
troops: {XA: {like: CAV, move: 0}, XB: {like: CAV, move: 0}}
roles: {attacker: {units: 1, posts: [[18, 10]]}, defender: {units: 2, posts: [[14, 22], [22, 22]]}}
sides: [{id: rome, army: CAV}, {id: carthage, army: [XA, XB]}]`},
	"spqr": {"column", `map: {sheets: {rows: 10-20, columns: 1-12}}
troops: {XA: {type: MI, tq: 9, ma: 1}, XB: {type: MI, tq: 9, ma: 1}, MI: {type: MI, tq: 9}}
sides:
- {id: rome, edge: bottom, withdrawal: 9, units: {a: {counters: MI, at: 1506}}, leaders: {A: {rank: commander, range: 9, initiative: 2, at: 1806}}}
- {id: carthage, edge: top, withdrawal: 9, units: {b: {counters: [XA, XB], at: [1304, 1308]}}, leaders: {B: {rank: commander, range: 1, initiative: 7, at: 1001}}}`},
	"galley": {"dice", `extends: galley-open
battle: duel
options: {attacker: first}
ships: {xa: &hulk {speed: 1, ram: 0, save: 3, hull: 2, oars: 0, marines: 6, squadron: 1, points: 9, boards: no}, xb: *hulk}
battles: {duel: {attacker: {zone: [22, 10, 26, 13]}, defender: {zone: [19, 15, 29, 18]}}}
sides:
- {id: rome, fleet: {commanders: 0, squadrons: {class: lembos}}}
- {id: carthage, fleet: {commanders: 0, squadrons: [{class: xa}, {class: xb}]}}`},
}

func TestTheComputerAttacksWhereAHouseRuleFavoursIt(t *testing.T) {
	for rules, c := range dilemmas {
		t.Run(rules, func(t *testing.T) {
			first := map[string]int{}
			// A computer that ignored the rules would open both games alike, and so meet each rule first as often.
			for _, codes := range [][2]string{{"XA", "XB"}, {"XB", "XA"}} {
				s := parse(t, fmt.Sprintf(`format: 1
title: T
rules: %s
house_rules:
  Prey: {when: {side: rome, role: attacking, enemy_troops: %s}, %s: 3}
  Bane: {when: {side: rome, role: attacking, enemy_troops: %s}, %[3]s: -3}
%[5]s`, rules, codes[0], c.effect, codes[1], c.source))
				for seed := range uint64(6) {
					if names := housed(t, s, seed, 1); names != nil {
						first[names[0]]++
					}
				}
			}
			if first["Prey"] < 4 || first["Bane"] > 0 {
				t.Errorf("the first attacks of 12 games were under %v", first)
			}
		})
	}
}

// everything has, for each rule set, house rules that between them have every effect in every kind of combat.
var everything = map[string]string{
	"himera": `{A: {dice: 1, when: {combat: close, terrain: clear, side: carthage}}, B: {dice: -1, when: {combat: fire}},
		C: {ignore_hits: 1, when: {troops: [light, mounted], from_turn: 2}}, D: {ignore_flags: 2, when: {outflanked: no}}}`,
	"dba-standard": "{A: {factor: 2, when: {troops: foot, terrain: good-going, role: attacking}}, B: {factor: -1, when: {leader: no, side: rome}}}",
	"onehour-pitched": `{A: {factor: 1, when: {combat: melee, terrain: open}}, B: {factor: 2, when: {combat: shooting}},
		C: {ignore_hits: 1, when: {side: carthage}}}`,
	"galley-open": `{A: {dice: 1, when: {combat: ram}}, B: {ignore_hits: 1, when: {side: rome}}, C: {factor: 1, when: {combat: grapple}},
		D: {factor: -4, dice: 4, when: {combat: boarding, role: defending}}}`,
	"sucro": `{A: {column: 2, when: {troops: infantry, terrain: clear}}, B: {factor: 3}, C: {ignore_hits: 1, when: {side: rome}}}`,
}

func TestHouseRulesArePlayedByNameWithoutAllocating(t *testing.T) {
	for id, rules := range everything {
		t.Run(id, func(t *testing.T) {
			s := parse(t, "extends: "+id+"\nhouse_rules: "+strings.ReplaceAll(rules, "\t", " "))
			var names []string
			for seed := uint64(0); seed < 4 && len(names) < len(s.HouseRules); seed++ {
				names = slices.Compact(slices.Sorted(slices.Values(append(names, housed(t, s, seed, math.MaxInt)...))))
			}
			if len(names) != len(s.HouseRules) {
				t.Errorf("the logs name only %v", names)
			}
			games := simulator(t, s, ai.Normal)
			if n := testing.AllocsPerRun(3, func() { games.Play(1) }); n != 0 {
				t.Errorf("a game made %v allocations", n)
			}
			sheets, err := paper.SetUp(s, "")
			if text, _ := json.Marshal(sheets.Handouts[0].Rules); err != nil || !strings.Contains(string(text), "A: "+s.HouseRules[0].Text) {
				t.Errorf("the sheet has %s; %v", text, err)
			}
		})
	}
}

func TestHouseRulesReachACampaignsBattles(t *testing.T) {
	for _, source := range []string{
		"extends: hannibal\noptions: {last_turn: 2}\nhouse_rules: {A: {factor: 1, when: {side: rome, troops: Bd}}}",
		"extends: solo-campaign\nturns: 2\nhouse_rules: {land: {A: {factor: 1, when: {side: rome}}}}",
		"extends: solo-campaign\nturns: 2\nhouse_rules: {sea: {A: {dice: 1, when: {side: rome}}}}",
	} {
		s := parse(t, source)
		head, _, _ := strings.Cut(source, "house_rules")
		plain := parse(t, head)
		changed := false
		for seed := uint64(0); seed < 8 && !changed; seed++ {
			changed = simulator(t, s, ai.Normal).Play(seed).Decisions != simulator(t, plain, ai.Normal).Play(seed).Decisions
		}
		if !changed || len(s.HouseRules) != 1 {
			t.Errorf("no war is changed by\n%s", source)
		}
	}
}

// Each case is a house rule, and the same change made to the troops or by the rule set's own settings.
func TestOddsUnderAHouseRule(t *testing.T) {
	odds := func(source, call string) scene.Odds { return oddsIn(t, source, call) }
	for _, c := range []struct{ base, call, rule, same string }{
		{"himera", "HOP TRB", "dice: 1, when: {troops: HOP, role: attacking}", "troops: {HOP: {attack: 6}}"},
		{"himera", "TRB HOP side=carthage turn=2", "dice: -1, when: {side: syracuse, from_turn: 2}", "troops: {HOP: {back: 4}}"},
		{"himera", "LS HOP fire=on defender.terrain=hill", "ignore_flags: 1, when: {terrain: hill}", "troops: {HOP: {sacred: yes}}"},
		{"dba-standard", "Cv Bd assume=Mine", "factor: 2, when: {troops: Bd, terrain: wood}", "troops: {Bd: {like: Bd, mounted: 5}}"},
		{"onehour-pitched", "HC WB", "factor: -1, when: {troops: WB}", "troops: {WB: {melee: 1}}"},
		{"sucro", "MI MI charge=off", "column: 1, when: {role: attacking}", "attacker.size=8"},
		{"sucro", "MI MI charge=off", "column: 1, when: {role: defending}", "defender.size=8"},
		{"galley-open", "lembos hexareme", "dice: 1, when: {troops: lembos}", "ships: {lembos: {ram: 2}}"},
		{"galley-open", "hexareme hexareme attack=shot", "factor: 1", "numbers: {hit: 3}"},
		{"galley-open", "lembos lembos attack=rake", "factor: 1", "numbers: {oar_strike: [0, 0, 1, 1, 2, 2]}"},
		{"galley-open", "hexareme lembos attack=board defender=towers", "factor: -1", "numbers: {kill: 5, grapple: 5}"},
		{"galley-open", "hexareme hexareme attack=board defender=leader", "dice: 2, when: {leader: yes}", "extras: {commander: {dice: 3}}"},
	} {
		base := "extends: " + c.base + "\n"
		got, call := odds(base+"house_rules: {Mine: {"+c.rule+"}}", c.call), strings.TrimSuffix(c.call, "assume=Mine")
		plain := odds(base, call)
		var want scene.Odds
		if strings.Contains(c.same, "=") {
			want = odds(base, call+" "+c.same)
		} else {
			want = odds(base+c.same, call)
		}
		same := func(a, b scene.Odds) bool {
			return slices.Equal(a.Outcomes, b.Outcomes) && a.Rolls[0].Losses == b.Rolls[0].Losses
		}
		if !same(got, want) || same(got, plain) || !strings.Contains(fmt.Sprint(got.Rolls), "{Mine ") {
			t.Errorf("%s under {%s}:\n got %v\nwant %v", c.call, c.rule, got, want)
		}
	}
	// With a hit ignored, the mean loss falls by the chance of any hit, so long as no roll could destroy the target.
	for _, c := range []struct {
		base, call string
		loss       float64
	}{
		{"himera", "LS HOP fire=on", 1.0 / 36},
		{"onehour-pitched", "HC HC", 15.0 / 6},
		{"galley-open", "lembos hexareme", 0},
	} {
		if got := odds("extends: "+c.base+"\nhouse_rules: {Mine: {ignore_hits: 1}}", c.call).Rolls[0].Losses; math.Abs(got-c.loss) > 1e-9 {
			t.Errorf("%s with a hit ignored: a mean loss of %v, want %v", c.call, got, c.loss)
		}
	}
	call := "MI MI charge=off"
	if got, plain := odds("extends: sucro\nhouse_rules: {Mine: {ignore_hits: 1}}", call), odds("extends: sucro", call); math.Abs(plain.Rolls[0].Losses-got.Rolls[0].Losses-1) > 1e-9 {
		t.Errorf("a shock with a hit ignored: %v, against %v", got.Rolls, plain.Rolls)
	}
}

func TestWhatARuleSetLacksIsAMistake(t *testing.T) {
	for source, want := range map[string]string{
		"extends: himera\nhouse_rules: {A: {factor: 1}}":                             "2:19: factor means nothing in Commands & Colors; use dice, ignore_hits or ignore_flags",
		"extends: cannae\nhouse_rules: {A: {dice: 1}}":                               "2:19: dice means nothing in DBA; use factor",
		"extends: galley-open\nhouse_rules: {A: {dice: 1, when: {terrain: hill}}}":   "2:35: terrain means nothing in a galley battle",
		"extends: galley-open\nhouse_rules: {A: {dice: 1, when: {outflanked: yes}}}": "2:35: outflanked means nothing in a galley battle",
		"extends: sucro\nhouse_rules: {A: {factor: 1, when: {combat: shock}}}":       "2:27: factor does nothing for a unit in shock",
		"extends: solo-campaign\nhouse_rules: {A: {factor: 1}}":                      `2:15: unknown key "A"; use land or sea`,
	} {
		if _, err := library.Parse(source); err == nil || err.Error() != "scenario:"+want {
			t.Errorf("%v, want %s", err, want)
		}
	}
}
