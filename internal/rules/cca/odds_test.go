package cca

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func oddsOf(call string) (scene.Odds, error) {
	words := strings.Fields(call)
	var set []scenario.Override
	for _, word := range words[2:] {
		key, value, _ := strings.Cut(word, "=")
		set = append(set, scenario.Override{Key: key, Value: value})
	}
	return Odds(words[0], words[1], set)
}

func chanceOf(odds scene.Odds, name string) float64 {
	if i := slices.IndexFunc(odds.Outcomes, func(o scene.Outcome) bool { return o.Name == name }); i >= 0 {
		return odds.Outcomes[i].Chance
	}
	return 0
}

func TestExample12(t *testing.T) {
	hitsOnly := func(position string) Forecast {
		s := stateOf(t, position)
		k := s.Strike(hexOf("E7"), hexOf("F7"), Attacking)
		k.Flags = false
		return k.Against(Victim{Blocks: s.Blocks(hexOf("F7"))})
	}
	if got := hitsOnly("rome HI E7; carthage MI F7").Destroyed; got != Certain/243*11 {
		t.Errorf("heavy infantry destroy medium by hits %v of the time, want 11/243", probability(got))
	}
	if got := hitsOnly("rome HI E7, leader E6; carthage MI F7").Destroyed; got != Certain/32*6 {
		t.Errorf("with a leader they do so %v of the time, want 6/32", probability(got))
	}

	k := stateOf(t, "rome EL E7; carthage MI F7").Strike(hexOf("E7"), hexOf("F7"), Attacking)
	k.Dice, k.Flags = 1, false
	if got := probability(k.Against(Victim{Blocks: MaxBlocks}).Losses); math.Abs(got-0.4) > 1e-5 {
		t.Errorf("an elephant scores %v hits a die, want 0.4", got)
	}
}

func TestOddsCommand(t *testing.T) {
	for _, test := range []struct {
		call, outcome string
		want          float64
	}{
		// Example 12, with enough flags ignored or room behind that only hits destroy.
		{"HI MI defender.supported=on defender.leader=on", "defender_destroyed", 11.0 / 243},
		{"HI MI attacker.leader=on defender.supported=on defender.leader=on", "defender_destroyed", 6.0 / 32},
		// Only hits destroy a unit in the open, however far it runs (CCA-51, CCA-53).
		{"HI LC", "defender_destroyed", 51.0 / 243},
		{"LC HI defender.supported=on defender.terrain=camp", "attacker_destroyed", 9.0 / 81},
		{"LB LC fire=on moved=on defender.blocks=1", "defender_destroyed", 1.0 / 6},
		{"LB LC fire=on moved=on defender.blocks=1 defender.room=4", "defender_destroyed", 1.0 / 6},
		{"LB LC fire=on moved=on defender.blocks=1 defender.room=3", "defender_destroyed", 2.0 / 6},
		{"LB MI fire=on defender.room=0", "defender_retreats", 0},
		{"HI leader", "defender_destroyed", 1 - math.Pow(5.0/6, 5)},
		{"HI LI evade=on defender.blocks=1", "defender_destroyed", 1 - math.Pow(5.0/6, 5)},
		{"lb mi fire=on moved=on", "defender_retreats", 1.0 / 6},
	} {
		odds, err := oddsOf(test.call)
		if got := chanceOf(odds, test.outcome); err != nil || math.Abs(got-test.want) > 1e-12 {
			t.Errorf("%s: %s is %v (%v), want %v", test.call, test.outcome, got, err, test.want)
		}
	}
}

func TestOddsCommandDice(t *testing.T) {
	for call, want := range map[string]string{
		"HI MI":                          "5 medium sword; 4 heavy sword",
		"HI MI defender.terrain=hill":    "2 medium sword; 3 heavy sword",
		"HI MI card=clash-of-shields":    "7 medium sword; 4 heavy sword",
		"LI EL attacker.leader=on":       "2 heavy helmet; 2 light sword",
		"HI EL":                          "5 heavy; 5 heavy sword",
		"HOP TRB defender.terrain=works": "5 light sword; 4 heavy sword",
		"HOP HOP defender.outflanked=on defender.leader=on": "5 heavy sword; 2 heavy sword",
		"PEL TRB fire=on defender.terrain=works":            "1 light",
		"LB MI fire=on defender.terrain=rampart":            "2 medium",
	} {
		odds, err := oddsOf(call)
		var rolls []string
		for _, roll := range odds.Rolls {
			rolls = append(rolls, fmt.Sprint(roll.Dice, " ", strings.Join(roll.Hits, " ")))
		}
		if got := strings.Join(rolls, "; "); err != nil || got != want {
			t.Errorf("%s: the dice and the faces that hit are %q (%v), want %q", call, got, err, want)
		}
	}
}

func TestOddsSayWhatTheyLeaveOut(t *testing.T) {
	for call, want := range map[string]bool{
		"HI MI": false, "LB MI fire=on attacker.leader=on": false,
		"HI EL": true, "EL HI": true, "HI MI attacker.leader=on": true, "LB MI fire=on defender.leader=on": true,
	} {
		if odds, err := oddsOf(call); err != nil || strings.Contains(odds.Note, "left out") != want {
			t.Errorf("%s: the note is %q (%v)", call, odds.Note, err)
		}
	}
}

func TestOddsCommandRefuses(t *testing.T) {
	for call, want := range map[string]string{
		"XX MI":                          "unknown unit type",
		"elephant MI":                    "did you mean EL",
		"HI MI defender.room=9":          "room runs from 0 to 8",
		"HI LI defender.room=0 evade=on": "CCA-41",
		"leader MI":                      "unknown unit type",
		"HI MI attacker.blocks=5":        "blocks run from 1",
		"HI leader defender.blocks=1":    "blocks run from 1",
		"HI MI defender.terrain=sea":     "use clear, forest",
		"HI MI card=charge":              "unknown card",
		"HI MI card=mounted-charge":      "is for mounted units",
		"HI MI flank=on":                 "unknown setting",
		"HI MI fire=perhaps":             "on or off",
		"HI MI fire=on":                  "CCA-35",
		"HI MI evade=on":                 "CCA-41",
		"MC MI defender.terrain=works":   "HIM-23",
		"LI MI card=darken-the-sky":      "CCA-98",
	} {
		if _, err := oddsOf(call); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", call, err, want)
		}
	}
}

// TestOddsMatchTheRules throws every roll of the dice through the rules themselves, and compares
// what happens with the odds that the attack's choice showed beforehand.
func TestOddsMatchTheRules(t *testing.T) {
	for _, test := range []struct{ battle, position string }{
		{"attack E7 F7", "rome AX E7; carthage AX/2 F7"},
		{"attack E7 F7", "rome AX/2 E7, leader E6, MI D6; carthage MC F7, leader F7"},
		{"attack E7 F7", "rome WA E7; carthage LI/3 F7, MI G7; terrain forest E7, lake H8"},
		{"attack E7 F7", "rome MC E7; carthage WA F7, MI G7 G8; terrain broken F7"},
		{"attack E7 F7", "rome MC/1 E7; carthage HCH F7, leader H7; terrain hill E7"},
		{"attack E7 F7", "rome AX/1 E7; carthage MI/2 F7; terrain camp F7"},
		{"attack E7 F7", "rome AX E7; carthage AX/1 F7; rampart F7 SW SE"},
		{"attack E7 F7", "rome EL E7; carthage LC F7"},
		{"attack E7 F7", "rome LC E7; carthage EL F7, MI G7 G8"},
		{"attack E7 F7", "rome SB/2 E7; carthage EL F7; terrain ford F7, lake G7 G8"},
		{"attack E7 F7", "rome HI E7; carthage leader F7"},
		{"attack E7 F7", "himera; syracuse PEL/2 E7, Diocles E7; carthage TRB/2 F7, leader F7"},
		{"attack E7 F7", "himera; syracuse PEL E7, MI G8; carthage HOP/2 F7, Hannibal F7"},
		{"attack C7 D7", "himera; syracuse PEL/3 C7, leader C7; carthage LS/2 D7, MI E7 E8"},
		{"fire E5 E7", "rome LB E5; carthage LC E7, leader E7"},
		{"fire E5 E7", "rome LB E5; carthage leader E7"},
	} {
		t.Run(test.position, func(t *testing.T) {
			words := strings.Fields(test.battle)
			reserves := "rome MI A1; carthage MI I13"
			if strings.HasPrefix(test.position, "himera") {
				reserves = "syracuse MI A1; carthage MI I13"
			}
			p, err := playCase(fmt.Sprintf("%s; %s; deck rally; order %s; offers %s", test.position, reserves, words[1], test.battle))
			if err != nil {
				t.Fatal(err)
			}
			choices := p.Question().Choices
			odds := *choices[slices.IndexFunc(choices, func(c scene.Choice) bool { return c.Action == test.battle })].Odds

			view := p.Scene(scene.Spectator)
			e := exhaustion{t: t, attacker: topPiece(view, words[1]), defender: topPiece(view, words[2])}
			got := e.from(e.apply(p, test.battle), false)
			for _, name := range outcomeNames {
				if want := chanceOf(odds, name); math.Abs(got.chances[slices.Index(outcomeNames, name)]-want) > 1e-6 {
					t.Errorf("%s: the rules give %v, and the odds say %v", name, got.chances[slices.Index(outcomeNames, name)], want)
				}
			}
			if want := odds.Rolls[0].Losses; math.Abs(got.losses-want) > 1e-6 {
				t.Errorf("the defender loses %v blocks on average, and the odds say %v", got.losses, want)
			}
		})
	}
}

var outcomeNames = []string{"defender_destroyed", "defender_evades", "defender_retreats", "both_hold", "attacker_retreats", "attacker_destroyed"}

// spread is the chance of each of outcomeNames, and the mean losses of each unit.
type spread struct {
	chances                [6]float64
	losses, attackerLosses float64
}

// exhaustion plays a battle every way under what the odds assume: the defender stands and battles
// back, every flag that can be is ignored, and casualty checks and rampages miss.
type exhaustion struct {
	t                  *testing.T
	attacker, defender scene.Piece
	// rerolls counts those on the way to the position in hand.
	rerolls int
}

// rerollsFollowed is enough swords in a row to destroy any unit in these tests.
const rerollsFollowed = 4

func topPiece(view scene.Scene, cell string) (top scene.Piece) {
	for _, p := range view.Pieces {
		if p.At == cell && (top.ID == "" || top.Leader) {
			top = p
		}
	}
	return top
}

func (e *exhaustion) apply(p game.Position, value string) game.Position {
	next, _, err := p.Apply(value, nil)
	if err != nil {
		e.t.Fatalf("%s: %v", value, err)
	}
	return next
}

func (e *exhaustion) from(p game.Position, answered bool) spread {
	switch need := p.Need(); {
	case need.Type == game.Rolled:
		return e.roll(p, answered)
	case need.Kind == AskBattle, need.Kind == AskAdvance:
		return e.outcome(p.Scene(scene.Spectator))
	case need.Kind == AskGuard:
		sword, flag := e.from(e.apply(p, "cancel sword"), answered), e.from(e.apply(p, "keep flag"), answered)
		if slices.Compare(sword.harm(answered), flag.harm(answered)) < 0 {
			return sword
		}
		return flag
	default:
		// The first choice stands, ignores the most flags, battles back, or takes some path.
		return e.from(e.apply(p, p.Question().Choices[0].Action), answered || need.Kind == AskBack)
	}
}

// harm ranks what a leader wants for the unit that is rolled at: that it lives, then holds, then keeps its blocks.
func (s spread) harm(attacker bool) []float64 {
	if attacker {
		return []float64{s.chances[5], s.chances[4], s.attackerLosses}
	}
	return []float64{s.chances[0], s.chances[2], s.losses}
}

func (e *exhaustion) roll(p game.Position, answered bool) (sum spread) {
	dice := 1
	for ; ; dice++ {
		if _, _, err := p.Apply(strings.Repeat("flag ", dice), nil); err == nil {
			break
		}
	}
	kind := p.Need().Kind
	if kind != "battle" && kind != "reroll" || e.rerolls == rerollsFollowed {
		return e.from(e.apply(p, strings.Repeat("flag ", dice)), answered)
	}
	if kind == "reroll" {
		e.rerolls++
		defer func() { e.rerolls-- }()
	}
	for faces, chance := range throws(dice) {
		s := e.from(e.apply(p, faces), answered)
		for i := range s.chances {
			sum.chances[i] += chance * s.chances[i]
		}
		sum.losses += chance * s.losses
		sum.attackerLosses += chance * s.attackerLosses
	}
	return sum
}

// throws gives the chance of each throw of so many dice, whatever their order.
func throws(dice int) map[string]float64 {
	if dice == 0 {
		return map[string]float64{"": 1}
	}
	all := map[string]float64{}
	for fewer, chance := range throws(dice - 1) {
		for _, face := range FaceNames {
			all[strings.Join(slices.Sorted(strings.FieldsSeq(fewer+" "+face)), " ")] += chance / 6
		}
	}
	return all
}

func (e *exhaustion) outcome(view scene.Scene) (s spread) {
	now := func(was scene.Piece) scene.Piece {
		if i := slices.IndexFunc(view.Pieces, func(p scene.Piece) bool { return p.ID == was.ID }); i >= 0 {
			return view.Pieces[i]
		}
		return scene.Piece{}
	}
	attacker, defender := now(e.attacker), now(e.defender)
	s.losses, s.attackerLosses = float64(e.defender.Strength-defender.Strength), float64(e.attacker.Strength-attacker.Strength)
	name := "both_hold"
	switch {
	case defender.At == "" && e.defender.Leader:
		name, s.losses = "defender_destroyed", 1
	case defender.At == "":
		name = "defender_destroyed"
	case e.defender.Leader:
		name = "defender_evades"
	case defender.At != e.defender.At:
		name = "defender_retreats"
	case attacker.At == "":
		name = "attacker_destroyed"
	case attacker.At != e.attacker.At:
		name = "attacker_retreats"
	}
	s.chances[slices.Index(outcomeNames, name)] = 1
	return s
}
