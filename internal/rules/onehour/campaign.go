package onehour

import (
	"sync"

	"punica/scenarios"
)

// sixScenarios hold the six set-ups, in the order of the die (SOLO-24).
var sixScenarios = [6]string{"onehour-pitched", "onehour-river", "onehour-hill", "onehour-flank", "onehour-meeting", "onehour-ambush"}

// SixSetUps returns the setup of a campaign's battle in which a die picks one of the six
// set-ups (SOLO-24). They are read, once, from their stand-alone scenarios.
var SixSetUps = sync.OnceValue(func() *Setup {
	setup := builtin(sixScenarios[0])
	for _, id := range sixScenarios[1:] {
		setup.Layouts = append(setup.Layouts, builtin(id).Layouts...)
	}
	return setup
})

// TerrainCards returns the setup of a campaign's battle whose ground is dealt from cards (SOLO-25).
var TerrainCards = sync.OnceValue(func() *Setup { return builtin("onehour-cards") })

func builtin(id string) *Setup { return Rules.Reader(scenarios.Files).MustBuiltin(id).Setup }
