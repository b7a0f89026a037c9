package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/solo"
	"punica/internal/rules/solo/bot"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func TestHardKnowsTheObviousMove(t *testing.T) {
	for name, c := range map[string]struct {
		sides, want string
	}{
		"it lands in an empty Africa":    {"[{id: rome}, {id: carthage, armies: {AF: 0}}]", "march SI AF 1"},
		"it fills an empty home at once": {"[{id: rome, armies: {NI: 0}}, {id: carthage}]", "march SI NI"},
	} {
		p := war(t, "sides: "+c.sides).Start(nil)
		for _, die := range []string{"1", "6"} {
			p, _, _ = p.Apply(die, nil)
		}
		plan, err := p.Plan("hard:10", 1, nil)
		if err != nil || !slices.ContainsFunc(plan, func(a string) bool { return strings.HasPrefix(a, c.want) }) {
			t.Errorf("%s: it plans %q, %v", name, plan, err)
		}
	}
}

func TestHardGuardsItsHomeAndPressesItsLead(t *testing.T) {
	const rich = "{id: rome, armies: {SP: 3, NI: 3, SI: 3, AF: %d}, commander: {turn: 1}}"
	for name, c := range map[string]struct {
		sides string
		good  func(armies map[string]int, scipio string) bool
	}{
		"it keeps two armies between Hannibal and its home": {
			"[{id: rome}, {id: carthage}]",
			func(armies map[string]int, _ string) bool { return armies["Northern Italy"] >= 2 },
		},
		"however far ahead, it takes an empty goal": {
			"[" + fmt.Sprintf(rich, 0) + ", {id: carthage, armies: {SP: 1, AF: 0}}]",
			func(armies map[string]int, _ string) bool { return armies["Africa"] > 0 },
		},
		"however far ahead, it presses the last siege": {
			"[" + fmt.Sprintf(rich, 3) + ", {id: carthage, armies: {SP: 0, AF: 1}}]",
			func(armies map[string]int, scipio string) bool { return armies["Africa"] >= 3 && scipio == "Africa" },
		},
	} {
		p, dice := war(t, "sides: "+c.sides).Start(nil), []string{"1", "6"}
		for action := ""; action != "done"; {
			plan := dice
			if p.Need().Type == game.Answer {
				plan, _ = p.Plan("hard:10", 1, nil)
			}
			for _, action = range plan {
				var err error
				if p, _, err = p.Apply(action, nil); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
		}
		armies, scipio := map[string]int{}, ""
		for _, piece := range p.Scene(scene.Spectator).Pieces {
			if piece.Name == "Scipio" {
				scipio = piece.At
			} else if piece.Side == "rome" {
				armies[piece.At] += piece.Strength
			}
		}
		if !c.good(armies, scipio) {
			t.Errorf("%s: it leaves %v, and Scipio in %q", name, armies, scipio)
		}
	}
}

// forgetful checks that a player who has seen whole wars answers as a new one does.
type forgetful struct {
	t    *testing.T
	kept game.Player[solo.Action]
}

func (f forgetful) Choose(s game.State[solo.Action], q solo.Question, _ *rand.Rand) solo.Action {
	fresh, _ := ai.Players(bot.New)(ai.Normal)
	got := f.kept.Choose(s, q, rand.New(rand.NewPCG(1, 0)))
	if want := fresh.Choose(s, q, rand.New(rand.NewPCG(1, 0))); got != want {
		f.t.Fatalf("with memory %v, without %v", got, want)
	}
	return got
}

func TestMemoryChangesNoAnswerOnMadeUpMaps(t *testing.T) {
	kept, _ := ai.Players(bot.New)(ai.Normal)
	for seed := range uint64(12) {
		source := bot.New().(ai.Yardsticks[solo.Action]).Spar(rand.New(rand.NewPCG(seed, 0)), false)
		s, err := scenario.Reader[*solo.Setup]{Rules: []scenario.Rules[*solo.Setup]{solo.Rules}}.Parse(source)
		if err != nil {
			t.Fatalf("%v\nin %s", err, source)
		}
		e := game.Adapt(solo.New(s.Setup), func(string) (game.Player[solo.Action], error) { return forgetful{t, kept}, nil })
		score(t, e, [2]string{}, 2)
	}
}
