package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"punica/internal/scenario"
)

func TestExtendsMergesMappingsAndSidesAndReplacesLists(t *testing.T) {
	s := parse(t, `
extends: Skirmish
title: By night
options: {night: on}
marks: [x]
costs: {steep_hill: null, forest: 4}
sides:
  - {id: Gauls, men: 25}
  - {id: rome, chiefs: ~}
`)
	same(t, skirmish{Length: 2, Marks: []string{"x"}, Costs: map[string]int{"ford": 2, "forest": 4}, Men: [2]int{10, 25}}, s.Setup)
	same(t, "By night", s.Title)
	same(t, "rome", s.Sides[0].ID)
	same(t, true, s.On("night"))
}

func TestExtendsIsRelativeToEachFile(t *testing.T) {
	folder(t, map[string]string{
		"club/night.yaml":      "extends: lib/middle.yaml\nfirst: gauls\n",
		"club/lib/middle.yaml": "extends: ../../root.yaml\noptions: {turns: 3}\n",
		"root.yaml":            base,
	})
	s, err := toy.Open("club/night.yaml")
	want := baseSetup()
	want.First, want.Length = 1, 3
	same(t, want, sound(t, s, err).Setup)
}

func TestMistakesNameTheFileThatHoldsThem(t *testing.T) {
	folder(t, map[string]string{
		"top.yaml":  "extends: root.yaml\ncosts:\noptons: null\nsides:\n  - {id: gaul, men: 5}\n  - {men: 5}\n  - {id: rome, mne: 5}\n  - {id: rome}\n",
		"root.yaml": edit("men: 20", "men: many"),
	})
	_, err := toy.Open("top.yaml")
	wantMistakes(t, err,
		`root.yaml:12:10: men needs a whole number from 1 to 999, not "many"`,
		`top.yaml:2:7: costs is empty: write null to remove what it inherits, or delete the line to keep it`,
		`top.yaml:3:1: unknown key "optons"; did you mean options?`,
		`top.yaml:5:10: unknown side "gaul"; did you mean gauls?`,
		`top.yaml:6:5: each item of sides needs an id, as in "- id: rome"`,
		`top.yaml:7:16: unknown key "mne"; did you mean men?`,
		`top.yaml:8:10: the side "rome" is given twice (see line 7, column 10)`,
	)
}

func TestExtendsThatCannotBeFollowed(t *testing.T) {
	files := map[string]string{
		"a.yaml": "extends: b.yaml", "b.yaml": "extends: ./c.yaml", "c.yaml": "extends: b.yaml", "self.yaml": "extends: self.yaml",
		"lost.yaml": "extends: gone.yaml", "typo.yaml": "extends: skirmsh", "two.yaml": "extends: [a.yaml, b.yaml]",
		"dir.yaml": "extends: sub", "sub/new.yaml": "format: 7", "old.yaml": "format: 1\nextends: sub/new.yaml",
	}
	for i := range 20 {
		files[fmt.Sprintf("%d.yaml", i)] = fmt.Sprintf("extends: %d.yaml", i+1)
	}
	folder(t, files)
	for file, want := range map[string]string{
		"a.yaml":    "./c.yaml:1:10: extends: a loop: b.yaml extends ./c.yaml extends b.yaml",
		"self.yaml": "self.yaml:1:10: extends: a loop: self.yaml extends self.yaml",
		"lost.yaml": `lost.yaml:1:10: extends: there is no file "gone.yaml"`,
		"typo.yaml": `typo.yaml:1:10: extends: unknown scenario "skirmsh"; did you mean skirmish?`,
		"two.yaml":  "two.yaml:1:10: extends needs one built-in id or file, not a list",
		"dir.yaml":  `dir.yaml:1:10: extends: "sub" is not a plain file`,
		"old.yaml":  "sub/new.yaml:1:9: format 7 is newer than this Punica, which reads format 1: upgrade Punica",
		"0.yaml":    "16.yaml:1:10: extends: more than 16 files extend each other",
	} {
		t.Run(file, func(t *testing.T) {
			_, err := toy.Open(file)
			wantMistakes(t, err, want)
		})
	}
}

func TestOnlyOpenReadsFiles(t *testing.T) {
	folder(t, map[string]string{"root.yaml": base})
	_, err := toy.Parse("extends: root.yaml")
	wantMistakes(t, err, `scenario:1:10: extends: unknown scenario "root.yaml"; use skirmish`)
	_, err = toy.Builtin("root.yaml")
	same(t, `unknown scenario "root.yaml"; use skirmish`, fmt.Sprint(err))
}

func overrides(t *testing.T, texts ...string) []scenario.Override {
	t.Helper()
	var set []scenario.Override
	for _, text := range texts {
		o, err := scenario.ParseOverride(text)
		if err != nil {
			t.Fatal(err)
		}
		set = append(set, o)
	}
	return set
}

func TestOverrides(t *testing.T) {
	s, err := toy.Builtin("skirmish", overrides(t,
		"turns=1", " Night = YES ", "options.turns=3", "first=gauls", "title=Dawn: a = b", "marks=[a, 07]", "marks.1=null",
		"costs.steep hill=null", "costs.forest=1", "sides.Gauls.men=6", "sides.1.chiefs.varro.name=Paullus", "sides.gauls.chiefs={name: Brennus}",
	)...)
	s = sound(t, s, err)
	same(t, skirmish{
		First: 1, Length: 3, Marks: []string{"07"}, Costs: map[string]int{"ford": 2, "forest": 1},
		Men: [2]int{10, 6}, Chiefs: [2][]string{{"Fabius", "Paullus"}, {"Brennus"}},
	}, s.Setup)
	same(t, "Dawn: a = b", s.Title)
	same(t, true, s.On("night"))
}

func TestMistakesNameTheOverride(t *testing.T) {
	for text, want := range map[string]string{
		"nigth=on":              `unknown key "nigth"; did you mean night?`,
		"weather=rain":          `unknown key "weather"; use night, turns, edition or the path of a value in the file`,
		"night=2":               `night needs on or off, not "2"`,
		"night=":                "the value is empty; write null to remove one",
		"sides.gauls.men=2.5":   `men needs a whole number from 1 to 999, not "2.5"`,
		"sides.gauls.men=null":  "men is missing",
		"sides.gauls.mne=null":  `unknown key "mne"; did you mean men?`,
		"sides.gaul.men=1":      `unknown item of sides "gaul"; did you mean gauls?`,
		"side.gauls.men=1":      `unknown key "side"; did you mean sides?`,
		"marks.4=x":             `marks is a list of 3: name an item by its number, not "4"`,
		"title.main=x":          `title is a single value, with no "main" in it`,
		"marks=[a":              "bad YAML: did not find expected ',' or ']'",
		"extends=/etc/any.yaml": "extends cannot be overridden",
		"rules=other":           "rules cannot be overridden",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := toy.Builtin("skirmish", overrides(t, text)...)
			wantMistakes(t, err, "override "+text+": "+want)
		})
	}
	if _, err := scenario.ParseOverride("night"); !strings.Contains(fmt.Sprint(err), "KEY=VALUE") {
		t.Errorf("an override without a value gave %v", err)
	}
}
