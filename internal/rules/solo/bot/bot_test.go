package bot_test

import (
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/solo"
	"punica/internal/rules/solo/bot"
	"punica/internal/scenario"
	"punica/scenarios"
)

// war returns the campaign with its battles settled by opposed dice, and any other keys given.
func war(t *testing.T, keys string) game.Engine {
	t.Helper()
	reader := scenario.Reader[*solo.Setup]{Builtins: scenario.Builtins{FS: scenarios.Files}, Rules: []scenario.Rules[*solo.Setup]{solo.Rules}}
	s, err := reader.Parse("{format: 1, title: Test, extends: solo-campaign, options: {resolve: quick, quick_odds: dice, stack_check: after_move}, " + keys + "}")
	if err != nil {
		t.Fatal(err)
	}
	return game.Adapt(solo.New(s.Setup), ai.Players(bot.New))
}

// score returns the first side's share of the points in some games, a draw counting half.
func score(t *testing.T, e game.Engine, levels [2]string, games int) float64 {
	t.Helper()
	simulator, err := e.Simulator(levels)
	if err != nil {
		t.Fatal(err)
	}
	points := 0.0
	for seed := range uint64(games) {
		points += [...]float64{1, 0, 0.5}[simulator.Play(seed).Winner]
	}
	return points / float64(games)
}

func TestNormalBeatsRandomWithEitherSide(t *testing.T) {
	e := war(t, "")
	rome, carthage := score(t, e, [2]string{ai.Normal, ai.Random}, 100), 1-score(t, e, [2]string{ai.Random, ai.Normal}, 100)
	if min(rome, carthage) < 0.85 {
		t.Errorf("normal scores %.2f as Rome and %.2f as Carthage", rome, carthage)
	}
}

// Perfect play on both sides scores about 0.40 for Rome.
func TestNormalScoresMuchAsPerfectPlayDoes(t *testing.T) {
	if rome := score(t, war(t, ""), [2]string{ai.Normal, ai.Normal}, 250); rome < 0.33 || rome > 0.47 {
		t.Errorf("Rome scores %.2f", rome)
	}
}

func TestNormalKnowsTheObviousMove(t *testing.T) {
	for name, c := range map[string]struct {
		sides string
		want  []string
	}{
		"it lands in an empty Africa":    {"[{id: rome}, {id: carthage, armies: {AF: 0}}]", []string{"march SI AF 1"}},
		"it fills an empty home at once": {"[{id: rome, armies: {NI: 0}}, {id: carthage}]", []string{"march SI NI 1", "march SI NI 2"}},
	} {
		p := war(t, "sides: "+c.sides).Start(nil)
		for _, die := range []string{"1", "6"} {
			p, _, _ = p.Apply(die, nil)
		}
		var move []string
		for len(move) == 0 || move[len(move)-1] != "done" {
			action, err := p.Suggest(ai.Normal, nil, 1)
			if err != nil {
				t.Fatal(err)
			}
			move = append(move, action)
			p, _, _ = p.Apply(action, nil)
		}
		if !slices.ContainsFunc(move, func(a string) bool { return slices.Contains(c.want, a) }) {
			t.Errorf("%s: it plays %q", name, move)
		}
	}
}

func TestNormalNeverSwapsTwoArmies(t *testing.T) {
	simulator, err := war(t, "").Simulator([2]string{ai.Normal, ai.Normal})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(32) {
		_, tape := simulator.Record(seed)
		var move []string
		for _, e := range tape {
			words := strings.Fields(e.Value)
			if words[0] != "march" {
				move = nil
			} else if len(words) == 4 {
				if move = append(move, words[1]+words[2]); slices.Contains(move, words[2]+words[1]) {
					t.Fatalf("seed %d: one move has the marches %v", seed, move)
				}
			}
		}
	}
}
