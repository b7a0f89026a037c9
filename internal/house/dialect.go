package house

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/scenario"
)

// Dialect is what house rules can say in one rule set.
type Dialect struct {
	// Title names the rule set in mistakes.
	Title   string
	Combats []Combat
	// Terrain is empty if the ground has no part in combat.
	Terrain []string
	// Troops, Attacking, Leader and Outflanked say what those conditions mean, each in a sentence. Outflanked is
	// empty if there is no such thing.
	Troops, Attacking, Leader, Outflanked string
	// Effects says the same of each effect that the rule set has.
	Effects map[Effect]string
}

// Combat is a kind of combat.
type Combat struct {
	// Key is its name in a file, and Words follows "in": "close combat".
	Key, Words string
	// Effects are, by role, those that can help or hinder a unit in it.
	Effects [2][]Effect
}

// Troop is a name that a rule may give its troops: a code, or a word for several types.
type Troop struct{ Key, Words string }

// Groups returns names that are their own words, such as "cavalry".
func Groups(names ...string) (troops []Troop) {
	for _, name := range names {
		troops = append(troops, Troop{name, name})
	}
	return troops
}

// serves reports whether an effect has a part in any of a rule's combats and roles.
func (d *Dialect) serves(r *rule, e Effect) bool {
	for i, c := range d.Combats {
		for role, has := range c.Effects {
			if r.combats>>i&1 != 0 && r.roles>>role&1 != 0 && slices.Contains(has, e) {
				return true
			}
		}
	}
	return false
}

// Explain adds the key house_rules to a rule set's manual. A campaign that has battles of two rule sets
// keeps each one's under a key, and calls this for each with that key.
func (d *Dialect) Explain(m scenario.Manual, key string) scenario.Manual {
	when := "{troops: [a], enemy_troops: [a], combat: [a], terrain: [a], enemy_terrain: [a]}"
	path, specimen := "house_rules", "{A: {when: "+when+"}}"
	if key != "" {
		path, specimen = path+"."+key, "{"+key+": "+specimen+"}"
	}
	var lines strings.Builder
	line := func(key, title, help string) {
		if help != "" {
			fmt.Fprintf(&lines, "%s.*.%s: %s | %s\n", path, key, title, help)
		}
	}
	both := func(key, title, help string) {
		if line("when."+key, title, help); help != "" {
			line("when.enemy_"+key, "Enemy: "+strings.ToLower(title), "The same, of the enemy that it fights.")
		}
	}
	line("when", "Conditions", "All that must be so of a unit for the rule to hold for it. With none, it always holds.")
	line("when.side", "Side", "The side that the unit is on.")
	line("when.role", "Role", d.Attacking)
	line("when.combat", "Combat", "The kinds of combat in which the rule holds.")
	line("when.from_turn", "From turn", "The first turn on which it holds.")
	line("when.to_turn", "To turn", "The last turn on which it holds.")
	both("troops", "Troops", d.Troops)
	both("leader", "Leader", d.Leader)
	both("outflanked", "Outflanked", d.Outflanked)
	if d.Terrain != nil {
		both("terrain", "Terrain", "The unit stands in any of these.")
	}
	for e, title := range [effects]string{"Dice", "Factor", "Columns", "Hits ignored", "Flags ignored"} {
		line(effectKeys[e], title, d.Effects[Effect(e)])
	}
	m.Specimens = append(slices.Clip(m.Specimens), "sides: [{id: rome}, {id: carthage}]\nhouse_rules: "+specimen)
	m.Glossary += "[]\nhouse_rules: House rules | Combat modifiers of your own, each under the name that the odds and the log show.\n" + lines.String()
	return m
}
