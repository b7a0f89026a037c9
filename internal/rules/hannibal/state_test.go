package hannibal

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/scene"
)

// dicer is a table that answers at random, with a bias toward events and marches.
type dicer struct {
	Table
	luck game.Luck
	r    *rand.Rand
	// state is audited at every question.
	state *State
}

func (*dicer) Menu() []Action                   { return nil }
func (*dicer) Watching() bool                   { return false }
func (*dicer) Note(scene.Audience, scene.Event) {}
func (d *dicer) Roll(r game.Roll) []uint8       { return d.luck.Roll(r) }
func (d *dicer) Draw(draw game.Draw) int        { return d.luck.Draw(draw) }

func (d *dicer) Ask(q Question) Action {
	if err := d.state.Audit(); err != nil {
		panic(fmt.Sprintf("at the question %s: %v", q.Kind, err))
	}
	a := q.Options[d.r.IntN(len(q.Options))]
	for tries := 0; q.Kind == AskCard && a.Verb > Activate && tries < 3; tries++ {
		a = q.Options[d.r.IntN(len(q.Options))]
	}
	return a
}

// playRandomly plays a game to its end, and shows each checkpoint.
func playRandomly(start *State, seed uint64, show func(*State)) {
	s := *start
	table := &dicer{r: rand.New(rand.NewPCG(seed, 0)), state: &s}
	for table.luck.Reset(seed); !s.over; show(&s) {
		s.Step(table)
	}
}

func TestEveryCheckpointIsSoundAndNoBattleCreatesUnits(t *testing.T) {
	battles := 0
	for seed := range uint64(600) {
		before, phase := 0, Dealing
		playRandomly(standard(), seed, func(s *State) {
			if err := s.Audit(); err != nil || s.auditCheckpoint() != nil {
				t.Fatalf("seed %d: %v, %v in %s", seed, err, s.auditCheckpoint(), must(s.Save()))
			}
			units := 0
			for at := range s.Occupied(Rome).Or(s.Occupied(Carthage)).All {
				units += s.UnitsIn(Rome, at).Count() + s.UnitsIn(Carthage, at).Count()
			}
			if phase >= Marching && units > before {
				t.Fatalf("seed %d: the %s made %d units of %d", seed, phaseNames[phase], units, before)
			}
			if before, phase = units, s.Phase; phase == Fighting {
				battles++
			}
		})
	}
	if battles < 400 {
		t.Errorf("only %d battles were tried", battles)
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	simulator := must(game.Adapt(standard(), ai.Players[Action](nil)).Simulator([2]string{ai.Random, ai.Random}))
	play := func() {
		for seed := range uint64(20) {
			simulator.Play(seed)
		}
	}
	// The mean of several runs rounds down, which hides a stray allocation by the runtime.
	if allocations := testing.AllocsPerRun(5, play); allocations != 0 {
		t.Errorf("20 games allocate %v times", allocations)
	}
}

func TestImpossibleCheckpointsAreRefused(t *testing.T) {
	for change, want := range map[string]string{
		`{"version": 2}`:                                 "version is 2",
		`{"turn": 10}`:                                   "no turn 10",
		`{"phase": "feast"}`:                             "phase cannot be",
		`{"phase": "battle"}`:                            "battle",
		`{"phase": "march"}`:                             "card in play",
		`{"phase": "card"}`:                              "no card to play",
		`{"rome.hand": ["1"], "discards": ["1"]}`:        "two places",
		`{"rome.held": ["atlantis"]}`:                    "rome.held cannot be",
		`{"general.fabius.at": "enna"}`:                  "Fabius cannot be",
		`{"rome.inside.agrigentum": {"regular": 1}}`:     "cannot be there",
		`{"carthage.outside.saguntum": {"elephants":5}}`: "too many elephants",
		`{"rome.besieging": ["gades"]}`:                  "siege",
	} {
		var saved map[string]any
		for _, data := range [][]byte{must(standard().Save()), []byte(change)} {
			if err := json.Unmarshal(data, &saved); err != nil {
				t.Fatal(err)
			}
		}
		if err := standard().Clone().Load(must(json.Marshal(saved))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
}

// firstOption is a computer player whose answers a test can foresee.
type firstOption struct{}

func (firstOption) Choose(_ game.State[Action], q Question, _ *rand.Rand) Action { return q.Options[0] }

// HAN-19: a window has the same topics whatever is held, and an order arms the card for its trigger.
func TestCounterCardsAreArmedByStandingOrders(t *testing.T) {
	const march = "; carthage saguntum 5 hannibal; march 17; move narbo; "
	for _, test := range []struct {
		script, order, setting string
		topic                  game.Topic
		want                   string
	}{
		{"hand rome 41" + march + "asks rome counter", orderEarlyWeather, hold, game.Topic{Key: orderEarlyWeather}, "pass"},
		{"hand rome 41" + march + "pass; pass", "bad_weather", armed, game.Topic{Key: "bad_weather"}, "counter 41"},
		{"hand rome 41" + march + "pass; pass", "bad_weather", hold, game.Topic{Key: "bad_weather"}, "pass"},
		{"unseen 41" + march + "pass; pass", "bad_weather", armed, game.Topic{Key: "bad_weather", Moot: true}, "pass"},
		{"rome narbo 5 nero" + march + "no; asks rome avoid", AskAvoid, never, game.Topic{Key: AskAvoid}, "pass"},
	} {
		p := must(caseRules.Play(must(casetest.Parse("case in a test\n" + test.script))[0], t.Output()))
		if topics := p.Topics(); len(topics) != 1 || topics[0] != test.topic {
			t.Errorf("%s: the topics are %v, want %v", test.script, topics, test.topic)
		}
		if got := must(p.Suggest("", map[string]string{test.order: test.setting}, 0)); got != test.want {
			t.Errorf("%s: under %s the answer is %q, want %q", test.script, test.setting, got, test.want)
		}
	}
}
