package hannibal

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"punica/internal/scenario"
)

func TestMistakesAreNamed(t *testing.T) {
	for _, test := range []struct{ path, value, want string }{
		{"provinces.Baetica.spaces.Gades.roads", "Hispalys", "Hispalis"},
		{"provinces.Baetica.spaces.Gades.roads", "Gades", "joined to itself"},
		{"provinces.Baetica.spaces.Gades.passes", "Malaca", "already joined under roads"},
		{"provinces.Baetica.spaces.Gades.lat", "NaN", "needs degrees"},
		{"provinces.Baetica.spaces.Gades.tribe", "on", "a tribe has no walls"},
		{"provinces.Idubeda.spaces.Ilerda.walls", "2", "a city needs a side"},
		{"sides.rome.capital", "Arpi", "Arpi is not a city"},
		{"sides.rome.capital", "Gades", "must start as this side's"},
		{"sides.rome.units.Saguntum", "1", "both sides have units"},
		{"sides.carthage.elephants.Saguntum", "5", "at most 4 elephant"},
		{"sides.rome.generals.Fabius.at", "Enna", "confined to Italy"},
		{"sides.rome.generals.Nero.consul", "on", "at most two consuls"},
		{"sides.carthage.generals.Mago.supreme", "on", "only one general"},
		{"provinces.Etruria.contingent.troops.Sp", "3-1", "a number or a range"},
		{"provinces.Etruria.contingent.troops.Aux", "1", "Ax"},
		{"provinces.Etruria.contingent.troops.Sp", "20", "at most 24 elements"},
		{"provinces.Apulia.contingent.elements", "5", "allow 1 to 4 elements, and must allow 5"},
		{"provinces.Latium.militia_troops.Ax", "1-2", "fixed numbers"},
		{"quick_odds.winner.losses", "3", "six numbers"},
		{"cards.1.effect", "revolts", "did you mean"},
		{"cards.12.side", "rome", "only Carthage"},
		{"cards.61.count", "7", "from 4 to 6"},
	} {
		_, err := files.Builtin("hannibal", scenario.Override{Key: test.path, Value: test.value})
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s=%s: got %v, want %q", test.path, test.value, err, test.want)
		}
	}
}

func TestTheManualsExample(t *testing.T) {
	manual := must(os.ReadFile("../../../docs/scenarios/hannibal.md"))
	example := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindSubmatch(manual)
	s := New(must(files.Parse(string(example[1]), scenario.Override{Key: "resolve", Value: "quick"})).Setup)
	if s.LastTurn != 5 || s.Posts[s.Supreme] != s.at("Taurini").Outside() || s.UnitsIn(Carthage, s.at("Saguntum")).Count() != 0 ||
		s.Cards[16].Count != 3 || s.Provinces[s.provinceNamed("Gallia Cisalpina")].Contingent.Elements != 3 ||
		!s.Controls(Carthage, s.provinceNamed("Gallia Cisalpina")) {
		t.Errorf("the example is not as the manual says: %s", must(s.Save()))
	}
	playRandomly(s, 1, func(s *State) {
		if err := s.Audit(); err != nil {
			t.Fatal(err)
		}
	})
}
