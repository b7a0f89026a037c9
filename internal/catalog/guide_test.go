package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/docs"
	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
)

func TestAnyRuleSetsScenarioCanHaveAGuide(t *testing.T) {
	s, err := library.Parse(`
extends: dba-standard
guide:
  side: Rome
  steps:
    - {title: Hello, say: Welcome.}
    - title: Recoil
      say: They gave ground.
      when: {question: Move, turn: 2, offers: undo, after: retreat, by: carthage}
      point: subject
      until: phase
`)
	if err != nil {
		t.Fatal(err)
	}
	want := &scenario.Guide{Side: "rome", Steps: []scenario.GuideStep{
		{Title: "Hello", Say: "Welcome.", Until: "action"},
		{Title: "Recoil", Say: "They gave ground.", Questions: []string{"move"}, Turn: 2, Offers: "undo", After: "retreat", By: "carthage", Point: "subject", Until: "phase"},
	}}
	if diff := cmp.Diff(want, s.Guide); diff != "" || open(t, "dba-standard").Guide != nil {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestMistakesInGuidesAndArrivalsAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"extends: zama\nguide: {side: rome, steps: [{title: A, say: B, point: hnad}]}":                                      "did you mean hand",
		"extends: zama\nguide: {side: rome, steps: [{title: A, say: B, point: subject}]}":                                   "add after under when",
		"extends: zama\nguide: {side: rome, steps: [{title: A, say: B, when: {question: [card, batle]}}]}":                  "did you mean battle",
		"extends: zama\nguide: {steps: [{title: A, say: B}]}":                                                               "side is missing",
		"extends: trasimene\nsides: [{id: rome, arrivals: [{name: A, turn: 1, units: {MI: [A1]}}]}]":                        "MI cannot start on A1",
		"extends: zama\nsides: [{id: rome, arrivals: [{name: A, turn: 1, units: {MI: [E1], HI: [E1]}}]}]":                   "E1 has more than one unit",
		"extends: dba-standard\nsides: [{id: rome, arrivals: [{name: A, turn: 1}]}]":                                        "an army that is placed",
		"extends: trebia-dba\nsides: [{id: rome, arrivals: [{name: A, turn: 1, files: [{at: [800, 200], elements: Bd}]}]}]": "impassable ground",
	} {
		if _, err := library.Parse(source); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngave %v, without %q", source, err, want)
		}
	}
}

func TestAGuideCanWaitForAnyQuestion(t *testing.T) {
	list := library.List()
	for _, set := range catalog.RuleSets() {
		s := list[slices.IndexFunc(list, func(s *match.Scenario) bool { return s.Rules == set.ID })]
		_, tape := simulator(t, s, ai.Random).Record(1)
		for _, e := range tape {
			if e.Type == game.Answer && !slices.Contains(set.Manual.Questions, e.Kind) {
				t.Fatalf("%s asks %q, which is not among its manual's questions", s.ID, e.Kind)
			}
		}
	}
}

func TestEveryRuleSetSaysHowToPlay(t *testing.T) {
	book, err := docs.Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range catalog.RuleSets() {
		i := slices.IndexFunc(book.Pages, func(p docs.Page) bool { return p.Slug == "play-"+set.ID })
		if i < 0 || strings.Count(book.Pages[i].HTML, "<h2>") != 5 {
			t.Errorf("docs/play/%s.md needs five parts: the aim, the turn, giving orders, combat and tips", set.ID)
		}
	}
}
