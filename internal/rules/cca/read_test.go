package cca_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/hex"
	"punica/internal/rules/cca"
	"punica/internal/scenario"
	"punica/scenarios"
)

var setups = cca.Rules.Reader(scenarios.Files)

// readUtica reads the small battle of the manual, changed by overrides.
func readUtica(t *testing.T, set ...string) (*scenario.Scenario[*cca.Setup], error) {
	t.Helper()
	source, err := os.ReadFile("../../catalog/testdata/utica.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var overrides []scenario.Override
	for _, text := range set {
		key, value, _ := strings.Cut(text, "=")
		overrides = append(overrides, scenario.Override{Key: key, Value: value})
	}
	return setups.Parse(string(source), overrides...)
}

func uticaSetup(t *testing.T, set ...string) *cca.Setup {
	t.Helper()
	s, err := readUtica(t, set...)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

func wantRead[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Transformer("names", cca.HexSet.Names)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// muster lists an army's units by type, and its leaders.
func muster(a cca.Army) map[string]string {
	roll := map[string]string{}
	add := func(key, item string) { roll[key] = strings.TrimSpace(roll[key] + " " + item) }
	for _, u := range a.Units {
		add(u.Troop.Code, u.At.String())
		if u.Blocks != 0 {
			add(u.Troop.Code, fmt.Sprintf("(%d)", u.Blocks))
		}
	}
	for _, l := range a.Leaders {
		add("leaders", fmt.Sprintf("{%s %v %d %t}", l.Name, l.At, l.Banners, l.Steadfast))
	}
	return roll
}

func survey(s *cca.Setup) map[string]string {
	ground := map[string]string{}
	for h := range cca.Off {
		if kind := s.Terrain[h]; kind != cca.Clear {
			ground[kind.String()] = strings.TrimSpace(ground[kind.String()] + " " + h.String())
		}
	}
	return ground
}

func troopRead(a cca.Army, code string) cca.Troop {
	return *a.Units[slices.IndexFunc(a.Units, func(u cca.UnitSetup) bool { return u.Troop.Code == code })].Troop
}

func TestReadAPlainScenario(t *testing.T) {
	s := uticaSetup(t)
	carthage, rome := s.Armies[0], s.Armies[1]
	wantRead(t, map[string]string{"hill": "E9 F9", "forest": "A5"}, survey(s))
	wantRead(t, map[string]string{"HI": "H5 H7", "EL": "G6", "LS": "G4", "leaders": "{Hanno H5 1 false}"}, muster(carthage))
	wantRead(t, map[string]string{"MI": "B5 B6 B7", "LI": "C6", "leaders": "{ B6 1 false}"}, muster(rome))
	wantRead(t, 1, s.First)
	wantRead(t, cca.House{OutflankedDice: 2}, s.House)
	carthage.Units, carthage.Leaders, carthage.Troops = nil, nil, nil
	wantRead(t, cca.Army{ID: "carthage", Name: "Carthage", Adjective: "Carthaginian", Edge: cca.Top, Cards: 5, Banners: 3}, carthage)
	if rome.Units[0].Troop != rome.Units[1].Troop {
		t.Error("units of one code do not share their type")
	}
}

func TestReadInAnyCaseAndOrder(t *testing.T) {
	wantRead(t, uticaSetup(t), uticaSetup(t,
		"terrain={Forest: a5, HILL: [e9, ' f 09 ']}", "sides.rome.edge=Bottom", "sides.rome.units={li: c6, mi: [b7, b6, b5]}", "sides.rome.leaders=b6"))
}

func TestReadHimera(t *testing.T) {
	file, err := setups.Builtin("himera")
	if err != nil {
		t.Fatal(err)
	}
	s := file.Setup
	greeks, punic := s.Armies[0], s.Armies[1]
	t.Run("HIM-1 the Greeks hold 5 cards and go first", func(t *testing.T) {
		wantRead(t, "syracuse 5 [] []", fmt.Sprint(s.Armies[s.First].ID, " ", greeks.Cards, greeks.CardsAfterTurns, greeks.CardsAtBanners))
	})
	t.Run("HIM-2 Carthage holds 3, and more after turns 2 and 4", func(t *testing.T) {
		wantRead(t, "carthage 3 [2 4] []", fmt.Sprint(punic.ID, " ", punic.Cards, punic.CardsAfterTurns, punic.CardsAtBanners))
	})
	t.Run("HIM-3 the Greeks need 8 banners and Carthage 5, and no hex gives one", func(t *testing.T) {
		wantRead(t, []int{8, 5, 0}, []int{greeks.Banners, punic.Banners, greeks.Objectives.Or(punic.Objectives).Count()})
	})
	t.Run("HIM-5 HIM-7 HIM-13 HIM-14 the special rules are on", func(t *testing.T) {
		wantRead(t, cca.House{Outflanking: true, OutflankedDice: 2, SwordOrFlag: true, OneHelmet: true}, s.House)
	})
	t.Run("HIM-8 the variants", func(t *testing.T) {
		for code, want := range map[string]string{
			"HOP": "heavy foot 4 1 0 5/5 true 1 [] true",
			"TRB": "light foot 4 2 0 3/3 true 2 [] false",
			"PEL": "light foot 4 2 2 3/3 true 1 [HI MI] false",
			"LCH": "light chariot 2 3 2 2/2 true 1 [anyone] false",
		} {
			k := troopRead(cca.Army{Units: slices.Concat(greeks.Units, punic.Units)}, code)
			wantRead(t, want, fmt.Sprintf("%v %s %d %d %d %d/%d %t %d %v %t",
				k.Class, cca.ArmNames[k.Arm], k.Blocks, k.Move, k.Range, k.Attack, k.Back, k.Swords, k.Retreat, k.Evades, k.Hoplite))
		}
	})
	t.Run("HIM-30 the Greeks are at the bottom", func(t *testing.T) {
		wantRead(t, []cca.Edge{cca.Bottom, cca.Top}, []cca.Edge{greeks.Edge, punic.Edge})
	})
	t.Run("HIM-31 the terrain", func(t *testing.T) {
		wantRead(t, map[string]string{"hill": "H9 H10 H11 I10 I11 I12"}, survey(s))
		wantRead(t, "[A5 A6 A7 A8 A9] [] [] [D3 D4 D6 D7 D9 D10]", fmt.Sprint(greeks.Walls.Names(), greeks.Works.Names(), punic.Walls.Names(), punic.Works.Names()))
		wantRead(t, "[A4 A10 B4 B5 B6 B7 B8 B9]", fmt.Sprint(s.Barred(1, nil, [2]cca.HexSet{}).Less(greeks.Walls).Names()))
	})
	t.Run("HIM-32 the Greek army", func(t *testing.T) {
		wantRead(t, map[string]string{
			"HOP": "B5 B6 B7 B8", "MI": "B4 B9", "PEL": "A10 B3 B10", "LI": "B2", "LB": "A7", "MC": "B11",
			"leaders": "{Diocles B7 1 false} { B5 1 false}",
		}, muster(greeks))
	})
	t.Run("HIM-33 HIM-35 HIM-4 HIM-6 the Carthaginian army, and Hannibal worth 2 and steadfast", func(t *testing.T) {
		wantRead(t, map[string]string{
			"TRB": "D4 D6 D7 D9 F3 F8", "LI": "D3", "LS": "D10", "MI": "G6 G8 G11", "HOP": "G9 G10", "MC": "G12", "LC": "H2", "LCH": "F12",
			"leaders": "{Hannibal G9 2 true} { G6 1 false}",
		}, muster(punic))
	})
}

func TestReadHooks(t *testing.T) {
	t.Run("CCA-13 extra cards, objectives, leaders' worth and weakened units", func(t *testing.T) {
		rome := uticaSetup(t, "sides.rome.extra_cards={after_turns: [4, 2], at_banners: 3}", "sides.rome.objectives=[F9, E9]",
			"sides.rome.leaders.1.banners=0", "sides.rome.units.MI=[{at: B5, blocks: 2}, {at: B6, blocks: 4}]").Armies[1]
		wantRead(t, "[2 4] [3] [E9 F9]", fmt.Sprint(rome.CardsAfterTurns, rome.CardsAtBanners, rome.Objectives.Names()))
		wantRead(t, map[string]string{"MI": "B5 (2) B6", "LI": "C6", "leaders": "{ B6 0 false}"}, muster(rome))
	})
	t.Run("CCA-13 a side's variant lies on the scenario's, and leaves the enemy's alone", func(t *testing.T) {
		s := uticaSetup(t, "troops.HI.move=2", "sides.rome.troops={hi: {back: 6}, ex: {like: hi}}", "sides.rome.units={HI: A1, EX: A2}")
		want, _ := cca.StandardTroop("HI")
		want.Move = 2
		wantRead(t, want, troopRead(s.Armies[0], "HI"))
		want.Code = "EX"
		wantRead(t, want, troopRead(s.Armies[1], "EX"))
		want.Code, want.Back = "HI", 6
		wantRead(t, want, troopRead(s.Armies[1], "HI"))
		wantRead(t, 1, troopRead(uticaSetup(t).Armies[0], "HI").Move)
	})
	t.Run("CCA-82 a rampart's sides", func(t *testing.T) {
		s := uticaSetup(t, "terrain.rampart={at: A1, sides: [ne, E]}")
		wantRead(t, cca.Rampart, s.Terrain[0])
		wantRead(t, hex.DirSet(0).With(hex.NE).With(hex.E), s.Ramparts[0])
	})
	t.Run("HIM-24 a lone leader may stand in enemy works", func(t *testing.T) {
		wantRead(t, "D1", uticaSetup(t, "sides.carthage.works=D1", "sides.rome.leaders=D1").Armies[1].Leaders[0].At.String())
	})
}

func TestReadEveryFieldOfATroop(t *testing.T) {
	got := troopRead(uticaSetup(t, "sides.rome.units={X1: A1}", `troops.x1={like: LS, name: oddities, icon: Elephants, class: Heavy,
		arm: chariot, blocks: 8, move: 3, battle_move: 2, charge: 4, range: 6, attack: 7, back: 1, elephant_dice: 5, swords: yes,
		retreat: 6, evades: [Foot, x1], bonus: yes, fresh: yes, sacred: yes, hoplite: yes, shuns_works: yes, works_fire: 1}`).Armies[1], "X1")
	wantRead(t, cca.Troop{
		Code: "X1", Name: "oddities", Like: "LS", Icon: "elephants", Class: cca.Heavy, Arm: cca.Chariot, Blocks: 8, Move: 3,
		BattleMove: 2, Charge: 4, Range: 6, Attack: 7, Back: 1, ElephantDice: 5, Swords: true, Retreat: 6, Evades: []string{"X1", "foot"},
		Bonus: true, Fresh: true, Sacred: true, Hoplite: true, ShunsWorks: true, WorksFire: 1,
	}, got)
	for field, value := range reflect.ValueOf(got).Fields() {
		if value.IsZero() {
			t.Errorf("no key sets %s", field.Name)
		}
	}
	wantRead(t, nil, troopRead(uticaSetup(t, "troops.LI.evades=nobody").Armies[1], "LI").Evades)
}

func TestReadMistakes(t *testing.T) {
	names := cca.Board.Names()
	for _, c := range []struct{ set, want string }{
		{"terrain.hill=B13", `"B13" is off the board: row B runs from B1 to B12`},
		{"terrain.hill=a0", `"a0" is off the board: row A runs from A1 to A13`},
		{"terrain.hill=J1", `"J1" is off the board: the rows run from A to I`},
		{"terrain.hill=E1 E2", `hill needs a hex such as E7, or a list such as [E7, E8], not "E1 E2"`},
		{"terrain.hill=0412", `hill needs a hex such as E7, or a list such as [E7, E8], not "0412"`},
		{"terrain.hils=E1", `unknown terrain "hils"; did you mean hill?`},
		{"terrain.walls=E1", "walls and works belong to a side: list them under that side's walls or works"},
		{"terrain.hill=A5", "A5 has more than one terrain; a hex takes only one (see scenario:7:12)"},
		{"sides.rome.works=A5", "A5 has more than one terrain; a hex takes only one (see scenario:7:12)"},
		{"terrain.rampart=E1", `rampart needs a hex with its marked sides, such as {at: E7, sides: [NW, NE]}, not "E1"`},
		{"terrain.rampart={at: E1, sides: NE}", "a rampart has 2 or 3 marked sides, not 1"},
		{"terrain.rampart={at: E1, sides: [E, NE, NW, W]}", "a rampart has 2 or 3 marked sides, not 4"},
		{"terrain.rampart={at: E1, sides: [E, e]}", "the side E is marked twice"},
		{"terrain.rampart={at: E1, sides: [E, north]}", `unknown side of a hex "north"; use E, NE, NW, W, SW or SE`},
		{"terrain.steep hill=C6", "LI cannot start on C6: the steep hill there is impassable (see scenario:19:36)"},
		{"terrain.sea=D1; sides.rome.leaders=D1", "a leader cannot start on D1: the sea there is impassable (see override terrain.sea=D1)"},
		{"terrain.lake=D1; sides.rome.objectives=D1", "an objective cannot be on D1: the lake there is impassable (see override terrain.lake=D1)"},
		{"sides.carthage.walls=D6", "LI cannot start on C6, on or next to the enemy's walls (see scenario:19:36)"},
		{"sides.carthage.works=C6", "LI cannot start on C6, in the enemy's siege works (see scenario:19:36)"},
		{"sides.rome.works=D1; sides.rome.units.LCH=D1", "LCH cannot start on D1: its type never enters siege works (see override sides.rome.works=D1)"},
		{"sides.carthage.units.EL=B5", "B5 has more than one unit; a hex takes only one (see scenario:19:18)"},
		{"sides.rome.leaders=H5", "H5 has more than one leader; a hex takes only one (see scenario:14:33)"},
		{"sides.rome.leaders=H7", "a leader cannot share H7 with an enemy unit (see scenario:13:22)"},
		{"sides.rome.leaders={name: Regulus}", "at is missing"},
		{"sides.rome.leaders=[" + strings.Join(names[:9], ",") + "]", "a side has at most 8 leaders, not 9"},
		{"sides.rome.units={LI: [" + strings.Join(names[:49], ",") + "]}", "a side has at most 48 units, not 49"},
		{"sides.rome.units={MI: []}", "a side needs at least one unit"},
		{"sides.rome.units=null", "units is missing"},
		{"sides.rome.units.Hoplites=D1", `unknown unit type "Hoplites"; did you mean HOP, the code for hoplites?`},
		{"troops.GRD={like: heavy infantry}", `unknown unit type "heavy infantry"; did you mean HI, the code for heavy infantry?`},
		{"sides.rome.units.HPO=D1", `unknown unit type "HPO"; did you mean HOP?`},
		{"sides.rome.units.EL={at: D1, blocks: 3}", `blocks needs a whole number from 1 to 2, not "3"`},
		{"sides.rome.edge=top", "both sides have the same edge; one needs top and the other bottom (see scenario:10:11)"},
		{"sides.rome.edge=left", `unknown edge "left"; use bottom or top`},
		{"sides.rome.cards=0", `cards needs a whole number from 1 to 20, not "0"`},
		{"sides.rome.banners=61", `banners needs a whole number from 1 to 60, not "61"`},
		{"sides.rome.cards=20; sides.rome.extra_cards.at_banners=1", "cards and extra_cards make a hand of 21; the limit is 20 (see override sides.rome.cards=20)"},
		{"sides.rome.extra_cards.after_turns=[2, 2]", "2 is listed twice; each brings one card"},
		{"outflanked_dice=6", `outflanked_dice needs 1, 2, 3, 4 or 5, not "6"`},
		{"troops.HOPP={move: 2}", `unknown unit type "HOPP"; did you mean HOP? (a new type needs like, as in {like: MI})`},
		{"troops.GRD={like: HOPP}", `unknown unit type "HOPP"; did you mean HOP?`},
		{"troops.foot={like: HI}", `"foot" cannot be a type's code: use a letter and up to 7 more letters or digits, and none of anyone, nobody, foot, cavalry, chariot, elephant`},
		{"troops.HI.class=sword", `unknown class "sword"; use light, medium or heavy`},
		{"troops.HI.range=1", "range needs 2 to 6, or 0 for no missiles: an adjacent enemy is fought in close combat"},
		{"troops.HI.attack=9", `attack needs a whole number from 1 to 8, not "9"`},
		{"troops.WA.move=2", "WA has move 2 and charge 2: a charge is longer than the move, or 0 for none"},
		{"troops.EL.attack=4", "EL takes no attack or back: elephants roll their opponent's elephant_dice"},
		{"troops.EL.arm=cavalry", "EL is no longer an elephant, so it needs attack and back"},
		{"troops.HI.evades=cavalery", `unknown attacker to evade "cavalery"; did you mean cavalry?`},
		{"troops.HI.evades=[nobody, MI]", "nobody cannot be listed with others"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := readUtica(t, strings.Split(c.set, "; ")...)
			place, message, _ := strings.Cut(fmt.Sprint(err), ": "+c.want)
			if !strings.HasPrefix(place, "override ") || message != "" || !strings.HasSuffix(fmt.Sprint(err), c.want) || strings.Contains(place, "\n") {
				t.Errorf("%s gave\n%v", c.set, err)
			}
		})
	}
}
