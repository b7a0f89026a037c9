package cca

import (
	"strings"
	"testing"
)

func TestLoadRefusesImpossiblePositions(t *testing.T) {
	const position = "rome HI E7 E8, leader E7 D7; carthage MI G7; works carthage F1; terrain lake C1; cards 1 1; hand rome rally; hand carthage line-command"
	saved, err := stateOf(t, position).Save()
	if err != nil {
		t.Fatal(err)
	}
	if err := stateOf(t, position).Load(saved); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ from, to, want string }{
		{`{`, `[`, "invalid"},
		{`"version":1`, `"version":2`, "version is 2"},
		{`"active":"rome"`, `"active":"gaul"`, "unknown side"},
		{`"phase":"card"`, `"phase":"lunch"`, "unknown phase"},
		{`"phase":"card"`, `"phase":"move"`, "does not fit"},
		{`"id":"rome"`, `"id":"gaul"`, "not those of the scenario"},
		{`"rally"`, `"joker"`, "unknown card"},
		{`"line-command"`, `"rally"`, "2 copies of Rally"},
		{`["rally"]`, `[]`, "holds 0 cards"},
		{`"E8"`, `"E99"`, "unknown hex"},
		{`"E8"`, `"E7"`, "held twice"},
		{`"E8"`, `"G7"`, "held twice"},
		{`"E8"`, `"C1"`, "where they cannot go"},
		{`"blocks":4`, `"blocks":5`, "have 5 blocks"},
		{`"D7"`, `"E7"`, "a leader cannot be"},
		{`"at":"D7"`, `"at":"D7","fallen":true`, "a dead leader"},
		{`"F1"`, `"F2"`, "siege works or objectives"},
		{`"banners":0`, `"banners":1`, "has earned 0"},
		{`"version":1`, `"version":1,"turn":{"ordered":["A1"]}`, "without its piece"},
	} {
		damaged := strings.Replace(string(saved), test.from, test.to, 1)
		if err := stateOf(t, position).Load([]byte(damaged)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s for %s: got %v, want an error with %q", test.to, test.from, err, test.want)
		}
	}
}
