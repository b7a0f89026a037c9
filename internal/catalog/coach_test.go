package catalog_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/coach"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
)

// smallScenarios has one for each rule set.
func smallScenarios(t testing.TB) []*match.Scenario {
	small := []*match.Scenario{
		open(t, "himera"), open(t, "dba-standard"), open(t, "sucro"), open(t, "onehour-cards"), open(t, "galley-open"),
		open(t, "hannibal", scenario.Override{Key: "battles", Value: "cards"}), open(t, "solo-campaign", scenario.Override{Key: "resolve", Value: "quick"}),
	}
	if len(small) != len(catalog.RuleSets()) {
		t.Fatal("a rule set has no small scenario")
	}
	return small
}

// eachRuleSet runs a test on each small scenario, with the tape of one of its games.
func eachRuleSet(t *testing.T, test func(t *testing.T, s *match.Scenario, tape []game.Entry)) {
	for _, s := range smallScenarios(t) {
		t.Run(s.Rules, func(t *testing.T) {
			t.Parallel()
			_, tape := simulator(t, s, ai.Normal).Record(3)
			test(t, s, tape)
		})
	}
}

// hurried runs out of time after some looks at the clock.
func hurried(looks int) game.Late {
	return func(int) bool {
		looks--
		return looks < 0
	}
}

func TestAHintCanBePlayedAndIgnoresSecrets(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, s *match.Scenario, tape []game.Entry) {
		p, hints := s.Engine.Start(nil), 0
		for i, entry := range tape {
			if entry.Type == game.Answer && p.Options() > 1 && !game.InBattle(p) && i >= (hints+1)*min(len(tape)/4, 40) && hints < 2 {
				hints++
				hint, err := coach.Advise(p, 1, hurried(4))
				if err != nil || len(hint.Best.Steps) == 0 || hint.Unit == "" || hint.Best.Chance < 0 || hint.Best.Chance > 1 {
					t.Fatalf("entry %d: %+v, %v", i, hint, err)
				}
				twin, _ := coach.Advise(p.Redrawn(entry.Side, 7), 1, hurried(4))
				if diff := cmp.Diff(hint, twin); diff != "" {
					t.Errorf("entry %d: other secrets give another hint:\n%s", i, diff)
				}
				if _, _, err := p.Apply(hint.Best.Actions[0], nil); err != nil {
					t.Errorf("entry %d: %v", i, err)
				}
			}
			if p, _ = game.Follow(p, entry, nil); hints == 2 {
				return
			}
		}
		t.Errorf("only %d hints were tried", hints)
	})
}

func TestEveryRuleSetCanBeReviewed(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, s *match.Scenario, tape []game.Entry) {
		tape = tape[:min(len(tape), 120)]
		review, err := coach.Read(t.Context(), s.Engine, tape, 1, [2]bool{}, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		first, last := review.Course[0], review.Course[len(review.Course)-1]
		if len(review.Course) < 3 || first.Chance < 0.05 || first.Chance > 0.95 || first.Luck != 0 || last.Chance != 0 || last.At != len(tape) {
			t.Errorf("the course is %+v", review.Course)
		}
		for _, throws := range review.Dice {
			var count, expected float64
			for _, face := range throws.Faces {
				count, expected = count+float64(face.Count), expected+face.Expected
			}
			if count == 0 || math.Abs(count-expected) > 1e-6 {
				t.Errorf("%+v does not add up", throws)
			}
		}
	})
}

func TestAReviewTellsABlunderFromBadLuck(t *testing.T) {
	s, err := library.Parse(`{format: 1, title: Test, rules: cca, first: rome, sides: [
		{id: rome, edge: bottom, cards: 1, banners: 1, units: {HI: [E7]}},
		{id: carthage, edge: top, cards: 1, banners: 1, units: {HI: [{at: F7, blocks: 1}]}}]}`)
	if err != nil {
		t.Fatal(err)
	}
	review := func(script ...string) *coach.Review {
		var tape []game.Entry
		p := s.Engine.Start(nil)
		for _, value := range append([]string{"order-two-centre", "order-two-left", "play order-two-centre", "order E7", "done"}, script...) {
			var entry game.Entry
			if p, entry, err = p.Apply(value, nil); err != nil {
				t.Fatal(value, err)
			}
			tape = append(tape, entry)
		}
		r, err := coach.Read(t.Context(), s.Engine, tape, 1, [2]bool{true, false}, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	blunder := review("done")
	if len(blunder.Lapses) != 1 || !slices.Contains(blunder.Lapses[0].Better.Actions, "attack E7 F7") || blunder.Lapses[0].Better.Inflicted < 0.7 {
		t.Errorf("not to attack the last block is judged %+v", blunder.Lapses)
	}
	unlucky := review("attack E7 F7", "stand", "light light light light light")
	if dice := unlucky.Dice[0]; len(unlucky.Lapses) != 0 || dice.Luck > -0.05 || dice.Faces[slices.IndexFunc(dice.Faces, func(f coach.Face) bool { return f.Name == "light" })].Count != 5 {
		t.Errorf("five misses are judged %+v, with the lapses %+v", dice, unlucky.Lapses)
	}
}

// BenchmarkTurns plays lines of Himera as the planner does: a plan, its battles and the enemy's reply, on a fresh
// guess at his hand, scored by the model. Without a plan the tactics choose every move. It uses all the cores it is given.
func BenchmarkTurns(b *testing.B) {
	const lines = 32 * game.Round
	s := open(b, "himera")
	var turns []game.Position
	var plans [][]string
	for seed := range uint64(3) {
		p := s.Engine.Start(nil)
		_, tape := simulator(b, s, ai.Normal).Record(seed)
		for _, entry := range tape {
			if entry.Type == game.Answer && entry.Kind == "card" {
				plan, _ := p.Plan("hard:5", seed, nil)
				turns, plans = append(turns, p), append(plans, plan)
			}
			p, _ = game.Follow(p, entry, nil)
		}
	}
	for name, plans := range map[string][][]string{"planned": plans, "unplanned": make([][]string, len(plans))} {
		b.Run(name, func(b *testing.B) {
			var study game.Study
			played := 0
			for series := uint64(0); b.Loop(); series++ {
				for i, p := range turns {
					study = p.Study(study)
					prospect, _ := study.Weigh(plans[i], series, lines)
					played += lines * prospect.Turns
				}
			}
			b.ReportMetric(float64(played)/b.Elapsed().Seconds(), "turns/s")
			b.ReportMetric(float64(played), "turns")
		})
	}
}

// BenchmarkThinking times hard at its full budget, with no clock, in twenty turns spread over a game.
func BenchmarkThinking(b *testing.B) {
	for _, s := range append(smallScenarios(b), open(b, "cannae"), open(b, "ilipa")) {
		b.Run(s.ID, func(b *testing.B) {
			var starts []game.Position
			var study game.Study
			p, last := s.Engine.Start(nil), 0
			_, tape := simulator(b, s, ai.Normal).Record(5)
			for _, entry := range tape {
				if study = p.Study(study); study.Turn() > last {
					starts, last = append(starts, p), study.Turn()
				}
				p, _ = game.Follow(p, entry, nil)
			}
			var times []float64
			for r := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
				for i := range 20 {
					began := time.Now()
					playTurn(starts[i*len(starts)/20], r)
					times = append(times, time.Since(began).Seconds())
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-s")
			b.ReportMetric(times[len(times)-1], "worst-s")
		})
	}
}

// playTurn has hard play both sides until a turn ends.
func playTurn(p game.Position, r *rand.Rand) {
	study := p.Study(nil)
	for turn := study.Turn(); p.Need().Type != "" && p.Study(study).Turn() == turn; {
		var plan []string
		if p.Need().Type == game.Answer {
			plan, _ = p.Plan(ai.Hard, r.Uint64(), nil)
		} else {
			plan = []string{p.Chance(r)}
		}
		for _, value := range plan {
			if next, _, err := p.Apply(value, nil); err == nil {
				p = next
			}
		}
	}
}
