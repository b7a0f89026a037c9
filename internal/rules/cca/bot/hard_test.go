package bot_test

import (
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/rules/cca"
)

func TestHardPlaysForTheLastBanner(t *testing.T) {
	for name, c := range map[string]struct{ rome, carthage, want string }{
		"it takes the objective that wins, before a cheap kill": {
			"banners: 2, objectives: [C5, C9], units: {MC: [B5, B8]}", "banners: 3, units: {HI: [{at: C7, blocks: 1}, I1]}", "move B8 C9"},
		"it takes its last block out of reach": {
			"banners: 3, units: {MC: [{at: E7, blocks: 1}], HI: [A1]}", "banners: 1, units: {HI: [F7, F6]}", "order E7"},
		"a house rule turns its choice of target": {
			"banners: 1, units: {HI: [E7]}", "banners: 2, units: {MI: [{at: F6, blocks: 1}], HI: [{at: F7, blocks: 1}]}", " F7"},
	} {
		t.Run(name, func(t *testing.T) {
			s := must(reader.Parse(`{format: 1, title: Test, rules: cca, first: rome,
				house_rules: {Stubborn: {when: {troops: MI}, ignore_hits: 2}}, sides: [
				{id: rome, edge: bottom, cards: 1, ` + c.rome + `}, {id: carthage, edge: top, cards: 1, ` + c.carthage + `}]}`))
			p := game.Adapt(cca.New(s.Setup), players).Start(nil)
			for _, value := range []string{"order-two-centre", "order-three-centre", "play order-two-centre"} {
				p, _, _ = p.Apply(value, nil)
			}
			for seed := range uint64(3) {
				if plan := must(p.Plan("hard:10", seed, nil)); !slices.ContainsFunc(plan, func(a string) bool { return strings.HasSuffix(a, c.want) }) {
					t.Errorf("seed %d: %q lacks %q", seed, plan, c.want)
				}
			}
		})
	}
}
