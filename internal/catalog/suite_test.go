package catalog_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"punica/docs"
	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/match/suite"
	"punica/internal/scenario"
	"punica/internal/scene"
)

var (
	seeds  = flag.Uint64("seeds", 3, "how many seeds the shared suite plays for each scenario")
	effort = flag.Int("effort", 24000, "how closely the shared suite checks each seed; 0 checks every question of a whole game")
)

func TestEveryScenarioPassesTheSuite(t *testing.T) {
	book, err := docs.Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	lib := catalog.Library{}
	names, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("no test scenarios: %v", err)
	}
	for _, sc := range lib.List() {
		names = append(names, sc.ID)
	}
	for _, name := range names {
		s := suite.Suite{
			Load:      func(options []scenario.Override) (*match.Scenario, error) { return lib.Open(name, options) },
			Library:   lib,
			HasRule:   func(id string) bool { return book.Rules[id].ID != "" },
			Simulated: 16,
			Effort:    *effort,
		}
		sc, err := s.Load(nil)
		if err != nil {
			t.Fatal(err)
		}
		// A scene of hundreds of pieces is dear to check, so such a battle gets every third seed.
		large := len(sc.Engine.Opening(scene.Spectator).Pieces) > 150
		// So does one that adds little but an order of battle to what others of its rule set show.
		familiar := slices.Contains([]string{"first-battle", "trebia", "trasimene", "metaurus", "zama"}, strings.TrimSuffix(name, "-dba"))
		for seed := range *seeds {
			if (large || familiar) && seed%3 != 1 {
				continue
			}
			t.Run(fmt.Sprintf("%s/seed=%d", filepath.Base(name), seed), func(t *testing.T) {
				t.Parallel()
				if err := s.Check(seed); err != nil {
					t.Fatal(err)
				}
			})
		}
	}
}
