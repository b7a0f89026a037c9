package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
	"punica/internal/scenario"
	"punica/scenarios"
)

func parse(t testing.TB, source string) *spqr.Field {
	t.Helper()
	sc, err := scenario.Reader[*spqr.Field]{Rules: []scenario.Rules[*spqr.Field]{spqr.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}.Parse(source)
	if err != nil {
		t.Fatalf("%v\nin %s", err, source)
	}
	return sc.Setup
}

// skirmish is a small battle at the start of turn 2. Scipio, on 2410, goes first and has one order a phase. Each army breaks at 20.
func skirmish(t *testing.T, rome, carthage string) *spqr.State {
	t.Helper()
	s := spqr.New(parse(t, fmt.Sprintf(`{format: 1, title: Test, rules: spqr, map: {sheets: {rows: 10-26, columns: 1-20}}, sides: [
		{id: rome, edge: bottom, withdrawal: 20, units: {%s}, leaders: {scipio: {rank: commander, range: 9, initiative: 1, at: 2410}}},
		{id: carthage, edge: top, withdrawal: 20, units: {%s}, leaders: {hanno: {rank: commander, range: 9, initiative: 4, at: 1410}}}]}`, rome, carthage)))
	s.Stage, s.Turn = spqr.Choosing, 2
	return s
}

// orders returns the first answers that a level gives, up to any die.
func orders(t *testing.T, s *spqr.State, level string, seed uint64) string {
	t.Helper()
	plan, err := game.Adapt(s, ai.Players(New)).Start(nil).Plan(level, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(plan, "; ")
}

func TestHardPlaysForTheResult(t *testing.T) {
	for _, c := range []struct {
		name, rome, carthage string
		arrange              func(s *spqr.State)
		want, shun           string
	}{
		{"it rallies the unit whose flight would lose the battle, though a flank is open",
			"a: {counters: MI 1, at: 2510}, b: {counters: HC 1, at: 2006}", "a: {counters: HI 2, at: 1808}, b: {counters: HI 3, at: 1218}",
			func(s *spqr.State) {
				s.Units[1].Flags, s.Units[1].Face, s.Tallies[0].Lost = spqr.Routed, spqr.South, 16
				s.Tallies[1].Lost, s.Units[3].Hits, s.Units[4].Hits = 12, 4, 4
				s.Leaders[2].Status = spqr.Finished
			}, "rally MI-1", "HC-1"},
		{"with the battle won at the turn's end, it risks nothing",
			"a: {counters: HI 1, at: 2409}", "a: {counters: HI 2, at: 2109}",
			func(s *spqr.State) {
				s.Units[1].Hits, s.Units[2].Hits, s.Tallies[0].Lost, s.Tallies[1].Lost = 3, 4, 19, 20
				s.Leaders[2].Status = spqr.Finished
			}, "", "move HI-1 N"},
		{"it cuts down the skirmishers who decide the battle, and lets a dearer unit be",
			"a: {counters: HC 1, at: 2010}", "a: {counters: SK 2, at: 1813}, b: {counters: HI 3, at: 1806, facing: N}",
			func(s *spqr.State) {
				s.Units[2].Ammo, s.Units[2].Hits, s.Tallies[0].Lost, s.Tallies[1].Lost = [2]spqr.Ammo{}, 1, 17, 18
				s.Leaders[2].Status = spqr.Finished
			}, "NE", "NW NW"},
	} {
		for seed := range uint64(3) {
			s := skirmish(t, c.rome, c.carthage)
			c.arrange(s)
			if got := orders(t, s, "hard:10", seed); !strings.Contains(got, c.want) || strings.Contains(got, c.shun) {
				t.Errorf("%s: on seed %d it plays %q", c.name, seed, got)
			}
		}
	}
}

func TestNormalSendsNoLoneRiderIntoAnArmyForASlinger(t *testing.T) {
	for seed := range uint64(5) {
		free := false
		watch(t, "sucro", ai.Normal, spqr.NoStance, seed, func(s *spqr.State, q spqr.Question, a spqr.Action) {
			if s.Activations > 0 {
				return
			}
			free = free || slices.ContainsFunc(q.Options, func(o spqr.Action) bool { return o.Verb == spqr.Pick })
			if a.Verb == spqr.Move && s.Near(s.End(&a).At, s.Active.Other()) {
				t.Errorf("on seed %d the battle opens with %s", seed, s.Format(a))
			}
		})
		if !free {
			t.Errorf("on seed %d the first leader has nothing to move", seed)
		}
	}
}

// SPQR-98.
func TestAnArmyThatKeepsToItsCampIsStormed(t *testing.T) {
	f := parse(t, `{format: 1, title: Test, rules: spqr, legions: {I: {}}, map: {sheets: {rows: 10-26, columns: 1-20},
		camp: {side: carthage, area: {rows: 12-15, columns: 8-12}, gates: [{between: 1510, and: {rows: 16}}]}}, sides: [
		{id: rome, edge: bottom, withdrawal: 40, units: {a: {counters: I-PR a-h, at: 2307-2314}}, lines: {all: {troops: PR}},
			leaders: {scipio: {rank: commander, range: 8, initiative: 5, at: 2410}}},
		{id: carthage, edge: top, withdrawal: 10, units: {a: {counters: MI 1-3, at: 1409-1411}},
			leaders: {hanno: {rank: commander, range: 6, initiative: 3, at: 1310}}}]}`)
	for level, games := range map[string]uint64{ai.Normal: 5, "hard:10": 1} {
		s, err := game.Adapt(spqr.New(f), ai.Players(New)).Simulator([2]string{level, ai.Still})
		if err != nil {
			t.Fatal(err)
		}
		for seed := range games {
			if o := s.Play(seed); o.Winner != 0 {
				t.Errorf("%s does not take the camp on seed %d: %+v", level, seed, o)
			}
		}
	}
}

// SPQR-101.
func TestBidsAreForTheStrongerSideAndVary(t *testing.T) {
	f := parse(t, `{format: 1, extends: sucro, title: Test, options: {bid: on}, sides: [{id: rome, withdrawal: 75}, {id: carthage, withdrawal: 25}]}`)
	bids := map[string]bool{}
	for seed := range uint64(20) {
		bids[orders(t, spqr.New(f), ai.Normal, seed)] = true
	}
	for bid := range bids {
		var points int
		if _, err := fmt.Sscanf(bid, "bid rome %d", &points); err != nil || points < 20 || points > 60 || len(bids) < 2 {
			t.Errorf("with Rome 50 points the better, the bids are %v", bids)
		}
	}
}

// AFR-30.
func TestTheStanceIsDrawnByLotIfThereIsAWayOut(t *testing.T) {
	for id, want := range map[string]int{"baecula}": 2, "sucro, sides: [{id: carthage, stance: {hold: 50, exit_turn: 2}}]}": 1} {
		f, stances := parse(t, "{format: 1, title: Test, extends: "+id), map[string]bool{}
		for seed := range uint64(10) {
			stances[orders(t, spqr.New(f), "hard:10", seed)] = true
		}
		if len(stances) != want || !stances[spqr.New(f).Format(spqr.Action{Verb: spqr.Declare, Stance: spqr.Hold})] {
			t.Errorf("in %s the stances are %v", id, stances)
		}
	}
}

func TestMemoryAndShortCutsChangeNoAnswer(t *testing.T) {
	seasoned := New()
	for seed := range uint64(4) {
		source := (&tactics{}).Spar(rand.New(rand.NewPCG(seed, 0)), seed%2 == 0)
		if seed == 0 {
			source = "{house_rules: {Shaken: {column: -4, when: {outflanked: yes}}}, " + source[1:]
		}
		play(t, parse(t, source), ai.Normal, spqr.Run, seed, func(s *spqr.State, q spqr.Question, _ spqr.Action) {
			fresh, again := make([]int32, len(q.Options)), make([]int32, len(q.Options))
			New().Rate(s.Clone(), q, steady, fresh)
			if seasoned.Rate(s.Clone(), q, steady, again); !slices.Equal(fresh, again) {
				t.Fatalf("on seed %d, %s is rated %v afresh and %v from memory", seed, q.Kind, fresh, again)
			}
			for _, a := range q.Options {
				if a.Verb == spqr.Move && s.Reckon(&a) != s.End(&a).Pose {
					t.Fatalf("%s is reckoned to end at %v", s.Format(a), s.Reckon(&a))
				}
			}
		})
	}
}

func TestEachActivationIsOneStretch(t *testing.T) {
	last, acting := -1, spqr.LeaderID(0)
	watch(t, "sucro", ai.Normal, spqr.NoStance, 1, func(s *spqr.State, q spqr.Question, _ spqr.Action) {
		if q.Kind != spqr.AskOrder {
			return
		}
		n, side := (&tactics{}).Stretch(s)
		if side != q.Side || n < last || n == last && s.Phase.Leader != acting || n > last && s.Leaders[s.Phase.Leader].Phases > 1 {
			t.Fatalf("in turn %d, stretch %d of leader %d follows stretch %d of leader %d", s.Turn, n, s.Phase.Leader, last, acting)
		}
		last, acting = n, s.Phase.Leader
	})
}
