package lab

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
)

// lottery is an engine whose games are decided by a function of the seed and the players.
type lottery struct {
	game.Engine
	decide  func(seed uint64, players [2]string) game.Outcome
	players [2]string
}

func (l lottery) Simulator(players [2]string) (game.Simulator, error) {
	if players[0] == "" {
		return nil, errors.New("no such player")
	}
	l.players = players
	return l, nil
}

func (l lottery) Play(seed uint64) game.Outcome { return l.decide(seed, l.players) }

func (l lottery) Record(seed uint64) (game.Outcome, []game.Entry) {
	return l.Play(seed), []game.Entry{{Value: strconv.FormatUint(seed, 10)}}
}

// byLuck gives each of the four endings alike, whoever plays.
func byLuck(seed uint64, _ [2]string) game.Outcome {
	ending := seed % 4
	return game.Outcome{Result: game.Result{Winner: game.Side(min(ending, 2))}, Finished: ending < 3, Decisions: int(seed % 100)}
}

func bySkill(_ uint64, players [2]string) game.Outcome {
	return game.Outcome{Result: game.Result{Winner: game.Side(slices.Index(players[:], "good"))}, Finished: true, Decisions: 3}
}

func study(games int) Study {
	return Study{Engine: lottery{decide: byLuck}, Players: [2]string{"bad", "good"}, Games: games, Seed: 1, Jobs: 3}
}

func run(t *testing.T, s Study) Tally {
	t.Helper()
	tally, err := Run(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestEveryEndingIsCounted(t *testing.T) {
	got := run(t, study(4000))
	counts := []int{got.Sides[0].Wins, got.Sides[1].Wins, got.Draws, got.Unfinished}
	if got.Games != 4000 || counts[0]+counts[1]+counts[2]+counts[3] != 4000 || slices.Min(counts) < 900 || got.Players != got.Sides {
		t.Errorf("four even endings gave %+v", got)
	}
}

func TestTheSeedAloneDecides(t *testing.T) {
	s := study(1000)
	want := run(t, s)
	for _, s.Jobs = range []int{1, 2, 7, 2000} {
		if got := run(t, s); got != want {
			t.Errorf("%d jobs gave %+v, not %+v", s.Jobs, got, want)
		}
	}
}

func TestSwapExchangesThePlayers(t *testing.T) {
	s := study(10)
	s.Engine, s.Swap = lottery{decide: bySkill}, true
	want := Tally{Games: 10, Sides: [2]Score{{Wins: 5}, {Wins: 5}}, Players: [2]Score{{}, {10, 5}}, Decisions: 30}
	if diff := cmp.Diff(want, run(t, s)); diff != "" {
		t.Error(diff)
	}
	s.Games = 9
	if _, err := Run(t.Context(), s); !errors.Is(err, ErrOddSwap) {
		t.Errorf("nine swapped games gave %v", err)
	}
}

// kept returns a study's games in order.
func kept(t *testing.T, s Study) []Game {
	t.Helper()
	var mu sync.Mutex
	games, unkept := make([]Game, s.Games), run(t, s)
	s.Keep = func(g Game) error {
		mu.Lock()
		defer mu.Unlock()
		games[g.Number-1] = g
		return nil
	}
	if got := run(t, s); got != unkept {
		t.Errorf("keeping the games changed %+v to %+v", unkept, got)
	}
	return games
}

func TestSwappedGamesShareTheirSeedAndStudiesDoNot(t *testing.T) {
	s, seeds := study(20), map[string]bool{}
	s.Swap = true
	for s.Seed = range uint64(3) {
		for pair := range slices.Chunk(kept(t, s), 2) {
			if pair[0].Tape[0] != pair[1].Tape[0] || pair[0].Players != s.Players || pair[1].Players != [2]string{"good", "bad"} {
				t.Errorf("not a swapped pair: %+v", pair)
			}
			seeds[pair[0].Tape[0].Value] = true
		}
	}
	if len(seeds) != 30 {
		t.Errorf("three studies of ten seeds had %d different ones", len(seeds))
	}
}

func TestCancellingGivesAShorterStudy(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told atomic.Int64
	s := study(1 << 30)
	s.Swap = true
	s.Progress = func(games int) {
		if told.Add(int64(games)) >= 100 {
			cancel()
		}
	}
	got, err := Run(ctx, s)
	if err != nil || got.Games < 100 || got.Games == s.Games || got.Games != int(told.Load()) {
		t.Fatalf("got %+v, %v, after being told of %d games", got, err, told.Load())
	}
	s.Games, s.Progress = got.Games, nil
	if want := run(t, s); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFaultsStopTheStudy(t *testing.T) {
	for want, spoil := range map[string]func(*Study){
		"no such player": func(s *Study) { s.Players[0] = "" },
		"disk full":      func(s *Study) { s.Keep = func(Game) error { return errors.New("disk full") } },
		"game 1 of seed 1 met a fault in Punica: oops": func(s *Study) {
			s.Jobs, s.Engine = 1, lottery{decide: func(uint64, [2]string) game.Outcome { panic("oops") }}
		},
	} {
		s := study(1 << 30)
		spoil(&s)
		if _, err := Run(t.Context(), s); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMemoryDoesNotGrowWithTheGames(t *testing.T) {
	if allocations := testing.AllocsPerRun(1, func() { run(t, study(100_000)) }); allocations > 100 {
		t.Errorf("100,000 games made %v allocations", allocations)
	}
}

func TestWilsonInterval(t *testing.T) {
	for _, c := range []struct {
		score  Score
		games  int
		lo, hi float64
	}{
		{Score{Wins: 50}, 100, 0.4038, 0.5962},
		{Score{Wins: 81}, 263, 0.2553, 0.3662},
		{Score{Wins: 0}, 20, 0, 0.1611},
		{Score{Wins: 20}, 20, 0.8389, 1},
		{Score{}, 0, 0, 1},
		// Pairs that always agree are worth one game each, and pairs that agree by chance two.
		{Score{Wins: 100, Doubles: 50}, 200, 0.4038, 0.5962},
		{Score{Wins: 100, Doubles: 25}, 200, 0.4314, 0.5686},
	} {
		got := (&Tally{Games: c.games}).Interval(c.score)
		if math.Abs(got[0]-c.lo) > 5e-5 || math.Abs(got[1]-c.hi) > 5e-5 {
			t.Errorf("%+v of %d gave %.4f, want %v to %v", c.score, c.games, got, c.lo, c.hi)
		}
	}
}
