package bot

import (
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
	"punica/internal/scenario"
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
