package bot

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

var reader = scenario.Reader[*dba.Battle]{Rules: []scenario.Rules[*dba.Battle]{dba.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}

func open(t testing.TB, id string, set ...scenario.Override) *dba.Battle {
	t.Helper()
	s, err := reader.Builtin(id, set...)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

// table plays a game in the open, so that a test can look at each step.
type table struct {
	game.Table[dba.Action]
	luck    game.Luck
	s       *dba.State
	players [2]game.Player[dba.Action]
	whims   *rand.Rand
}

func (t *table) Menu() []dba.Action               { return nil }
func (t *table) Roll(r game.Roll) []uint8         { return t.luck.Roll(r) }
func (t *table) Watching() bool                   { return false }
func (t *table) Note(scene.Audience, scene.Event) {}
func (t *table) Ask(q dba.Question) dba.Action    { return t.players[q.Side].Choose(t.s, q, t.whims) }

func level(t testing.TB, id string) game.Player[dba.Action] {
	t.Helper()
	p, err := ai.Players(New)(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// play plays a game to its end, and shows look the state after each step.
func play(b *dba.Battle, seed uint64, players [2]game.Player[dba.Action], look func(*dba.State)) *dba.State {
	t := &table{s: dba.New(b), players: players, whims: rand.New(rand.NewPCG(seed, 0))}
	t.luck.Reset(seed)
	for t.s.Phase != dba.Over && !t.s.Capped() {
		t.s.Step(t)
		look(t.s)
	}
	return t.s
}

var full = flag.Bool("full", false, "play ten times as many games, for figures to quote")

func games(n uint64) uint64 {
	if *full {
		return 10 * n
	}
	return n
}

func ignore(*dba.State) {}

// wins counts the games that the first level wins, each seed being played from both sides.
func wins(t *testing.T, id string, levels [2]string, seeds uint64) (won uint64) {
	b, first, second := open(t, id), level(t, levels[0]), level(t, levels[1])
	for n := range 2 * seeds {
		side, players := game.Side(n%2), [2]game.Player[dba.Action]{second, second}
		players[side] = first
		if r, over := play(b, 1000+n/2, players, ignore).Result(); over && r.Winner == side {
			won++
		}
	}
	t.Logf("%s: %s wins %d of %d against %s", id, levels[0], won, 2*seeds, levels[1])
	return won
}

func TestNormalBeatsTheWeakerLevels(t *testing.T) {
	for id, seeds := range map[string]uint64{"dba-standard": games(30), "dba-big-battle": games(2), "cannae": games(1)} {
		if won := wins(t, id, [2]string{ai.Normal, ai.Random}, seeds); 100*won < 95*2*seeds {
			t.Errorf("%s: normal wins only %d of %d against random", id, won, 2*seeds)
		}
	}
	if won := wins(t, "dba-standard", [2]string{ai.Normal, ai.Easy}, games(50)); 100*won < 60*2*games(50) {
		t.Errorf("normal wins only %d of %d against easy", won, 2*games(50))
	}
}

func TestArmiesDeployClearOfBadGoingAndComeToGrips(t *testing.T) { // DBA-12
	b, normal, long := open(t, "dba-standard"), level(t, ai.Normal), uint64(0)
	for seed := range games(40) {
		s := play(b, seed, [2]game.Player[dba.Action]{normal, normal}, func(s *dba.State) {
			for id := range s.On[0].Or(s.On[1]).All {
				if e := s.At(id); s.Bound == 0 && e.InBadGoing() && !e.Type.AtHomeInBadGoing() {
					t.Fatalf("seed %d: %s deploy in bad going", seed, e.Name)
				}
			}
		})
		long += uint64(count(s.Bound > 44))
	}
	if 10*long > games(40) {
		t.Errorf("%d of %d games last over 44 bounds", long, games(40))
	}
}

// sitter deploys on its back edge and never moves.
type sitter struct{}

func (sitter) Choose(state game.State[dba.Action], q dba.Question, _ *rand.Rand) dba.Action {
	s := state.(*dba.State)
	if q.Kind == dba.AskDeploy && s.Formation == dba.Balanced {
		a := dba.Action{Verb: dba.Place, Who: s.On[q.Side], ID: s.On[q.Side].First()}
		for back := s.DeployDepth; back > 0; back -= 10 * dba.Pace {
			if a.To = s.At(a.ID).Offset(0, -back, 0); s.Check(q, a) == nil {
				return a
			}
		}
	}
	if i := slices.IndexFunc(q.Options, func(a dba.Action) bool { return a.Verb <= dba.Pass }); i >= 0 {
		return q.Options[i]
	}
	return q.Options[0]
}

func TestTheAttackerBeatsTheClockAgainstADefenderWhoSits(t *testing.T) { // DBA-H12
	for _, attacker := range []game.Side{0, 1} {
		b := open(t, "dba-big-battle", scenario.Override{Key: "attacker", Value: []string{"rome", "carthage"}[attacker]}, scenario.Override{Key: "camps", Value: "off"})
		for _, id := range []string{ai.Easy, ai.Normal} {
			late, players := uint64(0), [2]game.Player[dba.Action]{sitter{}, sitter{}}
			players[attacker] = level(t, id)
			for seed := range games(3) {
				if play(b, seed, players, ignore).Ending == dba.EndDelay {
					late++
				}
			}
			if t.Logf("side %d at %s runs out of time in %d of %d", attacker, id, late, games(3)); 20*late > games(3) {
				t.Fail()
			}
		}
	}
}

func TestHannibalWinsAWingAndFallsOnTheRear(t *testing.T) {
	b, normal := open(t, "cannae"), level(t, ai.Normal)
	var held, wings, rears, both, won, capped uint64
	for seed := range games(8) {
		var wing, rear, eager bool
		s := play(b, seed, [2]game.Player[dba.Action]{normal, normal}, func(s *dba.State) {
			var alive [5]int
			for id := range s.On[0].All {
				e := s.At(id)
				alive[s.Unit(id).Wing]++
				rear = rear || e.Foes[2] != dba.None && !e.Type.Mounted() && s.At(e.Foes[2]).Type.Mounted()
			}
			wing = wing || alive[1] == 0 || alive[2] == 0
			for id := range s.On[1].All {
				eager = eager || s.At(id).Type == dba.Sp && !s.Met && s.At(id).Y > 900*dba.Pace
			}
		})
		r, over := s.Result()
		held, wings, rears, both = held+uint64(count(!eager)), wings+uint64(count(wing)), rears+uint64(count(rear)), both+uint64(count(wing && rear))
		won, capped = won+uint64(count(over && r.Winner == 1)), capped+uint64(count(!over))
	}
	t.Logf("of %d games Hannibal holds the Libyans back in %d, destroys a wing in %d, brings horse on to the rear of the foot in %d, does both in %d and wins %d",
		games(8), held, wings, rears, both, won)
	if 2*held < games(8) || 3*both < games(8) || won == 0 || won == games(8) || capped > 0 {
		t.Fail()
	}
}

func simulator(t testing.TB, id string) game.Simulator {
	t.Helper()
	simulator, err := game.Adapt(dba.New(open(t, id)), ai.Players(New)).Simulator([2]string{ai.Normal, ai.Normal})
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestGamesEndAndDoNotAllocate(t *testing.T) {
	for id, n := range map[string]uint64{"dba-standard": games(20), "dba-big-battle": 1, "cannae": 1} {
		sim, unfinished := simulator(t, id), 0
		// The first run, which is not counted, grows the buffers. The mean is rounded down, which drops the runtime's own strays.
		const runs = 5
		allocations := testing.AllocsPerRun(runs, func() {
			for seed := range n {
				unfinished += count(!sim.Play(seed).Finished)
			}
		})
		if allocations != 0 || unfinished > 0 {
			t.Errorf("%s: %v allocations, and %d games unfinished", id, allocations, unfinished/(runs+1))
		}
	}
}

// BenchmarkGames plays normal against normal on one core.
func BenchmarkGames(b *testing.B) {
	for _, id := range []string{"dba-standard", "dba-big-battle", "cannae"} {
		b.Run(id, func(b *testing.B) {
			sim, seed := simulator(b, id), uint64(0)
			for b.Loop() {
				seed++
				sim.Play(seed)
			}
			b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
