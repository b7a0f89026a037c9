package ai_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/scene"
)

const (
	advance ai.Style = iota
	withdraw
)

// tactics rates each action of the duel by a table for each style. Other actions are worth nothing.
type tactics struct {
	favour ai.Style
	worth  [2]map[string]int32
	slip   int32
	// shown, if set, is given the state that is being rated.
	shown func(game.State[string])
}

func (*tactics) Styles() []string                                { return []string{"advance", "withdraw"} }
func (t *tactics) Favour(game.State[string], game.Side) ai.Style { return t.favour }
func (t *tactics) Slip() int32                                   { return max(t.slip, 1) }

func (t *tactics) Rate(s game.State[string], q game.Question[string], style ai.Style, scores []int32) {
	if t.shown != nil {
		t.shown(s)
	}
	for i, action := range q.Options {
		scores[i] += t.worth[style][action]
	}
}

func (t *tactics) players() game.Players[string] {
	return ai.Players(func() ai.Tactics[string] { return t })
}

func (t *tactics) player(tb testing.TB, level string) game.Player[string] {
	tb.Helper()
	p, err := t.players()(level)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// dealer is a table that deals the first or the last card of the pile to each side.
type dealer struct {
	game.Table[string]
	last [2]bool
}

func (d dealer) Draw(draw game.Draw) int {
	if d.last[draw.Side] {
		return game.Pick(draw.Pile, game.Count(draw.Pile)-1)
	}
	return game.Pick(draw.Pile, 0)
}

func (dealer) Note(scene.Audience, scene.Event) {}

// dealt returns a duel in which red holds two parries, and blue two charges or else a parry and a march.
func dealt(charges bool) game.State[string] {
	s := gametest.Standard.Start()
	s.Step(dealer{last: [2]bool{false, charges}})
	return s
}

func saved(t *testing.T, s game.State[string]) string {
	t.Helper()
	data, err := s.Save()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var move = game.Question[string]{Kind: "move", Options: []string{"forward", "done", "back"}}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestHowOftenEachLevelTakesEachOption(t *testing.T) {
	const tries, third = 3000, 1.0 / 3
	styles := [2]map[string]int32{advance: {"forward": 10}, withdraw: {"back": 10}}
	for _, test := range []struct {
		name, level string
		tactics     tactics
		want        [3]float64
	}{
		{"random takes no advice", ai.Random, tactics{worth: styles}, [3]float64{third, third, third}},
		{"normal takes the best, and never slips", ai.Normal, tactics{worth: styles, slip: 1000}, [3]float64{1, 0, 0}},
		{"normal fights in the favoured style", ai.Normal, tactics{worth: styles, favour: withdraw}, [3]float64{0, 0, 1}},
		{"normal takes the least of evils", ai.Normal, tactics{worth: [2]map[string]int32{{"forward": -3, "done": -1, "back": -2}}}, [3]float64{0, 1, 0}},
		{"lots decide among equals", ai.Normal, tactics{}, [3]float64{third, third, third}},
		{"lots are only for the best", ai.Normal, tactics{worth: [2]map[string]int32{{"forward": 5, "back": 5}}}, [3]float64{0.5, 0, 0.5}},
		{"a tie that is beaten is forgotten", ai.Normal, tactics{worth: [2]map[string]int32{{"back": 5}}}, [3]float64{0, 0, 1}},
		{"easy always advances", ai.Easy, tactics{worth: styles, favour: withdraw, slip: 10}, [3]float64{1, 0, 0}},
		// Of two even errors below 1000, the second is 500 above the first one time in eight.
		{"easy misjudges by less than a slip", ai.Easy, tactics{worth: [2]map[string]int32{{"forward": 500, "back": -1000}}, slip: 1000}, [3]float64{0.875, 0.125, 0}},
	} {
		p, s, r := test.tactics.player(t, test.level), dealt(true), seeded(1)
		var taken [3]int
		for range tries {
			taken[slices.Index(move.Options, p.Choose(s, move, r))]++
		}
		for i, want := range test.want {
			if got := float64(taken[i]) / tries; math.Abs(got-want) > 0.03 || (got == 0) != (want == 0) {
				t.Errorf("%s: it took %q in %.3f of tries, want %.3f", test.name, move.Options[i], got, want)
			}
		}
	}
}

func TestTacticsSeeAGuessAtTheEnemysHand(t *testing.T) {
	for _, level := range []string{ai.Easy, ai.Normal} {
		var seen [2][]string
		for i, s := range []game.State[string]{dealt(true), dealt(false)} {
			p := (&tactics{shown: func(guess game.State[string]) { seen[i] = append(seen[i], saved(t, guess)) }}).player(t, level)
			for seed := range uint64(20) {
				p.Choose(s, move, seeded(seed))
			}
		}
		if saved(t, dealt(true)) == saved(t, dealt(false)) || len(slices.Compact(slices.Clone(seen[0]))) < 2 {
			t.Fatalf("%s: the hands never differ", level)
		}
		if !slices.Equal(seen[0], seen[1]) {
			t.Errorf("%s: what its tactics see depends on the enemy's hand", level)
		}
	}
}

func TestTacticsMayChangeWhatTheySee(t *testing.T) {
	s := dealt(true)
	before := saved(t, s)
	var seen []string
	p := (&tactics{shown: func(guess game.State[string]) {
		seen = append(seen, saved(t, guess))
		guess.CopyFrom(gametest.Standard.Start())
	}}).player(t, ai.Normal)
	p.Choose(s, move, seeded(1))
	p.Choose(s, move, seeded(1))
	if saved(t, s) != before || seen[0] != seen[1] {
		t.Errorf("the game went from %s to %s, and the tactics saw %s", before, saved(t, s), seen)
	}
}

// fighter plays its best card, closes and attacks.
var fighter = tactics{slip: 4, worth: [2]map[string]int32{{"play charge": 2, "play march": 1, "forward": 2, "done": 1, "attack": 1, "parry": 2, "stand": 1, "hold": 1}}}

func simulator(t *testing.T, red, blue string) game.Simulator {
	t.Helper()
	simulator, err := game.Adapt(gametest.Standard.Start(), fighter.players()).Simulator([2]string{red, blue})
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestNormalBeatsRandomAtTheDuel(t *testing.T) {
	const seeds = 200
	wins := 0
	for side, s := range []game.Simulator{simulator(t, ai.Normal, ai.Random), simulator(t, ai.Random, ai.Normal)} {
		for seed := range uint64(seeds) {
			if s.Play(seed).Winner == game.Side(side) {
				wins++
			}
		}
	}
	if wins < 2*seeds*3/4 {
		t.Errorf("normal won %d of %d games", wins, 2*seeds)
	}
}

func TestEarlierGamesChangeNoAnswer(t *testing.T) {
	for _, level := range ai.Levels[:3] {
		used := simulator(t, level.ID, level.ID)
		for seed := range uint64(10) {
			_, got := used.Record(seed)
			if _, want := simulator(t, level.ID, level.ID).Record(seed); !slices.Equal(got, want) {
				t.Errorf("%s plays seed %d differently after other games", level.ID, seed)
			}
		}
	}
}

func TestAnUnknownLevelNamesTheOthers(t *testing.T) {
	_, err := fighter.players()("genius")
	for _, level := range ai.Levels {
		if text := fmt.Sprint(err); !strings.Contains(text, `"genius"`) || !strings.Contains(text, level.ID) {
			t.Errorf("got %v, want an error that names %s", err, level.ID)
		}
	}
}
