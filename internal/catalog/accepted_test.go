package catalog_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/rules/cca"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// playAudited plays a game at each level, and checks every position of the first.
func playAudited(t *testing.T, s *match.Scenario, seed uint64) {
	t.Helper()
	_, tape := simulator(t, s, ai.Random).Record(seed)
	position := s.Engine.Start(nil)
	for _, entry := range tape {
		if position.Need().Type == game.Answer {
			position.Question()
		}
		var err error
		if position, err = game.Follow(position, entry, func(scene.Audience, scene.Event, func(scene.Viewer) scene.Scene) {}); err == nil {
			err = position.Audit()
		}
		if err != nil {
			t.Fatalf("%v at %+v in\n%s", err, entry, s.Source)
		}
	}
	simulator(t, s, ai.Normal).Play(seed)
}

// outlandish writes a scenario whose figures lie anywhere up to the reader's limits.
func outlandish(r *rand.Rand) string {
	var out strings.Builder
	between := func(lo, hi int) int { return []int{lo, hi, lo + r.IntN(hi-lo+1)}[r.IntN(3)] }
	either := func(words ...string) string { return words[r.IntN(len(words))] }
	onOff := func() string { return either("on", "off") }
	free := cca.Board.Names()
	r.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	take := func(n int) []string {
		taken := free[:n]
		free = free[n:]
		return taken
	}
	fmt.Fprintf(&out, "format: 1\ntitle: Outlandish\nrules: cca\nfirst: top\noptions: {outflanking: %s, outflanked_dice: %d, sword_or_flag: %s}\ntroops:\n",
		onOff(), between(1, 5), onOff())
	for i := range 6 {
		move, arm := between(1, cca.MaxMove), either(cca.ArmNames...)
		fmt.Fprintf(&out, "  T%d: {like: MI, arm: %s, class: %s, blocks: %d, move: %d, battle_move: %d, range: %s, retreat: %d, elephant_dice: %d, evades: %s",
			i, arm, either("light", "medium", "heavy"), between(1, cca.MaxBlocks), move, between(0, cca.MaxMove), either("0", "2", "6"),
			between(1, cca.MaxMove), between(1, cca.MaxDice), either("anyone", "nobody", "foot"))
		if arm != "elephant" {
			fmt.Fprintf(&out, ", attack: %d, back: %d", between(1, cca.MaxDice), between(1, cca.MaxDice))
		}
		if move < cca.MaxMove && r.IntN(2) == 0 {
			fmt.Fprintf(&out, ", charge: %d", between(move+1, cca.MaxMove))
		}
		fmt.Fprintf(&out, ", swords: %s, bonus: %s, fresh: %s, sacred: %s, hoplite: %s}\n", onOff(), onOff(), onOff(), onOff(), onOff())
	}
	fmt.Fprintf(&out, "terrain: {river: [%s], camp: [%s], hill: [%s]}\nsides:\n", strings.Join(take(3), ","), strings.Join(take(3), ","), strings.Join(take(3), ","))
	for _, edge := range []string{"top", "bottom"} {
		units := take(between(1, cca.MaxUnits))
		fmt.Fprintf(&out, "  - id: %s\n    edge: %[1]s\n    cards: %d\n    banners: %d\n    works: [%s]\n    leaders: [%s]\n    units:\n", edge,
			between(1, cca.MaxCards), between(1, cca.MaxBanners), strings.Join(take(2), ","), strings.Join(units[:min(len(units), between(0, cca.MaxLeaders))], ","))
		for i, share := 0, len(units)/6+1; len(units) > 0; i++ {
			n := min(share, len(units))
			fmt.Fprintf(&out, "      T%d: [%s]\n", i, strings.Join(units[:n], ","))
			units = units[n:]
		}
	}
	return out.String()
}

// FuzzOutlandish checks that the rules and the computer cope with whatever the reader lets through.
func FuzzOutlandish(f *testing.F) {
	for seed := range uint64(6) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		source := outlandish(rand.New(rand.NewPCG(seed, 0)))
		s, err := library.Parse(source)
		if err != nil {
			t.Fatalf("%v\nin\n%s", err, source)
		}
		playAudited(t, s, seed)
	})
}

// FuzzParse checks that any text is either refused, or gives a sound opening and a source that reads back.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"testdata/utica.yaml", "testdata/menagerie.yaml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	for _, text := range manualExamples(f) {
		f.Add(text)
	}
	for _, rules := range catalog.RuleSets() {
		for _, specimen := range rules.Manual.Specimens {
			f.Add("format: 1\ntitle: T\nrules: " + rules.ID + "\n" + specimen)
		}
	}
	f.Add("extends: himera\nsides: [{id: carthage, units: {LC: null, EL: &a [E1]}, objectives: *a}]")
	f.Fuzz(func(t *testing.T, text string) { checkReading(t, text) })
}

func checkReading(t *testing.T, text string, set ...scenario.Override) {
	s, err := library.Parse(text, set...)
	if _, watched := library.Settings(text, set...); err == nil && watched != nil {
		t.Fatalf("only its settings have mistakes: %v", watched)
	}
	if err != nil {
		return
	}
	if err := s.Engine.Start(nil).Audit(); err != nil {
		t.Fatal(err)
	}
	s.Engine.Opening(scene.Spectator)
	if again, err := library.Parse(s.Source); err != nil || again.Source != s.Source {
		t.Fatalf("%v: the source did not read back:\n%s", err, s.Source)
	}
}

// FuzzValues is FuzzParse for texts that are nearly right: in a sound scenario of any rule set, it puts
// odd values, or values from elsewhere in the file, in place of a few.
func FuzzValues(f *testing.F) {
	var sources []string
	for _, text := range examples(f) {
		sources = append(sources, parse(f, text).Source)
	}
	slices.Sort(sources)
	for seed := range uint64(8) {
		f.Add(seed)
	}
	odd := []string{"null", "0", "1", "-1", "2", "9", "99", "0.01", "200", "on", "off", "[]", "{}", "[[]]", "[{}]", "x", "é", "[0, 0]", "[0, 0, 0, 0]"}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 0))
		source := sources[r.IntN(len(sources))]
		settings, _ := library.Settings(source)
		var all []scenario.Override
		var list func(path string, v any)
		list = func(path string, v any) {
			text, _ := json.Marshal(v)
			all = append(all, scenario.Override{Key: path, Value: string(text)})
			switch v := v.(type) {
			case map[string]any:
				for _, key := range slices.Sorted(maps.Keys(v)) {
					list(path+"."+key, v[key])
				}
			case []any:
				for i, item := range v {
					list(fmt.Sprint(path, ".", i+1), item)
				}
			}
		}
		for _, key := range slices.Sorted(maps.Keys(settings.Values)) {
			list(key, settings.Values[key])
		}
		var set []scenario.Override
		for range 1 + r.IntN(3) {
			o, other := all[r.IntN(len(all))], all[r.IntN(len(all))]
			o.Value = []string{odd[r.IntN(len(odd))], odd[r.IntN(len(odd))], other.Value}[r.IntN(3)]
			set = append(set, o)
		}
		t.Log(settings.Values["title"], set)
		checkReading(t, source, set...)
	})
}
