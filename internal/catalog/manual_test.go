package catalog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// manualExamples returns the whole files shown in the docs, by title.
func manualExamples(t testing.TB) map[string]string {
	texts := map[string]string{}
	pages, _ := filepath.Glob("../../docs/scenarios/*.md")
	for _, page := range append(pages, "../../docs/scenarios.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		blocks := regexp.MustCompile("(?s)```yaml\r?\n(.*?title: (.*?)\r?\n.*?)```").FindAllStringSubmatch(string(text), -1)
		if len(blocks) == 0 || len(blocks) != strings.Count(string(text), "```yaml") {
			t.Fatalf("%s needs examples, each with a title", page)
		}
		for _, block := range blocks {
			texts[block[2]] = block[1]
		}
	}
	return texts
}

// examples adds the built-in scenarios.
func examples(t testing.TB) map[string]string {
	texts := manualExamples(t)
	for _, s := range library.List() {
		texts[s.ID], _ = library.Text(s.ID)
	}
	return texts
}

// oddsIn works out "ATTACKER DEFENDER KEY=VALUE..." in a scenario.
func oddsIn(t *testing.T, text, call string) scene.Odds {
	t.Helper()
	file := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	work, err := library.Odds(file)
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(call)
	var set []scenario.Override
	for _, word := range words[2:] {
		o, _ := scenario.ParseOverride(word)
		set = append(set, o)
	}
	odds, err := work(words[0], words[1], set)
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	return odds
}

func TestTheManualsExamplesCanBePlayed(t *testing.T) {
	for title, text := range manualExamples(t) {
		if simulator(t, parse(t, text), ai.Normal).Play(1).Decisions == 0 {
			t.Errorf("nothing happens in %s", title)
		}
	}
}

func TestTheManualsThreeSmallChangesDoWhatTheySay(t *testing.T) {
	texts := manualExamples(t)
	flanks, gauls, printed := texts["Zama, with outflanking"], texts["Cannae, with fiercer Gauls"], texts["Open sea, by the printed rules"]
	for _, text := range []string{flanks, gauls, printed} {
		if lines := strings.Count(text, "\n"); lines == 0 || lines > 10 {
			t.Fatalf("%d lines:\n%s", lines, text)
		}
	}
	outflanks := func(s *match.Scenario) bool {
		for seed := range uint64(40) {
			if slices.Contains(modifiers(t, s, seed, func(m scene.Modifier) bool { return m.Rule == "HIM-14" }, 1), "Outflanked") {
				return true
			}
		}
		return false
	}
	if !outflanks(parse(t, flanks)) || outflanks(open(t, "zama")) {
		t.Error("units are outflanked at Zama without the option, or never with it")
	}
	for text, want := range map[string]string{gauls: "+4 +3", "extends: cannae": "+3 +2"} {
		if got := oddsIn(t, text, "WB RSD").Rolls[0].Modifiers[0].Effect + " " + oddsIn(t, text, "WB HC").Rolls[0].Modifiers[0].Effect; got != want {
			t.Errorf("the warband's factors are %s, want %s", got, want)
		}
	}
	if got := fmt.Sprint(oddsIn(t, printed, "slow-trireme lembos attack=board").Rolls[0].Hits); got != "[3 4 5 6]" {
		t.Errorf("a grapple holds on %s", got)
	}
}
