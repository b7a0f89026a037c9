package galley

import (
	"sync"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/scenarios"
)

// standard and standardBasic are the built-in classes, fleets and battles, with a die to pick the battle.
var standard, standardBasic = builtin(scenario.Off), builtin(scenario.On)

func builtin(basic string) func() *Setup {
	return sync.OnceValue(func() *Setup {
		return Rules.Reader(scenarios.Files).MustBuiltin("galley-open", scenario.Override{Key: "battle", Value: "rolled"}, scenario.Override{Key: "basic", Value: basic})
	})
}

// Generic returns the opening of a campaign's sea battle, in which dice pick the battle and the attacker
// (NAV-27). The side that is roman has Rome's fleet, and the other Carthage's. Games are played on
// copies, so one opening serves every battle of a campaign.
func Generic(sides [2]scenario.Side, roman game.Side, basic bool, rules *house.Rules) *State {
	setup := *pick(basic, standardBasic, standard)()
	setup.Sides, setup.HouseRules = sides, rules
	setup.Fleets[roman], setup.Fleets[roman.Other()] = setup.Fleets[0], setup.Fleets[1]
	return New(&setup)
}
