package galley

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scenario"
)

// checker plays at random, and puts every move on the menu through the validator that a person's moves meet.
type checker struct{ *testing.T }

func (c checker) Choose(state game.State[Action], q Question, r *rand.Rand) Action {
	for _, a := range q.Options {
		read, err := state.Parse(state.Format(a))
		if err == nil && a.Verb != Done {
			err = state.Check(q, a)
		}
		if err != nil || read != a {
			c.Fatalf("%s is read as %v: %v", state.Format(a), read, err)
		}
	}
	// The first options are attacks and straight runs, which bring the fleets together.
	return q.Options[r.IntN(min(len(q.Options), 1+r.IntN(30)))]
}

var sides = [2]scenario.Side{{ID: "punic", Name: "Carthage"}, {ID: "latin", Name: "Rome"}}

func TestTheMenuPassesTheValidator(t *testing.T) {
	engine := game.Adapt(Generic(sides, 1, false, nil), func(string) (game.Player[Action], error) { return checker{t}, nil })
	simulator, _ := engine.Simulator([2]string{})
	for seed := range uint64(12) {
		simulator.Play(seed)
	}
}

func TestGenericGivesEachSideItsFleet(t *testing.T) { // NAV-27
	for roman := range game.Nobody {
		s := Generic(sides, roman, false, nil)
		s.muster()
		if s.Afloat[roman].Len() != 12 || s.Afloat[roman.Other()].Len() != 13 || len(s.Layouts) != 4 || s.Scene(0).Armies[0].Side != "punic" {
			t.Errorf("with Rome as side %d, the fleets have %d and %d ships", roman, s.Afloat[0].Len(), s.Afloat[1].Len())
		}
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	simulator, _ := game.Adapt(Generic(sides, 0, false, nil), ai.Players[Action](nil)).Simulator([2]string{ai.Random, ai.Random})
	if n := testing.AllocsPerRun(3, func() { simulator.Play(5) }); n > 0 {
		t.Errorf("a battle allocates %v times", n)
	}
}

func TestOdds(t *testing.T) { // NAV-15 NAV-16 NAV-17 NAV-20
	for _, c := range []struct {
		call, outcome string
		want          float64
	}{
		{"slow-quadrireme fast-quinquereme", "defender_destroyed", 20.0 / 27},
		{"slow-trireme slow-quadrireme arc=bow", "both_destroyed", 8.0 / 9 * 215 / 216},
		{"lembos fast-trireme arc=stern", "defender_destroyed", 1},
		{"lembos slow-trireme attack=rake", "defender_adrift", 1.0 / 6},
		{"hexareme hexareme attack=shot arc=stern defender=leader", "leader", 4.0 / 6 / 36},
		{"lembos lembos attack=board", "defender_destroyed", 1.0 / 6},
		{"lembos lembos attack=board attacker=corvus+leader", "defender_destroyed", 5.0 / 6 * 3 / 7},
		{"lembos lembos attack=board attacker=towers", "defender_destroyed", (1.0/3 + 1.0/6/3) / 2},
	} {
		words := strings.Fields(c.call)
		var set []scenario.Override
		for _, word := range words[2:] {
			o, _ := scenario.ParseOverride(word)
			set = append(set, o)
		}
		odds, err := Odds(words[0], words[1], set)
		got := 0.0
		for _, o := range odds.Outcomes {
			got += pick(o.Name == c.outcome, o.Chance, 0)
		}
		if err != nil || math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%s: %s is %v, not %v (%v)", c.call, c.outcome, got, c.want, err)
		}
	}
	if _, err := Odds("trireem", "lembos", nil); err == nil {
		t.Error("an unknown class is accepted")
	}
}

func TestMistakesInAScenario(t *testing.T) { // NAV-2 NAV-3 NAV-4 NAV-26
	const squadron = "sides.rome.fleet.squadrons."
	for set, want := range map[string]string{
		squadron + "4.ships=6":                     "from 1 to 5",
		squadron + "4.with=corvus":                 "cannot have",
		squadron + "4.artillery=1":                 "room for 0",
		squadron + "4.with=harpax":                 "needs artillery",
		squadron + "4.with=[elite, poor]":          "one quality of crew",
		squadron + "4.leader=admiral":              "only one admiral",
		squadron + "4.class=raft":                  "class of ship",
		squadron + "1.leader=famous":               "costs 76 points",
		"sides.rome.fleet.commanders=12":           "more leaders than warships",
		"sides.rome.fleet=null":                    "fleet is missing",
		"battle=ambush":                            "battle",
		"battles.open.roll=[1, 4]":                 "two battles come up",
		"battles.open.attacker.zone=[6, 0, 9, 2]":  "cannot be drawn up",
		"battles.open.attacker.zone=[6, 0, 9]":     "list of 4",
		"battles.open.attacker.zone=[6, 0, 49, 8]": "from 0 to 48",
		"battles.open.attacker.zone=[6, 0, 9, 30]": "overlap",
		"battles.open.attacker.share=50":           "exit is missing",
		"numbers.base=[1, 2]":                      "wider than it is long",
		"numbers.run=NaN":                          "a number of inches",
		"numbers=null":                             "numbers is missing",
		"ships=null":                               "ships is missing",
	} {
		o, _ := scenario.ParseOverride(set)
		if _, err := reader.Builtin("galley-open", o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", set, err, want)
		}
	}
}

func TestDamagedCheckpoints(t *testing.T) {
	start := Generic(sides, 1, false, nil)
	s := *start
	s.muster()
	s.Turn, s.Phase = 1, Choosing
	saved, _ := s.Save()
	if err := start.Clone().Load(saved); err != nil {
		t.Fatal(err)
	}
	for from, to := range map[string]string{
		`"version":1`: `"version":2`, `"open"`: `"lake"`, `"turn":1`: `"turn":13`, `"hull":3`: `"hull":9`, `"y":7250`: `"y":99000`,
		`"waiting"`: `"to_move"`, `"name":"A1"`: `"name":"Z9"`, `"phase":"squadron"`: `"phase":"move"`, `"active":"punic"`: `"active":"greek"`,
	} {
		if start.Clone().Load([]byte(strings.Replace(string(saved), from, to, 1))) == nil {
			t.Errorf("%s is accepted", to)
		}
	}
}

func TestStandingOrders(t *testing.T) {
	for _, c := range []struct {
		kind, setting string
		obeys, not    Verb
	}{{AskInitiative, "second", Second, First}, {AskShoot, "never", Done, Shoot}, {AskBoard, "always", Grapple, Done}} {
		s, q := new(State), Question{Kind: c.kind}
		if key := s.Topics(q)[0].Key; !s.Obeys(q, Action{Verb: c.obeys}, key, c.setting) || s.Obeys(q, Action{Verb: c.not}, key, c.setting) {
			t.Errorf("%s: %s is not obeyed", key, c.setting)
		}
	}
}
