package cca

import (
	"slices"
	"testing"

	"punica/internal/game"
)

func TestStandingOrders(t *testing.T) {
	const (
		react = "rome HI E7; carthage LI F7; hand carthage first-strike; order E7; attack E7 F7"
		flags = "rome HI E7; carthage MI F7 F6 F8, leader F7; order E7; attack E7 F7; roll flag*3 light*2"
		guard = "options sword_or_flag; rome HI E7; carthage MI F7, leader F7; order E7; attack E7 F7; roll sword flag light*3"
		back  = "rome HI E7; carthage MI F7; order E7; attack E7 F7; roll light*5"
	)
	for _, test := range []struct {
		position string
		orders   map[string]string
		want     string
	}{
		{react, map[string]string{"evade": "always", "first_strike": "never"}, "evade"},
		{react, map[string]string{"evade": "never", "first_strike": "never"}, "stand"},
		{react, map[string]string{"evade": "always", "first_strike": "always"}, "first strike"},
		{flags, map[string]string{"flags": "always"}, "ignore 2"},
		{flags, map[string]string{"flags": "never"}, "ignore 0"},
		{guard, map[string]string{"sword_or_flag": "sword"}, "cancel sword"},
		{guard, map[string]string{"sword_or_flag": "flag"}, "keep flag"},
		{back, map[string]string{"battle_back": "always"}, "battle back"},
		{back, map[string]string{"battle_back": "never"}, "hold"},
	} {
		p, err := playCase(test.position)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := p.Suggest("", test.orders, 1); got != test.want {
			t.Errorf("under %v the answer is %q (%v), want %q", test.orders, got, err, test.want)
		}
	}
}

// CCA-44: whether a defender is asked depends on public facts alone.
func TestFirstStrikeTopicHidesTheHand(t *testing.T) {
	for position, want := range map[string][]game.Topic{
		"carthage MI F7; hand carthage first-strike": {{Key: "first_strike"}},
		"carthage MI F7":             {{Key: "first_strike", Moot: true}},
		"carthage LI F7":             {{Key: "evade"}, {Key: "first_strike", Moot: true}},
		"carthage LI F7; deck rally": {{Key: "evade"}},
	} {
		p, err := playCase("rome HI E7; " + position + "; order E7; attack E7 F7")
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Topics(); !slices.Equal(got, want) {
			t.Errorf("%s: the topics are %v, want %v", position, got, want)
		}
	}
}

func TestOrdersFitTheScenario(t *testing.T) {
	for position, want := range map[string][2]bool{
		"rome HI E7":                        {false, false},
		"rome EL E7":                        {true, false},
		"rome HI E7; options sword_or_flag": {false, true},
	} {
		orders := stateOf(t, position).Orders()
		has := func(key string) bool {
			return slices.ContainsFunc(orders, func(o game.Order) bool { return o.Key == key })
		}
		if got := [2]bool{has("rampage"), has("sword_or_flag")}; got != want {
			t.Errorf("%s: orders for rampage and for sword or flag are %v, want %v", position, got, want)
		}
	}
}
