// Package galley is the sea battle: squadrons of oared warships on a measured table, after Poseidon's
// Warriors. Its rules are NAV-1 to NAV-27 in docs/rules/naval.md, and all its numbers come from the scenario.
package galley

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/ruler"
	"punica/internal/scenario"
)

// Lengths (NAV-1).
const (
	// Inch is what players measure in.
	Inch int64 = ruler.Inch
	// hair is the least length that can be ordered.
	hair int64 = ruler.Hair
	// slack is how far two shapes may stand apart, or run into each other, and merely touch.
	slack = 2 * hair
)

// Limits on a scenario.
const (
	// MaxShips and maxSquadrons count both sides.
	MaxShips     = 72
	maxSquadrons = 26
	maxSquadron  = 5
	// maxStrength bounds a ship's ram, hull and marines.
	maxStrength = 6
)

// ID numbers a ship.
type ID = geom.ID

// Setup is a scenario. Nobody changes it once it is read.
type Setup struct {
	Sides  [2]scenario.Side
	Fleets [2]Fleet
	// Layouts holds the battle or, if a die picks it, all that may come up.
	Layouts []Layout
	// Attacker is Nobody if a die picks him.
	Attacker game.Side
	// Basic turns off leaders, crews, special weapons and shoals (NAV-27).
	Basic bool
	Numbers
	// HouseRules is nil if the scenario states none.
	HouseRules *house.Rules
	classes    []Class
}

// Numbers are those of the rules themselves. A score is the least that a die must show.
type Numbers struct {
	Sea                   geom.Rect
	LastTurn              int
	BaseLength, BaseWidth int64
	Cohesion              int64
	// Straight is the run before each turn, TurnCost what a turn takes from the move, and Helm its limit in degrees.
	Straight, TurnCost int64
	Helm               int
	Astern, BackOff    int64
	// Aground is the highest roll that strands a ship on a shoal.
	Aground int
	// Run is the straight run that a ram or an oar strike needs. Rake gives the banks lost for each face.
	Run  int64
	Rake [6]int

	Range          int64
	Hit, HitEndOn  int
	Damage, Mishap [6]effect

	Grapple, Kill int
	// The bonuses of NAV-3 and NAV-4.
	CorvusBonus, TowersBonus, LeaderDice, AdmiralBonus int
	HarpaxRange, FamousSpeed                           int64

	// Shaken and Broken are losses in per cent, and Flee the highest total at which a fleet flees.
	Shaken, Broken, Flee int
	Margin               int
}

// effect is a result of the artillery tables (NAV-18).
type effect uint8

const (
	killsMarine effect = iota
	breaksOars
	wrecksArtillery
	misfires
	breaksDown
	killsLeader
	rollsAgain
)

var effectNames = []string{"marine", "oars", "artillery", "misfire", "breakdown", "leader", "again"}

// Class is a type of ship (NAV-2).
type Class struct {
	Key, Name, Icon string
	Speed           int64
	// Save is the score that cancels a hit, or noSave.
	Ram, Save, Hull, Oars, Marines, Guns, Points int //nolint:revive // a ship's ram
	// Deep ships can run aground. A ship that is no Warship starts no attack, and one without Boards no boarding.
	Deep, Warship, Boards bool

	largest int
	may     [optionCount]bool
}

const noSave = 7

// option is something that a squadron's ships may be given (NAV-3).
type option uint8

const (
	corvus option = iota
	elite
	poor
	towers
	harpax
	optionCount
)

var optionNames = []string{"corvus", "elite", "poor", "towers", "harpax"}

// Squadron is ships of one class. Its Speed, Guns and Points are those of each ship as it is fitted out.
type Squadron struct {
	Class
	Size int
	// Convoy marks the free transports of an invasion, which are worth no points.
	Convoy bool
	// Side, Members and Letter are set in a [Field].
	Side    game.Side
	Members geom.Set
	Letter  string

	has             [optionCount]bool
	admiral, famous bool
	// added marks a squadron that an umpire has raised.
	added bool
}

// Fleet is what a side brings.
type Fleet struct {
	Squadrons  []Squadron
	Commanders int
}

// Layout is one of the battles of NAV-26. Its pairs are the attacker's and the defender's; in a [Field], each side's.
type Layout struct {
	Key, Name    string
	Land, Shoals []geom.Rect
	Zones        [2]geom.Rect
	Goals        [2]Goal

	faces [6]bool
	// convoy sails with the attacker, whose warships must then total handicap points fewer than the enemy's.
	convoy   Squadron
	handicap int
}

// Goal is a way to win by leaving the table. A side with none has the zero Goal.
type Goal struct {
	Exit geom.Rect
	// Share is the per cent of its starting points that a side must get away.
	Share int
	// Landings is how many transports must reach the exit to win, and Draw how many earn a draw.
	Landings, Draw int
}
