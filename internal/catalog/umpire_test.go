package catalog_test

import (
	"testing"

	"punica/docs"
	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/match/suite"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func TestEveryScenarioTakesRandomRulings(t *testing.T) {
	book, err := docs.Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	lib := catalog.Library{}
	for i, sc := range lib.List() {
		t.Run(sc.ID, func(t *testing.T) {
			t.Parallel()
			s := suite.Suite{
				Load:    func(options []scenario.Override) (*match.Scenario, error) { return lib.Open(sc.ID, options) },
				Library: lib,
				HasRule: func(id string) bool { return book.Rules[id].ID != "" },
				Effort:  *effort / 4,
			}
			moved := 0
			for seed := range max(*seeds/3, 1) {
				accepted, err := s.Umpire(seed+uint64(i%3), 2)
				if err != nil {
					t.Fatal(err)
				}
				moved += accepted[scene.RuleMove]
				t.Log(accepted)
			}
			if moved == 0 {
				t.Error("the umpire never moved a piece")
			}
		})
	}
}
