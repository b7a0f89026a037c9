package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
)

const quick = "hard:10"

func parse(t *testing.T, source string) *dba.Battle {
	t.Helper()
	s, err := reader.Parse(source)
	if err != nil {
		t.Fatal(err, source)
	}
	return s.Setup
}

// placed returns a battle of some files a side. Each army also has a reserve far from them, and a general called G.
func placed(t *testing.T, rome, carthage string) *dba.Battle {
	t.Helper()
	const army = "{id: %s, generals: [{name: G, rides: Cv}], files: [%s, {at: [200, %d], elements: [Sp, Sp, Sp, Sp]}, {at: [360, %[3]d], elements: [Sp, Sp, Sp, Sp]}]}"
	return parse(t, fmt.Sprintf("{format: 1, title: Test, rules: dba, first: rome, sides: [%s, %s]}", fmt.Sprintf(army, "rome", rome, 400), fmt.Sprintf(army, "carthage", carthage, 2000)))
}

// The generals, out of harm's way.
const consul, suffete = ", {at: [520, 400], elements: [G]}", ", {at: [520, 2000], elements: [G]}"

// firstBound returns the table once Rome has given its orders with some PIPs.
func firstBound(t *testing.T, seed uint64, pips int, rome, carthage string) *dba.State {
	t.Helper()
	return ordered(t, placed(t, rome+consul, carthage+suffete), seed, pips)
}

func ordered(t *testing.T, b *dba.Battle, seed uint64, pips int) *dba.State {
	t.Helper()
	p, _, err := game.Adapt(dba.New(b), ai.Players(New)).Start(nil).Apply(fmt.Sprint(pips), nil)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := p.Plan(quick, seed, nil)
	if err != nil || !slices.Contains(plan, "done") {
		t.Fatal(plan, err)
	}
	script := &scripted{table{s: dba.New(b)}, pips, plan}
	for script.s.Phase != dba.Aiming {
		script.s.Step(script)
	}
	return script.s
}

// scripted is a table that has its PIPs and its answers ready.
type scripted struct {
	table
	pips    int
	answers []string
}

func (t *scripted) Roll(game.Roll) []uint8 { return []uint8{uint8(t.pips - 1)} }

func (t *scripted) Ask(dba.Question) dba.Action {
	a, _ := t.s.Parse(t.answers[0])
	t.answers = t.answers[1:]
	return a
}

func TestHardClosesTheDoor(t *testing.T) {
	for seed := range uint64(3) {
		s := firstBound(t, seed, 2, "{at: [1000, 1100], elements: [Bd]}, {at: [1160, 1280], elements: [Bd]}", "{at: [1000, 1280], elements: [Sp]}")
		if e := s.At(s.Camp[1] + 1); e.Front == dba.None || !e.Flanked() {
			t.Errorf("seed %d: the spears are not held in front and flank", seed)
		}
	}
}

func TestHardLeavesTheBaitOfWarband(t *testing.T) {
	for seed := range uint64(3) {
		s := firstBound(t, seed, 2, "{at: [1000, 1100], elements: [Bd]}",
			"{at: [840, 1280], elements: [Wb, Wb]}, {at: [1000, 1280], elements: [Wb, Wb]}, {at: [1160, 1280], elements: [Wb, Wb]}")
		if e := s.At(s.Camp[0] + 1); e.Y >= 1080*pace {
			t.Errorf("seed %d: the blades stay at %d, within the warband's reach", seed, e.Y/pace)
		}
	}
}

func TestHardFallsOnARaiderAtItsCamp(t *testing.T) {
	for seed := range uint64(3) {
		s := firstBound(t, seed, 1, "{at: [1200, 560], heading: 180, elements: [Cv]}, {at: [900, 900], elements: [Bd]}", "{at: [1200, 200], elements: [LH]}")
		if !s.At(s.Camp[1] + 1).Engaged() {
			t.Errorf("seed %d: the raider is left alone", seed)
		}
	}
}

func TestHardGetsItsGeneralOutOfATrap(t *testing.T) {
	const front = "{at: [1000, 1260], elements: [Sp]}, "
	for name, c := range map[string]struct{ friend, carthage string }{
		"a door from alongside":          {"", front + "{at: [1160, 1180], elements: [Bd]}"},
		"a door from a rear rank":        {"", front + "{at: [800, 980], elements: [Sp, Sp]}"},
		"a friend beyond the attacker":   {", {at: [1000, 1440], heading: 270, elements: [Ps]}", front + "{at: [720, 1120], heading: 90, elements: [Ax]}"},
		"a friend behind, once he turns": {", {at: [1190, 1130], heading: 20, elements: [Bd]}", "{at: [700, 1120], heading: 90, elements: [Cv]}"},
	} {
		b := placed(t, "{at: [1000, 1200], elements: [G]}"+c.friend, c.carthage+suffete)
		danger := func(s *dba.State) int {
			var own tactics
			own.Features(s, 0, make([]int32, featureCount))
			return own.menace(s.Commands(0)[0].General)
		}
		before := danger(dba.New(b))
		if before < element/2 {
			t.Errorf("%s: the menace is only %d", name, before)
		}
		for seed := range uint64(2) {
			if after := danger(ordered(t, b, seed, 2)); after > before/2 {
				t.Errorf("%s, seed %d: the menace goes from %d to %d", name, seed, before, after)
			}
		}
	}
}

func TestAGeneralsLossIsFatalUnlessHisSideIsAhead(t *testing.T) { // DBA-49
	s := dba.New(placed(t, "{at: [1000, 1200], elements: [G]}", "{at: [1000, 1260], elements: [Sp]}, {at: [1160, 1180], elements: [Bd]}"+suffete))
	fatal := func() int32 {
		features := make([]int32, featureCount)
		new(tactics).Features(s, 0, features)
		return features[fFatalMenace]
	}
	level, reserve := fatal(), s.Camp[1]+7
	s.Lift(reserve)
	if s.At(reserve).Fate = dba.Destroyed; level <= 0 || fatal() != 0 {
		t.Errorf("the fatal menace is %d with losses level, and %d when ahead", level, fatal())
	}
}

func TestHardBeatsTheClockAgainstADefenderWhoSits(t *testing.T) { // DBA-H12
	b := parse(t, `{format: 1, title: Test, rules: dba, attacker: rome, terrain: generated, special: {delay_clock: 12}, sides: [
		{id: rome, generals: [{name: G, rides: Cv, elements: {Bd: 3, Cv: 1, Ps: 1}}]}, {id: carthage, generals: [{name: G, rides: Sp, elements: {Sp: 5}}]}]}`)
	sim, err := game.Adapt(dba.New(b), func(id string) (game.Player[dba.Action], error) {
		if id == quick {
			return level(t, id), nil
		}
		return sitter{}, nil
	}).Simulator([2]string{quick, "sitter"})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(3) {
		if o := sim.Play(seed); !o.Finished || o.Ending == dba.EndDelay {
			t.Errorf("seed %d: %+v", seed, o)
		}
	}
}

func TestSparringScenariosAreSound(t *testing.T) {
	for seed := range uint64(40) {
		b := parse(t, new(tactics).Spar(rand.New(rand.NewPCG(seed, 0)), seed%2 == 0))
		for i, u := range b.Armies[0].Elements {
			if seed%2 == 0 && u.Troop.Type != b.Armies[1].Elements[i].Troop.Type {
				t.Fatalf("seed %d: an even scenario's armies differ", seed)
			}
		}
	}
}

func TestTheModelCountsLossesAndAnOverlappedGeneral(t *testing.T) {
	chance := func(carthage string, change func(*dba.State)) int {
		s := dba.New(placed(t, "{at: [1000, 1200], elements: [Bd]}, {at: [1160, 1200], elements: [Bd]}"+consul, "{at: [900, 2000], elements: [Cv, Cv]}"+carthage))
		change(s)
		var own tactics
		features := make([]int32, 2*featureCount)
		own.Features(s, 0, features[:featureCount])
		own.Features(s, 1, features[featureCount:])
		return model().Chance(features)
	}
	safe, held := chance(suffete, ignore), chance(", {at: [1000, 1200], elements: [G]}", ignore)
	behind := chance(suffete, func(s *dba.State) {
		id := s.Camp[0] + 7
		s.Lift(id)
		s.At(id).Fate = dba.Destroyed
	})
	if held <= safe || behind > safe-game.Certain/20 {
		t.Errorf("Rome's chance is %d, and %d with the enemy's general overlapped, and %d after a loss", safe, held, behind)
	}
}
