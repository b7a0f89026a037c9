package catalog_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"punica/internal/catalog"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func asJSON(v any) any {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	doc, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	return doc
}

// compileSchema also holds a schema to the draft's own.
func compileSchema(s *scenario.Schema) *jsonschema.Schema {
	c := jsonschema.NewCompiler()
	if err := c.AddResource("punica.json", asJSON(s)); err != nil {
		panic(err)
	}
	return c.MustCompile("punica.json")
}

var validator = sync.OnceValue(func() *jsonschema.Schema { return compileSchema(library.Schema()) })

// instance gives YAML as a text editor sees it: with every key a string.
func instance(t *testing.T, text string) any {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		t.Fatal(err)
	}
	var quoteKeys func(*yaml.Node)
	quoteKeys = func(n *yaml.Node) {
		for i, child := range n.Content {
			if quoteKeys(child); n.Kind == yaml.MappingNode && i%2 == 0 && child.Value != "<<" {
				child.Tag = "!!str"
			}
		}
	}
	quoteKeys(&root)
	var v any
	if err := root.Decode(&v); err != nil {
		t.Fatal(err)
	}
	return asJSON(v)
}

func TestEveryKeyIsExplained(t *testing.T) {
	for _, rules := range catalog.RuleSets() {
		schema, faults := rules.Schema()
		for _, fault := range faults {
			t.Errorf("internal/rules/%s/manual.go: %s", rules.ID, fault)
		}
		compileSchema(schema)
	}
}

func TestExamplesFitTheSchema(t *testing.T) {
	for name, text := range examples(t) {
		if err := validator().Validate(instance(t, text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSchemaAndReaderRefuseTheSameMistakes(t *testing.T) {
	const bare = "format: 1\ntitle: T\nrules: cca\nfirst: a\nsides:\n- {id: a, edge: top, cards: 4, banners: 4, units: {HI: H5}}\n" +
		"- {id: b, edge: bottom, cards: 4, banners: 4, units: {HI: B5}}"
	for _, c := range [][3]string{
		{bare, "rules: cca", "rules: ccb"},
		{bare, "rules: cca\n", ""},
		{bare, "title: T\n", ""},
		{bare, "edge: top, ", ""},
		{bare, "format: 1", "format: 2"},
		{bare, "\n- {id: b, edge: bottom, cards: 4, banners: 4, units: {HI: B5}}", ""},
		{bare, "H5", "K5"},
		{bare, "H5", "{at: H5}, LI: {blocks: 2}"},
		{"extends: himera\nterrain: {forest: [E1]}", "forest", "forrest"},
		{"extends: himera\noptions: {outflanking: off}", "off", "maybe"},
		{"extends: himera\noptions: {outflanked_dice: 5}", "5", "6"},
		{"extends: himera\ntroops: {HOP: {attack: 8}}", "8", "9"},
		{"extends: himera\ntroops: {HOP: {attack: 3}}", "3", "2.5"},
		{"extends: himera\nsides: [{id: carthage, banners: 6}]", "id: carthage, ", ""},
		{"extends: himera\nfirst: carthage", "first", "attacker"},
		{"extends: cannae\noptions: {edition: 2.2}", "2.2", "3"},
		{"extends: dba-standard\nterrain: generated", "generated", "random"},
		{"extends: dba-standard\ncamps: off", "off", "{width: 100}"},
		{"extends: dba-standard\nterrain: [{kind: wood, at: [400, 900]}]", "400, ", ""},
		{"extends: galley-open\nnumbers: {run: 0.75}", "0.75", "7.5"},
		{"extends: galley-open\nships: {lembos: {icon: trireme}}", "trireme", "canoe"},
		{"extends: onehour-hill\nturns: 12", "12", "twelve"},
		{"extends: baecula\nmap: {cliffs: no}", "cliffs", "clifs"},
		{"extends: hannibal\ncards: {16: {ops: 3}}", "3", "4"},
		{"extends: solo-campaign\nregions: {SP: {lat: 40.5}}", "40.5", "north"},
	} {
		for text, sound := range map[string]bool{c[0]: true, strings.Replace(c[0], c[1], c[2], 1): false} {
			_, read := library.Parse(text)
			if fits := validator().Validate(instance(t, text)); (read == nil) != sound || (fits == nil) != sound {
				t.Errorf("%s\nsound: %v; the reader says %v; the schema says %v", text, sound, read, fits)
			}
		}
	}
}

// Writing out every default must change nothing, or it is not the default.
func TestSettingsAreTheSameScenario(t *testing.T) {
	for name, text := range examples(t) {
		given := parse(t, text)
		settings, err := library.Settings(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if err := validator().Validate(asJSON(settings.Values)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		var overrides []scenario.Override
		var add func(path string, have, want any)
		add = func(path string, have, want any) {
			switch want := want.(type) {
			case map[string]any:
				if have, ok := have.(map[string]any); ok {
					for key, v := range want {
						add(path+"."+key, have[key], v)
					}
				}
			case []any:
				for i, v := range want {
					if items, ok := have.([]any); ok {
						add(path+"."+strconv.Itoa(i+1), items[i], v)
					}
				}
			}
			if value, _ := json.Marshal(want); have == nil {
				overrides = append(overrides, scenario.Override{Key: path[1:], Value: string(value)})
			}
		}
		add("", instance(t, given.Source), settings.Values)
		written, err := library.Parse(given.Source, overrides...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(given.Head, written.Head) || !reflect.DeepEqual(given.Engine.Opening(scene.Spectator), written.Engine.Opening(scene.Spectator)) {
			t.Errorf("%s opens differently with its defaults written out", name)
		}
	}
}

func TestSettings(t *testing.T) {
	settings, err := library.Settings("extends: himera\nTroops: {hop: {attack: 99, Back: 2}}\nterrain: {Steep Hill: e1}")
	if err == nil || !strings.Contains(err.Error(), "attack needs") {
		t.Errorf("the mistake is lost: %v", err)
	}
	hoplites := settings.Values["troops"].(map[string]any)["HOP"].(map[string]any)
	got := []any{settings.Rules, hoplites["attack"], hoplites["back"], hoplites["blocks"], hoplites["icon"], hoplites["hoplite"],
		settings.Values["terrain"].(map[string]any)["steep_hill"], settings.Names["first"]}
	if diff := cmp.Diff([]any{"cca", "99", 2.0, 4.0, "hoplites", true, []any{"e1"}, []string{"syracuse", "carthage"}}, got); diff != "" {
		t.Error(diff)
	}
}
