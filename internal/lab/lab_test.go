package lab

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// lottery is an engine whose games are decided by a function of the seed and the players.
type lottery struct {
	game.Engine
	decide  func(seed uint64, players [2]string) game.Outcome
	players [2]string
	seed    uint64
}

func (l *lottery) Simulator(players [2]string) (game.Simulator, error) {
	if players[0] == "" {
		return nil, errors.New("no such player")
	}
	return &lottery{decide: l.decide, players: players}, nil
}

func (l *lottery) Play(seed uint64) game.Outcome {
	l.seed = seed
	return l.decide(seed, l.players)
}

func (l *lottery) Record(seed uint64) (game.Outcome, []game.Entry) {
	return l.Play(seed), []game.Entry{{Value: strconv.FormatUint(seed, 10)}}
}

func (*lottery) SetPace(game.Pace)  {}
func (*lottery) Audit(uint64) error { return nil }

// End makes a game last 1 to 5 turns.
func (l *lottery) End() scene.Scene {
	return scene.Scene{Turn: scene.Turn{Number: 1 + int(l.seed>>32%5)}}
}

func setting(label string, decide func(uint64, [2]string) game.Outcome) Setting {
	head := scenario.Head{Sides: [2]scenario.Side{{ID: "red", Name: "Red"}, {ID: "blue", Name: "Blue"}}}
	s := Setting{Label: label, Scenario: &match.Scenario{Head: head, Engine: &lottery{decide: decide}}}
	if label != "" {
		s.Values = []Value{{"odds", label}}
	}
	return s
}

// byLuck gives each of the four endings alike, whoever plays.
func byLuck(seed uint64, _ [2]string) game.Outcome {
	ending := seed % 4
	return game.Outcome{Result: game.Result{Winner: game.Side(min(ending, 2))}, Finished: ending < 3, Decisions: int(seed % 100)}
}

func bySkill(_ uint64, players [2]string) game.Outcome {
	return game.Outcome{Result: game.Result{Winner: game.Side(slices.Index(players[:], "good"))}, Finished: true, Decisions: 3}
}

// odds has red win so many games in a hundred, and twenty more between experts.
func odds(red uint64) Setting {
	return setting(strconv.Itoa(int(red)), func(seed uint64, players [2]string) game.Outcome {
		if seed%100 < red || players[0] == "expert" && seed%100 < red+20 {
			return game.Outcome{Finished: true}
		}
		return game.Outcome{Result: game.Result{Winner: 1}, Finished: true}
	})
}

func study(games int) *Study {
	return &Study{Settings: []Setting{setting("", byLuck)}, Players: [2]string{"good", "good"}, Games: games, Seed: 1}
}

func report(t *testing.T, s *Study, jobs int) *Report {
	t.Helper()
	if err := s.Validate(); err != nil {
		t.Fatal(err)
	}
	tally, err := Run(t.Context(), s, Local(jobs, nil), nil)
	if err != nil {
		t.Fatal(err)
	}
	r := tally.Report()
	r.Seconds = 0
	return r
}

func finds(t *testing.T, r *Report, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(r.Findings, "\n"), phrase) {
			t.Errorf("%q is not among %q", phrase, r.Findings)
		}
	}
}

func TestEveryEndingAndLengthIsCounted(t *testing.T) {
	r := report(t, study(4000), 3)
	counts := []int{r.Wins["red"], r.Wins["blue"], r.Draws, r.Unfinished}
	if r.Games != 4000 || counts[0]+counts[1]+counts[2]+counts[3] != 4000 || slices.Min(counts) < 900 || r.PlayerWins != [2]int(counts) {
		t.Errorf("four even endings gave %+v", r)
	}
	endings := map[string]int{}
	for _, e := range r.Endings {
		endings[e.Text] = e.Games
	}
	want := map[string]int{"Red wins.": counts[0], "Blue wins.": counts[1], "The game is drawn.": counts[2], "The game is stopped unfinished.": counts[3]}
	if diff := cmp.Diff(want, endings); diff != "" {
		t.Error(diff)
	}
	if l := r.Length; l.Median != 3 || math.Abs(l.Mean-3) > 0.1 || len(l.Counts) != 5 {
		t.Errorf("lengths from 1 to 5 gave %+v", l)
	}
	finds(t, r, "neither side has a clear edge", "stopped unfinished")
}

func TestTheSeedAloneDecides(t *testing.T) {
	want := report(t, study(1000), 1)
	for _, jobs := range []int{2, 7, 2000} {
		if diff := cmp.Diff(want, report(t, study(1000), jobs)); diff != "" {
			t.Errorf("%d jobs: %s", jobs, diff)
		}
	}
}

func TestSwapExchangesThePlayers(t *testing.T) {
	s := study(10)
	s.Settings[0], s.Players[0], s.Swap = setting("", bySkill), "bad", true
	if r := report(t, s, 3); r.Wins["red"] != 5 || r.Wins["blue"] != 5 || r.PlayerWins != [2]int{0, 10} || r.Decisions != 30 {
		t.Errorf("got %+v", r)
	}
	if s.Games = 9; s.Validate() == nil {
		t.Error("nine games were swapped")
	}
}

func TestArmsAndSwappedGamesShareSeedsAndStudiesDoNot(t *testing.T) {
	s, seeds := study(20), map[string]bool{}
	s.Swap, s.Tapes, s.Against = true, true, new(odds(50))
	for s.Seed = range uint64(3) {
		_, err := Run(t.Context(), s, Local(3, nil), func(_ *Tally, round Round) error {
			if len(round) != 4 || slices.ContainsFunc(round, func(g Game) bool { return g.Tape[0] != round[0].Tape[0] }) {
				t.Errorf("not one seed: %+v", round)
			}
			seeds[round[0].Tape[0].Value] = true
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(seeds) != 30 {
		t.Errorf("three studies of ten seeds had %d different ones", len(seeds))
	}
}

func TestASweepNamesTheSettingNearestToEven(t *testing.T) {
	s := study(2000)
	stalled := setting("stalled", func(uint64, [2]string) game.Outcome { return game.Outcome{Result: game.Result{Winner: game.Nobody}} })
	s.Settings = []Setting{stalled, odds(30), odds(45), odds(70)}
	r := report(t, s, 2)
	if r.Label != "45" || len(r.Settings) != 4 || r.Played != 8000 || r.Wins["red"] != r.Settings[2].Wins["red"] {
		t.Errorf("got %+v", r)
	}
	finds(t, r, "Nearest to even: 45.", "Blue has the edge")
}

func TestAVerdictFitsTheSizeOfTheLead(t *testing.T) {
	for percent, words := range map[uint64]string{60: "Red has the edge", 75: "Red is the clear favourite", 5: "one-sided: Blue wins"} {
		s := study(2000)
		s.Settings = []Setting{odds(percent)}
		finds(t, report(t, s, 1), words)
	}
	s := study(4)
	s.Settings = []Setting{odds(50)}
	finds(t, report(t, s, 1), "too few games to tell")
}

func TestSharedSeedsNarrowAComparison(t *testing.T) {
	s := study(2000)
	s.Settings, s.Against = []Setting{odds(52)}, new(odds(50))
	r := report(t, s, 2)
	// Apart, the two would give an interval of 3 points either way.
	if d := r.Difference["red"]; d.Interval[0] < 0.005 || d.Interval[0] > 0.02 || d.Interval[1] < 0.02 || d.Interval[1] > 0.03 || r.Difference["blue"].Value != -d.Value {
		t.Errorf("2 points came out as %v", r.Difference)
	}
	s.Against = new(odds(52))
	finds(t, report(t, s, 2), "+0.0 points", "chance could explain")

	// Sides are matched by id: red has the second seat there, and wins 48 in 100.
	slices.Reverse(s.Against.Scenario.Sides[:])
	if r = report(t, s, 2); r.Difference["red"].Value != share(r.Wins["red"]-r.Against.Wins["red"], 2000) || r.Difference["red"].Value == 0 {
		t.Errorf("got %v between %v and %v", r.Difference, r.Wins, r.Against.Wins)
	}
}

func TestASecondLevelAgreesOrNot(t *testing.T) {
	s := study(1000)
	s.Settings, s.Check, s.CheckGames = []Setting{odds(30), odds(50)}, [2]string{"expert", "expert"}, 400
	r := report(t, s, 2)
	if !r.Check.Disagrees || r.Check.Games != 400 || r.Played != 2800 || r.Interrupted {
		t.Errorf("got %+v", r.Check)
	}
	finds(t, r, "The two levels disagree", "At expert, the setting nearest to even is another: 30.")
	// The fairest setting does not show the change here, and the others do.
	s.Settings = []Setting{setting("luck", byLuck), odds(5), odds(10)}
	finds(t, report(t, s, 2), "Nearest to even: luck.", "disagree over the whole sweep")
	s.Check = [2]string{"bad", "bad"}
	finds(t, report(t, s, 2), "The two levels agree")
}

func TestCancellingGivesAShorterStudy(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := study(1 << 29)
	s.Swap = true
	tally, err := Run(ctx, s, Local(3, nil), func(t *Tally, _ Round) error {
		if t.Played >= 100 {
			cancel()
		}
		return nil
	})
	got := tally.Report()
	if err != nil || got.Games < 100 || !got.Interrupted {
		t.Fatalf("got %+v, %v", got, err)
	}
	if diff := cmp.Diff(report(t, study(got.Games).swapped(), 1).Figures, got.Figures); diff != "" {
		t.Error(diff)
	}
}

func (s *Study) swapped() *Study {
	s.Swap = true
	return s
}

func TestFaultsStopTheStudy(t *testing.T) {
	s := study(1 << 29)
	if _, err := Run(t.Context(), s, Local(3, nil), func(*Tally, Round) error { return errors.New("disk full") }); err == nil || err.Error() != "disk full" {
		t.Errorf("got %v", err)
	}
	s.Settings[0] = setting("", func(uint64, [2]string) game.Outcome { panic("oops") })
	if _, err := Run(t.Context(), s, Local(3, nil), nil); err == nil || !strings.HasPrefix(err.Error(), "game 1 of seed 1 met a fault in Punica: oops") {
		t.Errorf("got %v", err)
	}
	if s.Players[0] = ""; !errors.Is(s.Validate(), ErrLevel) {
		t.Errorf("got %v", s.Validate())
	}
}

func TestMemoryDoesNotGrowWithTheGames(t *testing.T) {
	var heaps []int
	_, err := Run(t.Context(), study(300_000), Local(2, nil), func(t *Tally, _ Round) error {
		if t.Played == 10_000 || t.Played == 290_000 {
			var m runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&m)
			heaps = append(heaps, int(m.HeapAlloc))
		}
		return nil
	})
	// The rounds that wait their turn can hold up to 1 MB.
	if err != nil || heaps[1]-heaps[0] > 2<<20 {
		t.Errorf("the heap went %v: %v", heaps, err)
	}
}

func TestIntervals(t *testing.T) {
	for _, c := range []struct{ got, want [2]float64 }{
		{score{games: 50}.interval(100), [2]float64{0.4038, 0.5962}},
		{score{games: 81}.interval(263), [2]float64{0.2553, 0.3662}},
		{score{}.interval(20), [2]float64{0, 0.1611}},
		{score{games: 20}.interval(20), [2]float64{0.8389, 1}},
		{score{}.interval(0), [2]float64{0, 1}},
		// Pairs that always agree are worth one game each, and pairs that agree by chance two.
		{score{100, 50}.interval(200), [2]float64{0.4038, 0.5962}},
		{score{100, 25}.interval(200), [2]float64{0.4314, 0.5686}},
		// Of 98 seeds, 20 go one way and 10 the other, in one game each or in two.
		{gap{98, 10, 30}.estimate(1).Interval, [2]float64{-0.01206, 0.20845}},
		{gap{98, 20, 120}.estimate(2).Interval, [2]float64{-0.01206, 0.20845}},
		{gap{8, 0, 0}.estimate(1).Interval, [2]float64{-0.32441, 0.32441}},
		// With no draws, a lead of 81 to 182 is the share of 81 in 263 on another scale.
		{gap{263, -101, 263}.estimate(1).Interval, [2]float64{2*0.25529 - 1, 2*0.36621 - 1}},
	} {
		if math.Abs(c.got[0]-c.want[0]) > 5e-5 || math.Abs(c.got[1]-c.want[1]) > 5e-5 {
			t.Errorf("got %.5f, want %v", c.got, c.want)
		}
	}
}

func TestParseVariation(t *testing.T) {
	for text, want := range map[string]string{
		" bid = 4, 6 .. 8,-2..-1":     "4|6|7|8|-2|-1",
		`hill=[E1,E2],{a: 1, b: 2},x`: "[E1,E2]|{a: 1, b: 2}|x",
		`title="a, b",c`:              `"a, b"|c`,
		"edition=1.1,2.2":             "1.1|2.2",
		"outflanking":                 "",
		"=4":                          `"=4" is not of the form KEY=V1,V2`,
		"bid=4,,5":                    "a value of bid is empty",
		"bid=8..4":                    "8..4 runs backwards: write 4..8",
		"bid=3..5,4":                  "bid is given 4 twice",
		"bid=1..999999999":            errTooMany.Error(),
	} {
		v, err := ParseVariation(text)
		got := strings.Join(v.Values, "|")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gave %s, want %s", text, got, want)
		}
	}
}
