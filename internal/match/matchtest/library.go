// Package matchtest offers the toy rule set of package gametest as a library of scenarios.
package matchtest

import (
	"encoding/json"
	"fmt"
	"strconv"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/scenario"
)

// Library has one scenario, "duel", with the options "blocks", "duels" and "fault".
type Library struct {
	// Amend, if set, changes the rules of each saved game that is opened, as a later release might.
	Amend func(*gametest.Rules)
}

// Duel returns a variant of the duel as a scenario.
func Duel(rules gametest.Rules) *match.Scenario {
	source, _ := json.Marshal(rules) // plain numbers and text always encode
	return &match.Scenario{
		ID: "duel", RulesTitle: "The toy rules", Source: string(source), Engine: rules.Engine(),
		Head: scenario.Head{
			Title: "A duel", Rules: "toy",
			Sides:   [2]scenario.Side{{ID: gametest.Sides[0], Name: "Red"}, {ID: gametest.Sides[1], Name: "Blue"}},
			Options: []scenario.Option{scenario.Number("blocks", "Blocks", "TOY-4", "Each unit's strength.", 2, 6, rules.Blocks)},
		},
	}
}

// List returns the standard duel.
func (Library) List() []*match.Scenario { return []*match.Scenario{Duel(gametest.Standard)} }

// Builtin returns the duel with the overrides applied.
func (Library) Builtin(id string, overrides []scenario.Override) (*match.Scenario, error) {
	if id != "duel" {
		return nil, fmt.Errorf("there is no scenario %q", id)
	}
	return overridden(gametest.Standard, overrides)
}

func overridden(rules gametest.Rules, overrides []scenario.Override) (*match.Scenario, error) {
	for _, o := range overrides {
		var err error
		switch o.Key {
		case "blocks":
			rules.Blocks, err = strconv.Atoi(o.Value)
		case "duels":
			rules.Duels, err = strconv.Atoi(o.Value)
		case "fault":
			rules.Fault = gametest.Fault(o.Value)
		default:
			err = fmt.Errorf("there is no option %q", o.Key)
		}
		if err != nil {
			return nil, err
		}
	}
	return Duel(rules), nil
}

// Parse reads a saved game's copy of the duel.
func (l Library) Parse(source string, overrides ...scenario.Override) (*match.Scenario, error) {
	var rules gametest.Rules
	if err := json.Unmarshal([]byte(source), &rules); err != nil {
		return nil, err
	}
	if l.Amend != nil {
		l.Amend(&rules)
	}
	return overridden(rules, overrides)
}
