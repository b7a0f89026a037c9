package hannibal

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/match"
	"punica/internal/rules/dba"
	dbabot "punica/internal/rules/dba/bot"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// entries spells out the short forms with which a case enters a result.
func entries(action string) []string {
	switch w := strings.Fields(action); w[0] {
	case "enter":
		return []string{"settle enter", "settle enter"}
	case "agree":
		return []string{"accept", "accept"}
	case "lost":
		tally := slices.Index([]string{"own", "units", "elephants", "allied", "local", "deserted", "commander"}, w[2])
		return []string{fmt.Sprint("set ", int(sideOf(w[1]))*tallies+tally+1, " ", w[3])}
	}
	return []string{action}
}

// onSheet checks that the question's sheet has a text, with bars between the cells of a row.
func onSheet(p game.Position, s casetest.Statement) error {
	var text strings.Builder
	for _, section := range p.Question().Sheet.Sections {
		for _, row := range section.Rows {
			text.WriteString(strings.Join(row.Cells, " | ") + "\n")
		}
	}
	if !strings.Contains(text.String(), s.Rest) {
		return fmt.Errorf("it is not in:\n%s", &text)
	}
	return nil
}

var onTable = arrange(statements("option battles dba; carthage gades 0"), nil)

func statements(text string) []casetest.Statement {
	return must(casetest.Parse("case in a test\n" + text))[0].Statements
}

// meeting returns a position in which Carthage has attacked a space by its first road, and both have their suggested armies.
func meeting(at, position string) *State {
	l := layout{State: new(*onTable)}
	l.hands, l.Discards = [2]Cards{}, 0
	for _, s := range statements(position) {
		l.read(s)
	}
	l.Battle = Battle{At: l.at(at), From: l.Spaces[l.at(at)].Roads.First()}
	l.Phase, l.Play = Fighting, Play{Card: 1}
	l.suggestHost(Rome)
	l.suggestHost(Carthage)
	return l.State
}

func TestTheListsAreTheArticles(t *testing.T) { // LINK-3 LINK-5 LINK-14
	for _, test := range []struct {
		side  game.Side
		units []int
		want  string
	}{
		{Rome, []int{1, 3}, "0 to 1 cavalry, 1 to 3 blades, 0 to 1 spears, 0 to 1 psiloi"},
		{Rome, []int{4, 6}, "1 to 2 cavalry, 3 to 6 blades, 1 to 2 spears, 1 to 2 psiloi"},
		{Rome, []int{7, 12}, "2 to 4 cavalry, 6 to 12 blades, 2 to 4 spears, 2 to 4 psiloi"},
		{Rome, []int{13, 15}, "4 to 5 cavalry, 13 to 15 blades, 4 to 5 spears, 4 to 5 psiloi"},
		{Rome, []int{28, 30}, "9 to 10 cavalry, 27 to 30 blades, 9 to 10 spears, 9 to 10 psiloi"},
		{Carthage, []int{1, 3}, "0 to 1 cavalry, 0 to 1 light horse, 0 to 1 spears, 1 to 2 auxilia, 0 to 1 warband, 0 to 1 psiloi"},
		{Carthage, []int{4, 6}, "1 to 2 cavalry, 1 to 2 light horse, 1 to 2 spears, 1 to 3 auxilia, 1 to 2 warband, 0 to 1 psiloi"},
		{Carthage, []int{7, 12}, "2 to 4 cavalry, 2 to 4 light horse, 2 to 4 spears, 3 to 6 auxilia, 2 to 4 warband, 1 to 2 psiloi"},
	} {
		for _, units := range test.units {
			if l := onTable.Sides[test.side].ListFor(units); l.limits() != test.want || l.Elements != 2*units {
				t.Errorf("%d units of side %d are %d elements: %s", units, test.side, l.Elements, l.limits())
			}
		}
	}
	got := map[string][]string{}
	for p := range onTable.Allying.All {
		l := &onTable.Provinces[p].Contingent
		key := fmt.Sprint(l.Elements, ": ", l.limits())
		got[key] = append(got[key], onTable.provinceName(p))
	}
	if want := (map[string][]string{
		"2: 0 to 2 spears, 0 to 2 auxilia":                                     {"Carthage"},
		"2: 0 to 1 cavalry, 0 to 1 light horse, 0 to 2 spears, 0 to 2 auxilia": {"Carthaginia"},
		"4: 2 to 4 light horse, 0 to 2 psiloi":                                 {"Western Numidia", "Eastern Numidia"},
		"2: 2 auxilia":                                                         {"Baetica", "Orospeda", "Idubeda", "Gallia Cisalpina", "Samnium", "Lucania"},
		"2: 2 warband":                                                         {"Celtiberia"},
		"2: 0 to 1 cavalry, 0 to 1 spears, 1 to 2 auxilia":                     {"Campania", "Apulia"},
		"2: 2 spears":                                                          {"Etruria"},
		"4: 4 auxilia":                                                         {"Massilia", "Corsica/Sardinia"},
		"4: 4 warband":                                                         {"Gallia Transalpina"},
		"4: 0 to 2 spears, 2 to 4 auxilia":                                     {"Sicilia", "Syracuse"},
	}); !reflect.DeepEqual(got, want) {
		t.Errorf("the allies are %v", got)
	}
}

// changer turns random dials of an army, and then accepts it.
type changer struct {
	dicer
	turns int
	check func()
}

func (c *changer) Ask(q Question) Action {
	if c.check(); c.turns == 0 {
		return q.Options[0]
	}
	c.turns--
	return q.Options[1+c.r.IntN(len(q.Options)-1)]
}

func TestEveryForceHasALegalArmyAndLawfulCommands(t *testing.T) { // LINK-2 LINK-4 LINK-5 LINK-8 LINK-10
	r := rand.New(rand.NewPCG(1, 2))
	staffs := [][2]string{
		{"", ""}, {"nero", "mago"}, {"varro*", "hannibal mago"}, {"varro* paulus*", "hasdrubal mago gisgo"},
		{"varro* nero", "hannibal gisgo"}, {"varro* paulus* nero scipio-africanus", "hannibal hasdrubal mago gisgo"}, {"nero scipio-africanus", "gisgo"},
	}
	for units := 1; units <= 50; units++ {
		for i, staff := range staffs {
			for _, at := range []string{"rome", "zama", "boii"} {
				elephants := min(units, (units+i)%5)
				s := meeting(at, fmt.Sprintf("rome %s %d %s; carthage %[1]s %[4]d+%d %s", at, units, staff[0], units-elephants, elephants, staff[1]))
				for side := range game.Nobody {
					s.pickHost(&changer{dicer{r: r}, 4, func() {
						if err := s.auditHost(side); err != nil {
							t.Fatalf("%d units at %s: %v", units, at, err)
						}
					}}, side)
					army, own := s.order(side), [2]int{}
					for _, u := range army.Elements {
						if u.Tag <= tagElephant {
							own[u.Tag]++
						} else if u.General && u.Command == 0 {
							t.Errorf("%d units under %s at %s: the commander rides with temporary troops", units, staff[side], at)
						}
					}
					u := s.Army(side).Units
					if err := army.Check(); err != nil || units <= 30 && own != [2]int{2 * int(u.Regular), int(u.Elephants)} {
						t.Errorf("%v under %s at %s are %v elements: %v", u, staff[side], at, own, err)
					}
				}
			}
		}
	}
}

func TestRomanCommands(t *testing.T) { // LINK-10, example 12
	army := meeting("arpi", "rome arpi 13 varro* paulus* nero; carthage arpi 1").order(Rome)
	for shares, legal := range map[[3]int]bool{{13, 13, 0}: true, {11, 10, 5}: true, {10, 10, 6}: true, {12, 10, 4}: false, {9, 9, 8}: false} {
		for i := range army.Elements {
			army.Elements[i].Command, army.Elements[i].General = 0, false
		}
		next := 0
		for c, n := range shares {
			for i := range n {
				army.Elements[next].Command, army.Elements[next].General = c, i == 0
				next++
			}
		}
		if err := army.Check(); (err == nil) != legal {
			t.Errorf("%v: %v", shares, err)
		}
	}
}

func TestWhatTheTableIsTold(t *testing.T) { // LINK-12 LINK-19 LINK-26 LINK-27 LINK-28 LINK-29 LINK-30 LINK-33
	s := meeting("arpi", "rome arpi 4 varro; carthage arpi 4+1 hannibal mago; hand rome 6 42 59; hand carthage 20 16")
	s.Battle.Via, s.Battle.Cornered = Pass, true
	b := linked{s}.Open().(*dba.State)
	rome, carthage := &b.Armies[Rome], &b.Armies[Carthage]
	// Rome cannot use Maharbal, and Carthage has no allies to lose.
	if rome.Cards != dba.ElephantFright || rome.Playable != dba.ElephantFright|dba.Spy || rome.Hand != 3 ||
		carthage.Cards != dba.Spy || carthage.Playable != dba.Marharbal|dba.Spy|dba.AllyDeserts || b.Unseen != MaxCards {
		t.Errorf("Rome holds %04b of %04b, and Carthage %04b of %04b", rome.Cards, rome.Playable, carthage.Cards, carthage.Playable)
	}
	if want := []dba.General{{Name: "Hannibal", Rating: 4, Double: true}, {Name: "Mago", Rating: 2}}; !slices.Equal(carthage.Generals, want) {
		t.Errorf("Carthage's generals are %+v", carthage.Generals)
	}
	if carthage.ExtraDice != 1 || rome.ExtraDice != 0 || !carthage.Cornered || rome.Cornered || b.Attacker != Carthage || b.Width != 4800*dba.Pace || b.Depth != 2400*dba.Pace {
		t.Errorf("the battle is %+v", b.Battle)
	}
}

// settler is a table that settles each battle in one way, and answers all else at random.
type settler struct {
	dicer
	settle func(game.Battle) game.Report
}

func (s *settler) Fight(b game.Battle) game.Report { return s.settle(b) }

// anyResult enters random numbers until the battle accepts them.
func anyResult(b game.Battle, r *rand.Rand) game.Report {
	for terms := b.Terms(); ; {
		report := game.Report{Winner: game.Side(r.IntN(2)), Ending: uint8(r.IntN(len(terms.Endings)))}
		for i, tally := range terms.Tallies {
			report.Counts[i] = uint8(r.IntN(tally.Max+1) * r.IntN(2))
		}
		if _, err := b.Account(report); err == nil {
			return report
		}
	}
}

func TestNoWayOfSettlingABattleCreatesUnits(t *testing.T) { // LINK-20
	start, battles := New(onTable.Setup), 0
	for seed := range uint64(500) {
		s := *start
		table := &settler{dicer: dicer{r: rand.New(rand.NewPCG(seed, 0)), state: &s}}
		table.settle = func(b game.Battle) game.Report {
			if battles++; seed%2 == 0 {
				return b.Estimate(table)
			}
			return anyResult(b, table.r)
		}
		for table.luck.Reset(seed); !s.over; {
			before, phase := s.everyUnit(), s.Phase
			if s.Step(table); s.Audit() != nil || s.auditCheckpoint() != nil {
				t.Fatalf("seed %d: %v, %v in %s", seed, s.Audit(), s.auditCheckpoint(), must(s.Save()))
			}
			for side, now := range s.everyUnit() {
				if phase >= Marching && now.Minus(before[side]).Count() > 0 {
					t.Fatalf("seed %d: the %s made %v of %v", seed, phaseNames[phase], now, before[side])
				}
			}
		}
	}
	if battles < 300 {
		t.Errorf("only %d battles were tried", battles)
	}
}

func (s *State) everyUnit() (units [2]Units) {
	for side := range game.Nobody {
		for at := range s.Occupied(side).All {
			units[side] = units[side].Plus(s.UnitsIn(side, at))
		}
	}
	return units
}

func engineOf(s *State) game.Engine {
	return game.Adapt(s, func(string) (game.Player[Action], error) { return firstOption{}, nil }, venue)
}

// The map gets back what is left standing on the table, and loses the cards played there.
func TestABattleOnScreenComesBackToTheMap(t *testing.T) { // LINK-20 LINK-27 LINK-28 LINK-30
	s := meeting("arpi", "rome arpi 3 varro; carthage arpi 3+1 hannibal; marks carthage terventum; hand rome 20 13; hand carthage 6 59 16")
	for seed := range uint64(4) {
		r, p := rand.New(rand.NewPCG(seed, 0)), engineOf(s).Start(nil)
		var sheet *scene.Sheet
		var played []string
		watch := func(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
			if e.Sheet != nil {
				sheet = e.Sheet
			}
			if e.Kind == scene.EventCard {
				played = append(played, e.Card)
			}
		}
		for range 2 {
			p, _, _ = p.Apply("settle computer", watch)
		}
		for sheet == nil {
			var value string
			if p.Need().Type == game.Answer {
				value = must(p.Suggest(ai.Normal, nil, r.Uint64()))
			} else {
				value = p.Chance(r)
			}
			var err error
			if p, _, err = p.Apply(value, watch); err != nil {
				t.Fatal(err)
			}
		}
		rows, view := sheet.Sections[0].Rows, p.Scene(scene.Spectator)
		for side, cell := range rows[len(rows)-1].Cells[1:] {
			if left := view.Armies[side].Tracks[2].Value; left > 3+side || left != number(strings.Fields(cell)[0]) {
				t.Errorf("seed %d: the sheet sends back %s, and the map has %d", seed, cell, left)
			}
		}
		if view.Armies[Rome].Held != 1 || view.Armies[Carthage].Held != 1 {
			t.Errorf("seed %d: the hands are %+v after %v", seed, view.Armies, played)
		}
	}
}

// library has one scenario, whatever is asked of it.
type library struct {
	match.Library
	scenario *match.Scenario
}

func (l library) Parse(string, ...scenario.Override) (*match.Scenario, error) { return l.scenario, nil }

func TestSavingUndoAndExportInMidBattle(t *testing.T) { // LINK-1 LINK-17
	s, file := meeting("arpi", "rome arpi 5 varro; carthage arpi 4 hannibal; hand rome 13; hand carthage 16; spent 6 6; spent 20 20; spent 59 59"), must(files.Builtin("hannibal"))
	s.Phase = Arraying
	lib, drive := library{scenario: &match.Scenario{Head: file.Head, Source: file.Source, Engine: engineOf(s)}}, match.Seeded(1)
	m := must(must(match.New(lib.scenario, [2]string{match.Human, match.Human})).Advance(drive))
	say := func(action string) {
		side := m.Position().Need().Side
		m = must(m.Act(side, m.Version(side.Viewer()), []string{action}, drive))
	}
	unseen := m.Version(Rome.Viewer())
	if say("field own cv 1"); m.Version(Rome.Viewer()) != unseen {
		t.Error("Rome can tell that Carthage is changing its army")
	}
	undone := 0
	for n := range 40 {
		action, before := must(m.Position().Suggest(ai.Normal, nil, uint64(n))), m.Position()
		if before.Need().Kind == "settle" {
			action = "settle screen"
		}
		say(action)
		if side := before.Need().Side; before.Scene(0).Battle != nil && m.View(side.Viewer()).Undo {
			back := must(m.Undo(side, m.Version(side.Viewer()), drive))
			if undone++; !reflect.DeepEqual(back.Position().Scene(0).Battle.Scene.Pieces, before.Scene(0).Battle.Scene.Pieces) {
				t.Fatalf("undoing %q does not restore the table", action)
			}
		}
	}
	var saved bytes.Buffer
	if err := must(m.File()).Write(&saved); err != nil {
		t.Fatal(err)
	}
	f := must(match.Read(&saved))
	opened, _, err := match.Open(f, lib)
	if err != nil || f.Verify(lib) != nil || undone == 0 {
		t.Fatalf("opening: %v; verifying: %v; %d moves undone", err, f.Verify(lib), undone)
	}
	if !reflect.DeepEqual(opened.Position().Scene(0).Battle.Scene.Pieces, m.Position().Scene(0).Battle.Scene.Pieces) || opened.Position().Need() != m.Position().Need() {
		t.Error("the exported battle is not the one that was left")
	}
}

func TestSeeingTheEnemysArmyCannotBeUndone(t *testing.T) { // LINK-17
	s, drive := meeting("arpi", "rome arpi 5 varro; carthage arpi 4 hannibal; hand rome 13; hand carthage 16"), match.Seeded(1)
	s.Phase = Arraying
	m := must(must(match.New(&match.Scenario{Head: must(files.Builtin("hannibal")).Head, Engine: engineOf(s)}, [2]string{match.Human, match.Human})).Advance(drive))
	act := func(m *match.Match, side game.Side, actions ...string) *match.Match {
		return must(m.Act(side, m.Version(side.Viewer()), actions, drive))
	}
	m = act(m, Carthage, "done")
	changed := act(m, Rome, "psiloi 1")
	if !changed.View(Rome.Viewer()).Undo {
		t.Error("a change to the army cannot be undone")
	}
	for way, after := range map[string]*match.Match{
		"by itself":    act(changed, Rome, "done"),
		"in a list":    act(m, Rome, "psiloi 1", "done"),
		"by the order": must(changed.SetOrders(Rome, map[string]string{AskArmy: game.Judge}, drive)),
	} {
		if kind := after.Position().Need().Kind; kind != "settle" || after.View(Rome.Viewer()).Undo {
			t.Errorf("with its army accepted %s, Rome is asked %q and may undo: %v", way, kind, after.View(Rome.Viewer()).Undo)
		}
	}
}

func TestOrdersSettleBattlesBySizeAndSpareThePicking(t *testing.T) { // LINK-1 LINK-3
	file := must(files.Builtin("hannibal"))
	for units, asked := range map[int]bool{3: false, 4: true} {
		s := meeting("arpi", fmt.Sprintf("rome arpi 9 varro; carthage arpi %d mago; hand rome 13", units))
		s.Phase = Arraying
		m := must(match.New(&match.Scenario{Head: file.Head, Engine: engineOf(s)}, [2]string{match.Human, match.Human}))
		for side := range game.Nobody {
			m = must(m.SetOrders(side.Other(), map[string]string{orderSmall: "quick"}, match.Seeded(1)))
		}
		if kind := m.Position().Need().Kind; (kind == AskArmy) != asked || kind == "settle" {
			t.Errorf("with %d units the game asks %q", units, kind)
		}
	}
}

func TestQuickOddsShowEachSideItsOwnChance(t *testing.T) { // LINK-34
	c := must(casetest.Parse("case odds\noption battles dba; carthage ariminum 10 hannibal; rome falerii 2 varro; march 1; move falerii; asks rome settle"))[0]
	for _, side := range [...]string{"rome", "carthage"} {
		choices := must(caseRules.Play(c, io.Discard)).Question().Choices
		quick := choices[slices.IndexFunc(choices, func(c scene.Choice) bool { return c.Odds != nil })]
		wins := 0.0
		for _, o := range quick.Odds.Outcomes {
			own := strings.HasPrefix(o.Name, side)
			if own != (o.Worth > 0) {
				t.Errorf("%q is worth %d to %s", o.Label, o.Worth, side)
			} else if own {
				wins += o.Chance
			}
		}
		if want := fmt.Sprintf("you win about %.0f%%", 100*wins); !strings.Contains(quick.Hint, want) || wins > 0.5 != (side == "carthage") {
			t.Errorf("%s reads %q, and the odds say %q", side, quick.Hint, want)
		}
		c.Statements = append(c.Statements, statements("settle quick")...)
	}
}

func TestQuickOddsFollowTheNumbers(t *testing.T) { // LINK-34
	last := 0
	for _, units := range []int{2, 6, 8, 10} {
		s := meeting("arpi", fmt.Sprintf("rome arpi 6 varro; carthage arpi %d hasdrubal", units))
		chance := s.Chance(new(s.Army(Carthage)), new(s.Army(Rome)))
		if chance <= last || chance > 99 {
			t.Errorf("%d units win %d%% of battles, and fewer won %d%%", units, chance, last)
		}
		var luck dicer
		wins := 0
		for seed := range uint64(1000) {
			luck.luck.Reset(seed)
			wins += int(s.estimate(&luck).Winner)
		}
		if last = chance; wins < 10*chance-50 || wins > 10*chance+50 {
			t.Errorf("%d units win %d of 1000 at odds of %d%%", units, wins, chance)
		}
	}
}

func TestTheLargestArmiesFindRoomOnTheTable(t *testing.T) { // LINK-5
	s := meeting("rome", "rome rome 50 varro* nero; carthage rome 30+4 hannibal; hand rome 13; hand carthage 16; spent 6 6; spent 20 20; spent 59 59")
	if n := s.Fielded(Rome).Count(); n != dba.MaxElements {
		t.Errorf("Rome fields %d elements", n)
	}
	r, p := rand.New(rand.NewPCG(1, 0)), game.Adapt(linked{s}.Open().(*dba.State), ai.Players(dbabot.New)).Start(nil)
	for p.Need().Kind != dba.AskMove {
		var value string
		if p.Need().Type == game.Answer {
			value = must(p.Suggest(ai.Normal, nil, 0))
		} else {
			value = p.Chance(r)
		}
		p, _, _ = p.Apply(value, nil)
	}
	if pieces := len(p.Scene(scene.Spectator).Pieces); p.Audit() != nil || pieces < s.Fielded(Rome).Count()+s.Fielded(Carthage).Count() {
		t.Errorf("%d pieces are on the table: %v", pieces, p.Audit())
	}
}
