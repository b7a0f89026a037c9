package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

// style weighs the parts of a score. Each is a percentage of the plain weight.
type style struct {
	// caution weighs a risk against an equal gain, and wariness the attack that an army invites where it stands.
	caution, wariness int
	// These weigh the uses of a card, and thrift what its value would buy later.
	marching, marking, raising, events, thrift int
	// haste weighs a step toward an aim, duty the guarding of a region, and sieges a siege roll.
	haste, duty, sieges int
	// These weigh a province, a marker that holds none, and units standing on an enemy's marker.
	provinces, spares, footholds int
	// troops weighs the units lost in a defeat, and standing a battle that could be avoided.
	troops, standing int
	craft
}

// craft is what a beginner overlooks. Each is added to a worth, in points or, where it says so, in percent.
type craft struct {
	// restless is any march, and truce one called while ahead. campaigns and counters are such a card kept in hand.
	restless, truce, campaigns, counters int
	// In percent: of an event's surplus, keeping is lost if its card goes for anything else, and biding
	// would still be there later. recruits is for the events that add units or kill them.
	keeping, biding, recruits int
	// In percent: spite is for the enemy's provinces, nearly for a marker that leaves one short of
	// a province, denial for a space that the enemy could use, and flips for a marker that changes sides.
	spite, nearly, denial, flips int
	// ports is a marker in one. In percent, strays is for giving up one that is cut off, and gaps what the enemy makes of its space.
	ports, strays, gaps int
	// A new unit is worth heroes with Hannibal, abroad far from home, front for each step nearer
	// to the enemy and mass for each unit that it joins. readiness is each point of a proconsul's strategy.
	heroes, abroad, front, mass, readiness int
	// generals is losing an ordinary one. In percent, lives is for Hannibal and Africanus, and disasters for an army with no retreat.
	generals, lives, disasters int
	// In percent: respite is for a danger while the enemy has no card, hardship for attrition, and invasion for the march on Italy.
	respite, hardship, invasion int
	// As an aim, any province is worth ambition, one abroad raids, and an intruder hunting.
	ambition, raids, hunting int
	// A march costs stealth for each chance that it gives to intercept, and voyages for a sea leg.
	stealth, voyages int
	// sweeps is for leaving units on markers along the way, daring the danger that this is worth, and thinness how many fewer units it takes.
	sweeps, daring, thinness int
	// ambushes is an interception, stubborn the cost of backing up from one, and envelopments that of leading such a card.
	ambushes, stubborn, envelopments int
}

const (
	advance ai.Style = iota
	press
	hold
	guard
)

func plain(caution int) style {
	return style{caution, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, craft{}}
}

// seasoned returns the weights that a search in self-play found. Each is given for Rome and for
// Carthage, and then again if it differs on the war's last turn.
func seasoned(side game.Side, last int) style {
	w := func(weights ...int) int { return weights[(2*last+int(side))%len(weights)] }
	return style{
		caution: w(54, 77, 76, 71), wariness: w(46, 55, 25, 24),
		marching: w(63, 69, 87, 85), marking: w(94, 90), raising: w(35, 98, 45, 72), events: w(107, 182), thrift: w(117, 151),
		haste: w(156, 149, 116, 142), duty: w(61, 20, 50, 27), sieges: w(63, 79, 37, 113),
		provinces: w(116, 113, 124, 122), spares: w(67, 142, 43, 72), footholds: w(92, 89, 123, 135),
		troops: w(82, 103, 75, 112), standing: w(60, 202),
		craft: craft{
			restless: w(0, 52, 57, 74), truce: w(120, 60), campaigns: w(47, 67), counters: w(-37, -70),
			keeping: w(68, 113), biding: w(-49, 8), recruits: w(24, -39, -15, -67),
			spite: w(5, -33), nearly: w(14, 61, 15, 28), denial: w(-54, 11), flips: w(8, 41, 16, 26),
			ports: w(17, 47), strays: w(-60, -10), gaps: w(85, 26),
			heroes: w(0, 141), abroad: w(93, 30), front: w(16, -8), mass: w(9, 1), readiness: w(47, 0),
			generals: w(-122, 20), lives: w(0, 90), disasters: w(-30, -25),
			respite: w(-64, 0), hardship: w(40, 54), invasion: w(0, 24),
			ambition: w(-91, 171), raids: w(181, 112), hunting: w(88, 28),
			stealth: w(65, 90), voyages: w(123, 6),
			sweeps: w(125, 41), daring: w(36, 80), thinness: w(0, 0, 1, 2),
			ambushes: w(39, 52), stubborn: w(-125, 122), envelopments: w(106, 24),
		},
	}
}

// styles holds each one's weights by side, before the last turn and on it.
var styles = func() (all [guard + 1][2][2]style) {
	for side := range game.Nobody {
		for last := range 2 {
			usual := seasoned(side, last)
			bold, wary := usual, usual
			bold.caution, bold.wariness, bold.marching = usual.caution*3/4, usual.wariness*3/4, usual.marching*5/4
			wary.caution, wary.wariness = usual.caution*7/4, usual.wariness*2
			all[advance][side][last], all[press][side][last], all[hold][side][last], all[guard][side][last] = plain(45), bold, usual, wary
		}
	}
	return all
}()

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	return []string{advance: "advance", press: "press", hold: "hold", guard: "guard"}
}

// Favour implements [ai.Tactics]. A side that trails late in the war must take risks.
func (*tactics) Favour(state game.State[h.Action], side game.Side) ai.Style {
	if s := state.(*h.State); s.Turn >= s.LastTurn-1 && !leads(s, side) {
		return press
	}
	return hold
}
