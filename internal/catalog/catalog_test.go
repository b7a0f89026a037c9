package catalog_test

import (
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/rules/cca"
	"punica/internal/scenario"
)

var library catalog.Library

func TestMain(m *testing.M) {
	flag.Parse()
	// Checking games makes much garbage beside a small heap, so the tests collect it seldom. Benchmarks run as the program does.
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(512 << 20)
	}
	m.Run()
}

// played are the scenarios that the tests play: a real one, and one with everything in it.
var played = []string{"himera", "testdata/menagerie.yaml"}

func open(t testing.TB, name string, set ...scenario.Override) *match.Scenario {
	t.Helper()
	s, err := library.Open(name, set)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func simulator(t testing.TB, s *match.Scenario, level string) game.Simulator {
	t.Helper()
	simulator, err := s.Engine.Simulator([2]string{level, level})
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestBuiltinsAreReadOnceAndDescribed(t *testing.T) {
	list := library.List()
	if !slices.ContainsFunc(list, func(s *match.Scenario) bool { return s.ID == "himera" }) {
		t.Error("himera is not listed")
	}
	for _, s := range list {
		if open(t, " "+strings.ToUpper(s.ID)) != s {
			t.Errorf("%s was read again", s.ID)
		}
		if slices.Contains([]string{s.Summary, s.Length, s.RulesTitle, s.Sides[0].Summary, s.Sides[1].Summary}, "") || len(s.Briefing) == 0 {
			t.Errorf("%s lacks words for its card: %+v", s.ID, s.Head)
		}
	}
}

func TestOverridesLeaveTheBuiltinAlone(t *testing.T) {
	changed := open(t, "himera", scenario.Override{Key: "outflanking", Value: "off"})
	if changed.ID != "himera" || changed.On("outflanking") || !open(t, "himera").On("outflanking") {
		t.Errorf("got %s with %+v", changed.ID, changed.Options)
	}
}

func TestASourceGivesTheSameGames(t *testing.T) {
	for _, name := range played {
		s := open(t, name, scenario.Override{Key: "sides.carthage.banners", Value: "2"})
		copied, err := library.Parse(s.Source)
		if err != nil {
			t.Fatal(err)
		}
		_, want := simulator(t, s, ai.Random).Record(1)
		_, got := simulator(t, copied, ai.Random).Record(1)
		if diff := cmp.Diff(s.Head, copied.Head) + cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOnlyOpenReadsFiles(t *testing.T) {
	const file = "testdata/utica.yaml"
	if s := open(t, file); s.ID != "utica" || s.Title != "A ford near Utica" {
		t.Errorf("opened %s, %s", s.ID, s.Title)
	}
	_, byID := library.Builtin(file, nil)
	_, byExtends := library.Parse("extends: " + file)
	for _, err := range []error{byID, byExtends} {
		if !strings.Contains(fmt.Sprint(err), "unknown scenario") {
			t.Errorf("naming a file gave %v", err)
		}
	}
}

func TestTheMenagerieHasEverything(t *testing.T) {
	s, err := cca.Rules.Reader(nil).Open("testdata/menagerie.yaml")
	if err != nil {
		t.Fatal(err)
	}
	units := slices.Concat(s.Setup.Armies[0].Units, s.Setup.Armies[1].Units)
	for _, troop := range cca.Troops {
		if !slices.ContainsFunc(units, func(u cca.UnitSetup) bool { return u.Troop.Code == troop.Code }) {
			t.Errorf("it has no %s", troop.Name)
		}
	}
	for kind := range cca.Wall {
		if !slices.Contains(s.Setup.Terrain[:], kind) {
			t.Errorf("it has no %v", kind)
		}
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	for _, name := range played {
		for _, level := range ai.Levels[:3] {
			simulator := simulator(t, open(t, name), level.ID)
			// The first run, which is not counted, grows the buffers. The mean of three hides a stray allocation by the runtime.
			allocations := testing.AllocsPerRun(3, func() {
				for seed := range uint64(10) {
					simulator.Play(seed)
				}
			})
			if allocations != 0 {
				t.Errorf("ten games of %s at %s made %v allocations", name, level.ID, allocations)
			}
		}
	}
}

// BenchmarkGames plays whole games on one core.
func BenchmarkGames(b *testing.B) {
	for _, s := range append(catalog.Library{}.List(), open(b, "testdata/menagerie.yaml")) {
		for _, level := range ai.Levels[:3] {
			b.Run(s.ID+"/"+level.ID, func(b *testing.B) {
				simulator := simulator(b, s, level.ID)
				simulator.Play(0)
				b.ReportAllocs()
				var seed uint64
				decisions := 0
				for b.Loop() {
					seed++
					decisions += simulator.Play(seed).Decisions
				}
				b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
				b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "games/s")
			})
		}
	}
}

// BenchmarkOpen reads a scenario and makes its engine, as resuming a saved game does.
func BenchmarkOpen(b *testing.B) {
	source := open(b, "himera").Source
	for b.Loop() {
		if _, err := library.Parse(source); err != nil {
			b.Fatal(err)
		}
	}
}
