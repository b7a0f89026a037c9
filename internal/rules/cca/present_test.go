package cca

import (
	"slices"
	"testing"
)

func TestALineAdvancesInOneClick(t *testing.T) { // CCA-94
	for _, c := range []struct {
		position string
		left     []string
	}{
		{"rome MI E4 E5 E6 E7; carthage MI F3", []string{"move E5 F4", "move E6 F5", "move E7 F6"}},
		{"starts carthage; carthage MI E4 E5 E6 E7; rome MI D7", []string{"move E4 D4", "move E5 D5", "move E6 D6"}},
	} {
		p, err := playCase("\t" + c.position + "\n\tplay line-command; order E4 E5 E6 E7")
		if err != nil {
			t.Fatal(err)
		}
		shortcuts := p.Question().Shortcuts
		if len(shortcuts) != 2 || !slices.Equal(shortcuts[0].Actions, c.left) {
			t.Fatalf("%s: the shortcuts are %v, want %v on the left", c.position, shortcuts, c.left)
		}
		for _, action := range c.left {
			if p, _, err = p.Apply(action, nil); err != nil {
				t.Fatalf("%s: %v", action, err)
			}
		}
	}
}
