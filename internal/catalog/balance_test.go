package catalog_test

import (
	"testing"

	"punica/internal/catalog"
	"punica/internal/scenario"
)

func TestEveryBuiltinIsMeasuredAsItStands(t *testing.T) {
	for _, s := range library.List() {
		if b := catalog.Measured(s.ID, s.Source); b == nil {
			t.Errorf("%s is new or has changed since its balance was measured: run `go run ./scenarios/measure`", s.ID)
		} else if b.Games == 0 || b.Wins[0]+b.Wins[1]+b.Draws+b.Unfinished != b.Games {
			t.Errorf("the games of %s do not add up: %+v", s.ID, b)
		}
	}
}

func TestOnlyAChangeToPlayOutdatesABalance(t *testing.T) {
	for _, c := range []struct {
		key, value string
		holds      bool
	}{
		{"summary", "Other words.", true},
		{"sides.carthage.summary", "Other words.", true},
		{"guide", "{side: carthage, steps: [{title: Hello, say: Welcome.}]}", true},
		{"sides.carthage.banners", "12", false},
		{"outflanking", "off", false},
		{"terrain.forest", "[E1]", false},
	} {
		changed := open(t, "himera", scenario.Override{Key: c.key, Value: c.value})
		if got := catalog.Measured("himera", changed.Source) != nil; got != c.holds {
			t.Errorf("with %s=%s, the balance holds: %t", c.key, c.value, got)
		}
	}
}
