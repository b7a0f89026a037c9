package ai_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/coach"
	"punica/internal/game"
	"punica/internal/game/gametest"
)

// duellist plays the duel by a table, and judges a position by the blocks alone.
type duellist struct {
	tactics
	simulations int
}

var byBlocks = ai.Load([]string{"blocks"}, []byte(`{"output": [1048576], "features": {"blocks": [[1048576], [-1048576]]}}`))

func (*duellist) Model() *ai.Model { return byBlocks() }

func (*duellist) Stretch(s game.State[string]) (int, game.Side) {
	turn, side, _ := gametest.Standing(s)
	return turn, side
}

func (d *duellist) Effort(game.State[string], game.Question[string]) ai.Effort {
	return ai.Effort{Simulations: d.simulations, Turns: 1}
}

func (d *duellist) Features(s game.State[string], side game.Side, into []int32) {
	n, _ := d.Remaining(s, side)
	into[0] = int32(n)
}

func (*duellist) Remaining(s game.State[string], side game.Side) (int, string) {
	_, _, blocks := gametest.Standing(s)
	return blocks[side], "blocks"
}

// timid has tactics that play the weakest card, stay put and never attack. They prefer any other answers given.
func timid(simulations int, rules gametest.Rules, preferred ...string) game.Engine {
	return game.Adapt(rules.Start(), ai.Players(func() ai.Tactics[string] {
		worth := map[string]int32{"play parry": 9, "done": 9, "end": 9, "stand": 9, "hold": 9, "forward": 1}
		for _, answer := range preferred {
			worth[answer] = 20
		}
		return &duellist{tactics{worth: [2]map[string]int32{worth, {"forward": 9, "done": 5, "attack": 9, "play parry": 9, "stand": 9}}}, simulations}
	}))
}

// at deals red a parry and a charge, and blue two cards, and plays on.
func at(t *testing.T, e game.Engine, blue string, script ...string) game.Position {
	t.Helper()
	p := e.Start(nil)
	for _, value := range append([]string{"parry", blue, "charge", blue}, script...) {
		var err error
		if p, _, err = p.Apply(value, nil); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func plan(t *testing.T, p game.Position, level string, seed uint64, late game.Late) string {
	t.Helper()
	answers, err := p.Plan(level, seed, late)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(answers, ", ")
}

func TestHardFindsAWholeTurnThatNoStyleWouldPlay(t *testing.T) {
	p := at(t, timid(2000, gametest.Standard), "march")
	for seed := range uint64(10) {
		if got := plan(t, p, ai.Hard, seed, nil); got != "play charge, forward, done, attack" {
			t.Errorf("seed %d: %s", seed, got)
		}
	}
}

// sifter gives its heats a budget of their own.
type sifter struct{ duellist }

func (*sifter) Effort(game.State[string], game.Question[string]) ai.Effort {
	return ai.Effort{Simulations: 200, Turns: 1, Sifts: 2000}
}

func TestAFinalPicksFromPlansThatItsOwnBudgetWouldNotFind(t *testing.T) {
	worth := [2]map[string]int32{{"play parry": 9, "done": 9, "end": 9, "stand": 9, "hold": 9, "forward": 1}, {"forward": 9, "done": 5, "attack": 9, "play parry": 9, "stand": 9}}
	p := at(t, game.Adapt(gametest.Standard.Start(), ai.Players(func() ai.Tactics[string] { return &sifter{duellist{tactics: tactics{worth: worth}}} })), "march")
	for seed := range uint64(10) {
		if got := plan(t, p, ai.Hard, seed, nil); got != "play charge, forward, done, attack" {
			t.Errorf("seed %d: %s", seed, got)
		}
	}
}

func TestWithoutTimeOrBudgetTheTacticsAnswer(t *testing.T) {
	p := at(t, timid(500, gametest.Standard), "march")
	if got := plan(t, p, "hard:1", 1, nil); got != "play parry" {
		t.Errorf("with five simulations: %s", got)
	}
	for patience := range 12 {
		asked := 0
		got := plan(t, p, ai.Hard, 1, func(int) bool { asked++; return asked > patience })
		if first, _, _ := strings.Cut(got, ","); patience == 0 && got != "play parry" || first != "play parry" && first != "play charge" {
			t.Errorf("late after %d looks at the clock: %s", patience, got)
		}
	}
}

func TestAPlanDependsOnNeitherTheCoresNorTheEnemysHand(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	// A planner that saw blue's parries would not attack.
	e := timid(1000, gametest.Standard, "parry")
	for seed := range uint64(10) {
		runtime.GOMAXPROCS(1)
		want := plan(t, at(t, e, "march"), ai.Hard, seed, nil)
		runtime.GOMAXPROCS(3)
		if got := plan(t, at(t, e, "parry"), ai.Hard, seed, nil); got != want || !strings.HasSuffix(got, "attack") {
			t.Errorf("seed %d: %s, and then %s", seed, want, got)
		}
	}
}

func TestARecordedGameOfHardFitsTheRules(t *testing.T) {
	e := timid(300, gametest.Standard)
	simulator, _ := e.Simulator([2]string{ai.Normal, ai.Hard})
	for seed := range uint64(10) {
		outcome, tape := simulator.Record(seed)
		p := e.Start(nil)
		for _, entry := range tape {
			var err error
			if p, err = game.Follow(p, entry, nil); err != nil {
				t.Fatal(err)
			}
		}
		if result, over := p.Result(); over != outcome.Finished || over && result != outcome.Result || simulator.Play(seed) != outcome {
			t.Errorf("seed %d: the record ends %+v, and the game %+v", seed, result, outcome)
		}
	}
}

func TestAPanicInALineReachesTheCaller(t *testing.T) {
	defer func() {
		if recover() != "the duel broke" {
			t.Error("the panic was lost")
		}
	}()
	rules := gametest.Standard
	rules.Fault = gametest.Panics
	plan(t, at(t, timid(2000, rules), "march"), ai.Hard, 1, nil)
}

func TestLevelsOfHard(t *testing.T) {
	for level, want := range map[string]bool{
		"hard": true, "hard:1": true, "hard:1000": true, "normal": true,
		"hard:0": false, "hard:1001": false, "hard:": false, "hard:x": false, "10": false, ai.Charge: false,
	} {
		if ai.Known(level) != want {
			t.Errorf("Known(%q) is not %v", level, want)
		}
	}
}

func TestWeighGivesAPlansLossesAndChances(t *testing.T) {
	study := at(t, timid(0, gametest.Standard), "march").Study(nil)
	idle, _ := study.Weigh([]string{"play parry", "done", "end"}, 1, 600)
	charge, _ := study.Weigh([]string{"play charge", "forward", "done", "attack"}, 1, 600)
	if idle != (game.Prospect{Chance: game.Certain / 2, Unit: "blocks", Turns: 1}) {
		t.Errorf("doing nothing comes to %+v", idle)
	}
	// Three dice hit one time in three, and so does the one that strikes back.
	if charge.Losses != [2]int{33, 100} || charge.Chance < game.Certain*6/10 {
		t.Errorf("a charge comes to %+v", charge)
	}
}

func TestAHintGivesTheMoveThatItsFiguresFavour(t *testing.T) {
	// With no simulations the planner, like the tactics, would not attack.
	hint, err := coach.Advise(at(t, timid(0, gametest.Standard), "march", "play charge", "forward", "done"), 1, nil)
	if err != nil || !slices.Equal(hint.Best.Actions, []string{"attack"}) || hint.Rival.Actions[0] != "end" {
		t.Errorf("got %+v against %+v: %v", hint.Best, hint.Rival, err)
	}
}

type bulky struct {
	duellist
	bulk int
}

func (b *bulky) Bulk(game.State[string]) int { return b.bulk }

func TestABulkyBattleIsWeighedOnFewerSamples(t *testing.T) {
	weigh := func(bulk, samples int) game.Prospect {
		e := game.Adapt(gametest.Standard.Start(), ai.Players(func() ai.Tactics[string] { return &bulky{bulk: bulk} }))
		prospect, err := at(t, e, "march").Study(nil).Weigh([]string{"play charge", "forward", "done", "attack"}, 1, samples)
		if err != nil {
			t.Fatal(err)
		}
		return prospect
	}
	if got := weigh(10, 600); got != weigh(1, 60) || got == weigh(1, 600) {
		t.Errorf("600 samples at ten times the bulk give %+v, and 60 ordinary ones %+v", got, weigh(1, 60))
	}
	if weigh(1000, 600) != weigh(1, game.Round) {
		t.Error("the bulkiest battle does not get one whole round")
	}
}

func TestLuckAveragesNothing(t *testing.T) {
	study := at(t, timid(0, gametest.Standard), "march", "play parry", "forward", "done", "attack", "stand").Study(nil)
	var luck []int
	for _, face := range []string{"hit", "flag", "miss"} {
		l, err := study.Luck(face, 1, 600)
		if err != nil {
			t.Fatal(err)
		}
		luck = append(luck, l)
	}
	if sum := luck[0] + luck[1] + luck[2]; luck[0] < game.Certain/10 || luck[2] >= 0 || max(sum, -sum) > game.Certain/100 {
		t.Errorf("a hit, a flag and a miss are worth %v", luck)
	}
}

func TestAModelSurvivesItsFile(t *testing.T) {
	r, m := rand.New(rand.NewPCG(1, 2)), &ai.Model{Names: []string{"a", "b"}, Rows: make([]ai.Row, 4)}
	for _, row := range []*ai.Row{&m.Bias, &m.Output, &m.Rows[0], &m.Rows[1], &m.Rows[2], &m.Rows[3]} {
		for i := range row {
			row[i] = r.Int32N(ai.One) - ai.One/2
		}
	}
	read := ai.Load([]string{"new", "a", "b"}, m.File())()
	if !slices.Equal(read.Rows[1:3], m.Rows[:2]) || read.Chance([]int32{9, 1, 2, 9, 3, 4}) != m.Chance([]int32{1, 2, 3, 4}) {
		t.Error("the weights changed")
	}
	// One block ahead is odds of e to 1.
	if got := byBlocks().Chance([]int32{4, 3}); got*1000/game.Certain != 731 {
		t.Errorf("got %d", got)
	}
}
