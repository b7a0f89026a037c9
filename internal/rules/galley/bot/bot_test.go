package bot

import (
	"math/rand/v2"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/galley"
	"punica/internal/scenario"
	"punica/scenarios"
)

var battles = []string{"galley-open", "galley-invasion", "galley-harbour", "galley-channel"}

func opening(tb testing.TB, id string, set ...scenario.Override) *galley.State {
	tb.Helper()
	reader := scenario.Reader[*galley.Setup]{Rules: []scenario.Rules[*galley.Setup]{galley.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}
	s, err := reader.Builtin(id, set...)
	if err != nil {
		tb.Fatal(err)
	}
	return galley.New(s.Setup)
}

func simulator(tb testing.TB, s *galley.State, players game.Players[galley.Action], levels ...string) game.Simulator {
	tb.Helper()
	sim, err := game.Adapt(s, players).Simulator([2]string(levels))
	if err != nil {
		tb.Fatal(err)
	}
	return sim
}

func TestNormalBeatsWeakerPlayers(t *testing.T) {
	for level, percent := range map[string]int{ai.Random: 95, ai.Easy: 55} {
		wins, games := 0, 0
		for _, id := range battles {
			for side := range game.Nobody {
				levels := []string{level, level}
				levels[side] = ai.Normal
				sim := simulator(t, opening(t, id), ai.Players(New), levels...)
				for range pick(level == ai.Easy, 12, 5) {
					if games++; sim.Play(uint64(games)).Winner == side {
						wins++
					}
				}
			}
		}
		if 100*wins < percent*games {
			t.Errorf("normal beats %s in only %d of %d battles", level, wins, games)
		}
	}
}

// observer counts how a player fights.
type observer struct {
	game.Player[galley.Action]
	moves, strays, rams, bowToBow int
}

func (o *observer) Choose(state game.State[galley.Action], q galley.Question, r *rand.Rand) galley.Action {
	s, a := state.(*galley.State), o.Player.Choose(state, q, r)
	if q.Kind == galley.AskMove {
		o.moves++
		o.strays += pick(s.Separated.Has(a.Ship), 1, 0)
	}
	if a.Verb == galley.Ram {
		o.rams++
		o.bowToBow += pick(s.RamsBack(a.Target, s.Sail(a, geom.Set{}).End), 1, 0)
	}
	return a
}

func TestNormalKeepsTogetherAndRamsBeams(t *testing.T) {
	const games = 20
	normal, _ := ai.Players(New)(ai.Normal)
	o := &observer{Player: normal}
	sim := simulator(t, opening(t, "galley-open"), func(string) (game.Player[galley.Action], error) { return o, nil }, "", "")
	for seed := range uint64(games) {
		sim.Play(seed)
	}
	t.Logf("%d moves, %d of them by separated ships; %d rams, %d of them bow to bow", o.moves, o.strays, o.rams, o.bowToBow)
	if o.rams < 10*games || 3*o.bowToBow > o.rams || 10*o.strays > o.moves {
		t.Error("it should ram often, seldom bow to bow, and seldom stray")
	}
}

// With a token enemy and no rams, the exits are the way to win.
func TestItMakesForItsExit(t *testing.T) { // NAV-26
	for id, ending := range map[string]string{"galley-harbour": "escaped", "galley-channel": "escaped", "galley-invasion": "landed"} {
		s := opening(t, id, scenario.Override{Key: "attacker", Value: "second"},
			scenario.Override{Key: "battles.invasion.attacker.handicap", Value: "0"},
			scenario.Override{Key: "ships.lembos", Value: "{speed: 1, ram: 0, save: 2, hull: 6, oars: 0, marines: 6, squadron: 1, points: 1, boards: no}"},
			scenario.Override{Key: "sides.carthage.fleet", Value: "{squadrons: [{class: fast-quinquereme, ships: 3}, {class: fast-quinquereme, ships: 3}]}"},
			scenario.Override{Key: "ships.fast-quinquereme.ram", Value: "0"},
			scenario.Override{Key: "sides.rome.fleet", Value: "{squadrons: [{class: lembos}]}"})
		sim, met := simulator(t, s, ai.Players(New), ai.Random, ai.Normal), 0
		for seed := range uint64(5) {
			met += pick(sim.Play(seed).Ending == ending, 1, 0)
		}
		if met < 4 {
			t.Errorf("%s: only %d of 5 battles end as %q", id, met, ending)
		}
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, id := range battles {
		b.Run(id, func(b *testing.B) {
			sim, seed := simulator(b, opening(b, id), ai.Players(New), ai.Normal, ai.Normal), uint64(0)
			b.ReportAllocs()
			for ; b.Loop(); seed++ {
				sim.Play(seed)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "battles/s")
		})
	}
}
