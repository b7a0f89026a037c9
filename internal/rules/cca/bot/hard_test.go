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

// The enemy is not on the hill yet, and could use it against only one of the two hexes that Rome can advance to.
func TestItForeseesAHouseRuleFromWhereTheEnemyWillStand(t *testing.T) {
	for hill, c := range map[string]struct{ from, rash string }{"F7": {"D6", "move D6 E7"}, "F6": {"D7", "move D7 E7"}} {
		s := must(reader.Parse(`{format: 1, title: Test, rules: cca, first: rome, terrain: {hill: [` + hill + `]},
			house_rules: {Downhill: {when: {side: carthage, terrain: hill}, dice: 4}, Timid: {when: {side: carthage, terrain: clear}, dice: -3}}, sides: [
			{id: rome, edge: bottom, cards: 1, banners: 3, units: {HI: [` + c.from + `]}}, {id: carthage, edge: top, cards: 1, banners: 3, units: {MI: [G7]}}]}`))
		p := game.Adapt(cca.New(s.Setup), players).Start(nil)
		for _, value := range []string{"order-two-centre", "order-three-centre", "play order-two-centre", "order " + c.from} {
			var err error
			if p, _, err = p.Apply(value, nil); err != nil {
				t.Fatal(err)
			}
		}
		for seed := range uint64(4) {
			for _, level := range []string{"normal", "hard:10"} {
				if plan := must(p.Plan(level, seed, nil)); slices.Contains(plan, c.rash) {
					t.Errorf("hill on %s, seed %d: %s plans %q", hill, seed, level, plan)
				}
			}
		}
	}
}
