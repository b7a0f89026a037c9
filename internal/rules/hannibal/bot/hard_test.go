package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

// A departure that turns a force's dial is turned back by the tactics, which must not go on for ever.
func TestHardPlaysAYearToItsEnd(t *testing.T) {
	sc, err := scenario.Reader[*h.Setup]{Rules: []scenario.Rules[*h.Setup]{h.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.
		Builtin("hannibal", withCards, scenario.Override{Key: "last_turn", Value: "2"})
	if err != nil {
		t.Fatal(err)
	}
	simulator, _ := game.Adapt(h.New(sc.Setup), ai.Players(New)).Simulator([2]string{"hard:20", "hard:20"})
	for seed := range uint64(2) {
		if outcome := simulator.Play(seed); !outcome.Finished || outcome.Decisions > 2000 {
			t.Errorf("seed %d: %+v", seed, outcome)
		}
	}
}

// lastYear deals Rome's cards and then Carthage's for a war of one turn, and plays some answers.
// A side then plays on at hard:10, and the other at normal.
func lastYear(t *testing.T, cards, answers string, side game.Side) game.Position {
	t.Helper()
	sc, err := scenario.Reader[*h.Setup]{Rules: []scenario.Rules[*h.Setup]{h.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.
		Builtin("hannibal", withCards, scenario.Override{Key: "last_turn", Value: "1"})
	if err != nil {
		t.Fatal(err)
	}
	p, plan := game.Adapt(h.New(sc.Setup), ai.Players(New)).Start(nil), append(strings.Fields(cards), strings.Split(answers, ", ")...)
	for dice := rand.New(rand.NewPCG(1, 0)); ; {
		for _, value := range plan {
			if p, _, err = p.Apply(value, nil); err != nil {
				t.Fatalf("%s: %v", value, err)
			}
		}
		if _, over := p.Result(); over {
			return p
		}
		switch need := p.Need(); {
		case need.Type != game.Answer:
			plan = []string{p.Chance(dice)}
		case need.Side == side:
			plan, err = p.Plan("hard:10", 1, nil)
		default:
			plan, err = p.Plan(ai.Normal, 1, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// discards has each side in turn throw away some cards.
func discards(cards string) string {
	return ", discard " + strings.Join(strings.Fields(cards), ", discard ")
}

func TestHardWinsWithItsLastCard(t *testing.T) {
	const idubeda = "no, yes, markers 43, at dertosa, at tarraco, at azaila"
	for name, c := range map[string]struct {
		cards, answers string
		side           game.Side
	}{
		"two markers make two provinces": {
			"10 12 13 14 16 22 58 43 44 45 42 57 17 21", idubeda + discards("10 44 12 45 13 42 14 57 16 17 22"), h.Carthage,
		},
		"Syracuse is worth more than three markers": {
			"10 12 13 14 16 22 58 43 44 45 42 57 17 26", "no, yes" + discards("43 10 44 12 45 13 42 14 57 16 17 22"), h.Carthage,
		},
		"Diplomacy breaks a tie": {
			"10 12 13 14 16 22 35 43 44 45 42 57 17 21",
			idubeda + ", discard 10, markers 21, at bilbilis, at verona" + discards("12 44 13 45 14 42 16 57 22 17"), h.Rome,
		},
	} {
		if result, _ := lastYear(t, c.cards, c.answers, c.side).Result(); result.Winner != c.side {
			t.Errorf("%s: the result is %+v", name, result)
		}
	}
}

func TestHannibalStaysInSpainWhenItalyIsOutOfReach(t *testing.T) {
	p := lastYear(t, "10 12 13 14 16 22 58 43 44 45 21 42 57 48", "no, yes"+discards("43 10 44 12 45 13 21 14"), h.Carthage)
	for _, piece := range p.Scene(scene.Spectator).Pieces {
		if piece.Name == "Hannibal" && slices.Contains([]string{"Araceli", "Emporiae", "Narbo", "Nemausus", "Tolosa", "Rhone", "Gergovia", "Arverni"}, piece.At) {
			t.Errorf("he ends the war at %s", piece.At)
		}
	}
}
