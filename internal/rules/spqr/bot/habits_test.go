package bot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
	"punica/internal/scene"
)

// onlooker is a table at which the computer plays both sides, and every answer is shown to a test.
type onlooker struct {
	game.Luck
	spqr.Table
	s      *spqr.State
	player game.Player[spqr.Action]
	rand   *rand.Rand
	stance spqr.Stance
	see    func(*spqr.State, spqr.Question, spqr.Action)
}

func (o *onlooker) Menu() []spqr.Action              { return nil }
func (o *onlooker) Roll(r game.Roll) []uint8         { return o.Luck.Roll(r) }
func (o *onlooker) Draw(game.Draw) int               { panic("no cards") }
func (o *onlooker) Watching() bool                   { return false }
func (o *onlooker) Note(scene.Audience, scene.Event) {}

func (o *onlooker) Ask(q spqr.Question) spqr.Action {
	a := spqr.Action{Verb: spqr.Declare, Stance: o.stance}
	if q.Kind != spqr.AskStance {
		a = o.player.Choose(o.s, q, o.rand)
	}
	o.see(o.s, q, a)
	return a
}

// watch plays a battle to its end, and returns how it stands.
func watch(t *testing.T, id, level string, stance spqr.Stance, seed uint64, see func(*spqr.State, spqr.Question, spqr.Action)) *spqr.State {
	t.Helper()
	return play(t, field(t, id), level, stance, seed, see)
}

func play(t *testing.T, f *spqr.Field, level string, stance spqr.Stance, seed uint64, see func(*spqr.State, spqr.Question, spqr.Action)) *spqr.State {
	t.Helper()
	player, err := ai.Players(New)(level)
	if err != nil {
		t.Fatal(err)
	}
	o := &onlooker{s: spqr.New(f), player: player, rand: rand.New(rand.NewPCG(seed, 1)), stance: stance, see: see}
	for o.Reset(seed); !o.s.Capped(); o.s.Step(o) {
		if _, over := o.s.Result(); over {
			return o.s
		}
	}
	t.Fatal("the battle reaches the turn cap")
	return nil
}

func TestBothLevelsUseTheWholeGame(t *testing.T) {
	for _, level := range []string{ai.Easy, ai.Normal} {
		used, elephants := map[spqr.Verb]bool{}, 0
		for seed := range uint64(3) {
			watch(t, "ilipa", level, spqr.NoStance, seed, func(s *spqr.State, _ spqr.Question, a spqr.Action) {
				used[a.Verb] = true
				elephants += count(a.Verb == spqr.Move && s.Counters[a.Unit].Type == spqr.EL)
			})
		}
		for name, verb := range map[string]spqr.Verb{"commands a line": spqr.Line, "harasses": spqr.Harass, "withdraws": spqr.Withdraw, "rests": spqr.Recover,
			"rallies": spqr.Rally, "moves a leader": spqr.Lead, "tries for momentum": spqr.Momentum, "trumps": spqr.Trump} {
			if !used[verb] {
				t.Errorf("%s never %s", level, name)
			}
		}
		if elephants < 9 {
			t.Errorf("%s moves elephants %d times in three battles", level, elephants)
		}
	}
}

// AFR-30 and AFR-31.
func TestBaeculaIsPlayedUnderEitherStance(t *testing.T) {
	for _, stance := range []spqr.Stance{spqr.Run, spqr.Hold} {
		climbed, stormed := false, false
		s := watch(t, "baecula", ai.Normal, stance, 0, func(s *spqr.State, _ spqr.Question, a spqr.Action) {
			if a.Verb == spqr.Move && s.Counters[a.Unit].Side != s.CampSide {
				to := s.At(s.End(&a).At)
				climbed, stormed = climbed || to.Level >= 4 && s.Counters[a.Unit].Type == spqr.LG, stormed || to.Camp
			}
		})
		if away := s.Tallies[s.CampSide].Exited; !climbed || (away > 100) != (stance == spqr.Run) || stance == spqr.Run && !stormed {
			t.Errorf("under stance %d: legions on the hill %t, Romans in the camp %t, %d points away", stance, climbed, stormed, away)
		}
	}
}

// Between two people, the game passes to a side only for it to begin an activation.
func TestAnActivationNeedsOneHandOver(t *testing.T) {
	for _, level := range []string{ai.Normal, ai.Easy} {
		asked, handOvers := game.Nobody, 0
		watch(t, "ilipa", level, spqr.NoStance, 1, func(s *spqr.State, q spqr.Question, _ spqr.Action) {
			topics := s.Topics(q)
			settled := len(topics) > 0 && slices.ContainsFunc(s.Orders(), func(o game.Order) bool { return o.Key == topics[0].Key && o.Shared != game.AskMe })
			if !settled && q.Side != asked {
				asked = q.Side
				handOvers++
			}
			if !settled && s.Phase.Leader != 0 && q.Side != s.Active {
				t.Fatalf("%s waits for the side that is not acting", q.Kind)
			}
			if q.Kind == spqr.AskOrder || s.Stage == spqr.Deploying {
				handOvers = 0
			}
			if handOvers > 1 {
				t.Fatalf("%s is a second hand-over before anyone has given orders", q.Kind)
			}
		})
	}
}
