package bot_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/solo"
	"punica/internal/rules/solo/bot"
	"punica/internal/scenario"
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
