// Package onehour is the Ancient rules of One-Hour Wargames, with a Punic variant and chance cards.
// docs/rules/one-hour.md states the rules under the ids that the comments cite.
//
// Lengths are in thousandths of an inch and headings in whole degrees. A campaign fights its battles
// by giving an [Order] to [State.Reset].
package onehour

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// Lengths.
const (
	Inch = ruler.Inch
	// grain is what positions are rounded to, and slack how far two shapes may penetrate (OHW-1).
	grain = ruler.Hair
	slack = 2 * grain
	// Inset is how far a base's core lies within it (OHW-2).
	Inset = Inch
	// standOff is how near an ordinary move may end to an enemy (OHW-7).
	standOff = Inch / 4
	// roadBonus is earned by keeping within verge of a road (OHW-9, OHW-10).
	roadBonus, verge = 3 * Inch, Inch
	// Hold is how near a unit must be to an objective (OHW-31).
	Hold = 6 * Inch
	// stampede is how far a dying elephant runs (OHW-26).
	stampede = 6 * Inch
)

// Limits on a scenario.
const (
	MaxUnits      = 12
	MaxFeatures   = 24
	MaxObjectives = 6
	maxWaves      = 6
)

// Stamina is the number of hits that eliminates a unit (OHW-20).
const Stamina = 15

// Setup is all that never changes in a battle, short of who fights it.
type Setup struct {
	// Table has its south-west corner at the origin, and Base is the side of every unit's square.
	Table geom.Rect
	Base  int64
	Turns int
	// Punic, ChanceCards and Sight are the switches, and PivotMax the widest pivot.
	Punic, ChanceCards, Sight bool
	PivotMax                  int
	// Layouts has one set-up, or one for each face of a die (SOLO-24).
	Layouts []*Layout
	Troops  []Troop

	// national is each nation's armies. own, where it is set, is a side's: those that the scenario has listed, or the book's.
	national, own [2][]Roster
	listed        [2]bool
	// decks, where a scenario gives one, is each side's chance deck.
	decks  [2]*Pile
	legend map[string]scene.Legend
}

// Layout is a set-up: the ground, where the armies come from, and how to win (OHW-32).
type Layout struct {
	Name string
	// Terrain is as it is drawn. In ground, each river is cut short at its crossings.
	Terrain, ground []Feature
	// Dealt is set if terrain cards give the ground, and the armies deploy in lines.
	Dealt *Dealt
	Roles [2]Role
	// Deploys and Moves are the roles that do so first. Moves may be byDie.
	Deploys, Moves Part

	Victory    Victory
	Objectives []geom.Vec
	// ToWin and ToDraw are the units that must get away for a victory by Escape.
	ToWin, ToDraw int
}

// Part is the attacker or the defender. The attacker's edge is the south.
type Part uint8

// The parts.
const (
	Attacker Part = iota
	Defender
	byDie
)

// Victory is how a set-up is won (OHW-31).
type Victory uint8

// The ways to win.
const (
	Kills Victory = iota
	Objectives
	Escape
)

// Role is what a set-up gives to one part (OHW-29, OHW-30).
type Role struct {
	// Units is the size of the army, of which Start begin on the table.
	Units, Start int
	// Zone is where they deploy, and Posts where they are first put. With no Zone they keep to the posts.
	Zone  geom.Rect
	Posts []geom.Vec
	// Heading is how they are first put. If Fixed they keep it.
	Heading int
	Fixed   bool
	Waves   []Wave
	// Exit is the edge that they may leave by, if Exits.
	Exit  Edge
	Exits bool
}

// Wave is a number of units that may arrive from a turn on, on a stretch of an edge.
type Wave struct {
	Turn, Units int
	Edge        Edge
	From, To    int64
}

// Edge is an edge of the table, in quarter turns from the north.
type Edge uint8

// The edges.
const (
	North Edge = iota
	East
	South
	West
)

var edgeNames = []string{"north", "east", "south", "west"}

// Outward is the heading that leads off the edge.
func (e Edge) Outward() int { return 90 * int(e) }

// Nation picks a side's army table and its national deck.
type Nation uint8

// The nations.
const (
	Rome Nation = iota
	Carthage
)

// Commander is an exceptional general (SOLO-20).
type Commander uint8

// The commanders.
const (
	NoCommander Commander = iota
	Hannibal
	Scipio
)

var commanderNames = []string{"none", "Hannibal", "Scipio"}

// Force is one side of a battle.
type Force struct {
	// Adjective describes its units: "Carthaginian".
	ID, Name, Adjective string
	Nation              Nation
	// Armies and Commander are what it has in the region. They shape its deck (SOLO-20).
	Armies    int
	Commander Commander
}

// Order is an order of battle.
type Order struct {
	Forces   [2]Force
	Attacker game.Side
	// National gives each nation its own deck (SOLO-21).
	National bool
	// Setup is a scenario's own, or for a campaign [SixSetUps] or [TerrainCards].
	Setup *Setup
	// HouseRules is nil if the scenario states none.
	HouseRules *house.Rules
}

// New returns the opening state of a battle.
func New(o Order) *State {
	s := new(State)
	s.Reset(o)
	return s
}

// Reset makes s the opening state of a battle, without allocating. The set-up and the armies are still to be rolled.
func (s *State) Reset(o Order) {
	*s = State{Order: o, Setup: o.Setup, Active: o.Attacker}
	for side := range game.Nobody {
		s.Cards[side] = NoCard
		switch {
		case !s.ChanceCards:
		case s.decks[side] != nil:
			s.Decks[side] = *s.decks[side]
		default:
			s.Decks[side] = o.Forces[side].Deck(o.National)
		}
	}
	if len(s.Layouts) == 1 {
		s.lay(0)
	}
}
