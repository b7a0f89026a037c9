package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
	"punica/internal/rules/cca/bot"
	"punica/internal/scenario"
	"punica/scenarios"
)

var (
	reader  = scenario.Reader[*cca.Setup]{Builtins: scenario.Builtins{FS: scenarios.Files}, Rules: []scenario.Rules[*cca.Setup]{cca.Rules}}
	players = ai.Players(bot.New)
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// play starts a battle in which Rome, at the bottom, moves first and each side holds one card.
// It applies the script: Rome's card, Carthage's card, then actions and dice.
func play(t *testing.T, rome, carthage string, script ...string) game.Position {
	t.Helper()
	s := must(reader.Parse(fmt.Sprintf(`{format: 1, title: Test, rules: cca, first: rome, sides: [
		{id: rome, edge: bottom, cards: 1, banners: 5, %s}, {id: carthage, edge: top, cards: 1, banners: 5, %s}]}`, rome, carthage)))
	p := game.Adapt(cca.New(s.Setup), players).Start(nil)
	for _, value := range script {
		var err error
		if p, _, err = p.Apply(value, nil); err != nil {
			t.Fatalf("%s: %v", value, err)
		}
	}
	return p
}

func TestNormalKnowsTheObviousMove(t *testing.T) {
	const two = "order-two-centre"
	attack := []string{two, "rally", "play " + two, "order E7", "done", "attack E7 F7"}
	for _, c := range []struct {
		name, rome, carthage string
		script, want         []string
	}{
		{"skirmishers evade heavy infantry", "units: {HI: [E7]}", "units: {LI: [F7]}", attack, []string{"evade"}},
		{"heavy cavalry stand against skirmishers", "units: {LI: [E7]}", "units: {HC: [F7]}", attack, []string{"stand"}},
		{"a last block strikes first", "units: {MI: [E7]}", "units: {HI: [{at: F7, blocks: 1}]}",
			append([]string{two, "first-strike"}, attack[2:]...), []string{"first strike"}},
		{"First Strike is not wasted on skirmishers", "units: {LI: [E7]}", "units: {HI: [F7]}",
			append([]string{two, "first-strike"}, attack[2:]...), []string{"stand"}},
		{"it finishes off the weak unit", "units: {HI: [E7]}", "units: {MI: [F6, {at: F7, blocks: 1}]}",
			attack[:5], []string{"attack E7 F7"}},
		{"weak skirmishers leave heavy infantry alone", "units: {LI: [{at: E7, blocks: 1}]}", "units: {HI: [F7]}", attack[:5], []string{"done"}},
		{"a flag that would kill is ignored", "units: {HI: [H7]}", "units: {LC: [{at: I7, blocks: 1}], MI: [I6, I8]}",
			[]string{two, "rally", "play " + two, "order H7", "done", "attack H7 I7", "stand", "flag heavy heavy heavy heavy"}, []string{"ignore 1"}},
		{"a lone leader joins a unit", "units: {HI: [C7]}, leaders: [{at: C5}]", "units: {MC: [F5]}",
			[]string{two, "rally", "play " + two, "order leader C5", "done"}, []string{"move leader C5 C7"}},
		{"a leader escapes through the weaker enemy", "units: {MI: [E7], LI: [G7], HI: [G8]}", "units: {HI: [I7]}, leaders: [{at: F7}]",
			append(slices.Clone(attack[:5]), "done", "attack E7 F7", "flag flag flag flag"), []string{"escape F7 G7 H6 I7", "escape F7 G7 H7 I7"}},
		{"it takes an objective", "units: {MI: [C7]}, objectives: [B7]", "units: {HI: [I1]}",
			[]string{two, "rally", "play " + two, "order C7"}, []string{"move C7 B7"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := play(t, c.rome, c.carthage, c.script...)
			for seed := range uint64(5) {
				if got := must(p.Suggest(ai.Normal, nil, seed)); !slices.Contains(c.want, got) {
					t.Fatalf("got %q, want one of %q", got, c.want)
				}
			}
		})
	}
}

func TestNormalAdvancesInLine(t *testing.T) {
	for seed := range uint64(10) {
		p := play(t, "units: {MI: [B5, B6, B7, B8]}", "units: {MI: [G5, G6, G7, G8, G9]}", "line-command", "rally")
		for p.Need().Type == game.Answer {
			p, _, _ = p.Apply(must(p.Suggest(ai.Normal, nil, seed)), nil)
		}
		var line cca.HexSet
		for _, piece := range p.Scene(0).Pieces {
			if at, _ := cca.ParseHex(piece.At); piece.Side == "rome" && strings.HasPrefix(piece.At, "C") {
				line = line.With(at)
			}
		}
		if line.Count() != 4 || line.First().Set().Spread(line) != line {
			t.Errorf("seed %d: row C holds %v, want all four side by side", seed, line.Names())
		}
	}
}

// standStill plays a card and does nothing with it.
type standStill struct{}

func (standStill) Choose(_ game.State[cca.Action], q cca.Question, _ *rand.Rand) cca.Action {
	if q.Kind == cca.AskOrder {
		return cca.Action{Verb: cca.Done}
	}
	return q.Options[0]
}

func TestEachLevelBeatsThoseBelow(t *testing.T) {
	const pairs = 60
	himera := game.Adapt(cca.New(must(reader.Builtin("himera")).Setup), func(level string) (game.Player[cca.Action], error) {
		if level == "still" {
			return standStill{}, nil
		}
		return players(level)
	})
	for _, c := range []struct {
		better, worse string
		percent       int
	}{{ai.Normal, ai.Random, 95}, {ai.Easy, ai.Random, 80}, {ai.Normal, ai.Easy, 65}, {ai.Normal, "still", 80}} {
		wins := 0
		for side, levels := range [][2]string{{c.better, c.worse}, {c.worse, c.better}} {
			sim := must(himera.Simulator(levels))
			for seed := range uint64(pairs) {
				if sim.Play(seed).Winner == game.Side(side) {
					wins++
				}
			}
		}
		if 100*wins < c.percent*2*pairs {
			t.Errorf("%s beat %s in %d of %d games, want %d%%", c.better, c.worse, wins, 2*pairs, c.percent)
		}
	}
}

// The memory of gains and tolls must never change an answer: a player that has seen a whole game
// answers as a new one does.
type forgetful struct {
	t    *testing.T
	kept game.Player[cca.Action]
}

func (f forgetful) Choose(s game.State[cca.Action], q cca.Question, r *rand.Rand) cca.Action {
	seed := r.Uint64()
	got := f.kept.Choose(s, q, rand.New(rand.NewPCG(seed, 0)))
	if want := must(players(ai.Normal)).Choose(s, q, rand.New(rand.NewPCG(seed, 0))); got != want {
		f.t.Fatalf("with memory %v, without %v", got, want)
	}
	return got
}

func TestMemoryChangesNoAnswer(t *testing.T) {
	himera := game.Adapt(cca.New(must(reader.Builtin("himera")).Setup), func(string) (game.Player[cca.Action], error) {
		return forgetful{t, must(players(ai.Normal))}, nil
	})
	sim := must(himera.Simulator([2]string{}))
	for seed := range uint64(20) {
		if !sim.Play(seed).Finished {
			t.Errorf("seed %d did not finish", seed)
		}
	}
}
