package catalog_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/catalog"
	"punica/internal/editor"
	"punica/internal/match"
)

// desk is a draft being edited.
type desk struct {
	*testing.T
	shop match.Workshop
	*editor.Manuscript
}

// sit opens a built-in scenario, the blank of a rule set, or a text.
func sit(t *testing.T, what string) *desk {
	t.Helper()
	d := &desk{T: t, shop: catalog.Library{}.Workshop(t.TempDir())}
	if text, ok := d.shop.Text(what); ok {
		what = text
	} else if !strings.Contains(what, "\n") {
		blanks, _ := d.shop.Blanks()
		what = blanks[slices.IndexFunc(blanks, func(b editor.Blank) bool { return b.Rules == what })].Source
	}
	d.Manuscript = &editor.Manuscript{Source: what}
	return d.try()
}

func (d *desk) try(edits ...editor.Edit) *desk {
	d.Helper()
	next, err := d.shop.Revise(d.Source, edits...)
	if err != nil {
		d.Fatalf("%+v: %v", edits, err)
	}
	d.Manuscript = next
	return d
}

// do makes an edit that leaves no mistake, and checks the text for words. One that starts with "!" must be absent.
func (d *desk) do(e editor.Edit, words ...string) {
	d.Helper()
	if d.try(e); len(d.Mistakes) > 0 {
		d.Fatalf("%+v leaves %v in\n%s", e, d.Mistakes, d.Source)
	}
	for _, word := range words {
		if text, absent := strings.CutPrefix(word, "!"); strings.Contains(d.Source, text) == absent {
			d.Fatalf("after %+v, want %s in\n%s", e, word, d.Source)
		}
	}
}

func (d *desk) refuse(e editor.Edit, reason string) {
	d.Helper()
	if _, err := d.shop.Revise(d.Source, e); err == nil || !strings.Contains(err.Error(), reason) {
		d.Errorf("%+v: got %v, want %q", e, err, reason)
	}
}

func paint(tool string, cells ...string) editor.Edit {
	e := editor.Edit{Do: "use", Tool: tool}
	for _, cell := range cells {
		name, edge, _ := strings.Cut(cell, " ")
		e.Spots = append(e.Spots, editor.Spot{Cell: name, Edge: edge})
	}
	return e
}

// draw uses a tool at points given in paces or inches.
func draw(tool string, xy ...int) editor.Edit {
	e := editor.Edit{Do: "use", Tool: tool}
	for pair := range slices.Chunk(xy, 2) {
		e.Spots = append(e.Spots, editor.Spot{X: 1000 * pair[0], Y: 1000 * pair[1]})
	}
	return e
}

func move(x, y int, things ...string) editor.Edit {
	return editor.Edit{Do: "move", Things: things, By: editor.Spot{X: x, Y: y}}
}

func turn(degrees int, things ...string) editor.Edit {
	return editor.Edit{Do: "turn", Things: things, Degrees: degrees}
}

func pull(handle, x, y int, things ...string) editor.Edit {
	return editor.Edit{Do: "pull", Things: things, Handle: handle, By: editor.Spot{X: x, Y: y}}
}

func remove(things ...string) editor.Edit { return editor.Edit{Do: "remove", Things: things} }

func set(path, text string) editor.Edit {
	return editor.Edit{Do: "set", Path: strings.Split(path, "."), Value: &editor.Value{Text: text}}
}

func TestEditingCommandsAndColors(t *testing.T) {
	d := sit(t, "cca")
	d.do(paint("forest", "E1", "E2", "E3"), "forest: [E1, E2, E3]")
	d.do(paint("hill", "E3"), "forest: [E1, E2]", "hill: [E3]")
	d.do(paint("rome/wall", "A1"), "walls: [A1]")
	d.do(paint("rome/objective", "E3"), "objectives: [E3]")
	d.do(paint("clear", "E3", "A1"), "!hill", "!walls", "!objectives")
	d.do(paint("rampart", "C3"), "{at: C3, sides: [NW, NE]}")
	d.do(turn(60, d.Selected...), "sides: [NE, E]")
	d.do(paint("carthage/EL", "G5", "G6"), "EL: [G5, G6]")
	d.do(paint("rome/LI", "G6"), "EL: [G5]", "LI: [G6]")
	d.do(move(2, 0, "unit/B7", "leader/B7"), "MI: [B8]", "{name: Scipio, at: B8}")
	if want := []string{"unit/B8", "leader/B8"}; !slices.Equal(d.Selected, want) {
		t.Errorf("selected %v, want %v", d.Selected, want)
	}
	d.refuse(move(2, 0, "unit/G5"), "G6 is taken")
	d.refuse(move(0, 8, "unit/G5"), "off the board")
	d.refuse(turn(60, "unit/G5"), "no facing")
	d.do(paint("rome/leader", "G6"), "- {at: G6}")
	d.do(set("sides.1.leaders.2.name", "Laelius: the elder"), `{at: G6, name: 'Laelius: the elder'}`)
	d.do(remove("unit/G5"), "!EL")
	d.do(set("troops.MI.attack", "5"), "attack: 5")
	d.do(editor.Edit{Do: "add", Path: []string{"briefing"}, Value: &editor.Value{Text: "null"}}, `briefing: ["null"]`)
	d.do(editor.Edit{Do: "unset", Path: []string{"troops", "mi"}}, "!attack")
}

func TestEditingDBA(t *testing.T) {
	d := sit(t, "dba")
	d.do(draw("wood", 200, 1000, 600, 1300), "{kind: wood, at: [400, 1150], width: 400, depth: 300}")
	wood := d.Selected
	d.do(move(100_000, 0, wood...), "at: [500, 1150]")
	d.do(pull(1, 100_000, 0, wood...), "width: 500")
	d.do(turn(30, wood...), "heading: 30")
	d.do(draw("river", 0, 1500), "{kind: river, line: [[0, 1500], [2400, 1500]]}")
	d.do(pull(1, 0, 100_000, d.Selected...), "[2400, 1600]")
	d.do(draw("rome/Bd", 1380, 360), "{at: [1360, 400], elements: [Bd]}")
	blades := d.Selected
	d.refuse(draw("rome/Sp", 1200, 340), "no room")
	d.do(move(-300_000, 20_000, blades...), "{at: [1040, 400], elements: [Bd]}")
	d.do(move(-400_000, 0, blades...), "[640, 400]")
	d.do(turn(180, blades...), "{at: [640, 340], elements: [Bd], heading: 180}")
	d.do(draw("rome/general", 2000, 400), "{name: General, rides: Cv}", "elements: [General]")
	general := d.Selected
	d.do(draw("rome/Ax", 2160, 420), "command: General, elements: [Ax]")
	d.do(set("sides.1.generals.2.name", "Nero"), "command: Nero", "elements: [Nero]")
	d.do(remove(general...), "!Nero", "[Ax]")
	d.do(move(200_000, 0, "sides/1/camp"), "camp: 1400")
	d.do(remove(wood...), "!wood")

	d = sit(t, "dba-standard")
	d.do(draw("rome/Ax", 0, 0), "Ps: 2, Ax: 1}")
	d.do(remove("sides/1/elements/Bd"), "Bd: 5")
	d.do(draw("place-armies"), "!generated", "elements: [Scipio]", "!Bd: 5")
	if pieces := len(d.Scene.Pieces); pieces != 26 {
		t.Errorf("%d pieces, want 24 elements and 2 camps", pieces)
	}
}

func TestEditingSPQR(t *testing.T) {
	d := sit(t, "spqr")
	d.do(paint("woods", "1501", "1502", "1503"), "woods: [1501-1503]")
	d.do(paint("marsh", "1502"), "woods: [1501, 1503]", "marsh: [1502]")
	d.do(paint("raise", "1701", "1702"), "{level: 2, at: [1701-1702]}")
	d.do(paint("lower", "1702"), "{level: 1, at: [1702]}")
	d.do(paint("stream", "1605 W"), "{between: 1604, and: [1605]}")
	d.do(paint("carthage/camp", "1101", "1102"), "side: carthage", "area: [1101-1102]")
	d.do(paint("tower", "1101"), "towers: [1101]")
	d.do(paint("gate", "1102 E"), "{between: 1102, and: [1103]}")
	d.do(paint("clear", "1605", "1502", "1101", "1102"), "!stream", "!marsh", "!camp")
	d.do(paint("rome/HA", "2005", "2006", "2007"), "hastati: {counters: [I-HA a-c], at: [2005-2007]}")
	d.do(move(1, 1, "I-HA-b"), "at: [2005, 1906, 2007]")
	d.do(turn(60, "I-HA-b"), "[I-HA a, I-HA c]", "{counters: [I-HA b], at: [1906], facing: NE}")
	d.do(paint("carthage/PH", "1405"), "PH 1", "1405-1404")
	d.do(turn(60, "PH-1"), "facing: SW")
	d.do(remove("I-HA-a", "I-HA-b"), "[I-HA c]", "!1906")
	d.do(paint("rome/leader", "2007"), "Leader1: {range: 5, initiative: 4, at: 2007}")
	d.do(move(2, 0, "leader1"), "at: 2008}")

	d = sit(t, "baecula")
	d.do(move(2, 0, "X-CE"), "{counters: [X-CE], at: [4118]}", "{counters: [X-CO i], at: [4119]}")
}

func TestHeightsArePaintedOnOneSheetOfSeveral(t *testing.T) {
	d := sit(t, "ilipa")
	was := d.Scene.Board.Hexes.Cells
	d.do(paint("raise", "Z1210", "Z1211"))
	var changed []string
	for i, cell := range d.Scene.Board.Hexes.Cells {
		if !cmp.Equal(cell, was[i]) {
			changed = append(changed, cell.Name)
		}
	}
	if slices.Sort(changed); !slices.Equal(changed, []string{"Z1210", "Z1211"}) {
		t.Errorf("the hexes changed are %v", changed)
	}
}

func TestEditingOneHour(t *testing.T) {
	d := sit(t, "onehour")
	d.do(draw("hill", 2, 14, 10, 20), "hill: [[2, 14, 10, 20]]")
	hill := d.Selected
	d.do(move(-9000, 500, hill...), "[[0, 14.5, 8, 20.5]]")
	d.do(pull(2, 2000, 0, hill...), "[[0, 14.5, 10, 20.5]]")
	d.do(turn(90, hill...), "[[2, 12.5, 8, 22.5]]")
	d.do(draw("road", 30, 0, 30, 36), "road: [[30, 0, 30, 36]]")
	d.do(draw("objective", 18, 18), "objectives: [[18, 18]]")
	d.do(draw("rome/LC", 6, 4), "army: [HI, LC]", "units: 2", "posts: [[18, 6], [6, 4]]")
	d.do(draw("rome/HI", 24, 6), "army: [HI, HI, LC]", "posts: [[18, 6], [24, 6], [6, 4]]")
	d.do(move(0, 2000, "rome/LC/1"), "[6, 6]]")
	d.do(turn(45, "rome/LC/1"), "heading: 45")
	d.do(remove("rome/HI/1"), "army: [HI, LC]", "posts: [[24, 6], [6, 6]]")
	d.do(draw("carthage/zone", 0, 26, 36, 36), "zone: [0, 26, 36, 36]")
	d.do(remove(hill...), "!hill")

	d = sit(t, "onehour-river")
	d.do(remove("terrain/wood/1"), "wood: null")
	d.do(draw("carthage/EL", 10, 4), "units: 7", "- id: carthage\n    army: [")
}

func TestEditingGalleys(t *testing.T) {
	d := sit(t, "galley")
	d.do(draw("land", 20, 16, 26, 20), "land: [[20, 16, 26, 20]]")
	d.do(move(4000, 0, d.Selected...), "land: [[24, 16, 30, 20]]")
	d.do(turn(90, d.Selected...), "land: [[25, 15, 29, 21]]")
	d.do(remove(d.Selected...), "!land")
	d.do(draw("rome/lembos", 0, 0), "- {class: lembos}")
	d.do(draw("rome/lembos", 0, 0), "- {class: lembos, ships: 2}")
	d.do(pull(2, 0, 2000, "battles/own/attacker/zone"), "[6, 0, 42, 10]")
	d.do(draw("rome/exit", 0, 35, 48, 36), "share: 50")
	d.do(remove("sides/1/fleet/squadrons/2"), "!lembos")
	d.do(set("ships.hexareme.ram", "5"), "hexareme:\n    ram: 5", "!hull")
}

func TestAnEditRewritesOnlyItsOwnLines(t *testing.T) {
	d := sit(t, "himera")
	want := strings.NewReplacer("B7, B8] #", "B7, C8] #", "banners: 5", "banners: 6").Replace(d.Source)
	d.Source = "\ufeff" + strings.ReplaceAll(d.Source, "\n", "\r\n")
	if d.try(move(-1, 1, "unit/B8"), set("Sides.2.Banners", "6")); d.Source != want {
		t.Error(cmp.Diff(want, d.Source))
	}
}

func TestAnEditToAnHeirStatesOnlyWhatDiffers(t *testing.T) {
	d := sit(t, "extends: himera # the original\n\n# Nearer.\nterrain: {hill: [H9]} # one hill\n")
	d.try(remove("unit/H2"), paint("hill", "E1"))
	want := "extends: himera # the original\n\n# Nearer.\nterrain: {hill: [H9, E1]} # one hill\nsides:\n  - id: carthage\n    units:\n      LC: null\n"
	if d.Source != want {
		t.Error(cmp.Diff(want, d.Source))
	}
}

func TestAHouseRuleIsRenamedWhereItStands(t *testing.T) {
	rename := func(from, to string) editor.Edit {
		return editor.Edit{Do: "rename", Path: []string{"house_rules", from}, Value: &editor.Value{Text: to}}
	}
	const rules = "\nhouse_rules:\n  # The first.\n  Old hands: {dice: 1} # tried\n\n  Wall:\n    ignore_flags: 1\n"
	for _, base := range []string{"extends: himera", sit(t, "cca").Source} {
		d := sit(t, base+rules)
		d.refuse(rename("Old hands", "wall"), "taken")
		d.refuse(rename("Old hands", " "), "needs a name")
		d.refuse(rename("New hands", "Other"), "nothing to rename")
		d.do(rename("old-hands", "Veterans: the Tenth"))
		d.do(rename("Wall", "WALL"))
		if want := base + strings.NewReplacer("Old hands", "'Veterans: the Tenth'", "Wall", "WALL").Replace(rules); d.Source != want {
			t.Error(cmp.Diff(want, d.Source))
		}
	}

	d := sit(t, "extends: himera\n")
	if _, err := d.shop.Saved().Save("base", []byte("extends: himera"+rules), ""); err != nil {
		t.Fatal(err)
	}
	d.Source = "extends: base\n"
	d.do(rename("Wall", "Shields"), "Wall: null", "Shields:", "ignore_flags: 1", "!Old hands")
}

func TestAnEditChangesOneUseOfAnAnchor(t *testing.T) {
	d := sit(t, "extends: himera\ntroops:\n  HOP: &better {attack: 6}\n  MI: *better\n  LI: {<<: *better, back: 1}\n")
	d.do(set("troops.HOP.attack", "2"), "HOP: {attack: 2}", "MI: {attack: 6}", "LI: {back: 1, attack: 6}")
}

func TestAMistakeIsDrawnAndMarked(t *testing.T) {
	d := sit(t, "cca").try(paint("lake", "B7"))
	if len(d.Mistakes) != 2 || !slices.Equal(d.Mistakes[0].Cells, []string{"B7"}) || len(d.Scene.Pieces) != 4 {
		t.Errorf("the mistakes are %+v", d.Mistakes)
	}
	for _, id := range []string{"dba", "extends: cannae\n"} {
		d = sit(t, id).try(draw("lake", 1200, 540))
		if len(d.Mistakes) == 0 || id == "dba" && !slices.Equal(d.Mistakes[0].Things, []string{"sides/1/files/1"}) {
			t.Errorf("%s: the mistakes are %+v", id, d.Mistakes)
		}
	}
	d = sit(t, "hannibal").try(set("options.battles", "dice"))
	if len(d.Mistakes) != 1 || !slices.Equal(d.Mistakes[0].Path, []string{"options", "battles"}) {
		t.Errorf("the mistakes are %+v", d.Mistakes)
	}
	d = sit(t, "title: [\n")
	if d.refuse(set("title", "x"), "cannot be read"); len(d.Mistakes) != 1 || d.Scene != nil {
		t.Errorf("the mistakes are %+v", d.Mistakes)
	}
}

func TestAVastListIsLeftToTheText(t *testing.T) {
	d := sit(t, "extends: himera\nterrain: {hill: ["+strings.Repeat("A1, ", 100_000)+"]}\n")
	if d.refuse(set("title", "x"), "cannot be read"); len(d.Mistakes) == 0 || len(d.Notes) != 1 || d.Things != nil {
		t.Errorf("the notes are %v, with %d things", d.Notes, len(d.Things))
	}
}

func TestSenselessEditsAreRefused(t *testing.T) {
	d := sit(t, "cca")
	d.refuse(editor.Edit{Do: "burn"}, "unknown edit")
	d.refuse(paint("lava", "A1"), "no tool")
	d.refuse(paint("hill", "Z9"), "off the board")
	d.refuse(paint("hill"), "needs a place")
	d.refuse(remove("unit/A1"), "on the board")
	d.refuse(pull(0, 1, 1, "unit/B7"), "no such handle")
	d.refuse(set("sides.3.name", "x"), "no item")
	d.refuse(editor.Edit{Do: "set", Path: []string{"title"}}, "needs a value")
}

// Whatever a hand does, the text stays a scenario that is drawn, and keeps its title's line.
func TestEveryScenarioStandsRandomEdits(t *testing.T) {
	starts := []string{"cca", "dba", "spqr", "onehour", "galley"}
	for _, sc := range (catalog.Library{}).List() {
		starts = append(starts, sc.ID)
	}
	for i, start := range starts {
		t.Run(start, func(t *testing.T) {
			d, r := sit(t, start), rand.New(rand.NewPCG(uint64(i), 9))
			if len(d.Mistakes) > 0 || d.Scene == nil {
				t.Fatalf("it opens with %v", d.Mistakes)
			}
			for n := 0; n < 6+30*count(i < 5) && d.Tools != nil; n++ {
				e := randomEdit(d.Manuscript, r)
				next, err := d.shop.Revise(d.Source, e)
				if err != nil {
					continue
				}
				if next.Scene == nil || !strings.Contains(next.Source, "title: "+d.Head.Title+"\n") {
					t.Fatalf("%+v leaves %v in\n%s", e, next.Mistakes, next.Source)
				}
				d.Manuscript = next
			}
		})
	}
}

func count(b bool) int { return map[bool]int{true: 1}[b] }

func randomEdit(d *editor.Manuscript, r *rand.Rand) editor.Edit {
	var spot editor.Spot
	by := editor.Spot{X: 2 * (r.IntN(3) - 1), Y: 2 * (r.IntN(3) - 1)}
	if table := d.Scene.Board.Table; table != nil {
		spot, by = editor.Spot{X: r.IntN(table.Width), Y: r.IntN(table.Depth)}, editor.Spot{X: by.X * table.Width / 20, Y: by.Y * table.Width / 20}
	} else {
		cells := d.Scene.Board.Hexes.Cells
		spot = editor.Spot{Cell: cells[r.IntN(len(cells))].Name, Edge: "NE"}
	}
	if len(d.Things) == 0 || r.IntN(2) == 0 {
		return editor.Edit{Do: "use", Tool: d.Tools[r.IntN(len(d.Tools))].ID, Spots: []editor.Spot{spot}}
	}
	return editor.Edit{Do: []string{"move", "turn", "pull", "remove"}[r.IntN(4)], Things: []string{d.Things[r.IntN(len(d.Things))].ID}, By: by, Degrees: 180}
}

func TestSavedScenariosAreNamedLikeBuiltInOnes(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"My Base.YML": "extends: himera\ntitle: Mine\n", "heir.yaml": "extends: my-base\n", "himera.yaml": "extends: himera\ntitle: A copy\n",
		"kin.yaml": "extends: heir.yaml\n", "loop.yaml": "extends: loop\n", "out.yaml": "extends: ../outside.yaml\n", "../outside.yaml": "extends: himera\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	shop := catalog.Library{}.Workshop(dir)
	for id, want := range map[string]string{"heir": "Mine", "kin": "Mine", "himera": "Second Himera", "himera.yaml": "A copy", "loop": "a loop", "out": "unknown scenario"} {
		sc, err := shop.Builtin(id, nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = sc.Title
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

// The server keeps one copy of a scenario for all its games only if this holds.
func TestAGamesCopyReadsBackTheSame(t *testing.T) {
	for _, sc := range (catalog.Library{}).List() {
		if again, err := (catalog.Library{}).Parse(sc.Source); err != nil || again.Source != sc.Source {
			t.Errorf("%s: %v", sc.ID, err)
		}
	}
}

func BenchmarkEdit(b *testing.B) {
	shop := catalog.Library{}.Workshop(b.TempDir())
	for _, id := range []string{"himera", "cannae", "ilipa", "ilipa-free"} {
		text, _ := shop.Text(id)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				if _, err := shop.Revise(text, set("title", "Another")); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
