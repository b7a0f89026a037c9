package dba

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// dicer is a table with seeded dice, at which answer picks from each menu.
type dicer struct {
	Table
	rand   *rand.Rand
	answer func(Question) Action
}

func (*dicer) Menu() []Action          { return nil }
func (*dicer) Watching() bool          { return false }
func (d *dicer) Ask(q Question) Action { return d.answer(q) }
func (d *dicer) Roll(r game.Roll) (faces []uint8) {
	for range r.Count {
		faces = append(faces, uint8(d.rand.IntN(6)))
	}
	return faces
}

// everyRoll throws a given pair of dice.
type everyRoll struct {
	silence
	dice []uint8
}

func (e *everyRoll) Menu() []Action { return nil }
func (e *everyRoll) Roll(game.Roll) (face []uint8) {
	face, e.dice = e.dice[:1], e.dice[1:]
	return face
}

func TestOddsAgreeWithPlayedCombats(t *testing.T) { // DBA-36
	for _, set := range [][]scenario.Override{nil, {{Key: "edition", Value: "2.2"}, {Key: "defender.bad_going", Value: "on"}},
		{{Key: "defender.flanked", Value: "on"}, {Key: "attacker.overlaps", Value: "1"}, {Key: "attacker.support", Value: "Ps"}}} {
		for a := range CF {
			for b := range CF {
				start, c, err := duel(a.Troop().Code, b.Troop().Code, set)
				if err != nil {
					t.Fatal(err)
				}
				played, s := map[string]float64{}, new(State)
				for roll := range uint8(36) {
					s.CopyFrom(start)
					s.Combat = c
					s.resolve(&everyRoll{dice: []uint8{roll / 6, roll % 6}}, false)
					name := "tie"
					for i, role := range []string{"attacker", "defender"} {
						switch was, now := start.At(c.Who[i]), s.At(c.Who[i]); {
						case now.Fate == Destroyed:
							name = role + "_destroyed"
						case now.Heading != was.Heading:
							name = role + "_flees"
						case was.Sights(now.Vec).Y < 0:
							name = role + "_recoils"
						}
					}
					played[name] += 1.0 / 36
				}
				odds, _ := Odds(a.Troop().Code, b.Troop().Code, set)
				for _, o := range odds.Outcomes {
					if math.Abs(o.Chance-played[o.Name]) > 1e-9 {
						t.Fatalf("%s against %s with %v: %s is given %v, and played %v", a.Troop().Code, b.Troop().Code, set, o.Name, o.Chance, played)
					}
				}
			}
		}
	}
}

func TestALeadInModifiers(t *testing.T) { // DBA-36, example 2
	for lead, want := range [][2]int{{15, 15}, {21, 10}, {26, 6}, {30, 3}} {
		k := Stakes{Factor: [2]int{lead}, Beaten: [2]Effect{Recoils, Recoils}, Doubled: [2]Effect{Recoils, Recoils}}
		if rolls := k.Chances(); [2]int{rolls[1][Recoils], rolls[0][Recoils]} != want || k.ties() != 6-lead {
			t.Errorf("a lead of %d gives %v", lead, rolls)
		}
	}
}

func TestGeneratedTerrainIsLegal(t *testing.T) { // DBA-9, DBA-H1
	for id, areas := range map[string]int{"dba-standard": 3, "dba-big-battle": 6} {
		s, ribbons := New(builtin(id)), map[Ground]int{}
		for seed := range uint64(300) {
			s.generate(seed)
			var all []*Feature
			for i := range s.Features {
				if f := &s.Features[i]; f.Kind&(River|Road) != 0 {
					ribbons[f.Kind]++
				} else {
					if slices.ContainsFunc(all, func(o *Feature) bool { return o.Outline().Distance(f.Outline()) < BaseWidth }) || !s.Table.Holds(f.bounds) {
						t.Fatalf("%s, seed %d: feature %d is crowded or off the table", id, seed, i)
					}
					all = append(all, f)
				}
			}
			if len(all) != areas || s.lawfulTerrain() != "" {
				t.Fatalf("%s, seed %d: %d areas. %s", id, seed, len(all), s.lawfulTerrain())
			}
		}
		if geom.Abs(ribbons[River]-50) > 20 || geom.Abs(ribbons[Road]-150) > 30 {
			t.Errorf("%s: 300 tables have %v", id, ribbons)
		}
	}
	if s := position("rome Bd 1000 1000; ground hill 1200 1200 300 300"); s.lawfulTerrain() == "" {
		t.Error("a table with no bad going is legal")
	}
}

func TestCannaesOrderOfBattle(t *testing.T) { // CAN-1, CAN-23, CAN-25, CAN-26, CAN-27
	tally := func(b *Battle, side int) string {
		n := map[string]int{}
		for _, u := range b.Armies[side].Elements {
			n[u.Troop.Code] += count(!u.General)
		}
		return fmt.Sprint(len(b.Armies[side].Elements), n)
	}
	s := New(cannae)
	for got, want := range map[string]string{
		tally(cannae, 0): "79 map[AUX:4 HAUX:4 HC:3 ISD:9 LC:1 MC:2 PSD:6 PSK:2 PSP:2 RSD:22 SK:10 SP:10]",
		tally(cannae, 1): "58 map[AUX:6 GUARD:0 HC:6 HSP:2 LC:5 SK:7 SP:8 VET:0 WB:20]",
		tally(builtin("cannae", "triarii=none"), 0):                          "79 map[AUX:4 HAUX:4 HC:3 ISD:12 LC:1 MC:2 PSD:6 PSK:2 PSP:2 RSD:29 SK:10]",
		fmt.Sprint(len(s.columns), len(s.wings), s.Joined(1, s.On[0]).Len()): "12 4 79",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, u := range builtin("cannae", "warband=c").Armies[1].Elements {
		if w := u.Troop; w.Type == Wb && (w.VsFoot != 2 || w.Good != 300*Pace || w.Bad != 200*Pace) {
			t.Fatalf("warband c is %+v", *w)
		}
	}
}

func TestPanicAtCannae(t *testing.T) { // CAN-7, CAN-8, examples 3 and 4
	for _, c := range []struct {
		side                          game.Side
		others, skirmishers, breaksOn int
	}{{0, 23, 5, 0}, {0, 24, 5, 1}, {0, 29, 0, 4}, {1, 18, 0, 0}, {1, 19, 0, 0}, {1, 20, 0, 1}} {
		s, owed := New(cannae), [2]int{c.others, c.skirmishers}
		for id := range s.On[c.side].All {
			if kind := count(s.At(id).Type == Ps); owed[kind] > 0 && !s.IsGeneral(id) {
				owed[kind]--
				s.destroy(silence{}, id, Line{})
			}
		}
		for die := 1; die <= 6; die++ {
			if s.panics(&everyRoll{dice: []uint8{uint8(die - 1)}}, c.side) != (die <= c.breaksOn) {
				t.Errorf("%+v is wrong on a %d", c, die)
			}
		}
	}
}

// levy returns an army of n elements under some generals, divided by [Army.Divide].
func levy(id string, n, generals, consuls int) Army {
	a := Army{ID: id, Name: id, Adjective: id, Playable: allCards, Hand: 5}
	for c := range generals {
		a.Generals = append(a.Generals, General{Name: fmt.Sprint(id, c), Rating: 2, Consul: c < consuls})
	}
	for i := range n {
		a.Elements = append(a.Elements, Unit{Troop: []Type{Bd, Cv, Sp, Ax, Ps, LH, Wb, El}[i%8].Troop(), Origin: Origin(count(i%5 == 4)), Tag: uint8(i)})
	}
	a.Divide()
	return a
}

func TestArmiesDivideLawfully(t *testing.T) { // DBA-H2, DBA-H3
	for n := 1; n <= MaxElements; n++ {
		for generals := range 6 {
			for consuls := range min(generals, 2) + 1 {
				if a := levy("rome", n, generals, consuls); a.Check() != nil {
					t.Fatalf("%d elements, %d generals, %d consuls: %v", n, generals, consuls, a.Check())
				}
			}
		}
	}
	a := levy("rome", 12, 2, 1)
	if a.Elements[0].Command = 1; a.Check() == nil {
		t.Error("a proconsul may have a Roman element while the consul has nine")
	}
}

func TestACampaignsBattleIsReported(t *testing.T) { // DBA-H13, DBA-H14
	s := new(State)
	for seed, sizes := range [][2]int{{1, 1}, {80, 3}, {12, 14}, {MaxElements, 80}, {2, 30}} {
		armies := [2]Army{levy("rome", sizes[0], seed%4, seed%2), levy("carthage", sizes[1], 3, 0)}
		armies[0].Cards, armies[1].Cards = AllyDeserts, Marharbal
		b := Campaign(Edition1, armies, 1)
		b.Unseen = 30
		s.CopyFrom(New(b))
		table := &dicer{rand: seeded(1), answer: func(q Question) Action {
			if q.Kind == AskMove || q.Kind == AskWithdraw {
				return q.Options[len(q.Options)-1]
			}
			return q.Options[0]
		}}
		for s.Phase != Over {
			if s.Step(table); s.Audit() != nil {
				t.Fatal(sizes, s.Audit())
			}
		}
		if placed := s.Army(0).Len() + s.Army(1).Len(); placed != sizes[0]+sizes[1]+2 {
			t.Errorf("%v: %d elements were deployed", sizes, placed)
		}
		general := s.Hosts[1].Commands[0].General
		s.destroy(silence{}, general, Line{})
		r, i, deserters := s.Report(), general-s.Camp[1]-1, 0
		for _, fate := range r.Elements[1] {
			deserters += count(fate.Deserted)
		}
		if r.Winner != 0 || r.Ending != EndDelay || r.Played[1] != Marharbal || !r.Generals[1][0] ||
			r.Elements[1][i] != (Casualty{Tag: uint8(i), Lost: true}) || deserters != min(sizes[1]/5, 2) {
			t.Errorf("%v: got %v %v %v with %d deserters", sizes, r.Winner, r.Ending, r.Played, deserters)
		}
	}
}

func TestARedrawGuessesCardsFromPublicCounts(t *testing.T) {
	armies := [2]Army{levy("rome", 6, 1, 0), levy("carthage", 6, 1, 0)}
	armies[0].Cards, armies[1].Cards = Spy, Marharbal
	b := Campaign(Edition1, armies, 0)
	b.Unseen = 25
	held, r := map[Cards]int{}, seeded(1)
	for range 2000 {
		s := New(b)
		s.Redraw(0, r)
		for card := Marharbal; card <= AllyDeserts; card <<= 1 {
			held[card] += count(s.Hosts[1].Held&card != 0)
		}
	}
	if held[Spy] != 0 || geom.Abs(held[Marharbal]-500) > 70 || geom.Abs(held[AllyDeserts]-500) > 70 {
		t.Errorf("five cards of twenty hold %v in 2000 guesses", held)
	}
}

func drag(s *State, x, y int64, pieces ...string) scene.Draft {
	return s.Draft(s.Active, AskMove, scene.Stroke{Pieces: pieces, Tool: toolMove, Way: []scene.Waypoint{{X: int(x * Pace), Y: int(y * Pace)}}})
}

func TestARoughDragIsForgiven(t *testing.T) { // DBA-4, DBA-23
	for _, c := range []struct {
		position string
		x, y     int64
		pieces   string
		want     string
		odds     bool
		fault    string
	}{
		{"rome Cv 1000 800; carthage Sp 1050 1100 170", 990, 990, "a01", "move a01 1050 1100 350", true, ""},
		{"rome Cv 1000 800; carthage Sp 1050 1100", 1080, 1130, "a01", "move a01 1050 1100 0", true, ""},
		{"rome Bd 1000 1000, Bd 1160 1000; carthage Sp 1000 1000", 1100, 1070, "a02", "move a02 1080 1080 270", true, ""},
		{"rome Cv 1000 800, Cv 1200 1000", 1010, 900, "a01", "move a01 1040 1000 0", false, ""},
		{"rome Bd 1000 800", 1000, 1500, "a01", "move a01 1000 1000 0", false, "DBA-17"},
		{"rome Bd 1000 1000, Bd 1160 1000; carthage Sp 1060 1180", 1010, 1100, "a01 a02", "group a01-a02 ahead 180 slide 60", true, ""},
		{"rome Cv 1000 1000, Cv 1160 1000; carthage Sp 1100 1300 190", 1030, 1220, "a01 a02", "group a01-a02 wheel 10 ahead", true, ""},
		{"rome Bd 1000 1000, Bd 1160 1000, Bd 1320 1150", 1000, 1100, "a01 a02", "group a01-a02 ahead 150", false, ""},
		{"rome Bd 1000 1000, Bd 1160 1000; ground wood 1000 1250 300 400", 1000, 1170, "a01 a02", "group a01-a02 ahead 50", false, "DBA-21"},
	} {
		d := drag(position(c.position), c.x, c.y, strings.Fields(c.pieces)...)
		if len(d.Actions) != 1 || !strings.HasPrefix(d.Actions[0], c.want) || (d.Odds != nil) != c.odds || (d.Fault != nil) != (c.fault != "") ||
			d.Fault != nil && d.Fault.Rule != c.fault || len(d.Ghosts) != len(strings.Fields(c.pieces)) {
			t.Errorf("%s: got %q, fault %v, odds %v", c.position, d.Actions, d.Fault, d.Odds != nil)
		}
	}
}

func TestAChipIsAskedAboutOnlyWhenTheElementWouldDie(t *testing.T) { // CAN-12
	for dice, want := range map[[2]int]string{{1, 6}: orderSave, {1, 3}: orderReroll} {
		s := position("rome Ax 1000 1000; carthage Sp 1000 1000")
		s.Combat = s.Fight(1)
		if s.Combat.Dice = dice; s.Topics(Question{Kind: AskReroll})[0].Key != want {
			t.Errorf("%v is not under %s", dice, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const head = "format: 1\ntitle: T\nrules: dba\ncamps: off\n"
	for body, want := range map[string]string{
		"sides: [{id: a, elements: {Bx: 1}}, {id: b, elements: {Bd: 1}}]":                                                      "5:28: unknown troop type",
		"sides: [{id: a, elements: {Hd: 1}}, {id: b, elements: {Bd: 1}}]":                                                      "hordes need",
		"sides: [{id: a}, {id: b, elements: {Bd: 1}}]":                                                                         "1 to 92 elements",
		"sides: [{id: a, files: [{at: [500, 500], elements: Bd}]}, {id: b, elements: {Bd: 1}}]":                                "every element",
		"sides: [{id: a, files: [{at: [500, 500], elements: Bd}]}, {id: b, files: [{at: [550, 480], elements: Bd}]}]":          "overlap",
		"sides: [{id: a, files: [{at: [50, 500], elements: Bd}]}, {id: b, files: [{at: [550, 900], elements: Bd}]}]":           "wholly on the table",
		"terrain: [{kind: river, line: [[1, 1]]}]\nsides: [{id: a, elements: {Bd: 1}}, {id: b, elements: {Bd: 1}}]":            "2 to 8 points",
		"sides: [{id: a, generals: [{name: X, rides: Cv}, {name: Y, rides: Cv, consul: on}]}, {id: b, elements: {Bd: 1}}]":     "consul must be",
		"special: {beaten_commands: on}\nsides: [{id: a, panic: 3, elements: {Bd: 1}}, {id: b, elements: {Bd: 1}}]":            "keep one",
		"sides: [{id: a, generals: [{name: X, rides: Cv}, {name: Y, rides: Cv, double_die: on}]}, {id: b, elements: {Bd: 1}}]": "only the commander-in-chief",
	} {
		if _, err := testReader.Parse(head + body); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngave %v", body, err)
		}
	}
}

func TestTheManualsExamplesCanBeRead(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/scenarios/dba.md")
	examples := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllSubmatch(manual, -1)
	if err != nil || len(examples) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, example := range examples {
		if s, err := testReader.Parse(string(example[1])); err != nil || New(s.Setup).Audit() != nil {
			t.Errorf("%v\nin\n%s", err, example[1])
		}
	}
}

func TestADamagedCheckpointIsRefused(t *testing.T) {
	s := melee(1)
	saved, _ := s.Save()
	for _, damage := range [][2]string{{`"version":1`, `"version":2`}, {`"active":0`, `"active":7`}, {`"aim":255`, `"aim":200`},
		{`"phase":"moving"`, `"phase":"over"`}, {`[660000,1000000`, `[560000,1000000`}, {`"garrison":255`, `"garrison":1`}} {
		if s.Clone().Load([]byte(strings.Replace(string(saved), damage[0], damage[1], 1))) == nil {
			t.Errorf("%s is accepted", damage[1])
		}
	}
}

// BenchmarkDrag previews a drag of the whole Roman army at Cannae, and of one element into contact.
func BenchmarkDrag(b *testing.B) {
	s := New(cannae)
	s.begin()
	duel := s.Clone().(*State)
	duel.shift(s.Camp[1]+1, s.At(1).Offset(20*Pace, 300*Pace, geom.Half))
	for name, run := range map[string]func() scene.Draft{
		"army":    func() scene.Draft { return drag(s, 400, 1540, s.nameAll(s.On[0])...) },
		"contact": func() scene.Draft { return drag(duel, 410, 1420, "a01") },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if len(run().Actions) == 0 {
					b.Fatal(run().Fault)
				}
			}
		})
	}
}

// BenchmarkMove judges the advance of a whole army, and the move of one of its elements.
func BenchmarkMove(b *testing.B) {
	for _, n := range []int{10, 20, 40, 80} {
		text := []string{"special alone; carthage Sp 1000 2000"}
		for i := range n {
			text = append(text, fmt.Sprintf("rome Bd %d %d", 400+i%10*160, 1000-i/10*60))
		}
		s := position(strings.Join(text, ";"))
		for name, a := range map[string]Action{
			"army": {Verb: March, Who: s.On[0], Steps: [3]Step{{Ahead: int32(100 * Pace)}}}, "one": {Verb: Move, ID: 1, To: s.At(1).Offset(0, 100*Pace, 0)},
		} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				var p Plan
				for b.Loop() {
					if !s.Judge(&a, &p) {
						b.Fatal(s.words(p.Fault))
					}
				}
			})
		}
	}
}

func TestAGeneralOutlastsTheDesertionOfHisElement(t *testing.T) { // DBA-H18
	for allies, leads := range map[int]bool{2: false, 3: true} {
		armies := [2]Army{levy("rome", 10+allies, 2, 1), levy("carthage", 4, 1, 0)}
		for i := range armies[0].Elements {
			u := &armies[0].Elements[i]
			u.Command, u.Origin, u.General = count(i >= 10), Origin(count(i >= 10)), i%10 == 0
		}
		armies[1].Cards = AllyDeserts
		s := New(Campaign(Edition1, armies, 1))
		table := &dicer{rand: seeded(1), answer: func(q Question) Action { return q.Options[0] }}
		for s.Phase != Opening {
			s.Step(table)
		}
		for range 2 {
			g := s.Hosts[0].Commands[1].General
			if s.Army(1).Len() != 6 || s.Audit() != nil || (g != None) != leads || leads && s.At(g).Side != 0 {
				t.Errorf("of %d allies %d deserted, and their general is with %v: %v", allies, s.Army(1).Len()-4, g, s.Audit())
			}
			s.restoreCommands(0)
		}
	}
}
