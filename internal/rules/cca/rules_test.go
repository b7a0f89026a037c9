package cca

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/hex"
	"punica/internal/scene"
)

// stateOf lays out a position in the language of cases.
func stateOf(t *testing.T, position string) *State {
	t.Helper()
	cases, err := casetest.Parse("case in a test\n" + position)
	if err != nil {
		t.Fatal(err)
	}
	return arrange(cases[0].Statements, nil)
}

// CCA-1, CCA-2 and CCA-3.
func TestBoard(t *testing.T) {
	rows := map[byte]int{}
	for _, name := range Board.Names() {
		rows[name[0]]++
	}
	if want := (map[byte]int{'A': 13, 'B': 12, 'C': 13, 'D': 12, 'E': 13, 'F': 12, 'G': 13, 'H': 12, 'I': 13}); !maps.Equal(rows, want) {
		t.Errorf("the rows are %v, want %v", rows, want)
	}
	for from := range Board.All {
		// Distance is the fewest steps.
		for reached, steps := from.Set(), 1; reached != Board; steps++ {
			next := reached.Touching().Less(reached)
			for to := range next.All {
				if Distance(from, to) != steps {
					t.Fatalf("%v to %v is %d steps, but its distance is %d", from, to, steps, Distance(from, to))
				}
			}
			reached = reached.Or(next)
		}
	}
	left, centre, right := Bottom.Section(0), Bottom.Section(1), Bottom.Section(2)
	if left.Count() != 41 || centre.Count() != 41 || right.Count() != 41 {
		t.Errorf("the sections have %d, %d and %d hexes, want 41 each", left.Count(), centre.Count(), right.Count())
	}
	if shared := centre.And(left.Or(right)); shared != hexesOf("A5", "A9", "C5", "C9", "E5", "E9", "G5", "G9", "I5", "I9") {
		t.Errorf("the hexes in two sections are %v", shared.Names())
	}
}

// CCA-6: a long run of throws shows each face about as often as any other.
func TestDieIsFair(t *testing.T) {
	var luck game.Luck
	luck.Reset(1)
	counts := map[string]int{}
	for _, face := range luck.Roll(game.Roll{Die: battleDice, Count: 6000}) {
		counts[Face(face).String()]++
	}
	for _, face := range []string{"light", "medium", "heavy", "helmet", "flag", "sword"} {
		if n := counts[face]; n < 900 || n > 1100 {
			t.Errorf("%s came up %d times in 6000", face, n)
		}
	}
}

// CCA-38: every case to range 3, in all four mirror images, with every one or two obstacles near the line.
func TestSightTable(t *testing.T) {
	type at = hex.Coord
	for _, line := range []struct {
		target at
		// blockers lists the sets of obstacles that block it.
		blockers [][]at
	}{
		{at{X: 4}, [][]at{{{X: 2}}}},
		{at{X: 2, Y: 2}, [][]at{{{X: 1, Y: 1}}}},
		{at{X: 3, Y: 1}, [][]at{{{X: 2}, {X: 1, Y: 1}}}},
		{at{Y: 2}, [][]at{{{X: -1, Y: 1}, {X: 1, Y: 1}}}},
		{at{X: 6}, [][]at{{{X: 2}}, {{X: 4}}}},
		{at{X: 3, Y: 3}, [][]at{{{X: 1, Y: 1}}, {{X: 2, Y: 2}}}},
		{at{X: 5, Y: 1}, [][]at{{{X: 2}}, {{X: 3, Y: 1}}}},
		{at{X: 4, Y: 2}, [][]at{{{X: 1, Y: 1}}, {{X: 3, Y: 1}}}},
		{at{X: 1, Y: 3}, [][]at{{{X: 1, Y: 1}}, {{Y: 2}}}},
	} {
		s, from := stateOf(t, "rome LB E7"), hexOf("E7")
		for _, sign := range []at{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			place := func(o at) Hex { return HexAt(from.Coord().Add(at{X: o.X * sign.X, Y: o.Y * sign.Y})) }
			to := place(line.target)
			for a := range from.Within(3).All {
				for b := range from.Within(3).All {
					s.obstacles = a.Set().With(b)
					blocked := slices.ContainsFunc(line.blockers, func(set []at) bool {
						return !slices.ContainsFunc(set, func(o at) bool { return !s.obstacles.Has(place(o)) })
					})
					if s.Sees(from, to) == blocked {
						t.Fatalf("from %v to %v past %v and %v: sees is %v", from, to, a, b, blocked)
					}
				}
			}
		}
	}
}

// HIM-13: all but the 40 hexes of the edge can be outflanked.
func TestWhereOutflankingApplies(t *testing.T) {
	inner := 0
	for h := range Board.All {
		s := stateOf(t, "options outflanking; rome MI "+h.String()+"; carthage MI "+strings.Join(h.Neighbours().Names(), " "))
		c := h.Coord()
		if edge := c.Y == 0 || c.Y == 8 || c.X <= 1 || c.X >= 23; s.Outflanked(h) == edge {
			t.Errorf("surrounded on %v, outflanked is %v", h, edge)
		} else if !edge {
			inner++
		}
	}
	if inner != 73 {
		t.Errorf("%d hexes can be outflanked, want 73", inner)
	}
}

// The copies of CCA-87 to CCA-103.
func TestDeck(t *testing.T) {
	want := map[string]uint8{
		"order-two-left": 3, "order-two-centre": 4, "order-two-right": 3,
		"order-three-left": 3, "order-three-centre": 4, "order-three-right": 3,
		"order-four-left": 1, "order-four-centre": 1, "order-four-right": 1, "coordinated-attack": 2, "out-flanked": 2,
		"order-light-troops": 4, "order-medium-troops": 3, "order-heavy-troops": 2, "order-mounted": 1,
		"leadership-any-section": 3, "inspired-left-leadership": 1, "inspired-centre-leadership": 1, "inspired-right-leadership": 1,
		"line-command": 4, "double-time": 2, "mounted-charge": 2, "clash-of-shields": 1, "darken-the-sky": 1,
		"move-fire-move": 2, "rally": 1, "i-am-spartacus": 1, "counter-attack": 2, "first-strike": 1,
	}
	s, got := stateOf(t, "rome MI E7; undealt"), map[string]uint8{}
	for _, key := range s.deck.keys() {
		got[key]++
	}
	if !maps.Equal(got, want) || s.deck.Count() != 60 {
		t.Errorf("the deck has %d cards: %v", s.deck.Count(), got)
	}
}

// CCA-16: a hand and what is drawn into it are its owner's alone; the discards are everyone's.
func TestHandsAreSecret(t *testing.T) {
	p, err := playCase("rome MI E7; carthage MI I1; play line-command; done; asks rome battle; done")
	if err != nil {
		t.Fatal(err)
	}
	if need := p.Need(); need.Type != game.Drawn || !need.Secret {
		t.Fatalf("the turn ends with %+v, want a secret draw", need)
	}
	p, _, err = p.Apply("rally", func(to scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
		if (e.Card != "" || strings.Contains(e.Text, "Rally")) && to != scene.Only(0) {
			t.Errorf("others are told %q", e.Text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, viewer := range scene.Viewers {
		view := p.Scene(viewer)
		for side, army := range view.Armies {
			if shown := len(army.Hand) > 0; shown != (viewer == scene.Viewer(side)) || army.Held != 5 {
				t.Errorf("viewer %d sees %v of side %d's %d cards", viewer, army.Hand, side, army.Held)
			}
		}
		if deck, discards := view.Piles[0], view.Piles[1]; deck.Cards != nil || !slices.Equal(discards.Cards, []string{"line-command"}) {
			t.Errorf("viewer %d sees the deck %v and the discards %v", viewer, deck.Cards, discards.Cards)
		}
	}
}

// CCA-18: play without people stops once each side has had 200 turns, and the game is not over.
func TestTurnCap(t *testing.T) {
	s := stateOf(t, "rome MI A1; carthage MI I13")
	for turns, want := range map[[2]int]bool{{199, 199}: false, {200, 199}: false, {200, 200}: true} {
		s.Turns = turns
		if _, over := s.Result(); over || s.Capped() != want {
			t.Errorf("after %v turns, capped is %v and over is %v", turns, s.Capped(), over)
		}
	}
}

// The log and the refusals link to rules by id, and each link must open one.
func TestRulebookHasEveryRuleCited(t *testing.T) {
	read := func(patterns ...string) (all string) {
		for _, pattern := range patterns {
			files, _ := filepath.Glob(pattern)
			for _, file := range files {
				text, err := os.ReadFile(file)
				if err != nil {
					t.Fatal(err)
				}
				all += string(text)
			}
		}
		return all
	}
	rulebook := read("../../../docs/rules/*.md")
	cited := regexp.MustCompile(`(CCA|HIM)-\d+`).FindAllString(rulebook+read("*.go", "testdata/*.txt"), -1)
	for _, id := range slices.Compact(slices.Sorted(slices.Values(cited))) {
		if n := strings.Count(rulebook, "\n### "+id+" "); n != 1 {
			t.Errorf("the rulebook has %d headings for %s", n, id)
		}
	}
}

// Every statement of a case must be able to fail.
func TestFalseCasesFail(t *testing.T) {
	const start = "goal 1 1; terrain hill A5; rome HI E7; carthage MI F7; order E7; done; "
	if _, err := playCase(start + "only attack E7 F7, done"); err != nil {
		t.Fatal(err)
	}
	for _, ending := range []string{
		"attack E7 F6", "roll light", "draw carthage rally", "asks carthage battle", "asks rome move", "offers fire E7 F7",
		"never done", "only done", "reach attack E7: F7 F6", "refuse CCA-35 done", "refuse CCA-30 fire E7 F7", "why CCA-35 F7",
		"says Retreat", "log attack", "see F7 MI/3", "see F7 empty", "marked ordered F7", "tiles hill", "track Banners 1 0",
		"holds rome rally", "pile Deck 60", "wins rome", "attack E7 F7; turn carthage",
		"attack E7 F7; stand", "attack E7 F7; roll light*4", "attack E7 F7; roll casualty light*5",
		"attack E7 F7; roll medium*5", "attack E7 F7; roll medium*5; wins carthage",
	} {
		if _, err := playCase(start + ending); err == nil {
			t.Errorf("a case passes with %q", ending)
		}
	}
}
