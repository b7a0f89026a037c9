package spqr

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
	"punica/internal/scenario"
	"punica/internal/scene"
)

// AFR-1, AFR-2 and AFR-50: the counters add up to the published totals, but for Rome's Size.
func TestArmyTotals(t *testing.T) {
	baecula, ilipa := [2][4]int{{110, 354, 623, 57}, {55, 243, 340, 57}}, [2][4]int{{150, 482, 819, 55}, {106, 466, 650, 56}}
	for id, want := range map[string][2][4]int{"baecula": baecula, "baecula-encounter": baecula, "ilipa": ilipa, "ilipa-free": ilipa} {
		var got [2][4]int
		for _, k := range battle(t, id).Setup.Counters[1:] {
			if sum := &got[k.Side]; k.Type != EL {
				*sum = [4]int{sum[0] + 1, sum[1] + k.Size, sum[2] + k.Points(), sum[3] + k.TQ}
			}
		}
		for side := range got {
			got[side][3] = (20*got[side][3]/got[side][0] + 1) / 2
		}
		if got != want {
			t.Errorf("%s has units, Size, points and tenths of mean TQ %v, want %v", id, got, want)
		}
	}
}

// AFR-3 and SPQR-99.
func TestLeadersPoints(t *testing.T) {
	s := New(battle(t, "ilipa").Setup)
	for key, want := range map[string]int{"scipio": 30, "silanus": 25, "cassius": 3, "rebilo": 2, "gisco": 20, "attenes": 15} {
		if got := s.LeaderPoints(s.staffKeys[key]); got != want {
			t.Errorf("%s is worth %d, want %d", key, got, want)
		}
	}
}

// AFR-4, AFR-6 and AFR-35, with example 9.
func TestMaps(t *testing.T) {
	hill, plain := battle(t, "baecula").Setup, battle(t, "ilipa").Setup
	cliffs := 0
	for _, h := range hill.Hexes {
		for _, edge := range hill.At(h).Edges {
			cliffs += count(edge == Cliff)
		}
	}
	if len(hill.Hexes) != 1485 || cliffs != 2*61 || hill.Name(hill.Next(hill.byName["2020"], E)) != "2019" {
		t.Errorf("Baecula has %d hexes and %d cliffs, or its columns run east", len(hill.Hexes), cliffs/2)
	}
	for pair, want := range map[[2]string]int{{"z3801", "c1404"}: 1, {"z1901", "c3304"}: 2, {"z3215", "c2016"}: 27} {
		if got := plain.Distance(plain.byName[pair[0]], plain.byName[pair[1]]); got != want {
			t.Errorf("%v are %d apart, want %d", pair, got, want)
		}
	}
}

// SPQR-66, example 5.
func TestSizeShift(t *testing.T) {
	for _, c := range [][4]int{{5, 4, 1, 1}, {4, 5, 1, 0}, {2, 5, 1, -1}, {11, 5, 1, 2}, {5, 4, 0, 0}, {4, 5, 0, -1}, {11, 5, 0, 1}} {
		if got := sizeShift(c[0], c[1], c[2] == 1); got != c[3] {
			t.Errorf("%v: the shift is %d", c, got)
		}
	}
}

// SPQR-68 (example 6), AFR-6 (example 6) and SPQR-98.
func TestColumns(t *testing.T) {
	for position, want := range map[string]int{
		"rome HA 2620 charging, HA 2621 charging; carthage PH 2520/2521, PH 2518/2519, PH 2522/2523": 1,
		"rome HA 2620 charging, HA 2621 charging; carthage PH 2520/2521":                             5,
		"battle baecula; put V-HA-a 3214 charging":                                                   5,
		"battle baecula; put V-HA-a 2011 charging, MAMI-1 1911":                                      5,
		"battle baecula; put V-HA-a 2015 charging, MAMI-1 1915":                                      7,
	} {
		s := laidOut(t, position)
		var c Combat
		for id := range s.Armies[0].Units {
			if foes := s.Targets(id); s.Marked(id) {
				s.Join(&c, Attackers, id)
				s.Join(&c, Defenders, foes.ids[foes.n-1])
			}
		}
		if got := s.Weigh(&c).Column; got != want {
			t.Errorf("%s: column %d, want %d", position, got, want)
		}
	}
}

// SPQR-60: a line pairs off, and can be regrouped.
func TestGrouping(t *testing.T) {
	s := laidOut(t, "rome HA 2620 charging, HA 2621 charging, HA 2622 charging; carthage MI 2520, MI 2521")
	sizes := func() (sizes []int) {
		cs := new(Combats)
		s.Group(cs)
		for _, c := range cs.All() {
			sizes = append(sizes, c.Parties[Attackers].Len(), c.Parties[Defenders].Len())
		}
		return sizes
	}
	if got := sizes(); !slices.Equal(got, []int{1, 1, 2, 1}) {
		t.Errorf("the combats are %v", got)
	}
	s.pins.add(pair{2, s.Top(s.byName["2520"])})
	if got := sizes(); !slices.Equal(got, []int{2, 1, 1, 1}) {
		t.Errorf("after regrouping the combats are %v", got)
	}
}

// AFR-32 and AFR-33, example 3.
func TestAutomaticEnd(t *testing.T) {
	for exited, want := range map[int]game.Side{171: 1, 170: 0} {
		s := New(battle(t, "baecula").Setup)
		if _, over := s.verdict(); over {
			t.Fatal("the game is over with units outside the camp")
		}
		for id := range s.Armies[1].Units {
			if !strings.HasPrefix(s.Counters[id].Key, "PHX") {
				s.takeOff(id, Exited)
			}
		}
		s.Tallies[1] = Tally{Stance: Run, Exited: exited, Lost: 94}
		s.Put(s.unitKeys["ibli-1"], 0, Pose{At: s.byName["2922"]})
		s.Units[s.unitKeys["ibli-1"]].Flags = Routed
		if r, over := s.verdict(); !over || r.Winner != want {
			t.Errorf("with %d away against 170, the result is %+v", exited, r)
		}
	}
}

// SPQR-101.
func TestAnAgreedBidLowersTheLevelOfEitherStance(t *testing.T) {
	armies := battle(t, "baecula", scenario.Override{Key: "sides.carthage.bid", Value: "30"}, scenario.Override{Key: "sides.rome.bid", Value: "5"}).Setup.Armies
	printed := battle(t, "baecula").Setup.Armies
	if got, want := [4]int{armies[0].Level, armies[0].HoldLevel, armies[1].Level, armies[1].HoldLevel}, [4]int{printed[0].Level - 5, 0, 70, 105}; got != want {
		t.Errorf("the levels are %v, want %v", got, want)
	}
}

// AFR-30 and SPQR-101: a guess keeps neither the stance nor the bid.
func TestRedrawForgetsSecrets(t *testing.T) {
	seen := map[Stance]bool{}
	for seed := range uint64(20) {
		s := New(battle(t, "baecula").Setup)
		s.Tallies[1].Stance, s.bids[1] = Run, Action{Verb: Bid, Points: 17}
		s.Redraw(0, rand.New(rand.NewPCG(seed, 0)))
		if seen[s.Tallies[1].Stance] = true; s.bids[1].Points == 17 {
			t.Fatal("the bid survives a redraw")
		}
	}
	if len(seen) != 2 {
		t.Errorf("the guesses at the stance are %v", seen)
	}
}

// Every tool of every line drafts a list that can be played to its end.
func TestLineGestures(t *testing.T) {
	for _, position := range []string{"battle ilipa; acts scipio", "battle ilipa; acts mago; on 1", "battle baecula; acts scipio", "battle sucro; acts laelius"} {
		s := laidOut(t, position)
		start := game.Adapt(s, nil).Start(nil)
		set := slices.MaxFunc(start.Question().Handling.Sets, func(a, b scene.Set) int { return len(a.Pieces) - len(b.Pieces) })
		to := s.Name(s.Next(s.Next(s.Units[s.unitKeys[strings.ToLower(set.Pieces[0])]].At, NE), NW))
		for _, tool := range start.Draft(scene.Stroke{Pieces: set.Pieces}).Tools {
			draft := start.Draft(scene.Stroke{Pieces: set.Pieces, Tool: tool.Key, Way: []scene.Waypoint{{Cell: pick(to == "", "4005", to)}}})
			if tool.Key == "forward" && len(draft.Ghosts) < len(set.Pieces) {
				t.Errorf("%s: only %d of %d go forward", position, len(draft.Ghosts), len(set.Pieces))
			}
			p, r := start, rand.New(rand.NewPCG(1, 1))
			for _, action := range draft.Actions {
				var err error
				for err == nil && p.Need().Kind != AskOrder {
					if p.Need().Type == game.Answer {
						p, _, err = p.Apply(p.Question().Choices[0].Action, nil)
					} else {
						p, _, err = p.Apply(p.Chance(r), nil)
					}
				}
				if p, _, err = p.Apply(action, nil); err != nil {
					t.Fatalf("%s, %s: %q: %v", position, tool.Key, action, err)
				}
			}
		}
	}
}

func TestDraftEndsFacingAsAsked(t *testing.T) {
	start := game.Adapt(laidOut(t, "battle sucro; acts drusus"), nil).Start(nil)
	for heading := 0; heading < 36000; heading += 6000 {
		draft := start.Draft(scene.Stroke{Pieces: []string{"I-RC-b"}, Tool: "move", Way: []scene.Waypoint{{Cell: "2218", Heading: &heading}}})
		if len(draft.Headings) != 6 || len(draft.Ghosts) != 1 || *draft.Ghosts[0].Heading != heading {
			t.Errorf("asked to face %d, the draft is %q, with the headings %v", heading, draft.Label, draft.Headings)
		}
	}
}

func TestOdds(t *testing.T) {
	// Column 7 gives 2 hits on 0 to 6 and 3 above. Two bring the defender to the brink, which it fails 4 times in 10.
	odds, err := Odds("mi", "MI", []scenario.Override{{Key: "charge", Value: "off"}, {Key: "defender.hits", Value: "2"}})
	if err != nil || math.Abs(odds.Outcomes[0].Chance+odds.Outcomes[1].Chance-(0.3+0.7*0.4)) > 1e-9 {
		t.Errorf("the odds are %+v (%v)", odds.Outcomes, err)
	}
	if _, err := Odds("LC", "EL", nil); err == nil {
		t.Error("cavalry attacks the front of an elephant")
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for override, want := range map[string]string{
		"sides.rome.units.legion.at=2307-2310":     "need 8 hexes",
		"sides.rome.units.horse.at=[2307, 9999]":   "not a hex of this map",
		"sides.rome.units.horse.at=[2307, 2316]":   "cannot share",
		"sides.rome.units.horse.counters=IX-RC":    "no legion",
		"sides.rome.leaders.Laelius.rank=general":  "needs \"rank: commander\"",
		"map.sheets={rows: 0-99, columns: 0-99}":   "too large",
		"sides.carthage.lines.horse.troops=camels": "unknown troop",
	} {
		key, value, _ := strings.Cut(override, "=")
		if _, err := testReader.Builtin("sucro", scenario.Override{Key: key, Value: value}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", override, err, want)
		}
	}
}

func TestTheManualsExampleReads(t *testing.T) {
	page, err := os.ReadFile("../../../docs/scenarios/spqr.md")
	if err != nil {
		t.Fatal(err)
	}
	sc, err := testReader.Parse(string(regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(page)[1]))
	if err != nil || len(sc.Setup.Counters) != 1+10 {
		t.Fatalf("the example does not give its ten units: %v", err)
	}
}

// chartOf returns the cells of the table under a heading of the rulebook, without its first two lines.
func chartOf(t *testing.T, id string) (rows [][]string) {
	t.Helper()
	page, err := os.ReadFile("../../../docs/rules/spqr.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rule, _ := strings.Cut(string(page), "### "+id+" ")
	rule, _, _ = strings.Cut(rule, "\n#")
	for line := range strings.Lines(rule) {
		if strings.HasPrefix(line, "|") {
			rows = append(rows, strings.Split(strings.ReplaceAll(strings.Trim(line, "|\n"), " ", ""), "|"))
		}
	}
	if len(rows) < 12 {
		t.Fatalf("%s has a table of %d lines", id, len(rows))
	}
	return rows[2:]
}

// SPQR-64, SPQR-65 and SPQR-69: every cell that a player reads is the one that is played.
func TestChartsAreTheRulebooks(t *testing.T) {
	typeOf := func(name string) int { return slices.Index(typeNames, strings.TrimSuffix(name, "†")) }
	for _, row := range chartOf(t, "SPQR-64") {
		for i, attacker := range []Type{PH, HI, LG, MI, LI, HC, LN, LC, EL} {
			c := clashChart[typeOf(row[0])][attacker]
			if got := fmt.Sprintf("%d/%d/%d", c[Front], c[Flank], c[Rear]); got != strings.Replace(row[i+1], "x", "0", 1) {
				t.Errorf("%s against %s is %s, want %s", typeNames[attacker], row[0], got, row[i+1])
			}
		}
	}
	for _, row := range chartOf(t, "SPQR-65") {
		var want [3]uint16
		for i, cell := range row[1:] {
			for name := range strings.FieldsFuncSeq(cell, func(c rune) bool { return c == ',' }) {
				want[i] |= 1 << typeOf(name)
				want[2] |= uint16(count(strings.HasSuffix(name, "†"))) << typeOf(name)
			}
		}
		if a := typeOf(row[0]); want != [3]uint16{attackerSuperior[a], defenderSuperior[a], needsMissiles[a]} {
			t.Errorf("the superiority of %s is not %v", row[0], row[1:])
		}
	}
	for face, row := range chartOf(t, "SPQR-69") {
		for i, want := range row[1:] {
			if hits := (Clash{Column: i + 1, Superior: Neither}).Hits(face); fmt.Sprintf("%d/%d", hits[0], hits[1]) != want {
				t.Errorf("a %d on column %d gives %v, want %s", face, i+1, hits, want)
			}
		}
	}
}
