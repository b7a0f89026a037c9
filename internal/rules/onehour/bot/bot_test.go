package bot_test

import (
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/onehour"
	"punica/internal/rules/onehour/bot"
	"punica/internal/scenario"
	"punica/scenarios"
)

var setUps = []string{"pitched", "river", "hill", "flank", "meeting", "ambush", "cards"}

func open(t testing.TB, name string) onehour.Order {
	t.Helper()
	reader := scenario.Reader[onehour.Order]{Rules: []scenario.Rules[onehour.Order]{onehour.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}
	s, err := reader.Builtin("onehour-" + name)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

func simulator(t testing.TB, order onehour.Order, levels ...string) game.Simulator {
	t.Helper()
	simulator, err := game.Adapt(onehour.New(order), ai.Players(bot.New)).Simulator([2]string(levels))
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

// wins counts the games that normal wins against a level, each seed being played from both sides.
func wins(t *testing.T, name, against string, seeds uint64) (n int) {
	for side, levels := range [2][]string{{ai.Normal, against}, {against, ai.Normal}} {
		simulator := simulator(t, open(t, name), levels...)
		for seed := range seeds {
			if simulator.Play(seed).Winner == game.Side(side) {
				n++
			}
		}
	}
	return n
}

func TestNormalBeatsRandom(t *testing.T) {
	const seeds = 10
	won := 0
	for _, name := range setUps {
		won += wins(t, name, ai.Random, seeds)
	}
	if games := 2 * seeds * len(setUps); won*100 < games*95 {
		t.Errorf("normal won %d of %d", won, games)
	}
}

func TestNormalBeatsEasy(t *testing.T) {
	const seeds = 8
	won := 0
	for _, name := range setUps {
		won += wins(t, name, ai.Easy, seeds)
	}
	if games := 2 * seeds * len(setUps); won*100 < games*58 {
		t.Errorf("normal won %d of %d", won, games)
	}
}

// The bounds are wider than the aim of 30% and 25%, since the sample is small.
func TestEachSetUpIsFoughtOutAndCanBeWon(t *testing.T) {
	const games = 40
	for _, name := range setUps {
		var won [3]int
		simulator := simulator(t, open(t, name), ai.Normal, ai.Normal)
		for seed := range uint64(games) {
			won[simulator.Play(seed).Winner]++
		}
		if min(won[0], won[1]) < games/5 || won[game.Nobody] > games/4 {
			t.Errorf("%s: Rome, Carthage and draws are %v", name, won)
		}
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	order := open(t, "pitched")
	for _, order.Setup = range []*onehour.Setup{onehour.SixSetUps(), onehour.TerrainCards()} {
		for _, level := range []string{ai.Random, ai.Easy, ai.Normal} {
			simulator := simulator(t, order, level, level)
			// The first run, which is not counted, grows the buffers. The mean of three hides a stray allocation by the runtime.
			if n := testing.AllocsPerRun(3, func() {
				for seed := range uint64(8) {
					simulator.Play(seed)
				}
			}); n != 0 {
				t.Errorf("eight games at %s made %v allocations", level, n)
			}
		}
	}
}

// BenchmarkBattles plays normal against normal on one core.
func BenchmarkBattles(b *testing.B) {
	for _, name := range setUps {
		b.Run(name, func(b *testing.B) {
			simulator, seed := simulator(b, open(b, name), ai.Normal, ai.Normal), uint64(0)
			for b.Loop() {
				seed++
				simulator.Play(seed)
			}
			b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
