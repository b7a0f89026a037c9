package scenario_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"punica/internal/scenario"
)

// skirmish is what a toy rule set makes of a file.
type skirmish struct {
	First, Length int
	Marks         []string
	Costs         map[string]int
	Men           [2]int
	Chiefs        [2][]string
}

const base = `format: 1
title: Skirmish
rules: toy
first: rome
marks: [0412, 2.70, no]
costs: {Steep Hill: 3, ford: 2}
sides:
  - id: rome
    men: 10
    chiefs: [{name: Fabius}, {name: Varro}]
  - id: gauls
    men: 20
`

var toy = scenario.Reader[skirmish]{
	Builtins: scenario.Builtins{FS: fstest.MapFS{"skirmish.yaml": {Data: []byte(base)}}},
	Rules: []scenario.Rules[skirmish]{{
		ID: "toy", Title: "Toy soldiers",
		Options: []scenario.Option{
			scenario.Switch("night", "Night", "", "It is dark."),
			scenario.Number("turns", "Turns", "", "How long it lasts.", 1, 3, 2),
			{Key: "edition", Values: []scenario.Value{{Value: "2.2"}, {Value: "3.0"}}, Value: "3.0"},
		},
		Read: readSkirmish,
	}},
}

func readSkirmish(f *scenario.File) skirmish {
	s := skirmish{Length: f.Number("turns"), Costs: map[string]int{}}
	f.Side(f.Body.Need("first"), &s.First)
	for _, item := range f.Body.Get("marks").List() {
		mark, _ := item.Word("a mark")
		s.Marks = append(s.Marks, mark)
	}
	grounds := []string{"steep_hill", "ford", "forest"}
	for key, value := range f.Body.Get("costs").Map().All {
		var ground, cost int
		if scenario.OneOf(key, &ground, "terrain", grounds) && value.Int(&cost, 1, 9) {
			s.Costs[grounds[ground]] = cost
		}
	}
	for side, m := range f.Armies {
		m.Need("men").Int(&s.Men[side], 1, 999)
		for _, chief := range m.Get("chiefs").List() {
			var name string
			chief.Map().Need("name").Text(&name, scenario.MaxName)
			s.Chiefs[side] = append(s.Chiefs[side], name)
		}
	}
	return s
}

func baseSetup() skirmish {
	return skirmish{
		Length: 2, Marks: []string{"0412", "2.70", "no"}, Costs: map[string]int{"steep_hill": 3, "ford": 2},
		Men: [2]int{10, 20}, Chiefs: [2][]string{{"Fabius", "Varro"}},
	}
}

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(base) }

// sound returns a scenario that must have no mistakes, and whose source must read back the same.
func sound(t *testing.T, s *scenario.Scenario[skirmish], err error) *scenario.Scenario[skirmish] {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	alone := toy
	alone.Builtins = scenario.Builtins{}
	again, err := alone.Parse(s.Source)
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, s.Source)
	}
	same(t, s, again)
	return s
}

func parse(t *testing.T, source string) *scenario.Scenario[skirmish] {
	t.Helper()
	s, err := toy.Parse(source)
	return sound(t, s, err)
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func wantMistakes(t *testing.T, err error, want ...string) {
	t.Helper()
	if _, ok := errors.AsType[*scenario.Mistakes](err); !ok {
		t.Fatalf("got %v, want the mistakes %q", err, want)
	}
	same(t, want, strings.Split(err.Error(), "\n"))
}

// folder makes a working folder of the files given.
func folder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestScalarsAreReadAsWritten(t *testing.T) {
	same(t, baseSetup(), parse(t, base).Setup)
	same(t, 412, parse(t, edit("men: 10", "men: 0412")).Setup.Men[0])
	same(t, "2.2", parse(t, base+"options: {edition: 2.2}").Option("edition"))
}

func TestHead(t *testing.T) {
	s := parse(t, edit("men: 20", "men: 20\n    name: The  Boii\n    summary: Charge.")+
		"date: 216 BC\nlength: Short\nsummary: >\n  An\n  ambush.\nhistory: |\n  One\n  thing.\n\n  Another.\nbriefing: [Win., Quickly.]\nreconstructed: All of it.\n")
	s.Options = nil
	same(t, scenario.Head{
		Title: "Skirmish", Rules: "toy", Date: "216 BC", Length: "Short", Summary: "An ambush.",
		History: []string{"One thing.", "Another."}, Briefing: []string{"Win.", "Quickly."}, Reconstructed: []string{"All of it."},
		Sides: [2]scenario.Side{{ID: "rome", Name: "Rome", Adjective: "Roman"}, {ID: "gauls", Name: "The Boii", Adjective: "The Boii", Summary: "Charge."}},
	}, s.Head)
	same(t, "Toy soldiers", s.RulesTitle)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(base)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	want := parse(t, base)
	for name, source := range map[string]string{
		"BOM":     "\ufeff" + base,
		"CRLF":    edit("\n", "\r\n"),
		"UTF-16":  string(wide),
		"case":    edit("title", "TITLE", "toy", "Toy", "rome", "ROME", "men", "Men", "Steep Hill", "steep-hill"),
		"spaces":  edit("first: rome", "first : ' rome '  ", "men: 10", `" men": "10 "`, "toy", "toy\u00a0"),
		"markers": "---\n" + base + "...\n",
		"ruled":   base + "---\n",
		"aliases": edit("first: rome", "first: &r rome", "id: rome", "id: *r"),
		"merge":   edit("ford: 2", "<<: {ford: 2, steep_hill: 9}"),
	} {
		t.Run(name, func(t *testing.T) {
			got := parse(t, source)
			same(t, want.Head, got.Head)
			same(t, want.Setup, got.Setup)
		})
	}
}

func TestSwitchSpellings(t *testing.T) {
	for word, want := range map[string]bool{"on": true, "TRUE": true, "Yes": true, "off": false, "false": false, "no": false} {
		same(t, want, parse(t, base+"options: {Night: "+word+"}").On("night"))
	}
	same(t, false, parse(t, base).On("night"))
}

func TestEveryMistakeIsListedInOrder(t *testing.T) {
	_, err := toy.Parse(edit("title", "titel", "first: rome", "first: roem", "ford: 2", "frod: 2, forest: 2.7", "men: 20", "horses: 3") +
		"options: {nihgt: on, turns: 4}\n")
	wantMistakes(t, err,
		`scenario:2:1: unknown key "titel"; did you mean title?`,
		`scenario:4:8: unknown side "roem"; did you mean rome?`,
		`scenario:6:24: unknown terrain "frod"; did you mean ford?`,
		`scenario:6:41: forest needs a whole number from 1 to 9, not "2.7"`,
		`scenario:11:5: men is missing`,
		`scenario:12:5: unknown key "horses"; use id, name, adjective, summary, men or chiefs`,
		`scenario:13:11: unknown key "nihgt"; did you mean night?`,
		`scenario:13:29: turns needs 1, 2 or 3, not "4"`,
	)
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"# nothing\n", "1:1: the file is empty; punica show himera prints one to start from"},
		{"- a\n", "1:1: a scenario needs keys such as format, title and rules, not a list"},
		{base + "---\n" + base, "13:1: a second YAML document starts here; a file holds one scenario"},
		{edit("Skirmish", "Caf\xe9 Royal"), "2:12: invalid trailing UTF-8 octet (value: 32); save the file as UTF-8 text"},
		{edit("no]", "no"), "6:6: bad YAML: did not find expected ',' or ']' while parsing a flow sequence that starts on line 5"},
		{edit("    men: 20", "\tmen: 20"), "12:1: bad YAML: found a tab character that violates indentation while scanning a plain scalar that starts on line 11"},
		{"```yaml\n" + base, "1:1: bad YAML: found character that cannot start any token; indent with spaces, not tabs; remove any ``` line; and quote text that starts with a symbol"},
		{edit("Skirmish", "Cannae: 216"), "2:14: bad YAML: mapping values are not allowed in this context; quote text that holds a colon; check the indentation; and put a plain space, not a no-break one, after the colon of the key before"},
		{edit("    men: 20", " men: 20"), "12:2: bad YAML: did not find expected key while parsing a block mapping that starts on line 1; line this key up with the others of its level"},
		{edit("first: rome", "first:rome"), "5:1: bad YAML: could not find expected ':' while scanning a simple key that starts on line 4; a key needs a colon and then a plain space"},
		{edit("format: 1", "format: 2\nnovelty: 1"), "1:9: format 2 is newer than this Punica, which reads format 1: upgrade Punica"},
		{edit("format: 1", "format: one"), `1:9: format needs the number 1, not "one"`},
		{edit("format: 1\n", ""), "1:1: format is missing"},
		{edit("rules: toy\n", ""), "1:1: rules is missing: name the rule set (toy), or give extends"},
		{"extend: skirmish\n", `1:1: unknown key "extend"; did you mean extends?`},
		{edit("toy", "chess"), `3:8: unknown rule set "chess"; use toy`},
		{base + "Title: Again\n", `13:1: the key "Title" is given twice (see line 2, column 1)`},
		{base + "? [a]\n: b\n", "13:3: a key needs a name, not a list"},
		{edit("Skirmish", "''"), "2:8: title is empty"},
		{edit("Skirmish", `"\e[2J"`), "2:8: title holds a control character"},
		{edit("Skirmish", strings.Repeat("é", 81)), "2:8: title has 81 characters; the limit is 80"},
		{edit("men: 20", "men:"), "12:9: men is missing"},
		{edit("men: 20", "men: 0x14"), `12:10: men needs a whole number from 1 to 999, not "0x14"`},
		{edit("men: 20", "men: [20]"), "12:10: men needs a whole number from 1 to 999, not a list"},
		{edit("no]", "null]"), "5:21: marks has an empty item"},
		{base + "options: [night]", "13:10: options needs keys and values, not a list"},
		{base + "options: {night: maybe}", `13:18: night needs on or off, not "maybe"`},
		{edit("gauls", "Spectator"), "11:9: the id spectator is kept for those who watch a game; choose another"},
		{edit("gauls", "<b>"), `11:9: id needs a word of up to 24 letters (a to z), digits, - and _ that starts with a letter, not "<b>"`},
		{edit("gauls", "Rome"), `11:9: both sides have the id "rome" (see line 8, column 9)`},
		{edit("  - id: gauls\n    men: 20\n", ""), `8:3: sides needs a list of two, each starting with "- id:"`},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := toy.Parse(c.source)
			wantMistakes(t, err, "scenario:"+c.want)
		})
	}
}

func TestLimits(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x, x, x, x, x, x, x, x]\n")
	for i := 1; i < 20; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [%sx]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	nest := func(inner string, n int) string { return strings.Repeat("[", n) + inner + strings.Repeat("]", n) }
	for name, c := range map[string]struct{ source, want string }{
		"size":          {base + "#" + strings.Repeat("x", scenario.MaxSize), "1:1: it is larger than the limit of 1 MB"},
		"alias bomb":    {bomb.String(), "5:30: aliases repeat more than 100000 characters"},
		"long alias":    {"a: &a " + strings.Repeat("x", 60_000) + "\nb: [*a, *a]", "2:9: aliases repeat more than 100000 characters"},
		"alias cycle":   {"a: &a [b, *a]", "1:11: the alias *a contains itself"},
		"merge cycle":   {"a: &a {<<: *a}", "1:12: the alias *a contains itself"},
		"nesting":       {"a: " + nest("", 100_000), "1:36: bad YAML: exceeded max depth of 32"},
		"alias nesting": {"a: &a " + nest("x", 20) + "\nb: " + nest("*a", 20), "2:24: values are nested more than 32 deep"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := toy.Parse(c.source)
			wantMistakes(t, err, "scenario:"+c.want)
		})
	}
}

func TestSourceStaysWithinTheSizeLimit(t *testing.T) {
	half := strings.Repeat("x", scenario.MaxSize*6/10)
	_, err := toy.Parse(edit("no]", half+"]"), scenario.Override{Key: "marks.1", Value: half})
	wantMistakes(t, err, "scenario:1:1: with all that it extends and repeats, it is larger than the limit of 1 MB")
}

func TestMistakesAreBounded(t *testing.T) {
	var source strings.Builder
	source.WriteString(base)
	for i := range 250 {
		source.WriteString("key" + strconv.Itoa(i) + ": 1\n")
	}
	_, err := toy.Parse(source.String())
	lines := strings.Split(fmt.Sprint(err), "\n")
	same(t, scenario.MaxMistakes+1, len(lines))
	same(t, "scenario:112:1: and 150 more, not listed", lines[len(lines)-1])
}

func TestAnyTextSurvivesTheSource(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"null", "~", "<<", "-", "- ", ": ", " #", "'", `"`, "\n", "\t", ",", "[", "}", "&a", "*a", "!", "%", "---", "\ufeff", "\u2028", "é", "1e3"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 0, 4).Draw(t, "parts"), "")
		quoted := strconv.QuoteToASCII(text)
		for _, marks := range []string{"[" + quoted + "]", quoted} {
			s, err := toy.Parse(edit("[0412, 2.70, no]", marks))
			if err != nil {
				t.Fatal(err)
			}
			again, err := toy.Parse(s.Source)
			if err != nil || again.Setup.Marks[0] != strings.TrimSpace(text) {
				t.Fatalf("%q came back as %+v, %v from\n%s", text, again, err, s.Source)
			}
		}
	})
}
