package lab_test

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"punica/internal/catalog"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

var library catalog.Library

func builtin(t testing.TB, id string, games int, overrides ...scenario.Override) *lab.Study {
	t.Helper()
	sc, err := library.Builtin(id, overrides)
	if err != nil {
		t.Fatal(err)
	}
	return &lab.Study{Settings: []lab.Setting{{Scenario: sc}}, Players: [2]string{"normal", "normal"}, Games: games, Sample: games, Seed: 1}
}

func run(t testing.TB, s *lab.Study, jobs int, each func(*lab.Tally, lab.Round) error) *lab.Tally {
	t.Helper()
	tally, err := lab.Run(t.Context(), s, lab.Local(jobs, nil), each)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

// A rule set whose losses the lab could not read would give an empty heat map, and no error.
func TestLossesAreReadInEveryRuleSet(t *testing.T) {
	var seen []string
	for _, sc := range library.List() {
		if slices.Contains(seen, sc.Rules) {
			continue
		}
		seen = append(seen, sc.Rules)
		t.Run(sc.ID, func(t *testing.T) {
			r := run(t, builtin(t, sc.ID, 1), 1, nil).Report()
			board, lost, placed := sc.Engine.Opening(scene.Spectator).Board, 0.0, 0
			for _, troop := range r.Sample.Troops {
				lost += troop.Lost
			}
			for _, spot := range r.Sample.Falls {
				placed += spot.Units[0] + spot.Units[1]
				var onBoard bool
				switch {
				case board.Table != nil:
					onBoard = spot.Cell == "" && spot.X > 0 && spot.Y > 0 && spot.X < board.Table.Width+r.Sample.Square
				case board.Map != nil:
					onBoard = slices.ContainsFunc(board.Map.Spaces, func(s scene.Space) bool { return s.Name == spot.Cell })
				default:
					onBoard = slices.ContainsFunc(board.Hexes.Cells, func(c scene.Cell) bool { return c.Name == spot.Cell })
				}
				if !onBoard {
					t.Errorf("%+v is not on the board", spot)
				}
			}
			if lost < 2 || float64(placed) < lost || len(r.Sample.Rules) < 5 || r.Length.Median < 1 {
				t.Errorf("%v lost, %d placed and %d rules in %d turns", lost, placed, len(r.Sample.Rules), r.Length.Median)
			}
		})
	}
}

// At Himera each fallen unit or leader is a banner, and those that did not fall are left: two counts apart from the log's.
func TestHimerasLossesMatchItsBannersAndItsRows(t *testing.T) {
	s, rows := builtin(t, "himera", 40), strings.Builder{}
	out, err := lab.NewCSV(&rows, s)
	if err != nil {
		t.Fatal(err)
	}
	r := run(t, s, 2, func(_ *lab.Tally, round lab.Round) error { return out.Add(round) }).Report()
	for i, side := range r.Sides {
		var lost, left float64
		for _, troop := range r.Sample.Troops {
			if troop.Side == side.ID {
				if lost += troop.Lost; troop.Name != "Leaders" {
					left += troop.Fielded * troop.Survival
				}
			}
		}
		if banners := r.Sides[1-i].Tracks["Banners"]; math.Abs(left-side.Left) > 1e-9 || math.Abs(lost-banners) > 0.3 {
			t.Errorf("%s lost %v and kept %v, for %v banners and %v left", side.Name, lost, left, banners, side.Left)
		}
	}

	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	table, err := csv.NewReader(strings.NewReader(rows.String())).ReadAll()
	if err != nil || len(table) != 41 {
		t.Fatalf("%d rows: %v", len(table), err)
	}
	wins := 0
	for i, row := range table[1:] {
		if row[0] != strconv.Itoa(i+1) {
			t.Errorf("row %d is %v", i+1, row)
		}
		if row[slices.Index(table[0], "winner")] == "carthage" {
			wins++
		}
	}
	if wins != r.Wins["carthage"] || !slices.Contains(table[0], "carthage_banners") {
		t.Errorf("%d wins in the rows, and %d in the report, under %v", wins, r.Wins["carthage"], table[0])
	}
}

func TestTextInARowIsNoFormula(t *testing.T) {
	s, rows := builtin(t, "himera", 1), strings.Builder{}
	s.Settings[0].Values = []lab.Value{{Key: "title", Value: "=1+1"}, {Key: "bid", Value: "-2"}}
	out, _ := lab.NewCSV(&rows, s)
	run(t, s, 1, func(_ *lab.Tally, round lab.Round) error { return out.Add(round) })
	if err := out.Flush(); err != nil || !strings.Contains(rows.String(), "\n1,himera,'=1+1,-2,") {
		t.Errorf("got %s: %v", &rows, err)
	}
}

func TestARuleThatIsOffNeverComesIntoPlay(t *testing.T) {
	s := builtin(t, "himera", 30, scenario.Override{Key: "outflanking", Value: "off"})
	s.Against = lab.Baseline(builtin(t, "himera", 30).Settings[0].Scenario, nil)
	rules := run(t, s, 2, nil).Report().Rules
	find := func(id string) lab.RuleChange {
		return rules[slices.IndexFunc(rules, func(r lab.RuleChange) bool { return r.ID == id })]
	}
	if r := find("HIM-14"); !r.Special || r.Share != 0 || r.AgainstShare < 0.1 || r.Title == r.ID {
		t.Errorf("outflanking: %+v", r)
	}
	if r := find("CCA-34"); r.Special || r.Share != 1 || r.AgainstShare != 1 {
		t.Errorf("losses: %+v", r)
	}
}

func TestExamplesAreGamesOfTheStudy(t *testing.T) {
	s, turns := builtin(t, "himera", 30), map[int]int{}
	s.Sample = 0
	tally := run(t, s, 2, func(_ *lab.Tally, round lab.Round) error {
		turns[round[0].Number] = round[0].Turns
		return nil
	})
	examples, err := tally.Examples()
	if err != nil || len(examples) != 2 {
		t.Fatalf("%d examples: %v", len(examples), err)
	}
	r := tally.Report()
	var results []*scene.Result
	for _, example := range examples {
		file, err := match.Read(strings.NewReader(example.File))
		if err != nil {
			t.Fatal(err)
		}
		m, _, err := match.Open(file, library)
		if err != nil || file.Verify(library) != nil || m.View(scene.Spectator).Scene.Turn.Number != turns[example.Number] {
			t.Fatalf("game %d is not the study's: %v", example.Number, err)
		}
		results = append(results, m.Result())
	}
	counts := r.Length.Counts
	furthest := max(r.Length.Median-counts[0].Turns, counts[len(counts)-1].Turns-r.Length.Median)
	if off := turns[examples[1].Number] - r.Length.Median; results[0].Winner != r.Endings[0].Winner || max(off, -off) != furthest {
		t.Errorf("%s / %s, among %+v", examples[0].Why, examples[1].Why, r.Length)
	}
}

// BenchmarkReport is 10,000 games of Himera with their report, on one core and on two.
func BenchmarkReport(b *testing.B) {
	for _, jobs := range []int{1, 2} {
		b.Run(strconv.Itoa(jobs), func(b *testing.B) {
			for b.Loop() {
				s := builtin(b, "himera", 10_000)
				s.Sample = lab.DefaultSample
				tally := run(b, s, jobs, nil)
				dossier := tally.Dossier()
				var err error
				if dossier.Examples, err = tally.Examples(); err != nil {
					b.Fatal(err)
				}
				if err := dossier.WriteHTML(io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
