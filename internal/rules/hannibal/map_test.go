package hannibal

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
)

func TestMAP9TheMapInFigures(t *testing.T) {
	s := standard()
	var links [Sea]int
	for at := range s.World.All {
		for _, l := range s.Spaces[at].Links {
			if links[l.Way]++; !slices.Contains(s.Spaces[l.To].Links, Link{at, l.Way}) {
				t.Errorf("MAP-1: no way back from %s to %s", s.Spaces[l.To].Name, s.Spaces[at].Name)
			}
		}
	}
	got := []int{s.World.Count(), s.Lands.Count(), s.Scoring.Count(), s.Ports.Count(), links[Road] / 2, links[Pass] / 2, links[Alps] / 2, links[Strait] / 2}
	if diff := cmp.Diff([]int{96, 22, 18, 34, 166, 4, 4, 2}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMAP10TheOpeningPosition(t *testing.T) {
	s := standard()
	got := []int{
		s.Cities.And(s.Held[Rome]).Count(), s.Cities.And(s.Held[Carthage]).Count(), s.Tribes.And(s.Held[Carthage]).Count(), s.Tribes.Count(),
		s.Markers(Rome).Count(), s.Markers(Carthage).Count(), s.Markable(Rome).Count(), s.Score(Rome), s.Score(Carthage), s.Box.Count(),
	}
	if diff := cmp.Diff([]int{8, 5, 3, 8, 26, 29, 20, 9, 7, 64}, got); diff != "" {
		t.Error(diff)
	}
}

// costs returns the cheapest land route from a space to each that it reaches without some kind of way.
func costs(s *State, from Space, without Way) map[Space]int {
	cost := map[Space]int{from: 0}
	for queue := []Space{from}; len(queue) > 0; queue = queue[1:] {
		for _, l := range s.Spaces[queue[0]].Links {
			n := cost[queue[0]] + l.Way.Cost()
			if old, seen := cost[l.To]; l.Way != without && (!seen || n < old) {
				cost[l.To], queue = n, append(queue, l.To)
			}
		}
	}
	return cost
}

func TestMAP11FourLandMassesEachWithAPort(t *testing.T) {
	s := standard()
	for port, want := range map[string]int{"Rome": 72, "Carthage": 18, "Aleria": 5, "Baleares": 1} {
		if got := len(costs(s, s.at(port), Sea)); got != want || !s.Ports.Has(s.at(port)) {
			t.Errorf("the port %s reaches %d spaces, want %d", port, got, want)
		}
	}
}

func TestMAP12Distances(t *testing.T) {
	s := standard()
	for ends, want := range map[[2]string]int{{"Saguntum", "Taurini"}: 9, {"Saguntum", "Rome"}: 14, {"Rome", "Rhegium"}: 5, {"Icosium", "Carthage"}: 5} {
		if got := costs(s, s.at(ends[0]), Sea)[s.at(ends[1])]; got != want {
			t.Errorf("%v is %d, want %d", ends, got, want)
		}
	}
	for at := range costs(s, s.at("Saguntum"), Alps) {
		if s.Regions[Italy].Has(at) {
			t.Errorf("%s can be reached without crossing the Alps", s.Spaces[at].Name)
		}
	}
}

func TestMAP5Regions(t *testing.T) {
	s := standard()
	got := []int{s.Regions[Spain].Count(), s.Regions[Italy].Count(), s.Regions[Africa].Count(), s.Regions[Sicily].Count()}
	if diff := cmp.Diff([]int{22, 28, 18, 6}, got); diff != "" || s.Spaces[s.at("Emporiae")].Region != NoRegion {
		t.Errorf("Emporiae is in %v; %s", s.Spaces[s.at("Emporiae")].Region, diff)
	}
}

func TestHAN62TheAttritionTable(t *testing.T) {
	want := map[int][9]int{ // by modified die from 0 to 8
		1: {0, 0, 0, 0, 0, 0, 1, 1, 1}, 2: {0, 0, 0, 0, 0, 1, 1, 1, 1}, 3: {0, 0, 0, 0, 1, 1, 1, 2, 2}, 4: {0, 0, 0, 1, 1, 1, 2, 2, 2},
		5: {0, 0, 1, 1, 1, 2, 2, 3, 3}, 6: {0, 0, 1, 1, 1, 2, 2, 3, 3}, 7: {1, 1, 1, 1, 2, 2, 3, 3, 3}, 9: {1, 1, 1, 1, 2, 2, 3, 3, 3},
		10: {1, 1, 1, 2, 2, 3, 3, 4, 4}, 25: {1, 1, 1, 2, 2, 3, 3, 4, 4},
	}
	for size, column := range want {
		for die, losses := range column {
			if got, elephant := Attrition(size, die); got != losses || elephant != (die >= 6) {
				t.Errorf("%d units on a %d lose %d (elephant: %v), want %d", size, die, got, elephant, losses)
			}
		}
	}
}

func TestHAN56TheRetreatTable(t *testing.T) {
	for units, row := range map[int][10]int{4: {0, 0, 1, 1, 2, 2, 2, 3, 4, 4}, 9: {1, 1, 2, 2, 3, 3, 4, 5, 9, 9}} {
		for i, want := range row {
			if got := Rout(units, i-1); got != want {
				t.Errorf("%d units on a %d lose %d, want %d", units, i-1, got, want)
			}
		}
	}
}

func TestHAN47TheBattleDeck(t *testing.T) {
	if BattleDeck.Count() != 48 || game.Count(BattleDeck[FlankLeft:Probe]) != 18 || BattleDeck[Reserve] != 4 || BattleDeck[Envelopment] != 6 {
		t.Errorf("the deck is %v", BattleDeck)
	}
}
