package game_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/scene"
)

var (
	// After deal, red holds march and charge, and blue holds march and parry.
	deal = []string{"march", "march", "charge", "parry"}
	// After attack, blue must react to two dice.
	attack = slices.Concat(deal, []string{"play march", "forward", "done", "attack"})
)

func play(t *testing.T, p game.Position, w game.Watcher, values ...string) game.Position {
	t.Helper()
	if p == nil {
		p = gametest.Standard.Engine().Start(w)
	}
	for _, value := range values {
		var err error
		if p, _, err = p.Apply(value, w); err != nil {
			t.Fatalf("%q: %v", value, err)
		}
	}
	return p
}

func equal(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func hand(p game.Position, side game.Side) string {
	return strings.Join(p.Scene(side.Viewer()).Armies[side].Hand, " ")
}

func TestAStepStopsAtEachNeed(t *testing.T) {
	equal(t, game.Need{Type: game.Drawn, Kind: "card", Side: 0, Secret: true}, play(t, nil, nil).Need())
	p := play(t, nil, nil, attack[:len(attack)-1]...)
	equal(t, false, p.InStep())
	p = play(t, p, nil, "attack")
	equal(t, game.Need{Type: game.Answer, Kind: "react", Side: 1}, p.Need())
	equal(t, true, p.InStep())
	equal(t, game.Need{Type: game.Rolled, Kind: "battle", Side: 0}, play(t, p, nil, "stand").Need())
}

func TestAPositionNeverChanges(t *testing.T) {
	p := play(t, nil, nil, append(attack, "stand")...)
	before := p.Scene(0)
	hit, missed := play(t, p, nil, "hit hit"), play(t, p, nil, "miss miss")
	equal(t, before, p.Scene(0))
	equal(t, 2, play(t, hit, nil, "miss").Scene(0).Pieces[0].Strength)
	equal(t, 4, play(t, missed, nil, "miss").Scene(0).Pieces[0].Strength)
}

func TestEachEventIsToldOnceWithTheSceneOfItsMoment(t *testing.T) {
	var told []string
	play(t, play(t, nil, nil, attack[:len(attack)-1]...), func(_ scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
		told = append(told, e.Text+" "+look(0).Pieces[0].At)
	}, "attack", "stand", "flag miss", "yield")
	equal(t, []string{"Red attacks. R4", "Red strikes. R4", "Blue moves back. R5"}, told)
}

func TestValuesGetTheirStandardSpelling(t *testing.T) {
	p, e, err := play(t, nil, nil, attack...).Apply("  STAND ", nil)
	if err != nil || e.Value != "stand" {
		t.Fatalf("got %+v, %v", e, err)
	}
	_, e, _ = p.Apply("Hit   MISS", nil)
	equal(t, game.Entry{Need: p.Need(), Value: "hit miss"}, e)
}

func TestWrongValuesAreRefused(t *testing.T) {
	for want, values := range map[string][]string{
		"No parry is left to draw.":           {"parry", "parry", "parry", "parry"},
		`"joker" is not one of parry`:         {"joker"},
		"Not now. Choose your card. (TOY-1)":  append(deal, "play parry"),
		"A unit moves 2 times at most.":       append(deal, "play march", "forward", "back", "back"),
		"The battle takes 2, not 1.":          append(attack, "stand", "hit"),
		`"six" is not one of hit, flag, miss`: slices.Concat(attack, []string{"stand", "six six"}),
		"The game is over.":                   slices.Concat(attack, []string{"stand", "hit hit", "hit", "end", "march", "play march", "done", "attack", "stand", "hit hit", "hit", "end", "march", "play march", "done", "attack", "stand", "hit hit", "end"}),
	} {
		last := len(values) - 1
		_, _, err := play(t, nil, nil, values[:last]...).Apply(values[last], nil)
		if _, ok := errors.AsType[*game.Refusal](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the refusal %q", err, want)
		}
	}
}

func TestChanceIsFair(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		values []string
		want   map[string]int // in 3600
	}{
		{[]string{"parry", "parry", "parry"}, map[string]int{"march": 3600 * 4 / 7, "charge": 3600 * 3 / 7}},
		{slices.Concat(attack, []string{"stand", "miss miss"}), map[string]int{"hit": 1200, "flag": 1200, "miss": 1200}},
	} {
		p, seen := play(t, nil, nil, c.values...), map[string]int{}
		for range 3600 {
			seen[p.Chance(r)]++
		}
		for outcome, n := range seen {
			if want := c.want[outcome]; want == 0 || n < want-120 || n > want+120 {
				t.Errorf("%s came %d times, want about %d", outcome, n, want)
			}
		}
	}
}

func TestResume(t *testing.T) {
	p := play(t, nil, nil, slices.Concat(attack, []string{"stand", "hit flag"})...)
	state, tape, err := p.Checkpoint()
	if err != nil || len(tape) != 3 {
		t.Fatalf("got the tape %v, %v", tape, err)
	}
	engine := gametest.Standard.Engine()
	resumed, err := engine.Resume(state, tape)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, p.Scene(1), resumed.Scene(1))
	equal(t, p.Question(), resumed.Question())

	illegal := slices.Clone(tape)
	illegal[1].Value = "forward"
	for _, misfit := range [][]game.Entry{tape[1:], illegal} {
		if _, err := engine.Resume(state, misfit); !errors.Is(err, game.ErrMisfit) {
			t.Errorf("%v gives %v", misfit, err)
		}
	}
	if _, err := engine.Resume([]byte("{"), nil); err == nil || errors.Is(err, game.ErrMisfit) {
		t.Errorf("a bad checkpoint gives %v", err)
	}
}

func TestRedrawnKeepsWhatTheSeatKnowsAndLasts(t *testing.T) {
	for name, c := range map[string]struct {
		values []string
		next   string
	}{"between steps": {deal, "play march"}, "in mid-step": {attack, "stand"}} {
		p := play(t, nil, nil, c.values...)
		seat, guesses := p.Need().Side, map[string]bool{}
		for seed := range uint64(20) {
			twin := p.Redrawn(seat, seed)
			equal(t, p.Scene(seat.Viewer()), twin.Scene(seat.Viewer()))
			guess := hand(twin, seat.Other())
			equal(t, guess, hand(play(t, twin, nil, c.next), seat.Other()))
			guesses[guess] = true
		}
		if len(guesses) < 3 {
			t.Errorf("%s, the enemy's hand is only ever %v", name, guesses)
		}
	}
}

func TestSuggestKeepsToFixedSettingsOfItsTopics(t *testing.T) {
	p := play(t, nil, nil, attack...)
	for want, orders := range map[string]map[string]string{
		"evade":             {"evade": "always"},
		"parry stand":       {"evade": "never"},
		"evade parry stand": {"evade": game.Judge, "flags": "always"},
	} {
		var answers []string
		for seed := range uint64(30) {
			answer, err := p.Suggest("random", orders, seed)
			if err != nil {
				t.Fatal(err)
			}
			answers = append(answers, answer)
		}
		slices.Sort(answers)
		equal(t, want, strings.Join(slices.Compact(answers), " "))
	}
	if _, err := p.Suggest("genius", nil, 0); err == nil {
		t.Error("an unknown level answers")
	}
}

func TestAPanicOfTheRulesIsNotSwallowed(t *testing.T) {
	defer func() { equal(t, "the duel broke", recover()) }()
	play(t, gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Panics}.Engine().Start(nil), nil, attack...)
}
