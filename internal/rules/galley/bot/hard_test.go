package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
	"punica/internal/scenario"
	"punica/scenarios"
)

// position has a side choose its first squadron of a turn, with Rome as the attacker.
// Each ship, in order, is "X Y HEADING", "sunk" or "away".
func position(t *testing.T, id string, turn int, active game.Side, rome, carthage, ships string) *galley.State {
	t.Helper()
	s := opening(t, id, scenario.Override{Key: "sides.rome.fleet", Value: "{commanders: 0, squadrons: [" + rome + "]}"},
		scenario.Override{Key: "sides.carthage.fleet", Value: "{commanders: 0, squadrons: [" + carthage + "]}"})
	s.Turn, s.Phase, s.Active = turn, galley.Choosing, active
	for i, text := range strings.Split(ships, ", ") {
		id, at := galley.ID(i), geom.Pose{}
		switch q := s.Of(id); text {
		case "sunk":
			s.Sunk = s.Sunk.With(id)
		case "away":
			s.Exited = s.Exited.With(id)
		default:
			if _, err := fmt.Sscan(text, &at.X, &at.Y, &at.Heading); err != nil {
				t.Fatal(err)
			}
			at = geom.Pose{Vec: at.Scale(galley.Inch, 1), Heading: at.Heading * geom.Degree}
			s.Ships[id] = galley.Ship{Box: geom.Centred(at, s.BaseWidth, s.BaseLength), Heading: at.Heading, Hull: uint8(q.Hull), Oars: uint8(q.Oars), Marines: uint8(q.Marines)}
			s.Afloat[q.Side], s.Waiting = s.Afloat[q.Side].With(id), s.Waiting.With(id)
		}
	}
	return s
}

// In each position a tempting ram throws away a result that is certain.
func TestHardPlaysForTheVictoryTerms(t *testing.T) {
	const trireme, quinquereme = "{class: fast-trireme}", "{class: slow-quinquereme}"
	for name, c := range map[string]struct {
		s      *galley.State
		winner game.Side
	}{
		"it leaves the harbour rather than ram": {position(t, "galley-harbour", 5, 0, trireme+", "+trireme, quinquereme+", "+quinquereme,
			"10 32 0, 30 20 0, 10 27 0, 30 23 90"), 0},
		"it sinks the transport that is about to land": {position(t, "galley-invasion", 12, 1, quinquereme, trireme+", {class: hexareme}",
			"30 13 90, 16 32 90, 30 10 0, 20 32 0, away, sunk"), game.Nobody},
		"it keeps its lead in the last turn": {position(t, "galley-open", 12, 0, trireme+", {class: hexareme}", "{class: slow-quinquereme, ships: 3}",
			"20 20 0, 44 4 0, 20 25 180, 4 34 0, sunk"), 0},
	} {
		levels := []string{ai.Normal, ai.Normal}
		levels[c.s.Active] = "hard:20"
		for seed := range uint64(4) {
			if outcome, tape := simulator(t, c.s, ai.Players(New), levels...).Record(seed); outcome.Winner != c.winner {
				t.Errorf("%s: seed %d ends %q after %v", name, seed, outcome.Reason, tape)
			}
		}
	}
}

func TestHardBeatsAChargeInMadeUpBattles(t *testing.T) {
	const pairs = 8
	reader := scenario.Reader[*galley.Setup]{Rules: []scenario.Rules[*galley.Setup]{galley.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}
	won := 0
	for seed := range uint64(pairs) {
		s, err := reader.Parse(new(tactics).Spar(rand.New(rand.NewPCG(seed, 0)), true))
		if err != nil {
			t.Fatal(err)
		}
		for side, levels := range [2][]string{{"hard:10", ai.Charge}, {ai.Charge, "hard:10"}} {
			won += pick(simulator(t, galley.New(s.Setup), ai.Players(New), levels...).Play(seed).Winner == game.Side(side), 1, 0)
		}
	}
	if won <= pairs {
		t.Errorf("hard:10 won %d of %d", won, 2*pairs)
	}
}

func TestNormalBreaksOutOfTheHarbour(t *testing.T) { // NAV-26
	const games = 40
	sim, escapes := simulator(t, opening(t, "galley-harbour"), ai.Players(New), ai.Normal, ai.Normal), 0
	for seed := range uint64(games) {
		escapes += pick(sim.Play(seed).Ending == "escaped", 1, 0)
	}
	if escapes < games/10 {
		t.Errorf("the exit decides only %d of %d battles", escapes, games)
	}
}
