package bot

import (
	"math/rand/v2"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	dbabot "punica/internal/rules/dba/bot"
	h "punica/internal/rules/hannibal"
	"punica/internal/scenario"
	"punica/scenarios"
)

// The three ways to have battles.
var (
	withCards = scenario.Override{Key: "battles", Value: "cards"}
	byOdds    = scenario.Override{Key: "resolve", Value: "quick"}
	onTable   = scenario.Override{Key: "battles", Value: "dba"}
)

// war returns a simulator of the built-in scenario. Each question that has a choice is first shown to watch.
func war(tb testing.TB, battles scenario.Override, rome, carthage string, watch func(*h.State, h.Question)) game.Simulator {
	tb.Helper()
	sc, err := scenario.Reader[*h.Setup]{Rules: []scenario.Rules[*h.Setup]{h.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.
		Builtin("hannibal", battles)
	if err != nil {
		tb.Fatal(err)
	}
	players := func(level string) (game.Player[h.Action], error) {
		p, err := ai.Players(New)(level)
		if watch != nil {
			p = watched{p, watch}
		}
		return p, err
	}
	simulator, err := game.Adapt(h.New(sc.Setup), players, game.NewVenue(ai.Players(dbabot.New))).Simulator([2]string{rome, carthage})
	if err != nil {
		tb.Fatal(err)
	}
	return simulator
}

type watched struct {
	game.Player[h.Action]
	watch func(*h.State, h.Question)
}

func (w watched) Choose(s game.State[h.Action], q h.Question, r *rand.Rand) h.Action {
	w.watch(s.(*h.State), q)
	return w.Player.Choose(s, q, r)
}

func TestNormalBeatsTheWeakerLevels(t *testing.T) {
	const seeds = 60
	for level, percent := range map[string]int{ai.Random: 95, ai.Easy: 65} {
		wins := 0
		for side, s := range []game.Simulator{war(t, withCards, ai.Normal, level, nil), war(t, withCards, level, ai.Normal, nil)} {
			for seed := range uint64(seeds) {
				if s.Play(seed).Winner == game.Side(side) {
					wins++
				}
			}
		}
		if t.Logf("normal beats %s in %d of %d games", level, wins, 2*seeds); 100*wins < percent*2*seeds {
			t.Errorf("want %d%%", percent)
		}
	}
}

func TestNormalBeatsRandomWithBattlesOnTheTable(t *testing.T) {
	for battles, seeds := range map[scenario.Override]uint64{byOdds: 20, onTable: 2} {
		wins := uint64(0)
		for side, s := range []game.Simulator{war(t, battles, ai.Normal, ai.Random, nil), war(t, battles, ai.Random, ai.Normal, nil)} {
			for seed := range seeds {
				if s.Play(seed).Winner == game.Side(side) {
					wins++
				}
			}
		}
		if 100*wins < 95*2*seeds {
			t.Errorf("with %v normal wins only %d of %d", battles, wins, 2*seeds)
		}
	}
}

func TestBothSidesFightTheirOwnWar(t *testing.T) {
	const games = 200
	var crossed, invaded, sawCrossing, sawInvasion, romanWins int
	// forecast sums, for attackers thought to win less and more than three times in four, the battles, the estimates and the wins.
	var forecast [2]struct{ battles, expected, won int }
	var pending, estimate, attacker = false, 0, h.Rome
	var field h.Space
	simulator := war(t, withCards, ai.Normal, ai.Normal, func(s *h.State, _ h.Question) {
		if s.Turn <= 2 && s.Regions[h.Italy].Has(s.Posts[s.Supreme].Space()) {
			sawCrossing = 1
		}
		if !s.Field[h.Rome].And(s.Regions[h.Spain].Or(s.Regions[h.Africa])).Empty() {
			sawInvasion = 1
		}
		if s.Phase == h.Fighting {
			armies := [2]h.Army{s.Army(s.Active), s.Army(s.Active.Other())}
			pending, estimate, attacker, field = true, odds(s, &armies[0], &armies[1]), s.Active, s.Battle.At
		} else if pending && s.Phase != h.Recovering {
			f := &forecast[4*estimate/(3*sure)]
			if pending, f.battles, f.expected = false, f.battles+1, f.expected+estimate; s.Field[attacker].Has(field) {
				f.won += sure
			}
		}
	})
	for seed := range uint64(games) {
		sawCrossing, sawInvasion, pending = 0, 0, false
		if simulator.Play(seed).Winner == h.Rome {
			romanWins++
		}
		crossed, invaded = crossed+sawCrossing, invaded+sawInvasion
	}
	t.Logf("of %d games, Rome wins %d, Hannibal is in Italy by turn 2 in %d, and Rome lands in Spain or Africa in %d; %+v", games, romanWins, crossed, invaded, forecast)
	if romanWins < games*3/10 || romanWins > games*7/10 || crossed < games*9/10 || invaded < games*3/4 {
		t.Error("that is not the Second Punic War")
	}
	for _, f := range forecast {
		if abs(f.expected-f.won) > f.battles*sure/8 {
			t.Errorf("the odds promise %d wins in %d battles, and %d come", f.expected/sure, f.battles, f.won/sure)
		}
	}
}

func BenchmarkGames(b *testing.B) {
	for _, game := range []struct {
		battles scenario.Override
		level   string
	}{{withCards, ai.Random}, {withCards, ai.Normal}, {byOdds, ai.Normal}, {onTable, ai.Normal}} {
		b.Run(game.battles.Value+"/"+game.level, func(b *testing.B) {
			simulator, decisions := war(b, game.battles, game.level, game.level, nil), 0
			for seed := uint64(0); b.Loop(); seed++ {
				decisions += simulator.Play(seed).Decisions
			}
			b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
