package solo

import (
	"strings"
	"testing"
)

// entering returns a war at its land battles, whose results are entered by hand.
func entering(t *testing.T, armies string) *war {
	s := open(t).lay(armies).at(Fighting, rome)
	s.Setup = new(*s.Setup)
	s.Quick = false
	return start(t, s)
}

// result enters a winner (0, 1, or 2 for a draw) for the battle in hand.
func (w *war) result(winner string) *war {
	w.Helper()
	if w.play("settle enter; settle any"); winner != "0" {
		w.play("set winner " + winner)
	}
	return w.play("accept")
}

func (w *war) at(place string) *war {
	w.Helper()
	if prompt := w.Question().Prompt; !strings.HasPrefix(prompt, "The battle for "+place) {
		w.Fatalf("the prompt is %q, want the battle for %s", prompt, place)
	}
	return w
}

func TestSOLO11ResultsComeInAnyOrderAndReachTheMapInOrder(t *testing.T) {
	w := entering(t, "SP2 NI2 SI2 / SP2 NI2 SI2 AF1").at("Spain")
	equal(t, "Southern Italy", w.choice("battle 3").Label)
	w.play("battle 3").at("Southern Italy").result("1")
	w.shows("SP2 NI2 SI2 / SP2 NI2 SI2 AF1").at("Spain")
	w.play("battle 2").at("Northern Italy").result("2")
	equal(t, 0, len(w.at("Spain").Question().Dials))
	w.result("0").shows("SP2 NI1 SI1 / SP1 NI1 SI2 AF1")
}

func TestSOLO14AnEarlyResultIsVoidIfAnEarlierBattleEndsTheWar(t *testing.T) {
	w := entering(t, "NI1 AF1 / NI1 AF1").at("Northern Italy")
	w.play("battle 2").at("Africa").result("0")
	w.at("Northern Italy").result("1").shows("AF1 / NI1 AF1").ends(carthage, "total")
}

func TestSOLO11AWaitingResultIsSaved(t *testing.T) {
	w := entering(t, "SP2 NI2 SI2 / SP2 NI2 SI2 AF1").play("battle 3").result("1").play("battle 2")
	saved, _, err := w.Checkpoint()
	equal(t, nil, err)
	_, campaign, _ := strings.Cut(string(saved), `"campaign":`)
	campaign, _, _ = strings.Cut(campaign, `,"battle_in_progress"`)
	s := open(t)
	s.Setup = new(*s.Setup)
	s.Quick = false
	equal(t, nil, s.Load([]byte(campaign)))
	start(t, s).at("Northern Italy").result("0").result("0").shows("SP2 NI2 SI1 / SP1 NI1 SI2 AF1")
}
