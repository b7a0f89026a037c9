package bot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/onehour"
	"punica/internal/rules/onehour/bot"
	"punica/internal/scenario"
)

func parse(t *testing.T, source string) onehour.Order {
	t.Helper()
	s, err := scenario.Reader[onehour.Order]{Rules: []scenario.Rules[onehour.Order]{onehour.Rules}}.Parse(source)
	if err != nil {
		t.Fatalf("%v\nin %s", err, source)
	}
	return s.Setup
}

// position starts Rome's move in a turn, on open ground. Each unit is "TYPE X Y HEADING HITS", or "lost".
func position(t *testing.T, keys string, turn int, rome, carthage string) *onehour.State {
	t.Helper()
	s := onehour.New(parse(t, `{format: 1, title: Test, rules: onehour, attacker: rome, options: {punic: on}, sides: [{id: rome}, {id: carthage}],
		roles: {attacker: {zone: [0, 0, 36, 8]}, defender: {zone: [0, 28, 36, 36]}}, `+keys+"}"))
	s.Phase, s.Turn, s.Active, s.First = onehour.Moving, turn, 0, 0
	for side, list := range []string{rome, carthage} {
		for i, text := range strings.Split(list, ", ") {
			id, code, x, y := onehour.ID(side*onehour.MaxUnits+i), "", int64(0), int64(0)
			u := &s.Units[id]
			*u = onehour.Unit{Troop: &s.Troops[0], Status: onehour.Eliminated, Links: [4]onehour.ID{onehour.None, onehour.None, onehour.None, onehour.None}}
			if text == "lost" {
				continue
			}
			if _, err := fmt.Sscan(text, &code, &x, &y, &u.Heading, &u.Hits); err != nil {
				t.Fatal(err)
			}
			for i := range s.Troops {
				if s.Troops[i].Code == code {
					u.Troop = &s.Troops[i]
				}
			}
			u.Box, u.Status, s.On[side] = s.BaseAt(geom.Vec{X: x * onehour.Inch, Y: y * onehour.Inch}, u.Heading), onehour.OnTable, s.On[side].With(id)
		}
	}
	return s
}

// Each position is won for Rome by the right idea, whatever the dice, and thrown away by going for the enemy.
func TestHardPlaysForTheVictoryTerms(t *testing.T) {
	for name, s := range map[string]*onehour.State{
		"it keeps a battered unit out of reach to the end": position(t, "", 14, "HC 18 14 0 13", "HI 18 24 180 0, lost"),
		"it passes up a charge to take the objective":      position(t, "objectives: [[8, 18]]", 15, "HC 22 18 0 0, lost", "LI 26 30 180 0"),
		"it gets away rather than fight":                   position(t, "escape: {edge: east, win: 1}", 14, "HC 14 10 0 0", "HI 14 24 180 0"),
	} {
		simulator, err := game.Adapt(s, ai.Players(bot.New)).Simulator([2]string{"hard:10", ai.Normal})
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(3) {
			if outcome, tape := simulator.Record(seed); outcome.Winner != 0 {
				t.Errorf("%s: seed %d ends %q after %v", name, seed, outcome.Reason, tape)
			}
		}
	}
}

func TestHardPinsAndThenFlanks(t *testing.T) {
	s := position(t, "", 5, "HI 18 12 0 0, HC 30 20 270 0", "HI 18 20 180 0")
	plan, err := game.Adapt(s, ai.Players(bot.New)).Start(nil).Plan("hard:10", 1, nil)
	if err != nil || strings.Count(strings.Join(plan, ", "), "charge") != 2 {
		t.Errorf("it plans %q, %v", plan, err)
	}
}

func TestHardBeatsNormalInMadeUpBattles(t *testing.T) {
	const pairs = 6
	won := 0
	for seed := range uint64(pairs) {
		order := parse(t, bot.New().(ai.Yardsticks[onehour.Action]).Spar(rand.New(rand.NewPCG(seed, 0)), true))
		for side, levels := range [2][]string{{"hard:5", ai.Normal}, {ai.Normal, "hard:5"}} {
			if simulator(t, order, levels...).Play(seed).Winner == game.Side(side) {
				won++
			}
		}
	}
	if won <= pairs {
		t.Errorf("hard:5 won %d of %d", won, 2*pairs)
	}
}
