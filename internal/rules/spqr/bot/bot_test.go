package bot

import (
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
	"punica/internal/scenario"
	"punica/scenarios"
)

func field(t testing.TB, id string) *spqr.Field {
	t.Helper()
	sc, err := scenario.Reader[*spqr.Field]{Rules: []scenario.Rules[*spqr.Field]{spqr.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.Builtin(id)
	if err != nil {
		t.Fatal(err)
	}
	return sc.Setup
}

func simulator(t testing.TB, id string, levels ...string) game.Simulator {
	t.Helper()
	s, err := game.Adapt(spqr.New(field(t, id)), ai.Players(New)).Simulator([2]string(levels))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNormalBeatsRandomFromEitherSide(t *testing.T) {
	for side, levels := range [][]string{{ai.Normal, ai.Random}, {ai.Random, ai.Normal}} {
		s, wins := simulator(t, "sucro", levels...), 0
		for seed := range uint64(20) {
			wins += count(s.Play(seed).Winner == game.Side(side))
		}
		if wins < 19 {
			t.Errorf("as side %d, normal wins %d of 20", side, wins)
		}
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	for _, level := range []string{ai.Random, ai.Normal} {
		s := simulator(t, "sucro", level, level)
		if n := testing.AllocsPerRun(5, func() { s.Play(1) }); n > 0 {
			t.Errorf("a game of %s allocates %v times", level, n)
		}
	}
}

func benchmark(b *testing.B, level string) {
	s, seed, decisions := simulator(b, "ilipa", level, level), uint64(0), 0
	for b.Loop() {
		seed++
		decisions += s.Play(seed).Decisions
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
	b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkRandomIlipa(b *testing.B) { benchmark(b, ai.Random) }
func BenchmarkNormalIlipa(b *testing.B) { benchmark(b, ai.Normal) }
